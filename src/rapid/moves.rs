//! Everything that the players can choose, and how it is written.

use std::sync::LazyLock;

use super::{City, Crates, Face, Handful, Kit, Room, Supply, kit::MAX_DICE};
use crate::engine::{BadMove, Lexicon, Noun, Phrase, UnknownName, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The timer reads this many tenths of a second. At zero it has run out.
    Clock(u16),
    /// Starts the turn.
    Roll,
    Reroll(Handful),
    Walk(Room, Handful),
    Fly(City, Handful),
    /// To the next group of the player's room.
    Assign(Handful),
    /// These crates go back to their rooms to make space.
    Activate(Crates),
    /// The Director leaves a die in HQ.
    Leave(Face),
    /// The Engineer turns a plane to this face.
    Convert(Face),
    End,
    /// Distraction.
    Forgo(Face),
    Spill(Supply),
    Evacuate(City),
    /// Urgent Delivery.
    Cover(City),
}

static DICE: LazyLock<Lexicon<Handful>> = LazyLock::new(|| {
    Lexicon::new(
        Noun::Face,
        Face::ALL
            .map(|face| (face.name(), Handful::of(face)))
            .into_iter()
            .chain([("hq", Handful::HQ)]),
    )
});

fn dice(phrase: &mut Phrase) -> Result<Handful, BadMove> {
    Ok(phrase
        .names(&DICE, usize::from(MAX_DICE) + 1)?
        .into_iter()
        .sum())
}

type ReadRest = fn(&mut Phrase, &Kit) -> Result<Move, BadMove>;

static VERBS: LazyLock<Lexicon<ReadRest>> = LazyLock::new(|| {
    let verbs: [(&str, ReadRest); 14] = [
        ("clock", |_, _| Err(BadMove::MissingName(Noun::Time))),
        ("roll", |_, _| Ok(Move::Roll)),
        ("reroll", |p, _| dice(p).map(Move::Reroll)),
        ("move", |p, _| {
            Ok(Move::Walk(p.name_before(Room::names(), "with")?, dice(p)?))
        }),
        ("fly", |p, kit| {
            Ok(Move::Fly(p.name_before(&kit.names, "with")?, dice(p)?))
        }),
        ("assign", |p, _| dice(p).map(Move::Assign)),
        ("activate", |p, _| {
            Ok(Move::Activate(
                if p.accept("returning") {
                    p.names(Supply::names(), 9)?
                } else {
                    Vec::new()
                }
                .into_iter()
                .collect(),
            ))
        }),
        ("leave", |p, _| p.name(Face::names(), &[]).map(Move::Leave)),
        ("convert", |p, _| {
            p.name(Face::names(), &[]).map(Move::Convert)
        }),
        ("end", |_, _| Ok(Move::End)),
        ("forgo", |p, _| p.name(Face::names(), &[]).map(Move::Forgo)),
        ("spill", |p, _| {
            p.name(Supply::names(), &[]).map(Move::Spill)
        }),
        ("evacuate", |p, kit| {
            p.name(&kit.names, &[]).map(Move::Evacuate)
        }),
        ("cover", |p, kit| p.name(&kit.names, &[]).map(Move::Cover)),
    ];
    Lexicon::new(Noun::Move, verbs)
});

/// `None` unless it is a time that a timer can show.
pub(super) fn tenths(seconds: f64) -> Option<u16> {
    (0.0..=6000.0)
        .contains(&seconds)
        .then(|| (seconds * 10.0).round() as u16)
}

impl Move {
    pub fn read(typed: &str, kit: &Kit) -> Result<Self, BadMove> {
        // A phrase ignores full stops, and a reading needs its own.
        if let Some(reading) = typed
            .trim()
            .to_lowercase()
            .strip_prefix("clock")
            .filter(|reading| !reading.is_empty())
        {
            let unknown = || {
                BadMove::Unknown(UnknownName {
                    noun: Noun::Time,
                    typed: excerpt(reading),
                    nearest: None,
                })
            };
            return reading
                .trim()
                .replace(',', ".")
                .parse()
                .ok()
                .and_then(tenths)
                .map(Self::Clock)
                .ok_or_else(unknown);
        }
        let mut phrase = Phrase::new(typed);
        let chosen = phrase.word(&VERBS)?(&mut phrase, kit)?;
        phrase.finish().map(|()| chosen)
    }

    /// The standard spelling.
    pub fn written(self, kit: &Kit) -> String {
        let list = |dice: Handful| {
            dice.own()
                .map(Face::name)
                .chain(dice.hq.then_some("hq"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self {
            Self::Clock(tenths) => format!("clock {}", f32::from(tenths) / 10.0),
            Self::Roll => "roll".into(),
            Self::Reroll(dice) => format!("reroll {}", list(dice)),
            Self::Walk(room, dice) => format!("move {} with {}", room.name(), list(dice)),
            Self::Fly(city, dice) => format!("fly {} with {}", kit.name(city), list(dice)),
            Self::Assign(dice) => format!("assign {}", list(dice)),
            Self::Activate(crates) if crates.is_empty() => "activate".into(),
            Self::Activate(crates) => format!(
                "activate returning {}",
                crates
                    .iter()
                    .map(Supply::name)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            Self::Leave(face) => format!("leave {}", face.name()),
            Self::Convert(face) => format!("convert {}", face.name()),
            Self::End => "end".into(),
            Self::Forgo(face) => format!("forgo {}", face.name()),
            Self::Spill(supply) => format!("spill {}", supply.name()),
            Self::Evacuate(city) => format!("evacuate {}", kit.name(city)),
            Self::Cover(city) => format!("cover {}", kit.name(city)),
        }
    }

    /// The dice that it takes from the player on turn.
    pub fn dice(self) -> Handful {
        match self {
            Self::Reroll(dice) | Self::Walk(_, dice) | Self::Fly(_, dice) | Self::Assign(dice) => {
                dice
            }
            Self::Leave(face) | Self::Forgo(face) => Handful::of(face),
            Self::Convert(_) => Handful::of(Face::Plane),
            _ => Handful::default(),
        }
    }
}
