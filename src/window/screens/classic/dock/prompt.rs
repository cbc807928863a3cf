//! The strip while a move is being put together: what to pick, what it costs, Confirm and Cancel.

use bevy_egui::egui::{Rect, Ui};

use super::{
    actions::{self, treatable},
    picks,
    strip::say_on,
};
use crate::{
    classic::{Card, CardSet, Move, Table, Transport},
    i18n::say,
    outbreak::Colour,
    window::{
        play::layout::is_narrow,
        screens::classic::{
            Intent, PanelContext,
            draft::{Draft, discards_owed, shares},
            offers::Offers,
        },
        theme,
        ui::widgets::{Button, icon, row_from_right},
    },
};

pub fn show(ui: &mut Ui, strip: Rect, cx: &PanelContext, draft: &Draft, offers: &Offers) {
    let words = cx.words;
    let (question, confirm) = wording(cx, draft, offers);
    let mut buttons = row_from_right(ui, "prompt", strip);
    buttons.spacing_mut().item_spacing.x = 6.0;
    if !draft.is_forced() {
        cx.ask(
            Button::new(say!(words, "cancel")).show(&mut buttons),
            Intent::Cancel,
        );
    }
    if let Some(label) = confirm {
        let unfinished = draft.moves(offers).is_none().then(|| question.clone());
        let blocked =
            unfinished.or_else(|| draft.refusal(offers).map(|refusal| words.refusal(refusal)));
        let accent = if draft.event().is_some() {
            theme::event()
        } else {
            theme::go()
        };
        cx.ask(
            Button::new(label)
                .icon(icon::CHECK_FAT)
                .primary(!matches!(draft, Draft::Discard(cards) if !offers.blind && is_one_event(*cards)))
                .accent(accent)
                .blocked(blocked)
                .show(&mut buttons),
            Intent::Confirm,
        );
    }
    buttons.add_space(10.0);
    show_options(&mut buttons, cx, draft, offers);
    let room = strip.with_max_x(buttons.min_rect().left() - 10.0);
    match warning(cx, draft, offers) {
        Some(warning) => say_on(
            ui,
            room,
            cx,
            format!("{question} {warning}"),
            theme::danger(),
        ),
        None => say_on(ui, room, cx, question, theme::text()),
    }
}

fn is_one_event(cards: CardSet) -> bool {
    (cards.len(), cards.events().len()) == (1, 1)
}

fn sees_the_hand(cx: &PanelContext, draft: &Draft) -> bool {
    draft.hand(&cx.view).is_some_and(|seat| cx.sees(seat))
}

fn warning(cx: &PanelContext, draft: &Draft, offers: &Offers) -> Option<String> {
    if let Some((cities, link)) = draft.play().and_then(|draft| draft.displaced(offers)) {
        let places = link.map_or_else(|| cx.words.cities(cities), |link| cx.words.link(link));
        return Some(say!(cx.words, "warn-displaced", places = places));
    }
    if !draft.picks_cards() || sees_the_hand(cx, draft) {
        return cx.warning(draft.price(offers));
    }
    // Which colours have no card to spare is public, so all of them are named whatever is picked.
    let spends = matches!(draft, Draft::Discard(_) | Draft::PaidTrip { .. });
    let scarce = Colour::CLASSIC
        .into_iter()
        .filter(|&colour| spends && cx.view.has_no_card_to_spare(colour));
    let colours = cx.words.list(scarce.map(|colour| cx.words.colour(colour)));
    (!colours.is_empty()).then(|| say!(cx.words, "warn-scarce", colours = colours))
}

/// The choices that are made on the strip itself. They are laid out from the right.
fn show_options(ui: &mut Ui, cx: &PanelContext, draft: &Draft, offers: &Offers) {
    let words = cx.words;
    match *draft {
        Draft::Treat => {
            for colour in treatable(offers).into_iter().rev() {
                let button =
                    Button::new(say!(words, "treat-colour", colour = words.colour(colour)));
                let button = button.icon(icon::CUBE).accent(theme::disease_light(colour));
                cx.ask(button.show(ui), Intent::Make(vec![Move::Treat(colour)]));
            }
        }
        Draft::Play(draft) => picks::show(ui, cx, draft, offers),
        Draft::Share {
            giver: now_giving,
            taker: now_taking,
            ..
        } if shares(offers).len() > 1 => {
            for way in shares(offers).into_iter().rev() {
                let Draft::Share { giver, taker, .. } = way else {
                    continue;
                };
                let label = match giver == offers.view.turn.active {
                    true => say!(words, "share-give-to", player = cx.name(taker)),
                    false => say!(words, "share-take-from", player = cx.name(giver)),
                };
                let button = Button::new(label)
                    .width(if is_narrow(ui.ctx()) { 92.0 } else { 128.0 })
                    .selected((giver, taker) == (now_giving, now_taking));
                cx.ask(button.show(ui), Intent::Draft(way));
            }
        }
        Draft::Discard(cards)
            if is_one_event(cards) || (cards.len() == 1 && !sees_the_hand(cx, draft)) =>
        {
            cx.ask(
                Button::new(say!(words, "discard-play"))
                    .icon(icon::STAR)
                    .accent(theme::event())
                    .primary(!offers.blind)
                    .show(ui),
                Intent::PlayInstead,
            );
        }
        // The card of the city underfoot has other uses than a flight.
        Draft::Charter { to: None } if offers.mover == offers.view.turn.active => {
            if let Ok(intent) = actions::build(cx, offers) {
                cx.ask(
                    Button::new(say!(words, "charter-build"))
                        .icon(icon::TENT)
                        .show(ui),
                    intent,
                );
            }
        }
        _ => {}
    }
}

