//! The end screen: how the game ended, its story, and what to play next.

use bevy_egui::egui::{Align2, Context, Rect, Ui, vec2};

use super::{Control, GameScreen, PanelContext, debrief, tableau};
use crate::{
    engine::Outcome,
    i18n::{Words, say},
    teach::Debrief,
    window::{
        map::miniature::Miniature,
        shell::{Command, Deeds, Export, Postcard, Screen},
        theme,
        ui::{
            Illustration,
            widgets::{Button, dialog, icon, pieces, plate, take_left, take_top, text},
        },
    },
};

const WIDTH: f32 = 1180.0;
/// Side by side with the next, a part needs this much.
pub const HALF: f32 = 540.0;

pub struct Ending {
    pub outcome: Outcome,
    pub scene: Illustration,
    pub reason: String,
    /// How near it came to going the other way.
    pub margin: String,
    pub figures: String,
    /// What to enter to be dealt the same game. `None` if it was not dealt.
    pub invitation: Option<String>,
    pub team: Vec<Deeds>,
    /// With the turns that the coach doubts.
    pub debrief: Option<(Debrief, Vec<u16>)>,
}

pub fn title(outcome: Outcome, words: Words) -> String {
    match outcome {
        Outcome::Won => say!(words, "end-won"),
        _ => say!(words, "end-lost"),
    }
}

/// The `call` of a win is its closest, and that of a loss is how far it got.
pub fn margin(outcome: Outcome, call: String, words: Words) -> String {
    match outcome {
        Outcome::Won => say!(words, "end-closest", call = call),
        _ => say!(words, "end-progress", call = call),
    }
}

/// What a player did, from those of `counts` that are not nothing. Each id takes a `count`.
pub fn deeds<const N: usize>(counts: [(&str, usize); N], words: Words) -> String {
    let done = counts.into_iter().filter(|&(_, count)| count > 0);
    let done: Vec<_> = done
        .map(|(id, count)| say!(words, id, count = count))
        .collect();
    match done.is_empty() {
        true => say!(words, "deeds-none"),
        false => unbroken(&done.join(" · ")),
    }
}

/// A row then breaks only between the items of a list, and never parts a number from its noun.
fn unbroken(list: &str) -> String {
    list.replace(' ', "\u{a0}").replace("·\u{a0}", "· ")
}

