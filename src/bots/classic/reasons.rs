//! Why a plan is good, read off its own moves. A reason names no card that is in a hand.

use super::{
    Favour, Model,
    errands::{Errands, distances_to},
};
use crate::{
    classic::{Move, Play, Request, Seat, Table, Target, View, Wish},
    i18n::{Words, say},
    outbreak::{City, Colour, FULL},
    teach::Story,
};

/// A smaller chance of an outbreak is not worth quoting.
const WORTH_QUOTING: f64 = 0.02;
/// One epidemic could empty such a supply.
const SCARCE: u8 = FULL;

/// The weightiest thing that the moves do. Every figure is as it stands before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It finds a cure, which may be the last.
    Cure {
        city: City,
        colour: Colour,
        wins: bool,
    },
    /// It gets where it was asked to go, or only nearer.
    Asked {
        wish: Wish,
        arrives: bool,
    },
    /// It puts cubes back into a supply that has only so many `left`.
    Restock {
        colour: Colour,
        left: u8,
        cubes: u8,
    },
    /// A card passes, and leaves its taker with `held` of its colour.
    Share {
        city: City,
        giver: Seat,
        taker: Seat,
        held: usize,
        needed: usize,
    },
    /// It takes cubes from a full city, where one more would set off `chain` outbreaks.
    Defuse {
        city: City,
        colour: Colour,
        chance: f64,
        chain: usize,
    },
    /// It leaves `left` of a colour's `cubes` in a city.
    Treat {
        city: City,
        colour: Colour,
        cubes: u8,
        left: u8,
    },
    Station(City),
    Ability(Play),
    /// It only moves a pawn, which ends so many actions from the nearest full city.
    Position {
        pawn: Seat,
        city: City,
        near: Option<(City, u8)>,
    },
    /// It leaves so many actions to the next player.
    PassOn(Seat, u8),
    Order,
    Discard,
    Stay,
    KeepEvents,
    Over,
}

impl Reason {
    /// For what is left of legal `moves` from `view`, once `made` of them have been.
    pub fn of(view: &View, moves: &[Move], made: usize, requests: &[Request]) -> Self {
        let mut model = Model::of(view).after(&moves[..made]);
        let (start, end) = (model, model.after(&moves[made..]));
        let now = start.board.shown_in(view);
        let errands = Errands::of(requests, &start.table());
        let journey = |request: &Request| request.wish.destination().is_some();
        let asked = errands.better_served(&end, &start).find(journey);
        let as_asked = |request: Request| Self::Asked {
            wish: request.wish,
            arrives: errands.is_done(request, &end.board),
        };
        let mut reasons = Vec::from_iter(asked.map(as_asked));
        for (colour, after) in Colour::CLASSIC.into_iter().zip(end.board.cubes.supply) {
            let left = now.supply(colour);
            let cubes = after.saturating_sub(left);
            reasons.extend((left <= SCARCE && cubes > 0).then_some(Self::Restock {
                colour,
                left,
                cubes,
            }));
        }
        reasons.extend(treatments(&now, &end));
        for &chosen in &moves[made..] {
            let before = model;
            model = model.after(&[chosen]);
            reasons.push(Self::of_move(chosen, &before, &end));
        }
        let weightiest = reasons
            .into_iter()
            .max_by(|a, b| a.weight().total_cmp(&b.weight()));
        weightiest.unwrap_or(Self::Over)
    }

    /// What the move at `index` needs its `favour` for, which may not be the turn's main aim.
    pub fn for_favour(view: &View, moves: &[Move], index: usize, favour: Favour) -> Self {
        let (before, end) = (
            Model::of(view).after(&moves[..index]),
            Model::of(view).after(moves),
        );
        match (Self::of(view, moves, index, &[]), favour, moves[index]) {
            (win @ Self::Cure { wins: true, .. }, ..) => win,
            (cure @ Self::Cure { .. }, _, Move::Take { card, .. })
                if !end.table().holds(view.turn.active, card) =>
            {
                cure
            }
            (share @ Self::Share { giver, taker, .. }, Favour::Pawn(pawn), _)
                if [giver, taker].contains(&pawn) =>
            {
                share
            }
            (_, Favour::Pawn(pawn), _) => position(&end, pawn),
            (aim, _, chosen) => Some(Self::of_move(chosen, &before, &end))
                .filter(|&own| own != Self::Stay)
                .unwrap_or(aim),
        }
    }

