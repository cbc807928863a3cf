//! The one checked conversion of a written position.

use super::{
    City, Crates, Crisis, Face, Kit, Level, PLAYERS, Phase, Player, Position, Role, Room, Scenario,
    Step, Supply, Timer, Turn, View, WrittenPlayer, kit::MAX_CRISES, moves::tenths, pieces::Cup,
    written::usual_players,
};
use crate::engine::{
    Chance, Fault, Flaw, Lexicon, Noun, Outcome, Path, Seat,
    reading::{count, ensure, items, length, list, name, names, not_with_deal, number, optional},
};

pub(super) fn seconds(found: u16, at: &Path) -> Result<u16, Fault> {
    ensure(
        (10..=600).contains(&found),
        Flaw::OutOfRange {
            found: found.into(),
            least: 10,
            most: 600,
        },
        at,
    )
    .map(|()| found)
}

impl Scenario {
    /// The position before any of `moves`, or the first thing wrong with it.
    pub fn position(&self) -> Result<Position, Fault> {
        let kit = self.kit.clone().unwrap_or_default().kit()?;
        let usual = usual_players();
        let written = self.players.as_deref().unwrap_or(&usual);
        self.check_only_dealt()?;
        let level = optional(Level::names(), &self.level, "level")?.unwrap_or_default();
        let players = read_players(written, kit)?;
        let timer = match self.turns {
            Some(turns) => Timer::Turns(number(turns, 1..=50, &Path::of("turns"))?.into()),
            None => Timer::Seconds(seconds(
                self.seconds.unwrap_or(kit.seconds),
                &Path::of("seconds"),
            )?),
        };
        let mut chance = Chance::new(self.seed.unwrap_or(0));
        let crisis = optional(Crisis::names(), &self.crisis, "crisis")?;
        let (plane, face_up, city_deck) = self.cities(kit, level, &mut chance)?;
        let turn = self.turn(kit, timer, &players, crisis)?;
        let dice = list(&self.dice);
        length(dice, 0..=kit.dice.into(), &Path::of("dice"))?;
        let mut view = View {
            kit,
            level,
            timer,
            turn,
            plane,
            players: players.into_iter().collect(),
            hand: names(Face::names(), dice, &Path::of("dice"))?
                .into_iter()
                .collect(),
            hq: optional(Face::names(), &self.hq, "hq")?,
            assigned: Default::default(),
            skipped: self.skipped == Some(true),
            bay: self.bay(kit)?,
            face_up: face_up.into_iter().collect(),
            covers: Default::default(),
            deck: city_deck.len() as u8,
            tokens: count(self.tokens, kit.tokens, kit.tokens + kit.reserve, "tokens")?,
            reserve: count(self.reserve, kit.reserve, kit.reserve, "reserve")?,
            waste: count(
                self.waste,
                0,
                kit.waste - u8::from(!matches!(turn.step, Step::Over(_))),
                "waste",
            )?,
            crisis: crisis.filter(|crisis| crisis.lasts()),
        };
        self.place_dice(&mut view)?;
        let crisis_deck = self.place_crises(&mut view, crisis, &mut chance)?;
        let chance = self
            .rolls_made
            .map_or(chance, |used| Chance::resumed(chance.seed(), used));
        let cup = Cup {
            chance,
            script: names(Face::names(), list(&self.rolls), &Path::of("rolls"))?.into(),
        };
        Ok(Position {
            view,
            names: written.iter().map(|player| player.name.clone()).collect(),
            city_deck,
            crisis_deck,
            cup,
        })
    }

    fn check_only_dealt(&self) -> Result<(), Fault> {
        if self.deal == Some(true) {
            let top = Path::default();
            not_with_deal!(
                self,
                top,
                rolls_made,
                turn,
                phase,
                outcome,
                time_left,
                rerolls_left,
                dice,
                hq,
                assigned,
                skipped,
                bay
            );
            not_with_deal!(
                self,
                top,
                plane,
                cities,
                city_deck,
                covers,
                crisis,
                crisis_deck,
                tokens,
                reserve,
                waste
            );
            for (player, at) in items(list(&self.players), &Path::of("players")) {
                not_with_deal!(player, at, room, distracted);
            }
        }
        Ok(())
    }

