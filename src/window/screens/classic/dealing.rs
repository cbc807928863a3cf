//! What is being dealt at the moment on show: infection cards, or an epidemic.

use super::Session;
use crate::{
    classic::{Entry, Happening as H, Outcome, Window},
    outbreak::{City, Contact},
};

/// An infection card that has been turned, and what it did once that is known.
#[derive(Clone, Copy)]
pub struct Turned {
    pub city: City,
    pub contact: Option<Contact>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum EpidemicStep {
    Increase,
    Infect,
    Intensify,
}

pub enum Dealing {
    Infections(Vec<Turned>),
    Epidemic(EpidemicStep, Option<Turned>),
    Over(Outcome),
}

impl Dealing {
    /// At the end of `played`. `None` while it is a player's hand that matters.
    pub fn after(played: &[Entry]) -> Option<Self> {
        let turn = played
            .rsplit(|entry| matches!(entry.what, H::TurnBegan))
            .next()?;
        let epidemic = |step| {
            let cards = turn.rsplit(|entry| entry.what == H::Increased).next()?;
            Some(Self::Epidemic(step, turned(cards, true).pop()))
        };
        let latest = turn.iter().rev().find_map(|entry| match entry.what {
            H::Ended(outcome) => Some(Some(Self::Over(outcome))),
            H::Turned(_) | H::Paused(Window::BeforeInfection) => {
                Some(Some(Self::Infections(turned(turn, false))))
            }
            H::Increased => Some(epidemic(EpidemicStep::Increase)),
            H::Struck(_) => Some(epidemic(EpidemicStep::Infect)),
            H::Intensified { .. } => Some(epidemic(EpidemicStep::Intensify)),
            H::Paused(Window::BetweenEpidemics) | H::Discarded { .. } | H::InfectionsSkipped => {
                Some(None)
            }
            _ => None,
        });
        latest.flatten()
    }

    /// The infection cards that are out on the table, and so not yet on their pile.
    pub fn cards(&self) -> &[Turned] {
        match self {
            Self::Infections(cards) => cards,
            Self::Epidemic(EpidemicStep::Infect, card) => card.as_slice(),
            _ => &[],
        }
    }
}

/// Those from the bottom of the deck if `struck`, and otherwise those from its top.
fn turned(entries: &[Entry], struck: bool) -> Vec<Turned> {
    let mut cards = Vec::new();
    let mut wanted = false;
    for entry in entries {
        match entry.what {
            H::Turned(city) | H::Struck(city) => {
                wanted = matches!(entry.what, H::Struck(_)) == struck;
                cards.extend(wanted.then_some(Turned {
                    city,
                    contact: None,
                }));
            }
            H::Reached { contact, .. } => {
                if let Some(card) = cards.last_mut().filter(|_| wanted) {
                    card.contact = Some(contact);
                }
            }
            _ => {}
        }
    }
    cards
}

impl Session {
    pub(super) fn dealing(&self) -> Option<Dealing> {
        Dealing::after(&self.played()[..=self.on_show().0])
    }
}
