//! Why a plan is good, in one line. It names no card that is in a hand.

use super::Model;
use crate::{
    classic::{Move, View},
    i18n::{Words, say},
    outbreak::{City, FULL},
    teach::Story,
};

/// `moves` start from `view`.
pub fn reason(view: &View, moves: &[Move], words: Words) -> String {
    reason_after(view, moves, 0, words)
}

/// The same, for what is left once `made` of them have been.
pub fn reason_after(view: &View, moves: &[Move], made: usize, words: Words) -> String {
    let words = words.on(view.map());
    let mut model = Model::of(view);
    let active = view.turn.active.index();
    // Each move with the city that the player on turn is in after it.
    let placed = |&chosen: &Move| {
        model.preview(chosen);
        (chosen, model.board.pawns.cities[active])
    };
    let deeds: Vec<_> = moves.iter().map(placed).collect();
    let weight = |&&(chosen, city): &&(Move, City)| match chosen {
        Move::Cure { .. } => 9,
        Move::Give { .. } | Move::Take { .. } => 8,
        Move::Treat(colour) => 4 + view.cubes[colour][city],
        Move::Build { .. } | Move::Play(_) | Move::Order(_) => 3,
        Move::Travel(_) | Move::Discard(_) => 2,
        Move::End | Move::Continue => 0,
    };
    let Some(&(chosen, city)) = deeds[made..].iter().max_by_key(weight) else {
        return say!(words, "hint-over");
    };
    let here = deeds[..made]
        .last()
        .map_or(view.active().city, |&(_, city)| city);
    let place = words.city(city);
    let away = if city == here { "no" } else { "yes" };
    match chosen {
        Move::Cure { colour, .. } => {
            say!(
                words,
                "why-cure",
                city = place,
                colour = words.colour(colour),
                away = away
            )
        }
        Move::Give { to: other, .. } | Move::Take { from: other, .. } => {
            say!(words, "why-share", role = words.role(other), city = place)
        }
        Move::Treat(colour) if view.cubes[colour][city] == FULL => {
            let risk = view.risk();
            let size = Story::of_one_cube(view, city, Some(colour)).outbreaks();
            let chance = (1.0 - risk.epidemic) * risk.calm.outbreak[city]
                + risk.epidemic * risk.stormy.outbreak[city];
            say!(
                words,
                if chance >= 0.02 {
                    "why-risk"
                } else {
                    "why-full"
                },
                city = place,
                chance = words.percent(chance),
                size = size,
                away = away
            )
        }
        Move::Treat(colour) => {
            say!(
                words,
                "why-treat",
                city = place,
                colour = words.colour(colour),
                away = away
            )
        }
        Move::Build { .. } => say!(words, "why-station", city = place),
        Move::Play(play) => words.play(play, "why", "", |role| words.role(role)),
        Move::Order(_) => say!(words, "why-order"),

        Move::Discard(_) => say!(words, "why-discard"),
        Move::Travel(trip) => say!(words, "why-position", city = words.city(trip.to)),
        Move::End => say!(words, "why-stay"),
        Move::Continue => say!(words, "why-keep-events"),
    }
}
