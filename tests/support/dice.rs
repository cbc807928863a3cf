//! The dice games driven by their notation, for tests.

use std::path::Path;

use cordon::testing::{express::Express, rapid::Rapid, *};

pub struct Scripted<G: Savable>(pub Record<G>);

pub fn open<G: Savable>(text: &str) -> Result<Scripted<G>, String> {
    let record =
        Document::parse(Path::new("test.ron"), text.as_bytes()).and_then(Document::into_record);
    record
        .map(Scripted)
        .map_err(|error| Words::ENGLISH.file_error(&error))
}

/// A game of Express from the fields of a scenario.
#[track_caller]
pub fn solo(fields: &str) -> Scripted<Express> {
    open(&format!(r#"(game: "express", {fields})"#)).unwrap()
}

/// A game of Rapid Response. Unless the fields say otherwise, the plane is at London, Paris is in
/// need, and Tokyo and Lagos are to come.
#[track_caller]
pub fn crew(fields: &str) -> Scripted<Rapid> {
    let usual = [
        ("plane:", r#""London""#),
        ("cities:", r#"["Paris"]"#),
        ("city_deck:", r#"["Tokyo", "Lagos"]"#),
    ];
    let usual: String = usual
        .iter()
        .filter(|(field, _)| !fields.contains(field) && !fields.contains("deal:"))
        .map(|(field, value)| format!("{field} {value},"))
        .collect();
    open(&format!(r#"(game: "rapid", {usual} {fields})"#)).unwrap()
}

impl<G: Savable> Scripted<G> {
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
    pub fn refuses(&mut self, typed: &str, reason: &str) -> &mut Self {
        let before = self.0.history.position();
        let message = Words::ENGLISH.move_error(
            &play_typed(&mut self.0.history, typed)
                .err()
                .expect("the move is refused"),
        );
        assert!(message.contains(reason), "{typed}: {message}");
        assert!(
            self.0.history.position() == before,
            "{typed} changed the game"
        );
        self
    }

    pub fn view(&self) -> G::View {
        self.0.history.view()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.history.outcome()
    }

    pub fn legal(&self) -> Vec<String> {
        self.0.written(self.0.history.legal_moves())
    }

    /// The same game, by way of the text of its save.
    #[track_caller]
    pub fn reloaded(&mut self) -> Self {
        let mut again = open::<G>(&self.0.to_save()).unwrap();
        assert!(
            !again.0.notes.history_lost && again.0.history.position() == self.0.history.position()
        );
        again
    }
}

impl Scripted<Express> {
    /// Every cube of one colour: "Boise 3, Seattle 1".
    pub fn cubes(&self, colour: Colour) -> String {
        let map = self.view().board.map;
        let cubes = self.view().cubes[colour];
        map.cities()
            .iter()
            .filter(|&city| cubes[city] > 0)
            .map(|city| format!("{} {}", map.name(city), cubes[city]))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn city(&self) -> &'static str {
        self.view().board.map.name(self.view().pawn)
    }

    /// Blue, yellow, red and green.
    pub fn points(&self) -> [u8; 4] {
        Colour::EXPRESS.map(|colour| self.view().research[colour])
    }
}
