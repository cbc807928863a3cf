//! What Fieldwork's pieces are worth, which the networks are not told: a weighted sum that is added
//! to their score. It is nothing in the base game, whose play it therefore cannot change.

use std::collections::BTreeMap;

use super::{
    Board, Model, Moment,
    features::{count, flag},
    outlook::Outlook,
};
use crate::{
    classic::{Event, EventSet},
    outbreak::{City, CitySet, Colour},
};

/// As the file of weights names them. The events that can be held come after these, by their names.
const MEASURES: [&str; 39] = [
    "vaccine: cubes stopped",
    "vaccine: chains stopped",
    "checkpoint: cubes stopped",
    "checkpoint: chains stopped",
    "cordon: cubes stopped",
    "cordon: chains stopped",
    "vaccine: links covered",
    "checkpoint: standing",
    "cordon: pawns near",
    "coming: cubes",
    "coming: to a city one short",
    "coming: to a full city",
    "traced: cards",
    "traced: a city one short",
    "traced: a full city",
    "volunteer: with a cube",
    "volunteer: with two",
    "volunteer: with three",
    "volunteer: cards to come",
    "vaccine: with a cube",
    "vaccine: with two",
    "vaccine: with three",
    "vaccine: cards to come",
    "cordon: with a cube",
    "cordon: with two",
    "cordon: with three",
    "cordon: cards to come",
    "volunteer: near a cube",
    "volunteer: near a stack",
    "volunteer: near cards to come",
    "epidemics foreseen",
    "actions passed on",
    "season: danger to come",
    "season: danger soon over",
    "silent: cubes",
    "silent: outbreak",
    "silent: outbreak later",
    "silent: cubes if untested",
    "silent: outbreak if untested",
];

pub const FIELD_MEASURES: usize = MEASURES.len() + Event::ALL.len() - Event::IN_BASE_GAME;
pub type FieldMeasures = [f32; FIELD_MEASURES];

/// In log-odds of a win, for one of each measure.
#[derive(Clone, Copy)]
pub struct FieldWeights(pub FieldMeasures);

impl Default for FieldWeights {
    fn default() -> Self {
        Self([0.0; FIELD_MEASURES])
    }
}

impl FieldWeights {
    pub fn names() -> impl Iterator<Item = &'static str> {
        let events = Event::ALL[Event::IN_BASE_GAME..].iter();
        MEASURES.into_iter().chain(events.map(|event| event.name()))
    }

    /// An event that the file lacks is worth nothing until it is played.
    pub fn built_in() -> Self {
        Self::parse(include_str!("../../../assets/bots/field.json"))
    }

    pub fn parse(text: &str) -> Self {
        let named: BTreeMap<&str, f32> =
            serde_json::from_str(text).expect("the built-in weights are sound");
        let mut weights = Self::default();
        for (weight, name) in weights.0.iter_mut().zip(Self::names()) {
            *weight = named.get(name).copied().unwrap_or(0.0);
        }
        weights
    }

    #[inline]
    pub(super) fn worth(&self, board: &Board, outlook: &Outlook, moment: Moment) -> f32 {
        if board.ruleset.fieldwork.is_none() {
            return 0.0;
        }
        let measures = measure(board, outlook, moment);
        measures
            .iter()
            .zip(&self.0)
            .map(|(measure, weight)| measure * weight)
            .sum()
    }
}

impl Model {
    pub fn field_measures(&self) -> FieldMeasures {
        measure(
            &self.board,
            &Outlook::of(&self.board, &self.decks),
            Moment::AfterActions,
        )
    }
}

fn measure(board: &Board, outlook: &Outlook, moment: Moment) -> FieldMeasures {
    let survey = Survey {
        board,
        outlook,
        stacks: board.in_its_season().cubes.stacks,
    };
    let held = board.cards.hands.iter().zip(board.cards.stored);
    let held = held.fold(EventSet::EMPTY, |all, (hand, stored)| {
        all | hand.events() | stored.into_iter().collect()
    });
    let events = Event::ALL[Event::IN_BASE_GAME..].iter();
    let values = (survey.stopped().into_iter().flatten())
        .chain(survey.standing())
        .chain(survey.coming())
        .chain(survey.traced())
        .chain(survey.treatments().into_iter().flatten())
        .chain(survey.outreach())
        .chain([f32::from(board.field.forewarned).min(outlook.epidemics[2])])
        .chain([survey.actions_passed_on(moment)])
        .chain(survey.seasons())
        .chain(survey.silent_cards(moment))
        .chain(events.map(|&event| flag(held.contains(event)) * survey.time_left().sqrt()));
    let mut measures = [0.0; FIELD_MEASURES];
    measures
        .iter_mut()
        .zip(values)
        .for_each(|(measure, value)| *measure = value);
    measures
}

