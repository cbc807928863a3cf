//! The theatre's map: the chain framed and lit, its arrows, and what did not happen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, emath::easing, vec2};

use super::Theatre;
use crate::{
    i18n::{Words, say},
    outbreak::{Contact, Effect, Shield},
    window::{
        map::{Focus, Scene},
        shell::{Storage, UiContext},
        theme,
        ui::{
            art,
            widgets::{floating_plate, text},
        },
    },
};

pub fn set_the_stage(theatre: Res<Theatre>, mut scene: ResMut<Scene>, storage: Res<Storage>) {
    let story = theatre.story();
    let real = theatre.real();
    // A what-if keeps the real chain's frame, so that the two can be compared.
    let changed = theatre
        .trying
        .map(|index| theatre.what_ifs[index].change.city());
    let bounds = egui::Rect::from_points(
        &real
            .bounds()
            .into_iter()
            .chain(changed.map(|city| real.place(city)))
            .map(Into::into)
            .collect::<Vec<_>>(),
    );
    let reached = story.chain.outbreaks[..theatre.revealed().0]
        .iter()
        .flat_map(|outbreak| &outbreak.contacts)
        .map(|contact| contact.city);
    let unrevealed = story.cities()
        - reached
            .chain([story.city()])
            .chain(story.setting.neighbours(story.city()))
            .collect();
    *scene = Scene {
        source: theatre
            .step
            .checked_sub(1)
            .map(|index| story.chain.outbreaks[index].city),
        glide_seconds: if scene.focus.is_some() {
            0.8 * storage.settings.speed.stretch()
        } else {
            0.0
        },
        in_play: scene.in_play,
        focus: Some(Focus {
            bounds,
            rolled_to: real.crosses_the_edge().then(|| real.city()),
        }),
        lit: Some((story.stage() - unrevealed) | changed.into_iter().collect()),
        ..Scene::of_story(story, theatre.step)
    };
}

pub fn paint(ui: &Ui, theatre: &Theatre, shell: &UiContext) {
    let story = theatre.story();
    let marks = shell.marks(ui);
    let progress = theatre.progress();
    let chain = &story.chain;
    let words = shell.words.on(story.setting.map);
    marks.lit_links();
    if let Some(index) = theatre.trying {
        marks.ring(theatre.what_ifs[index].change.city(), 3.0, theme::go());
    }
    let mut notes: Vec<&Contact> = Vec::new();
    match theatre.step.checked_sub(1) {
        None => {
            marks.ring(story.city(), 3.0, theme::text());
            marks.ripple(story.city(), theme::text(), true, progress);
            notes.extend((chain.first.effect != Effect::Infected).then_some(&chain.first));
        }
        Some(current) => {
            marks.outbreaks(chain, current, easing::cubic_out((progress * 1.6).min(1.0)));
            marks.blast(chain.outbreaks[current].city, current, progress);
            let tipped = |city| {
                chain.outbreaks[..=current]
                    .iter()
                    .any(|cause| Some(cause.city) == city)
            };
            for (index, waiting) in chain
                .outbreaks
                .iter()
                .enumerate()
                .skip(current + 1)
                .filter(|(_, waiting)| tipped(waiting.caused_by))
            {
                marks.badge(waiting.city, index + 1, theme::quiet());
            }
            // A note on each city that has broken out would cover the arrows. The panel says it.
            let so_far = chain.outbreaks[..=current]
                .iter()
                .flat_map(|outbreak| &outbreak.contacts);
            notes.extend(so_far.filter(|contact| {
                !matches!(
                    contact.effect,
                    Effect::Infected | Effect::Tipped | Effect::Blocked(Shield::Already)
                )
            }));
        }
    }
    for contact in notes {
        marks.note(
            contact.city,
            words.contact(contact),
            super::causes::tone(contact.effect),
        );
    }
    paint_tally(&marks.painter, shell.camera.frame(), theatre, words);
}

/// The counters that can lose the game, as they stand at this step.
fn paint_tally(painter: &egui::Painter, frame: egui::Rect, theatre: &Theatre, words: Words) {
    let story = theatre.story();
    let Some((count, last, supply)) = story.tally(theatre.step) else {
        return;
    };
    let tally = say!(
        words,
        "theatre-tally",
        count = count,
        last = last,
        supply = supply
    );
    let tally = text(tally).bold().size(14.0);
    let rect = egui::Rect::from_min_size(
        frame.min + vec2(10.0, 10.0),
        vec2(tally.lay_out(painter).size().x + 50.0, 34.0),
    );
    floating_plate(painter, rect, theme::edge());
    painter.add(art::cube(
        story.colour,
        rect.left_center() + vec2(20.0, 0.0),
        17.0,
    ));
    tally.at(
        painter,
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
    );
}
