//! The map in play: what is lit, what a click on it asks for, and what a hover shows.

use bevy_egui::egui::{Color32, CursorIcon, Rect, Sense, Ui, Vec2};

use super::{Intent, PanelContext, effects::paint_entry};
use crate::{
    express::{Event, LAST_OUTBREAK, Move, Role, Step},
    i18n::say,
    outbreak::{City, Colour},
    teach::Story,
    window::{
        map::{self, CityCard, Marks, Placing},
        play::{Control, layout::shade_the_edges, odds},
        theme,
        ui::widgets::{Aim, Speaks, aimed, column},
    },
};

pub fn show(ui: &mut Ui, frame: Rect, cx: &PanelContext) {
    let mut ui = column(ui, "board", frame);
    let shell = cx.shell;
    ui.set_clip_rect(frame);
    let sea = map::steer(
        &mut ui,
        frame,
        &shell.camera,
        &shell.steering,
        cx.words,
        |ui| {
            let marks = shell.marks(ui);
            light_choices(&marks, cx);
            let hovered = sense_pieces(ui, cx);
            let brink = cx.view.outbreaks + 1 == LAST_OUTBREAK;
            shade_the_edges(&marks.painter, frame, brink);
            let figures = &cx.session.state.odds;
            if let Some(risk) = figures.of(&cx.view) {
                let bare = odds::bare_cities(&cx.view, hovered);
                figures.choice.mark_the_map(&marks, risk, bare, cx.words);
            }
            paint_entry(&marks, frame, cx);
            if let Some(city) = hovered.filter(|_| cx.session.is_caught_up()) {
                preview(&marks, cx, city);
            }
        },
    );
    cx.control(sea.clicked(), Control::Skip);
}

fn trace(marks: &Marks, mut from: City, moves: &[Move], colour: Color32) {
    for &chosen in moves {
        match chosen {
            Move::Drive(to) => marks.arrow(std::mem::replace(&mut from, to), to, colour, 1.0),
            Move::Fly(to) | Move::Airlift(to) if to != from => {
                marks.flight(std::mem::replace(&mut from, to), to, colour)
            }
            Move::Treat(_) => marks.ring(from, 4.0, colour),
            Move::Airlift(city) | Move::Remove(_, city) | Move::Quarantine(city) => {
                marks.ring(city, 4.0, colour)
            }
            _ => {}
        }
    }
}

fn light_choices(marks: &Marks, cx: &PanelContext) {
    let session = cx.session;
    let view = &cx.view;
    let routes = view.routes();
    for city in view.board.map.cities() {
        match session.choice() {
            Some(Step::Actions)
                if (1..=view.turn.actions_left.into()).contains(&routes[city].len()) =>
            {
                marks.within_reach(city, routes[city].len());
            }
            Some(Step::Event(Event::Airlift | Event::Quarantine)) => {
                marks.ring(city, 1.8, theme::event())
            }
            Some(Step::Event(Event::ResilientPopulation))
                if Colour::EXPRESS
                    .iter()
                    .any(|&colour| view.cubes[colour][city] > 0) =>
            {
                marks.ring(city, 1.8, theme::event())
            }
            _ => {}
        }
    }
    view.turn
        .quarantine
        .into_iter()
        .for_each(|city| marks.note(city, cx.words.express_event(Event::Quarantine), theme::go()));
    let may_respond =
        view.turn.role == Some(Role::EmergencyResponse) && view.turn.step == Step::Actions;
    if session.is_caught_up() && (may_respond || view.turn.step == Step::ChooseRole) {
        let tint = theme::express_role(Some(Role::EmergencyResponse));
        if let Some(city) = view.turn.last_infected {
            marks.ring(city, 2.5, tint);
            marks.note(city, say!(cx.words, "express-last-infected"), tint);
        }
    }
    if session.is_caught_up() {
        trace(
            marks,
            view.pawn,
            session.state.draft.as_slice(),
            theme::text(),
        );
        session
            .hint()
            .iter()
            .for_each(|(moves, _)| trace(marks, view.pawn, moves, theme::event()));
    }
}

/// Reports clicks on cities and cubes. Returns the city under the pointer.
fn sense_pieces(ui: &Ui, cx: &PanelContext) -> Option<City> {
    let shell = cx.shell;
    let words = cx.words;
    let mut hovered = None;
    for (city, response) in map::sense_cities(ui, &shell.camera, &shell.scene, words) {
        cx.ask(response.clicked(), Intent::City(city, None));
        hovered = hovered.or(response.hovered().then_some(city));
    }
    for (city, colour) in cx
        .view
        .board
        .map
        .cities()
        .iter()
        .flat_map(|city| Colour::EXPRESS.map(|colour| (city, colour)))
    {
        let Some(rect) = map::cubes_rect(&shell.scene, &shell.camera, city, colour) else {
            continue;
        };
        let name = say!(
            words,
            "piece-cubes",
            colour = words.colour(colour),
            city = words.city(city)
        );
        let response = aimed(
            ui,
            rect.expand(1.5),
            &name,
            Sense::click(),
            if cx.session.choice() == Some(Step::Event(Event::ResilientPopulation)) {
                Aim::City
            } else {
                Aim::Spare
            },
        )
        .on_hover_cursor(CursorIcon::PointingHand);
        cx.ask(response.clicked(), Intent::City(city, Some(colour)));
        if city == cx.view.pawn && cx.session.block(Move::Treat(colour)).is_none() {
            response.tip(say!(
                words,
                "express-treat-hint",
                colour = words.colour(colour),
                actions = cx.view.cost(Move::Treat(colour))
            ));
        } else {
            hovered = hovered.or(response.hovered().then_some(city));
        }
    }
    hovered
}

fn preview(marks: &Marks, cx: &PanelContext, city: City) {
    let view = &cx.view;
    let words = cx.words;
    let story = Story::of_full_city(view, city);
    let route = &view.routes()[city];
    story.iter().for_each(|story| marks.ghost(&story.chain));
    let mut facts: Vec<_> = story
        .iter()
        .map(|story| (story.forecast(words), theme::danger()))
        .collect();
    let chances = cx
        .session
        .state
        .odds
        .of(view)
        .map(|risk| odds::of_city(risk, city, "roll", words));
    facts.extend(
        chances
            .into_iter()
            .flatten()
            .map(|line| (line, theme::quiet())),
    );
    if view.turn.step == Step::Actions && !route.is_empty() {
        let near = route.len() <= view.turn.actions_left.into();
        let colour = if near { theme::go() } else { theme::quiet() };
        trace(marks, view.pawn, route, colour);
        marks.badge(city, route.len(), colour);
        facts.push((
            say!(
                words,
                if near {
                    "express-way"
                } else {
                    "express-way-too-far"
                },
                actions = say!(words, "actions", count = route.len())
            ),
            colour,
        ));
    }
    let aside = say!(
        words,
        "express-roll-of",
        colour = words.colour(view.board.map.colour(city)),
        number = view.board.number(city)
    );
    let chain = story.map(|story| story.cities()).unwrap_or_default();
    CityCard {
        city,
        aside,
        facts,
        rows: Vec2::ZERO,
        footer: None,
        placing: Placing::ClearOf(chain.with(view.pawn)),
    }
    .paint(marks, words);
}
