//! The panel under the aircraft: whose turn it is, their dice, and what a click would spend.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::{Desk, Hold, Intent, panels, pieces, rooms::offer_button};
use crate::{
    rapid::{Crates, Face, Gesture, Handful, Happening, Move, Role},
    window::{
        art,
        game::{Glance, gauges, log},
        theme,
        widgets::{
            Button, hotspot, icon, lettered_pawn, panel, plate, take_bottom, take_left, take_right, take_top,
            text,
        },
    },
    words::say,
};

pub const HEIGHT: f32 = 156.0;
const DIE: f32 = 62.0;
/// Seconds. Dice show their faces and take clicks from the start of it.
const TUMBLE: f32 = 0.35;

pub fn show(ui: &Ui, mut dock: Rect, desk: &Desk) {
    panel(ui, dock, "dock");
    let strip = take_top(&mut dock, 44.0, 0.0).shrink2(vec2(10.0, 6.0));
    let mut rest = Rect::from_min_max(dock.min + vec2(10.0, 0.0), dock.max - vec2(10.0, 8.0));
    show_player(ui, take_left(&mut rest, 290.0, 8.0), desk);
    show_go(ui, take_right(&mut rest, 280.0, 8.0), desk);
    show_rerolls(ui, take_right(&mut rest, 226.0, 8.0), desk);
    // The tray and the strip come last, once every control has said whether it is pointed at.
    let plan = desk.pointed_at.get().map(|gesture| desk.plan(gesture));
    show_tray(ui, rest, desk, plan.iter().flatten().flatten());
    let sitting = &desk.session.sitting;
    if sitting.review.is_some() {
        return panels::show_timeline(ui, strip, desk);
    }
    let line = match (plan, desk.session.hold) {
        (Some(Ok(moves)), _) => (price(desk, &moves), theme::GO),
        (Some(Err(reason)), Hold::Nothing)
            if sitting.notice.is_none()
                && desk.pointed_at.get() != Some(Gesture::Walk(desk.view.active().room)) =>
        {
            (reason, theme::QUIET)
        }
        (_, Hold::Ready) if desk.view.outcome().is_none() && sitting.notice.is_none() => {
            (say!(desk.words, "rapid-strip-ready"), theme::TEXT)
        }
        _ => (latest(desk), if sitting.notice.is_some() { theme::DANGER } else { theme::TEXT }),
    };
    log::write_on(ui, strip, line);
}

/// What the last gesture did.
fn latest(desk: &Desk) -> String {
    let (sitting, last) = (&desk.session.sitting, desk.session.sitting.journal().len() - 1);
    let first = if sitting.notice.is_some() {
        last
    } else {
        desk.session.latest.0.clamp(last.saturating_sub(2), last)
    };
    (first..=last).map(|entry| sitting.latest_line(desk.words, entry).0).collect::<Vec<_>>().join(" ")
}

/// What a gesture would do, and the dice that it would take.
fn price(desk: &Desk, moves: &[Move]) -> String {
    let (words, view) = (desk.words, &desk.view);
    let faces = |wanted: fn(&Move) -> bool| {
        words.faces(moves.iter().filter(|chosen| wanted(chosen)).flat_map(|chosen| view.faces(chosen.dice())))
    };
    let arrival = moves
        .iter()
        .rev()
        .find_map(|chosen| if let Move::Walk(room, _) = chosen { Some(*room) } else { None });
    let walk = arrival.map(|room| {
        say!(
            words,
            "rapid-price-walk",
            room = words.room(room),
            dice = faces(|chosen| matches!(chosen, Move::Walk(..)))
        )
    });
    let (room, converted) = (
        arrival.unwrap_or(view.active().room),
        moves.iter().filter(|chosen| matches!(chosen, Move::Convert(_))).count(),
    );
    let deed = match (moves.last(), room.supply()) {
        (Some(Move::Assign(_)), _) => Some(say!(
            words,
            "rapid-price-assign",
            dice = faces(|chosen| matches!(chosen, Move::Assign(_))),
            converted = converted
        )),
        (Some(Move::Reroll(dice)), _) => {
            Some(say!(words, "rapid-price-reroll", dice = words.faces(dice.own())))
        }
        (Some(&Move::Fly(city, _)), _) => Some(say!(
            words,
            "rapid-price-fly",
            city = view.kit.name(city),
            count = moves.iter().map(|chosen| chosen.dice().len()).sum::<u8>()
        )),
        (Some(&Move::Activate(returning)), Some(supply)) => {
            let count = view.harvest(supply) + returning.len() - view.overflow(supply);
            let load = say!(
                words,
                "rapid-price-load",
                count = count,
                supply = words.face(supply.face()),
                dice = view.waste_dice(room)
            );
            Some(if returning.is_empty() {
                load
            } else {
                say!(words, "rapid-price-return", load = load, crates = words.crates(returning))
            })
        }
        (Some(Move::Activate(_)), None) if view.reward(room) > 0 => {
            Some(say!(words, "rapid-price-recycle", count = view.reward(room)))
        }
        (Some(Move::Activate(_)), None) => {
            Some(say!(words, "rapid-price-deliver", city = view.kit.name(view.plane)))
        }
        _ => None,
    };
    walk.into_iter().chain(deed).collect::<Vec<_>>().join(" ")
}

