//! One room: its crates, its groups of die spaces with their rewards, and its two buttons.

use bevy_egui::egui::{Align2, Key, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Intent, PanelContext, aircraft, keys, moments, pieces};
use crate::{
    i18n::say,
    rapid::{Gesture, Happening, Move, Room, SPACES},
    window::{
        theme,
        ui::{
            Illustration,
            widgets::{
                Button, Speaks, glyph, hotspot, icon, keyed, take_bottom, take_left, take_top, text,
            },
        },
    },
};

const SPACE: f32 = 25.0;
/// In seconds: how long crates take to reach the bay.
const LOADING: f32 = 0.55;

/// Where the pawns stand.
pub fn floor(room: Rect) -> Rect {
    room.shrink(6.0)
        .with_min_y(room.bottom() - 74.0)
        .with_max_y(room.bottom() - 40.0)
}

pub fn show(ui: &Ui, board: Rect, cx: &PanelContext, room: Room) {
    let rect = aircraft::place(board, room);
    let painter = ui.painter();
    let view = &cx.view;
    let words = cx.words;
    let (sign, tint) = pieces::room_look(room);
    let response = keyed(
        ui,
        rect,
        &words.room(room),
        (room == view.active().room).then_some(Key::G),
    );
    cx.offer(&response, Gesture::Walk(room));
    let edge = match cx.can(Gesture::Walk(room)) {
        true if response.hovered() => theme::go(),
        _ if room == view.active().room => theme::rapid_role(view.active().role),
        _ => theme::mix(theme::panel(), tint, 0.25),
    };
    if let Some(floor) = Illustration::find(&format!("cabin/{}", room.name())) {
        floor.paint_cropped(painter, rect, rect.size(), 6.0);
    }
    painter.rect_stroke(rect, 6.0, Stroke::new(2.0, edge), StrokeKind::Inside);
    let mut rest = rect.shrink(6.0);
    let title = take_top(&mut rest, 20.0, 6.0);
    glyph(sign)
        .size(17.0)
        .colour(tint)
        .at(painter, title.left_center(), Align2::LEFT_CENTER);
    text(words.room(room))
        .bold()
        .size(15.0)
        .fit(title.width() - 42.0)
        .at(
            painter,
            title.left_center() + vec2(21.0, 0.0),
            Align2::LEFT_CENTER,
        );
    keys::paint_cap(
        painter,
        title.right_center() - vec2(9.0, 0.0),
        keys::ROOM_KEYS[room as usize],
    );
    show_buttons(ui, take_bottom(&mut rest, 30.0, 38.0), cx, room);
    show_groups(ui, take_bottom(&mut rest, 50.0, 6.0), cx, room);
    match room.supply() {
        Some(supply) => {
            for piece in 0..view.stock(supply) {
                pieces::crate_at(
                    painter,
                    supply,
                    floor(rect).right_center()
                        + vec2(
                            -9.0 - 19.0 * f32::from(piece % 2),
                            12.0 - 18.0 * f32::from(piece / 2),
                        ),
                    18.0,
                    true,
                );
            }
        }
        None if room == Room::CargoBay => show_bay(ui, rest, board, cx),
        None => {}
    }
}

fn show_groups(ui: &Ui, row: Rect, cx: &PanelContext, room: Room) {
    let painter = ui.painter();
    let view = &cx.view;
    let words = cx.words;
    let facts = view.kit.room(room);
    let filled = view.filled(room);
    let skipped = u8::from(room == Room::Recycling && view.skipped);
    let gap = ((row.width() - SPACES as f32 * (SPACE + 1.0))
        / (facts.groups.len() - 1).max(1) as f32)
        .min(5.0);
    let mut left = row.center().x
        - (f32::from(view.kit.spaces(room)) * (SPACE + 1.0)
            + gap * (facts.groups.len() - 1) as f32)
            / 2.0;
    for ((end, &size), number) in view.kit.group_ends(room).zip(&facts.groups).zip(1..) {
        let group = Rect::from_min_size(
            bevy_egui::egui::pos2(left, row.top()),
            vec2(f32::from(size) * (SPACE + 1.0), SPACE + 6.0),
        );
        let gesture = Gesture::Fill(room, end);
        let name = say!(
            words,
            "rapid-group",
            number = number,
            room = words.room(room)
        );
        let response = hotspot(
            ui,
            group.expand2(vec2(gap / 2.0, 4.0)),
            &name,
            Sense::click(),
        );
        cx.offer(&response, gesture);
        let placed: u8 = cx
            .plan(gesture)
            .iter()
            .flatten()
            .map(|chosen| {
                if let Move::Assign(dice) = chosen {
                    dice.len()
                } else {
                    0
                }
            })
            .sum();
        let reachable =
            filled < end && placed > 0 && view.filled_for_assigning(room) + placed > end - size;
        let edge = if reachable {
            Stroke::new(if response.hovered() { 3.0 } else { 2.0 }, theme::go())
        } else {
            Stroke::new(1.0, theme::link())
        };
        painter.rect(
            group,
            5.0,
            if reachable {
                theme::mix(theme::sea(), theme::go(), 0.18)
            } else {
                theme::sea()
            },
            edge,
            StrokeKind::Middle,
        );
        for space in end - size..end {
            let centre = group.left_center()
                + vec2((SPACE + 1.0) * (f32::from(space + size - end) + 0.5), 0.0);
            match space
                .checked_sub(skipped)
                .map(|die| view.assigned[room as usize].get(usize::from(die)))
            {
                None => {
                    _ = glyph(icon::CHECK_FAT).size(15.0).colour(theme::go()).at(
                        painter,
                        centre,
                        Align2::CENTER_CENTER,
                    )
                }
                Some(Some(&(face, owner))) => pieces::die(
                    painter,
                    face,
                    centre - vec2(0.0, 1.0),
                    SPACE - 3.0,
                    0.0,
                    Stroke::new(2.0, theme::rapid_role(view.players[owner.index()].role)),
                ),
                Some(None) => {
                    _ = glyph(
                        room.face()
                            .map_or(icon::NOT_EQUALS, |face| pieces::look(face).0),
                    )
                    .size(15.0)
                    .colour(theme::link())
                    .at(painter, centre, Align2::CENTER_CENTER)
                }
            }
            let reward = facts.rewards[usize::from(space) + 1];
            if reward > 0 {
                let colour = if filled == space + 1 {
                    theme::go()
                } else {
                    theme::quiet()
                };
                let label = say!(
                    words,
                    if room == Room::Recycling {
                        "rapid-reward-waste"
                    } else {
                        "rapid-reward-crates"
                    },
                    count = reward
                );
                text(label).bold().colour(colour).at(
                    painter,
                    centre + vec2(0.0, 18.0),
                    Align2::CENTER_TOP,
                );
            }
        }
        left = group.right() + gap;
    }
}

