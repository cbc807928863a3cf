//! The stages' hands on the pieces: reading them as a [`View`], and the few ways to move them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Card, Disease, Entry, Happening, Outcome, Player, Position, Role, Seat, Seated, Step, Turn,
    View,
    journal::Journal,
    pieces::{CureMarker, Pawn, Shuffler, Standing, Station, Tracks},
    piles::{Layers, Pile, Piles},
    view::{DeckPile, spread_context},
};
use crate::{
    engine::Secrets,
    outbreak::{
        City, Colour, SpreadContext,
        pieces::{Cube, Cubes, Whereabouts},
    },
};

/// Everything on the table.
#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub turn: ResMut<'w, Turn>,
    pub tracks: ResMut<'w, Tracks>,
    pub player_cards: Piles<'w, 's, Card, City>,
    pub infection_cards: Piles<'w, 's, City, Card>,

    pub cure_markers: Query<'w, 's, &'static mut CureMarker>,
    pub cubes: Cubes<'w, 's>,
    stations: Query<'w, 's, &'static mut Whereabouts, (With<Station>, Without<Cube>)>,
    pawns: Query<'w, 's, (&'static Pawn, &'static mut Standing)>,
    shuffler: ResMut<'w, Shuffler>,
    journal: ResMut<'w, Journal>,
}

impl Table<'_, '_> {
    pub fn view(&self) -> View {
        let mut view = View {
            turn: *self.turn,
            phase: None,
            players: self.pawns.iter().map(|_| Player::default()).collect(),
            cubes: self.cubes.counts(),
            stations: self.stations.iter().filter_map(|at| at.city()).collect(),
            cured: default(),
            outbreaks: self.tracks.outbreaks,
            epidemics: self.tracks.epidemics,
            epidemics_resolved: self.tracks.epidemics_resolved,
            epidemics_waiting: 0,
            player_deck: default(),
            player_piles: default(),
            player_discard: default(),
            infection_layers: default(),
            infection_discard: default(),
        };
        for (pawn, standing) in &self.pawns {
            view.players[pawn.seat.index()] = Player {
                role: pawn.role,
                city: standing.0,
                ..default()
            };
        }
        for marker in &self.cure_markers {
            view.cured[marker.colour] = marker.found;
        }
        let (mut layers, mut epidemics) = (Layers::default(), 0_u64);
        self.player_cards
            .all()
            .for_each(|(card, place)| match place.pile {
                Pile::Hand(seat) => view.players[seat.index()].hand.insert(card),
                Pile::Stored(seat) => view.players[seat.index()].stored = card.event(),
                Pile::Deck => {
                    view.player_deck.insert(card);
                    layers.note(place);
                    epidemics |= u64::from(card == Card::Epidemic) << place.height;
                }
                Pile::Discard => place.put(card, &mut view.player_discard),
                Pile::Resolving => view.epidemics_waiting += 1,
                Pile::Removed => {}
            });
        view.player_piles
            .extend(layers.heights().map(|pile| DeckPile {
                cards: pile.count_ones() as u8,
                epidemics: (pile & epidemics).count_ones() as u8,
            }));
        let (mut layers, mut deck) = (Layers::default(), [City::default(); 64]);
        self.infection_cards
            .all()
            .for_each(|(city, place)| match place.pile {
                Pile::Deck => {
                    layers.note(place);
                    deck[usize::from(place.height)] = city;
                }
                Pile::Discard => place.put(city, &mut view.infection_discard),
                _ => {}
            });
        for (layer, number) in layers.heights().zip(1..) {
            deck[layer.trailing_zeros() as usize..=layer.ilog2() as usize]
                .iter()
                .for_each(|&city| view.infection_layers[city] = number);
        }
        let under_way = matches!(
            view.turn.step,
            Step::Strike | Step::Window(super::Window::BeforeIntensify) | Step::Intensify
        );
        view.epidemics_waiting = view.epidemics_waiting.saturating_sub(under_way.into());
        view.phase = view.choice();
        view
    }

    /// The seat and city of a role, or of the player on turn.
    pub fn pawn(&self, role: Option<Role>) -> (Seat, City) {
        let wanted = |(pawn, _): &(&Pawn, &Standing)| {
            role.map_or(pawn.seat == self.turn.active, |role| pawn.role == role)
        };
        self.pawns
            .iter()
            .find(wanted)
            .map(|(pawn, standing)| (pawn.seat, standing.0))
            .unwrap_or_default()
    }

    pub fn seats(&self) -> usize {
        self.pawns.count()
    }

