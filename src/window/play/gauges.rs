//! The parts of a top bar: tracks, supplies and buttons.

use bevy_egui::egui::{Align2, Color32, Context, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::{Control, Drawer, GameScreen, PanelContext, layout::is_narrow};
use crate::{
    i18n::{Words, say},
    outbreak::{Colour, Disease},
    window::{
        shell::UiContext,
        theme,
        ui::{
            Illustration, art,
            widgets::{
                Button, explain, glyph, icon, panel, pieces, plate, take_left, take_right, text,
            },
        },
    },
};

pub const BAR_HEIGHT: f32 = 62.0;
/// From one space of a track to the next.
pub const SPACE: f32 = 23.0;
const MARGIN: Vec2 = vec2(10.0, 5.0);
const EMBLEM: f32 = 38.0;

/// Paints the bar and the emblem, and returns the room that is left.
pub fn top_bar(ui: &Ui, bar: Rect) -> Rect {
    panel(ui, bar, "top");
    if !is_narrow(ui.ctx()) {
        let emblem =
            Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(EMBLEM), bar.shrink2(MARGIN));
        Illustration::named("icon").paint(ui.painter(), emblem);
    }
    inside(ui.ctx(), bar)
}

fn inside(ctx: &Context, bar: Rect) -> Rect {
    let mut rest = bar.shrink2(MARGIN);
    rest.min.x += if is_narrow(ctx) { 0.0 } else { EMBLEM + 10.0 };
    rest
}

/// The bar of a game on a map.
pub struct Bar {
    pub infection: Rect,
    pub outbreaks: Rect,
    /// In the order of the game's colours.
    pub supplies: [Rect; 4],
    pub buttons: Rect,
}

impl Bar {
    /// `infection` is the width of that track, where there is room for it.
    pub fn of(ctx: &Context, bar: Rect, infection: f32, last_outbreak: u8) -> Self {
        let mut rest = inside(ctx, bar);
        let (infection, outbreaks) = match is_narrow(ctx) {
            true => (92.0, 104.0),
            false => (infection, (SPACE * f32::from(last_outbreak)).max(128.0)),
        };
        let infection = take_left(&mut rest, infection, 12.0);
        let outbreaks = take_left(&mut rest, outbreaks, 10.0);
        let buttons = take_right(&mut rest, 4.0 * (button_width(ctx) + 4.0) - 4.0, 4.0);
        let width = (rest.width() / 4.0).min(230.0) - 5.0;
        Self {
            infection,
            outbreaks,
            supplies: [(); 4].map(|()| take_left(&mut rest, width, 5.0)),
            buttons,
        }
    }

    /// Where the cubes of `colour`, one of `colours`, come from.
    pub fn supply_position(&self, colours: [Colour; 4], colour: Colour) -> Pos2 {
        let place = colours.iter().position(|&other| other == colour);
        self.supplies[place.unwrap_or(0)].center() + vec2(10.0, 10.0)
    }
}

/// The colour of a count that loses the game when it runs out.
pub fn alarm(left: usize, near: usize, very_near: usize) -> Option<Color32> {
    (left <= near).then_some(if left <= very_near {
        theme::doom()
    } else {
        theme::danger()
    })
}

pub fn heading(painter: &Painter, block: Rect, title: String, alarm: Option<Color32>) {
    let mut at = block.left_top() + vec2(0.0, 9.0);
    if let Some(colour) = alarm {
        let sign = glyph(icon::WARNING).size(14.0).colour(colour);
        at.x = sign.at(painter, at, Align2::LEFT_CENTER).right() + 4.0;
    }
    text(title)
        .colour(alarm.unwrap_or(theme::quiet()))
        .fit(block.right() - at.x)
        .at(painter, at, Align2::LEFT_CENTER);
}

/// The middle of one of the `spaces` of the track in `block`, counted from 0.
pub fn space(block: Rect, spaces: u8, space: u8) -> Pos2 {
    let pitch = (block.width() / f32::from(spaces)).min(SPACE + 3.0);
    block.left_bottom() + vec2(pitch * (f32::from(space) + 0.5), -16.0)
}

