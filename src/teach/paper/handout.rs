//! A handout: the map, the rule, questions with room to write, and the key on a page of its own.

use super::{
    diagram::Diagram,
    page::{Pages, Paper},
    picture::*,
};
use crate::{
    bench::{Experiment, Goal, Study},
    classic::LessonText,
    i18n::{Words, say},
    outbreak::{CitySet, Disease, FULL},
    teach::{Chart, Lesson, Story},
};

const TITLE: Style = style(40.0, true);
const BOLD: Style = style(22.0, true);
const BODY: Style = style(22.0, false);
const SMALL: Style = style(19.0, false);
/// Of the map on the pupils' page, which takes what the questions leave.
const MAP_HEIGHTS: (f32, f32) = (520.0, 760.0);
/// A key takes no longer to work out than with the usual number.
const MOST_TRIALS: u32 = 10_000;

const fn style(size: f32, bold: bool) -> Style {
    let colour = BLACK;
    Style { size, colour, bold }
}

#[derive(Clone)]
pub struct Handout {
    pub title: String,
    text: LessonText,
    subject: Subject,
}

#[derive(Clone)]
enum Subject {
    /// The cities to show, and what each card does to them in turn.
    Cards(CitySet, Vec<Story>),
    Study(Box<Study>),
}

/// All that decides the chain, besides what is on the map.
pub(super) fn rules_of(story: &Story, words: Words) -> Vec<String> {
    let colour = words.colour(story.colour);
    let mut rules = vec![say!(
        words,
        "worksheet-rule",
        by = story.by(),
        colour = &colour
    )];
    rules.extend(story.epidemic.then(|| say!(words, "handout-epidemic")));
    rules.extend(
        story
            .gathered
            .map(|cubes| say!(words, "handout-gathered", cubes = cubes)),
    );
    rules.extend(match story.setting.disease {
        Disease::Active => None,
        Disease::Cured => Some(say!(words, "handout-cured", colour = &colour)),
        Disease::Eradicated => Some(say!(words, "handout-eradicated", colour = &colour)),
    });
    let near = story.surroundings();
    for &(role, city) in &story.setting.pawns {
        if role.card().shields.is_some() && near.contains(city) {
            rules.push(say!(
                words,
                "handout-role",
                role = words.role(role),
                ability = words.ability(role)
            ));
        }
    }
    let (field, capacity) = (&story.setting.field, story.setting.capacity(story.colour));
    let pieces = [
        (!field.vaccines.is_empty(), "handout-vaccine"),
        (!field.checkpoints.is_empty(), "handout-checkpoint"),
        (!field.cordons.is_empty(), "handout-cordon"),
    ];
    rules.extend(
        pieces
            .into_iter()
            .filter(|(is_out, _)| *is_out)
            .map(|(_, id)| say!(words, id)),
    );
    rules.extend(field.held.iter().map(|&cube| words.held_cube(cube)));
    rules.extend(
        (capacity < FULL).then(|| say!(words, "news-season", colour = &colour, cubes = capacity)),
    );
    let quarantine = story.setting.solo.and_then(|solo| solo.quarantine);
    rules.extend(quarantine.map(|city| say!(words, "handout-quarantine", city = words.city(city))));
    let limits = story.tally(0).filter(|_| story.chain.collapse.is_some());
    if let Some(((outbreaks, last, _), supply)) = limits.zip(story.setting.supply) {
        rules.push(say!(
            words,
            "handout-limits",
            count = outbreaks,
            last = last,
            supply = supply
        ));
    }
    rules
}

impl Handout {
    pub fn of_story(story: &Story, words: Words) -> Self {
        Self {
            title: say!(words, "worksheet-title"),
            text: LessonText::default(),
            subject: Subject::Cards(story.surroundings(), vec![story.clone()]),
        }
    }

    pub fn of_study(study: &Study, words: Words) -> Self {
        Self {
            title: say!(words, "handout-bench-title"),
            text: LessonText::default(),
            subject: Subject::Study(study.clone().into()),
        }
    }

