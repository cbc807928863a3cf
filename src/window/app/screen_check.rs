//! Finds out beforehand whether a window can open, since Bevy panics when it cannot.

use crate::{
    i18n::{Words, say},
    window::shell::system_locale,
};

/// `Err` says what is missing and what to do about it.
pub fn check_screen() -> Result<(), String> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    check_x11()?;
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter =
        bevy::tasks::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()));
    adapter
        .map(drop)
        .map_err(|_| say!(Words::of(system_locale()), "start-no-adapter"))
}

#[cfg(all(unix, not(target_vendor = "apple")))]
fn check_x11() -> Result<(), String> {
    let words = Words::of(system_locale());
    x11rb::connect(None).map_err(|_| say!(words, "start-no-display"))?;
    // The window library loads these when it starts.
    let libraries = [
        ("libX11", "libx11-6", x11_dl::xlib::Xlib::open().is_ok()),
        (
            "libX11-xcb",
            "libx11-xcb1",
            x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(),
        ),
        (
            "libXcursor",
            "libxcursor1",
            x11_dl::xcursor::Xcursor::open().is_ok(),
        ),
        ("libXi", "libxi6", x11_dl::xinput2::XInput2::open().is_ok()),
        (
            "libxkbcommon-x11",
            "libxkbcommon-x11-0",
            xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        ),
    ];
    match libraries.into_iter().find(|(_, _, present)| !present) {
        Some((library, package, _)) => Err(say!(
            words,
            "start-no-library",
            library = library,
            package = package
        )),
        None => Ok(()),
    }
}
