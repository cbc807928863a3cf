//! The keys that Fieldwork adds to `cordon replay --json`.

use serde_json::{Value, json};

use crate::{
    classic::{Event, Position, View},
    outbreak::{City, Colour, Link},
};

/// `Null` in the base game.
pub fn state(view: &View, position: &Position) -> Value {
    if view.ruleset.fieldwork.is_none() {
        return Value::Null;
    }
    let (field, name) = (&view.field, |city| view.map().name(city));
    let cities = |cities: &[City]| Vec::from_iter(cities.iter().copied().map(name));
    let checkpoint = |&link: &Link| {
        let held = field
            .held_at(link)
            .map(|cube| json!({"colour": cube.colour.name(), "for": name(cube.to)}));
        json!({"link": cities(&link.ends()), "held": held})
    };
    let silent = field.silent.iter().zip(position.silent_cards()).map(|(waiting, card)| {
        json!({"card": name(card), "cubes": waiting.cubes, "tested": waiting.is_tested, "turns": waiting.turns})
    });
    let cordons = field
        .cordons
        .iter()
        .map(|cordon| json!({"city": name(cordon.city), "turns": cordon.turns}));
    let season = field.season.map(|season| {
        json!({"colour": season.current().map(Colour::name), "turns": season.turns, "next": season.coming().name()})
    });
    json!({
        "events": Vec::from_iter(view.ruleset.events.iter().map(Event::name)),
        "vaccines": cities(&field.vaccines),
        "checkpoints": Vec::from_iter(field.checkpoints.iter().map(checkpoint)),
        "volunteers": cities(&field.volunteers),
        "traced": cities(&field.traced),
        "cordons": Vec::from_iter(cordons),
        "bridges": Vec::from_iter(view.links.pairs().iter().map(|link| cities(&link.ends()))),
        "travellers": Vec::from_iter(field.travellers().map(|cube| json!({"colour": cube.colour.name(), "from": name(cube.from), "for": name(cube.to)}))),
        "forewarned": field.forewarned,
        "silent": Vec::from_iter(silent),
        "season": season,
        "open_data": view.turn.shares_along_links,
    })
}
