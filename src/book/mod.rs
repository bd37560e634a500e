//! From a book file to the puzzles of its sections, keeping those of earlier builds.

mod builder;
mod changes;
mod file;
mod file_writer;
mod isbn;
mod markdown;
mod matching;
mod own;
mod recipe_key;
mod store;
mod store_file;
mod store_file_1;

pub(crate) use builder::BookBuilder;
pub(crate) use file::{BookFile, SectionPlan, Source};
pub(crate) use own::checked_volume;
pub(crate) use store::{Identity, Store};
