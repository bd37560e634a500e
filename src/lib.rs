//! Printable multi-state arrow mazes, each proven to have exactly one solution.

mod art;
mod book;
#[doc(hidden)]
pub mod cli;
mod effort;
mod error;
mod export;
mod fonts;
mod format;
mod generate;
mod graph;
mod grid;
mod kinds;
mod layout;
mod level;
mod maze;
mod recipe;
mod scene;
mod solve;
mod templates;
mod text;
mod units;
mod verify;

pub use error::{Error, ErrorKind, Result};
pub use fonts::Fonts;
pub use format::MazeFile;
pub use generate::generate;
pub use grid::Size;
pub use kinds::Kind;
pub use layout::{
    Answers, Book, BookOptions, FloorKit, FloorOptions, Section, Sheet, SheetOptions, book, floor,
    sheet,
};
pub use level::Level;
pub use maze::Maze;
pub use recipe::{MoveBand, Recipe};
pub use scene::Document;
pub use templates::{Paper, Printer, Stock, Wording};
pub use units::Length;
pub use verify::{Figures, Puzzle, Verdict, verify};
