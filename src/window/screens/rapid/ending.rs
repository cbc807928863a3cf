//! Rapid Response's end screen.

use bevy_egui::egui::Context;

use super::PanelContext;
use crate::{
    engine::{Outcome, Seat, fresh_seed},
    i18n::say,
    rapid::{Entry, Happening, Rapid, Scenario, Timer, WrittenPlayer},
    storage::Kind,
    window::{
        play::{
            GameScreen,
            ending::{self, Ending},
        },
        shell::{Command, Deeds},
        ui::Character,
    },
};

pub fn show(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
    let words = cx.words;
    let view = &cx.view;
    let record = &cx.session.record;
    let supplied = |entry: &Entry| match entry.what {
        Happening::Delivered {
            city,
            urgent: false,
            ..
        } => Some(words.place(view.kit.name(city))),
        _ => None,
    };
    let cities: Vec<_> = cx.session.journal().iter().filter_map(supplied).collect();
    let all = cities.len() + view.face_up.len() + usize::from(view.deck);
    let about = Rapid::about(cx);
    let ending = Ending {
        outcome,
        scarce: None,
        reason: words.paragraph(&[
            words.rapid_outcome(outcome),
            say!(
                words,
                "rapid-supplied",
                count = cities.len(),
                all = all,
                cities = words.list(cities)
            ),
        ]),
        closest_call: closest_call(cx),
        figures: say!(
            words,
            "dice-figures",
            turns = view.turn.number,
            about = &about
        ),
        invitation: record.setup.deal.filter(|&dealt| dealt).map(|_| {
            let roles = words.list(
                view.players
                    .iter()
                    .map(|player| words.rapid_role(player.role)),
            );
            let deal = [words.game(Kind::Rapid), about, roles].join(" · ");
            say!(words, "end-invitation", deal = deal)
        }),
        team: view.seats().map(|seat| deeds(cx, seat)).collect(),
        debrief: None,
    };
    let new_deal = || {
        let players = view
            .players
            .iter()
            .zip(record.history.start().names())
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
    ending.show(ctx, cx, |_| {}, new_deal);
}

fn closest_call(cx: &PanelContext) -> String {
    let views = || cx.session.journal().iter().map(|entry| &entry.view);
    let waste = views().map(|view| view.waste).max().unwrap_or(0);
    let tokens = views().map(|view| view.tokens).min().unwrap_or(0);
    say!(
        cx.words,
        "call-rapid",
        waste = waste,
        last = cx.view.kit.waste,
        tokens = tokens
    )
}

fn deeds(cx: &PanelContext, seat: Seat) -> Deeds {
    let theirs = cx
        .session
        .journal()
        .iter()
        .filter(|entry| entry.view.turn.active == seat);
    let (mut crates, mut cities, mut flights, mut recycled) = (0, 0, 0, 0);
    for entry in theirs {
        match entry.what {
            Happening::Loaded(_, count) => crates += usize::from(count),
            Happening::Delivered { .. } => cities += 1,
            Happening::Flew(_) => flights += 1,
            Happening::Recycled(count) => recycled += usize::from(count),
            _ => {}
        }
    }
    let counts = [
        ("deeds-delivered", cities),
        ("deeds-loaded", crates),
        ("deeds-recycled", recycled),
        ("deeds-trips", flights),
    ];
    Deeds {
        character: Character::crew(cx.view.players[seat.index()].role),
        name: cx.session.names[seat.index()].clone(),
        deeds: ending::deeds(counts, cx.words),
    }
}
