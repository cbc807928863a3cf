//! Text boxes.

use bevy_egui::egui::{
    FontId, Id, Key, Margin, Response, RichText, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{Aim, say_at_once, targets};
use crate::{
    i18n::{Words, say},
    window::theme,
};

/// Returns whether Enter was pressed in it.
pub fn text_box(
    ui: &mut Ui,
    name: &str,
    typed: &mut String,
    hint: &str,
    width: f32,
    longest: usize,
) -> bool {
    was_entered(&edit(ui, name, typed, hint, width, longest))
}

/// The same for a name that will be shown, so it refuses letters that cannot be drawn, and says so.
pub fn name_box(
    ui: &mut Ui,
    words: Words,
    name: &str,
    typed: &mut String,
    hint: &str,
    width: f32,
    longest: usize,
) -> bool {
    let response = edit(ui, name, typed, hint, width, longest);
    let length = typed.len();
    typed.retain(theme::can_draw);
    let (changed, has_focus) = (response.changed(), response.has_focus());
    let refused = ui.data_mut(|data| {
        let refused: &mut bool = data.get_temp_mut_or_default(response.id.with("refused"));
        *refused = has_focus
            && if changed {
                typed.len() < length
            } else {
                *refused
            };
        *refused
    });
    if refused {
        say_at_once(&response, say!(words, "letter-refused"));
    }
    was_entered(&response)
}

fn edit(
    ui: &mut Ui,
    name: &str,
    typed: &mut String,
    hint: &str,
    width: f32,
    longest: usize,
) -> Response {
    finish(ui, TextEdit::singleline(typed), name, hint, width, longest)
}

fn finish(
    ui: &mut Ui,
    editor: TextEdit,
    name: &str,
    hint: &str,
    width: f32,
    longest: usize,
) -> Response {
    let editor = editor
        .id(ui.id().with(name))
        .hint_text(RichText::new(hint).color(theme::quiet()))
        .font(FontId::proportional(15.0))
        .margin(Margin::symmetric(10, 8))
        .desired_width(width)
        .char_limit(longest);
    let response = ui.add(editor);
    targets::offer(ui, &response, name, Aim::Text, None);
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

fn was_entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// For a few sentences that will be shown, so it leaves out letters that cannot be drawn.
pub fn text_area(ui: &mut Ui, name: &str, typed: &mut String, hint: &str, longest: usize) {
    let editor = TextEdit::multiline(typed).desired_rows(2).return_key(None);
    finish(ui, editor, name, hint, ui.available_width() - 20.0, longest);
    typed.retain(theme::can_draw);
}

/// Gives a box the keyboard, so that typing replaces what it holds.
pub fn select_all(ui: &Ui, id: Id) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
}
