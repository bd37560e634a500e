//! Puzzles in, finished pages out.

mod answer;
mod diagram;
mod flow;
mod lesson;
mod parts;
mod sheet;
mod trail;

pub(crate) use parts::check_per_page;
pub use sheet::{Answers, Sheet, SheetOptions, sheet};
