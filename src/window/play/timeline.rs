//! The history: a scrubber over everything that has happened, and "Play from here".

use bevy_egui::egui::{Align2, Color32, CursorIcon, Key, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::{Control, GameScreen, PanelContext};
use crate::{
    i18n::{Words, say},
    outbreak::Colour,
    window::{
        shell::Command,
        theme,
        ui::{
            art,
            widgets::{
                Button, floating_plate, glyph, hotspot, icon, pressed, take_left, take_right, text,
            },
        },
    },
};

/// An entry of the journal that the history steps through.
struct Stop {
    entry: usize,
    mark: Mark,
}

#[derive(Clone, Copy)]
pub enum Mark {
    Plain,
    Turn(Color32),
    Sign(&'static str, Color32),
    Outbreak,
    Cure(Colour),
}

pub fn show<G: GameScreen>(ui: &Ui, mut strip: Rect, cx: &PanelContext<G>) {
    let shell = cx.shell;
    let words = cx.words;
    let history = &cx.session.record.history;
    let (entry, _) = cx.session.on_show();
    let stops: Vec<_> = cx
        .session
        .played()
        .iter()
        .enumerate()
        .filter_map(|(entry, played)| G::timeline_mark(played).map(|mark| Stop { entry, mark }))
        .collect();
    let place = stops
        .partition_point(|stop| stop.entry <= entry)
        .saturating_sub(1);
    let left = Button::new(say!(words, "history-leave"))
        .primary(true)
        .at(ui, take_right(&mut strip, 150.0, 6.0));
    let mut wanted = None;
    let moves = history.moves_before(entry);
    let hint = if history.reveals_after(moves) {
        say!(words, "history-branch-practice")
    } else {
        say!(words, "history-branch-hint")
    };
    let blocked = (moves == history.moves().len()).then(|| say!(words, "history-is-present"));
    let branch = Button::new(say!(words, "history-branch"))
        .icon(icon::GIT_BRANCH)
        .hint(hint)
        .blocked(blocked);
    shell.commands.send_if(
        branch.at(ui, take_right(&mut strip, 150.0, 16.0)),
        Command::Branch {
            moves,
            coached: false,
        },
    );
    for (label, (icon, key), by, blocked) in [
        (
            say!(words, "history-back"),
            (icon::CARET_LEFT, Key::ArrowLeft),
            -1,
            (place == 0).then(|| say!(words, "history-is-start")),
        ),
        (
            say!(words, "history-forward"),
            (icon::CARET_RIGHT, Key::ArrowRight),
            1,
            (place + 1 == stops.len()).then(|| say!(words, "history-is-present")),
        ),
    ] {
        if Button::new(label)
            .icon_only(icon)
            .blocked(blocked)
            .at(ui, take_left(&mut strip, 36.0, 5.0))
            || pressed(ui.ctx(), key)
        {
            wanted = Some(place.saturating_add_signed(by));
        }
    }
    let turn = take_left(&mut strip, 74.0, 8.0);
    text(say!(
        words,
        "history-turn",
        number = G::standing(&history.journal()[entry].view).0
    ))
    .bold()
    .size(15.0)
    .at(ui.painter(), turn.center(), Align2::CENTER_CENTER);
    let wanted = show_scrubber(ui, strip, words, &stops, place)
        .or(wanted)
        .and_then(|place| stops.get(place));

    let painter = ui.painter();
    let (line, colour) = cx.session.caption(entry);
    let line = text(line)
        .size(15.0)
        .colour(colour)
        .centred()
        .wrap(640.0, 3);
    let size = line.lay_out(painter).size() + vec2(30.0, 18.0);
    let caption =
        Align2::CENTER_TOP.anchor_size(shell.camera.frame().center_top() + vec2(0.0, 6.0), size);
    floating_plate(painter, caption, theme::link());
    line.at(painter, caption.center(), Align2::CENTER_CENTER);
    if let Some(stop) = wanted {
        cx.control(true, Control::Review(Some(stop.entry)));
    }
    cx.control(left, Control::Review(None));
}

/// Returns the place that it was dragged to.
fn show_scrubber(ui: &Ui, rect: Rect, words: Words, stops: &[Stop], place: usize) -> Option<usize> {
    let painter = ui.painter();
    let track = rect.shrink2(vec2(8.0, 0.0));
    let last = (stops.len() - 1).max(1) as f32;
    let (x, y) = (
        |place: usize| track.left() + track.width() * place as f32 / last,
        track.bottom() - 8.0,
    );
    let response = hotspot(
        ui,
        rect,
        &say!(words, "history-timeline"),
        Sense::click_and_drag(),
    );
    let pointer = response
        .on_hover_cursor(CursorIcon::PointingHand)
        .interact_pointer_pos();
    let wanted = pointer.map(|pointer| {
        (((pointer.x - track.left()) / track.width() * last)
            .round()
            .max(0.0) as usize)
            .min(stops.len() - 1)
    });
    painter.hline(track.x_range(), y, Stroke::new(4.0, theme::edge()));
    painter.hline(track.left()..=x(place), y, Stroke::new(4.0, theme::go()));
    for (stop, &Stop { mark, .. }) in stops.iter().enumerate() {
        let above = pos2(x(stop), y - 16.0);
        match mark {
            Mark::Plain => {}
            Mark::Turn(tint) => {
                _ = painter.vline(x(stop), y - 6.0..=y + 6.0, Stroke::new(2.0, tint))
            }
            Mark::Sign(icon, colour) => {
                _ = glyph(icon)
                    .size(14.0)
                    .colour(colour)
                    .at(painter, above, Align2::CENTER_CENTER)
            }
            Mark::Outbreak => _ = painter.circle_filled(above + vec2(0.0, 5.0), 2.5, theme::doom()),
            Mark::Cure(colour) => _ = painter.add(art::cube(colour, above, 12.0)),
        }
    }
    painter.circle(
        pos2(x(place), y),
        7.5,
        theme::text(),
        Stroke::new(2.0, theme::panel()),
    );
    wanted.filter(|&wanted| wanted != place)
}
