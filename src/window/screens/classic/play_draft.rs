//! An ability being put together. What can be picked comes from the legal
//! moves, and the order of the clicks from what the ability asks for.

use super::offers::Offers;
use crate::{
    classic::{
        MAX_PICKS, Move, Play, Refusal, Seat, Source,
        ability::{Ask, CityUse, Kind, Pick},
    },
    outbreak::{City, CitySet, Colour, Link},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayDraft {
    pub play: Play,
    /// Who plays it.
    pub player: Seat,
}

impl PlayDraft {
    pub fn new(source: Source, player: Seat, offers: &Offers) -> Self {
        Self {
            play: Play::of(source),
            player,
        }
        .with_pawns(offers)
    }

    /// If `pick` is in a list, the same without it.
    fn without(mut self, pick: Pick) -> Option<Self> {
        let lists = self
            .asks()
            .filter(|(_, ask)| ask.repeats)
            .map(|(index, _)| index - 1);
        let first = lists.min()?;
        let index = (first..MAX_PICKS).find(|&index| self.picked(index) == Some(pick))?;
        for later in index..MAX_PICKS {
            let next = (later + 1 < MAX_PICKS).then(|| self.picked(later + 1));
            self.play.picks = self.play.picks.with(later, next.flatten());
        }
        Some(self)
    }

    /// A colour that the later picks leave no choice of is picked.
    fn with_colours(mut self, offers: &Offers) -> Self {
        for (index, ask) in self.asks() {
            let fits = |colour: &Colour| {
                let trial = Self {
                    play: Play {
                        picks: self.play.picks.with(index, Some(Pick::Colour(*colour))),
                        ..self.play
                    },
                    ..self
                };
                let mut later = self
                    .asks()
                    .skip(index + 1)
                    .filter_map(|(later, _)| Some((later, self.picked(later)?)))
                    .peekable();
                later.peek().is_some()
                    && later.all(|(later, pick)| trial.accepts(later, pick, offers))
            };
            if matches!(ask.kind, Kind::Colour(_))
                && self.picked(index).is_none()
                && let [only] = Vec::from_iter(Colour::CLASSIC.into_iter().filter(fits))[..]
            {
                self.play.picks = self.play.picks.with(index, Some(Pick::Colour(only)));
            }
        }
        self
    }

    /// Each ask, with its index.
    pub fn asks(self) -> impl DoubleEndedIterator<Item = (usize, &'static Ask)> + Clone {
        self.play.source.ability().asks.iter().enumerate()
    }

    pub fn asks_for_a_pawn(self) -> bool {
        self.asks()
            .any(|(_, ask)| matches!(ask.kind, Kind::Pawn(_)))
    }

    pub fn asks_for_an_event(self) -> bool {
        self.asks()
            .any(|(_, ask)| matches!(ask.kind, Kind::DiscardedEvent(_)))
    }

    pub fn asks_for_an_infection_card(self) -> bool {
        self.asks()
            .any(|(_, ask)| ask.city_use() == Some(CityUse::InfectionDiscard))
    }

    pub fn picked(self, index: usize) -> Option<Pick> {
        self.play.picks.get(index)
    }

    /// The answers to one ask in the legal moves that agree with what was picked before it.
    fn answers(self, index: usize, offers: &Offers) -> impl Iterator<Item = Option<Pick>> {
        offers.legal.iter().filter_map(move |&chosen| match chosen {
            Move::Play(legal) if legal.source == self.play.source => {
                let agrees = |earlier| {
                    self.picked(earlier)
                        .is_none_or(|pick| legal.picks.get(earlier) == Some(pick))
                };
                (0..index).all(agrees).then(|| legal.picks.get(index))
            }
            _ => None,
        })
    }

    pub fn accepts(self, index: usize, pick: Pick, offers: &Offers) -> bool {
        self.answers(index, offers)
            .any(|answer| answer == Some(pick))
    }

    /// Whether every city that an ask is linked to has been picked.
    fn is_reached(self, index: usize) -> bool {
        let mut earlier = self.asks().take(index);
        self.play.source.ability().asks[index].city_use() != Some(CityUse::Linked)
            || earlier
                .all(|(earlier, ask)| ask.city_use().is_none() || self.picked(earlier).is_some())
    }

    /// The first ask that must still be answered.
    pub fn next_ask(self, offers: &Offers) -> Option<&'static Ask> {
        let open = |&(index, _): &(usize, _)| {
            self.picked(index).is_none()
                && self.answers(index, offers).all(|answer| answer.is_some())
        };
        self.asks().find(open).map(|(_, ask)| ask)
    }

    /// The move, once every ask that can never be left out is answered.
    pub fn finished(self) -> Option<Move> {
        let answered = self
            .play
            .answers()
            .all(|(ask, pick)| pick.is_some() || ask.optional.is_some());
        answered.then_some(Move::Play(self.play))
    }

    /// The cities that some ask accepts.
    pub fn targets(self, offers: &Offers) -> CitySet {
        let reached = self.asks().filter(|&(index, _)| self.is_reached(index));
        let answers = reached.flat_map(|(index, _)| self.answers(index, offers));
        answers.filter_map(|answer| answer?.city()).collect()
    }

    /// Those of them to light up: once a list has its own city, only what can join the list.
    pub fn lit_targets(self, offers: &Offers) -> CitySet {
        let linked = self.asks().filter(|&(index, ask)| {
            ask.city_use() == Some(CityUse::Linked) && self.is_reached(index)
        });
        let answers = linked.flat_map(|(index, _)| self.answers(index, offers));
        let linked: CitySet = answers.filter_map(|answer| answer?.city()).collect();
        if linked.is_empty() {
            self.targets(offers)
        } else {
            linked
        }
    }

    /// What the rules have against `city` as the next answer, if they can tell yet.
    pub fn objection_to(self, city: City, offers: &Offers) -> Option<Refusal> {
        let mut play = self.play;
        for (index, ask) in self
            .asks()
            .filter(|&(index, _)| self.picked(index).is_none())
        {
            let pick = match ask.kind {
                Kind::Colour(_) => {
                    let cubes = |colour: &Colour| offers.view.cubes[*colour][city];
                    let own = offers.view.map().colour(city);
                    Pick::Colour(Colour::CLASSIC.into_iter().chain([own]).max_by_key(cubes)?)
                }
                Kind::City(..) => Pick::City(city),
                Kind::Pawn(_) | Kind::DiscardedEvent(_) => return None,
            };
            play.picks = play.picks.with(index, Some(pick));
            if ask.city_use().is_some() {
                let refusal = offers.check(Move::Play(play)).err();
                return refusal.filter(|&refusal| refusal != Refusal::WrongPicks);
            }
        }
        None
    }

    /// The cities and the link that would lose a piece to it, for want of one in the supply.
    pub fn displaced(self, offers: &Offers) -> Option<(CitySet, Option<Link>)> {
        let before = offers.view.field;
        let after = offers.board_after(self.finished()?)?.field;
        let volunteers =
            CitySet::from_iter(before.volunteers) - after.volunteers.into_iter().collect();
        let cities = volunteers | (before.vaccinated() - after.vaccinated());
        let link = before
            .checkpoints
            .into_iter()
            .find(|link| !after.checkpoints.contains(link));
        (!cities.is_empty() || link.is_some()).then_some((cities, link))
    }

    pub fn picked_cities(self) -> impl Iterator<Item = City> {
        self.play.cities().map(|(_, city)| city)
    }

    /// Answers the first open ask that accepts `pick`, or else changes the answer to the last one
    /// that does. One that is in a list already is taken out of it.
    pub fn with(self, pick: Pick, offers: &Offers) -> Option<Self> {
        if let Some(shorter) = self.without(pick) {
            return Some(shorter);
        }
        let accepting = self
            .asks()
            .map(|(index, _)| index)
            .filter(|&index| self.accepts(index, pick, offers));
        // A city that a list could take is no answer to it until the list's own city is picked.
        let open = accepting
            .clone()
            .find(|&index| self.picked(index).is_none() && self.is_reached(index));
        let accepting = accepting.filter(|&index| self.picked(index).is_some());
        Some(self.answering(open.or(accepting.clone().next_back())?, pick, offers))
    }

    /// Later picks that no longer fit are forgotten.
    pub fn answering(mut self, index: usize, pick: Pick, offers: &Offers) -> Self {
        self.play.picks = self.play.picks.with(index, Some(pick));
        for (later, _) in self.asks().skip(index + 1) {
            let kept = self
                .picked(later)
                .filter(|&pick| self.accepts(later, pick, offers));
            self.play.picks = self.play.picks.with(later, kept);
        }
        self.with_pawns(offers).with_colours(offers)
    }

    /// A pawn is always chosen, so that one click fewer does for the usual case: the player's own,
    /// or else the first that fits.
    fn with_pawns(mut self, offers: &Offers) -> Self {
        let own = Pick::Pawn(offers.view.player(self.player).role);
        for (index, ask) in self.asks() {
            if matches!(ask.kind, Kind::Pawn(_)) && self.picked(index).is_none() {
                let own = Some(own).filter(|&own| self.accepts(index, own, offers));
                let pawn = own.or_else(|| self.answers(index, offers).flatten().next());
                self.play.picks = self.play.picks.with(index, pawn);
            }
        }
        self
    }
}
