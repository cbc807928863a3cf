//! The research roll in the tray: which dice to keep, and the button that keeps them.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Stroke, Ui, Vec2, vec2};

use super::{
    Intent, PanelContext,
    dice::{SIZE, colour_die},
    tray::PITCH,
};
use crate::{
    express::{DICE, DICE_KEPT, Face, Move, Role, Step},
    i18n::say,
    window::{
        theme,
        ui::{
            art,
            widgets::{
                Button, icon, keyed, say_at_once, take_left, take_right, take_top,
                targets::number_key, text,
            },
        },
    },
};

pub fn show_research(ui: &Ui, mut rest: Rect, cx: &PanelContext, flights: [f32; DICE]) {
    let painter = ui.painter();
    let words = cx.words;
    let session = cx.session;
    let view = &cx.view;
    let choosing = session.choice() == Some(Step::Research);
    let mut advised = match session.state.hint.as_ref().map(|(moves, _)| &moves[..]) {
        Some([Move::Keep(faces), ..]) => faces.to_vec(),
        _ => Vec::new(),
    };
    for (place, flight) in flights.into_iter().enumerate() {
        let cell = take_left(&mut rest, PITCH, 0.0);
        let centre = cell.center() - vec2(0.0, 12.0);
        let Some(die) = view.dice.get(place) else {
            painter.add(art::die(
                centre,
                SIZE,
                0.0,
                theme::inset(),
                Stroke::new(1.5, theme::edge()),
            ));
            continue;
        };
        let picked = choosing && session.state.picked[place];
        let block = session.die_block(place);
        let name = say!(
            words,
            "express-die",
            number = place + 1,
            face = words.express_faces([die.face])
        );
        let response = keyed(
            ui,
            Rect::from_center_size(centre, Vec2::splat(SIZE + 10.0)),
            &name,
            number_key(place),
        );
        cx.ask(response.clicked(), Intent::Die(place));
        let hinted = advised
            .iter()
            .position(|&face| face == die.face && !die.kept)
            .map(|index| advised.remove(index));
        let lifted = picked || (choosing && response.hovered() && block.is_none());
        colour_die(
            painter,
            die.face,
            centre - vec2(0.0, if lifted { 5.0 } else { 0.0 }),
            flight,
            place,
            hinted
                .map(|_| theme::event())
                .or((picked || die.kept).then_some(theme::go())),
        );
        let unused =
            !die.kept && (view.faces(true).count() == DICE_KEPT || !view.can_keep(die.face));
        if unused && flight >= 1.0 {
            painter.add(art::die(
                centre,
                SIZE + 3.0,
                0.0,
                theme::sea().gamma_multiply(0.8),
                Stroke::NONE,
            ));
        }
        let label = match die.face {
            _ if die.kept => Some((say!(words, "express-kept"), theme::go())),
            Face::Black if session.block(Move::Reroll).is_none() => None,
            Face::Black if picked => Some((say!(words, "express-must-keep"), theme::danger())),
            _ if picked => Some((say!(words, "express-to-keep"), theme::go())),
            face if !view.can_keep(face) && flight >= 1.0 => {
                Some((say!(words, "bar-cured"), theme::quiet()))
            }
            _ => None,
        };
        label.into_iter().for_each(|(label, colour)| {
            _ = text(label).bold().colour(colour).fit(PITCH).at(
                painter,
                cell.center_bottom(),
                Align2::CENTER_BOTTOM,
            )
        });
        match block.filter(|_| choosing && response.hovered()) {
            Some(reason) => say_at_once(&response, reason),
            None => _ = response.on_hover_cursor(CursorIcon::PointingHand),
        }
    }
    rest.min.x += 14.0;
    if choosing {
        let width = rest.width().min(190.0);
        let mut buttons = take_right(&mut rest, width, 12.0);
        let chosen = session.keep_move();
        let done = matches!(chosen, Move::Keep(faces) if faces.len() + view.faces(true).count() == DICE_KEPT)
            || view.faces(true).count() > 0;
        let keep = Button::new(if done {
            say!(words, "express-keep")
        } else {
            say!(words, "express-keep-and-roll")
        })
        .primary(true)
        .blocked(session.block(chosen));
        cx.ask(
            keep.at(ui, take_top(&mut buttons, 46.0, 8.0)),
            Intent::Make(vec![chosen]),
        );
        if view.turn.role == Some(Role::Researcher) {
            let reroll = Button::new(say!(words, "express-reroll"))
                .icon(icon::ARROWS_CLOCKWISE)
                .blocked(session.block(Move::Reroll));
            cx.ask(
                reroll.at(ui, take_top(&mut buttons, 38.0, 0.0)),
                Intent::Make(vec![Move::Reroll]),
            );
        }
    }
    if rest.width() < 150.0 {
        return;
    }
    text(say!(words, "express-dice-legend"))
        .quiet()
        .wrap(rest.width(), 7)
        .at(
            painter,
            rest.left_center() - vec2(0.0, 10.0),
            Align2::LEFT_CENTER,
        );
}
