//! A map game's course, turn by turn.

use super::{MapGameView, Story, chain_start::Milestone};
use crate::{
    engine::Entry,
    outbreak::{Colour, Disease, PerColour},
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
    /// As the game left them.
    pub diseases: [(Colour, Disease); 4],
    /// The cubes of a colour, and the outbreak that loses the game.
    pub limits: (u8, u8),
    /// The first is the board before any turn.
    pub turns: Vec<TurnEnd>,
    /// The number of the first, which is more than 0 if the history before it is lost.
    pub first_turn: u16,
    /// With its turn. Of equally long ones, the first.
    pub longest_chain: Option<(u16, Story)>,
}

impl Debrief {
    /// `journal` is not empty.
    pub fn of<V: MapGameView>(journal: &[Entry<V::Happening, V>]) -> Self {
        let mut turns = vec![TurnEnd::default()];
        let first_turn = journal[0].view.turn().saturating_sub(1);
        for (index, Entry { what, view }) in journal.iter().enumerate() {
            let beat = view.beat(what);
            let row = if index == 0 || beat == Milestone::Setup {
                0
            } else {
                usize::from(view.turn() - first_turn)
            };
            turns.resize(turns.len().max(row + 1), TurnEnd::default());
            let turn = &mut turns[row];
            let setting = view.setting(V::COLOURS[0]);
            turn.cubes = PerColour::from_fn(|colour| setting.cubes[colour].values().sum());
            turn.outbreaks = setting.last_outbreak - setting.outbreaks_left.unwrap_or(0);
            match beat {
                Milestone::Exposed { epidemic: true, .. } => turn.epidemics += 1,
                Milestone::Cured(colour) => turn.cures.push(colour),
                _ => {}
            }
        }
        let chains = journal
            .iter()
            .rev()
            .filter_map(|entry| Some((entry.view.turn(), Story::of_card(entry)?)));
        Self {
            diseases: V::COLOURS.map(|colour| {
                (
                    colour,
                    journal[journal.len() - 1].view.setting(colour).disease,
                )
            }),
            limits: journal[0].view.limits(),
            turns,
            first_turn,
            longest_chain: chains
                .filter(|(_, story)| story.outbreaks() > 0)
                .max_by_key(|(_, story)| story.outbreaks()),
        }
    }
}
