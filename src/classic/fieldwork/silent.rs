//! Silent Spread: infection cards that are drawn face down and gather cubes until they are tested,
//! and what the table can tell of them.

use tinyvec::ArrayVec;

use super::{Field, News, Numbers};
use crate::{
    classic::{
        MAX_SILENT_CARDS,
        rules::pieces::{InfectionCards, InfectionDeck},
    },
    outbreak::{City, CitySet, Colour, Map},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SilentCard {
    pub colour: Colour,
    /// Once it has been turned up.
    pub city: Option<City>,
    /// A search tests a card without seeing it, and the risk figures suppose one without a test.
    pub is_tested: bool,
    /// That it brings, as it stands. They stay in the supply until then.
    pub cubes: u8,
    /// Until the one in whose infection step it is resolved: 0 is this turn.
    pub turns: u8,
}

impl SilentCard {
    /// Its cubes after so many more infection steps, if nobody tests it.
    pub fn cubes_after(self, steps: u8, numbers: &Numbers) -> u8 {
        let gathered = if self.is_tested {
            0
        } else {
            steps.min(self.turns)
        };
        (self.cubes + gathered).min(numbers.silent_cubes)
    }
}

/// For each card that is still face down, oldest first, the cities that it may be: those of its
/// colour that shared its layer of the deck, and have not been seen since. Two such sets are the
/// same or have nothing in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Suspects(pub ArrayVec<[CitySet; MAX_SILENT_CARDS]>);

impl Suspects {
    /// Notes a card drawn face down, which is one of `cities`, or of those mistaken for them already.
    pub fn add(&mut self, cities: CitySet) {
        let alike = self.0.iter().find(|&&known| !(known & cities).is_empty());
        self.0.push(alike.copied().unwrap_or(cities));
    }

    /// Notes that a card has been seen.
    #[inline]
    pub fn rule_out(&mut self, card: City) {
        self.0.iter_mut().for_each(|cities| cities.remove(card));
    }

    /// Notes that the oldest has been turned up.
    pub fn turn_up(&mut self, card: City) {
        self.0.remove(0);
        self.rule_out(card);
    }

    /// Each of the field's cards, with its suspects or its known city.
    pub fn of_each(self, field: &Field) -> impl Iterator<Item = (SilentCard, CitySet)> {
        let mut suspects = self.0.into_iter();
        field.silent.iter().map(move |&card| {
            let cities = card.city.map(CitySet::of).or_else(|| suspects.next());
            (card, cities.unwrap_or_default())
        })
    }

    pub fn all(&self) -> CitySet {
        self.0.iter().fold(CitySet::EMPTY, |all, &more| all | more)
    }

    fn is_worked_out(&self, cities: CitySet) -> bool {
        self.0.iter().filter(|&&other| other == cities).count() == cities.len()
    }

    /// For each card that could still be in the deck, for all that the table knows.
    pub fn in_doubt(&self) -> impl Iterator<Item = CitySet> {
        self.0
            .iter()
            .copied()
            .filter(|&cities| !self.is_worked_out(cities))
    }

    /// The cards that are certainly face down.
    pub fn worked_out(&self) -> CitySet {
        self.in_doubt()
            .fold(self.all(), |rest, cities| rest - cities)
    }

    /// Everything that the cards could be, all equally likely.
    pub fn possibilities(&self) -> Vec<Vec<City>> {
        self.0.iter().fold(vec![Vec::new()], |starts, &cities| {
            let longer = starts.iter().flat_map(|start| {
                let free = cities - start.iter().copied().collect();
                free.iter().map(move |city| [&start[..], &[city]].concat())
            });
            longer.collect()
        })
    }
}

/// At the end of an infection step, each card that is still face down gathers a cube. The news is of
/// the oldest that did.
pub fn incubate(numbers: &Numbers, field: &mut Field) -> Option<News> {
    let mut news = None;
    for card in &mut field.silent {
        let cubes = card.cubes_after(1, numbers);
        if cubes > card.cubes {
            card.cubes = cubes;
            news.get_or_insert(News::Incubated {
                colour: card.colour,
                cubes,
            });
        }
    }
    news
}

/// Whether an infection step that ends now ends with a face-down card.
pub fn is_draw_due(field: &Field) -> bool {
    field.silent_draw_in <= 0 && field.silent.len() < MAX_SILENT_CARDS
}

/// Notes a card of `colour` as drawn. One that was put off does not put off the next.
pub fn note_draw(numbers: &Numbers, field: &mut Field, colour: Colour) {
    field.silent_draw_in += numbers.silent_every as i8;
    field.silent.push(SilentCard {
        colour,
        city: None,
        is_tested: false,
        cubes: 1,
        turns: numbers.silent_turns,
    });
}

pub fn draw(
    map: &Map,
    numbers: &Numbers,
    field: &mut Field,
    deck: &mut impl InfectionDeck,
) -> Option<News> {
    let colour = deck.draw_face_down(map)?;
    note_draw(numbers, field, colour);
    Some(News::DrewFaceDown(colour))
}

/// Turns up the oldest card that is face down, and leaves it waiting.
pub fn turn_up(field: &mut Field, cards: &mut (impl InfectionCards + ?Sized)) -> Option<City> {
    let oldest = field.silent.iter_mut().find(|card| card.city.is_none())?;
    oldest.is_tested = true;
    oldest.city = cards.turn_up();
    oldest.city
}

/// Discards a card that has been turned up.
pub fn discard(card: City, field: &mut Field, cards: &mut (impl InfectionCards + ?Sized)) {
    field.silent.retain(|waiting| waiting.city != Some(card));
    cards.discard_waiting(card);
}
