//! Rapid Response's end screen.

use bevy_egui::egui::Context;

use super::{PanelContext, coach, debrief, finale};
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
    let cities_supplied = cities.len();
    let all = cities.len() + view.face_up.len() + usize::from(view.deck);
    let about = Rapid::about(cx);
    let ending = Ending {
        outcome,
        scene: finale::scene(outcome),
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
        margin: match outcome {
            Outcome::Time => pace(cx, cities_supplied, all),
            _ => ending::margin(outcome, closest_call(cx), words),
        },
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
            .zip(view.seats())
            .map(|((player, name), seat)| WrittenPlayer {
                computer: record.is_computer_from(seat, 0).then_some(true),
                ..WrittenPlayer::new(player.role, name.clone())
            })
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
    let more = |ui: &mut _| {
        debrief::show(ui, cx);
        coach::show(ui, cx);
    };
    ending.show(ctx, cx, more, new_deal);
}

/// How long a city took, beside the most that one could have taken in a win.
fn pace(cx: &PanelContext, supplied: usize, all: usize) -> String {
    let (words, journal) = (cx.words, cx.session.journal());
    let start = &journal[0].view;
    let timer = match start.timer {
        Timer::Seconds(length) | Timer::Turns(length) => f32::from(length),
    };
    let timers =
        1 + usize::from(start.tokens) + usize::from(start.reserve).min(all.saturating_sub(1));
    let spent = debrief::times(journal).pop().unwrap_or(0.0);
    let [taken, allowed] = [
        spent / supplied.max(1) as f32,
        timer * timers as f32 / all.max(1) as f32,
    ]
    .map(|time| debrief::reading(start, time, words));
    say!(
        words,
        "rapid-pace",
        count = supplied,
        taken = taken,
        allowed = allowed
    )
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
