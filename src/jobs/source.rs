//! Gets the mazes of a job: from a recipe, or from what the user names.

use super::job::Job;
use crate::error::Result;
use crate::generate::{MoveBand, Plan, Recipe, generate_each};
use crate::grid::Size;
use crate::monitor::{Stage, check};
use crate::rules::{Kind, Level};
use crate::verify::Puzzle;
use std::path::{Path, PathBuf};

/// The parts of a [`Recipe`] that the user gave. The rest come from its defaults or a book file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RecipeRequest {
    /// See [`Recipe::kind`].
    pub kind: Option<Kind>,
    /// See [`Recipe::level`].
    pub level: Option<Level>,
    /// See [`Recipe::size`].
    pub size: Option<Size>,
    /// See [`Recipe::moves`].
    pub moves: Option<MoveBand>,
    /// See [`Recipe::switchers`].
    pub switchers: Option<usize>,
    /// See [`Recipe::circles`].
    pub circles: bool,
    /// See [`Recipe::count`].
    pub count: Option<usize>,
    /// See [`Recipe::effort`].
    pub effort: Option<u32>,
    /// See [`Recipe::seed`].
    pub seed: Option<u64>,
    /// A random number, from which a seed is made if nothing gives one. Jobs draw none themselves.
    pub entropy: u64,
}

impl RecipeRequest {
    /// A seed short enough to type.
    pub(super) fn random_seed(&self) -> u64 {
        self.entropy % 1_000_000_000
    }

    /// `base`, with what is given here in place of its own values.
    pub(super) fn over(&self, base: Recipe) -> Recipe {
        Recipe {
            kind: self.kind.unwrap_or(base.kind),
            level: self.level.or(base.level),
            size: self.size.or(base.size),
            moves: self.moves.or(base.moves),
            switchers: self.switchers.unwrap_or(base.switchers),
            circles: self.circles || base.circles,
            count: self.count.unwrap_or(base.count),
            seed: self.seed.unwrap_or(base.seed),
            effort: self.effort.unwrap_or(base.effort),
        }
    }
}

/// The mazes to print.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MazeSource {
    /// Files, `-` for standard input, or maze IDs.
    pub from: Vec<PathBuf>,
    /// What to make if `from` is empty.
    pub recipe: RecipeRequest,
}

impl Job<'_> {
    /// A checked recipe, with any new seed announced.
    pub fn recipe(&self, request: &RecipeRequest) -> Result<Recipe> {
        let recipe = request.over(Recipe { seed: request.random_seed(), ..Recipe::default() });
        Plan::outline(&recipe)?;
        if request.seed.is_none() {
            self.monitor.seed_chosen(recipe.seed);
        }
        Ok(recipe)
    }

    pub fn search(
        &self,
        recipe: &Recipe,
        mut found: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        let mut made = 0;
        self.monitor.progress(Stage::Searching, made, recipe.count);
        generate_each(recipe, &mut Default::default(), self.monitor, &mut |puzzle| {
            made += 1;
            self.monitor.progress(Stage::Searching, made, recipe.count);
            found(puzzle)
        })
    }

    /// The verified puzzles, and a name for their files. `pages` is checked before any search.
    pub fn puzzles(
        &mut self,
        source: &MazeSource,
        pages: Option<&Path>,
        force: bool,
    ) -> Result<(Vec<Puzzle>, String)> {
        let (mut puzzles, mazes) = (Vec::new(), self.mazes(&source.from)?);
        self.check_pages(pages)?;
        pages.map_or(Ok(()), |pages| self.spare_books(pages, force))?;
        let Some(first) = source.from.first() else {
            let recipe = self.recipe(&source.recipe)?;
            self.search(&recipe, |puzzle| {
                puzzles.push(puzzle);
                Ok(())
            })?;
            let level = puzzles[0].level().map_or(String::new(), |level| format!("{level}-"));
            return Ok((puzzles, format!("{}-{level}{}", recipe.kind, recipe.seed)));
        };
        for maze in mazes {
            check(self.monitor)?;
            let (name, puzzle) = maze.verified()?;
            if let Some(fault) = puzzle.verdict().fault() {
                self.warn(format!(
                    "{name}: this maze has {fault}, and is printed with no claim to be unique"
                ));
            }
            puzzles.push(puzzle);
        }
        let maze = puzzles[0].maze();
        let name = match first.file_stem().filter(|_| self.loader.is_file(first)) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => format!("{}-{:06x}", maze.kind, maze.digest() % 0xff_fffd),
        };
        Ok((puzzles, name))
    }
}
