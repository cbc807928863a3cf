//! A guided first game: a written position, and steps that each say something and ask for some moves.

use serde::Deserialize;

use crate::storage::{AnyRecord, Kind, Record, Savable, of_kind, ron_options};

/// Something on screen for the player to click or look at.
#[derive(Clone, Debug, Deserialize)]
pub enum Point {
    City(String),
    Card(String),
    /// Of a colour, in a city.
    Cubes(String, String),
    /// A player's pawn in a row of them, by seat from 1.
    Pawn(usize),
    /// The button with this message as its label.
    Button(String),
    /// Whatever this key clicks.
    Key(String),
    /// The first way to a city, or the one lit button.
    Primary,
    /// Named by this message, in a room, with a number.
    InRoom(String, String, u8),
    TopBar,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuideStep {
    /// The end of its message's id.
    pub say: String,
    /// In their standard spelling. With none, the step is read and passed with a button.
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(default)]
    pub point: Vec<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written<Setup> {
    setup: Setup,
    steps: Vec<GuideStep>,
}

#[derive(Clone)]
pub struct Guide {
    pub kind: Kind,
    pub steps: Vec<GuideStep>,
    /// Steps before this one have been read.
    pub read: usize,
}

/// The moves that a player chooses, rather than those that the window makes for them.
fn chosen(written: Vec<String>) -> Vec<String> {
    written
        .into_iter()
        .filter(|made| made != "continue")
        .collect()
}

impl Guide {
    pub fn built_in(kind: Kind) -> (Self, AnyRecord) {
        let text = match kind {
            Kind::Classic => include_str!("../../assets/guides/classic.ron"),
            Kind::Express => include_str!("../../assets/guides/express.ron"),
            Kind::Rapid => include_str!("../../assets/guides/rapid.ron"),
        };
        of_kind!(kind, G => {
            let Written { setup, steps } = ron_options().from_str(text).expect("the built-in guides parse");
            (Self { kind, steps, read: 0 }, G::into_any(Record::<G>::new(setup).expect("the built-in guides are sound")))
        })
    }

    /// The step that the game has reached. Undo goes back through the steps too.
    pub fn step<G: Savable>(&self, record: &Record<G>) -> usize {
        let made = chosen(record.written(record.history.moves())).len();
        let mut asked = 0;
        let open = |(index, step): (usize, &GuideStep)| {
            asked += step.moves.len();
            if step.moves.is_empty() {
                made == asked && index >= self.read
            } else {
                made < asked
            }
        };
        self.steps
            .iter()
            .enumerate()
            .position(open)
            .unwrap_or(self.steps.len() - 1)
    }

    /// Whether `moves` are the next that the steps ask for.
    pub fn expects<G: Savable>(&self, record: &Record<G>, moves: &[G::Move]) -> bool {
        let made = chosen(record.written(record.history.moves().chain(moves.iter().copied())));
        made.iter().eq(self
            .steps
            .iter()
            .flat_map(|step| &step.moves)
            .take(made.len()))
    }
}
