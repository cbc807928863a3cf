//! Express in words: its names, its refusals and its log.

use super::{Line, Tone, Words, names::slug, say};
use crate::{
    engine::Outcome,
    express::{Entry, Event, Face, Happening, LAST_OUTBREAK, Move, Refusal, Role},
};

impl Words {
    pub fn express_role(self, role: Option<Role>) -> String {
        say!(
            self,
            &format!(
                "express-role-{}",
                role.map_or("none".into(), |role| slug(role.name()))
            )
        )
    }

    pub fn express_ability(self, role: Option<Role>) -> String {
        say!(
            self,
            &format!(
                "express-ability-{}",
                role.map_or("none".into(), |role| slug(role.name()))
            )
        )
    }

    pub fn express_event(self, event: Event) -> String {
        say!(self, &format!("express-event-{}", slug(event.name())))
    }

    pub fn express_effect(self, event: Event) -> String {
        say!(self, &format!("express-effect-{}", slug(event.name())))
    }

    pub fn express_outcome(self, outcome: Outcome) -> String {
        say!(self, &format!("express-outcome-{}", outcome.name()))
    }

    pub fn express_faces(self, faces: impl IntoIterator<Item = Face>) -> String {
        self.list(
            faces
                .into_iter()
                .map(|face| say!(self, &format!("colour-{}", face.name()))),
        )
    }

    /// A move as advice.
    pub fn express_move(self, chosen: Move) -> String {
        let (id, city, colour) = match chosen {
            Move::Drive(city) => ("express-do-drive", Some(city), None),
            Move::Fly(city) | Move::Airlift(city) => ("express-do-fly", Some(city), None),
            Move::Treat(colour) => ("express-do-treat", None, Some(colour)),
            Move::Cure(colour) => ("express-do-cure", None, Some(colour)),
            Move::End => ("express-do-end", None, None),
            Move::Reroll => ("express-do-reroll", None, None),
            Move::Remove(colour, city) => ("express-do-remove", Some(city), Some(colour)),
            Move::Breakthrough(colour) => ("express-do-breakthrough", None, Some(colour)),
            Move::Quarantine(city) => ("express-do-quarantine", Some(city), None),
            Move::Forgo(colour) => ("express-do-forgo", None, Some(colour)),
            Move::Keep(faces) => {
                return say!(self, "express-do-keep", faces = self.express_faces(faces));
            }
            Move::Role(role) => {
                return say!(
                    self,
                    "express-do-role",
                    role = self.express_role(Some(role))
                );
            }
        };
        say!(
            self,
            id,
            city = city.map(|city| self.city(city)).unwrap_or_default(),
            colour = colour.map(|colour| self.colour(colour)).unwrap_or_default()
        )
    }

    pub fn express_refusal(self, refusal: Refusal) -> String {
        use Refusal as R;
        match refusal {
            R::NotNow(phase) => {
                say!(
                    self,
                    "express-not-now",
                    phase = phase.map_or("none", |phase| phase.name())
                )
            }
            R::OtherEvent(event) => say!(
                self,
                "express-other-event",
                event = self.express_event(event)
            ),
            R::NoActionsLeft => say!(self, "refused-no-actions"),
            R::AlreadyThere(city) => say!(self, "refused-already-there", city = city),
            R::NotLinked(from, to) => say!(self, "refused-not-linked", from = from, to = to),
            R::NoFlight(city) => say!(self, "express-no-flight", city = city),
            R::NoCubes(city, colour) => {
                say!(
                    self,
                    "refused-no-cubes",
                    city = city,
                    colour = self.colour(colour)
                )
            }
            R::AlreadyCured(colour) => say!(self, "refused-cured", colour = self.colour(colour)),
            R::CureNeeds {
                colour,
                needed,
                held,
            } => {
                say!(
                    self,
                    "express-cure-needs",
                    colour = self.colour(colour),
                    needed = needed,
                    held = held
                )
            }
            R::NoPoints(colour) => say!(self, "express-no-points", colour = self.colour(colour)),
            R::NotRolled(face) => say!(
                self,
                "express-not-rolled",
                face = self.express_faces([face])
            ),
            R::CuredDie(colour) => say!(self, "express-cured-die", disease = self.disease(colour)),
            R::MustKeepBlack => say!(self, "express-must-keep-black"),
            R::MustKeepOne => say!(self, "express-must-keep-one"),
            R::OnlyTwoKept => say!(self, "express-only-two"),
            R::NoSecondChance => say!(self, "express-no-second-chance"),
        }
    }

