//! Joins egui's accessibility tree to the system's screen reader, both ways.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiInput, EguiInputSet, EguiPostUpdateSet,
    egui::{Event, accesskit::Action},
};

use super::keyboard::{FocusRing, KeyboardSet};
use crate::window::ui::{Pace, widgets::targets};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(
            PreUpdate,
            (build_the_tree_only_for_a_reader, obey)
                .after(EguiInputSet::WriteEguiEvents)
                .before(KeyboardSet),
        )
        .add_systems(
            PostUpdate,
            focus_on_the_ring
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
}

/// Describing every city takes time in every frame.
fn build_the_tree_only_for_a_reader(
    reader: Res<AccessibilityRequested>,
    mut context: Single<&mut EguiContext>,
    mut known: Local<Option<bool>>,
) {
    match reader.get() {
        listening if known.replace(listening) == Some(listening) => {}
        true => context.get_mut().enable_accesskit(),
        false => context.get_mut().disable_accesskit(),
    }
}

/// bevy_egui sends the tree out, but passes no request back.
fn obey(
    mut requests: MessageReader<ActionRequest>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut ring: ResMut<FocusRing>,
    mut pace: ResMut<Pace>,
) {
    let (mut context, mut input) = egui.into_inner();
    for ActionRequest(request) in requests.read() {
        pace.keep_drawing();
        if request.action != Action::Focus {
            input
                .events
                .push(Event::AccessKitActionRequest(request.clone()));
            continue;
        }
        let target = targets::last(context.get_mut(), |targets| {
            let mut all = targets.list.iter();
            all.find(|target| target.id.accesskit_id() == request.target_node)
                .cloned()
        });
        ring.on = target.or(ring.on.take());
    }
}

/// A screen reader speaks whatever has the focus, and the keys move the ring instead of egui's own.
fn focus_on_the_ring(mut output: Single<&mut EguiFullOutput>, ring: Res<FocusRing>) {
    let tree = output
        .0
        .as_mut()
        .and_then(|output| output.platform_output.accesskit_update.as_mut());
    if let Some((tree, target)) = tree.zip(ring.on.as_ref()) {
        let focus = target.id.accesskit_id();
        if tree.nodes.iter().any(|(node, _)| *node == focus) {
            tree.focus = focus;
        }
    }
}
