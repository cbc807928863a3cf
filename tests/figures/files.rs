//! Time and memory to read awkward files of growing size.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

use cordon::testing::*;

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

pub fn measure() {
    println!("{:20}{:>18}{:>18}{:>18}", "", "0.5 MB", "2 MB", "8 MB");
    for (name, start, middle, end) in SHAPES {
        let cost = [MAX_BYTES / 16, MAX_BYTES / 4, MAX_BYTES].map(|bytes| {
            let text = format!("{start}{}{end}", middle.repeat((bytes - 40) / middle.len()));
            let held = HELD.load(Relaxed);
            let began = Instant::now();
            PEAK.store(held, Relaxed);
            let result = Document::parse(Path::new(name), text.as_bytes())
                .and_then(Document::into_record::<Classic>);
            drop(result.map_err(|error| Words::ENGLISH.file_error(&error)));
            format!(
                "{:>7} ms{:>5} MB",
                began.elapsed().as_millis(),
                (PEAK.load(Relaxed) - held) >> 20
            )
        });
        println!("{name:20}{}", cost.concat());
    }
}
