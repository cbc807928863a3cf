//! The middle of the table while cards are dealt: infections side by side, an epidemic's three
//! steps, or how the game ended.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::holding::held_by;
use crate::{
    classic::{Card, Happening, Outcome, Step, Table, Window},
    i18n::say,
    outbreak::Effect,
    window::{
        play::{ending, loss::Loss, tableau},
        screens::classic::{
            Intent, PanelContext,
            cards::{self, Face},
            dealing::{Dealing, EpidemicStep, Turned},
            ending::reason,
            flights::between,
            places::Places,
            rail::top_of,
        },
        theme::{self, phase},
        ui::{
            Illustration, art,
            widgets::{
                Speaks, glyph, hotspot, icon, pieces, plate, take_left, take_right, take_top, text,
            },
        },
    },
};

const CARD: Vec2 = vec2(92.0, 126.0);
/// Any others are played from their seats.
const MOST_EVENTS: usize = 2;
const HEADING: f32 = 29.0;

pub fn show(ui: &Ui, places: &Places, cx: &PanelContext, dealing: &Dealing) {
    let painter = ui.painter();
    let places = &Places {
        stage: show_events(ui, places.stage, cx),
        ..places.clone()
    };
    match *dealing {
        Dealing::Infections(ref cards) => show_infections(painter, places, cx, cards),
        Dealing::Epidemic(step, card) => show_epidemic(painter, places, cx, step, card),
        Dealing::Over(outcome) => show_the_end(painter, places.stage, cx, outcome),
    }
}

/// While the game waits, the events that could be played lie at the right. Returns the room that is left.
fn show_events(ui: &Ui, mut rest: Rect, cx: &PanelContext) -> Rect {
    if !cx.session.playback.is_held() || cx.session.review.is_some() {
        return rest;
    }
    let usable = |seat| {
        held_by(cx, seat)
            .into_iter()
            .filter(|held| held.usable)
            .map(move |held| (seat, held))
    };
    let events: Vec<_> = cx.view.seats().flat_map(usable).take(MOST_EVENTS).collect();
    for (seat, held) in events.into_iter().rev() {
        let place = take_right(&mut rest, CARD.x + 4.0, 6.0).shrink(2.0);
        let name = say!(cx.words, "spot-play", card = cx.words.card(held.card));
        let response = hotspot(ui, place, &name, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand)
            .tip(cards::description(cx.words, held.card));
        cx.ask(response.clicked(), Intent::Card(seat, held.card));
        cards::paint(ui.painter(), cx.words, place, Face::Player(held.card));
        let rim = match held.picked || response.hovered() {
            true => Stroke::new(3.0, theme::go()),
            false => Stroke::new(2.0, theme::event()),
        };
        ui.painter()
            .rect_stroke(place, cards::RADIUS, rim, StrokeKind::Outside);
    }
    rest
}

/// Where one of so many infection cards lies.
pub fn slot(stage: Rect, cards: usize, place: usize) -> Rect {
    let pitch =
        ((stage.width() - 16.0 - CARD.x) / (cards.max(2) - 1) as f32).min(pitch(stage, cards));
    Rect::from_min_size(stage.min + vec2(8.0 + pitch * place as f32, HEADING), CARD)
}

/// The room for a card with its result beside it.
fn pitch(stage: Rect, cards: usize) -> f32 {
    ((stage.width() - 12.0) / cards as f32).min(250.0)
}

fn show_infections(painter: &Painter, places: &Places, cx: &PanelContext, cards: &[Turned]) {
    let (words, view, stage) = (cx.words, &cx.view, places.stage);
    let waiting = matches!(cx.session.entry().what, Happening::Paused(_));
    let number = (cards.len() + usize::from(waiting)).max(1);
    let setting_up = view.turn.step == Step::FirstInfections;
    let (all, title) = match setting_up {
        true => {
            let all = view.ruleset.first_infections.len();
            (all, say!(words, "spot-setup", number = number, all = all))
        }
        false => {
            let rate = view.infection_rate();
            (
                rate.into(),
                say!(words, "spot-infection", number = number, rate = rate),
            )
        }
    };
    let all = all.max(cards.len());
    plate(painter, stage, theme::inset(), theme::raised());
    let heading = text(title).bold().size(16.0);
    heading.at(
        painter,
        stage.min + vec2(10.0, HEADING / 2.0),
        Align2::LEFT_CENTER,
    );
    for place in cards.len()..all {
        if waiting && place == cards.len() {
            let deck = top_of(places.infection_cards.deck, view.infection_deck_size());
            let arriving = cx
                .session
                .in_motion()
                .filter(|_| !cx.session.playback.is_held());
            let way = arriving.map_or(1.0, |(_, progress)| phase(progress, 0.2..1.0));
            let rect = between(deck, slot(stage, all, place), way);
            cards::paint(painter, words, rect, Face::InfectionBack);
            continue;
        }
        let rim = Stroke::new(1.5, theme::edge());
        painter.rect(
            slot(stage, all, place),
            cards::RADIUS,
            theme::inset(),
            rim,
            StrokeKind::Inside,
        );
    }
    for (place, &card) in cards.iter().enumerate() {
        let rect = slot(stage, all, place);
        let beside = pitch(stage, all) - CARD.x - 14.0;
        let room = Rect::from_min_size(rect.right_top() + vec2(9.0, 0.0), vec2(beside, CARD.y));
        paint_turned(
            painter,
            places,
            cx,
            card,
            (rect, room),
            place + 1 == cards.len(),
        );
    }
}

