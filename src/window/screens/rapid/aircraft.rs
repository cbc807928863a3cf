//! The cutaway aircraft: its hull, where each room lies, the doors, HQ and the pawns.

use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::{PanelContext, pieces, rooms, timer};
use crate::{
    i18n::say,
    rapid::Room,
    window::{
        theme,
        ui::{
            Character, Illustration,
            widgets::{explain, pieces::pawn, text},
        },
    },
};

/// The picture of the aircraft, whose middle is the board's.
const PICTURE: Vec2 = vec2(1140.0, 800.0);
/// A room's width with its wall, half the cabin's height, and a wall.
const COLUMN: f32 = 158.0;
const HALF: f32 = 170.0;
const WALL: f32 = 3.0;

/// The nose is on the left.
fn cabin(board: Rect) -> Rect {
    Rect::from_center_size(
        board.center() + vec2(34.0, 0.0),
        vec2(5.0 * COLUMN - 20.0, 2.0 * HALF),
    )
}

pub fn place(board: Rect, room: Room) -> Rect {
    let (column, rows) = match room {
        Room::FirstAid => (0.0, -1.0..=0.0),
        Room::Water => (0.0, 0.0..=1.0),
        Room::Vaccine => (1.0, -1.0..=1.0),
        Room::Food => (2.0, -1.0..=0.0),
        Room::Power => (2.0, 0.0..=1.0),
        Room::Recycling => (3.0, -1.0..=1.0),
        Room::CargoBay => (4.0, -0.8..=0.8),
    };
    let cabin = cabin(board);
    let y = |row: &f32| board.center().y + row * HALF;
    Rect::from_x_y_ranges(
        cabin.left() + column * COLUMN..=cabin.right().min(cabin.left() + (column + 1.0) * COLUMN),
        y(rows.start())..=y(rows.end()),
    )
    .shrink(WALL)
}

/// It is lit by its own lamps, and so looks the same in both themes.
pub fn show(ui: &Ui, board: Rect, cx: &PanelContext) {
    theme::in_theme(false, || show_cabin(ui, board, cx));
}

fn show_cabin(ui: &Ui, board: Rect, cx: &PanelContext) {
    let painter = &ui.painter().with_clip_rect(board);
    let view = &cx.view;
    let (hull, picture) = (
        Illustration::named("cabin/aircraft"),
        Rect::from_center_size(board.center(), PICTURE),
    );
    if hull.prepare_large(ui.ctx(), PICTURE).is_some() {
        hull.paint_large(painter, picture, PICTURE, Color32::WHITE);
    }
    timer::paint_lamps(painter, cabin(board), cx);
    show_hq(ui, cabin(board), cx);
    Room::ALL
        .into_iter()
        .for_each(|room| rooms::show(ui, board, cx, room));
    for (from, &to) in Room::ALL
        .into_iter()
        .flat_map(|from| view.kit.room(from).doors.iter().map(move |to| (from, to)))
    {
        let a = place(board, from);
        let b = place(board, to);
        let wall = a.expand(WALL + 1.0).intersect(b.expand(WALL + 1.0));
        if wall.is_positive() {
            let door = if wall.width() < wall.height() {
                vec2(9.0, 26.0)
            } else {
                vec2(30.0, 9.0)
            };
            painter.rect(
                Rect::from_center_size(wall.center(), door),
                3.0,
                theme::pale(),
                Stroke::new(1.5, theme::sea()),
                bevy_egui::egui::StrokeKind::Outside,
            );
        } else {
            painter.extend(Shape::dotted_line(
                &[a.center(), b.center()],
                theme::pale(),
                8.0,
                1.5,
            ));
        }
    }
    for (seat, player) in view.seats().zip(view.players) {
        let before = view.players[..seat.index()]
            .iter()
            .filter(|other| other.room == player.room)
            .count();
        let goal = rooms::floor(place(board, player.room)).left_center()
            + vec2(14.0 + 24.0 * before as f32, -4.0)
            - board.min.to_vec2();
        let glide = |axis: usize| {
            ui.ctx().animate_value_with_time(
                ui.id().with(("pawn", seat.index(), axis)),
                goal[axis],
                if theme::appearance().still { 0.0 } else { 0.3 },
            )
        };
        let centre = board.min + vec2(glide(0), glide(1));
        let active = seat == view.turn.active;
        if active {
            painter.add(crate::window::ui::art::glow(
                centre,
                34.0,
                theme::rapid_role(player.role).gamma_multiply(0.4),
            ));
        }
        pawn(
            painter,
            Character::crew(player.role),
            centre,
            if active { 54.0 } else { 42.0 },
        );
    }
}

fn show_hq(ui: &Ui, cabin: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let view = &cx.view;
    let words = cx.words;
    let hq = Rect::from_center_size(cabin.left_center() - vec2(40.0, 0.0), vec2(72.0, 180.0));
    painter.rect_filled(
        hq,
        bevy_egui::egui::CornerRadius {
            nw: 36,
            sw: 36,
            ne: 6,
            se: 6,
        },
        theme::sea(),
    );
    text(say!(words, "rapid-hq")).bold().size(14.0).quiet().at(
        painter,
        hq.center_top() + vec2(4.0, 12.0),
        Align2::CENTER_TOP,
    );
    for token in 0..view.tokens {
        let centre = hq.center_top()
            + vec2(
                f32::from(token % 3) * 21.0 - 20.0,
                48.0 + f32::from(token / 3) * 21.0,
            );
        pieces::time_token(painter, centre, 22.0);
    }
    view.hq.into_iter().for_each(|face| {
        pieces::die(
            painter,
            face,
            hq.center_bottom() + vec2(2.0, -38.0),
            32.0,
            0.0,
            Stroke::NONE,
        )
    });
    explain(ui, hq, &say!(words, "rapid-hq-hint"));
}
