//! What is always in view above the map: the tracks, the supplies, the cures and the deck.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{Desk, Intent, drawer::Drawer};
use crate::{
    classic::{Disease, INFECTION_RATES, LAST_OUTBREAK},
    outbreak::Colour,
    window::{
        art, theme,
        widgets::{Button, explain, glyph, icon, panel, plate, take_left, take_right, text},
    },
    words::say,
};

pub const HEIGHT: f32 = 58.0;
const TILES_LEFT: f32 = 400.0;
const TILE: Vec2 = vec2(142.0, 46.0);

fn tile(colour: Colour) -> Rect {
    Rect::from_min_size(pos2(TILES_LEFT + f32::from(colour as u8) * (TILE.x + 6.0), 6.0), TILE)
}

/// Where a colour's supply is on screen.
pub fn supply_position(colour: Colour) -> Pos2 {
    tile(colour).left_center() + vec2(21.0, 0.0)
}

/// The colour of a count that loses the game when it runs out.
fn alarm(left: usize, near: usize, very_near: usize) -> Option<Color32> {
    (left <= near).then_some(if left <= very_near { theme::DOOM } else { theme::DANGER })
}

fn heading(painter: &Painter, block: Rect, title: String, alarm: Option<Color32>) {
    let mut at = block.left_top() + vec2(0.0, 9.0);
    if let Some(colour) = alarm {
        at.x =
            glyph(icon::WARNING).size(14.0).colour(colour).at(painter, at, Align2::LEFT_CENTER).right() + 4.0;
    }
    text(title).size(12.0).colour(alarm.unwrap_or(theme::QUIET)).fit(block.right() - at.x).at(
        painter,
        at,
        Align2::LEFT_CENTER,
    );
}

pub fn show(ui: &mut Ui, bar: Rect, desk: &Desk) {
    panel(ui, bar, "top");
    let mut rest = bar.shrink2(vec2(12.0, 6.0));
    ui.painter().add(art::emblem(take_left(&mut rest, 34.0, 10.0).center(), 16.0));
    show_rate(ui, take_left(&mut rest, 166.0, 10.0), desk);
    show_outbreaks(ui, take_left(&mut rest, 164.0, 0.0), desk);
    Colour::ALL.into_iter().for_each(|colour| show_disease(ui, desk, colour));
    rest.min.x = tile(Colour::Red).right() + 10.0;
    show_buttons(ui, &mut rest, desk);
    show_deck(ui, rest, desk);
}

