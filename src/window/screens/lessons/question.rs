//! A lesson's question: the class predicts, the theatre answers, and the two are compared.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Key, ScrollArea, Ui, vec2},
};

use super::vote::Votes;
use crate::{
    i18n::say,
    outbreak::{City, CitySet},
    teach::Puzzle,
    teach::{Handout, Lesson},
    window::{
        map::{self, Focus, Scene},
        shell::{
            Command, Export, Playlist, Screen, Storage, UiContext,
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
    /// The hands raised for each number of outbreaks, while the class is voting.
    votes: Option<Votes>,
    revealed: bool,
}

enum Answer {
    Pick(City),
    Count(u8),
    Vote(Option<Votes>),
    Reveal,
}

impl Quiz {
    pub fn new(lesson: Arc<Lesson>, revealed: bool) -> Self {
        Self {
            lesson,
            picked: CitySet::EMPTY,
            count: None,
            votes: None,
            revealed,
        }
    }

    pub fn hide_the_answer(&mut self) {
        self.revealed = false;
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
    (commands, storage): (Res<Outbox<Command>>, Res<Storage>),
    mut pace: ResMut<Pace>,
) {
    for answer in answers.take() {
        match answer {
            Answer::Pick(city) if quiz.picked.contains(city) => {
                quiz.picked = quiz.picked.without(city)
            }
            Answer::Pick(city) => quiz.picked.insert(city),
            Answer::Count(count) => quiz.count = Some(count),
            Answer::Vote(votes) => quiz.votes = votes,
            Answer::Reveal => {
                quiz.revealed = true;
                commands.send(Command::Watch(Playlist {
                    stories: quiz.lesson.answer.clone(),
                    lesson: Some(quiz.lesson.clone()),
                    hides_what_ifs: !storage.settings.lessons_solved.contains(&quiz.lesson.title),
                    interrupts: false,
                }));
            }
        }
        pace.keep_drawing();
    }
}

fn stage_the_question(quiz: Res<Quiz>, mut scene: ResMut<Scene>) {
    let region = Some(quiz.lesson.region()).filter(|region| !region.is_empty());
    let view = quiz.lesson.start.history.view();
    let focus = Focus {
        bounds: map::bounds(view.map(), region.unwrap_or(view.map().cities())),
        rolled_to: None,
    };
    let last = quiz.lesson.answer.last().filter(|_| quiz.revealed);
    *scene = Scene {
        cubes: last.map_or(view.cubes, |story| story.cubes_after(story.outbreaks())),
        field: last.map_or(view.field, |story| story.field_after(story.outbreaks())),
        focus: Some(focus),
        lit: region,
        ..Scene::of(&view)
    };
}

fn draw(
    mut contexts: EguiContexts,
    quiz: Res<Quiz>,
    shell: UiContext,
    answers: Res<Outbox<Answer>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = shell.words.on(shell.scene.map);
    let mut ui = canvas(ctx, "lesson");
    let mut frame = ui.max_rect();
    let height = if shell.storage.settings.presenter {
        172.0
    } else {
        196.0
    };
    let bar = take_bottom(&mut frame, height, 0.0);
    let ballot = quiz
        .votes
        .map(|votes| (votes, take_right(&mut frame, 200.0, 0.0)));
    shell.frame_map(frame);
    let marks = shell.marks(&ui);
    marks.lit_links();
    let right = quiz.lesson.cities();
    if quiz.revealed {
        for city in quiz.picked | right {
            let (note, colour) = match (quiz.picked.contains(city), right.contains(city)) {
                _ if quiz.picked.is_empty() => (say!(words, "lesson-broke-out"), theme::danger()),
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
    if let Some((votes, side)) = ballot {
        let answer = quiz.revealed.then(|| quiz.lesson.outbreaks());
        let wanted = votes.show(&mut ui, side, answer, words);
        answers.send_if(wanted != votes, Answer::Vote(Some(wanted)));
    }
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
    let count = lesson.outbreaks();
    let has_answered = quiz.count.is_some() || !quiz.picked.is_empty();
    let has_the_cities = quiz.picked.is_empty() || quiz.picked == lesson.cities();
    let result = say!(words, "lesson-result", guess = quiz.count(), count = count);
    let (mark, colour, verdict, result) = match usize::from(quiz.count()) == count && has_the_cities
    {
        _ if !has_answered => {
            let voted = quiz.votes.and_then(|votes| votes.result(count, words));
            (
                icon::LIGHTBULB,
                theme::text(),
                say!(words, "outbreak-count", count = count),
                voted.unwrap_or_default(),
            )
        }
        true => (
            icon::CHECK_CIRCLE,
            theme::go(),
            say!(words, "lesson-right"),
            result,
        ),
        false => (
            icon::LIGHTBULB,
            theme::danger(),
            say!(words, "lesson-wrong"),
            result,
        ),
    };
    ui.horizontal(|ui| {
        glyph(mark).size(26.0).colour(colour).show(ui);
        text(verdict).bold().size(24.0).show(ui);
        text(result).size(19.0).colour(colour).show(ui);
    });
    let told = lesson.told_in(words).1;
    text(told.explanation).size(19.0).show(ui);
    if !told.leaves_out.is_empty() {
        text(say!(words, "lesson-leaves-out", text = told.leaves_out))
            .size(15.0)
            .quiet()
            .show(ui);
    }
}

fn show_buttons(
    ui: &mut Ui,
    mut rest: egui::Rect,
    quiz: &Quiz,
    shell: &UiContext,
    answers: &Outbox<Answer>,
) {
    let words = **shell.words;
    let main = take_bottom(&mut rest, 48.0, 8.0);
    let mut above = take_bottom(&mut rest, 38.0, 8.0);
    let top = take_bottom(&mut rest, 34.0, 0.0);
    let key = |keys: [Key; 3]| keys.into_iter().any(|key| pressed(ui.ctx(), key));
    let (forward, backward) = (key(FORWARD_KEYS), key(BACKWARD_KEYS));
    if quiz.revealed {
        let handout = Button::new(say!(words, "handout"))
            .icon(icon::PRINTER)
            .hint(say!(words, "handout-hint"));
        if handout.at(ui, top) {
            let handout = Handout::of_lesson(&quiz.lesson, words);
            shell
                .commands
                .send(Command::Export(Export::Handout(handout.into())));
        }
        let again = Button::new(say!(words, "lesson-watch"))
            .icon(icon::ARROW_COUNTER_CLOCKWISE)
            .at(ui, above);
        answers.send_if(again || backward, Answer::Reveal);
        let puzzle = Button::new(say!(words, "lesson-puzzle"))
            .icon(icon::PUZZLE_PIECE)
            .primary(true)
            .at(ui, main);
        shell.commands.send_if(
            puzzle || forward,
            Command::Puzzle(Puzzle::Lesson(quiz.lesson.clone())),
        );
        return;
    }
    let vote = Button::new(say!(words, "lesson-vote"))
        .icon(icon::HAND_PALM)
        .selected(quiz.votes.is_some());
    answers.send_if(
        vote.at(ui, top),
        Answer::Vote(quiz.votes.xor(Some(Votes::default()))),
    );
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
