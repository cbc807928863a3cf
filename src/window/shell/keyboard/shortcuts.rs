//! The keys that work on every screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiInput,
    egui::{Event, Key, Modifiers},
};

use crate::{
    storage::SCALES,
    window::shell::{Command, Sheet, UiContext},
};

pub fn read(mut contexts: EguiContexts, shell: UiContext) -> Result {
    let ctx = contexts.ctx_mut()?;
    let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
    shell.commands.send_if(
        pressed(Modifiers::NONE, Key::F1),
        Command::Sheet(Sheet::Keys),
    );
    shell.commands.send_if(
        pressed(Modifiers::NONE, Key::F2),
        Command::Sheet(Sheet::Reference),
    );
    shell.configure(pressed(Modifiers::NONE, Key::F11), |settings| {
        settings.full_screen ^= true
    });
    shell.configure(pressed(Modifiers::COMMAND, Key::M), |settings| {
        settings.muted ^= true
    });
    let now = (ctx.zoom_factor() * 100.0).round() as u16;
    let larger = pressed(Modifiers::COMMAND, Key::Plus) || pressed(Modifiers::COMMAND, Key::Equals);
    shell.configure(larger, |settings| {
        settings.scale = SCALES
            .into_iter()
            .find(|&scale| scale > now)
            .or(settings.scale)
    });
    shell.configure(pressed(Modifiers::COMMAND, Key::Minus), |settings| {
        settings.scale = SCALES
            .into_iter()
            .rfind(|&scale| scale < now)
            .or(settings.scale)
    });
    shell.configure(pressed(Modifiers::COMMAND, Key::Num0), |settings| {
        settings.scale = None
    });
    Ok(())
}

/// bevy_egui gives each key the modifiers that are down at the end of the frame, so a Ctrl+Z that is
/// over within one slow frame would lose its Ctrl.
pub fn keep_quick_modifiers(keys: Res<ButtonInput<KeyCode>>, mut input: Single<&mut EguiInput>) {
    let command = if cfg!(target_os = "macos") {
        [KeyCode::SuperLeft, KeyCode::SuperRight]
    } else {
        [KeyCode::ControlLeft, KeyCode::ControlRight]
    };
    for event in &mut input.events {
        if let Event::Key {
            modifiers,
            pressed: true,
            ..
        } = event
        {
            modifiers.command |= keys.any_just_released(command);
            modifiers.shift |= keys.any_just_released([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        }
    }
}
