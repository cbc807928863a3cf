//! Each way to go on from a research roll, as a button that gives its exact odds.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Painter, Pos2, Rect, Sense, Ui, vec2};

use super::{Intent, PanelContext, dice::small_die};
use crate::{
    express::{DICE_KEPT, Face, Keep, Move, View, legal_moves},
    i18n::{Words, say},
    window::{
        theme,
        ui::widgets::{Aim, Speaks, aimed, glyph, icon, plate, targets, text},
    },
};

const ACROSS: f32 = 3.0;
const GAP: f32 = 6.0;

/// The second chance and the ways to stop are in the first row, and the ways to roll on in the second.
pub fn show(ui: &Ui, area: Rect, cx: &PanelContext) {
    let view = &cx.view;
    let mut moves = legal_moves(view);
    moves.sort_by_key(|&chosen| chosen != Move::Reroll);
    let picked = cx.session.keep_move();
    let likeliest = match moves[..] {
        _ if moves.contains(&picked) => Some(picked),
        [Move::Reroll, ..] => Some(Move::Reroll),
        _ => None,
    };
    let (rolling_on, first): (Vec<_>, Vec<_>) =
        moves.iter().partition(|&&chosen| rolls_on(view, chosen));
    let cell = vec2((area.width() + GAP) / ACROSS, (area.height() + GAP) / 2.0);
    for (row, choices) in [(0.0, first), (1.0, rolling_on)] {
        for (&chosen, column) in choices.into_iter().zip(0_u8..) {
            let corner = area.min + cell * vec2(column.into(), row);
            let rect = Rect::from_min_size(corner, cell - vec2(GAP, GAP));
            show_choice(ui, rect, cx, chosen, Some(chosen) == likeliest);
        }
    }
}

fn rolls_on(view: &View, chosen: Move) -> bool {
    matches!(chosen, Move::Keep(faces) if faces.len() + view.faces(true).count() < DICE_KEPT)
}

fn show_choice(ui: &Ui, rect: Rect, cx: &PanelContext, chosen: Move, is_likeliest: bool) {
    let (painter, words, view) = (ui.painter(), cx.words, &cx.view);
    let (faces, label, name) = match chosen {
        Move::Keep(faces) if rolls_on(view, chosen) => (
            faces,
            say!(words, "express-roll-on"),
            say!(
                words,
                "express-keep-and-roll",
                faces = words.express_faces(faces)
            ),
        ),
        Move::Keep(faces) => (
            faces,
            say!(words, "express-stop"),
            say!(words, "express-keep", faces = words.express_faces(faces)),
        ),
        _ => (
            Keep::default(),
            say!(words, "express-reroll"),
            say!(words, "express-reroll"),
        ),
    };
    let aim = if is_likeliest {
        Aim::Primary
    } else {
        Aim::Control
    };
    let response = aimed(ui, rect, &name, Sense::click(), aim);
    targets::bind_the_last(
        ui.ctx(),
        (chosen == Move::Reroll).then_some(bevy_egui::egui::Key::R),
    );
    let response = response
        .on_hover_cursor(CursorIcon::PointingHand)
        .tip(in_full(view, chosen, words));
    cx.ask(response.clicked(), Intent::Make(vec![chosen]));
    let is_hinted = cx
        .session
        .hint()
        .is_some_and(|(moves, _)| moves[..] == [chosen]);
    let edge = match is_hinted {
        true => Some(theme::event()),
        false => is_likeliest.then(theme::go),
    };
    let fill = edge.map_or(theme::raised(), |edge| {
        theme::mix(theme::panel(), edge, 0.22)
    });
    let lift = if response.hovered() { 0.06 } else { 0.0 };
    plate(
        painter,
        rect,
        theme::mix(fill, theme::text(), lift),
        edge.unwrap_or(theme::edge()),
    );
    let mut at = rect.left_top() + vec2(8.0, rect.height() * 0.29);
    for face in faces {
        small_die(painter, face, at + vec2(11.0, 0.0), 22.0);
        at.x += 26.0;
    }
    if chosen == Move::Reroll {
        let arrows = glyph(icon::ARROWS_CLOCKWISE).size(18.0).colour(theme::go());
        at.x = arrows.at(painter, at, Align2::LEFT_CENTER).right() + 4.0;
    }
    let label = text(label).bold().size(15.0).fit(rect.right() - at.x - 8.0);
    label.at(painter, at + vec2(2.0, 0.0), Align2::LEFT_CENTER);
    let line = rect.left_top() + vec2(8.0, rect.height() * 0.75);
    let (summary, ink) = match chosen {
        Move::Keep(_) if rolls_on(view, chosen) => {
            return paint_odds(painter, line, rect.right() - 6.0, view, words);
        }
        Move::Keep(faces) => result(view, view.faces(true).chain(faces).collect(), words),
        _ => (
            say!(
                words,
                "express-odds-clear",
                chance = words.percent(view.black_odds(Some(chosen))[0])
            ),
            theme::text(),
        ),
    };
    text(summary)
        .colour(ink)
        .fit(rect.width() - 14.0)
        .at(painter, line, Align2::LEFT_CENTER);
}

