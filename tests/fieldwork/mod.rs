//! Fieldwork, piece by piece, with exact results.

mod challenges;
mod events;
mod files;
mod games;
mod pieces;
mod roles;
mod teaching;

use cordon::testing::{Colour::*, Refusal as No, *};

use crate::support::table::*;

const NORTH_AFRICA: &str = r#"("Algiers", "black", 3), ("Cairo", "black", 3)"#;
const CHECKPOINT: &str = r#"checkpoints: [("Algiers", "Cairo")]"#;
/// Six turns' worth, none of them black.
const CALM: &str = r#""Osaka", "Taipei", "Sydney", "Manila", "Jakarta", "Beijing", "Seoul", "Lima", "Santiago", "Lagos", "Kinshasa", "Johannesburg""#;
const DRAWS: &str = r#"player_deck: ["Sydney", "Manila", "Jakarta", "Taipei", "Osaka", "Shanghai", "Seoul", "Tokyo", "Lima", "Lagos", "Kinshasa", "Santiago"]"#;

/// A game of `first`, with these further fields for that player, and the Scientist in Atlanta.
fn playing(first: &str, about: &str, fields: &str) -> TestGame {
    table(&format!(
        r#"players: [(role: "{first}", {about}), (role: "Scientist")], {fields}"#
    ))
}

fn names(cities: impl IntoIterator<Item = City>) -> Vec<&'static str> {
    cities.into_iter().map(|city| world().name(city)).collect()
}

impl TestGame {
    fn field(&self) -> Field {
        self.view().field
    }

    /// "black from Algiers to Cairo", for each.
    fn held(&self) -> Vec<String> {
        let told = |cube: HeldCube| {
            format!(
                "{} from {} to {}",
                cube.colour.name(),
                world().name(cube.from),
                world().name(cube.to)
            )
        };
        self.field().held.into_iter().map(told).collect()
    }

    /// Ends so many turns, and lets every window pass.
    fn pass(&mut self, turns: usize) -> &mut Self {
        for _ in 0..turns {
            self.play("end");
            while self.phase() == Phase::Window {
                self.play("continue");
            }
        }
        self
    }
}
