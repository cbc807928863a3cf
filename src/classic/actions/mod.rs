//! The actions that Fieldwork's pieces open to every role, one to a file.

mod clear;
mod isolate;
mod test;

use super::{Field, ability::Ability, roster::roster};

roster! {
    CommonAction: ActionCard {
        Clear => clear,
        Test => test,
        Isolate => isolate,
    }
}

pub struct ActionCard {
    /// Its verb: one word, in lower case. It also starts its message ids.
    pub name: &'static str,
    /// The name of a Phosphor icon.
    pub icon: &'static str,
    /// Whether what it acts on is in play. Only then is it listed, or given a button.
    pub is_relevant: fn(&Field) -> bool,
    pub ability: Ability,
}
