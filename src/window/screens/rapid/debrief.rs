//! Where the time went: the deliveries, tokens and waste over the game, and each player's seconds.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, Ui, pos2, vec2};

use super::{PanelContext, pieces, timer::minutes};
use crate::{
    bots::rapid::{Click, Errand},
    engine::Seat,
    i18n::{Words, say},
    rapid::{Entry, Face, Happening, Timer, View},
    window::{
        play::debrief::coach_mark,
        theme,
        ui::widgets::{Plot, explain, glyph, icon, take_left, take_right, take_top, text},
    },
};

const HEIGHT: f32 = 206.0;

/// When each entry came: in seconds on the timer, or in an untimed game in turns.
pub fn times(journal: &[Entry]) -> Vec<f32> {
    let (mut time, mut last) = (0.0, journal[0].view.turn);
    let when = |Entry { view, .. }: &Entry| {
        time += match view.timer {
            Timer::Seconds(_) => {
                f32::from(last.time_left.saturating_sub(view.turn.time_left)) / 10.0
            }
            Timer::Turns(_) => f32::from(view.turn.number - last.number),
        };
        last = view.turn;
        time
    };
    journal.iter().map(when).collect()
}

pub fn show(ui: &mut Ui, cx: &PanelContext) {
    let (_, mut course) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let width = course.width();
    let players = take_right(&mut course, width * 0.45, 24.0);
    show_course(ui, course, cx);
    if let Some((clicks, _)) = cx.session.coach_review() {
        show_players(ui, players, cx, clicks);
    }
}

fn show_course(ui: &Ui, mut rest: Rect, cx: &PanelContext) {
    let (painter, words, kit) = (ui.painter(), cx.words, cx.view.kit);
    let journal = cx.session.journal();
    let times = times(journal);
    let end = times.last().map_or(1.0, |end| end.max(1.0));
    let timed = || times.iter().copied().zip(journal);
    let most = journal
        .iter()
        .map(|entry| entry.view.tokens)
        .max()
        .unwrap_or(0)
        + 2;
    let mut plot = |height, title, top: u8| {
        Plot::new(
            painter,
            take_top(&mut rest, height, 12.0),
            title,
            0.0..=end,
            (top, top.into()),
        )
    };
    let tokens = plot(96.0, say!(words, "rapid-debrief-tokens"), most);
    let waste = plot(78.0, say!(words, "rapid-debrief-waste"), kit.waste);
    let steps = |level: fn(&View) -> u8| {
        let corners = timed().zip(times.iter().skip(1).chain([&end]));
        corners.flat_map(move |((from, entry), &to)| {
            [from, to].map(|time| (time, level(&entry.view).into()))
        })
    };
    let line = |plot: &Plot, level, colour| {
        let mut points: Vec<_> = steps(level).collect();
        points.dedup();
        plot.line(points, colour);
    };
    line(&tokens, |view| view.tokens, theme::spill());
    line(&waste, |view| view.waste, theme::danger());
    for (time, entry) in timed() {
        if let Happening::Delivered {
            city,
            urgent: false,
            ..
        } = entry.what
        {
            let at = tokens.point(time, most.into());
            painter.vline(at.x, tokens.area.y_range(), Stroke::new(1.0, theme::go()));
            let mark = glyph(icon::PACKAGE).size(20.0).colour(theme::go());
            painter.circle_filled(at, 10.0, theme::panel());
            let rect = mark.at(painter, at, Align2::CENTER_CENTER);
            let tip = say!(
                words,
                "rapid-debrief-delivery",
                city = words.place(kit.name(city)),
                time = reading(&cx.view, time, words)
            );
            explain(ui, rect, &tip);
        }
    }
    let step = match cx.view.timer {
        Timer::Seconds(_) if end < 120.0 => 15.0,
        Timer::Seconds(_) => 60.0 * (end / 480.0).ceil(),
        Timer::Turns(_) => (end / 8.0).ceil(),
    };
    for time in (0_u8..=8)
        .map(|tick| f32::from(tick) * step)
        .filter(|&time| time <= end)
    {
        waste.tick(
            time,
            if cx.session.seconds().is_some() {
                minutes(time)
            } else {
                time.to_string()
            },
        );
    }
    let critiques = cx
        .session
        .coach_review()
        .into_iter()
        .flat_map(|(_, critiques)| critiques);
    for (critique, number) in critiques.zip(1..) {
        if let Some((time, _)) = timed().find(|(_, entry)| entry.view.turn.number == critique.turn)
        {
            let at = tokens.point(time, 0.0);
            coach_mark(
                painter,
                at.max(pos2(tokens.area.left() + 10.0, at.y)),
                number,
            );
        }
    }
}

