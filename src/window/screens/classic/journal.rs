//! How each entry of the classic game's journal is paced, sounded and marked on the timeline.
//! No time and no sound depends on a hidden card.

use crate::{
    classic::{Card, Entry, Happening as H, News, Phase, Step, View, Window},
    outbreak::Colour,
    window::{
        play::{Beat, timeline::Mark},
        shell::Sound,
        theme,
        ui::widgets::icon,
    },
};

pub fn beat(entry: &Entry, private_hands: bool) -> Beat {
    match entry.what {
        H::Paused(window) => {
            // With private hands, stopping only where an event is playable would show who holds one.
            let usable = private_hands || entry.view.phase == Some(Phase::Window);
            Beat::Window {
                usable,
                awaitable: usable || window != Window::BeforeIntensify,
            }
        }
        H::BrokeOut {
            ref chain, index, ..
        } => Beat::Outbreak {
            index,
            count: chain.outbreaks.len(),
        },
        H::Drew(_)
        | H::Increased
        | H::Struck(_)
        | H::Intensified { .. }
        | H::Reshuffled
        | H::Turned(_)
        | H::Reached { .. }
        | H::InfectionsSkipped
        | H::Field(_)
        | H::Cured { .. }
        | H::Eradicated(_)
        | H::Ended(_) => Beat::Reveal,
        H::TurnBegan => Beat::NewTurn,
        _ => Beat::Action,
    }
}

pub fn is_won(view: &View) -> bool {
    Colour::CLASSIC.iter().all(|&colour| view.cured[colour])
}

pub fn seconds(entry: &Entry) -> f32 {
    match entry.what {
        H::Turned(_) | H::Reached { .. } if entry.view.turn.step == Step::FirstInfections => 0.3,
        H::Began | H::Travelled { .. } | H::Treated { .. } | H::Discarded { .. } => 0.3,
        H::Built { .. } | H::Shared { .. } | H::Ordered(_) | H::Cleared { .. } => 0.45,
        H::Played { play, .. } if play.event().is_none() => 0.45,
        H::Paused(Window::BeforeInfection) | H::Turned(_) => 0.7,
        H::Reached { .. } => 0.9,
        H::Ended(_) => 4.2,
        H::Played { .. } | H::Paused(_) | H::Struck(_) => 1.2,
        H::Drew(cards) if cards.contains(&Card::Epidemic) => 4.0,
        H::Intensified { .. } | H::Reshuffled => 3.4,
        H::Drew(_) | H::TurnBegan | H::Increased | H::InfectionsSkipped => 1.6,
        // The win has a scene of its own.
        H::Cured { .. } | H::Eradicated(_) if is_won(&entry.view) => 0.3,
        H::Cured { .. } | H::Eradicated(_) => 3.0,
        H::BrokeOut { .. } => 2.6,
        H::Field(
            News::Volunteered(_)
            | News::Recovered(_)
            | News::Boarded { .. }
            | News::Incubated { .. },
        ) => 1.3,
        H::Field(_) => 2.2,
    }
}

pub fn sound(entry: &Entry) -> Option<Sound> {
    Some(match entry.what {
        H::Travelled { .. } => Sound::Move,
        H::Treated { .. } | H::Cleared { .. } => Sound::Treat,
        H::Built { .. } | H::Played { .. } | H::Shared { .. } => Sound::Gain,
        H::Drew(cards) if cards.contains(&Card::Epidemic) => Sound::Epidemic,
        H::Drew(_) | H::Discarded { .. } | H::Turned(_) => Sound::Card,
        H::Increased => Sound::RateUp,
        H::Struck(_) => Sound::Strike,
        H::Intensified { .. } | H::Reshuffled => Sound::Shuffle,
        H::Reached { contact, .. } if contact.added > 0 => Sound::Infect,
        H::BrokeOut { index, .. } => {
            let left = entry
                .view
                .ruleset
                .last_outbreak
                .checked_sub(entry.view.outbreaks);
            Sound::outbreak(index, left)
        }
        H::Field(News::Volunteered(_) | News::Recovered(_) | News::CordonLifted(_)) => Sound::Treat,
        H::Field(News::DrewFaceDown(_) | News::Surfaced(_)) => Sound::Card,
        H::Field(News::Released(_) | News::Bridged(_) | News::Boarded { .. }) => Sound::Move,
        H::Field(News::Waned(_) | News::Weather(_)) => Sound::RateUp,
        H::Field(News::Incubated { .. }) => Sound::Infect,
        H::Cured { .. } => Sound::Cure,
        H::Eradicated(_) => Sound::Eradicated,
        H::Ended(outcome) => Sound::ending(outcome),
        _ => return None,
    })
}

pub fn timeline_mark(entry: &Entry) -> Option<Mark> {
    Some(match entry.what {
        H::Paused(_) | H::Turned(_) => return None,
        H::TurnBegan => Mark::Turn(theme::role(entry.view.active().role)),
        H::Increased => Mark::Sign(icon::BELL_RINGING, theme::danger()),
        H::BrokeOut { .. } => Mark::Outbreak,
        H::Cured { colour, .. } => Mark::Cure(colour),
        _ => Mark::Plain,
    })
}
