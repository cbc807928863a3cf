//! A position as files write it.

use super::{Level, Role, WrittenKit};
use crate::engine::{Seat, reading::optional_fields};

optional_fields! {
    /// One of `players`, unchecked.
    WrittenPlayer { role: String; [name]: String, [room]: String, [distracted]: bool, [computer]: bool, }
}

optional_fields! {
    WrittenDie { room: String; [face]: String, [owner]: i64, }
}

optional_fields! {
    WrittenCover { city: String; supply: String; }
}

optional_fields! {
    /// A position and moves from it, unchecked. `docs/rapid.md` defines the fields.
    Scenario {
        [version]: u32,
        [title]: String,
        [game]: String,
        [seed]: u64,
        [level]: String,
        [crises]: bool,
        [seconds]: u16,
        [turns]: i64,
        [kit]: WrittenKit,
        [players]: Vec<WrittenPlayer>,
        [active]: i64,
        [rolls]: Vec<String>,
        [deal]: bool,
        [rolls_made]: u64,
        [turn]: u16,
        [phase]: String,
        [outcome]: String,
        [time_left]: f64,
        [rerolls_left]: i64,
        [dice]: Vec<String>,
        [hq]: String,
        [assigned]: Vec<WrittenDie>,
        [skipped]: bool,
        [bay]: Vec<String>,
        [plane]: String,
        [cities]: Vec<String>,
        [city_deck]: Vec<String>,
        [covers]: Vec<WrittenCover>,
        [crisis]: String,
        [crisis_deck]: Vec<String>,
        [tokens]: i64,
        [reserve]: i64,
        [waste]: i64,
        [moves]: Vec<String>,
    }
}

pub(super) fn usual_players() -> Vec<WrittenPlayer> {
    [Role::Technician, Role::Engineer]
        .map(|role| WrittenPlayer::new(role, None))
        .into()
}

impl WrittenPlayer {
    pub fn new(role: Role, name: Option<String>) -> Self {
        Self {
            role: role.name().into(),
            name,
            ..Self::default()
        }
    }
}

impl Scenario {
    /// A new game, dealt from `seed`.
    pub fn dealt(seed: u64, level: Level, players: Vec<WrittenPlayer>) -> Self {
        Self {
            seed: Some(seed),
            level: Some(level.name().into()),
            players: Some(players),
            deal: Some(true),
            ..Self::default()
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        let mut players = self.players.iter().flatten();
        players
            .nth(seat.index())
            .is_some_and(|player| player.computer == Some(true))
    }

    pub fn set_computer(&mut self, seat: Seat, computer: bool) {
        let players = self.players.get_or_insert_with(usual_players);
        players[seat.index()].computer = computer.then_some(true);
    }
}
