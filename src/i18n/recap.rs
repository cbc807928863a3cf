//! One turn's actions in a sentence.

use super::{Narrator, say};
use crate::classic::{Entry, Happening, Seat, Table};

impl Narrator<'_> {
    /// The last turn of `seat` whose actions are over. It names no card that went into a hand.
    pub fn recap(&self, journal: &[Entry], seat: Seat) -> Option<String> {
        let drew = |entry: &Entry| {
            matches!(entry.what, Happening::Drew(_)) && entry.view.turn.active == seat
        };
        let end = journal.iter().rposition(drew)?;
        let is_in_the_turn = |entry: &&Entry| entry.what != Happening::TurnBegan;
        let mut turn: Vec<_> = journal[..end]
            .iter()
            .rev()
            .take_while(is_in_the_turn)
            .collect();
        turn.reverse();
        let (words, last) = (self.words, &journal[end].view);
        let name = |seat: Seat| &self.names[seat.index()];
        let (mut deeds, mut cubes, mut treated) = (Vec::new(), 0, Vec::new());
        for entry in &turn {
            let deed = match entry.what {
                Happening::Treated {
                    city, cubes: more, ..
                }
                | Happening::Cleared {
                    city, cubes: more, ..
                } => {
                    cubes += more;
                    treated.extend(Some(city).filter(|city| !treated.contains(city)));
                    continue;
                }
                Happening::Cured { colour, .. } => {
                    say!(words, "recap-cured", colour = words.colour(colour))
                }
                Happening::Built { city, .. } => {
                    say!(words, "recap-built", city = words.city(city))
                }
                Happening::Shared { giver, taker, .. } if giver == seat => {
                    say!(words, "recap-gave", player = name(taker))
                }
                Happening::Shared { giver, .. } => say!(words, "recap-took", player = name(giver)),
                Happening::Played { play, .. } => {
                    say!(
                        words,
                        "recap-used",
                        ability = words.piece(play.source.name(), "name", &[])
                    )
                }
                Happening::Travelled { pawn, .. } if pawn != seat => {
                    say!(
                        words,
                        "recap-sent",
                        player = name(pawn),
                        city = words.city(last.city(pawn))
                    )
                }
                _ => continue,
            };
            deeds.extend(Some(deed).filter(|deed| !deeds.contains(deed)));
        }
        if cubes > 0 {
            deeds.insert(
                0,
                say!(
                    words,
                    "recap-treated",
                    count = cubes,
                    cities = words.cities(treated)
                ),
            );
        }
        deeds.push(say!(
            words,
            "recap-ended",
            city = words.city(last.city(seat))
        ));
        let deeds = deeds
            .into_iter()
            .reduce(|start, next| say!(words, "list-more", start = start, next = next));
        Some(say!(
            words,
            "recap",
            player = name(seat),
            deeds = deeds.unwrap_or_default()
        ))
    }
}