    pub(super) fn express_line(self, Entry { what, view }: &Entry) -> Option<Line> {
        let w = self;
        let (tone, text) = match *what {
            Happening::Began
            | Happening::CityRolled {
                epidemic: false, ..
            } => return None,
            Happening::TurnBegan => (
                Tone::Heading,
                say!(
                    w,
                    "express-log-turn",
                    number = view.turn.number,
                    role = w.express_role(view.turn.role)
                ),
            ),
            Happening::Travelled { from, to, .. } if from == to => {
                (Tone::Plain, say!(w, "express-log-stay", city = w.city(to)))
            }
            Happening::Travelled { to, flew, .. } => (
                Tone::Plain,
                say!(
                    w,
                    if flew {
                        "express-log-fly"
                    } else {
                        "express-log-drive"
                    },
                    city = w.city(to)
                ),
            ),
            Happening::Treated {
                city,
                colour,
                cubes,
            } => (
                Tone::Plain,
                say!(
                    w,
                    "express-log-treated",
                    city = w.city(city),
                    colour = w.colour(colour),
                    cubes = cubes
                ),
            ),
            Happening::Cured(colour) => (
                Tone::Good,
                say!(w, "express-log-cured", colour = w.colour(colour)),
            ),
            Happening::Eradicated(colour) => (
                Tone::Good,
                say!(w, "log-eradicated", colour = w.colour(colour)),
            ),
            Happening::Rolled(which) => {
                let faces = view
                    .dice
                    .into_iter()
                    .zip(which)
                    .filter(|(_, rolled)| *rolled)
                    .map(|(die, _)| die.face);
                (
                    Tone::Plain,
                    say!(w, "express-log-rolled", faces = w.express_faces(faces)),
                )
            }
            Happening::Kept(faces) => (
                Tone::Plain,
                say!(w, "express-log-kept", faces = w.express_faces(faces)),
            ),
            Happening::Advanced { .. } => (
                Tone::Danger,
                say!(
                    w,
                    "express-log-advanced",
                    space = view.marker,
                    last = view.board.death()
                ),
            ),
            Happening::CityRolled { city, .. } => (
                Tone::Danger,
                say!(w, "express-log-epidemic", city = w.city(city)),
            ),
            Happening::Reached { colour, contact } => (Tone::Plain, w.reached(colour, contact)),
            Happening::BrokeOut {
                colour,
                ref chain,
                index,
            } => (
                Tone::Danger,
                w.broke_out(
                    (view.outbreaks, LAST_OUTBREAK),
                    colour,
                    &chain.outbreaks[index],
                ),
            ),
            Happening::EventRolled(event) => (
                Tone::Good,
                say!(
                    w,
                    "express-log-event",
                    event = w.express_event(event),
                    effect = w.express_effect(event)
                ),
            ),
            Happening::Quarantined(city) => (
                Tone::Good,
                say!(w, "express-log-quarantined", city = w.city(city)),
            ),
            Happening::Reemerged { cities, .. } if cities.is_empty() => {
                (Tone::Plain, say!(w, "express-log-nothing-returns"))
            }
            Happening::Reemerged { cities, .. } => (
                Tone::Danger,
                say!(w, "express-log-reemerged", cities = w.cities(cities)),
            ),
            Happening::Researched { colour, lost } => (
                Tone::Plain,
                say!(
                    w,
                    if lost {
                        "express-log-point-lost"
                    } else {
                        "express-log-point"
                    },
                    disease = w.disease(colour),
                    points = view.research[colour]
                ),
            ),
            Happening::Forwent(colour) => (
                Tone::Plain,
                say!(w, "express-log-forwent", colour = w.colour(colour)),
            ),
            Happening::Slept => (Tone::Good, say!(w, "log-slept")),
            Happening::RoleRolled(None) => (Tone::Plain, say!(w, "express-log-free-role")),
            Happening::RoleRolled(role) => (
                Tone::Plain,
                say!(w, "express-log-role", role = w.express_role(role)),
            ),
            Happening::Dispatched(number) => (
                Tone::Plain,
                say!(w, "express-log-dispatched", number = number),
            ),
            Happening::Ended(outcome) => (Tone::Heading, w.express_outcome(outcome)),
        };
        Some(Line { tone, text })
    }
}
