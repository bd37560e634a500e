//! The states that a player passes through, and the moves between them.

use super::Maze;
use crate::grid::Square;
use std::sync::Arc;

/// All that decides the next move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub square: Square,
    /// What the kind remembers: a facing, a stride or a mode.
    pub memory: u8,
    pub counters: Counters,
}

impl State {
    /// The goal is one state however it is reached, so it has a square number of its own.
    pub const GOAL_SQUARE: Square = Square::MAX;
    pub const GOAL: Self = Self::new(Self::GOAL_SQUARE, 0);

    pub const fn new(square: Square, memory: u8) -> Self {
        Self { square, memory, counters: Counters(None) }
    }

    pub fn is_goal(&self) -> bool {
        self.square == Self::GOAL_SQUARE
    }
}

/// The places that hold a counter: a bit each, shared between states until one moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Counters(Option<Arc<[u64]>>);

impl Counters {
    pub fn at_start(maze: &Maze) -> Self {
        Self((!maze.switchers.is_empty()).then(|| {
            let mut words = vec![0; maze.cells.len() / 64 + 1];
            for &square in &maze.switchers {
                words[usize::from(square / 64)] |= 1 << (square % 64);
            }
            words.into()
        }))
    }

    pub fn cover(&self, square: Square) -> bool {
        self.0
            .as_ref()
            .is_some_and(|words| words[usize::from(square / 64)] >> (square % 64) & 1 == 1)
    }

    pub fn moved(&self, from: Square, to: Square) -> Self {
        let mut moved = self.clone();
        if let Some(words) = moved.0.as_mut().map(Arc::make_mut) {
            for square in [from, to] {
                words[usize::from(square / 64)] ^= 1 << (square % 64);
            }
        }
        moved
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let places = self.0.as_ref().map_or(0, |words| words.len() * 64);
        (0..places as Square).filter(|&square| self.cover(square))
    }
}

/// One legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// The square whose symbol is obeyed.
    pub symbol: Square,
    pub to: State,
}
