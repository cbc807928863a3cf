//! A map game's course, turn by turn.

use super::{MapGameView, Story, chain_start::Milestone};
use crate::{
    engine::Entry,
    outbreak::{City, CitySet, Colour, Disease, Map, PerCity, PerColour},
};

/// The board at the end of one turn, and what the turn brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnEnd {
    pub board: PerColour<PerCity<u8>>,
    /// With those that are held on links.
    pub cubes: PerColour<u8>,
    pub broke_out: CitySet,
    /// So far in the game.
    pub outbreaks: u8,
    pub epidemics: u8,
    pub cures: Vec<Colour>,
}

pub struct Debrief {
    pub map: &'static Map,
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
    /// The first moment at which any supply was at its lowest: the turn, the colour and the cubes left.
    pub lowest_supply: (u16, Colour, u8),
}

impl Debrief {
    /// `journal` is not empty.
    pub fn of<V: MapGameView>(journal: &[Entry<V::Happening, V>]) -> Self {
        let mut turns = vec![TurnEnd::default()];
        let first_turn = journal[0].view.turn().saturating_sub(1);
        let limits = journal[0].view.limits();
        let mut lowest_supply = (first_turn + 1, V::COLOURS[0], u8::MAX);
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
            turn.board = setting.cubes;
            turn.cubes = PerColour::from_fn(|colour| {
                setting.cubes[colour].values().sum::<u8>() + setting.field.held_of(colour)
            });
            for colour in V::COLOURS {
                let left = limits.0 - turn.cubes[colour];
                if left < lowest_supply.2 {
                    lowest_supply = (view.turn(), colour, left);
                }
            }
            turn.outbreaks = setting.last_outbreak - setting.outbreaks_left.unwrap_or(0);
            match beat {
                Milestone::Exposed { epidemic: true, .. } => turn.epidemics += 1,
                Milestone::Spread {
                    from: Some(city), ..
                } => turn.broke_out.insert(city),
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
            map: journal[0].view.map(),
            limits,
            lowest_supply,
            turns,
            first_turn,
            longest_chain: chains
                .filter(|(_, story)| story.outbreaks() > 0)
                .max_by_key(|(_, story)| story.outbreaks()),
        }
    }
}

/// Where the disease has got to, for saying how a game was lost.
#[derive(Default)]
pub struct Trail {
    /// In order. A city may be here more than once.
    pub outbreaks: Vec<City>,
    /// The last city that a cube was meant for.
    pub last: Option<(Colour, City)>,
}

impl Trail {
    pub fn of<V: MapGameView>(journal: &[Entry<V::Happening, V>]) -> Self {
        let mut trail = Self::default();
        for Entry { what, view } in journal {
            if let Milestone::Spread { colour, from, last } = view.beat(what) {
                trail.outbreaks.extend(from);
                trail.last = Some((colour, last));
            }
        }
        trail
    }
}
