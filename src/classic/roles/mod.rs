//! The roles, one to a file. Nothing else in the rules names one.

mod card;
mod community_organiser;
mod contact_tracer;
mod contingency_planner;
mod dispatcher;
mod medic;
mod operations_expert;
mod port_officer;
mod quarantine_specialist;
mod researcher;
mod scientist;
mod surge_coordinator;
mod vaccinator;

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
        PortOfficer => port_officer,
        Vaccinator => vaccinator,
        ContactTracer => contact_tracer,
        SurgeCoordinator => surge_coordinator,
        CommunityOrganiser => community_organiser,
    }
}

impl Role {
    /// So many from the start of the list.
    pub const IN_BASE_GAME: usize = 7;
    /// A seed deals from so many.
    pub const WITH_FIELDWORK: usize = 12;

    pub fn is_in_base_game(self) -> bool {
        (self as usize) < Self::IN_BASE_GAME
    }
}
