//! Marks a route that someone has written down.

use super::{Game, Position, Step};
use std::fmt;

/// How a route ends. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every move is legal, it reaches the goal, and no position repeats.
    Solved,
    /// The same, but a position repeats.
    Detour,
    /// Every move is legal, but it stops short.
    Unfinished,
    /// A move is not allowed.
    Illegal,
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["solved", "detour", "unfinished", "illegal"][*self as usize])
    }
}

/// What [`Game::check`] makes of a route.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marking {
    /// How it ends.
    pub outcome: Outcome,
    /// The start, and the position after each move up to the first that is not allowed.
    pub positions: Vec<Position>,
    /// How many of its first moves also begin a route to the goal that repeats no position.
    pub right_moves: usize,
}

impl Game {
    /// Plays a route from the start.
    pub fn check(&self, steps: &[Step]) -> Marking {
        let mut positions = vec![self.start()];
        for &step in steps {
            let Some(next) = self.make(positions[positions.len() - 1], step) else { break };
            positions.push(next);
        }
        let legal = positions.len() - 1;
        // Once a route has gone wrong it stays wrong, so the place can be found by bisection.
        let lengths: Vec<usize> = (1..=legal).collect();
        let right_moves =
            lengths.partition_point(|&moves| self.begins_a_route(&positions[..=moves]));
        let outcome = match self.is_finished(positions[legal]) {
            _ if legal < steps.len() => Outcome::Illegal,
            true if right_moves == legal => Outcome::Solved,
            true => Outcome::Detour,
            false => Outcome::Unfinished,
        };
        Marking { outcome, positions, right_moves }
    }

    /// Whether a walk repeats no position, and can go on to the goal without doing so.
    fn begins_a_route(&self, walk: &[Position]) -> bool {
        let mut is_met = vec![false; self.graph.len()];
        let mut is_new = |node: usize| !std::mem::replace(&mut is_met[node], true);
        if !walk.iter().all(|position| is_new(position.0)) {
            return false;
        }
        let mut pending = vec![walk[walk.len() - 1].0];
        while let Some(node) = pending.pop() {
            if self.is_finished(Position(node)) {
                return true;
            }
            pending.extend(self.graph.targets(node).filter(|&to| is_new(to)));
        }
        false
    }
}
