//! The list of lessons, in the class's order. None is locked.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, CursorIcon, Key, ScrollArea, Sense, Ui, vec2},
};

use crate::{
    i18n::say,
    teach::{Handout, LESSON_FILES},
    window::{
        shell::{Command, Course, Export, Listed, Screen, UiContext, backdrop::show_panel},
        theme,
        ui::{
            Draw,
            widgets::{
                Button, canvas, column, glyph, hotspot, icon, plate, pressed, row, row_from_right,
                take_bottom, take_left, take_right, take_top, text,
            },
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Lessons)),
    );
}

const CARD: f32 = 65.0;

fn draw(mut contexts: EguiContexts, shell: UiContext, course: Res<Course>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let mut ui = canvas(ctx, "lessons");
    let mut rest = show_panel(&ui, vec2(1340.0, 770.0));
    let head = take_top(&mut rest, 62.0, 14.0);
    text(say!(words, "menu-lessons")).bold().size(28.0).at(
        ui.painter(),
        head.left_top(),
        Align2::LEFT_TOP,
    );
    text(say!(words, "lessons-intro"))
        .size(16.0)
        .quiet()
        .fit(head.width())
        .at(ui.painter(), head.left_bottom(), Align2::LEFT_BOTTOM);
    let foot = take_bottom(&mut rest, 40.0, 10.0);
    let order = course.in_order(&shell.storage.settings);
    let width = (rest.width() - 10.0) / 2.0;
    let mut list = column(&mut ui, "list", rest.with_max_x(rest.right() + 16.0));
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut list, |ui| {
            for first in (0..order.len()).step_by(2) {
                let (_, mut pair) = ui.allocate_space(vec2(rest.width(), CARD));
                for place in first..order.len().min(first + 2) {
                    let card = take_left(&mut pair, width, 10.0);
                    show_lesson(
                        &column(ui, &order[place].file_name, card),
                        card,
                        &order,
                        place,
                        &shell,
                    );
                }
            }
        });
    show_foot(&mut ui, foot, &shell);
    shell
        .commands
        .send_if(pressed(ctx, Key::Escape), Command::Show(Screen::Menu));
    Ok(())
}

fn show_foot(ui: &mut Ui, foot: egui::Rect, shell: &UiContext) {
    let (words, settings) = (**shell.words, &shell.storage.settings);
    let button = |label, icon| Button::new(label).icon(icon).height(40.0);
    let mut left = row(ui, "left", foot);
    let back = button(say!(words, "back"), icon::CARET_LEFT).width(140.0);
    shell
        .commands
        .send_if(back.show(&mut left), Command::Show(Screen::Menu));
    let write = button(say!(words, "lessons-write"), icon::PENCIL_SIMPLE)
        .hint(say!(words, "lessons-write-hint"));
    shell
        .commands
        .send_if(write.show(&mut left), Command::Show(Screen::Sandbox));
    let mut right = row_from_right(ui, "right", foot);
    let nothing = settings
        .lessons_solved
        .is_empty()
        .then(|| say!(words, "lessons-reset-nothing"));
    let reset =
        button(say!(words, "lessons-reset"), icon::ARROW_COUNTER_CLOCKWISE).blocked(nothing);
    shell.configure(reset.show(&mut right), |settings| {
        settings.lessons_solved.clear()
    });
    let usual = settings
        .lesson_order
        .is_empty()
        .then(|| say!(words, "lessons-order-is-usual"));
    let unsort = button(say!(words, "lessons-usual-order"), icon::LIST_NUMBERS).blocked(usual);
    shell.configure(unsort.show(&mut right), |settings| {
        settings.lesson_order.clear()
    });
    right.add_space(16.0);
    for (is_letter, id) in [(true, "paper-letter"), (false, "paper-a4")] {
        let paper = Button::new(say!(words, id))
            .height(40.0)
            .selected(settings.letter_paper == is_letter);
        shell.configure(paper.show(&mut right), |settings| {
            settings.letter_paper = is_letter
        });
    }
    text(say!(words, "paper")).bold().quiet().show(&mut right);
}

