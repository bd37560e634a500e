//! Maze files and maze IDs. `docs/formats.md` describes both.

mod drawing;
mod fields;
mod id;
mod read;
mod records;
mod table;
mod write;

pub(crate) use id::looks_like_id;
pub use read::MazeFile;

use crate::error::{Error, Place};

/// A line of a maze file.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    /// The place of the character at this byte offset.
    fn place(&self, offset: usize) -> Place {
        let column = self.text.char_indices().take_while(|&(at, _)| at < offset).count() + 1;
        Place::in_text(self.file, self.number, column)
    }

    fn error(&self, offset: usize, cause: impl Into<String>, fix: impl Into<String>) -> Error {
        Error::input(cause, fix).at(self.place(offset))
    }

    /// The offset of the first thing written on the line.
    fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches(fields::is_padding).len()
    }
}
