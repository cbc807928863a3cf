//! Whether a move is legal, and if not, why.

use super::{
    Card, CityList, Event, Move, Phase, Play, Player, Refusal, Role, STATIONS, Step, Transport,
    Trip, View, Window, world,
};
use crate::{
    engine::require,
    outbreak::{City, CitySet, Colour},
};

type Verdict = Result<(), Refusal>;

/// Judges `chosen` by the rules. The game accepts exactly the moves that pass.
pub fn check(view: &View, chosen: Move) -> Verdict {
    check_timing(view, chosen)?;
    let active = view.active();
    match chosen {
        Move::Travel(trip) => check_trip(view, trip),
        Move::Build { from } => {
            require(
                !view.stations.contains(active.city),
                Refusal::HasStation(active.city),
            )?;
            view.building_cost()
                .map_or(Ok(()), |card| check_hand(active, Card::City(card)))?;
            check_site(view, active.city, from)
        }
        Move::Treat(colour) => require(
            view.cubes[colour][active.city] > 0,
            Refusal::NoCubes(active.city, colour),
        ),
        Move::Cure { colour, cards } => check_cure(view, colour, cards),
        Move::Give { card, to } => check_share(view, active, player(view, to)?, card),
        Move::Take { card, from } => check_share(view, player(view, from)?, active, card),
        Move::Store(event) => {
            check_role(view, Role::ContingencyPlanner)?;
            active
                .stored
                .map_or(Ok(()), |stored| Err(Refusal::AlreadyStored(stored)))?;
            let discarded = view.player_discard.contains(&Card::Event(event));
            require(discarded, Refusal::NotInPlayerDiscard(event))
        }
        Move::Discard(card) => {
            let owner = view.owner(card).ok_or(Refusal::NobodyHolds(card))?;
            require(
                view.over_the_limit().any(|seat| seat == owner),
                Refusal::WithinLimit,
            )
        }
        Move::Play(play) => check_play(view, play),
        Move::Order(cards) => {
            let (shown, set) = (view.forecast(), CitySet::from_iter);
            require(
                cards.len() == shown.len() && set(cards) == set(shown),
                Refusal::NotTheForecast,
            )
        }
        Move::End | Move::Continue => Ok(()),
    }
}

/// Whether the phase allows this kind of move.
fn check_timing(view: &View, chosen: Move) -> Verdict {
    match (view.phase.ok_or(Refusal::Resolving)?, chosen) {
        (Phase::Over, _) => Err(Refusal::GameOver),
        (Phase::Forecast, Move::Order(_)) => Ok(()),
        (Phase::Forecast, _) => Err(Refusal::MustOrderForecast),
        (_, Move::Order(_)) => Err(Refusal::NoForecast),
        (_, Move::Play(_)) | (Phase::Discard, Move::Discard(_)) => Ok(()),
        (Phase::Discard, _) => {
            let seat = view.over_the_limit().next().unwrap_or(view.turn.active);
            Err(Refusal::MustDiscard(view.player(seat).role))
        }
        (Phase::Window, Move::Continue) | (Phase::Actions, Move::End) => Ok(()),
        (Phase::Window, _) => Err(Refusal::InWindow),
        (Phase::Actions, Move::Continue) => Err(Refusal::NoWindow),
        (Phase::Actions, Move::Discard(_)) => Err(Refusal::WithinLimit),
        (Phase::Actions, _) => require(view.turn.actions_left > 0, Refusal::NoActionsLeft),
    }
}

fn player(view: &View, role: Role) -> Result<&Player, Refusal> {
    view.players
        .iter()
        .find(|player| player.role == role)
        .ok_or(Refusal::NotInGame(role))
}

fn check_role(view: &View, role: Role) -> Verdict {
    require(view.active().role == role, Refusal::NeedsRole(role))
}

fn check_hand(player: &Player, card: Card) -> Verdict {
    require(
        player.hand.contains(card),
        Refusal::NotInHand(player.role, card),
    )
}

fn check_station(view: &View, city: City) -> Verdict {
    require(view.stations.contains(city), Refusal::NoStation(city))
}

