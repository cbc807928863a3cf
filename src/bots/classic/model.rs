//! A whole game as the table knows it, which can be played on into any future. It calls the rules
//! that the stages call, and a property test holds the two to the same games.

use super::{
    Board, BoardTable, Favours, Sampler,
    decks::{Decks, Draws, InfectionDrawer, PlayerDrawer},
    table::InfectionFacts,
};
use crate::classic::{
    CityList, Move, Outcome, Phase, Step, View,
    fieldwork::{bridges, silent},
    rules::{
        self,
        cubes::{Defences, Infection, break_out},
        steps::{self, Passed},
        upkeep,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub board: Board,
    pub decks: Decks,
}

impl Model {
    pub fn of(view: &View) -> Self {
        Self {
            board: Board::of(view),
            decks: Decks::of(view),
        }
    }

    #[inline]
    pub fn table(&self) -> BoardTable<'_> {
        let deck = &self.decks.infection;
        let infections = InfectionFacts {
            discard: deck.discard,
            deck_is_empty: deck.layers.is_empty(),
            shown: if self.board.turn.reordering {
                deck.top_cards()
            } else {
                CityList::new()
            },
        };
        BoardTable {
            board: &self.board,
            infections,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.board.turn.outcome()
    }

    #[inline(always)]
    pub fn phase(&self) -> Option<Phase> {
        rules::phase(&self.table())
    }

    /// The same moves as a view lists, but for the order of the infection discards.
    pub fn legal_moves(&self, found: &mut Vec<Move>) {
        found.clear();
        list_moves(self, found);
    }

    /// Makes a legal move on the board alone: no card is drawn or turned.
    pub fn preview(&mut self, chosen: Move) {
        self.board = self.table().after(chosen);
    }

    /// The same for several, on a copy. The end of the turn is left out.
    pub fn after(mut self, moves: &[Move]) -> Self {
        let before_the_draw = moves.iter().take_while(|&&chosen| chosen != Move::End);
        before_the_draw.for_each(|&chosen| self.preview(chosen));
        self
    }

    /// Whether legal `moves` do without the favours that are `refused`.
    pub fn is_allowed(&self, moves: &[Move], refused: Favours) -> bool {
        let needs = |made| refused.meet(&self.after(&moves[..made]).table(), moves[made]);
        refused == Favours::default() || !(0..moves.len()).any(needs)
    }

    /// Makes a legal move and runs on to the next choice.
    pub fn play(&mut self, chosen: Move, draws: &mut impl Draws) {
        let board = self.board;
        let before = self.table().with(&board);
        self.board.make(
            &before,
            chosen,
            &mut InfectionDrawer(&mut self.decks.infection, draws),
        );
        run_to_a_choice(self, draws);
    }

    #[inline(always)]
    fn run_step(&mut self, draws: &mut impl Draws) {
        let Board {
            ruleset,
            turn,
            tracks,
            links,
            field,
            cards,
            pawns,
            cubes,
            ..
        } = &mut self.board;
        let players = pawns.count.into();
        if !matches!(steps::pass(ruleset, players, turn), Passed::No) {
            return;
        }
        let Decks { infection, player } = &mut self.decks;
        match turn.step {
            Step::Draw => _ = steps::draw(turn, &mut PlayerDrawer(player, draws, cards)),
            Step::Increase => {
                steps::increase(turn, tracks);
                upkeep::wane(field);
                upkeep::open_bridges(ruleset, links, |pairs| draws.bridge(pairs));
            }
            Step::Intensify => {
                // No card is drawn from the player deck here.
                let mut unused = Sampler(0);
                let player_deck = &mut PlayerDrawer(player, &mut unused, cards);
                steps::intensify(
                    turn,
                    field,
                    &mut InfectionDrawer(infection, draws),
                    player_deck,
                );
            }
            Step::FaceDown => {
                silent::incubate(ruleset.numbers(), field);
                if silent::is_draw_due(field) {
                    let deck = &mut InfectionDrawer(infection, draws);
                    steps::refill(field, deck);
                    silent::draw(ruleset.map, ruleset.numbers(), field, deck);
                }
                turn.step = Step::Upkeep;
            }
            Step::Upkeep => {
                let next = pawns.roles[turn.active.next(players).index()];
                upkeep::between_turns(ruleset, links, next, field, cubes);
                turn.step = Step::NextTurn;
            }
            step => {
                let deck = &mut InfectionDrawer(infection, draws);
                let infection = if step == Step::Infect && field.has_something_due() {
                    steps::catch_up(turn, field, deck)
                } else {
                    steps::refill(field, deck);
                    let exposure = match step {
                        Step::Strike => steps::strike(ruleset, turn, field, deck),
                        _ => steps::infect(ruleset, *tracks, turn, deck),
                    };
                    exposure.map(Infection::Card)
                };
                infection
                    .into_iter()
                    .for_each(|infection| self.cascade(infection));
            }
        }
    }

    #[inline(always)]
    fn cascade(&mut self, infection: Infection) {
        let Board {
            ruleset,
            turn,
            tracks,
            links,
            field,
            pawns,
            cubes,
            cured,
            ..
        } = &mut self.board;
        let colour = infection.colour(ruleset.map);
        let defences = Defences {
            ruleset,
            links,
            field,
            pawns: pawns.iter(),
            cured: *cured,
            outbreaks: tracks.outbreaks,
        };
        let chain = defences.chain(infection, turn.step, cubes);
        infection.land(colour, chain.first, field, cubes);
        if let Some(city) = infection.exposes_travellers(chain.first, turn.step) {
            bridges::board(ruleset, links, city, field, cubes);
        }
        for outbreak in &chain.outbreaks {
            break_out(ruleset, (colour, outbreak), tracks, field, cubes);
        }
        if let Some(collapse) = chain.collapse {
            steps::end_game(turn, collapse.into());
        }
    }
}

// These two spend their time counting and visiting bits, so they are also compiled for processors
// that do that faster.

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn list_moves(model: &Model, found: &mut Vec<Move>) {
    let table = model.table();
    rules::list_moves(&table, rules::phase(&table), found);
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn run_to_a_choice<D: Draws>(model: &mut Model, draws: &mut D) {
    while model.phase().is_none() {
        model.run_step(draws);
    }
}
