//! Stories, what-ifs, risk, lessons, the sandbox and pictures.

mod lessons;
mod risk;
mod sandbox;
mod stories;

use cordon::testing::*;

use crate::support::table::{city, table, world};

fn names(cities: impl IntoIterator<Item = City>) -> Vec<&'static str> {
    cities.into_iter().map(|city| world().name(city)).collect()
}
