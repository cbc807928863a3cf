//! The benchmarks behind `docs/figures.md`: `cargo figures [NAME]...`.

mod bench;
mod files;
#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(target_os = "linux")]
mod menu;
mod risk;
mod seek;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod window;

const BENCHMARKS: &[(&str, fn())] = &[
    #[cfg(target_os = "linux")]
    ("window", window::measure),
    #[cfg(target_os = "linux")]
    ("kills", kills::measure),
    #[cfg(target_os = "linux")]
    ("idle", window::measure_idling),
    #[cfg(target_os = "linux")]
    ("frames", frames::measure),
    #[cfg(target_os = "linux")]
    ("patches", frames::compare_patches),
    #[cfg(target_os = "linux")]
    ("compositors", frames::compare_compositors),
    #[cfg(target_os = "linux")]
    ("memory", frames::measure_memory),
    #[cfg(target_os = "linux")]
    ("menu", menu::measure),
    ("bench", bench::measure),
    ("seek", seek::measure),
    ("monkey", monkey),
    ("risk", risk::measure),
    ("files", files::measure),
    ("fuzz", fuzz),
];

fn fuzz() {
    let tally = support::fuzz::fuzz(0..200_000);
    println!(
        "opened {:?}, {} refused, {} moves read, {} findings",
        tally.opened,
        tally.refused,
        tally.moves_read,
        tally.findings.len()
    );
    assert!(tally.findings.is_empty(), "{}", tally.findings[0]);
}

fn monkey() {
    let screens = std::sync::Mutex::new(std::collections::BTreeMap::<String, usize>::new());
    let bout = |number| {
        let seen = std::panic::catch_unwind(|| support::monkey::run(100 + number, 2500))
            .inspect_err(|_| println!("seed {} failed", 100 + number));
        seen.iter().flatten().for_each(|(screen, events)| {
            *screens.lock().unwrap().entry(screen.clone()).or_default() += events
        });
        Ok::<_, ()>(cordon::testing::bots::Tally::of_game(None, 0))
    };
    let threads = rayon::ThreadPoolBuilder::new().build().unwrap();
    cordon::testing::bots::simulate(40, &threads, bout).unwrap();
    let screens = screens.into_inner().unwrap();
    println!("\n{screens:?}");
    assert_eq!(screens.values().sum::<usize>(), 100_000);
}

fn main() {
    #[cfg(target_os = "linux")]
    if let Ok(scene) = std::env::var(frames::SCENE) {
        return frames::show(&scene);
    }
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let names: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    assert!(
        wanted.iter().all(|name| names.contains(&name.as_str())),
        "the benchmarks are {names:?}"
    );
    for (name, measure) in BENCHMARKS
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|w| w == name))
    {
        println!("== {name}");
        measure();
    }
}
