//! A scenario's `requests`.

use super::Scenario;
use crate::{
    classic::{Fault, Flaw, MAX_REQUESTS, Request, Requests, Ruleset, Seat, Table, View, Wish},
    engine::{
        Lexicon, Noun, Path,
        reading::{ensure, items, length, list, name, optional_fields},
    },
};

/// Also of a puzzle's `goal`.
pub const REQUESTS_SINCE_VERSION: u32 = 2;

optional_fields! {
    /// One of `requests`, unchecked.
    WrittenRequest {
        role: String;
        wish: String;
        target: String;
        [with]: String,
        [insisted]: bool,
        [after_moves]: usize,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Go,
    Treat,
    Meet,
    Collect,
    Keep,
}

const VERBS: [(&str, Verb); 5] = [
    ("go", Verb::Go),
    ("treat", Verb::Treat),
    ("meet", Verb::Meet),
    ("collect", Verb::Collect),
    ("keep", Verb::Keep),
];

impl WrittenRequest {
    fn of(request: Request, view: &View) -> Self {
        let map = view.map();
        let role = |seat| String::from(view.role(seat).name());
        let (verb, target, with) = match request.wish {
            Wish::Go(city) => (Verb::Go, map.name(city), None),
            Wish::Treat(city) => (Verb::Treat, map.name(city), None),
            Wish::Meet(city, with) => (Verb::Meet, map.name(city), Some(role(with))),
            Wish::Collect(colour) => (Verb::Collect, colour.name(), None),
            Wish::Keep(card) => (Verb::Keep, card.name(map), None),
        };
        Self {
            role: role(request.of),
            wish: VERBS[verb as usize].0.into(),
            target: target.into(),
            with,
            insisted: request.insisted.then_some(true),
            after_moves: Some(request.after_moves),
        }
    }

    fn read(&self, scenario: &Scenario, ruleset: &Ruleset, at: &Path) -> Result<Request, Fault> {
        let names = &ruleset.names;
        let seat = |typed: &str, field| {
            let at = at.field(field);
            let role = name(&names.roles, typed, &at)?;
            let players = scenario.players_or_the_usual();
            let mut seats = Seat::all(players.len()).zip(players);
            let found = seats.find(|(_, player)| names.roles.find(&player.role) == Ok(role));
            found
                .map(|(seat, _)| seat)
                .ok_or_else(|| Flaw::NotSeated(role.name()).at(&at))
        };
        let of = seat(&self.role, "role")?;
        let verbs = Lexicon::new(Noun::Wish, VERBS);
        let verb = name(&verbs, &self.wish, &at.field("wish"))?;
        let target = at.field("target");
        let city = || name(&names.cities, &self.target, &target);
        let wish = match (verb, &self.with) {
            (Verb::Meet, Some(with)) => Wish::Meet(city()?, seat(with, "with")?),
            (Verb::Meet, None) => return Err(Flaw::OnlyWith("with").at(&at.field("wish"))),
            (_, Some(_)) => return Err(Flaw::OnlyWith(r#"wish: "meet""#).at(&at.field("with"))),
            (Verb::Go, _) => Wish::Go(city()?),
            (Verb::Treat, _) => Wish::Treat(city()?),
            (Verb::Collect, _) => Wish::Collect(name(&names.colours, &self.target, &target)?),
            (Verb::Keep, _) => Wish::Keep(name(&names.cards, &self.target, &target)?),
        };
        let meets_another = !matches!(wish, Wish::Meet(_, with) if with == of);
        ensure(meets_another, Flaw::Impossible, &at.field("with"))?;
        Ok(Request {
            of,
            wish,
            insisted: self.insisted == Some(true),
            after_moves: self.after_moves.unwrap_or(0),
        })
    }
}

impl Scenario {
    /// Those that have been settled included.
    pub fn requests(&self, ruleset: &Ruleset) -> Result<Requests, Fault> {
        let (written, at) = (list(&self.requests), Path::of("requests"));
        length(written, 0..=MAX_REQUESTS, &at)?;
        items(written, &at)
            .map(|(request, at)| request.read(self, ruleset, &at))
            .collect()
    }

    pub fn set_requests(&mut self, requests: Requests, view: &View) {
        let written = |&request: &Request| WrittenRequest::of(request, view);
        self.requests = (!requests.is_empty()).then(|| requests.iter().map(written).collect());
        if self.requests.is_some() {
            self.version = self.version.map(|named| named.max(REQUESTS_SINCE_VERSION));
        }
    }
}
