//! Andrea Gilbert's Orientation Maze: you obey any symbol that you can see straight ahead.
//! A state's memory is the facing, in quarter turns from north.

mod art;
mod bitboard;
mod small;
#[cfg(test)]
mod tests;
mod web;

use super::{Ends, Facts, Rules};
use crate::error::{Error, Result, quoted};
use crate::generate::{Design, Dice, Outcome, Plan, Quota, Watch, anneal};
use crate::grid::{Flip, Heading, Size, Square};
use crate::level::{Floors, Level};
use crate::maze::{BLANK, Cell, Counters, Maze, Move, State};

pub(crate) struct Orientation;

/// Cells 1 to 4 are the steps north, east, south and west.
pub(crate) const CLOCKWISE: Cell = 5;
pub(crate) const ANTICLOCKWISE: Cell = 6;

pub(crate) fn step_cell(heading: Heading) -> Cell {
    Cell::from(heading.quarters()) + 1
}

pub(crate) fn step_of(cell: Cell) -> Option<Heading> {
    (1..=4).contains(&cell).then(|| Heading::NORTH.turned(cell as u8 - 1))
}

pub(crate) fn facing(state: &State) -> Heading {
    Heading::NORTH.turned(state.memory)
}

/// The squares straight ahead, nearest first, whether or not a counter hides them.
pub(crate) fn ahead(maze: &Maze, state: &State) -> impl Iterator<Item = Square> + use<> {
    let (size, (column, row)) = (maze.size, maze.place(state.square));
    let (east, south) = facing(state).offset();
    (1..).map_while(move |far| size.square(column + east * far, row + south * far))
}

/// The square or dot one step away.
fn neighbour(maze: &Maze, from: Square, heading: Heading) -> Option<Square> {
    let ((column, row), (east, south)) = (maze.place(from), heading.offset());
    let place = (column + east, row + south);
    let dots = [maze.dot(), State::GOAL_SQUARE];
    maze.size
        .square(place.0, place.1)
        .or_else(|| dots.into_iter().find(|&d| maze.place(d) == place))
}

/// The state after stepping to `square`, swapping places with any counter on it.
fn stepped(from: &State, square: Square) -> State {
    if square == State::GOAL_SQUARE {
        return State::GOAL;
    }
    let counters = if from.counters.cover(square) {
        from.counters.moved(square, from.square)
    } else {
        from.counters.clone()
    };
    State { square, memory: from.memory, counters }
}

fn turned(from: &State, quarters: u8) -> State {
    State { memory: (from.memory + quarters) % 4, ..from.clone() }
}

