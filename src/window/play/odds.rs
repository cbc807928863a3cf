//! Risk: chances on the map, and the panel beside it that says which they are.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::log;
use crate::{
    i18n::{Words, say},
    outbreak::{City, CitySet, Outlook, Risk},
    teach::{MapGameView, Story},
    window::{
        map::Marks,
        shell::{Storage, Task, UiContext},
        theme,
        ui::widgets::{Button, text},
    },
};

/// Which figures the map shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    if_epidemic: bool,
    drawn: bool,
}

/// The risk of the last view that it was worked out for, which is done on another thread.
pub struct Odds<V> {
    pub choice: Choice,
    known: Option<Box<Risk>>,
    asked: Option<Box<V>>,
    coming: Option<Task<Risk>>,
}

impl<V> Default for Odds<V> {
    fn default() -> Self {
        Self {
            choice: Choice::default(),
            known: None,
            asked: None,
            coming: None,
        }
    }
}

impl<V: Copy + PartialEq + Send + 'static> Odds<V> {
    /// `None` is a moment for which no figures are wanted.
    pub fn update(&mut self, view: Option<V>, risk: fn(&V) -> Risk, storage: &Storage) {
        if view.as_ref() != self.asked.as_deref() {
            self.asked = view.map(Box::new);
            self.coming = view.map(|view| Task::start(storage, move |_| risk(&view)));
            self.known.take_if(|_| view.is_none());
        }
        if let Some(task) = self.coming.take_if(|task| !task.is_running()) {
            self.known = task.answer().cloned().map(Box::new);
        }
    }

    pub fn is_coming(&self) -> bool {
        self.coming.as_ref().is_some_and(Task::is_running)
    }

    /// For the few frames that new figures take, the last ones stay, so that nothing flickers.
    pub fn of(&self, view: &V) -> Option<&Risk> {
        self.known
            .as_deref()
            .filter(|_| self.asked.as_deref() == Some(view))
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

pub const WIDTH: f32 = 256.0;

/// A label on the left and its figure on the right.
pub fn figure(ui: &mut Ui, label: String, figure: String, alarming: bool) -> Rect {
    let label = text(label).size(14.0).wrap(ui.available_width() - 62.0, 3);
    let height = label.lay_out(ui.painter()).size().y.max(24.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    label.at(ui.painter(), row.left_center(), Align2::LEFT_CENTER);
    let ink = if alarming {
        theme::danger()
    } else {
        theme::text()
    };
    let figure = text(figure).bold().size(19.0).colour(ink).fit(58.0);
    figure.at(ui.painter(), row.right_center(), Align2::RIGHT_CENTER);
    row
}

pub fn heading(ui: &mut Ui, title: String) {
    ui.add_space(4.0);
    text(title).bold().quiet().show(ui);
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

impl Choice {
    /// As it applies to `risk`, in which an epidemic may be certain or impossible.
    fn settled(self, risk: &Risk) -> Self {
        Self {
            if_epidemic: is_certain(risk) || (self.if_epidemic && risk.epidemic > 0.0),
            ..self
        }
    }

    fn outlook(self, risk: &Risk) -> &Outlook {
        match self.settled(risk).if_epidemic {
            true => &risk.stormy,
            false => &risk.calm,
        }
    }

    /// The `bare` cities get no figure.
    pub fn mark_the_map(self, marks: &Marks, risk: &Risk, bare: CitySet, words: Words) {
        let outlook = self.outlook(risk);
        let mut chances = if self.drawn {
            outlook.drawn
        } else {
            outlook.outbreak
        };
        bare.iter().for_each(|city| chances[city] = 0.0);
        marks.chances(&chances, !self.drawn, words);
    }
}

fn is_certain(risk: &Risk) -> bool {
    risk.epidemic > 1.0 - 1e-9 && !risk.calm_comes_first
}

/// The panel stays while there are no figures, so that the map keeps its size. `more` adds the
/// game's own rows. Returns the choice, if it changed.
pub fn show(
    ui: &mut Ui,
    panel: Rect,
    shell: &UiContext,
    (risk, choice): (Option<&Risk>, Choice),
    by: &str,
    more: impl FnOnce(&mut Ui),
) -> Option<Choice> {
    let words = **shell.words;
    let mut wanted = None;
    let closed = log::drawer(ui, panel, say!(words, "bar-risk"), false, words, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
        let Some(risk) = risk else {
            text(say!(words, "risk-waiting")).quiet().show(ui);
            return;
        };
        wanted = show_figures(ui, risk, choice.settled(risk), by, words);
        more(ui);
    });
    shell.configure(closed, |settings| settings.risk = false);
    wanted
}

fn show_figures(
    ui: &mut Ui,
    risk: &Risk,
    choice: Choice,
    by: &str,
    words: Words,
) -> Option<Choice> {
    let when = if risk.calm_comes_first {
        "later"
    } else {
        "first"
    };
    let label = say!(words, "risk-epidemic", when = when);
    figure(
        ui,
        label,
        words.percent(risk.epidemic),
        risk.epidemic >= 0.25,
    );
    let mut wanted = None;
    let mut either = |ui: &mut Ui, buttons: [Button; 2], option: &dyn Fn(bool) -> Choice| {
        let width = ui.available_width() / 2.0 - 2.0;
        ui.horizontal(|ui| {
            for (button, option) in buttons.into_iter().zip([false, true].map(option)) {
                let button = button.selected(option == choice).width(width).height(28.0);
                wanted = button.show(ui).then_some(option).or(wanted);
            }
        });
    };
    heading(ui, say!(words, "risk-suppose"));
    let certain = is_certain(risk).then(|| say!(words, "risk-sure-epidemic"));
    let impossible = (risk.epidemic == 0.0).then(|| say!(words, "risk-no-epidemic"));
    let suppositions = [
        Button::new(say!(words, "risk-calm")).blocked(certain),
        Button::new(say!(words, "risk-stormy")).blocked(impossible),
    ];
    either(ui, suppositions, &|if_epidemic| Choice {
        if_epidemic,
        ..choice
    });
    let outlook = choice.outlook(risk);
    let expected = words.decimal(outlook.expected_outbreaks, 2);
    let any = outlook.any_outbreak;
    figure(
        ui,
        say!(words, "risk-any", expected = expected),
        words.percent(any),
        any >= 0.1,
    );
    heading(ui, say!(words, "risk-on-the-map"));
    let figures = [
        Button::new(say!(words, "risk-outbreak")).hint(say!(words, "risk-outbreak-hint")),
        Button::new(say!(words, "risk-drawn", by = by)).hint(say!(words, "risk-drawn-hint")),
    ];
    either(ui, figures, &|drawn| Choice { drawn, ..choice });
    wanted
}
