//! The rules and files of the two dice games, with scripted dice and a scripted clock.

mod crises;
mod express;
mod express_odds;
mod express_risk;
mod files;
mod players;
mod properties;
mod rapid;
