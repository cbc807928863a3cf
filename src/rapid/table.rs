//! The stages' hands on the pieces: reading them as a [`View`], and the few ways to move them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    City, Crates, Crisis, Entry, Face, Handful, Happening, Player, Position, Room, Step, Supply,
    Turn, View, pieces::*,
};
use crate::engine::{Outcome, Seat, Secrets};

/// Everything on the table.
#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub turn: ResMut<'w, Turn>,
    pub tracks: ResMut<'w, Tracks>,
    pub dice: Query<'w, 's, &'static mut Die>,
    pub pawns: Query<'w, 's, &'static mut Pawn>,
    pub cities: Query<'w, 's, &'static mut Card<City>>,
    pub crises: Query<'w, 's, &'static mut Card<Crisis>>,
    crates: Query<'w, 's, &'static mut Crate>,
    cabins: Query<'w, 's, &'static mut Cabin>,
    aircraft: Query<'w, 's, &'static mut Aircraft>,
    cup: ResMut<'w, Cup>,
    journal: ResMut<'w, Journal>,
}

/// The cards that are somewhere `wanted`, in the order of their places.
fn pile<T: Copy + Ord + Send + Sync>(
    cards: &Query<&mut Card<T>>,
    wanted: fn(CardPlace) -> bool,
) -> Vec<(CardPlace, T)> {
    let mut pile: Vec<_> = cards
        .iter()
        .filter(|card| wanted(card.place))
        .map(|card| (card.place, card.face))
        .collect();
    pile.sort_unstable();
    pile
}

fn in_deck(place: CardPlace) -> bool {
    matches!(place, CardPlace::Deck(_))
}

/// Turns the top card of a deck face up.
pub fn draw<T: Copy + Send + Sync>(cards: &mut Query<&mut Card<T>>) -> Option<T> {
    let mut top = cards
        .iter_mut()
        .filter(|card| in_deck(card.place))
        .min_by_key(|card| card.place)?;
    top.place = CardPlace::FaceUp;
    Some(top.face)
}

impl Table<'_, '_> {
    pub fn view(&self) -> View {
        let Tracks {
            kit,
            level,
            timer,
            tokens,
            reserve,
            waste,
        } = *self.tracks;
        let cover = |(place, crisis): (_, Crisis)| {
            if let CardPlace::Covering(_, city) = place {
                Some((city, crisis.urgent()?))
            } else {
                None
            }
        };
        let mut view = View {
            kit,
            level,
            timer,
            tokens,
            reserve,
            waste,
            turn: *self.turn,
            players: self.pawns.iter().map(|_| Player::default()).collect(),
            hand: default(),
            hq: None,
            assigned: default(),
            skipped: self.cabins.iter().any(|cabin| cabin.skipped),
            bay: self
                .crates
                .iter()
                .filter(|piece| piece.in_bay)
                .map(|piece| piece.supply)
                .collect(),
            plane: self.aircraft.single().expect("there is one aircraft").0,
            face_up: pile(&self.cities, |place| place == CardPlace::FaceUp)
                .into_iter()
                .map(|(_, city)| city)
                .collect(),
            covers: pile(&self.crises, |place| {
                matches!(place, CardPlace::Covering(..))
            })
            .into_iter()
            .filter_map(cover)
            .collect(),
            deck: self
                .cities
                .iter()
                .filter(|card| in_deck(card.place))
                .count() as u8,
            crisis: self
                .crises
                .iter()
                .find(|card| card.place == CardPlace::FaceUp && card.face.lasts())
                .map(|card| card.face),
        };
        for pawn in &self.pawns {
            view.players[pawn.seat.index()] = Player {
                role: pawn.role,
                room: pawn.room,
                distracted: false,
            };
        }
        for &Die { owner, place } in &self.dice {
            match place {
                DiePlace::Resting => {}
                DiePlace::Hand(face) => view.hand = view.hand.with(Handful::of(face)),
                DiePlace::Hq(face) => view.hq = Some(face),
                DiePlace::Aside => view.players[owner.index()].distracted = true,
                DiePlace::Room(room, slot, face) => {
                    let dice = &mut view.assigned[room as usize];
                    let slot = usize::from(slot);
                    dice.resize(dice.len().max(slot + 1), default());
                    dice[slot] = (face, owner);
                }
            }
        }
        view
    }

