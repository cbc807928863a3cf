//! Imports point down the layers of `src/` and the floors of `src/window/`, and never sideways.

use std::{fs, path::Path};

/// From the top down. Those that share a layer may not import one another.
type Layers = &'static [&'static [&'static str]];

const CRATE: Layers = &[
    &["cli", "window", "api"],
    &["bots"],
    &["teach"],
    &["i18n"],
    &["storage", "notices"],
    &["classic", "express", "rapid"],
    &["bench"],
    &["outbreak"],
    &["engine"],
];
const WINDOW: Layers = &[
    &["testing"],
    &["app"],
    &["screens"],
    &["play"],
    &["shell"],
    &["map"],
    &["ui"],
    &["theme"],
];

/// Where the comment or literal that starts `text` ends, if one does.
fn end_of_non_code(text: &str) -> Option<usize> {
    let through = |from: usize, end: &str| {
        text[from..]
            .find(end)
            .map_or(text.len(), |at| from + at + end.len())
    };
    let after_hashes = text
        .strip_prefix('r')
        .map(|rest| rest.trim_start_matches('#'));
    if text.starts_with("//") {
        Some(through(2, "\n"))
    } else if text.starts_with("/*") {
        Some(through(2, "*/"))
    } else if let Some(rest) = after_hashes.filter(|rest| rest.starts_with('"')) {
        let quote = text.len() - rest.len();
        Some(through(quote + 1, &format!("\"{}", &text[1..quote])))
    } else if let Some(inside) = text.strip_prefix('"') {
        let mut escaped = false;
        let closing = inside.find(|letter| {
            let closes = letter == '"' && !escaped;
            escaped = letter == '\\' && !escaped;
            closes
        });
        closing.map(|at| at + 2)
    } else if text.starts_with("'\\") {
        Some(through(3, "'"))
    } else {
        (text.starts_with('\'') && text.chars().nth(2) == Some('\'')).then(|| through(1, "'"))
    }
}

/// Words, `::` and single marks.
fn tokens(mut text: &str) -> Vec<&str> {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let skipped = end_of_non_code(text);
        let length = skipped.unwrap_or_else(|| match first {
            _ if in_word(first) => text.find(|letter| !in_word(letter)).unwrap_or(text.len()),
            _ if text.starts_with("::") => 2,
            _ => first.len_utf8(),
        });
        if skipped.is_none() && !first.is_whitespace() {
            tokens.push(&text[..length]);
        }
        text = &text[length..];
    }
    tokens
}

/// Reads one path or `use` tree that goes on from `path`, and adds each place that it names.
fn read_tree<'a>(rest: &mut &[&'a str], mut path: Vec<&'a str>, found: &mut Vec<Vec<&'a str>>) {
    while let Some(&token) = rest.split_off_first() {
        match token {
            "{" => {
                while let Some(&next) = rest.first() {
                    match next {
                        "}" => break,
                        "," => *rest = &rest[1..],
                        "as" => *rest = &rest[2..],
                        _ => read_tree(rest, path.clone(), found),
                    }
                }
                rest.split_off_first();
                return;
            }
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name),
        }
        if rest.first() != Some(&"::") {
            break;
        }
        *rest = &rest[1..];
    }
    found.push(path);
}

/// Each place in the crate that `source` names, with the module that names it.
fn imports<'a>(mut module: Vec<&'a str>, source: &'a str) -> Vec<(Vec<&'a str>, Vec<&'a str>)> {
    let tokens = tokens(source);
    let mut rest = &tokens[..];
    let mut imports = Vec::new();
    // For each open brace, whether it is an inline module's.
    let mut braces = Vec::new();
    while !rest.is_empty() {
        let taken = match rest {
            ["pub", "(", "in", ..] => rest.iter().position(|&token| token == ")").unwrap(),
            ["crate" | "super" | "self", "::", ..]
            | ["crate" | "super", "as", ..]
            | ["use", "{", ..] => {
                let mut found = Vec::new();
                rest = rest.strip_prefix(&["use"]).unwrap_or(rest);
                read_tree(&mut rest, module.clone(), &mut found);
                imports.extend(found.into_iter().map(|path| (module.clone(), path)));
                0
            }
            ["mod", name, "{", ..] => {
                module.push(name);
                braces.push(true);
                3
            }
            ["{", ..] => {
                braces.push(false);
                1
            }
            ["}", ..] => {
                if braces.pop() == Some(true) {
                    module.pop();
                }
                1
            }
            _ => 1,
        };
        rest = &rest[taken..];
    }
    imports
}

/// A name that is in no layer is never below. That rules out whatever the layers' parent
/// re-exports, and a glob or an alias of the parent, since any of them could stand for anything.
fn points_down(layers: Layers, from: &str, to: Option<&&str>) -> bool {
    let depth = |name| layers.iter().position(|layer| layer.contains(&name));
    let depths = depth(from).zip(to.and_then(|to| depth(to)));
    depths.is_some_and(|(upper, lower)| upper < lower)
}

