//! The search for grids up to 5x5 with no counters, which covers every default size.
//! It anneals as the general search does, but on bitboards.

use super::bitboard::{Board, BoardScorer, Geometry, SIDE};
use crate::generate::{Annealing, Cancellation, Outcome, Plan, Score, SeededRng};
use crate::grid::Square;
use crate::rules::Maze;

/// Of a hundred changes, how many are of each sort. The rest redraw one square.
const MOVES_START: usize = 7;
const SWAPS_AND_TWO_REDRAWS: (usize, usize) = (45, 20);
/// The mix that finds a long false path soonest.
const DEEP_SWAPS_AND_TWO_REDRAWS: (usize, usize) = (31, 30);
/// Bitboards make the work of a change vary so little that one figure serves.
const STEPS_A_CHANGE: u64 = 17;
const STEPS_A_VERIFICATION: u64 = 1_500;

/// A candidate that is cheap to copy.
#[derive(Clone, Copy, Default)]
struct Grid {
    /// Both arrays are padded to a power of two, so that indexing needs no check.
    cells: [u8; 32],
    /// The bits of the squares that hold each cell code.
    symbols: [u32; 8],
    start: usize,
}

/// The random changes that a grid undergoes.
struct Changes<'a> {
    plan: &'a Plan,
    /// Each square's bit on a board.
    bits: Vec<u8>,
    /// The squares that may change. Their palettes all hold every symbol, so any two can swap.
    open: &'a [Square],
    swaps: usize,
    redraws_two: usize,
}

impl<'a> Changes<'a> {
    fn new(plan: &'a Plan) -> Self {
        let columns = plan.size.columns;
        let bit = |square: usize| (square / columns * SIDE + square % columns) as u8;
        let is_deep = plan.targets.false_path > 0;
        let (swaps, redraws_two) =
            if is_deep { DEEP_SWAPS_AND_TWO_REDRAWS } else { SWAPS_AND_TWO_REDRAWS };
        let bits = (0..plan.size.area()).map(bit).collect();
        Self { plan, bits, open: plan.choices.to_pick(), swaps, redraws_two }
    }

    fn random(&self, rng: &mut SeededRng) -> Grid {
        let mut grid =
            Grid { start: rng.pick(&self.plan.choices.starts).into(), ..Grid::default() };
        (0..self.bits.len()).for_each(|square| self.redraw(&mut grid, square, rng));
        grid
    }

    #[inline(always)]
    fn set(&self, grid: &mut Grid, square: usize, cell: u8) {
        let old = std::mem::replace(&mut grid.cells[square % 32], cell);
        for code in [old, cell] {
            grid.symbols[usize::from(code % 8)] ^= 1 << self.bits[square];
        }
    }

    #[inline(always)]
    fn redraw(&self, grid: &mut Grid, square: usize, rng: &mut SeededRng) {
        self.set(grid, square, self.plan.palettes[square].pick(rng) as u8);
    }

    #[inline(always)]
    fn apply(&self, grid: &mut Grid, rng: &mut SeededRng) {
        let (one, other) = (usize::from(rng.pick(self.open)), usize::from(rng.pick(self.open)));
        let roll = rng.below(100);
        if roll < MOVES_START {
            grid.start = rng.pick(&self.plan.choices.starts).into();
        } else if roll < MOVES_START + self.swaps {
            let (first, second) = (grid.cells[one % 32], grid.cells[other % 32]);
            self.set(grid, one, second);
            self.set(grid, other, first);
        } else {
            self.redraw(grid, one, rng);
            if roll >= 100 - self.redraws_two {
                self.redraw(grid, other, rng);
            }
        }
    }
}

fn finished(plan: &Plan, grid: &Grid, score: Score) -> Maze {
    Maze {
        cells: grid.cells[..plan.size.area()].iter().map(|&cell| cell.into()).collect(),
        start: grid.start as Square,
        goal: score.goal.trailing_zeros() as Square,
        ..Maze::blank(plan.kind, plan.size)
    }
}

pub(super) fn anneal(plan: &Plan, rng: &mut SeededRng, cancellation: &Cancellation) -> Outcome {
    let (geometry, changes) = (Geometry::new(plan.size, &plan.choices.goals), Changes::new(plan));
    let (mut grid, mut scorer) = (changes.random(rng), BoardScorer::new());
    let (mut board, mut reached, mut current) = (Board::default(), scorer.reached, Score::WORST);
    let mut annealing = Annealing::new(plan, cancellation);
    while annealing.goes_on(STEPS_A_CHANGE) {
        let mut trial = grid;
        changes.apply(&mut trial, rng);
        let trial_board = geometry.board(&trial.symbols[1..], trial.start);
        if (trial_board.differences(&board) & reached).is_empty() {
            (grid, board) = (trial, trial_board);
            continue;
        }
        let limit = current.cost + rng.tolerance(plan.temperature);
        let Some(score) = scorer.score(plan, &trial_board, limit) else { continue };
        (grid, board, reached, current) = (trial, trial_board, scorer.reached, score);
        if score.cost == 0 {
            annealing.steps += STEPS_A_VERIFICATION;
            if let Ok(puzzle) = plan.judge(finished(plan, &grid, score)) {
                return annealing.finish(Some(puzzle));
            }
        }
        annealing.note(score, || finished(plan, &grid, score));
    }
    annealing.finish(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::tests::recipe;
    use crate::{Kind, Level, Recipe, Size, verify};

    #[test]
    fn bitboards_agree_with_the_verifier() {
        let cases = [
            (3, 3, Level::Easy),
            (4, 4, Level::Medium),
            (5, 5, Level::Expert),
            (5, 3, Level::Easy),
            (2, 5, Level::Starter),
        ];
        for (columns, rows, level) in cases {
            let size = Size::new(columns, rows);
            let plan =
                Plan::new(&Recipe { size: Some(size), ..recipe(Kind::default(), level) }).unwrap();
            let (geometry, changes, mut rng) = (
                Geometry::new(size, &plan.choices.goals),
                Changes::new(&plan),
                SeededRng::new(1, 0),
            );
            let (mut grid, mut cost, mut met) = (changes.random(&mut rng), Score::WORST.cost, 0);
            let mut scorer = BoardScorer::new();
            for _ in 0..15_000 {
                let mut trial = grid;
                changes.apply(&mut trial, &mut rng);
                let board = geometry.board(&trial.symbols[1..], trial.start);
                let score = scorer.score(&plan, &board, u32::MAX).unwrap();
                if score.cost <= cost + rng.tolerance(plan.temperature) {
                    (grid, cost) = (trial, score.cost);
                }
                if score.goal == 0 {
                    let maze = finished(&plan, &trial, Score { goal: 1, ..score });
                    let moves = verify(maze).unwrap().moves();
                    assert!(moves.is_none_or(|moves| moves > plan.targets.most_moves));
                    continue;
                }
                let puzzle = verify(finished(&plan, &trial, score)).unwrap();
                let (maze, true_cost) = (puzzle.maze(), puzzle.figures().map(|f| plan.cost(f)));
                assert_eq!(score.is_unique, true_cost.is_some(), "{maze}");
                assert_eq!(score.cost == 0, true_cost == Some(0), "{maze}");
                assert!(true_cost.is_none_or(|cost| score.cost <= cost), "{maze}");
                met += usize::from(score.cost == 0);
            }
            assert!(met > 0, "no {size} maze met the plan, so the test shows little");
        }
    }
}