/// A hollow in the table for a marker.
pub fn well(painter: &Painter, centre: Pos2, radius: f32, rim: Color32) {
    painter.circle(centre, radius, theme::inset(), Stroke::new(1.2, rim));
}

/// A row of spaces of which `count` are reached, each with its `marker`, and the `last` loses the game.
pub fn doom_track(
    painter: &Painter,
    block: Rect,
    (count, last): (u8, u8),
    marker: impl Fn(Pos2, u8),
) {
    let radius = (block.width() / f32::from(last) / 2.0).min(11.0) - 1.0;
    for number in (1..=last).rev() {
        let centre = space(block, last, number - 1);
        let rim = if number == last {
            theme::doom()
        } else {
            theme::edge()
        };
        well(painter, centre, radius, rim);
        if number <= count {
            marker(centre, number);
        } else if number == last {
            let skull = glyph(icon::SKULL).size(radius * 1.5).colour(rim);
            skull.at(painter, centre, Align2::CENTER_CENTER);
        }
    }
}

/// The newest marker lands as `landing` goes from 0 to 1.
pub fn outbreak_track(
    ui: &Ui,
    block: Rect,
    (count, last): (u8, u8),
    landing: f32,
    alarm: Option<Color32>,
    words: Words,
) {
    let painter = ui.painter();
    let title = say!(words, "bar-outbreaks", count = count, last = last);
    heading(painter, block, title.clone(), alarm);
    let size = (block.width() / f32::from(last)).min(SPACE) + 3.0;
    doom_track(painter, block, (count, last), |centre, number| {
        let aloft = 1.0 - theme::phase(landing, 0.0..0.25);
        let swollen = if number == count {
            1.0 + 1.2 * aloft
        } else {
            1.0
        };
        pieces::outbreak_marker(painter, centre, size, swollen);
    });
    let hint = say!(words, "bar-outbreaks-hint", last = last);
    explain(ui, block, &format!("{title}\n{hint}"));
}

pub fn status(disease: Disease, words: Words) -> (String, Color32) {
    match disease {
        Disease::Active => (say!(words, "end-uncured"), theme::quiet()),
        Disease::Cured => (say!(words, "bar-cured"), theme::go()),
        Disease::Eradicated => (say!(words, "bar-eradicated"), theme::go()),
    }
}

/// A disease's vial, and the tray of its cubes.
pub struct Supply {
    pub colour: Colour,
    pub disease: Disease,
    pub left: u8,
    pub all: u8,
    pub alarm: Option<Color32>,
    pub status: (String, Color32),
}

impl Supply {
    pub fn paint(self, painter: &Painter, tile: Rect, words: Words) {
        let Self { colour, alarm, .. } = self;
        let cured = (self.disease != Disease::Active).then(theme::go);
        let fill = alarm.map_or(theme::inset(), |alarm| {
            theme::mix(theme::inset(), alarm, 0.2)
        });
        plate(
            painter,
            tile,
            fill,
            alarm.or(cured).unwrap_or(theme::raised()),
        );
        let mut rest = tile.shrink2(vec2(3.0, 4.0));
        let vial = take_left(&mut rest, 29.0, 3.0).center();
        pieces::vial(painter, (colour, self.disease), vial, 44.0);
        rest.max.x -= 3.0;
        let line = rest.left_top() + vec2(0.0, 8.0);
        let ink = theme::disease_light(colour);
        painter.add(art::symbol(colour, line + vec2(5.0, 0.0), 4.6, ink));
        let sign = alarm.map_or(0.0, |_| 16.0);
        let count = text(say!(words, "bar-supply", count = self.left))
            .bold()
            .colour(alarm.unwrap_or(theme::text()))
            .fit(rest.width() - 13.0 - sign)
            .at(painter, line + vec2(13.0, 0.0), Align2::LEFT_CENTER);
        if let Some(alarm) = alarm {
            let at = count.right_center() + vec2(2.0, 0.0);
            let sign = glyph(icon::WARNING).size(14.0).colour(alarm);
            sign.at(painter, at, Align2::LEFT_CENTER);
        }
        // The vial says as much, so the words may go where there is no room.
        let room = rest.right() - count.right() - sign - 6.0;
        let (status, ink) = self.status;
        text(status).colour(ink).fit(room).or(painter, text("")).at(
            painter,
            line + vec2(rest.width(), 0.0),
            Align2::RIGHT_CENTER,
        );
        paint_tray(
            painter,
            rest.with_min_y(rest.top() + 19.0),
            colour,
            (self.left, self.all),
        );
    }
}

