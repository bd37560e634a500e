//! The pictures of a worked example, each of real moves in a real maze.

use super::example::Example;
use super::scenes;
use crate::art::{Board, DrawContext, EndMarks, Look, Mark, Pen, marks};
use crate::grid::{Heading, Square};
use crate::layout::scale::{grey, space};
use crate::layout::trail;
use crate::rules::{Move, State};
use crate::scene::{Block, Ink, Shape};
use crate::verify::Puzzle;
use kurbo::{Affine, Point, Rect, Size};

/// The player, as an outline round the symbol of their square.
pub(super) fn player(facing: Heading, pen: Pen) -> Shape {
    const RADIUS: f64 = 0.37;
    const LINE: f64 = 0.085;
    Shape::outlined(marks::player_outline(facing, RADIUS * pen.size), Ink::WHITE, pen.line(LINE))
}

/// Where a move leaves the player.
pub(super) fn player_after(facing: Heading, pen: Pen) -> Shape {
    const RADIUS: f64 = 0.37;
    const LINE: f64 = 0.04;
    let line = Pen { ink: grey::ANNOTATION, ..pen }.line(LINE);
    Shape::stroked(marks::player_outline(facing, RADIUS * pen.size), line)
}

/// A box round the symbol that is picked.
pub(super) fn picked(pen: Pen) -> Shape {
    const SIDE: f64 = 0.9;
    const CORNER: f64 = 0.08;
    const LINE: f64 = 0.07;
    let frame = Rect::from_center_size(Point::ZERO, (SIDE * pen.size, SIDE * pen.size));
    Shape::stroked(frame.to_rounded_rect(CORNER * pen.size), pen.line(LINE))
}

fn moved(shape: Shape, to: Point) -> Shape {
    Shape { path: Affine::translate(to.to_vec2()) * shape.path, ..shape }
}

