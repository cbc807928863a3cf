//! The dice tray: the research dice to keep, and each city, event and role roll as it is made.

use bevy_egui::egui::{Align2, CursorIcon, Painter, Rect, Sense, Ui, vec2};

use super::{
    Intent, PanelContext,
    dice::{colour_die, number_die},
    research_roll::{show_legend, show_research},
};
use crate::{
    express::{DICE, FIRST_INFECTIONS, Face, Happening, Move, Role, Step},
    i18n::say,
    outbreak::City,
    window::{
        theme,
        ui::Character,
        ui::widgets::{hotspot, pieces, plate, take_left, take_top, text},
    },
};

pub const PITCH: f32 = 92.0;
/// How far through its entry a roll has come to rest.
pub const SETTLED: f32 = 0.6;

pub fn is_a_roll(what: &Happening) -> bool {
    use Happening as H;
    matches!(
        what,
        H::Rolled(_)
            | H::CityRolled { .. }
            | H::EventRolled(_)
            | H::Reemerged { .. }
            | H::RoleRolled(_)
            | H::Dispatched(_)
    )
}

pub fn show(ui: &Ui, panel: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let session = cx.session;
    plate(painter, panel, theme::sea(), theme::edge());
    let (index, progress) = session.on_show();
    let mut rest = panel.shrink2(vec2(16.0, 8.0));
    let heading = take_top(&mut rest, 20.0, 2.0);
    let head = heading.left_center();
    let title = |title: String, colour| {
        _ = text(title)
            .bold()
            .size(14.0)
            .colour(colour)
            .at(painter, head, Align2::LEFT_CENTER)
    };
    // The tray keeps the last roll until there is another.
    let last_roll = session.journal()[..=index]
        .iter()
        .enumerate()
        .rfind(|(_, entry)| is_a_roll(&entry.what) || entry.what == Happening::TurnBegan);
    let flight = if last_roll.is_some_and(|(at, _)| at == index) {
        progress / SETTLED
    } else {
        1.0
    };
    let number_roll = |mut rest: Rect, number: u8, result: String, detail: String| {
        number_die(
            painter,
            number,
            take_left(&mut rest, PITCH, 14.0).center(),
            flight,
        );
        tell(painter, rest, flight, result, detail);
    };
    match last_roll.map(|(_, entry)| (&entry.what, &entry.view)) {
        _ if session.choice() == Some(Step::ChooseRole) => {
            title(say!(words, "express-choose-role"), theme::go());
            show_roles(ui, rest, cx);
        }
        Some((&Happening::CityRolled { city, epidemic }, then)) => {
            let number = then.turn.infections;
            let rate = then.infection_rate();
            match then.turn.step {
                _ if epidemic => title(say!(words, "spot-epidemic"), theme::danger()),
                Step::FirstInfections => title(
                    say!(
                        words,
                        "spot-setup",
                        number = number,
                        all = FIRST_INFECTIONS.len()
                    ),
                    theme::quiet(),
                ),
                _ => title(
                    say!(words, "express-city-roll", number = number, rate = rate),
                    theme::quiet(),
                ),
            }
            show_city_roll(painter, rest, cx, city, flight);
        }
        Some((&Happening::EventRolled(event), _)) => {
            title(say!(words, "express-event-roll"), theme::event());
            number_roll(
                rest,
                event as u8 + 1,
                words.express_event(event),
                words.express_effect(event),
            );
        }
        Some((&Happening::Reemerged { number, cities }, _)) => {
            title(
                words.express_event(crate::express::Event::Reemergence),
                theme::event(),
            );
            number_roll(
                rest,
                number,
                words.cities(cities),
                session.latest_line(index).0,
            );
        }
        Some((&Happening::RoleRolled(role), _)) => {
            title(say!(words, "express-role-roll"), theme::quiet());
            let (name, ability) = if role.is_some() {
                (words.express_role(role), words.express_ability(role))
            } else {
                (say!(words, "express-choose-role"), String::new())
            };
            number_roll(rest, role.map_or(6, |role| role as u8 + 1), name, ability);
        }
        Some((&Happening::Dispatched(number), _)) => {
            title(words.express_role(Some(Role::Dispatcher)), theme::quiet());
            number_roll(
                rest,
                number,
                say!(words, "express-number", number = number),
                say!(
                    words,
                    "express-flies-to",
                    cities = words.cities(view.board.numbered(number))
                ),
            );
        }
        last => {
            title(say!(words, "express-research-roll"), theme::quiet());
            show_legend(ui, heading.with_min_x(heading.left() + 190.0), cx);
            show_research(
                ui,
                rest,
                cx,
                if let Some((&Happening::Rolled(which), _)) = last {
                    which.map(|rolled| if rolled { flight } else { 1.0 })
                } else {
                    [1.0; DICE]
                },
            );
        }
    }
}

/// What a roll means, once its dice have settled.
fn tell(painter: &Painter, rect: Rect, flight: f32, result: String, detail: String) {
    if flight >= 1.0 {
        text(result).bold().size(28.0).fit(rect.width()).at(
            painter,
            rect.left_center() - vec2(0.0, 2.0),
            Align2::LEFT_BOTTOM,
        );
        text(detail).size(15.0).quiet().wrap(rect.width(), 2).at(
            painter,
            rect.left_center() + vec2(0.0, 2.0),
            Align2::LEFT_TOP,
        );
    }
}

fn show_city_roll(painter: &Painter, mut rest: Rect, cx: &PanelContext, city: City, flight: f32) {
    let words = cx.words;
    let board = cx.view.board;
    let colour = board.map.colour(city);
    let number = board.number(city);
    let face = Face::ALL
        .into_iter()
        .find(|face| face.colour() == Some(colour))
        .unwrap_or_default();
    colour_die(
        painter,
        face,
        take_left(&mut rest, PITCH, 0.0).center(),
        flight,
        0,
        None,
    );
    number_die(
        painter,
        number,
        take_left(&mut rest, PITCH, 14.0).center(),
        flight,
    );
    tell(
        painter,
        rest,
        flight,
        words.city(city),
        say!(
            words,
            "express-roll-of",
            colour = words.colour(colour),
            number = number
        ),
    );
}

fn show_roles(ui: &Ui, mut rest: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let width = (rest.width() - 24.0) / 5.0;
    for role in Role::ALL {
        let card = take_left(&mut rest, width, 6.0);
        let name = words.express_role(Some(role));
        let tint = theme::express_role(Some(role));
        let response =
            hotspot(ui, card, &name, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        cx.ask(response.clicked(), Intent::Make(vec![Move::Role(role)]));
        plate(
            painter,
            card,
            if response.hovered() {
                theme::raised()
            } else {
                theme::inset()
            },
            tint,
        );
        if width > 130.0 {
            let centre = card.right_bottom() - vec2(24.0, 24.0);
            pieces::token(painter, Character::express(Some(role)), centre, 20.0, tint);
        }
        text(name)
            .bold()
            .size(14.0)
            .colour(tint)
            .fit(width - 12.0)
            .at(painter, card.min + vec2(7.0, 8.0), Align2::LEFT_TOP);
        let mut view = cx.view;
        view.turn.role = Some(role);
        let ability = match view.flights() {
            cities if cities.is_empty() => words.express_ability(Some(role)),
            cities => say!(words, "express-flies-to", cities = words.cities(cities)),
        };
        text(ability)
            .wrap(width - 14.0, if width > 130.0 { 3 } else { 5 })
            .at(painter, card.min + vec2(7.0, 30.0), Align2::LEFT_TOP);
    }
}
