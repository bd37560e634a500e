//! What `benches/search.rs` needs from inside the crate. No part of the stable interface.

use super::cost::{DULLNESS, MOVE};
use super::{Plan, Recipe, SeededRng};
use crate::error::Result;
use crate::graph::{Graph, Node};
use crate::grid::Square;
use crate::rules::{BLANK, Maze, State};
use crate::verify::{Figures, Puzzle};

/// The simulated player's median number of moves.
pub fn difficulty(puzzle: &Puzzle) -> u32 {
    super::difficulty(puzzle)
}

/// The same number for two puzzles just when their routes pass through the same states.
pub fn route_digest(puzzle: &Puzzle) -> u64 {
    use std::hash::BuildHasher;
    let states: Vec<State> = (0..=puzzle.route().len()).map(|n| puzzle.state_after(n)).collect();
    rustc_hash::FxBuildHasher.hash_one(states)
}

/// The baseline, for any kind but `walls`: change the grid, its start or its goal, measure it from
/// scratch by the rules, and keep what scores better, cooling as it goes. It meets the same plan
/// as the real search, and never gives up.
///
/// # Errors
/// If the recipe is refused.
pub fn plain_annealing(recipe: &Recipe) -> Result<impl Iterator<Item = Puzzle> + use<>> {
    let (plan, seed) = (Plan::new(recipe)?, recipe.seed);
    Ok((0..).filter_map(move |attempt| anneal(&plan, &mut SeededRng::new(seed, attempt))))
}

fn anneal(plan: &Plan, rng: &mut SeededRng) -> Option<Puzzle> {
    const CHANGES_A_SQUARE: usize = 2_400;
    const HOTTEST: usize = 100;
    let mut maze = Maze::blank(plan.kind, plan.size);
    maze.cells = plan.palettes.iter().map(|palette| palette.pick(rng)).collect();
    let (mut current, changes) = (u32::MAX / 2, CHANGES_A_SQUARE * plan.size.area());
    for change in 0..changes {
        let trial = changed(plan, maze.clone(), rng);
        let cost = cost(plan, &trial);
        if cost == 0
            && let Ok(puzzle) = plan.judge(trial.clone())
        {
            return Some(puzzle);
        }
        let temperature = HOTTEST - HOTTEST * 7 * change / (10 * changes);
        if cost <= current + rng.tolerance(temperature as u32) {
            (maze, current) = (trial, cost);
        }
    }
    None
}

fn changed(plan: &Plan, mut maze: Maze, rng: &mut SeededRng) -> Maze {
    let area = plan.size.area();
    let ends = maze.end_count();
    let mut redraw =
        |square: usize, rng: &mut SeededRng| maze.cells[square] = plan.palettes[square].pick(rng);
    match rng.below(20) {
        0 => maze.start = rng.below(ends) as Square,
        1 => {
            redraw(maze.goal.into(), rng);
            maze.goal = rng.below(ends) as Square;
        }
        2 if plan.switchers > 0 => maze.switchers.clear(),
        _ => (0..=rng.below(2)).for_each(|_| redraw(rng.below(area), rng)),
    }
    if maze.facts().goal_is_blank {
        maze.cells[usize::from(maze.goal)] = BLANK;
    }
    if maze.switchers.len() < plan.switchers {
        maze.switchers = rng.sample(area, plan.switchers);
        maze.switchers.sort_unstable();
    }
    maze
}

fn cost(plan: &Plan, maze: &Maze) -> u32 {
    const NO_ROUTE: u32 = 1 << 24;
    let Ok(graph) = Graph::explore(maze) else { return NO_ROUTE };
    let Some(route) = graph.shortest_route() else { return NO_ROUTE - 10 * graph.len() as u32 };
    let mut positions = vec![None; graph.len()];
    route.iter().enumerate().for_each(|(position, &node)| positions[node] = Some(position));
    let wrong = |node: Node| graph.targets(node).filter(|&to| positions[to].is_none());
    let (moves, decoys) = (route.len() - 1, graph.len() - route.len());
    let mut figures = Figures { moves, decoys, back_choices: usize::MAX, ..Figures::default() };
    let distance = |node: Node| maze.distance_to_goal(graph.state(node).square);
    let mut reached_from = vec![Node::MAX; graph.len()];
    let (mut explored, mut pending, mut shortcuts) = (vec![false; graph.len()], Vec::new(), 0);
    for (position, &origin) in route[..moves].iter().enumerate() {
        let is_near = |far| wrong(origin).any(|one| one == far || wrong(one).any(|two| two == far));
        let is_trap = wrong(origin).flat_map(wrong).flat_map(wrong).any(|far| !is_near(far));
        let is_decision = wrong(origin).next().is_some();
        figures.traps += usize::from(is_trap);
        figures.decisions += usize::from(is_decision);
        figures.count_forced(is_decision);
        let right = distance(route[position + 1]);
        figures.lures += usize::from(wrong(origin).any(|to| distance(to) < right));
        let (mut layer, mut depth) = (vec![origin], 0);
        while !layer.is_empty() {
            figures.false_path = figures.false_path.max(depth);
            let is_new = |&to: &Node| std::mem::replace(&mut reached_from[to], origin) != origin;
            (layer, depth) =
                (layer.into_iter().flat_map(wrong).filter(is_new).collect(), depth + 1);
        }
        pending.push(origin);
        while let Some(node) = pending.pop() {
            let is_ahead = |&to: &Node| node != origin && positions[to] > Some(position);
            shortcuts += graph.targets(node).filter(is_ahead).count() as u32;
            pending.extend(wrong(node).filter(|&to| !std::mem::replace(&mut explored[to], true)));
        }
    }
    let violations: usize = plan.quotas.iter().map(|quota| quota.miss(quota.count(maze))).sum();
    plan.cost(&figures) + MOVE * 3 / 2 * shortcuts + 4 * DULLNESS * violations as u32
}
