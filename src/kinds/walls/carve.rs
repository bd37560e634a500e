//! Carves a perfect maze, then moves one wall at a time until its route meets the plan.
//!
//! Opening any wall makes one loop, and closing another wall of that loop leaves the maze
//! perfect. So every stage has exactly one route, and only its figures need mending.

use super::{through, wall};
use crate::generate::{Dice, Found, Outcome, Plan, Watch};
use crate::grid::{Heading, Square};
use crate::maze::{Cell, Maze};

const CLOSED: Cell = 0b1111;
/// How often a corridor is left for an older one. Lower gives more, shorter dead ends.
const BRANCHES_ONE_IN: usize = 12;
/// Visiting a square here costs about as much as this many steps of the search.
const STEPS_A_SQUARE: u64 = 12;

pub(super) fn attempt(plan: &Plan, dice: &mut Dice, watch: &Watch) -> Outcome {
    let (floors, area) = (&plan.floors, plan.size.area());
    let mut maze = carve(plan, dice);
    let mut steps = 1_000 + 4 * STEPS_A_SQUARE * area as u64;
    // Aim anywhere in the lower part of the band, so that a batch does not crowd one edge.
    let longest = floors.most_moves.min(floors.fewest_moves * 3 / 2);
    let aim = floors.fewest_moves + dice.below(longest - floors.fewest_moves + 1);
    for _ in 0..20 + floors.decisions + area / 8 {
        if steps > plan.steps_an_attempt() || watch.is_called_off() {
            break;
        }
        steps += STEPS_A_SQUARE * area as u64;
        let tree = Tree::new(&maze);
        let moves = tree.route.len() - 1;
        let leaves_room = tree.decoys() >= floors.decoys || moves <= aim;
        if !(floors.fewest_moves..=floors.most_moves).contains(&moves) || !leaves_room {
            tree.reroute(&mut maze, aim, dice);
        } else if !tree.add_branches(&mut maze, plan, dice) {
            break;
        }
    }
    let found =
        plan.judge(maze.clone()).map_or_else(|cost| Found::Miss(Some((cost, maze))), Found::Puzzle);
    Outcome { steps, found }
}

/// Winding corridors from a depth-first walk, with the doorways on opposite halves of the page.
fn carve(plan: &Plan, dice: &mut Dice) -> Maze {
    let size = plan.size;
    let mut maze = Maze::blank(plan.kind, size);
    maze.cells.fill(CLOSED);
    let mut growing = vec![dice.below(size.area()) as Square];
    let mut sides = Vec::new();
    while let Some(last) = growing.len().checked_sub(1) {
        if dice.one_in(BRANCHES_ONE_IN) {
            growing.swap(last, dice.below(last + 1));
        }
        let square = growing[last];
        sides.clear();
        sides.extend(neighbours(&maze, square).filter(|&next| maze.cell(next) == CLOSED));
        if sides.is_empty() {
            growing.pop();
        } else {
            let next = dice.pick(&sides);
            toggle_wall(&mut maze, square, next);
            growing.push(next);
        }
    }
    // A short band of moves leaves no room to cross the page as well as descend it.
    let spare = plan.floors.most_moves.saturating_sub(size.rows) * 2 / 3;
    let mut across = (size.columns - 1 - dice.below(size.columns.div_ceil(2))).min(spare);
    // The two ends fix whether every route between them is odd or even.
    let (fewest, most) = (plan.floors.fewest_moves, plan.floors.most_moves);
    if fewest == most && (size.rows - 1 + across) % 2 != most % 2 {
        across = across.checked_sub(1).unwrap_or(1);
    }
    let left = dice.below(size.columns - across);
    let (top, bottom) = if dice.one_in(2) { (left, left + across) } else { (left + across, left) };
    (maze.start, maze.goal) = (top as Square, (size.area() - size.columns + bottom) as Square);
    maze.cells[usize::from(maze.start)] ^= wall(Heading::NORTH);
    maze.cells[usize::from(maze.goal)] ^= wall(Heading::SOUTH);
    maze
}

fn neighbours(maze: &Maze, square: Square) -> impl Iterator<Item = Square> + use<> {
    let size = maze.size;
    Heading::STRAIGHT.into_iter().filter_map(move |side| size.toward(square, side, 1))
}

fn toggle_wall(maze: &mut Maze, one: Square, other: Square) {
    let side = Heading::between(maze.size.place(one), maze.size.place(other));
    maze.cells[usize::from(one)] ^= wall(side);
    maze.cells[usize::from(other)] ^= wall(side.turned(2));
}

/// Where a square hangs from the route.
#[derive(Clone, Copy, Default)]
struct Twig {
    /// The position on the route at which its branch leaves.
    fork: usize,
    depth: usize,
    /// The next square on the way back to the route.
    parent: Square,
    /// How many moves lead on from it, at most, away from the route.
    height: usize,
}

