//! The game as cargo knows it, and what every package says of it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, semver::Version};
use cargo_packager::{
    Config, PackageFormat,
    config::{AppCategory, Binary},
};
use xshell::{Shell, cmd};

use crate::icon;

pub const NAME: &str = "Cordon";
pub const AUTHORS: &str = "The Cordon authors";
pub const COPYRIGHT: &str = "Copyright (c) 2026 The Cordon authors";

pub struct Project {
    /// In the project's own folder.
    pub shell: Shell,
    pub version: Version,
    pub description: String,
    pub target_folder: PathBuf,
}

impl Project {
    pub fn open() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        let shell = Shell::new()?;
        shell.change_dir(root.context("the project has no folder")?);
        let metadata = MetadataCommand::new()
            .current_dir(shell.current_dir())
            .no_deps()
            .exec()?;
        let game = metadata
            .root_package()
            .context("Cargo.toml has no package")?;
        Ok(Self {
            shell,
            version: game.version.clone(),
            description: game.description.clone().unwrap_or_default(),
            target_folder: metadata.target_directory.clone().into(),
        })
    }

    pub fn file(&self, path: &str) -> PathBuf {
        self.shell.current_dir().join(path)
    }

    pub fn host(&self) -> Result<String> {
        Ok(cmd!(self.shell, "rustc --print host-tuple")
            .quiet()
            .read()?)
    }

    /// Where the build for `target` leaves `program`.
    pub fn built(&self, target: &str, program: &str) -> PathBuf {
        self.target_folder.join(target).join("dist").join(program)
    }

    pub fn packages(&self) -> PathBuf {
        self.target_folder.join("packages")
    }

    /// The download whose name ends in `ending`.
    pub fn package(&self, ending: &str) -> PathBuf {
        let name = format!("cordon-{}-{ending}", self.version);
        self.packages().join(name)
    }

    /// An empty folder in which to put a package together.
    pub fn workbench(&self, name: &str) -> Result<PathBuf> {
        let folder = self.target_folder.join("unpacked").join(name);
        self.shell.remove_path(&folder)?;
        Ok(self.shell.create_dir(folder)?)
    }

    /// Has cargo-packager wrap `program`, once `adjust` has added what the format needs.
    pub fn bundle(
        &self,
        format: PackageFormat,
        program: &Path,
        adjust: impl FnOnce(&mut Config),
    ) -> Result<PathBuf> {
        let mut config = Config::default();
        config.out_dir = self.workbench(format.short_name())?;
        config.product_name = NAME.into();
        config.identifier = Some("game.cordon.Cordon".into());
        config.version = self.version.to_string();
        config.description = Some(self.description.clone());
        config.authors = Some(vec![AUTHORS.into()]);
        config.copyright = Some(COPYRIGHT.into());
        config.category = Some(AppCategory::BoardGame);
        config.binaries = vec![Binary::new(program).main(true)];
        config.icons = Some(icon::write_pngs(self, &config.out_dir)?);
        config.formats = Some(vec![format]);
        adjust(&mut config);
        let outputs = cargo_packager::package(&config)?;
        let made = outputs.into_iter().flat_map(|output| output.paths).next();
        made.context("cargo-packager made nothing")
    }
}

/// The processor of a target, such as `x86_64`.
pub fn processor(target: &str) -> &str {
    target.split('-').next().unwrap_or(target)
}
