//! How each kind looks and reads.

mod alice;
mod apollo;
mod jump;
mod orientation;
mod walls;

use super::{Board, KindWords, Pen};
use crate::grid::Square;
use crate::rules::{self, Cell, Kind, KindName, Maze, Move, State};
use crate::scene::{Block, Shape};

impl Kind {
    pub(crate) fn art(self) -> &'static dyn Art {
        match self.0 {
            KindName::Orientation => &rules::orientation::Orientation,
            KindName::Alice => &rules::alice::Alice,
            KindName::Apollo => &rules::apollo::Apollo,
            KindName::Jump => &rules::jump::Jump,
            KindName::Walls => &rules::walls::Walls,
        }
    }

    pub(crate) fn appearance(self) -> &'static Appearance {
        self.art().appearance()
    }
}

/// How the start and the finish are marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EndMarks {
    /// A pointed dot and a ring, outside the grid.
    Dots,
    /// A frame round the start's symbol, and a ring.
    Frame,
    /// A dot and a ring on their squares, and an arrow at any doorway beside them.
    Doorways,
}

/// What layouts need to know of a kind's look. Ask for the fact that you mean.
pub(crate) struct Appearance {
    /// Its squares hold symbols, so they must be large enough to read.
    pub has_symbols: bool,
    /// Its symbols hold small figures, and so must be drawn larger in a key or a list.
    pub has_fine_symbols: bool,
    /// Its columns and rows are labelled, so a page may speak of B3.
    pub names_squares: bool,
    pub ends: EndMarks,
    /// Its answer is a line along the route, not stops on the squares and a list.
    pub answer_is_a_line: bool,
    /// On a floor it is laid in tape, not in a tile a square.
    pub is_laid_in_tape: bool,
}

impl Appearance {
    /// The usual look of a grid of symbols.
    const SYMBOLS: Self = Self {
        has_symbols: true,
        has_fine_symbols: false,
        names_squares: true,
        ends: EndMarks::Frame,
        answer_is_a_line: false,
        is_laid_in_tape: false,
    };
}

/// One entry of a route written in short.
pub(crate) enum Chip {
    /// The symbol that is followed says it all.
    Symbol,
    Text(String),
}

/// How a kind looks and reads. Its phrases are under `kinds.NAME` in the wording.
pub(crate) trait Art {
    fn appearance(&self) -> &'static Appearance {
        &Appearance::SYMBOLS
    }

    fn symbol(&self, cell: Cell, pen: Pen) -> Vec<Shape>;

    /// What a symbol is called, for someone who must draw or check it.
    fn symbol_name(&self, cell: Cell, words: KindWords<'_>) -> String;

    /// A tiny unique maze that shows all that real ones need. The kind's `captions` describe each
    /// of its moves, or in corridors the start, a dead end and the finish.
    fn example(&self, extra: bool) -> &'static str;

    /// The maze whose first three moves are described by the `frames` of older wording files.
    fn older_example(&self, extra: bool) -> &'static str {
        self.example(extra)
    }

    /// The symbols of the key, each with the name of its phrase.
    fn key(&self, extra: bool) -> Vec<(Cell, &'static str)>;

    /// A move in plain words.
    fn describe(&self, maze: &Maze, from: &State, step: &Move, words: KindWords<'_>) -> String;

    /// Where a player is and what they must remember, in plain words.
    fn stance(&self, maze: &Maze, state: &State, words: KindWords<'_>) -> String {
        words.place(maze, state.square)
    }

    /// `stance`, or the name of the goal, where nothing is left to remember.
    fn stance_anywhere(&self, maze: &Maze, state: &State, words: KindWords<'_>) -> String {
        if state.is_goal() {
            words.place(maze, state.square)
        } else {
            self.stance(maze, state, words)
        }
    }

    /// What follows a square's name to show a state's memory, unless that is a facing.
    fn memory_mark(&self, state: &State) -> String {
        "′".repeat(state.memory.into())
    }

    /// Which rule forbids a move to the place `to`, or a turn on the spot if there is none. With no
    /// answer, the player is told what moves there are.
    fn objection(
        &self,
        maze: &Maze,
        from: &State,
        to: Option<Square>,
        words: KindWords<'_>,
    ) -> Option<String>;

    fn chip(&self, maze: &Maze, _from: &State, step: &Move, words: KindWords<'_>) -> Chip {
        Chip::Text(words.place(maze, step.to.square))
    }

    /// Draws the lines of the grid.
    fn ground(&self, board: &Board<'_>, block: &mut Block) {
        board.rule_grid(block);
    }
}
