//! The team's plans as they are shown: in the panel beside the map, and on the map itself.

use bevy_egui::egui::{Align2, Color32, Key, Rect, Ui, vec2};

use super::{
    Intent, PanelContext,
    asking::{Appeal, Reply},
};
use crate::{
    bots::classic::Intention,
    classic::{Card, Request, Seat, Step, Table, Wish},
    i18n::say,
    window::{
        play::{Control, Drawer, log},
        theme,
        ui::{
            Character,
            widgets::{
                Button, announce, cover, floating_plate, icon, passage, pieces, take_bottom,
                take_left, take_right, take_top, text,
            },
        },
    },
};

const CARD_WIDTH: f32 = 216.0;
/// The panel lists any more.
const MOST_ON_THE_MAP: usize = 4;

fn tint(cx: &PanelContext, seat: Seat) -> Color32 {
    theme::role(cx.view.role(seat))
}

fn wish(cx: &PanelContext, request: Request) -> String {
    let kept = matches!(request.wish, Wish::Keep(_));
    match kept && !cx.sees(request.of) {
        true => say!(cx.words, "wish-keep-hidden"),
        false => cx.words.wish(request.wish, &cx.session.names),
    }
}

fn intention(cx: &PanelContext, intention: &Intention) -> String {
    let words = cx.words;
    let &Intention {
        colour,
        held,
        needed,
        meeting,
        ..
    } = intention;
    let id = if held == needed {
        "intention-ready"
    } else {
        "intention-collects"
    };
    let mut sentences = vec![say!(
        words,
        id,
        colour = words.colour(colour),
        held = held,
        needed = needed
    )];
    sentences.extend(meeting.map(|meeting| {
        say!(
            words,
            "intention-meets",
            player = cx.name(meeting.giver),
            city = words.city(meeting.city),
            card = words.card(Card::City(meeting.card))
        )
    }));
    words.paragraph(&sentences)
}

fn withdraw_button(ui: &Ui, rect: Rect, cx: &PanelContext, request: Request, name: String) {
    let button = Button::new(name)
        .icon_only(icon::X)
        .blocked(cx.session.asking_block());
    cx.ask(button.at(ui, rect), Intent::Withdraw(request));
}

pub fn ask_button(cx: &PanelContext, seat: Seat) -> Button {
    let is_asked = cx
        .session
        .state
        .asking
        .is_some_and(|asking| asking.of == seat);
    Button::new(say!(cx.words, "request-ask", player = cx.name(seat)))
        .accent(theme::go())
        .selected(is_asked)
        .blocked(cx.session.asking_block())
}

pub fn show_panel(ui: &mut Ui, panel: Rect, cx: &PanelContext) {
    let closed = log::drawer(ui, panel, say!(cx.words, "team"), false, cx.words, |ui| {
        for seat in cx.view.seats() {
            ui.push_id(seat, |ui| show_player(ui, cx, seat));
            ui.add_space(8.0);
        }
    });
    cx.control(closed, Control::Drawer(None));
}

