//! What the table knows: the board, the hands, the piles, and what attentive players remember.

use bevy::prelude::Resource;
use tinyvec::ArrayVec;

use super::{
    CARDS_PER_DRAW, Card, CardSet, CityList, Event, EventSet, Field, MAX_EPIDEMICS, MAX_HAND_CARDS,
    MAX_LISTED_CARDS, MAX_PLAYERS, Move, Phase, Position, Role, Ruleset, Seat, SilentCard, Step,
    Suspects, Table, Tracks, Turn, Window,
    ability::Verdict,
    rules::{self, cubes::Defences},
};
use crate::outbreak::{
    City, CitySet, Colour, Disease, LinkChanges, MAX_CITIES, Map, PerCity, PerColour, SpreadContext,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player {
    pub role: Role,
    pub city: City,
    pub hand: CardSet,
    /// An event that is kept outside the hand.
    pub stored: Option<Event>,
}

/// What is left of one of the piles from which the player deck was stacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DeckPile {
    /// Epidemics included.
    pub cards: u8,
    pub epidemics: u8,
}

/// Everything about a game but the order of its hidden cards.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub ruleset: &'static Ruleset,
    pub turn: Turn,
    /// `None` while the rules are running on, as they are in most journal entries.
    pub phase: Option<Phase>,
    pub players: ArrayVec<[Player; MAX_PLAYERS]>,
    pub links: LinkChanges,
    pub field: Field,
    pub cubes: PerColour<PerCity<u8>>,
    pub stations: CitySet,
    pub cured: PerColour<bool>,
    pub outbreaks: u8,
    /// In the whole game.
    pub epidemics: u8,
    pub epidemics_resolved: u8,
    /// Drawn this turn, and not yet finished.
    pub epidemics_drawn: u8,
    /// The cities and events that the player deck holds.
    pub player_deck: CardSet,
    /// Bottom first. A written position has one pile.
    pub player_piles: ArrayVec<[DeckPile; MAX_EPIDEMICS]>,
    /// Oldest first.
    pub player_discard: ArrayVec<[Card; MAX_HAND_CARDS]>,
    /// Each infection card's layer of the deck, counted from 1 at the bottom; 0 if it is not
    /// in the deck. Epidemics and shown cards make layers, and the order within one is unknown.
    /// A face-down card stays in its layer for as long as it might be there.
    pub infection_layers: PerCity<u8>,
    /// Oldest first.
    pub infection_discard: ArrayVec<[City; MAX_CITIES]>,
    pub suspects: Suspects,
}

impl View {
    /// Of the right size for `position`, with nothing read into it yet.
    pub(super) fn blank(position: &Position) -> Self {
        Self {
            ruleset: position.ruleset,
            turn: position.turn,
            phase: None,
            players: position.players.iter().map(|_| Player::default()).collect(),
            links: LinkChanges::default(),
            field: Field::default(),
            suspects: Suspects::default(),
            cubes: PerColour::default(),
            stations: CitySet::EMPTY,
            cured: PerColour::default(),
            outbreaks: 0,
            epidemics: position.tracks.epidemics,
            epidemics_resolved: 0,
            epidemics_drawn: 0,
            player_deck: CardSet::default(),
            player_piles: ArrayVec::new(),
            player_discard: ArrayVec::new(),
            infection_layers: PerCity::default(),
            infection_discard: ArrayVec::new(),
        }
    }

    pub fn map(&self) -> &'static Map {
        self.ruleset.map
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// The player on turn.
    pub fn active(&self) -> &Player {
        self.player(self.turn.active)
    }

    /// Judges `chosen` by the rules. The game accepts exactly the moves that pass.
    pub fn check(&self, chosen: Move) -> Verdict {
        rules::check(self, self.phase, chosen)
    }

    /// Whether `event` can be played now, whatever is picked for it.
    pub fn check_event(&self, event: Event) -> Verdict {
        rules::check_event(self, self.phase, event)
    }

