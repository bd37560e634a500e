//! A set of states, with 32 places for each of the four facings.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Those facing north and south, then those facing east and west.
#[derive(Clone, Copy, Default)]
pub(super) struct States(u64, u64);

pub(super) const NONE: States = States(0, 0);

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for States {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for States {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

impl Shl<u32> for States {
    type Output = Self;
    fn shl(self, bits: u32) -> Self {
        Self(self.0 << bits, self.1 << bits)
    }
}

impl Shr<u32> for States {
    type Output = Self;
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits, self.1 >> bits)
    }
}

impl States {
    /// From the places that face north, east, south and west.
    pub fn facing(places: [u32; 4]) -> Self {
        let [north, east, south, west] = places.map(u64::from);
        Self(north | south << 32, east | west << 32)
    }

    /// These places, facing any way.
    pub fn on(places: u32) -> Self {
        Self::facing([places; 4])
    }

    pub fn places(self) -> u32 {
        let both = self.0 | self.1;
        (both | both >> 32) as u32
    }

    pub fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    pub fn count(self) -> usize {
        (self.0.count_ones() + self.1.count_ones()) as usize
    }

    pub fn clockwise(self) -> Self {
        Self(self.1.rotate_left(32), self.0)
    }

    pub fn anticlockwise(self) -> Self {
        Self(self.1, self.0.rotate_left(32))
    }
}