fn show_player(ui: &mut Ui, cx: &PanelContext, seat: Seat) {
    let (words, session) = (cx.words, cx.session);
    ui.spacing_mut().item_spacing.y = 4.0;
    let (_, mut head) = ui.allocate_space(vec2(ui.available_width() - 6.0, 32.0));
    let token = take_left(&mut head, 32.0, 7.0).center();
    pieces::token(
        ui.painter(),
        Character::classic(cx.view.role(seat)),
        token,
        15.0,
        tint(cx, seat),
    );
    if session.is_computer(seat) {
        let ask = ask_button(cx, seat).icon_only(icon::CHAT_DOTS);
        let ask = ask.name(say!(words, "request-ask-panel", player = cx.name(seat)));
        cx.ask(
            ask.at(ui, take_right(&mut head, 36.0, 4.0)),
            Intent::Ask(Some(seat)),
        );
    }
    let name = text(cx.name(seat)).bold().size(16.0).fit(head.width());
    name.at(ui.painter(), head.left_center(), Align2::LEFT_CENTER);
    passage(
        ui,
        &say!(words, "team-plans-of", player = cx.name(seat)),
        |ui| {
            // They are read from the hands as they are now, which playback may not have reached.
            let known = session
                .state
                .intentions
                .iter()
                .filter(|_| session.is_caught_up());
            let mut own = known.filter(|intention| intention.seat == seat).peekable();
            if own.peek().is_none() && session.is_computer(seat) && session.is_caught_up() {
                text(say!(words, "intention-none")).size(14.0).show(ui);
            }
            for own in own {
                text(intention(cx, own)).size(14.0).show(ui);
            }
            let recap = session.narrator().recap(session.played(), seat);
            if let Some(recap) = recap.filter(|_| session.is_computer(seat)) {
                text(recap).quiet().show(ui);
            }
        },
    );
    for &request in session
        .state
        .requests
        .iter()
        .filter(|request| request.of == seat)
    {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width() - 6.0, 36.0));
        let name = say!(words, "request-withdraw-panel", wish = wish(cx, request));
        withdraw_button(
            ui,
            take_right(&mut row, 36.0, 4.0).shrink2(vec2(0.0, 4.0)),
            cx,
            request,
            name,
        );
        let id = match (session.is_computer(seat), request.insisted) {
            (false, _) => "request-promised",
            (true, false) => "request-asked",
            (true, true) => "request-insisted",
        };
        let line = text(say!(words, id, wish = wish(cx, request)))
            .size(14.0)
            .colour(tint(cx, seat));
        line.wrap(row.width(), 2)
            .at(ui.painter(), row.left_center(), Align2::LEFT_CENTER);
    }
}

/// The open requests, and whatever a teammate has to say.
pub fn show_on_the_map(ui: &Ui, frame: Rect, cx: &PanelContext) {
    let session = cx.session;
    if session.review.is_some() {
        return;
    }
    show_requests(ui, frame, cx);
    let is_free = session.state.hint.is_none()
        && session.state.trial.is_none()
        && session.state.asking.is_none();
    let active = cx.view.turn.active;
    let has_room = is_free && session.plan_on_show().is_none();
    if let Some(Reply { of, wish, replaced }) = session.state.reply.filter(|_| has_room) {
        let told = |wish| {
            self::wish(
                cx,
                Request {
                    of,
                    wish,
                    ..Request::default()
                },
            )
        };
        let mut sentences = vec![say!(cx.words, "reply", wish = told(wish))];
        sentences
            .extend(replaced.map(|old| say!(cx.words, "reply-instead", wish = told(old.wish))));
        let mut row = speak(ui, frame, cx, of, cx.words.paragraph(&sentences), 36.0);
        row.min.y += 6.0;
        cx.ask(
            Button::new(say!(cx.words, "reply-thanks")).at(ui, row),
            Intent::Thank,
        );
    } else if let Some(appeal) = session
        .appeal()
        .filter(|_| is_free && session.draft().is_none())
    {
        show_appeal(ui, frame, cx, appeal);
    } else if session.record.computer_played(cx.view.turn.number.into())
        && !matches!(cx.view.turn.step, Step::Actions | Step::Over(_))
        && let Some(recap) = session.narrator().recap(session.played(), active)
    {
        speak(ui, frame, cx, active, recap, 0.0);
    }
}

