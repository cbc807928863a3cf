//! The steps of a turn: its actions running out, the draw, epidemics and infections.

use super::{
    Pile, Table,
    cubes::Infection,
    pieces::{End, InfectionCards, InfectionDeck, PlayerDeck},
};
use crate::{
    classic::{
        CARDS_PER_DRAW, Card, Challenge, CityList, Field, Happening, Move, Outcome, Ruleset,
        SilentCard, Step, Tracks, Turn, Window, fieldwork::silent,
    },
    outbreak::Exposure,
};

/// What a move does to the turn itself.
#[inline]
pub fn spend(table: &impl Table, chosen: Move, turn: &mut Turn) {
    turn.actions_left -= u8::from(chosen.is_action());
    match (chosen, turn.window()) {
        (Move::End, _) => {
            turn.actions_passed_on = table.actions_to_pass_on();
            turn.actions_left = 0;
            turn.step = Step::Draw;
        }
        (Move::Continue, Some(window)) => turn.step = window.then(),
        _ => {}
    }
}

pub fn reorder(cards: CityList, turn: &mut Turn, deck: &mut impl InfectionCards) -> Happening {
    deck.put_back(cards);
    turn.reordering = false;
    Happening::Ordered(cards)
}

#[inline]
pub fn end_game(turn: &mut Turn, outcome: Outcome) -> Happening {
    turn.step = Step::Over(outcome);
    Happening::Ended(outcome)
}

#[inline]
pub fn draw(turn: &mut Turn, deck: &mut impl PlayerDeck) -> Happening {
    if deck.size() < CARDS_PER_DRAW {
        return end_game(turn, Outcome::Cards);
    }
    let hand = Pile::Hand(turn.active);
    let pile = |card| {
        if card == Card::Epidemic {
            Pile::Resolving
        } else {
            hand
        }
    };
    let cards: [_; CARDS_PER_DRAW] = [deck.draw(pile), deck.draw(pile)];
    turn.step = if cards.contains(&Card::Epidemic) {
        Step::Increase
    } else {
        Step::HandLimit
    };
    Happening::Drew(cards)
}

#[inline]
pub fn increase(turn: &mut Turn, tracks: &mut Tracks) -> Happening {
    tracks.epidemics_resolved += 1;
    turn.step = Step::Strike;
    Happening::Increased
}

/// Traced cards go back beneath the others, and lose their marks.
#[inline]
fn restack(field: &mut Field, deck: &mut impl InfectionDeck) -> usize {
    deck.restack(&std::mem::take(&mut field.traced))
}

/// Comes before any infection card is turned.
#[inline]
pub fn refill(field: &mut Field, deck: &mut impl InfectionDeck) -> Option<Happening> {
    deck.is_empty().then(|| {
        restack(field, deck);
        Happening::Reshuffled
    })
}

/// An epidemic's Infect.
#[inline]
pub fn strike(
    ruleset: &Ruleset,
    turn: &mut Turn,
    field: &Field,
    deck: &mut impl InfectionDeck,
) -> Option<Exposure> {
    turn.step = Step::Window(Window::BeforeIntensify);
    deck.turn_card(End::Bottom).map(|city| Exposure {
        city,
        cubes: field.epidemic_cubes(ruleset.numbers()),
    })
}

#[inline]
pub fn intensify(
    turn: &mut Turn,
    field: &mut Field,
    deck: &mut impl InfectionDeck,
    player_deck: &mut impl PlayerDeck,
) -> Happening {
    field.forewarned = field.forewarned.saturating_sub(1);
    let cards = restack(field, deck);
    // One that the sandbox forces has no card.
    if player_deck.epidemics_drawn() > 0 {
        player_deck.finish_epidemic();
    }
    let another = player_deck.epidemics_drawn() > 0;
    turn.step = if another {
        Step::Window(Window::BetweenEpidemics)
    } else {
        Step::HandLimit
    };
    Happening::Intensified { cards }
}

/// Before an infection step's own cards come the cubes that checkpoints have held, and then each
/// card that has waited face down. `None` once nothing more is due.
pub fn catch_up(
    turn: &mut Turn,
    field: &mut Field,
    deck: &mut impl InfectionCards,
) -> Option<Infection> {
    let infection = match field.cube_due() {
        Some(cube) => Infection::Held(cube),
        None => {
            let SilentCard { city, cubes, .. } = field.card_due()?;
            let city = city.or_else(|| silent::turn_up(field, deck))?;
            silent::discard(city, field, deck);
            Infection::Card(Exposure { city, cubes })
        }
    };
    turn.caught_up = true;
    // Events are played before cards, and not between cubes.
    if field.held.iter().filter(|cube| cube.turns == 0).count() <= 1 {
        turn.step = Step::Window(Window::BeforeInfection);
    }
    Some(infection)
}

/// Turns one card of the setup or of an infection step.
#[inline]
pub fn infect(
    ruleset: &Ruleset,
    tracks: Tracks,
    turn: &mut Turn,
    deck: &mut impl InfectionDeck,
) -> Option<Exposure> {
    let turned = turn.infections;
    turn.infections += 1;
    let cubes = if turn.step == Step::FirstInfections {
        ruleset.first_infections[usize::from(turned)]
    } else {
        let more = turn.infections < ruleset.infection_rate(tracks.epidemics_resolved);
        turn.step = if more {
            Step::Window(Window::BeforeInfection)
        } else if ruleset.has(Challenge::SilentSpread) {
            Step::FaceDown
        } else {
            between_turns(ruleset)
        };
        1
    };
    deck.turn_card(End::Top)
        .map(|city| Exposure { city, cubes })
}

#[inline]
fn between_turns(ruleset: &Ruleset) -> Step {
    match ruleset.fieldwork {
        Some(_) => Step::Upkeep,
        None => Step::NextTurn,
    }
}

/// What came of a step at which nobody has a choice.
pub enum Passed {
    /// It moves pieces, so it is still due.
    No,
    Quietly,
    With(Happening),
}

/// Goes on to the next step if this one moves no piece.
#[inline]
pub fn pass(ruleset: &Ruleset, players: usize, turn: &mut Turn) -> Passed {
    match turn.step {
        Step::FirstInfections if usize::from(turn.infections) == ruleset.first_infections.len() => {
            turn.infections = 0;
            turn.step = Step::Actions;
            Passed::With(Happening::TurnBegan)
        }
        Step::HandLimit => {
            turn.step = Step::Window(Window::BeforeInfection);
            Passed::Quietly
        }
        Step::Window(_) if turn.skips_this_step() => {
            turn.skips_infections = false;
            turn.step = between_turns(ruleset);
            Passed::With(Happening::InfectionsSkipped)
        }
        Step::Window(window) => {
            turn.step = window.then();
            Passed::Quietly
        }
        Step::NextTurn => {
            *turn = turn.next(ruleset, players);
            Passed::With(Happening::TurnBegan)
        }
        _ => Passed::No,
    }
}
