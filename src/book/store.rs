//! The maze file beside a book. It is an ordinary maze file whose comments say whose it is,
//! which section each maze belongs to, and which mazes are out of the book for now.
//! Users keep these files, so the comments below must be read for ever.

use crate::error::{Error, Place, Result};
use crate::rules::Maze;
use crate::text::{Decoded, FILE_LIMIT, decode};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

const BOOK: &str = "# arrowmaze book 1: ";
const SECTION: &str = "# section: ";
const SPARE: &str = "# spare: ";
const NOTE: &str = "# Keep this file with the book: a rebuild takes its mazes from here.\n";

/// Whose mazes a file holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub title: String,
    /// The book file, as seen from the maze file's folder.
    pub file: Option<String>,
    /// The seed of sections that name none.
    pub seed: u64,
}

impl Identity {
    /// Whether `title` could be this book's with a typo mended. Another number is another volume.
    pub fn is_titled_like(&self, title: &str) -> bool {
        let numbers = |title: &str| -> Vec<String> {
            let words = title.split(|c: char| !c.is_alphanumeric());
            let is_number = |word: &&str| {
                word.contains(|c: char| c.is_numeric()) || word.chars().all(|c| "IVX".contains(c))
            };
            words.filter(|word| !word.is_empty()).filter(is_number).map(String::from).collect()
        };
        let [old, new] = [&self.title, title]
            .map(|title| title.to_lowercase().chars().take(300).collect::<String>());
        numbers(&self.title) == numbers(title)
            && strsim::damerau_levenshtein(&old, &new) <= 2.min(new.chars().count() / 3)
    }
}

/// The mazes of one section.
#[derive(Default)]
pub(crate) struct Shelf {
    /// In the book, in its order.
    pub printed: Vec<Maze>,
    /// Once in the book, and back in it if the section asks for them again.
    pub spare: Vec<Maze>,
}

#[derive(Default)]
pub(crate) struct Store {
    pub identity: Identity,
    pub shelves: IndexMap<String, Shelf>,
    /// Names the encoding of a file that was saved again as something other than UTF-8.
    pub warning: Option<String>,
}

impl Store {
    /// `None` for a file that no book wrote.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Option<Self>> {
        let Ok(Decoded { text, warning }) = decode(bytes, name) else { return Ok(None) };
        let lines = || (1..).zip(text.lines().map(str::trim));
        let Some((number, identity)) =
            lines().find_map(|(n, line)| Some((n, line.strip_prefix(BOOK)?)))
        else {
            return Ok(None);
        };
        let damaged = |line: usize, what: &str| {
            Error::input(
                what,
                "restore the file from a copy; or move it away, and the book gets new mazes",
            )
            .at(Place::in_text(name, line, 1))
        };
        let identity = serde_json::from_str(identity)
            .map_err(|_| damaged(number, "the line that names the book is damaged"))?;
        let mut store = Self { identity, shelves: IndexMap::new(), warning };
        let mut sections = Vec::new();
        for (number, line) in lines() {
            if let Some(key) = line.strip_prefix(SECTION) {
                sections.push((number, key));
            } else if let Some(spare) = line.strip_prefix(SPARE) {
                let read = spare
                    .rsplit_once(' ')
                    .and_then(|(key, id)| Some((key, Maze::from_id(id).ok()?)));
                let (key, maze) =
                    read.ok_or_else(|| damaged(number, "this spare maze is damaged"))?;
                store.shelves.entry(key.into()).or_default().spare.push(maze);
            }
        }
        let file = Maze::read(name, bytes)?;
        for (maze, line) in file.mazes.into_iter().zip(file.lines) {
            let above = sections[..sections.partition_point(|section| section.0 < line)].last();
            let (_, key) = above.ok_or_else(|| damaged(line, "this maze belongs to no section"))?;
            store.shelves.entry((*key).into()).or_default().printed.push(maze);
        }
        Ok(Some(store))
    }

    pub fn to_text(&self) -> Result<String> {
        let identity = serde_json::to_string(&self.identity).unwrap_or_default();
        let (mut records, mut spares) = (Vec::new(), String::new());
        for (key, shelf) in &self.shelves {
            records.extend(shelf.printed.iter().map(|maze| (key, maze)));
            spares.extend(shelf.spare.iter().map(|maze| format!("{SPARE}{key} {}\n", maze.id())));
        }
        let record = |(number, (key, maze)): (usize, (&String, &Maze))| {
            format!("{SECTION}{key}\n# puzzle {number}\n{maze}")
        };
        let records: Vec<String> = (1..).zip(records).map(record).collect();
        let text = format!("{BOOK}{identity}\n{NOTE}{}{spares}", records.join("---\n"));
        if text.len() > FILE_LIMIT {
            let cause = "the book's mazes are over the limit of 16 MiB for a maze file, so it could not be rebuilt";
            return Err(Error::input(cause, "make two volumes"));
        }
        Ok(text)
    }
}
