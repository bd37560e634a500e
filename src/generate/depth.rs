//! The demands of depth: a long false path, lures, and a use for what the counters hide.
//!
//! Release 0.1.0 made none of them, and a recipe that it met must still be met. On most grids they
//! cost little, but near the edge of what the search can do they decide the matter, and no rule of
//! size says where. So they get the first try, and the search without them the second.

use super::{Plan, Recipe, fill_batch, run_batch};
use crate::error::{Result, Setting};
use crate::grid::Square;
use crate::monitor::Monitor;
use crate::rules::LevelTargets;
use crate::text::counted;
use crate::verify::Puzzle;
use rustc_hash::FxHashSet;

/// The first try has this part of the budget, and the second has all of it.
const FIRST_TRY: u64 = 2;

#[derive(Clone, Copy, Default, PartialEq)]
struct Depth {
    false_path: usize,
    lures: usize,
    uncovers_a_symbol: bool,
}

impl Depth {
    fn of(plan: &Plan) -> Self {
        let LevelTargets { false_path, lures, .. } = plan.targets;
        Self { false_path, lures, uncovers_a_symbol: plan.uncovers_a_symbol }
    }

    fn is_reached_by(self, puzzle: &Puzzle) -> bool {
        puzzle.figures().is_some_and(|f| f.false_path >= self.false_path && f.lures >= self.lures)
            && (!self.uncovers_a_symbol || obeys_an_uncovered_symbol(puzzle))
    }
}

/// Runs a batch, and returns a warning if some of its mazes fall short in depth.
pub(super) fn run_deep_first(
    mut plans: Vec<Plan>,
    recipe: &Recipe,
    seen: &mut FxHashSet<u128>,
    monitor: &dyn Monitor,
    found: &mut dyn FnMut(Puzzle) -> Result<()>,
) -> Result<Option<String>> {
    let (depth, budget) = (Depth::of(&plans[0]), plans[0].budget);
    if depth == Depth::default() || !recipe.kind.search().predates_depth() {
        return run_batch(&plans, recipe, seen, monitor, found).map(|()| None);
    }
    let (mut made, mut shallow) = (0, 0);
    plans.iter_mut().for_each(|plan| plan.budget = budget / FIRST_TRY);
    if fill_batch(&plans, recipe, &mut made, seen, monitor, found)?.is_none() {
        return Ok(None);
    }
    for plan in &mut plans {
        (plan.targets, plan.uncovers_a_symbol, plan.budget) =
            (plan.targets.shallow(), false, budget);
    }
    let counting = &mut |puzzle: Puzzle| {
        shallow += usize::from(!depth.is_reached_by(&puzzle));
        found(puzzle)
    };
    match fill_batch(&plans, recipe, &mut made, seen, monitor, counting)? {
        Some(unmet) => Err(unmet),
        None => Ok((shallow > 0).then(|| warning(&plans[0], recipe, depth, shallow))),
    }
}

fn warning(plan: &Plan, recipe: &Recipe, depth: Depth, shallow: usize) -> String {
    let demands = [
        (depth.false_path > 0).then(|| format!("a false path of {} moves", depth.false_path)),
        (depth.lures > 0).then(|| counted(depth.lures, "lure")),
        depth.uncovers_a_symbol.then(|| "a route that needs a symbol under a counter".into()),
    ];
    format!(
        "level {} usually has {}, which was out of reach for {} of {}; \
         all else meets the recipe. To search longer, use {} {}",
        plan.level,
        demands.into_iter().flatten().collect::<Vec<_>>().join(" and "),
        counted(shallow, "maze"),
        plan.size,
        Setting::Effort,
        recipe.effort.saturating_mul(4),
    )
}

/// A move counts only if no other symbol in view offers it, so fixed covers would forbid it.
pub(super) fn obeys_an_uncovered_symbol(puzzle: &Puzzle) -> bool {
    let maze = puzzle.maze();
    let was_hidden = |square: &Square| maze.switchers.contains(square);
    puzzle.route().iter().enumerate().any(|(made, step)| {
        was_hidden(&step.symbol) && {
            let state = puzzle.state_after(made);
            let offers_it = |&&at: &&Square| {
                maze.cell(at) == maze.cell(step.symbol) && !state.counters.cover(at)
            };
            maze.rules().line_of_sight(maze, &state).iter().filter(offers_it).all(was_hidden)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::tests::recipe;
    use crate::{ErrorKind, Kind, Level, Unmonitored, generate};

    fn run(recipe: &Recipe, budget: u64) -> Result<(Vec<Puzzle>, Option<String>)> {
        let (plans, mut made) = (vec![Plan { budget, ..Plan::new(recipe)? }], Vec::new());
        let warning = run_deep_first(
            plans,
            recipe,
            &mut FxHashSet::default(),
            &Unmonitored,
            &mut |puzzle| {
                made.push(puzzle);
                Ok(())
            },
        )?;
        Ok((made, warning))
    }

    #[test]
    fn depth_yields_with_a_warning_only_where_it_is_out_of_reach() {
        let recipe = Recipe { count: 8, ..recipe(Kind::default(), Level::Hard) };
        let is_shallow = |puzzle: &&Puzzle| {
            puzzle.figures().is_some_and(|figures| figures.false_path < 9 || figures.lures < 2)
        };
        let (deep, warning) = run(&recipe, 100_000_000).unwrap();
        assert_eq!((deep.iter().filter(is_shallow).count(), warning), (0, None));

        let (mixed, warning) = run(&recipe, 200_000).unwrap();
        let shallow = mixed.iter().filter(is_shallow).count();
        assert!(mixed.len() == 8 && shallow > 1);
        let words =
            format!("9 moves and 2 lures, which was out of reach for {shallow} mazes of 4x4");
        assert!(warning.as_ref().unwrap().contains(&words), "{warning:?}");

        assert_eq!(run(&recipe, 100).unwrap_err().kind(), ErrorKind::Unmet);
    }

    /// Plays the route with the covered symbols gone for good.
    fn survives_fixed_covers(puzzle: &Puzzle) -> bool {
        let mut covered = puzzle.maze().clone();
        puzzle
            .maze()
            .switchers
            .iter()
            .for_each(|&at| covered.cells[usize::from(at)] = crate::rules::BLANK);
        puzzle.route().iter().enumerate().all(|(made, step)| {
            let mut moves = Vec::new();
            covered.rules().moves(&covered, &puzzle.state_after(made), &mut moves);
            moves.iter().any(|other| other.to == step.to)
        })
    }

    #[test]
    fn from_easy_up_fixed_covers_would_not_give_the_same_route() {
        let cases =
            [(Level::Easy, 1, None), (Level::Medium, 2, None), (Level::Hard, 1, Some("21.."))];
        for (level, switchers, band) in cases {
            let moves = band.map(|band| band.parse().unwrap());
            let recipe = Recipe { switchers, moves, count: 8, ..recipe(Kind::default(), level) };
            for puzzle in generate(&recipe).unwrap() {
                assert!(!survives_fixed_covers(&puzzle), "{}", puzzle.maze());
            }
        }
    }
}
