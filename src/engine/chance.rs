//! Seeded chance. A seed's deal is promised never to change, so only ChaCha8's raw output
//! comes from `rand`, whose own shuffles and ranges may differ between versions.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

/// The source of every shuffle in one game.
///
/// Each use keys a generator of its own with the seed and a count, so two numbers are the
/// whole state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    seed: u64,
    used: u64,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { seed, used: 0 }
    }

    /// A second source from the same seed, for what is decided before a game (dealing roles)
    /// and must leave its deal alone.
    pub fn before_the_game(seed: u64) -> Self {
        Self {
            seed,
            used: 1 << 63,
        }
    }

    /// The source after it has been `used` so many times.
    pub fn resumed(seed: u64, used: u64) -> Self {
        Self { seed, used }
    }

    pub fn used(self) -> u64 {
        self.used
    }

    /// Rolls a die, unless a scenario's `script` still has a result for it.
    pub fn roll<T: Copy>(&mut self, faces: &[T], script: &mut std::collections::VecDeque<T>) -> T {
        script
            .pop_front()
            .unwrap_or_else(|| faces[self.below(faces.len())])
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut generator = self.next_generator();
        for last in (1..items.len()).rev() {
            items.swap(last, below(&mut generator, last + 1));
        }
    }

    /// A number from zero up to but not including `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        below(&mut self.next_generator(), bound)
    }

    fn next_generator(&mut self) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..16].copy_from_slice(&self.used.to_le_bytes());
        self.used = self.used.wrapping_add(1);
        ChaCha8Rng::from_seed(key)
    }
}

/// Scales 64 random bits to the bound. The bias is under 2^-57 for any deck.
fn below(generator: &mut ChaCha8Rng, bound: usize) -> usize {
    ((u128::from(generator.next_u64()) * bound as u128) >> 64) as usize
}

/// A seed for a new game, short enough to read out to a class.
pub fn fresh_seed() -> u64 {
    rand::random_range(100_000..1_000_000)
}