/// Two rows of places, which empty from the right.
fn paint_tray(painter: &Painter, tray: Rect, colour: Colour, (left, all): (u8, u8)) {
    let pitch = (tray.width() / f32::from(all.div_ceil(2))).min(tray.height() / 2.0);
    let face = match colour {
        Colour::Black => theme::mix(theme::disease(colour), theme::PIECE_WHITE, 0.3),
        _ => theme::disease(colour),
    };
    for place in 0..all {
        let corner = tray.min
            + vec2(
                f32::from(place / 2) * pitch,
                f32::from(place % 2) * tray.height() / 2.0,
            );
        let cube = Rect::from_min_size(corner, vec2(pitch - 1.5, tray.height() / 2.0 - 1.5));
        if place < left {
            painter.rect_filled(cube, 1.0, face);
            let top = cube.with_max_y(cube.top() + 3.0);
            painter.rect_filled(top, 1.0, theme::mix(face, Color32::WHITE, 0.5));
        } else {
            painter.rect_filled(cube.shrink(pitch * 0.3), 1.0, theme::edge());
        }
    }
}

fn button_width(ctx: &Context) -> f32 {
    if is_narrow(ctx) { 36.0 } else { 60.0 }
}

/// Takes room for Menu, History and Log from the right of `rest`.
pub fn session_buttons<G: GameScreen>(ui: &Ui, rest: &mut Rect, cx: &PanelContext<G>) {
    let words = cx.words;
    let menu = Button::new(say!(words, "bar-menu")).icon_above(icon::LIST);
    cx.control(put(ui, rest, menu), Control::Pause(true));
    let reviewing = cx.session.review.is_some();
    let history = Button::new(say!(words, "bar-history"))
        .icon_above(icon::CLOCK_COUNTER_CLOCKWISE)
        .selected(reviewing);
    let control = match reviewing {
        true => Control::Review(None),
        false => Control::REVIEW_LATEST,
    };
    cx.control(put(ui, rest, history), control);
    let open = cx.session.drawer() == Some(Drawer::Log);
    let log = Button::new(say!(words, "bar-log"))
        .icon_above(icon::SCROLL)
        .selected(open);
    cx.control(
        put(ui, rest, log),
        Control::Drawer((!open).then_some(Drawer::Log)),
    );
}

pub fn risk_button(ui: &Ui, rest: &mut Rect, shell: &UiContext, blocked: Option<String>) {
    let risk = Button::new(say!(shell.words, "bar-risk"))
        .icon_above(icon::GAUGE)
        .selected(shell.storage.settings.risk)
        .hint(say!(shell.words, "risk-legend"))
        .blocked(blocked);
    shell.configure(put(ui, rest, risk), |settings| settings.risk ^= true);
}

/// Takes its room from the right of `rest`. Returns whether it was clicked.
fn put(ui: &Ui, rest: &mut Rect, button: Button) -> bool {
    let rect = take_right(rest, button_width(ui.ctx()), 4.0).shrink2(vec2(0.0, 2.0));
    button.terse(is_narrow(ui.ctx())).at(ui, rect)
}

/// A dot for each of `all`, of which `left` are lit. Returns the room that is left.
pub fn dots(painter: &Painter, mut row: Rect, (left, all): (u8, u8)) -> Rect {
    // More than the usual number are drawn smaller, where they would not fit.
    let scale = if all > 4 {
        (row.width() / (19.0 * f32::from(all))).min(1.0)
    } else {
        1.0
    };
    for dot in 0..all {
        let centre = take_left(&mut row, 17.0 * scale, 2.0 * scale).center();
        well(painter, centre, 7.5 * scale, theme::link());
        if dot < left {
            painter.circle_filled(centre, 8.2 * scale, theme::go());
        }
    }
    row
}
