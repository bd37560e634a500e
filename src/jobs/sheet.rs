//! Puzzle sheets.

use super::job::Job;
use super::neighbours::side_file;
use super::paths::{companion, default_path};
use super::{Loader, MazeSource, Output, TextRequest};
use crate::error::{Error, Result, Setting};
use crate::layout::{Answers, SheetOptions, check_per_page, monitored_sheet};
use crate::monitor::Monitor;
use crate::solve::{Hand, Method};
use crate::templates::Paper;
use crate::text::counted;
use std::path::PathBuf;

/// Sheets to make, with rules and answers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SheetRequest {
    /// The mazes.
    pub mazes: MazeSource,
    /// Title, fonts and wording.
    pub text: TextRequest,
    /// A `.pdf` or `.svg` file. Without one, a PDF named after the mazes.
    pub output: Option<PathBuf>,
    /// Replace a book's pages, or a maze file that holds other work.
    pub force: bool,
    /// The page size.
    pub paper: Paper,
    /// Mazes on a page: 1, 2, 4 or 6. Without it, 1.
    pub per_page: Option<usize>,
    /// Where the answers go.
    pub answers: Answers,
    /// Adds a line for a name and a date.
    pub name_line: bool,
    /// A walk to draw on the answer of a walls maze.
    pub walk: Option<(Method, Hand)>,
}

impl SheetRequest {
    /// Makes the pages, and a maze file if they show a fingerprint in place of an ID.
    ///
    /// # Errors
    /// On bad input, an unmet recipe, or something that does not fit the page.
    pub fn run(&self, loader: &dyn Loader, monitor: &dyn Monitor) -> Result<Output> {
        Job::run(loader, monitor, |job| self.make(job))
    }

    fn make(&self, job: &mut Job<'_>) -> Result<()> {
        let per_page = self.per_page.unwrap_or(1);
        check_per_page(per_page)?;
        let (fonts, wording) = job.text(&self.text)?;
        let (puzzles, name) = job.puzzles(&self.mazes, self.output.as_deref(), self.force)?;
        let side_file = side_file(&puzzles)?;
        let can_be_walked = puzzles.iter().all(|p| p.maze().facts().moves_can_be_walked_back);
        if self.walk.is_some() && (!can_be_walked || self.answers == Answers::None) {
            return Err(Error::input(
                format!("{} draws a walk on the answer page of a walls maze", Setting::Method),
                format!(
                    "use it with {} walls and with answers; `solve --method junction` suits any kind",
                    Setting::Kind
                ),
            ));
        }
        let options = SheetOptions {
            paper: self.paper,
            per_page,
            answers: self.answers,
            title: self.text.title.clone(),
            name_line: self.name_line,
            fonts,
            wording,
            method: self.walk,
        };
        let sheet = monitored_sheet(&puzzles, &options, job.monitor)?;

        let path = self.output.clone().unwrap_or_else(|| {
            // Sheets from a book's store would take the name of the book.
            let is_a_books = job.book_with_pages(&default_path(&name)).is_some();
            default_path(&if is_a_books { format!("{name}-sheets") } else { name })
        });
        let with = if self.answers == Answers::End { " with answers" } else { "" };
        job.add_document(&path, sheet.puzzles, &(counted(puzzles.len(), "puzzle") + with))?;
        if let Some(answers) = sheet.answers {
            job.add_document(&companion(&path, "-answers"), answers, "answers")?;
        }
        job.finish_pages(&path, side_file, &puzzles, self.force)
    }
}
