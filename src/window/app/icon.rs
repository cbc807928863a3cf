//! The window's icon.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::window::ui::Illustration;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_the_icon);
}

const SIZE: u32 = 128;

fn set_the_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for &WindowCreated { window } in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(window) {
                window.set_window_icon(icon());
            }
        });
    }
}

fn icon() -> Option<Icon> {
    let image = Illustration::named("icon").draw([SIZE; 2])?;
    let pixels = image
        .pixels
        .iter()
        .flat_map(|pixel| pixel.to_srgba_unmultiplied());
    Icon::from_rgba(pixels.collect(), SIZE, SIZE).ok()
}
