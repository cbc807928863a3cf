//! The main menu.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Ui, pos2, vec2},
};

use super::{game_row::describe, setup::quick_start};
use crate::{
    engine::Locale,
    i18n::{Words, say},
    storage::{Daily, Kind},
    window::{
        play::{ActiveGame, AnySession},
        shell::{
            Browser, Command, Listing, Screen, Sheet, UiContext, Wanted, backdrop,
            settings::show_languages,
        },
        theme,
        ui::{
            Draw, Illustration,
            widgets::{Button, canvas, column, icon, row, text},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Menu)),
    );
}

const LEFT: f32 = 72.0;
const WIDTH: f32 = 360.0;
const ABOUT_WIDTH: f32 = 160.0;
const LANGUAGE_WIDTH: f32 = 84.0;

fn draw(
    mut contexts: EguiContexts,
    shell: UiContext,
    active: Res<ActiveGame>,
    listing: Res<Listing>,
    mut browser: ResMut<Browser>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let commands = &shell.commands;
    let mut ui = canvas(ctx, "menu");
    let screen = ui.max_rect();
    let left = ui.max_rect().left() + LEFT;
    backdrop::show(&ui);
    let top = screen.center().y - 362.0;
    theme::in_theme(false, || {
        let emblem = egui::Rect::from_min_size(pos2(left, top - 4.0), vec2(72.0, 72.0));
        Illustration::named("icon").paint(ui.painter(), emblem);
        let title = text(say!(words, "title")).bold().size(70.0);
        title.at(
            ui.painter(),
            pos2(left + 86.0, top + 30.0),
            Align2::LEFT_CENTER,
        );
        text(say!(words, "menu-tagline"))
            .size(17.0)
            .quiet()
            .wrap(WIDTH, 2)
            .at(ui.painter(), pos2(left, top + 82.0), Align2::LEFT_TOP);
        text(say!(words, "menu-credit"))
            .quiet()
            .wrap(WIDTH + 130.0, 4)
            .at(
                ui.painter(),
                pos2(left, screen.bottom() - 20.0),
                Align2::LEFT_BOTTOM,
            );
    });
    let width = ABOUT_WIDTH + 12.0 + Locale::ALL.len() as f32 * (LANGUAGE_WIDTH + 8.0);
    let corner = screen.right_top() + vec2(-20.0 - width, 16.0);
    let corner = egui::Rect::from_min_size(corner, vec2(width, 32.0));
    let mut languages = row(&mut ui, "languages", corner);
    let mut ui = column(
        &mut ui,
        "choices",
        egui::Rect::from_min_size(pos2(left, top + 138.0), vec2(WIDTH, 520.0)),
    );
    let large = |label: String, icon| Button::new(label).icon(icon).width(WIDTH).height(48.0);
    let unfinished = unfinished(words, &listing, active.game());
    let fresh = unfinished.is_none();
    let resume = large(say!(words, "continue"), icon::PLAY)
        .primary(true)
        .blocked(fresh.then(|| say!(words, "menu-nothing-to-continue")));
    let clicked = resume.show(&mut ui);
    if let Some((about, command)) = unfinished {
        note(&mut ui, about);
        commands.send_if(clicked, command);
    }
    let newcomer = fresh && listing.list().games.is_empty();
    commands.send_if(
        large(say!(words, "learn"), icon::STUDENT)
            .primary(newcomer)
            .show(&mut ui),
        Command::Sheet(Sheet::Learn),
    );
    let half = |label: String, icon| large(label, icon).width((WIDTH - 8.0) / 2.0).height(44.0);
    ui.horizontal(|ui| {
        let quick = half(say!(words, "menu-quick"), icon::LIGHTNING).primary(fresh && !newcomer);
        if quick.hint(say!(words, "menu-quick-note")).show(ui) {
            commands.send(quick_start());
        }
        commands.send_if(
            half(say!(words, "menu-new"), icon::USERS_THREE).show(ui),
            Command::Show(Screen::Setup(Kind::Classic)),
        );
    });
    ui.horizontal(|ui| {
        if half(say!(words, "daily"), icon::CALENDAR_STAR).show(ui) {
            commands.send(Command::Sheet(Sheet::Daily(Kind::Classic, Daily::today())));
        }
        commands.send_if(
            half(say!(words, "puzzles"), icon::PUZZLE_PIECE).show(ui),
            Command::Sheet(Sheet::Puzzles),
        );
    });
    ui.horizontal(|ui| {
        for (kind, icon, hint) in [
            (
                Kind::Express,
                icon::DICE_FIVE,
                say!(words, "express-tagline"),
            ),
            (Kind::Rapid, icon::TIMER, say!(words, "rapid-tagline")),
        ] {
            let button = half(words.game(kind), icon).hint(hint);
            commands.send_if(button.show(ui), Command::Show(Screen::Setup(kind)));
        }
    });
    ui.add_space(10.0);
    let small = |label: String, icon| {
        Button::new(label)
            .icon(icon)
            .width((WIDTH - 8.0) / 2.0)
            .height(38.0)
    };
    ui.horizontal(|ui| {
        commands.send_if(
            small(say!(words, "menu-lessons"), icon::GRADUATION_CAP).show(ui),
            Command::Show(Screen::Lessons),
        );
        commands.send_if(
            small(say!(words, "menu-sandbox"), icon::PAINT_BRUSH).show(ui),
            Command::Show(Screen::Sandbox),
        );
    });
    ui.horizontal(|ui| {
        commands.send_if(
            small(say!(words, "menu-games"), icon::BOOKS).show(ui),
            Command::Show(Screen::Games),
        );
        if small(say!(words, "menu-open"), icon::FOLDER_OPEN).show(ui) {
            browser.ask(Wanted::FileToOpen);
        }
    });
    ui.horizontal(|ui| {
        commands.send_if(
            small(say!(words, "reference"), icon::BOOK_OPEN).show(ui),
            Command::Sheet(Sheet::Reference),
        );
        commands.send_if(
            small(say!(words, "results"), icon::TROPHY).show(ui),
            Command::Sheet(Sheet::Results),
        );
    });
    ui.horizontal(|ui| {
        commands.send_if(
            small(say!(words, "menu-settings"), icon::GEAR).show(ui),
            Command::Sheet(Sheet::Settings),
        );
        commands.send_if(
            small(say!(words, "menu-quit"), icon::SIGN_OUT).show(ui),
            Command::SaveAndQuit(None),
        );
    });
    commands.send_if(
        Button::new(say!(words, "about"))
            .icon(icon::INFO)
            .width(ABOUT_WIDTH)
            .show(&mut languages),
        Command::Sheet(Sheet::About),
    );
    languages.add_space(12.0);
    show_languages(&mut languages, &shell, LANGUAGE_WIDTH);
    Ok(())
}

fn note(ui: &mut Ui, note: String) {
    let (_, rect) = ui.allocate_space(vec2(WIDTH, 14.0));
    text(note)
        .colour(theme::in_theme(false, theme::quiet))
        .fit(WIDTH)
        .at(
            ui.painter(),
            rect.center() - vec2(0.0, 3.0),
            Align2::CENTER_CENTER,
        );
}

/// What Continue would open: the game just left, or else the latest one on disk.
fn unfinished(
    words: Words,
    listing: &Listing,
    present: Option<&dyn AnySession>,
) -> Option<(String, Command)> {
    let in_play = present
        .filter(|game| game.puzzle().is_none())
        .map(|game| game.summary())
        .filter(|summary| summary.outcome.is_none());
    if let Some(summary) = in_play {
        return Some((describe(words, &summary), Command::Show(Screen::Playing)));
    }
    let game = listing.list().unfinished()?;
    let about = game.summary.as_ref().map_or_else(
        || say!(words, "games-damaged"),
        |summary| describe(words, summary),
    );
    Some((about, Command::Open(game.file.clone())))
}
