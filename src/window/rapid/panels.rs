//! The top bar, the history, the menu and the end screen, as Rapid Response fills them.

use bevy_egui::egui::{Align2, Context, Rect, Ui, vec2};

use super::PanelContext;
use crate::{
    engine::fresh_seed,
    i18n::say,
    rapid::{Entry, Happening, Rapid, Scenario, Timer, WrittenPlayer},
    window::{
        Command,
        game::{
            ending::Ending,
            gauges::{self, alarm},
            timeline::{Mark, Stop},
        },
        theme,
        widgets::{explain, icon, lettered_pawn, take_left, text},
    },
};

pub fn show_top_bar(ui: &Ui, bar: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let mut rest = gauges::top_bar(ui, bar);
    cx.glance(cx.session.sitting.show_buttons(ui, &mut rest, words));
    let block = take_left(&mut rest, 20.5 * f32::from(view.kit.waste.max(6)), 20.0);
    let limit = view.kit.waste;
    gauges::doom_track(
        painter,
        block,
        say!(words, "rapid-waste", count = view.waste, last = limit),
        (view.waste, limit),
        alarm((limit - view.waste).into(), 5, 2),
    );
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
        lettered_pawn(
            painter,
            tint,
            words.rapid_letter(player.role),
            take_left(&mut block, 22.0, 6.0).center(),
            27.0,
        );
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
            .size(12.0)
            .quiet()
            .fit(block.width())
            .at(
                painter,
                block.left_center() + vec2(0.0, 9.0),
                Align2::LEFT_CENTER,
            );
    }
}

pub fn show_timeline(ui: &Ui, strip: Rect, cx: &PanelContext) {
    let stop = |(entry, Entry { what, view }): (usize, &Entry)| {
        let mark = match what {
            Happening::TurnBegan => Some(Mark::Turn(theme::rapid_role(view.active().role))),
            Happening::TokenPaid => Some(Mark::Sign(icon::HOURGLASS_LOW, theme::danger())),
            Happening::Delivered { .. } => Some(Mark::Sign(icon::PACKAGE, theme::go())),
            _ => None,
        };
        Stop { entry, mark }
    };
    let sitting = &cx.session.sitting;
    cx.glance(
        sitting.show_timeline(
            ui,
            strip,
            cx.shell,
            &sitting
                .journal()
                .iter()
                .enumerate()
                .map(stop)
                .collect::<Vec<_>>(),
        ),
    );
}

pub fn show_dialogs(ctx: &Context, cx: &PanelContext, save_name: &mut String) {
    let words = cx.words;
    let view = &cx.view;
    let sitting = &cx.session.sitting;
    let record = &sitting.keeper.record;
    let start = sitting.keeper.record.history.start();
    let about = say!(
        words,
        "dice-game",
        seed = start.seed().to_string(),
        level = words.level(view.level.name())
    );
    let Some(outcome) = view.outcome().filter(|_| {
        !sitting.ending_dismissed && !sitting.keeper.paused && sitting.review.is_none()
    }) else {
        return cx.glance(sitting.show_menu(ctx, cx.shell, about, save_name));
    };
    let ending = Ending {
        outcome,
        reason: words.rapid_outcome(outcome),
        figures: say!(
            words,
            "dice-figures",
            turns = view.turn.number,
            about = about
        ),
        notes: &record.notes,
    };
    let body = |ui: &mut Ui| {
        let supplied = |entry: &Entry| {
            if let Happening::Delivered {
                city,
                urgent: false,
                ..
            } = entry.what
            {
                Some(words.place(view.kit.name(city)))
            } else {
                None
            }
        };
        let cities: Vec<_> = sitting.journal().iter().filter_map(supplied).collect();
        let all = cities.len() + view.face_up.len() + usize::from(view.deck);
        let colour = if cities.is_empty() {
            theme::quiet()
        } else {
            theme::go()
        };
        text(say!(
            words,
            "rapid-supplied",
            count = cities.len(),
            all = all,
            cities = words.list(cities)
        ))
        .size(16.0)
        .colour(colour)
        .show(ui);
    };
    let new_deal = || {
        let players = view
            .players
            .iter()
            .zip(start.names())
            .map(|(player, name)| WrittenPlayer::new(player.role, name.clone()))
            .collect();
        let (seconds, turns) = match view.timer {
            Timer::Seconds(seconds) => (Some(seconds), None),
            Timer::Turns(turns) => (None, Some(turns.into())),
        };
        Command::deal::<Rapid>(Scenario {
            seconds,
            turns,
            crises: record.setup.crises,
            kit: record.setup.kit.clone(),
            ..Scenario::dealt(fresh_seed(), view.level, players)
        })
    };
    cx.glance(ending.show(ctx, cx.shell, body, new_deal).map(Into::into));
}
