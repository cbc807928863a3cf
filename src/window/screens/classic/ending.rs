//! The classic game's end screen.

use bevy_egui::egui::Context;

use super::{PanelContext, top_bar::best_hand};
use crate::{
    classic::{Classic, Happening, Outcome, Scenario, Seat, Table, Target, WrittenPlayer},
    engine::fresh_seed,
    i18n::say,
    outbreak::Colour,
    storage::Savable,
    teach::Debrief,
    window::{
        play::{
            debrief,
            ending::{self, Ending},
            loss::Loss,
            tableau,
        },
        shell::{Command, Deeds},
        ui::Character,
    },
};

pub fn show(ctx: &Context, cx: &PanelContext, outcome: Outcome) {
    let (words, view, record) = (cx.words, &cx.view, &cx.session.record);
    let seed = record.history.start().seed().to_string();
    let debrief = Debrief::of(cx.session.played());
    let critiques = cx.session.critiques().unwrap_or_default().iter();
    let doubted = critiques.map(|(critique, _)| u16::from(critique.turn.start.turn.number));
    let loss = Loss::of(cx.session.played(), outcome);
    let ending = Ending {
        outcome,
        scene: tableau::ending(outcome, loss.and_then(|loss| Some(loss.shortage()?.0))),
        reason: reason(cx, outcome),
        margin: ending::margin(outcome, closest_call(cx, &debrief, outcome), words),
        figures: say!(
            words,
            "end-figures",
            turns = view.turn.number,
            outbreaks = view.outbreaks,
            epidemics = view.epidemics_resolved,
            all = view.epidemics,
            seed = &seed
        ),
        invitation: record
            .setup
            .deal
            .filter(|&dealt| dealt && record.setup.map.is_none())
            .map(|_| {
                let roles = words.list(view.players.iter().map(|player| words.role(player.role)));
                let game = say!(
                    words,
                    "dice-game",
                    seed = seed,
                    level = words.level(Classic::level(view))
                );
                say!(words, "end-invitation", deal = [game, roles].join(" · "))
            }),
        team: view.seats().map(|seat| deeds(cx, seat)).collect(),
        debrief: Some((debrief, doubted.collect())),
    };
    let coach = |ui: &mut _| super::coach::show(ui, cx);
    ending.show(ctx, cx, coach, || Command::deal::<Classic>(new_deal(cx)));
}

pub fn reason(cx: &PanelContext, outcome: Outcome) -> String {
    let reason = Loss::of(cx.session.played(), outcome).and_then(|loss| loss.reason(cx.words));
    reason.unwrap_or_else(|| cx.words.outcome(outcome))
}

/// How near a win came to being lost, or a loss to being won.
fn closest_call(cx: &PanelContext, debrief: &Debrief, outcome: Outcome) -> String {
    let (words, view) = (cx.words, &cx.view);
    if outcome == Outcome::Won {
        let (nearness, call) = debrief::closest_call(debrief, words);
        return match super::tension::of_the_deck(view) > nearness {
            true => say!(words, "call-cards", left = view.draws_left()),
            false => call,
        };
    }
    let uncured = Colour::CLASSIC
        .into_iter()
        .filter(|&colour| !view.cured[colour]);
    let nearest = uncured
        .map(|colour| (colour, best_hand(view, colour)))
        .filter(|&(_, (_, held, _))| held > 0)
        .min_by_key(|&(_, (_, held, needed))| needed.saturating_sub(held));
    let next = nearest.map(|(colour, (seat, held, needed))| {
        let (player, colour) = (cx.name(seat), words.colour(colour));
        say!(
            words,
            "call-next-cure",
            player = player,
            held = held.min(needed),
            needed = needed,
            colour = colour
        )
    });
    let sentences = [debrief::cures_found(debrief, words)]
        .into_iter()
        .chain(next);
    words.paragraph(&sentences.collect::<Vec<_>>())
}

fn deeds(cx: &PanelContext, seat: Seat) -> Deeds {
    let (role, next) = (cx.view.role(seat), seat.next(cx.view.players.len()));
    let [
        mut cures,
        mut treated,
        mut built,
        mut given,
        mut events,
        mut fieldwork,
        mut passed,
        mut trips,
    ] = [0; 8];
    for entry in cx.session.played() {
        let on_turn = entry.view.turn.active == seat;
        match entry.what {
            Happening::Cured { .. } if on_turn => cures += 1,
            Happening::Treated { cubes, .. } if on_turn => treated += usize::from(cubes),
            Happening::Cleared {
                role: by, cubes, ..
            } if by == role => treated += usize::from(cubes),
            Happening::Built { .. } if on_turn => built += 1,
            Happening::Shared { giver, .. } if giver == seat => given += 1,
            Happening::Played { seat: by, play, .. } if by == seat && play.event().is_some() => {
                events += 1
            }
            Happening::Played { seat: by, play, .. }
                if by == seat && play.source.ability().target != Target::Board =>
            {
                fieldwork += 1
            }
            Happening::TurnBegan if entry.view.turn.active == next => {
                passed += usize::from(
                    entry
                        .view
                        .turn
                        .actions_left
                        .saturating_sub(cx.view.ruleset.actions),
                )
            }
            Happening::Travelled { pawn, .. } if pawn == seat => trips += 1,
            _ => {}
        }
    }
    let counts = [
        ("deeds-cures", cures),
        ("deeds-treated", treated),
        ("deeds-fieldwork", fieldwork),
        ("deeds-passed", passed),
        ("deeds-built", built),
        ("deeds-given", given),
        ("deeds-events", events),
        ("deeds-trips", trips),
    ];
    Deeds {
        character: Character::classic(role),
        name: cx.name(seat).into(),
        deeds: ending::deeds(counts, cx.words),
    }
}

/// The same team and difficulty, with fresh cards.
fn new_deal(cx: &PanelContext) -> Scenario {
    let record = &cx.session.record;
    let players = record
        .history
        .start()
        .players()
        .iter()
        .zip(cx.view.seats())
        .map(|(seated, seat)| WrittenPlayer {
            computer: record.is_computer_from(seat, 0).then_some(true),
            ..WrittenPlayer::new(seated.role, seated.name.clone())
        });
    Scenario {
        private_hands: record.setup.private_hands,
        map: record.setup.map.clone(),
        ..Scenario::dealt(fresh_seed(), cx.view.epidemics, players.collect())
    }
}
