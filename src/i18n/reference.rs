//! The rules reference, and searching it.

use super::{Words, say};
use crate::{
    engine::{Locale, fold, locale},
    storage::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArticleKind {
    Rule,
    /// A case that people get wrong.
    Trap,
    /// A ruling or a design of Cordon's own.
    Ours,
    /// A piece of the expansion.
    Fieldwork,
}

pub struct Article {
    pub game: Kind,
    pub nature: ArticleKind,
    pub title: String,
    pub body: String,
    /// The title and the body as they are searched.
    folded: [String; 2],
}

impl Article {
    /// 0 if any of the words `typed` is missing, 2 if all are in the title, and otherwise 1.
    pub fn relevance(&self, typed: &str) -> u8 {
        let [title, body] = &self.folded;
        let found = |word: String| {
            if title.contains(&word) {
                2
            } else {
                u8::from(body.contains(&word))
            }
        };
        typed
            .split_whitespace()
            .map(fold)
            .map(found)
            .min()
            .unwrap_or(1)
    }
}

impl Words {
    /// Every article, in reading order.
    pub fn reference(self) -> Vec<Article> {
        let lines = locale::sources(Locale::English)
            .iter()
            .flat_map(|file| file.lines());
        let article = |line: &str| {
            let name = line.strip_prefix("rule-")?.strip_suffix(" =")?;
            let mut parts = name.split('-');
            let text = say!(self, &format!("rule-{}", name));
            let game = parts
                .next()
                .and_then(|game| Kind::ALL.into_iter().find(|kind| kind.name() == game))?;
            let nature = match parts.next()? {
                "trap" => ArticleKind::Trap,
                "ours" => ArticleKind::Ours,
                "fieldwork" => ArticleKind::Fieldwork,
                _ => ArticleKind::Rule,
            };
            let (title, body) = text.split_once('\n')?;
            Some(Article {
                game,
                nature,
                title: title.into(),
                body: body.into(),
                folded: match nature {
                    ArticleKind::Fieldwork => {
                        [fold(title), fold(body) + &fold(&say!(self, "fieldwork"))]
                    }
                    _ => [title, body].map(fold),
                },
            })
        };
        lines.filter_map(article).collect()
    }
}
