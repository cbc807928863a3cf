//! A puzzle of one turn: its goal over the map, and the verdict.

use std::sync::Arc;

use bevy::prelude::Res;
use bevy_egui::egui::{Context, Rect, Ui, vec2};

use super::{PanelContext, Session, ending, puzzle};
use crate::{
    classic::{Classic, Goal, Outcome},
    i18n::say,
    teach::{Puzzle, TurnPuzzle},
    window::{
        play::ActiveGame,
        shell::{Command, Screen, Sheet, UiContext},
        theme,
        ui::widgets::{Button, dialog, icon, text},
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

pub fn show_goal(ui: &Ui, frame: Rect, cx: &PanelContext) {
    let Some(puzzle) = cx
        .session
        .turn_puzzle()
        .filter(|_| cx.session.review.is_none())
    else {
        return;
    };
    let words = cx.words;
    let coming = cx.session.journal()[0].view.coming_infections();
    let coming =
        coming.filter(|_| puzzle.goal == Goal::Survive && puzzle.start.history.turn() == 1);
    let mut sentences = Vec::from_iter(
        puzzle
            .number
            .map(|number| say!(words, "puzzles-heading", number = number)),
    );
    sentences.push(match puzzle.goal {
        Goal::Win => say!(words, "puzzles-win"),
        Goal::Survive => say!(words, "puzzles-survive"),
    });
    if let Some(cities) = coming {
        sentences.push(say!(
            words,
            "puzzles-coming",
            cities = words.cities(cities.clone())
        ));
        for (city, place) in cities
            .into_iter()
            .zip(1..)
            .filter(|_| cx.session.state.hint.is_none())
        {
            cx.marks(ui).badge(city, place, theme::danger());
        }
    }
    puzzle::paint_goal(ui, frame, cx, words.paragraph(&sentences));
    let mut place = Rect::from_min_size(frame.right_top() + vec2(-160.0, 46.0), vec2(151.0, 32.0));
    for (label, sign, command) in [
        (
            say!(words, "puzzles-all"),
            icon::CARET_LEFT,
            Command::Sheet(Sheet::Puzzles),
        ),
        (
            say!(words, "puzzles-restart"),
            icon::ARROW_COUNTER_CLOCKWISE,
            play(puzzle),
        ),
    ] {
        cx.shell
            .commands
            .send_if(Button::new(label).icon(sign).at(ui, place), command);
        place = place.translate(vec2(-159.0, 0.0));
    }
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
    dialog(ctx, "verdict", 560.0, |ui| {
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
    true
}
