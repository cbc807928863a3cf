//! The strong player. A network gives the chance of winning from the eve of the city rolls. Before
//! that, it tries every way to spend the actions, and works the research dice out exactly.

use std::sync::LazyLock;

use super::{Eve, FEATURES, TurnEnd, after, describe, model::next_turn};
use crate::{
    bots::{Sampler, layers::Layers},
    engine::Outcome,
    express::{
        CUBES_PER_COLOUR, DICE_KEPT, Event, Face, Move, NUMBERS, Research, Role, Step, View,
        legal_moves,
    },
    outbreak::{Colour, Disease, FULL},
};

pub type Weights = Layers<FEATURES>;

/// A turn is raced if it is within so much of the best, in log-odds.
const MARGIN: f32 = 0.15;
const MOST_RACED: usize = 3;
/// What a cube counts for besides. It decides where a game is all but won or lost, and the network
/// can tell no turn from another.
const TIDINESS: f32 = 0.002;

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub weights: &'a Weights,
    /// So many ways to spend the actions have their research roll worked out.
    pub shortlist: usize,
    /// The best few are played on through so many sampled infections, and the next turn.
    pub futures: u64,
}

fn highest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.reduce(|best, other| if other.0 > best.0 { other } else { best })
}

fn mean<const N: usize>(chances: [f32; N]) -> f32 {
    chances.iter().sum::<f32>() / N as f32
}

