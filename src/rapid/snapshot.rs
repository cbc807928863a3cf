//! A save's snapshot: a scenario with every field given, but for the kit, which is in the setup.

use super::{
    Crisis, Face, Position, Room, Scenario, Step, Supply, Timer, WrittenPlayer,
    written::{WrittenCover, WrittenDie},
};
use crate::engine::{Seat, reading::listed};

impl From<&Position> for Scenario {
    fn from(
        Position {
            view,
            names,
            city_deck,
            crisis_deck,
            cup,
        }: &Position,
    ) -> Self {
        let turn = view.turn;
        let city = |city| view.kit.name(city);
        let seat = |seat: Seat| Some(seat.index() as i64 + 1);
        let player = |(player, name): (&super::Player, &Option<String>)| WrittenPlayer {
            room: Some(player.room.name().into()),
            distracted: player.distracted.then_some(true),
            ..WrittenPlayer::new(player.role, name.clone())
        };
        let dice = |room: Room| {
            view.assigned[room as usize]
                .into_iter()
                .map(move |(face, owner)| WrittenDie {
                    room: room.name().into(),
                    face: Some(face.name().into()),
                    owner: seat(owner),
                })
        };
        let (seconds, turns, unit) = match view.timer {
            Timer::Seconds(seconds) => (Some(seconds), None, 10.0),
            Timer::Turns(turns) => (None, Some(turns.into()), 1.0),
        };
        Self {
            seed: Some(cup.chance.seed()),
            level: Some(view.level.name().into()),
            seconds,
            turns,
            players: Some(view.players.iter().zip(names).map(player).collect()),
            active: seat(turn.active),
            rolls: listed(cup.script.iter().copied(), Face::name),
            rolls_made: Some(cup.chance.used()),
            turn: Some(turn.number),
            phase: view.phase().map(|phase| phase.name().into()),
            outcome: view.outcome().map(|outcome| outcome.name().into()),
            time_left: Some(f64::from(turn.time_left) / unit),
            rerolls_left: Some(turn.rerolls.into()),
            dice: turn
                .rolled
                .then(|| listed(view.hand.own(), Face::name).unwrap_or_default()),
            hq: view.hq.map(|face| face.name().into()),
            assigned: Some(Room::ALL.into_iter().flat_map(dice).collect()),
            skipped: view.skipped.then_some(true),
            bay: listed(view.bay.iter(), Supply::name),
            plane: Some(city(view.plane).into()),
            cities: Some(listed(view.face_up, city).unwrap_or_default()),
            city_deck: Some(listed(city_deck.iter().copied(), city).unwrap_or_default()),
            covers: Some(
                view.covers
                    .iter()
                    .map(|&(covered, supply)| WrittenCover {
                        city: city(covered).into(),
                        supply: supply.name().into(),
                    })
                    .collect(),
            ),
            crisis: if let Step::Crisis(crisis) = turn.step {
                Some(crisis)
            } else {
                view.crisis
            }
            .map(|crisis| crisis.name().into()),
            crisis_deck: Some(
                listed(crisis_deck.iter().copied(), Crisis::name).unwrap_or_default(),
            ),
            tokens: Some(view.tokens.into()),
            reserve: Some(view.reserve.into()),
            waste: Some(view.waste.into()),
            ..Self::default()
        }
    }
}