/// A perfect maze seen as a route with branches.
struct Tree {
    route: Vec<Square>,
    twigs: Vec<Twig>,
}

impl Tree {
    fn new(maze: &Maze) -> Self {
        let mut twigs = vec![Twig::default(); maze.cells.len()];
        let mut order = vec![maze.start];
        twigs[usize::from(maze.start)].parent = maze.start;
        for next in 0..twigs.len() {
            let square = order[next];
            for beyond in Heading::STRAIGHT.into_iter().filter_map(|s| through(maze, square, s)) {
                if beyond != twigs[usize::from(square)].parent {
                    twigs[usize::from(beyond)] =
                        Twig { parent: square, depth: 1, ..Twig::default() };
                    order.push(beyond);
                }
            }
        }
        let back = |&at: &Square| (at != maze.start).then(|| twigs[usize::from(at)].parent);
        let mut route: Vec<Square> = std::iter::successors(Some(maze.goal), back).collect();
        route.reverse();
        for (fork, &square) in route.iter().enumerate() {
            twigs[usize::from(square)] = Twig { fork, parent: square, ..Twig::default() };
        }
        order.retain(|&square| twigs[usize::from(square)].depth > 0);
        for &square in &order {
            let above = twigs[usize::from(twigs[usize::from(square)].parent)];
            let twig = &mut twigs[usize::from(square)];
            (twig.fork, twig.depth) = (above.fork, above.depth + 1);
        }
        for &square in order.iter().rev() {
            let Twig { parent, height, .. } = twigs[usize::from(square)];
            let above = &mut twigs[usize::from(parent)];
            above.height = above.height.max(height + 1);
        }
        Self { route, twigs }
    }

    fn twig(&self, square: Square) -> Twig {
        self.twigs[usize::from(square)]
    }

    /// What hangs from the goal is out of reach, since the walk ends there.
    fn decoys(&self) -> usize {
        self.twigs.iter().filter(|twig| twig.depth > 0 && twig.fork + 1 < self.route.len()).count()
    }

    /// Joins two branches and cuts the route between them, to bring its length nearer `aim`.
    fn reroute(&self, maze: &mut Maze, aim: usize, dice: &mut Dice) {
        const CANDIDATES: usize = 12;
        let moves = self.route.len() - 1;
        let mut joins = Vec::new();
        for one in maze.size.squares() {
            for other in neighbours(maze, one) {
                let (early, late) = (self.twig(one), self.twig(other));
                let bridge = early.depth + 1 + late.depth;
                let is_route_move = bridge == 1 && early.fork + 1 == late.fork;
                if early.fork < late.fork && !is_route_move {
                    joins.push((
                        (moves + bridge + early.fork - late.fork).abs_diff(aim),
                        one,
                        other,
                    ));
                }
            }
        }
        if joins.iter().any(|&(miss, ..)| miss < moves.abs_diff(aim)) {
            joins.retain(|&(miss, ..)| miss < moves.abs_diff(aim));
            joins = (0..CANDIDATES).map(|_| dice.pick(&joins)).min().into_iter().collect();
        }
        if !joins.is_empty() {
            let (_, one, other) = dice.pick(&joins);
            let (early, late) = (self.twig(one).fork, self.twig(other).fork);
            let cut = early + dice.below(late - early);
            toggle_wall(maze, one, other);
            toggle_wall(maze, self.route[cut], self.route[cut + 1]);
        }
    }

    /// Hangs corridors that pass the route from the route itself; false if none is needed.
    fn add_branches(&self, maze: &mut Maze, plan: &Plan, dice: &mut Dice) -> bool {
        const TRAP: usize = 3;
        let walked = &self.route[..self.route.len() - 1];
        let forks = |depth| walked.iter().filter(|&&at| self.twig(at).height >= depth).count();
        let lacks_traps = plan.floors.traps.saturating_sub(forks(TRAP));
        let lacking = lacks_traps.max(plan.floors.decisions.saturating_sub(forks(1)));
        if lacking == 0 && self.decoys() >= plan.floors.decoys {
            return false;
        }
        let depth = if lacks_traps > 0 { TRAP } else { 1 };
        let mut grafts = Vec::new();
        for &square in walked.iter().filter(|&&square| self.twig(square).height < depth) {
            let suits = |twig: Twig| twig.depth > 0 && twig.height + 1 >= depth;
            let beside = neighbours(maze, square).filter(|&next| suits(self.twig(next)));
            grafts.extend(beside.map(|next| (square, next)));
        }
        let mut moved = Vec::new();
        for _ in 0..grafts.len().min(1 + lacking / 2) {
            let (square, branch) = dice.pick(&grafts);
            if !moved.contains(&branch) {
                moved.push(branch);
                toggle_wall(maze, square, branch);
                toggle_wall(maze, branch, self.twig(branch).parent);
            }
        }
        !moved.is_empty()
    }
}