impl Ending {
    /// `more` is what the game adds. `new_deal` starts the same kind of game with a fresh seed.
    pub fn show<G: GameScreen>(
        self,
        ctx: &Context,
        cx: &PanelContext<G>,
        more: impl FnOnce(&mut Ui),
        new_deal: impl FnOnce() -> Command,
    ) {
        let dismissed = dialog(ctx, "ending", WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = 7.0;
            self.show_head(ui, cx);
            if let Some((debrief, doubted)) = &self.debrief {
                debrief::show(ui, cx, debrief, doubted);
            }
            self.show_team(ui);
            super::daily::show(ui, cx, self.outcome);
            more(ui);
            self.show_buttons(ui, cx, new_deal);
        });
        cx.control(dismissed, Control::ShowEnding(false));
    }

    fn show_head<G: GameScreen>(&self, ui: &mut Ui, cx: &PanelContext<G>) {
        let words = cx.words;
        let height = 180.0;
        let (_, mut head) = ui.allocate_space(vec2(ui.available_width(), height));
        let painter = ui.painter();
        let room = head.with_max_x(head.left() + head.width() * 0.37);
        head.min.x = tableau::paint_scene(painter, self.scene, room).right() + 22.0;
        let width = head.width();
        let colour = match self.outcome {
            Outcome::Won => theme::go(),
            _ => theme::doom(),
        };
        let notes = &cx.session.record.notes;
        let footnote = match notes.hinted_turns.len() {
            _ if notes.practice => Some(say!(words, "practice-hint")),
            0 => None,
            count => Some(say!(words, "end-hinted", count = count)),
        };
        let lines = [
            Some(
                text(title(self.outcome, words))
                    .bold()
                    .size(36.0)
                    .colour(colour)
                    .fit(width),
            ),
            Some(text(&self.reason).size(18.0).wrap(width, 2)),
            Some(
                text(&self.margin)
                    .size(15.0)
                    .colour(theme::spill())
                    .wrap(width, 2),
            ),
            Some(text(unbroken(&self.figures)).quiet().wrap(width, 2)),
            footnote.map(|footnote| text(footnote).quiet().wrap(width, 2)),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        let heights = lines.iter().map(|line| line.lay_out(painter).size().y);
        let gap = ((height - heights.sum::<f32>()) / (lines.len() + 1) as f32).min(12.0);
        let mut corner = head.min + vec2(0.0, gap.max(0.0));
        for line in lines {
            corner.y = line.at(painter, corner, Align2::LEFT_TOP).bottom() + gap;
        }
    }

    fn show_team(&self, ui: &mut Ui) {
        let across = if ui.available_width() < 2.0 * HALF {
            2
        } else {
            5
        };
        for row in self.team.chunks(across) {
            let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), 84.0));
            let painter = ui.painter();
            let width = (rest.width() + 8.0) / row.len() as f32 - 8.0;
            for player in row {
                let tile = take_left(&mut rest, width, 8.0);
                plate(painter, tile, theme::inset(), theme::raised());
                let mut rest = tile.shrink(6.0);
                pieces::portrait(painter, player.character, take_left(&mut rest, 72.0, 9.0));
                let name = take_top(&mut rest, 19.0, 0.0);
                let bold = text(&player.name).bold().size(15.0).fit(name.width());
                bold.at(painter, name.min, Align2::LEFT_TOP);
                let deeds = text(&player.deeds).size(15.0).quiet().wrap(rest.width(), 3);
                deeds.at(painter, rest.min, Align2::LEFT_TOP);
            }
        }
    }

    fn show_buttons<G: GameScreen>(
        &self,
        ui: &mut Ui,
        cx: &PanelContext<G>,
        new_deal: impl FnOnce() -> Command,
    ) {
        let (words, commands) = (cx.words, &cx.shell.commands);
        let across = if ui.available_width() < 2.0 * HALF {
            3
        } else {
            6
        };
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), f32::from(6 / across) * 48.0));
        let cell = vec2((area.width() + 8.0) / f32::from(across), 48.0);
        let mut places = (0..6_u8).map(|place| {
            let corner =
                area.min + vec2(f32::from(place % across), f32::from(place / across)) * cell;
            Rect::from_min_size(corner + vec2(0.0, 6.0), cell - vec2(8.0, 6.0))
        });
        let mut put = |button: Button| places.next().is_some_and(|rect| button.at(ui, rect));
        let deal = Button::new(say!(words, "end-new-deal")).icon(icon::SHUFFLE);
        if put(deal.primary(true)) {
            commands.send(new_deal());
        }
        let again = Button::new(say!(words, "end-again")).icon(icon::ARROW_COUNTER_CLOCKWISE);
        commands.send_if(
            put(again.hint(say!(words, "end-again-hint"))),
            Command::Again,
        );
        let picture = Button::new(say!(words, "end-picture")).icon(icon::IMAGE);
        if put(picture.hint(say!(words, "end-picture-hint"))) {
            commands.send(Command::Export(Export::Postcard(
                self.postcard(words).into(),
            )));
        }
        for (label, control) in [
            (say!(words, "end-board"), Control::ShowEnding(false)),
            (say!(words, "end-history"), Control::REVIEW_LATEST),
        ] {
            cx.control(put(Button::new(label)), control);
        }
        commands.send_if(
            put(Button::new(say!(words, "main-menu"))),
            Command::Show(Screen::Menu),
        );
    }

    fn postcard(&self, words: Words) -> Postcard {
        let course = self.debrief.iter().flat_map(|(debrief, _)| {
            let last = debrief.turns.len() - 1;
            [0, last / 2, last].map(|row| {
                let turn = &debrief.turns[row];
                let board = Miniature {
                    map: debrief.map,
                    cubes: turn.board,
                    broke_out: turn.broke_out,
                };
                (debrief::turn_name(debrief, row, words), board)
            })
        });
        Postcard {
            scene: self.scene,
            won: self.outcome == Outcome::Won,
            title: title(self.outcome, words),
            lines: vec![
                self.reason.clone(),
                self.margin.clone(),
                unbroken(&self.figures),
            ],
            course: course.collect(),
            team: self.team.clone(),
            invitation: self
                .invitation
                .clone()
                .unwrap_or_else(|| say!(words, "end-not-dealt")),
        }
    }
}
