//! Compact answers: a small diagram over a list of where each move leads, several to a row.

use super::ASCENT;
use super::interior::Interior;
use super::leaves::Leaf;
use crate::art::{Align, Chip, DrawContext, Mark, Pen};
use crate::error::Result;
use crate::layout::diagram::{diagram, diagram_height, is_legible, stage_name, stages};
use crate::layout::flow::{Flow, column_width, row};
use crate::layout::parts::{joined, rule, small_print};
use crate::layout::scale::{space, type_size, weight};
use crate::monitor::Stage;
use crate::scene::{Block, Ink, Style};
use crate::verify::Puzzle;
use kurbo::{Rect, Size};
use std::collections::VecDeque;
use std::ops::Range;

/// Between the cards of a row, in points.
const GAP: f64 = 9.0;

/// Stages beyond this many are joined where no numbers would collide.
const MOST_STAGES: usize = 3;

/// Diagrams grow to fill their page, up to this many times their least legible height.
const MOST_GROWTH: f64 = 1.4;

/// An answer or a stage of one, made for a row of `across`.
struct Card<'a> {
    index: usize,
    puzzle: &'a Puzzle,
    stage: Range<usize>,
    across: usize,
    heading: Block,
    /// The least area of the diagram, if there is one.
    diagram: Option<Size>,
    lines: Vec<Block>,
}

impl Card<'_> {
    fn diagram_area(&self, growth: f64) -> Option<Size> {
        self.diagram.map(|least| Size::new(least.width, growth * least.height))
    }

    /// The height down to the list.
    fn top_height(&self, context: &DrawContext, growth: f64) -> f64 {
        let area = self.diagram_area(growth);
        let diagram = area.map_or(0.0, |area| diagram_height(context, self.puzzle, area));
        self.heading.height + diagram + space::TIGHT * small_print(context).size
    }

    /// The heading and diagram, then each line of the list.
    fn into_parts(self, context: &DrawContext, growth: f64) -> impl Iterator<Item = Block> + use<> {
        let (area, height) = (self.diagram_area(growth), self.top_height(context, growth));
        let mut top = self.heading;
        if let Some(area) = area {
            top.stack(0.0, diagram(context, self.puzzle, self.stage, area));
        }
        [Block { height, ..top }].into_iter().chain(self.lines)
    }
}

