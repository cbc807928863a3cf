//! A position as files write it. A save's snapshot is the same, with every field given.

use super::{
    ACTIONS_PER_TURN, Board, COLOURS, CUBES_PER_COLOUR, DICE, DICE_KEPT, Die, Event, Face,
    LAST_OUTBREAK, Level, Phase, Position, Role, Step, Turn, View, WrittenBoard, legal_moves,
    table::Cup,
};
use crate::{
    engine::{
        Chance, Fault, Flaw, Lexicon, Noun, Outcome, Path,
        reading::{
            count, ensure, items, length, list, listed, name, names, not_with_deal, number,
            optional, optional_fields,
        },
    },
    outbreak::{Colour, CubeReader, PerColour, WrittenCubes, written_cubes},
};

optional_fields! {
    Points { [blue]: i64, [yellow]: i64, [red]: i64, [green]: i64, }
}

optional_fields! {
    WrittenDie { face: String; [kept]: bool, [second_chance]: bool, }
}

optional_fields! {
    /// A position and moves from it, unchecked. `docs/express.md` defines the fields.
    Scenario {
        [version]: u32,
        [title]: String,
        [game]: String,
        [seed]: u64,
        [level]: String,
        [board]: WrittenBoard,
        [colour_dice]: Vec<String>,
        [number_dice]: Vec<i64>,
        [deal]: bool,
        [rolls_made]: u64,
        [turn]: u16,
        [phase]: String,
        [event]: String,
        [outcome]: String,
        [city]: String,
        [role]: String,
        [dispatch]: i64,
        [last_infected]: String,
        [actions_left]: i64,
        [cubes]: Vec<WrittenCubes>,
        [research]: Points,
        [cured]: Vec<String>,
        [outbreaks]: i64,
        [marker]: i64,
        [dice]: Vec<WrittenDie>,
        [moves]: Vec<String>,
    }
}

impl Scenario {
    /// A new game, set up from `seed`.
    pub fn dealt(seed: u64, level: Level) -> Self {
        Self {
            seed: Some(seed),
            level: Some(level.name().into()),
            deal: Some(true),
            ..Self::default()
        }
    }

    /// The position before any of `moves`, or the first thing wrong with it.
    pub fn position(&self) -> Result<Position, Fault> {
        let board = self.board.clone().unwrap_or_default().board()?;
        if self.deal == Some(true) {
            let top = Path::default();
            not_with_deal!(
                self,
                top,
                rolls_made,
                turn,
                phase,
                event,
                outcome,
                city,
                role,
                dispatch,
                last_infected
            );
            not_with_deal!(
                self,
                top,
                actions_left,
                cubes,
                research,
                cured,
                outbreaks,
                marker,
                dice
            );
        }
        let cup = Cup {
            chance: Chance::resumed(self.seed.unwrap_or(0), self.rolls_made.unwrap_or(0)),
            colours: names(
                Face::names(),
                list(&self.colour_dice),
                &Path::of("colour_dice"),
            )?
            .into(),
            numbers: items(list(&self.number_dice), &Path::of("number_dice"))
                .map(|(&face, at)| number(face, 1..=6, &at))
                .collect::<Result<_, _>>()?,
        };
        let turn = self.turn(board)?;
        let reader = CubeReader {
            map: board.map,
            cities: &board.cities,
            colours: &COLOURS,
            per_colour: CUBES_PER_COLOUR,
        };
        let cured = reader.colours(list(&self.cured), "cured")?;
        let playing = u8::from(!matches!(turn.step, Step::Over(_)));
        let Points {
            blue,
            yellow,
            red,
            green,
        } = self.research.clone().unwrap_or_default();
        let mut research = PerColour::default();
        for (colour, points) in Colour::EXPRESS.into_iter().zip([blue, yellow, red, green]) {
            let most = if cured[colour] { 0 } else { board.cure };
            research[colour] = number(
                points.unwrap_or(0),
                0..=most,
                &Path::of("research").field(colour.name()),
            )?;
        }
        let view = View {
            board,
            level: optional(Level::names(), &self.level, "level")?.unwrap_or_default(),
            turn,
            pawn: optional(&board.cities, &self.city, "city")?.unwrap_or(board.home),
            cubes: reader.cubes(list(&self.cubes), PerColour::default())?,
            research,
            cured,
            outbreaks: count(self.outbreaks, 0, LAST_OUTBREAK - playing, "outbreaks")?,
            marker: count(self.marker, 0, board.death() - playing, "marker")?,
            dice: self.dice()?.into_iter().collect(),
        };
        check_moment(&view)?;
        Ok(Position { view, cup })
    }

