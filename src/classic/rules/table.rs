//! What the rules may read of a game.

use crate::{
    classic::{Card, CardSet, CityList, Event, EventSet, Field, Role, Ruleset, Seat, Turn},
    engine::{BitSet, Seats},
    outbreak::{City, CitySet, Colour},
};

/// What is face up on the table, with every hand. Nothing here depends on the order of a deck.
pub trait Table {
    fn ruleset(&self) -> &'static Ruleset;
    fn turn(&self) -> Turn;
    fn player_count(&self) -> usize;
    fn role(&self, seat: Seat) -> Role;
    /// Where a pawn stands.
    fn city(&self, seat: Seat) -> City;
    fn hand(&self, seat: Seat) -> CardSet;
    fn stored(&self, seat: Seat) -> Option<Event>;
    /// The cities linked to `city` now.
    fn links(&self, city: City) -> CitySet;
    fn stations(&self) -> CitySet;
    fn field(&self) -> &Field;
    /// The game's diseases are [`Colour::CLASSIC`]. No city has a cube of any other.
    fn cubes(&self, colour: Colour, city: City) -> u8;
    fn is_cured(&self, colour: Colour) -> bool;
    fn discarded_events(&self) -> EventSet;
    fn infection_discard(&self) -> CitySet;
    fn infection_deck_is_empty(&self) -> bool;
    /// The infection cards that await their order, top first.
    fn shown_cards(&self) -> CityList;

    /// The infection discard pile, oldest first, if this table keeps its order.
    fn infection_discard_order(&self) -> Option<&[City]> {
        None
    }

    #[inline]
    fn seats(&self) -> Seats {
        Seat::all(self.player_count())
    }

    #[inline]
    fn seat_of(&self, role: Role) -> Option<Seat> {
        self.seats().find(|&seat| self.role(seat) == role)
    }

    /// Where the pawn on turn stands.
    #[inline]
    fn here(&self) -> City {
        self.city(self.turn().active)
    }

    /// That of the player after this one.
    fn next_role(&self) -> Role {
        self.role(self.turn().active.next(self.player_count()))
    }

    /// Those of `cities` with at `least` so many cubes of a colour.
    fn holding(&self, colour: Colour, least: u8, cities: CitySet) -> CitySet {
        cities
            .iter()
            .filter(|&city| self.cubes(colour, city) >= least)
            .collect()
    }

    /// Those of `cities` with any cube.
    fn infected(&self, cities: CitySet) -> CitySet {
        Colour::CLASSIC
            .into_iter()
            .fold(CitySet::EMPTY, |all, colour| {
                all | self.holding(colour, 1, cities)
            })
    }

    /// The cubes of a colour that a city has room for now.
    #[inline]
    fn capacity(&self, colour: Colour) -> u8 {
        self.field().capacity(self.ruleset().numbers(), colour)
    }

    /// What the next player would get if the turn ended now.
    #[inline]
    fn actions_to_pass_on(&self) -> u8 {
        let Turn {
            active,
            actions_left,
            ..
        } = self.turn();
        self.ruleset()
            .actions_passed_on(self.role(active), actions_left)
    }

    /// The cities that hold a pawn.
    #[inline]
    fn occupied(&self) -> CitySet {
        self.seats().map(|seat| self.city(seat)).collect()
    }

    /// In one player's hand, or stored.
    #[inline]
    fn events_of(&self, seat: Seat) -> EventSet {
        self.hand(seat).events() | self.stored(seat).into_iter().collect()
    }

    /// Whether `card` is in one player's hand, or stored there.
    #[inline]
    fn holds(&self, seat: Seat, card: Card) -> bool {
        self.hand(seat).contains(card) || self.stored(seat).map(Card::Event) == Some(card)
    }

    /// In any hand, or stored.
    #[inline]
    fn held_events(&self) -> EventSet {
        let events = self.seats().map(|seat| self.events_of(seat));
        events.fold(EventSet::EMPTY, |held, events| held | events)
    }

    /// Who has `event`, in hand or stored.
    #[inline]
    fn holder(&self, event: Event) -> Option<Seat> {
        self.seats()
            .find(|&seat| self.events_of(seat).contains(event))
    }

    /// Whose hand `card` is in.
    #[inline]
    fn owner(&self, card: Card) -> Option<Seat> {
        self.seats().find(|&seat| self.hand(seat).contains(card))
    }

    /// The players who hold too many cards.
    #[inline(always)]
    fn over_the_limit(&self) -> BitSet<Seat> {
        let limit = self.ruleset().hand_limit;
        let mut over = BitSet::EMPTY;
        for seat in self.seats() {
            if self.hand(seat).len() > limit {
                over.insert(seat);
            }
        }
        over
    }

    /// The card that the player on turn pays to build where they stand.
    #[inline]
    fn building_cost(&self) -> Option<City> {
        let active = self.turn().active;
        (!self.role(active).card().builds_without_a_card).then(|| self.city(active))
    }

    /// How many cards the player on turn pays for a cure.
    #[inline]
    fn cure_cost(&self) -> usize {
        self.ruleset().cure_cost(self.role(self.turn().active))
    }
}
