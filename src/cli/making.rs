//! Gets the mazes of a run: from a recipe, or from what the user names.

use super::args::{GenerateArgs, RecipeArgs, SourceArgs};
use super::inputs::Inputs;
use super::outputs::Outputs;
use super::terminal;
use crate::error::{Error, Result};
use crate::generate::generate_each;
use crate::recipe::Recipe;
use crate::text::{FILE_LIMIT, counted};
use crate::verify::Puzzle;
use rand::TryRng;
use std::path::Path;

/// A seed short enough to type.
pub(super) fn new_seed() -> Result<u64> {
    let random = rand::rngs::SysRng.try_next_u64().map_err(|why| {
        Error::input(format!("the system gave no random number: {why}"), "pass --seed")
    })?;
    Ok(random % 1_000_000_000)
}

impl RecipeArgs {
    pub fn start_threads(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        pool.build_global().map_err(|why| {
            Error::input(format!("cannot start the threads: {why}"), "ask for fewer with --threads")
        })
    }

    /// `base`, with what the flags give in place of its own values.
    pub fn over(&self, base: Recipe) -> Recipe {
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

    /// A checked recipe, with its threads started and any new seed announced.
    fn prepared(&self) -> Result<Recipe> {
        let mut recipe = self.over(Recipe::default());
        recipe.check()?;
        self.start_threads()?;
        if self.seed.is_none() {
            recipe.seed = new_seed()?;
            terminal::note(format_args!("Seed {0}; --seed {0} repeats this run.", recipe.seed));
        }
        Ok(recipe)
    }
}

fn make(recipe: &Recipe, mut found: impl FnMut(Puzzle) -> Result<()>) -> Result<()> {
    let bar = terminal::progress("Searching", recipe.count);
    let made = generate_each(recipe, &mut Default::default(), &mut |puzzle| {
        bar.inc(1);
        found(puzzle)
    });
    bar.finish_and_clear();
    made
}

impl SourceArgs {
    /// The verified puzzles, and a name for their files. `ready` may refuse before the search.
    pub fn puzzles(
        &self,
        inputs: &mut Inputs,
        ready: impl FnOnce(&Inputs) -> Result<()>,
    ) -> Result<(Vec<Puzzle>, String)> {
        let mut puzzles = Vec::new();
        if self.from.is_empty() {
            ready(inputs)?;
            let recipe = self.recipe.prepared()?;
            make(&recipe, |puzzle| {
                puzzles.push(puzzle);
                Ok(())
            })?;
            let level = puzzles[0].level().map_or(String::new(), |level| format!("{level}-"));
            return Ok((puzzles, format!("{}-{level}{}", recipe.kind, recipe.seed)));
        }
        let mazes = inputs.mazes(&self.from)?;
        ready(inputs)?;
        for maze in mazes {
            let (name, puzzle) = maze.verified()?;
            let warning = |fault| {
                format!("{name}: this maze has {fault}, and is printed with no claim to be unique")
            };
            terminal::warn(puzzle.verdict().fault().map(warning).as_slice());
            puzzles.push(puzzle);
        }
        let name = match self.from[0].file_stem().filter(|_| self.from[0].is_file()) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => {
                format!("{}-{:06x}", puzzles[0].maze().kind, puzzles[0].maze().digest() % 0xff_fffd)
            }
        };
        Ok((puzzles, name))
    }
}

pub(super) fn generate(args: &GenerateArgs) -> Result<()> {
    let inputs = Inputs::default();
    let outputs = Outputs::new(&inputs);
    let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
    if let Some(path) = path.filter(|path| super::printing::Format::of(path).is_ok()) {
        let fix = "name a .maze file, or use `arrowmaze sheet` for pages to print";
        return Err(Error::input("`generate` writes text, not pages", fix).at(path.display()));
    }
    if let Some(path) = path.filter(|path| super::book::book_of(path).is_some()) {
        let cause = "this file keeps a book's mazes, which would be lost";
        return Err(Error::input(cause, "choose another name with -o").at(path.display()));
    }
    path.map_or(Ok(()), |path| outputs.check(path))?;
    let recipe = args.recipe.prepared()?;
    let mut length = 0;
    let mut write_all = |put: &mut dyn FnMut(&str) -> Result<()>| {
        make(&recipe, |puzzle| {
            let divider = if length > 0 { "---\n" } else { "" };
            let text = format!("{divider}{}", puzzle.maze());
            length += text.len();
            put(&text)
        })
    };
    if let Some(path) = path {
        outputs.write_with(path, |put| write_all(&mut |text| put(text.as_bytes())))?;
        outputs.commit()?;
        terminal::say(format_args!(
            "Wrote {} ({})",
            path.display(),
            counted(recipe.count, "maze")
        ))?;
    } else {
        // Held back, so that a batch that fails prints nothing; only a huge one goes out early.
        let mut held = String::new();
        write_all(&mut |text| {
            held.push_str(text);
            if held.len() > 2 * FILE_LIMIT {
                terminal::print(std::mem::take(&mut held))
            } else {
                Ok(())
            }
        })?;
        terminal::print(held)?;
    }
    if length > FILE_LIMIT {
        terminal::warn(&[
            "this is over the limit of 16 MiB for reading; split it at a `---` line first".into(),
        ]);
    }
    Ok(())
}