    /// Whether the player on turn can take any action now.
    pub fn check_action(&self) -> Verdict {
        rules::check_action(self, self.phase)
    }

    /// Every move that [`check`](Self::check) passes. A cure appears once per set of cards, and
    /// `order` once, as the cards lie.
    pub fn legal_moves(&self) -> Vec<Move> {
        rules::legal_moves(self, self.phase)
    }

    pub fn supply(&self, colour: Colour) -> u8 {
        let in_cities: u8 = self.cubes[colour].values().sum();
        self.ruleset.cubes_per_colour - in_cities - self.field.held_of(colour)
    }

    pub fn disease(&self, colour: Colour) -> Disease {
        rules::cubes::disease(self.ruleset, self.cured[colour], self.supply(colour))
    }

    pub fn tracks(&self) -> Tracks {
        Tracks {
            outbreaks: self.outbreaks,
            epidemics: self.epidemics,
            epidemics_resolved: self.epidemics_resolved,
        }
    }

    pub fn infection_rate(&self) -> u8 {
        self.ruleset.infection_rate(self.epidemics_resolved)
    }

    /// Drawn this turn, and not yet begun.
    pub fn epidemics_waiting(&self) -> u8 {
        let under_way = [
            Step::Strike,
            Step::Window(Window::BeforeIntensify),
            Step::Intensify,
        ];
        self.epidemics_drawn
            .saturating_sub(under_way.contains(&self.turn.step).into())
    }

    pub fn player_deck_size(&self) -> usize {
        self.player_piles
            .iter()
            .map(|pile| usize::from(pile.cards))
            .sum()
    }

    /// How many more turns can draw their cards.
    pub fn draws_left(&self) -> usize {
        self.player_deck_size() / CARDS_PER_DRAW
    }

    pub fn infection_deck_size(&self) -> usize {
        self.infection_deck().len() - self.suspects.in_doubt().count()
    }

    /// The infection cards that are out of the game.
    pub fn infection_removed(&self) -> CitySet {
        let silent = self.suspects.all() | self.field.known_cases();
        self.map().cities() - self.infection_deck() - self.infection_discard() - silent
    }

    /// The cards that a survey has shown there, the lowest first.
    pub fn seen_at_the_bottom(&self) -> Vec<City> {
        let layers = self.infection_deck_layers();
        let seen = layers
            .iter()
            .take_while(|layer| layer.len() == 1 && self.ruleset.fieldwork.is_some());
        seen.filter_map(|layer| layer.first()).collect()
    }

    /// Those of them that the epidemics still to come will strike, in order.
    pub fn coming_epidemics(&self) -> Vec<City> {
        let mut cities = self.seen_at_the_bottom();
        cities.truncate(
            self.epidemics
                .saturating_sub(self.epidemics_resolved)
                .into(),
        );
        cities
    }

    /// Each silent card, oldest first, with the cities that it may be.
    pub fn silent_suspects(&self) -> impl Iterator<Item = (SilentCard, CitySet)> {
        self.suspects.of_each(&self.field)
    }

    /// The same table, if the face-down cards turned out to be these.
    pub fn supposing(&self, cards: &[City]) -> Self {
        let mut view = Self {
            suspects: Suspects::default(),
            ..*self
        };
        let face_down = view
            .field
            .silent
            .iter_mut()
            .filter(|card| card.city.is_none());
        for (card, &city) in face_down.zip(cards) {
            card.city = Some(city);
            view.infection_layers[city] = 0;
        }
        view
    }

    /// The cards that it may hold.
    pub fn infection_deck(&self) -> CitySet {
        self.map()
            .cities()
            .iter()
            .filter(|&city| self.infection_layers[city] > 0)
            .collect()
    }

    /// The infection deck as the layers that the table knows of, bottom first.
    pub fn infection_deck_layers(&self) -> Vec<CitySet> {
        let top = self.infection_layers.values().copied().max().unwrap_or(0);
        let mut layers = vec![CitySet::EMPTY; top.into()];
        for city in self.infection_deck() {
            layers[usize::from(self.infection_layers[city]) - 1].insert(city);
        }
        layers
    }