/// A card, with what it did in the `room` beside it, or on it if there is none.
fn paint_turned(
    painter: &Painter,
    places: &Places,
    cx: &PanelContext,
    card: Turned,
    (rect, room): (Rect, Rect),
    newest: bool,
) {
    let words = cx.words;
    let turning = newest
        && matches!(
            cx.session.entry().what,
            Happening::Turned(_) | Happening::Struck(_)
        );
    let progress = cx
        .session
        .in_motion()
        .filter(|_| turning)
        .map_or(1.0, |(_, progress)| progress);
    let deck = match cx.session.entry().what {
        Happening::Struck(_) => places.infection_cards.deck,
        _ => top_of(places.infection_cards.deck, cx.view.infection_deck_size()),
    };
    let sides = (Face::InfectionBack, Face::Infection(card.city));
    // A card that waited face down for events has come already.
    let before = cx
        .session
        .on_show()
        .0
        .checked_sub(1)
        .map(|entry| &cx.session.played()[entry].what);
    let waited = matches!(before, Some(Happening::Paused(Window::BeforeInfection)));
    let flying = between(
        deck,
        rect,
        if waited {
            1.0
        } else {
            phase(progress, 0.0..0.5)
        },
    );
    cards::paint_turning(painter, words, flying, sides, phase(progress, 0.45..0.85));
    let Some(contact) = card.contact else {
        return;
    };
    let roomy = room.width() > 56.0;
    let first = match roomy {
        true => room.left_top() + vec2(18.0, 24.0),
        false => rect.left_bottom() + vec2(20.0, -34.0),
    };
    let (line, ink) = match contact.effect {
        Effect::Tipped => {
            pieces::outbreak_marker(painter, first + vec2(4.0, 0.0), 44.0, 1.0);
            (say!(words, "spot-breaks-out"), theme::danger())
        }
        Effect::Blocked(_) => {
            let shield = glyph(icon::SHIELD_CHECK).size(34.0).colour(theme::go());
            shield.at(painter, first, Align2::CENTER_CENTER);
            (words.contact(&contact), theme::go())
        }
        Effect::Exhausted => (words.contact(&contact), theme::doom()),
        Effect::Infected => {
            let colour = cx.view.map().colour(card.city);
            for cube in 0..contact.added {
                painter.add(art::cube(
                    colour,
                    first + vec2(21.0 * f32::from(cube) - 4.0, 0.0),
                    20.0,
                ));
            }
            (
                say!(
                    words,
                    "spot-now-has",
                    count = contact.before + contact.added
                ),
                theme::text(),
            )
        }
    };
    if roomy {
        let line = text(line).size(15.0).colour(ink).wrap(room.width(), 4);
        line.at(painter, room.left_top() + vec2(0.0, 50.0), Align2::LEFT_TOP);
    }
}

