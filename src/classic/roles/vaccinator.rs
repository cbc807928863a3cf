//! The Vaccinator puts vaccines in the pawn's city and those linked to it. Each loses a cube at
//! once, and another before each of the role's turns.

use super::{RoleAction, RoleCard};
use crate::{
    classic::{
        News, Refusal, Target,
        ability::{Ability, Ask, CityUse},
        rules::cubes::relieve,
    },
    outbreak::CitySet,
};

pub const CARD: RoleCard = RoleCard {
    before_its_turn: Some(|field, cubes| {
        let cities = relieve(field.vaccinated(), 1, cubes);
        (!cities.is_empty()).then_some(News::Recovered(cities))
    }),
    actions: &[RoleAction {
        verb: "vaccinate",
        icon: "SYRINGE",
        ability: Ability {
            target: Target::Disease,
            asks: &[Ask::city(CityUse::Linked, |table, _, cities| {
                let here = table.here();
                cities
                    .only(table.links(here).with(here), |city| {
                        Refusal::NotLinked(here, city)
                    })?
                    .except(table.field().vaccinated(), Refusal::Vaccinated)
            })],
            apply: |table, picks, pieces| {
                let (numbers, city) = (table.ruleset().numbers(), picks.city(0));
                pieces.field.vaccinate(numbers, city);
                relieve(CitySet::of(city), numbers.vaccine_cubes, pieces.cubes);
            },
            ..Ability::PLAIN
        },
    }],
    ..RoleCard::plain("Vaccinator", [0x7fe8d0, 0x005a50])
};
