//! From a book file to the puzzles of its sections, keeping those of earlier builds.

mod file;
mod gather;
mod isbn;
mod store;

pub(crate) use file::{BookFile, SectionPlan, Source};
pub(crate) use gather::Gathering;
pub(crate) use store::{Identity, Store};
