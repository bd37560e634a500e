//! Symbols, boards and lettering: the parts that layouts are made of.

mod board;
pub(crate) mod marks;
mod studio;
mod typeset;

pub(crate) use board::{Board, Look};
pub(crate) use marks::Mark;
pub(crate) use studio::Studio;
pub(crate) use typeset::Align;

use crate::grid::{Heading, Square};
use crate::maze::{Cell, Maze, Move, State};
use crate::scene::{Block, Ink, Shape, Stroke};
use crate::templates::{Fills, Wording};

/// How to draw one symbol, centred on the origin.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    /// The side of the square that it sits in.
    pub size: f64,
    pub ink: Ink,
    /// It will lie on a floor, to be read from every side.
    pub on_floor: bool,
}

impl Pen {
    pub fn new(size: f64, ink: Ink) -> Self {
        Self { size, ink, on_floor: false }
    }

    pub fn scaled(self, by: f64) -> Self {
        Self { size: self.size * by, ..self }
    }

    /// A line whose width is this share of the square.
    pub fn line(self, share: f64) -> Stroke {
        Stroke::new(self.ink, self.size * share).rounded()
    }
}

/// One entry of a route written in short.
pub(crate) enum Chip {
    Symbol(Cell),
    Text(String),
}

/// How a kind looks and reads. Its phrases are under `kinds.NAME` in the wording.
pub(crate) trait Art {
    fn symbol(&self, cell: Cell, pen: Pen) -> Vec<Shape>;

    /// Whether its symbols hold small figures, and so must be drawn larger in a key or a list.
    fn has_fine_symbols(&self) -> bool {
        false
    }

    /// What a symbol is called, for someone who must draw or check it.
    fn symbol_name(&self, cell: Cell, words: KindWords<'_>) -> String;

    /// Whether the maze needs the kind's extra rule, for circles or counters.
    fn has_extra(&self, _maze: &Maze) -> bool {
        false
    }

    /// Whether landing on the cell changes what a player must remember.
    fn is_marked(&self, _cell: Cell) -> bool {
        false
    }

    /// A small unique maze whose first three moves the kind's `frames` describe.
    fn example(&self, extra: bool) -> &'static str;

    /// The symbols of the key, each with the name of its phrase.
    fn key(&self, extra: bool) -> Vec<(Cell, &'static str)>;

    /// A move in plain words.
    fn describe(&self, maze: &Maze, from: &State, step: &Move, words: KindWords<'_>) -> String;

    /// Where a player is and what they must remember, in plain words.
    fn stance(&self, maze: &Maze, state: &State, words: KindWords<'_>) -> String {
        words.place(maze, state.square)
    }

    fn chip(&self, maze: &Maze, _from: &State, step: &Move, words: KindWords<'_>) -> Chip {
        Chip::Text(words.place(maze, step.to.square))
    }

    /// The way a player faces, where that is part of the state.
    fn facing(&self, _state: &State) -> Option<Heading> {
        None
    }

    /// The squares that a player looks along.
    fn line_of_sight(&self, _maze: &Maze, _state: &State) -> Vec<Square> {
        Vec::new()
    }

    /// Draws the lines of the grid.
    fn ground(&self, board: &Board<'_>, block: &mut Block) {
        board.rule_grid(block);
    }
}

/// The wording, as one kind sees it.
#[derive(Clone, Copy)]
pub(crate) struct KindWords<'a> {
    pub all: &'a Wording,
    kind: crate::kinds::Kind,
}

impl<'a> KindWords<'a> {
    pub fn new(all: &'a Wording, kind: crate::kinds::Kind) -> Self {
        Self { all, kind }
    }

    fn key(self, name: &str) -> String {
        format!("kinds.{}.{name}", self.kind)
    }

    pub fn has(self, name: &str) -> bool {
        self.all.has(&self.key(name))
    }

    pub fn get(self, name: &str) -> &'a str {
        self.all.get(&self.key(name))
    }

    pub fn list(self, name: &str) -> &'a [String] {
        self.all.list(&self.key(name))
    }

    pub fn say(self, name: &str, fills: Fills<'_>) -> String {
        self.all.say(&self.key(name), fills)
    }

    pub fn heading(self, heading: Heading) -> &'a str {
        &self.all.list("common.headings")[usize::from(heading.eighths())]
    }

    /// The way from one square, dot or goal to another.
    pub fn way(self, maze: &Maze, from: &State, step: &Move) -> &'a str {
        self.heading(Heading::between(maze.place(from.square), maze.place(step.to.square)))
    }

    pub fn place(self, maze: &Maze, square: Square) -> String {
        match square {
            State::GOAL_SQUARE => self.all.get("common.the_finish").into(),
            _ if square == maze.dot() => self.all.get("common.the_start_dot").into(),
            _ => maze.size.name(square),
        }
    }

    /// The kind's `move` phrase, with its `{way}`, `{to}` and any other fills.
    pub fn travel(self, maze: &Maze, from: &State, step: &Move, more: Fills<'_>) -> String {
        let (way, to) = (self.way(maze, from, step), self.place(maze, step.to.square));
        let usual: Fills<'_> = &[("way", &way), ("to", &to)];
        self.say("move", &[usual, more].concat())
    }

    /// `text`, wrapped in the phrase for the mode if `step` changes it.
    pub fn with_switch(self, text: String, from: &State, step: &Move) -> String {
        if step.to.is_goal() || step.to.memory == from.memory {
            return text;
        }
        let mode = &self.list("modes")[usize::from(step.to.memory)];
        self.say("switch", &[("move", &text), ("mode", mode)])
    }

    /// A square, with the mode if the maze has two.
    pub fn in_mode(self, maze: &Maze, state: &State) -> String {
        let place = self.place(maze, state.square);
        if !maze.rules().has_extra(maze) {
            return place;
        }
        let mode = &self.list("modes")[usize::from(state.memory)];
        self.say("stance", &[("place", &place), ("mode", mode)])
    }

    pub fn circled_if(self, circled: bool, name: String) -> String {
        if circled { self.all.say("common.circled", &[("symbol", &name)]) } else { name }
    }
}

/// Each move of a walk in plain words.
pub(crate) fn narrate<'a>(
    maze: &'a Maze,
    from: State,
    moves: &'a [Move],
    wording: &'a Wording,
) -> impl Iterator<Item = String> + 'a {
    let before = std::iter::once(from).chain(moves.iter().map(|step| step.to.clone()));
    let words = KindWords::new(wording, maze.kind);
    before.zip(moves).map(move |(from, step)| maze.rules().describe(maze, &from, step, words))
}
