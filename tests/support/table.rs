//! A game driven by name, for tests of the rules.

use std::path::Path;

use cordon::testing::*;

pub fn world() -> &'static Map {
    Ruleset::base().map
}

#[track_caller]
pub fn parse(typed: &str) -> Move {
    Move::read(typed, Ruleset::base()).unwrap()
}

pub fn written(chosen: &Move) -> String {
    chosen.written(world())
}

pub fn city(name: &str) -> City {
    Ruleset::base().names.cities.find(name).unwrap()
}

pub fn card(name: &str) -> Card {
    Ruleset::base().names.cards.find(name).unwrap()
}

pub fn read(text: &str) -> Result<Record, FileError> {
    Document::parse(Path::new("test.ron"), text.as_bytes())?.into_record()
}

#[track_caller]
pub fn classic(game: &mut AnyRecord) -> &mut Record {
    let AnyRecord::Classic(record) = game else {
        panic!("not a classic game")
    };
    record
}

pub struct TestGame(pub Record);

/// A game from the fields of a scenario. Unless they stack the decks, the first two turns draw
/// no epidemic and infect only East Asia.
pub fn table(fields: &str) -> TestGame {
    let unless_given = |field: &str, cards: &[&str]| {
        let free: Vec<_> = cards
            .iter()
            .filter(|card| !fields.contains(**card))
            .collect();
        if fields.contains(&format!("{field}:")) {
            String::new()
        } else {
            format!("{field}: {free:?},")
        }
    };
    let players = unless_given(
        "player_deck",
        &["Sydney", "Manila", "Jakarta", "Taipei", "Osaka", "Shanghai"],
    );
    let infections = unless_given(
        "infection_deck",
        &["Osaka", "Taipei", "Sydney", "Manila", "Jakarta", "Beijing"],
    );
    let text = format!("({players}{infections}{fields})");
    TestGame(read(&text).unwrap_or_else(|error| panic!("{}", Words::ENGLISH.file_error(&error))))
}

impl TestGame {
    /// Makes moves, separated by semicolons.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for typed in moves.split(';') {
            if let Err(error) = play_typed(&mut self.0.history, typed) {
                panic!("{typed}: {}", Words::ENGLISH.move_error(&error));
            }
        }
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, typed: &str, reason: Refusal) -> &mut Self {
        let before = self.position();
        assert_eq!(self.0.history.play(parse(typed)), Err(reason), "{typed}");
        assert_eq!(self.position(), before, "{typed} changed the game");
        self
    }

    pub fn view(&self) -> View {
        self.0.history.view()
    }

    pub fn position(&mut self) -> Position {
        self.0.history.position()
    }

    pub fn phase(&self) -> Phase {
        self.view().phase.unwrap()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.view().turn.outcome()
    }

    pub fn actions(&self) -> u8 {
        self.view().turn.actions_left
    }

    pub fn active(&self) -> Role {
        self.view().active().role
    }

    pub fn legal(&self) -> Vec<String> {
        self.0.history.legal_moves().iter().map(written).collect()
    }

    pub fn city_of(&self, seat: usize) -> &'static str {
        world().name(self.view().players[seat].city)
    }

    /// Colour by colour, then events.
    pub fn hand(&self, seat: usize) -> Vec<&'static str> {
        self.view().players[seat]
            .hand
            .sorted(world())
            .map(|card| card.name(world()))
            .collect()
    }

    pub fn stations(&self) -> Vec<&'static str> {
        self.view()
            .stations
            .iter()
            .map(|city| world().name(city))
            .collect()
    }

    pub fn player_discard(&self) -> Vec<&'static str> {
        self.view()
            .player_discard
            .iter()
            .map(|card| card.name(world()))
            .collect()
    }

    pub fn infection_discard(&self) -> Vec<&'static str> {
        self.view()
            .infection_discard
            .iter()
            .map(|&city| world().name(city))
            .collect()
    }

    pub fn infection_deck(&mut self) -> Vec<&'static str> {
        self.position()
            .infection_deck()
            .into_iter()
            .map(|city| world().name(city))
            .collect()
    }

    /// Every cube of one colour on the board: "Lima 3, Santiago 1".
    pub fn cubes(&self, colour: Colour) -> String {
        let cubes = self.view().cubes[colour];
        let infected = world().cities().iter().filter(|&city| cubes[city] > 0);
        infected
            .map(|city| format!("{} {}", world().name(city), cubes[city]))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The cities that have broken out, in order.
    pub fn outbreaks(&self) -> Vec<&'static str> {
        let city = |entry: &Entry| match &entry.what {
            Happening::BrokeOut { chain, index, .. } => {
                Some(world().name(chain.outbreaks[*index].city))
            }
            _ => None,
        };
        self.0.history.journal().iter().filter_map(city).collect()
    }

    /// The same game, by way of the text of a snapshot.
    pub fn restored(&mut self) -> Self {
        let text = ron::to_string(&Snapshot::from(&self.position())).unwrap();
        let position = ron::from_str::<Snapshot>(&text)
            .unwrap()
            .position(self.view().ruleset)
            .unwrap();
        Self(Record {
            setup: self.0.setup.clone(),
            history: engine::History::new(position),
            notes: Notes::default(),
        })
    }
}