fn show_player(ui: &Ui, panel: Rect, desk: &Desk) {
    let (painter, words, role) = (ui.painter(), desk.words, desk.view.active().role);
    let (tint, mut rest) = (theme::rapid_role(role), panel.shrink(10.0));
    plate(painter, panel, theme::mix(theme::INSET, tint, 0.1), tint);
    lettered_pawn(painter, tint, words.rapid_letter(role), take_left(&mut rest, 34.0, 10.0).center(), 44.0);
    text(say!(words, "turn-of", player = &desk.session.names[desk.view.turn.active.index()]))
        .bold()
        .size(20.0)
        .fit(rest.width())
        .at(painter, rest.min, Align2::LEFT_TOP);
    text(words.rapid_role(role)).bold().colour(tint).at(
        painter,
        rest.min + vec2(0.0, 28.0),
        Align2::LEFT_TOP,
    );
    text(words.rapid_ability(role)).size(12.5).quiet().wrap(rest.width(), 2).at(
        painter,
        rest.min + vec2(0.0, 47.0),
        Align2::LEFT_TOP,
    );
}

fn show_go(ui: &Ui, mut rect: Rect, desk: &Desk) {
    let (words, session) = (desk.words, desk.session);
    desk.ask(
        Button::new(say!(words, "undo"))
            .icon_above(icon::ARROW_U_UP_LEFT)
            .blocked(session.undo_block())
            .at(ui, take_left(&mut rect, 64.0, 8.0)),
        Intent::Undo,
    );
    let (button, intent) = match session.hold {
        _ if desk.session.actual().outcome().is_some() => (
            Button::new(say!(words, "strip-result")).icon(icon::FLAG_CHECKERED).primary(true),
            Intent::Glance(Glance::ShowEnding(true)),
        ),
        Hold::Ready => (Button::new(say!(words, "rapid-start")).icon(icon::PLAY).primary(true), Intent::GoOn),
        Hold::Handover(_) => (
            Button::new(say!(words, "rapid-roll"))
                .icon(icon::DICE_FIVE)
                .accent(theme::rapid_role(desk.view.active().role))
                .primary(true),
            Intent::GoOn,
        ),
        _ => (Button::new(say!(words, "end-turn")).primary(desk.view.usable().is_empty()), Intent::GoOn),
    };
    desk.ask(button.blocked(session.sitting.review.map(|_| say!(words, "reviewing"))).at(ui, rect), intent);
}

fn show_rerolls(ui: &Ui, mut rest: Rect, desk: &Desk) {
    let (words, view, marked) = (desk.words, &desk.view, desk.session.marked_dice());
    gauges::dots(
        ui.painter(),
        take_top(&mut rest, 22.0, 5.0),
        (view.turn.rerolls, view.kit.rerolls(view.active().role)),
        say!(words, "rapid-rerolls", count = view.turn.rerolls),
    );
    let dice = if marked.is_empty() { view.hand } else { marked };
    let reroll =
        Button::new(say!(words, if marked.is_empty() { "rapid-reroll-all" } else { "rapid-reroll-marked" }))
            .icon(icon::ARROWS_CLOCKWISE)
            .primary(!marked.is_empty());
    offer_button(ui, take_top(&mut rest, 36.0, 5.0), desk, reroll, Gesture::Make(Move::Reroll(dice)));
    let mut row = take_bottom(&mut rest, 34.0, 0.0);
    let fewer = Gesture::Make(Move::Activate(Crates::default()));
    if desk.can(fewer) && view.active().room.supply().is_some_and(|supply| view.overflow(supply) > 0) {
        offer_button(ui, row, desk, Button::new(say!(words, "rapid-take-fewer")), fewer);
    } else if view.plays(Role::Engineer) {
        for face in Face::ALL.into_iter().filter(|&face| face != Face::Plane) {
            let convert = Button::new(say!(words, "rapid-convert", face = words.face(face)))
                .icon_only(pieces::look(face).0)
                .accent(pieces::look(face).1)
                .primary(true);
            offer_button(
                ui,
                take_left(&mut row, 42.0, 4.0),
                desk,
                convert,
                Gesture::Make(Move::Convert(face)),
            );
        }
    } else if view.plays(Role::Director) {
        let leave = Button::new(say!(words, "rapid-leave"));
        match marked.own().next().filter(|_| marked.len() == 1) {
            Some(face) => offer_button(ui, row, desk, leave, Gesture::Make(Move::Leave(face))),
            None => _ = leave.blocked(Some(say!(words, "rapid-mark-one"))).at(ui, row),
        }
    }
}