    /// The plane, the face-up cities and the deck. What the file leaves out is dealt from the rest.
    fn cities(
        &self,
        kit: &Kit,
        level: Level,
        chance: &mut Chance,
    ) -> Result<(City, Vec<City>, Vec<City>), Fault> {
        let mut spare: Vec<_> = City::all().collect();
        chance.shuffle(&mut spare);
        let mut claim = |written: &Option<Vec<String>>, field| {
            let read = |(typed, at): (&String, Path)| {
                let city = name(&kit.names, typed, &at)?;
                let place = spare.iter().position(|&other| other == city);
                place
                    .map(|place| spare.remove(place))
                    .ok_or_else(|| Flaw::Twice(kit.name(city).into()).at(&at))
            };
            items(list(written), &Path::of(field))
                .map(read)
                .collect::<Result<Vec<_>, _>>()
                .map(|cities| written.as_ref().map(|_| cities))
        };
        let face_up = claim(&self.cities, "cities")?;
        let deck = claim(&self.city_deck, "city_deck")?;
        let mut spare = spare.into_iter();
        let [up, hidden] = kit.level(level);
        let plane = optional(&kit.names, &self.plane, "plane")?
            .or_else(|| spare.next())
            .unwrap_or_default();
        let mut face_up = face_up.unwrap_or_else(|| spare.by_ref().take(up.into()).collect());
        face_up.sort_unstable();
        Ok((
            plane,
            face_up,
            deck.unwrap_or_else(|| spare.take(hidden.into()).collect()),
        ))
    }

    fn turn(
        &self,
        kit: &Kit,
        timer: Timer,
        players: &[Player],
        crisis: Option<Crisis>,
    ) -> Result<Turn, Fault> {
        let outcomes =
            [Outcome::Won, Outcome::Time, Outcome::Waste].map(|outcome| (outcome.name(), outcome));
        let outcome = optional(
            &Lexicon::new(Noun::Outcome, outcomes),
            &self.outcome,
            "outcome",
        )?;
        let rolled = self.dice.is_some();
        let step = match (
            optional(Phase::names(), &self.phase, "phase")?,
            crisis,
            outcome,
        ) {
            _ if self.deal == Some(true) && self.crises == Some(true) => Step::DrawCrisis,
            (Some(Phase::Over), _, Some(outcome)) => Step::Over(outcome),
            (Some(Phase::Crisis), Some(crisis), None) => Step::Crisis(crisis),
            (_, Some(crisis), _) if !crisis.lasts() => {
                return Err(Flaw::Impossible.at(&Path::of("crisis")));
            }
            (phase, _, None)
                if phase.is_none_or(|phase| {
                    phase
                        == if rolled {
                            Phase::Actions
                        } else {
                            Phase::Handover
                        }
                }) =>
            {
                Step::Play
            }
            _ => return Err(Flaw::Impossible.at(&Path::of("phase"))),
        };
        let active = seat(self.active, players.len(), &Path::of("active"))?;
        let unit = if matches!(timer, Timer::Seconds(_)) {
            1
        } else {
            10
        };
        let time_left = self.time_left.map_or(Some(timer.full()), |left| {
            tenths(left).map(|tenths| tenths / unit)
        });
        let least = u16::from(step == Step::Play);
        let rerolls = kit.rerolls(players[active.index()].role);
        let flaw = Flaw::OutOfRange {
            found: self.time_left.unwrap_or_default() as i64,
            least: least.into(),
            most: (timer.full() * unit / 10).into(),
        };
        Ok(Turn {
            number: self.turn.unwrap_or(1).max(1),
            active,
            step,
            rolled,
            rerolls: count(self.rerolls_left, rerolls, rerolls, "rerolls_left")?,
            time_left: time_left
                .filter(|left| (least..=timer.full()).contains(left))
                .ok_or_else(|| flaw.at(&Path::of("time_left")))?,
        })
    }

    fn bay(&self, kit: &Kit) -> Result<Crates, Fault> {
        let written = list(&self.bay);
        let at = Path::of("bay");
        length(written, 0..=kit.bay.into(), &at)?;
        let bay: Crates = names(Supply::names(), written, &at)?.into_iter().collect();
        bay.iter().try_for_each(|supply| {
            ensure(
                bay[supply] <= kit.crates,
                Flaw::TooMany {
                    thing: supply.name(),
                    most: kit.crates.into(),
                },
                &at,
            )
        })?;
        Ok(bay)
    }