/// The lists of a row begin level with each other, under its tallest diagram.
fn row_height(context: &DrawContext, cards: &[Card<'_>], growth: f64) -> f64 {
    let list = |card: &Card<'_>| card.lines.iter().map(|line| line.height).sum();
    cards.iter().map(|card| card.top_height(context, growth)).fold(0.0, f64::max)
        + cards.iter().map(list).fold(0.0, f64::max)
}

impl<'a> Interior<'a> {
    pub(super) fn add_answers(&mut self, is_listed: bool) -> Result<()> {
        /// How far rows may spread to fill a page, in ems of up to `LARGEST_EM` points.
        const MOST_STRETCH: f64 = 3.5;
        const LARGEST_EM: f64 = 9.0;
        let title = self.edition.say("answers", &[]);
        let mut flow = if is_listed { self.chapter(&title)? } else { Flow::new(self.area) };
        let gap = self.edition.context.small;
        flow.stretch = MOST_STRETCH * gap.min(LARGEST_EM);
        let (mut rows, mut placed) = (self.rows(), 0);
        while !rows.is_empty() {
            self.edition.checkpoint(Stage::SettingAnswers, placed)?;
            let (count, growth) = self.pageful(rows.make_contiguous(), flow.room(gap), gap);
            for cards in rows.drain(..count) {
                let last = cards[cards.len() - 1].index;
                let slices = self.slices(cards, growth);
                let height: f64 = slices.iter().map(|slice| slice.height).sum();
                // A row stays whole unless its lists are longer than a page.
                flow.keep(gap, if height <= self.area.height { height } else { slices[0].height });
                while placed <= last {
                    self.page_numbers[placed].answer = self.leaves.len() + flow.page();
                    placed += 1;
                }
                for (index, slice) in slices.into_iter().enumerate() {
                    flow.add(if index == 0 { gap } else { 0.0 }, slice)?;
                }
            }
        }
        if is_listed {
            self.add_chapter(&title, flow.finish(), true);
        } else {
            self.leaves.extend(flow.finish().into_iter().map(|page| Leaf::running(page, &title)));
        }
        Ok(())
    }

    fn rows(&self) -> VecDeque<Vec<Card<'a>>> {
        let mut rows = VecDeque::<Vec<Card<'a>>>::new();
        let puzzles = self.edition.puzzles().enumerate();
        for card in puzzles.flat_map(|(index, puzzle)| self.cards(index, puzzle)) {
            match rows.back_mut() {
                Some(row) if row[0].across == card.across && row.len() < card.across => {
                    row.push(card)
                }
                _ => rows.push_back(vec![card]),
            }
        }
        rows
    }

    /// How many rows go in `room`, or else on a new page, and how much their diagrams can grow there.
    fn pageful(&self, rows: &[Vec<Card<'_>>], room: f64, gap: f64) -> (usize, f64) {
        const STEPS: u8 = 10;
        let height = |count: usize, growth: f64| {
            let each =
                |cards: &Vec<Card<'_>>| row_height(&self.edition.context, cards, growth) + gap;
            rows[..count].iter().map(each).sum::<f64>() - gap
        };
        let room = if height(1, 1.0) <= room { room } else { self.area.height };
        let count =
            (2..=rows.len()).take_while(|&count| height(count, 1.0) <= room).last().unwrap_or(1);
        let growth = |step| 1.0 + (MOST_GROWTH - 1.0) * f64::from(step) / f64::from(STEPS);
        let mut growths = (0..=STEPS).rev().map(growth);
        (count, growths.find(|&growth| height(count, growth) <= room).unwrap_or(1.0))
    }

    /// A row cut across: its diagrams, then each line of its lists.
    fn slices(&self, cards: Vec<Card<'_>>, growth: f64) -> Vec<Block> {
        let pitch = column_width(self.area.width, cards[0].across, GAP) + GAP;
        let depth = cards.iter().map(|card| card.lines.len()).max().unwrap_or(0);
        let mut columns: Vec<_> =
            cards.into_iter().map(|card| card.into_parts(&self.edition.context, growth)).collect();
        let slice =
            |_| row(columns.iter_mut().map(|parts| parts.next().unwrap_or_default()), pitch);
        (0..=depth).map(slice).collect()
    }

    /// The most cards across at which the diagram is legible, and the area that it then needs.
    fn diagram_area(&self, puzzle: &Puzzle) -> Option<(usize, Size)> {
        const MOST_ACROSS: usize = 4;
        /// The height that a diagram leaves on its page for headings.
        const HEADINGS_EMS: f64 = 7.0;
        // The narrowest card: so many ems of up to `LARGEST_EM` points, less a few points.
        const CARD_EMS: f64 = 13.0;
        const LARGEST_EM: f64 = 11.0;
        const CARD_SQUEEZE: f64 = 4.0;
        // The heights to try, as parts of the tallest.
        const PARTS: u16 = 500;
        const FEWEST_PARTS: u16 = 20;
        /// Corridors that are only just legible are hard to follow.
        const CORRIDOR_GROWTH: f64 = 2.2;
        let (context, is_a_line) =
            (&self.edition.context, puzzle.maze().kind.appearance().answer_is_a_line);
        // In large print a diagram would fill a page, and the list says as much.
        if self.edition.options.large_print && !is_a_line {
            return None;
        }
        let tallest = self.area.height - HEADINGS_EMS * context.body;
        let area = |across: usize, height: f64| {
            Size::new(column_width(self.area.width, across, GAP), height)
        };
        let narrowest = CARD_EMS * context.small.min(LARGEST_EM) - CARD_SQUEEZE;
        let most = ((self.area.width / narrowest) as usize).clamp(1, MOST_ACROSS);
        let across =
            (1..=most).rev().find(|&across| is_legible(context, puzzle, area(across, tallest)));
        let across = across.or(is_a_line.then_some(1))?;
        let heights: Vec<f64> = (FEWEST_PARTS..=PARTS)
            .map(|part| tallest * f64::from(part) / f64::from(PARTS))
            .collect();
        let first =
            heights.partition_point(|&height| !is_legible(context, puzzle, area(across, height)));
        let growth = if is_a_line { CORRIDOR_GROWTH } else { 1.0 };
        let least = heights.get(first).unwrap_or(&tallest) * growth;
        Some((across, area(across, least.min(tallest))))
    }

    fn cards(&self, index: usize, puzzle: &'a Puzzle) -> Vec<Card<'a>> {
        let (context, area) = (&self.edition.context, self.diagram_area(puzzle));
        let (across, width) =
            area.map_or((1, self.area.width), |(across, area)| (across, area.width));
        let stages = if area.is_some() {
            stages(puzzle, MOST_STAGES)
        } else {
            std::iter::once(0..puzzle.route().len()).collect()
        };
        let card = |stage: &Range<usize>| Card {
            index,
            puzzle,
            stage: stage.clone(),
            across,
            heading: self.answer_heading(
                index,
                (stages.len() > 1).then(|| stage_name(context, stage)),
                width,
            ),
            diagram: area.map(|(_, area)| area),
            lines: self.chip_lines(puzzle, stage.clone(), width),
        };
        stages.iter().map(card).collect()
    }

    /// The puzzle's number, any stage, and a link to its page.
    fn answer_heading(&self, index: usize, stage: Option<String>, width: f64) -> Block {
        const LINE_HEIGHT: f64 = 1.15;
        let (context, page) = (&self.edition.context, self.page_numbers[index].puzzle);
        let (quiet, mut block) = (small_print(context), Block::default());
        let style = Style::bold(if stage.is_some() { quiet.size } else { context.small });
        let reference = self.edition.say("puzzle_page", &[("n", &(page + 1))]);
        let name = joined([(index + 1).to_string()].into_iter().chain(stage));
        let name =
            context.clipped(&name, width - context.width(&reference, quiet) - quiet.size, style);
        let baseline = ASCENT * context.small;
        let x = context.write(&mut block, &name, (0.0, baseline), Align::Left, style) + quiet.size;
        let end = x + context.write(&mut block, &reference, (x, baseline), Align::Left, quiet);
        block.height = LINE_HEIGHT * context.small;
        Self::link(&mut block, Rect::new(0.0, 0.0, end, LINE_HEIGHT * context.small), page);
        block.stack(0.0, rule(width, weight::HAIRLINE));
        block.height += 1.0;
        block
    }

    /// Where each move of a stage leads, wrapped into lines.
    fn chip_lines(&self, puzzle: &Puzzle, stage: Range<usize>, width: f64) -> Vec<Block> {
        // In ems.
        const LINE_HEIGHT: f64 = 1.32;
        const BETWEEN_CHIPS: f64 = 0.42;
        const SYMBOL_WIDTH: f64 = 1.1;
        let (context, maze) = (&self.edition.context, puzzle.maze());
        let style = small_print(context).inked(Ink::BLACK);
        let (height, space) = (LINE_HEIGHT * style.size, BETWEEN_CHIPS * style.size);
        let (mut lines, mut x) = (Vec::<Block>::new(), f64::MAX / 2.0);
        for index in stage.filter(|_| !maze.kind.appearance().answer_is_a_line) {
            let step = &puzzle.route()[index];
            let chip = (!step.to.is_goal()).then(|| {
                maze.kind.art().chip(
                    maze,
                    &puzzle.state_after(index),
                    step,
                    context.kind_words(maze.kind),
                )
            });
            let length = if let Some(Chip::Text(text)) = &chip {
                context.width(text, style)
            } else {
                SYMBOL_WIDTH * style.size
            };
            if x + length > width {
                lines.push(Block { height, ..Block::default() });
                x = 0.0;
            }
            let Some(line) = lines.last_mut() else { continue };
            let middle = (x + length / 2.0, height / 2.0);
            let pen = Pen::new(type_size::INLINE_SYMBOL * style.size, Ink::BLACK);
            match chip {
                Some(Chip::Text(text)) => {
                    _ = context.label(line, &text, middle, Align::Centre, style)
                }
                Some(Chip::Symbol(cell)) => {
                    line.stamp(middle, context.symbol(maze.kind, cell, pen))
                }
                None => line.stamp(middle, context.mark(Mark::Finish, pen)),
            }
            x += length + space;
        }
        lines
    }
}
