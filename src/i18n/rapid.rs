//! Rapid Response in words: its names, its refusals and its log.

use super::{Line, Tone, Words, names::slug, say};
use crate::{
    engine::Outcome,
    rapid::{Crates, Crisis, Entry, Face, Happening, Refusal, Role, Room},
};

impl Words {
    pub fn rapid_role(self, role: Role) -> String {
        say!(self, &format!("rapid-role-{}", slug(role.name())))
    }

    pub fn rapid_ability(self, role: Role) -> String {
        say!(self, &format!("rapid-ability-{}", slug(role.name())))
    }

    pub fn rapid_outcome(self, outcome: Outcome) -> String {
        say!(self, &format!("rapid-outcome-{}", outcome.name()))
    }

    pub fn room(self, room: Room) -> String {
        say!(self, &format!("room-{}", slug(room.name())))
    }

    /// For use inside a sentence.
    pub fn face(self, face: Face) -> String {
        say!(self, &format!("face-{}", slug(face.name())))
    }

    pub fn faces(self, faces: impl IntoIterator<Item = Face>) -> String {
        self.list(faces.into_iter().map(|face| self.face(face)))
    }

    pub fn crates(self, crates: Crates) -> String {
        self.faces(crates.iter().map(|supply| supply.face()))
    }

    pub fn crisis(self, crisis: Crisis) -> String {
        match crisis.urgent() {
            Some(_) => say!(self, "urgent"),
            None => say!(self, &format!("crisis-{}", slug(crisis.name()))),
        }
    }

    pub fn trouble(self, crisis: Crisis, kit: &crate::rapid::Kit) -> String {
        match crisis.urgent() {
            Some(supply) => say!(self, "urgent-trouble", supply = self.face(supply.face())),
            None => say!(
                self,
                &format!("trouble-{}", slug(crisis.name())),
                cities = kit.evacuation
            ),
        }
    }

    pub fn rapid_refusal(self, refusal: Refusal) -> String {
        use Refusal as R;
        match refusal {
            R::NotNow(phase) => {
                say!(
                    self,
                    "rapid-not-now",
                    phase = phase.map_or("none", |phase| phase.name())
                )
            }
            R::NotTheCrisis => say!(self, "rapid-not-the-crisis"),
            R::TimeRunsOneWay => say!(self, "rapid-one-way"),
            R::Untimed => say!(self, "rapid-untimed"),
            R::NoSuchDice => say!(self, "rapid-no-such-dice"),
            R::NothingToReroll => say!(self, "rapid-nothing-to-reroll"),
            R::NoRerolls => say!(self, "rapid-no-rerolls"),
            R::HqDieKeepsItsFace => say!(self, "rapid-hq-face"),
            R::AlreadyThere => say!(self, "rapid-already-there"),
            R::TooFar => say!(self, "rapid-too-far"),
            R::DiceNeeded(count) => say!(self, "rapid-dice-needed", count = count),
            R::PlanesNeeded(count) => say!(self, "rapid-planes-needed", count = count),
            R::RoomFull(room) => say!(self, "rapid-room-full", room = self.room(room)),
            R::GroupNeeds(count, Some(face)) => {
                say!(
                    self,
                    "rapid-group-needs",
                    count = count,
                    face = self.face(face)
                )
            }
            R::GroupNeeds(_, None) => say!(self, "rapid-needs-different"),
            R::NoReward(Room::CargoBay) => say!(self, "rapid-bay-needs-plane"),
            R::NoReward(room) => say!(self, "rapid-no-reward", room = self.room(room)),
            R::NoCityHere => say!(self, "rapid-no-city"),
            R::CratesMissing(crates) => {
                say!(self, "rapid-crates-missing", crates = self.crates(crates))
            }
            R::NeedlessReturn => say!(self, "rapid-needless-return"),
            R::NeedsRole(role) => say!(self, "refused-needs-role", role = self.rapid_role(role)),
            R::HqTaken => say!(self, "rapid-hq-taken"),
        }
    }

