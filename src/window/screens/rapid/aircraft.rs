//! The cutaway aircraft: its hull, where each room lies, the doors, HQ and the pawns.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::{PanelContext, pieces, rooms};
use crate::{
    i18n::say,
    rapid::Room,
    window::{
        theme,
        ui::{
            Character,
            widgets::{explain, glyph, icon, pieces::token, text},
        },
    },
};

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

fn place(board: Rect, room: Room) -> Rect {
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

pub fn show(ui: &Ui, board: Rect, cx: &PanelContext) {
    let painter = &ui.painter().with_clip_rect(board);
    let view = &cx.view;
    paint_hull(painter, cabin(board));
    show_hq(ui, cabin(board), cx);
    Room::ALL
        .into_iter()
        .for_each(|room| rooms::show(ui, place(board, room), cx, room));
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
            + vec2(18.0 + 27.0 * before as f32, 0.0)
            - board.min.to_vec2();
        let glide = |axis: usize| {
            ui.ctx().animate_value_with_time(
                ui.id().with(("pawn", seat.index(), axis)),
                goal[axis],
                0.18,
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
        let (radius, rim) = match active {
            true => (20.0, theme::text()),
            false => (15.0, theme::sea()),
        };
        token(painter, Character::crew(player.role), centre, radius, rim);
    }
}

fn paint_hull(painter: &Painter, cabin: Rect) {
    let skin = theme::mix(theme::raised(), theme::link(), 0.25);
    let edge = Stroke::new(2.0, theme::link());
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32| pos2(cabin.left() + x, cabin.center().y + y * side);
        let wing = |corners: [Pos2; 4]| {
            Shape::convex_polygon(
                corners.into(),
                theme::inset(),
                Stroke::new(1.5, theme::edge()),
            )
        };
        painter.add(wing([
            at(190.0, HALF),
            at(390.0, 420.0),
            at(520.0, 420.0),
            at(470.0, HALF),
        ]));
        painter.add(wing([
            at(650.0, 130.0),
            at(770.0, 232.0),
            at(818.0, 232.0),
            at(785.0, 100.0),
        ]));
        painter.rect(
            Rect::from_center_size(at(240.0, 212.0), vec2(96.0, 30.0)),
            13.0,
            skin,
            edge,
            bevy_egui::egui::StrokeKind::Inside,
        );
    }
    let half = HALF + 9.0;
    let middle = cabin.center().y;
    let nose = (0..=24_u8)
        .map(|step| Vec2::angled(std::f32::consts::PI * (0.5 + f32::from(step) / 24.0)))
        .map(|way| pos2(cabin.left() + way.x * 96.0, middle + way.y * half));
    let tail = [
        (-140.0, -half),
        (8.0, -146.0),
        (26.0, -50.0),
        (26.0, 50.0),
        (8.0, 146.0),
        (-140.0, half),
    ]
    .map(|(x, y)| pos2(cabin.right() + x, middle + y));
    painter.add(Shape::convex_polygon(
        nose.chain(tail).collect(),
        skin,
        edge,
    ));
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
        painter.circle_filled(centre, 9.5, theme::go());
        glyph(icon::HOURGLASS).size(12.0).colour(theme::ink()).at(
            painter,
            centre,
            Align2::CENTER_CENTER,
        );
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
