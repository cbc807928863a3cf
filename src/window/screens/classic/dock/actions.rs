//! The buttons for actions that are not travel, and for the role's own ability.

use bevy_egui::egui::{Key, Rect, Sense, Ui, vec2};

use crate::{
    classic::{Card, Event, Move, Refusal, Role, Seat, Transport, Trip, world},
    i18n::say,
    outbreak::{CitySet, Colour},
    window::{
        screens::classic::{
            Intent, PanelContext,
            draft::{Draft, shares},
            offers::Offers,
        },
        theme,
        ui::widgets::{Button, hotspot, icon, pawn, plate, row, text},
    },
};

/// What a button does, or why it cannot.
type Offer = Result<Intent, String>;

/// Returns the room that is left.
pub fn show(ui: &mut Ui, strip: Rect, cx: &PanelContext, offers: &Offers) -> Rect {
    let words = cx.words;
    let mut ui = row(ui, "actions", strip);
    ui.spacing_mut().item_spacing.x = 6.0;
    let mut button =
        |label: String, hint: String, (icon, key), offer: fn(&PanelContext, &Offers) -> Offer| {
            let offer = cx
                .reason(offers.view.check_action())
                .map_or_else(|| offer(cx, offers), Err);
            let clicked = Button::new(label)
                .icon(icon)
                .key(key)
                .hint(hint)
                .blocked(offer.clone().err())
                .show(&mut ui);
            offer.into_iter().for_each(|intent| cx.ask(clicked, intent));
        };
    button(
        say!(words, "treat"),
        say!(words, "treat-hint"),
        (icon::FIRST_AID, Key::T),
        treat,
    );
    button(
        say!(words, "build"),
        say!(words, "build-hint"),
        (icon::HOUSE, Key::B),
        build,
    );
    button(
        say!(words, "share"),
        say!(words, "share-hint"),
        (icon::HANDSHAKE, Key::S),
        share,
    );
    button(
        say!(words, "cure"),
        say!(words, "cure-hint"),
        (icon::FLASK, Key::C),
        cure,
    );
    let role = offers.view.active().role;
    match role {
        Role::ContingencyPlanner => button(
            say!(words, "store"),
            words.ability(role),
            (icon::ARCHIVE, Key::R),
            store,
        ),
        Role::OperationsExpert => button(
            say!(words, "redeploy"),
            words.ability(role),
            (icon::AIRPLANE_TAKEOFF, Key::R),
            redeploy,
        ),
        Role::Dispatcher if offers.view.check_action().is_ok() => {
            ui.add_space(8.0);
            text(say!(words, "dispatch")).bold().show(&mut ui);
            offers
                .view
                .seats()
                .for_each(|seat| pawn_choice(&mut ui, cx, seat, seat == offers.mover));
        }
        _ => {}
    }
    strip.with_min_x(ui.min_rect().right() + 12.0)
}

/// One pawn of a row from which one is chosen.
pub fn pawn_choice(ui: &mut Ui, cx: &PanelContext, seat: Seat, chosen: bool) {
    let (_, rect) = ui.allocate_space(vec2(32.0, 32.0));
    let name = say!(cx.words, "hint-pawn", player = cx.name(seat));
    let response = hotspot(ui, rect, &name, Sense::click()).on_hover_text(name);
    let edge = if chosen {
        theme::go()
    } else if response.hovered() {
        theme::link()
    } else {
        theme::edge()
    };
    plate(
        ui.painter(),
        rect,
        if chosen {
            theme::mix(theme::panel(), theme::go(), 0.3)
        } else {
            theme::raised()
        },
        edge,
    );
    pawn(
        ui.painter(),
        cx.words,
        cx.view.player(seat).role,
        rect.center(),
        24.0,
    );
    cx.ask(response.clicked(), Intent::Pawn(seat));
}

pub fn treatable(offers: &Offers) -> Vec<Colour> {
    Colour::CLASSIC
        .into_iter()
        .filter(|&colour| offers.check(Move::Treat(colour)).is_ok())
        .collect()
}

fn treat(cx: &PanelContext, offers: &Offers) -> Offer {
    match treatable(offers)[..] {
        [] => Err(say!(
            cx.words,
            "treat-nothing",
            city = cx.words.city(offers.view.active().city)
        )),
        [colour] => Ok(Intent::Make(vec![Move::Treat(colour)])),
        _ => Ok(Intent::Draft(Draft::Treat)),
    }
}

pub fn build(cx: &PanelContext, offers: &Offers) -> Offer {
    let chosen = Move::Build { from: None };
    match offers.check(chosen) {
        Ok(()) if offers.view.building_cost().is_none() => Ok(Intent::Make(vec![chosen])),
        Ok(()) | Err(Refusal::NoStationLeft) => Ok(Intent::Draft(Draft::Build { from: None })),
        Err(refusal) => Err(cx.words.refusal(refusal)),
    }
}

fn share(cx: &PanelContext, offers: &Offers) -> Offer {
    let view = &offers.view;
    let here = offers.view.active().city;
    let apart = |other: &crate::classic::Player| {
        let verdict = offers.check(Move::Give {
            card: Card::City(here),
            to: other.role,
        });
        matches!(
            verdict,
            Err(Refusal::NotTogether(_) | Refusal::SharingWithSelf)
        )
    };
    shares(offers)
        .first()
        .map(|&draft| Intent::Draft(draft))
        .ok_or_else(|| {
            let id = if view.players.iter().all(apart) {
                "share-alone"
            } else {
                "share-no-card"
            };
            say!(cx.words, id, city = cx.words.city(here))
        })
}

fn cure(cx: &PanelContext, offers: &Offers) -> Offer {
    let view = &offers.view;
    let needed = offers.view.active().role.cards_to_cure();
    let held = |colour: &Colour| view.active().hand.of_colour(*colour);
    let uncured = Colour::CLASSIC
        .into_iter()
        .filter(|&colour| !view.cured[colour]);
    let colour = uncured
        .rev()
        .max_by_key(|colour| held(colour).len())
        .unwrap_or(Colour::Blue);
    let cards = held(&colour).iter().take(needed).collect();
    cx.reason(offers.check(Move::Cure { colour, cards }))
        .map_or(Ok(()), Err)?;
    Ok(Intent::Draft(Draft::Cure(if offers.blind {
        CitySet::EMPTY
    } else {
        cards.into_iter().collect()
    })))
}

fn store(cx: &PanelContext, offers: &Offers) -> Offer {
    let verdicts = Event::ALL.map(|event| offers.check(Move::Store(event)));
    match verdicts[0] {
        _ if verdicts.iter().any(Result::is_ok) => Ok(Intent::Draft(Draft::Store(None))),
        Err(refusal @ Refusal::AlreadyStored(_)) => Err(cx.words.refusal(refusal)),
        _ => Err(say!(cx.words, "store-nothing")),
    }
}

fn redeploy(cx: &PanelContext, offers: &Offers) -> Offer {
    let active = offers.view.active();
    let card = active
        .hand
        .cities()
        .iter()
        .next()
        .ok_or_else(|| say!(cx.words, "redeploy-no-card"))?;
    let anywhere = world()
        .cities()
        .without(active.city)
        .iter()
        .next()
        .unwrap_or_default();
    let trip = Trip {
        dispatched: None,
        by: Transport::Redeploy(card),
        to: anywhere,
    };
    cx.reason(offers.check(Move::Travel(trip))).map_or(
        Ok(Intent::Draft(Draft::Redeploy {
            to: None,
            card: None,
        })),
        Err,
    )
}
