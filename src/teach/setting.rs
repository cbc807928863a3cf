//! The board on which a chain starts, in either map game.

use crate::{
    classic::{self, Happening, Role, Step, View},
    express,
    outbreak::{City, CitySet, Colour, Disease, Ground, Map, PerCity, PerColour},
};

/// The board just before the card.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub map: &'static Map,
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solo {
    pub pawn: City,
    pub role: Option<express::Role>,
    pub quarantine: Option<City>,
}

/// What an entry of the journal means to a story or a debrief.
#[derive(Clone, Copy, PartialEq)]
pub enum Beat {
    Setup,
    Exposed { city: City, epidemic: bool },
    Cured(Colour),
    Other,
}

/// The view of a game in which diseases spread.
pub trait Infectable {
    type Happening;
    const COLOURS: [Colour; 4];
    /// The cubes of a colour, and the outbreak that loses the game.
    const LIMITS: (u8, u8);

    fn turn(&self) -> u16;

    fn map(&self) -> &'static Map;

    fn setting(&self, colour: Colour) -> Setting;

    fn beat(&self, what: &Self::Happening) -> Beat;
}

impl Infectable for View {
    type Happening = Happening;
    const COLOURS: [Colour; 4] = Colour::CLASSIC;
    const LIMITS: (u8, u8) = (classic::CUBES_PER_COLOUR, classic::LAST_OUTBREAK);

    fn turn(&self) -> u16 {
        self.turn.number.into()
    }

    fn map(&self) -> &'static Map {
        classic::world()
    }

    fn setting(&self, colour: Colour) -> Setting {
        let Ground { map, supply, outbreaks_left, .. } = self.ground(colour);
        let pawns = self.players.iter().map(|player| (player.role, player.city)).collect();
        Setting {
            map,
            cubes: self.cubes,
            stations: self.stations,
            pawns,
            solo: None,
            disease: self.disease(colour),
            supply,
            outbreaks_left,
        }
    }

    fn beat(&self, what: &Happening) -> Beat {
        match *what {
            _ if self.turn.step == Step::FirstInfections => Beat::Setup,
            Happening::Turned(city) => Beat::Exposed { city, epidemic: false },
            Happening::Struck(city) => Beat::Exposed { city, epidemic: true },
            Happening::Cured { colour, .. } => Beat::Cured(colour),
            _ => Beat::Other,
        }
    }
}

impl Infectable for express::View {
    type Happening = express::Happening;
    const COLOURS: [Colour; 4] = Colour::EXPRESS;
    const LIMITS: (u8, u8) = (express::CUBES_PER_COLOUR, express::LAST_OUTBREAK);

    fn turn(&self) -> u16 {
        self.turn.number
    }

    fn map(&self) -> &'static Map {
        self.board.map
    }

    fn setting(&self, colour: Colour) -> Setting {
        let Ground { map, supply, outbreaks_left, .. } = self.ground(colour);
        let solo = Some(Solo { pawn: self.pawn, role: self.turn.role, quarantine: self.turn.quarantine });
        Setting {
            map,
            cubes: self.cubes,
            stations: CitySet::EMPTY,
            pawns: Vec::new(),
            solo,
            disease: self.disease(colour),
            supply,
            outbreaks_left,
        }
    }

    fn beat(&self, what: &express::Happening) -> Beat {
        match *what {
            _ if self.turn.step == express::Step::FirstInfections => Beat::Setup,
            express::Happening::CityRolled { city, epidemic } => Beat::Exposed { city, epidemic },
            express::Happening::Cured(colour) => Beat::Cured(colour),
            _ => Beat::Other,
        }
    }
}
