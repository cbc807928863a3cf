//! The program alone in a `.tar.gz`, and a `.deb`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_packager::{PackageFormat, config::DebianConfig};
use xshell::cmd;

use crate::{
    archive,
    project::{Project, processor},
};

/// That of Debian 10 and Red Hat 8. Zig links against it, whichever this system has.
const OLDEST_GLIBC: &str = "2.28";

/// Besides the C library. All but ALSA are loaded only when the window opens.
const LIBRARIES: [&str; 10] = [
    "libasound2t64 | libasound2",
    "libx11-6",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "libvulkan1",
    "mesa-vulkan-drivers | vulkan-icd",
    // An older Mesa cannot show Vulkan on a remote or virtual display, and OpenGL is tried next.
    "libegl1",
    "libgl1-mesa-dri",
];

const SUMMARY: &str = "cooperative board game about stopping diseases";
const ABOUT: &str = "\
Cordon plays Pandemic and two dice relatives, for friends at one screen or
with computer teammates, and shows a class how one outbreak becomes five.
It is unofficial, and uses none of the designers' art or wording.";

pub fn package(project: &Project, target: &str) -> Result<Vec<PathBuf>> {
    let shell = &project.shell;
    cmd!(shell, "cargo-zigbuild --version")
        .quiet()
        .read()
        .context("this needs cargo-zigbuild: `pipx install cargo-zigbuild`")?;
    // This system's ALSA may want a newer glibc. It is only named, and a player's own is loaded.
    let despite_alsa = "-Clink-arg=-Wl,--allow-shlib-undefined";
    cmd!(
        shell,
        "cargo-zigbuild rustc --locked --profile dist --features sound --target {target}.{OLDEST_GLIBC} --bin cordon -- {despite_alsa}"
    )
    .run()?;
    let program = project.built(target, "cordon");
    let name = |ending| project.package(&format!("linux-{}.{ending}", processor(target)));
    let (tar, deb) = (name("tar.gz"), name("deb"));
    archive::tar(&program, &tar)?;

    let glibc = format!("libc6 (>= {OLDEST_GLIBC})");
    let licence = project.file("LICENSE").display().to_string();
    let debian = DebianConfig::new()
        .section("games")
        .depends([&*glibc].into_iter().chain(LIBRARIES))
        .desktop_template(project.file("packaging/cordon.desktop"))
        .files([(licence, "usr/share/doc/cordon/copyright")]);
    let made = project.bundle(PackageFormat::Deb, &program, |config| {
        config.description = Some(SUMMARY.into());
        config.long_description = Some(ABOUT.into());
        config.target_triple = Some(target.into());
        config.deb = Some(debian);
    })?;
    shell.copy_file(made, &deb)?;
    Ok(vec![tar, deb])
}
