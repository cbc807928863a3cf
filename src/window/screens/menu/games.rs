//! The list of saved games: searching it, and opening and deleting what it holds.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Key, Rect, ScrollArea, Ui, vec2},
};

use super::game_row::{self, Labels};
use crate::{
    engine::{Locale, fold},
    i18n::{Words, say},
    storage::SaveEntry,
    window::{
        shell::{Browser, Command, Listing, Screen, UiContext, Wanted, backdrop},
        theme,
        ui::{
            Draw,
            widgets::{
                Button, canvas, column, dialog, icon, plate, pressed, row, row_from_right,
                take_bottom, take_left, take_right, take_top, text, text_box,
            },
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_systems(OnExit(Screen::Games), |mut page: ResMut<Page>| {
            *page = Page::default()
        })
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(in_state(Screen::Games)),
        );
}

const ROW: f32 = 62.0;
const LONGEST_SEARCH: usize = 60;

#[derive(Resource, Default)]
struct Page {
    search: String,
    /// Each game's labels, folded, for this revision of the list and this language.
    index: Option<((u64, Locale), Vec<String>)>,
    ticked: HashSet<PathBuf>,
    /// Those that the players are being asked about deleting.
    doomed: Vec<Arc<SaveEntry>>,
}

impl Page {
    /// The games whose rows have every word of the search.
    fn found<'a>(&mut self, listing: &'a Listing, words: Words) -> Vec<&'a Arc<SaveEntry>> {
        let games = &listing.list().games;
        let wanted: Vec<_> = self.search.split_whitespace().map(fold).collect();
        if wanted.is_empty() {
            return games.iter().collect();
        }
        let key = (listing.revision(), words.locale);
        self.index.take_if(|(known, _)| *known != key);
        let (_, index) = self.index.get_or_insert_with(|| {
            let labels = games
                .iter()
                .map(|game| fold(&Labels::of(game, words).joined()));
            (key, labels.collect())
        });
        games
            .iter()
            .zip(index)
            .filter(|(_, labels)| wanted.iter().all(|word| labels.contains(word)))
            .map(|(game, _)| game)
            .collect()
    }
}

fn draw(
    mut contexts: EguiContexts,
    shell: UiContext,
    listing: Res<Listing>,
    mut browser: ResMut<Browser>,
    mut page: ResMut<Page>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let words = **shell.words;
    let mut ui = canvas(ctx, "games");
    let mut rest = backdrop::show_panel(&ui, vec2(1200.0, 720.0));
    let found = page.found(&listing, words);
    show_head(
        &mut ui,
        take_top(&mut rest, 36.0, 14.0),
        &mut page,
        &found,
        words,
    );
    show_foot(
        &ui,
        take_bottom(&mut rest, 44.0, 14.0),
        &shell,
        &mut browser,
    );
    if found.is_empty() {
        let why = match listing.list().games[..] {
            _ if listing.is_reading() => say!(words, "games-reading"),
            [] => say!(words, "games-none"),
            _ => say!(words, "games-no-match"),
        };
        text(why)
            .size(16.0)
            .quiet()
            .at(ui.painter(), rest.center(), Align2::CENTER_CENTER);
    }
    let mut list = column(&mut ui, "list", rest);
    ScrollArea::vertical()
        .auto_shrink(false)
        .show_rows(&mut list, ROW, found.len(), |ui, rows| {
            for index in rows {
                show_row(ui, found[index], index + 1, &mut page, &shell);
            }
        });
    if !page.doomed.is_empty() {
        confirm_deletion(&ui, &mut page, &shell);
    }
    Ok(())
}