    fn place_dice(&self, view: &mut View) -> Result<(), Fault> {
        for (die, at) in items(list(&self.assigned), &Path::of("assigned")) {
            let room = name(Room::names(), &die.room, &at.field("room"))?;
            let face = die
                .face
                .as_ref()
                .map(|face| name(Face::names(), face, &at.field("face")))
                .transpose()?
                .or(room.face());
            let face = face
                .filter(|&face| view.takes(room, face))
                .ok_or_else(|| Flaw::Impossible.at(&at))?;
            ensure(
                view.filled(room) < view.kit.spaces(room),
                Flaw::TooMany {
                    thing: room.name(),
                    most: view.kit.spaces(room).into(),
                },
                &at,
            )?;
            view.assigned[room as usize].push((
                face,
                seat(die.owner, view.players.len(), &at.field("owner"))?,
            ));
        }
        ensure(
            view.hq.is_none() || view.director().is_some(),
            Flaw::Impossible,
            &Path::of("hq"),
        )?;
        for (seat, player) in view.seats().zip(view.players) {
            let in_hand = if seat == view.turn.active {
                view.hand.len()
            } else {
                0
            };
            let dice = view.locked(seat)
                + in_hand
                + u8::from(player.distracted)
                + u8::from(view.hq.is_some() && player.role == Role::Director);
            ensure(
                dice <= view.kit.dice,
                Flaw::TooManyDice {
                    role: player.role.name(),
                    most: view.kit.dice,
                },
                &Path::of("assigned"),
            )?;
            ensure(
                !player.distracted || view.crisis == Some(Crisis::Distraction),
                Flaw::Impossible,
                &Path::of("players").item(seat.index()),
            )?;
        }
        Ok(())
    }

    /// Returns the deck.
    fn place_crises(
        &self,
        view: &mut View,
        drawn: Option<Crisis>,
        chance: &mut Chance,
    ) -> Result<Vec<Crisis>, Fault> {
        let kit = view.kit;
        let mut spare = view.kit.crises.clone();
        let mut claim = |crisis: Crisis, at: &Path| {
            let flaw = Flaw::TooMany {
                thing: crisis.name(),
                most: kit.crises.iter().filter(|&&other| other == crisis).count(),
            };
            spare
                .iter()
                .position(|&other| other == crisis)
                .map(|place| spare.remove(place))
                .ok_or_else(|| flaw.at(at))
        };
        drawn
            .map(|crisis| claim(crisis, &Path::of("crisis")))
            .transpose()?;
        length(list(&self.covers), 0..=MAX_CRISES, &Path::of("covers"))?;
        for (cover, at) in items(list(&self.covers), &Path::of("covers")) {
            let city = name(&kit.names, &cover.city, &at.field("city"))?;
            let supply = name(Supply::names(), &cover.supply, &at.field("supply"))?;
            ensure(view.face_up.contains(&city), Flaw::Impossible, &at)
                .and(claim(Crisis::urging(supply), &at))?;
            view.covers.push((city, supply));
        }
        if let Some(written) = &self.crisis_deck {
            return items(written, &Path::of("crisis_deck"))
                .map(|(typed, at)| claim(name(Crisis::names(), typed, &at)?, &at))
                .collect();
        }
        chance.shuffle(&mut spare);
        Ok(if self.crises == Some(true) {
            spare
        } else {
            Vec::new()
        })
    }
}

/// Files count seats from one.
fn seat(written: Option<i64>, players: usize, at: &Path) -> Result<Seat, Fault> {
    let number = number(written.unwrap_or(1), 1..=players as u8, at)?;
    Ok(Seat::all(players)
        .nth(usize::from(number) - 1)
        .unwrap_or_default())
}

fn read_players(written: &[WrittenPlayer], kit: &Kit) -> Result<Vec<Player>, Fault> {
    let (mut players, list): (Vec<Player>, _) = (Vec::new(), Path::of("players"));
    ensure(
        PLAYERS.contains(&written.len()),
        Flaw::PlayerCount {
            found: written.len(),
            most: *PLAYERS.end(),
        },
        &list,
    )?;
    for (player, at) in items(written, &list) {
        let role = name(Role::names(), &player.role, &at.field("role"))?;
        ensure(
            players.iter().all(|other| other.role != role),
            Flaw::RoleTwice(role.name()),
            &at.field("role"),
        )?;
        let room = player
            .room
            .as_ref()
            .map(|room| name(Room::names(), room, &at.field("room")))
            .transpose()?;
        players.push(Player {
            role,
            room: room.unwrap_or(kit.start(role)),
            distracted: player.distracted == Some(true),
        });
    }
    Ok(players)
}