/// The faces that could be the second die, other than black. Each is as likely as the next.
fn others(view: &View) -> impl Iterator<Item = Face> + Clone {
    Face::ALL
        .into_iter()
        .filter(|&face| face != Face::Black && view.can_keep(face))
}

fn paint_odds(painter: &Painter, mut at: Pos2, right: f32, view: &View, words: Words) {
    let odds = view.odds_of_rolling_on();
    small_die(painter, Face::Black, at + vec2(8.0, 0.0), 16.0);
    let black = text(words.percent(odds[Face::Black as usize]))
        .bold()
        .colour(theme::danger());
    at.x = black
        .at(painter, at + vec2(19.0, 0.0), Align2::LEFT_CENTER)
        .right()
        + 8.0;
    let pitch = ((right - at.x - 66.0) / others(view).count() as f32).clamp(5.0, 17.0);
    for face in others(view) {
        small_die(painter, face, at + vec2(8.0, 0.0), 16.0);
        at.x += pitch;
    }
    at.x += 20.0 - pitch;
    let each = say!(
        words,
        "express-odds-each",
        chance = words.percent(odds[Face::White as usize])
    );
    text(each)
        .fit(right - at.x)
        .at(painter, at, Align2::LEFT_CENTER);
}

/// What comes of ending with `pair`.
fn result(view: &View, pair: Keep, words: Words) -> (String, Color32) {
    let count = |wanted| pair.iter().filter(|&&face| face == wanted).count();
    let space = view.board.advanced(view.marker, count(Face::Black));
    let room = |colour| usize::from(view.board.cure - view.research[colour]);
    let points = |face: Face| {
        let colour = face.colour()?;
        let points = count(face).min(room(colour));
        (points > 0).then(|| {
            say!(
                words,
                "express-result-points",
                count = points,
                colour = words.colour(colour)
            )
        })
    };
    let mut parts: Vec<_> = Face::ALL.into_iter().filter_map(points).collect();
    parts.extend((count(Face::White) == DICE_KEPT).then(|| say!(words, "express-result-event")));
    let mut kept = *view;
    for colour in pair.into_iter().filter_map(Face::colour) {
        kept.research[colour] = view.board.cure.min(kept.research[colour] + 1);
    }
    let over = kept.points_over_the_cap();
    parts.extend((over > 0).then(|| say!(words, "express-result-cap", count = over)));
    let ink = match space {
        _ if space == view.board.death() => {
            return (say!(words, "express-result-loss"), theme::doom());
        }
        _ if space >= view.board.next_icon(view.marker) => {
            parts.push(say!(words, "express-result-epidemic"));
            theme::danger()
        }
        _ if space > view.marker => {
            parts.push(say!(
                words,
                "express-result-marker",
                count = space - view.marker
            ));
            theme::danger()
        }
        _ => theme::text(),
    };
    match parts.is_empty() {
        true => (say!(words, "express-result-nothing"), theme::quiet()),
        false => (parts.join(" · "), ink),
    }
}

/// Every result of a choice with its chance, a line each.
fn in_full(view: &View, chosen: Move, words: Words) -> String {
    let line = |chance, what: String| {
        say!(
            words,
            "express-odds-line",
            chance = words.percent(chance),
            result = what
        )
    };
    let Move::Keep(faces) = chosen else {
        let [none, one, two] = view
            .black_odds(Some(chosen))
            .map(|chance| words.percent(chance));
        return say!(
            words,
            "express-odds-reroll",
            none = none,
            one = one,
            two = two
        );
    };
    if !rolls_on(view, chosen) {
        return line(
            1.0,
            result(view, view.faces(true).chain(faces).collect(), words).0,
        );
    }
    let odds = view.odds_of_rolling_on();
    let lines = [Face::Black].into_iter().chain(others(view)).map(|face| {
        let what = result(view, faces.into_iter().chain([face]).collect(), words).0;
        line(
            odds[face as usize],
            format!("{} ({what})", words.express_faces([face])),
        )
    });
    Vec::from_iter(lines.chain([say!(words, "express-odds-overlap")])).join("\n")
}
