//! One tile: what it shows, what it is called, and its artwork.

use crate::art::{Align, DrawContext, EndMarks, Mark, Pen, marks};
use crate::grid::Square;
use crate::rules::{Maze, State};
use crate::scene::{Block, Ink, Shape, Stamp, Stroke, Style};
use crate::templates::Wording;
use kurbo::{Point, Rect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    Start,
    Finish,
}

#[derive(Clone)]
pub(super) struct Tile {
    /// A square, the start dot, or the goal's own number if the goal is a dot.
    pub square: Square,
    pub role: Role,
    pub name: String,
}

impl Tile {
    /// From the north-west, a row at a time, so that nobody kneels on a finished row.
    pub fn in_laying_order(maze: &Maze, words: &Wording) -> Vec<Self> {
        let on_square = |square: Square| {
            let role = match square {
                _ if maze.facts().ends_are_dots => Role::Plain,
                _ if square == maze.start => Role::Start,
                _ if square == maze.goal => Role::Finish,
                _ => Role::Plain,
            };
            Self { square, role, name: maze.size.name(square) }
        };
        let dot = |square, role, key| {
            maze.facts().ends_are_dots.then(|| Self { square, role, name: words.get(key).into() })
        };
        let squares = maze
            .size
            .squares()
            .map(on_square)
            .filter(|tile| !maze.kind.appearance().is_laid_in_tape || tile.role != Role::Plain);
        let finish = dot(State::GOAL_SQUARE, Role::Finish, "common.finish");
        finish
            .into_iter()
            .chain(squares)
            .chain(dot(maze.dot(), Role::Start, "common.start"))
            .collect()
    }

    pub fn is_dot(&self, maze: &Maze) -> bool {
        self.square >= maze.dot()
    }

    /// Its symbol, reaching `radius` from the middle if it is the maze's largest.
    pub fn symbol(&self, context: &DrawContext, maze: &Maze, reach: f64, radius: f64) -> Stamp {
        let pen = |reach: f64| Pen { on_floor: true, ..Pen::new(radius / reach, Ink::BLACK) };
        match self.role {
            Role::Finish => context.mark(Mark::Finish, pen(0.31)),
            Role::Start if maze.kind.appearance().ends == EndMarks::Doorways => {
                context.stamp("walls start", 0, pen(0.3), |pen| {
                    vec![Shape::filled(marks::disc(pen, 0.24), pen.ink)]
                })
            }
            Role::Start if maze.kind.appearance().ends == EndMarks::Dots => {
                context.mark(Mark::StartDot, pen(0.375))
            }
            // The ring of a counter's place goes round the symbol.
            _ if maze.switchers.contains(&self.square) => {
                context.symbol(maze.kind, maze.cell(self.square), pen(0.465))
            }
            _ => context.symbol(maze.kind, maze.cell(self.square), pen(reach)),
        }
    }

    /// The symbol in the middle of `area`, with the marks of a start square or a counter's place.
    pub fn picture(
        &self,
        context: &DrawContext,
        maze: &Maze,
        reach: f64,
        area: Rect,
        block: &mut Block,
    ) {
        let mut radius = area.size().min_side() / 2.0;
        if maze.switchers.contains(&self.square) {
            let pen = Pen::new(radius / 0.465, Ink::BLACK);
            block.stamp(area.center(), context.mark(Mark::CoinPlace, pen));
        } else if self.role == Role::Start && maze.kind.appearance().ends == EndMarks::Frame {
            let pen = Pen::new(2.0 * radius - 0.5, Ink::BLACK);
            block.stamp(area.center(), context.mark(Mark::StartSquare, pen));
            radius *= 0.78;
        }
        block.stamp(area.center(), self.symbol(context, maze, reach, radius));
    }

    /// The whole tile inside `area`: a black north edge, a line of small print, and the symbol.
    pub fn artwork(
        &self,
        context: &DrawContext,
        maze: &Maze,
        reach: f64,
        area: Rect,
        block: &mut Block,
    ) {
        let size = (0.058 * area.size().min_side()).clamp(6.5, 22.0);
        let bar = Stroke::new(Ink::BLACK, 0.3 * size);
        block.line((area.x0, area.y0 + bar.width / 2.0), (area.x1, area.y0 + bar.width / 2.0), bar);
        let middle = area.y0 + 1.15 * size;
        let name = context.shrunk(&self.name, 0.3 * area.width(), Style::bold(1.25 * size));
        context.label(block, &self.name, (area.x0 + 0.1 * size, middle), Align::Left, name);
        let north = context.words.get("floor.north_edge");
        let small = context.shrunk(north, 0.34 * area.width(), Style::plain(0.85 * size));
        context.label(block, north, (area.center().x, middle), Align::Centre, small);
        // The end of the ID tells the tiles of two mazes apart.
        let id = maze.printed_id().replace('-', "");
        let quiet = Style::plain(0.8 * size).inked(Ink::QUIET);
        context.label(
            block,
            &id[id.len() - 4..],
            (area.x1 - 0.1 * size, middle),
            Align::Right,
            quiet,
        );

        let mut rest = Rect { y0: area.y0 + 2.1 * size, ..area };
        if self.role != Role::Plain {
            let word = context.words.get(if self.role == Role::Start {
                "common.start"
            } else {
                "common.finish"
            });
            let style = context.shrunk(
                word,
                0.95 * area.width(),
                Style::bold(0.19 * rest.size().min_side()),
            );
            context.write(
                block,
                word,
                Point::new(area.center().x, area.y1 - 0.25 * style.size),
                Align::Centre,
                style,
            );
            rest.y1 -= 1.25 * style.size;
        }
        self.picture(context, maze, reach, rest, block);
    }
}

/// How far the maze's largest symbol reaches from its middle, as a share of its pen.
pub(super) fn symbol_reach(context: &DrawContext, maze: &Maze) -> f64 {
    let pen = Pen { on_floor: true, ..Pen::new(100.0, Ink::BLACK) };
    let mut cells = maze.cells.clone();
    cells.sort_unstable();
    cells.dedup();
    let reach = |shape: &Shape| {
        let ink = shape.bounds();
        [ink.x0, ink.x1, ink.y0, ink.y1].into_iter().map(f64::abs).fold(0.0, f64::max) / pen.size
    };
    let of_cell = |cell| context.symbol(maze.kind, cell, pen).iter().map(reach).fold(0.0, f64::max);
    // A little over, since lines do not thin below a hairline when a symbol shrinks.
    1.02 * cells.into_iter().map(of_cell).fold(0.2, f64::max)
}
