//! The map in play: its pieces, what is lit, and what the entry on show paints on it.

use bevy::prelude::{Res, ResMut, default};
use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Sense, Ui, Vec2, emath::easing};

use super::{Intent, PanelContext, Session, top_bar, tray::SETTLED};
use crate::{
    express::{Event, Happening, Move, Step, View},
    i18n::say,
    outbreak::{City, Colour, Effect, PerColour},
    teach::Story,
    window::{
        Language, Outbox, art,
        game::{gauges::banner, odds},
        map::{self, CityCard, Marks, PawnPiece, Scene, Steer},
        storage::Storage,
        theme,
        widgets::{Aim, aimed, column, glyph, icon, lettered_pawn, take_top},
    },
};

pub fn stage(
    mut session: ResMut<Session>,
    (mut scene, camera): (ResMut<Scene>, Res<map::MapCamera>),
    words: Res<Language>,
    storage: Res<Storage>,
    steering: Res<Outbox<Steer>>,
) {
    let view = session.shown();
    let arriving = !std::mem::replace(&mut session.staged, true) || !scene.in_play;
    let wanted = storage.settings.risk
        && !session.sitting.keeper.is_guided()
        && matches!(
            session.choice(),
            Some(Step::Actions | Step::Research | Step::Event(_) | Step::Cap)
        );
    session.odds.update(wanted.then_some(view), View::risk);
    let (source, glide) = match &session.entry().what {
        _ if arriving || scene.focus.is_some() => (None, 0.0),
        Happening::BrokeOut { chain, index, .. } => (Some(chain.outbreaks[*index].city), 0.9),
        _ => (None, 0.35),
    };
    steering.send_if(arriving, Steer::Whole);
    // Nothing happens out of sight.
    steering.send_if(
        session.sitting.review.is_none()
            && matches!(session.entry().what, Happening::CityRolled { .. }),
        Steer::Fit,
    );
    *scene = Scene {
        map: view.board.map,
        cubes: view.cubes,
        pawns: vec![PawnPiece {
            raised: true,
            ..PawnPiece::solo(view.turn.role, view.pawn, **words)
        }],
        supplies: Some(PerColour::from_fn(|colour| {
            top_bar::supply_position(colour, camera.frame())
        })),
        source,
        glide_seconds: glide * storage.settings.speed.stretch(),
        in_play: true,
        ..default()
    };
}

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
            paint_entry(&marks, frame, cx);
            let panel = show_odds(ui, cx, hovered);
            if let Some(city) = hovered.filter(|_| cx.session.is_at_choice()) {
                preview(&marks, cx, city, panel);
            }
        },
    );
    cx.ask(sea.clicked(), Intent::Skip);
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
                // Nearer cities are brighter.
                let fade = 0.14 * (routes[city].len() - 1) as f32;
                marks.ring(
                    city,
                    2.2 - 2.0 * fade,
                    theme::mix(theme::go(), theme::sea(), fade),
                );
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
    if session.is_at_choice() {
        trace(marks, view.pawn, session.draft.as_slice(), theme::text());
        session
            .hint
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
            response.on_hover_text(say!(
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

fn preview(marks: &Marks, cx: &PanelContext, city: City, panel: Option<Rect>) {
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
    let keep_clear = (
        story
            .map(|story| story.cities())
            .unwrap_or_default()
            .with(view.pawn),
        panel,
    );
    CityCard {
        city,
        aside,
        facts,
        rows: Vec2::ZERO,
        footer: None,
        keep_clear,
    }
    .paint(marks, words);
}

/// Returns the panel, if there is one.
fn show_odds(ui: &Ui, cx: &PanelContext, hovered: Option<City>) -> Option<Rect> {
    let view = &cx.view;
    let words = cx.words;
    let cached = &cx.session.odds;
    let risk = cached.of(view)?;
    let rolling = matches!(view.turn.step, Step::Actions | Step::Research);
    let panel = odds::panel_rect(cx.shell, if rolling { 38.0 } else { 0.0 });
    let (mut rest, wanted) = odds::show(
        ui,
        panel,
        cx.shell,
        (risk, cached.choice),
        "roll",
        odds::bare_cities(view, hovered),
    );
    wanted
        .into_iter()
        .for_each(|choice| cx.ask(true, Intent::Odds(choice)));
    for (blacks, chance) in view
        .black_odds()
        .into_iter()
        .enumerate()
        .skip(1)
        .filter(|_| rolling)
    {
        let row = take_top(&mut rest, 19.0, 0.0);
        let fatal = view.board.advanced(view.marker, blacks) == view.board.death();
        odds::figure(
            ui,
            row,
            say!(
                words,
                if fatal {
                    "express-odds-fatal"
                } else {
                    "express-odds-blacks"
                },
                count = blacks
            ),
            words.percent(chance),
            fatal,
        );
        crate::window::widgets::explain(ui, row, &say!(words, "express-odds-hint", count = blacks));
    }
    Some(panel)
}

fn paint_entry(marks: &Marks, frame: Rect, cx: &PanelContext) {
    let progress = cx.session.on_show().1;
    let words = cx.words;
    let view = &cx.view;
    let light = |city| theme::disease_light(view.board.map.colour(city));
    let banner =
        |colour, title, detail| banner(&marks.painter, frame, progress, colour, title, detail);
    match cx.session.entry().what {
        _ if progress >= 1.0 => {}
        Happening::CityRolled { city, epidemic } if progress > SETTLED => {
            marks.ring(city, 3.0, theme::text());
            marks.ripple(
                city,
                if epidemic {
                    theme::danger()
                } else {
                    light(city)
                },
                true,
                (progress - SETTLED) / (1.0 - SETTLED),
            );
        }
        Happening::Reached { contact, .. } => {
            let colour = if matches!(contact.effect, Effect::Blocked(_)) {
                theme::go()
            } else {
                light(contact.city)
            };
            marks.ring(contact.city, 2.5, colour);
            marks.ripple(contact.city, colour, false, progress);
        }
        Happening::BrokeOut {
            ref chain, index, ..
        } => {
            marks.ripple(
                chain.outbreaks[index].city,
                theme::danger(),
                false,
                progress,
            );
            marks.outbreaks(chain, index, easing::cubic_out((progress * 3.0).min(1.0)));
        }
        Happening::Treated { city, .. } | Happening::Quarantined(city) => {
            marks.ripple(city, theme::go(), false, progress)
        }
        Happening::Reemerged { cities, .. } => cities
            .iter()
            .for_each(|city| marks.ripple(city, theme::danger(), false, progress)),
        Happening::TurnBegan if cx.session.sitting.review.is_none() => {
            let role = view.turn.role;
            let tint = theme::express_role(view.turn.role);
            let (painter, mark) = banner(
                tint,
                say!(
                    words,
                    "express-log-turn",
                    number = view.turn.number,
                    role = words.express_role(role)
                ),
                words.express_ability(role),
            );
            lettered_pawn(&painter, tint, words.express_letter(role), mark, 50.0);
        }
        Happening::Cured(colour) => {
            let (painter, mark) = banner(
                theme::go(),
                say!(words, "banner-cured", disease = words.disease(colour)),
                say!(words, "express-cured-detail"),
            );
            painter.add(art::cube(colour, mark, 40.0));
        }
        Happening::Eradicated(colour) => {
            let (painter, mark) = banner(
                theme::go(),
                say!(words, "banner-eradicated", disease = words.disease(colour)),
                say!(words, "express-eradicated-detail"),
            );
            painter.add(art::cube(colour, mark, 40.0));
        }
        Happening::Slept => {
            let (painter, mark) = banner(
                theme::event(),
                say!(words, "banner-slept"),
                say!(words, "banner-slept-detail"),
            );
            glyph(icon::MOON_STARS)
                .size(44.0)
                .colour(theme::event())
                .at(&painter, mark, Align2::CENTER_CENTER);
        }
        _ => {}
    }
}
