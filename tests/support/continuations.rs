//! Plays a position on many times with its hidden cards reshuffled, to check the risk figures.

use cordon::testing::{
    engine::{Chance, Game},
    *,
};

use super::{
    players::{mixed, random_deal},
    table::world,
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
    for _ in 0..games {
        let mut game = Classic::start(&position.reshuffled(&mut chance));
        let turn = game.view().turn.number;
        while let Some(chosen) = game
            .legal_moves()
            .into_iter()
            .find(|chosen| !chosen.is_action())
            .filter(|_| game.view().turn.number == turn)
        {
            game.play(chosen).unwrap();
        }
        let mut stormy = 0;
        let mut drawn = CitySet::EMPTY;
        let mut broke_out = CitySet::EMPTY;
        for entry in game.take_journal() {
            match entry.what {
                Happening::Increased => stormy = 1,
                Happening::Turned(city) => drawn.insert(city),
                Happening::BrokeOut { chain, index, .. } => {
                    broke_out.insert(chain.outbreaks[index].city)
                }
                _ => {}
            }
        }
        counts[stormy] += 1.0;
        seen[stormy].any_outbreak += f64::from(!broke_out.is_empty());
        drawn
            .iter()
            .for_each(|city| seen[stormy].drawn[city] += 1.0);
        broke_out
            .iter()
            .for_each(|city| seen[stormy].outbreak[city] += 1.0);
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
    for (kind, said) in [&risk.calm, &risk.stormy].into_iter().enumerate() {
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
