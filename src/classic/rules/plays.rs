//! Events, and the actions that are declared as they are: checking, listing and playing whatever they declare.

use std::ops::Range;

use super::{
    Pieces, Pile, Shortlist, Table,
    check::{check_role, seat},
};
use crate::{
    classic::{
        Card, Event, EventSet, Happening, Move, Play, Refusal, Source, Step, Window,
        ability::{Ask, Candidates, CityUse, Kind, Pick, Picks, Verdict},
    },
    engine::{BitSet, require},
    outbreak::{CitySet, Colour},
};

/// Whether an event that someone holds fits this moment. The phase is otherwise not judged.
#[inline]
pub(super) fn check_held_event(table: &impl Table, event: Event) -> Verdict {
    let inside_epidemic = table.turn().step == Step::Window(Window::BeforeIntensify);
    require(
        !inside_epidemic || event.card().inside_epidemics,
        Refusal::InsideEpidemic,
    )?;
    (event.card().ability.allowed)(table)
}

pub(super) fn check_event(table: &impl Table, event: Event) -> Verdict {
    table
        .holder(event)
        .ok_or(Refusal::NobodyHolds(Card::Event(event)))?;
    check_held_event(table, event)
}

/// Whether an ability can be used, whatever is picked for it. The phase is not judged.
pub fn check_source(table: &impl Table, source: Source) -> Verdict {
    match source {
        Source::Event(event) => check_event(table, event),
        Source::Role(role, _) => {
            check_role(table, role).and_then(|()| (source.ability().allowed)(table))
        }
        Source::Common(_) => (source.ability().allowed)(table),
    }
}

pub(super) fn check(table: &impl Table, play: Play) -> Verdict {
    check_source(table, play.source)?;
    let mut earlier = Picks::default();
    for (index, (ask, pick)) in play.answers().enumerate() {
        match pick {
            Some(_) if has_ended(ask, index, earlier) => return Err(Refusal::WrongPicks),
            Some(pick) => _ = ask.narrow(table, earlier, candidate(table, pick)?)?,
            None => ask.optional.ok_or(Refusal::WrongPicks)?(table, earlier)?,
        }
        earlier = earlier.with(index, pick);
    }
    require(earlier == play.picks, Refusal::WrongPicks)
}

/// Whether the list that `ask` would add to has been left at fewer.
#[inline]
fn has_ended(ask: &Ask, index: usize, earlier: Picks) -> bool {
    ask.repeats && earlier.get(index - 1).is_none()
}

fn candidate(table: &impl Table, pick: Pick) -> Result<Candidates, Refusal> {
    Ok(match pick {
        Pick::Pawn(role) => Candidates::Pawns(BitSet::of(seat(table, role)?)),
        Pick::City(city) => Candidates::Cities(BitSet::of(city)),
        Pick::Colour(colour) => Candidates::Colours(BitSet::of(colour)),
        Pick::Event(event) => Candidates::Events(BitSet::of(event)),
    })
}

#[inline]
fn every_candidate(table: &impl Table, ask: &Ask) -> Candidates {
    match ask.kind {
        Kind::Pawn(_) => Candidates::Pawns(BitSet::below(table.player_count())),
        Kind::City(..) => Candidates::Cities(table.ruleset().map.cities()),
        Kind::Colour(_) => Candidates::Colours(Colour::CLASSIC.into_iter().collect()),
        Kind::DiscardedEvent(_) => Candidates::Events(table.ruleset().events),
    }
}

/// Adds the ways to play those of the `held` events that fit this moment.
#[inline]
pub fn list_events(
    table: &impl Table,
    held: EventSet,
    wanted: &impl Shortlist,
    found: &mut Vec<Move>,
) {
    for event in held {
        if check_held_event(table, event).is_ok() {
            list(table, Source::Event(event), wanted, found);
        }
    }
}

/// Adds the ways to use an ability that is allowed.
pub(super) fn list(
    table: &impl Table,
    source: Source,
    wanted: &impl Shortlist,
    found: &mut Vec<Move>,
) {
    complete(table, Play::of(source), 0, wanted, found);
}

/// Adds each way to answer the asks of `play` from `index` on.
fn complete<S: Shortlist>(
    table: &impl Table,
    play: Play,
    index: usize,
    wanted: &S,
    found: &mut Vec<Move>,
) {
    let asks = play.source.ability().asks;
    let Some(ask) = asks
        .get(index)
        .filter(|ask| !has_ended(ask, index, play.picks))
    else {
        return found.push(Move::Play(play));
    };
    let later = &asks[index + 1..];
    // Where the later asks are independent, their answers are worked out once and then copied.
    let mut template: Option<Range<usize>> = None;
    let mut answer = |found: &mut Vec<Move>, pick| {
        let answered = |play: Play| Play {
            picks: play.picks.with(index, pick),
            ..play
        };
        if let Some(template) = template.clone() {
            for place in template {
                if let Move::Play(play) = found[place] {
                    found.push(Move::Play(answered(play)));
                }
            }
            return;
        }
        let start = found.len();
        complete(table, answered(play), index + 1, wanted, found);
        template = later
            .iter()
            .all(|ask| ask.independent)
            .then_some(start..found.len());
    };
    match ask.narrow(table, play.picks, every_candidate(table, ask)) {
        Ok(Candidates::Pawns(seats)) => seats
            .iter()
            .for_each(|seat| answer(found, Some(Pick::Pawn(table.role(seat))))),
        Ok(Candidates::Cities(cities)) => {
            let purpose = ask.city_use().unwrap_or(CityUse::Target);
            let mut cities = wanted.picks(purpose, cities);
            if ask.repeats && S::SKIPS_OTHER_ORDERS {
                cities = cities - CitySet::below(play.picks.city(index - 1).index());
            }
            match table
                .infection_discard_order()
                .filter(|_| purpose == CityUse::InfectionDiscard)
            {
                Some(pile) => {
                    let pile = pile.iter().filter(|&&city| cities.contains(city));
                    pile.for_each(|&city| answer(found, Some(Pick::City(city))));
                }
                // The longest lists by far.
                None if later.is_empty() => found.extend(cities.counted().map(|city| {
                    let picks = play.picks.with(index, Some(Pick::City(city)));
                    Move::Play(Play { picks, ..play })
                })),
                None => cities
                    .iter()
                    .for_each(|city| answer(found, Some(Pick::City(city)))),
            }
        }
        Ok(Candidates::Colours(colours)) => colours
            .iter()
            .for_each(|colour| answer(found, Some(Pick::Colour(colour)))),
        Ok(Candidates::Events(events)) => events
            .iter()
            .for_each(|event| answer(found, Some(Pick::Event(event)))),
        Err(_) => {}
    }
    if ask
        .optional
        .is_some_and(|may| may(table, play.picks).is_ok())
    {
        answer(found, None);
    }
}

/// A stored event leaves the game, and one from a hand is discarded.
pub fn play(table: &impl Table, play: Play, pieces: &mut Pieces) -> Happening {
    let mut seat = table.turn().active;
    if let Some(event) = play.event() {
        seat = table.holder(event).expect("a legal event is held");
        let (from, to) = if table.stored(seat) == Some(event) {
            (Pile::Stored(seat), Pile::Removed)
        } else {
            (Pile::Hand(seat), Pile::Discard)
        };
        pieces.player_cards.move_card(Card::Event(event), from, to);
    }
    (play.source.ability().apply)(table, play.picks, pieces);
    Happening::Played {
        seat,
        play,
        shown: pieces.shown,
    }
}