impl Rules for Orientation {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "orientation",
            summary: "obey any symbol that you can see straight ahead",
            id_tag: 0,
            ends: Ends::Dots,
            longest_side: 26,
            has_circles: false,
            has_switchers: true,
        }
    }

    fn parse_cell(&self, token: &str) -> Result<Cell> {
        let step = match token {
            "CW" | "↻" | "⟳" | "↷" => return Ok(CLOCKWISE),
            "CCW" | "ACW" | "↺" | "⟲" | "↶" => return Ok(ANTICLOCKWISE),
            "L" | "R" => {
                let (step, turn) = if token == "L" { ("W", "CCW") } else { ("E", "CW") };
                return Err(Error::input(
                    format!("`{token}` could be a step or a turn"),
                    format!("write {step} for the step, or {turn} for the turn"),
                ));
            }
            "^" => Some(Heading::NORTH),
            ">" => Some(Heading::EAST),
            "V" => Some(Heading::SOUTH),
            "<" => Some(Heading::WEST),
            _ => Heading::parse(token).filter(|heading| Heading::STRAIGHT.contains(heading)),
        };
        step.map(step_cell).ok_or_else(|| {
            Error::input(
                format!("{} is not an orientation symbol", quoted(token)),
                "use N, E, S, W, CW, CCW or `.`, with spaces between; another kind needs `kind:`",
            )
        })
    }

    fn token(&self, cell: Cell) -> Option<String> {
        match cell {
            CLOCKWISE => Some("CW".into()),
            ANTICLOCKWISE => Some("CCW".into()),
            _ => step_of(cell).map(|heading| heading.token().into()),
        }
    }

    fn memories(&self, _: Size) -> u8 {
        4
    }

    fn first_state(&self, maze: &Maze) -> State {
        State { square: maze.dot(), memory: 0, counters: Counters::at_start(maze) }
    }

    fn moves(&self, maze: &Maze, from: &State, out: &mut Vec<Move>) {
        let mut seen = 0u8;
        for symbol in ahead(maze, from).filter(|&square| !from.counters.cover(square)) {
            let cell = maze.cell(symbol);
            if seen >> cell & 1 == 1 {
                continue;
            }
            seen |= 1 << cell;
            let to = match cell {
                CLOCKWISE => Some(turned(from, 1)),
                ANTICLOCKWISE => Some(turned(from, 3)),
                _ => step_of(cell)
                    .and_then(|heading| neighbour(maze, from.square, heading))
                    .map(|square| stepped(from, square)),
            };
            out.extend(to.map(|to| Move { symbol, to }));
        }
    }

    fn earlier_states(&self, maze: &Maze, from: &State, step: &Move) -> Vec<State> {
        if step.to.is_goal() {
            return (0..4).map(|quarters| turned(from, quarters)).collect();
        }
        // Stepping back undoes a step, the swap with a counter included.
        let beside = Heading::STRAIGHT.map(|heading| neighbour(maze, step.to.square, heading));
        let steps = beside.into_iter().flatten().map(|square| stepped(&step.to, square));
        let turns = [turned(&step.to, 1), turned(&step.to, 3)];
        steps.filter(|state| !state.is_goal()).chain(turns).collect()
    }

    fn flipped(&self, cell: Cell, flip: Flip) -> Cell {
        match cell {
            CLOCKWISE | ANTICLOCKWISE if flip == Flip::MIRROR => CLOCKWISE + ANTICLOCKWISE - cell,
            _ => step_of(cell).map_or(cell, |heading| step_cell(flip.heading(heading))),
        }
    }

    /// The dots pin north and south, which leaves only the mirror image.
    fn images(&self, maze: &Maze) -> Vec<Maze> {
        vec![maze.clone(), maze.flipped(Flip::MIRROR)]
    }
}

/// Up to 5x5 every square has a symbol. Beyond that so many would be in view that the maze would
/// stop behaving like one, so blanks keep the average line to four and a half.
fn most_symbols(size: Size) -> usize {
    if size.columns.max(size.rows) <= 5 {
        return size.area();
    }
    (9 * (size.columns + size.rows) / 4).min(size.area() * 4 / 5)
}

impl Design for Orientation {
    fn floors(&self, level: Level) -> Floors {
        Floors::multi_state(level, [(3, 3), (4, 4), (4, 4), (4, 4), (5, 5)])
    }

    /// A step on an edge is seen by those who walk along that edge, so it serves best when it
    /// points inwards.
    fn palette(&self, plan: &Plan, square: Square) -> Vec<Cell> {
        let size = plan.size;
        let is_edge = |side: Heading| size.toward(square, side, 1).is_none();
        let symbols = (1..=ANTICLOCKWISE).flat_map(|cell| {
            let weight = match step_of(cell) {
                Some(way) if is_edge(way) => 1,
                Some(way) if is_edge(way.turned(2)) => 8,
                None if plan.switchers > 0 => 3,
                None => 5,
                Some(_) => 4,
            };
            std::iter::repeat_n(cell, weight)
        });
        let mut palette: Vec<Cell> = symbols.collect();
        palette.resize(palette.len() * size.area() / most_symbols(size), BLANK);
        palette
    }

    fn quotas(&self, plan: &Plan) -> Vec<Quota> {
        let most = most_symbols(plan.size);
        vec![Quota { counts: |cell| cell != BLANK, allowed: most / 2..=most }]
    }

    fn fewest_switches(&self, _: &Plan) -> usize {
        1
    }

    fn heat(&self, plan: &Plan) -> u32 {
        plan.per_square(37).clamp(35, 400)
    }

    fn attempt(&self, plan: &Plan, dice: &mut Dice, watch: &Watch) -> Outcome {
        if plan.switchers == 0 && plan.size.columns.max(plan.size.rows) <= bitboard::SIDE {
            small::anneal(plan, dice, watch)
        } else {
            anneal::<web::SightWeb>(plan, dice, watch)
        }
    }
}
