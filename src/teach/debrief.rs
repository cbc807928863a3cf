//! A game's course, turn by turn.

use super::Story;
use crate::{
    classic::{CUBES_PER_COLOUR, Entry, Happening},
    outbreak::{Colour, PerColour},
};

/// The board at the end of one turn, and what the turn brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnEnd {
    pub cubes: PerColour<u8>,
    /// So far in the game.
    pub outbreaks: u8,
    pub epidemics: u8,
    pub cures: Vec<Colour>,
}

pub struct Debrief {
    /// The first is the board before any turn.
    pub turns: Vec<TurnEnd>,
    /// The number of the first, which is more than 0 if the history before it is lost.
    pub first_turn: u8,
    /// With its turn. Of equally long ones, the first.
    pub longest_chain: Option<(u8, Story)>,
}

impl Debrief {
    pub fn of(journal: &[Entry]) -> Self {
        let mut turns = vec![TurnEnd::default()];
        for (index, Entry { what, view }) in journal.iter().enumerate() {
            let resumed_mid_turn = index == 1 && view.turn.step != crate::classic::Step::FirstInfections;
            if *what == Happening::TurnBegan && index > 1 || resumed_mid_turn {
                turns.push(TurnEnd::default());
            }
            let Some(turn) = turns.last_mut() else { continue };
            turn.cubes = PerColour::from_fn(|colour| CUBES_PER_COLOUR - view.supply(colour));
            turn.outbreaks = view.outbreaks;
            match what {
                Happening::Increased => turn.epidemics += 1,
                Happening::Cured { colour, .. } => turn.cures.push(*colour),
                _ => {}
            }
        }
        let chains =
            journal.iter().rev().filter_map(|entry| Some((entry.view.turn.number, Story::of_card(entry)?)));
        Self {
            turns,
            first_turn: journal.first().map_or(0, |entry| entry.view.turn.number.saturating_sub(1)),
            longest_chain: chains
                .filter(|(_, story)| story.outbreaks() > 0)
                .max_by_key(|(_, story)| story.outbreaks()),
        }
    }
}
