//! A scenario as people write it, and its one checked conversion to a position.

use serde::{Deserialize, Serialize};

use super::{
    field::{WrittenCordon, WrittenHeld, WrittenLink, WrittenSeason, WrittenSilent},
    fieldwork::WrittenFieldwork,
    piles::{PILES_SINCE_VERSION, WrittenPile, infection_piles, player_piles, show_the_bottom},
    reader::{self, CardTally, cube_reader},
    requests::{REQUESTS_SINCE_VERSION, WrittenRequest},
};
use crate::{
    bench::{Study, WrittenStudy},
    classic::{Card, Fault, Flaw, Goal, Position, Role, Ruleset, Seat, Tracks, Turn, deal::deal},
    engine::{
        Chance, Path,
        reading::{
            count, ensure, items, list, name, not_with_deal, number, optional, optional_fields,
        },
    },
    outbreak::{CitySet, PerColour, WrittenCubes, WrittenMap},
};

/// Also of `experiment` and a lesson's `leaves_out`.
pub const MAPS_SINCE_VERSION: u32 = 2;

optional_fields! {
    /// One of `players`, unchecked.
    WrittenPlayer {
        role: String;
        [name]: String,
        [computer]: bool,
        [city]: String,
        [hand]: Vec<String>,
        [stored]: String,
    }
}

optional_fields! {
    /// A position and moves from it, unchecked. `docs/formats.md` defines the fields.
    Scenario {
        [version]: u32,
        [title]: String,
        [game]: String,
        [lesson]: LessonText,
        [goal]: String,
        [map]: WrittenMap,
        [experiment]: WrittenStudy,
        [fieldwork]: WrittenFieldwork,
        [seed]: u64,
        [epidemics]: i64,
        [players]: Vec<WrittenPlayer>,
        [private_hands]: bool,
        [requests]: Vec<WrittenRequest>,
        [events]: bool,
        [deal]: bool,
        [actions_left]: i64,
        [cubes]: Vec<WrittenCubes>,
        [stations]: Vec<String>,
        [cured]: Vec<String>,
        [eradicated]: Vec<String>,
        [outbreaks]: i64,
        [epidemics_resolved]: i64,
        [player_deck]: Vec<String>,
        [infection_deck]: Vec<String>,
        [infection_bottom]: Vec<String>,
        [player_discard]: Vec<String>,
        [infection_discard]: Vec<String>,
        [player_removed]: Vec<String>,
        [infection_removed]: Vec<String>,
        [player_deck_size]: i64,
        [player_piles]: Vec<WrittenPile>,
        [infection_piles]: Vec<i64>,
        [bridges]: Vec<WrittenLink>,
        [checkpoints]: Vec<WrittenLink>,
        [held]: Vec<WrittenHeld>,
        [vaccines]: Vec<String>,
        [volunteers]: Vec<String>,
        [traced]: Vec<String>,
        [cordons]: Vec<WrittenCordon>,
        [season]: WrittenSeason,
        [silent]: Vec<WrittenSilent>,
        [silent_draw_in]: i64,
        [forewarned]: i64,
        [open_data]: bool,
        [moves]: Vec<String>,
    }
}

