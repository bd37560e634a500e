//! A route's moves as a numbered list.

use super::picture::counter;
use crate::art::marks::Arrow;
use crate::art::{Align, Chip, DrawContext, Mark, Pen, narrate};
use crate::grid::Heading;
use crate::layout::scale::{space, tolerance, type_size};
use crate::scene::{Block, Ink, Shape, Stamp, Style};
use crate::verify::Puzzle;
use std::ops::Range;

// In ems.
const SYMBOL_WIDTH: f64 = 1.15;
const BETWEEN_COLUMNS: f64 = 1.3;
const BETWEEN_MOVES: f64 = 0.12;

/// How much is said of each move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Telling {
    /// A sentence.
    InWords,
    /// The symbol to follow or the way to go, and where that leads.
    InBrief,
}

enum Piece {
    Text(String, Ink),
    Symbol(Stamp),
}

pub(super) struct MoveList<'a> {
    context: &'a DrawContext,
    style: Style,
    /// What follows each move's number, with its width. Only an entry's last piece may wrap.
    entries: Vec<Vec<(Piece, f64)>>,
    numbers: f64,
    line: f64,
    /// The width of the longest entry.
    pub width: f64,
}

impl<'a> MoveList<'a> {
    pub fn new(context: &'a DrawContext, puzzle: &Puzzle, telling: Telling, size: f64) -> Self {
        let (style, route) = (Style::plain(size), puzzle.route());
        let pen = Pen::new(type_size::INLINE_SYMBOL * size, Ink::BLACK);
        let entries: Vec<Vec<Piece>> = match telling {
            Telling::InWords => in_words(context, puzzle, pen),
            Telling::InBrief => {
                (0..route.len()).map(|i| in_brief(context, puzzle, i, pen)).collect()
            }
        };
        let measured = |piece: Piece| match &piece {
            Piece::Text(text, _) => {
                let width = context.width(text, style) + tolerance::SPARE;
                (piece, width)
            }
            Piece::Symbol(_) => (piece, SYMBOL_WIDTH * size),
        };
        let entries: Vec<Vec<_>> =
            entries.into_iter().map(|entry| entry.into_iter().map(measured).collect()).collect();
        let numbers = context.width(&route.len().to_string(), Style::bold(size));
        let line =
            context.paragraph("0", f64::MAX, Align::Left, style).height + BETWEEN_MOVES * size;
        let mut list = Self { context, style, entries, numbers, line, width: 0.0 };
        list.width = (0..route.len()).map(|index| list.length(index)).fold(0.0, f64::max);
        list
    }

    fn gap(&self) -> f64 {
        space::CAPTION * self.style.size
    }

    fn length(&self, index: usize) -> f64 {
        let pieces: f64 = self.entries[index].iter().map(|(_, width)| self.gap() + width).sum();
        self.numbers + self.gap() + pieces
    }

    /// From one column to the next.
    pub fn pitch(&self) -> f64 {
        self.width + BETWEEN_COLUMNS * self.style.size
    }

    /// How many columns fit `width`. Where not even one does, its entries wrap.
    pub fn columns(&self, width: f64) -> usize {
        (((width - self.width) / self.pitch()).max(0.0) as usize) + 1
    }

    pub fn height(&self, moves: Range<usize>, width: f64) -> f64 {
        if self.width <= width {
            return self.line * moves.len().div_ceil(self.columns(width)) as f64;
        }
        let height = |index| match self.length(index) <= width {
            true => self.line,
            false => self.entry(index, width).height,
        };
        moves.map(height).sum()
    }

    /// Some of the moves, in as few columns as keep them within `height`, or else as many as fit.
    pub fn block(&self, moves: Range<usize>, width: f64, height: f64) -> Block {
        let needed = moves.len().div_ceil(((height / self.line) as usize).max(1));
        let rows = moves.len().div_ceil(needed.clamp(1, self.columns(width)));
        let (mut block, mut top) = (Block::default(), 0.0);
        for (place, index) in moves.enumerate() {
            let entry = self.entry(index, width);
            let y = if place % rows == 0 { 0.0 } else { top };
            top = y + entry.height;
            block.place(((place / rows) as f64 * self.pitch(), y), entry);
        }
        block
    }

