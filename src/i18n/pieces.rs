//! The words of roles, events and their abilities, from `pieces.ftl`. A message's id is the name of
//! its piece and then its part, so that nothing here knows one piece from another.

use fluent_bundle::FluentArgs;

use super::{Words, names::slug};
use crate::classic::{Event, Play, Role, ability::Pick};

impl Words {
    /// The message `part` of the role, event or verb that files spell `name`.
    pub fn piece(self, name: &str, part: &str, arguments: &[(&str, String)]) -> String {
        let id = [&slug(name), part].join("-");
        let arguments = arguments
            .iter()
            .map(|(name, value)| (*name, value.as_str()));
        self.look_up(&id, &FluentArgs::from_iter(arguments))
            .unwrap_or(id)
    }

    pub fn role(self, role: Role) -> String {
        self.piece(role.name(), "name", &[])
    }

    pub fn ability(self, role: Role) -> String {
        self.piece(role.name(), "ability", &[])
    }

    pub fn event(self, event: Event) -> String {
        self.piece(event.name(), "name", &[])
    }

    pub fn effect(self, event: Event) -> String {
        self.piece(event.name(), "effect", &[])
    }

    /// An ability's message, given `$player` and each pick by its ask's name. `pawn` says what to
    /// call a pawn.
    pub fn play(
        self,
        play: Play,
        part: &str,
        player: &str,
        pawn: impl Fn(Role) -> String,
    ) -> String {
        let mut arguments = vec![("player", player.to_owned())];
        let name = |&(_, pick): &(_, Pick)| match pick {
            Pick::Pawn(role) => pawn(role),
            Pick::City(city) => self.city(city),
            Pick::Colour(colour) => self.colour(colour),
            Pick::Event(event) => self.event(event),
        };
        let picks: Vec<_> = play
            .answers()
            .filter_map(|(ask, pick)| Some((ask.name, pick?)))
            .collect();
        for list in picks.chunk_by(|one, other| one.0 == other.0) {
            arguments.push((list[0].0, self.list(list.iter().map(name))));
        }
        self.piece(play.source.name(), part, &arguments)
    }

    /// The same for a part that names every pick, which has a message of its own when an optional
    /// ask is answered: `log-from`, if the last such is called `from`.
    pub fn whole_play(
        self,
        play: Play,
        part: &str,
        player: &str,
        pawn: impl Fn(Role) -> String,
    ) -> String {
        let answered = play
            .answers()
            .filter(|(ask, pick)| ask.optional.is_some() && !ask.repeats && pick.is_some());
        let part = answered
            .last()
            .map_or(part.into(), |(ask, _)| [part, ask.name].join("-"));
        self.play(play, &part, player, pawn)
    }
}
