//! Lists of moves. They put every candidate through the filters that [`check`](super::check) puts
//! one through, and state no rule themselves.

use super::{
    Table, cards,
    check::{Timing, check_timing},
    cubes, plays, stations, travel,
};
use crate::{
    classic::{Move, Phase, Source, ability::CityUse},
    outbreak::{CitySet, Colour},
};

/// Which of the legal moves are wanted. Each method returns some of what it is given.
pub trait Shortlist {
    /// Whether to leave out a way to a city that an earlier way reaches for no card.
    const SKIPS_DEARER_WAYS: bool = false;
    /// Whether to give each list of picks in one order only.
    const SKIPS_OTHER_ORDERS: bool = false;
    /// The most sets of cards that are listed for one cure.
    const CURES: usize = usize::MAX;

    /// The destinations of a flight whose card does not name one.
    fn flights(&self, cities: CitySet) -> CitySet {
        cities
    }

    /// The cards with which to pay where any would do.
    fn fares(&self, cards: CitySet) -> CitySet {
        cards
    }

    /// The cities to pick for an ability.
    fn picks(&self, _purpose: CityUse, cities: CitySet) -> CitySet {
        cities
    }
}

pub struct Everything;

impl Shortlist for Everything {}

/// Every move that the check passes. A cure appears once per set of cards, and `order` once, as
/// the cards lie.
pub fn legal_moves(table: &impl Table, phase: Option<Phase>) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    list_moves(table, phase, &mut moves);
    moves
}

/// Adds the [`legal_moves`] to `found`.
#[inline(always)]
pub fn list_moves(table: &impl Table, phase: Option<Phase>, found: &mut Vec<Move>) {
    let open = |timing| check_timing(table, phase, timing).is_ok();
    if open(Timing::Action) {
        list_actions(table, &Everything, found);
    }
    if open(Timing::Discard) {
        for seat in table.over_the_limit() {
            found.extend(
                table
                    .hand(seat)
                    .sorted(table.ruleset().map)
                    .map(Move::Discard),
            );
        }
    }
    if open(Timing::Order) {
        found.push(Move::Order(table.shown_cards()));
    }
    if open(Timing::End) {
        found.push(Move::End);
    }
    if open(Timing::Continue) {
        found.push(Move::Continue);
    }
    if open(Timing::Event) {
        plays::list_events(table, table.held_events(), &Everything, found);
    }
}

/// Adds the actions of the player on turn to `found`, as if it were time for one.
#[inline(always)]
pub fn list_actions<S: Shortlist>(table: &impl Table, wanted: &S, found: &mut Vec<Move>) {
    for pawn in travel::movable_pawns(table) {
        travel::list(table, pawn, wanted, found);
    }
    list_deeds(table, wanted, found);
}

/// The same, less those that are travel.
#[inline(always)]
pub fn list_deeds<S: Shortlist>(table: &impl Table, wanted: &S, found: &mut Vec<Move>) {
    let active = table.turn().active;
    stations::list_builds(table, found);
    for colour in Colour::CLASSIC {
        if cubes::check_treat(table, colour).is_ok() {
            found.push(Move::Treat(colour));
        }
        cards::list_cures(table, colour, S::CURES, found);
    }
    cards::list_shares(table, found);
    let mut list = |source: Source| {
        if (source.ability().allowed)(table).is_ok() {
            plays::list(table, source, wanted, found);
        }
    };
    Source::actions_of(table.role(active)).for_each(&mut list);
    if table.ruleset().fieldwork.is_some() {
        Source::common_actions(table.field()).for_each(list);
    }
}