fn show_requests(ui: &Ui, frame: Rect, cx: &PanelContext) {
    let (words, marks, requests) = (cx.words, cx.marks(ui), &cx.session.state.requests);
    let mut list = frame.shrink(8.0);
    list.min.y += if cx.session.finished_game.is_some() {
        40.0
    } else {
        0.0
    };
    for city in cx.view.map().cities() {
        let bound = requests
            .iter()
            .filter(|request| request.wish.destination() == Some(city));
        for (request, place) in bound.zip(0_u8..) {
            let (unit, colour) = (marks.camera.unit(), tint(cx, request.of));
            let centre =
                marks.camera.city(city) + vec2(-25.0 - 17.0 * f32::from(place), 3.0) * unit;
            marks.ring(city, 3.0, colour);
            let character = Character::classic(cx.view.role(request.of));
            pieces::token(
                &marks.painter,
                character,
                centre,
                (11.0 * unit).max(9.0),
                colour,
            );
        }
    }
    for &request in requests.iter().rev().take(MOST_ON_THE_MAP) {
        let line = say!(
            words,
            "computer-says",
            player = cx.name(request.of),
            why = wish(cx, request)
        );
        let label = text(&line).size(14.0).fit(300.0);
        let width = label.lay_out(ui.painter()).size().x + 46.0;
        let mut chip = take_left(&mut take_top(&mut list, 28.0, 4.0), width, 0.0);
        cover(ui, chip, &line);
        floating_plate(ui.painter(), chip, tint(cx, request.of));
        let name = say!(words, "request-withdraw-named", request = &line);
        withdraw_button(
            ui,
            take_right(&mut chip, 28.0, 0.0).shrink(3.0),
            cx,
            request,
            name,
        );
        label.at(
            ui.painter(),
            chip.left_center() + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
        );
    }
    if requests.len() > MOST_ON_THE_MAP {
        let more = Button::new(say!(
            words,
            "request-more",
            count = requests.len() - MOST_ON_THE_MAP
        ));
        let place = take_left(&mut take_top(&mut list, 28.0, 0.0), 110.0, 0.0);
        cx.control(more.at(ui, place), Control::Drawer(Some(Drawer::Team)));
    }
}

/// A card in the empty ocean. Returns the `room` at its foot.
fn speak(ui: &Ui, frame: Rect, cx: &PanelContext, seat: Seat, speech: String, room: f32) -> Rect {
    let painter = ui.painter();
    announce(ui.ctx(), "teammate", &speech);
    let speech = text(speech).size(14.0).wrap(CARD_WIDTH - 20.0, 8);
    let height = speech.lay_out(painter).size().y + 54.0 + room;
    let card =
        Align2::LEFT_BOTTOM.align_size_within_rect(vec2(CARD_WIDTH, height), frame.shrink(8.0));
    floating_plate(painter, card, tint(cx, seat));
    if room > 0.0 {
        cover(ui, card, "appeal");
    }
    let mut rest = card.shrink2(vec2(10.0, 8.0));
    let mut head = take_top(&mut rest, 30.0, 5.0);
    let token = take_left(&mut head, 30.0, 7.0).center();
    pieces::token(
        painter,
        Character::classic(cx.view.role(seat)),
        token,
        14.0,
        tint(cx, seat),
    );
    let name = text(cx.name(seat)).bold().size(15.0).fit(head.width());
    name.at(painter, head.left_center(), Align2::LEFT_CENTER);
    speech.at(painter, rest.min, Align2::LEFT_TOP);
    take_bottom(&mut rest, room, 0.0)
}

fn show_appeal(
    ui: &Ui,
    frame: Rect,
    cx: &PanelContext,
    Appeal {
        intention,
        to,
        wish,
    }: Appeal,
) {
    let words = cx.words;
    let Some(meeting) = intention.meeting else {
        return;
    };
    let id = if wish.destination().is_some() {
        "appeal-meet"
    } else {
        "appeal-keep"
    };
    let speech = say!(
        words,
        id,
        player = cx.name(to),
        colour = words.colour(intention.colour),
        held = intention.held,
        needed = intention.needed,
        card = words.city(meeting.card),
        city = words.city(meeting.city)
    );
    let mut row = speak(ui, frame, cx, intention.seat, speech, 36.0);
    row.min.y += 6.0;
    let half = (row.width() - 6.0) / 2.0;
    let yes = Button::new(say!(words, "appeal-yes"))
        .icon(icon::CHECK_FAT)
        .key(Key::Y);
    cx.ask(
        yes.at(ui, take_left(&mut row, half, 6.0)),
        Intent::AnswerAppeal(true),
    );
    let no = Button::new(say!(words, "appeal-no")).key(Key::N);
    cx.ask(no.at(ui, row), Intent::AnswerAppeal(false));
    wish.destination()
        .into_iter()
        .for_each(|city| cx.marks(ui).dotted_ring(city, tint(cx, intention.seat)));
}
