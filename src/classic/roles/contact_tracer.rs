//! The Contact Tracer goes to the cities of discarded infection cards, and marks those cards so that
//! an epidemic brings them back last.

use super::{RoleAction, RoleCard, RoleTransport};
use crate::{
    classic::{Refusal, Target, ability::Ability, rules::cubes::relieve},
    engine::require,
    outbreak::CitySet,
};

pub const CARD: RoleCard = RoleCard {
    transport: Some(RoleTransport {
        verb: "follow",
        icon: "FOOTPRINTS",
        costs_a_card: false,
        once_a_turn: None,
        destinations: |table, _, cities| {
            cities.only(table.infection_discard(), Refusal::NotInInfectionDiscard)
        },
    }),
    actions: &[RoleAction {
        verb: "trace",
        icon: "MAGNIFYING_GLASS",
        ability: Ability {
            target: Target::Disease,
            asks: &[],
            allowed: |table| {
                let (here, traced) = (table.here(), table.field().traced);
                require(
                    table.infection_discard().contains(here),
                    Refusal::NotInInfectionDiscard(here),
                )?;
                require(!traced.contains(&here), Refusal::Own("trace-done"))?;
                let most = table.ruleset().numbers().traced;
                require(traced.len() < most.into(), Refusal::Own("trace-no-mark"))
            },
            apply: |table, _, pieces| {
                pieces.field.traced.push(table.here());
                relieve(
                    CitySet::of(table.here()),
                    table.ruleset().numbers().traced_cubes,
                    pieces.cubes,
                );
            },
        },
    }],
    ..RoleCard::plain("Contact Tracer", [0xf5d949, 0x6b4e00])
};
