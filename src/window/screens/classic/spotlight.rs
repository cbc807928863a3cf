//! The scenes and banners that tell what is happening, over the map.

use bevy_egui::egui::{Align2, Painter, Rect, Vec2, vec2};

use super::{PanelContext, Session, flights::DRAW_BEFORE_AN_ALARM, journal::is_won};
use crate::{
    classic::{Card, Happening, News, Outcome},
    i18n::say,
    outbreak::Colour,
    window::{
        play::tableau::{self, Tableau, banner},
        theme,
        ui::{
            Character, Illustration,
            widgets::{floating_plate, pieces, text},
        },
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
            let detail = match view.turn.actions_left > view.ruleset.actions {
                true => say!(
                    words,
                    "banner-long-turn",
                    role = words.role(role),
                    city = city,
                    actions = view.turn.actions_left
                ),
                false => say!(words, "role-in", role = words.role(role), city = city),
            };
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
        Happening::Field(news) => tell(painter, frame, picture_of(news), words.news(news, view)),
        Happening::BrokeOut { index, .. } => {
            let outbreaks = (view.outbreaks, view.ruleset.last_outbreak);
            tableau::count_the_chain(painter, frame, index, outbreaks, words)
        }
        _ => {}
    }
}

fn picture_of(news: News) -> Illustration {
    Illustration::named(match news {
        News::Released(_) => "table/checkpoint",
        News::Surfaced(_) | News::DrewFaceDown(_) | News::Incubated { .. } => "table/silent",
        News::Waned(_) | News::Recovered(_) => "table/vaccine",
        News::Bridged(_) | News::Boarded { .. } => "fieldwork/air-bridges",
        News::Weather(_) => "fieldwork/seasons",
        News::CordonLifted(_) => "events/cordon-sanitaire",
        News::Volunteered(_) => "table/volunteer",
    })
}

/// At the top of the map, which stays in view for what is told.
fn tell(painter: &Painter, frame: Rect, picture: Illustration, news: String) {
    const PICTURE: f32 = 52.0;
    let news = text(news)
        .bold()
        .size(17.0)
        .wrap((frame.width() - 260.0).min(520.0), 3);
    let size = news.lay_out(painter).size();
    let size = vec2(size.x + PICTURE + 34.0, size.y.max(PICTURE) + 14.0);
    let plate = Align2::LEFT_TOP.anchor_size(frame.min + Vec2::splat(10.0), size);
    floating_plate(painter, plate, theme::event());
    let place = Rect::from_center_size(
        plate.left_center() + vec2(7.0 + PICTURE / 2.0, 0.0),
        Vec2::splat(PICTURE),
    );
    picture.paint_cropped(painter, place, place.size(), 6.0);
    news.at(
        painter,
        place.right_center() + vec2(11.0, 0.0),
        Align2::LEFT_CENTER,
    );
}
