//! Two simple players that produce games to test with.

use cordon::testing::{
    bots::classic::{Advisor, Conditions},
    engine::{Chance, History},
    *,
};

use super::table::world;

/// A dealt game whose size, roles and difficulty follow from the seed.
pub fn random_deal(seed: u64) -> Record {
    let roles = deal_roles(Ruleset::base(), seed, &vec![None; 2 + (seed % 3) as usize]);
    let players = roles
        .into_iter()
        .map(|role| WrittenPlayer::new(role, None))
        .collect();
    Record::<Classic>::new(Scenario::dealt(seed, 4 + (seed / 3 % 3) as u8, players)).unwrap()
}

/// One with Fieldwork. The seed's lowest five bits are its mix, and it has up to five players and seven
/// epidemics.
pub fn field_deal(seed: u64) -> Record {
    let has = |bit: usize| seed >> bit & 1 == 1;
    let conditions = Conditions {
        roles: vec![None; 2 + (seed / 3 % 4) as usize],
        epidemics: 4 + (seed / 5 % 4) as u8,
        events: true,
        fieldwork: Fieldwork {
            roles: has(0),
            events: has(1),
            challenges: Challenge::ALL
                .into_iter()
                .filter(|&challenge| has(2 + challenge as usize))
                .collect(),
            ..Fieldwork::default()
        },
    };
    Record::<Classic>::new(conditions.deal(seed)).unwrap()
}

/// Picks a kind of move and then one of that kind, so that the many flights do not crowd out
/// the rest.
pub fn random_move(view: &View, chance: &mut Chance) -> Option<Move> {
    let legal = view.legal_moves();
    let kinds: Vec<_> = legal.chunk_by(|a, b| kind(*a) == kind(*b)).collect();
    let kind = kinds.get(chance.below(kinds.len()))?;
    let mut chosen = kind[chance.below(kind.len())];
    if let Move::Order(cards) = &mut chosen {
        chance.shuffle(cards);
    }
    Some(chosen)
}

/// A move's words without its names.
pub fn kind(chosen: Move) -> String {
    match chosen {
        Move::Travel(trip) => match trip.dispatched {
            Some(_) => format!("dispatch {}", trip.by.verb()),
            None => trip.by.verb().into(),
        },
        Move::Play(play) => play.source.name().into(),
        Move::Build { .. } => "build".into(),
        Move::Treat(_) => "treat".into(),
        Move::Cure { .. } => "cure".into(),
        Move::Give { .. } => "give".into(),
        Move::Take { .. } => "take".into(),
        Move::Discard(_) => "discard".into(),
        Move::Order(_) => "order".into(),
        Move::End => "end".into(),
        Move::Continue => "continue".into(),
    }
}

/// Cures when it can, pools cards, and otherwise treats the worst city nearby. It wins now and
/// then, so its games are long and reach cures and eradication.
pub fn sensible_move(view: &View) -> Option<Move> {
    let legal = view.legal_moves();
    let find = |wanted: &dyn Fn(&Move) -> bool| legal.iter().copied().find(wanted);
    let held = |player: &Player, card: Card| {
        card.colour(world())
            .filter(|&colour| !view.cured[colour])
            .map_or(0, |colour| player.hand.of_colour(world(), colour).len())
    };
    if view.phase == Some(Phase::Discard) {
        let worth = |chosen: &Move| match *chosen {
            Move::Discard(card) => held(view.player(view.owner(card).unwrap()), card),
            _ => usize::MAX,
        };
        return legal.into_iter().min_by_key(worth);
    }
    let me = view.active();
    let role = |role| view.player(view.seat_of(role).unwrap());
    let pools = |from: &Player, to: &Player, card: Card| {
        let short = |player: &Player| {
            view.ruleset
                .cure_cost(player.role)
                .saturating_sub(held(player, card))
        };
        held(from, card) > 0
            && (short(to), to.role != Role::Scientist)
                < (short(from) + 1, from.role != Role::Scientist)
    };
    let at_once =
        find(&|chosen| matches!(chosen, Move::Cure { .. })).or(find(&|chosen| match *chosen {
            Move::Give { card, to } => pools(me, role(to), card),
            Move::Take { card, from } => pools(role(from), me, card),
            Move::Treat(colour) => view.cubes[colour][me.city] > 1,
            Move::Play(play) => play.event() == Some(Event::OneQuietNight),
            Move::Order(_) | Move::Continue => true,
            _ => false,
        }));
    if at_once.is_some() || view.check_action().is_err() {
        return at_once.or(find(&|chosen| *chosen == Move::End));
    }
    let can_cure = me
        .hand
        .sorted(world())
        .any(|card| held(me, card) >= view.cure_cost());
    let routes = Routes::new(view, view.turn.active);
    let appeal = |city: City| {
        let worst = Colour::CLASSIC
            .map(|colour| view.cubes[colour][city])
            .into_iter()
            .max()
            .unwrap();
        let meets = |other: &Player| {
            let researcher = [(me, other), (other, me)]
                .into_iter()
                .find(|pair| pair.0.role == Role::Researcher);
            other.city == city
                && researcher.is_some_and(|(from, to)| {
                    from.hand.sorted(world()).any(|card| pools(from, to, card))
                })
        };
        let prize = [0, 2, 4, 9][usize::from(worst)]
            + 30 * i32::from(can_cure && view.stations.contains(city))
            + 7 * i32::from(view.players.iter().any(meets));
        routes
            .free(city)
            .map(|route| (prize - 2 * route.actions() as i32, route.trips[0]))
    };
    let best = world()
        .cities()
        .iter()
        .filter_map(appeal)
        .max_by_key(|(appeal, _)| *appeal);
    // A cordon may leave nowhere to go.
    let Some(best) = best else {
        return Some(Move::End);
    };
    let stay = find(&|chosen| matches!(chosen, Move::Treat(_))).filter(|_| best.0 < 4);
    stay.or(Some(Move::Travel(best.1)))
}

pub fn play_out(history: &mut History<Classic>, mut choose: impl FnMut(&View) -> Option<Move>) {
    while let Some(chosen) = choose(&history.view()) {
        history.play(chosen).unwrap();
    }
}

/// Mostly sensible, with one move in `one_in` at random.
pub fn mixed(seed: u64, one_in: usize) -> impl FnMut(&View) -> Option<Move> {
    let mut chance = Chance::new(seed);
    move |view| {
        if chance.below(one_in) == 0 {
            random_move(view, &mut chance)
        } else {
            sensible_move(view)
        }
    }
}

/// Makes the computer's moves, one at a time.
pub fn advised(advisor: Advisor) -> impl FnMut(&View) -> Option<Move> {
    let mut plan = Vec::new();
    move |view| {
        if plan.is_empty() {
            plan.extend(advisor.advise(view).into_iter().rev());
        }
        plan.pop()
    }
}
