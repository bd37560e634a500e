//! Puzzle sheets.

use super::job::Job;
use super::neighbours::side_file;
use super::paths::{companion, default_path};
use super::{Loader, MazeSource, Output, TextRequest};
use crate::error::{Error, Result, Setting};
use crate::export::Resolution;
use crate::layout::{Answers, Hidden, SheetOptions, blank_sheets, check_per_page, monitored_sheet};
use crate::monitor::Monitor;
use crate::solve::{Hand, Method};
use crate::templates::Paper;
use crate::text::counted;
use crate::verify::Puzzle;
use std::path::PathBuf;

const USUAL_SLIPS: usize = 4;

/// Sheets to make, with rules and answers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SheetRequest {
    /// The mazes.
    pub mazes: MazeSource,
    /// Title, fonts and wording.
    pub text: TextRequest,
    /// A `.pdf`, `.svg` or `.png` file. Without one, a PDF named after the mazes.
    pub output: Option<PathBuf>,
    /// The resolution of a `.png` file.
    pub dpi: Option<Resolution>,
    /// Replace a book's pages, or a maze file that holds other work.
    pub force: bool,
    /// The page size.
    pub paper: Paper,
    /// Mazes on a page: 1, 2, 4 or 6. Without it, 1, or 4 slips.
    pub per_page: Option<usize>,
    /// Where the answers go.
    pub answers: Answers,
    /// Adds a line for a name and a date.
    pub name_line: bool,
    /// A walk to draw on the answer of a walls maze.
    pub walk: Option<(Method, Hand)>,
    /// See [`SheetOptions::hide`].
    pub hide: Hidden,
    /// See [`SheetOptions::route_boxes`].
    pub route_boxes: bool,
    /// See [`SheetOptions::slips`].
    pub slips: bool,
    /// See [`SheetOptions::two_sided`].
    pub two_sided: bool,
    /// Empty grids of the recipe's kind and size in place of mazes, for designing one's own.
    pub blank: bool,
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
        let options = self.options(job)?;
        job.use_resolution(self.dpi, self.output.as_deref(), self.paper)?;
        if self.blank {
            return self.make_blanks(job, &options);
        }
        let (puzzles, name) = job.puzzles(&self.mazes, self.output.as_deref(), self.force)?;
        let side_file = side_file(&puzzles)?;
        self.check_walk(puzzles.iter().all(|p| p.maze().facts().moves_can_be_walked_back))?;
        let sheet = monitored_sheet(&puzzles, &options, job.monitor)?;
        self.advise(job, &puzzles);
        job.check_codes(options.link.as_ref(), &puzzles);

        let path = self.path(job, name, &puzzles);
        let with = if self.answers == Answers::End { " with answers" } else { "" };
        job.add_document(&path, sheet.puzzles, &(counted(puzzles.len(), "puzzle") + with))?;
        if let Some(answers) = sheet.answers {
            let what = if self.answers == Answers::Key { "answer key" } else { "answers" };
            job.add_document(&companion(&path, "-answers"), answers, what)?;
        }
        job.finish_pages(&path, side_file, &puzzles, self.force)
    }

    fn options(&self, job: &mut Job<'_>) -> Result<SheetOptions> {
        let per_page = self.per_page.unwrap_or(if self.slips { USUAL_SLIPS } else { 1 });
        check_per_page(per_page)?;
        let (fonts, wording) = job.text(&self.text)?;
        Ok(SheetOptions {
            paper: self.paper,
            per_page,
            answers: self.answers,
            title: self.text.title.clone(),
            name_line: self.name_line,
            hide: self.hide,
            route_boxes: self.route_boxes,
            slips: self.slips,
            two_sided: self.two_sided,
            fonts,
            wording,
            link: self.text.link.clone(),
            method: self.walk,
        })
    }

    fn make_blanks(&self, job: &mut Job<'_>, options: &SheetOptions) -> Result<()> {
        if !self.mazes.from.is_empty() {
            return Err(Error::input(
                format!(
                    "{} prints an empty grid, not the mazes of {}",
                    Setting::Blank,
                    Setting::From
                ),
                format!("leave one out; {} and {} choose the grid", Setting::Kind, Setting::Size),
            ));
        }
        self.check_walk(false)?;
        job.check_pages(self.output.as_deref())?;
        let recipes = self.mazes.recipe.by_level()?;
        let path = self.path(job, format!("{}-blank", recipes[0].kind), &[]);
        job.add_document(&path, blank_sheets(&recipes, options, job.monitor)?, "blank sheets")?;
        job.finish_pages(&path, None, &[], self.force)
    }

    fn check_walk(&self, can_be_walked: bool) -> Result<()> {
        let has_pictures = matches!(self.answers, Answers::End | Answers::Separate);
        if self.walk.is_none() || can_be_walked && has_pictures {
            return Ok(());
        }
        Err(Error::input(
            format!("{} draws a walk on the answer page of a walls maze", Setting::Method),
            format!(
                "use it with {} walls and with {} end or separate; `solve --method junction` suits any kind",
                Setting::Kind,
                Setting::Answers
            ),
        ))
    }

    /// Says what the options could not do, and what still gives a hidden level away.
    fn advise(&self, job: &mut Job<'_>, puzzles: &[Puzzle]) {
        let is_a_line = |puzzle: &Puzzle| puzzle.maze().kind.appearance().answer_is_a_line;
        if self.route_boxes && puzzles.iter().any(is_a_line) {
            job.warn(format!(
                "{} adds nothing to a maze whose route is drawn as a line",
                Setting::RouteBoxes
            ));
        }
        let first = &puzzles[0];
        if !self.hide.level || puzzles.iter().all(|puzzle| puzzle.level() == first.level()) {
            return;
        }
        let mut note = |text: String| job.output.notes.push(text.into());
        if !self.hide.moves {
            note(format!(
                "The count of moves still shows the level; add moves to {}.",
                Setting::Hide
            ));
        }
        if puzzles.iter().any(|puzzle| puzzle.maze().size != first.maze().size) {
            note(format!(
                "The grids differ in size, which hints at the level; {} makes them alike.",
                Setting::Size
            ));
        }
    }

    fn path(&self, job: &Job<'_>, mut name: String, puzzles: &[Puzzle]) -> PathBuf {
        // A file's name shows wherever it is shared.
        if let Some(level) = puzzles.first().and_then(Puzzle::level).filter(|_| self.hide.level) {
            name = name.replace(&format!("-{level}-"), "-");
        }
        self.output.clone().unwrap_or_else(|| {
            // Sheets from a book's store would take the name of the book.
            let is_a_books = job.book_with_pages(&default_path(&name)).is_some();
            default_path(&if is_a_books { format!("{name}-sheets") } else { name })
        })
    }
}
