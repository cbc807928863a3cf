//! What the table knows: the board, the hands, the piles, and what attentive players remember.

use tinyvec::ArrayVec;

use super::{
    CARDS_PER_DRAW, CUBES_PER_COLOUR, Card, CardSet, CityList, Event, FORECAST_CARDS, HAND_LIMIT,
    INFECTION_RATES, LAST_OUTBREAK, Phase, Role, Seat, Step, Turn, check::check_event, world,
};
use crate::outbreak::{City, CitySet, Colour, Disease, PerCity, PerColour, Shields, SpreadContext};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player {
    pub role: Role,
    pub city: City,
    pub hand: CardSet,
    /// The Contingency Planner's event.
    pub stored: Option<Event>,
}

impl Player {
    pub fn holds(&self, event: Event) -> bool {
        self.stored == Some(event) || self.hand.contains(Card::Event(event))
    }
}

/// What is left of one of the piles from which the player deck was stacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DeckPile {
    /// Epidemics included.
    pub cards: u8,
    pub epidemics: u8,
}

/// Everything about a game but the order of its hidden cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub turn: Turn,
    /// `None` while the rules are running on, as they are in most journal entries.
    pub phase: Option<Phase>,
    pub players: ArrayVec<[Player; 4]>,
    pub cubes: PerColour<PerCity<u8>>,
    pub stations: CitySet,
    pub cured: PerColour<bool>,
    pub outbreaks: u8,
    /// In the whole game.
    pub epidemics: u8,
    pub epidemics_resolved: u8,
    /// Drawn this turn, and not yet begun.
    pub epidemics_waiting: u8,
    /// The cities and events that the player deck holds.
    pub player_deck: CardSet,
    /// Bottom first. A written position has one pile.
    pub player_piles: ArrayVec<[DeckPile; 6]>,
    /// Oldest first.
    pub player_discard: ArrayVec<[Card; 64]>,
    /// Each infection card's layer of the deck, counted from 1 at the bottom; 0 if it is not
    /// in the deck. Epidemics and Forecast make layers, and the order within one is unknown.
    pub infection_layers: PerCity<u8>,
    /// Oldest first.
    pub infection_discard: ArrayVec<[City; 64]>,
}

impl View {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// The player on turn.
    pub fn active(&self) -> &Player {
        self.player(self.turn.active)
    }

    pub fn seat_of(&self, role: Role) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).role == role)
    }

    /// Who has `event`, in hand or stored.
    pub fn holder(&self, event: Event) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).holds(event))
    }

    /// Whose hand `card` is in.
    pub fn owner(&self, card: Card) -> Option<Seat> {
        self.seats()
            .find(|&seat| self.player(seat).hand.contains(card))
    }

    pub fn over_the_limit(&self) -> impl Iterator<Item = Seat> {
        self.seats()
            .filter(|&seat| self.player(seat).hand.len() > HAND_LIMIT)
    }

    pub fn supply(&self, colour: Colour) -> u8 {
        CUBES_PER_COLOUR - self.cubes[colour].values().sum::<u8>()
    }

    pub fn disease(&self, colour: Colour) -> Disease {
        disease(self.cured[colour], self.cubes[colour].values().sum())
    }

    pub fn infection_rate(&self) -> u8 {
        INFECTION_RATES[usize::from(self.epidemics_resolved)]
    }

    pub fn player_deck_size(&self) -> usize {
        self.player_piles
            .iter()
            .map(|pile| usize::from(pile.cards))
            .sum()
    }

    /// How many more turns can draw their two cards.
    pub fn draws_left(&self) -> usize {
        self.player_deck_size() / CARDS_PER_DRAW
    }

    pub fn infection_deck(&self) -> CitySet {
        world()
            .cities()
            .iter()
            .filter(|&city| self.infection_layers[city] > 0)
            .collect()
    }

    /// The cards that Forecast is showing, top first.
    pub fn forecast(&self) -> CityList {
        let shown = if self.turn.forecasting {
            FORECAST_CARDS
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

    /// The infection deck as the layers that the table knows of, bottom first.
    pub fn infection_deck_layers(&self) -> Vec<CitySet> {
        let top = self.infection_layers.values().copied().max().unwrap_or(0);
        let layer = |layer| {
            world()
                .cities()
                .iter()
                .filter(|&city| self.infection_layers[city] == layer)
                .collect()
        };
        (1..=top).map(layer).collect()
    }

    /// The board as the next cube of one colour would find it.
    pub fn spread_context(&self, colour: Colour) -> SpreadContext<'static> {
        spread_context(
            self.cubes[colour],
            self.cured[colour],
            self.players.iter().map(|player| (player.role, player.city)),
            self.outbreaks,
        )
    }

    /// The card that the player on turn pays to build here.
    pub fn building_cost(&self) -> Option<City> {
        (self.active().role != Role::OperationsExpert).then_some(self.active().city)
    }

    /// Works out `phase` from the rest.
    pub(super) fn choice(&self) -> Option<Phase> {
        let over_the_limit = self.over_the_limit().next().is_some();
        match self.turn.step {
            Step::Over(_) => Some(Phase::Over),
            _ if self.turn.forecasting => Some(Phase::Forecast),
            Step::Actions | Step::HandLimit if over_the_limit => Some(Phase::Discard),
            Step::Actions => Some(Phase::Actions),
            _ => {
                let playable = |event| check_event(self, event).is_ok();
                let open = self.turn.window().is_some() && Event::ALL.into_iter().any(playable);
                open.then_some(Phase::Window)
            }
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

pub(super) fn spread_context(
    cubes: PerCity<u8>,
    cured: bool,
    pawns: impl Iterator<Item = (Role, City)>,
    outbreaks: u8,
) -> SpreadContext<'static> {
    let out = cubes.values().sum::<u8>();
    SpreadContext {
        map: world(),
        cubes,
        shields: shields(pawns, disease(cured, out)),
        supply: Some(CUBES_PER_COLOUR - out),
        outbreaks_left: Some(LAST_OUTBREAK.saturating_sub(outbreaks)),
    }
}

fn disease(cured: bool, cubes_out: u8) -> Disease {
    match cured {
        false => Disease::Active,
        true if cubes_out == 0 => Disease::Eradicated,
        true => Disease::Cured,
    }
}

/// The cities that pawns and eradication close to one disease.
pub fn shields(pawns: impl IntoIterator<Item = (Role, City)>, disease: Disease) -> Shields {
    let mut shields = Shields {
        eradicated: disease == Disease::Eradicated,
        ..Shields::default()
    };
    for (role, city) in pawns {
        match role {
            Role::QuarantineSpecialist => shields.quarantine = world().neighbours(city).with(city),
            Role::Medic if disease != Disease::Active => shields.medic = CitySet::of(city),
            _ => {}
        }
    }
    shields
}
