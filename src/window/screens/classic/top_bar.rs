//! What is always in view above the map: the tracks, the supplies, the cures and the deck.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};

use super::PanelContext;
use crate::{
    classic::Disease,
    i18n::say,
    outbreak::Colour,
    window::{
        play::{
            Drawer,
            gauges::{self, alarm, heading},
        },
        theme,
        ui::widgets::{explain, glyph, icon, take_left, text},
    },
};

const TILES_LEFT: f32 = 400.0;
const TILE: Vec2 = vec2(142.0, 46.0);

/// `corner` is the bar's.
fn tile(colour: Colour, corner: Pos2) -> Rect {
    Rect::from_min_size(
        corner + vec2(TILES_LEFT + f32::from(colour as u8) * (TILE.x + 6.0), 6.0),
        TILE,
    )
}

/// Where a colour's supply is on screen.
pub fn supply_position(colour: Colour, map: Rect) -> Pos2 {
    gauges::supply_position(tile(colour, map.min - vec2(0.0, gauges::BAR_HEIGHT)))
}

pub fn show(ui: &mut Ui, bar: Rect, cx: &PanelContext) {
    let mut rest = gauges::top_bar(ui, bar);
    show_rate(ui, take_left(&mut rest, 166.0, 10.0), cx);
    let block = take_left(&mut rest, 164.0, 0.0);
    let count = cx.view.outbreaks;
    let title = say!(
        cx.words,
        "bar-outbreaks",
        count = count,
        last = cx.view.ruleset.last_outbreak
    );
    gauges::doom_track(
        ui.painter(),
        block,
        title,
        (count, cx.view.ruleset.last_outbreak),
        alarm((cx.view.ruleset.last_outbreak - count).into(), 3, 1),
    );
    explain(
        ui,
        block,
        &say!(
            cx.words,
            "bar-outbreaks-hint",
            last = cx.view.ruleset.last_outbreak
        ),
    );
    Colour::CLASSIC
        .into_iter()
        .for_each(|colour| show_disease(ui, cx, colour));
    rest.min.x = tile(Colour::Red, ui.max_rect().min).right() + 10.0;
    show_buttons(ui, &mut rest, cx);
    show_deck(ui, rest, cx);
}

fn show_rate(ui: &Ui, block: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    if view.turn.skips_infections {
        let at = block.left_top() + vec2(0.0, 9.0);
        glyph(icon::MOON_STARS)
            .size(14.0)
            .colour(theme::event())
            .at(painter, at, Align2::LEFT_CENTER);
        text(say!(words, "bar-quiet-night"))
            .size(12.0)
            .colour(theme::event())
            .at(painter, at + vec2(18.0, 0.0), Align2::LEFT_CENTER);
    } else {
        heading(painter, block, say!(words, "bar-rate"), None);
    }
    for (space, rate) in (0_u8..).zip(cx.view.ruleset.infection_track().iter().copied()) {
        let centre = block.left_bottom() + vec2(10.5 + 24.0 * f32::from(space), -13.0);
        let (fill, ink) = if space == view.epidemics_resolved {
            (theme::go(), theme::ink())
        } else {
            (theme::raised(), theme::quiet())
        };
        painter.circle_filled(centre, 10.5, fill);
        text(rate.to_string())
            .bold()
            .colour(ink)
            .at(painter, centre, Align2::CENTER_CENTER);
    }
    let hint = say!(
        words,
        "bar-rate-hint",
        rate = view.infection_rate(),
        resolved = view.epidemics_resolved,
        all = view.epidemics
    );
    explain(ui, block, &hint);
}

fn show_disease(ui: &Ui, cx: &PanelContext, colour: Colour) {
    let painter = ui.painter();
    let words = cx.words;
    let view = &cx.view;
    let tile = tile(colour, ui.max_rect().min);
    let supply = view.supply(colour);
    let outlook = view.cure_outlook(colour);
    // The hand that is fewest cards short of this cure.
    let progress = view.players.iter().map(|player| {
        (
            player.hand.of_colour(view.map(), colour).len(),
            view.ruleset.cure_cost(player.role),
        )
    });
    let (held, needed) = progress
        .min_by_key(|&(held, needed)| {
            (
                held == 0,
                needed.saturating_sub(held),
                std::cmp::Reverse(held),
            )
        })
        .unwrap_or_default();
    let cards = outlook.cards_left;
    let status = match view.disease(colour) {
        disease @ (Disease::Cured | Disease::Eradicated) => gauges::status(disease, words),
        Disease::Active if !outlook.is_possible() => (say!(words, "bar-incurable"), theme::doom()),
        Disease::Active if cx.session.hides_hands() => {
            (say!(words, "bar-no-cure", cards = cards), theme::quiet())
        }
        Disease::Active => (
            say!(
                words,
                "bar-progress",
                held = held.min(needed),
                needed = needed,
                cards = cards
            ),
            theme::quiet(),
        ),
    };
    gauges::supply_tile(
        painter,
        tile,
        (colour, supply),
        alarm(supply.into(), 7, 3),
        status,
        words,
    );
    let status = view.disease(colour).name();
    explain(
        ui,
        tile,
        &say!(
            words,
            "bar-disease-hint",
            colour = words.colour(colour),
            supply = supply,
            status = status,
            cards = cards
        ),
    );
}

fn show_deck(ui: &Ui, block: Rect, cx: &PanelContext) {
    let words = cx.words;
    let view = &cx.view;
    let alarm = alarm(view.draws_left(), 4, 1);
    heading(
        ui.painter(),
        block,
        say!(words, "bar-deck", cards = view.player_deck_size()),
        alarm,
    );
    let draws = text(say!(words, "bar-draws", count = view.draws_left()))
        .bold()
        .size(15.0)
        .colour(alarm.unwrap_or(theme::text()));
    draws.fit(block.width()).at(
        ui.painter(),
        block.left_bottom() - vec2(0.0, 13.0),
        Align2::LEFT_CENTER,
    );
    let epidemics: u8 = view.player_piles.iter().map(|pile| pile.epidemics).sum();
    explain(
        ui,
        block,
        &say!(words, "bar-deck-hint", epidemics = epidemics),
    );
}

fn show_buttons(ui: &Ui, rest: &mut Rect, cx: &PanelContext) {
    let words = cx.words;
    let session = cx.session;
    gauges::session_buttons(ui, rest, cx);
    gauges::drawer_button(
        ui,
        rest,
        cx,
        say!(words, "bar-discards"),
        icon::CARDS,
        Drawer::Discards,
    );
    gauges::risk_button(
        ui,
        rest,
        cx.shell,
        session
            .puzzle()
            .map(|_| say!(words, "puzzle-no-risk"))
            .or_else(|| session.is_guided().then(|| say!(words, "guide-is-on"))),
    );
}
