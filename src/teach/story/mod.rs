//! One card's consequences, told step by step: the card itself, then each outbreak.

mod framing;
mod narration;

use super::{ChainStart, Change, MapGameView, chain_start::Milestone};
use crate::{
    classic::{Field, HeldCube},
    engine::Entry,
    outbreak::{Chain, City, CitySet, Colour, Exposure, PerCity, PerColour, spread},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub setting: ChainStart,
    pub colour: Colour,
    /// An epidemic's card, which brings three cubes.
    pub epidemic: bool,
    /// Set if it begins with no card, but with this cube leaving its checkpoint.
    pub held: Option<HeldCube>,
    /// Set if its card gathered cubes face down, and so brings this many.
    pub gathered: Option<u8>,
    pub chain: Chain,
    /// What was changed, if it is a what-if.
    pub what_if: Option<Change>,
}

impl Story {
    pub fn new(setting: ChainStart, city: City, colour: Colour, epidemic: bool) -> Self {
        Self {
            chain: spread(
                setting.context(colour),
                city,
                if epidemic {
                    setting.field.epidemic_cubes(&setting.numbers())
                } else {
                    1
                },
            ),
            setting,
            colour,
            epidemic,
            held: None,
            gathered: None,
            what_if: None,
        }
    }

    /// The story of a cube that is still held in `setting`, and goes on.
    pub fn of_held_cube(setting: ChainStart, cube: HeldCube) -> Self {
        Self {
            chain: setting.field.release(setting.context(cube.colour), cube),
            setting,
            colour: cube.colour,
            epidemic: false,
            held: Some(cube),
            gathered: None,
            what_if: None,
        }
    }

    /// The story of a card that has waited face down.
    pub fn of_silent_card(setting: ChainStart, Exposure { city, cubes }: Exposure) -> Self {
        let colour = setting.map.colour(city);
        Self {
            chain: spread(setting.context(colour), city, cubes),
            gathered: (cubes > 1).then_some(cubes),
            ..Self::new(setting, city, colour, false)
        }
    }

    /// The same beginning on another board.
    pub(super) fn retold(&self, setting: ChainStart) -> Self {
        let city = self.city();
        match (self.held, self.gathered) {
            (Some(cube), _) => Self::of_held_cube(setting, cube),
            (_, Some(cubes)) => Self::of_silent_card(setting, Exposure { city, cubes }),
            _ => Self::new(setting, city, self.colour, self.epidemic),
        }
    }

    /// What one more cube would do, of the city's own colour unless another is given.
    pub fn of_one_cube(view: &impl MapGameView, city: City, colour: Option<Colour>) -> Self {
        let colour = colour.unwrap_or_else(|| view.map().colour(city));
        Self::new(view.setting(colour), city, colour, false)
    }

    /// What one more cube would do to a city that is full of some disease, its own for choice.
    pub fn of_full_city(view: &impl MapGameView, city: City) -> Option<Self> {
        let mut colours = [view.map().colour(city)].into_iter().chain(Colour::ALL);
        let full = colours.find(|&colour| view.setting(colour).is_full(colour, city))?;
        Some(Self::of_one_cube(view, city, Some(full)))
    }

    /// The full cities that one more cube would leave as they are.
    pub fn guarded_cities(setting: impl Fn(Colour) -> ChainStart) -> CitySet {
        let (mut full, mut exposed) = (CitySet::EMPTY, CitySet::EMPTY);
        for (colour, setting) in Colour::ALL.map(|colour| (colour, setting(colour))) {
            let is_full = |city: &City| setting.is_full(colour, *city);
            for city in setting.map.cities().iter().filter(is_full) {
                full.insert(city);
                if Self::new(setting.clone(), city, colour, false).outbreaks() > 0 {
                    exposed.insert(city);
                }
            }
        }
        full - exposed
    }

    /// The story of the card that `entry` turned, if it turned one after the setup.
    pub fn of_card<V: MapGameView>(Entry { what, view }: &Entry<V::Happening, V>) -> Option<Self> {
        match view.beat(what) {
            Milestone::Exposed { city, epidemic } => {
                let colour = view.map().colour(city);
                Some(Self::new(view.setting(colour), city, colour, epidemic))
            }
            Milestone::Surfaced(card) => Some(Self::of_silent_card(
                view.setting(view.map().colour(card.city)),
                card,
            )),
            Milestone::Released(cube) => Some(Self::of_held_cube(view.setting(cube.colour), cube)),
            _ => None,
        }
    }

    /// The story of the last card that `journal` turned.
    pub fn latest<V: MapGameView>(journal: &[Entry<V::Happening, V>]) -> Option<Self> {
        journal.iter().rev().find_map(Self::of_card)
    }

    pub fn city(&self) -> City {
        self.chain.first.city
    }

    /// Also the number of the last step: step 0 is the card.
    pub fn outbreaks(&self) -> usize {
        self.chain.outbreaks.len()
    }

    pub fn cubes_added(&self) -> usize {
        self.chain
            .contacts()
            .map(|contact| usize::from(contact.added))
            .sum()
    }

    /// Every city that the disease reached, or tried to.
    pub fn cities(&self) -> CitySet {
        self.chain.contacts().map(|contact| contact.city).collect()
    }

    pub fn cubes_after(&self, step: usize) -> PerColour<PerCity<u8>> {
        let mut cubes = self.setting.cubes;
        let spilled = self
            .chain
            .outbreaks
            .iter()
            .take(step)
            .flat_map(|outbreak| &outbreak.contacts);
        spilled
            .chain([&self.chain.first])
            .for_each(|contact| cubes[self.colour][contact.city] += contact.added);
        cubes
    }

    pub fn field_after(&self, step: usize) -> Field {
        let mut field = self.setting.field;
        self.held
            .into_iter()
            .for_each(|cube| field.let_go(cube.link()));
        for outbreak in self.chain.outbreaks.iter().take(step) {
            field.suffer(&self.setting.numbers(), self.colour, outbreak);
        }
        field
    }

    /// After `step`: the outbreaks in the game, the one that loses it, and the cubes in the supply.
    /// `None` where the limits are lifted.
    pub fn tally(&self, step: usize) -> Option<(u8, u8, u8)> {
        let on_board = |cubes: PerColour<PerCity<u8>>, field: Field| {
            cubes[self.colour].values().sum::<u8>() + field.held_of(self.colour)
        };
        let last = self.setting.last_outbreak;
        let before = last - self.setting.outbreaks_left?;
        let supply = self.setting.supply?;
        Some((
            before + step as u8,
            last,
            supply + on_board(self.setting.cubes, self.setting.field)
                - on_board(self.cubes_after(step), self.field_after(step)),
        ))
    }

    /// The outbreaks in reading order, each straight after its cause: its index, and how many
    /// outbreaks lie between it and the card.
    pub fn tree(&self) -> Vec<(usize, usize)> {
        let outbreaks = &self.chain.outbreaks;
        let mut tree = Vec::new();
        let mut to_visit = Vec::from_iter(outbreaks.first().map(|_| (0, 0)));
        while let Some((index, depth)) = to_visit.pop() {
            tree.push((index, depth));
            let effects = (0..outbreaks.len())
                .rev()
                .filter(|&other| outbreaks[other].caused_by == Some(outbreaks[index].city));
            to_visit.extend(effects.map(|other| (other, depth + 1)));
        }
        tree
    }

    /// The sandbox has only the classic game.
    pub fn fits_the_sandbox(&self) -> bool {
        self.setting.solo.is_none()
    }
}
