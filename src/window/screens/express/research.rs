//! The four research tracks, each with the button that its moment calls for.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::{Intent, PanelContext};
use crate::{
    express::{Event, Happening, Level, Move, POINT_CAP, Step},
    i18n::say,
    outbreak::Colour,
    window::{
        play::gauges,
        theme,
        ui::{
            art,
            widgets::{
                Button, explain, icon, pieces, plate, take_left, take_right, take_top, text,
            },
        },
    },
};

pub fn show(ui: &Ui, panel: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    plate(painter, panel, theme::inset(), theme::inset());
    let mut rest = panel.shrink2(vec2(10.0, 6.0));
    let head = take_top(&mut rest, 20.0, 2.0);
    text(say!(
        words,
        "express-research",
        needed = view.points_to_cure()
    ))
    .bold()
    .quiet()
    .fit(head.width() - 90.0)
    .at(painter, head.left_center(), Align2::LEFT_CENTER);
    if view.level == Level::Standard {
        let colour = if view.points() >= POINT_CAP {
            theme::danger()
        } else {
            theme::text()
        };
        text(say!(
            words,
            "express-cap",
            points = view.points(),
            cap = POINT_CAP
        ))
        .bold()
        .colour(colour)
        .at(painter, head.right_center(), Align2::RIGHT_CENTER);
        explain(
            ui,
            head,
            &say!(
                words,
                "express-level-note",
                level = view.level.name(),
                cap = POINT_CAP
            ),
        );
    }
    Colour::EXPRESS
        .into_iter()
        .for_each(|colour| show_track(ui, take_top(&mut rest, 27.0, 4.0), cx, colour));
}

fn show_track(ui: &Ui, mut row: Rect, cx: &PanelContext, colour: Colour) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let tint = theme::disease(colour);
    let vial = take_left(&mut row, 22.0, 6.0).center();
    pieces::vial(painter, (colour, view.disease(colour)), vial, 30.0);
    explain(
        ui,
        row,
        &say!(
            words,
            "express-research-hint",
            colour = words.colour(colour),
            points = view.points_to_cure()
        ),
    );
    if view.cured[colour] {
        let (status, ink) = gauges::status(view.disease(colour), words);
        text(status).bold().size(14.0).colour(ink).at(
            painter,
            row.left_center(),
            Align2::LEFT_CENTER,
        );
        return;
    }
    let (id, icon, chosen) = match cx.session.choice() {
        Some(Step::Event(Event::Breakthrough)) => {
            ("express-add", icon::PLUS_CIRCLE, Move::Breakthrough(colour))
        }
        Some(Step::Cap) => ("express-forgo", icon::MINUS_CIRCLE, Move::Forgo(colour)),
        _ => ("express-cure", icon::FLASK, Move::Cure(colour)),
    };
    let narrow = row.width() < 290.0;
    let width = if narrow { 44.0 } else { 128.0 };
    let button = Button::new(say!(words, id, colour = words.colour(colour)))
        .icon(icon)
        .primary(true)
        .blocked(cx.session.block(chosen));
    cx.ask(
        button
            .terse(narrow)
            .at(ui, take_right(&mut row, width, 8.0)),
        Intent::Make(vec![chosen]),
    );
    let fresh = matches!(cx.session.entry().what, Happening::Researched { colour: gained, .. } if gained == colour);
    for point in 1..=view.board.cure {
        let centre = row.left_center()
            + vec2(
                row.width() / f32::from(view.board.cure) * (f32::from(point) - 0.5),
                0.0,
            );
        let swell = if fresh && point == view.research[colour] {
            5.0 * (1.0 - theme::motion(cx.session.on_show().1))
        } else {
            0.0
        };
        let edge = if point == view.points_to_cure() {
            theme::text()
        } else {
            theme::mix(theme::disease_light(colour), theme::inset(), 0.3)
        };
        painter.circle(
            centre,
            10.0 + swell,
            if point <= view.research[colour] {
                tint
            } else {
                theme::panel()
            },
            Stroke::new(1.5, edge),
        );
        if point <= view.research[colour] {
            painter.add(art::symbol(colour, centre, 4.5, art::on_disease(colour)));
        }
    }
}
