//! Writes a maze in the clean form of a maze file.

use super::drawing;
use crate::grid::{Square, column_name};
use crate::rules::{Cell, Maze};
use std::fmt;

impl Maze {
    /// A cell as a maze file writes it.
    pub(crate) fn token(&self, cell: Cell) -> String {
        self.rules().token(cell).unwrap_or_else(|| ".".into())
    }

    /// The maze as a record that holds only its ID, which takes a tenth of the room of a drawing.
    pub(crate) fn to_id_record(&self) -> String {
        let title = self.title().map_or(String::new(), |title| format!("title: {title}\n"));
        format!("{title}# fingerprint {}\nid: {}\n", self.printed_id(), self.id())
    }

    /// The start or the goal as a maze file names it.
    pub(crate) fn end_name(&self, end: Square) -> String {
        if self.facts().ends_are_dots { column_name(end.into()) } else { self.size.name(end) }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "kind: {}", self.kind)?;
        if let Some(title) = &self.title {
            writeln!(out, "title: {title}")?;
        }
        match self.short_id() {
            Some(id) => writeln!(out, "id: {id}")?,
            None => writeln!(out, "# fingerprint {}", self.printed_id())?,
        }
        writeln!(out, "start: {}\ngoal: {}", self.end_name(self.start), self.end_name(self.goal))?;
        if !self.switchers.is_empty() {
            let names: Vec<String> = self.switchers.iter().map(|&s| self.size.name(s)).collect();
            writeln!(out, "switchers: {}", names.join(" "))?;
        }
        if self.facts().is_drawn {
            return drawing::write(self, out);
        }
        let tokens: Vec<String> = self.cells.iter().map(|&cell| self.token(cell)).collect();
        let width = tokens.iter().map(String::len).max().unwrap_or(0);
        for row in tokens.chunks(self.size.columns) {
            let padded: String = row.iter().map(|token| format!("{token:width$} ")).collect();
            writeln!(out, "{}", padded.trim_end())?;
        }
        Ok(())
    }
}
