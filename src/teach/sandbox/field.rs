//! Fieldwork's pieces in the sandbox.

use super::SandboxPosition;
use crate::{
    classic::{Challenge, Cordon, Field, Fieldwork, MAX_CORDONS, Season, SilentCard},
    engine::BitSet,
    outbreak::{City, Colour, Link},
    teach::ChainStart,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldPiece {
    Vaccine,
    Checkpoint,
    Bridge,
    Cordon,
    Volunteer,
}

impl FieldPiece {
    pub const ALL: [Self; 5] = [
        Self::Vaccine,
        Self::Checkpoint,
        Self::Bridge,
        Self::Cordon,
        Self::Volunteer,
    ];

    /// Whether it goes between two cities.
    pub fn is_on_a_link(self) -> bool {
        matches!(self, Self::Checkpoint | Self::Bridge)
    }
}

impl SandboxPosition {
    /// Places a piece or takes it away. One in a city has that as both `ends`. As in a game, with
    /// none left the oldest moves.
    pub fn toggle_piece(&mut self, piece: FieldPiece, ends: [City; 2]) {
        let (city, link) = (ends[0], Link::between(ends[0], ends[1]));
        let (field, numbers) = (&mut self.field, self.ruleset.numbers());
        let before = *field;
        match piece {
            FieldPiece::Vaccine => field.vaccines.retain(|&other| other != city),
            FieldPiece::Volunteer => field.volunteers.retain(|&other| other != city),
            FieldPiece::Cordon => field.cordons.retain(|cordon| cordon.city != city),
            FieldPiece::Checkpoint | FieldPiece::Bridge => {
                field.let_go(link);
                field.checkpoints.retain(|&other| other != link);
            }
        }
        match piece {
            FieldPiece::Bridge if self.links.has_room() || self.links.pairs().contains(&link) => {
                self.links.toggle(ends[0], ends[1])
            }
            _ if *field != before => {}
            FieldPiece::Vaccine => field.vaccinate(numbers, city),
            FieldPiece::Volunteer => field.leave_volunteer(numbers, city),
            FieldPiece::Checkpoint if field.has_a_free_checkpoint(numbers) => {
                field.set_checkpoint(numbers, link)
            }
            FieldPiece::Cordon => {
                field
                    .cordons
                    .drain(..usize::from(field.cordons.len() == MAX_CORDONS));
                field.cordons.push(Cordon {
                    city,
                    turns: self.players.len() as u8,
                });
            }
            FieldPiece::Checkpoint | FieldPiece::Bridge => {}
        }
    }

    pub fn set_season(&mut self, colour: Option<Colour>) {
        self.field.season = colour.map(|colour| Season::new(colour, self.ruleset.numbers()));
        if let Some(mut fieldwork) = self.ruleset.fieldwork {
            // A scenario that names a season has the challenge anyway.
            fieldwork.challenges.remove(Challenge::Seasons);
            self.ruleset = self.ruleset.with_fieldwork(fieldwork, self.ruleset.events);
        }
    }

    /// What stands on the board before a chain. The cards are not known there.
    pub(super) fn take_field_of(&mut self, setting: &ChainStart) {
        if let Some(fieldwork) = setting.fieldwork {
            let fieldwork = Fieldwork {
                challenges: BitSet::EMPTY,
                events: false,
                ..fieldwork
            };
            self.ruleset = self.ruleset.with_fieldwork(fieldwork, self.ruleset.events);
        }
        self.links = setting.links;
        self.field = Field {
            traced: Default::default(),
            silent: Default::default(),
            silent_draw_in: 0,
            ..setting.field
        };
    }

    /// Adds a tested card that is due in this turn.
    pub(super) fn add_silent_card(&mut self, city: City, cubes: u8) {
        self.silent.push(city);
        self.field.silent.push(SilentCard {
            colour: self.ruleset.map.colour(city),
            city: Some(city),
            is_tested: true,
            cubes,
            turns: 0,
        });
    }

    /// Puts the pieces of a position on another map wherever the `same` cities are on this one.
    pub(super) fn take_field_from(&mut self, old: &Self, same: impl Fn(City) -> Option<City>) {
        let ends = |link: &Link| Some([same(link.ends()[0])?, same(link.ends()[1])?]);
        let map = self.ruleset.map;
        for [one, other] in old.links.pairs().iter().filter_map(ends) {
            if !map.neighbours(one).contains(other) {
                self.toggle_piece(FieldPiece::Bridge, [one, other]);
            }
        }
        for [one, other] in old.field.checkpoints.iter().filter_map(ends) {
            if self.links.neighbours(map, one).contains(other) {
                self.toggle_piece(FieldPiece::Checkpoint, [one, other]);
            }
        }
        let in_cities = [
            (FieldPiece::Vaccine, old.field.vaccines.to_vec()),
            (FieldPiece::Volunteer, old.field.volunteers.to_vec()),
            (FieldPiece::Cordon, Vec::from_iter(old.field.cordoned())),
        ];
        for (piece, cities) in in_cities {
            cities
                .into_iter()
                .filter_map(&same)
                .for_each(|city| self.toggle_piece(piece, [city; 2]));
        }
        self.field.season = old.field.season;
    }
}
