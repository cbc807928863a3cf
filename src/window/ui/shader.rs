//! egui, drawn by a shader of our own.

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{EguiPlugin, render::EGUI_SHADER_HANDLE};

pub fn egui_plugin(app: &mut App) {
    // The shader takes one texture at a time.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    load_internal_asset!(app, EGUI_SHADER_HANDLE, "panels.wgsl", Shader::from_wgsl);
}
