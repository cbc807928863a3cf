//! A move that is being put together click by click, and can be cancelled until it is confirmed.

use super::offers::Offers;
use crate::{
    classic::{
        Card, CityList, Event, Move, Phase, Play, Refusal, Seat, Transport, Trip, View, world,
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
    Redeploy {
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
    Store(Option<Event>),
    Discard(Option<Card>),
    End,
    Airlift {
        pawn: Seat,
        to: Option<City>,
    },
    Forecast,
    Grant {
        city: Option<City>,
        from: Option<City>,
    },
    QuietNight,
    Resilient(Option<City>),
    Order(CityList),
}

impl Draft {
    /// The choice that the phase leaves no way around.
    pub fn forced(view: &View) -> Option<Self> {
        match view.phase? {
            Phase::Discard => Some(Self::Discard(None)),
            Phase::Forecast => Some(Self::Order(view.forecast())),
            Phase::Actions | Phase::Window | Phase::Over => None,
        }
    }

    pub fn is_forced(&self) -> bool {
        matches!(self, Self::Discard(_) | Self::Order(_))
    }

    pub fn of_event(event: Event, view: &View) -> Self {
        match event {
            Event::Airlift => Self::Airlift {
                pawn: view.holder(event).unwrap_or(view.turn.active),
                to: None,
            },
            Event::Forecast => Self::Forecast,
            Event::GovernmentGrant => Self::Grant {
                city: None,
                from: None,
            },
            Event::OneQuietNight => Self::QuietNight,
            Event::ResilientPopulation => Self::Resilient(None),
        }
    }

    pub fn event(&self) -> Option<Event> {
        match self {
            Self::Airlift { .. } => Some(Event::Airlift),
            Self::Forecast => Some(Event::Forecast),
            Self::Grant { .. } => Some(Event::GovernmentGrant),
            Self::QuietNight => Some(Event::OneQuietNight),
            Self::Resilient(_) => Some(Event::ResilientPopulation),
            _ => None,
        }
    }

    /// The moves that confirming would make, once enough has been picked.
    pub fn moves(&self, offers: &Offers) -> Option<Vec<Move>> {
        let view = &offers.view;
        let trip = |by, to| Move::Travel(Trip::of(view, offers.mover, by, to));
        let role = |seat| view.player(seat).role;
        Some(vec![match *self {
            Self::Travel(_) | Self::Treat => return None,
            Self::Charter { to } => trip(Transport::Charter, to?),
            Self::Redeploy { to, card } => {
                let to = to?;
                let by = Transport::Redeploy(card?);
                // Away from a station, the route includes getting to one.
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
                let complete = cards.len() == view.active().role.cards_to_cure();
                let colour = world().colour(cards.iter().next().filter(|_| complete)?);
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
            Self::Store(event) => Move::Store(event?),
            Self::Discard(card) => Move::Discard(card?),
            Self::End => Move::End,
            Self::Airlift { pawn, to } => Move::Play(Play::Airlift {
                pawn: role(pawn),
                to: to?,
            }),
            Self::Forecast => Move::Play(Play::Forecast),
            Self::Grant { city, from } => Move::Play(Play::GovernmentGrant { city: city?, from }),
            Self::QuietNight => Move::Play(Play::OneQuietNight),
            Self::Resilient(city) => Move::Play(Play::ResilientPopulation(city?)),
            Self::Order(cards) => Move::Order(cards),
        }])
    }

    /// Whether it includes a choice among cards that may be face down.
    pub fn picks_cards(&self) -> bool {
        matches!(
            self,
            Self::Redeploy { .. } | Self::Cure(_) | Self::Share { .. } | Self::Discard(_)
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
        let role = |seat| offers.view.player(seat).role;
        let moved = |chosen| match chosen {
            Move::Build { from } | Move::Play(Play::GovernmentGrant { from, .. }) => from,
            _ => None,
        };
        let destinations = offers.cities(|chosen| match (*self, chosen) {
            (Self::Charter { .. }, Move::Travel(trip)) => (trip
                == Trip::of(&offers.view, offers.mover, Transport::Charter, trip.to))
            .then_some(trip.to),
            (
                Self::Redeploy { .. },
                Move::Travel(Trip {
                    by: Transport::Redeploy(_),
                    to,
                    ..
                }),
            ) => Some(to),
            (Self::Airlift { pawn: seat, .. }, Move::Play(Play::Airlift { pawn, to })) => {
                (pawn == role(seat)).then_some(to)
            }
            (Self::Grant { .. }, Move::Play(Play::GovernmentGrant { city, .. }))
            | (Self::Resilient(_), Move::Play(Play::ResilientPopulation(city))) => Some(city),
            _ => None,
        });
        match self {
            Self::Build { .. } | Self::Grant { .. } => destinations | offers.cities(moved),
            _ => destinations,
        }
    }

    /// The cities picked so far.
    pub fn picked_cities(&self) -> CitySet {
        match *self {
            Self::Travel(city) => CitySet::of(city),
            Self::Grant { city, from } => city.into_iter().chain(from).collect(),
            Self::Charter { to: city }
            | Self::Redeploy { to: city, .. }
            | Self::Build { from: city }
            | Self::Airlift { to: city, .. }
            | Self::Resilient(city) => city.into_iter().collect(),
            _ => CitySet::EMPTY,
        }
    }

    /// `picked` is one of the [`targets`](Self::targets).
    pub fn pick_city(&mut self, picked: City, view: &View) {
        match self {
            Self::Grant { from, .. } if view.stations.contains(picked) => *from = Some(picked),
            Self::Charter { to: city }
            | Self::Redeploy { to: city, .. }
            | Self::Build { from: city }
            | Self::Airlift { to: city, .. }
            | Self::Grant { city, .. }
            | Self::Resilient(city) => *city = Some(picked),
            _ => {}
        }
    }

    /// Whose cards are being picked.
    pub fn hand(&self, view: &View) -> Option<Seat> {
        match *self {
            Self::Redeploy { .. } | Self::Cure(_) => Some(view.turn.active),
            Self::Share { giver, .. } => Some(giver),
            Self::Discard(_) => view.over_the_limit().next(),
            _ => None,
        }
    }

    /// Whether `card`, from that [`hand`](Self::hand), could be part of this move.
    pub fn wants(&self, card: Card, offers: &Offers) -> bool {
        match *self {
            Self::Redeploy { .. } => card.city().is_some(),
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
            Self::Redeploy { card: picked, .. } => picked.map(Card::City) == Some(card),
            Self::Share { card: picked, .. } | Self::Discard(picked) => picked == Some(card),
            _ => card.event().is_some() && card.event() == self.event(),
        }
    }

    /// Picks `card`, or puts it back if it was picked.
    pub fn toggle_card(&mut self, card: Card) {
        let now = (!self.has_picked(card)).then_some(card);
        match (self, card.city()) {
            (Self::Cure(cards), Some(city)) => {
                *cards = if now.is_some() {
                    cards.with(city)
                } else {
                    cards.without(city)
                }
            }
            (Self::Redeploy { card: picked, .. }, _) => *picked = now.and_then(Card::city),
            (Self::Share { card: picked, .. } | Self::Discard(picked), _) => *picked = now,
            _ => {}
        }
    }

    /// The card that confirming would send to the discard pile, other than for a cure.
    pub fn price(&self, offers: &Offers) -> Option<Card> {
        match *self {
            Self::Charter { .. } => Some(Card::City(offers.origin())),
            Self::Redeploy { card, .. } => card.map(Card::City),
            Self::Build { .. } => offers.view.building_cost().map(Card::City),
            Self::Discard(card) => card,
            _ => None,
        }
    }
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
            .iter()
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
