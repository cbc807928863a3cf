//! The roles, one to a file. Nothing else in the rules names one.

mod card;
mod contingency_planner;
mod dispatcher;
mod medic;
mod operations_expert;
mod quarantine_specialist;
mod researcher;
mod scientist;

pub use card::{RoleAction, RoleCard, RoleTransport};

use super::roster::roster;

roster! {
    /// A new role goes at the end, since a seed's deal depends on the order of the others.
    Role: RoleCard {
        ContingencyPlanner => contingency_planner,
        Dispatcher => dispatcher,
        Medic => medic,
        OperationsExpert => operations_expert,
        QuarantineSpecialist => quarantine_specialist,
        Researcher => researcher,
        Scientist => scientist,
    }
}

impl Role {
    /// So many from the start of the list.
    pub const IN_BASE_GAME: usize = 7;
}
