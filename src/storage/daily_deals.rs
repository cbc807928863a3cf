//! What each game deals for a day, and how it is scored. Neither ever changes.

use super::{Daily, DealtDaily};
use crate::{
    classic::{self, Classic, Ruleset, deal_roles},
    engine::{Outcome, fill_seats},
    express::{self, Express},
    outbreak::Colour,
    rapid::{self, Rapid},
};

const PLAYERS: usize = 3;
const EPIDEMICS: u8 = 5;

/// A cure, or a city supplied.
const FOR_A_GOAL: u16 = 100;
const FOR_A_WIN: u16 = 300;
/// A win also scores for each that it had left, of the things whose running out loses the game.
const FOR_ONE_TO_SPARE: u16 = 15;

fn score(goals: usize, outcome: Option<Outcome>, to_spare: impl FnOnce() -> u16) -> u16 {
    let win = (outcome == Some(Outcome::Won)).then(|| FOR_A_WIN + FOR_ONE_TO_SPARE * to_spare());
    FOR_A_GOAL * goals as u16 + win.unwrap_or(0)
}

impl Daily {
    pub fn roles(self) -> Vec<classic::Role> {
        deal_roles(Ruleset::base(), self.seed(), &[None; PLAYERS])
    }

    pub fn crew(self) -> Vec<rapid::Role> {
        fill_seats(self.seed(), &rapid::Role::ALL, &[None; PLAYERS])
    }
}

impl DealtDaily for Classic {
    fn deal(daily: Daily) -> Self::Setup {
        let roles = daily.roles().into_iter();
        let players = roles.map(|role| classic::WrittenPlayer::new(role, None));
        classic::Scenario::dealt(daily.seed(), EPIDEMICS, players.collect())
    }

    fn bare(setup: &Self::Setup) -> Option<(u64, Self::Setup)> {
        let mut bare = setup.clone();
        (bare.version, bare.requests, bare.private_hands) = (None, None, None);
        for player in bare.players.as_mut()? {
            (player.name, player.computer) = (None, None);
        }
        Some((setup.seed?, bare))
    }

    fn score(end: &Self::View) -> u16 {
        let cures = Colour::CLASSIC
            .into_iter()
            .filter(|&colour| end.cured[colour]);
        score(cures.count(), end.turn.outcome(), || {
            u16::from(end.ruleset.last_outbreak - 1 - end.outbreaks) + end.draws_left() as u16
        })
    }
}

impl DealtDaily for Express {
    fn deal(daily: Daily) -> Self::Setup {
        express::Scenario::dealt(daily.seed(), express::Level::Standard)
    }

    fn bare(setup: &Self::Setup) -> Option<(u64, Self::Setup)> {
        let mut bare = setup.clone();
        (bare.version, bare.game) = (None, None);
        Some((setup.seed?, bare))
    }

    fn score(end: &Self::View) -> u16 {
        let cures = Colour::EXPRESS
            .into_iter()
            .filter(|&colour| end.cured[colour]);
        score(cures.count(), end.outcome(), || {
            let outbreaks = express::LAST_OUTBREAK - 1 - end.outbreaks;
            (outbreaks + end.board.death() - 1 - end.marker).into()
        })
    }
}

impl DealtDaily for Rapid {
    fn deal(daily: Daily) -> Self::Setup {
        let crew = daily.crew().into_iter();
        let players = crew.map(|role| rapid::WrittenPlayer::new(role, None));
        rapid::Scenario::dealt(daily.seed(), rapid::Level::Normal, players.collect())
    }

    fn bare(setup: &Self::Setup) -> Option<(u64, Self::Setup)> {
        let mut bare = setup.clone();
        (bare.version, bare.game) = (None, None);
        bare.seconds
            .take_if(|seconds| Some(*seconds) == setup.kit.as_ref().map(|kit| kit.seconds));
        for player in bare.players.as_mut()? {
            (player.name, player.computer) = (None, None);
        }
        Some((setup.seed?, bare))
    }

    /// Each token counts as one to spare, and so does each whole ten seconds on the timer.
    fn score(end: &Self::View) -> u16 {
        let dealt: u8 = end.kit.level(end.level).iter().sum();
        let supplied =
            usize::from(dealt.saturating_sub(end.deck)).saturating_sub(end.face_up.len());
        score(supplied, end.outcome(), || {
            u16::from(end.tokens) + end.turn.time_left / 100
        })
    }
}
