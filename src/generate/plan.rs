//! A recipe with every choice settled: the figures that a maze must reach.

use super::Quota;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::kinds::{Ends, Kind};
use crate::level::{Floors, Level};
use crate::maze::{Cell, Maze};
use crate::recipe::{MoveBand, Recipe};
use crate::solve::{Hand, Method, Walk};
use crate::verify::{Figures, Puzzle, verify};

pub(crate) struct Plan {
    pub kind: Kind,
    pub level: Level,
    pub size: Size,
    pub switchers: usize,
    pub circles: bool,
    pub floors: Floors,
    pub fewest_switches: usize,
    pub resists_junction: bool,
    /// The cells that may stand on each square.
    pub palettes: Vec<Vec<Cell>>,
    pub quotas: Vec<Quota>,
}

/// The most moves of a band with no upper end.
pub(super) const UNBOUNDED: usize = 1 << 24;

impl Plan {
    pub fn new(recipe: &Recipe) -> Result<Self> {
        recipe.check_options()?;
        let fitting = |level: &Level| Self::at_level(recipe, *level).fits(recipe.moves);
        let unasked = || [Level::Medium, Level::Easy].into_iter().find(fitting);
        let mut plan =
            Self::at_level(recipe, recipe.level.or_else(unasked).unwrap_or(Level::Starter));
        plan.check_room()?;
        let rules = plan.kind.rules();
        plan.palettes = plan.size.squares().map(|square| rules.palette(&plan, square)).collect();
        plan.quotas = rules.quotas(&plan);
        plan.fewest_switches = rules.fewest_switches(&plan);
        Ok(plan)
    }

    fn at_level(recipe: &Recipe, level: Level) -> Self {
        let table = Floors::of(recipe.kind, level);
        let size = recipe.size.unwrap_or(table.size);
        let floors = match recipe.moves {
            None => table.scaled_to(size),
            Some(MoveBand { fewest, most }) => Floors {
                size,
                fewest_moves: fewest,
                most_moves: most.unwrap_or(UNBOUNDED.max(fewest)),
                ..table
            },
        };
        Self {
            kind: recipe.kind,
            level,
            size,
            switchers: recipe.switchers,
            circles: recipe.circles,
            floors,
            fewest_switches: 0,
            resists_junction: level >= Level::Medium && !recipe.kind.has_walls(),
            palettes: Vec::new(),
            quotas: Vec::new(),
        }
    }

    /// Whether the level is one to choose unasked: no maze reaches nearly all of its states.
    fn fits(&self, band: Option<MoveBand>) -> bool {
        let usual_moves = Floors::of(self.kind, self.level).fewest_moves;
        let percent_in_reach = if self.memories() == 1 { 80 } else { 55 };
        band.and_then(|band| band.most).is_none_or(|most| most >= usual_moves)
            && 100 * self.states_needed() <= percent_in_reach * self.states_possible()
    }

    /// How many memories a state can have in the mazes of this plan.
    pub fn memories(&self) -> usize {
        let is_one_mode = self.kind.facts().has_circles && !self.circles;
        if is_one_mode { 1 } else { self.kind.rules().memories(self.size).into() }
    }

    fn states_needed(&self) -> u64 {
        self.floors.fewest_moves.max(self.floors.decisions) as u64 + 1 + self.floors.decoys as u64
    }

    pub fn states_possible(&self) -> u64 {
        let area = self.size.area() as u64;
        let places = if self.kind.facts().ends == Ends::Dots { area + 1 } else { area - 1 };
        let layouts = (0..self.switchers as u64).fold(1, |ways, n| ways * (area - n) / (n + 1));
        places * self.memories() as u64 * layouts + 1
    }

    fn check_room(&self) -> Result<()> {
        let Self { kind, level, size, floors, .. } = self;
        let (needed, possible) = (self.states_needed(), self.states_possible());
        if needed > possible {
            return Err(Error::input(
                format!(
                    "{} moves and the {} decoys of level {level} need {needed} states, \
                     and a {size} {kind} maze has only {possible}",
                    floors.fewest_moves, floors.decoys
                ),
                "use a larger --size, a lower --level or fewer --moves",
            ));
        }
        if floors.most_moves < floors.decisions {
            return Err(Error::input(
                format!(
                    "level {level} needs {} decisions, which a route of {} cannot hold",
                    floors.decisions, floors.most_moves
                ),
                "allow more --moves, or use a lower --level",
            ));
        }
        Ok(())
    }

    /// How far a maze's figures are from the plan's; 0 when they meet it.
    pub fn shortfall(&self, figures: &Figures) -> usize {
        let floors = &self.floors;
        floors.fewest_moves.saturating_sub(figures.moves)
            + figures.moves.saturating_sub(floors.most_moves)
            + floors.decisions.saturating_sub(figures.decisions)
            + floors.traps.saturating_sub(figures.traps)
            + floors.decoys.saturating_sub(figures.decoys)
    }

    /// The proven puzzle, if the verifier agrees that the maze meets the plan.
    pub fn accept(&self, maze: Maze) -> Option<Puzzle> {
        let puzzle = verify(maze).ok()?;
        let is_met = self.shortfall(puzzle.figures()?) == 0
            && switches(&puzzle) >= self.fewest_switches
            && (self.switchers == 0 || self.counters_matter(&puzzle))
            && !(self.resists_junction && falls_to_junction(puzzle.maze()));
        is_met.then(|| puzzle.made_for(self.level))
    }

    fn counters_matter(&self, puzzle: &Puzzle) -> bool {
        let first = puzzle.state_after(0).counters;
        let moves_one = puzzle.route().iter().any(|m| !m.to.is_goal() && m.to.counters != first);
        let is_shorter_without = || {
            let bare = verify(Maze { switchers: Vec::new(), ..puzzle.maze().clone() });
            bare.ok().and_then(|bare| bare.moves()).is_some_and(|n| n < puzzle.route().len())
        };
        moves_one && (self.level == Level::Starter || is_shorter_without())
    }
}

fn switches(puzzle: &Puzzle) -> usize {
    let memory = |moves: usize| puzzle.state_after(moves).memory;
    (1..puzzle.route().len()).filter(|&moves| memory(moves) != memory(moves - 1)).count()
}

/// The walk tries the other hand when the first fails, so one walk covers both.
fn falls_to_junction(maze: &Maze) -> bool {
    Walk::new(maze, Method::Junction, Hand::Right).is_ok_and(|walk| walk.reaches_goal())
}
