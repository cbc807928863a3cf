//! The built-in puzzles, the easiest first.

use bevy_egui::egui::{Align2, CursorIcon, Sense, Ui, vec2};

use crate::{
    classic::Goal,
    i18n::say,
    teach::{Puzzle, TurnPuzzle},
    window::{
        shell::{Command, UiContext},
        theme,
        ui::{
            Character,
            widgets::{Button, Speaks, glyph, hotspot, icon, pieces, plate, take_left, text},
        },
    },
};

const TILE: f32 = 160.0;

pub fn show(ui: &mut Ui, shell: &UiContext) {
    let (words, solved) = (**shell.words, &shell.storage.settings.puzzles_solved);
    let puzzles = TurnPuzzle::built_in();
    let is_solved =
        |puzzle: &TurnPuzzle| puzzle.number.is_some_and(|number| solved.contains(&number));
    text(say!(words, "puzzles-about"))
        .size(15.0)
        .quiet()
        .show(ui);
    let across = (ui.available_width() / TILE).max(1.0) as usize;
    for row in puzzles.chunks(across) {
        let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), 66.0));
        let width = (rest.width() + 8.0) / across as f32 - 8.0;
        for puzzle in row {
            let tile = take_left(&mut rest, width, 8.0);
            let number = puzzle.number.unwrap_or(0);
            let role = puzzle.start.history.view().active().role;
            let goal = say!(words, &format!("goal-{}", puzzle.goal.name()));
            let name = say!(words, "puzzles-number", number = number);
            let state = if is_solved(puzzle) {
                say!(words, "puzzle-solved")
            } else {
                words.role(role)
            };
            let response = hotspot(ui, tile, &name, Sense::click())
                .on_hover_cursor(CursorIcon::PointingHand)
                .tip([goal.as_str(), &state].join(" · "));
            shell.commands.send_if(
                response.clicked(),
                Command::Puzzle(Puzzle::Turn(puzzle.clone())),
            );
            let fill = if response.hovered() {
                theme::raised()
            } else {
                theme::inset()
            };
            let painter = ui.painter();
            plate(
                painter,
                tile,
                fill,
                if is_solved(puzzle) {
                    theme::go()
                } else {
                    theme::edge()
                },
            );
            let mut inside = tile.shrink(7.0);
            pieces::portrait(
                painter,
                Character::classic(role),
                take_left(&mut inside, 52.0, 9.0),
            );
            text(number.to_string())
                .bold()
                .size(22.0)
                .at(painter, inside.min, Align2::LEFT_TOP);
            let colour = if puzzle.goal == Goal::Win {
                theme::event()
            } else {
                theme::spill()
            };
            let goal = text(goal).size(14.0).colour(colour).fit(inside.width());
            goal.at(
                painter,
                inside.left_bottom() - vec2(0.0, 2.0),
                Align2::LEFT_BOTTOM,
            );
            if is_solved(puzzle) {
                let tick = glyph(icon::CHECK_CIRCLE).size(22.0).colour(theme::go());
                tick.at(painter, inside.right_top(), Align2::RIGHT_TOP);
            }
        }
    }
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if let Some(next) = puzzles.iter().find(|puzzle| !is_solved(puzzle)) {
            let label = say!(words, "puzzles-play", number = next.number.unwrap_or(0));
            let play = Button::new(label)
                .icon(icon::PLAY)
                .primary(true)
                .width(260.0)
                .height(42.0);
            shell
                .commands
                .send_if(play.show(ui), Command::Puzzle(Puzzle::Turn(next.clone())));
        }
        let count = puzzles.iter().filter(|puzzle| is_solved(puzzle)).count();
        text(say!(
            words,
            "puzzles-count",
            count = count,
            all = puzzles.len()
        ))
        .size(16.0)
        .show(ui);
    });
}
