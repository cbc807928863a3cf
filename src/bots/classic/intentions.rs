//! What a teammate is working towards beyond this turn, read from the hands as its scores read them.

use super::{Model, errands::distances_to, features::collectors, outlook::Outlook};
use crate::{
    classic::{Card, Request, Seat, Table, View, Wish},
    engine::Indexed,
    outbreak::{City, Colour},
};

/// With fewer cards of a colour, nobody is said to collect it.
const A_COLLECTION: usize = 2;
/// A meeting is worth planning for a cure that lacks at most so many cards.
const NEARLY_THERE: usize = 2;

/// A cure that one player is the nearest to, or has been asked to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intention {
    pub seat: Seat,
    pub colour: Colour,
    pub held: usize,
    pub needed: usize,
    pub meeting: Option<Meeting>,
}

/// Where a card that a cure lacks could change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub giver: Seat,
    pub card: City,
    pub city: City,
}

impl Intention {
    /// What it would like of the player who has that card.
    pub fn wishes(self) -> Vec<(Seat, Wish)> {
        let wishes = |Meeting { giver, card, city }| {
            [Wish::Keep(Card::City(card)), Wish::Meet(city, self.seat)].map(|wish| (giver, wish))
        };
        self.meeting.into_iter().flat_map(wishes).collect()
    }
}

/// The one that the two would reach soonest.
fn meeting(view: &View, seat: Seat, colour: Colour) -> Option<Meeting> {
    let givers = view.seats().filter(|&giver| giver != seat);
    let meetings = givers.flat_map(|giver| {
        let anywhere = view.role(giver).card().gives_any_card;
        let cards = view.hand(giver).of_colour(view.map(), colour).iter();
        cards.map(move |card| Meeting {
            giver,
            card,
            city: if anywhere { view.city(giver) } else { card },
        })
    });
    let walk = |meeting: &Meeting| {
        let distances = distances_to(view, meeting.city);
        distances[view.city(seat)].max(distances[view.city(meeting.giver)])
    };
    meetings
        .filter(|meeting| walk(meeting) <= view.ruleset.actions)
        .min_by_key(walk)
}

/// The nearest cure first.
pub fn intentions(view: &View, requests: &[Request]) -> Vec<Intention> {
    let model = Model::of(view);
    let outlook = Outlook::of(&model.board, &model.decks);
    let intention = |(colour, nearest): (Colour, Seat)| {
        let asked = requests
            .iter()
            .find(|request| request.wish == Wish::Collect(colour));
        let seat = asked.map_or(nearest, |request| request.of);
        let needed = view.ruleset.cure_cost(view.role(seat));
        let held = view
            .hand(seat)
            .of_colour(view.map(), colour)
            .len()
            .min(needed);
        let meets =
            asked.is_some() && held < needed || (1..=NEARLY_THERE).contains(&(needed - held));
        (!view.cured[colour] && (held >= A_COLLECTION || asked.is_some())).then(|| Intention {
            seat,
            colour,
            held,
            needed,
            meeting: meeting(view, seat, colour).filter(|_| meets),
        })
    };
    let nearest = collectors(&model.board, &outlook).into_iter();
    let nearest = nearest.map(|one| (Colour::CLASSIC[one.colour], Seat::from_index(one.seat)));
    nearest.filter_map(intention).collect()
}
