//! `cargo packages` and `cargo notices`. `docs/packages.md` describes both.

mod archive;
mod icon;
mod linux;
mod macos;
mod notices;
mod project;
mod windows;

use std::{env::consts, fs};

use anyhow::{Result, bail, ensure};
use clap::Parser;

use project::Project;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    /// Make the downloads for this system, each with its checksum
    Packages {
        /// Build for this target instead, such as x86_64-pc-windows-gnu
        #[arg(long)]
        target: Option<String>,
        /// Refuse unless this Git tag, such as v1.2.3, names the version in Cargo.toml
        #[arg(long)]
        tag: Option<String>,
    },
    /// Write assets/notices/crates.json from the lock file
    Notices,
}

fn main() -> Result<()> {
    let command = Command::parse();
    let project = Project::open()?;
    match command {
        Command::Packages { target, tag } => make_packages(&project, target, tag),
        Command::Notices => notices::write(&project),
    }
}

fn make_packages(project: &Project, target: Option<String>, tag: Option<String>) -> Result<()> {
    let expected = format!("v{}", project.version);
    if let Some(tag) = tag {
        ensure!(
            tag == expected,
            "the tag is {tag}, but Cargo.toml says {expected}"
        );
    }
    let target = target.map_or_else(|| project.host(), Ok)?;
    project.shell.create_dir(project.packages())?;
    let packages = match target.split('-').nth(2).unwrap_or_default() {
        "windows" => windows::package(project, &target)?,
        "darwin" if consts::OS == "macos" => macos::package(project)?,
        "linux" if consts::OS == "linux" => linux::package(project, &target)?,
        _ => bail!("no package for {target} can be made on {}", consts::OS),
    };
    for package in packages {
        archive::write_checksum(&package)?;
        let megabytes = fs::metadata(&package)?.len() as f64 / 1e6;
        println!("{megabytes:.1} MB  {}", package.display());
    }
    Ok(())
}
