//! A pointed playing piece, for the kinds in which a player turns on the spot.

use super::{Lesson, frames};
use crate::art::{Align, Pen};
use crate::grid::Heading;
use crate::layout::scale::{space, weight};
use crate::scene::{Block, Ink, Shape, Stroke, Style, polygon};

/// Small enough for a square, and large enough for fingers. In ems.
const WIDTH: f64 = 3.4;
const HEIGHT: f64 = 4.5;

impl Lesson<'_> {
    fn needs_piece(self) -> bool {
        self.topic.kind.facts().has_turns && !self.walking
    }

    /// The player's outline inside a pointed line to cut along, centred in `width`.
    fn piece(self, width: f64) -> Block {
        // In ems.
        const SHOULDER: f64 = 1.9;
        const MIDDLE: f64 = 3.0;
        const PEN: f64 = 2.9;
        const DASH: f64 = 0.3;
        let size = self.context.body;
        let corners =
            [(0.0, 0.1), (0.5, SHOULDER), (0.5, HEIGHT), (-0.5, HEIGHT), (-0.5, SHOULDER)];
        let outline = polygon(corners.map(|(x, y)| (width / 2.0 + x * WIDTH * size, y * size)));
        let mut block = Block { height: HEIGHT * size, ..Block::default() };
        let cut = Stroke::new(Ink::BLACK, weight::HAIRLINE).dashed(DASH * size);
        block.draw(Shape::stroked(outline, cut));
        let player = frames::player(Heading::NORTH, Pen::new(PEN * size, Ink::BLACK));
        block.stamp((width / 2.0, MIDDLE * size), vec![player].into());
        block
    }

    /// The piece over its caption, and their width, to stand at the edge of the page.
    pub(super) fn piece_in_a_column(self) -> Option<(Block, f64)> {
        /// In ems.
        const COLUMN: f64 = 4.5;
        let (context, width) = (self.context, COLUMN * self.context.body);
        let (text, style) = (self.optional("lesson.piece"), Style::plain(context.small));
        let mut block = self.needs_piece().then(|| self.piece(width))?;
        let caption = context.prose(text.unwrap_or_default(), width, Align::Centre, style);
        block.stack(space::CAPTION * context.small, caption);
        Some((block, width))
    }

    /// The key, with the piece at the edge of the page or, in a book, how to make one.
    pub(super) fn key_and_piece(self, width: f64) -> Vec<Block> {
        let (context, size) = (self.context, self.context.body);
        let set = |key: &str, width: f64, align: Align| {
            context.prose(self.optional(key).unwrap_or_default(), width, align, Style::plain(size))
        };
        if !self.needs_piece() {
            return vec![self.key(width)];
        }
        if self.is_in_a_book {
            return vec![set("lesson.own_piece", width, Align::Left), self.key(width)];
        }
        let taken = (WIDTH + space::TIGHT) * size;
        let rest = width - taken - space::FIGURE * size;
        let mut block = self.key(rest);
        block.stack(space::PARAGRAPH * size, set("lesson.piece", rest, Align::Right));
        block.place((width - taken, 0.0), self.piece(taken));
        vec![block]
    }
}
