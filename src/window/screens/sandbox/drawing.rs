//! Drawing the map: dragging its cities, and the buttons that change them.

use bevy_egui::egui::{Align2, CursorIcon, Id, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::{Edit, Pen, Sandbox, Tool, editing::MapChoice};
use crate::{
    i18n::{Words, say},
    outbreak::{City, Colour, Map, Shape},
    teach::Redraw,
    window::{
        shell::UiContext,
        theme,
        ui::{
            Outbox, art,
            widgets::{Button, icon, name_box, row, select_all, take_top, text},
        },
    },
};

/// How far a button moves a city, in board units.
const NUDGE: f32 = 20.0;
/// A shorter drag is a click, in points.
const LEAST_DRAG: f32 = 7.0;
const LONGEST_NAME: usize = 24;

/// The selected city's name, as it is being typed.
#[derive(Default)]
pub struct Typing {
    of: Option<(&'static Map, City)>,
    name: String,
    /// Its box had the keyboard when this frame began.
    pub is_active: bool,
    /// The keyboard is moving the ring, and so is not to be handed to the box.
    pub has_a_ring: bool,
}

/// They lie under the cities, which take the clicks.
pub fn show_handles(ui: &Ui, sandbox: &Sandbox, shell: &UiContext, edits: &Outbox<Edit>) {
    let Tool::Map(pen) = sandbox.tool else {
        return;
    };
    let (marks, camera, map) = (shell.marks(ui), &shell.camera, sandbox.view.map());
    let line = Stroke::new(2.5, theme::event());
    if let Some(selected) = sandbox.selected {
        marks.ring(selected, 4.0, theme::event());
        let pointer = ui
            .ctx()
            .pointer_hover_pos()
            .filter(|pointer| pen == Pen::Links && camera.frame().contains(*pointer));
        pointer.into_iter().for_each(|pointer| {
            _ = marks
                .painter
                .line_segment([camera.city(selected), pointer], line)
        });
    }
    for city in map.cities() {
        let marker = Rect::from_center_size(camera.city(city), Vec2::splat(30.0 * camera.unit()));
        let handle = ui.interact(marker, Id::new(("handle", city)), Sense::drag());
        let pointer = handle
            .interact_pointer_pos()
            .map(|pointer| camera.frame().clamp(pointer));
        let Some(pointer) = pointer.filter(|pointer| {
            !marker.shrink(LEAST_DRAG).contains(*pointer)
                && ui.input(|input| input.pointer.is_decidedly_dragging())
        }) else {
            continue;
        };
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        let change = if pen == Pen::Cities {
            for other in map
                .neighbours(city)
                .iter()
                .filter(|&other| !map.wraps(city, other))
            {
                marks
                    .painter
                    .line_segment([camera.city(other), pointer], line);
            }
            marks
                .painter
                .add(art::marker(map.colour(city), pointer, 10.0 * camera.unit()));
            Some(Redraw::Move(city, camera.to_board(pointer).into()))
        } else {
            marks
                .painter
                .line_segment([camera.city(city), pointer], line);
            let is_under =
                |other: &City| camera.city(*other).distance(pointer) < 20.0 * camera.unit();
            map.cities()
                .without(city)
                .iter()
                .find(is_under)
                .map(|other| Redraw::Link(city, other))
        };
        change
            .filter(|_| handle.drag_stopped())
            .into_iter()
            .for_each(|change| edits.send(Edit::Redraw(change)));
    }
}

pub fn show_options(
    ui: &mut Ui,
    mut rest: Rect,
    (sandbox, pen): (&Sandbox, Pen),
    words: Words,
    edits: &Outbox<Edit>,
    typing: &mut Typing,
) {
    let ruleset = sandbox.view.ruleset;
    let mut first = row(ui, "pens", take_top(&mut rest, 32.0, 12.0));
    first.spacing_mut().item_spacing.x = 6.0;
    for (other, label, icon) in [
        (Pen::Cities, say!(words, "pen-cities"), icon::MAP_PIN_PLUS),
        (Pen::Links, say!(words, "pen-links"), icon::LINE_SEGMENT),
    ] {
        let button = Button::new(label).icon(icon).selected(other == pen);
        edits.send_if(button.show(&mut first), Edit::Take(Tool::Map(other)));
    }
    first.add_space(14.0);
    let choice = MapChoice {
        shape: Shape::Villages,
        size: 24,
        seed: 1,
    };
    let lacking = ruleset
        .check_for_a_whole_game()
        .err()
        .map(|flaw| words.flaw(&flaw));
    for (button, edit) in [
        (
            Button::new(say!(words, "map-add")).icon(icon::PLUS_CIRCLE),
            Edit::Redraw(Redraw::Add(None, sandbox.selected)),
        ),
        (
            Button::new(say!(words, "maps")).icon(icon::SHARE_NETWORK),
            Edit::Choose(Some(choice)),
        ),
        (
            Button::new(say!(words, "map-share"))
                .icon(icon::PALETTE)
                .hint(say!(words, "map-share-hint")),
            Edit::Redraw(Redraw::ShareColours),
        ),
        (
            Button::new(say!(words, "map-deal"))
                .icon(icon::CARDS)
                .blocked(lacking),
            Edit::Deal,
        ),
    ] {
        edits.send_if(button.show(&mut first), edit);
    }
    let map = ruleset.map;
    let Some(city) = sandbox.selected.filter(|_| pen == Pen::Cities) else {
        typing.of = None;
        let links = map
            .cities()
            .iter()
            .map(|city| map.neighbours(city).len())
            .sum::<usize>()
            / 2;
        let counts = say!(
            words,
            "map-counts",
            cities = map.cities().len(),
            links = links
        );
        text(counts)
            .quiet()
            .at(ui.painter(), rest.left_center(), Align2::LEFT_CENTER);
        return;
    };
    show_city(
        &mut row(ui, "city", rest),
        (map, city),
        words,
        edits,
        typing,
    );
}

fn show_city(
    ui: &mut Ui,
    (map, city): (&'static Map, City),
    words: Words,
    edits: &Outbox<Edit>,
    typing: &mut Typing,
) {
    let redraw = |clicked, change| edits.send_if(clicked, Edit::Redraw(change));
    ui.spacing_mut().item_spacing.x = 6.0;
    let label = say!(words, "map-name");
    let id = ui.id().with(&label);
    let is_another = typing.of.replace((map, city)) != Some((map, city));
    if is_another {
        typing.name = words.city(city);
    }
    let before = typing.name.clone();
    typing.is_active = ui.memory(|memory| memory.had_focus_last_frame(id));
    let entered = name_box(
        ui,
        words,
        &label,
        &mut typing.name,
        &label,
        190.0,
        LONGEST_NAME,
    );
    edits.send_if(typing.name != before, Edit::Type(typing.name.clone()));
    if is_another && !typing.has_a_ring {
        select_all(ui, id);
    }
    let is_same = typing.name.trim() == words.city(city);
    let rename = Button::new(say!(words, "map-rename"))
        .blocked(is_same.then(|| say!(words, "map-rename-same")));
    redraw(
        rename.show(ui) || entered && !is_same,
        Redraw::Rename(city, typing.name.clone()),
    );
    ui.add_space(10.0);
    for colour in Colour::CLASSIC {
        let button = Button::new(words.disease(colour)).accent(theme::disease_light(colour));
        redraw(
            button.selected(colour == map.colour(city)).show(ui),
            Redraw::Recolour(city, colour),
        );
    }
    ui.add_space(10.0);
    for (id, icon, way) in [
        ("map-left", icon::ARROW_FAT_LEFT, vec2(-1.0, 0.0)),
        ("map-up", icon::ARROW_FAT_UP, vec2(0.0, -1.0)),
        ("map-down", icon::ARROW_FAT_DOWN, vec2(0.0, 1.0)),
        ("map-right", icon::ARROW_FAT_RIGHT, vec2(1.0, 0.0)),
    ] {
        let to = Vec2::from(map.facts(city).at) + way * NUDGE;
        redraw(
            Button::new(say!(words, id)).icon_only(icon).show(ui),
            Redraw::Move(city, to.into()),
        );
    }
    ui.add_space(10.0);
    let delete = Button::new(say!(words, "map-delete"))
        .icon(icon::TRASH)
        .accent(theme::danger());
    redraw(delete.show(ui), Redraw::Delete(city));
}