/// What the strip asks, and the label of the button that confirms it.
fn wording(cx: &PanelContext, draft: &Draft, offers: &Offers) -> (String, Option<String>) {
    let w = cx.words;
    let view = &cx.view;
    let here = w.city(view.active().city);
    let origin = w.city(offers.origin());
    let named = |card: Card| {
        if !sees_the_hand(cx, draft) {
            say!(w, "prompt-picked-card")
        } else {
            w.card(card)
        }
    };
    let all_out = view.stations.len() == view.ruleset.stations;
    let own = |part, arguments: &[_]| {
        w.piece(
            Transport::Role(view.active().role, None).verb(),
            part,
            arguments,
        )
    };
    let question = match *draft {
        Draft::Travel(city) => return (say!(w, "prompt-travel", city = w.city(city)), None),
        Draft::Treat => return (say!(w, "prompt-treat", city = here), None),
        Draft::Charter { to: None } => say!(w, "prompt-charter", card = origin),
        Draft::Charter { to: Some(to) } => say!(w, "prompt-fly", city = w.city(to), card = origin),
        Draft::PaidTrip { to: None, .. } => own("pick-city", &[]),
        Draft::PaidTrip {
            to: Some(to),
            card: None,
        } => own("pick-card", &[("city", w.city(to))]),
        Draft::PaidTrip {
            to: Some(to),
            card: Some(card),
        } => {
            say!(
                w,
                "prompt-fly",
                city = w.city(to),
                card = named(Card::City(card))
            )
        }
        Draft::Build { from: None } if all_out => {
            say!(w, "prompt-move-station")
        }
        Draft::Build { from } => {
            let cost = if view.building_cost().is_some() {
                "card"
            } else {
                "free"
            };
            match from {
                Some(from) => say!(
                    w,
                    "prompt-build-from",
                    city = here,
                    from = w.city(from),
                    cost = cost
                ),
                None => say!(w, "prompt-build", city = here),
            }
        }
        Draft::Cure(cards) => {
            say!(
                w,
                "prompt-cure",
                picked = cards.len(),
                needed = view.cure_cost()
            )
        }
        Draft::Share {
            giver,
            taker,
            card: None,
        } => {
            say!(
                w,
                "prompt-share-pick",
                giver = cx.name(giver),
                taker = cx.name(taker)
            )
        }
        Draft::Share {
            giver,
            taker,
            card: Some(card),
        } => {
            say!(
                w,
                "prompt-share",
                giver = cx.name(giver),
                taker = cx.name(taker),
                card = named(card)
            )
        }
        Draft::Discard(cards) => {
            let player = cx.name(draft.hand(view).unwrap_or(view.turn.active));
            let count = discards_owed(view);
            let mut picked: Vec<_> = cards.sorted(view.map()).map(named).collect();
            picked.dedup();
            let playable = offers.any(|chosen| matches!(chosen, Move::Play(_)));
            let id = match cards.len() {
                0 if playable => "prompt-discard-pick",
                0 => "prompt-discard-only",
                picked if picked < count => "prompt-discard-more",
                _ => "prompt-discard",
            };
            let card = match cards.len() > picked.len() {
                true => say!(w, "prompt-picked-cards"),
                false => w.list(picked),
            };
            say!(
                w,
                id,
                player = player,
                card = card,
                count = count,
                limit = view.ruleset.hand_limit
            )
        }
        Draft::End if view.actions_to_pass_on() > 0 => say!(
            w,
            "prompt-pass-on",
            count = view.actions_to_pass_on(),
            player = cx.name(view.turn.active.next(view.players.len()))
        ),
        Draft::End => say!(w, "prompt-end", count = view.turn.actions_left),
        Draft::Play(draft) => picks::question(cx, draft, offers),
        Draft::Order(_) => say!(w, "prompt-order"),
    };
    let confirm = match draft {
        Draft::Charter { .. } | Draft::PaidTrip { .. } => say!(w, "confirm-fly"),
        Draft::Build { .. } => say!(w, "confirm-build"),
        Draft::Cure(_) => say!(w, "confirm-cure"),
        Draft::Share { .. } => say!(w, "confirm-share"),
        Draft::Play(draft) if draft.play.event().is_none() => {
            w.piece(draft.play.source.name(), "confirm", &[])
        }
        Draft::Discard(_) => say!(w, "confirm-discard"),
        Draft::End => say!(w, "confirm-end"),
        Draft::Order(_) => say!(w, "confirm-order"),
        _ => say!(w, "confirm-event"),
    };
    (question, Some(confirm))
}
