//! Every state that can be reached from the start, found breadth first.

use crate::error::{Error, Result};
use crate::rules::{Maze, Move, State};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub(crate) const STATE_LIMIT: usize = 2_000_000;

/// A state's number in a [`Graph`]. The start is 0, and nearer states come first.
pub(crate) type Node = usize;

pub(crate) struct Graph {
    states: IndexSet<State, FxBuildHasher>,
    /// Where each node's moves begin in `targets`, and where the last node's end.
    first_target: Vec<u32>,
    targets: Vec<u32>,
    found_from: Vec<u32>,
}

impl Graph {
    pub fn explore(maze: &Maze) -> Result<Self> {
        let mut states = IndexSet::with_capacity_and_hasher(128, FxBuildHasher);
        states.insert(maze.rules().first_state(maze));
        let (mut first_target, mut targets, mut found_from) = (vec![0], Vec::new(), vec![0]);
        let mut moves = Vec::new();
        while let Some(state) = states.get_index(first_target.len() - 1) {
            if !state.is_goal() {
                maze.rules().moves(maze, state, &mut moves);
            }
            for step in moves.drain(..) {
                let (target, is_new) = states.insert_full(step.to);
                targets.push(target as u32);
                if is_new {
                    found_from.push(first_target.len() as u32 - 1);
                }
            }
            first_target.push(targets.len() as u32);
            if states.len() > STATE_LIMIT {
                return Err(Error::input(
                    "the maze has more states than the limit of 2,000,000",
                    "use fewer switchers or a smaller grid",
                ));
            }
        }
        Ok(Self { states, first_target, targets, found_from })
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, node: Node) -> &State {
        &self.states[node]
    }

    pub fn node(&self, state: &State) -> Option<Node> {
        self.states.get_index_of(state)
    }

    /// Where the moves from `node` lead, in the rules' order.
    pub fn targets(&self, node: Node) -> impl ExactSizeIterator<Item = Node> + Clone + '_ {
        let range = self.first_target[node] as usize..self.first_target[node + 1] as usize;
        self.targets[range].iter().map(|&target| target as Node)
    }

    /// A shortest way from the start to the goal, both included.
    pub fn shortest_route(&self) -> Option<Vec<Node>> {
        let back = |&node: &Node| (node != 0).then(|| self.found_from[node] as Node);
        let mut route: Vec<Node> =
            std::iter::successors(Some(self.node(&State::GOAL)?), back).collect();
        route.reverse();
        Some(route)
    }

    /// The moves that lead along a chain of nodes.
    pub fn moves_along(&self, maze: &Maze, chain: &[Node]) -> Vec<Move> {
        let mut moves = Vec::new();
        let link = |pair: &[Node]| {
            maze.rules().moves(maze, self.state(pair[0]), &mut moves);
            moves.drain(..).find(|step| &step.to == self.state(pair[1]))
        };
        chain.windows(2).filter_map(link).collect()
    }
}
