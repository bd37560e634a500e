//! Printable multi-state arrow mazes, each proven to have exactly one solution.

#[doc(hidden)]
pub mod cli;
mod error;
mod format;
mod graph;
mod grid;
mod kinds;
mod level;
mod maze;
mod solve;
mod text;
mod units;
mod verify;

pub use error::{Error, ErrorKind, Result};
pub use format::MazeFile;
pub use grid::Size;
pub use kinds::Kind;
pub use level::Level;
pub use maze::Maze;
pub use units::Length;
pub use verify::{Figures, Puzzle, Verdict, verify};
