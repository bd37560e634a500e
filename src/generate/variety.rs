//! Two mazes with the same answer feel like one puzzle, however their grids differ.

use super::Plan;
use crate::grid::{Flip, Heading};
use crate::rules::Maze;
use crate::verify::{Puzzle, verify};
use rustc_hash::FxHashSet;

/// A number shared by routes that are the same, turned or mirrored. It lies in one set with the
/// canonical hashes of mazes, which it is as unlikely to equal as any other route's.
fn route_hash(puzzle: &Puzzle) -> u128 {
    let maze = puzzle.maze();
    let mut before = maze.place(puzzle.state_after(0).square);
    let steps: Vec<(Heading, i32)> = (puzzle.route().iter())
        .map(|step| {
            let after = maze.place(step.to.square);
            let from = std::mem::replace(&mut before, after);
            // A turn on the spot is told by the way that it leaves you facing.
            let turn = maze.rules().facing(&step.to).filter(|_| from == after);
            let distance = (after.0 - from.0).abs().max((after.1 - from.1).abs());
            (turn.unwrap_or_else(|| Heading::between(from, after)), distance)
        })
        .collect();
    let image = |flip: Flip| {
        let start = flip.square(maze.size, maze.start);
        let words =
            steps.iter().map(|&(way, far)| 8 * far as u16 + u16::from(flip.heading(way).eighths()));
        crate::rules::digest(
            [u16::MAX, maze.kind.facts().id_tag.into(), start].into_iter().chain(words),
        )
    };
    Flip::all().map(image).min().unwrap_or_default()
}

/// Makes later batches pass over a maze, and over its route while they can.
pub(crate) fn mark_seen(maze: &Maze, seen: &mut FxHashSet<u128>) {
    seen.insert(maze.canonical_hash());
    seen.extend(verify(maze.clone()).ok().map(|puzzle| route_hash(&puzzle)));
}

/// Passes over mazes whose route has been seen. A small grid has few routes, so this may only
/// add so much to a batch's work, and then lets repeats through.
pub(super) struct Variety {
    spare_mazes: u64,
    spare_steps: u64,
}

impl Variety {
    /// This many mazes with new routes pay for passing over one more.
    const SHARE: u64 = 2;

    pub fn new(plan: &Plan) -> Self {
        Self { spare_mazes: 1000 * Self::SHARE, spare_steps: plan.budget / 16 }
    }

    /// Whether to keep a new maze, which took `steps` to find.
    pub fn admits(&mut self, puzzle: &Puzzle, steps: u64, seen: &mut FxHashSet<u128>) -> bool {
        if seen.insert(route_hash(puzzle)) {
            self.spare_mazes += 1;
            self.spare_steps += steps / Self::SHARE;
            return true;
        }
        let left =
            self.spare_mazes.checked_sub(Self::SHARE).zip(self.spare_steps.checked_sub(steps));
        if let Some(left) = left {
            (self.spare_mazes, self.spare_steps) = left;
        }
        left.is_none()
    }
}
