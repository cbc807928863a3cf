//! The searchable rules.

use bevy_egui::egui::{ScrollArea, Ui};

use crate::{
    i18n::{Article, ArticleKind, Words, say},
    storage::Kind,
    window::{
        theme,
        ui::widgets::{choice, glyph, icon, passage, text, text_box},
    },
};

pub struct ReferencePage {
    articles: Vec<Article>,
    game: Kind,
    nature: Option<ArticleKind>,
    typed: String,
    focused: bool,
}

impl ReferencePage {
    pub fn new(words: Words, game: Kind) -> Self {
        Self {
            articles: words.reference(),
            game,
            nature: None,
            typed: String::new(),
            focused: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, words: Words) {
        let label = say!(words, "reference-search");
        let width = ui.available_width();
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
            ui.memory_mut(|memory| memory.request_focus(ui.id().with(&label)));
        }
        text_box(ui, &label, &mut self.typed, &label, width, 60);
        ui.horizontal_top(|ui| {
            choice(
                ui,
                width / 2.0 - 12.0,
                &mut self.game,
                Kind::ALL.map(|kind| (kind, words.game(kind))),
            );
            ui.add_space(16.0);
            choice(
                ui,
                width / 2.0 - 12.0,
                &mut self.nature,
                [
                    (None, say!(words, "reference-all")),
                    (Some(ArticleKind::Trap), say!(words, "reference-trap")),
                    (Some(ArticleKind::Ours), say!(words, "reference-ours")),
                ],
            );
        });
        let wanted = |article: &&Article| {
            article.game == self.game
                && self.nature.is_none_or(|nature| nature == article.nature)
                && article.relevance(&self.typed) > 0
        };
        let mut found: Vec<_> = self.articles.iter().filter(wanted).collect();
        found.sort_by_cached_key(|article| std::cmp::Reverse(article.relevance(&self.typed)));
        let height = (ui.ctx().viewport_rect().height() - 220.0).clamp(160.0, 540.0);
        ScrollArea::vertical()
            .id_salt((
                &self.typed,
                self.game.name(),
                self.nature.map(|nature| nature as u8),
            ))
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                if found.is_empty() {
                    text(say!(words, "reference-nothing", typed = self.typed.trim()))
                        .size(16.0)
                        .quiet()
                        .show(ui);
                }
                found
                    .into_iter()
                    .for_each(|article| show_article(ui, article, words));
            });
    }
}

fn show_article(ui: &mut Ui, article: &Article, words: Words) {
    ui.add_space(8.0);
    passage(ui, &article.title, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            text(&article.title).bold().size(18.0).show(ui);
            let (sign, tag, colour) = match article.nature {
                ArticleKind::Rule => return,
                ArticleKind::Trap => (
                    icon::WARNING,
                    say!(words, "reference-trap"),
                    theme::danger(),
                ),
                ArticleKind::Fieldwork => (icon::BACKPACK, say!(words, "fieldwork"), theme::go()),
                ArticleKind::Ours => (icon::GAVEL, say!(words, "reference-ours"), theme::event()),
            };
            glyph(sign).size(15.0).colour(colour).show(ui);
            text(tag).bold().colour(colour).show(ui);
        });
        article
            .body
            .lines()
            .for_each(|paragraph| _ = text(paragraph).size(15.0).show(ui));
    });
}
