//! The dice tray: the research dice to keep, and each city, event and role roll as it is made.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2,
};

use super::{Intent, PanelContext};
use crate::{
    express::{DICE, DICE_KEPT, Face, Happening, Move, Role, Step},
    i18n::say,
    outbreak::{City, Colour},
    window::{
        art, theme,
        widgets::{
            Button, glyph, hotspot, icon, keyed, plate, say_at_once, take_left, take_right,
            take_top, targets::number_key, text,
        },
    },
};

const SIZE: f32 = 68.0;
const PITCH: f32 = 92.0;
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

/// A die in the air shows other faces. Returns the side on show, from 0, its place and its angle.
fn throw(side: usize, centre: Pos2, flight: f32, die: usize) -> (usize, Pos2, f32) {
    let (offset, angle) = art::tumble(flight, die);
    let turns_left = ((1.0 - theme::motion(flight).min(1.0)).powi(2) * 9.0) as usize;
    (
        (side + turns_left * (1 + 4 * (die % 2))) % 6,
        centre + offset,
        angle,
    )
}

fn colour_die(
    painter: &Painter,
    face: Face,
    centre: Pos2,
    flight: f32,
    die: usize,
    rim: Option<Color32>,
) {
    let (side, centre, angle) = throw(face as usize, centre, flight, die);
    let (fill, sign, ink) = match Face::ALL[side] {
        Face::Black => (
            theme::disease(Colour::Black),
            icon::BIOHAZARD,
            theme::disease(Colour::Yellow),
        ),
        face => (
            face.colour().map_or(Color32::WHITE, theme::disease),
            icon::STAR,
            theme::PIECE_INK,
        ),
    };
    painter.add(art::die(
        centre,
        SIZE,
        angle,
        fill,
        rim.map_or(
            Stroke::new(1.5, theme::mix(fill, theme::pale(), 0.6)),
            |rim| Stroke::new(5.0, rim),
        ),
    ));
    match Face::ALL[side].colour() {
        Some(colour) => _ = painter.add(art::symbol(colour, centre, 16.0, art::on_disease(colour))),
        None => {
            _ = glyph(sign)
                .size(38.0)
                .colour(ink)
                .at(painter, centre, Align2::CENTER_CENTER)
        }
    }
}

fn number_die(painter: &Painter, number: u8, centre: Pos2, flight: f32) {
    let (side, centre, angle) = throw(usize::from(number) - 1, centre, flight, 1);
    painter.extend([
        art::die(centre, SIZE, angle, theme::PIECE_WHITE, Stroke::NONE),
        art::pips(side as u8 + 1, centre, SIZE, angle),
    ]);
}

pub fn show(ui: &Ui, panel: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let session = cx.session;
    plate(painter, panel, theme::sea(), theme::edge());
    let (index, progress) = session.on_show();
    let mut rest = panel.shrink2(vec2(16.0, 8.0));
    let head = take_top(&mut rest, 20.0, 2.0).left_center();
    let title = |title: String, colour| {
        _ = text(title)
            .bold()
            .size(14.0)
            .colour(colour)
            .at(painter, head, Align2::LEFT_CENTER)
    };
    // The tray keeps the last roll until there is another.
    let last_roll = session.sitting.journal()[..=index]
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
                Step::FirstInfections => {
                    title(say!(words, "spot-setup", number = number), theme::quiet())
                }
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
                session.sitting.latest_line(words, index).0,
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

fn show_research(ui: &Ui, mut rest: Rect, cx: &PanelContext, flights: [f32; DICE]) {
    let painter = ui.painter();
    let words = cx.words;
    let session = cx.session;
    let view = &cx.view;
    let choosing = session.choice() == Some(Step::Research);
    let mut advised = match session.hint.as_ref().map(|(moves, _)| &moves[..]) {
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
        let picked = choosing && session.picked[place];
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
                theme::sea().gamma_multiply(0.55),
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
        let mut buttons = take_right(&mut rest, 190.0, 12.0);
        let chosen = session.keeping();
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
    text(say!(words, "express-dice-legend"))
        .quiet()
        .wrap(rest.width(), 7)
        .at(
            painter,
            rest.left_center() - vec2(0.0, 10.0),
            Align2::LEFT_CENTER,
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
        text(name)
            .bold()
            .size(14.0)
            .colour(tint)
            .fit(width - 12.0)
            .at(painter, card.min + vec2(7.0, 8.0), Align2::LEFT_TOP);
        text(words.express_ability(Some(role)))
            .size(12.5)
            .wrap(width - 14.0, 4)
            .at(painter, card.min + vec2(7.0, 30.0), Align2::LEFT_TOP);
    }
}
