//! The research roll in the tray: its dice, and what their faces mean.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::{
    Intent, PanelContext,
    dice::{SIZE, colour_die},
    tray::PITCH,
};
use crate::{
    express::{DICE, DICE_KEPT, Event, Face, Move, Step},
    i18n::say,
    window::{
        theme,
        ui::{
            art,
            widgets::{Speaks, hotspot, keyed, say_at_once, take_left, targets::number_key, text},
        },
    },
};

pub fn show_research(ui: &Ui, mut rest: Rect, cx: &PanelContext, flights: [f32; DICE]) {
    let painter = ui.painter();
    let words = cx.words;
    let session = cx.session;
    let view = &cx.view;
    let choosing = session.choice() == Some(Step::Research);
    let mut advised = match session.hint().map(|(moves, _)| &moves[..]) {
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
            Face::Black if die.second_chance && choosing && !picked => {
                Some((say!(words, "express-second-chance"), theme::event()))
            }
            Face::Black if picked && !die.second_chance => {
                Some((say!(words, "express-must-keep"), theme::danger()))
            }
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
    if choosing {
        super::research_choices::show(ui, rest.with_min_x(rest.left() + 8.0), cx);
    }
}

/// In a line at the right of `row`. The events are one hover away.
pub fn show_legend(ui: &Ui, row: Rect, cx: &PanelContext) {
    let words = cx.words;
    let legend = text(say!(words, "express-dice-legend"))
        .quiet()
        .fit(row.width());
    let rect = legend.at(ui.painter(), row.right_center(), Align2::RIGHT_CENTER);
    let response = hotspot(ui, rect, &say!(words, "express-events"), Sense::hover());
    let line = |event| {
        let effect = say!(
            words,
            "card-effect",
            event = words.express_event(event),
            effect = words.express_effect(event)
        );
        format!("{}. {effect}", event as u8 + 1)
    };
    let events = || Event::ALL.map(line).join("\n");
    if response.hovered() {
        say_at_once(&response, events());
    }
    response.described(events);
}
