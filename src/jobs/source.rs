//! Gets the mazes of a job: from a recipe, or from what the user names.

use super::job::Job;
use crate::error::Result;
use crate::generate::{MoveBand, Plan, Recipe, generate_each};
use crate::grid::Size;
use crate::monitor::{Stage, check};
use crate::rules::{Kind, Level, Levels};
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
    /// Takes the place of `level`. The count is shared among them, easiest first; without one,
    /// there is one maze of each.
    pub levels: Option<Levels>,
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

    /// The levels, if there are several.
    pub(super) fn mixed_levels(&self) -> Option<&Levels> {
        self.levels.as_ref().filter(|levels| levels.single().is_none())
    }

    /// A recipe for each level, easiest first. They share a seed, so each has the mazes that it
    /// would have alone.
    pub(super) fn by_level(&self) -> Result<Vec<Recipe>> {
        let recipe = self.over(Recipe { seed: self.random_seed(), ..Recipe::default() });
        recipe.check_options()?;
        let Some(levels) = &self.levels else { return Ok(vec![recipe]) };
        let shares = levels.shares(self.count.unwrap_or(levels.iter().len()));
        let share = |(level, count)| Recipe { level: Some(level), count, ..recipe.clone() };
        Ok(shares.map(share).collect())
    }

    /// `base`, with what is given here in place of its own values.
    pub(super) fn over(&self, base: Recipe) -> Recipe {
        Recipe {
            kind: self.kind.unwrap_or(base.kind),
            level: self.levels.as_ref().and_then(Levels::single).or(self.level).or(base.level),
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
    /// A checked recipe for each level, with any new seed announced.
    pub fn recipes(&self, request: &RecipeRequest) -> Result<Vec<Recipe>> {
        let recipes = request.by_level()?;
        recipes.iter().try_for_each(|recipe| Plan::outline(recipe).map(drop))?;
        if request.seed.is_none() {
            self.monitor.seed_chosen(recipes[0].seed);
        }
        Ok(recipes)
    }

    /// Finds the mazes of each recipe in turn, no two alike, and returns their count.
    pub fn search(
        &self,
        recipes: &[Recipe],
        mut found: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<usize> {
        let (mut made, mut seen) = (0, Default::default());
        let total = recipes.iter().map(|recipe| recipe.count).sum();
        self.monitor.progress(Stage::Searching, made, total);
        for recipe in recipes {
            generate_each(recipe, &mut seen, self.monitor, &mut |puzzle| {
                made += 1;
                self.monitor.progress(Stage::Searching, made, total);
                found(puzzle)
            })?;
        }
        Ok(made)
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
            let recipes = self.recipes(&source.recipe)?;
            self.search(&recipes, |puzzle| {
                puzzles.push(puzzle);
                Ok(())
            })?;
            let level = match puzzles[0].level() {
                _ if recipes.len() > 1 => "mixed-".into(),
                level => level.map_or(String::new(), |level| format!("{level}-")),
            };
            return Ok((puzzles, format!("{}-{level}{}", recipes[0].kind, recipes[0].seed)));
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
