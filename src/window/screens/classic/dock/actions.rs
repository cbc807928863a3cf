//! The buttons for actions that are not travel, for the role's own ability, and for Fieldwork's.

use bevy_egui::egui::{Key, Rect, Sense, Ui, vec2};

use crate::{
    classic::{
        Card, Move, Refusal, Role, Seat, Source, Table, Target, Transport, Trip,
        rules::plays::check_source,
    },
    i18n::say,
    outbreak::{CitySet, Colour},
    window::{
        play::layout::is_narrow,
        screens::classic::{
            Intent, PanelContext,
            draft::{Draft, shares},
            offers::Offers,
            play_draft::PlayDraft,
        },
        theme,
        ui::{
            Character,
            widgets::{Button, Speaks, card_icon, hotspot, icon, pieces, plate, row, text},
        },
    },
};

/// What a button does, or why it cannot.
type Offer = Result<Intent, String>;

/// Returns the room that is left.
pub fn show(ui: &mut Ui, strip: Rect, cx: &PanelContext, offers: &Offers) -> Rect {
    let words = cx.words;
    // The usual five leave room for the rest of the strip, and more need a wide window. Without one, the
    // four that everybody knows give up their labels first.
    let more = Source::common_actions(&offers.view.field).count() as f32;
    let narrow = is_narrow(ui.ctx());
    let is_crowded = more > 0.0 && strip.width() < 860.0 + 110.0 * more;
    let mut ui = row(ui, "actions", strip);
    ui.spacing_mut().item_spacing.x = 6.0;
    let mut button = |label: String,
                      hint: String,
                      (icon, key): (_, Option<Key>),
                      offer: &dyn Fn(&PanelContext, &Offers) -> Offer| {
        let offer = cx
            .reason(offers.view.check_action())
            .map_or_else(|| offer(cx, offers), Err);
        let button = Button::new(label)
            .icon(icon)
            .hint(hint)
            .terse(narrow || (is_crowded && key.is_some_and(|key| key != Key::R)))
            .blocked(offer.clone().err());
        let clicked = key.into_iter().fold(button, Button::key).show(&mut ui);
        offer.into_iter().for_each(|intent| cx.ask(clicked, intent));
    };
    button(
        say!(words, "treat"),
        say!(words, "treat-hint"),
        (icon::STETHOSCOPE, Some(Key::T)),
        &treat,
    );
    button(
        say!(words, "build"),
        say!(words, "build-hint"),
        (icon::TENT, Some(Key::B)),
        &build,
    );
    button(
        say!(words, "share"),
        say!(words, "share-hint"),
        (icon::HANDSHAKE, Some(Key::S)),
        &share,
    );
    button(
        say!(words, "cure"),
        say!(words, "cure-hint"),
        (icon::FLASK, Some(Key::C)),
        &cure,
    );
    let role = offers.view.active().role;
    let mut key = Some(Key::R);
    if let Some(own) = role
        .card()
        .transport
        .as_ref()
        .filter(|own| own.costs_a_card)
    {
        let offer = |cx: &PanelContext, offers: &Offers| paid_trip(cx, offers, role);
        button(
            words.piece(own.verb, "name", &[]),
            words.ability(role),
            (card_icon(own.icon), key.take()),
            &offer,
        );
    }
    for source in Source::actions_of(role) {
        let offer = |cx: &PanelContext, offers: &Offers| own_action(cx, offers, source);
        button(
            words.piece(source.name(), "name", &[]),
            words.ability(role),
            (card_icon(source.icon()), key.take()),
            &offer,
        );
    }
    for source in Source::common_actions(&offers.view.field) {
        let offer = |cx: &PanelContext, offers: &Offers| own_action(cx, offers, source);
        let [name, effect] = ["name", "effect"].map(|part| words.piece(source.name(), part, &[]));
        button(name, effect, (card_icon(source.icon()), None), &offer);
    }
    if offers.chooses_a_mover() {
        ui.add_space(8.0);
        text(say!(words, "dispatch")).bold().show(&mut ui);
        for seat in offers.view.seats() {
            cx.ask(
                pawn_choice(&mut ui, cx, seat, seat == offers.mover),
                Intent::Pawn(seat),
            );
        }
    }
    strip.with_min_x(ui.min_rect().right() + 12.0)
}

/// One pawn of a row from which one is chosen. Returns whether it was clicked.
pub fn pawn_choice(ui: &mut Ui, cx: &PanelContext, seat: Seat, chosen: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(32.0, 32.0));
    let name = say!(cx.words, "hint-pawn", player = cx.name(seat));
    let response = hotspot(ui, rect, &name, Sense::click()).tip(name);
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
    let character = Character::classic(cx.view.player(seat).role);
    pieces::token(ui.painter(), character, rect.center(), 14.0, edge);
    response.clicked()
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
    let needed = view.cure_cost();
    // The size of a private hand is no secret.
    if offers.blind && cx.view.active().hand.len() < needed {
        return Err(say!(cx.words, "cure-hand-too-small", needed = needed));
    }
    let held = |colour: &Colour| view.active().hand.of_colour(view.map(), *colour);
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

fn own_action(cx: &PanelContext, offers: &Offers, source: Source) -> Offer {
    cx.reason(check_source(&offers.view, source))
        .map_or(Ok(()), Err)?;
    let mut plays = offers.legal.iter().filter_map(|&chosen| match chosen {
        Move::Play(play) if play.source == source => Some(play),
        _ => None,
    });
    let first = plays
        .clone()
        .min_by_key(|play| play.cities().count())
        .ok_or_else(|| cx.words.piece(source.name(), "nothing", &[]))?;
    let (ability, player) = (source.ability(), offers.view.turn.active);
    let result = offers.board_after(Move::Play(first));
    // Where every way comes to the same, there is nothing to pick.
    let draft = match plays.all(|play| offers.board_after(Move::Play(play)) == result) {
        true => PlayDraft {
            play: first,
            player,
        },
        false => PlayDraft::new(source, player, offers),
    };
    // With nothing to pick, to see or to lose, Undo is confirmation enough.
    let is_plain = ability.asks.is_empty() && ability.target != Target::Infections;
    Ok(match is_plain && draft.displaced(offers).is_none() {
        true => Intent::Make(vec![Move::Play(first)]),
        false => Intent::Draft(Draft::Play(draft)),
    })
}

fn paid_trip(cx: &PanelContext, offers: &Offers, role: Role) -> Offer {
    let view = &offers.view;
    let draft = Draft::PaidTrip {
        to: None,
        card: None,
    };
    if !draft.targets(offers).is_empty() {
        return Ok(Intent::Draft(draft));
    }
    // Some trip is tried, only to learn why none can be made.
    let card = view.active().hand.cities().first();
    let by = Transport::Role(role, card);
    let elsewhere = view.map().cities().without(offers.origin()).first();
    let trip = card
        .and(elsewhere)
        .map(|to| Move::Travel(Trip::of(view, offers.mover, by, to)));
    let reason = trip.and_then(|trip| cx.reason(offers.check(trip)));
    Err(reason.unwrap_or_else(|| cx.words.piece(by.verb(), "nothing", &[])))
}
