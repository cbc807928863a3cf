//! The scenes and banners that tell what is happening, over the map.

use bevy_egui::egui::{Painter, Rect, vec2};

use super::{PanelContext, Session, flights::DRAW_BEFORE_AN_ALARM, journal::is_won};
use crate::{
    classic::{Card, Happening, Outcome},
    i18n::say,
    outbreak::Colour,
    window::{
        play::tableau::{self, Tableau, banner},
        theme,
        ui::{Character, Illustration, widgets::pieces},
    },
};

/// Whether a scene or a row of cards lies over it.
pub fn dims_the_map(session: &Session) -> bool {
    let entry = session.entry();
    session.in_motion().is_some_and(|_| match entry.what {
        Happening::Drew(cards) => cards.contains(&Card::Epidemic),
        Happening::Cured { .. } | Happening::Eradicated(_) => !is_won(&entry.view),
        Happening::Intensified { .. } | Happening::Reshuffled | Happening::Ended(Outcome::Won) => {
            true
        }
        _ => false,
    })
}

pub fn show(painter: &Painter, frame: Rect, cx: &PanelContext) {
    let (words, view) = (cx.words, &cx.view);
    let Some((_, progress)) = cx.session.in_motion() else {
        return;
    };
    let diseases = Colour::CLASSIC.map(|colour| (colour, view.disease(colour)));
    let stage =
        |tableau: Tableau, progress, detail| tableau.show(painter, frame, progress, detail, words);
    match cx.session.entry().what {
        Happening::TurnBegan if cx.session.puzzle().is_none() => {
            let role = view.active().role;
            let title = say!(words, "turn-of", player = cx.name(view.turn.active));
            let city = words.city(view.active().city);
            let detail = say!(words, "role-in", role = words.role(role), city = city);
            let (painter, place) =
                banner(painter, frame, progress, theme::role(role), title, detail);
            pieces::portrait(&painter, Character::classic(role), place);
        }
        Happening::Drew(cards) if cards.contains(&Card::Epidemic) => {
            tableau::prepare_the_epidemic(painter.ctx());
            let alarm = (progress - DRAW_BEFORE_AN_ALARM) / (1.0 - DRAW_BEFORE_AN_ALARM);
            if alarm > 0.0 {
                let count = cards.iter().filter(|&&card| card == Card::Epidemic).count();
                stage(
                    Tableau::Epidemic,
                    alarm,
                    say!(words, "banner-epidemic-detail", count = count),
                );
            }
        }
        Happening::Cured { colour, .. } if !is_won(view) => {
            let detail = say!(
                words,
                "banner-cured-detail",
                player = cx.name(view.turn.active)
            );
            stage(
                Tableau::Cure(colour, diseases, Character::classic(view.active().role)),
                progress,
                detail,
            )
        }
        Happening::Eradicated(colour) if !is_won(view) => {
            let detail = say!(words, "banner-eradicated-detail");
            stage(Tableau::Eradication(colour, diseases), progress, detail)
        }
        Happening::Ended(Outcome::Won) => stage(
            Tableau::Win(diseases),
            progress,
            words.outcome(Outcome::Won),
        ),
        Happening::InfectionsSkipped => {
            let (title, detail) = (
                say!(words, "banner-slept"),
                say!(words, "banner-slept-detail"),
            );
            let (painter, place) = banner(painter, frame, progress, theme::event(), title, detail);
            Illustration::named("events/one-quiet-night").paint_cropped(
                &painter,
                place,
                vec2(144.0, 108.0),
                7.0,
            );
        }
        Happening::BrokeOut { index, .. } => {
            let outbreaks = (view.outbreaks, view.ruleset.last_outbreak);
            tableau::count_the_chain(painter, frame, index, outbreaks, words)
        }
        _ => {}
    }
}
