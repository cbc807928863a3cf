//! Fieldwork's pieces, and what they do by themselves, as sentences.

use super::{Words, say};
use crate::{
    classic::{Challenge, HeldCube, News, Season, SilentCard, View},
    outbreak::{City, CitySet, Link},
};

impl Words {
    pub fn challenge(self, challenge: Challenge) -> String {
        self.piece(challenge.name(), "name", &[])
    }

    pub fn link(self, link: Link) -> String {
        let [one, other] = link.ends().map(|end| self.city(end));
        say!(self, "link", one = one, other = other)
    }

    pub fn links(self, links: impl IntoIterator<Item = Link>) -> String {
        self.list(links.into_iter().map(|link| self.link(link)))
    }

    /// When a wait of so many `turns` ends.
    pub fn due(self, turns: u8) -> String {
        say!(self, "due", turns = turns)
    }

    pub fn held_cube(self, cube: HeldCube) -> String {
        say!(
            self,
            "field-held",
            colour = self.colour(cube.colour),
            from = self.city(cube.from),
            to = self.city(cube.to),
            when = self.due(cube.turns)
        )
    }

    /// `cities` are those that it may be.
    pub fn silent_card(self, view: &View, card: SilentCard, cities: CitySet) -> String {
        let most = card.cubes_after(card.turns, view.ruleset.numbers());
        let place = match cities.first().filter(|_| cities.len() == 1) {
            Some(city) => self.city(city),
            None => say!(self, "field-some-city", colour = self.colour(card.colour)),
        };
        let id = match card.is_tested {
            true => "field-known-card",
            false if most > card.cubes => "field-face-down-growing",
            false => "field-face-down",
        };
        say!(
            self,
            id,
            city = place,
            cubes = card.cubes,
            most = most,
            when = self.due(card.turns)
        )
    }

    pub fn volunteer_left(self, city: City) -> String {
        say!(self, "news-volunteer-left", city = self.city(city))
    }

    pub fn next_face_down(self, turns: i8) -> String {
        say!(
            self,
            "field-next-face-down",
            when = self.due(turns.max(0) as u8)
        )
    }

    pub fn season(self, season: Season) -> String {
        say!(
            self,
            if season.is_mild {
                "field-mild"
            } else {
                "field-season"
            },
            colour = self.colour(season.colour),
            turns = season.turns,
            coming = self.colour(season.coming())
        )
    }

    /// `view` is the one after it.
    pub fn news(self, news: News, view: &View) -> String {
        match news {
            News::Released(cube) => {
                say!(
                    self,
                    "news-released",
                    colour = self.colour(cube.colour),
                    link = self.link(cube.link()),
                    city = self.city(cube.to)
                )
            }
            News::Surfaced(card) => say!(
                self,
                "news-surfaced",
                city = self.city(card.city),
                cubes = card.cubes
            ),
            News::Incubated { colour, cubes } => say!(
                self,
                "news-incubated",
                colour = self.colour(colour),
                cubes = cubes
            ),
            News::DrewFaceDown(colour) => {
                say!(
                    self,
                    "news-face-down",
                    colour = self.colour(colour),
                    when = self.due(view.ruleset.numbers().silent_turns)
                )
            }
            News::Waned(city) => say!(self, "news-waned", city = self.city(city)),
            News::Bridged(links) => say!(self, "news-bridged", links = self.links(links)),
            News::Weather(season) => say!(
                self,
                if season.is_mild {
                    "news-mild"
                } else {
                    "news-season"
                },
                colour = self.colour(season.colour),
                when = self.due(season.turns),
                cubes = view.ruleset.numbers().season_cubes
            ),
            News::CordonLifted(cities) => {
                say!(self, "news-cordon-lifted", cities = self.cities(cities))
            }
            News::Boarded { from, bound_for } => say!(
                self,
                "news-boarded",
                from = self.city(from),
                count = bound_for.len(),
                cities = self.cities(bound_for)
            ),
            News::Volunteered(cities) => say!(
                self,
                "news-volunteered",
                count = cities.len(),
                cities = self.cities(cities)
            ),
            News::Recovered(cities) => say!(
                self,
                "news-recovered",
                count = cities.len(),
                cities = self.cities(cities)
            ),
        }
    }

    /// What the table is told of a game before it starts.
    pub fn field_briefing(self, view: &View) -> Vec<String> {
        let has_drawn_events = view
            .ruleset
            .fieldwork
            .is_some_and(|fieldwork| fieldwork.events);
        let events = self.list(view.ruleset.events.iter().map(|event| self.event(event)));
        let bridges = view.links.pairs();
        let lines = [
            has_drawn_events.then(|| say!(self, "field-events", events = events)),
            (!bridges.is_empty()).then(|| {
                say!(
                    self,
                    "field-bridges",
                    links = self.links(bridges.iter().copied())
                )
            }),
            view.field
                .season
                .map(|season| say!(self, "sentence", words = self.season(season))),
        ];
        lines.into_iter().flatten().collect()
    }

    /// That, and a line for each kind of piece that is in play.
    pub fn field_summary(self, view: &View) -> Vec<String> {
        let field = &view.field;
        let lists = [
            ("field-vaccines", self.cities(field.vaccines)),
            ("field-checkpoints", self.links(field.checkpoints)),
            ("field-volunteers", self.cities(field.volunteers)),
            ("field-traced", self.cities(field.traced)),
            ("field-cordons", self.cities(field.cordoned())),
        ];
        let lists = lists.into_iter().filter(|(_, places)| !places.is_empty());
        let mut lines = self.field_briefing(view);
        lines.extend(lists.map(|(id, places)| say!(self, id, places = places)));
        lines.extend(field.held.iter().map(|&cube| self.held_cube(cube)));
        lines.extend(
            view.silent_suspects()
                .map(|(card, cities)| self.silent_card(view, card, cities)),
        );
        lines
    }
}
