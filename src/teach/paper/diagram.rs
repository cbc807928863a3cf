//! A map, or a part of one, fitted to a frame on white.

use super::picture::*;
use crate::{
    i18n::{Words, say},
    outbreak::{
        Chain, City, CitySet, Colour, Effect, Link, LinkChanges, Map, PerCity, PerColour, Shield,
    },
    teach::ChainStart,
};

/// Cities this far apart have room for names and pieces of the full size.
const ROOMY: f32 = 105.0;
const CLOSEST: f32 = 2.1;

pub struct Diagram {
    map: &'static Map,
    words: Words,
    shown: CitySet,
    links: LinkChanges,
    checkpoints: Vec<Link>,
    /// The board is rolled round to put this city in the middle.
    rolled_to: Option<City>,
    scale: Point,
    offset: Point,
    /// The size of pieces and names, 1 being full.
    unit: f32,
    /// Black on white alone, for a photocopier.
    for_copying: bool,
    pub cubes: PerColour<PerCity<u8>>,
    /// Under a city's name.
    pub notes: Vec<(City, String)>,
    pub protected: CitySet,
}

fn place(map: &Map, rolled_to: Option<City>, city: City) -> Point {
    let (x, y) = map.facts(city).at;
    (rolled_to.map_or(x, |middle| map.rolled(x, middle)), y)
}

fn distance(a: Point, b: Point) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

