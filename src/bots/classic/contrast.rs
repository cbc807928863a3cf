//! What sets two ways of playing one turn apart.

use super::Model;
use crate::{
    classic::{Event, Seat, Table},
    i18n::{Words, say},
    outbreak::{City, CitySet, Colour, FULL},
};

/// Something that one turn has in its favour, and the other does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Cures(Colour),
    /// The best hand lacks only so many cards for this cure.
    NearerCure(Colour, usize),
    /// The other leaves these full.
    Defuses(CitySet),
    /// It leaves so many fewer on the map.
    FewerCubes(usize),
    Station(City),
    Keeps(Event),
    /// The hands have so many more city cards.
    MoreCards(usize),
    /// By a test or an isolation, so many fewer cubes can come of the silent cards.
    Contains(u8),
}

fn full_cities(model: &Model) -> CitySet {
    let stacks = model.board.in_its_season().cubes.stacks.into_iter();
    stacks.fold(CitySet::EMPTY, |full, stacks| {
        full | stacks[usize::from(FULL) - 1]
    })
}

fn silent_cubes(model: &Model) -> u8 {
    let cards = model.board.field.silent.iter();
    cards
        .map(|card| card.cubes_after(card.turns, model.board.ruleset.numbers()))
        .sum()
}

/// Those that a cure could still use.
fn city_cards(table: &impl Table, colours: &[Colour]) -> usize {
    let held = |seat, colour| {
        table
            .hand(seat)
            .of_colour(table.ruleset().map, colour)
            .len()
    };
    table
        .seats()
        .flat_map(|seat| colours.iter().map(move |&colour| held(seat, colour)))
        .sum()
}

fn cards_lacking(table: &impl Table, colour: Colour) -> usize {
    let ruleset = table.ruleset();
    let lack = |seat: Seat| {
        let held = table.hand(seat).of_colour(ruleset.map, colour).len();
        ruleset.cure_cost(table.role(seat)).saturating_sub(held)
    };
    table.seats().map(lack).min().expect("a game has players")
}

impl Merit {
    /// Those of `one` beside `other`, the weightiest first.
    pub fn all(one: &Model, other: &Model) -> Vec<Self> {
        let (table, rival) = (one.table(), other.table());
        let open = Colour::CLASSIC
            .into_iter()
            .filter(|&colour| !rival.is_cured(colour));
        let (cured, uncured): (Vec<_>, Vec<_>) = open.partition(|&colour| table.is_cured(colour));
        let mut merits: Vec<_> = cured.into_iter().map(Self::Cures).collect();
        let defused = full_cities(other) - full_cities(one);
        merits.extend((!defused.is_empty()).then_some(Self::Defuses(defused)));
        let contained = silent_cubes(other).saturating_sub(silent_cubes(one));
        merits.extend((contained > 0).then_some(Self::Contains(contained)));
        for &colour in &uncured {
            let lacking = cards_lacking(&table, colour);
            let is_nearer = lacking < cards_lacking(&rival, colour);
            merits.extend(is_nearer.then_some(Self::NearerCure(colour, lacking)));
        }
        let spare = |model: &Model| {
            model
                .board
                .cubes
                .supply
                .map(usize::from)
                .iter()
                .sum::<usize>()
        };
        let fewer = spare(one).saturating_sub(spare(other));
        merits.extend((fewer > 0).then_some(Self::FewerCubes(fewer)));
        merits.extend(
            (table.stations() - rival.stations())
                .iter()
                .map(Self::Station),
        );
        merits.extend(
            (table.held_events() - rival.held_events())
                .iter()
                .map(Self::Keeps),
        );
        let saved = city_cards(&table, &uncured).saturating_sub(city_cards(&rival, &uncured));
        merits.extend((saved > 0).then_some(Self::MoreCards(saved)));
        merits
    }

    pub fn told(self, words: Words) -> String {
        match self {
            Self::Cures(colour) => say!(words, "merit-cures", colour = words.colour(colour)),
            Self::NearerCure(colour, lacking) => {
                say!(
                    words,
                    "merit-nearer",
                    colour = words.colour(colour),
                    count = lacking
                )
            }
            Self::Defuses(cities) => say!(words, "merit-defuses", cities = words.cities(cities)),
            Self::FewerCubes(count) => say!(words, "merit-cubes", count = count),
            Self::MoreCards(count) => say!(words, "merit-cards", count = count),
            Self::Contains(count) => say!(words, "merit-contains", count = count),
            Self::Station(city) => say!(words, "merit-station", city = words.city(city)),
            Self::Keeps(event) => say!(words, "merit-keeps", event = words.event(event)),
        }
    }
}
