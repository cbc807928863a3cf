//! A game of Express on screen, and what each click does to it.

use bevy::prelude::Resource;

use super::playback::Playback;
use crate::{
    bots,
    express::{DICE, Entry, Event, Express, Face, Move, Refusal, Step, View, check},
    i18n::{Words, say},
    outbreak::{City, Colour},
    storage::Record,
    window::game::{
        Glance, Opening, SaveMode, Sitting,
        odds::{Choice, Odds},
    },
};

pub enum Intent {
    Make(Vec<Move>),
    /// A move that waits to be confirmed, since dice follow it.
    Draft(Option<Move>),
    /// A city, or its cubes of one colour.
    City(City, Option<Colour>),
    Die(usize),
    Hint(bool),
    Undo {
        forward: bool,
    },
    Skip,
    Odds(Choice),
    Glance(Glance),
}

#[derive(Resource)]
pub struct Session {
    pub sitting: Sitting<Express>,
    words: Words,
    pub(super) playback: Playback,
    /// The map has been set for this game.
    pub(super) staged: bool,
    pub(super) draft: Option<Move>,
    /// The dice of this roll that are to be kept.
    pub(super) picked: [bool; DICE],
    /// The suggested moves, and why.
    pub(super) hint: Option<(Vec<Move>, String)>,
    pub(super) odds: Odds<View>,
}

/// The blacks that must be kept.
fn forced_dice(view: &View) -> [bool; DICE] {
    let mut picked = [false; DICE];
    let blacks = view
        .dice
        .iter()
        .zip(&mut picked)
        .filter(|(die, _)| !die.kept && die.face == Face::Black);
    blacks
        .take(view.blacks_to_keep())
        .for_each(|(_, picked)| *picked = true);
    picked
}

impl Session {
    pub fn new(record: Record<Express>, keeping: SaveMode, opening: Opening, words: Words) -> Self {
        let view = record.history.view();
        let entries = record.history.journal().len();
        Self {
            sitting: Sitting::new(record, keeping, &opening, words),
            words: words.on(view.board.map),
            playback: if opening == Opening::FromTheStart {
                Playback::default()
            } else {
                Playback::after(entries)
            },
            staged: false,
            draft: None,
            picked: forced_dice(&view),
            hint: None,
            odds: Odds::default(),
        }
    }

    pub(super) fn speak(&mut self, words: Words) {
        if words.locale != self.words.locale {
            self.words = words.on(self.actual().board.map);
            self.hint = None;
            self.sitting.notice = None;
        }
    }

    /// The index of the entry on show, and how much of its time has passed.
    pub(super) fn on_show(&self) -> (usize, f32) {
        self.sitting
            .review
            .map_or((self.playback.at, self.playback.progress), |entry| {
                (entry, 0.8)
            })
    }

    pub(super) fn entry(&self) -> &Entry {
        &self.sitting.journal()[self.on_show().0]
    }

    pub(super) fn shown(&self) -> View {
        let caught_up = self.is_at_choice() && self.playback.at + 1 == self.sitting.journal().len();
        if caught_up {
            self.actual()
        } else {
            self.entry().view
        }
    }

    pub(super) fn actual(&self) -> View {
        self.sitting.keeper.record.history.view()
    }

    pub fn is_at_choice(&self) -> bool {
        self.sitting.review.is_none() && self.playback.is_at_choice(self.sitting.journal())
    }

    /// The step whose choice is open on screen.
    pub(super) fn choice(&self) -> Option<Step> {
        self.is_at_choice().then(|| self.actual().turn.step)
    }

    /// Why `chosen` cannot be made now.
    pub(super) fn block(&self, chosen: Move) -> Option<String> {
        self.wait().or_else(|| {
            check(&self.actual(), chosen)
                .err()
                .map(|refusal| self.words.express_refusal(refusal))
        })
    }

    /// Why nothing can be chosen now.
    pub(super) fn wait(&self) -> Option<String> {
        let reason = || {
            if self.sitting.review.is_some() {
                say!(self.words, "reviewing")
            } else {
                self.words.express_refusal(Refusal::NotNow(None))
            }
        };
        (!self.is_at_choice()).then(reason)
    }

    pub(super) fn undo_block(&self, forward: bool) -> Option<String> {
        let history = &self.sitting.keeper.record.history;
        let nothing = if forward {
            (!history.can_redo()).then(|| say!(self.words, "redo-nothing"))
        } else {
            (!history.can_undo()).then(|| say!(self.words, "express-undo-nothing"))
        };
        self.wait().or(nothing)
    }

    /// Keeping the dice that are picked.
    pub(super) fn keeping(&self) -> Move {
        Move::keep(
            self.actual()
                .dice
                .into_iter()
                .zip(self.picked)
                .filter(|(_, picked)| *picked)
                .map(|(die, _)| die.face),
        )
    }

