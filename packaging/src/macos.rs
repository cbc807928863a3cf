//! A zip with `Cordon.app`, for both kinds of processor.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_packager::{PackageFormat, config::MacOsConfig};
use xshell::cmd;

use crate::project::Project;

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
/// The first that runs on Apple's own processors. The README states it too.
const OLDEST: &str = "11.0";

pub fn package(project: &Project) -> Result<Vec<PathBuf>> {
    let shell = &project.shell;
    for target in TARGETS {
        cmd!(shell, "rustup target add {target}").run()?;
        cmd!(
            shell,
            "cargo build --locked --profile dist --target {target}"
        )
        .env("MACOSX_DEPLOYMENT_TARGET", OLDEST)
        .run()?;
    }
    let halves = TARGETS.map(|target| project.built(target, "cordon"));
    let program = project.workbench("universal")?.join("cordon");
    cmd!(shell, "lipo -create -output {program} {halves...}").run()?;

    let app = bundle(project, &program)?;
    // With no signature at all, macOS calls a download damaged and offers no way to open it.
    cmd!(shell, "codesign --force --sign - {app}").run()?;
    cmd!(shell, "codesign --verify --strict {app}").run()?;
    let zip = project.package("macos.zip");
    cmd!(shell, "ditto -c -k --keepParent {app} {zip}").run()?;
    Ok(vec![zip])
}

fn bundle(project: &Project, program: &Path) -> Result<PathBuf> {
    project.bundle(PackageFormat::App, program, |config| {
        let macos = MacOsConfig::new()
            .minimum_system_version(OLDEST)
            .info_plist_path(project.file("packaging/Info.plist"));
        config.macos = Some(macos);
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_names_its_program_icon_languages_and_oldest_system() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let mut project = Project::open()?;
        project.target_folder = folder.path().join("odd [name]");
        let program = folder.path().join("cordon");
        project.shell.write_file(&program, "a program")?;

        let app = bundle(&project, &program)?;
        assert!(app.ends_with("Cordon.app"));
        let read = |file| {
            project
                .shell
                .read_binary_file(app.join("Contents").join(file))
        };
        assert_eq!(read("MacOS/cordon")?, b"a program");
        assert!(read("Resources/Cordon.icns")?.starts_with(b"icns"));
        let plist: String = String::from_utf8(read("Info.plist")?)?
            .split_whitespace()
            .collect();
        for entry in [
            "CFBundleExecutable</key><string>cordon<",
            "CFBundleIconFile</key><string>Cordon.icns<",
            "LSMinimumSystemVersion</key><string>11.0<",
            "NSHighResolutionCapable</key><true/>",
            "<string>es</string><string>ja</string>",
        ] {
            assert!(plist.contains(entry), "{entry} is not in {plist}");
        }
        Ok(())
    }
}
