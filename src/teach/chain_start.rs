//! The board on which a chain starts, in either map game.

use crate::{
    classic::{
        Field, Fieldwork, Happening, HeldCube, News, Numbers, Role, Step, View,
        rules::cubes::shields,
    },
    express,
    outbreak::{
        City, CitySet, Colour, Contact, Disease, Exposure, LinkChanges, Map, Outbreak, PerCity,
        PerColour, SpreadContext,
    },
};

/// The board just before the card.
#[derive(Clone, Debug, PartialEq)]
pub struct ChainStart {
    pub map: &'static Map,
    pub links: LinkChanges,
    /// Set in a game with any of it.
    pub fieldwork: Option<Fieldwork>,
    pub field: Field,
    pub cubes: PerColour<PerCity<u8>>,
    pub stations: CitySet,
    pub pawns: Vec<(Role, City)>,
    /// Set in Express, where dice pick the city.
    pub solo: Option<Solo>,
    /// The state of the disease that spreads.
    pub disease: Disease,
    /// `None` lifts the limit.
    pub supply: Option<u8>,
    pub outbreaks_left: Option<u8>,
    /// The outbreak that loses the game, where there is a limit.
    pub last_outbreak: u8,
}

impl ChainStart {
    pub fn neighbours(&self, city: City) -> CitySet {
        self.links.neighbours(self.map, city)
    }

    pub fn numbers(&self) -> Numbers {
        self.fieldwork.unwrap_or_default().numbers
    }

    pub fn capacity(&self, colour: Colour) -> u8 {
        self.field.capacity(&self.numbers(), colour)
    }

    pub fn is_full(&self, colour: Colour, city: City) -> bool {
        self.cubes[colour][city] >= self.capacity(colour)
    }

    /// As the outbreak function takes it, for the disease that spreads.
    pub fn context(&self, colour: Colour) -> SpreadContext<'static> {
        let mut shields = shields(
            |city| self.neighbours(city),
            self.pawns.iter().copied(),
            self.disease,
        );
        let quarantine = self.solo.and_then(|solo| solo.quarantine);
        shields.quarantine = shields.quarantine | quarantine.into_iter().collect();
        SpreadContext {
            map: self.map,
            links: self.links,
            cubes: self.cubes[colour],
            capacity: self.capacity(colour),
            shields,
            barriers: self.field.barriers(),
            supply: self.supply,
            outbreaks_left: self.outbreaks_left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solo {
    pub pawn: City,
    pub role: Option<express::Role>,
    pub quarantine: Option<City>,
}

/// What an entry of the journal means to a story or a debrief.
#[derive(Clone, Copy, PartialEq)]
pub enum Milestone {
    Setup,
    Exposed {
        city: City,
        epidemic: bool,
    },
    Released(HeldCube),
    Surfaced(Exposure),
    /// Cubes were to be placed, the `last` of them in that city, by a card or by an outbreak `from` a city.
    Spread {
        colour: Colour,
        from: Option<City>,
        last: City,
    },
    Cured(Colour),
    Other,
}

impl Milestone {
    fn of_contact(colour: Colour, contact: Contact) -> Self {
        Self::Spread {
            colour,
            from: None,
            last: contact.city,
        }
    }

    fn of_outbreak(colour: Colour, outbreak: &Outbreak) -> Self {
        let last = outbreak.contacts.last();
        Self::Spread {
            colour,
            from: Some(outbreak.city),
            last: last.map_or(outbreak.city, |contact| contact.city),
        }
    }
}

/// The view of a game in which diseases spread.
pub trait MapGameView {
    type Happening;
    const COLOURS: [Colour; 4];

    /// The cubes of a colour, and the outbreak that loses the game.
    fn limits(&self) -> (u8, u8);

    fn turn(&self) -> u16;

    fn map(&self) -> &'static Map;

    fn setting(&self, colour: Colour) -> ChainStart;

    fn beat(&self, what: &Self::Happening) -> Milestone;
}

impl MapGameView for View {
    type Happening = Happening;
    const COLOURS: [Colour; 4] = Colour::CLASSIC;

    fn limits(&self) -> (u8, u8) {
        (self.ruleset.cubes_per_colour, self.ruleset.last_outbreak)
    }

    fn turn(&self) -> u16 {
        self.turn.number.into()
    }

    fn map(&self) -> &'static Map {
        self.ruleset.map
    }

    fn setting(&self, colour: Colour) -> ChainStart {
        let SpreadContext {
            map,
            links,
            supply,
            outbreaks_left,
            ..
        } = self.spread_context(colour);
        let pawns = self
            .players
            .iter()
            .map(|player| (player.role, player.city))
            .collect();
        ChainStart {
            map,
            links,
            last_outbreak: self.limits().1,
            cubes: self.cubes,
            fieldwork: self.ruleset.fieldwork,
            field: self.field,
            stations: self.stations,
            pawns,
            solo: None,
            disease: self.disease(colour),
            supply,
            outbreaks_left,
        }
    }

    fn beat(&self, what: &Happening) -> Milestone {
        match *what {
            _ if self.turn.step == Step::FirstInfections => Milestone::Setup,
            Happening::Field(News::Released(cube)) => Milestone::Released(cube),
            Happening::Field(News::Surfaced(card)) => Milestone::Surfaced(card),
            Happening::Turned(city) => Milestone::Exposed {
                city,
                epidemic: false,
            },
            Happening::Struck(city) => Milestone::Exposed {
                city,
                epidemic: true,
            },
            Happening::Reached { colour, contact } => Milestone::of_contact(colour, contact),
            Happening::BrokeOut {
                colour,
                ref chain,
                index,
                ..
            } => Milestone::of_outbreak(colour, &chain.outbreaks[index]),
            Happening::Cured { colour, .. } => Milestone::Cured(colour),
            _ => Milestone::Other,
        }
    }
}

impl MapGameView for express::View {
    type Happening = express::Happening;
    const COLOURS: [Colour; 4] = Colour::EXPRESS;

    fn limits(&self) -> (u8, u8) {
        (express::CUBES_PER_COLOUR, express::LAST_OUTBREAK)
    }

    fn turn(&self) -> u16 {
        self.turn.number
    }

    fn map(&self) -> &'static Map {
        self.board.map
    }

    fn setting(&self, colour: Colour) -> ChainStart {
        let SpreadContext {
            map,
            links,
            supply,
            outbreaks_left,
            ..
        } = self.spread_context(colour);
        let solo = Some(Solo {
            pawn: self.pawn,
            role: self.turn.role,
            quarantine: self.turn.quarantine,
        });
        ChainStart {
            map,
            links,
            last_outbreak: self.limits().1,
            cubes: self.cubes,
            fieldwork: None,
            field: Field::default(),
            stations: CitySet::EMPTY,
            pawns: Vec::new(),
            solo,
            disease: self.disease(colour),
            supply,
            outbreaks_left,
        }
    }

    fn beat(&self, what: &express::Happening) -> Milestone {
        match *what {
            _ if self.turn.step == express::Step::FirstInfections => Milestone::Setup,
            express::Happening::CityRolled { city, epidemic } => {
                Milestone::Exposed { city, epidemic }
            }
            express::Happening::Reached { colour, contact } => {
                Milestone::of_contact(colour, contact)
            }
            express::Happening::BrokeOut {
                colour,
                ref chain,
                index,
            } => Milestone::of_outbreak(colour, &chain.outbreaks[index]),
            express::Happening::Cured(colour) => Milestone::Cured(colour),
            _ => Milestone::Other,
        }
    }
}
