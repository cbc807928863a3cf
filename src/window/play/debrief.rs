//! A game's course on the end screen: a time-lapse of the map, and a chart that keeps step with it.

use bevy_egui::egui::{Align2, CursorIcon, Painter, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::{Control, GameScreen, PanelContext, ending::HALF};
use crate::{
    i18n::{Words, say},
    outbreak::{Colour, Disease},
    teach::Debrief,
    window::{
        map::miniature::Miniature,
        shell::{Command, Playlist},
        theme,
        ui::{
            art,
            widgets::{
                Button, Plot, Speaks, explain, glyph, hotspot, icon, pieces, take_bottom,
                take_left, take_right, take_top, text,
            },
        },
    },
};

const HEIGHT: f32 = 262.0;

/// The sign of one of the turns that the coach doubts.
pub fn coach_mark(painter: &Painter, centre: Pos2, number: u8) {
    painter.circle_filled(centre, 9.0, theme::event());
    text(number.to_string())
        .bold()
        .colour(theme::ink())
        .at(painter, centre, Align2::CENTER_CENTER);
}

/// The name of one `row` of the turns.
pub fn turn_name(debrief: &Debrief, row: usize, words: Words) -> String {
    match row {
        0 => say!(words, "debrief-start"),
        _ => say!(
            words,
            "history-turn",
            number = usize::from(debrief.first_turn) + row
        ),
    }
}

/// Where the supplies or the outbreaks came nearest to losing a game that was won, and how near,
/// from 0 to 1.
pub fn closest_call(debrief: &Debrief, words: Words) -> (f32, String) {
    let (turn, colour, left) = debrief.lowest_supply;
    let cubes = (
        1.0 - f32::from(left) / f32::from(debrief.limits.0 / 2),
        say!(
            words,
            "call-cubes",
            turn = turn,
            colour = words.colour(colour),
            left = left
        ),
    );
    let count = debrief.turns.last().map_or(0, |turn| turn.outbreaks);
    let row = debrief
        .turns
        .iter()
        .position(|turn| turn.outbreaks == count);
    let nearness = f32::from(count) / f32::from(debrief.limits.1 - 1);
    if count == 0 || nearness < cubes.0 {
        return cubes;
    }
    let turn = usize::from(debrief.first_turn) + row.unwrap_or(0).max(1);
    let left = debrief.limits.1 - count;
    (
        nearness,
        say!(words, "call-outbreaks", turn = turn, left = left),
    )
}

/// How near a lost game came to being won.
pub fn cures_found(debrief: &Debrief, words: Words) -> String {
    let cured = debrief
        .diseases
        .iter()
        .filter(|(_, disease)| *disease != Disease::Active);
    say!(words, "call-cures", count = cured.count())
}

/// The `doubted` turns are marked with their place in that list.
pub fn show<G: GameScreen>(ui: &mut Ui, cx: &PanelContext<G>, debrief: &Debrief, doubted: &[u16]) {
    let width = ui.available_width();
    let (_, mut map) = ui.allocate_space(vec2(width, HEIGHT));
    let chart = match width < 2.0 * HALF {
        true => ui.allocate_space(vec2(width, HEIGHT)).1,
        false => take_right(&mut map, width / 2.0, 20.0),
    };
    let last = debrief.turns.len() - 1;
    let row = cx
        .session
        .lapse()
        .saturating_sub(debrief.first_turn.into())
        .min(last);
    show_time_lapse(ui, map, cx, debrief, row);
    show_chart(ui, chart, cx, debrief, doubted, row);
}

fn show_time_lapse<G: GameScreen>(
    ui: &Ui,
    mut rest: Rect,
    cx: &PanelContext<G>,
    debrief: &Debrief,
    row: usize,
) {
    let (painter, words) = (ui.painter(), cx.words);
    let mut foot = take_bottom(&mut rest, 28.0, 6.0);
    let turn = &debrief.turns[row];
    let board = Miniature {
        map: debrief.map,
        cubes: turn.board,
        broke_out: turn.broke_out,
    };
    board.paint(painter, rest);
    explain(ui, rest, &say!(words, "debrief-map-hint"));
    let corner = rest.left_bottom() + vec2(10.0, -8.0);
    let name = text(turn_name(debrief, row, words)).bold().size(17.0);
    name.at(painter, corner, Align2::LEFT_BOTTOM);
    let mut shelf = Rect::from_min_size(corner - vec2(4.0, 60.0), vec2(104.0, 36.0));
    for (colour, at_the_end) in debrief.diseases {
        let later = debrief.turns[row + 1..]
            .iter()
            .any(|turn| turn.cures.contains(&colour));
        let disease = match at_the_end {
            _ if later => Disease::Active,
            Disease::Eradicated if turn.cubes[colour] > 0 => Disease::Cured,
            disease => disease,
        };
        pieces::vial(
            painter,
            (colour, disease),
            take_left(&mut shelf, 24.0, 2.0).center(),
            34.0,
        );
    }
    let runs = !cx.session.lapse_is_running();
    let (id, sign, turn) = match runs {
        true => ("debrief-replay", icon::PLAY, debrief.first_turn),
        false => ("debrief-pause", icon::PAUSE, cx.session.lapse() as u16),
    };
    let button = Button::new(say!(words, id)).icon_only(sign);
    let clicked = button.at(ui, take_left(&mut foot, 36.0, 8.0));
    cx.control(clicked, Control::Lapse { turn, runs });
    let about = match &debrief.longest_chain {
        None => say!(words, "debrief-no-chain"),
        Some((turn, story)) => {
            let label = match story.outbreaks() {
                1 => say!(words, "debrief-watch-one"),
                _ => say!(words, "debrief-watch"),
            };
            let watch = Button::new(label).icon(icon::PLAY).accent(theme::danger());
            if watch.at(ui, take_right(&mut foot, 208.0, 8.0)) {
                cx.shell
                    .commands
                    .send(Command::Watch(Playlist::of(story.clone())));
            }
            say!(
                words,
                "debrief-chain",
                outbreaks = say!(words, "outbreak-count", count = story.outbreaks()),
                turn = *turn,
                city = words.on(story.setting.map).city(story.city())
            )
        }
    };
    let about = text(about).quiet().wrap(foot.width(), 2);
    about.at(painter, foot.right_center(), Align2::RIGHT_CENTER);
}

fn show_chart<G: GameScreen>(
    ui: &Ui,
    chart: Rect,
    cx: &PanelContext<G>,
    debrief: &Debrief,
    doubted: &[u16],
    row: usize,
) {
    let (painter, words) = (ui.painter(), cx.words);
    let Debrief { turns, limits, .. } = debrief;
    let first = f32::from(debrief.first_turn);
    let numbered = || {
        let rows = turns.iter().zip(0_u16..);
        rows.map(|(turn, number)| (first + f32::from(number), turn))
    };
    let across = first..=first + (turns.len() - 1).max(1) as f32;
    let mut rest = chart;
    let cubes = Plot::new(
        painter,
        take_top(&mut rest, 150.0, 10.0),
        say!(words, "debrief-cubes"),
        across.clone(),
        (limits.0, usize::from(limits.0 / 3)),
    );
    let outbreaks = Plot::new(
        painter,
        take_top(&mut rest, 82.0, 0.0),
        say!(words, "debrief-outbreaks"),
        across,
        (limits.1, usize::from(limits.1 / 2)),
    );
    let mut key = cubes.area.right_top() - vec2(0.0, 18.0);
    for (name, cure) in [
        (say!(words, "cure"), true),
        (say!(words, "card-epidemic"), false),
    ] {
        let name = text(name).quiet().at(painter, key, Align2::RIGHT_CENTER);
        paint_mark(
            painter,
            name.left_center() - vec2(11.0, 0.0),
            cure.then_some(debrief.diseases[0].0),
        );
        key.x = name.left() - 32.0;
    }
    let both = cubes.area.union(outbreaks.area);
    let now = cubes.point(first + row as f32, 0.0).x;
    for plot in [&cubes, &outbreaks] {
        painter.vline(now, plot.area.y_range(), Stroke::new(5.0, theme::raised()));
    }
    for (number, turn) in numbered() {
        let mut mark = pos2(cubes.point(number, 0.0).x, cubes.area.top() + 4.0);
        let epidemics = std::iter::repeat_n(None, turn.epidemics.into());
        for cure in epidemics.chain(turn.cures.iter().map(Some)) {
            paint_mark(painter, mark, cure.copied());
            mark.y += 22.0;
        }
    }
    for (colour, _) in debrief.diseases {
        let points = || numbered().map(|(number, turn)| (number, f32::from(turn.cubes[colour])));
        let ink = theme::disease_light(colour);
        cubes.line(points(), ink);
        painter.extend(points().map(|(x, y)| art::symbol(colour, cubes.point(x, y), 3.8, ink)));
    }
    let so_far = numbered().map(|(number, turn)| (number, turn.outbreaks.into()));
    outbreaks.line(so_far, theme::danger());
    numbered()
        .step_by(turns.len().div_ceil(14))
        .for_each(|(number, _)| outbreaks.tick(number, number.to_string()));
    for (&turn, number) in doubted.iter().zip(1..) {
        coach_mark(painter, cubes.point(turn.into(), 0.0), number);
    }
    let response = hotspot(
        ui,
        both,
        &say!(words, "debrief-scrub"),
        Sense::click_and_drag(),
    )
    .on_hover_cursor(CursorIcon::PointingHand)
    .tip(say!(words, "debrief-legend"));
    if let Some(pointer) = response.interact_pointer_pos() {
        let turn = cubes.value_at(pointer).round() as u16;
        cx.control(true, Control::Lapse { turn, runs: false });
    }
}

/// The sign of a cure, or else of an epidemic.
fn paint_mark(painter: &Painter, centre: Pos2, cure: Option<Colour>) {
    match cure {
        Some(colour) => pieces::vial(painter, (colour, Disease::Cured), centre, 24.0),
        None => {
            let bell = glyph(icon::BELL_RINGING).size(17.0).colour(theme::danger());
            bell.at(painter, centre, Align2::CENTER_CENTER);
        }
    }
}
