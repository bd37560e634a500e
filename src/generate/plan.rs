//! A recipe with every choice settled: the figures that a maze must reach.

use super::cost::DULLNESS;
use super::{Palette, Quota};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::kinds::{Ends, Kind};
use crate::level::{self, Feel, Floors, Level};
use crate::maze::Maze;
use crate::recipe::{MoveBand, Recipe};
use crate::solve::{Hand, Method, Walk};
use crate::verify::{Puzzle, verify};

pub(crate) struct Plan {
    pub kind: Kind,
    pub level: Level,
    pub size: Size,
    pub switchers: usize,
    pub circles: bool,
    pub floors: Floors,
    pub most_decoys: usize,
    pub feel: Option<Feel>,
    pub fewest_switches: usize,
    pub resists_junction: bool,
    /// The cells that may stand on each square.
    pub palettes: Vec<Palette>,
    pub quotas: Vec<Quota>,
    pub heat: u32,
    /// The steps that may be spent on finding one maze.
    pub budget: u64,
}

/// The most moves of a band with no upper end.
pub(super) const UNBOUNDED: usize = 1 << 24;

/// Far below the verifier's limit, and above what the largest grid has with no counters.
const MOST_STATES: usize = 20_000;
/// The budget at an effort of 1.
const BUDGET: u64 = 1_600_000_000;
const NOT_UNIQUE: u32 = 1 << 20;

impl Plan {
    pub fn new(recipe: &Recipe) -> Result<Self> {
        recipe.check_options()?;
        let fitting = |level: &Level| Self::at_level(recipe, *level).fits(recipe.moves);
        let unasked = || [Level::Medium, Level::Easy].into_iter().find(fitting);
        let mut plan =
            Self::at_level(recipe, recipe.level.or_else(unasked).unwrap_or(Level::Starter));
        plan.check_room()?;
        let rules = plan.kind.rules();
        plan.palettes =
            plan.size.squares().map(|square| Palette::new(rules.palette(&plan, square))).collect();
        plan.quotas = rules.quotas(&plan);
        plan.fewest_switches = rules.fewest_switches(&plan);
        plan.heat = rules.heat(&plan);
        Ok(plan)
    }

    /// The recipe's plan, then copies that begin ever higher in its band of moves. Only at a level's
    /// own size and band are those known to be in reach. The walls carver spreads its own aim.
    pub fn ladder(recipe: &Recipe) -> Result<Vec<Self>> {
        const RUNGS: usize = 5;
        let plan = Self::new(recipe)?;
        let table = Floors::of(plan.kind, plan.level);
        if recipe.moves.is_some() || plan.size != table.size || plan.kind.has_walls() {
            return Ok(vec![plan]);
        }
        let rung = |rung: usize| {
            let mut plan = Self::new(recipe)?;
            plan.floors.fewest_moves += rung * (table.most_moves - table.fewest_moves) / RUNGS;
            Ok(plan)
        };
        [Ok(plan)].into_iter().chain((1..RUNGS).map(rung)).collect()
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
        let most_decoys =
            level::most_decoys(recipe.kind, level, size).filter(|_| recipe.moves.is_none());
        Self {
            kind: recipe.kind,
            level,
            size,
            switchers: recipe.switchers,
            circles: recipe.circles,
            floors,
            most_decoys: most_decoys.unwrap_or(usize::MAX),
            feel: Feel::of(recipe.kind, level).filter(|_| recipe.moves.is_none()),
            fewest_switches: 0,
            resists_junction: level >= Level::Medium && !recipe.kind.has_walls(),
            palettes: Vec::new(),
            quotas: Vec::new(),
            heat: 0,
            budget: BUDGET * u64::from(recipe.effort),
        }
    }

