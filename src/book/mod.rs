//! From a book file to the puzzles of its sections, keeping those of earlier builds.

mod builder;
mod changes;
mod file;
mod file_writer;
mod isbn;
mod markdown;
mod matching;
mod numbers;
mod own;
mod ramp;
mod recipe_key;
mod runs;
mod sizes;
mod store;
mod store_file;
mod store_file_1;
mod swap;
mod usual;

pub(crate) use builder::BookBuilder;
pub(crate) use file::{BookFile, SectionPlan, Source};
pub use numbers::PuzzleNumbers;
pub(crate) use own::checked_volume;
pub(crate) use sizes::Sizes;
pub(crate) use store::{Identity, Store};
pub(crate) use usual::UsualPlan;