    pub fn of_lesson(lesson: &Lesson, words: Words) -> Self {
        let (title, text) = lesson.told_in(words);
        let shown = lesson
            .answer
            .iter()
            .fold(lesson.region(), |shown, story| shown | story.surroundings());
        let subject = match &lesson.study {
            Some(study) => Subject::Study(study.clone().into()),
            None => Subject::Cards(shown, lesson.answer.clone()),
        };
        Self {
            title,
            text,
            subject,
        }
    }

    /// An experiment's key is worked out here, which takes a second or two.
    pub fn pages(&self, paper: Paper, words: Words) -> Vec<Picture> {
        let mut pages = Pages::new(paper);
        pages.write(&say!(words, "handout-name"), SMALL);
        pages.write(&self.title, TITLE);
        pages.write(&self.text.question, BODY);
        match &self.subject {
            Subject::Cards(shown, stories) => self.of_cards(&mut pages, *shown, stories, words),
            Subject::Study(study) => {
                self.of_the_bench(&mut pages, study, words.on(study.experiment.map))
            }
        }
        pages.finish()
    }

    fn begin_the_key(&self, pages: &mut Pages, words: Words) {
        pages.turn();
        pages.write(&say!(words, "handout-key", title = &self.title), TITLE);
    }

    fn end_the_key(&self, pages: &mut Pages, words: Words) {
        pages.write(&self.text.explanation, BODY);
        if !self.text.leaves_out.is_empty() {
            pages.write(
                &say!(words, "lesson-leaves-out", text = &self.text.leaves_out),
                BODY,
            );
        }
    }