fn show_lesson(ui: &Ui, card: egui::Rect, order: &[&Listed], place: usize, shell: &UiContext) {
    let (painter, words, listed) = (ui.painter(), **shell.words, order[place]);
    let (title, summary) = match listed.lesson.as_ref().map(|lesson| lesson.told_in(words)) {
        Some((title, told)) if told.summary.is_empty() => (title, told.question),
        Some((title, told)) => (title, told.summary),
        None => (listed.file_name.clone(), say!(words, "lessons-damaged")),
    };
    let title = Some(crate::engine::excerpt(&title)).filter(|title| !title.is_empty());
    let title = title.unwrap_or_else(|| listed.file_name.clone());
    let solved = &shell.storage.settings.lessons_solved;
    let solved = listed
        .lesson
        .as_ref()
        .is_some_and(|lesson| solved.contains(&lesson.title));
    let mut rest = card.shrink(12.0);
    let tools = take_right(&mut rest, 142.0, 8.0);
    let response = hotspot(ui, card.with_max_x(tools.left()), &title, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    if response.clicked() {
        // Opening a damaged file says what is wrong with it.
        let open = listed
            .lesson
            .clone()
            .map(Command::Teach)
            .or(listed.file.clone().map(Command::Open));
        open.into_iter()
            .for_each(|command| shell.commands.send(command));
    }
    match response.hovered() {
        true => plate(painter, card, theme::raised(), theme::go()),
        false => plate(painter, card, theme::inset(), theme::edge()),
    }
    let mark = take_left(&mut rest, 44.0, 12.0).center();
    painter.circle_filled(mark, 21.0, if solved { theme::go() } else { theme::sea() });
    let number = match solved {
        true => glyph(icon::CHECK_FAT).colour(theme::ink()),
        false => text((place + 1).to_string()).bold().colour(theme::go()),
    };
    number.size(20.0).at(painter, mark, Align2::CENTER_CENTER);
    let title = text(title).bold().size(18.0).fit(rest.width() - 70.0);
    let summary = text(summary.replace('\n', " "))
        .size(14.0)
        .quiet()
        .wrap(rest.width(), 2);
    let height = title.lay_out(painter).size().y + 1.0 + summary.lay_out(painter).size().y;
    let title = title.at(
        painter,
        rest.left_center() - vec2(0.0, height / 2.0),
        Align2::LEFT_TOP,
    );
    let is_on_the_bench = listed
        .lesson
        .as_ref()
        .is_some_and(|lesson| lesson.study.is_some());
    let tag = match listed.file {
        _ if solved => Some((say!(words, "lessons-solved"), theme::go())),
        Some(_) => Some((say!(words, "lessons-own"), theme::event())),
        None => is_on_the_bench.then(|| (say!(words, "bench"), theme::quiet())),
    };
    if let Some((tag, colour)) = tag {
        text(tag).bold().colour(colour).at(
            painter,
            title.right_center() + vec2(10.0, 1.0),
            Align2::LEFT_CENTER,
        );
    }
    summary.at(
        painter,
        title.left_bottom() + vec2(0.0, 1.0),
        Align2::LEFT_TOP,
    );
    show_tools(
        ui,
        tools.shrink2(vec2(0.0, (tools.height() - 32.0) / 2.0)),
        order,
        place,
        shell,
    );
}

fn show_tools(ui: &Ui, mut rest: egui::Rect, order: &[&Listed], place: usize, shell: &UiContext) {
    let (words, listed) = (**shell.words, order[place]);
    let mut button = |id, icon, blocked: Option<&str>| {
        let button = Button::new(say!(words, id, number = place + 1)).icon_only(icon);
        button
            .blocked(blocked.map(|id| say!(words, id)))
            .at(ui, take_left(&mut rest, 32.0, 4.0))
    };
    for (id, icon, other) in [
        (
            "lessons-earlier",
            icon::ARROW_FAT_LEFT,
            place.checked_sub(1),
        ),
        (
            "lessons-later",
            icon::ARROW_FAT_RIGHT,
            Some(place + 1).filter(|&next| next < order.len()),
        ),
    ] {
        shell.configure(
            button(id, icon, other.is_none().then_some("lessons-at-the-end")),
            |settings| {
                settings.lesson_order = order
                    .iter()
                    .map(|listed| listed.file_name.clone())
                    .collect();
                settings.lesson_order.swap(place, other.unwrap_or(place));
            },
        );
    }
    let lesson = listed.lesson.as_ref();
    let printed = button(
        "lessons-handout",
        icon::PRINTER,
        lesson.is_none().then_some("lessons-damaged"),
    );
    if let Some(lesson) = lesson.filter(|_| printed) {
        shell.commands.send(Command::Export(Export::Handout(
            Handout::of_lesson(lesson, words).into(),
        )));
    }
    match (
        &listed.file,
        lesson.and_then(|lesson| Some((lesson, lesson.number?))),
    ) {
        (Some(file), _) => shell.commands.send_if(
            button("lessons-remove", icon::TRASH, None),
            Command::RemoveLesson(file.clone()),
        ),
        (None, Some((lesson, number))) if button("lessons-copy-of", icon::COPY, None) => {
            shell.commands.send(Command::AddLesson(
                lesson.title.clone(),
                LESSON_FILES[number - 1].1.into(),
            ));
        }
        _ => {}
    }
}
