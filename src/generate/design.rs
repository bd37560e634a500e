//! What a kind tells the generator.

use super::{Dice, Outcome, Plan, Watch, search};
use crate::grid::{Size, Square};
use crate::level::{Floors, Level};
use crate::maze::Cell;
use std::ops::RangeInclusive;

/// How many squares of a maze may hold some sort of cell.
pub(crate) struct Quota {
    pub counts: fn(Cell) -> bool,
    pub allowed: RangeInclusive<usize>,
}

impl Quota {
    /// From `least` to `most` percent of the grid.
    pub fn share(size: Size, least: usize, most: usize, counts: fn(Cell) -> bool) -> Self {
        let squares = |percent: usize| size.area() * percent;
        Self { counts, allowed: squares(least) / 100..=squares(most).div_ceil(100) }
    }
}

/// The generation hooks of a kind. Only `floors` and `palette` have no default.
pub(crate) trait Design {
    /// The kind's row of the level table.
    fn floors(&self, level: Level) -> Floors;

    /// The cells that may stand on a square. One listed twice is tried twice as often.
    fn palette(&self, plan: &Plan, square: Square) -> Vec<Cell>;

    /// Limits that keep the grid looking designed.
    fn quotas(&self, _plan: &Plan) -> Vec<Quota> {
        Vec::new()
    }

    /// How often the route must change what a state remembers.
    fn fewest_switches(&self, plan: &Plan) -> usize {
        if plan.circles { 2 } else { 0 }
    }

    /// One try at a maze. A kind overrides this to be built another way, or faster.
    fn attempt(&self, plan: &Plan, dice: &mut Dice, watch: &Watch) -> Outcome {
        search::attempt(plan, dice, watch)
    }
}
