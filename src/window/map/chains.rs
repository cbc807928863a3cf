//! A chain of outbreaks drawn on the map: as it happens, in the theatre, and as a ghost.

use bevy_egui::egui::{Color32, Shape, Stroke, emath::easing};

use super::{
    Marks,
    leg::{chord, end_of},
};
use crate::{
    outbreak::{Chain, City, Effect, Shield},
    window::{theme, ui::art},
};

/// How far an arrow goes that ends at a checkpoint.
const HALFWAY: f32 = 0.42;

impl Marks<'_> {
    /// A chain as far as its outbreak at `current`, whose arrows have grown by `progress`. An
    /// arrow that tips a city is heavy, and carries the number of the outbreak that sent it.
    pub fn outbreaks(&self, chain: &Chain, current: usize, progress: f32) {
        let so_far = || chain.outbreaks.iter().enumerate().take(current + 1);
        for (index, outbreak) in so_far() {
            let grown = if index == current {
                theme::motion(progress)
            } else {
                1.0
            };
            for contact in &outbreak.contacts {
                let legs = self.clear_legs(outbreak.city, contact.city);
                let tips = contact.effect == Effect::Tipped;
                let [start, end] = chord(&legs[0]);
                let faded = match (index == current, tips) {
                    (true, _) => 0.0,
                    (false, true) => 0.15,
                    (false, false) => 0.5,
                };
                let colour = theme::mix(
                    if tips {
                        theme::danger()
                    } else {
                        theme::spill()
                    },
                    theme::sea(),
                    faded,
                );
                match contact.effect {
                    Effect::Blocked(Shield::Already) if index != current => {}
                    Effect::Blocked(Shield::Already) => {
                        self.vetoes(outbreak.city, contact.city, theme::quiet(), 9.0)
                    }
                    Effect::Blocked(Shield::Checkpoint) => {
                        self.stroke_arrow(legs, Stroke::new(2.0, colour), grown * HALFWAY)
                    }
                    Effect::Blocked(_) => {
                        self.vetoes(outbreak.city, contact.city, theme::go(), 0.0)
                    }
                    _ => {
                        self.stroke_arrow(
                            legs,
                            Stroke::new(if tips { 4.2 } else { 2.0 }, colour),
                            grown,
                        );
                        if grown > 0.6 && start.distance(end) > 44.0 * self.camera.unit() {
                            self.number(start.lerp(end, 0.4), 6.5, index + 1, colour);
                        }
                    }
                }
            }
        }
        for (index, outbreak) in so_far() {
            self.badge(
                outbreak.city,
                index + 1,
                if index == current {
                    theme::text()
                } else {
                    theme::danger()
                },
            );
        }
    }

    /// The shock of an outbreak, which reaches further the further down its chain it is.
    pub fn blast(&self, city: City, index: usize, progress: f32) {
        let spread = easing::cubic_out(theme::motion(progress / 0.6).min(1.0));
        let reach = (30.0 + (50.0 + 22.0 * index.min(4) as f32) * spread) * self.camera.unit();
        let outline = art::star(self.camera.city(city), reach).collect();
        let stroke = Stroke::new(4.0, theme::danger().gamma_multiply(1.0 - spread));
        if spread < 1.0 {
            self.painter.add(Shape::closed_line(outline, stroke));
        }
    }

    /// A chain that has not happened.
    pub fn ghost(&self, chain: &Chain) {
        let colour = theme::mix(theme::danger(), theme::sea(), 0.12);
        let unit = self.camera.unit();
        for (outbreak, contact) in chain.outbreaks.iter().flat_map(|outbreak| {
            outbreak
                .contacts
                .iter()
                .map(move |contact| (outbreak, contact))
        }) {
            match contact.effect {
                Effect::Blocked(Shield::Already) => {}
                Effect::Blocked(_) => self.vetoes(outbreak.city, contact.city, theme::go(), 0.0),
                _ => {
                    for leg in self.clear_legs(outbreak.city, contact.city) {
                        self.painter.extend(Shape::dashed_line(
                            &leg,
                            Stroke::new(2.2 * unit, colour),
                            4.0,
                            3.0,
                        ));
                        let (end, along) = end_of(&leg);
                        self.head(end, along * 0.85, colour);
                    }
                }
            }
        }
        chain
            .outbreaks
            .iter()
            .for_each(|outbreak| self.dotted_ring(outbreak.city, theme::danger()));
    }

    /// Rings that spread from a city, or close on it, as `progress` goes from 0 to 1.
    pub fn ripple(&self, city: City, colour: Color32, inward: bool, progress: f32) {
        for lag in [0.0, 0.22]
            .into_iter()
            .filter(|_| theme::motion(progress) < 1.0)
        {
            let part = easing::cubic_out(((progress - lag) / 0.78).clamp(0.0, 1.0));
            let (reach, strength) = if inward {
                (1.0 - part, part)
            } else {
                (part, 1.0 - part)
            };
            let stroke = Stroke::new(2.5, colour.gamma_multiply(strength));
            self.painter.circle_stroke(
                self.camera.city(city),
                (14.0 + 46.0 * reach) * self.camera.unit(),
                stroke,
            );
        }
    }

    /// A dotted line that ends at a bar: the disease came this way and was kept out. It runs
    /// `aside` of the link, where an arrow already has that.
    fn vetoes(&self, from: City, to: City, colour: Color32, aside: f32) {
        let unit = self.camera.unit();
        let mut bar = None;
        for leg in self.clear_legs(from, to) {
            let across = end_of(&leg).1.rot90() * unit;
            let leg = Vec::from_iter(leg.into_iter().map(|at| at + across * aside));
            let (end, _) = end_of(&leg);
            self.painter
                .extend(Shape::dotted_line(&leg, colour, 6.0 * unit, 1.3 * unit));
            bar = Some([end - across * 6.5, end + across * 6.5]);
        }
        self.painter
            .extend(bar.map(|bar| Shape::line_segment(bar, Stroke::new(2.6 * unit, colour))));
    }
}
