//! The history: a scrubber over everything that has happened, and "Play from here".

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::strip::{latest_line, say_on};
use crate::{
    classic::Happening,
    window::{
        Command, art,
        classic::{Desk, Intent},
        theme,
        widgets::{Button, floating_plate, glyph, hotspot, icon, take_left, take_right, text},
    },
    words::say,
};

pub fn show(ui: &mut Ui, mut strip: Rect, desk: &Desk, entry: usize) {
    let (words, history) = (desk.words, &desk.session.record().history);
    let stops = desk.session.stops();
    let place = stops.partition_point(|&stop| stop <= entry) - 1;

    let back = Button::new(say!(words, "history-leave")).primary(true);
    desk.ask(back.at(ui, take_right(&mut strip, 150.0, 6.0)), Intent::Review(None));
    let sandbox = Button::new(say!(words, "sandbox-open")).icon_only(icon::PAINT_BRUSH);
    if sandbox.at(ui, take_right(&mut strip, 38.0, 6.0)) {
        desk.commands.send(desk.sandbox());
    }
    let moves = history.moves_before(entry);
    let hint = if history.reveals_after(moves) {
        say!(words, "history-branch-practice")
    } else {
        say!(words, "history-branch-hint")
    };
    let blocked = (moves == history.moves().len()).then(|| say!(words, "history-is-present"));
    let branch =
        Button::new(say!(words, "history-branch")).icon(icon::GIT_BRANCH).hint(hint).blocked(blocked);
    desk.commands.send_if(branch.at(ui, take_right(&mut strip, 150.0, 16.0)), Command::Branch { moves });
    for (label, icon, by, blocked) in [
        (
            say!(words, "history-back"),
            icon::CARET_LEFT,
            -1,
            (place == 0).then(|| say!(words, "history-is-start")),
        ),
        (
            say!(words, "history-forward"),
            icon::CARET_RIGHT,
            1,
            (place + 1 == stops.len()).then(|| say!(words, "history-is-present")),
        ),
    ] {
        desk.ask(
            Button::new(label).icon_only(icon).blocked(blocked).at(ui, take_left(&mut strip, 36.0, 5.0)),
            Intent::StepReview(by),
        );
    }
    let turn = take_left(&mut strip, 74.0, 8.0);
    text(say!(words, "history-turn", number = desk.view.turn.number)).bold().size(15.0).at(
        ui.painter(),
        turn.center(),
        Align2::CENTER_CENTER,
    );
    show_scrubber(ui, strip, desk, &stops, place);

    let frame = desk.lens.frame();
    let caption = Rect::from_min_size(pos2(frame.center().x - 330.0, frame.top() + 6.0), vec2(660.0, 38.0));
    let (line, colour) = latest_line(desk);
    let width = text(&line).size(15.0).lay_out(ui.painter()).size().x + 30.0;
    let caption = if desk.session.notice.is_some() {
        caption
    } else {
        Rect::from_center_size(caption.center(), vec2(width.min(660.0), 38.0))
    };
    floating_plate(ui.painter(), caption, theme::LINK);
    say_on(ui, caption.shrink2(vec2(10.0, 0.0)), desk, line, colour);
}

fn show_scrubber(ui: &Ui, rect: Rect, desk: &Desk, stops: &[usize], place: usize) {
    let (painter, track) = (ui.painter(), rect.shrink2(vec2(8.0, 0.0)));
    let last = (stops.len() - 1).max(1) as f32;
    let (x, y) = (|place: usize| track.left() + track.width() * place as f32 / last, track.bottom() - 8.0);
    let response = hotspot(ui, rect, &say!(desk.words, "history-timeline"), Sense::click_and_drag());
    if let Some(pointer) = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos() {
        let wanted = (((pointer.x - track.left()) / track.width() * last).round().max(0.0) as usize)
            .min(stops.len() - 1);
        desk.ask(wanted != place, Intent::Review(Some(stops[wanted])));
    }
    painter.hline(track.x_range(), y, Stroke::new(4.0, theme::EDGE));
    painter.hline(track.left()..=x(place), y, Stroke::new(4.0, theme::GO));
    for (stop, &index) in stops.iter().enumerate() {
        let (entry, above) = (&desk.session.told()[index], pos2(x(stop), y - 16.0));
        match entry.what {
            Happening::TurnBegan => {
                painter.vline(
                    x(stop),
                    y - 6.0..=y + 6.0,
                    Stroke::new(2.0, theme::role(entry.view.active().role)),
                );
            }
            Happening::Increased => {
                glyph(icon::BIOHAZARD).size(14.0).colour(theme::DANGER).at(
                    painter,
                    above,
                    Align2::CENTER_CENTER,
                );
            }
            Happening::BrokeOut { .. } => {
                painter.circle_filled(above + vec2(0.0, 5.0), 2.5, theme::DOOM);
            }
            Happening::Cured { colour, .. } => {
                painter.add(art::cube(colour, above, 12.0));
            }
            _ => {}
        }
    }
    painter.circle(pos2(x(place), y), 7.5, theme::TEXT, Stroke::new(2.0, theme::PANEL));
}
