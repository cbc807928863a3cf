//! A sandbox position, written as a scenario.

use super::{Pile, SandboxPosition};
use crate::{
    classic::{Card, Player, Scenario, WrittenField, WrittenFieldwork, WrittenPlayer},
    engine::reading::listed,
    outbreak::{CitySet, Colour, written_cubes},
    storage::version_for,
};

impl SandboxPosition {
    pub fn scenario(&self) -> Scenario {
        let plain = self.without_piles();
        let piled = Scenario {
            player_piles: Some(self.player_piles.iter().map(|&pile| pile.into()).collect()),
            ..plain.clone()
        };
        let deck_size = |scenario: &Scenario| {
            let position = scenario.position_in(self.ruleset);
            position.ok().map(|position| position.player_deck().len())
        };
        let fits = self.player_piles.len() > 1
            && deck_size(&plain).is_some_and(|size| Some(size) == deck_size(&piled));
        let mut scenario = if fits { piled } else { plain };
        scenario.infection_piles =
            Some(self.intact_infection_piles()).filter(|sizes| !sizes.is_empty());
        scenario.embed_numbers();
        scenario.version = Some(version_for(&scenario));
        scenario
    }

    /// The sizes of those that are still on top, whole.
    fn intact_infection_piles(&self) -> Vec<i64> {
        let mut top = self.pile(Pile::Top).iter().copied();
        self.infection_piles
            .iter()
            .take_while(|&&pile| top.by_ref().take(pile.len()).collect::<CitySet>() == pile)
            .map(|pile| pile.len() as i64)
            .collect()
    }

    fn without_piles(&self) -> Scenario {
        let map = self.ruleset.map;
        let city = |city| map.name(city);
        let card = |card: Card| card.name(map);
        let player = |player: &Player| WrittenPlayer {
            city: Some(city(player.city).into()),
            hand: listed(player.hand.sorted(map), card),
            stored: player.stored.map(|event| event.name().into()),
            ..WrittenPlayer::new(player.role, None)
        };
        Scenario {
            map: self.ruleset.written_map(),
            fieldwork: WrittenFieldwork::of(self.ruleset),
            seed: Some(self.seed),
            epidemics: Some(self.epidemics.into()),
            players: Some(self.players.iter().map(player).collect()),
            actions_left: Some(self.actions_left.into()),
            cubes: Some(written_cubes(map, &self.cubes)),
            stations: Some(listed(self.stations, city).unwrap_or_default()),
            cured: listed(
                Colour::CLASSIC
                    .into_iter()
                    .filter(|&colour| self.cured[colour]),
                Colour::name,
            ),
            outbreaks: Some(self.outbreaks.into()),
            epidemics_resolved: Some(self.epidemics_resolved.into()),
            player_deck: listed(self.player_top.iter().copied(), card),
            player_discard: listed(self.player_discard.iter().copied(), card),
            player_removed: listed(self.player_removed.sorted(map), card),
            infection_deck: listed(self.pile(Pile::Top).iter().copied(), city),
            infection_bottom: listed(self.pile(Pile::Bottom).iter().copied(), city),
            infection_discard: listed(self.pile(Pile::Discard).iter().copied(), city),
            infection_removed: listed(self.infection_removed, city),
            ..Scenario::default().with_field(WrittenField::of(
                self.ruleset,
                &self.links,
                &self.field,
                &self.silent,
            ))
        }
    }
}
