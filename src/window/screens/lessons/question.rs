//! A lesson's question: the class predicts, the theatre answers, and the two are compared.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Key, ScrollArea, Ui, vec2},
};

use crate::{
    classic::Ruleset,
    i18n::say,
    outbreak::{City, CitySet},
    teach::Lesson,
    window::{
        map::{self, Focus, Scene},
        shell::{
            Command, Playlist, Screen, UiContext,
            presenter::{BACKWARD_KEYS, FORWARD_KEYS, escapes, presenter_button},
        },
        theme,
        ui::{
            Draw, Frame, Outbox, Pace,
            widgets::{
                Button, canvas, column, glyph, icon, panel, pressed, row, stepper, take_bottom,
                take_left, take_right, text,
            },
        },
    },
};

pub fn plugin(app: &mut App) {
    let open = || in_state(Screen::Lesson);
    app.init_resource::<Outbox<Answer>>()
        .add_systems(OnExit(Screen::Lesson), drop_the_quiz)
        .add_systems(OnExit(Screen::Theatre), drop_the_quiz)
        .add_systems(
            PreUpdate,
            take_answers.before(Frame::Navigate).run_if(open()),
        )
        .add_systems(
            Update,
            stage_the_question.in_set(Frame::Stage).run_if(open()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(open()),
        );
}

const MAX_OUTBREAKS: u8 = 20;

#[derive(Resource)]
pub struct Quiz {
    lesson: Arc<Lesson>,
    picked: CitySet,
    /// Follows the cities picked until it is set by hand.
    count: Option<u8>,
    revealed: bool,
}

enum Answer {
    Pick(City),
    Count(u8),
    Reveal,
}

impl Quiz {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self {
            lesson,
            picked: CitySet::EMPTY,
            count: None,
            revealed: false,
        }
    }

    fn count(&self) -> u8 {
        self.count.unwrap_or(self.picked.len() as u8)
    }
}

/// It is kept while the theatre shows its answer.
fn drop_the_quiz(mut commands: Commands, screen: Res<State<Screen>>) {
    if !matches!(screen.get(), Screen::Lesson | Screen::Theatre) {
        commands.remove_resource::<Quiz>();
    }
}

fn take_answers(
    mut quiz: ResMut<Quiz>,
    answers: Res<Outbox<Answer>>,
    commands: Res<Outbox<Command>>,
    mut pace: ResMut<Pace>,
) {
    for answer in answers.take() {
        match answer {
            Answer::Pick(city) if quiz.picked.contains(city) => {
                quiz.picked = quiz.picked.without(city)
            }
            Answer::Pick(city) => quiz.picked.insert(city),
            Answer::Count(count) => quiz.count = Some(count),
            Answer::Reveal => {
                quiz.revealed = true;
                commands.send(Command::Watch(Playlist {
                    stories: quiz.lesson.answer.clone(),
                    suspense: true,
                    interrupts: false,
                }));
            }
        }
        pace.keep_drawing();
    }
}

fn stage_the_question(quiz: Res<Quiz>, mut scene: ResMut<Scene>) {
    let region = Some(quiz.lesson.region()).filter(|region| !region.is_empty());
    let focus = Focus {
        bounds: map::bounds(
            Ruleset::base().map,
            region.unwrap_or(Ruleset::base().map.cities()),
        ),
        rolled_to: None,
    };
    *scene = Scene {
        focus: Some(focus),
        lit: region,
        ..Scene::of(&quiz.lesson.start.history.view())
    };
}

