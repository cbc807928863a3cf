//! Clear: a pawn at either end of a link removes the cube that is held on it.

use super::ActionCard;
use crate::{
    classic::{
        Refusal, Table, Target,
        ability::{Ability, Ask, CityUse, Picks},
    },
    engine::require,
    outbreak::{City, CitySet, Link},
};

const END: usize = 0;
/// Left out, it is the city of the pawn.
const OTHER_END: usize = 1;

pub const CARD: ActionCard = ActionCard {
    name: "clear",
    icon: "BROOM",
    is_relevant: |field| !field.held.is_empty(),
    ability: Ability {
        target: Target::Disease,
        asks: &[
            Ask::city(CityUse::Target, |table, _, cities| {
                let all = table
                    .field()
                    .held
                    .iter()
                    .flat_map(|cube| cube.link().ends());
                match is_afar(table) {
                    true => cities.only(all.collect(), |_| Refusal::Own("clear-no-cube")),
                    false => across(table, table.here(), cities),
                }
            }),
            Ask::city(CityUse::Linked, |table, picks, cities| {
                require(is_afar(table), Refusal::Own("clear-not-from-afar"))?;
                across(table, picks.city(END), cities)
            })
            .named("other")
            .after("and")
            .optional(|table, picks| {
                across(table, table.here(), CitySet::of(picks.city(END))).map(drop)
            }),
        ],
        apply: |table, picks, pieces| {
            let link = link(table, picks);
            let cube = pieces
                .field
                .held_at(link)
                .expect("a legal clear has its cube");
            pieces.field.let_go(link);
            pieces.cubes.return_held(cube.colour);
        },
        ..Ability::PLAIN
    },
};

fn is_afar(table: &dyn Table) -> bool {
    table.role(table.turn().active).card().clears_from_afar
}

fn link(table: &dyn Table, picks: Picks) -> Link {
    let other = picks.optional_city(OTHER_END).unwrap_or(table.here());
    Link::between(picks.city(END), other)
}

/// Those of `cities` that have a held cube between them and `end`.
fn across(table: &dyn Table, end: City, cities: CitySet) -> Result<CitySet, Refusal> {
    let beyond = table
        .field()
        .held
        .iter()
        .filter_map(|cube| cube.link().beyond(end));
    cities.only(beyond.collect(), |city| Refusal::NothingHeld(end, city))
}