fn show_head(
    ui: &mut Ui,
    mut rest: Rect,
    page: &mut Page,
    found: &[&Arc<SaveEntry>],
    words: Words,
) {
    let title = take_left(&mut rest, 290.0, 10.0);
    text(say!(words, "menu-games"))
        .bold()
        .size(28.0)
        .fit(title.width())
        .at(ui.painter(), title.left_center(), Align2::LEFT_CENTER);
    let label = say!(words, "games-search");
    let mut search = row(ui, "search", take_left(&mut rest, 340.0, 10.0));
    text_box(
        &mut search,
        &label,
        &mut page.search,
        &label,
        330.0,
        LONGEST_SEARCH,
    );

    // What the search hides is not deleted, ticked or not.
    let ticked: Vec<_> = found
        .iter()
        .filter(|game| page.ticked.contains(&game.file))
        .collect();
    let mut ui = row_from_right(ui, "many", rest);
    let delete = Button::new(say!(words, "games-delete-ticked", count = ticked.len()))
        .icon(icon::TRASH)
        .accent(theme::doom())
        .blocked(ticked.is_empty().then(|| say!(words, "games-none-ticked")));
    if delete.height(36.0).show(&mut ui) {
        page.doomed = ticked.iter().map(|&&game| game.clone()).collect();
    }
    let all = !found.is_empty() && ticked.len() == found.len();
    let tick_all = Button::new(say!(
        words,
        if all {
            "games-untick-all"
        } else {
            "games-tick-all"
        },
        count = found.len()
    ))
    .icon(icon::CHECKS)
    .blocked(
        found
            .is_empty()
            .then(|| say!(words, "games-nothing-to-tick")),
    );
    if tick_all.height(36.0).show(&mut ui) {
        page.ticked = found
            .iter()
            .filter(|_| !all)
            .map(|game| game.file.clone())
            .collect();
    }
}

fn show_foot(ui: &Ui, mut rest: Rect, shell: &UiContext, browser: &mut Browser) {
    let words = **shell.words;
    let back = Button::new(say!(words, "back")).icon(icon::CARET_LEFT);
    let back = back.at(ui, take_left(&mut rest, 140.0, 16.0)) || pressed(ui.ctx(), Key::Escape);
    shell.commands.send_if(back, Command::Show(Screen::Menu));
    let open = Button::new(say!(words, "menu-open")).icon(icon::FOLDER_OPEN);
    if open.at(ui, take_right(&mut rest, 190.0, 16.0)) {
        browser.ask(Wanted::FileToOpen);
    }
    let saves = shell.storage.home.saves();
    let folder = saves.parent().unwrap_or(&saves).display().to_string();
    text(say!(words, "games-folder", folder = folder))
        .quiet()
        .wrap(rest.width(), 2)
        .at(ui.painter(), rest.left_center(), Align2::LEFT_CENTER);
}

fn show_row(ui: &mut Ui, game: &Arc<SaveEntry>, number: usize, page: &mut Page, shell: &UiContext) {
    let words = **shell.words;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let ticked = page.ticked.contains(&game.file);
    let edge = match game.damage {
        _ if ticked => theme::go(),
        Some(_) => theme::danger(),
        None => theme::inset(),
    };
    plate(ui.painter(), rect, theme::inset(), edge);
    let mut rest = rect.shrink2(vec2(12.0, 9.0));
    let low = |rect: Rect| rect.shrink2(vec2(0.0, 5.0));
    let button = |label: String| {
        Button::new(&label).name(say!(words, "games-button", label = label, number = number))
    };
    let tick = button(say!(words, "games-tick"))
        .icon_only(if ticked { icon::CHECK_FAT } else { "" })
        .selected(ticked);
    if tick.at(ui, low(take_left(&mut rest, 34.0, 12.0))) && !page.ticked.remove(&game.file) {
        page.ticked.insert(game.file.clone());
    }
    let delete = low(take_right(&mut rest, 38.0, 6.0));
    let open = button(say!(words, "games-open")).icon(icon::PLAY);
    let open = open.at(ui, low(take_right(&mut rest, 96.0, 12.0)));
    shell
        .commands
        .send_if(open, Command::Open(game.file.clone()));
    if button(say!(words, "games-delete"))
        .icon_only(icon::TRASH)
        .at(ui, delete)
    {
        page.doomed = vec![game.clone()];
    }
    game_row::show(ui, rest, game, words);
}

fn confirm_deletion(ui: &Ui, page: &mut Page, shell: &UiContext) {
    let words = **shell.words;
    let (mut keep, mut delete) = (false, false);
    let dismissed = dialog(ui.ctx(), "delete", 460.0, |ui| {
        let question = say!(words, "games-delete-question", count = page.doomed.len());
        text(question).bold().size(20.0).show(ui);
        text(say!(words, "games-delete-note")).size(15.0).show(ui);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let button = |label| Button::new(label).width(170.0).height(36.0);
            keep = button(say!(words, "games-keep")).primary(true).show(ui);
            let really = button(say!(words, "games-really-delete")).icon(icon::TRASH);
            delete = really.accent(theme::doom()).show(ui);
        });
    });
    if delete {
        shell
            .commands
            .send(Command::Delete(std::mem::take(&mut page.doomed)));
    } else if keep || dismissed {
        page.doomed.clear();
    }
}