/// A stretch of [`times`] in words.
pub fn reading(view: &View, time: f32, words: Words) -> String {
    match view.timer {
        Timer::Seconds(_) => minutes(time),
        Timer::Turns(_) => say!(words, "rapid-debrief-turns", count = time.round() as u32),
    }
}

fn look(errand: Errand, words: Words) -> (&'static str, Color32, String) {
    let colour = |face| pieces::look(face).1;
    match errand {
        Errand::Dice => (
            icon::DICE_FIVE,
            colour(Face::Food),
            say!(words, "rapid-debrief-dice"),
        ),
        Errand::Rooms => (
            icon::PACKAGE,
            colour(Face::Vaccine),
            say!(words, "rapid-debrief-rooms"),
        ),
        Errand::Flying => (
            icon::AIRPLANE_TILT,
            colour(Face::Water),
            say!(words, "rapid-debrief-flying"),
        ),
        Errand::Ending => (
            icon::FLAG_CHECKERED,
            colour(Face::Power),
            say!(words, "rapid-debrief-ending"),
        ),
    }
}

/// A bar for each player. With no clock, it counts their clicks.
fn show_players(ui: &Ui, mut rest: Rect, cx: &PanelContext, clicks: &[Click]) {
    let (painter, words) = (ui.painter(), cx.words);
    let is_timed = cx.session.seconds().is_some();
    let title = say!(
        words,
        if is_timed {
            "rapid-debrief-seconds"
        } else {
            "rapid-debrief-clicks"
        }
    );
    text(title).bold().quiet().fit(rest.width()).at(
        painter,
        take_top(&mut rest, 22.0, 2.0).min,
        Align2::LEFT_TOP,
    );
    paint_key(painter, take_top(&mut rest, 22.0, 8.0), words);
    let spent = |seat: Seat| {
        Errand::ALL.map(|errand| {
            let theirs = clicks
                .iter()
                .filter(|click| click.seat() == seat && click.errand == errand);
            theirs
                .map(|click| if is_timed { click.seconds } else { 1.0 })
                .sum::<f32>()
        })
    };
    let total = |seat| spent(seat).iter().sum::<f32>();
    let most = cx.view.seats().map(total).fold(1.0, f32::max);
    let amount = |amount: f32| {
        if is_timed {
            minutes(amount)
        } else {
            amount.round().to_string()
        }
    };
    for seat in cx.view.seats() {
        let mut row = take_top(&mut rest, 30.0, 7.0);
        let name = take_left(&mut row, 96.0, 6.0);
        let tint = theme::rapid_role(cx.view.players[seat.index()].role);
        text(&cx.session.names[seat.index()])
            .bold()
            .colour(tint)
            .fit(name.width())
            .at(painter, name.left_center(), Align2::LEFT_CENTER);
        let scale = (row.width() - 56.0) / most;
        for (errand, spent) in Errand::ALL
            .into_iter()
            .zip(spent(seat))
            .filter(|&(_, spent)| spent > 0.0)
        {
            let (sign, fill, label) = look(errand, words);
            let part = take_left(&mut row, spent * scale, 0.0);
            painter.rect_filled(
                part.shrink2(vec2(part.width().min(1.5) / 2.0, 0.0)),
                3.0,
                fill,
            );
            explain(
                ui,
                part,
                &say!(
                    words,
                    "rapid-debrief-part",
                    player = &cx.session.names[seat.index()],
                    errand = label,
                    amount = amount(spent)
                ),
            );
            if part.width() > 20.0 {
                glyph(sign).size(14.0).colour(theme::PIECE_INK).at(
                    painter,
                    part.left_center() + vec2(4.0, 0.0),
                    Align2::LEFT_CENTER,
                );
            }
            if part.width() > 56.0 {
                text(amount(spent)).bold().colour(theme::PIECE_INK).at(
                    painter,
                    part.left_center() + vec2(21.0, 0.0),
                    Align2::LEFT_CENTER,
                );
            }
        }
        text(amount(total(seat))).bold().at(
            painter,
            pos2(row.left() + 8.0, row.center().y),
            Align2::LEFT_CENTER,
        );
    }
}

fn paint_key(painter: &Painter, mut row: Rect, words: Words) {
    let width = row.width() / Errand::ALL.len() as f32;
    for errand in Errand::ALL {
        let (sign, fill, label) = look(errand, words);
        let mut cell = take_left(&mut row, width, 0.0);
        let swatch = take_left(&mut cell, 20.0, 5.0).shrink2(vec2(0.0, 1.0));
        painter.rect_filled(swatch, 3.0, fill);
        glyph(sign).size(14.0).colour(theme::PIECE_INK).at(
            painter,
            swatch.center(),
            Align2::CENTER_CENTER,
        );
        text(label).quiet().fit(cell.width() - 4.0).at(
            painter,
            cell.left_center(),
            Align2::LEFT_CENTER,
        );
    }
}