fn check_trip(view: &View, trip: Trip) -> Verdict {
    let from = match trip.dispatched {
        None => view.active().city,
        Some(role) => {
            check_role(view, Role::Dispatcher)?;
            require(
                role != Role::Dispatcher || trip.by == Transport::Join,
                Refusal::OwnPawn,
            )?;
            player(view, role)?.city
        }
    };
    let to = trip.to;
    require(to != from, Refusal::AlreadyThere(to))?;
    match trip.by {
        Transport::Drive => require(
            world().neighbours(from).contains(to),
            Refusal::NotLinked(from, to),
        )?,
        Transport::Direct | Transport::Charter => {}
        Transport::Shuttle => check_station(view, from).and(check_station(view, to))?,
        Transport::Join => {
            check_role(view, Role::Dispatcher)?;
            require(
                view.players.iter().any(|other| other.city == to),
                Refusal::NoPawnToJoin(to),
            )?;
        }
        Transport::Redeploy(_) => {
            check_role(view, Role::OperationsExpert)?;
            require(!view.turn.redeployed, Refusal::AlreadyRedeployed)?;
            check_station(view, from)?;
        }
    }
    trip.fare(from)
        .map_or(Ok(()), |card| check_hand(view.active(), Card::City(card)))
}

/// Whether a station can go to `city`, from the supply or from another city.
fn check_site(view: &View, city: City, from: Option<City>) -> Verdict {
    require(!view.stations.contains(city), Refusal::HasStation(city))?;
    let all_out = view.stations.len() == STATIONS;
    match from {
        None => require(!all_out, Refusal::NoStationLeft),
        Some(from) => require(all_out, Refusal::StationsRemain).and(check_station(view, from)),
    }
}

fn check_cure(view: &View, colour: Colour, cards: CityList) -> Verdict {
    let active = view.active();
    require(!view.cured[colour], Refusal::AlreadyCured(colour))?;
    let (needed, offered) = (active.role.cards_to_cure(), cards.len());
    require(
        offered == needed,
        Refusal::CureNeeds {
            colour,
            needed,
            offered,
        },
    )?;
    check_station(view, active.city)?;
    cards.iter().enumerate().try_for_each(|(index, &card)| {
        require(
            world().colour(card) == colour,
            Refusal::WrongColour(card, colour),
        )?;
        require(!cards[..index].contains(&card), Refusal::CardTwice(card))?;
        check_hand(active, Card::City(card))
    })
}

fn check_share(view: &View, giver: &Player, taker: &Player, card: Card) -> Verdict {
    require(giver.role != taker.role, Refusal::SharingWithSelf)?;
    let other = if giver.role == view.active().role {
        taker
    } else {
        giver
    };
    require(giver.city == taker.city, Refusal::NotTogether(other.role))?;
    let city = card.city().ok_or(Refusal::OnlyCityCardsShared)?;
    require(
        city == giver.city || giver.role == Role::Researcher,
        Refusal::NotThisCity(giver.city),
    )?;
    check_hand(giver, card)
}

/// Whether `event` is held, fits this window and has a target. Timing is otherwise not judged.
pub(super) fn check_event(view: &View, event: Event) -> Verdict {
    view.holder(event)
        .ok_or(Refusal::NobodyHolds(Card::Event(event)))?;
    let inside_epidemic = view.turn.step == Step::Window(Window::BeforeIntensify);
    require(
        !inside_epidemic || event == Event::ResilientPopulation,
        Refusal::OnlyResilientPopulation,
    )?;
    match event {
        Event::Airlift | Event::GovernmentGrant => Ok(()),
        Event::Forecast => require(
            !view.infection_deck().is_empty(),
            Refusal::InfectionDeckEmpty,
        ),
        Event::OneQuietNight => require(!view.turn.quiet_night, Refusal::QuietNightPending),
        Event::ResilientPopulation => require(
            !view.infection_discard.is_empty(),
            Refusal::InfectionDiscardEmpty,
        ),
    }
}

fn check_play(view: &View, play: Play) -> Verdict {
    check_event(view, play.event())?;
    match play {
        Play::Airlift { pawn, to } => {
            require(player(view, pawn)?.city != to, Refusal::AlreadyThere(to))
        }
        Play::GovernmentGrant { city, from } => check_site(view, city, from),
        Play::ResilientPopulation(city) => require(
            view.infection_discard.contains(&city),
            Refusal::NotInInfectionDiscard(city),
        ),
        Play::Forecast | Play::OneQuietNight => Ok(()),
    }
}

impl View {
    /// Whether `event` can be played now, on some target.
    pub fn check_event(&self, event: Event) -> Verdict {
        // Every event has the same timing, so any one stands for the rest.
        check_timing(self, Move::Play(Play::Forecast)).and(check_event(self, event))
    }

    /// Whether the player on turn can take any action now.
    pub fn check_action(&self) -> Verdict {
        check_timing(self, Move::Build { from: None })
    }
}
