//! What Fieldwork adds to the table besides its pieces: notes along the top of the map on the season,
//! what is on its way, and the events in the deck, and what a click on a checkpoint means.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Sense, Ui, Vec2, vec2};

use super::{Intent, PanelContext, draft::Draft, play_draft::PlayDraft, stops};
use crate::{
    classic::{Challenge, Move, Play, Source, Table, ability::Pick},
    i18n::say,
    outbreak::{CitySet, Colour, Effect, Link},
    teach::{MapGameView, Story},
    window::{
        map,
        shell::help::Advice,
        theme,
        ui::{
            art,
            widgets::{Aim, Speaks, aimed, floating_plate, glyph, hotspot, icon, text},
        },
    },
};

const HEIGHT: f32 = 26.0;
const MOST_WIDTH: f32 = 470.0;
/// A city, with its cubes and its name.
const CITY_ROOM: Vec2 = vec2(104.0, 46.0);
/// The room that they take, in the same corner.
const ZOOM_BUTTONS: f32 = 106.0;

struct Note {
    icon: &'static str,
    /// Its cube stands before the words.
    disease: Option<Colour>,
    words: String,
    ink: Color32,
    explanation: String,
    /// Ringed while it is pointed at.
    cities: CitySet,
}

fn notes(cx: &PanelContext) -> Vec<Note> {
    let (words, view, field) = (cx.words, &cx.view, &cx.view.field);
    let note = |icon, words, explanation| Note {
        icon,
        disease: None,
        words,
        ink: theme::text(),
        explanation,
        cities: CitySet::EMPTY,
    };
    let mut notes = Vec::new();
    if view
        .ruleset
        .fieldwork
        .is_some_and(|fieldwork| fieldwork.events)
    {
        let line = |event| {
            say!(
                words,
                "field-event",
                name = words.event(event),
                effect = words.effect(event)
            )
        };
        let lines: Vec<_> = view.ruleset.events.iter().map(line).collect();
        notes.push(Note {
            ink: theme::event(),
            ..note(
                icon::STAR,
                say!(words, "field-events-note"),
                lines.join("\n"),
            )
        });
    }
    if let Some(season) = field.season {
        let capacity = view.ruleset.numbers().season_cubes;
        let explanation = words.piece(Challenge::Seasons.name(), "rule", &[]);
        notes.push(Note {
            disease: Some(season.colour),
            ink: if season.is_mild {
                theme::quiet()
            } else {
                theme::text()
            },
            cities: view.holding(season.colour, capacity, view.map().cities()),
            ..note(icon::SUN_HORIZON, words.season(season), explanation)
        });
    }
    for (card, cities) in view.silent_suspects() {
        let most = card.cubes_after(card.turns, view.ruleset.numbers());
        let explanation = match card.city {
            Some(city) => say!(
                words,
                "field-known-card-hint",
                city = words.city(city),
                cubes = card.cubes
            ),
            None => say!(
                words,
                "field-face-down-hint",
                count = cities.len(),
                cities = words.cities(cities),
                cubes = most
            ),
        };
        notes.push(Note {
            disease: Some(card.colour),
            cities,
            ink: if card.turns == 0 {
                theme::danger()
            } else {
                theme::text()
            },
            ..note(
                icon::HOURGLASS,
                words.silent_card(view, card, cities),
                explanation,
            )
        });
    }
    if view.ruleset.has(Challenge::SilentSpread) && field.silent.is_empty() {
        let explanation = words.piece(Challenge::SilentSpread.name(), "rule", &[]);
        notes.push(Note {
            ink: theme::quiet(),
            ..note(
                icon::HOURGLASS,
                words.next_face_down(field.silent_draw_in),
                explanation,
            )
        });
    }
    for cube in field.held {
        let (city, when) = (words.city(cube.to), words.due(cube.turns));
        let story = Story::of_held_cube(view.setting(cube.colour), cube);
        let id = match story.chain.first.effect {
            Effect::Blocked(_) => "field-held-note-spared",
            Effect::Tipped => "field-held-note-tips",
            Effect::Infected | Effect::Exhausted => "field-held-note",
        };
        let line = say!(words, id, city = city, when = when);
        // Two may be bound for one city.
        if notes.iter().all(|note| note.words != line) {
            notes.push(Note {
                disease: Some(cube.colour),
                cities: cube.link().ends().into_iter().collect(),
                ink: if story.outbreaks() > 0 {
                    theme::danger()
                } else {
                    theme::text()
                },
                ..note(icon::ARROW_RIGHT, line, words.held_cube(cube))
            });
        }
    }
    let coming = Vec::from_iter(view.coming_epidemics());
    if !coming.is_empty() {
        let names = Vec::from_iter(coming.iter().map(|&city| words.city(city)));
        let line = say!(
            words,
            "field-survey-note",
            count = names.len(),
            cities = names.join(" › ")
        );
        notes.push(Note {
            cities: coming.into_iter().collect(),
            ..note(icon::BELL, line, say!(words, "field-survey-hint"))
        });
    }
    if view.turn.shares_along_links {
        let (name, explanation) = (
            say!(words, "field-sharing"),
            say!(words, "field-sharing-hint"),
        );
        notes.push(Note {
            ink: theme::event(),
            ..note(icon::SHARE_NETWORK, name, explanation)
        });
    }
    notes
}

