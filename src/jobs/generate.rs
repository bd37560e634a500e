//! New mazes as a maze file.

use super::book::book_of;
use super::job::{Job, rename};
use super::paths::Format;
use super::{Loader, Output, RecipeRequest};
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::text::{FILE_LIMIT, counted};
use std::path::{Path, PathBuf};

/// Mazes to make and write as text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// What to make.
    pub recipe: RecipeRequest,
    /// The file that the text is for, if it is for one.
    pub output: Option<PathBuf>,
}

impl GenerateRequest {
    /// Hands the text to `write` piece by piece, since a batch can outgrow memory. So the result
    /// has no files; its report says what was made.
    ///
    /// # Errors
    /// If the recipe is refused or not met, `output` must not be replaced, or `write` fails.
    pub fn run(
        &self,
        loader: &dyn Loader,
        monitor: &dyn Monitor,
        write: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<Output> {
        Job::run(loader, monitor, |job| {
            self.output.as_deref().map_or(Ok(()), |path| check_output(job, path))?;
            let (recipe, mut length) = (job.recipe(&self.recipe)?, 0);
            job.search(&recipe, |puzzle| {
                let text = format!("{}{}", if length > 0 { "---\n" } else { "" }, puzzle.maze());
                length += text.len();
                write(&text)
            })?;
            job.output.report.push(counted(recipe.count, "maze"));
            if length > FILE_LIMIT {
                job.warn(
                    "this is over the limit of 16 MiB for reading; split it at a `---` line first"
                        .into(),
                );
            }
            Ok(())
        })
    }
}

fn check_output(job: &Job<'_>, path: &Path) -> Result<()> {
    if Format::of(path).is_ok() {
        let fix = "name a .maze file, or use `arrowmaze sheet` for pages to print";
        return Err(Error::input("`generate` writes text, not pages", fix).at(path));
    }
    if book_of(job, path).is_some() {
        return Err(rename("this file keeps a book's mazes, which would be lost", path));
    }
    job.check_output(path)
}
