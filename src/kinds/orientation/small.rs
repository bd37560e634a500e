//! The search for full grids up to 5x5 with no counters, which covers every default size.
//! It anneals as the general search does, but on bitboards.

use super::bitboard::{Board, Geometry, SIDE, Surveyor};
use crate::generate::{Dice, Outcome, Plan, Progress, Reading, Watch};
use crate::grid::Square;
use crate::maze::Maze;

/// Of a hundred changes, how many are of each sort. The rest redraw one square.
const MOVES_START: usize = 7;
const SWAPS: usize = 45;
const REDRAWS_TWO: usize = 20;
/// Bitboards make the work of a change vary so little that one figure serves.
const STEPS_A_CHANGE: u64 = 17;
const STEPS_A_VERIFICATION: u64 = 1_500;

/// A sketch that is cheap to copy.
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
}

impl<'a> Changes<'a> {
    fn new(plan: &'a Plan) -> Self {
        let columns = plan.size.columns;
        let bit = |square: usize| (square / columns * SIDE + square % columns) as u8;
        Self { plan, bits: (0..plan.size.area()).map(bit).collect() }
    }

    fn random(&self, dice: &mut Dice) -> Grid {
        let mut grid = Grid { start: dice.below(self.plan.size.columns), ..Grid::default() };
        (0..self.bits.len()).for_each(|square| self.redraw(&mut grid, square, dice));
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
    fn redraw(&self, grid: &mut Grid, square: usize, dice: &mut Dice) {
        self.set(grid, square, self.plan.palettes[square].pick(dice) as u8);
    }

    #[inline(always)]
    fn apply(&self, grid: &mut Grid, dice: &mut Dice) {
        let (one, other) = (dice.below(self.bits.len()), dice.below(self.bits.len()));
        let roll = dice.below(100);
        if roll < MOVES_START {
            grid.start = dice.below(self.plan.size.columns);
        } else if roll < MOVES_START + SWAPS {
            let (first, second) = (grid.cells[one % 32], grid.cells[other % 32]);
            self.set(grid, one, second);
            self.set(grid, other, first);
        } else {
            self.redraw(grid, one, dice);
            if roll >= 100 - REDRAWS_TWO {
                self.redraw(grid, other, dice);
            }
        }
    }
}

fn finished(plan: &Plan, grid: &Grid, reading: Reading) -> Maze {
    Maze {
        cells: grid.cells[..plan.size.area()].iter().map(|&cell| cell.into()).collect(),
        start: grid.start as Square,
        goal: reading.goal.trailing_zeros() as Square,
        ..Maze::blank(plan.kind, plan.size)
    }
}

pub(super) fn anneal(plan: &Plan, dice: &mut Dice, watch: &Watch) -> Outcome {
    let (geometry, changes) = (Geometry::new(plan.size), Changes::new(plan));
    let (mut grid, mut surveyor) = (changes.random(dice), Surveyor::new());
    let (mut board, mut reached, mut current) =
        (Board::default(), surveyor.reached, Reading::WORST);
    let mut progress = Progress::new(plan, watch);
    while progress.goes_on(STEPS_A_CHANGE) {
        let mut trial = grid;
        changes.apply(&mut trial, dice);
        let trial_board = geometry.board(&trial.symbols[1..], trial.start);
        if (trial_board.differences(&board) & reached).is_empty() {
            (grid, board) = (trial, trial_board);
            continue;
        }
        let limit = current.cost + dice.tolerance(plan.heat);
        let Some(reading) = surveyor.read(plan, &trial_board, limit) else { continue };
        (grid, board, reached, current) = (trial, trial_board, surveyor.reached, reading);
        if reading.cost == 0 {
            progress.steps += STEPS_A_VERIFICATION;
            if let Ok(puzzle) = plan.judge(finished(plan, &grid, reading)) {
                return progress.finish(Some(puzzle));
            }
        }
        progress.note(reading, || finished(plan, &grid, reading));
    }
    progress.finish(None)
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
            let (geometry, changes, mut dice) =
                (Geometry::new(size), Changes::new(&plan), Dice::new(1, 0));
            let (mut grid, mut cost, mut met) = (changes.random(&mut dice), Reading::WORST.cost, 0);
            let mut surveyor = Surveyor::new();
            for _ in 0..15_000 {
                let mut trial = grid;
                changes.apply(&mut trial, &mut dice);
                let board = geometry.board(&trial.symbols[1..], trial.start);
                let reading = surveyor.read(&plan, &board, u32::MAX).unwrap();
                if reading.cost <= cost + dice.tolerance(plan.heat) {
                    (grid, cost) = (trial, reading.cost);
                }
                if reading.goal == 0 {
                    let maze = finished(&plan, &trial, Reading { goal: 1, ..reading });
                    let moves = verify(maze).unwrap().moves();
                    assert!(moves.is_none_or(|moves| moves > plan.floors.most_moves));
                    continue;
                }
                let puzzle = verify(finished(&plan, &trial, reading)).unwrap();
                let (maze, true_cost) = (puzzle.maze(), puzzle.figures().map(|f| plan.cost(f)));
                assert_eq!(reading.is_unique, true_cost.is_some(), "{maze}");
                assert_eq!(reading.cost == 0, true_cost == Some(0), "{maze}");
                assert!(true_cost.is_none_or(|cost| reading.cost <= cost), "{maze}");
                met += usize::from(reading.cost == 0);
            }
            assert!(met > 0, "no {size} maze met the plan, so the test shows little");
        }
    }
}