    pub fn entry(&self, index: usize, width: f64) -> Block {
        let (context, size) = (self.context, self.style.size);
        let mut block = Block { height: self.line, ..Block::default() };
        let middle = (self.line - BETWEEN_MOVES * size) / 2.0;
        let number = (index + 1).to_string();
        context.label(&mut block, &number, (self.numbers, middle), Align::Right, Style::bold(size));
        let mut x = self.numbers + 2.0 * self.gap();
        for (piece, length) in &self.entries[index] {
            match piece {
                Piece::Symbol(stamp) => block.stamp((x + length / 2.0, middle), stamp.clone()),
                Piece::Text(text, ink) if x + length <= width + tolerance::FIT => {
                    context.label(
                        &mut block,
                        text,
                        (x, middle),
                        Align::Left,
                        self.style.inked(*ink),
                    );
                }
                Piece::Text(text, ink) => {
                    let text =
                        context.paragraph(text, width - x, Align::Left, self.style.inked(*ink));
                    block.place(
                        (x, 0.0),
                        Block { height: text.height + BETWEEN_MOVES * size, ..text },
                    );
                }
            }
            x += length + self.gap();
        }
        block
    }
}

fn in_words(context: &DrawContext, puzzle: &Puzzle, pen: Pen) -> Vec<Vec<Piece>> {
    let (maze, route) = (puzzle.maze(), puzzle.route());
    let sentences = narrate(maze, puzzle.state_after(0), route, &context.words);
    let entry =
        |(index, text)| vec![pointer(context, puzzle, index, pen), Piece::Text(text, Ink::BLACK)];
    sentences.enumerate().map(entry).collect()
}

fn in_brief(context: &DrawContext, puzzle: &Puzzle, index: usize, pen: Pen) -> Vec<Piece> {
    /// A counter's pen, as a share of a symbol's.
    const COUNTER: f64 = 0.7;
    let (maze, from, step) = (puzzle.maze(), puzzle.state_after(index), &puzzle.route()[index]);
    let place = |square| match square == maze.dot() {
        true => Piece::Symbol(context.mark(Mark::StartDot, pen)),
        false => Piece::Text(maze.size.name(square), Ink::BLACK),
    };
    let mut pieces = Vec::new();
    if maze.facts().obeys_distant_symbols {
        // Unless it stands back, the symbol's square reads as the one that the move leaves.
        let square = maze.size.name(step.symbol);
        let square = if context.is_all_black { format!("({square})") } else { square };
        pieces.push(Piece::Text(square, Ink::QUIET));
    }
    pieces.push(pointer(context, puzzle, index, pen));
    if step.to.is_goal() {
        pieces.push(Piece::Symbol(context.mark(Mark::Finish, pen)));
        return pieces;
    }
    match maze.kind.art().chip(maze, &from, step, context.kind_words(maze.kind)) {
        Chip::Text(_) if step.to.square == maze.dot() => pieces.push(place(step.to.square)),
        Chip::Text(text) => pieces.push(Piece::Text(text, Ink::BLACK)),
        Chip::Symbol => {}
    }
    if step.to.counters != from.counters {
        pieces.extend([Piece::Symbol(counter(context, pen.scaled(COUNTER))), place(from.square)]);
    }
    pieces
}

/// The symbol that a move follows; or, where that is the one underfoot, the way that it goes.
fn pointer(context: &DrawContext, puzzle: &Puzzle, index: usize, pen: Pen) -> Piece {
    const SLIM: Arrow =
        Arrow { tip: 0.28, tail: 0.28, head_length: 0.24, head_width: 0.3, shaft_width: 0.07 };
    let (maze, step) = (puzzle.maze(), &puzzle.route()[index]);
    if maze.facts().obeys_distant_symbols {
        return Piece::Symbol(context.symbol(maze.kind, maze.cell(step.symbol), pen));
    }
    let from = puzzle.state_after(index).square;
    let way = Heading::between(maze.place(from), maze.place(step.to.square));
    let arrow = |pen: Pen| vec![Shape::filled(SLIM.outline(way, pen.size), pen.ink)];
    Piece::Symbol(context.stamp("way", way.eighths().into(), pen, arrow))
}
