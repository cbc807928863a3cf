//! The list of maps to start from: ready networks, the world, or a file.

use bevy_egui::egui::{Context, Pos2, Rect, Stroke, Ui, emath::RectTransform, vec2};

use super::{Edit, editing::MapChoice};
use crate::{
    i18n::{Words, say},
    outbreak::{BOARD, FEWEST_CITIES, MAX_CITIES, Shape},
    window::{
        shell::{Browser, Wanted},
        theme,
        ui::{
            Outbox, art,
            widgets::{Button, Slider, dialog, icon, plate, side_by_side, text},
        },
    },
};

const LIST: f32 = 230.0;
const SEEDS: f64 = 99.0;

pub fn show(
    ctx: &Context,
    choice: MapChoice,
    words: Words,
    edits: &Outbox<Edit>,
    browser: &mut Browser,
) {
    let mut closed = false;
    let dismissed = dialog(ctx, "maps", 900.0, |ui| {
        text(say!(words, "maps")).bold().size(26.0).show(ui);
        side_by_side(
            ui,
            LIST,
            |ui| show_shapes(ui, choice, words, edits),
            |ui| show_preview(ui, choice, words, edits),
        );
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let mut button = |label, icon, primary| {
                Button::new(label)
                    .icon(icon)
                    .primary(primary)
                    .height(40.0)
                    .show(ui)
            };
            edits.send_if(
                button(say!(words, "maps-use"), icon::CHECK_FAT, true),
                Edit::NewMap(Some(choice)),
            );
            let blank = MapChoice {
                shape: Shape::Line,
                size: FEWEST_CITIES,
                ..choice
            };
            edits.send_if(
                button(say!(words, "maps-blank"), icon::PENCIL_SIMPLE, false),
                Edit::NewMap(Some(blank)),
            );
            edits.send_if(
                button(
                    say!(words, "maps-world"),
                    icon::GLOBE_HEMISPHERE_WEST,
                    false,
                ),
                Edit::NewMap(None),
            );
            if button(say!(words, "maps-open"), icon::FOLDER_OPEN, false) {
                browser.ask(Wanted::FileToOpen);
                closed = true;
            }
            closed |= button(say!(words, "cancel"), icon::X, false);
        });
    });
    edits.send_if(closed || dismissed, Edit::Choose(None));
}

fn show_shapes(ui: &mut Ui, choice: MapChoice, words: Words, edits: &Outbox<Edit>) {
    for shape in Shape::ALL {
        let button = Button::new(say!(words, &format!("shape-{}", shape.name())))
            .width(LIST)
            .height(44.0);
        edits.send_if(
            button.selected(shape == choice.shape).show(ui),
            Edit::Choose(Some(MapChoice { shape, ..choice })),
        );
    }
}

fn show_preview(ui: &mut Ui, choice: MapChoice, words: Words, edits: &Outbox<Edit>) {
    let width = ui.available_width();
    let (_, frame) = ui.allocate_space(vec2(width, width * BOARD.1 / BOARD.0));
    plate(ui.painter(), frame, theme::sea(), theme::edge());
    let shown = RectTransform::from_to(Rect::from_min_max(Pos2::ZERO, BOARD.into()), frame);
    if let Ok((map, _)) = choice.shape.draw(choice.size, choice.seed).read() {
        let at = |city| shown.transform_pos(map.facts(city).at.into());
        for from in map.cities() {
            for to in map.neighbours(from).iter().filter(|&to| from < to) {
                ui.painter()
                    .line_segment([at(from), at(to)], Stroke::new(1.2, theme::link()));
            }
        }
        ui.painter().extend(
            map.cities()
                .iter()
                .map(|city| art::marker(map.colour(city), at(city), 5.5)),
        );
    }
    let mut slide = |name, value: f64, range| {
        Slider {
            name,
            value,
            range,
            parts: 1.0,
        }
        .show(ui, words)
    };
    let size = slide(
        say!(words, "maps-size"),
        choice.size as f64,
        FEWEST_CITIES as f64..=MAX_CITIES as f64,
    );
    let seed = choice
        .shape
        .uses_chance()
        .then(|| slide(say!(words, "maps-seed"), choice.seed as f64, 1.0..=SEEDS));
    if seed.is_none() {
        ui.allocate_space(vec2(width, 50.0));
    }
    let wanted = MapChoice {
        size: size.map_or(choice.size, |size| size as usize),
        seed: seed.flatten().map_or(choice.seed, |seed| seed as u64),
        ..choice
    };
    edits.send_if(wanted != choice, Edit::Choose(Some(wanted)));
}
