//! Robert Abbott's Alice mazes: marked squares change the length of your stride.
//! A state's memory is the stride. A cell has a bit for each arrow, and one for each mark.

mod art;

use super::{Ends, Facts, Rules, landing};
use crate::error::{Error, Result, quoted};
use crate::generate::{Design, Plan, Quota};
use crate::grid::{Flip, Heading, Size, Square};
use crate::level::{Floors, Level};
use crate::maze::{BLANK, Cell, Maze, Move, State};

pub(crate) struct Alice;

const ARROWS: Cell = 0xff;
const LONGER: Cell = 1 << 8;
const SHORTER: Cell = 1 << 9;

fn arrow(heading: Heading) -> Cell {
    1 << heading.eighths()
}

fn arrows(cell: Cell) -> impl Iterator<Item = Heading> {
    Heading::all().filter(move |&heading| cell & arrow(heading) != 0)
}

impl Rules for Alice {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "alice",
            summary: "marked squares lengthen and shorten your stride",
            id_tag: 1,
            ends: Ends::Squares,
            longest_side: 26,
            has_circles: false,
            has_switchers: false,
        }
    }

    fn parse_cell(&self, token: &str) -> Result<Cell> {
        let (headings, mark) = match (token.strip_suffix('+'), token.strip_suffix('-')) {
            (Some(headings), _) => (headings, LONGER),
            (_, Some(headings)) => (headings, SHORTER),
            _ => (token, 0),
        };
        let cell = headings.split('/').try_fold(mark, |c, h| Some(c | arrow(Heading::parse(h)?)));
        cell.ok_or_else(|| {
            Error::input(
                format!("{} is not an alice square", quoted(token)),
                "join compass points with `/` and put any + or - last, as in N/SE+",
            )
        })
    }

    fn token(&self, cell: Cell) -> Option<String> {
        let mark = match cell & !ARROWS {
            0 => "",
            LONGER => "+",
            SHORTER => "-",
            _ => return None,
        };
        let headings: Vec<&str> = arrows(cell).map(Heading::token).collect();
        (!headings.is_empty()).then(|| headings.join("/") + mark)
    }

    fn memories(&self, size: Size) -> u8 {
        size.columns.max(size.rows) as u8 + 1
    }

    /// Nobody lands on a `+` with a stride of 1, unless they begin there.
    fn memories_on(&self, maze: &Maze, square: Square) -> std::ops::Range<u8> {
        let least = 1 + u8::from(maze.cell(square) & LONGER != 0 && square != maze.start);
        least..self.memories(maze.size)
    }

    fn first_state(&self, maze: &Maze) -> State {
        State::new(maze.start, 1)
    }

    fn moves(&self, maze: &Maze, from: &State, out: &mut Vec<Move>) {
        let stride = from.memory;
        for heading in arrows(maze.cell(from.square)).filter(|_| stride > 0) {
            let Some(square) = maze.size.toward(from.square, heading, stride.into()) else {
                continue;
            };
            let cell = maze.cell(square);
            if cell != BLANK || square == maze.goal {
                let stride = stride + u8::from(cell & LONGER != 0) - u8::from(cell & SHORTER != 0);
                out.push(Move { symbol: from.square, to: landing(maze, square, stride) });
            }
        }
    }

    fn flipped(&self, cell: Cell, flip: Flip) -> Cell {
        arrows(cell).fold(cell & !ARROWS, |image, heading| image | arrow(flip.heading(heading)))
    }
}

impl Design for Alice {
    fn floors(&self, level: Level) -> Floors {
        Floors::multi_state(level, [(4, 4), (4, 5), (5, 5), (5, 6), (6, 7)])
    }

    /// One to three arrows, the fewer the likelier, and none that can only lead off the grid.
    fn palette(&self, plan: &Plan, square: Square) -> Vec<Cell> {
        // How often a square of one, two and three arrows is tried with each mark.
        const WEIGHTS: [(Cell, [usize; 3]); 3] =
            [(0, [36, 8, 1]), (LONGER, [6, 1, 0]), (SHORTER, [6, 1, 0])];
        let mut palette = Vec::new();
        for (mark, weights) in WEIGHTS {
            let least_stride = if mark == LONGER { 2 } else { 1 };
            let has_room = |&way: &Heading| plan.size.toward(square, way, least_stride).is_some();
            let usable: Cell = Heading::all().filter(has_room).map(arrow).sum();
            for arrows in (1..=ARROWS).filter(|arrows| arrows & !usable == 0) {
                let weight = weights.get(arrows.count_ones() as usize - 1).unwrap_or(&0);
                palette.extend(std::iter::repeat_n(arrows | mark, *weight));
            }
        }
        palette
    }

    fn quotas(&self, plan: &Plan) -> Vec<Quota> {
        vec![
            Quota::share(plan.size, 0, 22, |cell| cell & !ARROWS != 0),
            Quota::share(plan.size, 0, 15, |cell| (cell & ARROWS).count_ones() == 3),
        ]
    }

    fn fewest_switches(&self, plan: &Plan) -> usize {
        [1, 1, 2, 2, 4][plan.level as usize]
    }

    /// The states on the square, and if its mark is new, those a stride away.
    fn disturbed(&self, maze: &Maze, square: Square, old: Cell, out: &mut Vec<(Square, u8)>) {
        out.extend((1..self.memories(maze.size)).map(|stride| (square, stride)));
        if (old ^ maze.cell(square)) & !ARROWS != 0 {
            for heading in Heading::all() {
                let in_line = maze.size.ray(square, heading.turned(2)).zip(1..);
                out.extend(in_line.filter(|&(at, _)| maze.cell(at) & arrow(heading) != 0));
            }
        }
    }
}
