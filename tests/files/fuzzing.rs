//! A quick, seeded run of the fuzzer. `cargo figures fuzz` runs it for longer.

use crate::support::fuzz::fuzz;

#[test]
fn mutated_files_and_moves_never_panic() {
    let tally = fuzz(0..9_000);
    assert_eq!(tally.findings, [""; 0]);
    assert!(
        tally.opened.len() == 5
            && tally.opened.values().all(|&opened| opened > 20)
            && tally.refused > 4_500
            && tally.moves_read > 100,
        "{tally:?}"
    );
}