fn show_rate(ui: &Ui, block: Rect, desk: &Desk) {
    let (painter, words, view) = (ui.painter(), desk.words, &desk.view);
    if view.turn.quiet_night {
        let at = block.left_top() + vec2(0.0, 9.0);
        glyph(icon::MOON_STARS).size(14.0).colour(theme::EVENT).at(painter, at, Align2::LEFT_CENTER);
        text(say!(words, "bar-quiet-night")).size(12.0).colour(theme::EVENT).at(
            painter,
            at + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
        );
    } else {
        heading(painter, block, say!(words, "bar-rate"), None);
    }
    for (space, rate) in (0_u8..).zip(INFECTION_RATES) {
        let centre = block.left_bottom() + vec2(10.5 + 24.0 * f32::from(space), -13.0);
        let (fill, ink) = if space == view.epidemics_resolved {
            (theme::GO, theme::INK)
        } else {
            (theme::RAISED, theme::QUIET)
        };
        painter.circle_filled(centre, 10.5, fill);
        text(rate.to_string()).bold().colour(ink).at(painter, centre, Align2::CENTER_CENTER);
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

fn show_outbreaks(ui: &Ui, block: Rect, desk: &Desk) {
    let (painter, outbreaks) = (ui.painter(), desk.view.outbreaks);
    let alarm = alarm((LAST_OUTBREAK - outbreaks).into(), 3, 1);
    heading(
        painter,
        block,
        say!(desk.words, "bar-outbreaks", count = outbreaks, last = LAST_OUTBREAK),
        alarm,
    );
    for space in 1..=LAST_OUTBREAK {
        let centre = block.left_bottom() + vec2(20.5 * f32::from(space) - 11.5, -13.0);
        let fill = if space <= outbreaks { alarm.unwrap_or(theme::DANGER) } else { theme::RAISED };
        let edge = if space == LAST_OUTBREAK { theme::DOOM } else { fill };
        painter.rect(
            Rect::from_center_size(centre, Vec2::splat(18.0)),
            4.0,
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        if space == LAST_OUTBREAK {
            let ink = if outbreaks == space { theme::INK } else { theme::DOOM };
            glyph(icon::SKULL).size(12.0).colour(ink).at(painter, centre, Align2::CENTER_CENTER);
        }
    }
    explain(ui, block, &say!(desk.words, "bar-outbreaks-hint"));
}

fn show_disease(ui: &Ui, desk: &Desk, colour: Colour) {
    let (painter, words, view, tile) = (ui.painter(), desk.words, &desk.view, tile(colour));
    let (supply, outlook) = (view.supply(colour), view.cure_outlook(colour));
    let alarm = alarm(supply.into(), 7, 3);
    let edge = alarm.unwrap_or(if view.cured[colour] { theme::GO } else { theme::INSET });
    plate(painter, tile, alarm.map_or(theme::INSET, |alarm| theme::mix(theme::INSET, alarm, 0.12)), edge);
    painter.add(art::cube(colour, supply_position(colour), 22.0));
    let (left, room) = (tile.left_center() + vec2(41.0, 0.0), tile.width() - 46.0);
    let count = text(say!(words, "bar-supply", count = supply))
        .bold()
        .size(14.0)
        .colour(alarm.unwrap_or(theme::TEXT));
    let count = count.fit(room - 16.0).at(painter, left - vec2(0.0, 9.0), Align2::LEFT_CENTER);
    if let Some(alarm) = alarm {
        glyph(icon::WARNING).size(14.0).colour(alarm).at(
            painter,
            count.right_center() + vec2(3.0, 0.0),
            Align2::LEFT_CENTER,
        );
    }
    // The hand that is fewest cards short of this cure.
    let progress =
        view.players.iter().map(|player| (player.hand.of_colour(colour).len(), player.role.cards_to_cure()));
    let (held, needed) = progress
        .min_by_key(|&(held, needed)| (held == 0, needed.saturating_sub(held), std::cmp::Reverse(held)))
        .unwrap_or_default();
    let cards = outlook.cards_left;
    let (status, ink) = match view.disease(colour) {
        Disease::Eradicated => (say!(words, "bar-eradicated"), theme::GO),
        Disease::Cured => (say!(words, "bar-cured"), theme::GO),
        Disease::Active if !outlook.is_possible() => (say!(words, "bar-incurable"), theme::DOOM),
        Disease::Active if desk.session.hides_hands() => {
            (say!(words, "bar-no-cure", cards = cards), theme::QUIET)
        }
        Disease::Active => {
            (say!(words, "bar-progress", held = held, needed = needed, cards = cards), theme::QUIET)
        }
    };
    text(status).size(11.5).colour(ink).fit(room).at(painter, left + vec2(0.0, 9.5), Align2::LEFT_CENTER);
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

fn show_deck(ui: &Ui, block: Rect, desk: &Desk) {
    let (words, view) = (desk.words, &desk.view);
    let alarm = alarm(view.draws_left(), 4, 1);
    heading(ui.painter(), block, say!(words, "bar-deck", cards = view.player_deck_size()), alarm);
    let draws = text(say!(words, "bar-draws", count = view.draws_left()))
        .bold()
        .size(15.0)
        .colour(alarm.unwrap_or(theme::TEXT));
    draws.fit(block.width()).at(ui.painter(), block.left_bottom() - vec2(0.0, 13.0), Align2::LEFT_CENTER);
    let epidemics: u8 = view.player_piles.iter().map(|pile| pile.epidemics).sum();
    explain(ui, block, &say!(words, "bar-deck-hint", epidemics = epidemics));
}

fn show_buttons(ui: &Ui, rest: &mut Rect, desk: &Desk) {
    let (words, session) = (desk.words, desk.session);
    let toggle = |drawer| {
        let open = session.drawer() == Some(drawer);
        (open, Intent::Drawer((!open).then_some(drawer)))
    };
    let history = (session.review.is_some(), Intent::Review(session.review.is_none().then_some(usize::MAX)));
    for (label, icon, (selected, intent)) in [
        (say!(words, "bar-menu"), icon::LIST, (false, Intent::Pause(true))),
        (say!(words, "bar-history"), icon::CLOCK_COUNTER_CLOCKWISE, history),
        (say!(words, "bar-log"), icon::SCROLL, toggle(Drawer::Log)),
        (say!(words, "bar-discards"), icon::CARDS, toggle(Drawer::Discards)),
    ] {
        desk.ask(
            Button::new(label).icon_above(icon).selected(selected).at(ui, take_right(rest, 58.0, 4.0)),
            intent,
        );
    }
    let settings = &desk.store.settings;
    let risk = Button::new(say!(words, "bar-risk"))
        .icon_above(icon::GAUGE)
        .selected(settings.risk)
        .hint(say!(words, "risk-legend"));
    if risk.at(ui, take_right(rest, 58.0, 6.0)) {
        let mut settings = settings.clone();
        settings.risk ^= true;
        desk.commands.send(crate::window::Command::Configure(settings));
    }
}
