//! Robert Abbott's Apollo and Diana: follow your arrow to one of the other colour.
//! A state's memory is 0 while following heads and 1 while following tails.

mod art;

use super::{Ends, Facts, Rules, circled_if, landing, uncircled};
use crate::error::{Error, Result, quoted};
use crate::generate::{Design, Plan, Quota};
use crate::grid::{Flip, Heading, Size, Square};
use crate::level::{Floors, Level};
use crate::maze::{Cell, Maze, Move, State};

pub(crate) struct Apollo;

#[derive(Clone, Copy)]
struct Arrow {
    heading: Heading,
    /// `b` in a file and hollow in print; the others are `r` and solid.
    hollow: bool,
    circled: bool,
}

impl Arrow {
    fn of(cell: Cell) -> Option<Self> {
        let code = cell.checked_sub(1).filter(|&code| code < 32)?;
        Some(Self {
            heading: Heading::new(code as u8),
            hollow: code & 8 != 0,
            circled: code & 16 != 0,
        })
    }

    fn cell(self) -> Cell {
        1 + Cell::from(
            self.heading.eighths() + 8 * u8::from(self.hollow) + 16 * u8::from(self.circled),
        )
    }
}

impl Rules for Apollo {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "apollo",
            summary: "go from solid arrow to hollow arrow and back",
            id_tag: 2,
            ends: Ends::Squares,
            longest_side: 26,
            has_circles: true,
            has_switchers: false,
        }
    }

    fn parse_cell(&self, token: &str) -> Result<Cell> {
        let (arrow, circled) = uncircled(token);
        let heading = arrow.strip_prefix(['R', 'B']).and_then(Heading::parse).ok_or_else(|| {
            Error::input(
                format!("{} is not an apollo arrow", quoted(token)),
                "write r or b and a compass point, as in rE or bSW, or (bS) for a circled arrow",
            )
        })?;
        Ok(Arrow { heading, hollow: arrow.starts_with('B'), circled }.cell())
    }

    fn token(&self, cell: Cell) -> Option<String> {
        let arrow = Arrow::of(cell)?;
        let colour = if arrow.hollow { 'b' } else { 'r' };
        Some(circled_if(arrow.circled, format!("{colour}{}", arrow.heading.token())))
    }

    fn memories(&self, _: Size) -> u8 {
        2
    }

    fn memories_on(&self, maze: &Maze, _: Square) -> std::ops::Range<u8> {
        0..1 + u8::from(has_circles(maze))
    }

    fn moves(&self, maze: &Maze, from: &State, out: &mut Vec<Move>) {
        let Some(own) = Arrow::of(maze.cell(from.square)) else { return };
        for square in maze.size.ray(from.square, own.heading.turned(2 * from.memory)) {
            let other = Arrow::of(maze.cell(square)).filter(|other| other.hollow != own.hollow);
            if other.is_some() || square == maze.goal {
                let mode = from.memory ^ u8::from(other.is_some_and(|other| other.circled));
                out.push(Move { symbol: from.square, to: landing(maze, square, mode) });
            }
        }
    }

    fn flipped(&self, cell: Cell, flip: Flip) -> Cell {
        Arrow::of(cell).map_or(cell, |a| Arrow { heading: flip.heading(a.heading), ..a }.cell())
    }

    /// Swapping the two colours changes nothing either.
    fn images(&self, maze: &Maze) -> Vec<Maze> {
        let mut swapped = maze.clone();
        for cell in &mut swapped.cells {
            *cell = Arrow::of(*cell).map_or(*cell, |a| Arrow { hollow: !a.hollow, ..a }.cell());
        }
        Flip::all().flat_map(|flip| [maze.flipped(flip), swapped.flipped(flip)]).collect()
    }
}

fn is_circled(cell: Cell) -> bool {
    Arrow::of(cell).is_some_and(|arrow| arrow.circled)
}

fn has_circles(maze: &Maze) -> bool {
    maze.cells.iter().any(|&cell| is_circled(cell))
}

impl Design for Apollo {
    fn floors(&self, level: Level) -> Floors {
        Floors::multi_state(level, [(4, 4), (5, 5), (6, 6), (7, 7), (9, 9)])
    }

    /// With circles an arrow may point off the grid, so long as its tail does not. One that
    /// looks down a long line offers too many moves, so it is seldom tried.
    fn palette(&self, plan: &Plan, square: Square) -> Vec<Cell> {
        const SHORT_LINE: usize = 5;
        let line = |heading: Heading| plan.size.ray(square, heading).count();
        let circles = if plan.circles { &[false, false, false, false, true][..] } else { &[false] };
        let mut palette = Vec::new();
        for heading in Heading::all() {
            let behind = if plan.circles { line(heading.turned(2)) } else { 0 };
            let weight = match line(heading).max(behind) {
                0 => 0,
                squares => (24 * SHORT_LINE.pow(3)).div_ceil(squares.max(SHORT_LINE).pow(3)),
            };
            for &circled in circles {
                let cells = [false, true].map(|hollow| Arrow { heading, hollow, circled }.cell());
                palette.extend(cells.repeat(weight));
            }
        }
        palette
    }

    fn quotas(&self, plan: &Plan) -> Vec<Quota> {
        vec![
            Quota::share(plan.size, 40, 56, |cell| Arrow::of(cell).is_some_and(|a| a.hollow)),
            Quota::share(plan.size, 0, 18, is_circled),
        ]
    }

    /// The goal takes arrows of either colour.
    fn goals_from(&self, maze: &Maze, from: &State, _: &[Move], name: &mut dyn FnMut(Square)) {
        if let Some(own) = Arrow::of(maze.cell(from.square)) {
            maze.size.ray(from.square, own.heading.turned(2 * from.memory)).for_each(name);
        }
    }

    /// The states on the square, and unless its arrow has only turned, those that aim at it.
    fn disturbed(&self, maze: &Maze, square: Square, old: Cell, out: &mut Vec<(Square, u8)>) {
        out.extend([(square, 0), (square, 1)]);
        let look = |cell| Arrow::of(cell).map(|arrow| (arrow.hollow, arrow.circled));
        if look(old) != look(maze.cell(square)) {
            for heading in Heading::all() {
                for at in maze.size.ray(square, heading) {
                    match Arrow::of(maze.cell(at)).map(|arrow| arrow.heading) {
                        Some(own) if own == heading.turned(2) => out.push((at, 0)),
                        Some(own) if own == heading => out.push((at, 1)),
                        _ => {}
                    }
                }
            }
        }
    }
}
