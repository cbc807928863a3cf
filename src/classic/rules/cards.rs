//! The moves that are made with player cards: curing, sharing and discarding.

use super::{
    Pile, Table,
    pieces::{CureMarkers, PlayerCards},
    stations,
};
use crate::{
    classic::{Card, CityList, Happening, Move, Refusal, Role, Seat, ability::Verdict},
    engine::require,
    outbreak::{City, CitySet, Colour},
};

/// Those of the city `cards` that are in one player's hand.
#[inline]
pub fn held(table: &(impl Table + ?Sized), seat: Seat, cards: CitySet) -> Result<CitySet, Refusal> {
    cards.only(table.hand(seat).cities(), |card| {
        Refusal::NotInHand(table.role(seat), Card::City(card))
    })
}

/// Discards a card of the player on turn.
#[inline]
pub fn pay(
    table: &(impl Table + ?Sized),
    card: City,
    player_cards: &mut (impl PlayerCards + ?Sized),
) {
    player_cards.move_card(
        Card::City(card),
        Pile::Hand(table.turn().active),
        Pile::Discard,
    );
}

/// The seat of a role that a legal move names.
#[inline]
pub(super) fn named_seat(table: &impl Table, role: Role) -> Seat {
    table
        .seat_of(role)
        .expect("a legal move names only roles in the game")
}

#[inline]
fn check_uncured(table: &impl Table, colour: Colour) -> Verdict {
    require(!table.is_cured(colour), Refusal::AlreadyCured(colour))
}

/// Those of `cards` that the player on turn can put towards a cure.
#[inline(always)]
fn cure_cards(table: &impl Table, colour: Colour, cards: CitySet) -> Result<CitySet, Refusal> {
    let active = table.turn().active;
    stations::check_in(table, table.city(active))?;
    let region = table.ruleset().map.cities_of(colour);
    held(
        table,
        active,
        cards.only(region, |card| Refusal::WrongColour(card, colour))?,
    )
}

pub(super) fn check_cure(table: &impl Table, colour: Colour, cards: CityList) -> Verdict {
    check_uncured(table, colour)?;
    let needed = table.cure_cost();
    let offered = cards.len();
    require(
        offered == needed,
        Refusal::CureNeeds {
            colour,
            needed,
            offered,
        },
    )?;
    cards.iter().enumerate().try_for_each(|(index, &card)| {
        cure_cards(table, colour, CitySet::of(card))?;
        require(!cards[..index].contains(&card), Refusal::CardTwice(card))
    })
}

/// Adds a cure for each set of cards that would pay for it, up to `most` of them.
#[inline(always)]
pub(super) fn list_cures(table: &impl Table, colour: Colour, most: usize, found: &mut Vec<Move>) {
    let hand = table
        .hand(table.turn().active)
        .of_colour(table.ruleset().map, colour);
    if hand.len() >= table.cure_cost()
        && check_uncured(table, colour).is_ok()
        && let Ok(cards) = cure_cards(table, colour, hand)
    {
        let end = found.len().saturating_add(most);
        each_choice(cards, table.cure_cost(), CityList::new(), &mut |cards| {
            if found.len() < end {
                found.push(Move::Cure { colour, cards });
            }
        });
    }
}

/// Calls `found` with each way of adding `more` of `cards` to `chosen`.
fn each_choice(
    mut cards: CitySet,
    more: usize,
    chosen: CityList,
    found: &mut impl FnMut(CityList),
) {
    if more == 0 {
        return found(chosen);
    }
    while let Some(card) = cards.first().filter(|_| cards.len() >= more) {
        cards.remove(card);
        let mut longer = chosen;
        longer.push(card);
        each_choice(cards, more - 1, longer, found);
    }
}

#[inline]
pub fn cure(
    table: &impl Table,
    colour: Colour,
    cards: CityList,
    markers: &mut impl CureMarkers,
    player_cards: &mut impl PlayerCards,
) -> Happening {
    for card in cards {
        pay(table, card, player_cards);
    }
    markers.cure(colour);
    Happening::Cured { colour, cards }
}

#[inline(always)]
fn check_together(table: &impl Table, giver: Seat, taker: Seat) -> Verdict {
    require(giver != taker, Refusal::SharingWithSelf)?;
    let other = if giver == table.turn().active {
        taker
    } else {
        giver
    };
    let (one, another) = (table.city(giver), table.city(taker));
    let is_near = || table.turn().shares_along_links && table.links(one).contains(another);
    require(
        one == another || is_near(),
        Refusal::NotTogether(table.role(other)),
    )
}

/// Those of `cards` that can pass between two players, of whom one is on turn.
#[inline(always)]
fn shareable(
    table: &impl Table,
    giver: Seat,
    taker: Seat,
    cards: CitySet,
) -> Result<CitySet, Refusal> {
    check_together(table, giver, taker)?;
    let here = table.city(giver);
    let passable = if table.role(giver).card().gives_any_card {
        cards
    } else {
        CitySet::of(here).with(table.city(taker))
    };
    held(
        table,
        giver,
        cards.only(passable, |_| Refusal::NotThisCity(here))?,
    )
}

pub(super) fn check_share(table: &impl Table, giver: Seat, taker: Seat, card: Card) -> Verdict {
    shareable(table, giver, taker, card.city().into_iter().collect())?;
    require(card.city().is_some(), Refusal::OnlyCityCardsShared)
}

#[inline(always)]
pub(super) fn list_shares(table: &impl Table, found: &mut Vec<Move>) {
    let active = table.turn().active;
    let all = table.ruleset().map.cities();
    for other in table
        .seats()
        .filter(|&other| check_together(table, active, other).is_ok())
    {
        let role = table.role(other);
        for card in shareable(table, active, other, all).unwrap_or_default() {
            found.push(Move::Give {
                card: Card::City(card),
                to: role,
            });
        }
        for card in shareable(table, other, active, all).unwrap_or_default() {
            found.push(Move::Take {
                card: Card::City(card),
                from: role,
            });
        }
    }
}

/// `None` is the player on turn.
#[inline]
pub fn share(
    table: &impl Table,
    card: Card,
    giver: Option<Role>,
    taker: Option<Role>,
    player_cards: &mut impl PlayerCards,
) -> Happening {
    let seat =
        |role: Option<Role>| role.map_or(table.turn().active, |role| named_seat(table, role));
    let (giver, taker) = (seat(giver), seat(taker));
    player_cards.move_card(card, Pile::Hand(giver), Pile::Hand(taker));
    Happening::Shared { giver, taker, card }
}

pub(super) fn check_discard(table: &impl Table, card: Card) -> Verdict {
    let owner = table.owner(card).ok_or(Refusal::NobodyHolds(card))?;
    require(table.over_the_limit().contains(owner), Refusal::WithinLimit)
}

#[inline]
pub fn discard(table: &impl Table, card: Card, player_cards: &mut impl PlayerCards) -> Happening {
    let seat = table.owner(card).expect("a legal discard is in a hand");
    player_cards.move_card(card, Pile::Hand(seat), Pile::Discard);
    Happening::Discarded { seat, card }
}
