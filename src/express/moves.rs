//! Everything that the player can choose, and how it is written.

use std::sync::LazyLock;

use tinyvec::ArrayVec;

use super::{Board, COLOURS, DICE_KEPT, Face, Role};
use crate::{
    engine::{BadMove, Lexicon, Noun, Phrase},
    outbreak::{City, Colour},
};

/// The dice kept from one roll, in the order of [`Face`].
pub type Keep = ArrayVec<[Face; DICE_KEPT]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Drive(City),
    /// Emergency Response's flight, or the Dispatcher's.
    Fly(City),
    Treat(Colour),
    Cure(Colour),
    /// Gives up any actions left, and makes the research roll.
    End,
    /// The Researcher rolls one black again.
    Reroll,
    Keep(Keep),
    Airlift(City),
    /// Resilient Population.
    Remove(Colour, City),
    Breakthrough(Colour),
    Quarantine(City),
    /// Gives up a point that is over the cap.
    Forgo(Colour),
    Role(Role),
}

type ReadRest = fn(&mut Phrase, &Board) -> Result<Move, BadMove>;

static VERBS: LazyLock<Lexicon<ReadRest>> = LazyLock::new(|| {
    let verbs: [(&str, ReadRest); 14] = [
        ("drive", |p, board| {
            p.name(&board.cities, &[]).map(Move::Drive)
        }),
        ("fly", |p, board| p.name(&board.cities, &[]).map(Move::Fly)),
        ("treat", |p, _| p.name(&COLOURS, &[]).map(Move::Treat)),
        ("cure", |p, _| p.name(&COLOURS, &[]).map(Move::Cure)),
        ("end", |_, _| Ok(Move::End)),
        ("pass", |_, _| Ok(Move::End)),
        ("reroll", |_, _| Ok(Move::Reroll)),
        ("keep", |p, _| {
            p.names(Face::names(), DICE_KEPT).map(Move::keep)
        }),
        ("airlift", |p, board| {
            p.name(&board.cities, &[]).map(Move::Airlift)
        }),
        ("remove", |p, board| {
            Ok(Move::Remove(
                p.name_before(&COLOURS, "from")?,
                p.name(&board.cities, &[])?,
            ))
        }),
        ("breakthrough", |p, _| {
            p.name(&COLOURS, &[]).map(Move::Breakthrough)
        }),
        ("quarantine", |p, board| {
            p.name(&board.cities, &[]).map(Move::Quarantine)
        }),
        ("forgo", |p, _| p.name(&COLOURS, &[]).map(Move::Forgo)),
        ("role", |p, _| p.name(Role::names(), &[]).map(Move::Role)),
    ];
    Lexicon::new(Noun::Move, verbs)
});

impl Move {
    /// Keeps the first two of `faces`.
    pub fn keep(faces: impl IntoIterator<Item = Face>) -> Self {
        let mut faces: Keep = faces.into_iter().take(DICE_KEPT).collect();
        faces.sort_unstable();
        Self::Keep(faces)
    }

    pub fn read(typed: &str, board: &Board) -> Result<Self, BadMove> {
        let mut phrase = Phrase::new(typed);
        let chosen = phrase.word(&VERBS)?(&mut phrase, board)?;
        phrase.finish().map(|()| chosen)
    }

    /// The standard spelling.
    pub fn written(self, board: &Board) -> String {
        let name = |city| board.map.name(city);
        match self {
            Self::Drive(city) => format!("drive {}", name(city)),
            Self::Fly(city) => format!("fly {}", name(city)),
            Self::Treat(colour) => format!("treat {}", colour.name()),
            Self::Cure(colour) => format!("cure {}", colour.name()),
            Self::End => "end".into(),
            Self::Reroll => "reroll".into(),
            Self::Keep(faces) => {
                format!(
                    "keep {}",
                    faces
                        .into_iter()
                        .map(Face::name)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            Self::Airlift(city) => format!("airlift {}", name(city)),
            Self::Remove(colour, city) => format!("remove {} from {}", colour.name(), name(city)),
            Self::Breakthrough(colour) => format!("breakthrough {}", colour.name()),
            Self::Quarantine(city) => format!("quarantine {}", name(city)),
            Self::Forgo(colour) => format!("forgo {}", colour.name()),
            Self::Role(role) => format!("role {}", role.name()),
        }
    }
}
