//! How each entry of Express's journal is paced, sounded and marked on the timeline.

use super::tray::is_a_roll;
use crate::{
    express::{Entry, Happening as H, LAST_OUTBREAK, Step},
    outbreak::Colour,
    window::{
        play::{Beat, timeline::Mark},
        shell::Sound,
        theme,
        ui::widgets::icon,
    },
};

pub fn beat(entry: &Entry) -> Beat {
    match entry.what {
        H::Began | H::TurnBegan | H::Travelled { .. } | H::Treated { .. } | H::Forwent(_) => {
            Beat::Action
        }
        H::BrokeOut {
            ref chain, index, ..
        } => Beat::Outbreak {
            index,
            count: chain.outbreaks.len(),
        },
        _ => Beat::Reveal,
    }
}

pub fn seconds(entry: &Entry) -> f32 {
    match entry.what {
        H::CityRolled { .. } | H::Reached { .. }
            if entry.view.turn.step == Step::FirstInfections =>
        {
            0.35
        }
        H::Began | H::Travelled { .. } | H::Treated { .. } | H::Forwent(_) | H::Kept(_) => 0.3,
        H::Reached { .. } | H::Researched { .. } | H::Rolled(_) | H::Quarantined(_) => 0.7,
        H::CityRolled {
            epidemic: false, ..
        }
        | H::Advanced { .. }
        | H::Dispatched(_)
        | H::TurnBegan => 1.1,
        H::RoleRolled(_) | H::Slept => 1.4,
        H::EventRolled(_) | H::Reemerged { .. } => 2.0,
        // The win has a scene of its own.
        H::Cured(_)
            if Colour::EXPRESS
                .iter()
                .all(|&colour| entry.view.cured[colour]) =>
        {
            0.3
        }
        H::CityRolled { .. } | H::Cured(_) | H::Eradicated(_) => 3.0,
        H::Ended(_) => 4.2,
        H::BrokeOut { .. } => 2.6,
    }
}

pub fn sound(entry: &Entry) -> Option<Sound> {
    Some(match entry.what {
        H::Travelled { .. } => Sound::Move,
        H::Treated { .. } => Sound::Treat,
        H::Researched { .. } => Sound::Gain,
        H::Advanced { from } if entry.view.infection_rate() > entry.view.board.rate(from) => {
            Sound::RateUp
        }
        H::CityRolled { epidemic: true, .. } => Sound::Epidemic,
        H::Reached { contact, .. } if contact.added > 0 => Sound::Infect,
        H::BrokeOut { index, .. } => {
            Sound::outbreak(index, LAST_OUTBREAK.checked_sub(entry.view.outbreaks))
        }
        H::Cured(_) => Sound::Cure,
        H::Eradicated(_) => Sound::Eradicated,
        H::Ended(outcome) => Sound::ending(outcome),
        ref what if is_a_roll(what) => Sound::Dice,
        _ => return None,
    })
}

pub fn timeline_mark(entry: &Entry) -> Option<Mark> {
    Some(match entry.what {
        H::CityRolled {
            epidemic: false, ..
        } => return None,
        H::CityRolled { .. } => Mark::Sign(icon::BELL_RINGING, theme::danger()),
        H::TurnBegan => Mark::Turn(theme::express_role(entry.view.turn.role)),
        H::BrokeOut { .. } => Mark::Outbreak,
        H::Cured(colour) => Mark::Cure(colour),
        _ => Mark::Plain,
    })
}
