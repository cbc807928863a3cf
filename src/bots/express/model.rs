//! A turn played on a copy of the view. A test holds it to the rules.

use crate::{
    express::{ACTIONS_PER_TURN, DICE_KEPT, Face, Move, Role, Step, Turn, View},
    outbreak::{City, Colour, Effect, FULL, spread},
};

/// The view after an action, or the choice of an event or at the cap. Its step stays as it was.
pub fn after(view: &View, chosen: Move) -> View {
    let mut next = *view;
    next.turn.actions_left -= view.cost(chosen);
    match chosen {
        Move::Drive(to) | Move::Fly(to) | Move::Airlift(to) => next.pawn = to,
        Move::Treat(colour) => next.cubes[colour][view.pawn] -= view.treatment(view.pawn, colour).0,
        Move::Cure(colour) => (next.cured[colour], next.research[colour]) = (true, 0),
        Move::Remove(colour, city) if view.cured[colour] => next.cubes[colour][city] = 0,
        Move::Remove(colour, city) => next.cubes[colour][city] -= 1,
        Move::Breakthrough(colour) => add_point(&mut next, colour),
        Move::Quarantine(city) => next.turn.quarantine = Some(city),
        Move::Forgo(colour) => next.research[colour] -= 1,
        _ => {}
    }
    next
}

fn add_point(view: &mut View, colour: Colour) {
    view.research[colour] = view.board.cure.min(view.research[colour] + 1);
}

/// The eve of the city rolls: the research is done, and only the infections are to come.
#[derive(Clone, Copy)]
pub struct Eve {
    pub view: View,
    /// One comes first.
    pub epidemic: bool,
}

impl Eve {
    pub fn calm(view: View) -> Self {
        Self {
            view,
            epidemic: false,
        }
    }

    /// With these dice kept, before any event or the cap. `None` if they lose the game.
    pub fn keeping(view: &View, pair: [Face; DICE_KEPT]) -> Option<Self> {
        let mut next = *view;
        let blacks = pair.iter().filter(|&&face| face == Face::Black).count();
        next.marker = view.board.advanced(view.marker, blacks);
        for colour in pair.into_iter().filter_map(Face::colour) {
            add_point(&mut next, colour);
        }
        (next.marker < view.board.death()).then_some(Self {
            view: next,
            epidemic: next.marker >= view.board.next_icon(view.marker),
        })
    }

    pub fn rate(&self) -> u8 {
        match self.view.turn.quiet_night {
            true => 0,
            false => self.view.infection_rate(),
        }
    }

    /// The table once the first of `cities` have been rolled. `None` if that loses the game.
    pub fn infected(&self, mut cities: impl Iterator<Item = City>) -> Option<View> {
        let mut view = self.view;
        let rolls = self.epidemic.then_some(FULL).into_iter();
        for (cubes, city) in rolls.chain((0..self.rate()).map(|_| 1)).zip(&mut cities) {
            let colour = view.board.map.colour(city);
            let chain = spread(view.spread_context(colour), city, cubes);
            if chain.collapse.is_some() {
                return None;
            }
            for contact in chain.contacts() {
                view.cubes[colour][contact.city] += contact.added;
            }
            view.outbreaks += chain.outbreaks.len() as u8;
            if chain.first.added > 0 || chain.first.effect == Effect::Tipped {
                view.turn.last_infected = Some(city);
            }
        }
        Some(view)
    }
}

/// The start of the next turn. Only the Dispatcher has a use for the `number`.
pub fn next_turn(view: &View, role: Role, number: u8) -> View {
    View {
        turn: Turn {
            number: view.turn.number.saturating_add(1),
            step: Step::Actions,
            role: Some(role),
            actions_left: ACTIONS_PER_TURN,
            dispatch: (role == Role::Dispatcher).then_some(number),
            last_infected: view.turn.last_infected,
            infections: 0,
            quiet_night: false,
            quarantine: None,
        },
        dice: Default::default(),
        ..*view
    }
}