    fn of_cards(&self, pages: &mut Pages, shown: CitySet, stories: &[Story], words: Words) {
        let Some(first) = stories.first() else {
            return;
        };
        let words = words.on(first.setting.map);
        let cards: Vec<_> = stories.iter().map(|story| story.card(words)).collect();
        pages.write(&cards.join("  →  "), BOLD);
        let mut rules = Vec::new();
        // The first rule is the same for each, but for the colour.
        let each = stories
            .iter()
            .enumerate()
            .flat_map(|(index, story)| rules_of(story, words).into_iter().skip(index.min(1)));
        for rule in each {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        rules.push(say!(words, "handout-legend"));
        pages.write(&words.paragraph(&rules), SMALL);
        let questions: Vec<_> = first
            .questions(words)
            .into_iter()
            .zip([0, 1, 2, 2])
            .collect();
        let diagram =
            |frame| Diagram::new(first.setting.map, shown, frame, true, words).set(&first.setting);
        let frame = frame_above(pages, &questions);
        diagram(frame).draw(&mut pages.page, &[]);
        questions
            .iter()
            .for_each(|(question, lines)| pages.ask(question, BOLD, *lines));

        self.begin_the_key(pages, words);
        let chains: Vec<_> = stories.iter().map(|story| &story.chain).collect();
        let mut after = diagram(pages.take(frame[1].1 - frame[0].1));
        after.cubes = stories
            .last()
            .map_or(after.cubes, |last| last.cubes_after(last.outbreaks()));
        after.draw(&mut pages.page, &chains);
        pages.write(&say!(words, "handout-after"), SMALL);
        let count = stories.iter().map(Story::outbreaks).sum::<usize>();
        pages.write(&say!(words, "outbreak-count", count = count), BOLD);
        let mut numbers = 1..;
        for story in stories {
            pages.write(&story.caption(words, 0), BODY);
            for (step, number) in (1..=story.outbreaks()).zip(&mut numbers) {
                pages.write(&format!("{number}. {}", story.caption(words, step)), BODY);
            }
        }
        let what_ifs = stories.iter().flat_map(|story| {
            story
                .what_ifs()
                .into_iter()
                .take(3)
                .map(|tried| (story.outbreaks(), tried))
        });
        for (index, (were, tried)) in what_ifs.enumerate() {
            if index == 0 {
                pages.write(&say!(words, "what-if-title"), BOLD);
            }
            let change = tried.change.label(words);
            pages.write(
                &say!(
                    words,
                    "handout-what-if",
                    change = change,
                    before = were,
                    after = tried.story.outbreaks()
                ),
                BODY,
            );
        }
        self.end_the_key(pages, words);
    }

    fn of_the_bench(&self, pages: &mut Pages, study: &Study, words: Words) {
        let brief = |experiment: &Experiment| Experiment {
            trials: experiment.trials.min(MOST_TRIALS),
            ..experiment.clone()
        };
        let experiment = brief(&study.experiment);
        let (map, results) = (experiment.map, experiment.run_to_the_end());
        let cities = study
            .goal
            .map_or((map.cities().len() / 4).clamp(1, 3), |goal| goal.cities);
        let rule = words.rule_of(experiment.model);
        pages.write(
            &words.paragraph(&[rule, say!(words, "bench-protection-rule")]),
            SMALL,
        );
        let legend = (!results.protected.is_empty()).then(|| say!(words, "handout-protected"));
        pages.write(
            &words.paragraph(&Vec::from_iter(
                [words.experiment(&experiment)].into_iter().chain(legend),
            )),
            BOLD,
        );
        let questions = [
            (
                say!(words, "handout-guess", measure = words.measure(&experiment)),
                1,
            ),
            (say!(words, "handout-choose", count = cities), 2),
            (say!(words, "handout-leaves-out"), 2),
        ];
        let mut diagram = Diagram::new(
            map,
            map.cities(),
            frame_above(pages, &questions),
            true,
            words,
        );
        diagram.protected = results.protected;
        diagram.draw(&mut pages.page, &[]);
        questions
            .iter()
            .for_each(|(question, lines)| pages.ask(question, BOLD, *lines));

        let swept = if study.kept.is_empty() {
            std::slice::from_ref(&study.experiment)
        } else {
            &study.kept
        };
        let curves: Vec<_> = swept
            .iter()
            .filter_map(|kept| Some((kept, brief(kept).sweep(study.sweep, &|_| true)?)))
            .collect();
        let curves: Vec<_> = curves.iter().map(|(kept, curve)| (*kept, curve)).collect();
        let chart = Chart::of_curves(&experiment, study.sweep, &curves, words);
        let names: Vec<_> = chart.lines.iter().map(|line| line.name.as_str()).collect();
        let sketch = say!(words, "handout-sketch", curves = names.join(" / "));
        if pages.room() < 620.0 {
            pages.turn();
        }
        pages.ask(&sketch, BOLD, 0);
        let frame = pages.take(540.0);
        pages
            .page
            .draw_chart(&chart.axes_alone(), frame, true, words);
        pages.ask(&say!(words, "handout-compare"), BOLD, 4);

        self.begin_the_key(pages, words);
        pages.write(
            &format!("1. {}", words.estimate(&experiment, results.estimate())),
            BODY,
        );
        let frame = pages.take(380.0);
        pages.page.draw_chart(
            &Chart::of_histogram(&experiment, &results, words),
            frame,
            true,
            words,
        );
        let goal = Goal { cities, mean: 0.0 };
        if let Some((best, mean)) = goal.attempt(&experiment, &|_| true) {
            let found = say!(
                words,
                "handout-best",
                cities = words.cities(best),
                mean = words.decimal(mean, 1)
            );
            pages.write(
                &format!(
                    "2. {}",
                    words.paragraph(&[found, say!(words, "bench-no-proof")])
                ),
                BODY,
            );
        }
        let usual = say!(words, "bench-leaves-out");
        let leaves_out = if self.text.leaves_out.is_empty() {
            &usual
        } else {
            &self.text.leaves_out
        };
        pages.write(
            &format!("3. {}", say!(words, "lesson-leaves-out", text = leaves_out)),
            BODY,
        );
        pages.write("4, 5.", BODY);
        let frame = pages.take(500.0);
        pages.page.draw_chart(&chart, frame, true, words);
        pages.write(&self.text.explanation, BODY);
    }
}

/// As tall as leaves room for the `questions`, within reason.
fn frame_above(pages: &mut Pages, questions: &[(String, u8)]) -> [Point; 2] {
    let below: f32 = questions
        .iter()
        .map(|(question, lines)| pages.height_of(question, BOLD, *lines))
        .sum();
    pages.take((pages.room() - below - 1.0).clamp(MAP_HEIGHTS.0, MAP_HEIGHTS.1))
}
