//! Where a click leads, worked out on a copy of the view. A test holds it to the rules.

use crate::{
    engine::Outcome,
    rapid::{Crates, Face, Gesture, Handful, Move, Role, Room, Step, Turn, View},
};

/// The dice that a click throws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dice {
    /// So many are about to land in the hand, which may be none.
    Aloft(u8),
    Waste(u8),
}

/// A gesture, and the table as it leaves it, before any die lands.
#[derive(Clone, Copy)]
pub struct Sequel {
    pub gesture: Gesture,
    pub view: View,
    pub dice: Dice,
    /// Ending a turn takes the next player's roll too.
    pub clicks: u8,
    /// It supplies a city.
    pub delivers: bool,
}

impl Sequel {
    /// `None` if the gesture cannot be made.
    pub fn of(view: &View, gesture: Gesture) -> Option<Self> {
        Self::after(view, gesture, &view.plan(gesture, Handful::default()).ok()?)
    }

    /// The same, with the dice for it already picked.
    pub fn after(view: &View, gesture: Gesture, moves: &[Move]) -> Option<Self> {
        let ends = moves == [Move::End];
        let moves = if ends {
            &[Move::End, Move::Roll]
        } else {
            moves
        };
        let next = moves
            .iter()
            .fold(*view, |view, &chosen| after(&view, chosen));
        let room = next.active().room;
        let dice = match moves.last()? {
            Move::Reroll(dice) => Dice::Aloft(dice.len()),
            Move::Roll => Dice::Aloft(next.resting(next.turn.active)),
            Move::Activate(_) if room.supply().is_some() => Dice::Waste(view.waste_dice(room)),
            _ => Dice::Aloft(0),
        };
        Some(Self {
            gesture,
            view: next,
            dice,
            clicks: 1 + u8::from(ends),
            delivers: next.face_up.len() < view.face_up.len(),
        })
    }

    /// Of every click that the player on turn has, but for those that lead to the same as another.
    pub fn all(view: &View) -> Vec<Self> {
        let mut gestures = vec![Gesture::Make(Move::End)];
        let dice = view.usable().len();
        for room in Room::ALL
            .into_iter()
            .filter(|&room| view.walking_cost(room) <= dice)
        {
            let open = view
                .kit
                .group_ends(room)
                .filter(|&end| end > view.filled(room));
            let fits = view.faces(view.usable()).any(|face| {
                view.takes(room, face) || face == Face::Plane && view.plays(Role::Engineer)
            });
            gestures.extend(open.filter(|_| fits).map(|end| Gesture::Fill(room, end)));
            gestures.extend([Gesture::Activate(room), Gesture::Walk(room)]);
        }
        if view.turn.rerolls > 0 {
            gestures.extend(Room::ALL.map(Gesture::RerollFor));
            gestures.push(Gesture::Make(Move::Reroll(view.hand)));
        }
        let planes = view
            .faces(view.usable())
            .filter(|&face| face == Face::Plane);
        let (cost, cities) = view.range();
        let reach = (planes.count() as u8 / cost * cities) as i8;
        gestures.extend((-reach..=reach).map(|by| Gesture::Fly(view.plane.step(by))));
        if view.plays(Role::Director) {
            gestures.extend(Face::ALL.map(|face| Gesture::Make(Move::Leave(face))));
        }
        let mut sequels: Vec<Self> = Vec::with_capacity(gestures.len());
        for sequel in gestures
            .into_iter()
            .filter_map(|gesture| Self::of(view, gesture))
        {
            let is_the_same = |known: &Self| {
                known.view.hand == sequel.view.hand
                    && known.dice == sequel.dice
                    && known.view == sequel.view
            };
            if !sequels.iter().any(is_the_same) {
                sequels.push(sequel);
            }
        }
        sequels
    }
}

/// The view after a move of a turn, with any dice that it throws still in the air.
pub fn after(view: &View, chosen: Move) -> View {
    let mut next = *view;
    let (seat, here, dice) = (view.turn.active, view.active().room, chosen.dice());
    next.hand = view.hand.without(dice);
    next.hq = view.hq.filter(|_| !dice.hq);
    match chosen {
        Move::Roll => {
            next.turn.rolled = true;
            next.hq = view.hq.filter(|_| !view.plays(Role::Director));
        }
        Move::Reroll(_) => next.turn.rerolls -= 1,
        Move::Walk(room, _) => next.players[seat.index()].room = room,
        Move::Fly(city, _) => next.plane = city,
        Move::Assign(_) => {
            let borrowed = view.hq.zip(view.director()).filter(|_| dice.hq);
            next.skipped |= view.filled_for_assigning(here) > view.filled(here);
            next.assigned[here as usize]
                .extend(dice.own().map(|face| (face, seat)).chain(borrowed));
        }
        Move::Activate(returning) => activate(view, &mut next, returning),
        Move::Leave(face) => next.hq = Some(face),
        Move::Convert(face) => next.hand = next.hand.with(Handful::of(face)),
        Move::End => {
            let active = seat.next(view.players.len());
            next.hand = Handful::default();
            next.turn = Turn {
                number: view.turn.number.saturating_add(1),
                active,
                rolled: false,
                rerolls: view.kit.rerolls(view.players[active.index()].role),
                ..view.turn
            };
        }
        _ => {}
    }
    next
}

fn activate(view: &View, next: &mut View, returning: Crates) {
    let room = view.active().room;
    next.assigned[room as usize].clear();
    match (room.supply(), room) {
        (Some(supply), _) => {
            next.bay = view.bay.without(returning);
            next.bay[supply] += view.harvest(supply) + returning.len() - view.overflow(supply);
        }
        (None, Room::Recycling) => {
            next.waste = view.waste.saturating_sub(view.reward(room));
            next.skipped = false;
        }
        (None, _) => {
            next.bay = view.bay.without(view.needs(view.plane));
            if let Some(cover) = view
                .covers
                .iter()
                .rposition(|&(city, _)| city == view.plane)
            {
                next.covers.remove(cover);
                return;
            }
            let token = view.reserve.min(1);
            (next.tokens, next.reserve) = (view.tokens + token, view.reserve - token);
            next.face_up.retain(|&city| city != view.plane);
            if next.face_up.is_empty() && view.deck == 0 {
                next.turn.step = Step::Over(Outcome::Won);
            }
        }
    }
}