impl Example<'_> {
    /// The maze as large as `area` allows.
    pub fn board(&self, area: Size) -> Board<'_> {
        /// Of a caption's size.
        const WORDS: f64 = 0.8;
        /// In ems of the rules.
        const LARGEST_CELL: f64 = 4.6;
        /// In ems of START and FINISH.
        const WORD_ROOM: f64 = 1.3;
        let (context, kind) = (self.lesson.context, self.lesson.topic.kind);
        let has_doorways = kind.appearance().ends == EndMarks::Doorways;
        let words = (WORDS * context.small).max(context.smallest);
        let look = Look {
            labels: if self.lesson.shows_notation { words } else { 0.0 },
            always_named: self.lesson.shows_notation,
            roomy_start: kind.facts().ends_are_dots,
            least_apron: if has_doorways { WORD_ROOM * words } else { 0.0 },
            largest_cell: LARGEST_CELL * context.body,
            ..Look::BARE
        };
        // Heavy frames side by side would read as one maze.
        let is_a_room = kind.appearance().ends == EndMarks::Inside;
        let area = area - Size::new(if is_a_room { space::BLOCK * context.body } else { 0.0 }, 0.0);
        let mut board = Board::fit(self.puzzle.maze(), area, look);
        // A walk would run through a word in its square, and the key names the marks.
        board.end_words = if is_a_room { 0.0 } else { words };
        board.is_on_floor = self.lesson.walking;
        board
    }

    /// The picture over the caption at `index`, ranged left.
    pub fn picture(&self, board: &Board<'_>, index: usize) -> Block {
        /// In ems: the room of the rows' numbers.
        const ROW_NUMBERS: f64 = 1.1;
        let (context, maze) = (self.lesson.context, board.maze);
        let (from, step) = (self.puzzle.state_after(index), &self.puzzle.route()[index]);
        let picture = if let Some(scene) = maze.kind.art().scenes().get(index) {
            scenes::frame(context, board, scene)
        } else if maze.facts().moves_can_be_walked_back {
            corridor_frame(context, board, &self.walk(index))
        } else if self.lesson.topic.looks_ahead() {
            self.looking_frame(board, &from, step)
        } else {
            jumping_frame(context, board, &from, step)
        };
        let indent = if self.lesson.shows_notation { ROW_NUMBERS } else { space::TIGHT };
        let ink = picture.bounds().map_or(0.0, |ink| ink.x0);
        let left = (board.grid.x0 - indent * context.small).min(ink).max(0.0);
        let mut block = Block::default();
        block.place((-left, 0.0), picture);
        block
    }

    /// The moves of a picture of corridors: to the first fork, into a dead end, and to the goal.
    pub fn walk(&self, index: usize) -> Vec<Move> {
        let route = self.puzzle.route();
        match (index, wrong_turn(&self.puzzle).filter(|_| !self.is_older)) {
            (0, Some((fork, _))) => route[..fork].to_vec(),
            (1, Some((fork, astray))) => [&route[..fork], &astray].concat(),
            (0 | 1, None) => route[..=index].to_vec(),
            _ => route.to_vec(),
        }
    }

    /// A player, what they see, and the symbol that they pick.
    fn looking_frame(&self, board: &Board<'_>, from: &State, step: &Move) -> Block {
        // In squares.
        const NEXT_SIGHT_INSET: f64 = 0.07;
        const NEXT_SIGHT_LINE: f64 = 0.04;
        const NEXT_SIGHT_DASH: f64 = 0.1;
        // Scales. A counter and its ring go inside the outline of a player who steps there.
        const COIN: f64 = 0.84;
        const ROUND_THE_FINISH: f64 = 0.76;
        let mut board = board.clone();
        board.outlined = [&[from.square][..], &board.maze.switchers].concat();
        board.outlined.extend(self.is_older.then_some(step.to.square));
        let (context, maze, rules) = (self.lesson.context, board.maze, board.maze.rules());
        let (pen, mut block, mut middle) =
            (board.pen(Ink::BLACK), Block::default(), Block::default());
        let span =
            |squares: &[Square]| squares.iter().map(|&s| board.square(s)).reduce(|a, b| a.union(b));
        let facing = |state: &State| rules.facing(state).unwrap_or(Heading::NORTH);
        for &square in &maze.switchers {
            middle.stamp(board.centre(square), context.mark(Mark::CoinPlace, pen.scaled(COIN)));
        }
        let sight = rules.line_of_sight(maze, from);
        if let Some(band) = span(&sight) {
            block.draw(Shape::filled(band, grey::BACKDROP));
        }
        let after = match step.to.is_goal() {
            true => player_after(facing(from), pen.scaled(ROUND_THE_FINISH)),
            false => player_after(facing(&step.to), pen),
        };
        // The next picture shows where a move leads, if there is one. Older captions speak of this outline.
        if self.is_older || step.to.is_goal() {
            middle.draw(moved(after, board.centre(step.to.square)));
        }
        middle.draw(moved(player(facing(from), pen), board.centre(from.square)));
        let ink = |square| if sight.contains(&square) { Ink::BLACK } else { grey::GUIDE };
        board.draw_around(context, &mut block, middle, ink);
        for square in from.counters.squares() {
            block.stamp(board.centre(square), context.mark(Mark::Coin, pen.scaled(COIN)));
        }
        block.draw(moved(picked(pen), board.centre(step.symbol)));

        // The older captions speak of a dashed square that comes into sight after a turn.
        let is_turn = step.to.square == from.square;
        let next_sight = span(&rules.line_of_sight(maze, &step.to));
        if let Some(band) = next_sight.filter(|_| self.is_older && is_turn) {
            let dashes = pen.line(NEXT_SIGHT_LINE).dashed(NEXT_SIGHT_DASH * board.cell);
            let inset = NEXT_SIGHT_INSET * board.cell;
            block.draw(Shape::stroked(band.inflate(-inset, -inset), dashes));
        }
        block
    }
}

/// The moves along the route to its first fork, and those from there to a dead end.
fn wrong_turn(puzzle: &Puzzle) -> Option<(usize, Vec<Move>)> {
    let (maze, route) = (puzzle.maze(), puzzle.route());
    let mut seen: Vec<State> = (0..=route.len()).map(|moves| puzzle.state_after(moves)).collect();
    (1..route.len()).find_map(|fork| {
        let (mut here, mut astray) = (puzzle.state_after(fork), Vec::new());
        loop {
            let mut moves = Vec::new();
            maze.rules().moves(maze, &here, &mut moves);
            let Some(step) = moves.into_iter().find(|step| !seen.contains(&step.to)) else {
                return (!astray.is_empty()).then_some((fork, astray));
            };
            here = step.to.clone();
            seen.push(here.clone());
            astray.push(step);
        }
    })
}

fn corridor_frame(context: &DrawContext, board: &Board<'_>, moves: &[Move]) -> Block {
    let mut block = Block::default();
    trail::route(board, moves, &mut block);
    board.draw(context, &mut block, |_| Ink::BLACK);
    block
}

/// The whole maze, with one jump under its symbols.
fn jumping_frame(context: &DrawContext, board: &Board<'_>, from: &State, step: &Move) -> Block {
    let (mut block, mut hop) = (Block::default(), Block::default());
    trail::hop(board, from.square, step.to.square, &mut hop);
    board.draw_around(context, &mut block, hop, |_| Ink::BLACK);
    block
}