fn show_buttons(ui: &Ui, mut row: Rect, cx: &PanelContext, room: Room) {
    let words = cx.words;
    let name = cx.words.room(room);
    let reroll = Button::new(say!(words, "rapid-reroll-for", room = &name))
        .icon_only(icon::ARROWS_CLOCKWISE);
    offer_button(
        ui,
        take_left(&mut row, 36.0, 4.0),
        cx,
        reroll,
        Gesture::RerollFor(room),
    );
    let risk = cx.view.chance_of_losing(room);
    let is_risky = risk > 0.0 && cx.view.reward(room) > 0;
    let button = match room {
        Room::CargoBay => Button::new(say!(words, "rapid-deliver")),
        _ if is_risky => Button::new(words.percent(risk.into()))
            .icon(icon::SKULL)
            .accent(theme::danger()),
        _ => Button::new(say!(words, "rapid-activate")),
    };
    let button = button.name(say!(words, "rapid-activate-room", room = &name));
    let button = button.primary(room != Room::Recycling || cx.view.waste > 0);
    offer_button(ui, row, cx, button, Gesture::Activate(room));
}

pub fn offer_button(ui: &Ui, rect: Rect, cx: &PanelContext, button: Button, gesture: Gesture) {
    let button = button
        .blocked(cx.plan(gesture).err())
        .silent(cx.session.state.just_made == Some(gesture) || cx.session.computer_is_on_turn());
    cx.offer(&button.respond(ui, rect), gesture);
}

/// A marked crate goes back first when the bay needs space.
fn show_bay(ui: &Ui, rect: Rect, board: Rect, cx: &PanelContext) {
    let painter = ui.painter();
    let mut crates = cx.view.bay.iter();
    let mut loading = moments::fresh(cx).find_map(|(what, seconds)| match *what {
        Happening::Loaded(supply, count) => Some((supply, count, seconds / LOADING)),
        _ => None,
    });
    for place in 0..cx.view.kit.bay {
        let centre =
            rect.center() + vec2(f32::from(place % 3) - 1.0, f32::from(place / 3) - 1.0) * 35.0;
        let slot = Rect::from_center_size(centre, Vec2::splat(31.0));
        painter.rect(
            slot,
            3.0,
            theme::sea(),
            Stroke::new(1.0, theme::edge()),
            StrokeKind::Inside,
        );
        let Some(supply) = crates.next() else {
            continue;
        };
        let name = say!(
            cx.words,
            "rapid-crate",
            number = place + 1,
            supply = cx.words.face(supply.face())
        );
        cx.ask(
            hotspot(ui, slot, &name, Sense::click())
                .tip(say!(cx.words, "rapid-crate-hint"))
                .clicked(),
            Intent::MarkCrate(place.into()),
        );
        let mut at = centre;
        if let Some((loaded, count @ 1.., progress)) = &mut loading
            && *loaded == supply
        {
            *count -= 1;
            let lag = 0.12 * f32::from(*count);
            let from = floor(aircraft::place(board, supply.room())).right_center();
            at = from.lerp(centre, theme::phase(*progress, lag..1.0 + lag));
        }
        pieces::crate_at(painter, supply, at, 31.0, true);
        if cx.session.state.marks[1] >> place & 1 == 1 {
            painter.rect_stroke(
                slot,
                3.0,
                Stroke::new(3.0, theme::text()),
                StrokeKind::Middle,
            );
        }
    }
}
