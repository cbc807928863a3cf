//! The panel beside the board, and the lines of the log in it.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, ScrollArea, Sense, Ui, vec2};

use super::{Beat, Control, GameScreen, PanelContext, Playable, Session};
use crate::{
    i18n::{Line, Tone, Words, say},
    teach::Story,
    window::{
        shell::{Command, Playlist, UiContext},
        theme,
        ui::{
            canvas::in_view,
            widgets::{
                Aim, Button, column, floating_plate, icon, panel, row, take_right, take_top,
                targets, text,
            },
        },
    },
};

pub const WIDTH: f32 = 300.0;

impl<G: Playable> Session<G> {
    /// The last thing that the log says up to `entry`.
    pub fn latest_line(&self, entry: usize) -> (String, Color32) {
        let line = self.journal()[..=entry]
            .iter()
            .rev()
            .find_map(|entry| G::log_line(self, entry));
        match line {
            Some(line) if line.tone == Tone::Danger => (line.text, theme::danger()),
            Some(line) => (line.text, theme::text()),
            None => (say!(self.words, "strip-setting-up"), theme::text()),
        }
    }

    /// The same, unless there is a notice to give.
    pub fn caption(&self, entry: usize) -> (String, Color32) {
        match &self.notice {
            Some(notice) => (notice.clone(), theme::danger()),
            None => self.latest_line(entry),
        }
    }
}

pub fn show<G: GameScreen>(ui: &mut Ui, rect: Rect, cx: &PanelContext<G>) {
    let session = cx.session;
    let played = session.played();
    let first = session.playback.at().saturating_sub(G::LOG_ENTRIES);
    let closed = drawer(
        ui,
        rect,
        say!(cx.words, "drawer-log"),
        true,
        cx.words,
        |ui| {
            for (index, entry) in played.iter().enumerate().skip(first) {
                let Some(line) = G::log_line(session, entry) else {
                    continue;
                };
                let story = match G::beat(&session.record, entry) {
                    Beat::Outbreak {
                        index: place,
                        count,
                    } if place + 1 == count => G::story(&played[..index]),
                    _ => None,
                };
                let heading = G::turn_colour(&entry.view);
                let clicked =
                    show_line(ui, cx.shell, (index, session.review), &line, heading, story);
                cx.control(clicked, Control::Review(Some(index)));
            }
        },
    );
    cx.control(closed, Control::Drawer(None));
}

/// One that `grows` keeps its end in view. Returns whether it was closed.
pub fn drawer(
    ui: &mut Ui,
    rect: Rect,
    title: String,
    grows: bool,
    words: Words,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    panel(ui, rect, "drawer");
    let mut rest = rect.shrink2(vec2(12.0, 8.0));
    let mut head = take_top(&mut rest, 28.0, 6.0);
    let closed = Button::new(say!(words, "close"))
        .icon_only(icon::X)
        .at(ui, take_right(&mut head, 28.0, 0.0));
    text(title)
        .bold()
        .size(17.0)
        .show(&mut row(ui, "drawer title", head));
    ScrollArea::vertical()
        .id_salt((grows, rect.width() as u16))
        .auto_shrink(false)
        .stick_to_bottom(grows)
        .show(&mut column(ui, "drawer", rest), contents);
    closed
}

/// The pair is the line's entry, and the one being looked at. A `story` gets a button that
/// opens it. Returns whether the line was clicked.
fn show_line(
    ui: &mut Ui,
    shell: &UiContext,
    (index, reviewed): (usize, Option<usize>),
    line: &Line,
    heading: Color32,
    story: Option<Story>,
) -> bool {
    ui.spacing_mut().item_spacing.y = 5.0;
    let words = match line.tone {
        Tone::Heading => {
            ui.add_space(7.0);
            text(&line.text).bold().colour(heading)
        }
        Tone::Plain => text(&line.text),
        Tone::Good => text(&line.text).colour(theme::go()),
        Tone::Danger => text(&line.text).colour(theme::danger()),
    };
    let rect = words.show(ui).rect.with_max_x(ui.max_rect().right());
    let response = ui
        .interact(rect, ui.id().with(index), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    targets::offer(ui, &response, &line.text, Aim::Control, None);
    if response.hovered() || reviewed == Some(index) {
        ui.painter()
            .rect_filled(rect.expand(2.0), 4.0, theme::link().gamma_multiply(0.06));
    }
    if let Some(story) = story {
        let watch = Button::new(say!(
            shell.words,
            "theatre-reopen",
            count = story.outbreaks()
        ))
        .icon(icon::PLAY)
        .accent(theme::danger())
        .height(28.0);
        shell.commands.send_if(
            ui.push_id(index, |ui| watch.show(ui)).inner,
            Command::Watch(Playlist::of(story)),
        );
    }
    response.clicked()
}

/// Writes on a strip, in two smaller rows if it must, or else just above it.
pub fn write_on(ui: &Ui, rect: Rect, (line, colour): (String, Color32)) {
    let one_row = text(&line).size(15.0).colour(colour);
    let fits = one_row.lay_out(ui.painter()).size().x <= rect.width() - 4.0;
    let line = if fits {
        one_row.clone()
    } else {
        one_row.clone().size(13.0).wrap(rect.width() - 4.0, 2)
    };
    if line.lay_out(ui.painter()).elided {
        let above = one_row.wrap(460.0, 4);
        let corner = bevy_egui::egui::pos2(in_view(ui.ctx()).right() - 8.0, rect.top() - 14.0);
        let plate = Align2::RIGHT_BOTTOM.anchor_size(
            corner,
            above.lay_out(ui.painter()).size() + vec2(20.0, 12.0),
        );
        floating_plate(ui.painter(), plate, theme::edge());
        above.at(ui.painter(), plate.center(), Align2::CENTER_CENTER);
        return;
    }
    line.at(
        ui.painter(),
        rect.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
    );
}
