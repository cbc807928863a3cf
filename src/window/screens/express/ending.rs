//! Express's end screen.

use bevy_egui::egui::Context;

use super::PanelContext;
use crate::{
    engine::{Outcome, fresh_seed},
    express::{Express, Happening, Scenario},
    i18n::say,
    storage::Kind,
    teach::Debrief,
    window::{
        play::{
            GameScreen, debrief,
            ending::{self, Ending},
            loss::Loss,
            tableau,
        },
        shell::{Command, Deeds},
        ui::Character,
    },
};

pub fn show(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
    let words = cx.words;
    let setup = &cx.session.record.setup;
    let debrief = Debrief::of(cx.session.journal());
    let loss = Loss::of(cx.session.journal(), outcome);
    let critiques = cx
        .session
        .coach_review()
        .into_iter()
        .flat_map(|review| &review.critiques);
    let doubted = critiques.map(|critique| critique.view.turn.number);
    let about = Express::about(cx);
    let reason = loss.as_ref().and_then(|loss| loss.reason(words));
    let call = match outcome {
        Outcome::Won => closest_call(cx, &debrief),
        _ => debrief::cures_found(&debrief, words),
    };
    let ending = Ending {
        outcome,
        scene: tableau::ending(outcome, loss.and_then(|loss| Some(loss.shortage()?.0))),
        reason: reason.unwrap_or_else(|| words.express_outcome(outcome)),
        margin: ending::margin(outcome, call, words),
        figures: say!(
            words,
            "dice-figures",
            turns = cx.view.turn.number,
            about = &about
        ),
        invitation: setup.deal.filter(|&dealt| dealt).map(|_| {
            let deal = [words.game(Kind::Express), about].join(" · ");
            say!(words, "end-invitation", deal = deal)
        }),
        team: vec![deeds(cx)],
        debrief: Some((debrief, doubted.collect())),
    };
    let new_deal = || {
        Command::deal::<Express>(Scenario {
            board: setup.board.clone(),
            ..Scenario::dealt(fresh_seed(), cx.view.level)
        })
    };
    ending.show(ctx, cx, |ui| super::coach::show(ui, cx), new_deal);
}

fn closest_call(cx: &PanelContext, debrief: &Debrief) -> String {
    let (nearness, call) = debrief::closest_call(debrief, cx.words);
    let death = cx.view.board.death();
    let left = death - cx.view.marker;
    match 1.0 - f32::from(left - 1) / f32::from(death / 2) > nearness {
        true => say!(cx.words, "call-track", left = left),
        false => call,
    }
}

fn deeds(cx: &PanelContext) -> Deeds {
    let (mut cures, mut treated, mut trips) = (0, 0, 0);
    for entry in cx.session.journal() {
        match entry.what {
            Happening::Cured(_) => cures += 1,
            Happening::Treated { cubes, .. } => treated += usize::from(cubes),
            Happening::Travelled { .. } => trips += 1,
            _ => {}
        }
    }
    let counts = [
        ("deeds-cures", cures),
        ("deeds-treated", treated),
        ("deeds-trips", trips),
    ];
    Deeds {
        character: Character::express(cx.view.turn.role),
        name: say!(cx.words, "deeds-you"),
        deeds: ending::deeds(counts, cx.words),
    }
}
