//! Stories, what-ifs, risk, lessons, the sandbox, maps, the bench and paper.

mod bench;
mod lessons;
mod maps;
mod paper;
mod risk;
mod sandbox;
mod stories;

use cordon::testing::*;

use crate::support::table::{city, table, world};

fn names(cities: impl IntoIterator<Item = City>) -> Vec<&'static str> {
    cities.into_iter().map(|city| world().name(city)).collect()
}
