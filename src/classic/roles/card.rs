//! The ways in which a role can differ from a plain player.

use crate::{
    classic::{
        Field, News, Refusal,
        ability::Ability,
        rules::{Table, pieces::Cubes},
    },
    outbreak::{City, CitySet, Disease, Shields},
};

/// Something that a role does by itself, with Fieldwork's pieces.
pub type Routine = fn(&Field, &mut dyn Cubes) -> Option<News>;

pub struct RoleCard {
    /// The spelling in files and moves. In lower case and with hyphens, it starts its message ids.
    pub name: &'static str,
    /// Its pawn's colour as `0xRRGGBB`, in the dark theme and in the light one.
    pub colours: [u32; 2],
    /// How many fewer cards its cures take.
    pub cure_discount: usize,
    /// One action treats every cube of a colour, cured or not.
    pub treats_all: bool,
    pub builds_without_a_card: bool,
    /// Any city card may pass from it, and not only that of the city where it stands.
    pub gives_any_card: bool,
    /// Its actions and cards may move other players' pawns.
    pub moves_others: bool,
    /// It has room for one event outside its hand, which leaves the game when played.
    pub stores_an_event: bool,
    /// It can clear a checkpoint without standing at it.
    pub clears_from_afar: bool,
    /// Some of the actions that it leaves unused go to the next player.
    pub passes_actions_on: bool,
    /// The diseases whose cubes leave its city at once and for free, on anyone's turn.
    pub clears: Option<fn(Disease) -> bool>,
    /// Closes cities to a disease, given the pawn's city and those linked to it.
    pub shields: Option<fn(&mut Shields, Disease, City, CitySet)>,
    /// Happens as each of its turns is about to begin.
    pub before_its_turn: Option<Routine>,
    pub transport: Option<RoleTransport>,
    pub actions: &'static [RoleAction],
}

impl RoleCard {
    /// A role with no ability.
    pub const fn plain(name: &'static str, colours: [u32; 2]) -> Self {
        Self {
            name,
            colours,
            cure_discount: 0,
            treats_all: false,
            builds_without_a_card: false,
            gives_any_card: false,
            moves_others: false,
            stores_an_event: false,
            clears_from_afar: false,
            passes_actions_on: false,
            before_its_turn: None,
            clears: None,
            shields: None,
            transport: None,
            actions: &[],
        }
    }
}

/// A way to travel of a role's own. Routes and the search use it like any other.
///
/// It is written `VERB CITY`, or `dispatch ROLE VERB CITY` if the role moves others.
pub struct RoleTransport {
    /// It also starts its message ids.
    pub verb: &'static str,
    /// The name of a Phosphor icon.
    pub icon: &'static str,
    /// It costs any city card, written `with CARD`.
    pub costs_a_card: bool,
    /// If it can be used only once a turn, the refusal of a second use.
    pub once_a_turn: Option<Refusal>,
    /// Narrows the candidates to those that it reaches from a city.
    pub destinations: fn(&dyn Table, City, CitySet) -> Result<CitySet, Refusal>,
}

/// An action of a role's own, written as its verb and then its picks.
pub struct RoleAction {
    /// One word, in lower case. It also starts its message ids.
    pub verb: &'static str,
    /// The name of a Phosphor icon.
    pub icon: &'static str,
    pub ability: Ability,
}
