//! Journal entries as sentences.

use super::{Words, names::slug, say};
use crate::{
    classic::{Card, Entry, Happening, News, Play, Seat, Table, Transport, Trip, View},
    outbreak::City,
};

/// How much a line of the log matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Plain,
    Good,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

/// Tells one game's story.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub words: Words,
    /// By seat.
    pub names: &'a [String],
    /// Cards that go into a hand are not named.
    pub private_hands: bool,
}

impl Narrator<'_> {
    fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// `None` for an entry that is only a matter of pacing.
    pub fn line(&self, entry: &Entry) -> Option<Line> {
        let view = &entry.view;
        Self {
            words: self.words.on(view.map()),
            ..*self
        }
        .line_on_the_map(entry)
    }

    fn line_on_the_map(&self, entry: &Entry) -> Option<Line> {
        let w = self.words;
        let view = &entry.view;
        let player = self.name(view.turn.active);
        let text = match entry.what {
            Happening::Paused(_) => return None,
            Happening::Began => {
                Some(w.paragraph(&w.field_briefing(view))).filter(|text| !text.is_empty())?
            }
            Happening::Field(news) => w.news(news, view),
            Happening::TurnBegan if view.turn.actions_left > view.ruleset.actions => say!(
                w,
                "log-long-turn",
                number = view.turn.number,
                player = player,
                role = w.role(view.active().role),
                actions = view.turn.actions_left
            ),
            Happening::TurnBegan => {
                say!(
                    w,
                    "log-turn",
                    number = view.turn.number,
                    player = player,
                    role = w.role(view.active().role)
                )
            }
            Happening::Travelled { pawn, from, trip } => self.trip(view, pawn, from, trip),
            Happening::Built { city, from: None } => {
                say!(w, "log-built", player = player, city = w.city(city))
            }
            Happening::Built {
                city,
                from: Some(from),
            } => {
                say!(
                    w,
                    "log-built-from",
                    player = player,
                    city = w.city(city),
                    from = w.city(from)
                )
            }
            Happening::Treated {
                city,
                colour,
                cubes,
            } => {
                say!(
                    w,
                    "log-treated",
                    player = player,
                    city = w.city(city),
                    colour = w.colour(colour),
                    cubes = cubes
                )
            }
            Happening::Cleared {
                role,
                city,
                colour,
                cubes,
            } => {
                let id = [&slug(role.name()), "cleared"].join("-");
                say!(
                    w,
                    &id,
                    city = w.city(city),
                    colour = w.colour(colour),
                    cubes = cubes
                )
            }
            Happening::Shared { giver, taker, card } => {
                say!(
                    w,
                    "log-shared",
                    giver = self.name(giver),
                    taker = self.name(taker),
                    card = self.hidden(card)
                )
            }
            Happening::Cured { colour, cards } => {
                say!(
                    w,
                    "log-cured",
                    player = player,
                    colour = w.colour(colour),
                    cards = w.cities(cards)
                )
            }
            Happening::Eradicated(colour) => say!(w, "log-eradicated", colour = w.colour(colour)),
            Happening::Discarded { seat, card } => {
                say!(
                    w,
                    "log-discarded",
                    player = self.name(seat),
                    card = w.card(card)
                )
            }
            Happening::Played { seat, play, shown } => {
                let mut sentences = vec![self.play(view, seat, play)];
                // Cards that are to be put in order are named once they have been.
                let is_told = !shown.is_empty() && !view.turn.reordering;
                sentences.extend(
                    is_told.then(|| {
                        say!(w, "log-shown", count = shown.len(), cards = w.cities(shown))
                    }),
                );
                w.paragraph(&sentences)
            }
            Happening::Ordered(cards) => say!(w, "log-ordered", cards = w.cities(cards)),
            Happening::Drew(cards) if self.private_hands && !cards.contains(&Card::Epidemic) => {
                say!(w, "log-drew-hidden", player = player)
            }
            Happening::Drew(cards) => {
                say!(
                    w,
                    "log-drew",
                    player = player,
                    cards = w.list(cards.map(|card| self.hidden(card)))
                )
            }
            Happening::Increased => say!(w, "log-increased", rate = view.infection_rate()),
            Happening::Struck(city) => say!(w, "log-struck", city = w.city(city)),
            Happening::Intensified { cards } => say!(w, "log-intensified", cards = cards),
            Happening::Reshuffled => say!(w, "log-reshuffled"),
            Happening::Turned(_) => return None,
            Happening::Reached { colour, contact } => w.reached(colour, contact),
            Happening::BrokeOut {
                colour,
                ref chain,
                index,
                volunteer_left,
            } => {
                let outbreak = &chain.outbreaks[index];
                let tally = (view.outbreaks, view.ruleset.last_outbreak);
                let mut sentences = vec![w.broke_out(tally, colour, outbreak)];
                sentences.extend(volunteer_left.then(|| w.volunteer_left(outbreak.city)));
                w.paragraph(&sentences)
            }
            Happening::InfectionsSkipped => say!(w, "log-slept"),
            Happening::Ended(outcome) => w.outcome(outcome),
        };
        Some(Line {
            tone: tone(&entry.what),
            text,
        })
    }

    /// A card that is going into a hand.
    fn hidden(&self, card: Card) -> String {
        match card {
            Card::Epidemic => say!(self.words, "log-an-epidemic"),
            _ if self.private_hands => say!(self.words, "log-a-card"),
            _ => self.words.card(card),
        }
    }

    fn trip(&self, view: &View, pawn: Seat, from: City, trip: Trip) -> String {
        let w = self.words;
        let player = self.name(pawn).to_owned();
        let city = w.city(trip.to);
        let card = trip.fare(from).map(|card| w.city(card)).unwrap_or_default();
        let went = match trip.by {
            Transport::Drive => say!(w, "log-drive", player = player, city = city),
            Transport::Direct => say!(w, "log-direct", player = player, city = city, card = card),
            Transport::Charter => say!(w, "log-charter", player = player, city = city, card = card),
            Transport::Shuttle => say!(w, "log-shuttle", player = player, city = city),
            Transport::Role(..) => w.piece(
                trip.by.verb(),
                "log",
                &[("player", player), ("city", city), ("card", card)],
            ),
        };
        if pawn == view.turn.active {
            return went;
        }
        say!(
            w,
            "log-dispatched",
            player = self.name(view.turn.active),
            went = went
        )
    }

    fn play(&self, view: &View, seat: Seat, play: Play) -> String {
        let pawn = |role| {
            self.name(view.seat_of(role).expect("a picked pawn is in the game"))
                .to_owned()
        };
        self.words.whole_play(play, "log", self.name(seat), pawn)
    }
}

fn tone(what: &Happening) -> Tone {
    match what {
        Happening::TurnBegan | Happening::Ended(_) => Tone::Heading,
        Happening::Played { play, .. } if play.event().is_some() => Tone::Good,
        Happening::Cured { .. } | Happening::Eradicated(_) | Happening::InfectionsSkipped => {
            Tone::Good
        }
        Happening::Drew(cards) if cards.contains(&Card::Epidemic) => Tone::Danger,
        Happening::Field(News::Volunteered(_) | News::Recovered(_) | News::CordonLifted(_)) => {
            Tone::Good
        }
        Happening::Field(News::Waned(_) | News::Bridged(_) | News::Weather(_))
        | Happening::Increased
        | Happening::Struck(_)
        | Happening::Intensified { .. }
        | Happening::BrokeOut { .. } => Tone::Danger,
        _ => Tone::Plain,
    }
}
