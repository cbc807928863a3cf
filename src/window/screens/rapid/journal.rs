//! How each entry of Rapid Response's journal is sounded, and marked on the timeline.

use crate::{
    rapid::{Entry, Happening as H},
    window::{play::timeline::Mark, shell::Sound, theme, ui::widgets::icon},
};

pub fn sound(entry: &Entry) -> Option<Sound> {
    Some(match entry.what {
        H::Rolled(_) | H::Rerolled(_) => Sound::Dice,
        H::Wasted(..) => Sound::Gain,
        H::Delivered { .. } => Sound::Cure,
        H::TokenPaid if entry.view.tokens == 0 => Sound::Brink,
        H::TokenPaid => Sound::Alarm,
        H::Ended(outcome) => Sound::ending(outcome),
        H::TurnBegan | H::Restarted => return None,
        _ => Sound::Move,
    })
}

pub fn timeline_mark(entry: &Entry) -> Mark {
    match entry.what {
        H::TurnBegan => Mark::Turn(theme::rapid_role(entry.view.active().role)),
        H::TokenPaid => Mark::Sign(icon::HOURGLASS_LOW, theme::danger()),
        H::Delivered { .. } => Mark::Sign(icon::PACKAGE, theme::go()),
        _ => Mark::Plain,
    }
}
