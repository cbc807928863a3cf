//! Any moment of a game in a form that can be written to a file, and checked on the way back.

use serde::{Deserialize, Serialize};

use super::{
    WrittenField, WrittenPlayer,
    reader::{self, CardTally, cube_reader},
    written_turn,
};
use crate::{
    classic::{
        CARDS_PER_DRAW, Card, Fault, Flaw, MAX_LISTED_CARDS, Outcome, Position, Ruleset, Seated,
        Step, Tracks, Turn, Window,
    },
    engine::{
        Chance, Path,
        reading::{items, number},
    },
    outbreak::{City, Colour, LinkChanges, Map, PerColour, WrittenCubes, written_cubes},
};

/// A [`Position`] by name, unchecked. Its field names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    turn: written_turn::Turn,
    chance: Chance,
    epidemics: i64,
    epidemics_resolved: i64,
    epidemics_drawn: i64,
    outbreaks: i64,
    players: Vec<WrittenPlayer>,

    cubes: Vec<WrittenCubes>,
    stations: Vec<String>,
    cured: Vec<String>,
    player_deck: Vec<Vec<String>>,
    player_discard: Vec<String>,
    infection_deck: Vec<Vec<String>>,
    infection_discard: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    field: Option<WrittenField>,
}

fn card_names(map: &Map, cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| card.name(map).into()).collect()
}

fn city_names(map: &Map, cities: impl IntoIterator<Item = City>) -> Vec<String> {
    cities
        .into_iter()
        .map(|city| map.name(city).into())
        .collect()
}

impl From<&Position> for Snapshot {
    fn from(position: &Position) -> Self {
        let map = position.ruleset.map;
        let player = |seated: &Seated| WrittenPlayer {
            city: Some(map.name(seated.city).into()),
            hand: Some(card_names(map, &seated.hand)),
            stored: seated.stored.map(|event| event.name().into()),
            ..WrittenPlayer::new(seated.role, seated.name.clone())
        };
        let cured = Colour::CLASSIC
            .into_iter()
            .filter(|&colour| position.cured[colour]);
        Self {
            turn: position.turn.into(),

            chance: position.chance,
            epidemics: position.tracks.epidemics.into(),
            epidemics_resolved: position.tracks.epidemics_resolved.into(),
            epidemics_drawn: position.epidemics_drawn.into(),
            outbreaks: position.tracks.outbreaks.into(),
            players: position.players.iter().map(player).collect(),
            cubes: written_cubes(map, &position.cubes),
            stations: city_names(map, position.stations),
            cured: cured.map(|colour| colour.name().into()).collect(),
            player_deck: position
                .player_deck
                .iter()
                .map(|layer| card_names(map, layer))
                .collect(),
            player_discard: card_names(map, &position.player_discard),
            infection_deck: position
                .infection_deck
                .iter()
                .map(|layer| city_names(map, layer.clone()))
                .collect(),
            infection_discard: city_names(map, position.infection_discard.clone()),
            field: Some(WrittenField::of_position(position)).filter(|field| field.any().is_some()),
        }
    }
}

impl Snapshot {
    /// The position captured, or the first thing wrong with it.
    pub fn position(&self, ruleset: &'static Ruleset) -> Result<Position, Fault> {
        let turn = Turn::from(self.turn);
        let count = |field, written, most| number(written, 0..=most, &Path::of(field));
        let epidemics = number(
            self.epidemics,
            ruleset.epidemics.clone(),
            &Path::of("epidemics"),
        )?;
        let epidemics_resolved = count("epidemics_resolved", self.epidemics_resolved, epidemics)?;
        let epidemics_drawn = count(
            "epidemics_drawn",
            self.epidemics_drawn,
            CARDS_PER_DRAW as u8,
        )?;
        let over = turn.outcome().is_some();
        let outbreaks = count(
            "outbreaks",
            self.outbreaks,
            ruleset.last_outbreak - u8::from(!over),
        )?;

        let mut tally = CardTally::new(ruleset, epidemics);
        // An epidemic under way has already moved the rate marker.
        let under_way = over || turn.step == Step::Window(Window::BeforeIntensify);
        let waiting = epidemics_drawn.saturating_sub(under_way.into());
        tally.place_epidemics(epidemics_resolved + waiting, &Path::of("epidemics_drawn"))?;
        let mut position = Position {
            ruleset,
            turn,
            links: LinkChanges::default(),
            field: Default::default(),
            face_down: Vec::new(),
            suspects: Default::default(),
            tracks: Tracks {
                outbreaks,
                epidemics,
                epidemics_resolved,
            },
            chance: self.chance,
            players: tally.players(&self.players)?,
            cubes: cube_reader(ruleset).cubes(&self.cubes, PerColour::default())?,
            stations: reader::stations(ruleset, &self.stations)?,
            cured: cube_reader(ruleset).colours(&self.cured, "cured")?,
            player_deck: items(&self.player_deck, &Path::of("player_deck"))
                .map(|(layer, at)| tally.deck_cards(layer, &at))
                .collect::<Result<_, _>>()?,
            player_discard: tally.open_cards(&self.player_discard, &Path::of("player_discard"))?,
            epidemics_drawn,
            infection_deck: items(&self.infection_deck, &Path::of("infection_deck"))
                .map(|(layer, at)| tally.infection_cards(layer, &at))
                .collect::<Result<_, _>>()?,
            infection_discard: tally
                .infection_cards(&self.infection_discard, &Path::of("infection_discard"))?,
        };
        let field = self.field.clone().unwrap_or_default();
        let placed = field
            .claim_cards(&mut tally)
            .and_then(|silent| field.place(&mut position, &silent));
        placed.map_err(|fault| fault.flaw.at(&fault.at.within("field")))?;
        let stacked = position
            .player_deck
            .iter()
            .flatten()
            .filter(|&&card| card == Card::Epidemic);
        let epidemic_cards = stacked.count() + usize::from(epidemics_drawn);
        if position.player_deck.len().max(epidemic_cards) > epidemics.into() {
            return Err(Flaw::Impossible.at(&Path::of("player_deck")));
        }
        if !turn_is_possible(&position) {
            return Err(Flaw::Impossible.at(&Path::of("turn")));
        }
        Ok(position)
    }
}

/// Whether a game can be waiting at this point of a turn.
fn turn_is_possible(position: &Position) -> bool {
    let Position {
        ruleset,
        turn,
        tracks,
        epidemics_drawn: drawn,
        infection_deck,
        ..
    } = position;
    let rate = ruleset.infection_rate(tracks.epidemics_resolved);
    let step_fits = match turn.step {
        Step::Actions | Step::HandLimit => *drawn == 0 && turn.infections == 0,
        Step::Window(Window::BeforeInfection) => *drawn == 0 && turn.infections < rate,
        Step::Window(_) => *drawn > 0 && tracks.epidemics_resolved > 0 && turn.infections == 0,
        Step::Over(Outcome::Won | Outcome::Outbreaks | Outcome::Cubes | Outcome::Cards) => {
            *drawn <= tracks.epidemics_resolved + 1
        }
        _ => false,
    };
    let shown = || infection_deck.iter().take(MAX_LISTED_CARDS);
    let shown_cards_fit =
        !turn.reordering || (shown().count() > 0 && shown().all(|layer| layer.len() == 1));
    step_fits
        && shown_cards_fit
        && turn.active.index() < position.players.len()
        && turn.actions_left <= ruleset.most_actions()
        && turn.actions_passed_on <= ruleset.most_actions() - ruleset.actions
        && (ruleset.fieldwork.is_some()
            || position
                .players
                .iter()
                .all(|player| player.role.is_in_base_game()))
}