    fn of_move(chosen: Move, before: &Model, end: &Model) -> Self {
        let (table, after) = (before.table(), end.table());
        let active = table.turn().active;
        let city = table.city(active);
        let seat = |role| {
            table
                .seat_of(role)
                .expect("a legal move names only roles in the game")
        };
        let share = |card: crate::classic::Card, giver, taker| {
            let map = table.ruleset().map;
            let colour = card.colour(map).filter(|&colour| !after.is_cured(colour));
            // A card may be passed on, or taken only to be spent.
            let kept = colour.filter(|_| after.hand(taker).contains(card));
            kept.map_or(Self::Stay, |colour| Self::Share {
                city,
                giver,
                taker,
                held: after.hand(taker).of_colour(map, colour).len(),
                needed: table.ruleset().cure_cost(table.role(taker)),
            })
        };
        match chosen {
            Move::Cure { colour, .. } => Self::Cure {
                city,
                colour,
                wins: end.board.is_won(),
            },
            Move::Give { card, to } => share(card, active, seat(to)),
            Move::Take { card, from } => share(card, seat(from), active),
            Move::Build { .. } => Self::Station(city),
            Move::Play(play) => Self::Ability(play),
            Move::Travel(trip) => position(end, trip.dispatched.map_or(active, seat)),
            Move::Order(_) => Self::Order,
            Move::Discard(_) => Self::Discard,
            Move::Continue => Self::KeepEvents,
            Move::End if table.actions_to_pass_on() > 0 => Self::PassOn(
                active.next(table.player_count()),
                table.actions_to_pass_on(),
            ),
            Move::Treat(_) | Move::End => Self::Stay,
        }
    }

    fn weight(self) -> f64 {
        match self {
            Self::Cure { .. } => 12.0,
            Self::Asked { .. } => 11.0,
            Self::Restock { .. } => 8.5,
            Self::Share { held, .. } if held > 2 => 10.0,
            Self::Defuse { chance, .. } => 8.0 + chance,
            Self::Ability(play) if play.source.ability().target == Target::Infections => 7.5,
            Self::Treat { cubes, .. } => 4.0 + f64::from(cubes),
            Self::Share { .. } | Self::Station(_) | Self::Ability(_) | Self::Order => 3.0,
            Self::PassOn(..) => 2.5,
            Self::Position { .. } => 2.0,
            Self::Discard => 1.0,
            Self::Stay | Self::KeepEvents | Self::Over => 0.0,
        }
    }

