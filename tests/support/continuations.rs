//! Plays a position on many times with its hidden cards reshuffled, to check the risk figures.

use cordon::testing::{
    engine::{Chance, Game},
    *,
};

use super::{
    players::{mixed, random_deal},
    table::{table, world},
};

/// The start of a turn after an epidemic, with an outbreak in reach and another epidemic possible.
pub fn midgame(seed: u64) -> Position {
    let found = (seed * 100..).find_map(|seed| {
        let mut history = random_deal(seed).history;
        let mut choose = mixed(seed, 4);
        loop {
            let view = history.view();
            if view.epidemics_resolved > 0
                && view.phase == Some(Phase::Actions)
                && view.turn.actions_left == 4
            {
                let risk = view.risk();
                if risk.epidemic > 0.3 && risk.epidemic < 0.7 && risk.calm.any_outbreak > 0.1 {
                    return Some(history.position());
                }
            }
            history.play(choose(&view)?).unwrap();
        }
    });
    found.unwrap()
}

type Stop = (&'static str, fn(&View) -> bool);

/// Each kind of moment at which a game can wait after its actions.
pub const STOPS: [Stop; 8] = [
    ("before Intensify", |view| {
        is_in(view, Window::BeforeIntensify) && view.epidemics_waiting() == 0
    }),
    ("before Intensify, with an epidemic waiting", |view| {
        is_in(view, Window::BeforeIntensify) && view.epidemics_waiting() == 1
    }),
    ("between epidemics", |view| {
        is_in(view, Window::BetweenEpidemics)
    }),
    ("before the first infection", |view| {
        is_in(view, Window::BeforeInfection) && view.turn.infections == 0
    }),
    ("between infections", |view| {
        is_in(view, Window::BeforeInfection)
            && view.turn.infections > 0
            && !view.turn.skips_infections
    }),
    ("between infections, with a quiet night to come", |view| {
        is_in(view, Window::BeforeInfection)
            && view.turn.infections > 0
            && view.turn.skips_infections
    }),
    ("over the hand limit", |view| {
        view.turn.step == Step::HandLimit
    }),
    ("ordering a forecast", |view| view.turn.reordering),
];

fn is_in(view: &View, window: Window) -> bool {
    view.phase == Some(Phase::Window) && view.turn.step == Step::Window(window)
}

/// A moment of a game with full cities, events in hand and a thin deck, at which an epidemic and an
/// outbreak are both possible.
pub fn stopped(is_the_moment: fn(&View) -> bool) -> Position {
    let found = (0..).find_map(|seed| {
        let mut history = table(&format!(
            r#"seed: {seed}, epidemics: 6, player_deck: [], infection_deck: [], player_piles: [(cards: 5, epidemics: 3), (cards: 9, epidemics: 3)],
            players: [(role: "Medic", hand: ["Lima", "Essen", "Paris", "Milan", "Delhi", "Osaka", "Airlift"]),
                (role: "Quarantine Specialist", hand: ["Resilient Population", "Forecast", "One Quiet Night"])],
            cubes: [("Cairo", "black", 3), ("Algiers", "black", 2), ("Lima", "yellow", 3), ("Tokyo", "red", 2), ("Chicago", "blue", 3)],
            infection_discard: ["Cairo", "Algiers", "Tokyo", "Chicago"]"#
        )).0.history;
        let mut chance = Chance::new(seed);
        loop {
            let view = history.view();
            if is_the_moment(&view) && view.risk().stormy.any_outbreak + view.risk().calm.any_outbreak > 0.02 && view.risk().epidemic > 0.2 {
                return Some(history.position());
            }
            let events = [Event::Forecast, Event::OneQuietNight];
            let event = |chosen: &Move| matches!(chosen, Move::Play(play) if play.event().is_some_and(|event| events.contains(&event)));
            let played = view.legal_moves().into_iter().filter(event).find(|_| chance.below(6) == 0);
            history.play(played.or(passive_move(&view))?).unwrap();
        }
    });
    found.unwrap()
}

/// It changes no cube and no deck.
fn passive_move(view: &View) -> Option<Move> {
    let passive = |chosen: &Move| !chosen.is_action() && !matches!(chosen, Move::Play(_));
    view.legal_moves().into_iter().find(passive)
}

/// What came of the rest of one turn.
#[derive(Default)]
struct Seen {
    epidemic: bool,
    drawn: CitySet,
    broke_out: CitySet,
}

fn finish_the_turn(game: &mut Classic) -> Seen {
    game.take_journal();
    let turn = game.view().turn.number;
    while let Some(chosen) = passive_move(&game.view()).filter(|_| game.view().turn.number == turn)
    {
        game.play(chosen).unwrap();
    }
    let mut seen = Seen::default();
    for entry in game.take_journal() {
        match entry.what {
            Happening::Increased => seen.epidemic = true,
            Happening::Turned(city) => seen.drawn.insert(city),
            Happening::BrokeOut { chain, index, .. } => {
                seen.broke_out.insert(chain.outbreaks[index].city)
            }
            _ => {}
        }
    }
    seen
}

#[derive(Debug, Default)]
pub struct Gaps {
    /// Those that are neither impossible nor certain.
    pub figures: usize,
    /// In percentage points, without an epidemic and with one.
    pub widest: [f64; 2],
    /// In standard errors of the sample.
    pub widest_in_errors: f64,
}

/// How far the risk figures lie from the frequencies in `games` continuations.
pub fn compare_with_continuations(position: &Position, games: u32) -> Gaps {
    let risk = Classic::start(position).view().risk();
    let mut chance = Chance::new(7);
    let mut counts = [0.0; 2];
    let mut seen = [Outlook::default(), Outlook::default()];
    let mut count = |kind: usize, turn: Seen| {
        counts[kind] += 1.0;
        seen[kind].any_outbreak += f64::from(!turn.broke_out.is_empty());
        turn.drawn
            .iter()
            .for_each(|city| seen[kind].drawn[city] += 1.0);
        turn.broke_out
            .iter()
            .for_each(|city| seen[kind].outbreak[city] += 1.0);
    };
    for _ in 0..games {
        let mut game = Classic::start(&position.reshuffled(&mut chance));
        let has_drawn = game.view().turn.step != Step::Actions;
        let this_turn = finish_the_turn(&mut game);
        let later = has_drawn && !this_turn.epidemic;
        count(this_turn.epidemic.into(), this_turn);
        // The next draw holds its epidemic even if the game is lost first.
        if later && game.position().player_deck()[..2].contains(&Card::Epidemic) {
            count(1, finish_the_turn(&mut game));
        }
    }
    let mut gaps = Gaps::default();
    let mut compare = |kind: usize, said: f64, times: f64, out_of: f64| {
        let gap = (said - times / out_of).abs();
        // The half is for rare events, of which one more or fewer says nothing.
        let error = (said * (1.0 - said) / out_of).max(0.0).sqrt() + 0.5 / out_of;
        gaps.figures += usize::from(said > 0.001 && said < 0.999);
        gaps.widest[kind] = gaps.widest[kind].max(100.0 * gap);
        gaps.widest_in_errors = gaps.widest_in_errors.max(gap / error);
    };
    compare(0, risk.epidemic, counts[1], games.into());
    let outlooks = [&risk.calm, &risk.stormy].into_iter().enumerate();
    for (kind, said) in outlooks.filter(|&(kind, _)| counts[kind] > 0.0) {
        compare(
            kind,
            said.any_outbreak,
            seen[kind].any_outbreak,
            counts[kind],
        );
        for city in world().cities() {
            compare(kind, said.drawn[city], seen[kind].drawn[city], counts[kind]);
            compare(
                kind,
                said.outbreak[city],
                seen[kind].outbreak[city],
                counts[kind],
            );
        }
    }
    gaps
}
