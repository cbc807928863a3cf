//! The ways to a city as the player reads them: what each is called, what it costs, where it goes.

use super::{Intent, PanelContext, draft::Draft, offers::Offers};
use crate::{
    classic::{Card, Route, Transport},
    i18n::say,
    outbreak::City,
    window::{
        map::Marks,
        theme,
        ui::widgets::{card_icon, icon},
    },
};

/// The most ways listed. The one that spends no card is always among them.
const MAX_WAYS: usize = 4;

pub struct Way<'a> {
    pub route: &'a Route,
    pub icon: &'static str,
    pub label: String,
    /// Why its card should not be spent.
    pub warning: Option<String>,
    /// `None` when it takes more actions than are left.
    pub intent: Option<Intent>,
}

pub fn ways<'a>(cx: &PanelContext, offers: &'a Offers, city: City) -> Vec<Way<'a>> {
    let any_card_pays = |route: &Route| matches!(route.fare, Some((Transport::Role(..), _)));
    let mut routes: Vec<&Route> = Vec::new();
    for route in offers.routes(city) {
        // A role's transport that any card pays for is listed once.
        let repeated = any_card_pays(route) && routes.iter().any(|other| any_card_pays(other));
        if route.fare.is_none() || (!repeated && routes.len() + 1 < MAX_WAYS) {
            routes.push(route);
        }
    }
    routes
        .into_iter()
        .map(|route| Way::new(cx, offers, city, route))
        .collect()
}

impl<'a> Way<'a> {
    fn new(cx: &PanelContext, offers: &Offers, city: City, route: &'a Route) -> Self {
        let words = cx.words;
        let only = |by| route.trips.iter().all(|trip| trip.by == by);
        let own = |by: Transport| {
            let own = by.of_role().expect("the role has a transport");
            (card_icon(own.icon), words.piece(own.verb, "way", &[]))
        };
        let first = route.trips[0].by;
        let (icon, way) = match route.fare {
            Some((Transport::Direct, _)) if route.actions() > 1 => {
                (icon::AIRPLANE_TILT, say!(words, "way-direct-on"))
            }
            Some((Transport::Direct, _)) => (icon::AIRPLANE_TILT, say!(words, "way-direct")),
            Some((Transport::Charter, _)) if route.actions() > 1 => {
                (icon::AIRPLANE_TAKEOFF, say!(words, "way-to-charter"))
            }
            Some((Transport::Charter, _)) => (icon::AIRPLANE_TAKEOFF, say!(words, "way-charter")),
            Some((by, _)) => own(by),
            None if only(Transport::Drive) => (icon::CAR, say!(words, "way-drive")),
            None if only(Transport::Shuttle) => (icon::TRAIN, say!(words, "way-shuttle")),
            None if only(first) => own(first),
            None => (icon::PATH, say!(words, "way-mixed")),
        };
        let mut intent = Intent::Make(route.moves());
        let mut warning = None;
        let label = match (route.fare, &route.trips[..route.actions() - 1]) {
            (None, _) if !offers.can_afford(route) => say!(words, "way-too-far", way = way),
            (None, stops @ ([_] | [_, _])) => {
                say!(
                    words,
                    "way-via",
                    way = way,
                    cities = words.cities(stops.iter().map(|trip| trip.to))
                )
            }
            (None, _) => say!(words, "way-free", way = way),
            (Some((Transport::Role(..), _)), _) => {
                intent = Intent::Draft(Draft::PaidTrip {
                    to: Some(city),
                    card: None,
                });
                say!(words, "way-any-card", way = way)
            }
            (Some((_, card)), _) => {
                let lost = cx.view.cure_lost_with(Card::City(card));
                warning =
                    lost.map(|colour| say!(words, "way-cure-lost", colour = words.colour(colour)));
                say!(
                    words,
                    if offers.blind {
                        "way-if-held"
                    } else {
                        "way-card"
                    },
                    way = way,
                    card = words.city(card)
                )
            }
        };
        Self {
            route,
            icon,
            label,
            warning,
            intent: offers.can_afford(route).then_some(intent),
        }
    }

    /// Draws the route on the map, with its cost in actions at the end.
    pub fn trace(&self, marks: &Marks, offers: &Offers) {
        let colour = if self.intent.is_some() {
            theme::go()
        } else {
            theme::quiet()
        };
        let mut from = offers.origin();
        for trip in &self.route.trips {
            match trip.by {
                Transport::Drive => marks.arrow(from, trip.to, colour, 1.0),
                _ => marks.flight(from, trip.to, colour),
            }
            from = trip.to;
        }
        marks.badge(from, self.route.actions(), colour);
    }
}
