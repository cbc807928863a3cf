//! Makes a move as a player would: by clicks, with open hands.

use cordon::testing::{ability::Pick, *};

use super::{table::world, window::Window};

fn name(city: City) -> &'static str {
    world().name(city)
}

impl Window {
    /// Returns `false`, having done nothing, for a move that the window does not offer because a
    /// free way does the same.
    pub fn perform(&mut self, chosen: Move) -> bool {
        let view = self.view();
        let before = self.record().history.moves().len();
        let player = |role| format!("Player {}", view.seat_of(role).unwrap().index() + 1);
        match chosen {
            Move::Travel(trip) if !self.travel(&view, trip) => return false,
            Move::Travel(_) => {}
            Move::Build { from: None } if view.building_cost().is_none() => _ = self.click("Build"),
            Move::Build { from } => _ = self.click("Build").pick(from).click("Build the station"),
            Move::Treat(colour) => {
                _ = self.click(&format!(
                    "{} cubes in {}",
                    colour.name(),
                    name(view.active().city)
                ))
            }
            Move::Cure { colour, cards } => {
                self.click("Cure");
                let most = Colour::CLASSIC
                    .into_iter()
                    .rev()
                    .filter(|&c| !view.cured[c])
                    .max_by_key(|&c| view.active().hand.of_colour(world(), c).len());
                let offered: CitySet = view
                    .active()
                    .hand
                    .of_colour(world(), most.unwrap_or(colour))
                    .iter()
                    .take(cards.len())
                    .collect();
                let wanted: CitySet = cards.into_iter().collect();
                ((offered - wanted) | (wanted - offered))
                    .iter()
                    .for_each(|card| _ = self.card(Card::City(card)));
                self.click("Discover the cure");
            }
            Move::Give { card, to } => self.share(&format!("Give to {}", player(to)), card),
            Move::Take { card, .. } => _ = self.card(card).click("Pass the card"),
            Move::Discard(card) => _ = self.card(card).click("Discard"),
            Move::Play(play) => self.play(&view, play),
            Move::Order(cards) => {
                let slots = view.shown_cards().into_iter().map(|city| {
                    self.widget(&format!("{} in the Forecast", name(city)))
                        .rect
                        .center()
                });
                for (city, slot) in cards.into_iter().zip(slots.collect::<Vec<_>>()) {
                    let from = self
                        .widget(&format!("{} in the Forecast", name(city)))
                        .rect
                        .center();
                    self.drag(from, slot);
                }
                self.click("Put them back");
            }
            Move::End if view.turn.actions_left == 0 => _ = self.click("End turn"),
            Move::End => _ = self.click("End turn* > End the turn"),
            Move::Continue => _ = self.click("Continue"),
        }
        let made = self.record().history.moves().nth(before);
        let same_place =
            matches!((made, chosen), (Some(Move::Travel(a)), Move::Travel(b)) if a.to == b.to);
        assert!(
            made == Some(chosen) || same_place,
            "{chosen:?} became {made:?}: {:?}",
            self.painted().texts
        );
        true
    }

    fn play(&mut self, view: &View, play: Play) {
        let label = |part| Words::ENGLISH.piece(play.source.name(), part, &[]);
        match play.event() {
            Some(event) => self.card(Card::Event(event)),
            None => self.click(&label("name")),
        };
        let ability = play.source.ability();
        if play.event().is_none() && ability.asks.is_empty() && ability.target != Target::Infections
        {
            if self.shows("the oldest moves") {
                self.click(&label("confirm"));
            }
            return;
        }
        if self.find("Play it instead").is_some() {
            self.click("Play it instead");
        }
        for pick in play.answers().filter_map(|(_, pick)| pick) {
            self.click(&match pick {
                Pick::Pawn(role) => {
                    format!("Move Player {}", view.seat_of(role).unwrap().index() + 1)
                }
                Pick::City(city) => name(city).into(),
                Pick::Colour(colour) => Words::ENGLISH.disease(colour),
                Pick::Event(event) => format!("{} in Player*", event.name()),
            });
        }
        self.click(
            &play
                .event()
                .map_or_else(|| label("confirm"), |_| "Play the event".into()),
        );
    }

    fn card(&mut self, card: Card) -> &mut Self {
        self.click(&format!("{} card", card.name(world())))
    }

    fn pick(&mut self, cities: impl IntoIterator<Item = City>) -> &mut Self {
        cities
            .into_iter()
            .fold(self, |window, city| window.click(name(city)))
    }

    fn share(&mut self, way: &str, card: Card) {
        self.click("Share");
        if self.find(way).is_some() {
            self.click(way);
        }
        if !self.widget("Pass the card").enabled {
            self.card(card);
        }
        self.click("Pass the card");
    }

    fn travel(&mut self, view: &View, trip: Trip) -> bool {
        let pawn = trip
            .dispatched
            .map_or(view.turn.active, |role| view.seat_of(role).unwrap());
        let free = Routes::new(view, pawn)
            .free(trip.to)
            .is_some_and(|route| route.actions() == 1);
        if free && trip.by == Transport::Direct {
            return false;
        }
        if view.active().role.card().moves_others {
            self.click(&format!("Move Player {}", pawn.index() + 1));
        }
        match trip.by {
            Transport::Drive | Transport::Shuttle | Transport::Role(_, None) => {
                self.pick([trip.to])
            }
            Transport::Direct => self
                .card(Card::City(trip.to))
                .click(&format!("Direct flight: discard {}", name(trip.to))),
            Transport::Charter => self
                .card(Card::City(view.player(pawn).city))
                .pick([trip.to])
                .click("Fly"),
            Transport::Role(_, Some(card)) => self
                .click(&Words::ENGLISH.piece(trip.by.verb(), "name", &[]))
                .pick([trip.to])
                .card(Card::City(card))
                .click("Fly"),
        };
        true
    }
}
