//! The five levels and the figures that each asks for.

use crate::error::{Error, Result, find_named};
use crate::grid::Size;
use crate::kinds::Kind;
use crate::maze::Maze;
use crate::verify::Figures;
use std::{fmt, str::FromStr};

/// How hard a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For a first try.
    Starter,
    /// A few real choices.
    Easy,
    /// The default.
    Medium,
    /// Long, with deep wrong turns.
    Hard,
    /// The hardest, on a larger grid.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 5] =
        [Self::Starter, Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["starter", "easy", "medium", "hard", "expert"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        find_named("level", name, Self::ALL, Self::to_string)
    }
}

/// One row of a level table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Floors {
    pub size: Size,
    pub fewest_moves: usize,
    pub most_moves: usize,
    pub decisions: usize,
    pub traps: usize,
    pub decoys: usize,
}

/// Fewest moves, most moves, decisions, traps and decoys.
const MULTI_STATE: [[usize; 5]; 5] = [
    [6, 9, 2, 0, 3],
    [10, 14, 4, 1, 6],
    [15, 20, 7, 3, 10],
    [21, 28, 10, 5, 14],
    [32, 45, 18, 10, 30],
];

impl Floors {
    /// The table's row, at the level's default size.
    pub fn of(kind: Kind, level: Level) -> Self {
        kind.rules().floors(level)
    }

    /// A row of the table that the multi-state kinds share, given each level's default grid.
    pub fn multi_state(level: Level, grids: [(usize, usize); 5]) -> Self {
        Self::row(grids[level as usize], MULTI_STATE[level as usize])
    }

    pub fn row((columns, rows): (usize, usize), figures: [usize; 5]) -> Self {
        let [fewest_moves, most_moves, decisions, traps, decoys] = figures;
        Self { size: Size::new(columns, rows), fewest_moves, most_moves, decisions, traps, decoys }
    }

    /// A larger grid raises every figure in proportion; a smaller one keeps them.
    pub fn scaled_to(self, size: Size) -> Self {
        let usual = self.size.columns + self.size.rows;
        let scaled = |figure: usize| figure * (size.columns + size.rows).max(usual) / usual;
        Self {
            size,
            fewest_moves: scaled(self.fewest_moves),
            most_moves: scaled(self.most_moves),
            decisions: scaled(self.decisions),
            traps: scaled(self.traps),
            decoys: scaled(self.decoys),
        }
    }

    /// The fewest states that a maze needs to reach these floors.
    pub fn states(&self) -> usize {
        self.fewest_moves.max(self.decisions).saturating_add(1 + self.decoys)
    }

    fn are_reached_by(&self, figures: &Figures) -> bool {
        figures.moves >= self.fewest_moves
            && figures.decisions >= self.decisions
            && figures.traps >= self.traps
            && figures.decoys >= self.decoys
    }
}

/// What keeps a maze from being dull, from `medium` up. `docs/levels.md` gives the published
/// figures that these come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feel {
    /// The most moves after the last decision.
    pub forced_ending: usize,
    /// The most moves in a row with no decision.
    pub longest_forced: usize,
}

impl Feel {
    pub fn of(kind: Kind, level: Level) -> Option<Self> {
        // Long corridors are the look of a walls maze, and the eye runs along them at once.
        let longest_forced = if kind.has_walls() { usize::MAX } else { 8 };
        (level >= Level::Medium).then_some(Self { forced_ending: 3, longest_forced })
    }

    /// The fewest choices that working back from the goal may meet: three for every five forwards.
    pub fn back_choices(decisions: usize) -> usize {
        (3 * decisions).div_ceil(5)
    }
}

/// A ceiling for the lower levels. Left alone, an `easy` maze has as many decoys as a `hard` one
/// of its size, and takes nearly as long.
pub(crate) fn most_decoys(kind: Kind, level: Level, size: Size) -> Option<usize> {
    let table = Floors::of(kind, level);
    let usual = (2 * table.decoys + 2) * size.area().max(table.size.area()) / table.size.area();
    let ceiling = usual.max(2 * table.scaled_to(size).decoys);
    (level <= Level::Medium && !kind.has_walls()).then_some(ceiling)
}

/// The highest level whose floors a unique maze reaches at its size.
pub(crate) fn grade(maze: &Maze, figures: &Figures) -> Option<Level> {
    let floors = |level: Level| Floors::of(maze.kind, level).scaled_to(maze.size);
    Level::ALL.into_iter().rev().find(|&level| floors(level).are_reached_by(figures))
}
