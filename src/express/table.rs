//! The pieces as entities, and the stages' hands on them.

use std::collections::VecDeque;

use bevy::{
    ecs::system::{SystemParam, SystemState},
    prelude::*,
};

use super::{
    Board, CUBES_PER_COLOUR, DICE, Die, Entry, Face, Happening, Level, NUMBERS, Position, Step,
    Turn, View,
};
use crate::{
    engine::{Chance, Outcome, Secrets, ecs},
    outbreak::{
        City, Colour, Disease, Exposure,
        pieces::{Cubes, spawn_map},
    },
};

pub type Journal = ecs::Journal<Happening, View>;

#[derive(Resource)]
pub struct Tracks {
    board: &'static Board,
    level: Level,
    pub outbreaks: u8,
    pub marker: u8,
}

/// Where the dice get their faces: a scenario's scripts, and then the seed.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Cup {
    pub chance: Chance,
    pub colours: VecDeque<Face>,
    pub numbers: VecDeque<u8>,
}

/// What a roll has sent, for the cascade stage to deliver.
#[derive(Resource, Default)]
pub struct Exposed(pub Option<Exposure>);

#[derive(Component)]
pub struct Pawn(pub City);

/// A disease's marker on its research track.
#[derive(Component)]
pub struct CureMarker {
    colour: Colour,
    pub points: u8,
    pub cured: bool,
}

/// A research die, which shows nothing between rolls.
#[derive(Component)]
pub struct ResearchDie {
    place: usize,
    showing: Option<Die>,
}

pub fn lay_out(ecs: &mut World, Position { view, cup }: &Position) {
    ecs.insert_resource(view.turn);
    ecs.insert_resource(Tracks {
        board: view.board,
        level: view.level,
        outbreaks: view.outbreaks,
        marker: view.marker,
    });
    ecs.insert_resource(cup.clone());
    ecs.init_resource::<Journal>();
    ecs.init_resource::<Exposed>();
    spawn_map(
        ecs,
        view.board.map,
        Colour::EXPRESS,
        CUBES_PER_COLOUR,
        || (),
    );
    let mut cubes = SystemState::<Cubes>::new(ecs);
    cubes
        .get_mut(ecs)
        .expect("the map has been spawned")
        .arrange(view.board.map, &view.cubes);
    ecs.spawn(Pawn(view.pawn));
    ecs.spawn_batch(Colour::EXPRESS.map(|colour| CureMarker {
        colour,
        points: view.research[colour],
        cured: view.cured[colour],
    }));
    ecs.spawn_batch((0..DICE).map(|place| ResearchDie {
        place,
        showing: view.dice.get(place).copied(),
    }));
}

/// Everything on the table.
#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub turn: ResMut<'w, Turn>,
    pub tracks: ResMut<'w, Tracks>,
    pub cubes: Cubes<'w, 's>,
    pub exposed: ResMut<'w, Exposed>,
    pawns: Query<'w, 's, &'static mut Pawn>,
    cure_markers: Query<'w, 's, &'static mut CureMarker>,
    dice: Query<'w, 's, &'static mut ResearchDie>,
    cup: ResMut<'w, Cup>,
    journal: ResMut<'w, Journal>,
}

impl Table<'_, '_> {
    pub fn view(&self) -> View {
        let Tracks {
            board,
            level,
            outbreaks,
            marker,
        } = *self.tracks;
        let die = |place| self.dice.iter().find(|die| die.place == place)?.showing;
        let pawn = self.pawns.single().expect("there is one pawn").0;
        let dice = (0..DICE).filter_map(die).collect();
        let mut view = View {
            board,
            level,
            turn: *self.turn,
            pawn,
            cubes: self.cubes.counts(),
            research: default(),
            cured: default(),
            outbreaks,
            marker,
            dice,
        };
        for marker in &self.cure_markers {
            view.research[marker.colour] = marker.points;
            view.cured[marker.colour] = marker.cured;
        }
        view
    }

    pub fn position(&self) -> Position {
        let mut view = self.view();
        // These last only within a step, so they are set at a choice only if the game ended there.
        view.turn = Turn {
            infections: 0,
            quiet_night: false,
            quarantine: None,
            ..view.turn
        };
        Position {
            view,
            cup: self.cup.clone(),
        }
    }

    /// Adds to the journal, with the view as it now stands.
    pub fn record(&mut self, what: Happening) {
        let view = self.view();
        self.journal.entries.push(Entry { what, view });
    }

    pub fn end_game(&mut self, outcome: Outcome) {
        self.turn.step = Step::Over(outcome);
        self.record(Happening::Ended(outcome));
    }

    pub fn move_pawn(&mut self, to: City, flew: bool) {
        let from = self.view().pawn;
        self.pawns.iter_mut().for_each(|mut pawn| pawn.0 = to);
        self.record(Happening::Travelled { from, to, flew });
    }

    pub fn change_vial(&mut self, colour: Colour, change: impl Fn(&mut CureMarker)) {
        self.cure_markers
            .iter_mut()
            .filter(|marker| marker.colour == colour)
            .for_each(|mut marker| change(&mut marker));
    }

    pub fn add_point(&mut self, colour: Colour) {
        let lost = self.view().research[colour] == self.tracks.board.cure;
        self.change_vial(colour, |marker| marker.points += u8::from(!lost));
        self.record(Happening::Researched { colour, lost });
    }

    pub fn remove_cubes(&mut self, city: City, colour: Colour, cubes: u8) {
        self.cubes.remove(city, colour, cubes);
        self.record(Happening::Treated {
            city,
            colour,
            cubes,
        });
        self.note_eradication(colour);
    }

    pub fn note_eradication(&mut self, colour: Colour) {
        if self.view().disease(colour) == Disease::Eradicated {
            self.record(Happening::Eradicated(colour));
        }
    }

    /// Lays the research dice down as `dice`, or picks them up if there are none.
    pub fn set_dice(&mut self, dice: &[Die]) {
        self.dice
            .iter_mut()
            .for_each(|mut die| die.showing = dice.get(die.place).copied());
    }

    pub fn roll_face(&mut self) -> Face {
        self.journal.secrets = Secrets::Revealed;
        let Cup {
            chance, colours, ..
        } = &mut *self.cup;
        chance.roll(&Face::ALL, colours)
    }

    pub fn roll_number(&mut self) -> u8 {
        self.journal.secrets = Secrets::Revealed;
        let Cup {
            chance, numbers, ..
        } = &mut *self.cup;
        chance.roll(&NUMBERS, numbers)
    }

    pub fn roll_city(&mut self) -> City {
        loop {
            if let Some(colour) = self.roll_face().colour() {
                let number = self.roll_number();
                return self.tracks.board.city(colour, number);
            }
        }
    }

    /// Records the roll of `city`, and sends it cubes for the cascade stage to deliver.
    pub fn expose(&mut self, city: City, cubes: u8, epidemic: bool) {
        self.exposed.0 = Some(Exposure { city, cubes });
        self.record(Happening::CityRolled { city, epidemic });
    }
}
