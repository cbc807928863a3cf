//! The parts of a top bar, and of the panel that says whose turn it is.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Control, Drawer, GameScreen, PanelContext};
use crate::{
    i18n::{Words, say},
    outbreak::{Colour, Disease},
    window::{
        shell::UiContext,
        theme,
        ui::{
            art,
            widgets::{
                Button, floating_plate, glyph, icon, panel, plate, take_left, take_right, text,
            },
        },
    },
};

pub const BAR_HEIGHT: f32 = 58.0;

/// Paints the bar and the emblem, and returns the room that is left.
pub fn top_bar(ui: &Ui, bar: Rect) -> Rect {
    panel(ui, bar, "top");
    let mut rest = bar.shrink2(vec2(12.0, 6.0));
    ui.painter()
        .add(art::emblem(take_left(&mut rest, 34.0, 10.0).center(), 16.0));
    rest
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
        at.x = glyph(icon::WARNING)
            .size(14.0)
            .colour(colour)
            .at(painter, at, Align2::LEFT_CENTER)
            .right()
            + 4.0;
    }
    text(title)
        .size(12.0)
        .colour(alarm.unwrap_or(theme::quiet()))
        .fit(block.right() - at.x)
        .at(painter, at, Align2::LEFT_CENTER);
}

/// A row of spaces of which `count` are reached and the `last` loses the game.
pub fn doom_track(
    painter: &Painter,
    block: Rect,
    title: String,
    (count, last): (u8, u8),
    alarm: Option<Color32>,
) {
    heading(painter, block, title, alarm);
    for space in 1..=last {
        let centre = block.left_bottom() + vec2(20.5 * f32::from(space) - 11.5, -13.0);
        let fill = if space <= count {
            alarm.unwrap_or(theme::danger())
        } else {
            theme::raised()
        };
        let edge = if space == last { theme::doom() } else { fill };
        painter.rect(
            Rect::from_center_size(centre, Vec2::splat(18.0)),
            4.0,
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        if space == last {
            glyph(icon::SKULL)
                .size(12.0)
                .colour(if count == space {
                    theme::ink()
                } else {
                    theme::doom()
                })
                .at(painter, centre, Align2::CENTER_CENTER);
        }
    }
}

pub fn status(disease: Disease, words: Words) -> (String, Color32) {
    match disease {
        Disease::Active => (say!(words, "end-uncured"), theme::quiet()),
        Disease::Cured => (say!(words, "bar-cured"), theme::go()),
        Disease::Eradicated => (say!(words, "bar-eradicated"), theme::go()),
    }
}

/// Where the cube of a supply tile is.
pub fn supply_position(tile: Rect) -> Pos2 {
    tile.left_center() + vec2(21.0, 0.0)
}

pub fn supply_tile(
    painter: &Painter,
    tile: Rect,
    (colour, supply): (Colour, u8),
    alarm: Option<Color32>,
    (status, ink): (String, Color32),
    words: Words,
) {
    let edge = alarm.unwrap_or(if ink == theme::go() {
        ink
    } else {
        theme::inset()
    });
    plate(
        painter,
        tile,
        alarm.map_or(theme::inset(), |alarm| {
            theme::mix(theme::inset(), alarm, 0.12)
        }),
        edge,
    );
    painter.add(art::cube(colour, supply_position(tile), 22.0));
    let left = tile.left_center() + vec2(41.0, 0.0);
    let room = tile.width() - 46.0;
    let count = text(say!(words, "bar-supply", count = supply))
        .bold()
        .size(14.0)
        .colour(alarm.unwrap_or(theme::text()));
    let count = count
        .fit(room - 16.0)
        .at(painter, left - vec2(0.0, 9.0), Align2::LEFT_CENTER);
    if let Some(alarm) = alarm {
        glyph(icon::WARNING).size(14.0).colour(alarm).at(
            painter,
            count.right_center() + vec2(3.0, 0.0),
            Align2::LEFT_CENTER,
        );
    }
    text(status).size(11.5).colour(ink).fit(room).at(
        painter,
        left + vec2(0.0, 9.5),
        Align2::LEFT_CENTER,
    );
}

/// Takes room for Menu, History and Log from the right of `rest`.
pub fn session_buttons<G: GameScreen>(ui: &Ui, rest: &mut Rect, cx: &PanelContext<G>) {
    let words = cx.words;
    let reviewing = cx.session.review.is_some();
    let menu = bar_button(ui, rest, say!(words, "bar-menu"), icon::LIST, false);
    cx.control(menu, Control::Pause(true));
    let history = bar_button(
        ui,
        rest,
        say!(words, "bar-history"),
        icon::CLOCK_COUNTER_CLOCKWISE,
        reviewing,
    );
    cx.control(
        history,
        if reviewing {
            Control::Review(None)
        } else {
            Control::REVIEW_LATEST
        },
    );
    drawer_button(
        ui,
        rest,
        cx,
        say!(words, "bar-log"),
        icon::SCROLL,
        Drawer::Log,
    );
}

pub fn drawer_button<G: GameScreen>(
    ui: &Ui,
    rest: &mut Rect,
    cx: &PanelContext<G>,
    label: String,
    icon: &'static str,
    drawer: Drawer,
) {
    let open = cx.session.drawer() == Some(drawer);
    cx.control(
        bar_button(ui, rest, label, icon, open),
        Control::Drawer((!open).then_some(drawer)),
    );
}

/// Takes its room from the right of `rest`. Returns whether it was clicked.
fn bar_button(ui: &Ui, rest: &mut Rect, label: String, icon: &'static str, selected: bool) -> bool {
    Button::new(label)
        .icon_above(icon)
        .selected(selected)
        .at(ui, take_right(rest, 58.0, 4.0))
}

pub fn risk_button(ui: &Ui, rest: &mut Rect, shell: &UiContext, blocked: Option<String>) {
    let risk = Button::new(say!(shell.words, "bar-risk"))
        .icon_above(icon::GAUGE)
        .selected(shell.storage.settings.risk)
        .hint(say!(shell.words, "risk-legend"));
    shell.configure(
        risk.blocked(blocked).at(ui, take_right(rest, 58.0, 6.0)),
        |settings| settings.risk ^= true,
    );
}

/// A dot for each of `all`, of which `left` are lit, and then `label`.
pub fn dots(painter: &Painter, row: Rect, (left, all): (u8, u8), label: String) {
    for dot in 0..all {
        let (fill, edge) = if dot < left {
            (theme::go(), theme::go())
        } else {
            (theme::panel(), theme::link())
        };
        painter.circle(
            row.left_center() + vec2(9.0 + 22.0 * f32::from(dot), 0.0),
            8.0,
            fill,
            Stroke::new(1.5, edge),
        );
    }
    let taken = 8.0 + 22.0 * f32::from(all);
    text(label).size(14.0).fit(row.width() - taken).at(
        painter,
        row.left_center() + vec2(taken, 0.0),
        Align2::LEFT_CENTER,
    );
}

/// A band across the map that fades in and out. Returns its painter and the place for a mark.
pub fn banner(
    painter: &Painter,
    frame: Rect,
    progress: f32,
    colour: Color32,
    title: String,
    detail: String,
) -> (Painter, Pos2) {
    let mut painter = painter.clone();
    let presence = (progress / 0.1).min((1.0 - progress) / 0.15).min(1.0);
    painter.set_opacity(presence);
    let title = text(title).bold().size(32.0).fit(640.0);
    let detail = text(detail).size(16.0).colour(colour).fit(640.0);
    let width = title
        .lay_out(&painter)
        .size()
        .x
        .max(detail.lay_out(&painter).size().x)
        + 140.0;
    let rect = Rect::from_center_size(
        frame.center() + vec2(0.0, 14.0 * (1.0 - theme::motion(presence))),
        vec2(width, 96.0),
    );
    floating_plate(&painter, rect, colour);
    title.at(
        &painter,
        rect.left_center() + vec2(100.0, -13.0),
        Align2::LEFT_CENTER,
    );
    detail.at(
        &painter,
        rect.left_center() + vec2(100.0, 21.0),
        Align2::LEFT_CENTER,
    );
    (painter, rect.left_center() + vec2(54.0, 0.0))
}
