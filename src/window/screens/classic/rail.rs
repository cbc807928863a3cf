//! The column left of the map: the two decks with their discard piles, and whose turn it is.

use bevy_egui::egui::{
    Align2, CursorIcon, Key, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{
    Intent, PanelContext,
    cards::{self, Face},
    dealing::Dealing,
    draft::Draft,
    flights,
    places::{Places, Stacks},
};
use crate::{
    classic::{Move, Refusal, Table},
    i18n::say,
    window::{
        play::{
            Control, Drawer,
            gauges::{alarm, heading},
            turn::TurnPanel,
        },
        theme,
        ui::{
            Character,
            widgets::{Button, Speaks, explain, hotspot, panel, text},
        },
    },
};

/// So many cards make a stack one point taller.
const CARDS_A_LAYER: usize = 5;

pub fn show(ui: &Ui, rail: Rect, places: &Places, cx: &PanelContext) {
    panel(ui, rail, "rail");
    show_player_cards(ui, places, cx);
    show_infection_cards(ui, places.infection_cards, cx);
    show_turn(ui, places.turn, cx);
}

/// Where the top card of so many lies.
pub fn top_of(lowest: Rect, cards: usize) -> Rect {
    let layers = cards.saturating_sub(1) / CARDS_A_LAYER;
    lowest.translate(Vec2::splat(-(layers as f32) * lowest.height() / 92.0))
}

fn paint_stack(
    painter: &Painter,
    cx: &PanelContext,
    lowest: Rect,
    cards: usize,
    top: Option<Face>,
) {
    let Some(face) = top.filter(|_| cards > 0) else {
        let rim = Stroke::new(1.5, theme::edge());
        painter.rect(lowest, 6.0, theme::inset(), rim, StrokeKind::Inside);
        return;
    };
    let stock = match face {
        Face::InfectionBack | Face::Infection(_) => theme::hex(0xb4506c),
        _ => theme::paper(),
    };
    for (layer, below) in (1..cards).step_by(CARDS_A_LAYER).enumerate() {
        let shade = if layer % 2 == 0 { 0.2 } else { 0.6 };
        let rim = Stroke::new(2.0, theme::mix(stock, theme::SHADOW, shade));
        painter.rect_stroke(top_of(lowest, below), 6.0, rim, StrokeKind::Inside);
    }
    cards::paint_bare(painter, cx.words, top_of(lowest, cards), face);
}

/// A click on the discards opens both piles.
fn show_stacks(
    ui: &Ui,
    cx: &PanelContext,
    stacks: Stacks,
    deck: (usize, Face),
    pile: (usize, Option<Face>),
    name: String,
) {
    let painter = ui.painter();
    paint_stack(painter, cx, stacks.deck, deck.0, Some(deck.1));
    paint_stack(painter, cx, stacks.discards, pile.0, pile.1);
    let top = top_of(stacks.discards, pile.0);
    let response = hotspot(ui, top.union(stacks.discards), &name, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand)
        .tip(say!(cx.words, "pile-hint", pile = &name));
    let open = cx.session.drawer() == Some(Drawer::Discards);
    cx.control(
        response.clicked(),
        Control::Drawer((!open).then_some(Drawer::Discards)),
    );
    if open || response.hovered() {
        painter.rect_stroke(top, 6.0, Stroke::new(2.0, theme::go()), StrokeKind::Outside);
    }
    if pile.0 > 0 {
        let centre = match stacks.discards.height() < 50.0 {
            true => stacks.discards.right_center() + vec2(16.0, 0.0),
            false => stacks.discards.right_bottom() - vec2(4.0, 8.0),
        };
        painter.circle(
            centre,
            11.0,
            theme::raised(),
            Stroke::new(1.0, theme::link()),
        );
        text(pile.0.to_string())
            .bold()
            .at(painter, centre, Align2::CENTER_CENTER);
    }
}

fn show_player_cards(ui: &Ui, places: &Places, cx: &PanelContext) {
    let (words, view, stacks) = (cx.words, &cx.view, places.player_cards);
    let warning = alarm(view.draws_left(), 4, 1);
    let size = view.player_deck_size();
    let draws = say!(words, "bar-draws", count = view.draws_left());
    if places.draws_left.height() > 0.0 {
        heading(
            ui.painter(),
            stacks.block,
            say!(words, "bar-deck", cards = size),
            warning,
        );
        let ink = warning.unwrap_or(theme::text());
        let draws = text(&draws)
            .bold()
            .colour(ink)
            .fit(places.draws_left.width());
        draws.at(
            ui.painter(),
            places.draws_left.left_center(),
            Align2::LEFT_CENTER,
        );
    } else {
        heading(ui.painter(), stacks.block, draws.clone(), warning);
    }
    let epidemics: u8 = view.player_piles.iter().map(|pile| pile.epidemics).sum();
    explain(
        ui,
        stacks.block,
        &format!(
            "{draws}\n{}",
            say!(words, "bar-deck-hint", epidemics = epidemics)
        ),
    );
    let pile = &cx.before_landing().unwrap_or(view).player_discard;
    let top = pile.last().map(|&card| Face::Player(card));
    let name = say!(words, "pile-player", count = view.player_discard.len());
    show_stacks(
        ui,
        cx,
        stacks,
        (size, Face::PlayerBack),
        (pile.len(), top),
        name,
    );
}

fn show_infection_cards(ui: &Ui, stacks: Stacks, cx: &PanelContext) {
    let (words, view) = (cx.words, &cx.view);
    let returning = cx
        .before_landing()
        .filter(|_| flights::returns_the_discards(cx.session.entry()));
    let size = returning.unwrap_or(view).infection_deck_size();
    heading(
        ui.painter(),
        stacks.block,
        say!(words, "bar-infection-deck", cards = size),
        None,
    );
    explain(ui, stacks.block, &say!(words, "bar-infection-deck-hint"));
    let dealing = flights::being_cleared(cx).or_else(|| cx.session.dealing());
    let out = dealing.as_ref().map_or(&[][..], Dealing::cards);
    let pile = view.infection_discard.iter();
    let pile: Vec<_> = pile
        .filter(|&&city| out.iter().all(|card| card.city != city))
        .collect();
    let top = pile.last().map(|&&city| Face::Infection(city));
    let name = say!(
        words,
        "pile-infection",
        count = view.infection_discard.len()
    );
    show_stacks(
        ui,
        cx,
        stacks,
        (size, Face::InfectionBack),
        (pile.len(), top),
        name,
    );
}

fn show_turn(ui: &Ui, panel: Rect, cx: &PanelContext) {
    let (words, view) = (cx.words, &cx.view);
    let role = view.active().role;
    let name = cx.name(view.turn.active);
    let city = words.city(view.active().city);
    let place = TurnPanel {
        character: Character::classic(role),
        tint: theme::role(role),
        title: [say!(words, "turn-of", player = name), name.into()],
        detail: [
            say!(words, "role-in", role = words.role(role), city = city),
            words.role(role),
        ],
        ability: words.ability(role),
        actions: (
            view.turn.actions_left,
            view.ruleset.actions.max(view.turn.actions_left),
        ),
    }
    .show(ui, panel, cx);
    // Held in a window, the reason must not depend on whether the game has run on past it.
    let verdict = match cx.session.offers() {
        _ if cx.session.playback.is_held() => Err(Refusal::InWindow),
        offers => offers.and_then(|offers| offers.check(Move::End)),
    };
    let spent = cx
        .offers()
        .is_some_and(|offers| offers.view.turn.actions_left == 0);
    let label = match cx
        .offers()
        .map_or(0, |offers| offers.view.actions_to_pass_on())
    {
        0 => say!(words, "end-turn"),
        count => say!(words, "end-turn-passing", count = count),
    };
    let end = Button::new(label)
        .primary(spent && cx.session.state.hint.is_none())
        .key(Key::E)
        .blocked(verdict.err().map(|refusal| cx.session.explanation(refusal)));
    let intent = match spent {
        true => Intent::Make(vec![Move::End]),
        false => Intent::Draft(Draft::End),
    };
    cx.ask(end.at(ui, place), intent);
}
