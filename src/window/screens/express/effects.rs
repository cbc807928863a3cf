//! What the entry on show paints on the map.

use bevy_egui::egui::{Rect, emath::easing, vec2};

use super::{PanelContext, session::Session, tray::SETTLED};
use crate::{
    engine::Outcome,
    express::{Happening, LAST_OUTBREAK},
    i18n::say,
    outbreak::{Colour, Effect},
    window::{
        map::Marks,
        play::{
            loss::Loss,
            tableau::{Tableau, banner, count_the_chain},
        },
        theme,
        ui::{Character, Illustration, widgets::pieces},
    },
};

/// An epidemic's picture stays until its dice have settled.
const ALARM: f32 = SETTLED;

/// Whether a scene lies over it.
pub fn dims_the_map(session: &Session) -> bool {
    session
        .in_motion()
        .is_some_and(|(_, progress)| match session.entry().what {
            Happening::CityRolled { epidemic, .. } => epidemic && progress < ALARM,
            Happening::Cured(_) | Happening::Eradicated(_) | Happening::Ended(Outcome::Won) => true,
            _ => false,
        })
}

pub fn paint_entry(marks: &Marks, frame: Rect, cx: &PanelContext) {
    let progress = cx.session.on_show().1;
    let words = cx.words;
    let view = &cx.view;
    let light = |city| theme::disease_light(view.board.map.colour(city));
    let banner =
        |colour, title, detail| banner(&marks.painter, frame, progress, colour, title, detail);
    let diseases = Colour::EXPRESS.map(|colour| (colour, view.disease(colour)));
    let stage = |tableau: Tableau, progress, detail| {
        if cx.session.in_motion().is_some() {
            tableau.show(&marks.painter, frame, progress, detail, words)
        }
    };
    match cx.session.entry().what {
        Happening::Ended(outcome) => match Loss::of(cx.session.played(), outcome) {
            Some(loss) => loss.paint(marks, progress, words),
            None => stage(
                Tableau::Win(diseases),
                progress,
                words.express_outcome(outcome),
            ),
        },
        _ if progress >= 1.0 => {}
        Happening::CityRolled { epidemic: true, .. } if progress < ALARM => stage(
            Tableau::Epidemic,
            progress / ALARM,
            say!(words, "express-epidemic-detail"),
        ),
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
            marks.outbreaks(chain, index, easing::cubic_out((progress * 3.0).min(1.0)));
            marks.blast(chain.outbreaks[index].city, index, progress);
            count_the_chain(
                &marks.painter,
                frame,
                index,
                (view.outbreaks, LAST_OUTBREAK),
                words,
            );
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
            pieces::portrait(&painter, Character::express(role), mark);
        }
        Happening::Cured(_) if Colour::EXPRESS.iter().all(|&colour| view.cured[colour]) => {}
        Happening::Cured(colour) => stage(
            Tableau::Cure(colour, diseases, Character::express(view.turn.role)),
            progress,
            say!(words, "express-cured-detail"),
        ),
        Happening::Eradicated(colour) => stage(
            Tableau::Eradication(colour, diseases),
            progress,
            say!(words, "express-eradicated-detail"),
        ),
        Happening::Slept => {
            let (painter, mark) = banner(
                theme::event(),
                say!(words, "banner-slept"),
                say!(words, "banner-slept-detail"),
            );
            Illustration::named("events/one-quiet-night").paint_cropped(
                &painter,
                mark,
                vec2(144.0, 108.0),
                7.0,
            );
        }
        _ => {}
    }
}