/// The rule of each that this game has.
pub fn challenges(cx: &PanelContext) -> Vec<Advice> {
    let advice = |challenge: Challenge| {
        let icon = match challenge {
            Challenge::AirBridges => icon::AIRPLANE_TILT,
            Challenge::SilentSpread => icon::HOURGLASS,
            Challenge::Seasons => icon::SUN_HORIZON,
        };
        let (name, rule) = (
            cx.words.challenge(challenge),
            cx.words.piece(challenge.name(), "rule", &[]),
        );
        (
            icon,
            say!(cx.words, "field-event", name = name, effect = rule),
        )
    };
    let has = |&challenge: &Challenge| cx.view.ruleset.has(challenge);
    Challenge::ALL.into_iter().filter(has).map(advice).collect()
}

pub fn show(ui: &Ui, frame: Rect, cx: &PanelContext) {
    let (painter, mut rows) = (ui.painter(), frame.shrink(8.0));
    rows.max.x -= ZOOM_BUTTONS;
    for (card, cities) in cx.view.silent_suspects() {
        let cubes = card.cubes_after(card.turns, cx.view.ruleset.numbers());
        for city in stops::set_off_by(&cx.view, cities, cubes) {
            cx.marks(ui).ring(city, 3.0, theme::danger());
        }
    }
    let camera = &cx.shell.camera;
    let around = |city| {
        Rect::from_center_size(
            camera.city(city) + vec2(0.0, 3.0),
            CITY_ROOM * camera.unit(),
        )
    };
    let cities = Vec::from_iter(cx.view.map().cities().iter().map(around));
    let mut placed = Vec::new();
    for note in notes(cx) {
        let label = text(&note.words).colour(note.ink).fit(MOST_WIDTH);
        let signs = if note.disease.is_some() { 50.0 } else { 29.0 };
        let width = signs + label.lay_out(painter).size().x + 9.0;
        let place = find_room(rows, width, &placed, &cities);
        placed.push(place);
        let response = hotspot(ui, place, &note.words, Sense::hover()).tip(note.explanation);
        for city in note.cities.iter().filter(|_| response.hovered()) {
            cx.marks(ui).ring(city, 3.5, theme::text());
        }
        floating_plate(painter, place, theme::edge());
        let left = place.left_center();
        glyph(note.icon).size(15.0).colour(note.ink).at(
            painter,
            left + vec2(15.0, 0.0),
            Align2::CENTER_CENTER,
        );
        painter.extend(
            note.disease
                .map(|colour| art::cube(colour, left + vec2(36.0, 0.0), 15.0)),
        );
        label.at(painter, left + vec2(signs, 0.0), Align2::LEFT_CENTER);
    }
}

/// The first place from the top right that is clear of the `notes`. Below the top row it is clear of
/// the `cities` too, if that can be had nearby.
fn find_room(rows: Rect, width: f32, notes: &[Rect], cities: &[Rect]) -> Rect {
    let start = |row: u8| {
        let corner = rows.right_top() + vec2(-width, f32::from(row) * (HEIGHT + 4.0));
        Rect::from_min_size(corner, vec2(width, HEIGHT))
    };
    let in_row = |row, cities: &[Rect]| {
        let mut place = start(row);
        while let Some(other) = notes
            .iter()
            .chain(cities)
            .find(|other| other.intersects(place))
        {
            place = place.translate(vec2(other.left() - 6.0 - place.right(), 0.0));
        }
        (place.left() >= rows.left()).then_some(place)
    };
    in_row(0, &[])
        .or_else(|| (1..3).find_map(|row| in_row(row, cities)))
        .or_else(|| (1..u8::MAX).find_map(|row| in_row(row, &[])))
        .unwrap_or(start(0))
}

/// A click on one that holds a cube starts the action that removes it.
pub fn sense_checkpoints(ui: &Ui, cx: &PanelContext) {
    let (words, scene) = (cx.words, &cx.shell.scene);
    for cube in scene.field.held {
        let rect = map::checkpoint_rect(scene, &cx.shell.camera, cube.link());
        let name = say!(words, "piece-checkpoint", link = words.link(cube.link()));
        let clearing = clearing(cx, cube.link());
        let help = say!(
            words,
            if clearing.is_some() {
                "hint-clear"
            } else {
                "hint-clear-from"
            }
        );
        let response = aimed(ui, rect, &name, Sense::click(), Aim::Spare)
            .tip(words.paragraph(&[words.held_cube(cube), help]));
        if let Some(draft) = clearing {
            cx.ask(
                response.on_hover_cursor(CursorIcon::PointingHand).clicked(),
                Intent::Draft(Draft::Play(draft)),
            );
        }
    }
}

/// The common action whose cities, with the pawn's if it names one only, are the ends of `link`.
fn clearing(cx: &PanelContext, link: Link) -> Option<PlayDraft> {
    let offers = cx.offers()?;
    let is_for_the_link = |play: &Play| {
        let mut cities = play
            .answers()
            .filter_map(|(_, pick)| pick.and_then(Pick::city));
        let ends = cities
            .next()
            .map(|one| Link::between(one, cities.next().unwrap_or(offers.view.here())));
        matches!(play.source, Source::Common(_)) && ends == Some(link)
    };
    let plays = offers.legal.iter().filter_map(|&chosen| match chosen {
        Move::Play(play) => Some(play),
        _ => None,
    });
    let play = plays
        .filter(is_for_the_link)
        .min_by_key(|play| play.cities().count())?;
    Some(PlayDraft {
        play,
        player: offers.view.turn.active,
    })
}
