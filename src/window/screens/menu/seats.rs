//! The players of a new game: how many, their names and their roles.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Rect, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::form::{OPTIONS_WIDTH, heading};
use crate::{
    engine::{Seat, fill_seats},
    i18n::{Words, say},
    window::{
        theme,
        ui::Character,
        ui::widgets::{
            Button, choice, column, glyph, hotspot, icon, name_box, pieces, plate, take_left,
            take_top, text,
        },
    },
};

const LONGEST_NAME: usize = 20;
/// In any of the games.
const MOST_SEATS: usize = crate::classic::MAX_PLAYERS;

pub struct RoleLook {
    pub name: String,
    /// `None` for a role that is yet to be dealt.
    pub character: Option<Character>,
    pub ability: String,
    pub tint: Color32,
}

pub struct Seats<R: 'static> {
    /// Those that can be chosen, and those that are dealt at random.
    all: Vec<R>,
    dealt: &'static [R],
    look: fn(Words, R) -> RoleLook,
    count: usize,
    most: usize,
    names: [String; MOST_SEATS],
    /// `None` is dealt at random.
    roles: [Option<R>; MOST_SEATS],
    /// `None` in a game that the computer does not play.
    pub computers: Option<[bool; MOST_SEATS]>,
}

impl<R: Copy + PartialEq> Seats<R> {
    pub fn new(most: usize, roles: &'static [R], look: fn(Words, R) -> RoleLook) -> Self {
        Self {
            most,
            all: roles.into(),
            dealt: roles,
            look,
            count: 2,
            names: Default::default(),
            roles: [None; MOST_SEATS],
            computers: None,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Changes the roles on offer. A seat whose role is no longer one of them is dealt another.
    pub fn offer(&mut self, all: Vec<R>, dealt: &'static [R]) {
        self.roles
            .iter_mut()
            .for_each(|role| _ = role.take_if(|role| !all.contains(role)));
        (self.all, self.dealt) = (all, dealt);
    }

    /// Seats the people of an earlier game, unless they are two who gave no names.
    pub fn remember(&mut self, group: &[(Option<String>, bool)]) -> bool {
        let known = group
            .iter()
            .any(|(name, computer)| name.is_some() || *computer);
        if !(known || group.len() > 2) || group.len() > self.most {
            return false;
        }
        self.count = group.len();
        for (seat, (name, computer)) in group.iter().enumerate() {
            self.names[seat] = name.clone().unwrap_or_default();
            if let Some(computers) = &mut self.computers {
                computers[seat] = *computer;
            }
        }
        true
    }

    pub fn deal(&self, seed: u64) -> impl Iterator<Item = (R, Option<String>)> {
        let names = self
            .names
            .iter()
            .map(|typed| Some(typed.trim().to_owned()).filter(|name| !name.is_empty()));
        fill_seats(seed, self.dealt, &self.roles[..self.count])
            .into_iter()
            .zip(names)
    }

    pub fn show_count(&mut self, ui: &mut Ui, words: Words) {
        heading(ui, say!(words, "setup-players"));
        let counts =
            (2..=self.most).map(|count| (count, say!(words, "setup-count", count = count)));
        choice(ui, OPTIONS_WIDTH, &mut self.count, counts);
    }

    pub fn show(&mut self, ui: &mut Ui, mut rest: Rect, words: Words) {
        let (height, gap) = match self.count {
            ..=4 => (120.0, 10.0),
            count => ((rest.height() + 6.0) / count as f32 - 6.0, 6.0),
        };
        let margin = ((height - 92.0) / 2.0).max(4.0);
        let cards: Vec<_> = Seat::all(self.count)
            .map(|seat| (seat, take_top(&mut rest, height, gap)))
            .collect();
        // The names come first, so that Tab goes from one to the next.
        for &(seat, card) in &cards {
            plate(
                ui.painter(),
                card,
                theme::inset(),
                self.roles[seat.index()]
                    .map_or(theme::edge(), |role| (self.look)(words, role).tint),
            );
            let label = say!(words, "setup-name", number = seat.index() + 1);
            let name = Rect::from_min_size(card.min + vec2(120.0, margin + 5.0), vec2(160.0, 34.0));
            name_box(
                &mut column(ui, &label, name),
                words,
                &label,
                &mut self.names[seat.index()],
                &words.seat(seat),
                160.0,
                LONGEST_NAME,
            );
        }
        cards.into_iter().for_each(|(seat, card)| {
            self.show_roles(ui, card.shrink2(vec2(14.0, margin)), seat, words)
        });
        if self.count < self.most && rest.height() >= 44.0 {
            let add = Button::new(say!(words, "setup-add")).icon(icon::USER_PLUS);
            self.count += usize::from(add.at(ui, take_top(&mut rest, 44.0, 0.0)));
        }
    }

    fn show_roles(&mut self, ui: &Ui, mut rest: Rect, seat: Seat, words: Words) {
        let chosen = self.roles[seat.index()];
        let painter = ui.painter();
        let look = self.look;
        let dealt = || RoleLook {
            name: say!(words, "setup-dealt"),
            character: None,
            ability: say!(words, "setup-dealt-note"),
            tint: theme::text(),
        };
        if let Some(computers) = &mut self.computers {
            let on = &mut computers[seat.index()];
            let rect = Align2::RIGHT_BOTTOM
                .align_size_within_rect(vec2(130.0, 26.0), rest.translate(vec2(0.0, -17.0)));
            let switch = Button::new(say!(words, "computer"))
                .name(say!(words, "computer-for", player = words.seat(seat)))
                .icon(icon::ROBOT)
                .accent(theme::event())
                .primary(*on);
            *on ^= switch
                .hint(if *on {
                    say!(words, "computer-off")
                } else {
                    say!(words, "computer-on")
                })
                .at(ui, rect);
        }
        let portrait = take_left(&mut rest, 92.0, 14.0);
        let mut top = take_top(&mut rest, 44.0, 8.0);
        let mut described = chosen;
        top.min.x += 172.0;
        let gap = if self.all.len() > 8 { 3.0 } else { 6.0 };
        let width = (top.width() / (self.all.len() + 1) as f32 - gap).min(48.0);
        for role in [None].into_iter().chain(self.all.iter().copied().map(Some)) {
            let rect = take_left(&mut top, width, gap);
            let RoleLook {
                name, character, ..
            } = role.map_or_else(dealt, |role| look(words, role));
            let response = hotspot(
                ui,
                rect,
                &say!(
                    words,
                    "setup-role-for",
                    role = name,
                    number = seat.index() + 1
                ),
                Sense::click(),
            )
            .on_hover_cursor(CursorIcon::PointingHand);
            let (fill, edge) = match response.hovered() {
                _ if role == chosen => (theme::mix(theme::panel(), theme::go(), 0.25), theme::go()),
                true => (theme::raised(), theme::text()),
                false => (theme::raised(), theme::edge()),
            };
            let taken = role != chosen && self.roles[..self.count].contains(&role);
            paint_face(painter, character, rect, fill);
            if taken {
                painter.rect_filled(rect, 7.0, theme::inset().gamma_multiply(0.9));
            }
            let width = if role == chosen { 3.0 } else { 1.0 };
            painter.rect_stroke(rect, 7.0, Stroke::new(width, edge), StrokeKind::Outside);
            described = if response.hovered() { role } else { described };
            if response.clicked() {
                // A role that another seat has is swapped with it.
                self.roles
                    .iter_mut()
                    .filter(|held| role.is_some() && **held == role)
                    .for_each(|held| *held = chosen);
                self.roles[seat.index()] = role;
            }
        }
        let RoleLook {
            name,
            ability,
            tint,
            character,
        } = described.map_or_else(dealt, |role| look(words, role));
        paint_face(painter, character, portrait, theme::raised());
        text(name)
            .bold()
            .size(15.0)
            .colour(tint)
            .at(painter, rest.left_top(), Align2::LEFT_TOP);
        text(ability).quiet().fit(rest.width()).at(
            painter,
            rest.left_bottom(),
            Align2::LEFT_BOTTOM,
        );
    }
}

fn paint_face(painter: &Painter, character: Option<Character>, rect: Rect, blank: Color32) {
    match character {
        Some(character) => pieces::portrait(painter, character, rect),
        None => {
            painter.rect_filled(rect, 7.0, blank);
            let sign = glyph(icon::SHUFFLE).size(rect.height() / 2.0);
            sign.at(painter, rect.center(), Align2::CENTER_CENTER);
        }
    }
}
