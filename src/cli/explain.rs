//! `cordon explain FILE --city CITY`: what one more cube there would do.

use std::{collections::BTreeMap, path::PathBuf};

use serde_json::json;

use super::{Failure, position_after, print};
use crate::{
    classic::{CITIES, COLOURS, world},
    outbreak::{City, Colour, Effect},
    table::Lexicon,
    teach::{Picture, Sheet, Story},
    words::{Words, say},
};

const WORDS: Words = Words::ENGLISH;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario or a save
    file: PathBuf,
    /// The city that gets the cube
    #[arg(long, value_parser = |typed: &str| named(&CITIES, typed))]
    city: City,
    /// The cube's colour [default: the city's own]
    #[arg(long, alias = "color", value_parser = |typed: &str| named(&COLOURS, typed))]
    colour: Option<Colour>,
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

fn named<T: Copy>(names: &Lexicon<T>, typed: &str) -> Result<T, String> {
    names.find(typed).map_err(|unknown| WORDS.unknown(&unknown))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let colour = arguments.colour.unwrap_or(world().colour(arguments.city));
    let story = Story::of_one_cube(&position_after(&arguments.file)?, arguments.city, colour);
    let Some(out) = &arguments.svg else {
        return print(&if arguments.json { to_json(&story).to_string() } else { for_people(&story) });
    };
    let sheet = if arguments.worksheet { Sheet::Worksheet } else { Sheet::Answered };
    std::fs::write(out, Picture::of(&story, sheet, WORDS).to_svg()).map_err(|error| {
        Failure(say!(WORDS, "write-failed", folder = out.display().to_string(), reason = error.to_string()))
    })
}

fn to_json(story: &Story) -> serde_json::Value {
    let (chain, name) = (&story.chain, |city| world().name(city));
    let spilled = chain
        .outbreaks
        .iter()
        .flat_map(|outbreak| outbreak.contacts.iter().map(|contact| (Some(outbreak.city), contact)));
    let (mut added, mut blocked) = (BTreeMap::<_, u8>::new(), Vec::new());
    for (from, contact) in [(None, &chain.first)].into_iter().chain(spilled) {
        if let Effect::Blocked(shield) = contact.effect {
            blocked
                .push(json!({"city": name(contact.city), "from": from.map(name), "reason": shield.name()}));
        } else if contact.added > 0 {
            *added.entry(name(contact.city)).or_default() += contact.added;
        }
    }
    let outbreaks = chain
        .outbreaks
        .iter()
        .map(|outbreak| json!({"city": name(outbreak.city), "caused_by": outbreak.caused_by.map(name)}));
    let loss = chain.collapse.map(|collapse| crate::classic::Outcome::from(collapse).name());
    json!({"outbreaks": outbreaks.collect::<Vec<_>>(), "added": added, "blocked": blocked, "loss": loss})
}

fn for_people(story: &Story) -> String {
    let mut lines = vec![story.title(WORDS), story.caption(WORDS, 0)];
    for (index, outbreak) in story.chain.outbreaks.iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, story.caption(WORDS, index + 1)));
        lines.extend(
            outbreak
                .contacts
                .iter()
                .map(|contact| format!("     {}: {}", WORDS.city(contact.city), WORDS.contact(contact))),
        );
    }
    let what_ifs = story.what_ifs();
    lines.extend((!what_ifs.is_empty()).then(|| format!("\n{}", say!(WORDS, "what-if-title"))));
    let result = |story: &Story| say!(WORDS, "outbreak-count", count = story.outbreaks());
    lines.extend(
        what_ifs.iter().map(|tried| format!("  {}: {}", tried.change.label(WORDS), result(&tried.story))),
    );
    lines.join("\n")
}
