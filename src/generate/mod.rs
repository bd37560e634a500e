//! Makes mazes to a recipe.
//!
//! A seed stands for an endless row of attempts, each with its own random stream. A batch is the
//! attempts that succeed, in order, so threads only decide how soon the row is worked through.

pub mod bench;
pub(crate) mod cost;
mod design;
mod dice;
mod patience;
mod plan;
mod rounds;
mod search;
mod sketch;
mod survey;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod variety;
mod web;

pub(crate) use cost::Reading;
pub(crate) use design::{Design, Palette, Quota};
pub(crate) use dice::Dice;
pub(crate) use plan::Plan;
pub(crate) use rounds::Watch;
pub(crate) use search::{Progress, anneal};
pub(crate) use sketch::{Goals, Sketch};
pub(crate) use variety::{mark_seen, route_likeness};
pub(crate) use web::{Node, Web};

use crate::error::Result;
use crate::maze::Maze;
use crate::recipe::Recipe;
use crate::verify::Puzzle;
use patience::Patience;
use rustc_hash::FxHashSet;
use variety::Variety;

/// How one attempt ended.
pub(crate) struct Outcome {
    /// The work done. A step is about the cost of visiting one state: some ten nanoseconds.
    pub steps: u64,
    pub found: Found,
}

pub(crate) enum Found {
    /// A puzzle that [`Plan::judge`] passed.
    Puzzle(Puzzle),
    /// The cheapest maze that had one solution, if any had, and its cost.
    Miss(Option<(u32, Maze)>),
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
/// likeness is in `seen` are passed over, and the others are added to it. So are
/// their routes, which repeat only when new ones grow scarce.
pub(crate) fn generate_each(
    recipe: &Recipe,
    seen: &mut FxHashSet<u128>,
    found: &mut dyn FnMut(Puzzle) -> Result<()>,
) -> Result<()> {
    run_batch(&[Plan::new(recipe)?], recipe, seen, found)
}

/// As [`generate_each`], but with routes from across the level's band. A search stops at the first
/// maze that is long enough, which would give most puzzles of a book's section the same length.
pub(crate) fn generate_spread(
    recipe: &Recipe,
    seen: &mut FxHashSet<u128>,
    found: &mut dyn FnMut(Puzzle) -> Result<()>,
) -> Result<()> {
    run_batch(&Plan::ladder(recipe)?, recipe, seen, found)
}

/// Attempts take the `plans` in turn. The first is the recipe's own, and the others are stricter.
fn run_batch(
    plans: &[Plan],
    recipe: &Recipe,
    seen: &mut FxHashSet<u128>,
    found: &mut dyn FnMut(Puzzle) -> Result<()>,
) -> Result<()> {
    let (mut patience, mut variety) = (Patience::new(&plans[0]), Variety::new(&plans[0]));
    let (mut next, mut made) = (0, 0);
    loop {
        let wanted = recipe.count - made;
        for outcome in rounds::run(plans, recipe.seed, next, wanted, patience.steps_left()) {
            next += 1;
            patience.spend(outcome.steps);
            match outcome.found {
                Found::Miss(nearest) => patience.note_miss(nearest),
                Found::Puzzle(puzzle) => {
                    let likeness = puzzle.maze().likeness();
                    let steps = patience.note_success(likeness);
                    if !seen.contains(&likeness) && variety.admits(&puzzle, steps, seen) {
                        seen.insert(likeness);
                        found(puzzle)?;
                        made += 1;
                    }
                }
            }
            if made == recipe.count {
                return Ok(());
            }
            if patience.steps_left() == 0 {
                return Err(patience.give_up(made, recipe));
            }
        }
    }
}
