//! What the entry on show paints on the map: ripples, shields and outbreak arrows.

use bevy_egui::egui::{Color32, emath::easing};

use super::PanelContext;
use crate::{
    classic::{Entry, Happening, News, Table, Transport},
    outbreak::{City, CitySet, Effect},
    window::{map::Marks, play::loss::Loss, theme},
};

/// The cities that must be on screen for a card's effect to be seen.
pub fn cities_touched(Entry { what, view }: &Entry) -> CitySet {
    match what {
        Happening::Struck(city) | Happening::Turned(city) => CitySet::of(*city),
        Happening::BrokeOut { chain, index, .. } => {
            let city = chain.outbreaks[*index].city;
            view.links(city).with(city)
        }
        Happening::Field(news) => news.cities(),
        _ => CitySet::EMPTY,
    }
}

pub fn paint(marks: &Marks, cx: &PanelContext) {
    let progress = cx.session.on_show().1;
    if let Happening::Ended(outcome) = cx.session.entry().what
        && let Some(loss) = Loss::of(cx.session.played(), outcome)
    {
        loss.paint(marks, progress, cx.words);
    }
    if progress >= 1.0 {
        return;
    }
    let ripple =
        |city: City, colour: Color32, inward: bool| marks.ripple(city, colour, inward, progress);
    let light = |city| theme::disease_light(cx.view.map().colour(city));
    match cx.session.entry().what {
        Happening::Turned(city) => ripple(city, light(city), true),
        Happening::Struck(city) => ripple(city, theme::danger(), true),
        Happening::Reached { contact, .. } => {
            let colour = if matches!(contact.effect, Effect::Blocked(_)) {
                theme::go()
            } else {
                light(contact.city)
            };
            marks.ring(contact.city, 2.5, colour);
            ripple(contact.city, colour, false);
        }
        Happening::BrokeOut {
            ref chain, index, ..
        } => {
            marks.outbreaks(chain, index, easing::cubic_out((progress * 3.0).min(1.0)));
            marks.blast(chain.outbreaks[index].city, index, progress);
        }
        Happening::Travelled { from, trip, .. } if cx.session.review.is_some() => match trip.by {
            Transport::Drive => marks.arrow(from, trip.to, theme::go(), 1.0),
            _ => marks.flight(from, trip.to, theme::go()),
        },
        Happening::Built { city, .. }
        | Happening::Treated { city, .. }
        | Happening::Cleared { city, .. } => ripple(city, theme::go(), false),
        Happening::Played { play, shown, .. } => {
            let here = play.event().is_none().then(|| cx.view.here());
            let seen = shown.into_iter().filter(|_| !cx.view.turn.reordering);
            let cities: CitySet = play.cities().map(|(_, city)| city).chain(seen).collect();
            for city in cities
                .iter()
                .chain(here.filter(|_| cities.is_empty() && play.source.ability().asks.is_empty()))
            {
                ripple(city, theme::go(), false);
            }
        }
        Happening::Field(News::Released(cube)) => {
            marks.arrow(
                cube.from,
                cube.to,
                theme::danger(),
                0.5 + 0.5 * theme::motion(progress),
            );
        }
        Happening::Field(
            news @ (News::Volunteered(_) | News::Recovered(_) | News::CordonLifted(_)),
        ) => news
            .cities()
            .iter()
            .for_each(|city| ripple(city, theme::go(), false)),
        Happening::Field(news) => news
            .cities()
            .iter()
            .for_each(|city| ripple(city, theme::event(), true)),
        _ => {}
    }
}
