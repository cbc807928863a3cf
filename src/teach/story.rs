//! One card's consequences, told step by step: the card itself, then each outbreak.

use super::{ChainStart, Change, MapGameView, chain_start::Milestone};
use crate::{
    classic::{Field, HeldCube, Role, rules::cubes::shields},
    engine::Entry,
    i18n::{Words, say},
    outbreak::{
        Chain, City, CitySet, Collapse, Colour, Effect, Exposure, FULL, PerCity, PerColour, Shield,
        spread,
    },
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

    /// The result in one line, for a chain that has not happened.
    pub fn forecast(&self, words: Words) -> String {
        let colour = words.colour(self.colour);
        let outbreaks = say!(words, "outbreak-count", count = self.outbreaks());
        match (self.chain.first.effect, self.chain.collapse) {
            (Effect::Blocked(shield), _) => {
                say!(words, "preview-spared", reason = words.shield(shield))
            }
            (_, Some(_)) => say!(words, "preview-loss", colour = colour),
            (_, None) => say!(
                words,
                "preview-chain",
                colour = colour,
                outbreaks = outbreaks
            ),
        }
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

    /// What picked the city, as the messages select on it.
    pub fn by(&self) -> &'static str {
        if self.setting.solo.is_some() {
            "roll"
        } else {
            "card"
        }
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

    /// The cities reached, and those of the pawns that kept the disease out of one.
    pub fn stage(&self) -> CitySet {
        let quarantined = self
            .chain
            .contacts()
            .any(|contact| contact.effect == Effect::Blocked(Shield::Quarantine));
        let links = |city| self.setting.neighbours(city);
        let quarantines = |&&pawn: &&(Role, City)| {
            !shields(links, [pawn], self.setting.disease)
                .quarantine
                .is_empty()
        };
        let guards = self
            .setting
            .pawns
            .iter()
            .filter(|pawn| quarantined && quarantines(pawn));
        self.cities()
            | guards
                .map(|pawn| pawn.1)
                .chain(self.held.map(|cube| cube.from))
                .collect()
    }

    /// Whether the chain leaves one edge of the board and returns at the other.
    pub fn crosses_the_edge(&self) -> bool {
        let map = self.setting.map;
        let stage = self.stage();
        stage.iter().any(|city| {
            (map.neighbours(city) & stage)
                .iter()
                .any(|other| map.wraps(city, other))
        })
    }

    /// Where `city` lies. For a chain across the edge, the board is rolled to keep the first city
    /// in the middle, so that the chain is in one piece.
    pub fn place(&self, city: City) -> (f32, f32) {
        let map = self.setting.map;
        let (x, y) = map.facts(city).at;
        (
            if self.crosses_the_edge() {
                map.rolled(x, self.city())
            } else {
                x
            },
            y,
        )
    }

    /// The corners of the box around the [`stage`](Self::stage), by [`place`](Self::place).
    pub fn bounds(&self) -> [(f32, f32); 2] {
        let places = self.stage().iter().map(|city| self.place(city));
        places.fold([self.place(self.city()); 2], |[low, high], (x, y)| {
            [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
        })
    }

    /// The stage, and what is linked to its cubes and its pawns, which gives less of the answer away.
    pub fn surroundings(&self) -> CitySet {
        let (stage, setting) = (self.stage(), &self.setting);
        let guards = |city| {
            setting
                .pawns
                .iter()
                .any(|pawn| pawn.1 == city && pawn.0.card().shields.is_some())
        };
        let matters = |&city: &City| setting.cubes[self.colour][city] > 0 || guards(city);
        stage
            .iter()
            .filter(matters)
            .fold(stage, |near, city| near | setting.neighbours(city))
    }

    /// The sandbox has only the classic game.
    pub fn fits_the_sandbox(&self) -> bool {
        self.setting.solo.is_none()
    }

    /// For a worksheet.
    pub fn questions(&self, words: Words) -> [String; 4] {
        [
            say!(words, "worksheet-draw"),
            say!(words, "worksheet-count"),
            say!(words, "worksheet-order"),
            say!(words, "worksheet-change"),
        ]
    }

    pub fn title(&self, words: Words) -> String {
        if self.held.is_some() {
            return say!(
                words,
                "story-held-title",
                outbreaks = say!(words, "outbreak-count", count = self.outbreaks())
            );
        }
        say!(
            words,
            "story-title",
            by = self.by(),
            count = self.outbreaks()
        )
    }

    pub fn card(&self, words: Words) -> String {
        say!(
            words,
            if self.held.is_some() {
                "story-held-cube"
            } else if self.epidemic {
                "story-epidemic-card"
            } else {
                "story-card"
            },
            by = self.by(),
            city = words.city(self.city())
        )
    }

    /// One sentence for one step.
    pub fn caption(&self, words: Words, step: usize) -> String {
        let colour = words.colour(self.colour);
        let Some(outbreak) = step
            .checked_sub(1)
            .map(|index| &self.chain.outbreaks[index])
        else {
            let first = self.chain.first;
            let city = words.city(self.city());
            let is_early = first.before + first.added < FULL;
            let id = match first.effect {
                Effect::Blocked(shield) if self.held.is_some() => {
                    return say!(
                        words,
                        "log-spared",
                        city = city,
                        reason = words.shield(shield)
                    );
                }
                Effect::Infected if self.held.is_some() => "caption-held-room",
                Effect::Tipped if self.held.is_some() => "caption-held-full",
                Effect::Infected if self.gathered.is_some() => "caption-gathered",
                Effect::Tipped if self.gathered.is_some() => "caption-gathered-full",
                Effect::Infected if self.epidemic && self.setting.field.forewarned > 0 => {
                    "caption-forewarned"
                }
                Effect::Tipped if self.epidemic && self.setting.field.forewarned > 0 => {
                    "caption-forewarned-full"
                }
                Effect::Infected if self.epidemic && is_early => "caption-struck-in-season",
                Effect::Tipped if is_early => "caption-full-in-season",
                Effect::Blocked(shield) => {
                    return say!(
                        words,
                        "caption-spared",
                        by = self.by(),
                        city = city,
                        reason = words.shield(shield)
                    );
                }
                Effect::Infected if self.epidemic => "caption-struck",
                Effect::Infected => "caption-room",
                Effect::Tipped if self.epidemic => "caption-struck-full",
                Effect::Tipped => "caption-full",
                Effect::Exhausted => "caption-no-cube",
            };
            return say!(
                words,
                id,
                by = self.by(),
                city = city,
                colour = colour,
                before = first.before,
                cubes = self.gathered.unwrap_or(1)
            );
        };
        let reached = |effect| {
            outbreak
                .contacts
                .iter()
                .filter(move |contact| contact.effect == effect)
                .map(|contact| contact.city)
        };
        let city = words.city(outbreak.city);
        let tipped = reached(Effect::Tipped).count();
        let id = match self.chain.collapse.filter(|_| step == self.outbreaks()) {
            Some(Collapse::Outbreaks) => "caption-eighth",
            Some(Collapse::Cubes) => "caption-runs-out",
            None if tipped > 0 => "caption-tips",
            None if step == self.outbreaks() => "caption-last",
            None => "caption-spills",
        };
        say!(
            words,
            id,
            by = self.by(),
            city = city,
            colour = colour,
            count = tipped,
            tipped = words.cities(reached(Effect::Tipped))
        )
    }

    /// Why the outbreak at `index` happened.
    pub fn reason(&self, words: Words, index: usize) -> String {
        let outbreak = &self.chain.outbreaks[index];
        let colour = words.colour(self.colour);
        let fills = |earlier: &&crate::outbreak::Outbreak| {
            earlier
                .contacts
                .iter()
                .any(|c| c.city == outbreak.city && c.added > 0)
        };
        let fillers: Vec<_> = self
            .chain
            .outbreaks
            .iter()
            .filter(fills)
            .map(|earlier| earlier.city)
            .collect();
        match outbreak.caused_by.map(|cause| words.city(cause)) {
            None if self.held.is_some() => say!(
                words,
                "reason-held",
                count = self.chain.first.before,
                colour = colour
            ),
            None => {
                say!(
                    words,
                    if self.setting.capacity(self.colour) < FULL {
                        "reason-in-season"
                    } else {
                        "reason-card"
                    },
                    by = self.by(),
                    count = self.chain.first.before,
                    colour = colour
                )
            }
            Some(cause) if fillers.is_empty() => {
                let count = self.setting.cubes[self.colour][outbreak.city];
                say!(
                    words,
                    "reason-full",
                    cause = cause,
                    count = count,
                    colour = colour
                )
            }
            Some(cause) => say!(
                words,
                "reason-filled",
                cause = cause,
                fillers = words.cities(fillers)
            ),
        }
    }
}
