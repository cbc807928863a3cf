//! Why a game on a map was lost, shown where it happened.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, vec2};

use crate::{
    engine::{Entry, Outcome},
    i18n::{Words, say},
    outbreak::{City, CitySet, Colour, Disease},
    teach::{MapGameView, Trail},
    window::{
        map::Marks,
        theme,
        ui::{
            art,
            widgets::{floating_plate, glyph, icon, pieces, text},
        },
    },
};

pub struct Loss {
    outcome: Outcome,
    trail: Trail,
    /// The outbreak that loses the game.
    last_outbreak: u8,
    /// What the rest of the map is dimmed for.
    pub lit: CitySet,
}

impl Loss {
    /// `None` if the game at the end of `journal` was won.
    pub fn of<V: MapGameView>(
        journal: &[Entry<V::Happening, V>],
        outcome: Outcome,
    ) -> Option<Self> {
        let view = &journal.last()?.view;
        let trail = Trail::of(journal);
        let infected = |colour| -> CitySet {
            let cubes = view.setting(colour).cubes[colour];
            view.map()
                .cities()
                .iter()
                .filter(|&city| cubes[city] > 0)
                .collect()
        };
        let lit = match (outcome, trail.last) {
            (Outcome::Won, _) => return None,
            (Outcome::Outbreaks, _) => trail.outbreaks.iter().copied().collect(),
            (Outcome::Cubes, Some((colour, city))) => infected(colour).with(city),
            _ => V::COLOURS
                .into_iter()
                .filter(|&colour| view.setting(colour).disease == Disease::Active)
                .flat_map(infected)
                .collect(),
        };
        Some(Self {
            outcome,
            trail,
            last_outbreak: view.limits().1,
            lit,
        })
    }

    /// The colour that ran out, and the city that wanted it.
    pub fn shortage(&self) -> Option<(Colour, City)> {
        self.trail.last.filter(|_| self.outcome == Outcome::Cubes)
    }

    /// `None` for a loss that happened nowhere in particular.
    pub fn reason(&self, words: Words) -> Option<String> {
        match (self.shortage(), self.trail.outbreaks.last()) {
            (Some((colour, city)), _) => Some(say!(
                words,
                "end-cubes",
                city = words.city(city),
                colour = words.colour(colour)
            )),
            (None, Some(&city)) if self.outcome == Outcome::Outbreaks => Some(say!(
                words,
                "end-outbreaks",
                city = words.city(city),
                last = self.last_outbreak
            )),
            _ => None,
        }
    }

    pub fn paint(&self, marks: &Marks, progress: f32, words: Words) {
        match (self.outcome, self.shortage()) {
            (Outcome::Outbreaks, _) => self.paint_outbreaks(marks, progress),
            (_, Some((colour, city))) => {
                marks.ripple(city, theme::doom(), true, (progress * 2.0).min(1.0));
                marks.ring(city, 4.0, theme::doom());
                paint_the_missing_cube(marks, colour, city, words);
            }
            _ if progress < 1.0 => paint_the_dead_end(marks, self.outcome, words),
            _ => {}
        }
    }

    /// They go off again one by one, with their numbers.
    fn paint_outbreaks(&self, marks: &Marks, progress: f32) {
        let outbreaks = &self.trail.outbreaks;
        let first = usize::from(self.last_outbreak) + 1 - outbreaks.len();
        for (index, &city) in outbreaks.iter().enumerate() {
            let start = 0.5 * index as f32 / outbreaks.len() as f32;
            let last = index + 1 == outbreaks.len();
            let grown = theme::phase(progress, start..start + 0.08);
            if grown == 0.0 {
                continue;
            }
            let repeats = outbreaks[..index].iter().filter(|&&other| other == city);
            let aside = vec2(-20.0, -16.0) * repeats.count() as f32;
            let centre = marks.camera.city(city) + aside - vec2(0.0, 9.0);
            let size = if last { 72.0 } else { 46.0 };
            pieces::outbreak_marker(&marks.painter, centre, size, grown);
            text((first + index).to_string())
                .bold()
                .size(size * 0.36)
                .colour(theme::PIECE_INK)
                .at(&marks.painter, centre, Align2::CENTER_CENTER);
        }
    }
}

/// A cube that is struck out, under its empty supply, and a line to the city that needed it.
fn paint_the_missing_cube(marks: &Marks, colour: Colour, city: City, words: Words) {
    let painter = &marks.painter;
    let at = marks.camera.city(city);
    let stroke = Stroke::new(3.0, theme::doom());
    let line = text(say!(words, "loss-no-cube", colour = words.colour(colour)))
        .bold()
        .size(17.0)
        .colour(theme::doom());
    let size = line.lay_out(painter).size() + vec2(66.0, 24.0);
    let room = marks.camera.frame().shrink2(size / 2.0 + vec2(6.0, 6.0));
    let supply = marks.scene.supplies.map_or(at, |supplies| supplies[colour]);
    let plate = Rect::from_center_size(room.clamp(supply), size);
    let end = at + (plate.center() - at).normalized() * 13.0;
    painter.extend(Shape::dashed_line(&[plate.center(), end], stroke, 8.0, 6.0));
    floating_plate(painter, plate, theme::doom());
    let cube = plate.left_center() + vec2(27.0, 0.0);
    painter.add(art::cube(colour, cube, 24.0));
    painter.line_segment([cube + vec2(-16.0, 16.0), cube + vec2(16.0, -16.0)], stroke);
    line.at(painter, cube + vec2(26.0, 0.0), Align2::LEFT_CENTER);
}

/// Beside the deck or under the track that has run out. What was never cured stays lit.
fn paint_the_dead_end(marks: &Marks, outcome: Outcome, words: Words) {
    let painter = &marks.painter;
    let (arrow, line) = match outcome {
        Outcome::Cards => (icon::ARROW_FAT_LEFT, say!(words, "loss-no-cards")),
        _ => (icon::ARROW_FAT_UP, say!(words, "loss-no-track")),
    };
    let line = text(line).bold().size(20.0).colour(theme::doom());
    let size = line.lay_out(painter).size() + vec2(76.0, 28.0);
    let plate = Rect::from_min_size(marks.camera.frame().min + vec2(10.0, 24.0), size);
    floating_plate(painter, plate, theme::doom());
    let at = plate.left_center() + vec2(12.0, 0.0);
    let arrow = glyph(arrow).size(36.0).colour(theme::doom());
    arrow.at(painter, at, Align2::LEFT_CENTER);
    line.at(painter, at + vec2(46.0, 0.0), Align2::LEFT_CENTER);
}
