//! Compact answers: a small diagram over a list of where each move leads, several to a row.

use super::interior::Interior;
use super::leaves::Leaf;
use crate::art::{Align, Chip, Mark, Pen};
use crate::error::Result;
use crate::layout::diagram::{diagram, is_legible, stage_name, stages};
use crate::layout::flow::{Flow, column_width, row};
use crate::layout::parts::{joined, rule, small_print};
use crate::scene::{Block, Ink, Style};
use crate::verify::Puzzle;
use kurbo::{Rect, Size};
use std::ops::Range;

const GAP: f64 = 9.0;
const CHIP_LEADING: f64 = 1.32;

/// Stages beyond this many are joined where no numbers would collide.
const MOST_STAGES: usize = 3;

/// An answer or a stage of one, made for a row of `across`.
struct Card {
    puzzle: usize,
    across: usize,
    /// The heading and diagram, then each line of the list.
    parts: Vec<Block>,
}

impl Interior<'_> {
    pub(super) fn add_answers(&mut self, is_listed: bool) -> Result<()> {
        let title = self.edition.say("answers", &[]);
        let mut flow = if is_listed { self.chapter(&title)? } else { Flow::new(self.area) };
        let cards: Vec<Card> = self
            .edition
            .puzzles()
            .enumerate()
            .flat_map(|(index, puzzle)| self.cards(index, puzzle))
            .collect();
        let row_gap = self.row_gap();
        flow.stretch = 3.5 * row_gap.min(9.0);
        let (mut cards, mut placed) = (cards.into_iter().peekable(), 0);
        while let Some(first) = cards.next() {
            let across = first.across;
            let mut group = vec![first];
            group.extend(
                std::iter::from_fn(|| cards.next_if(|card| card.across == across)).take(across - 1),
            );
            let pitch = column_width(self.area.width, across, GAP) + GAP;
            let last = group[group.len() - 1].puzzle;
            // A row stays whole unless its lists are longer than a page.
            let depth = group.iter().map(|card| card.parts.len()).max().unwrap_or(0);
            let mut columns: Vec<_> =
                group.into_iter().map(|card| card.parts.into_iter()).collect();
            let slices: Vec<Block> = (0..depth)
                .map(|_| {
                    row(columns.iter_mut().map(|parts| parts.next().unwrap_or_default()), pitch)
                })
                .collect();
            let height: f64 = slices.iter().map(|slice| slice.height).sum();
            flow.keep(row_gap, if height <= self.area.height { height } else { slices[0].height });
            while placed <= last {
                self.whereabouts[placed].answer = self.leaves.len() + flow.page();
                placed += 1;
            }
            for (index, slice) in slices.into_iter().enumerate() {
                flow.add(if index == 0 { row_gap } else { 0.0 }, slice)?;
            }
        }
        if is_listed {
            self.add_chapter(&title, flow.finish(), true);
        } else {
            self.leaves.extend(flow.finish().into_iter().map(|page| Leaf::running(page, &title)));
        }
        Ok(())
    }

    /// The most cards across at which the diagram is legible, and the area that it then needs.
    fn diagram_area(&self, puzzle: &Puzzle) -> Option<(usize, Size)> {
        let (studio, has_walls) = (&self.edition.studio, puzzle.maze().kind.has_walls());
        // In large print a diagram would fill a page, and the list says as much.
        if self.edition.options.large_print && !has_walls {
            return None;
        }
        let tallest = self.area.height - 7.0 * studio.body;
        let area = |across: usize, height: f64| {
            Size::new(column_width(self.area.width, across, GAP), height)
        };
        let most = ((self.area.width / (13.0 * studio.small.min(11.0) - 4.0)) as usize).clamp(1, 4);
        let across =
            (1..=most).rev().find(|&across| is_legible(studio, puzzle, area(across, tallest)));
        let across = across.or(has_walls.then_some(1))?;
        let heights = (10..=125).map(|part| tallest * f64::from(part) / 125.0);
        let least =
            heights.into_iter().find(|&height| is_legible(studio, puzzle, area(across, height)));
        let Some(least) = least else { return Some((across, area(across, tallest))) };
        if has_walls {
            return Some((across, area(across, (2.2 * least).min(tallest))));
        }
        // The diagram grows into whatever would be left over at the foot of the page.
        let list = self.chip_lines(puzzle, 0..puzzle.route().len(), area(across, 0.0).width);
        let around = (list.len().max(3) as f64 * CHIP_LEADING + 0.25) * small_print(studio).size
            + 1.15 * studio.small
            + 2.0;
        let row_gap = self.row_gap();
        let rows = ((self.area.height + row_gap) / (least + around + row_gap)).floor().max(1.0);
        let roomy = column_width(self.area.height, rows as usize, row_gap) - around;
        Some((across, area(across, roomy.min(1.4 * least).min(tallest).max(least))))
    }

    fn row_gap(&self) -> f64 {
        self.edition.studio.small
    }

    fn cards(&self, index: usize, puzzle: &Puzzle) -> Vec<Card> {
        let (studio, area) = (&self.edition.studio, self.diagram_area(puzzle));
        let (across, width) =
            area.map_or((1, self.area.width), |(across, area)| (across, area.width));
        let stages = if area.is_some() {
            stages(puzzle, MOST_STAGES)
        } else {
            std::iter::once(0..puzzle.route().len()).collect()
        };
        let page = self.whereabouts[index].puzzle;
        let card = |stage: &Range<usize>| {
            let name = joined(
                [(index + 1).to_string()]
                    .into_iter()
                    .chain((stages.len() > 1).then(|| stage_name(studio, stage))),
            );
            let reference = self.edition.say("puzzle_page", &[("n", &(page + 1))]);
            let (quiet, mut top) = (small_print(studio), Block::default());
            let style = Style::bold(if stages.len() > 1 { quiet.size } else { studio.small });
            let baseline = 0.8 * studio.small;
            let name =
                studio.clipped(&name, width - studio.width(&reference, quiet) - quiet.size, style);
            let x = studio.write(&mut top, &name, (0.0, baseline), Align::Left, style) + quiet.size;
            let end = x + studio.write(&mut top, &reference, (x, baseline), Align::Left, quiet);
            top.height = 1.15 * studio.small;
            Self::link(&mut top, Rect::new(0.0, 0.0, end, 1.15 * studio.small), page);
            top.stack(0.0, rule(width, 0.0));
            top.stack(
                1.0,
                area.map(|(_, area)| diagram(studio, puzzle, stage.clone(), area))
                    .unwrap_or_default(),
            );
            top.height += 0.25 * quiet.size;
            Card {
                puzzle: index,
                across,
                parts: [top]
                    .into_iter()
                    .chain(self.chip_lines(puzzle, stage.clone(), width))
                    .collect(),
            }
        };
        stages.iter().map(card).collect()
    }

    /// Where each move of a stage leads, wrapped into lines.
    fn chip_lines(&self, puzzle: &Puzzle, stage: Range<usize>, width: f64) -> Vec<Block> {
        let (studio, maze) = (&self.edition.studio, puzzle.maze());
        let style = small_print(studio).inked(Ink::BLACK);
        let (height, space) = (CHIP_LEADING * style.size, 0.42 * style.size);
        let (mut lines, mut x) = (Vec::<Block>::new(), f64::MAX / 2.0);
        for index in stage.filter(|_| !maze.kind.has_walls()) {
            let step = &puzzle.route()[index];
            let chip = (!step.to.is_goal()).then(|| {
                maze.rules().chip(
                    maze,
                    &puzzle.state_after(index),
                    step,
                    studio.kind_words(maze.kind),
                )
            });
            let length = if let Some(Chip::Text(text)) = &chip {
                studio.width(text, style)
            } else {
                1.1 * style.size
            };
            if x + length > width {
                lines.push(Block { height, ..Block::default() });
                x = 0.0;
            }
            let Some(line) = lines.last_mut() else { continue };
            let (middle, pen) =
                ((x + length / 2.0, height / 2.0), Pen::new(1.7 * style.size, Ink::BLACK));
            match chip {
                Some(Chip::Text(text)) => {
                    _ = studio.label(line, &text, middle, Align::Centre, style)
                }
                Some(Chip::Symbol(cell)) => line.stamp(middle, studio.symbol(maze.kind, cell, pen)),
                None => line.stamp(middle, studio.mark(Mark::Finish, pen)),
            }
            x += length + space;
        }
        lines
    }
}
