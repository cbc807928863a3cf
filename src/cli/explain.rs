//! `cordon explain FILE --city CITY`: what one more cube there would do.

use std::{collections::BTreeMap, path::PathBuf};

use serde_json::json;

use super::{Failure, named, open_game, print};
use crate::{
    engine::Lexicon,
    express,
    i18n::{Words, say},
    outbreak::{City, Colour, Effect},
    storage::{AnyRecord, Document},
    teach::{MapGameView, Picture, Sheet, Story},
};

const WORDS: Words = Words::ENGLISH;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save
    file: PathBuf,
    /// The city that gets the cube
    #[arg(long)]
    city: String,
    /// The cube's colour [default: the city's own]
    #[arg(long, alias = "color")]
    colour: Option<String>,
    /// Print JSON
    #[arg(long, conflicts_with = "svg")]
    json: bool,
    /// Write a picture of the chain to this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Leave the picture unanswered, with questions
    #[arg(long, requires = "svg")]
    worksheet: bool,
}

fn story(
    arguments: &Arguments,
    view: &impl MapGameView,
    cities: &Lexicon<City>,
    colours: &Lexicon<Colour>,
) -> Story {
    fn or_exit<T>(found: Result<T, String>) -> T {
        found.unwrap_or_else(|problem| super::bad_usage(&problem))
    }
    let colour = arguments
        .colour
        .as_ref()
        .map(|colour| or_exit(named(colours, colour)));
    Story::of_one_cube(view, or_exit(named(cities, &arguments.city)), colour)
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    // Opening a pipe to compare it would wait for its other end.
    if let Some(out) = arguments.svg.as_ref().filter(|out| out.is_file())
        && arguments.file.is_file()
        && same_file::is_same_file(out, &arguments.file).unwrap_or(false)
    {
        let file = out.display().to_string();
        return Err(Failure(say!(WORDS, "output-is-input", file = file)));
    }
    if let Some(out) = arguments.svg.as_ref().filter(|out| out.is_file())
        && Document::read(out).and_then(Document::into_game).is_ok()
    {
        let file = out.display().to_string();
        return Err(Failure(say!(WORDS, "output-is-game", file = file)));
    }
    let story = match open_game(&arguments.file)? {
        AnyRecord::Classic(record) => {
            let view = record.history.view();
            let names = &view.ruleset.names;
            story(arguments, &view, &names.cities, &names.colours)
        }
        AnyRecord::Express(record) => story(
            arguments,
            &record.history.view(),
            &record.history.view().board.cities,
            &express::COLOURS,
        ),
        AnyRecord::Rapid(_) => return Err(Failure(say!(WORDS, "no-map"))),
    };
    let Some(out) = &arguments.svg else {
        return print(&if arguments.json {
            to_json(&story).to_string()
        } else {
            for_people(&story)
        });
    };
    let sheet = if arguments.worksheet {
        Sheet::Worksheet
    } else {
        Sheet::Answered
    };
    std::fs::write(out, Picture::of(&story, sheet, WORDS).to_svg())
        .map_err(|error| Failure::of_writing(out, &error))
}

fn to_json(story: &Story) -> serde_json::Value {
    let chain = &story.chain;
    let name = |city| story.setting.map.name(city);
    let spilled = chain.outbreaks.iter().flat_map(|outbreak| {
        outbreak
            .contacts
            .iter()
            .map(|contact| (Some(outbreak.city), contact))
    });
    let mut added = BTreeMap::<_, u8>::new();
    let mut blocked = Vec::new();
    for (from, contact) in [(None, &chain.first)].into_iter().chain(spilled) {
        if let Effect::Blocked(shield) = contact.effect {
            blocked
                .push(json!({"city": name(contact.city), "from": from.map(name), "reason": shield.name()}));
        } else if contact.added > 0 {
            *added.entry(name(contact.city)).or_default() += contact.added;
        }
    }
    let outbreaks = chain.outbreaks.iter().map(
        |outbreak| json!({"city": name(outbreak.city), "caused_by": outbreak.caused_by.map(name)}),
    );
    let loss = chain
        .collapse
        .map(|collapse| crate::classic::Outcome::from(collapse).name());
    json!({"outbreaks": outbreaks.collect::<Vec<_>>(), "added": added, "blocked": blocked, "loss": loss})
}

fn for_people(story: &Story) -> String {
    let words = WORDS.on(story.setting.map);
    let mut lines = vec![story.title(words), story.caption(words, 0)];
    for (index, outbreak) in story.chain.outbreaks.iter().enumerate() {
        lines.push(format!(
            "{}. {}",
            index + 1,
            story.caption(words, index + 1)
        ));
        lines.extend(outbreak.contacts.iter().map(|contact| {
            format!(
                "     {}: {}",
                words.city(contact.city),
                words.contact(contact)
            )
        }));
    }
    let what_ifs = story.what_ifs();
    lines.extend((!what_ifs.is_empty()).then(|| format!("\n{}", say!(words, "what-if-title"))));
    let result = |story: &Story| say!(words, "outbreak-count", count = story.outbreaks());
    lines.extend(
        what_ifs
            .iter()
            .map(|tried| format!("  {}: {}", tried.change.label(words), result(&tried.story))),
    );
    lines.join("\n")
}
