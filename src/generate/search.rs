//! Simulated annealing over the cells of a grid.

use super::{Dice, Found, Outcome, Plan, Watch};
use crate::grid::Square;
use crate::maze::{BLANK, Maze, State};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

const MOST_STATES: usize = 5_000;

pub(super) fn attempt(plan: &Plan, dice: &mut Dice, watch: &Watch) -> Outcome {
    let mut maze = Maze::blank(plan.kind, plan.size);
    maze.cells = plan.palettes.iter().map(|palette| dice.pick(palette)).collect();
    let (mut current, mut steps) = (u32::MAX / 2, 0);
    for _ in 0..2_000 * plan.size.area() {
        if watch.is_called_off() || steps > 50_000_000 {
            break;
        }
        let mut trial = maze.clone();
        mutate(plan, &mut trial, dice);
        let cost = cost(plan, &trial, &mut steps);
        if cost == 0
            && let Some(puzzle) = plan.accept(trial.clone())
        {
            return Outcome { steps, found: Found::Puzzle(puzzle) };
        }
        if cost <= current + dice.tolerance(6) {
            (maze, current) = (trial, cost);
        }
    }
    Outcome { steps, found: Found::Miss(None) }
}

fn mutate(plan: &Plan, maze: &mut Maze, dice: &mut Dice) {
    let area = plan.size.area();
    let ends = if maze.has_dots() { plan.size.columns } else { area };
    match dice.below(20) {
        0 => maze.start = dice.below(ends) as Square,
        1 => {
            let goal = usize::from(maze.goal);
            maze.cells[goal] = dice.pick(&plan.palettes[goal]);
            maze.goal = dice.below(ends) as Square;
        }
        2 => drop(maze.switchers.pop()),
        _ => (0..=dice.below(2)).for_each(|_| {
            let square = dice.below(area);
            maze.cells[square] = dice.pick(&plan.palettes[square]);
        }),
    }
    if !maze.has_dots() {
        maze.cells[usize::from(maze.goal)] = BLANK;
    }
    while maze.switchers.len() < plan.switchers {
        maze.switchers.push(dice.below(area) as Square);
        maze.switchers.sort_unstable();
        maze.switchers.dedup();
    }
}

fn cost(plan: &Plan, maze: &Maze, steps: &mut u64) -> u32 {
    let mut flaws = maze.switchers.iter().filter(|&&square| maze.cell(square) == BLANK).count();
    for quota in &plan.quotas {
        let count = maze.cells.iter().filter(|&&cell| (quota.counts)(cell)).count();
        flaws += quota.allowed.start().saturating_sub(count)
            + count.saturating_sub(*quota.allowed.end());
    }
    let mut states = IndexSet::with_hasher(FxBuildHasher);
    states.insert(maze.rules().first_state(maze));
    let (mut targets, mut first, mut parent, mut moves) = (vec![], vec![0], vec![0], vec![]);
    while let Some(state) = states.get_index(first.len() - 1) {
        if !state.is_goal() {
            maze.rules().moves(maze, state, &mut moves);
        }
        for step in moves.drain(..) {
            let (target, is_new) = states.insert_full(step.to);
            targets.push(target);
            parent.extend(is_new.then_some(first.len() - 1));
        }
        first.push(targets.len());
        *steps += 1;
        if states.len() > MOST_STATES {
            return 200_000;
        }
    }
    *steps += 10;
    let Some(goal) = states.get_index_of(&State::GOAL) else {
        return 100_000 - states.len().min(200) as u32;
    };
    let mut route: Vec<usize> =
        std::iter::successors(Some(goal), |&n| (n != 0).then(|| parent[n])).collect();
    route.reverse();
    let mut position = vec![usize::MAX; states.len()];
    route.iter().enumerate().for_each(|(at, &node)| position[node] = at);
    let from = |node: usize| targets[first[node]..first[node + 1]].iter().copied();
    let wrong = |node: usize| from(node).filter(|&to| position[to] == usize::MAX);
    let (mut decisions, mut traps, mut shortcuts) = (0, 0, 0);
    let (mut explored, mut stack) = (vec![false; states.len()], vec![]);
    for (at, &origin) in route.iter().enumerate() {
        let near = |t| wrong(origin).any(|a| a == t || wrong(a).any(|b| b == t));
        decisions += usize::from(wrong(origin).next().is_some());
        traps += usize::from(wrong(origin).flat_map(wrong).flat_map(wrong).any(|t| !near(t)));
        stack.push(origin);
        while let Some(node) = stack.pop() {
            for to in from(node) {
                if position[to] != usize::MAX {
                    shortcuts += usize::from(position[to] > at && node != origin);
                } else if !std::mem::replace(&mut explored[to], true) {
                    stack.push(to);
                }
            }
        }
    }
    let (floors, moves) = (&plan.floors, route.len() - 1);
    let switches = route[..moves].windows(2).filter(|p| states[p[0]].memory != states[p[1]].memory);
    (10 * (floors.fewest_moves.saturating_sub(moves) + moves.saturating_sub(floors.most_moves))
        + 7 * (floors.decisions.saturating_sub(decisions) + floors.traps.saturating_sub(traps))
        + 3 * floors.decoys.saturating_sub(states.len() - route.len())
        + 15 * (shortcuts + flaws + plan.fewest_switches.saturating_sub(switches.count())))
        as u32
}
