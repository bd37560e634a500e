//! Puzzles in, finished pages out.

mod answer;
mod diagram;
mod floor;
mod flow;
mod lesson;
mod parts;
mod sheet;
mod trail;

pub use floor::{FloorKit, FloorOptions, floor};
pub(crate) use parts::check_per_page;
pub use sheet::{Answers, Sheet, SheetOptions, sheet};
