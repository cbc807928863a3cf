//! The dice of the player on turn, each with what the gesture under the pointer would do with it.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Stroke, Ui, Vec2, vec2};

use super::{ClockHold, Intent, PanelContext, pieces};
use crate::{
    i18n::say,
    rapid::{Handful, Happening, Move},
    window::{
        theme,
        ui::{
            art,
            widgets::{Speaks, keyed, plate, targets::number_key, text},
        },
    },
};

const DIE: f32 = 62.0;
/// Seconds. Dice show their faces and take clicks from the start of it.
pub const TUMBLE: f32 = 0.45;

pub fn show<'a>(ui: &Ui, tray: Rect, cx: &PanelContext, plan: impl Iterator<Item = &'a Move>) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let session = cx.session;
    plate(painter, tray, theme::sea(), theme::edge());
    if let (ClockHold::Handover(left), None) = (session.state.hold, session.review) {
        let line = say!(
            words,
            if session.computer_is_on_turn() {
                "rapid-handover-computer"
            } else if session.is_counting() {
                "rapid-handover"
            } else {
                "rapid-handover-untimed"
            },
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
            Move::Walk(..) => (theme::danger(), say!(words, "rapid-fate-walk")),
            Move::Fly(..) => (theme::go(), say!(words, "rapid-fate-fly")),
            Move::Reroll(_) => (theme::event(), say!(words, "rapid-fate-reroll")),
            _ => (theme::go(), say!(words, "rapid-fate-use")),
        };
        fates.extend(chosen.dice().dice().map(|die| (die, colour, fate.clone())));
    }
    let since = session.state.latest.1;
    let fresh = session
        .journal()
        .get(session.state.latest.0)
        .filter(|_| session.review.is_none());
    let mut thrown = if let Some(Happening::Rolled(dice) | Happening::Rerolled(dice)) =
        fresh.map(|entry| &entry.what)
    {
        *dice
    } else {
        Handful::default()
    };
    // Marked dice come first, since they are the first to be spent.
    let mut dice: Vec<_> = view
        .usable()
        .dice()
        .enumerate()
        .map(|(place, die)| (place, die, session.state.marks[0] >> place & 1 == 1))
        .collect();
    dice.sort_by_key(|&(.., marked)| !marked);
    for (place, die, marked) in dice {
        let home =
            tray.left_center() + vec2(46.0 + (tray.width() - 92.0) / 6.0 * place as f32, -8.0);
        let face = view.faces(die).next().unwrap_or_default();
        let name = say!(
            words,
            "express-die",
            number = place + 1,
            face = words.face(face)
        );
        let wastes = view.kit.circled.contains(&face);
        let rect = Rect::from_center_size(home, Vec2::splat(DIE + 12.0));
        let mut response =
            keyed(ui, rect, &name, number_key(place)).on_hover_cursor(CursorIcon::PointingHand);
        if wastes {
            response = response.tip(say!(words, "rapid-die-wastes"));
        }
        cx.ask(response.clicked(), Intent::MarkDie(place));
        let (offset, angle) = art::tumble(
            if thrown.contains(die) {
                since / TUMBLE
            } else {
                1.0
            },
            place,
        );
        thrown = thrown.without(die);
        let fate = fates
            .iter()
            .position(|(other, ..)| *other == die)
            .map(|index| fates.remove(index))
            .map(|(_, colour, fate)| (fate, colour));
        let label = fate.or(marked.then(|| (say!(words, "rapid-marked"), theme::text())));
        if let Some((_, colour)) = label {
            painter.add(art::die(
                home,
                DIE + 12.0,
                0.0,
                theme::sea(),
                Stroke::new(3.0, colour),
            ));
        }
        pieces::die(painter, face, home + offset, DIE, angle, Stroke::NONE);
        if wastes {
            pieces::waste_badge(painter, home + offset, DIE);
        }
        if let Some((label, colour)) =
            label.or(die.hq.then(|| (say!(words, "rapid-hq"), theme::quiet())))
        {
            text(label).bold().colour(colour).at(
                painter,
                home + vec2(0.0, 42.0),
                Align2::CENTER_TOP,
            );
        }
    }
}
