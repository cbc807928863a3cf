//! What follows from the declarations of the roles and events.

use cordon::testing::{ability::Kind, *};

pub fn slug(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}

/// Each message that `pieces.ftl` must have, with the variables that it is given.
pub fn piece_messages() -> Vec<(String, Vec<&'static str>)> {
    let mut messages = Vec::new();
    let mut needs = |name: &str, parts: &[&str], variables: &[&'static str]| {
        messages.extend(
            parts
                .iter()
                .map(|part| (format!("{}-{part}", slug(name)), variables.to_vec())),
        );
    };
    for card in Role::ALL.map(Role::card) {
        needs(card.name, &["name", "ability"], &[]);
        if card.clears.is_some() {
            needs(card.name, &["cleared"], &["city", "colour", "cubes"]);
        }
        if let Some(own) = &card.transport {
            needs(own.verb, &["way"], &[]);
            needs(own.verb, &["plan"], &["city", "card"]);
            needs(own.verb, &["log"], &["player", "city", "card"]);
            if own.costs_a_card {
                needs(own.verb, &["name", "nothing", "pick-city"], &[]);
                needs(own.verb, &["pick-card"], &["city"]);
            }
        }
    }
    for challenge in Challenge::ALL {
        needs(challenge.name(), &["name", "rule"], &[]);
    }
    for source in Source::all() {
        let name = source.name();
        let own: &[_] = match source {
            Source::Event(_) => &["name", "effect"],
            Source::Role(..) => &["name", "confirm", "nothing"],
            Source::Common(_) => &["name", "effect", "confirm", "nothing"],
        };
        needs(name, own, &[]);
        let asks = source.ability().asks;
        let mut picked: Vec<_> = asks
            .iter()
            .filter(|ask| ask.optional.is_none())
            .map(|ask| ask.name)
            .collect();
        needs(name, &["plan", "why"], &picked);
        picked.push("player");
        needs(name, &["prompt", "log"], &picked);
        for (index, ask) in asks.iter().enumerate().filter(|(_, ask)| !ask.repeats) {
            if !matches!(ask.kind, Kind::Pawn(_)) {
                let earlier: Vec<_> = asks[..index]
                    .iter()
                    .map(|ask| ask.name)
                    .chain(["player"])
                    .collect();
                needs(name, &[&format!("pick-{}", ask.name)], &earlier);
            }
            if ask.optional.is_some() {
                picked.push(ask.name);
                needs(
                    name,
                    &[
                        &format!("prompt-{}", ask.name),
                        &format!("log-{}", ask.name),
                    ],
                    &picked,
                );
            }
        }
    }
    messages
}

/// A position with cubes, discards and two stations, in which the first player has `role` and
/// the second holds `event`.
pub fn scenario_with(role: Role, event: Event, seed: u64) -> String {
    let other = Role::ALL.into_iter().rfind(|&other| other != role).unwrap();
    let discarded = Event::ALL
        .into_iter()
        .find(|&other| other != event)
        .unwrap();
    format!(
        r#"(seed: {seed}, players: [(role: "{}", hand: ["Atlanta", "Paris", "Lima"]),
            (role: "{}", city: "Miami", hand: ["{}", "Miami"])],
            cubes: [("Atlanta", "blue", 2), ("Chicago", "blue", 3), ("Miami", "yellow", 1), ("Cairo", "black", 3)],
            stations: ["Atlanta", "Delhi"], player_discard: ["{}", "Tokyo"], infection_discard: ["Cairo", "Chicago"{}])"#,
        role.name(),
        other.name(),
        event.name(),
        discarded.name(),
        if role == Role::ContactTracer {
            r#", "Atlanta""#
        } else {
            ""
        },
    )
}

/// The same, in which the first player can also take each action that is common to all.
pub fn scenario_in_the_field(role: Role, event: Event, seed: u64) -> String {
    let pieces = r#"(checkpoints: [("Atlanta", "Chicago")], held: [(colour: "blue", from: "Chicago", to: "Atlanta")],
        silent: [(card: "Atlanta", tested: true, turns: 1), (card: "Essen", turns: 2)], "#;
    scenario_with(role, event, seed).replacen('(', pieces, 1)
}
