//! `cordon replay FILE`: the game after each move, for people or as JSON lines.

use std::path::PathBuf;

use super::{Failure, print, read, state::State};
use crate::{
    classic::{Move, View, world},
    library::Record,
    outbreak::Colour,
    words::{Narrator, Words, say},
};

const WORDS: Words = Words::ENGLISH;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save
    file: PathBuf,
    /// Print a line of JSON for the start and one after each move
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (mut story, mut written) = (Story::default(), Ok(()));
    let record = read(&arguments.file)?.replay(|made, record| {
        let text = if arguments.json {
            State::new(made, &mut record.history).to_json()
        } else {
            story.tell(made, record)
        };
        if written.is_ok() && !text.is_empty() {
            written = print(&text);
        }
    })?;
    written?;
    if arguments.json { Ok(()) } else { print(&summary(&record)) }
}

/// How much of the journal has been told.
#[derive(Default)]
struct Story {
    entries: usize,
}

impl Story {
    fn tell(&mut self, made: Option<Move>, record: &Record) -> String {
        let names = WORDS.player_names(record.history.start().players());
        let narrator = Narrator { words: WORDS, names: &names, private_hands: false };
        let heading = match made {
            Some(made) => Some(format!("{}. {made}", record.history.moves().len())),
            None => record.notes.title.as_deref().map(crate::table::excerpt),
        };
        let fresh = &record.history.journal()[self.entries..];
        self.entries += fresh.len();
        let lines = fresh.iter().filter_map(|entry| narrator.line(entry));
        heading
            .into_iter()
            .chain(lines.map(|line| format!("    {}", line.text)))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn summary(record: &Record) -> String {
    let view = record.history.view();
    let mut lines = vec![
        String::new(),
        match view.turn.outcome() {
            Some(outcome) => WORDS.outcome(outcome),
            None => say!(
                WORDS,
                "replay-turn",
                number = view.turn.number,
                role = WORDS.role(view.active().role),
                phase = view.phase.map_or("", |phase| phase.name()),
                actions = view.turn.actions_left,
            ),
        },
        say!(
            WORDS,
            "replay-tracks",
            outbreaks = view.outbreaks,
            rate = view.infection_rate(),
            draws = view.draws_left()
        ),
        say!(WORDS, "replay-stations", cities = or_none(WORDS.cities(view.stations))),
    ];
    lines.extend(Colour::ALL.map(|colour| disease(&view, colour)));
    lines.extend(view.players.iter().map(|player| {
        let stored = player.stored.map(|event| say!(WORDS, "replay-stored", event = WORDS.event(event)));
        let cards = or_none(WORDS.list(player.hand.iter().map(|card| WORDS.card(card)).chain(stored)));
        say!(
            WORDS,
            "replay-player",
            role = WORDS.role(player.role),
            city = WORDS.city(player.city),
            cards = cards
        )
    }));
    lines.join("\n")
}

fn disease(view: &View, colour: Colour) -> String {
    let infected = world().cities().iter().filter(|&city| view.cubes[colour][city] > 0);
    let cubes = WORDS.list(infected.map(|city| format!("{} {}", WORDS.city(city), view.cubes[colour][city])));
    let status = view.disease(colour).name();
    say!(WORDS, "replay-disease", disease = WORDS.disease(colour), status = status, cubes = or_none(cubes))
}

fn or_none(list: String) -> String {
    if list.is_empty() { say!(WORDS, "replay-none") } else { list }
}
