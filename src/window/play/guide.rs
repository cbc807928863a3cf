//! A guided game's card, and the numbered marks on what it asks to be clicked.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Key, Rect, Stroke, StrokeKind, Ui, vec2},
};

use super::{ActiveGame, AnySession, gauges::BAR_HEIGHT};
use crate::{
    classic::{Ruleset, Seat},
    i18n::{Words, say},
    storage::Kind,
    teach::Point,
    window::{
        shell::{Command, Screen, UiContext},
        theme,
        ui::{
            Draw,
            widgets::{
                Aim, Button, canvas, cover, floating_plate, icon, take_bottom, take_left,
                take_right, take_top,
                targets::{self, Target},
                text,
            },
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.after(Draw::Screen)
            .before(Draw::Overlays)
            .run_if(in_state(Screen::Playing)),
    );
}

/// The target that `point` means, if it is on screen and can be used.
pub fn find(point: &Point, targets: &[Target], words: Words) -> Option<Rect> {
    let name = match point {
        Point::City(city) => words.place(city),
        Point::Card(card) => say!(
            words,
            "held-card",
            card = Ruleset::base()
                .names
                .cards
                .find(card)
                .map_or_else(|_| words.place(card), |card| words.card(card))
        ),
        Point::Cubes(colour, city) => say!(
            words,
            "piece-cubes",
            colour = say!(words, &format!("colour-{}", colour)),
            city = words.place(city)
        ),
        Point::Pawn(seat) => say!(
            words,
            "hint-pawn",
            player = words.seat(Seat::all(*seat).last()?)
        ),
        Point::Button(id) => say!(words, id),
        Point::InRoom(id, room, number) => {
            say!(
                words,
                id,
                room = say!(words, &format!("room-{}", room.replace(' ', "-"))),
                number = *number
            )
        }
        Point::TopBar => "top".into(),
        Point::Key(_) | Point::Primary => String::new(),
    };
    let meant = |target: &&Target| match point {
        Point::Key(key) => target.key.is_some() && target.key == Key::from_name(key),
        Point::Primary => target.aim == Aim::Primary,
        _ => target.name == name,
    };
    targets
        .iter()
        .filter(|target| target.enabled)
        .find(meant)
        .map(|target| target.rect)
}

fn draw(mut contexts: EguiContexts, shell: UiContext, active: Res<ActiveGame>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let settled = active.game().is_some_and(AnySession::is_settled);
    let Some((guide, number)) = active
        .game()
        .filter(|game| !game.is_paused())
        .and_then(|game| game.guide())
    else {
        return Ok(());
    };
    let ui = canvas(ctx, "guide");
    let step = &guide.steps[number];
    let last = number + 1 == guide.steps.len();
    let marks: Vec<_> = targets::with(ctx, |targets| {
        step.point
            .iter()
            .map(|point| find(point, &targets.list, words))
            .collect()
    });
    for (rect, place) in marks
        .iter()
        .zip(1_u8..)
        .filter_map(|(rect, place)| Some(((*rect)?, place)))
        .filter(|_| settled)
    {
        mark(&ui, rect, (step.point.len() > 1).then_some(place));
    }
    // Each game has its own empty corner.
    let (corner, offset, width) = match guide.kind {
        Kind::Classic => (Align2::RIGHT_TOP, vec2(12.0, BAR_HEIGHT + 48.0), 390.0),
        Kind::Express => (Align2::RIGHT_BOTTOM, vec2(8.0, 222.0), 284.0),
        Kind::Rapid => (Align2::RIGHT_TOP, vec2(8.0, BAR_HEIGHT + 220.0), 284.0),
    };
    let said = text(say!(
        words,
        &format!("guide-{}-{}", guide.kind.name(), step.say)
    ))
    .size(17.0)
    .wrap(width - 32.0, 14);
    let room = if guide.kind == Kind::Rapid {
        ui.max_rect()
    } else {
        crate::window::ui::canvas::in_view(ctx)
    };
    let card = corner.align_size_within_rect(
        vec2(width, said.lay_out(ui.painter()).size().y + 110.0),
        room.shrink2(offset),
    );
    cover(&ui, card, "guide");
    floating_plate(ui.painter(), card, theme::event());
    let mut rest = card.shrink(16.0);
    let mut head = take_top(&mut rest, 18.0, 10.0);
    let count = text(say!(
        words,
        "guide-progress",
        step = number + 1,
        steps = guide.steps.len()
    ))
    .bold()
    .colour(theme::event())
    .at(ui.painter(), head.left_center(), Align2::LEFT_CENTER);
    head = head
        .with_min_x(count.right() + 12.0)
        .shrink2(vec2(0.0, 7.0));
    ui.painter().rect_filled(head, 2.0, theme::edge());
    ui.painter().rect_filled(
        head.with_max_x(
            head.left() + head.width() * (number + 1) as f32 / guide.steps.len() as f32,
        ),
        2.0,
        theme::event(),
    );
    said.at(ui.painter(), rest.min, Align2::LEFT_TOP);
    let mut buttons = take_bottom(&mut rest, 36.0, 0.0);
    let half = (width - 40.0) / 2.0;
    let left = take_left(&mut buttons, half, 0.0);
    let right = take_right(&mut buttons, half, 0.0);
    if last {
        shell.commands.send_if(
            Button::new(say!(words, "menu-new"))
                .primary(true)
                .at(&ui, right),
            Command::Show(Screen::Setup(guide.kind)),
        );
        shell.commands.send_if(
            Button::new(say!(words, "main-menu")).at(&ui, left),
            Command::Show(Screen::Menu),
        );
        return Ok(());
    }
    if step.moves.is_empty() {
        let next = Button::new(say!(words, "guide-next"))
            .icon(icon::CARET_RIGHT)
            .accent(theme::event())
            .key(Key::Enter)
            .primary(true);
        shell.commands.send_if(
            next.blocked((!settled).then(|| say!(words, "guide-not-yet")))
                .at(&ui, right),
            Command::ReadOn(number + 1),
        );
    }
    shell.commands.send_if(
        Button::new(say!(words, "guide-leave"))
            .hint(say!(words, "guide-leave-hint"))
            .at(&ui, left),
        Command::LeaveTheGuide,
    );
    Ok(())
}

fn mark(ui: &Ui, rect: Rect, place: Option<u8>) {
    // Above a city's card, but never above a dialog.
    let painter = &ui.ctx().layer_painter(egui::LayerId::new(
        egui::Order::Foreground,
        ui.id().with("marks"),
    ));
    let rect = rect.expand(1.0).intersect(ui.max_rect().shrink(4.0));
    if ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    painter.rect_stroke(
        rect,
        11.0,
        Stroke::new(6.0, theme::event().gamma_multiply(0.3)),
        StrokeKind::Outside,
    );
    painter.rect_stroke(
        rect,
        11.0,
        Stroke::new(3.0, theme::event()),
        StrokeKind::Outside,
    );
    if let Some(place) = place {
        let centre = ui
            .max_rect()
            .shrink(13.0)
            .clamp(rect.left_bottom() - egui::vec2(12.0, 0.0));
        painter.circle(centre, 12.0, theme::event(), Stroke::new(2.0, theme::sea()));
        text(place.to_string())
            .bold()
            .size(15.0)
            .colour(theme::ink())
            .at(painter, centre, Align2::CENTER_CENTER);
    }
}