fn show_epidemic(
    painter: &Painter,
    places: &Places,
    cx: &PanelContext,
    current: EpidemicStep,
    card: Option<Turned>,
) {
    let words = cx.words;
    let mut rest = places.stage;
    let width = (rest.width() - 12.0) / 3.0;
    let rate = say!(
        words,
        "step-increase-detail",
        rate = cx.view.infection_rate()
    );
    let steps = [
        (EpidemicStep::Increase, say!(words, "step-increase"), rate),
        (
            EpidemicStep::Infect,
            say!(words, "step-infect"),
            say!(
                words,
                if cx.view.field.season.is_some_and(|season| !season.is_mild)
                    || cx.view.field.forewarned > 0
                {
                    "step-infect-any"
                } else {
                    "step-infect-detail"
                }
            ),
        ),
        (
            EpidemicStep::Intensify,
            say!(words, "step-intensify"),
            say!(words, "step-intensify-detail"),
        ),
    ];
    let mut struck = None;
    for ((step, name, detail), number) in steps.into_iter().zip(1_u8..) {
        let tile = take_left(&mut rest, width, 6.0);
        let (fill, rim, ink) = match step == current {
            true => (theme::hex(0x9c0f1c), theme::hex(0xffc14d), Color32::WHITE),
            false => (theme::inset(), theme::raised(), theme::quiet()),
        };
        painter.rect(tile, 8.0, fill, Stroke::new(2.0, rim), StrokeKind::Inside);
        let title = text(say!(words, "step-numbered", number = number, step = name))
            .bold()
            .size(16.0);
        let title = title.colour(ink).fit(width - 16.0);
        title.at(
            painter,
            tile.min + vec2(9.0, HEADING / 2.0 + 1.0),
            Align2::LEFT_CENTER,
        );
        let picture = Rect::from_min_size(tile.min + vec2(8.0, HEADING), CARD - vec2(0.0, 2.0));
        let room = tile
            .shrink(8.0)
            .with_min_x(picture.right() + 9.0)
            .with_min_y(picture.top());
        match (step, card) {
            (EpidemicStep::Increase, _) => {
                cards::paint(painter, words, picture, Face::Player(Card::Epidemic))
            }
            (EpidemicStep::Infect, Some(card)) if current == step => {
                struck = Some((card, (picture, room)));
                if card.contact.is_some() {
                    continue;
                }
            }
            (EpidemicStep::Infect, Some(card)) => {
                cards::paint(painter, words, picture, Face::Infection(card.city))
            }
            (EpidemicStep::Infect, None) => {
                cards::paint(painter, words, picture, Face::InfectionBack)
            }
            (EpidemicStep::Intensify, _) => paint_the_return(painter, picture, ink),
        }
        let detail = text(detail).size(14.5).colour(ink).wrap(room.width(), 6);
        detail
            .or(painter, text(""))
            .at(painter, room.left_center(), Align2::LEFT_CENTER);
    }
    // Last, since it flies over the others. Its tile is dark in both themes.
    if let Some((card, room)) = struck {
        theme::in_theme(false, || {
            paint_turned(painter, places, cx, card, room, true)
        });
    }
}

/// A few cards dropping onto a deck.
fn paint_the_return(painter: &Painter, mut rest: Rect, ink: Color32) {
    let back = Illustration::named("table/infection-back");
    let small = vec2(36.0, 50.0);
    let above = take_top(&mut rest, 54.0, 0.0).center();
    for across in [-22.0, 0.0, 22.0] {
        back.paint(
            painter,
            Rect::from_center_size(above + vec2(across, 0.0), small),
        );
    }
    let arrow = glyph(icon::ARROW_FAT_DOWN).size(20.0).colour(ink);
    arrow.at(
        painter,
        take_top(&mut rest, 18.0, 0.0).center(),
        Align2::CENTER_CENTER,
    );
    for layer in [4.0, 2.0, 0.0] {
        back.paint(
            painter,
            Rect::from_center_size(rest.center() + Vec2::splat(layer - 2.0), small),
        );
    }
}

fn show_the_end(painter: &Painter, stage: Rect, cx: &PanelContext, outcome: Outcome) {
    let colour = match outcome {
        Outcome::Won => theme::go(),
        _ => theme::doom(),
    };
    plate(painter, stage, theme::inset(), colour);
    let scarce = Loss::of(cx.session.played(), outcome).and_then(|loss| Some(loss.shortage()?.0));
    let mut rest = stage.shrink(6.0);
    let room = rest.with_max_x(rest.left() + rest.width() * 0.54);
    rest.min.x =
        tableau::paint_scene(painter, tableau::ending(outcome, scarce), room).right() + 14.0;
    let title = text(ending::title(outcome, cx.words))
        .bold()
        .size(26.0)
        .colour(colour);
    let title = title
        .fit(rest.width())
        .at(painter, rest.min + vec2(0.0, 14.0), Align2::LEFT_TOP);
    let why = text(reason(cx, outcome)).size(16.0);
    why.wrap(rest.width(), 5).at(
        painter,
        title.left_bottom() + vec2(0.0, 6.0),
        Align2::LEFT_TOP,
    );
}
