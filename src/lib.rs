//! Printable multi-state arrow mazes, each proven to have exactly one solution.

#[doc(hidden)]
pub mod cli;
mod effort;
mod error;
mod format;
mod generate;
mod graph;
mod grid;
mod kinds;
mod level;
mod maze;
mod recipe;
mod solve;
mod text;
mod units;
mod verify;

pub use error::{Error, ErrorKind, Result};
pub use format::MazeFile;
pub use generate::generate;
pub use grid::Size;
pub use kinds::Kind;
pub use level::Level;
pub use maze::Maze;
pub use recipe::{MoveBand, Recipe};
pub use units::Length;
pub use verify::{Figures, Puzzle, Verdict, verify};