    /// Why the die at `place` cannot be picked, or put back if it is picked.
    pub(super) fn die_block(&self, place: usize) -> Option<String> {
        let view = self.actual();
        let die = view.dice.get(place)?;
        let picked = self.picked.iter().filter(|&&picked| picked).count();
        let refusal = match die.face.colour() {
            _ if self.choice() != Some(Step::Research) => return self.block(self.keeping()),
            _ if die.kept => return Some(say!(self.words, "express-kept-is-final")),
            _ if forced_dice(&view)[place] => Refusal::MustKeepBlack,
            Some(colour) if !view.can_keep(die.face) => Refusal::CuredDie(colour),
            _ if !self.picked[place]
                && picked + view.faces(true).count() == crate::express::DICE_KEPT =>
            {
                Refusal::OnlyTwoKept
            }
            _ => return None,
        };
        Some(self.words.express_refusal(refusal))
    }

    pub(super) fn apply(&mut self, intent: Intent) {
        self.sitting.notice = self.handle(intent).err();
    }

    /// `Err` is a notice for the player.
    fn handle(&mut self, intent: Intent) -> Result<(), String> {
        let view = self.actual();
        let running = !self.is_at_choice() && self.sitting.review.is_none();
        let unless = |reason: Option<String>| reason.map_or(Ok(()), Err);
        match intent {
            Intent::Skip | Intent::City(..) | Intent::Die(_) if running => {
                self.playback.skipping = true
            }
            Intent::Skip => {}
            Intent::Make(moves) => {
                unless(self.wait())?;
                self.sitting.keeper.check_the_guide(&moves, self.words)?;
                let known = self.sitting.journal().len();
                self.sitting
                    .keeper
                    .record
                    .history
                    .play_all(&moves)
                    .map_err(|refusal| self.words.express_refusal(refusal))?;
                self.changed(known);
            }
            Intent::Draft(draft) => {
                unless(draft.and_then(|chosen| self.block(chosen)))?;
                self.draft = draft;
                self.hint = None;
            }
            Intent::City(city, colour) => {
                unless(self.wait())?;
                return self.handle(self.click_city(&view, city, colour)?);
            }
            Intent::Die(place) => {
                unless(self.die_block(place))?;
                self.picked[place] ^= true;
            }
            Intent::Hint(wanted) => {
                let moves = Some(bots::express::advice(&view))
                    .filter(|moves| wanted && !moves.is_empty() && self.is_at_choice());
                self.draft = None;
                self.hint = moves.map(|moves| {
                    (
                        moves.clone(),
                        bots::express::reason(&view, &moves, self.words),
                    )
                });
            }
            Intent::Undo { forward } => {
                unless(self.undo_block(forward))?;
                let history = &mut self.sitting.keeper.record.history;
                _ = if forward {
                    history.redo()
                } else {
                    history.undo()
                };
                self.sitting.ending_dismissed = self.sitting.keeper.is_guided();
                self.changed(self.sitting.journal().len());
            }
            Intent::Odds(choice) => self.odds.choice = choice,
            Intent::Glance(glance) => self.sitting.glance(glance, self.playback.at),
        }
        Ok(())
    }

    fn click_city(
        &self,
        view: &View,
        city: City,
        colour: Option<Colour>,
    ) -> Result<Intent, String> {
        let route = view.routes()[city].clone();
        let left = view.turn.actions_left;
        let tallest = Colour::EXPRESS.into_iter().max_by_key(|&colour| {
            (
                view.cubes[colour][city],
                view.board.map.colour(city) == colour,
            )
        });
        Ok(match (view.turn.step, colour) {
            (Step::Event(Event::Airlift), _) => Intent::Draft(Some(Move::Airlift(city))),
            (Step::Event(Event::Quarantine), _) => Intent::Draft(Some(Move::Quarantine(city))),
            (Step::Event(Event::ResilientPopulation), _) => {
                Intent::Draft(colour.or(tallest).map(|colour| Move::Remove(colour, city)))
            }
            (_, Some(colour)) if city == view.pawn => Intent::Make(vec![Move::Treat(colour)]),
            (Step::Actions, _) if left > 0 && route.len() > left.into() => {
                return Err(say!(
                    self.words,
                    "notice-too-far",
                    city = self.words.city(city),
                    actions = route.len(),
                    left = left
                ));
            }
            _ => Intent::Make(if route.is_empty() {
                vec![Move::Drive(city)]
            } else {
                route
            }),
        })
    }

    /// The screen goes on from the last of `known` entries.
    fn changed(&mut self, known: usize) {
        self.playback = Playback::after(known);
        self.picked = forced_dice(&self.actual());
        self.draft = None;
        self.hint = None;
        self.sitting.keeper.unsaved = true;
    }
}
