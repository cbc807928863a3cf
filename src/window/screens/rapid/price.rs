//! A gesture in words, before it is made.

use crate::{
    i18n::{Words, say},
    rapid::{Move, View},
};

/// What a gesture would do, and the dice that it would take.
pub fn price(view: &View, moves: &[Move], words: Words) -> String {
    let faces = |wanted: fn(&Move) -> bool| {
        words.faces(
            moves
                .iter()
                .filter(|chosen| wanted(chosen))
                .flat_map(|chosen| view.faces(chosen.dice())),
        )
    };
    let arrival = moves.iter().rev().find_map(|chosen| {
        if let Move::Walk(room, _) = chosen {
            Some(*room)
        } else {
            None
        }
    });
    let walk = arrival.map(|room| {
        say!(
            words,
            "rapid-price-walk",
            room = words.room(room),
            dice = faces(|chosen| matches!(chosen, Move::Walk(..)))
        )
    });
    let room = arrival.unwrap_or(view.active().room);
    let converted = moves
        .iter()
        .filter(|chosen| matches!(chosen, Move::Convert(_)))
        .count();
    let deed = match (moves.last(), room.supply()) {
        (Some(Move::Assign(_)), _) => Some(say!(
            words,
            "rapid-price-assign",
            dice = faces(|chosen| matches!(chosen, Move::Assign(_))),
            converted = converted
        )),
        (Some(Move::Reroll(dice)), _) => Some(say!(
            words,
            "rapid-price-reroll",
            dice = words.faces(dice.own())
        )),
        (Some(&Move::Fly(city, _)), _) => Some(say!(
            words,
            "rapid-price-fly",
            city = words.place(view.kit.name(city)),
            count = moves.iter().map(|chosen| chosen.dice().len()).sum::<u8>()
        )),
        (Some(&Move::Activate(returning)), Some(supply)) => {
            let count = view.harvest(supply) + returning.len() - view.overflow(supply);
            let load = say!(
                words,
                "rapid-price-load",
                count = count,
                supply = words.face(supply.face()),
                dice = view.waste_dice(room)
            );
            Some(if returning.is_empty() {
                load
            } else {
                say!(
                    words,
                    "rapid-price-return",
                    load = load,
                    crates = words.crates(returning)
                )
            })
        }
        (Some(Move::Activate(_)), None) if view.reward(room) > 0 => Some(say!(
            words,
            "rapid-price-recycle",
            count = view.reward(room).min(view.waste)
        )),
        (Some(Move::Activate(_)), None) => Some(say!(
            words,
            "rapid-price-deliver",
            city = words.place(view.kit.name(view.plane))
        )),
        _ => None,
    };
    let risk = Some(risk(view, moves)).filter(|&risk| risk > 0.0);
    let risk = risk.map(|risk| {
        say!(
            words,
            "rapid-price-risk",
            chance = words.percent(risk.into())
        )
    });
    words.paragraph(&walk.into_iter().chain(deed).chain(risk).collect::<Vec<_>>())
}

/// The chance that `moves` end in a waste roll that loses the game.
pub fn risk(view: &View, moves: &[Move]) -> f32 {
    match moves {
        [.., Move::Walk(room, _), Move::Activate(_)] => view.chance_of_losing(*room),
        [Move::Activate(_)] => view.chance_of_losing(view.active().room),
        _ => 0.0,
    }
}