impl Diagram {
    /// Fits `shown` between two corners. Where that makes it narrower, the board is rolled round,
    /// so that a link across its edge is one line.
    pub fn new(
        map: &'static Map,
        shown: CitySet,
        [from, to]: [Point; 2],
        for_copying: bool,
        words: Words,
    ) -> Self {
        let bounds = |rolled_to| {
            let places = shown.iter().map(|city| place(map, rolled_to, city));
            places.fold(
                [(f32::MAX, f32::MAX), (f32::MIN, f32::MIN)],
                |[low, high], (x, y)| {
                    [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
                },
            )
        };
        let across = |rolled_to: &Option<City>| bounds(*rolled_to)[1].0 - bounds(*rolled_to)[0].0;
        let wraps = |city| {
            (map.neighbours(city) & shown)
                .iter()
                .any(|other| map.wraps(city, other))
        };
        let middles = shown
            .iter()
            .filter(|_| shown != map.cities() && shown.iter().any(wraps));
        let rollings = [None].into_iter().chain(middles.map(Some));
        let rolled_to = rollings
            .min_by(|a, b| across(a).total_cmp(&across(b)))
            .flatten();
        let [low, high] = bounds(rolled_to);
        let fitting = (
            ((to.0 - from.0 - 170.0) / (high.0 - low.0)).min(CLOSEST),
            ((to.1 - from.1 - 130.0) / (high.1 - low.1)).min(CLOSEST),
        );
        // With no coast to keep in shape, a wide map may use more of a page's height.
        let stretch = if for_copying { 1.7 } else { 1.0 };
        let scale = (
            fitting.0.min(fitting.1 * stretch),
            fitting.1.min(fitting.0 * stretch),
        );
        let mut diagram = Self {
            map,
            words: words.on(map),
            shown,
            links: LinkChanges::default(),
            checkpoints: Vec::new(),
            rolled_to,
            scale,
            offset: (
                (from.0 + to.0 - (low.0 + high.0) * scale.0) / 2.0,
                (from.1 + to.1 - (low.1 + high.1) * scale.1) / 2.0 - 8.0,
            ),
            unit: 1.0,
            for_copying,
            cubes: PerColour::default(),
            notes: Vec::new(),
            protected: CitySet::EMPTY,
        };
        let room = |city| {
            let others = shown
                .without(city)
                .iter()
                .map(|other| distance(diagram.at(city), diagram.at(other)));
            others.fold(ROOMY, f32::min)
        };
        let mut rooms: Vec<_> = shown.iter().map(room).collect();
        rooms.sort_by(f32::total_cmp);
        let has_short_names = shown
            .iter()
            .all(|city| width(&diagram.words.city(city)) < 2.0);
        let needed = if has_short_names { ROOMY * 0.62 } else { ROOMY };
        diagram.unit = (rooms.get(rooms.len() / 4).unwrap_or(&ROOMY) / needed).clamp(0.7, 1.0);
        diagram
    }

    /// With the board's cubes, and the pawns that can keep cubes out.
    pub fn set(mut self, setting: &ChainStart) -> Self {
        let words = self.words;
        let guards = setting
            .pawns
            .iter()
            .filter(|(role, _)| role.card().shields.is_some());
        let pawns = guards.map(|&(role, city)| (city, words.role(role)));
        let quarantine = setting.solo.and_then(|solo| solo.quarantine);
        let quarantine =
            quarantine.map(|city| (city, words.express_event(crate::express::Event::Quarantine)));
        let field = &setting.field;
        let vaccines = field
            .vaccines
            .into_iter()
            .map(|city| (city, say!(words, "piece-vaccine")));
        let cordons = field
            .cordoned()
            .iter()
            .map(|city| (city, say!(words, "piece-cordon")));
        self.notes = pawns
            .chain(quarantine)
            .chain(vaccines)
            .chain(cordons)
            .collect();
        (self.links, self.checkpoints) = (setting.links, field.checkpoints.to_vec());
        self.cubes = setting.cubes;
        self
    }

    fn ink(&self) -> u32 {
        if self.for_copying { BLACK } else { INK }
    }

    fn show(&self, (x, y): Point) -> Point {
        (
            self.offset.0 + x * self.scale.0,
            self.offset.1 + y * self.scale.1,
        )
    }

    fn at(&self, city: City) -> Point {
        self.show(place(self.map, self.rolled_to, city))
    }

    /// Where a link from `city` heads, which is off the page if it goes round the edge.
    fn towards(&self, city: City, other: City) -> Point {
        let (from, to) = (
            place(self.map, self.rolled_to, city),
            place(self.map, self.rolled_to, other),
        );
        let round = self.map.size().0;
        let is_round = self.rolled_to.is_some() || self.map.wraps(city, other);
        let laps = if is_round {
            ((from.0 - to.0) / round).round()
        } else {
            0.0
        };
        self.show((to.0 + laps * round, to.1))
    }

    /// It runs past the frame.
    pub fn draw_land(&self, picture: &mut Picture) {
        let round = self.map.size().0;
        let shifts = [0.0, -round, round]
            .into_iter()
            .take(if self.rolled_to.is_some() { 3 } else { 1 });
        for shift in shifts {
            for rings in self.map.land().polygons() {
                let shown = |ring: &Vec<Point>| {
                    ring.iter()
                        .map(|&(x, y)| self.show((x + shift, y)))
                        .collect::<Vec<_>>()
                };
                if shown(&rings[0])
                    .iter()
                    .any(|(x, _)| (0.0..picture.size.0.into()).contains(x))
                {
                    picture.fill(
                        rings
                            .iter()
                            .map(|ring| outline(shown(ring)) + "Z")
                            .collect(),
                        0xe9eef3,
                    );
                }
            }
        }
    }

    /// Links, then the arrows of `chains`, then cities, then the outbreaks' numbers.
    pub fn draw(&self, picture: &mut Picture, chains: &[&Chain]) {
        self.draw_links(picture);
        let outbreaks = || chains.iter().flat_map(|chain| &chain.outbreaks);
        for outbreak in outbreaks() {
            for contact in &outbreak.contacts {
                self.draw_arrow(picture, outbreak.city, contact.city, contact.effect);
            }
        }
        self.checkpoints
            .iter()
            .for_each(|&link| self.draw_checkpoint(picture, link));
        self.shown
            .iter()
            .for_each(|city| self.draw_city(picture, city));
        let mut numbered = Vec::new();
        for outbreak in outbreaks() {
            let earlier = numbered
                .iter()
                .filter(|&&city| city == outbreak.city)
                .count() as f32;
            numbered.push(outbreak.city);
            let (x, y) = self.at(outbreak.city);
            let (x, y) = (
                x - (23.0 + 28.0 * earlier) * self.unit,
                y - 21.0 * self.unit,
            );
            picture.fill(disc((x, y), 14.0 * self.unit), self.danger());
            let style = Style::bold(18.0 * self.unit, WHITE);
            picture.write(
                &numbered.len().to_string(),
                (x, y + 6.5 * self.unit),
                style,
                Align::Middle,
            );
        }
    }

    fn danger(&self) -> u32 {
        if self.for_copying { BLACK } else { DANGER }
    }

    /// One that leaves the picture is a stub. One round the edge says where it comes back.
    fn draw_links(&self, picture: &mut Picture) {
        let colour = if self.for_copying { BLACK } else { GREY };
        for city in self.shown {
            for other in self.links.neighbours(self.map, city) {
                let (from, to) = (self.at(city), self.towards(city, other));
                let is_shown = self.shown.contains(other);
                if is_shown && distance(to, self.at(other)) < 1.0 {
                    if city < other {
                        picture.line([from, to], colour, 1.6);
                    }
                    continue;
                }
                let part =
                    (if is_shown { 56.0 } else { 30.0 } * self.unit / distance(from, to)).min(1.0);
                let end = (
                    from.0 + (to.0 - from.0) * part,
                    from.1 + (to.1 - from.1) * part,
                );
                picture.line([from, end], colour, 1.6);
                if is_shown {
                    let style = Style::plain(15.0 * self.unit, self.ink());
                    let label = say!(self.words, "map-wraps", city = self.words.city(other));
                    let rise = if to.1 < from.1 { -7.0 } else { 15.0 } * self.unit;
                    picture.write(
                        &label,
                        (
                            end.0 + (to.0 - from.0).signum() * 22.0 * self.unit,
                            end.1 + rise,
                        ),
                        style,
                        Align::Middle,
                    );
                }
            }
        }
    }

    /// Two bars across its link.
    fn draw_checkpoint(&self, picture: &mut Picture, link: Link) {
        let [one, other] = link.ends();
        if !self.shown.contains(one) || !self.shown.contains(other) {
            return;
        }
        let (from, to) = (self.at(one), self.towards(one, other));
        let length = distance(from, to);
        let along = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        for shift in [-4.0, 4.0] {
            let forward = length * 0.6 + shift * self.unit;
            let end = |aside: f32| {
                (
                    from.0 + along.0 * forward - along.1 * aside * self.unit,
                    from.1 + along.1 * forward + along.0 * aside * self.unit,
                )
            };
            picture.line([end(-14.0), end(14.0)], self.ink(), 4.0 * self.unit);
        }
    }

    fn draw_city(&self, picture: &mut Picture, city: City) {
        let ((x, y), unit) = (self.at(city), self.unit);
        if self.protected.contains(city) {
            picture.fill(around((x, y), 21.0 * unit, &SQUARE), self.ink());
        }
        self.piece(picture, self.map.colour(city), (x, y), 13.0 * unit, false);
        let notes = self.notes.iter().filter(|(noted, _)| *noted == city);
        let note_style = Style::plain(15.0 * unit, if self.for_copying { BLACK } else { 0x0a7a57 });
        let name = (self.words.city(city), Style::bold(18.0 * unit, self.ink()));
        let mut baseline = y + if self.protected.contains(city) {
            39.0
        } else {
            33.0
        } * unit;
        for (text, style) in [name]
            .into_iter()
            .chain(notes.map(|(_, note)| (note.clone(), note_style)))
        {
            // A black link would strike it out.
            if self.for_copying {
                let half = width(&text) * style.size * 0.47;
                picture.rectangle(
                    (x - half, baseline - style.size * 0.8),
                    (x + half, baseline + style.size * 0.15),
                    WHITE,
                );
            }
            picture.write(&text, (x, baseline), style, Align::Middle);
            baseline += 18.0 * unit;
        }
        let stacks = Colour::ALL
            .into_iter()
            .filter(|&colour| self.cubes[colour][city] > 0);
        for (colour, row) in stacks.zip(0_u8..) {
            for cube in 0..self.cubes[colour][city] {
                let at = (
                    x + (27.0 + 20.0 * f32::from(cube)) * unit,
                    y - (4.0 + 20.0 * f32::from(row)) * unit,
                );
                self.piece(picture, colour, at, 9.0 * unit, true);
            }
        }
    }

    /// A disease's symbol on its colour, in a disc for a city or a box for a cube.
    fn piece(&self, picture: &mut Picture, colour: Colour, at: Point, radius: f32, boxed: bool) {
        let (fill, symbol): (u32, &[Point]) = match colour {
            Colour::Blue => (0x4da3ff, &[]),
            Colour::Yellow => (0xffd04d, &[(0.0, -1.1), (1.05, 0.75), (-1.05, 0.75)]),
            Colour::Black => (
                0x23272f,
                &[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
            ),
            Colour::Green => (
                0x5fd068,
                &[
                    (0.0, -1.05),
                    (1.0, -0.32),
                    (0.62, 0.85),
                    (-0.62, 0.85),
                    (-1.0, -0.32),
                ],
            ),
            Colour::Red => (
                0xff6161,
                &[(0.0, -1.15), (1.0, 0.0), (0.0, 1.15), (-1.0, 0.0)],
            ),
        };
        let fill = if self.for_copying { WHITE } else { fill };
        for (radius, fill) in [(radius, self.ink()), (radius - 1.5 * self.unit, fill)] {
            picture.fill(
                if boxed {
                    around(at, radius, &SQUARE)
                } else {
                    disc(at, radius)
                },
                fill,
            );
        }
        let symbol = if symbol.is_empty() {
            disc(at, radius * 0.38)
        } else {
            around(at, radius * 0.42, symbol)
        };
        picture.fill(
            symbol,
            if colour == Colour::Black && !self.for_copying {
                WHITE
            } else {
                self.ink()
            },
        );
    }

    /// An arrow, or a bar where the disease was kept out. It keeps clear of names and cubes.
    fn draw_arrow(&self, picture: &mut Picture, source: City, target: City, effect: Effect) {
        let (from, to, unit) = (self.at(source), self.towards(source, target), self.unit);
        let length = distance(from, to);
        let along = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let point = |forward: f32, aside: f32| {
            (
                from.0 + along.0 * forward - along.1 * aside * unit,
                from.1 + along.1 * forward + along.0 * aside * unit,
            )
        };
        let clearance = |city: City, way: f32| {
            let name = 9.0 * width(&self.words.city(city));
            let cubes = Colour::ALL
                .map(|colour| self.cubes[colour][city])
                .into_iter()
                .max()
                .unwrap_or(0);
            let covered = |distance: &f32| {
                let (x, y) = (along.0 * way * distance, along.1 * way * distance);
                (x.abs() < name && (14.0..40.0).contains(&y))
                    || ((0.0..20.0 + 20.0 * f32::from(cubes)).contains(&x)
                        && (-16.0..8.0).contains(&y))
            };
            let past = (0..100_u8).map(f32::from).rfind(covered).unwrap_or(0.0) + 3.0;
            (past * unit)
                .min(length / 2.0 - 12.0 * unit)
                .max(19.0 * unit)
        };
        let (start, end) = (clearance(source, 1.0), length - clearance(target, -1.0));
        match effect {
            Effect::Blocked(Shield::Already) => {}
            Effect::Blocked(_) => {
                let colour = if self.for_copying { BLACK } else { GREY };
                picture.line([point(start, 0.0), point(end, 0.0)], colour, 3.0 * unit);
                picture.line([point(end, -12.0), point(end, 12.0)], colour, 5.0 * unit);
            }
            _ => {
                let weight = if effect == Effect::Tipped { 7.0 } else { 2.5 };
                picture.line(
                    [point(start, 0.0), point(end - 14.0 * unit, 0.0)],
                    self.danger(),
                    weight * unit,
                );
                let back = end - 20.0 * unit;
                picture.fill(
                    outline([point(end, 0.0), point(back, 10.0), point(back, -10.0)]) + "Z",
                    self.danger(),
                );
            }
        }
    }
}