struct Survey<'a> {
    board: &'a Board,
    outlook: &'a Outlook,
    /// As the season makes them feel.
    stacks: [[CitySet; 3]; 4],
}

impl Survey<'_> {
    /// From 1 early in a game, to 0 at the last draw.
    fn time_left(&self) -> f32 {
        self.outlook.draws.min(12.0) / 12.0
    }

    /// Roughly the chance that a city's card comes up within three turns.
    fn threat(&self, city: City) -> f32 {
        let returns = 0.8 * self.outlook.epidemics[1].min(1.0);
        self.outlook.later.expected(CitySet::of(city))
            + returns * flag(self.outlook.discard.contains(city))
    }

    fn links(&self, city: City) -> CitySet {
        self.board.links.neighbours(self.board.ruleset.map, city)
    }

    /// Of these cities: all, those one short of full, and the full ones.
    fn by_danger(&self, colour: Colour, cities: CitySet) -> [f32; 3] {
        let [_, two, full] = self.stacks[colour as usize];
        [cities, cities & (two - full), cities & full].map(count)
    }

    /// For vaccines, checkpoints and cordons: the cubes and the chains that they are likely to stop.
    fn stopped(&self) -> [[f32; 2]; 3] {
        let barriers = self.board.field.barriers();
        let mut sums = [[0.0; 2]; 3];
        if barriers == Default::default() {
            return sums;
        }
        for (colour, region) in Colour::CLASSIC.into_iter().zip(self.outlook.regions) {
            let [_, two, full] = self.stacks[colour as usize];
            for city in two & region {
                let chance = self.threat(city) * if full.contains(city) { 1.0 } else { 0.3 };
                let links = self.links(city);
                let cordoned = if barriers.cordons.contains(city) {
                    links
                } else {
                    links & barriers.cordons
                };
                let vaccinated = links & (barriers.vaccines - cordoned);
                let checked = barriers
                    .checkpoints
                    .iter()
                    .filter_map(|link| link.beyond(city));
                let checked = CitySet::from_iter(checked) - vaccinated - cordoned;
                for (sum, cities) in sums.iter_mut().zip([vaccinated, checked, cordoned]) {
                    let [all, short, full] = self.by_danger(colour, cities);
                    sum[0] += chance * all;
                    sum[1] += chance * (full + 0.3 * short);
                }
            }
        }
        sums
    }

    /// What the same three are worth, or cost, whatever is on the board now.
    fn standing(&self) -> [f32; 3] {
        let field = &self.board.field;
        let covered: f32 = field
            .vaccines
            .iter()
            .map(|&city| count(self.links(city)))
            .sum();
        let hindered =
            |&(_, city): &(_, City)| !(self.links(city).with(city) & field.cordoned()).is_empty();
        [
            self.time_left() * covered / 4.0,
            self.time_left() * field.checkpoints.len() as f32,
            self.board.pawns.iter().filter(hindered).count() as f32,
        ]
    }

    /// The held cubes, by where they will land. A later one can still be dealt with.
    fn coming(&self) -> [f32; 3] {
        self.board.field.held.iter().fold([0.0; 3], |sums, cube| {
            let weight = 1.0 / (1.0 + 0.3 * f32::from(cube.turns));
            let landing = self.by_danger(cube.colour, CitySet::of(cube.to));
            std::array::from_fn(|index| sums[index] + weight * landing[index])
        })
    }

    /// The cubes that they bring even if the next player tests them, with the chance of an outbreak in
    /// this turn and later, and then what is added to both if nobody does.
    fn silent_cards(&self, moment: Moment) -> [f32; 5] {
        let Board { field, ruleset, .. } = self.board;
        let steps = u8::from(moment == Moment::AfterActions);
        self.outlook
            .suspects
            .of_each(field)
            .fold([0.0; 5], |sums, (card, cities)| {
                let [least, most] = [steps, card.turns].map(|steps| {
                    let cubes = card.cubes_after(steps, ruleset.numbers());
                    let overflowed = cities & self.board.overflowed_by(card.colour, cubes);
                    (f32::from(cubes), count(overflowed) / count(cities).max(1.0))
                });
                let is_now = flag(card.turns == 0 && steps > 0);
                let measures = [
                    least.0,
                    least.1 * is_now,
                    least.1 * (1.0 - is_now),
                    most.0 - least.0,
                    most.1 - least.1,
                ];
                std::array::from_fn(|index| sums[index] + measures[index])
            })
    }

    fn traced(&self) -> [f32; 3] {
        let [_, soon, ever] = self.outlook.epidemics;
        let matters = (soon + 0.4 * ever.min(1.0)).min(1.0);
        self.board
            .field
            .traced
            .iter()
            .fold([0.0; 3], |sums, &city| {
                let danger = self.by_danger(self.board.ruleset.map.colour(city), CitySet::of(city));
                std::array::from_fn(|index| sums[index] + matters * danger[index])
            })
    }

    /// For volunteers, vaccines and cordons: the cubes that they are going to remove.
    fn treatments(&self) -> [[f32; 4]; 3] {
        let Board { field, pawns, .. } = self.board;
        let are_tended = pawns
            .iter()
            .any(|(role, _)| role.card().before_its_turn.is_some());
        let vaccinated = if are_tended {
            field.vaccinated()
        } else {
            CitySet::EMPTY
        };
        let with = [0, 1, 2].map(|least| {
            self.stacks
                .iter()
                .fold(CitySet::EMPTY, |all, stacks| all | stacks[least])
        });
        let rounds = self.outlook.draws / f32::from(pawns.count);
        let kinds = [
            (field.volunteers.into_iter().collect(), 3.0 * rounds),
            (vaccinated, rounds),
            (field.cordoned(), rounds),
        ];
        kinds.map(|(cities, times): (CitySet, f32)| {
            let to_come: f32 = cities.iter().map(|city| self.threat(city)).sum();
            let [one, two, three] =
                with.map(|stacks| count(cities & stacks) * (times / 2.0).min(1.0));
            [one, two, three, to_come * self.time_left()]
        })
    }

    /// The same for the cities that volunteers can go out to.
    fn outreach(&self) -> [f32; 3] {
        let Board { field, ruleset, .. } = self.board;
        let near = field
            .volunteers
            .iter()
            .fold(CitySet::EMPTY, |near, &city| near | self.links(city));
        if near.is_empty() || ruleset.numbers().volunteer_reach == 0 {
            return [0.0; 3];
        }
        let near = near - field.volunteers.into_iter().collect();
        let with = |least: usize| {
            self.stacks
                .iter()
                .map(|stacks| count(near & stacks[least]))
                .sum::<f32>()
        };
        let returns = 0.8 * self.outlook.epidemics[1].min(1.0) * count(near & self.outlook.discard);
        [
            with(0),
            with(1) + with(2),
            self.outlook.later.expected(near) + returns,
        ]
        .map(|measure| measure * self.time_left())
    }

    fn actions_passed_on(&self, moment: Moment) -> f32 {
        let Board {
            ruleset,
            turn,
            pawns,
            ..
        } = self.board;
        f32::from(match moment {
            Moment::BetweenTurns => turn.actions_left.saturating_sub(ruleset.actions),
            Moment::AfterActions if turn.actions_passed_on > 0 => turn.actions_passed_on,
            Moment::AfterActions => {
                ruleset.actions_passed_on(pawns.roles[turn.active.index()], turn.actions_left)
            }
        })
    }

    /// The cities that the next season will make full, and those that this one's end will relieve.
    fn seasons(&self) -> [f32; 2] {
        let Some(season) = self.board.field.season else {
            return [0.0; 2];
        };
        let numbers = self.board.ruleset.numbers();
        let danger = |colour: Colour, turns: u8| {
            let stacks = self.board.cubes.stacks[colour as usize];
            let full_early = stacks[usize::from(numbers.season_cubes) - 1] - stacks[2];
            let cities = full_early & self.outlook.regions[colour as usize];
            cities.iter().map(|city| self.threat(city)).sum::<f32>() / f32::from(turns)
        };
        match season.current() {
            Some(colour) => [
                danger(season.coming(), season.turns + numbers.mild_turns),
                danger(colour, season.turns),
            ],
            None => [danger(season.coming(), season.turns), 0.0],
        }
    }
}
