//! The strip while a request is being put together, and during a trial.

use bevy_egui::egui::{Key, Rect, Ui};

use super::strip::say_on;
use crate::{
    classic::{Seat, Wish},
    engine::Indexed,
    i18n::say,
    window::{
        play::{Control, Drawer, layout::is_narrow},
        screens::classic::{
            Intent, PanelContext,
            asking::{Asking, Pointed},
            team,
            trial::{Trial, TrialStep},
        },
        theme,
        ui::widgets::{Button, icon, row_from_right, take_right},
    },
};

pub fn show_asking(ui: &mut Ui, strip: Rect, cx: &PanelContext, asking: Asking) {
    let (words, player) = (cx.words, cx.name(asking.of));
    let mut buttons = row_from_right(ui, "asking", strip);
    buttons.spacing_mut().item_spacing.x = 6.0;
    cx.ask(
        Button::new(say!(words, "cancel")).show(&mut buttons),
        Intent::Ask(None),
    );
    let wishes = cx.session.wishes(asking);
    let share = (strip.width() - 110.0) / wishes.len().max(1) as f32 - 6.0;
    for (place, &wish) in wishes.iter().enumerate().rev() {
        let sign = match wish {
            Wish::Go(_) => icon::MAP_PIN,
            Wish::Treat(_) => icon::STETHOSCOPE,
            Wish::Meet(..) => icon::HANDSHAKE,
            Wish::Collect(_) => icon::FLASK,
            Wish::Keep(_) => icon::LOCK_SIMPLE,
        };
        let button = Button::new(words.wish(wish, &cx.session.names))
            .icon(sign)
            .primary(place == 0);
        let button = if is_narrow(ui.ctx()) {
            button.width(share.min(220.0))
        } else {
            button
        };
        cx.ask(button.show(&mut buttons), Intent::Wish(asking.of, wish));
    }
    let line = match asking.pointed {
        Some(_) if !wishes.is_empty() => say!(words, "request-pick", player = player),
        Some(Pointed::Card(_)) => say!(words, "request-not-theirs", player = player),
        _ => say!(words, "request-point", player = player),
    };
    say_on(
        ui,
        strip.with_max_x(buttons.min_rect().left() - 10.0),
        cx,
        line,
        theme::text(),
    );
}

/// On a computer's seat.
pub fn show_ask(ui: &Ui, rect: Rect, cx: &PanelContext, seat: Seat) {
    let is_the_first =
        (0..seat.index()).all(|other| !cx.session.is_computer(Seat::from_index(other)));
    let button = team::ask_button(cx, seat).icon_only(icon::CHAT_DOTS);
    let button = if is_the_first {
        button.key(Key::Q)
    } else {
        button
    };
    let is_asked = cx
        .session
        .state
        .asking
        .is_some_and(|asking| asking.of == seat);
    cx.ask(
        button.at(ui, rect),
        Intent::Ask((!is_asked).then_some(seat)),
    );
}

/// Takes its room from the right of `strip`.
pub fn show_team_button(ui: &Ui, strip: &mut Rect, cx: &PanelContext) {
    let (words, narrow) = (cx.words, is_narrow(ui.ctx()));
    let open = cx.session.drawer() == Some(Drawer::Team);
    let button = Button::new(say!(words, "team"))
        .icon(icon::CHATS_CIRCLE)
        .selected(open);
    let rect = take_right(strip, if narrow { 36.0 } else { 96.0 }, 6.0);
    cx.control(
        button
            .hint(say!(words, "team-hint"))
            .terse(narrow)
            .at(ui, rect),
        Control::Drawer((!open).then_some(Drawer::Team)),
    );
}

/// Takes its room from the right of `strip`.
pub fn show_trial_buttons(ui: &Ui, strip: &mut Rect, cx: &PanelContext, trial: &Trial) {
    let (words, narrow) = (cx.words, is_narrow(ui.ctx()));
    let mut put = |button: Button, width, step| {
        let rect = take_right(strip, if narrow { 36.0 } else { width }, 6.0);
        cx.ask(
            button.terse(narrow).accent(theme::event()).at(ui, rect),
            Intent::Trial(step),
        );
    };
    let back = Button::new(say!(words, "trial-take-back")).icon(icon::LIGHTBULB);
    put(back.terse(true), 36.0, TrialStep::TakeBack);
    let compare = Button::new(say!(words, "trial-compare"))
        .icon(icon::SCALES)
        .key(Key::H);
    let thinking = trial.is_thinking().then(|| say!(words, "advice-thinking"));
    put(
        compare
            .primary(cx.session.draft().is_none())
            .blocked(thinking),
        124.0,
        TrialStep::Compare,
    );
}