    /// Whether the level is one to choose unasked. No maze reaches nearly all of its states, and
    /// none on a grid far smaller than the level's own has room for its traps.
    fn fits(&self, band: Option<MoveBand>) -> bool {
        let table = Floors::of(self.kind, self.level);
        // A band can be too short for a level, but being long is no reason to lower it.
        let excess = band.map_or(0, |band| band.fewest.saturating_sub(table.fewest_moves)) as u64;
        let percent_in_reach = if self.memories() == 1 { 80 } else { 55 };
        let percent_of_area = if self.level >= Level::Medium { 60 } else { 50 };
        self.floors.most_moves >= table.fewest_moves
            && 100 * (self.states_needed() - excess) <= percent_in_reach * self.states_possible()
            && 100 * self.size.area() >= percent_of_area * table.size.area()
    }

    /// A large grid needs long attempts, but those still running when the budget ends overrun it.
    pub fn steps_an_attempt(&self) -> u64 {
        self.budget / 3
    }

    /// `amount` for each time that the shortest allowed route crosses the average square.
    pub fn per_square(&self, amount: usize) -> u32 {
        (amount * self.floors.fewest_moves / self.size.area()) as u32
    }

    /// How many memories a state can have in the mazes of this plan.
    pub fn memories(&self) -> usize {
        let is_one_mode = self.kind.facts().has_circles && !self.circles;
        if is_one_mode { 1 } else { self.kind.rules().memories(self.size).into() }
    }

    fn states_needed(&self) -> u64 {
        self.floors.states() as u64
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
        if !kind.has_walls() && needed > MOST_STATES as u64 {
            return Err(Error::input(
                format!(
                    "{} moves are over the search's limit of 20,000 states",
                    floors.fewest_moves
                ),
                "ask for fewer --moves",
            ));
        }
        if kind.has_walls() && floors.most_moves < size.rows - 1 {
            return Err(Error::input(
                format!(
                    "{} moves cannot lead from the top of a {size} maze to the bottom",
                    floors.most_moves
                ),
                format!("allow at least {} --moves, or use fewer rows", size.rows - 1),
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

    /// The most states that a maze may have in reach. Only counters can make that many, and they
    /// would slow the search and leave the player no hope.
    pub fn most_states(&self) -> usize {
        let roomy = (8 * self.states_needed() as usize).max(4 * self.size.area());
        if self.switchers == 0 { MOST_STATES } else { roomy.min(MOST_STATES) }
    }

    /// The proven puzzle if the verifier agrees that the maze meets the plan, or else its cost.
    pub fn judge(&self, maze: Maze) -> std::result::Result<Puzzle, u32> {
        let Ok(puzzle) = verify(maze) else { return Err(NOT_UNIQUE) };
        let cost = puzzle.figures().map_or(NOT_UNIQUE, |figures| self.cost(figures));
        if cost > 0 {
            return Err(cost);
        }
        match self.other_fault(&puzzle) {
            Some(_) => Err(DULLNESS),
            None => Ok(puzzle.made_for(self.level)),
        }
    }

    /// What is wrong with a unique maze apart from its figures.
    pub fn other_fault(&self, puzzle: &Puzzle) -> Option<&'static str> {
        let maze = puzzle.maze();
        if switches(puzzle) < self.fewest_switches {
            Some("its route makes too little use of the turns, marks or circles")
        } else if self.quotas.iter().any(|quota| quota.miss(quota.count(maze)) > 0) {
            Some("its symbols are badly mixed")
        } else if self.switchers > 0 && !self.counters_matter(puzzle) {
            Some("its counters make no difference")
        } else if self.resists_junction && falls_to_junction(maze) {
            Some("the junction method solves it")
        } else {
            None
        }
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

pub(super) fn switches(puzzle: &Puzzle) -> usize {
    let memory = |moves: usize| puzzle.state_after(moves).memory;
    (1..puzzle.route().len()).filter(|&moves| memory(moves) != memory(moves - 1)).count()
}

/// The walk tries the other hand when the first fails, so one walk covers both.
fn falls_to_junction(maze: &Maze) -> bool {
    Walk::new(maze, Method::Junction, Hand::Right).is_ok_and(|walk| walk.reaches_goal())
}