    /// `names` are the players', by seat.
    pub fn told(self, view: &View, names: &[String], words: Words) -> String {
        let words = words.on(view.map());
        let name = |seat: Seat| names[seat.index()].clone();
        match self {
            Self::Cure { city, colour, wins } => {
                let id = if wins { "why-win" } else { "why-cure" };
                say!(
                    words,
                    id,
                    city = words.city(city),
                    colour = words.colour(colour)
                )
            }
            Self::Asked { wish, arrives } => {
                let id = if arrives {
                    "why-asked"
                } else {
                    "why-on-the-way"
                };
                say!(words, id, wish = words.wish(wish, names))
            }
            Self::Restock {
                colour,
                left,
                cubes,
            } => {
                say!(
                    words,
                    "why-restock",
                    colour = words.colour(colour),
                    left = left,
                    count = cubes
                )
            }
            Self::Share {
                city,
                giver,
                taker,
                held,
                needed,
            } => say!(
                words,
                "why-share",
                city = words.city(city),
                giver = name(giver),
                taker = name(taker),
                held = held,
                needed = needed
            ),
            Self::Defuse {
                city,
                chance,
                chain,
                ..
            } if chance >= WORTH_QUOTING => say!(
                words,
                "why-risk",
                city = words.city(city),
                chance = words.percent(chance),
                size = chain
            ),
            Self::Defuse { city, .. } => say!(words, "why-full", city = words.city(city)),
            Self::Treat {
                city,
                colour,
                cubes,
                left,
            } => say!(
                words,
                if is_ahead_of_its_season(view, colour, left..cubes) {
                    "why-ahead-of-season"
                } else {
                    "why-treat"
                },
                city = words.city(city),
                colour = words.colour(colour),
                cubes = cubes,
                left = left
            ),
            Self::Station(city) => say!(words, "why-station", city = words.city(city)),
            Self::Ability(play) => words.play(play, "why", "", |role| {
                view.seat_of(role).map(name).unwrap_or_default()
            }),
            Self::Position {
                pawn,
                city,
                near: Some((full, actions)),
            } => say!(
                words,
                "why-near",
                player = name(pawn),
                city = words.city(city),
                full = words.city(full),
                actions = actions
            ),
            Self::Position {
                pawn,
                city,
                near: None,
            } => {
                say!(
                    words,
                    "why-position",
                    player = name(pawn),
                    city = words.city(city)
                )
            }
            Self::PassOn(seat, actions) => {
                say!(words, "why-pass-on", player = name(seat), count = actions)
            }
            Self::Order => say!(words, "why-order"),
            Self::Discard => say!(words, "why-discard"),
            Self::Stay => say!(words, "why-stay"),
            Self::KeepEvents => say!(words, "why-keep-events"),
            Self::Over => say!(words, "hint-over"),
        }
    }
}

/// Whether taking these `cubes` off a stack stops the coming season from making it full.
fn is_ahead_of_its_season(view: &View, colour: Colour, cubes: std::ops::Range<u8>) -> bool {
    view.field
        .season
        .is_some_and(|season| season.coming() == colour)
        && cubes.contains(&(view.ruleset.numbers().season_cubes - 1))
}

/// Each stack that is lower at the `end`, by treating or by a role that clears it.
fn treatments(now: &View, end: &Model) -> Vec<Reason> {
    let (after, risk) = (end.table(), std::cell::LazyCell::new(|| now.risk()));
    let stacks = now
        .map()
        .cities()
        .iter()
        .flat_map(|city| Colour::CLASSIC.map(|colour| (city, colour)));
    let treatment = |(city, colour): (City, Colour)| {
        let (cubes, left) = (now.cubes[colour][city], after.cubes(colour, city));
        let chain = || Story::of_one_cube(now, city, Some(colour)).outbreaks();
        (left < cubes).then(|| match cubes >= now.capacity(colour) && chain() > 0 {
            true => Reason::Defuse {
                city,
                colour,
                chance: (1.0 - risk.epidemic) * risk.calm.outbreak[city]
                    + risk.epidemic * risk.stormy.outbreak[city],
                chain: chain(),
            },
            false => Reason::Treat {
                city,
                colour,
                cubes,
                left,
            },
        })
    };
    stacks.filter_map(treatment).collect()
}

fn position(end: &Model, pawn: Seat) -> Reason {
    let table = end.table();
    let city = table.city(pawn);
    let distances = distances_to(&table, city);
    let full = end
        .board
        .in_its_season()
        .cubes
        .stacks
        .into_iter()
        .flat_map(|stacks| stacks[usize::from(FULL) - 1]);
    let nearest = full
        .map(|full| (full, distances[full]))
        .min_by_key(|&(_, actions)| actions);
    Reason::Position {
        pawn,
        city,
        near: nearest.filter(|&(_, actions)| actions < table.ruleset().actions),
    }
}

/// The reason for the whole of `moves`, where players go by their roles.
pub fn reason(view: &View, moves: &[Move], requests: &[Request], words: Words) -> String {
    let roles: Vec<_> = view
        .players
        .iter()
        .map(|player| words.role(player.role))
        .collect();
    Reason::of(view, moves, 0, requests).told(view, &roles, words)
}
