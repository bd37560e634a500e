//! Reads a maze file in which `?` leaves squares or ends open.

use super::MazeFile;
use crate::error::{Error, Place, Result};
use crate::rules::Draft;

impl Draft {
    /// Reads a file of one maze as [`Maze::read`](crate::Maze::read) does, but takes `?` for an
    /// open square, start or goal. `name` is for messages.
    ///
    /// # Errors
    /// With line and column, if anything is wrong or ambiguous, or if there is not just one maze.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::read_with_warnings(name, bytes).map(|(draft, _)| draft)
    }

    /// As [`Draft::read`], with the doubts that did not stop the reading, each with its place.
    ///
    /// # Errors
    /// As [`Draft::read`].
    pub fn read_with_warnings(name: &str, bytes: &[u8]) -> Result<(Self, Vec<String>)> {
        let MazeFile { mut mazes, warnings, lines, open } = MazeFile::read(name, bytes, true)?;
        if let Some(&line) = lines.get(1) {
            let cause = "a second maze begins here, and only one maze is completed at a time";
            let error = Error::input(cause, "give each a file of its own");
            return Err(error.at(Place::of_maze(name, line, mazes[1].title())));
        }
        let mut draft = Self::from(mazes.remove(0));
        if !open.squares.is_empty() {
            draft.kind().check_completable().map_err(|error| error.at(name))?;
        }
        open.squares.iter().for_each(|&square| draft.open[usize::from(square)] = true);
        (draft.open_start, draft.open_goal) = (open.start, open.goal);
        Ok((draft, warnings))
    }
}
