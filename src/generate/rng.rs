//! Random choices made from the raw ChaCha stream with integers alone, so that a seed means the
//! same on every platform and with every version of `rand`.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut source = ChaCha8Rng::from_seed(key);
        source.set_stream(stream);
        Self(source)
    }

    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    #[inline]
    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// `count` different numbers below `limit`, or all of them if there are fewer.
    pub fn sample(&mut self, limit: usize, count: usize) -> Vec<u16> {
        self.sample_of(&(0..limit as u16).collect::<Vec<_>>(), count)
    }

    /// `count` of the items, or all of them if there are fewer.
    pub fn sample_of<T: Copy>(&mut self, items: &[T], count: usize) -> Vec<T> {
        let mut pool = items.to_vec();
        (0..count.min(items.len())).map(|_| pool.swap_remove(self.below(pool.len()))).collect()
    }

    /// How much worse a change may be and still be kept: the chance halves with every `temperature`.
    #[inline]
    pub fn tolerance(&mut self, temperature: u32) -> u32 {
        // A base-two logarithm in 256ths, straight between the powers of two.
        let roll = self.0.next_u32();
        let halvings = (roll >> 8).leading_zeros() - 8;
        (temperature * (halvings << 8 | roll & 0xff)) >> 8
    }
}
