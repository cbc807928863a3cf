//! Whether a move is legal, and the list of those that are.

use super::{DICE_KEPT, Event, Face, Keep, Move, Phase, Role, Step, View};
use crate::{engine::require, outbreak::Colour};

/// Why a move is not legal. Cities are named, since each game has its own map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is waiting for this kind of choice, or for none.
    NotNow(Option<Phase>),
    OtherEvent(Event),
    NoActionsLeft,
    AlreadyThere(&'static str),
    NotLinked(&'static str, &'static str),
    NoFlight(&'static str),
    NoCubes(&'static str, Colour),
    AlreadyCured(Colour),
    CureNeeds {
        colour: Colour,
        needed: u8,
        held: u8,
    },
    NoPoints(Colour),
    NotRolled(Face),
    CuredDie(Colour),
    MustKeepBlack,
    MustKeepOne,
    OnlyTwoKept,
    NoSecondChance,
}

/// Judges `chosen` by the rules. The game accepts exactly the moves that pass.
pub fn check(view: &View, chosen: Move) -> Result<(), Refusal> {
    let step = match chosen {
        Move::Drive(_) | Move::Fly(_) | Move::Treat(_) | Move::Cure(_) | Move::End => Step::Actions,
        Move::Reroll | Move::Keep(_) => Step::Research,
        Move::Airlift(_) => Step::Event(Event::Airlift),
        Move::Remove(..) => Step::Event(Event::ResilientPopulation),
        Move::Breakthrough(_) => Step::Event(Event::Breakthrough),
        Move::Quarantine(_) => Step::Event(Event::Quarantine),
        Move::Forgo(_) => Step::Cap,
        Move::Role(_) => Step::ChooseRole,
    };
    match view.turn.step {
        now if now == step => {}
        Step::Event(event) => return Err(Refusal::OtherEvent(event)),
        _ => return Err(Refusal::NotNow(view.phase())),
    }
    require(
        view.cost(chosen) <= view.turn.actions_left,
        Refusal::NoActionsLeft,
    )?;
    let map = view.board.map;
    let here = view.pawn;
    let has_cubes = |city, colour| {
        require(
            view.cubes[colour][city] > 0,
            Refusal::NoCubes(map.name(city), colour),
        )
    };
    let uncured = |colour| require(!view.cured[colour], Refusal::AlreadyCured(colour));
    match chosen {
        Move::Drive(to) | Move::Fly(to) if to == here => Err(Refusal::AlreadyThere(map.name(to))),
        Move::Drive(to) => require(
            map.neighbours(here).contains(to),
            Refusal::NotLinked(map.name(here), map.name(to)),
        ),
        Move::Fly(to) => require(view.flights().contains(to), Refusal::NoFlight(map.name(to))),
        Move::Treat(colour) => has_cubes(here, colour),
        Move::Remove(colour, city) => has_cubes(city, colour),
        Move::Cure(colour) => {
            let needed = view.points_to_cure();
            let held = view.research[colour];
            uncured(colour).and(require(
                held >= needed,
                Refusal::CureNeeds {
                    colour,
                    needed,
                    held,
                },
            ))
        }
        Move::Breakthrough(colour) => uncured(colour),
        Move::Forgo(colour) => require(view.research[colour] > 0, Refusal::NoPoints(colour)),
        Move::Reroll => require(
            view.dice.iter().any(|die| die.second_chance),
            Refusal::NoSecondChance,
        ),
        Move::Keep(faces) => check_keep(view, faces),
        Move::End | Move::Airlift(_) | Move::Quarantine(_) | Move::Role(_) => Ok(()),
    }
}

fn check_keep(view: &View, faces: Keep) -> Result<(), Refusal> {
    let wanted = |face| faces.iter().filter(|&&other| other == face).count();
    for face in faces {
        require(
            wanted(face) <= view.faces(false).filter(|&other| other == face).count(),
            Refusal::NotRolled(face),
        )?;
        face.colour().map_or(Ok(()), |colour| {
            require(view.can_keep(face), Refusal::CuredDie(colour))
        })?;
    }
    require(
        faces.len() + view.faces(true).count() <= DICE_KEPT,
        Refusal::OnlyTwoKept,
    )?;
    require(
        wanted(Face::Black) == view.blacks_to_keep(),
        Refusal::MustKeepBlack,
    )?;
    require(!faces.is_empty(), Refusal::MustKeepOne)
}

impl View {
    /// The actions that a move takes.
    pub fn cost(&self, chosen: Move) -> u8 {
        match chosen {
            Move::Treat(colour) => self.treatment(self.pawn, colour).1,
            Move::Drive(_) | Move::Fly(_) | Move::Cure(_) => 1,
            _ => 0,
        }
    }

    /// How many blacks of this roll must be kept.
    pub fn blacks_to_keep(&self) -> usize {
        self.faces(false)
            .filter(|&face| face == Face::Black)
            .count()
            .min(DICE_KEPT - self.faces(true).count())
    }
}

/// Every move that [`check`] passes.
pub fn legal_moves(view: &View) -> Vec<Move> {
    let cities = view.board.map.cities().iter();
    let colours = Colour::EXPRESS.into_iter();
    let mut moves: Vec<_> = match view.turn.step {
        Step::Actions => {
            let trips = view
                .board
                .map
                .neighbours(view.pawn)
                .iter()
                .map(Move::Drive)
                .chain(view.flights().iter().map(Move::Fly));
            trips
                .chain(colours.flat_map(|colour| [Move::Treat(colour), Move::Cure(colour)]))
                .chain([Move::End])
                .collect()
        }
        Step::Research => {
            let pairs = |first| {
                Face::ALL
                    .into_iter()
                    .filter(move |&second| first <= second)
                    .map(move |second| Move::keep([first, second]))
            };
            Face::ALL
                .into_iter()
                .flat_map(|face| pairs(face).chain([Move::keep([face])]))
                .chain([Move::Reroll])
                .collect()
        }
        Step::Event(Event::Airlift) => cities.map(Move::Airlift).collect(),
        Step::Event(Event::ResilientPopulation) => cities
            .flat_map(|city| Colour::EXPRESS.map(|colour| Move::Remove(colour, city)))
            .collect(),
        Step::Event(Event::Breakthrough) => colours.map(Move::Breakthrough).collect(),
        Step::Event(Event::Quarantine) => cities.map(Move::Quarantine).collect(),
        Step::Cap => colours.map(Move::Forgo).collect(),
        Step::ChooseRole => Role::ALL.map(Move::Role).into(),
        _ => Vec::new(),
    };
    moves.retain(|&chosen| check(view, chosen).is_ok());
    moves
}
