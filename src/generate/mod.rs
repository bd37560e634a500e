//! Makes mazes to a recipe.
//!
//! A seed stands for an endless row of attempts, each with its own random stream. A batch is the
//! attempts that succeed, in order, so threads only decide how soon the row is worked through.

mod design;
mod dice;
mod plan;
mod rounds;
mod search;

pub(crate) use design::{Design, Quota};
pub(crate) use dice::Dice;
pub(crate) use plan::Plan;
pub(crate) use rounds::Watch;

use crate::error::{Error, Result};
use crate::maze::Maze;
use crate::recipe::Recipe;
use crate::verify::Puzzle;
use rustc_hash::FxHashSet;

/// The steps that may pass with no new maze, at an effort of 1.
const BUDGET: u64 = 400_000_000;

/// How one attempt ended.
pub(crate) struct Outcome {
    /// The work done. A step is about the cost of visiting one state.
    pub steps: u64,
    pub found: Found,
}

pub(crate) enum Found {
    /// A puzzle that [`Plan::accept`] passed.
    Puzzle(Puzzle),
    /// The nearest miss, if any maze had one solution.
    Miss(Option<Maze>),
}

/// Makes the mazes of a recipe, all different and each proven to have exactly one solution.
/// It uses the current `rayon` thread pool.
///
/// # Errors
/// [`ErrorKind::Input`](crate::ErrorKind::Input) at once for a recipe that cannot be made, and
/// [`ErrorKind::Unmet`](crate::ErrorKind::Unmet) when the search gives up.
pub fn generate(recipe: &Recipe) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    generate_each(recipe, &mut FxHashSet::default(), &mut |puzzle| {
        puzzles.push(puzzle);
        Ok(())
    })?;
    Ok(puzzles)
}

/// Hands each maze to `found` as it comes, in order and on the calling thread. Mazes whose
/// likeness is in `seen` are passed over, and the others are added to it.
pub(crate) fn generate_each(
    recipe: &Recipe,
    seen: &mut FxHashSet<u128>,
    found: &mut dyn FnMut(Puzzle) -> Result<()>,
) -> Result<()> {
    let plan = Plan::new(recipe)?;
    let budget = BUDGET.saturating_mul(recipe.effort.into());
    // Only a repeat within this batch hints that the grid is running out; `seen` may well hold
    // the start of this very row.
    let mut met = FxHashSet::default();
    let (mut next, mut made, mut barren) = (0, 0, 0);
    loop {
        for outcome in rounds::run(&plan, recipe.seed, next, recipe.count - made, budget - barren) {
            next += 1;
            barren += outcome.steps;
            if let Found::Puzzle(puzzle) = outcome.found {
                let likeness = puzzle.maze().likeness();
                if met.insert(likeness) {
                    barren = 0;
                }
                if seen.insert(likeness) {
                    found(puzzle)?;
                    made += 1;
                }
            }
            if made == recipe.count {
                return Ok(());
            }
            if barren >= budget {
                return Err(Error::unmet(
                    format!("the search made {made} of {} mazes", recipe.count),
                    "use a larger --size, a lower --level, fewer --moves or more --effort",
                ));
            }
        }
    }
}
