//! What the interface offers at a choice: the engine's legal moves and routes.

use crate::{
    bots::classic::{Board, Model},
    classic::{Move, Refusal, Route, Routes, Seat, View, rules::travel::movable_pawns},
    outbreak::{City, CitySet},
};

pub struct Offers {
    /// The view that offers are judged on. With private hands it holds every card that a hand
    /// might, so that what is lit or disabled gives nothing away.
    pub view: View,
    pub legal: Vec<Move>,
    /// The pawn that a click on a city moves.
    pub mover: Seat,
    /// `None` while no action can be taken.
    routes: Option<Routes>,
    pub blind: bool,
}

impl Offers {
    pub fn new(actual: &View, mover: Seat, blind: bool) -> Self {
        let view = if blind {
            actual.with_possible_hands()
        } else {
            *actual
        };
        // Any card might be held, so without seeing them only single flights are worth listing.
        let mut reach = view;
        reach.turn.actions_left = if blind { 1 } else { view.turn.actions_left };
        let routes = view
            .check_action()
            .ok()
            .map(|()| Routes::new(&reach, mover));
        Self {
            view,
            legal: view.legal_moves(),
            mover,
            routes,
            blind,
        }
    }

    pub fn check(&self, chosen: Move) -> Result<(), Refusal> {
        self.view.check(chosen)
    }

    /// If the move is legal. No card is drawn or turned for it.
    pub fn board_after(&self, chosen: Move) -> Option<Board> {
        self.check(chosen).ok()?;
        Some(Model::of(&self.view).table().after(chosen))
    }

    pub fn any(&self, wanted: impl Fn(&Move) -> bool) -> bool {
        self.legal.iter().any(wanted)
    }

    /// The cities that `target` finds in the legal moves.
    pub fn cities(&self, target: impl Fn(Move) -> Option<City>) -> CitySet {
        self.legal.iter().copied().filter_map(target).collect()
    }

    /// Whether the player on turn can now move other pawns than their own.
    pub fn chooses_a_mover(&self) -> bool {
        self.routes.is_some() && movable_pawns(&self.view).len() > 1
    }

    /// Where the mover stands.
    pub fn origin(&self) -> City {
        self.view.player(self.mover).city
    }

    /// Shortest first. The last spends no card, and may take more actions than are left.
    pub fn routes(&self, city: City) -> &[Route] {
        self.routes.as_ref().map_or(&[], |routes| routes.to(city))
    }

    pub fn can_afford(&self, route: &Route) -> bool {
        route.actions() <= self.view.turn.actions_left.into()
    }

    /// The route that one click takes.
    pub fn free_route(&self, city: City) -> Option<&Route> {
        self.routes
            .as_ref()?
            .free(city)
            .filter(|route| self.can_afford(route))
    }
}