    /// This turn's infection cards, if the table knows them and that no epidemic comes first.
    pub fn coming_infections(&self) -> Option<Vec<City>> {
        let next = self.player_piles.last()?;
        let is_calm = next.epidemics == 0 && usize::from(next.cards) >= CARDS_PER_DRAW;
        let rate = self.infection_rate().into();
        let layers = self.infection_deck_layers().into_iter().rev().take(rate);
        let cards: Vec<_> = layers
            .map_while(|layer| layer.first().filter(|_| layer.len() == 1))
            .collect();
        (is_calm && cards.len() == rate).then_some(cards)
    }

    /// The board as the next cube of one colour would find it.
    pub fn spread_context(&self, colour: Colour) -> SpreadContext<'static> {
        self.defences()
            .against(colour, self.cubes[colour], self.supply(colour))
    }

    pub(super) fn defences(&self) -> Defences<'_, impl Iterator<Item = (Role, City)> + Clone> {
        Defences {
            ruleset: self.ruleset,
            links: &self.links,
            field: &self.field,
            pawns: self.players.iter().map(|player| (player.role, player.city)),
            cured: self.cured,
            outbreaks: self.outbreaks,
        }
    }

    /// This view as `seat` alone knows it: the other hands' cards might be anywhere.
    pub fn known_to(&self, seat: Seat) -> Self {
        let mut known = *self;
        for other in self.seats().filter(|&other| other != seat) {
            known.player_deck =
                known.player_deck | std::mem::take(&mut known.players[other.index()].hand);
        }
        known
    }

    /// This view with each hand replaced by every card that it might hold, as far as someone
    /// who sees no hand can tell. What is legal in it gives no private card away.
    pub fn with_possible_hands(&self) -> Self {
        let unseen = self
            .players
            .iter()
            .fold(self.player_deck, |cards, player| cards | player.hand);
        let mut possible = Self {
            player_deck: unseen,
            ..*self
        };
        for player in possible
            .players
            .iter_mut()
            .filter(|player| !player.hand.is_empty())
        {
            player.hand = unseen;
        }
        possible
    }
}

impl Table for View {
    fn ruleset(&self) -> &'static Ruleset {
        self.ruleset
    }

    fn turn(&self) -> Turn {
        self.turn
    }

    fn player_count(&self) -> usize {
        self.players.len()
    }

    fn role(&self, seat: Seat) -> Role {
        self.player(seat).role
    }

    fn city(&self, seat: Seat) -> City {
        self.player(seat).city
    }

    fn hand(&self, seat: Seat) -> CardSet {
        self.player(seat).hand
    }

    fn stored(&self, seat: Seat) -> Option<Event> {
        self.player(seat).stored
    }

    fn links(&self, city: City) -> CitySet {
        self.links.neighbours(self.map(), city)
    }

    fn stations(&self) -> CitySet {
        self.stations
    }

    fn field(&self) -> &Field {
        &self.field
    }

    fn cubes(&self, colour: Colour, city: City) -> u8 {
        self.cubes[colour][city]
    }

    fn is_cured(&self, colour: Colour) -> bool {
        self.cured[colour]
    }

    fn discarded_events(&self) -> EventSet {
        self.player_discard
            .iter()
            .filter_map(|card| card.event())
            .collect()
    }

    fn infection_discard(&self) -> CitySet {
        self.infection_discard.iter().copied().collect()
    }

    fn infection_discard_order(&self) -> Option<&[City]> {
        Some(&self.infection_discard)
    }

    fn infection_deck_is_empty(&self) -> bool {
        self.infection_layers == PerCity::filled(0)
    }

    fn shown_cards(&self) -> CityList {
        let shown = if self.turn.reordering {
            MAX_LISTED_CARDS
        } else {
            0
        };
        self.infection_deck_layers()
            .into_iter()
            .rev()
            .flatten()
            .take(shown)
            .collect()
    }
}
