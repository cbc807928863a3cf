//! Cubes and outbreaks as sentences, for both map games.

use super::{Words, say};
use crate::outbreak::{Colour, Contact, Effect, FULL, Outbreak, Shield};

impl Words {
    pub(super) fn reached(self, colour: Colour, contact: Contact) -> String {
        let w = self;
        let city = w.city(contact.city);
        let colour = w.colour(colour);
        let cubes = contact.added;
        match contact.effect {
            Effect::Infected => {
                say!(
                    w,
                    "log-infected",
                    city = city,
                    colour = colour,
                    cubes = cubes,
                    total = contact.before + cubes
                )
            }
            Effect::Tipped if contact.before + cubes < FULL => say!(
                w,
                "log-tipped-in-season",
                city = city,
                colour = colour,
                total = contact.before + cubes
            ),
            Effect::Tipped => say!(w, "log-tipped", city = city, colour = colour, cubes = cubes),
            Effect::Blocked(shield) => {
                say!(w, "log-spared", city = city, reason = w.shield(shield))
            }
            Effect::Exhausted => say!(w, "log-exhausted", city = city, colour = colour),
        }
    }

    /// The pair is this outbreak's number, and that of the one which loses the game.
    pub(super) fn broke_out(
        self,
        (number, last): (u8, u8),
        colour: Colour,
        outbreak: &Outbreak,
    ) -> String {
        let w = self;
        let city = w.city(outbreak.city);
        let mut sentences = vec![match outbreak.caused_by {
            None => say!(w, "log-outbreak", city = city, number = number, last = last),
            Some(cause) => {
                say!(
                    w,
                    "log-outbreak-chained",
                    city = city,
                    number = number,
                    last = last,
                    cause = w.city(cause)
                )
            }
        }];
        let shielded = [
            Shield::Quarantine,
            Shield::Medic,
            Shield::Cordon,
            Shield::Vaccine,
            Shield::Checkpoint,
        ]
        .map(Effect::Blocked);
        for effect in [Effect::Infected, Effect::Tipped, Effect::Exhausted]
            .into_iter()
            .chain(shielded)
        {
            let reached = outbreak
                .contacts
                .iter()
                .filter(|contact| contact.effect == effect);
            let reached: Vec<_> = reached.map(|contact| contact.city).collect();
            let count = reached.len();
            let cities = w.cities(reached);
            let colour = w.colour(colour);
            sentences.extend((count > 0).then(|| match effect {
                Effect::Infected => say!(
                    w,
                    "log-spread",
                    cities = cities,
                    colour = colour,
                    count = count
                ),
                Effect::Tipped => say!(w, "log-chained", cities = cities, count = count),
                Effect::Exhausted => say!(w, "log-exhausted", city = cities, colour = colour),
                Effect::Blocked(shield) => {
                    say!(w, "log-spared", city = cities, reason = w.shield(shield))
                }
            }));
        }
        self.paragraph(&sentences)
    }
}
