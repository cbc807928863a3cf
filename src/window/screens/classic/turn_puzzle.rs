//! A puzzle of one turn: its goal above the map, and the verdict.

use std::sync::Arc;

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Context, Rect, Ui, vec2};

use super::{PanelContext, Session, ending, puzzle};
use crate::{
    classic::{Classic, Goal, Outcome},
    i18n::say,
    outbreak::City,
    teach::{Puzzle, TurnPuzzle},
    window::{
        map::Marks,
        play::{ActiveGame, Control, layout::is_narrow},
        shell::{Command, Screen, Sheet, UiContext},
        theme,
        ui::widgets::{
            Button, announce, dialog, glyph, icon, panel, take_left, take_right, take_top, text,
        },
    },
};

impl Session {
    pub(super) fn turn_puzzle(&self) -> Option<&Arc<TurnPuzzle>> {
        match self.puzzle()? {
            Puzzle::Turn(puzzle) => Some(puzzle),
            Puzzle::Lesson(_) => None,
        }
    }

    /// Whether it was solved, once the screen has shown its turn to the end.
    fn turn_verdict(&self) -> Option<(&Arc<TurnPuzzle>, bool)> {
        let puzzle = self.turn_puzzle().filter(|_| self.is_caught_up())?;
        Some((puzzle, puzzle.is_solved(&self.actual())?))
    }
}

pub fn note_if_solved(active: Res<ActiveGame>, shell: UiContext) {
    if let Some(session) = active.session::<Classic>()
        && let Some((puzzle, true)) = session.turn_verdict()
        && let Some(number) = puzzle.number
    {
        let is_new = !shell.storage.settings.puzzles_solved.contains(&number);
        shell.configure(
            is_new && session.record.notes.hinted_turns.is_empty(),
            |settings| {
                settings.puzzles_solved.insert(number);
            },
        );
    }
}

/// The infection cards that a puzzle of survival makes known.
fn coming_infections(cx: &PanelContext) -> Option<Vec<City>> {
    let puzzle = cx
        .session
        .turn_puzzle()
        .filter(|puzzle| puzzle.goal == Goal::Survive)?;
    puzzle.start.history.view().coming_infections()
}

pub fn mark_the_map(marks: &Marks, cx: &PanelContext) {
    // A hint numbers its steps in the same place.
    let coming = coming_infections(cx).filter(|_| cx.session.state.hint.is_none());
    for (city, place) in coming.into_iter().flatten().zip(1..) {
        marks.badge(city, place, theme::danger());
    }
}

/// Takes a band from the top of the `map`, all of which may matter.
pub fn show_goal(ui: &Ui, map: &mut Rect, cx: &PanelContext) {
    let Some(puzzle) = cx.session.turn_puzzle() else {
        return;
    };
    let (words, narrow, band) = (cx.words, is_narrow(ui.ctx()), take_top(map, 48.0, 0.0));
    panel(ui, band, "goal");
    let mut rest = band.shrink2(vec2(10.0, 8.0));
    for (label, sign, command) in [
        (
            say!(words, "puzzles-all"),
            icon::SQUARES_FOUR,
            Command::Sheet(Sheet::Puzzles),
        ),
        (
            say!(words, "puzzles-restart"),
            icon::ARROW_COUNTER_CLOCKWISE,
            play(puzzle),
        ),
    ] {
        let place = take_right(&mut rest, if narrow { 36.0 } else { 150.0 }, 6.0);
        let button = Button::new(label).icon(sign).terse(narrow);
        cx.shell.commands.send_if(button.at(ui, place), command);
    }
    let number = puzzle
        .number
        .map(|number| say!(words, "puzzles-heading", number = number));
    let goal = match puzzle.goal {
        Goal::Win => say!(words, "puzzles-win"),
        Goal::Survive => say!(words, "puzzles-survive"),
    };
    let coming = coming_infections(cx)
        .map(|cities| say!(words, "puzzles-coming", cities = words.cities(cities)));
    let goal = words.paragraph(
        &number
            .into_iter()
            .chain([goal])
            .chain(coming)
            .collect::<Vec<_>>(),
    );
    announce(ui.ctx(), "goal", &goal);
    let sign = glyph(icon::PUZZLE_PIECE).size(24.0).colour(theme::event());
    sign.at(
        ui.painter(),
        take_left(&mut rest, 26.0, 8.0).center(),
        Align2::CENTER_CENTER,
    );
    let goal = text(goal)
        .size(if narrow { 13.5 } else { 15.5 })
        .wrap(rest.width(), 2);
    goal.at(ui.painter(), rest.left_center(), Align2::LEFT_CENTER);
}

fn play(puzzle: &Arc<TurnPuzzle>) -> Command {
    Command::Puzzle(Puzzle::Turn(puzzle.clone()))
}

/// Returns whether there is one.
pub fn show_verdict(ctx: &Context, cx: &PanelContext) -> bool {
    let Some((puzzle, solved)) = cx.session.turn_verdict() else {
        return false;
    };
    let words = cx.words;
    let dismissed = dialog(ctx, "verdict", 560.0, |ui| {
        puzzle::show_heading(ui, cx, solved);
        let result = match (cx.view.turn.outcome(), solved) {
            (Some(Outcome::Won), _) => words.outcome(Outcome::Won),
            (None, true) => say!(words, "puzzles-survived"),
            (_, false) if puzzle.goal == Goal::Win => say!(words, "puzzles-not-won"),
            (outcome, _) => outcome
                .map(|outcome| ending::reason(cx, outcome))
                .unwrap_or_default(),
        };
        text(result).size(17.0).show(ui);
        let note = match (solved, cx.session.record.notes.hinted_turns.is_empty()) {
            (true, true) => None,
            (true, false) => puzzle.number.map(|_| say!(words, "puzzles-hinted")),
            (false, _) => Some(say!(words, "puzzles-try-a-hint")),
        };
        note.into_iter()
            .for_each(|note| _ = text(note).size(15.0).quiet().show(ui));
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            let next = puzzle
                .next()
                .map(|next| (say!(words, "puzzles-next"), solved, play(&next)));
            let onward = next.unwrap_or((
                say!(words, "main-menu"),
                solved,
                Command::Show(Screen::Menu),
            ));
            for (label, primary, command) in [
                (say!(words, "puzzle-retry"), !solved, play(puzzle)),
                (
                    say!(words, "puzzles-list"),
                    false,
                    Command::Sheet(Sheet::Puzzles),
                ),
                onward,
            ] {
                let button = Button::new(label)
                    .primary(primary)
                    .width(181.0)
                    .height(42.0);
                cx.shell.commands.send_if(button.show(ui), command);
            }
        });
    });
    cx.control(dismissed, Control::Pause(true));
    true
}