    pub(super) fn rapid_line(self, player: &str, Entry { what, view }: &Entry) -> Option<Line> {
        let w = self;
        let name = |city| self.place(view.kit.name(city));
        let (tone, text) = match *what {
            Happening::Began => return None,
            Happening::TurnBegan => (
                Tone::Heading,
                say!(
                    w,
                    "log-turn",
                    number = view.turn.number,
                    player = player,
                    role = w.rapid_role(view.active().role)
                ),
            ),
            Happening::Rolled(dice) if dice.is_empty() => {
                (Tone::Plain, say!(w, "rapid-log-no-dice", player = player))
            }
            Happening::Rolled(dice) => (
                Tone::Plain,
                say!(
                    w,
                    "rapid-log-rolled",
                    player = player,
                    faces = w.faces(dice.own())
                ),
            ),
            Happening::Rerolled(dice) => (
                Tone::Plain,
                say!(w, "rapid-log-rerolled", faces = w.faces(dice.own())),
            ),
            Happening::Walked(room) => (
                Tone::Plain,
                say!(w, "rapid-log-walked", player = player, room = w.room(room)),
            ),
            Happening::Flew(city) => (Tone::Plain, say!(w, "rapid-log-flew", city = name(city))),
            Happening::Assigned(room, count) => (
                Tone::Plain,
                say!(
                    w,
                    "rapid-log-assigned",
                    player = player,
                    count = count,
                    room = w.room(room)
                ),
            ),
            Happening::Left(face) => (
                Tone::Plain,
                say!(w, "rapid-log-left", player = player, face = w.face(face)),
            ),
            Happening::Converted(face) => (
                Tone::Plain,
                say!(
                    w,
                    "rapid-log-converted",
                    player = player,
                    face = w.face(face)
                ),
            ),
            Happening::Loaded(supply, count) => (
                Tone::Good,
                say!(
                    w,
                    "rapid-log-loaded",
                    count = count,
                    supply = w.face(supply.face())
                ),
            ),
            Happening::Unloaded(crates) => (
                Tone::Plain,
                say!(w, "rapid-log-unloaded", crates = w.crates(crates)),
            ),
            Happening::Wasted(_, count) => (
                if count > 0 { Tone::Danger } else { Tone::Plain },
                say!(w, "rapid-log-wasted", count = count, waste = view.waste),
            ),
            Happening::Recycled(count) => (
                Tone::Good,
                say!(w, "rapid-log-recycled", count = count, waste = view.waste),
            ),
            Happening::Delivered {
                city, urgent: true, ..
            } => (Tone::Good, say!(w, "rapid-log-urgent", city = name(city))),
            Happening::Delivered { city, token, .. } => (
                Tone::Good,
                say!(
                    w,
                    if token {
                        "rapid-log-delivered"
                    } else {
                        "rapid-log-delivered-no-token"
                    },
                    city = name(city)
                ),
            ),
            Happening::TokenPaid => (
                Tone::Danger,
                say!(w, "rapid-log-token", tokens = view.tokens),
            ),
            Happening::NewCity(city) => (
                Tone::Danger,
                say!(
                    w,
                    "rapid-log-city",
                    city = name(city),
                    crates = w.crates(view.kit.needs(city))
                ),
            ),
            Happening::Crisis(crisis) => (
                Tone::Danger,
                say!(
                    w,
                    "card-effect",
                    event = w.crisis(crisis),
                    effect = w.trouble(crisis, view.kit)
                ),
            ),
            Happening::Forwent(face) => (
                Tone::Plain,
                say!(w, "rapid-log-forwent", player = player, face = w.face(face)),
            ),
            Happening::Evacuated(city) => {
                (Tone::Danger, say!(w, "rapid-log-flew", city = name(city)))
            }
            Happening::Covered(city, supply) => (
                Tone::Danger,
                say!(
                    w,
                    "rapid-log-covered",
                    city = name(city),
                    supply = w.face(supply.face())
                ),
            ),
            Happening::Restarted => (Tone::Plain, say!(w, "rapid-log-restarted")),
            Happening::Ended(outcome) => (Tone::Heading, w.rapid_outcome(outcome)),
        };
        Some(Line { tone, text })
    }
}
