//! Finds out beforehand whether a window can open, since Bevy panics when it cannot.

use std::io::IsTerminal;

use bevy::render::settings::WgpuSettings;

use crate::{
    i18n::{Words, say},
    window::shell::system_locale,
};

/// `Err` says what is missing and what to do about it.
pub fn check_screen() -> Result<WgpuSettings, String> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    check_x11()?;
    super::adapters::next().ok_or_else(|| say!(Words::of(system_locale()), "start-no-adapter"))
}

/// For those who started Cordon with a click, and so have no terminal to read.
pub fn show_in_a_box(message: &str) {
    let has_a_screen =
        cfg!(any(windows, target_vendor = "apple")) || std::env::var_os("DISPLAY").is_some();
    if has_a_screen && !std::io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(say!(Words::ENGLISH, "title"))
            .set_description(message)
            .show();
    }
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
