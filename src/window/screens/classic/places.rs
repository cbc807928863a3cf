//! Where the decks, piles and seats lie on the table, for drawing them and for the cards that pass between.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::{
    classic::Seat,
    window::{
        play::{layout::Layout, turn},
        ui::widgets::{take_bottom, take_right, take_top},
    },
};

pub const STRIP: f32 = 46.0;
const SEAT: f32 = 182.0;
/// With less room than this beside the seats, no hand is spread out.
const LEAST_CENTRE: f32 = 480.0;
/// A card's height over its width.
pub const CARD_SHAPE: f32 = 1.4;

/// A deck with its discard pile.
#[derive(Clone, Copy)]
pub struct Stacks {
    pub block: Rect,
    /// The lowest card of each.
    pub deck: Rect,
    pub discards: Rect,
}

impl Stacks {
    fn within(block: Rect) -> Self {
        let roomy = block.height() >= 100.0;
        let cards = block.with_min_y(block.top() + if roomy { 30.0 } else { 23.0 });
        let height = (cards.height() - 2.0).min(92.0);
        let size = vec2(height / CARD_SHAPE, height).round();
        let deck = Rect::from_min_size(cards.min + vec2(9.0, 0.0), size);
        Self {
            block,
            deck,
            discards: deck.translate(vec2(size.x + 11.0, 0.0)),
        }
    }
}

#[derive(Clone)]
pub struct Places {
    pub map: Rect,
    pub player_cards: Stacks,
    /// Under the player deck. It has no height in a short window.
    pub draws_left: Rect,
    pub infection_cards: Stacks,
    pub turn: Rect,
    pub seats: Vec<Rect>,
    /// Where a hand is spread out, and cards are turned.
    pub centre: Option<Rect>,
    /// The centre, or else the seats, which then make way.
    pub stage: Rect,
}

impl Places {
    pub fn of(layout: &Layout, players: usize) -> Self {
        let mut rail = layout.rail.shrink(7.0);
        let stacks = ((rail.height() - turn::LEAST_HEIGHT - 30.0) / 2.0).clamp(48.0, 126.0);
        let player_cards = Stacks::within(take_top(&mut rail, stacks, 0.0));
        let draws_left = take_top(&mut rail, if stacks < 60.0 { 0.0 } else { 18.0 }, 4.0);
        let infection_cards = Stacks::within(take_top(&mut rail, stacks, 2.0));
        let height = rail.height().min(turn::LEAST_HEIGHT + 150.0);
        let whole = Rect::from_min_max(
            layout.dock.min + vec2(8.0, STRIP + 1.0),
            layout.dock.max - Vec2::splat(7.0),
        );
        let count = players as f32;
        let spare = whole.width() - count * SEAT;
        let width = match spare >= LEAST_CENTRE {
            true => SEAT + ((spare - 760.0) / count).clamp(0.0, 50.0),
            false => (whole.width() + 5.0) / count,
        };
        let mut rest = whole;
        let mut seats: Vec<_> = (0..players)
            .map(|_| take_right(&mut rest, width - 5.0, 5.0))
            .collect();
        seats.reverse();
        rest.max.x -= 4.0;
        let centre = (spare >= LEAST_CENTRE).then_some(rest);
        Self {
            map: layout.map,
            player_cards,
            draws_left,
            infection_cards,
            turn: take_bottom(&mut rail, height, 0.0),
            seats,
            centre,
            stage: centre.unwrap_or(whole),
        }
    }

    pub fn seat(&self, seat: Seat) -> Rect {
        self.seats[seat.index()]
    }

    /// Where a card leaves from or goes to. The hand of the player on turn is the one spread out.
    pub fn hand(&self, seat: Seat, active: Seat) -> Rect {
        let area = self
            .centre
            .filter(|_| seat == active)
            .unwrap_or(self.seat(seat));
        Rect::from_center_size(area.center(), vec2(66.0, 92.0))
    }
}
