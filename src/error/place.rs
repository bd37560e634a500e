//! Where a fault lies.

use super::printable;
use std::fmt;
use std::path::Path;

/// A file or other input, and the line and column in it where they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    name: String,
    line: Option<usize>,
    column: Option<usize>,
    /// The title of the maze that begins on that line.
    title: Option<String>,
}

impl Place {
    pub(crate) fn in_text(name: &str, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..name.into() }
    }

    pub(crate) fn of_maze(name: &str, line: usize, title: Option<&str>) -> Self {
        Self { line: Some(line), title: title.map(printable), ..name.into() }
    }

    /// The file's name, or what else the input is called, with control characters escaped.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character of that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl From<&str> for Place {
    fn from(name: &str) -> Self {
        Self { name: printable(name), line: None, column: None, title: None }
    }
}

impl From<&Path> for Place {
    fn from(path: &Path) -> Self {
        path.to_string_lossy().as_ref().into()
    }
}

impl From<&Self> for Place {
    fn from(place: &Self) -> Self {
        place.clone()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)?;
        self.line.iter().chain(&self.column).try_for_each(|number| write!(out, ":{number}"))?;
        self.title.iter().try_for_each(|title| write!(out, " ({title})"))
    }
}