    /// The board as the next cube of one colour would find it.
    pub fn spread_context(&self, colour: Colour) -> SpreadContext<'static> {
        let cured = self
            .cure_markers
            .iter()
            .any(|marker| marker.colour == colour && marker.found);
        let pawns = self
            .pawns
            .iter()
            .map(|(pawn, standing)| (pawn.role, standing.0));
        spread_context(
            self.cubes.counts()[colour],
            cured,
            pawns,
            self.tracks.outbreaks,
        )
    }

    pub fn position(&self) -> Position {
        let view = self.view();
        let seated = |seat| {
            let Player {
                role, city, stored, ..
            } = *view.player(seat);
            let name = self.pawns.iter().find(|(pawn, _)| pawn.seat == seat);
            let name = name.and_then(|(pawn, _)| pawn.name.clone());
            Seated {
                name,
                role,
                city,
                stored,
                hand: self.player_cards.list(Pile::Hand(seat)).to_vec(),
            }
        };
        Position {
            turn: view.turn,
            tracks: *self.tracks,
            chance: self.shuffler.0,
            players: view.seats().map(seated).collect(),
            cubes: view.cubes,
            stations: view.stations,
            cured: view.cured,
            player_deck: self.player_cards.layers(),
            player_discard: view.player_discard.to_vec(),
            epidemics_drawn: self.player_cards.list(Pile::Resolving).len() as u8,
            infection_deck: self.infection_cards.layers(),
            infection_discard: view.infection_discard.to_vec(),
        }
    }

    /// Adds to the journal, with the view as it now stands.
    pub fn record(&mut self, what: Happening) {
        if self.journal.off {
            return;
        }
        let view = self.view();
        self.journal.entries.push(Entry { what, view });
    }

    /// Notes that a hidden card has been shown, so that the move cannot be undone.
    pub fn reveal(&mut self) {
        self.journal.secrets = Secrets::Revealed;
    }

    pub fn end_game(&mut self, outcome: Outcome) {
        self.turn.step = Step::Over(outcome);
        self.record(Happening::Ended(outcome));
    }

    /// Moves a card from the hand of the player on turn to the discard pile.
    pub fn pay(&mut self, card: City) {
        self.player_cards.shift(
            Card::City(card),
            Pile::Hand(self.turn.active),
            Pile::Discard,
        );
    }

    pub fn move_pawn(&mut self, seat: Seat, to: City) {
        for (_, mut standing) in self.pawns.iter_mut().filter(|(pawn, _)| pawn.seat == seat) {
            standing.0 = to;
        }
    }

    pub fn place_station(&mut self, city: City, from: Option<City>) {
        let source = from.map_or(Whereabouts::Supply, Whereabouts::In);
        if let Some(mut station) = self.stations.iter_mut().find(|at| **at == source) {
            *station = Whereabouts::In(city);
        }
    }

    /// Returns cubes to the supply and records it, and the eradication if that follows.
    pub fn remove_cubes(&mut self, city: City, colour: Colour, cubes: u8, why: Happening) {
        self.cubes.remove(city, colour, cubes);
        self.record(why);
        self.note_eradication(colour);
    }

    pub fn note_eradication(&mut self, colour: Colour) {
        if !self.journal.off && self.view().disease(colour) == Disease::Eradicated {
            self.record(Happening::Eradicated(colour));
        }
    }

    /// Removes the cubes of cured diseases from the Medic's city.
    pub fn clear_medics_city(&mut self) {
        if !self.cure_markers.iter().any(|marker| marker.found) {
            return;
        }
        let view = self.view();
        let Some(medic) = view.seat_of(Role::Medic) else {
            return;
        };
        let city = view.player(medic).city;
        for colour in Colour::CLASSIC
            .into_iter()
            .filter(|&colour| view.cured[colour])
        {
            let cubes = view.cubes[colour][city];
            if cubes > 0 {
                self.remove_cubes(
                    city,
                    colour,
                    cubes,
                    Happening::Cleared {
                        city,
                        colour,
                        cubes,
                    },
                );
            }
        }
    }

    /// Shuffles the infection discard pile onto the deck. Returns how many cards that was.
    pub fn restack_infection_discards(&mut self) -> usize {
        let mut cards = self.infection_cards.list(Pile::Discard);
        self.shuffler.shuffle(&mut cards);
        self.infection_cards.stack_layer(&cards, Pile::Discard);
        cards.len()
    }

    /// Discards the infection card that `pick` takes from the deck, given bottom first.
    pub fn turn_infection_card(&mut self, pick: fn(&[City]) -> Option<&City>) -> Option<City> {
        let mut deck = self.infection_cards.list(Pile::Deck);
        if deck.is_empty() {
            self.restack_infection_discards();
            self.record(Happening::Reshuffled);
            deck = self.infection_cards.list(Pile::Deck);
        }
        let city = *pick(&deck)?;
        self.infection_cards.shift(city, Pile::Deck, Pile::Discard);
        self.reveal();
        Some(city)
    }
}
