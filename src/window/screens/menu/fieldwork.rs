//! Fieldwork at set-up: one button for those who want none of it, and a page of its five parts.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::{
    classic::{Challenge, Fieldwork},
    i18n::{Words, say},
    window::{
        theme,
        ui::{
            Illustration,
            widgets::{
                Button, Speaks, explain, glyph, hotspot, icon, take_left, take_right, take_top,
                text,
            },
        },
    },
};

const PARTS: usize = 2 + Challenge::ALL.len();
const GAP: f32 = 6.0;
/// The chances of the computer's winning below which a game is called one step harder.
const STEPS: [f64; 4] = [0.85, 0.7, 0.5, 0.25];

pub fn show_page(ui: &Ui, mut rest: Rect, fieldwork: &mut Fieldwork, words: Words) {
    let introduction = text(say!(words, "fieldwork-introduction"))
        .size(15.0)
        .wrap(rest.width(), 2);
    introduction.at(
        ui.painter(),
        take_top(&mut rest, 40.0, 6.0).left_top(),
        Align2::LEFT_TOP,
    );
    let height = (rest.height() + GAP) / PARTS as f32 - GAP;
    let mut part = |name: &str, texts: [String; 2], is_on| {
        let picture = Illustration::find(&format!("fieldwork/{name}"));
        show_part(
            ui,
            take_top(&mut rest, height, GAP),
            picture,
            texts,
            is_on,
            words,
        )
    };
    let roles = [
        say!(words, "fieldwork-roles"),
        say!(words, "fieldwork-roles-note"),
    ];
    fieldwork.roles ^= part("roles", roles, fieldwork.roles);
    let events = [
        say!(words, "fieldwork-events"),
        say!(words, "fieldwork-events-note"),
    ];
    fieldwork.events ^= part("events", events, fieldwork.events);
    for challenge in Challenge::ALL {
        let texts = [
            words.challenge(challenge),
            words.piece(challenge.name(), "rule", &[]),
        ];
        let is_on = fieldwork.challenges.contains(challenge);
        match (part(challenge.name(), texts, is_on), is_on) {
            (true, true) => fieldwork.challenges.remove(challenge),
            (true, false) => fieldwork.challenges.insert(challenge),
            (false, _) => {}
        }
    }
}

/// Returns whether it was clicked.
fn show_part(
    ui: &Ui,
    card: Rect,
    picture: Option<Illustration>,
    [name, rule]: [String; 2],
    is_on: bool,
    words: Words,
) -> bool {
    let painter = ui.painter();
    let state = say!(
        words,
        if is_on {
            "fieldwork-in"
        } else {
            "fieldwork-out"
        }
    );
    let response = hotspot(ui, card, &name, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand)
        .described(|| words.paragraph(&[say!(words, "sentence", words = &state), rule.clone()]));
    let (fill, rim) = match (is_on, response.hovered()) {
        (true, _) => (
            theme::mix(theme::inset(), theme::go(), 0.12),
            Stroke::new(2.0, theme::go()),
        ),
        (false, true) => (theme::inset(), Stroke::new(1.0, theme::text())),
        (false, false) => (theme::inset(), Stroke::new(1.0, theme::edge())),
    };
    painter.rect(card, 8.0, fill, rim, StrokeKind::Inside);
    let mut rest = card.shrink(6.0);
    let width = rest.height() * 4.0 / 3.0;
    let place = take_left(&mut rest, width, 12.0);
    picture
        .into_iter()
        .for_each(|picture| picture.paint_cropped(painter, place, place.size(), 6.0));
    let switch = take_right(&mut rest, 76.0, 6.0).center();
    let (sign, ink) = if is_on {
        (icon::CHECK_CIRCLE, theme::go())
    } else {
        (icon::PLUS_CIRCLE, theme::quiet())
    };
    glyph(sign)
        .size(28.0)
        .colour(ink)
        .at(painter, switch - vec2(0.0, 9.0), Align2::CENTER_CENTER);
    text(state)
        .colour(ink)
        .fit(76.0)
        .at(painter, switch + vec2(0.0, 17.0), Align2::CENTER_CENTER);
    text(name).bold().size(17.0).at(
        painter,
        take_top(&mut rest, 22.0, 1.0).left_center(),
        Align2::LEFT_CENTER,
    );
    text(rule)
        .quiet()
        .wrap(rest.width(), 3)
        .at(painter, rest.left_top(), Align2::LEFT_TOP);
    response.clicked()
}

/// The way to the page and back, and how hard a game is that the computer wins with this `chance`.
pub fn show_foot(
    ui: &Ui,
    mut rest: Rect,
    (fieldwork, chance): (Fieldwork, f64),
    is_open: &mut bool,
    words: Words,
) {
    let parts =
        usize::from(fieldwork.roles) + usize::from(fieldwork.events) + fieldwork.challenges.len();
    let button = match *is_open {
        true => Button::new(say!(words, "fieldwork-back")).icon(icon::USERS),
        false => Button::new(say!(words, "fieldwork-button", parts = parts))
            .icon(icon::BACKPACK)
            .hint(say!(words, "fieldwork-introduction"))
            .selected(parts > 0),
    };
    *is_open ^= button.at(ui, take_left(&mut rest, 230.0, 18.0));
    let step = STEPS.iter().filter(|&&least| chance < least).count();
    let painter = ui.painter();
    let in_fives = (chance * 20.0).round().clamp(1.0, 19.0) / 20.0;
    explain(
        ui,
        rest,
        &say!(
            words,
            "setup-estimate-hint",
            chance = words.percent(in_fives)
        ),
    );
    for pip in 0..=STEPS.len() {
        let bar = take_left(&mut rest, 9.0, 3.0);
        let bar = Rect::from_min_max(
            bar.left_center() + vec2(0.0, 4.0 - 4.0 * pip as f32),
            bar.right_center() + vec2(0.0, 12.0),
        );
        painter.rect_filled(
            bar,
            2.0,
            if pip <= step {
                theme::danger()
            } else {
                theme::raised()
            },
        );
    }
    let estimate = text(say!(words, "setup-estimate", step = step))
        .size(15.0)
        .fit(rest.width() - 8.0);
    estimate.at(
        painter,
        rest.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
    );
}
