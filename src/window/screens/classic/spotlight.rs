//! The cards and banners that tell what is happening, over the map.

use bevy_egui::egui::{Align2, Painter, Rect, Vec2, emath::easing, pos2, vec2};

use super::{
    PanelContext,
    cards::{self, Face},
};
use crate::{
    classic::{Card, Entry, Happening, Step, Window},
    i18n::say,
    outbreak::City,
    window::{
        play::gauges::banner,
        theme,
        ui::{
            art,
            widgets::{floating_plate, glyph, icon, pawn, take_left, take_top, text},
        },
    },
};

pub fn show(painter: &Painter, frame: Rect, cx: &PanelContext) {
    let (index, progress) = cx.session.on_show();
    let played = &cx.session.played()[..=index];
    let words = cx.words;
    let view = &cx.view;
    let active = view.turn.active;
    let banner = |colour, title: String, detail: String| {
        banner(painter, frame, progress, colour, title, detail)
    };
    match cx.session.entry().what {
        // The strip names the window, and the risk panel needs this corner.
        Happening::Paused(_) if super::odds::panel_rect(cx).is_some() => return,
        Happening::Paused(_) => {}
        _ if progress >= 1.0 => return,
        _ => {}
    }
    match cx.session.entry().what {
        Happening::TurnBegan if cx.session.review.is_none() && cx.session.puzzle().is_none() => {
            let role = view.active().role;
            let city = words.city(view.active().city);
            let title = say!(words, "turn-of", player = cx.name(active));
            let (painter, mark) = banner(
                theme::role(role),
                title,
                say!(words, "role-in", role = words.role(role), city = city),
            );
            pawn(&painter, words, role, mark, 50.0);
        }
        Happening::Cured { colour, .. } | Happening::Eradicated(colour) => {
            let cured = matches!(cx.session.entry().what, Happening::Cured { .. });
            let (title, detail) = if cured {
                ("banner-cured", "banner-cured-detail")
            } else {
                ("banner-eradicated", "banner-eradicated-detail")
            };
            let (painter, mark) = banner(
                theme::go(),
                say!(words, title, disease = words.disease(colour)),
                say!(words, detail),
            );
            painter.add(art::cube(colour, mark, 40.0));
        }
        Happening::InfectionsSkipped => {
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
        Happening::Drew(drawn) => show_draw(painter, frame, cx, drawn, progress),
        _ => show_infection(painter, frame, cx, played, progress),
    }
}

fn show_draw(painter: &Painter, frame: Rect, cx: &PanelContext, drawn: [Card; 2], progress: f32) {
    let words = cx.words;
    let seat = cx.view.turn.active;
    let alarm = drawn.contains(&Card::Epidemic) && progress > 0.25;
    let mut painter = painter.clone();
    painter.set_opacity((progress / 0.06).min((1.0 - progress) / 0.1).min(1.0));
    let panel = Rect::from_center_size(frame.center(), vec2(318.0, 244.0));
    if alarm {
        painter.rect_filled(frame, 0.0, theme::danger().gamma_multiply(0.1));
    }
    floating_plate(
        &painter,
        panel,
        if alarm {
            theme::danger()
        } else {
            theme::link()
        },
    );
    let title = match alarm {
        true => text(say!(words, "spot-epidemic"))
            .size(22.0)
            .colour(theme::danger()),
        false => text(say!(words, "spot-draws", player = cx.name(seat))).size(18.0),
    };
    title.bold().fit(panel.width() - 24.0).at(
        &painter,
        panel.center_top() + vec2(0.0, 27.0),
        Align2::CENTER_CENTER,
    );
    for (card, (across, delay)) in drawn.into_iter().zip([(-72.0, 0.05), (72.0, 0.13)]) {
        let rect = Rect::from_center_size(panel.center() + vec2(across, 18.0), vec2(128.0, 172.0));
        let turned = if cx.sees(seat) || card == Card::Epidemic {
            (progress - delay) / 0.2
        } else {
            0.0
        };
        cards::paint_turning(
            &painter,
            words,
            rect,
            (Face::PlayerBack, Face::Player(card)),
            turned,
        );
    }
}

/// The infection card being resolved, in the empty ocean at the map's lower left.
fn show_infection(
    painter: &Painter,
    frame: Rect,
    cx: &PanelContext,
    played: &[Entry],
    progress: f32,
) {
    let words = cx.words;
    let view = &cx.view;
    let what = &cx.session.entry().what;
    // The card that the present cubes and outbreaks came from, and whether an epidemic took it.
    let cause = played.iter().rev().find_map(|entry| match entry.what {
        Happening::Turned(city) => Some((city, false)),
        Happening::Struck(city) => Some((city, true)),
        _ => None,
    });
    let (card, epidemic_step): (Option<City>, Option<usize>) = match (what, cause) {
        (Happening::Increased, _) => (None, Some(0)),
        (Happening::Intensified { .. }, _) => (None, Some(2)),
        (Happening::Paused(Window::BeforeInfection), _) => (None, None),
        (
            Happening::Turned(_)
            | Happening::Struck(_)
            | Happening::Reached { .. }
            | Happening::BrokeOut { .. }
            | Happening::Paused(Window::BeforeIntensify),
            Some((city, struck)),
        ) => (Some(city), struck.then_some(1)),
        _ => return,
    };
    let broke_out = matches!(what, Happening::BrokeOut { .. });
    let colour = if broke_out || epidemic_step.is_some() {
        theme::danger()
    } else {
        theme::link()
    };
    let size = vec2(246.0, 178.0);
    let panel = Rect::from_min_size(frame.left_bottom() + vec2(10.0, -10.0 - size.y), size);
    floating_plate(painter, panel, colour);

    let mut rest = panel.shrink(12.0);
    let number = view.turn.infections + u8::from(card.is_none());
    let title = match epidemic_step {
        _ if broke_out => say!(
            words,
            "spot-outbreak",
            number = view.outbreaks,
            last = cx.view.ruleset.last_outbreak
        ),
        Some(_) => say!(words, "spot-epidemic"),
        None if view.turn.step == Step::FirstInfections => {
            say!(words, "spot-setup", number = number)
        }
        None => say!(
            words,
            "spot-infection",
            number = number,
            rate = view.infection_rate()
        ),
    };
    let ink = if colour == theme::danger() {
        colour
    } else {
        theme::text()
    };
    text(title)
        .bold()
        .size(17.0)
        .colour(ink)
        .fit(rest.width())
        .at(
            painter,
            take_top(&mut rest, 22.0, 8.0).left_center(),
            Align2::LEFT_CENTER,
        );
    let place = take_left(&mut rest, 92.0, 10.0);
    match (card, what) {
        (Some(city), _) => {
            let turned = if matches!(what, Happening::Turned(_) | Happening::Struck(_)) {
                progress / 0.45
            } else {
                1.0
            };
            cards::paint_turning(
                painter,
                words,
                place,
                (Face::InfectionBack, Face::Infection(city)),
                turned,
            );
        }
        (None, Happening::Intensified { .. }) => {
            let spread = (easing::cubic_out(progress) * std::f32::consts::TAU * 1.5).sin()
                * 7.0
                * (1.0 - theme::motion(progress));
            for layer in [-1.0, 1.0, 0.0] {
                cards::paint(
                    painter,
                    words,
                    place.translate(vec2(spread * layer, 0.0)),
                    Face::InfectionBack,
                );
            }
        }
        (None, Happening::Increased) => {
            cards::paint(painter, words, place, Face::Player(Card::Epidemic))
        }
        (None, _) => cards::paint(painter, words, place, Face::InfectionBack),
    }
    match epidemic_step {
        Some(step) => show_epidemic_steps(painter, rest, cx, step),
        None => {
            let caption = match what {
                Happening::Paused(_) => Some(say!(words, "spot-next-card")),
                Happening::BrokeOut { chain, index, .. } => Some(say!(
                    words,
                    "spot-spreads",
                    city = words.city(chain.outbreaks[*index].city)
                )),
                _ => cx
                    .session
                    .narrator()
                    .line(cx.session.entry())
                    .map(|line| line.text),
            };
            text(caption.unwrap_or_default())
                .size(14.0)
                .wrap(rest.width(), 7)
                .at(painter, rest.left_top(), Align2::LEFT_TOP);
        }
    }
}

fn show_epidemic_steps(painter: &Painter, mut rest: Rect, cx: &PanelContext, current: usize) {
    let words = cx.words;
    let steps = [
        (
            say!(words, "step-increase"),
            say!(
                words,
                "step-increase-detail",
                rate = cx.view.infection_rate()
            ),
        ),
        (
            say!(words, "step-infect"),
            say!(words, "step-infect-detail"),
        ),
        (
            say!(words, "step-intensify"),
            say!(words, "step-intensify-detail"),
        ),
    ];
    for (step, (name, detail)) in steps.into_iter().enumerate() {
        let row = take_top(&mut rest, 38.0, 5.0);
        let (fill, ink) = if step == current {
            (theme::danger(), theme::ink())
        } else {
            (theme::raised(), theme::quiet())
        };
        let centre = row.left_top() + Vec2::splat(9.0);
        painter.circle_filled(centre, 9.0, fill);
        text((step + 1).to_string())
            .bold()
            .size(12.0)
            .colour(ink)
            .at(painter, centre, Align2::CENTER_CENTER);
        let colour = if step == current {
            theme::text()
        } else {
            theme::quiet()
        };
        text(name)
            .bold()
            .size(14.0)
            .colour(colour)
            .fit(row.width() - 23.0)
            .at(
                painter,
                pos2(row.left() + 23.0, centre.y),
                Align2::LEFT_CENTER,
            );
        text(detail)
            .size(11.5)
            .colour(colour)
            .fit(row.width() + 6.0)
            .at(
                painter,
                row.left_bottom() - vec2(0.0, 2.0),
                Align2::LEFT_BOTTOM,
            );
    }
}
