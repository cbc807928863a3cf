//! Draws any game: its own board, then whichever dialog is due, or else reads the shortcuts.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Color32, Context, Key, Modifiers},
};

use super::{
    ActiveGame, Control, JournalEntry, PanelContext, Playable, Request, pause, timeline::Mark,
};
use crate::{
    engine::Outcome,
    window::{
        shell::{Command, UiContext, help::Advice},
        ui::{Outbox, widgets::announce},
    },
};

/// How a game looks.
pub trait GameScreen: Playable {
    /// What a control under the pointer can say that it stands for.
    type Hover: Copy;

    /// How far back the log goes. The history reaches the older entries.
    const LOG_ENTRIES: usize = 300;

    /// Everything but the dialogs.
    fn show(ctx: &Context, cx: &PanelContext<Self>);

    /// Shows a dialog of the game's own, if one is due. Returns whether one was.
    fn show_dialog(_ctx: &Context, _cx: &PanelContext<Self>) -> bool {
        false
    }

    fn show_ending(ctx: &Context, cx: &PanelContext<Self>, outcome: Outcome);

    /// The deal in a line, for the menu.
    fn about(cx: &PanelContext<Self>) -> String;

    /// How this game differs from the usual one, for the menu's help.
    fn rule_changes(_cx: &PanelContext<Self>) -> Vec<Advice> {
        Vec::new()
    }

    /// The game's own ways out of the menu.
    fn exits(_cx: &PanelContext<Self>) -> Vec<(String, Command)> {
        Vec::new()
    }

    /// The colour of whoever is on turn.
    fn turn_colour(view: &Self::View) -> Color32;

    /// How the timeline shows an entry, or `None` if it steps over it.
    fn timeline_mark(entry: &JournalEntry<Self>) -> Option<Mark>;
}

pub fn draw<G: GameScreen>(
    mut contexts: EguiContexts,
    active: Res<ActiveGame>,
    shell: UiContext,
    requests: Res<Outbox<Request<G>>>,
    mut save_name: Local<String>,
) -> Result {
    let Some(session) = active.session::<G>() else {
        return Ok(());
    };
    let ctx = &*contexts.ctx_mut()?;
    let cx = &PanelContext::new(session, &shell, &requests);
    G::show(ctx, cx);
    announce(ctx, "news", &session.news);
    if session.panels.menu {
        pause::show(ctx, cx, &mut save_name);
    } else if !G::show_dialog(ctx, cx) {
        match session.ending() {
            Some(outcome) => G::show_ending(ctx, cx, outcome),
            None => read_shortcuts(ctx, cx),
        }
    }
    Ok(())
}

fn read_shortcuts<G: GameScreen>(ctx: &Context, cx: &PanelContext<G>) {
    if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    for (modifiers, key, control) in [
        (Modifiers::NONE, Key::Escape, Control::Escape),
        (Modifiers::NONE, Key::Space, Control::Skip),
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Control::Redo),
        (Modifiers::COMMAND, Key::Y, Control::Redo),
        (Modifiers::COMMAND, Key::Z, Control::Undo),
    ] {
        if !(G::REAL_TIME && matches!(control, Control::Skip | Control::Redo)) {
            cx.control(
                ctx.input_mut(|input| input.consume_key(modifiers, key)),
                control,
            );
        }
    }
}
