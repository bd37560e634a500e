//! The kinds of maze: what each must supply, and the registry of them.
//! `docs/architecture.md` has the recipe for adding one.

mod alice;
mod apollo;
#[cfg(test)]
mod conformance;
mod jump;
pub(crate) mod orientation;
pub(crate) mod walls;

use crate::art::Art;
use crate::error::{Error, Result, find_named};
use crate::generate::Design;
use crate::grid::{Flip, Heading, Size, Square};
use crate::maze::{Cell, Maze, Move, State};
use std::{fmt, str::FromStr};

const REGISTRY: &[&dyn Rules] =
    &[&orientation::Orientation, &alice::Alice, &apollo::Apollo, &jump::Jump, &walls::Walls];

/// Where a maze begins and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// On dots outside the grid, named by their columns. Blank squares can be stood on.
    Dots,
    /// On squares; the goal's is blank, and no other blank can be landed on.
    Squares,
    /// On squares of a grid whose cells are walls, written as a drawing.
    Doorways,
}

/// The fixed facts of a kind.
pub(crate) struct Facts {
    pub name: &'static str,
    pub summary: &'static str,
    /// The kind's number in maze IDs, below 32. Never reused.
    pub id_tag: u8,
    pub ends: Ends,
    pub longest_side: usize,
    pub has_circles: bool,
    pub has_switchers: bool,
}

/// The rules of one kind of maze.
pub(crate) trait Rules: Art + Design + Sync {
    fn facts(&self) -> &'static Facts;

    /// Reads an upper-case token other than `.`.
    fn parse_cell(&self, token: &str) -> Result<Cell>;

    /// The token of a cell that is not blank; `None` for a code that stands for nothing.
    fn token(&self, cell: Cell) -> Option<String>;

    /// How many values a state's `memory` can take on this grid.
    fn memories(&self, size: Size) -> u8;

    fn first_state(&self, maze: &Maze) -> State {
        State::new(maze.start, 0)
    }

    /// Appends the legal moves, one for each state that they lead to, in the order that the
    /// junction method tries them. Never asked of the goal.
    fn moves(&self, maze: &Maze, from: &State, out: &mut Vec<Move>);

    /// States that might have a move to the same state as `from` does in `step`; `moves`
    /// settles which do. They need not be reachable from the start.
    fn earlier_states(&self, maze: &Maze, _from: &State, step: &Move) -> Vec<State> {
        let landing = if step.to.is_goal() { maze.goal } else { step.to.square };
        Heading::all()
            .flat_map(|heading| maze.size.ray(landing, heading))
            .filter(|&square| square != maze.goal)
            .flat_map(|square| self.memories_on(maze, square).map(move |m| State::new(square, m)))
            .collect()
    }

    /// The memories that a player standing on `square` could have.
    fn memories_on(&self, maze: &Maze, _square: Square) -> std::ops::Range<u8> {
        0..self.memories(maze.size)
    }

    /// What a cell becomes when the grid is flipped.
    fn flipped(&self, cell: Cell, flip: Flip) -> Cell;

    /// Every maze that is the same puzzle as this one, itself included.
    fn images(&self, maze: &Maze) -> Vec<Maze> {
        Flip::all().map(|flip| maze.flipped(flip)).collect()
    }

    /// How many low bits of a cell an ID stores, where `complete` can work out the rest.
    fn stored_bits(&self, _size: Size, _square: Square) -> u32 {
        Cell::BITS
    }

    /// Fills in what `stored_bits` left out.
    fn complete(&self, _maze: &mut Maze) {}
}

/// The state reached by landing on `square` in a maze whose goal is a square.
fn landing(maze: &Maze, square: Square, memory: u8) -> State {
    if square == maze.goal { State::GOAL } else { State::new(square, memory) }
}

/// The token inside `(…)`, and whether it was circled so.
fn uncircled(token: &str) -> (&str, bool) {
    let inner = token.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    (inner.unwrap_or(token), inner.is_some())
}

fn circled_if(circled: bool, token: String) -> String {
    if circled { format!("({token})") } else { token }
}

/// A set of rules. Parses from its name: `orientation` (the default), `alice`, `apollo`, `jump`
/// or `walls`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Kind(u8);

impl Kind {
    /// Every kind that this release knows.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REGISTRY.len() as u8).map(Self)
    }

    pub(crate) fn rules(self) -> &'static dyn Rules {
        REGISTRY[usize::from(self.0)]
    }

    pub(crate) fn facts(self) -> &'static Facts {
        self.rules().facts()
    }

    pub(crate) fn has_walls(self) -> bool {
        self.facts().ends == Ends::Doorways
    }

    pub(crate) fn check_size(self, size: Size) -> Result<()> {
        let longest = self.facts().longest_side;
        if size.columns.max(size.rows) <= longest {
            return Ok(());
        }
        Err(Error::input(
            format!("a grid of {size} is over the limit of {longest}x{longest} for {self} mazes"),
            "use a smaller grid",
        ))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.facts().name)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        find_named("kind", name, Self::all(), Self::to_string)
    }
}
