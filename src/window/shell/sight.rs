//! Whether the players can still see the window.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{AppLifecycle, WindowFocused, WindowOccluded},
    winit::WINIT_WINDOWS,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sight>().add_systems(PreUpdate, watch);
}

#[derive(Resource, Default)]
pub struct Sight {
    /// In this frame it has lost the focus, been covered or been suspended, or it is minimised.
    pub lost: bool,
}

fn watch(
    mut sight: ResMut<Sight>,
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut lifecycle: MessageReader<AppLifecycle>,
    _: NonSendMarker,
) {
    let losses = focus.read().filter(|change| !change.focused).count()
        + occlusion.read().filter(|change| change.occluded).count()
        + lifecycle.read().filter(|state| !state.is_active()).count();
    // Some window managers minimise a window with no word to it.
    let minimised = WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .any(|window| window.is_minimized() == Some(true))
    });
    sight.lost = losses > 0 || minimised;
}
