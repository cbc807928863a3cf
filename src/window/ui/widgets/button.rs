//! The one button. A disabled one must be given a reason, and shows it.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Key, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, pos2,
    vec2,
};

use super::{Aim, Speaks, glyph, plate, targets, text, text::SMALLEST};
use crate::window::theme::{self, mix};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Beside,
    IconAbove,
    IconOnly,
}

#[must_use]
pub struct Button {
    label: String,
    name: Option<String>,
    icon: Option<&'static str>,
    shape: Shape,
    width: Option<f32>,
    height: f32,
    accent: Color32,
    primary: bool,
    selected: bool,
    silent: bool,
    key: Option<Key>,
    hint: Option<String>,
    blocked: Option<String>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            icon: None,
            shape: Shape::Beside,
            width: None,
            height: 32.0,
            accent: theme::go(),
            primary: false,
            selected: false,
            silent: false,
            key: None,
            hint: None,
            blocked: None,
        }
    }

    /// A fuller name, where several buttons have the same label.
    pub fn name(self, name: String) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn icon_above(self, icon: &'static str) -> Self {
        Self {
            shape: Shape::IconAbove,
            ..self.icon(icon)
        }
    }

    /// The label becomes the hint.
    pub fn icon_only(self, icon: &'static str) -> Self {
        Self {
            shape: Shape::IconOnly,
            hint: Some(self.label.clone()),
            ..self.icon(icon)
        }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn accent(self, accent: Color32) -> Self {
        Self { accent, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// Keeps the reason for being blocked to itself.
    pub fn silent(self, silent: bool) -> Self {
        Self { silent, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Drops the label where there is little room.
    pub fn terse(self, terse: bool) -> Self {
        match terse {
            true => Self {
                shape: Shape::IconOnly,
                hint: self.hint.clone().or(Some(self.label.clone())),
                width: None,
                ..self
            },
            false => self,
        }
    }

    pub fn hint(self, hint: String) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    /// A key that presses it.
    pub fn key(self, key: Key) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }

    /// Disables the button if there is a reason to.
    pub fn blocked(self, reason: Option<String>) -> Self {
        Self {
            blocked: reason,
            ..self
        }
    }

    fn text_size(&self) -> f32 {
        if self.shape == Shape::IconAbove {
            SMALLEST
        } else {
            (self.height * 0.42).clamp(SMALLEST, 17.0)
        }
    }

    /// Adds the button to a layout. Returns whether it was clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = self.width.unwrap_or_else(|| match self.shape {
            Shape::IconOnly => self.height,
            _ => {
                let label = text(&self.label)
                    .bold()
                    .size(self.text_size())
                    .lay_out(ui.painter());
                label.size().x + 26.0 + self.icon.map_or(0.0, |_| self.text_size() + 7.0)
            }
        });
        let (_, rect) = ui.allocate_space(vec2(width, self.height));
        self.at(ui, rect)
    }

    /// Puts the button in `rect`. Returns whether it was clicked.
    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        let enabled = self.blocked.is_none();
        self.respond(ui, rect).clicked() && enabled
    }

    pub fn respond(mut self, ui: &Ui, rect: Rect) -> Response {
        self.height = rect.height();
        let name = self.name.as_ref().unwrap_or(&self.label);
        let enabled = self.blocked.is_none();
        let response = ui.interact(rect, ui.id().with(name), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
        targets::offer(
            ui,
            &response,
            name,
            if self.primary && enabled {
                Aim::Primary
            } else {
                Aim::Control
            },
            Some(!enabled),
        );
        targets::bind_the_last(ui.ctx(), self.key);
        if let Some(key) = self.key.filter(|_| response.hovered()) {
            self.hint = Some(format!(
                "{}  [{}]",
                self.hint.as_ref().unwrap_or(&self.label),
                key.symbol_or_name()
            ));
        }
        self.paint(ui, rect, &response);
        let resting = rests_after_use(&response, enabled);
        match (self.blocked, self.hint) {
            (Some(reason), _) => {
                if response.hovered() && !self.silent && !resting {
                    super::say_at_once(&response, reason.clone());
                }
                response.described(|| reason)
            }
            (None, _) if response.is_pointer_button_down_on() => response,
            (None, Some(hint)) => response.on_hover_cursor(CursorIcon::PointingHand).tip(hint),
            (None, None) => response.on_hover_cursor(CursorIcon::PointingHand),
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let (fill, edge, ink) = match self {
            Self {
                blocked: Some(_), ..
            } => (
                theme::panel(),
                theme::raised(),
                mix(theme::quiet(), theme::panel(), 0.2),
            ),
            Self { primary: true, .. } => (self.accent, self.accent, theme::ink()),
            Self { selected: true, .. } => (
                mix(theme::panel(), self.accent, 0.2),
                self.accent,
                self.accent,
            ),
            _ => (theme::raised(), theme::edge(), theme::text()),
        };
        let lift = match self.blocked {
            None if response.is_pointer_button_down_on() => 0.2,
            None if response.hovered() || response.has_focus() => 0.1,
            _ => 0.0,
        };
        let painter = ui.painter();
        if self.blocked.is_none() && !response.is_pointer_button_down_on() {
            let lip = rect
                .with_min_y(rect.bottom() - 16.0)
                .translate(vec2(0.0, 2.0));
            painter.rect_filled(lip, 8.0, mix(fill, theme::SHADOW, 0.55));
        }
        plate(
            painter,
            rect,
            mix(fill, theme::text(), lift),
            mix(edge, theme::text(), lift * 1.5),
        );
        let size = self.text_size();
        let centre = rect.center();
        let label = text(&self.label).bold().size(size).colour(ink);
        let icon_ink = if ink == theme::text() && self.shape == Shape::Beside {
            self.accent
        } else {
            ink
        };
        let icon = self
            .icon
            .map(|icon| glyph(icon).size(size + 3.0).colour(icon_ink));
        match (icon, self.shape) {
            (None, _) => {
                label
                    .fit(rect.width() - 12.0)
                    .at(painter, centre, Align2::CENTER_CENTER);
            }
            (Some(icon), Shape::IconOnly) => {
                icon.at(painter, centre, Align2::CENTER_CENTER);
            }
            (Some(icon), Shape::IconAbove) => {
                icon.size(17.0)
                    .at(painter, centre - vec2(0.0, 8.0), Align2::CENTER_CENTER);
                label.fit(rect.width() - 6.0).at(
                    painter,
                    centre + vec2(0.0, 10.0),
                    Align2::CENTER_CENTER,
                );
            }
            (Some(icon), Shape::Beside) => {
                let indent = size + 9.0;
                let label = label.fit(rect.width() - indent - 18.0);
                let left = centre.x - (label.lay_out(painter).size().x + indent) / 2.0;
                icon.at(painter, pos2(left, centre.y), Align2::LEFT_CENTER);
                label.at(painter, pos2(left + indent, centre.y), Align2::LEFT_CENTER);
            }
        }
    }
}

/// Whether the pointer has stayed on a button since a click that worked. If that click disabled it,
/// its reason would cover what the click brought up.
fn rests_after_use(response: &Response, enabled: bool) -> bool {
    let clicked = response.clicked();
    let pointer = response.ctx.pointer_latest_pos();
    response.ctx.data_mut(|data| {
        let last: &mut Option<Rect> = data.get_temp_mut_or_default(Id::new("last used"));
        if clicked {
            *last = enabled.then_some(response.rect);
        }
        last.take_if(|last| pointer.is_none_or(|pointer| !last.contains(pointer)));
        *last == Some(response.rect)
    })
}
