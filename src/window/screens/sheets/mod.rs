//! The dialogs that open over any screen: where to start, the rules, the keys, settings, the record,
//! the daily deal, the puzzles, the licences and a new lesson.

mod about;
mod daily;
mod keys;
mod learn;
mod new_lesson;
mod puzzles;
mod reference;
mod results;
mod settings;
mod unsaved;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Layout},
};

pub use new_lesson::LessonDraft;

use crate::{
    i18n::say,
    storage::{Kind, Ledger},
    window::{
        play::ActiveGame,
        shell::{Alerts, Browser, OpenSheet, Screen, Sheet, UiContext},
        ui::{
            Draw,
            widgets::{Button, dialog, icon, text},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonDraft>()
        .init_resource::<daily::DailyPage>()
        .add_systems(Update, daily::find_the_par)
        .add_systems(
            EguiPrimaryContextPass,
            draw.after(Draw::Screen).before(Draw::Overlays),
        );
}

/// What the sheets remember while they are open.
#[derive(Default)]
struct Pages {
    reference: Option<reference::ReferencePage>,
    ledger: Ledger,
    notice: usize,
}

fn draw(
    mut contexts: EguiContexts,
    shell: UiContext,
    mut open: ResMut<OpenSheet>,
    active: Res<ActiveGame>,
    screen: Res<State<Screen>>,
    (alerts, mut browser): (Res<Alerts>, ResMut<Browser>),
    (mut pages, mut draft, mut daily_page): (
        Local<Pages>,
        ResMut<LessonDraft>,
        ResMut<daily::DailyPage>,
    ),
) -> Result {
    pages
        .reference
        .take_if(|_| open.0 != Some(Sheet::Reference));
    let words = **shell.words;
    let Some(sheet) = open
        .0
        .filter(|_| !alerts.is_showing() && !browser.is_showing())
    else {
        return Ok(());
    };
    let (title, width) = match sheet {
        Sheet::Learn => (say!(words, "learn"), 1040.0),
        Sheet::Reference => (say!(words, "reference"), 900.0),
        Sheet::Keys => (say!(words, "keys"), 1100.0),
        Sheet::Settings => (say!(words, "menu-settings"), 900.0),
        Sheet::Results => (say!(words, "results"), 1020.0),
        Sheet::Daily(..) => (say!(words, "daily"), 940.0),
        Sheet::Puzzles => (say!(words, "puzzles"), 1040.0),
        Sheet::About => (say!(words, "about"), 1040.0),
        Sheet::NewLesson => (say!(words, "keep-lesson"), 1000.0),
        Sheet::Unsaved => (say!(words, "unsaved-title"), 620.0),
    };
    let mut closed = false;
    let dismissed = dialog(contexts.ctx_mut()?, &format!("{sheet:?}"), width, |ui| {
        // A running clock opens its game's menu just afterwards, which must stay underneath.
        ui.ctx().move_to_top(ui.layer_id());
        ui.horizontal(|ui| {
            text(title).bold().size(26.0).show(ui);
            closed = ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| {
                    Button::new(say!(words, "close")).icon(icon::X).show(ui)
                })
                .inner;
        });
        match sheet {
            Sheet::Learn => learn::show(ui, &shell),
            Sheet::Reference => {
                let game = active
                    .game()
                    .filter(|_| *screen.get() == Screen::Playing)
                    .map_or(Kind::Classic, |game| game.kind());
                pages
                    .reference
                    .get_or_insert_with(|| reference::ReferencePage::new(words, game))
                    .show(ui, words);
            }
            Sheet::Keys => keys::show(ui, words),
            Sheet::Settings => settings::show(ui, &shell),
            Sheet::Results => results::show(ui, &shell, &mut pages.ledger),
            Sheet::Daily(kind, daily) => daily::show(ui, &shell, &mut daily_page, (kind, daily)),
            Sheet::Puzzles => puzzles::show(ui, &shell),
            Sheet::About => about::show(ui, words, &shell.storage.home, &mut pages.notice),
            Sheet::NewLesson => new_lesson::show(ui, &shell, &mut draft),
            Sheet::Unsaved => unsaved::show(ui, &shell, &mut browser),
        }
    });
    open.0.take_if(|_| closed || dismissed);
    Ok(())
}