fn show_tray<'a>(ui: &Ui, tray: Rect, desk: &Desk, plan: impl Iterator<Item = &'a Move>) {
    let (painter, words, view, session) = (ui.painter(), desk.words, &desk.view, desk.session);
    plate(painter, tray, theme::SEA, theme::EDGE);
    if let (Hold::Handover(left), None) = (session.hold, session.sitting.review) {
        let line = say!(
            words,
            "rapid-handover",
            player = &session.names[view.turn.active.index()],
            seconds = left.ceil()
        );
        text(line)
            .bold()
            .size(24.0)
            .colour(theme::rapid_role(view.active().role))
            .fit(tray.width() - 20.0)
            .at(painter, tray.center(), Align2::CENTER_CENTER);
        return;
    }
    let mut fates: Vec<(Handful, Color32, String)> = Vec::new();
    for chosen in plan {
        let (colour, fate) = match chosen {
            Move::Walk(..) => (theme::DANGER, say!(words, "rapid-fate-walk")),
            Move::Fly(..) => (theme::GO, say!(words, "rapid-fate-fly")),
            Move::Reroll(_) => (theme::EVENT, say!(words, "rapid-fate-reroll")),
            _ => (theme::GO, say!(words, "rapid-fate-use")),
        };
        fates.extend(chosen.dice().dice().map(|die| (die, colour, fate.clone())));
    }
    let (since, fresh) = (
        session.latest.1,
        session.sitting.journal().get(session.latest.0).filter(|_| session.sitting.review.is_none()),
    );
    let mut thrown =
        if let Some(Happening::Rolled(dice) | Happening::Rerolled(dice)) = fresh.map(|entry| &entry.what) {
            *dice
        } else {
            Handful::default()
        };
    // Marked dice come first, since they are the first to be spent.
    let mut dice: Vec<_> = view
        .usable()
        .dice()
        .enumerate()
        .map(|(place, die)| (place, die, session.marks[0] >> place & 1 == 1))
        .collect();
    dice.sort_by_key(|&(.., marked)| !marked);
    for (place, die, marked) in dice {
        let (home, face) = (
            tray.left_center() + vec2(46.0 + (tray.width() - 92.0) / 6.0 * place as f32, -8.0),
            view.faces(die).next().unwrap_or_default(),
        );
        let name = say!(words, "express-die", number = place + 1, face = words.face(face));
        desk.ask(
            hotspot(ui, Rect::from_center_size(home, Vec2::splat(DIE + 12.0)), &name, Sense::click())
                .on_hover_cursor(CursorIcon::PointingHand)
                .clicked(),
            Intent::MarkDie(place),
        );
        let (offset, angle) = art::tumble(if thrown.contains(die) { since / TUMBLE } else { 1.0 }, place);
        thrown = thrown.without(die);
        let fate = fates
            .iter()
            .position(|(other, ..)| *other == die)
            .map(|index| fates.remove(index))
            .map(|(_, colour, fate)| (fate, colour));
        let label = fate.or(marked.then(|| (say!(words, "rapid-marked"), theme::TEXT)));
        if let Some((_, colour)) = label {
            painter.add(art::die(home, DIE + 12.0, 0.0, theme::SEA, Stroke::new(3.0, colour)));
        }
        pieces::die(painter, face, home + offset * 0.4, DIE, angle * 0.3, Stroke::NONE);
        if let Some((label, colour)) = label.or(die.hq.then(|| (say!(words, "rapid-hq"), theme::QUIET))) {
            text(label).bold().size(12.0).colour(colour).at(
                painter,
                home + vec2(0.0, 42.0),
                Align2::CENTER_TOP,
            );
        }
    }
    let wasted =
        session.sitting.journal().last().filter(|_| fresh.is_some() && since < 1.5).map(|entry| &entry.what);
    if let Some(Happening::Wasted(faces, count)) = wasted {
        paint_waste_roll(ui, desk, faces, *count);
    }
}

/// Floats over the board, and takes no clicks.
fn paint_waste_roll(ui: &Ui, desk: &Desk, faces: &[Face], count: u8) {
    let (painter, frame) = (ui.painter(), desk.house.lens.frame());
    let rect = Rect::from_center_size(
        frame.center_bottom() - vec2(0.0, 92.0),
        vec2(130.0 + 42.0 * faces.len() as f32, 54.0),
    );
    crate::window::widgets::floating_plate(painter, rect, if count > 0 { theme::DANGER } else { theme::GO });
    for (place, &face) in faces.iter().enumerate() {
        let rim = if desk.view.kit.circled.contains(&face) {
            Stroke::new(4.0, theme::DANGER)
        } else {
            Stroke::NONE
        };
        pieces::die(
            painter,
            face,
            rect.left_center() + vec2(30.0 + 42.0 * place as f32, -1.0),
            32.0,
            art::tumble(desk.session.latest.1 / TUMBLE, place).1 * 0.3,
            rim,
        );
    }
    text(say!(desk.words, "rapid-waste-added", count = count)).bold().size(18.0).at(
        painter,
        rect.right_center() - vec2(14.0, 0.0),
        Align2::RIGHT_CENTER,
    );
}
