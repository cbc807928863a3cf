//! What is always in view above the aircraft: the waste, the tokens, the cities and the crew.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Intent, PanelContext};
use crate::{
    engine::Seat,
    i18n::say,
    rapid::{Phase, Refusal},
    window::{
        play::gauges::{self, alarm},
        theme,
        ui::{
            Character,
            widgets::{Button, explain, glyph, icon, pieces, plate, take_left, take_right, text},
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
        let block = take_left(&mut rest, 156.0, 8.0);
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
    let width = (rest.width() / view.players.len() as f32).min(200.0);
    for (seat, player) in view.seats().zip(view.players) {
        let mut block = take_left(&mut rest, width - 4.0, 4.0);
        let tint = theme::rapid_role(player.role);
        match seat == view.turn.active {
            true => plate(painter, block, theme::mix(theme::panel(), tint, 0.14), tint),
            false => plate(painter, block, theme::inset(), theme::raised()),
        }
        block = block.shrink2(vec2(4.0, 0.0));
        show_robot(
            ui,
            take_right(&mut block, 28.0, 2.0).shrink2(vec2(0.0, 12.0)),
            cx,
            seat,
        );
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
        let centre = take_left(&mut block, 36.0, 4.0).center();
        pieces::token(painter, Character::crew(player.role), centre, 18.0, tint);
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

/// Gives a seat to the computer, or takes it back.
fn show_robot(ui: &Ui, rect: Rect, cx: &PanelContext, seat: Seat) {
    let (words, session) = (cx.words, cx.session);
    let is_on = session.record.setup.is_computer(seat);
    let block = match session.actual().outcome() {
        Some(_) => Some(words.rapid_refusal(Refusal::NotNow(Some(Phase::Over)))),
        None => session.is_guided().then(|| say!(words, "guide-is-on")),
    };
    let robot = Button::new(say!(
        words,
        "computer-for",
        player = &session.names[seat.index()]
    ));
    let robot = robot
        .icon_only(icon::ROBOT)
        .accent(theme::event())
        .selected(is_on);
    let robot = robot.hint(say!(
        words,
        if is_on { "computer-off" } else { "computer-on" }
    ));
    cx.ask(
        robot.blocked(block).at(ui, rect),
        Intent::Seat(seat, !is_on),
    );
}
