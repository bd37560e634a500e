//! Reads what the user names: files, standard input and maze IDs.

use super::terminal;
use crate::error::{Error, Result};
use crate::format::looks_like_id;
use crate::maze::Maze;
use crate::templates::TomlFile;
use crate::text::FILE_LIMIT;
use crate::verify::Named;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Fonts for Chinese or Japanese run to tens of megabytes.
const FONT_LIMIT: usize = 128 << 20;

/// Remembers every file that a run has read, so that no output replaces one.
#[derive(Default)]
pub(super) struct Inputs {
    read: Vec<PathBuf>,
}

impl Inputs {
    pub fn includes(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.read.contains(&path))
    }

    fn bytes(&mut self, path: &Path, limit: usize) -> Result<Vec<u8>> {
        self.read.extend(path.canonicalize());
        read_file(path, limit)
    }

    pub fn file(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.bytes(path, FILE_LIMIT)
    }

    pub fn toml(&mut self, path: &Path) -> Result<String> {
        TomlFile::decode(&self.file(path)?, &path.display().to_string())
    }

    pub fn font(&mut self, path: &Path) -> Result<Vec<u8>> {
        let bytes = self.bytes(path, FONT_LIMIT)?;
        let too_large = || Error::input("the font is over the limit of 128 MiB", "use another");
        (bytes.len() <= FONT_LIMIT).then_some(bytes).ok_or_else(|| too_large().at(path.display()))
    }

    /// The mazes of each source: a file, `-` or a maze ID.
    pub fn mazes(&mut self, sources: &[PathBuf]) -> Result<Vec<Named>> {
        // An ID typed with spaces and no quotes arrives in pieces.
        let joined: String = sources.iter().map(|source| source.to_string_lossy()).collect();
        if !sources.iter().any(|source| source.exists())
            && let Ok(maze) = Maze::from_id(&joined)
        {
            return Ok(vec![Named { name: maze.printed_id(), maze }]);
        }
        let mut all = Vec::new();
        for source in sources {
            let name = source.to_string_lossy();
            if name == "-" {
                let name = "standard input";
                all.extend(named(
                    name,
                    &read_at_most(io::stdin(), FILE_LIMIT).map_err(|e| unreadable(name, &e))?,
                )?);
            } else if !source.exists() && (looks_like_id(&name) || name.starts_with('#')) {
                let maze = Maze::from_id(&name)?;
                all.push(Named { name: maze.printed_id(), maze });
            } else {
                all.extend(named(&name, &self.file(source)?)?);
            }
        }
        Ok(all)
    }
}

fn named(name: &str, bytes: &[u8]) -> Result<Vec<Named>> {
    if bytes.starts_with(b"%PDF-") {
        let fix = "give the .maze file beside it, or the maze ID printed on its pages";
        return Err(Error::input("a PDF does not hold mazes that can be read back", fix).at(name));
    }
    let file = Maze::read(name, bytes)?;
    terminal::warn(&file.warnings);
    let label = |(maze, line): (Maze, usize)| {
        let title = maze.title().map_or(String::new(), |title| format!(" ({title})"));
        Named { name: format!("{name}:{line}{title}"), maze }
    };
    Ok(file.mazes.into_iter().zip(file.lines).map(label).collect())
}

/// Reads one byte past `limit` at most, which is enough to tell that a file is too long.
pub(super) fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = std::fs::File::open(path).and_then(|file| read_at_most(file, limit));
    read.map_err(|error| unreadable(&path.display().to_string(), &error))
}

fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    let (cause, fix) = match error.kind() {
        io::ErrorKind::NotFound => ("there is no such file".into(), "check its name and folder"),
        io::ErrorKind::IsADirectory => ("this is a folder".into(), "name a file in it"),
        _ => (format!("cannot read it: {error}"), "check that you are allowed to open it"),
    };
    Error::input(cause, fix).at(name)
}
