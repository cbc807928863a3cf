//! A chain on one slide: its map, and beside that its account or its questions.

use super::{diagram::Diagram, handout::rules_of, picture::*};
use crate::{
    i18n::{Words, say},
    teach::Story,
};

/// The map takes this much of the width, and the text the rest.
const MAP_WIDTH: f32 = 1090.0;
const COLUMN: f32 = 450.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// With the arrows and the account of each outbreak.
    Answered,
    /// The board before the card, black on white, with questions.
    Worksheet,
}

impl Picture {
    pub fn of(story: &Story, sheet: Sheet, words: Words) -> Self {
        let words = words.on(story.setting.map);
        let mut picture = Self::blank(Self::SIZE);
        let (right, bottom) = (f32::from(Self::SIZE.0), f32::from(Self::SIZE.1));
        let frame = [(30.0, 30.0), (MAP_WIDTH - 30.0, bottom - 30.0)];
        let diagram = |shown, for_copying| {
            Diagram::new(story.setting.map, shown, frame, for_copying, words).set(&story.setting)
        };
        let texts = if sheet == Sheet::Worksheet {
            diagram(story.surroundings(), true).draw(&mut picture, &[]);
            questions(story, words)
        } else {
            let mut diagram = diagram(story.stage(), false);
            diagram.cubes = story.cubes_after(story.outbreaks());
            diagram.draw_land(&mut picture);
            diagram.draw(&mut picture, &[&story.chain]);
            account(story, words)
        };
        picture.rectangle((MAP_WIDTH, 0.0), (right, bottom), WHITE);
        picture.line([(MAP_WIDTH, 0.0), (MAP_WIDTH, bottom)], FAINT, 2.0);
        let shrunk = |style: Style, by: f32| Style {
            size: style.size * by,
            ..style
        };
        let fits = |&by: &f32| {
            let height = |(text, style, gap): &(String, Style, f32)| {
                let style = shrunk(*style, by);
                style.rows(text, COLUMN).len() as f32 * style.row_height() + gap * by
            };
            texts.iter().map(height).sum::<f32>() <= bottom - 60.0
        };
        let by = [1.0, 0.93, 0.86, 0.8, 0.75]
            .into_iter()
            .find(fits)
            .unwrap_or(0.7);
        texts.iter().fold(36.0, |top, (text, style, gap)| {
            picture.paragraph(text, (MAP_WIDTH + 30.0, top), COLUMN, shrunk(*style, by)) + gap * by
        });
        picture
    }
}

/// Each text with the gap under it.
fn questions(story: &Story, words: Words) -> Vec<(String, Style, f32)> {
    let heading = [
        (
            say!(words, "worksheet-title"),
            Style::bold(32.0, BLACK),
            6.0,
        ),
        (story.card(words), Style::plain(22.0, BLACK), 10.0),
    ];
    let rules = rules_of(story, words)
        .into_iter()
        .map(|rule| (rule, Style::plain(18.0, BLACK), 10.0));
    let questions = story
        .questions(words)
        .map(|question| (question, Style::bold(20.0, BLACK), 84.0));
    heading.into_iter().chain(rules).chain(questions).collect()
}

fn account(story: &Story, words: Words) -> Vec<(String, Style, f32)> {
    let mut texts = vec![
        (story.title(words), Style::bold(30.0, INK), 6.0),
        (story.card(words), Style::plain(22.0, GREY), 16.0),
    ];
    if let Some(change) = story.what_if {
        let changed = say!(words, "theatre-what-if", change = change.label(words));
        texts.push((changed, Style::bold(22.0, INK), 16.0));
    }
    texts.push((story.caption(words, 0), Style::plain(19.0, GREY), 14.0));
    for (outbreak, step) in story.chain.outbreaks.iter().zip(1..) {
        texts.push((
            format!("{step}. {}", words.city(outbreak.city)),
            Style::bold(21.0, INK),
            0.0,
        ));
        texts.push((story.caption(words, step), Style::plain(19.0, GREY), 10.0));
    }
    texts
}