/// What makes a scenario a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonText {
    pub summary: String,
    pub question: String,
    pub explanation: String,
    pub puzzle: String,
    /// The puzzle is solved by ending the turn with no more outbreaks than this,
    pub most_outbreaks: u8,
    /// and with this colour eradicated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eradicate: Option<String>,
    /// What the model does not have, that the world does.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub leaves_out: String,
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
    pub fn dealt(seed: u64, epidemics: u8, players: Vec<WrittenPlayer>) -> Self {
        Self {
            seed: Some(seed),
            epidemics: Some(epidemics.into()),
            players: Some(players),
            deal: Some(true),
            ..Self::default()
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        list(&self.players)
            .get(seat.index())
            .is_some_and(|player| player.computer == Some(true))
    }

    pub fn set_computer(&mut self, seat: Seat, computer: bool) {
        self.players.get_or_insert_with(usual_players)[seat.index()].computer =
            computer.then_some(true);
    }

    /// The base ruleset, on the scenario's map, with what it has of Fieldwork.
    pub fn ruleset(&self) -> Result<&'static Ruleset, Fault> {
        self.with_fieldwork(self.map_ruleset()?)
    }

    fn map_ruleset(&self) -> Result<&'static Ruleset, Fault> {
        self.map
            .as_ref()
            .map_or(Ok(Ruleset::base()), Ruleset::of_map)
    }

    /// What its `experiment` sets up on the bench.
    pub fn study(&self, ruleset: &Ruleset) -> Result<Option<Study>, Fault> {
        let read = |written: &WrittenStudy| written.read(ruleset.map, &ruleset.names.cities);
        self.experiment.as_ref().map(read).transpose()
    }

    /// Set if it is a puzzle.
    pub fn goal(&self) -> Result<Option<Goal>, Fault> {
        optional(&Goal::names(), &self.goal, "goal")
    }

    pub(super) fn players_or_the_usual(&self) -> Vec<WrittenPlayer> {
        self.players.clone().unwrap_or_else(usual_players)
    }

    /// The position before any of `moves`, or the first thing wrong with it.
    pub fn position(&self) -> Result<Position, Fault> {
        self.position_in(self.map_ruleset()?)
    }

    /// The same in another ruleset than the base one, which gains what this has of Fieldwork.
    pub fn position_in(&self, ruleset: &'static Ruleset) -> Result<Position, Fault> {
        let ruleset = self.with_fieldwork(ruleset)?;
        self.check_version()?;
        self.check_version_of_fieldwork(ruleset)?;
        self.study(ruleset)?;
        self.goal()?;
        self.requests(ruleset)?;
        let seed = self.seed.unwrap_or(0);
        let epidemics = number(
            self.epidemics
                .unwrap_or((*ruleset.epidemics.start()).into()),
            ruleset.epidemics.clone(),
            &Path::of("epidemics"),
        )?;
        if let Some(colour) = self
            .lesson
            .as_ref()
            .and_then(|lesson| lesson.eradicate.as_ref())
        {
            name(
                &ruleset.names.colours,
                colour,
                &Path::of("lesson").field("eradicate"),
            )?;
        }
        let mut tally = CardTally::new(ruleset, epidemics);
        let usual = usual_players();
        let players = self.players.as_deref().unwrap_or(&usual);
        let wanted = |card: &Card| self.events != Some(false) || card.event().is_none();
        if self.deal == Some(true) {
            self.check_only_dealt()?;
            ruleset
                .check_for_a_whole_game()
                .map_err(|flaw| flaw.at(&Path::of("map")))?;
            return Ok(deal(
                ruleset,
                seed,
                epidemics,
                tally.players(players)?,
                wanted,
            ));
        }
        let players = tally.players(players)?;
        let actions_left = count(
            self.actions_left,
            ruleset.actions,
            ruleset.most_actions(),
            "actions_left",
        )?;
        let outbreaks = count(self.outbreaks, 0, ruleset.last_outbreak - 1, "outbreaks")?;
        let epidemics_resolved = count(
            self.epidemics_resolved,
            0,
            *ruleset.epidemics.end(),
            "epidemics_resolved",
        )?;
        tally.place_epidemics(epidemics_resolved, &Path::of("epidemics_resolved"))?;

        let eradicated = cube_reader(ruleset).colours(list(&self.eradicated), "eradicated")?;
        let cured = cube_reader(ruleset).colours(list(&self.cured), "cured")?;
        let cubes = cube_reader(ruleset).cubes(list(&self.cubes), eradicated)?;
        let stations = match &self.stations {
            Some(stations) => reader::stations(ruleset, stations)?,
            None => CitySet::of(ruleset.home),
        };

        let stacked = tally.deck_cards(list(&self.player_deck), &Path::of("player_deck"))?;
        let player_discard =
            tally.open_cards(list(&self.player_discard), &Path::of("player_discard"))?;
        tally.open_cards(list(&self.player_removed), &Path::of("player_removed"))?;
        let mut infections =
            |field, written| tally.infection_cards(list(written), &Path::of(field));
        let mut infection_deck = infections("infection_deck", &self.infection_deck)?;
        let bottom = infections("infection_bottom", &self.infection_bottom)?;
        let infection_discard = infections("infection_discard", &self.infection_discard)?;
        infections("infection_removed", &self.infection_removed)?;
        let field = self.field();
        let silent = field.claim_cards(&mut tally)?;

        let mut chance = Chance::new(seed);
        infection_deck.extend(shuffled(tally.spare_infection_cards(), &mut chance));
        infection_deck.extend(bottom.into_iter().rev());
        let spare = tally.spare_player_cards().into_iter().filter(wanted);
        let cards = (stacked, shuffled(spare.collect(), &mut chance));
        let player_deck = match &self.player_piles {
            Some(piles) => {
                let alone = self.player_deck_size.is_none();
                ensure(
                    alone,
                    Flaw::NotWith("player_piles"),
                    &Path::of("player_deck_size"),
                )?;
                player_piles(piles, epidemics, cards, &mut chance)?
            }
            None => {
                let mut deck = [cards.0, cards.1].concat();
                let whole = deck.len() as u8;
                deck.truncate(
                    count(self.player_deck_size, whole, whole, "player_deck_size")?.into(),
                );
                vec![deck]
            }
        };
        let mut infection_deck = infection_piles(
            list(&self.infection_piles),
            infection_deck,
            list(&self.infection_deck).len(),
        )?;
        show_the_bottom(&mut infection_deck, self.forewarned.unwrap_or(0));

        let mut position = Position {
            ruleset,
            links: Default::default(),
            field: Default::default(),
            turn: Turn {
                actions_left,
                ..Turn::first(ruleset, Seat::default())
            },
            tracks: Tracks {
                outbreaks,
                epidemics,
                epidemics_resolved,
            },
            chance,
            players,
            cubes,
            stations,
            cured: PerColour::from_fn(|colour| cured[colour] || eradicated[colour]),
            player_deck,
            player_discard,
            epidemics_drawn: 0,
            infection_deck,
            infection_discard,
            face_down: Vec::new(),
            suspects: Default::default(),
        };
        field.place(&mut position, &silent)?;
        match position
            .field
            .held
            .iter()
            .find(|cube| eradicated[cube.colour])
        {
            Some(cube) => Err(Flaw::EradicatedCubes {
                city: ruleset.map.name(cube.to),
                colour: cube.colour.name(),
            }
            .at(&Path::of("held"))),
            None => Ok(position),
        }
    }

    fn check_version(&self) -> Result<(), Fault> {
        let leaves_out = self
            .lesson
            .as_ref()
            .is_some_and(|lesson| !lesson.leaves_out.is_empty());
        let newer = [
            (
                Path::of("player_piles"),
                self.player_piles.is_some(),
                PILES_SINCE_VERSION,
            ),
            (
                Path::of("infection_piles"),
                self.infection_piles.is_some(),
                PILES_SINCE_VERSION,
            ),
            (
                Path::of("goal"),
                self.goal.is_some(),
                REQUESTS_SINCE_VERSION,
            ),
            (
                Path::of("requests"),
                self.requests.is_some(),
                REQUESTS_SINCE_VERSION,
            ),
            (Path::of("map"), self.map.is_some(), MAPS_SINCE_VERSION),
            (
                Path::of("experiment"),
                self.experiment.is_some(),
                MAPS_SINCE_VERSION,
            ),
            (
                Path::of("lesson").field("leaves_out"),
                leaves_out,
                MAPS_SINCE_VERSION,
            ),
        ];
        newer.into_iter().try_for_each(|(field, given, since)| {
            let is_older = self.version.is_some_and(|named| named < since);
            ensure(!(given && is_older), Flaw::NeedsVersion(since), &field)
        })
    }

    fn check_only_dealt(&self) -> Result<(), Fault> {
        let top = Path::default();
        not_with_deal!(
            self,
            top,
            actions_left,
            cubes,
            stations,
            cured,
            eradicated,
            outbreaks,
            epidemics_resolved
        );
        not_with_deal!(
            self,
            top,
            player_deck,
            player_discard,
            player_removed,
            player_deck_size,
            player_piles
        );
        not_with_deal!(
            self,
            top,
            infection_deck,
            infection_bottom,
            infection_discard,
            infection_removed,
            infection_piles
        );
        for (player, at) in items(list(&self.players), &Path::of("players")) {
            not_with_deal!(player, at, city, hand, stored);
        }
        let placed = self.field().any();
        placed.map_or(Ok(()), |field| Err(Flaw::NotWithDeal.at(&Path::of(field))))
    }
}

fn usual_players() -> Vec<WrittenPlayer> {
    [Role::Scientist, Role::Researcher]
        .map(|role| WrittenPlayer::new(role, None))
        .into()
}

fn shuffled<T>(mut cards: Vec<T>, chance: &mut Chance) -> Vec<T> {
    chance.shuffle(&mut cards);
    cards
}
