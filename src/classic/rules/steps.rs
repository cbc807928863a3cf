//! The steps of a turn: its actions running out, the draw, epidemics and infections.

use super::{
    Pile,
    pieces::{End, InfectionCards, InfectionDeck, PlayerDeck},
};
use crate::{
    classic::{
        CARDS_PER_DRAW, Card, CityList, Happening, Move, Outcome, Ruleset, Step, Tracks, Turn,
        Window,
    },
    outbreak::{Exposure, FULL},
};

/// What a move does to the turn itself.
#[inline]
pub fn spend(chosen: Move, turn: &mut Turn) {
    turn.actions_left -= u8::from(chosen.is_action());
    match (chosen, turn.window()) {
        (Move::End, _) => {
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

/// Comes before any infection card is turned.
#[inline]
pub fn refill(deck: &mut impl InfectionDeck) -> Option<Happening> {
    deck.is_empty().then(|| {
        deck.restack();
        Happening::Reshuffled
    })
}

/// An epidemic's Infect.
#[inline]
pub fn strike(turn: &mut Turn, deck: &mut impl InfectionDeck) -> Option<Exposure> {
    turn.step = Step::Window(Window::BeforeIntensify);
    deck.turn_card(End::Bottom)
        .map(|city| Exposure { city, cubes: FULL })
}

#[inline]
pub fn intensify(
    turn: &mut Turn,
    deck: &mut impl InfectionDeck,
    player_deck: &mut impl PlayerDeck,
) -> Happening {
    let cards = deck.restack();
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
        } else {
            Step::NextTurn
        };
        1
    };
    deck.turn_card(End::Top)
        .map(|city| Exposure { city, cubes })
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
            turn.step = Step::NextTurn;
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
