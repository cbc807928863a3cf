//! What is always in view above the aircraft: the waste, the tokens, the cities and the crew.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::PanelContext;
use crate::{
    i18n::say,
    window::{
        play::gauges::{self, alarm},
        theme,
        ui::{
            Character,
            widgets::{explain, glyph, icon, pieces, take_left, text},
        },
    },
};

pub fn show(ui: &Ui, bar: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let mut rest = gauges::top_bar(ui, bar);
    gauges::session_buttons(ui, &mut rest, cx);
    let block = take_left(&mut rest, 20.5 * f32::from(view.kit.waste.max(6)), 20.0);
    let limit = view.kit.waste;
    let title = say!(words, "rapid-waste", count = view.waste, last = limit);
    let warning = alarm((limit - view.waste).into(), 5, 2);
    gauges::heading(painter, block, title, warning);
    gauges::doom_track(painter, block, (view.waste, limit), |centre, _| {
        painter.circle_filled(centre, 10.0, warning.unwrap_or(theme::spill()));
        let bin = glyph(icon::TRASH).size(13.0).colour(theme::ink());
        bin.at(painter, centre, Align2::CENTER_CENTER);
    });
    explain(
        ui,
        block,
        &say!(
            words,
            "rapid-waste-hint",
            faces = words.faces(view.kit.circled.iter().copied())
        ),
    );
    for (title, figure, alarm, hint) in [
        (
            say!(words, "rapid-tokens"),
            say!(
                words,
                "rapid-tokens-held",
                count = view.tokens,
                reserve = view.reserve
            ),
            alarm(view.tokens.into(), 1, 0),
            say!(words, "rapid-hq-hint"),
        ),
        (
            say!(words, "rapid-cities"),
            say!(
                words,
                "rapid-cities-left",
                count = view.face_up.len(),
                deck = view.deck
            ),
            None,
            say!(words, "rapid-cities-hint"),
        ),
    ] {
        let block = take_left(&mut rest, 164.0, 8.0);
        gauges::heading(painter, block, title, alarm);
        text(figure)
            .bold()
            .size(15.0)
            .colour(alarm.unwrap_or(theme::text()))
            .fit(block.width())
            .at(
                painter,
                block.left_bottom() - vec2(0.0, 13.0),
                Align2::LEFT_CENTER,
            );
        explain(ui, block, &hint);
    }
    let width = (rest.width() / view.players.len() as f32).min(170.0);
    for (seat, player) in view.seats().zip(view.players) {
        let mut block = take_left(&mut rest, width - 4.0, 4.0);
        let tint = theme::rapid_role(player.role);
        explain(
            ui,
            block,
            &say!(
                words,
                "card-effect",
                event = words.rapid_role(player.role),
                effect = words.rapid_ability(player.role)
            ),
        );
        let centre = take_left(&mut block, 40.0, 6.0).center();
        pieces::token(painter, Character::crew(player.role), centre, 20.0, tint);
        text(&cx.session.names[seat.index()])
            .bold()
            .fit(block.width())
            .at(
                painter,
                block.left_center() - vec2(0.0, 8.0),
                Align2::LEFT_CENTER,
            );
        let free = view.kit.dice - view.locked(seat) - u8::from(player.distracted);
        text(say!(words, "rapid-dice-free", count = free))
            .quiet()
            .fit(block.width())
            .at(
                painter,
                block.left_center() + vec2(0.0, 9.0),
                Align2::LEFT_CENTER,
            );
    }
}
