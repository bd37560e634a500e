//! Puzzles in, finished pages out.

mod answer;
mod book;
mod diagram;
mod example;
mod floor;
mod flow;
mod lesson;
mod parts;
mod sheet;
mod trail;

pub use book::{Book, BookOptions, Section, book};
pub use floor::{FloorKit, FloorOptions, floor};
#[cfg(test)]
pub(crate) use lesson::Topic;
pub(crate) use parts::check_per_page;
pub use sheet::{Answers, Sheet, SheetOptions, sheet};