    pub fn position(&self) -> Position {
        let view = self.view();
        let name = |seat| {
            self.pawns
                .iter()
                .find(|pawn| pawn.seat == seat)?
                .name
                .clone()
        };
        Position {
            view,
            names: view.seats().map(name).collect(),
            city_deck: pile(&self.cities, in_deck)
                .into_iter()
                .map(|(_, city)| city)
                .collect(),
            crisis_deck: pile(&self.crises, in_deck)
                .into_iter()
                .map(|(_, crisis)| crisis)
                .collect(),
            cup: self.cup.clone(),
        }
    }

    /// Adds to the journal, with the view as it now stands.
    pub fn record(&mut self, what: Happening) {
        let view = self.view();
        self.journal.entries.push(Entry { what, view });
    }

    /// Notes that the move cannot be taken back.
    pub fn reveal(&mut self) {
        self.journal.secrets = Secrets::Revealed;
    }

    pub fn end_game(&mut self, outcome: Outcome) {
        self.turn.step = Step::Over(outcome);
        self.record(Happening::Ended(outcome));
    }

    pub fn roll(&mut self) -> Face {
        self.reveal();
        let Cup { chance, script } = &mut *self.cup;
        chance.roll(&Face::ALL, script)
    }

    /// Moves one die of `owner`. Those in one place are alike, so it does not matter which.
    pub fn shift_die(&mut self, owner: Seat, from: DiePlace, to: DiePlace) {
        self.dice
            .iter_mut()
            .filter(|die| die.owner == owner && die.place == from)
            .take(1)
            .for_each(|mut die| die.place = to);
    }

    /// Moves dice that the player on turn can use, each to the place given for its face.
    pub fn use_dice(&mut self, dice: Handful, mut to: impl FnMut(Face) -> DiePlace) {
        let view = self.view();
        dice.own()
            .for_each(|face| self.shift_die(view.turn.active, DiePlace::Hand(face), to(face)));
        if let (true, Some(face), Some(director)) = (dice.hq, view.hq, view.director()) {
            self.shift_die(director, DiePlace::Hq(face), to(face));
        }
    }

    /// Gives the dice in some places back to their owners, for their next turns.
    pub fn return_dice(&mut self, from: impl Fn(DiePlace) -> bool) {
        self.dice
            .iter_mut()
            .filter(|die| from(die.place))
            .for_each(|mut die| die.place = DiePlace::Resting);
    }

    /// After an activation.
    pub fn clear_room(&mut self, room: Room) {
        self.return_dice(|place| matches!(place, DiePlace::Room(other, ..) if other == room));
        self.skip_first_space(room, false);
    }

    pub fn skip_first_space(&mut self, room: Room, skipped: bool) {
        self.cabins
            .iter_mut()
            .filter(|cabin| cabin.room == room)
            .for_each(|mut cabin| cabin.skipped = skipped);
    }

    pub fn shift_crates(&mut self, supply: Supply, count: u8, to_bay: bool) {
        let there = self
            .crates
            .iter_mut()
            .filter(|piece| piece.supply == supply && piece.in_bay != to_bay);
        there
            .take(count.into())
            .for_each(|mut piece| piece.in_bay = to_bay);
    }

    pub fn unload(&mut self, crates: Crates) {
        crates
            .iter()
            .for_each(|supply| self.shift_crates(supply, 1, false));
    }

    pub fn move_plane(&mut self, to: City) {
        self.aircraft
            .iter_mut()
            .for_each(|mut aircraft| aircraft.0 = to);
    }
}