impl Solver<'_> {
    pub fn strong() -> Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::parse(include_str!("../../../assets/bots/express.json")));
        Self {
            weights: &WEIGHTS,
            shortlist: 8,
            futures: 36,
        }
    }

    /// What it would do, up to the next roll of the dice. Empty once the game is over.
    pub fn advice(self, view: &View) -> Vec<Move> {
        if view.turn.step != Step::Actions {
            let best = highest(self.choices(view).into_iter());
            return best.map(|(_, chosen)| chosen).into_iter().collect();
        }
        let end = self.race(self.turns(view));
        let roll = (!end.is_won()).then_some(Move::End);
        end.actions.into_iter().chain(roll).collect()
    }

    /// The chance of winning from a choice, if it is made well.
    pub fn chance(self, view: &View) -> f32 {
        match view.turn.step {
            Step::Over(outcome) => (outcome == Outcome::Won).into(),
            Step::Actions => self.turns(view)[0].0,
            _ => highest(self.choices(view).into_iter()).map_or(0.0, |(chance, _)| chance),
        }
    }

    /// Each legal move outside the actions, with the chance of winning after it.
    pub fn choices(self, view: &View) -> Vec<(f32, Move)> {
        let research = (view.turn.step == Step::Research).then(|| self.research(view));
        let chance = |chosen| match (&research, chosen) {
            (Some(research), _) => research.after(view, chosen)[0] as f32,
            (_, Move::Role(Role::Dispatcher)) => {
                mean(NUMBERS.map(|number| self.chance(&next_turn(view, Role::Dispatcher, number))))
            }
            (_, Move::Role(role)) => self.chance(&next_turn(view, role, 0)),
            _ => self.settle(Eve::calm(after(view, chosen))).0,
        };
        legal_moves(view)
            .into_iter()
            .map(|chosen| (chance(chosen), chosen))
            .collect()
    }

    /// The best ways to spend the actions, the best first, each with its chance of winning.
    pub fn turns(self, view: &View) -> Vec<(f32, TurnEnd)> {
        let mut ends = TurnEnd::all(view);
        if let Some(win) = ends.iter().position(TurnEnd::is_won) {
            return vec![(1.0, ends.swap_remove(win))];
        }
        let at_a_glance = |end: TurnEnd| (self.on_the_eve(&Eve::calm(end.view)), end);
        let mut ranked: Vec<_> = ends.into_iter().map(at_a_glance).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.truncate(self.shortlist);
        for (chance, end) in &mut ranked {
            *chance = self.before_rolling(&end.view);
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    /// The chance of winning once the actions are over.
    pub fn before_rolling(self, view: &View) -> f32 {
        self.research(view).expected(view)[0] as f32
    }

    fn research(self, view: &View) -> Research<1> {
        Research::of(view, |pair| [self.keeping(view, pair).into()])
    }

    fn keeping(self, view: &View, pair: [Face; DICE_KEPT]) -> f32 {
        match Eve::keeping(view, pair) {
            None => 0.0,
            Some(_) if pair == [Face::White; 2] => {
                mean(Event::ALL.map(|event| with_event(self, view, event)))
            }
            Some(eve) => self.settle(eve).0,
        }
    }

    /// Gives up the points over the cap that matter least.
    pub fn settle(self, eve: Eve) -> (f32, Eve) {
        if eve.view.points_over_the_cap() == 0 {
            return (self.on_the_eve(&eve), eve);
        }
        let tracks = Colour::EXPRESS
            .into_iter()
            .filter(|&colour| eve.view.research[colour] > 0);
        let forgo = |colour| {
            self.settle(Eve {
                view: after(&eve.view, Move::Forgo(colour)),
                ..eve
            })
        };
        let settled = match self.is_hasty() {
            true => tracks
                .min_by_key(|&colour| eve.view.research[colour])
                .map(forgo),
            false => highest(tracks.map(forgo)),
        };
        settled.unwrap_or((0.0, eve))
    }

    /// In an imagined turn, it tries only the likeliest answers to an event and to the cap.
    fn is_hasty(self) -> bool {
        self.shortlist == 1
    }

    pub fn on_the_eve(self, eve: &Eve) -> f32 {
        let (inputs, survival) = describe(eve);
        self.weights.worth(&inputs).min(survival)
    }

    /// The next turn's start in one future, with its chance of winning. `None` if the game is lost first.
    pub fn next_morning(
        self,
        eve: &Eve,
        mut future: Sampler,
        role: Option<Role>,
    ) -> Option<(f32, View)> {
        let number = NUMBERS[future.below(NUMBERS.len())];
        let cities = eve.view.board.map.cities();
        let rolls = std::iter::from_fn(|| cities.iter().nth(future.below(cities.len())));
        let view = eve.infected(rolls)?;
        let roles = Role::ALL
            .into_iter()
            .filter(|&other| role.is_none_or(|role| role == other));
        let mornings = roles.map(|role| next_turn(&view, role, number));
        let hasty = Self {
            shortlist: 1,
            ..self
        };
        highest(mornings.map(|view| (hasty.chance(&view), view)))
    }

    /// Plays the best few on into the same futures, and lets those correct the network.
    fn race(self, mut turns: Vec<(f32, TurnEnd)>) -> TurnEnd {
        let margin = MARGIN * turns[0].0 * (1.0 - turns[0].0);
        for (chance, end) in &mut turns {
            let cubes = Colour::EXPRESS.map(|colour| CUBES_PER_COLOUR - end.view.supply(colour));
            *chance -= TIDINESS * f32::from(cubes.iter().sum::<u8>());
        }
        turns.sort_by(|a, b| b.0.total_cmp(&a.0));
        let best = turns[0].0;
        turns.retain(|&(chance, _)| best - chance <= margin);
        turns.truncate(MOST_RACED);
        if turns.len() > 1 && self.futures > 0 {
            for (chance, end) in &mut turns {
                let eve = Eve::calm(end.view);
                let future = |number| {
                    let role = Role::ALL[number as usize % Role::ALL.len()];
                    let morning = self.next_morning(&eve, Sampler(number), Some(role));
                    morning.map_or(0.0, |(chance, _)| chance)
                };
                let later = (0..self.futures).map(future).sum::<f32>() / self.futures as f32;
                *chance += TRUST * (later - self.on_the_eve(&eve));
            }
        }
        highest(turns.into_iter())
            .expect("a turn can always be ended")
            .1
    }
}

/// How much the sampled futures count against the network, whose errors are about as large as theirs.
const TRUST: f32 = 0.4;

/// The chance of winning once `event` has been rolled.
fn with_event(solver: Solver, view: &View, event: Event) -> f32 {
    let mut view = *view;
    view.turn.step = Step::Event(event);
    view.turn.quiet_night = event == Event::OneQuietNight;
    let is_eradicated = |&colour: &Colour| view.disease(colour) == Disease::Eradicated;
    let eradicated = Colour::EXPRESS.into_iter().filter(is_eradicated);
    if event == Event::Reemergence && eradicated.clone().count() > 0 {
        return mean(NUMBERS.map(|number| {
            let mut view = view;
            for colour in eradicated.clone() {
                view.cubes[colour][view.board.city(colour, number)] = 1;
            }
            solver.on_the_eve(&Eve::calm(view))
        }));
    }
    // A choice that far ahead is only sought where there are cubes to speak of.
    let fewest = if solver.is_hasty() { FULL } else { 2 };
    let is_likely = |chosen: &Move| match *chosen {
        Move::Airlift(city) | Move::Quarantine(city) | Move::Remove(_, city) => {
            view.cubes[view.board.map.colour(city)][city] >= fewest
        }
        _ => true,
    };
    let choices = legal_moves(&view)
        .into_iter()
        .filter(is_likely)
        .map(|chosen| after(&view, chosen));
    let chances = choices
        .chain([view])
        .map(|view| solver.settle(Eve::calm(view)).0);
    chances.fold(0.0, f32::max)
}
