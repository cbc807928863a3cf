//! A move that is being put together click by click, and can be cancelled until it is confirmed.

use super::{offers::Offers, play_draft::PlayDraft};
use crate::{
    classic::{
        Card, CardSet, CityList, Event, Move, Phase, Refusal, Seat, Table, Transport, Trip, View,
        ability::Pick,
    },
    outbreak::{City, CitySet},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draft {
    /// Choosing among the ways to a city.
    Travel(City),
    Charter {
        to: Option<City>,
    },
    /// The role's own transport, where that costs a card.
    PaidTrip {
        to: Option<City>,
        card: Option<City>,
    },
    /// Choosing among several colours.
    Treat,
    Build {
        from: Option<City>,
    },
    Cure(CitySet),
    Share {
        giver: Seat,
        taker: Seat,
        card: Option<Card>,
    },

    /// No more than are owed.
    Discard(CardSet),
    End,
    Play(PlayDraft),
    Order(CityList),
}

impl Draft {
    /// The choice that the phase leaves no way around.
    pub fn forced(view: &View) -> Option<Self> {
        match view.phase? {
            Phase::Discard => Some(Self::Discard(CardSet::default())),
            Phase::Reorder => Some(Self::Order(view.shown_cards())),
            Phase::Actions | Phase::Window | Phase::Over => None,
        }
    }

    pub fn is_forced(&self) -> bool {
        matches!(self, Self::Discard(_) | Self::Order(_))
    }

    pub fn play(&self) -> Option<PlayDraft> {
        match *self {
            Self::Play(draft) => Some(draft),
            _ => None,
        }
    }

    pub fn event(&self) -> Option<Event> {
        self.play()?.play.event()
    }

    /// The moves that confirming would make, once enough has been picked.
    pub fn moves(&self, offers: &Offers) -> Option<Vec<Move>> {
        let view = &offers.view;
        let trip = |by, to| Move::Travel(Trip::of(view, offers.mover, by, to));
        let role = |seat| view.player(seat).role;
        Some(vec![match *self {
            Self::Travel(_) | Self::Treat => return None,
            Self::Charter { to } => trip(Transport::Charter, to?),
            Self::PaidTrip { to, card } => {
                let to = to?;
                let by = Transport::Role(view.active().role, Some(card?));
                // The route includes getting to where the transport leaves from.
                match offers
                    .routes(to)
                    .iter()
                    .find(|route| route.fare.is_some_and(|fare| fare.0 == by))
                {
                    Some(route) => return Some(route.moves()),
                    None => trip(by, to),
                }
            }
            Self::Build { from } => Move::Build { from },
            Self::Cure(cards) => {
                let complete = cards.len() == view.cure_cost();
                let colour = view.map().colour(cards.iter().next().filter(|_| complete)?);
                Move::Cure {
                    colour,
                    cards: cards.iter().collect(),
                }
            }
            Self::Share { giver, taker, card } if giver == view.turn.active => Move::Give {
                card: card?,
                to: role(taker),
            },
            Self::Share { giver, card, .. } => Move::Take {
                card: card?,
                from: role(giver),
            },

            Self::Discard(cards) => {
                let discards = cards.sorted(view.map()).map(Move::Discard);
                return (!cards.is_empty()).then(|| discards.collect());
            }
            Self::End => Move::End,
            Self::Play(draft) => draft.finished()?,
            Self::Order(cards) => Move::Order(cards),
        }])
    }

    /// Whether it includes a choice among cards that may be face down.
    pub fn picks_cards(&self) -> bool {
        matches!(
            self,
            Self::PaidTrip { .. } | Self::Cure(_) | Self::Share { .. } | Self::Discard(_)
        )
    }

    /// Why the finished draft would be refused, as far as that may be shown.
    pub fn refusal(&self, offers: &Offers) -> Option<Refusal> {
        let first = *self.moves(offers)?.first()?;
        offers
            .check(first)
            .err()
            .filter(|_| !(offers.blind && self.picks_cards()))
    }

    /// The cities that can be picked on the map.
    pub fn targets(&self, offers: &Offers) -> CitySet {
        if let Self::Play(draft) = self {
            return draft.targets(offers);
        }
        let own = |trip: Trip| trip == Trip::of(&offers.view, offers.mover, trip.by, trip.to);
        offers.cities(|chosen| match (*self, chosen) {
            (Self::Charter { .. }, Move::Travel(trip)) if own(trip) => {
                (trip.by == Transport::Charter).then_some(trip.to)
            }
            (Self::PaidTrip { .. }, Move::Travel(trip)) if own(trip) => {
                matches!(trip.by, Transport::Role(_, Some(_))).then_some(trip.to)
            }
            (Self::Build { .. }, Move::Build { from }) => from,
            _ => None,
        })
    }

    /// The cities picked so far.
    pub fn picked_cities(&self) -> CitySet {
        match *self {
            Self::Travel(city) => CitySet::of(city),
            Self::Play(draft) => draft.picked_cities().collect(),
            Self::Charter { to: city }
            | Self::PaidTrip { to: city, .. }
            | Self::Build { from: city } => city.into_iter().collect(),
            _ => CitySet::EMPTY,
        }
    }

    /// `picked` is one of the [`targets`](Self::targets).
    pub fn pick_city(&mut self, picked: City, offers: &Offers) {
        match self {
            Self::Play(draft) => *draft = draft.with(Pick::City(picked), offers).unwrap_or(*draft),
            Self::Charter { to: city }
            | Self::PaidTrip { to: city, .. }
            | Self::Build { from: city } => *city = Some(picked),
            _ => {}
        }
    }

    /// Whose cards are being picked.
    pub fn hand(&self, view: &View) -> Option<Seat> {
        match *self {
            Self::PaidTrip { .. } | Self::Cure(_) => Some(view.turn.active),
            Self::Share { giver, .. } => Some(giver),
            Self::Discard(_) => view.over_the_limit().first(),
            _ => None,
        }
    }

    /// Whether `card`, from that [`hand`](Self::hand), could be part of this move.
    pub fn wants(&self, card: Card, offers: &Offers) -> bool {
        match *self {
            Self::PaidTrip { .. } => card.city().is_some(),
            Self::Cure(_) => offers.any(|chosen| {
                matches!(chosen, Move::Cure { cards, .. } if card.city().is_some_and(|city| cards.contains(&city)))
            }),
            Self::Share { giver, taker, .. } => {
                let with_card = Self::Share { giver, taker, card: Some(card) };
                with_card.moves(offers).is_some_and(|moves| offers.check(moves[0]).is_ok())
            }
            Self::Discard(_) => true,
            _ => false,
        }
    }

    pub fn has_picked(&self, card: Card) -> bool {
        match *self {
            Self::Cure(cards) => card.city().is_some_and(|city| cards.contains(city)),
            Self::PaidTrip { card: picked, .. } => picked.map(Card::City) == Some(card),
            Self::Share { card: picked, .. } => picked == Some(card),
            Self::Discard(cards) => cards.contains(card),
            _ => card.event().is_some() && card.event() == self.event(),
        }
    }

    /// Picks `card`, or puts it back if it was picked.
    pub fn toggle_card(&mut self, card: Card, view: &View) {
        let now = (!self.has_picked(card)).then_some(card);
        match (self, card.city()) {
            (Self::Cure(cards), Some(city)) => {
                *cards = if now.is_some() {
                    cards.with(city)
                } else {
                    cards.without(city)
                }
            }
            (Self::PaidTrip { card: picked, .. }, _) => *picked = now.and_then(Card::city),
            (Self::Share { card: picked, .. }, _) => *picked = now,
            (Self::Discard(cards), _) if now.is_none() => cards.remove(card),
            (Self::Discard(cards), _) => {
                if cards.len() >= discards_owed(view) {
                    *cards = CardSet::default();
                }
                cards.insert(card);
            }
            _ => {}
        }
    }

    /// The cards that confirming would send to the discard pile, other than for a cure.
    pub fn price(&self, offers: &Offers) -> CardSet {
        let city = match *self {
            Self::Charter { .. } => Some(offers.origin()),
            Self::PaidTrip { card, .. } => card,
            Self::Build { .. } => offers.view.building_cost(),
            Self::Discard(cards) => return cards,
            _ => None,
        };
        city.into_iter().map(Card::City).collect()
    }
}

/// By the first player who is over the limit.
pub fn discards_owed(view: &View) -> usize {
    let over = view.over_the_limit().first();
    over.map_or(0, |seat| {
        view.player(seat).hand.len() - view.ruleset.hand_limit
    })
}

/// Each way to share that is open now, with the card picked where there is only one.
pub fn shares(offers: &Offers) -> Vec<Draft> {
    let view = &offers.view;
    let active = offers.view.turn.active;
    let pairs = view
        .seats()
        .flat_map(|other| [(active, other), (other, active)]);
    let open = |(giver, taker)| {
        let draft = Draft::Share {
            giver,
            taker,
            card: None,
        };
        let mut cards = view
            .player(giver)
            .hand
            .sorted(view.map())
            .filter(|&card| draft.wants(card, offers));
        let first = cards.next()?;
        let only = cards.next().is_none() && !offers.blind;
        Some(Draft::Share {
            giver,
            taker,
            card: only.then_some(first),
        })
    };
    pairs.filter_map(open).collect()
}
