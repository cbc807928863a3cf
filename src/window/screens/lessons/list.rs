//! The list of lessons. None is locked.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, CursorIcon, Key, Sense, Ui, vec2},
};

use crate::{
    i18n::say,
    teach::LESSON_FILES,
    window::{
        play::lessons::LESSONS,
        shell::{Command, Export, Screen, UiContext, backdrop::show_panel},
        theme,
        ui::{
            Draw,
            widgets::{
                Button, canvas, glyph, hotspot, icon, plate, pressed, take_bottom, take_left,
                take_right, take_top, text,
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

fn draw(mut contexts: EguiContexts, shell: UiContext) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let ui = canvas(ctx, "lessons");
    let mut rest = show_panel(&ui, vec2(1130.0, 680.0));
    let head = take_top(&mut rest, 62.0, 18.0);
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
    let mut foot = take_bottom(&mut rest, 44.0, 8.0);
    let back = Button::new(say!(words, "back"))
        .icon(icon::CARET_LEFT)
        .at(&ui, take_left(&mut foot, 140.0, 0.0));
    shell.commands.send_if(
        back || pressed(ctx, Key::Escape),
        Command::Show(Screen::Menu),
    );
    let nothing = shell
        .storage
        .settings
        .lessons_solved
        .is_empty()
        .then(|| say!(words, "lessons-reset-nothing"));
    let reset = Button::new(say!(words, "lessons-reset"))
        .icon(icon::ARROW_COUNTER_CLOCKWISE)
        .blocked(nothing);
    shell.configure(
        reset.at(&ui, take_right(&mut foot, 200.0, 0.0)),
        |settings| settings.lessons_solved.clear(),
    );
    let cell = vec2(
        (rest.width() + 12.0) / 2.0,
        rest.height() / LESSONS.len().div_ceil(2) as f32,
    );
    for index in 0..LESSONS.len() {
        let corner = rest.min + vec2((index % 2) as f32, (index / 2) as f32) * cell;
        show_lesson(
            &ui,
            egui::Rect::from_min_size(corner, cell - vec2(12.0, 12.0)),
            index,
            &shell,
        );
    }
    Ok(())
}

fn show_lesson(ui: &Ui, card: egui::Rect, index: usize, shell: &UiContext) {
    let painter = ui.painter();
    let words = **shell.words;
    let lesson = &LESSONS[index];
    let solved = shell
        .storage
        .settings
        .lessons_solved
        .contains(&lesson.title);
    let response = hotspot(ui, card, &lesson.told_in(words).0, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    shell
        .commands
        .send_if(response.clicked(), Command::Teach(lesson.clone()));
    plate(
        painter,
        card,
        if response.hovered() {
            theme::raised()
        } else {
            theme::inset()
        },
        if response.hovered() {
            theme::go()
        } else {
            theme::edge()
        },
    );
    let mut rest = card.shrink(16.0);
    let mark = take_left(&mut rest, 48.0, 14.0).center();
    painter.circle_filled(mark, 23.0, if solved { theme::go() } else { theme::sea() });
    let number = if solved {
        glyph(icon::CHECK_FAT).colour(theme::ink())
    } else {
        text((index + 1).to_string()).bold().colour(theme::go())
    };
    number.size(22.0).at(painter, mark, Align2::CENTER_CENTER);
    let copy = Button::new(say!(words, "lessons-copy"))
        .icon_only(icon::COPY)
        .name(say!(words, "lessons-copy-of", number = index + 1));
    if copy.at(
        ui,
        egui::Rect::from_center_size(take_right(&mut rest, 34.0, 10.0).center(), vec2(34.0, 34.0)),
    ) {
        shell.commands.send(Command::Export(Export::Scenario {
            name: lesson.title.clone(),
            text: LESSON_FILES[index].1.into(),
        }));
    }
    let title = text(lesson.told_in(words).0)
        .bold()
        .size(19.0)
        .fit(rest.width() - 60.0)
        .at(painter, rest.left_top(), Align2::LEFT_TOP);
    if solved {
        text(say!(words, "lessons-solved"))
            .bold()
            .colour(theme::go())
            .at(
                painter,
                title.right_center() + vec2(10.0, 1.0),
                Align2::LEFT_CENTER,
            );
    }
    text(lesson.told_in(words).1.summary)
        .size(14.0)
        .quiet()
        .wrap(rest.width(), 2)
        .at(
            painter,
            title.left_bottom() + vec2(0.0, 6.0),
            Align2::LEFT_TOP,
        );
}
