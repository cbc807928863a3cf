//! The coach's chances beside what came of them, for tuning and for the figures.

use cordon::testing::{bots::classic::*, engine::Game, *};

/// One turn in so many is judged, once `quick` has taken over.
const JUDGED: usize = 5;

/// A position whose actions are over.
pub struct Forecast {
    /// Before calibration, and after.
    pub estimate: f32,
    pub chance: f32,
    /// The first network's chance alone.
    pub glance: f32,
    pub outbreaks: u8,
    pub won: bool,
}

/// Half of the games start with weak play, for up to 20 turns: a third of its turns are random
/// moves, and the rest a narrow search's. Only the last such turn is judged, and `quick` plays on.
pub fn forecasts(seed: u64) -> Vec<Forecast> {
    let mut sampler = Sampler(seed);
    let conditions = Conditions {
        fieldwork: Fieldwork::default(),
        roles: vec![None; [4, 2, 4, 3][sampler.below(4)]],
        epidemics: 4 + sampler.below(3) as u8,
        events: true,
    };
    let weak_turns = sampler.below(2) * (1 + sampler.below(20));
    let dealt = conditions.deal(seed).position().unwrap();
    let mut game = Classic::unrecorded(&dealt, None);
    let (quick, mut ends) = (Advisor::quick(), Vec::new());
    while game.view().turn.outcome().is_none() {
        let view = game.view();
        let turn = usize::from(view.turn.number);
        let moves = match view.phase {
            Some(Phase::Actions) if turn <= weak_turns && turn % 3 == seed as usize % 3 => {
                let legal = view.legal_moves();
                vec![legal[sampler.below(legal.len())]]
            }
            _ if turn <= weak_turns => Advisor::with_beam(2).advise(&view),
            _ => quick.advise(&view),
        };
        for chosen in moves {
            if chosen == Move::End
                && (turn == weak_turns || turn > weak_turns && sampler.below(JUDGED) == 0)
            {
                ends.push(Model::of(&game.view()));
            }
            game.play(chosen).unwrap();
        }
    }
    let won = game.view().turn.outcome() == Some(Outcome::Won);
    let forecast = |ended: Model| {
        let futures = quick.assess(ended);
        futures.certainty().is_none().then(|| Forecast {
            estimate: futures.estimate(),
            chance: futures.chance(),
            glance: Network::chance(quick.network.score(&ended.board, &ended.decks)),
            outbreaks: ended.board.tracks.outbreaks,
            won,
        })
    };
    ends.into_iter().filter_map(forecast).collect()
}

/// For each tenth of the range, how many positions fell in it, their mean chance and the share won.
pub fn print_table(forecasts: &[Forecast], chance: impl Fn(&Forecast) -> f32) {
    let outcome = |forecast: &Forecast| f32::from(u8::from(forecast.won));
    let row = |name: String, belongs: &dyn Fn(&Forecast) -> bool| {
        let these: Vec<_> = forecasts
            .iter()
            .filter(|forecast| belongs(forecast))
            .collect();
        let mean = |value: &dyn Fn(&Forecast) -> f32| {
            100.0 * these.iter().map(|forecast| value(forecast)).sum::<f32>() / these.len() as f32
        };
        println!(
            "{name}: {} positions, said {:.1}, won {:.1}",
            these.len(),
            mean(&chance),
            mean(&outcome)
        );
    };
    for tenth in 0..10 {
        row(format!("{tenth}0%"), &|forecast| {
            ((10.0 * chance(forecast)) as usize).min(9) == tenth
        });
    }
    row("Seven outbreaks".into(), &|forecast| {
        forecast.outbreaks == 7
    });
    let errors = forecasts
        .iter()
        .map(|forecast| (chance(forecast) - outcome(forecast)).powi(2));
    println!(
        "Brier score {:.4}",
        errors.sum::<f32>() / forecasts.len() as f32
    );
}