fn is_allowed(from: &[&str], to: &[&str]) -> bool {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    match from.split_at(shared) {
        // A module may name whatever is inside it.
        (_, []) => true,
        ([], ["cli", ..]) if to.first() == Some(&"window") => true,
        ([], [layer, ..]) => points_down(CRATE, layer, to.first()),
        (["window"], [floor, ..]) => points_down(WINDOW, floor, to.get(1)),
        (["window", "screens"], _) => false,
        _ => true,
    }
}

/// The forbidden imports of `file`, whose path is from `src/`.
fn faults(file: &str, source: &str) -> Vec<String> {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    imports(module.split('/').collect(), source)
        .into_iter()
        .filter(|(from, to)| !is_allowed(from, to))
        .map(|(_, to)| format!("{file} imports crate::{}", to.join("::")))
        .collect()
}

/// Each Rust file under `src/`, but for the two roots, with its text.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut unread = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(path) = unread.pop() {
        let file = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        if path.is_dir() {
            unread.extend(
                fs::read_dir(&path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else if file.ends_with(".rs") && file != "lib.rs" && file != "main.rs" {
            sources.push((file, fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(sources.len() > 100);
    sources
}

#[test]
fn every_import_points_down() {
    let faults: Vec<_> = sources()
        .iter()
        .flat_map(|(file, source)| faults(file, source))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_file_is_in_a_layer() {
    for (file, _) in sources() {
        let (layers, name) = match file.trim_end_matches(".rs").split('/').collect::<Vec<_>>()[..] {
            ["window", "mod"] => continue,
            ["window", floor, ..] => (WINDOW, floor),
            [layer, ..] => (CRATE, layer),
            [] => unreachable!(),
        };
        assert!(layers.concat().contains(&name), "{file} is in no layer");
    }
}

#[test]
fn a_forbidden_import_is_caught_however_it_is_spelled() {
    let map = "window/map/cities.rs";
    let screen = "window/screens/classic/board.rs";
    for (file, source) in [
        (map, "use crate::window::shell::Storage;"),
        (map, "pub use crate::window::shell::Storage as Disk;"),
        (
            map,
            "use crate::{engine::Game as G, window::{ui::{self, Pace}, play::{log::show}}};",
        ),
        (map, "use {std::fs, crate::window::app};"),
        (map, "use super::super::shell::Storage;"),
        (map, "use super::{Scene, super::shell};"),
        (map, "use self::super::super::shell;"),
        ("window/map/mod.rs", "use super::shell::Storage;"),
        (map, "mod inner { use super::super::super::shell; }"),
        (map, "mod inner { fn f() {} } use super::super::shell;"),
        (map, "fn f() { crate::window::shell::waker::<u8>(None); }"),
        (
            map,
            "fn f<'a>(x: &'a u8) { g('\"', '\\'', \"\\\\\"); crate :: window :: app :: run(); }",
        ),
        (
            map,
            "macro_rules! m { () => { $crate::window::app::run() } }",
        ),
        (map, "use crate::window::run;"),
        (map, "use crate::window::*;"),
        (map, "use crate::window;"),
        (map, "use crate::window::{self as w};"),
        (map, "use crate as root;"),
        (screen, "use crate::window::screens::theatre::Theatre;"),
        (screen, "use super::super::express;"),
        (screen, "use super::super::Reexported;"),
        (screen, "use crate::window::screens;"),
        (screen, "use crate::cli::Failure;"),
        ("classic/view.rs", "use crate::express::Express;"),
        ("classic/view.rs", "use crate::Game;"),
        ("engine/mod.rs", "use super::outbreak::City;"),
        ("storage/home.rs", "fn f() { crate::i18n::say!(); }"),
        ("api.rs", "use crate::window::run;"),
    ] {
        assert_eq!(faults(file, source).len(), 1, "{file}: {source}");
    }
}

#[test]
fn what_points_down_or_is_no_import_passes() {
    let map = "window/map/cities.rs";
    for (file, source) in [
        (
            map,
            "use super::{Scene, super::ui::Pace}; use crate::{classic, window::theme::*};",
        ),
        (map, "mod inner { use super::super::Scene; }"),
        (
            map,
            "// crate::cli\n/* crate::cli */ f(\"\\\" crate::cli\", r#\"\" crate::cli\"#);",
        ),
        (map, "pub(super) fn f() {} pub(in crate::window) fn g() {}"),
        (
            "window/screens/classic/dock/hand.rs",
            "use super::super::draft::Draft;",
        ),
        (
            "window/app/navigation.rs",
            "use crate::window::screens::theatre::Theatre;",
        ),
        ("cli/open.rs", "fn f() { crate::window::run(None); }"),
    ] {
        assert_eq!(faults(file, source), [""; 0], "{file}: {source}");
    }
}
