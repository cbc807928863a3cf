//! The Port Officer sets checkpoints, which screen the cities at both ends, and clears held cubes from
//! anywhere.

use super::{RoleAction, RoleCard};
use crate::{
    classic::{
        Refusal, Target,
        ability::{Ability, Ask, CityUse},
        rules::cubes::relieve,
    },
    engine::require,
    outbreak::Link,
};

pub const CARD: RoleCard = RoleCard {
    clears_from_afar: true,
    actions: &[RoleAction {
        verb: "checkpoint",
        icon: "BARRICADE",
        ability: Ability {
            target: Target::Disease,
            asks: &[Ask::city(CityUse::Linked, |table, _, cities| {
                let here = table.here();
                let guarded = table
                    .field()
                    .checkpoints
                    .iter()
                    .filter_map(|link| link.beyond(here));
                cities
                    .only(table.links(here), |city| Refusal::NotLinked(here, city))?
                    .except(guarded.collect(), |_| Refusal::Own("checkpoint-there"))
            })],
            allowed: |table| {
                let free = table
                    .field()
                    .has_a_free_checkpoint(table.ruleset().numbers());
                require(free, Refusal::Own("checkpoint-all-full"))
            },
            apply: |table, picks, pieces| {
                let link = Link::between(table.here(), picks.city(0));
                let numbers = table.ruleset().numbers();
                pieces.field.set_checkpoint(numbers, link);
                relieve(
                    link.ends().into_iter().collect(),
                    numbers.screened,
                    pieces.cubes,
                );
            },
        },
    }],
    ..RoleCard::plain("Port Officer", [0xa5b4ff, 0x2c3fa8])
};
