//! What a widget says besides its name: on hover, and to a screen reader.

use bevy_egui::egui::{
    Context, Id, Response,
    accesskit::{Live, Role},
};

use crate::window::theme;

pub trait Speaks: Sized {
    /// Shown when the pointer rests on it, unless tips are off, and read out after its name.
    fn tip(self, tip: impl Into<String>) -> Self;
    /// Read out in place of its name, for what the eye takes in along with that.
    fn spoken(self, fuller: impl FnOnce() -> String) -> Self;
    /// Read out after its name.
    fn described(self, description: impl FnOnce() -> String) -> Self;
}

impl Speaks for Response {
    fn tip(self, tip: impl Into<String>) -> Self {
        let tip = tip.into();
        let response = self.described(|| tip.clone());
        match theme::appearance().tips {
            true => response.on_hover_text(tip),
            false => response,
        }
    }

    fn spoken(self, fuller: impl FnOnce() -> String) -> Self {
        if has_a_tree(&self.ctx, self.id) {
            let fuller = fuller();
            self.ctx.accesskit_node_builder(self.id, |node| {
                node.set_author_id(node.label().unwrap_or_default().to_owned());
                node.set_label(fuller);
            });
        }
        self
    }

    fn described(self, description: impl FnOnce() -> String) -> Self {
        if has_a_tree(&self.ctx, self.id) {
            let description = description();
            self.ctx
                .accesskit_node_builder(self.id, |node| node.set_description(description));
        }
        self
    }
}

fn has_a_tree(ctx: &Context, id: Id) -> bool {
    ctx.accesskit_node_builder(id, |_| ()).is_some()
}

/// Text that is painted, for a screen reader to find.
pub fn caption(ctx: &Context, id: Id, text: &str) {
    ctx.accesskit_node_builder(id, |node| {
        node.set_role(Role::Label);
        node.set_value(text);
    });
}

/// The same, read out whenever it changes.
pub fn announce(ctx: &Context, channel: &'static str, text: &str) {
    caption(ctx, Id::new(channel), text);
    ctx.accesskit_node_builder(Id::new(channel), |node| node.set_live(Live::Polite));
}
