//! The seven roles.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    ContingencyPlanner,
    Dispatcher,
    Medic,
    OperationsExpert,
    QuarantineSpecialist,
    Researcher,
    #[default]
    Scientist,
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::ContingencyPlanner,
        Self::Dispatcher,
        Self::Medic,
        Self::OperationsExpert,
        Self::QuarantineSpecialist,
        Self::Researcher,
        Self::Scientist,
    ];

    /// The spelling in files and moves.
    pub fn name(self) -> &'static str {
        match self {
            Self::ContingencyPlanner => "Contingency Planner",
            Self::Dispatcher => "Dispatcher",
            Self::Medic => "Medic",
            Self::OperationsExpert => "Operations Expert",
            Self::QuarantineSpecialist => "Quarantine Specialist",
            Self::Researcher => "Researcher",
            Self::Scientist => "Scientist",
        }
    }

    pub fn cards_to_cure(self) -> usize {
        if self == Self::Scientist { 4 } else { 5 }
    }
}
