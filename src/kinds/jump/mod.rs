//! Number mazes: jump exactly as far as your square says.
//! A state's memory is 0 while jumping straight and 1 while jumping diagonally.
//! A cell is twice its number, plus one if it is circled.

mod art;

use super::{Ends, Facts, Rules, circled_if, landing, uncircled};
use crate::error::{Error, Result, quoted};
use crate::generate::{Design, Plan, Quota};
use crate::grid::{Flip, Heading, Size, Square};
use crate::level::{Floors, Level};
use crate::maze::{BLANK, Cell, Maze, Move, State};

pub(crate) struct Jump;

const NUMBERS: std::ops::RangeInclusive<Cell> = 1..=99;

fn number(cell: Cell) -> Cell {
    cell / 2
}

fn is_circled(cell: Cell) -> bool {
    cell % 2 == 1
}

fn has_circles(maze: &Maze) -> bool {
    maze.cells.iter().any(|&cell| is_circled(cell))
}

impl Rules for Jump {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "jump",
            summary: "jump exactly as many squares as the number says",
            id_tag: 3,
            ends: Ends::Squares,
            longest_side: 26,
            has_circles: true,
            has_switchers: false,
        }
    }

    fn parse_cell(&self, token: &str) -> Result<Cell> {
        // Spreadsheets rewrite (2) as -2, and may show 2 as 2.00.
        let (digits, circled) = token.strip_prefix('-').map_or(uncircled(token), |d| (d, true));
        let whole = match digits.split_once(['.', ',']) {
            Some((whole, zeros)) if zeros.len() < 3 && zeros.bytes().all(|d| d == b'0') => whole,
            _ => digits,
        };
        match whole.parse::<Cell>() {
            Ok(number) if NUMBERS.contains(&number) => Ok(2 * number + Cell::from(circled)),
            _ => Err(Error::input(
                format!("{} is not a jump number", quoted(token)),
                "write a number from 1 to 99, (2) for a circled one, or `.` for the goal or a gap",
            )),
        }
    }

    fn token(&self, cell: Cell) -> Option<String> {
        let number = number(cell);
        NUMBERS.contains(&number).then(|| circled_if(is_circled(cell), number.to_string()))
    }

    fn memories(&self, _: Size) -> u8 {
        2
    }

    fn memories_on(&self, maze: &Maze, _: Square) -> std::ops::Range<u8> {
        0..1 + u8::from(has_circles(maze))
    }

    fn moves(&self, maze: &Maze, from: &State, out: &mut Vec<Move>) {
        let distance = i32::from(number(maze.cell(from.square)));
        for quarters in (0..4).filter(|_| distance > 0) {
            let heading = Heading::new(from.memory).turned(quarters);
            let Some(square) = maze.size.toward(from.square, heading, distance) else { continue };
            let cell = maze.cell(square);
            if cell != BLANK || square == maze.goal {
                let mode = from.memory ^ u8::from(is_circled(cell));
                out.push(Move { symbol: from.square, to: landing(maze, square, mode) });
            }
        }
    }

    fn flipped(&self, cell: Cell, _: Flip) -> Cell {
        cell
    }
}

impl Design for Jump {
    fn floors(&self, level: Level) -> Floors {
        Floors::multi_state(level, [(4, 4), (5, 5), (6, 6), (7, 7), (9, 9)])
    }

    /// The numbers that leave a straight jump on the grid.
    fn palette(&self, plan: &Plan, square: Square) -> Vec<Cell> {
        let room = Heading::STRAIGHT.map(|heading| plan.size.ray(square, heading).count() as Cell);
        let circles: &[Cell] = if plan.circles { &[0, 0, 0, 0, 1] } else { &[0] };
        let numbers = 1..=room.into_iter().max().unwrap_or(1);
        numbers.flat_map(|number| circles.iter().map(move |circle| 2 * number + circle)).collect()
    }

    fn quotas(&self, plan: &Plan) -> Vec<Quota> {
        vec![Quota::share(plan.size, 0, 20, is_circled)]
    }

    /// The states on the square, and if its circle is new or gone, those a jump away.
    fn disturbed(&self, maze: &Maze, square: Square, old: Cell, out: &mut Vec<(Square, u8)>) {
        out.extend([(square, 0), (square, 1)]);
        if is_circled(old) != is_circled(maze.cell(square)) {
            for heading in Heading::all() {
                let in_line = maze.size.ray(square, heading).zip(1..);
                let jumpers = in_line.filter(|&(at, far)| number(maze.cell(at)) == far);
                out.extend(jumpers.map(|(at, _)| (at, heading.eighths() % 2)));
            }
        }
    }
}