fn draw(
    mut contexts: EguiContexts,
    quiz: Res<Quiz>,
    shell: UiContext,
    answers: Res<Outbox<Answer>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let mut ui = canvas(ctx, "lesson");
    let mut frame = ui.max_rect();
    let bar = take_bottom(&mut frame, 196.0, 0.0);
    shell.frame_map(frame);
    let marks = shell.marks(&ui);
    let right = quiz.lesson.cities();
    if quiz.revealed {
        for city in quiz.picked | right {
            let (note, colour) = match (quiz.picked.contains(city), right.contains(city)) {
                (true, true) => (say!(words, "lesson-hit"), theme::go()),
                (false, _) => (say!(words, "lesson-miss"), theme::danger()),
                (_, false) => (say!(words, "lesson-false-alarm"), theme::quiet()),
            };
            marks.ring(city, 3.5, colour);
            marks.note(city, note, colour);
        }
    } else {
        for (city, response) in map::sense_cities(
            &column(&mut ui, "cities", frame),
            &shell.camera,
            &shell.scene,
            words,
        ) {
            answers.send_if(response.clicked(), Answer::Pick(city));
            if response.hovered() {
                marks.ring(city, 2.0, theme::text());
            }
        }
        for city in quiz.picked {
            marks.ring(city, 4.0, theme::event());
            marks.note(city, say!(words, "lesson-picked"), theme::event());
        }
    }
    presenter_button(&ui, &shell);
    let all = Button::new(say!(words, "lessons-all"))
        .icon(icon::CARET_LEFT)
        .at(
            &ui,
            egui::Rect::from_min_size(frame.min + vec2(10.0, 10.0), vec2(130.0, 32.0)),
        );
    shell
        .commands
        .send_if(all || escapes(ctx, &shell), Command::Show(Screen::Lessons));
    panel(&ui, bar, "question");
    let mut rest = bar.shrink2(vec2(22.0, 16.0));
    show_buttons(
        &mut ui,
        take_right(&mut rest, 290.0, 28.0),
        &quiz,
        &shell,
        &answers,
    );
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut column(&mut ui, "text", rest), |ui| {
            show_text(ui, &quiz, &shell)
        });
    Ok(())
}

fn show_text(ui: &mut Ui, quiz: &Quiz, shell: &UiContext) {
    let words = **shell.words;
    let lesson = &quiz.lesson;
    if !quiz.revealed {
        text(lesson.told_in(words).0).bold().size(24.0).show(ui);
        text(lesson.told_in(words).1.question).size(19.0).show(ui);
        return drop(
            text(say!(words, "lesson-instruction"))
                .size(15.0)
                .colour(theme::event())
                .show(ui),
        );
    }
    let right = quiz.picked == lesson.cities() && usize::from(quiz.count()) == lesson.outbreaks();
    ui.horizontal(|ui| {
        let (mark, colour, verdict) = if right {
            (icon::CHECK_CIRCLE, theme::go(), say!(words, "lesson-right"))
        } else {
            (
                icon::LIGHTBULB,
                theme::danger(),
                say!(words, "lesson-wrong"),
            )
        };
        glyph(mark).size(26.0).colour(colour).show(ui);
        text(verdict).bold().size(24.0).show(ui);
        text(say!(
            words,
            "lesson-result",
            guess = quiz.count(),
            count = lesson.outbreaks()
        ))
        .size(19.0)
        .colour(colour)
        .show(ui);
    });
    text(lesson.told_in(words).1.explanation)
        .size(19.0)
        .show(ui);
}

fn show_buttons(
    ui: &mut Ui,
    mut rest: egui::Rect,
    quiz: &Quiz,
    shell: &UiContext,
    answers: &Outbox<Answer>,
) {
    let words = **shell.words;
    let main = take_bottom(&mut rest, 52.0, 12.0);
    let mut above = take_bottom(&mut rest, 40.0, 0.0);
    let key = |keys: [Key; 3]| keys.into_iter().any(|key| pressed(ui.ctx(), key));
    let (forward, backward) = (key(FORWARD_KEYS), key(BACKWARD_KEYS));
    if quiz.revealed {
        let again = Button::new(say!(words, "lesson-watch"))
            .icon(icon::ARROW_COUNTER_CLOCKWISE)
            .at(ui, above);
        answers.send_if(again || backward, Answer::Reveal);
        let puzzle = Button::new(say!(words, "lesson-puzzle"))
            .icon(icon::PUZZLE_PIECE)
            .primary(true)
            .at(ui, main);
        shell
            .commands
            .send_if(puzzle || forward, Command::Puzzle(quiz.lesson.clone()));
        return;
    }
    let label = take_left(&mut above, 176.0, 8.0);
    text(say!(words, "lesson-count"))
        .bold()
        .size(17.0)
        .fit(label.width())
        .at(ui.painter(), label.left_center(), egui::Align2::LEFT_CENTER);
    let names = [say!(words, "lesson-fewer"), say!(words, "lesson-more")];
    if let Some(count) = stepper(
        &mut row(ui, "count", above),
        words,
        names,
        quiz.count(),
        MAX_OUTBREAKS,
    ) {
        answers.send(Answer::Count(count));
    }
    answers.send_if(
        Button::new(say!(words, "lesson-reveal"))
            .icon(icon::EYE)
            .primary(true)
            .at(ui, main)
            || forward,
        Answer::Reveal,
    );
}
