//! The risk overlay: chances on the map, and the panel that says which they are.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    i18n::{Words, say},
    outbreak::{City, CitySet, Outlook, Risk},
    teach::{MapGameView, Story},
    window::{
        shell::UiContext,
        theme,
        ui::widgets::{Button, cover, floating_plate, take_left, take_top, text},
    },
};

/// Which figures the map shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    if_epidemic: bool,
    drawn: bool,
}

/// The risk of the last view that it was worked out for.
pub struct Odds<V> {
    pub choice: Choice,
    cached: Option<Box<(V, Risk)>>,
}

impl<V> Default for Odds<V> {
    fn default() -> Self {
        Self {
            choice: Choice::default(),
            cached: None,
        }
    }
}

impl<V: Copy + PartialEq> Odds<V> {
    /// `None` is a moment for which no figures are wanted.
    pub fn update(&mut self, view: Option<V>, risk: fn(&V) -> Risk) {
        if view != self.cached.as_ref().map(|known| known.0) {
            self.cached = view.map(|view| Box::new((view, risk(&view))));
        }
    }

    pub fn of(&self, view: &V) -> Option<&Risk> {
        self.cached
            .as_deref()
            .filter(|known| known.0 == *view)
            .map(|known| &known.1)
    }
}

/// The lines for a city's card. `by` is as in a story.
pub fn of_city(risk: &Risk, city: City, by: &str, words: Words) -> Vec<String> {
    let line = |id, outlook: &Outlook| {
        say!(
            words,
            id,
            by = by,
            drawn = words.percent(outlook.drawn[city]),
            outbreak = words.percent(outlook.outbreak[city])
        )
    };
    [line("risk-city", &risk.calm)]
        .into_iter()
        .chain((risk.epidemic > 0.0).then(|| line("risk-city-stormy", &risk.stormy)))
        .collect()
}

/// In the empty ocean at the map's lower left, with `extra` room for the game's own rows.
pub fn panel_rect(shell: &UiContext, extra: f32) -> Rect {
    let size = vec2(232.0, 106.0 + extra);
    Rect::from_min_size(
        shell.camera.frame().left_bottom() + vec2(8.0, -8.0 - size.y),
        size,
    )
}

/// A label on the left and its figure on the right.
pub fn figure(ui: &Ui, row: Rect, label: String, figure: String, alarming: bool) {
    let figure = text(figure)
        .bold()
        .size(14.0)
        .colour(if alarming {
            theme::danger()
        } else {
            theme::text()
        })
        .at(ui.painter(), row.right_center(), Align2::RIGHT_CENTER);
    text(label)
        .size(12.5)
        .fit(figure.left() - row.left() - 4.0)
        .at(ui.painter(), row.left_center(), Align2::LEFT_CENTER);
}

/// The `hovered` city has its figures on its card, and the arrows of its chain would cross the others'.
pub fn bare_cities(view: &impl MapGameView, hovered: Option<City>) -> CitySet {
    let story = hovered.and_then(|city| Story::of_full_city(view, city));
    story
        .iter()
        .flat_map(|story| story.chain.contacts())
        .map(|contact| contact.city)
        .chain(hovered)
        .collect()
}

/// The `bare` cities get no figure on the map. Returns the extra room, and the choice if it changed.
pub fn show(
    ui: &Ui,
    panel: Rect,
    shell: &UiContext,
    (risk, choice): (&Risk, Choice),
    by: &str,
    bare: CitySet,
) -> (Rect, Option<Choice>) {
    let words = **shell.words;
    let certain = risk.epidemic > 1.0 - 1e-9 && !risk.calm_comes_first;
    let choice = Choice {
        if_epidemic: certain || (choice.if_epidemic && risk.epidemic > 0.0),
        ..choice
    };
    let outlook = if choice.if_epidemic {
        &risk.stormy
    } else {
        &risk.calm
    };
    let mut chances = if choice.drawn {
        outlook.drawn
    } else {
        outlook.outbreak
    };
    bare.iter().for_each(|city| chances[city] = 0.0);
    shell.marks(ui).chances(&chances, !choice.drawn, words);

    cover(ui, panel, "odds");

    floating_plate(ui.painter(), panel, theme::edge());
    let mut rest = panel.shrink2(vec2(8.0, 5.0));
    let mut wanted = None;
    figure(
        ui,
        take_top(&mut rest, 19.0, 1.0),
        say!(
            words,
            "risk-epidemic",
            when = if risk.calm_comes_first {
                "later"
            } else {
                "first"
            }
        ),
        words.percent(risk.epidemic),
        risk.epidemic >= 0.25,
    );
    let impossible = (risk.epidemic == 0.0).then(|| say!(words, "risk-no-epidemic"));
    for pair in [
        [
            (
                Button::new(say!(words, "risk-calm"))
                    .blocked(certain.then(|| say!(words, "risk-sure-epidemic"))),
                Choice {
                    if_epidemic: false,
                    ..choice
                },
            ),
            (
                Button::new(say!(words, "risk-stormy")).blocked(impossible),
                Choice {
                    if_epidemic: true,
                    ..choice
                },
            ),
        ],
        [
            (
                Button::new(say!(words, "risk-outbreak")).hint(say!(words, "risk-outbreak-hint")),
                Choice {
                    drawn: false,
                    ..choice
                },
            ),
            (
                Button::new(say!(words, "risk-drawn", by = by))
                    .hint(say!(words, "risk-drawn-hint")),
                Choice {
                    drawn: true,
                    ..choice
                },
            ),
        ],
    ] {
        let mut row = take_top(&mut rest, 22.0, 3.0);
        for (button, option) in pair {
            wanted = button
                .selected(option == choice)
                .at(ui, take_left(&mut row, 106.0, 4.0))
                .then_some(option)
                .or(wanted);
        }
    }
    let any = say!(
        words,
        "risk-any",
        expected = words.decimal(outlook.expected_outbreaks, 2)
    );
    figure(
        ui,
        take_top(&mut rest, 19.0, 3.0),
        any,
        words.percent(outlook.any_outbreak),
        outlook.any_outbreak >= 0.1,
    );
    (rest, wanted)
}
