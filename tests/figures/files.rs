//! Time and memory to open files of growing size.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

use cordon::testing::*;

use crate::support::window::Window;

struct Counting;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(
            HELD.fetch_add(layout.size(), Relaxed) + layout.size(),
            Relaxed,
        );
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// A name, and the start, the repeated middle and the end of a file.
const SHAPES: [(&str, &str, &str, &str); 11] = [
    ("comments", "(", "// a line of comment\n", "seed: x)"),
    ("nested comments", "(", "/*", ")"),
    ("escapes in a title", "(title: \"", "\\n", "\")"),
    ("combining accents", "(title: \"a", "\u{301}\u{323}", "\")"),
    ("one long name", "(stations: [\"", "é", "\"])"),
    ("one long move", "(moves: [\"drive ", "x ", "\"])"),
    ("one long number", "(seed: ", "0", ")"),
    ("empty cubes", "(cubes: [", "(\"Lima\", \"red\", 0),", "])"),
    ("cured colours", "(cured: [", "\"red\",", "])"),
    ("players", "(players: [", "(role:\"\"),", "])"),
    (
        "long moves",
        "(moves: [",
        "\"drive                                                                                Miami\",",
        "])",
    ),
];

/// The time that `work` takes, and the most memory that it holds.
fn cost(work: impl FnOnce()) -> String {
    let held = HELD.load(Relaxed);
    let began = Instant::now();
    PEAK.store(held, Relaxed);
    work();
    let megabytes = PEAK.load(Relaxed).saturating_sub(held) as f64 / 1e6;
    format!(
        "{:>8.1} ms{megabytes:>7.1} MB",
        began.elapsed().as_secs_f64() * 1e3
    )
}

fn open(text: &str) -> Result<AnyRecord, String> {
    let game = Document::parse(Path::new("a.ron"), text.as_bytes()).and_then(Document::into_game);
    game.map_err(|error| Words::ENGLISH.file_error(&error))
}

pub fn measure() {
    println!(
        "{:20}{:>21}{:>21}{:>21}",
        "Awkward files", "0.5 MB", "2 MB", "8 MB"
    );
    for (name, start, middle, end) in SHAPES {
        let costs = [MAX_BYTES / 16, MAX_BYTES / 4, MAX_BYTES].map(|bytes| {
            let text = format!("{start}{}{end}", middle.repeat((bytes - 40) / middle.len()));
            cost(|| drop(open(&text)))
        });
        println!("{name:20}{}", costs.concat());
    }
    println!(
        "\n{:28}{:>21}{:>21}{:>21}",
        "Within the limits", "usual", "10 times", "50 times"
    );
    for (name, file) in GROWING {
        let texts = [1, 10, 50].map(file);
        let read = texts
            .each_ref()
            .map(|text| cost(|| drop(open(text).unwrap())));
        println!("{name:20}command {}", read.concat());
        println!(
            "{:20}window  {}",
            "",
            texts.each_ref().map(|text| show(text)).concat()
        );
    }
}

/// A name, and a file of so many times the usual size.
type Growing = (&'static str, fn(usize) -> String);

const GROWING: [Growing; 4] = [
    ("a lesson's texts", |times| {
        let text = "One more cube here. ".repeat(20 * times);
        format!(
            r#"(lesson: (summary: "{text}", question: "{text}", explanation: "{text}", puzzle: "{text}"))"#
        )
    }),
    ("titles and names", |times| {
        let text = "長い名前 ".repeat(8 * times);
        format!(
            r#"(title: "{text}", players: [(role: "Medic", name: "{text}"), (role: "Scientist", name: "{text}")])"#
        )
    }),
    ("stacked dice", |times| {
        format!(
            r#"(game: "express", number_dice: [{}])"#,
            "3, ".repeat(200 * times)
        )
    }),
    ("a timed game's moves", |times| {
        let count = 100 * times;
        let readings =
            (0..count).map(|move_| format!(r#""clock {}","#, (5999 - move_) as f64 / 10.0));
        format!(
            r#"(game: "rapid", deal: true, seconds: 600, moves: ["roll", {}])"#,
            readings.collect::<String>()
        )
    }),
];

/// Drops the file on a window with no display, and draws 30 frames of it.
fn show(text: &str) -> String {
    let mut window = Window::menu();
    let file = window.folder.path().join("a.ron");
    std::fs::write(&file, text).unwrap();
    let cost = cost(|| _ = window.drop_file(file).frames(26));
    assert_ne!(window.screen(), window::Screen::Menu);
    cost
}
