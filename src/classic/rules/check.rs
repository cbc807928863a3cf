//! What kind of choice the players have, and whether a move is legal.

use super::{Table, cards, cubes, plays, stations, travel};
use crate::{
    classic::{Event, Move, Phase, Refusal, Role, Seat, Step, ability::Verdict},
    engine::require,
    outbreak::CitySet,
};

/// `None` while cards are being resolved, and in a window that nobody can use.
#[inline(always)]
pub fn phase(table: &impl Table) -> Option<Phase> {
    let turn = table.turn();
    match turn.step {
        Step::Over(_) => Some(Phase::Over),
        _ if turn.reordering => Some(Phase::Reorder),
        Step::Actions | Step::HandLimit if !table.over_the_limit().is_empty() => {
            Some(Phase::Discard)
        }
        Step::Actions => Some(Phase::Actions),
        _ => {
            turn.window()?;
            let mut held = table.held_events().iter();
            held.any(|event| plays::check_held_event(table, event).is_ok())
                .then_some(Phase::Window)
        }
    }
}

/// Judges `chosen` in the table's [`phase`]. The game accepts exactly the moves that pass.
pub fn check(table: &impl Table, phase: Option<Phase>, chosen: Move) -> Verdict {
    check_timing(table, phase, Timing::of(chosen))?;
    let active = table.turn().active;
    match chosen {
        Move::Travel(trip) => travel::check(table, trip),
        Move::Build { from } => stations::check_build(table, from),
        Move::Treat(colour) => cubes::check_treat(table, colour),
        Move::Cure { colour, cards } => cards::check_cure(table, colour, cards),
        Move::Give { card, to } => cards::check_share(table, active, seat(table, to)?, card),
        Move::Take { card, from } => cards::check_share(table, seat(table, from)?, active, card),
        Move::Discard(card) => cards::check_discard(table, card),
        Move::Play(play) => plays::check(table, play),
        Move::Order(cards) => {
            let shown = table.shown_cards();
            let same = CitySet::from_iter(cards) == CitySet::from_iter(shown);
            require(
                same && cards.len() == shown.len(),
                Refusal::NotTheShownCards,
            )
        }
        Move::End | Move::Continue => Ok(()),
    }
}

/// Whether the player on turn can take any action now.
pub fn check_action(table: &impl Table, phase: Option<Phase>) -> Verdict {
    check_timing(table, phase, Timing::Action)
}

/// Whether `event` can be played now, whatever is picked for it.
pub fn check_event(table: &impl Table, phase: Option<Phase>, event: Event) -> Verdict {
    check_timing(table, phase, Timing::Event)?;
    plays::check_event(table, event)
}

/// Moves that are open at the same times.
#[derive(Clone, Copy)]
pub(super) enum Timing {
    Action,
    Discard,
    Event,
    Order,
    End,
    Continue,
}

impl Timing {
    fn of(chosen: Move) -> Self {
        match chosen {
            Move::Discard(_) => Self::Discard,
            Move::Order(_) => Self::Order,
            Move::End => Self::End,
            Move::Continue => Self::Continue,
            _ if chosen.is_action() => Self::Action,
            _ => Self::Event,
        }
    }
}

#[inline(always)]
pub(super) fn check_timing(table: &impl Table, phase: Option<Phase>, timing: Timing) -> Verdict {
    match (phase.ok_or(Refusal::Resolving)?, timing) {
        (Phase::Over, _) => Err(Refusal::GameOver),
        (Phase::Reorder, Timing::Order) => Ok(()),
        (Phase::Reorder, _) => Err(Refusal::MustReorder),
        (_, Timing::Order) => Err(Refusal::NothingToReorder),
        (_, Timing::Event) | (Phase::Discard, Timing::Discard) => Ok(()),
        (Phase::Discard, _) => {
            let seat = table
                .over_the_limit()
                .first()
                .unwrap_or(table.turn().active);
            Err(Refusal::MustDiscard(table.role(seat)))
        }
        (Phase::Window, Timing::Continue) | (Phase::Actions, Timing::End) => Ok(()),
        (Phase::Window, _) => Err(Refusal::InWindow),
        (Phase::Actions, Timing::Continue) => Err(Refusal::NoWindow),
        (Phase::Actions, Timing::Discard) => Err(Refusal::WithinLimit),
        (Phase::Actions, Timing::Action) => {
            require(table.turn().actions_left > 0, Refusal::NoActionsLeft)
        }
    }
}

/// The seat of a role that a move names.
#[inline]
pub(super) fn seat(table: &impl Table, role: Role) -> Result<Seat, Refusal> {
    table.seat_of(role).ok_or(Refusal::NotInGame(role))
}

/// Whether the player on turn has this role.
#[inline]
pub(super) fn check_role(table: &impl Table, role: Role) -> Verdict {
    require(
        table.role(table.turn().active) == role,
        Refusal::NeedsRole(role),
    )
}
