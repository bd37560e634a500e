//! From a book file to the puzzles of its sections, keeping those of earlier builds.

mod builder;
mod file;
mod isbn;
mod store;

pub(crate) use builder::BookBuilder;
pub(crate) use file::{BookFile, SectionPlan, Source};
pub(crate) use store::{Identity, Store};
