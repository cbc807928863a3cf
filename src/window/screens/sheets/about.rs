//! The version, the credits, and the licence of each thing that is inside the program.

use bevy_egui::egui::{Key, Modifiers, ScrollArea, Ui, vec2};

use crate::{
    i18n::{Words, say},
    notices::{Notice, Subject},
    storage::Home,
    window::{
        theme,
        ui::{
            Illustration,
            widgets::{Button, passage, side_by_side, text},
        },
    },
};

const LIST_WIDTH: f32 = 300.0;

pub fn show(ui: &mut Ui, words: Words, home: &Home, chosen: &mut usize) {
    show_credits(ui, words, home);
    ui.add_space(8.0);
    let heading = text(say!(words, "about-licences")).bold().size(15.0);
    heading.colour(theme::go()).show(ui);
    let height = (ui.ctx().viewport_rect().height() - 340.0).clamp(160.0, 420.0);
    let area = ScrollArea::vertical()
        .min_scrolled_height(height)
        .max_height(height)
        .auto_shrink(false);
    let shown = *chosen;
    let list = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, notice) in Notice::all().iter().enumerate() {
            let button = Button::new(words.notice_title(&notice.subject))
                .width(LIST_WIDTH - 20.0)
                .height(32.0);
            if button.selected(index == shown).show(ui) {
                *chosen = index;
            }
        }
    };
    let page = |ui: &mut Ui| {
        turn_pages(ui, height);
        show_notice(ui, words, &Notice::all()[shown]);
    };
    side_by_side(
        ui,
        LIST_WIDTH,
        |ui| _ = area.clone().id_salt("notices").show(ui, list),
        |ui| _ = area.clone().id_salt(shown).show(ui, page),
    );
}

fn show_credits(ui: &mut Ui, words: Words, home: &Home) {
    ui.horizontal_top(|ui| {
        let (_, emblem) = ui.allocate_space(vec2(88.0, 88.0));
        Illustration::named("icon").paint(ui.painter(), emblem);
        ui.add_space(8.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.horizontal(|ui| {
                text(say!(words, "title")).bold().size(22.0).show(ui);
                let version = say!(words, "about-version", version = env!("CARGO_PKG_VERSION"));
                text(version).size(15.0).quiet().show(ui);
            });
            text(say!(words, "menu-credit")).size(15.0).show(ui);
            let folder = home.data().display().to_string();
            let private = say!(words, "about-private", folder = folder);
            text(private).size(15.0).quiet().show(ui);
        });
    });
}

/// Page Up and Page Down scroll by most of `height`.
fn turn_pages(ui: &Ui, height: f32) {
    for (key, way) in [(Key::PageUp, 0.9), (Key::PageDown, -0.9)] {
        if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            ui.scroll_with_delta(vec2(0.0, way * height));
        }
    }
}

fn show_notice(ui: &mut Ui, words: Words, notice: &Notice) {
    // Clear of the scroll bar.
    ui.set_max_width(ui.available_width() - 16.0);
    let covers = words.notice_covers(&notice.subject);
    // A list of crates can be longer than their licence, so it comes last.
    let (summary, crates) = match &notice.subject {
        Subject::Crates(_) => (say!(words, "notice-crates-covers"), Some(covers)),
        _ => (covers, None),
    };
    passage(ui, &notice.licence, |ui| {
        text(&notice.licence).bold().size(18.0).show(ui);
        text(summary).size(15.0).show(ui);
    });
    ui.separator();
    for (index, paragraph) in notice.paragraphs().iter().enumerate() {
        ui.push_id(index, |ui| {
            passage(ui, paragraph, |ui| _ = text(paragraph).quiet().show(ui));
        });
    }
    if let Some(crates) = crates {
        ui.separator();
        passage(ui, &crates, |ui| _ = text(&crates).show(ui));
    }
}
