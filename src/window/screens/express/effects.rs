//! What the entry on show paints on the map.

use bevy_egui::egui::{Align2, Rect, emath::easing};

use super::{PanelContext, tray::SETTLED};
use crate::{
    express::Happening,
    i18n::say,
    outbreak::Effect,
    window::{
        map::Marks,
        play::gauges::banner,
        theme,
        ui::{
            art,
            widgets::{glyph, icon, lettered_pawn},
        },
    },
};

pub fn paint_entry(marks: &Marks, frame: Rect, cx: &PanelContext) {
    let progress = cx.session.on_show().1;
    let words = cx.words;
    let view = &cx.view;
    let light = |city| theme::disease_light(view.board.map.colour(city));
    let banner =
        |colour, title, detail| banner(&marks.painter, frame, progress, colour, title, detail);
    match cx.session.entry().what {
        _ if progress >= 1.0 => {}
        Happening::CityRolled { city, epidemic } if progress > SETTLED => {
            marks.ring(city, 3.0, theme::text());
            marks.ripple(
                city,
                if epidemic {
                    theme::danger()
                } else {
                    light(city)
                },
                true,
                (progress - SETTLED) / (1.0 - SETTLED),
            );
        }
        Happening::Reached { contact, .. } => {
            let colour = if matches!(contact.effect, Effect::Blocked(_)) {
                theme::go()
            } else {
                light(contact.city)
            };
            marks.ring(contact.city, 2.5, colour);
            marks.ripple(contact.city, colour, false, progress);
        }
        Happening::BrokeOut {
            ref chain, index, ..
        } => {
            marks.ripple(
                chain.outbreaks[index].city,
                theme::danger(),
                false,
                progress,
            );
            marks.outbreaks(chain, index, easing::cubic_out((progress * 3.0).min(1.0)));
        }
        Happening::Treated { city, .. } | Happening::Quarantined(city) => {
            marks.ripple(city, theme::go(), false, progress)
        }
        Happening::Reemerged { cities, .. } => cities
            .iter()
            .for_each(|city| marks.ripple(city, theme::danger(), false, progress)),
        Happening::TurnBegan if cx.session.review.is_none() => {
            let role = view.turn.role;
            let tint = theme::express_role(view.turn.role);
            let (painter, mark) = banner(
                tint,
                say!(
                    words,
                    "express-log-turn",
                    number = view.turn.number,
                    role = words.express_role(role)
                ),
                words.express_ability(role),
            );
            lettered_pawn(&painter, tint, words.express_letter(role), mark, 50.0);
        }
        Happening::Cured(colour) => {
            let (painter, mark) = banner(
                theme::go(),
                say!(words, "banner-cured", disease = words.disease(colour)),
                say!(words, "express-cured-detail"),
            );
            painter.add(art::cube(colour, mark, 40.0));
        }
        Happening::Eradicated(colour) => {
            let (painter, mark) = banner(
                theme::go(),
                say!(words, "banner-eradicated", disease = words.disease(colour)),
                say!(words, "express-eradicated-detail"),
            );
            painter.add(art::cube(colour, mark, 40.0));
        }
        Happening::Slept => {
            let (painter, mark) = banner(
                theme::event(),
                say!(words, "banner-slept"),
                say!(words, "banner-slept-detail"),
            );
            glyph(icon::MOON_STARS)
                .size(44.0)
                .colour(theme::event())
                .at(&painter, mark, Align2::CENTER_CENTER);
        }
        _ => {}
    }
}
