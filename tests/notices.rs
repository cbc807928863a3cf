//! The licence notices keep up with the lock file, and the program prints them whole.

use std::{collections::BTreeSet, fs, process::Command};

use cordon::testing::{Notice, Subject};

use crate::support::project_file;

const MEND: &str = "run `cargo notices`";

fn listed() -> BTreeSet<&'static str> {
    let crates = Notice::all()
        .iter()
        .flat_map(|notice| match &notice.subject {
            Subject::Crates(crates) => &crates[..],
            _ => &[],
        });
    crates.map(String::as_str).collect()
}

#[test]
fn every_crate_in_this_build_has_a_notice() {
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--frozen", "--edges=normal", "--prefix=none"])
        .args((!cfg!(feature = "window")).then_some("--no-default-features"))
        .current_dir(project_file(""));
    let tree = String::from_utf8(tree.output().unwrap().stdout).unwrap();
    let built: BTreeSet<_> = (tree.lines().skip(1))
        .map(|line| line.split(" (").next().unwrap().replacen(" v", " ", 1))
        .collect();
    assert!(built.len() > 50, "{tree}");
    let listed = listed();
    let missing: Vec<_> = built
        .iter()
        .filter(|name| !listed.contains(name.as_str()))
        .collect();
    assert!(missing.is_empty(), "{MEND}: {missing:?}");
}

#[test]
fn every_crate_with_a_notice_is_in_the_lock_file() {
    let lock = fs::read_to_string(project_file("Cargo.lock")).unwrap();
    for (name, version) in listed()
        .iter()
        .map(|listed| listed.split_once(' ').unwrap())
    {
        let entry = format!("name = \"{name}\"\nversion = \"{version}\"");
        assert!(name == "std" || lock.contains(&entry), "{MEND}: {entry}");
    }
}

#[test]
fn the_command_prints_every_notice_whole() {
    for spelling in ["licences", "licenses"] {
        let mut cordon = Command::new(env!("CARGO_BIN_EXE_cordon"));
        let output = cordon.arg(spelling).output().unwrap();
        assert!(output.status.success());
        let printed = String::from_utf8(output.stdout).unwrap();
        for file in [
            "LICENSE",
            "assets/fonts/LICENSE.txt",
            "assets/notices/icons.txt",
            "assets/notices/maps.txt",
        ] {
            let text = fs::read_to_string(project_file(file)).unwrap();
            assert!(printed.contains(text.trim()), "{file}");
        }
        let texts = Notice::all().iter().map(|notice| notice.text.trim());
        for wanted in texts.chain(listed()).chain(["Matt Leacock", "unofficial"]) {
            assert!(printed.contains(wanted), "{wanted}");
        }
        assert!(!printed.contains("<year>"), "a licence is a blank form");
    }
}

#[test]
fn wrapping_a_notice_again_loses_no_word() {
    let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
    for notice in Notice::all() {
        assert_eq!(
            letters(&notice.paragraphs().concat()),
            letters(&notice.text)
        );
    }
    assert_eq!(Notice::all()[0].paragraphs().len(), 5);
}