    fn turn(&self, board: &Board) -> Result<Turn, Fault> {
        let outcomes = [
            Outcome::Won,
            Outcome::Outbreaks,
            Outcome::Cubes,
            Outcome::Infection,
        ]
        .map(|outcome| (outcome.name(), outcome));
        let outcome = optional(
            &Lexicon::new(Noun::Outcome, outcomes),
            &self.outcome,
            "outcome",
        )?;
        let step = match (
            optional(Phase::names(), &self.phase, "phase")?.unwrap_or_default(),
            optional(Event::names(), &self.event, "event")?,
            outcome,
        ) {
            _ if self.deal == Some(true) => Step::FirstInfections,
            (Phase::Actions, None, None) => Step::Actions,
            (Phase::Research, None, None) => Step::Research,
            (Phase::Event, Some(event), None) => Step::Event(event),
            (Phase::Cap, None, None) => Step::Cap,
            (Phase::Role, None, None) => Step::ChooseRole,
            (Phase::Over, None, Some(outcome)) => Step::Over(outcome),
            _ => return Err(Flaw::Impossible.at(&Path::of("phase"))),
        };
        let role = optional(Role::names(), &self.role, "role")?;
        let last_infected = optional(&board.cities, &self.last_infected, "last_infected")?;
        let actions = if matches!(step, Step::FirstInfections | Step::Actions | Step::Over(_)) {
            ACTIONS_PER_TURN
        } else {
            0
        };
        Ok(Turn {
            step,
            actions_left: count(self.actions_left, actions, actions, "actions_left")?,
            dispatch: self
                .dispatch
                .map(|found| number(found, 1..=6, &Path::of("dispatch")))
                .transpose()?,
            ..Turn::new(self.turn.unwrap_or(1).max(1), role, last_infected)
        })
    }

    fn dice(&self) -> Result<Vec<Die>, Fault> {
        let written = list(&self.dice);
        let at = Path::of("dice");
        if !written.is_empty() {
            length(written, DICE..=DICE, &at)?;
        }
        let die = |(die, at): (&WrittenDie, Path)| {
            Ok(Die {
                face: name(Face::names(), &die.face, &at.field("face"))?,
                kept: die.kept == Some(true),
                second_chance: die.second_chance == Some(true),
            })
        };
        items(written, &at).map(die).collect()
    }
}

/// Checks that the dice and the points fit the phase, and that there is something to choose.
fn check_moment(view: &View) -> Result<(), Fault> {
    let kept = view.faces(true).count();
    let step = view.turn.step;
    let dice_fit = match step {
        Step::Research => {
            !view.dice.is_empty()
                && kept < DICE_KEPT
                && view.faces(true).all(|face| view.can_keep(face))
        }
        Step::Event(_) => kept <= DICE_KEPT && view.faces(true).all(|face| face == Face::White),
        Step::Cap | Step::Over(_) => kept <= DICE_KEPT,
        _ => view.dice.is_empty(),
    };
    let may_reroll =
        step == Step::Research && kept == 0 && view.turn.role == Some(Role::Researcher);
    let chances_fit = view
        .dice
        .iter()
        .all(|die| !die.second_chance || (may_reroll && die.face == Face::Black));
    ensure(dice_fit && chances_fit, Flaw::Impossible, &Path::of("dice"))?;
    let flaw = if step == Step::Cap {
        Flaw::Impossible
    } else {
        Flaw::TooMany {
            thing: "research",
            most: super::POINT_CAP.into(),
        }
    };
    ensure(
        (view.points_over_the_cap() > 0) == (step == Step::Cap),
        flaw,
        &Path::of("research"),
    )?;
    ensure(
        matches!(step, Step::FirstInfections | Step::Over(_)) || !legal_moves(view).is_empty(),
        Flaw::Impossible,
        &Path::of("phase"),
    )
}

impl From<&Position> for Scenario {
    /// Without the board, which a save has in its setup.
    fn from(Position { view, cup }: &Position) -> Self {
        let turn = view.turn;
        let city = |city| view.board.map.name(city).to_owned();
        let [blue, yellow, red, green] =
            Colour::EXPRESS.map(|colour| Some(view.research[colour].into()));
        let die = |die: &Die| WrittenDie {
            face: die.face.name().into(),
            kept: die.kept.then_some(true),
            second_chance: die.second_chance.then_some(true),
        };
        Self {
            seed: Some(cup.chance.seed()),
            level: Some(view.level.name().into()),
            colour_dice: listed(cup.colours.iter().copied(), Face::name),
            number_dice: (!cup.numbers.is_empty())
                .then(|| cup.numbers.iter().map(|&face| face.into()).collect()),
            rolls_made: Some(cup.chance.used()),
            turn: Some(turn.number),
            phase: view.phase().map(|phase| phase.name().into()),
            event: if let Step::Event(event) = turn.step {
                Some(event.name().into())
            } else {
                None
            },
            outcome: view.outcome().map(|outcome| outcome.name().into()),
            city: Some(city(view.pawn)),
            role: turn.role.map(|role| role.name().into()),
            dispatch: turn.dispatch.map(Into::into),
            last_infected: turn.last_infected.map(city),
            actions_left: Some(turn.actions_left.into()),
            cubes: Some(written_cubes(view.board.map, &view.cubes)),
            research: Some(Points {
                blue,
                yellow,
                red,
                green,
            }),
            cured: listed(
                Colour::EXPRESS
                    .into_iter()
                    .filter(|&colour| view.cured[colour]),
                Colour::name,
            ),
            outbreaks: Some(view.outbreaks.into()),
            marker: Some(view.marker.into()),
            dice: Some(view.dice.iter().map(die).collect()),
            ..Self::default()
        }
    }
}
