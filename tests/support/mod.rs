//! What the tests and the benchmarks share.

// Each of the two binaries uses only a part.
#![allow(dead_code)]

pub mod continuations;
#[cfg(all(feature = "window", target_os = "linux"))]
pub mod desktop;
pub mod dice;
pub mod fuzz;
#[cfg(feature = "window")]
pub mod keys;
pub mod model;
#[cfg(feature = "window")]
pub mod monkey;
pub mod pieces;
pub mod players;
#[cfg(feature = "window")]
pub mod pointer;
pub mod table;
#[cfg(feature = "window")]
pub mod tour;
#[cfg(feature = "window")]
pub mod window;

use std::path::{Path, PathBuf};

/// A file of the repository.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in one of the repository's folders and below it, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    entries.sort();
    entries
        .into_iter()
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}
