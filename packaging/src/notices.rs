//! Has cargo-about find each crate's licence, and keeps what the program shows of that.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use xshell::cmd;

use crate::project::Project;

#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    name: String,
    text: String,
    used_by: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
}

/// As `src/notices.rs` reads it.
#[derive(Serialize)]
struct Notice {
    crates: BTreeSet<String>,
    licence: String,
    text: String,
}

pub fn write(project: &Project) -> Result<()> {
    let shell = &project.shell;
    cmd!(shell, "cargo fetch --locked").run()?;
    let report = project.workbench("notices")?.join("report.json");
    cmd!(
        shell,
        "cargo-about generate --frozen --all-features --fail --format json --config packaging/about.toml --output-file {report}"
    )
    .run()
    .context("cargo-about failed. To install it: `cargo install cargo-about --locked --features cli`")?;
    let report = serde_json::from_str(&shell.read_file(report)?)?;
    let json = serde_json::to_string_pretty(&notices(report))?;
    Ok(shell.write_file("assets/notices/crates.json", json + "\n")?)
}

/// One for each wording, however it is spaced, with the most used first.
fn notices(report: Report) -> Vec<Notice> {
    let mut by_wording = BTreeMap::new();
    for licence in report.licenses {
        for User { package } in licence.used_by {
            if package.name == "cordon" {
                continue;
            }
            let text = signed(&licence.text, &package).replace("\r\n", "\n");
            let wording: String = text.split_whitespace().collect();
            let notice = by_wording.entry(wording).or_insert_with(|| Notice {
                crates: BTreeSet::new(),
                licence: licence.name.clone(),
                text,
            });
            notice
                .crates
                .insert(format!("{} {}", package.name, package.version));
        }
    }
    let mut notices: Vec<_> = by_wording.into_values().collect();
    notices.sort_by_key(|notice| (usize::MAX - notice.crates.len(), notice.crates.clone()));
    // It is in no lock file. Like most crates, it may be had under the Apache licence.
    if let Some(apache) = notices
        .iter_mut()
        .find(|notice| notice.licence.starts_with("Apache"))
    {
        apache.crates.insert("std (Rust's standard library)".into());
    }
    notices
}

/// A crate that ships no licence file gets the blank form, which lacks its authors' names.
fn signed(text: &str, package: &Package) -> String {
    let names = package
        .authors
        .iter()
        .map(|author| author.split(" <").next().unwrap_or(author));
    let holders = match names.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => format!("the authors of {}", package.name),
        names => names,
    };
    ["<year> <copyright holders>", "<year> <owner>"]
        .iter()
        .fold(text.into(), |text: String, blank| {
            text.replace(blank, &holders)
        })
}
