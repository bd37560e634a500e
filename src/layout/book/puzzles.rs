//! A book's pages of puzzles.

use super::interior::Interior;
use super::{ASCENT, Section};
use crate::art::Align;
use crate::error::Result;
use crate::layout::lesson::Topic;
use crate::layout::parts::{
    self, PIP_INSET, id_text, joined, level_name, pips, puzzle_in, rule, small_print,
};
use crate::layout::qr::Tag;
use crate::layout::scale::{points, space, type_size, weight};
use crate::scene::{Block, Ink, Style};
use crate::verify::Puzzle;
use kurbo::{Rect, Size};
use std::ops::Range;

impl Interior<'_> {
    pub(super) fn puzzle_page(
        &self,
        section: &Section,
        puzzles: &[Puzzle],
        indices: Range<usize>,
    ) -> Result<Block> {
        /// About what a card's head and foot take.
        const CAPTION_EMS: f64 = 7.0;
        let (context, mut page) = (&self.edition.context, Block::default());

        let caption = CAPTION_EMS * context.body;
        let slots = parts::slots(context, puzzles, self.area, section.per_page, caption);
        for ((puzzle, index), slot) in puzzles.iter().zip(indices).zip(slots) {
            let card = self.card(puzzle, index, slot.size(), section.per_page == 1);
            page.place(
                slot.origin(),
                card.map_err(|error| {
                    error.at(format!("section “{}”", self.edition.section_title(section)).as_str())
                })?,
            );
        }
        Ok(page)
    }

    fn card(&self, puzzle: &Puzzle, index: usize, area: Size, alone: bool) -> Result<Block> {
        /// A heading that drifts from its maze could be taken for a neighbour's.
        const MOST_SLACK_EMS: f64 = 4.0;
        let context = &self.edition.context;
        let (mut card, tag) =
            (self.card_head(puzzle, index, area.width, alone), Tag::of(context, puzzle.maze()));
        let foot = self.card_foot(puzzle, index, area.width - tag.width, alone);
        let foot = tag.beside(foot, area.width);
        let gap = context.body.min(points::LARGEST_EM) * if alone { 1.0 } else { space::CAPTION };
        let mut room = Size::new(area.width, area.height - card.height - foot.height - 2.0 * gap);
        if !alone {
            let board = parts::board_in(context, puzzle.maze(), room);
            room.height = room.height.min(board.height + MOST_SLACK_EMS * context.body);
        }
        card.stack(gap, puzzle_in(context, puzzle.maze(), room)?);
        card.stack(gap, foot);
        Ok(card)
    }

    /// The number, large; beside it any title and the moves; and the level at the far end.
    fn card_head(&self, puzzle: &Puzzle, index: usize, width: f64, alone: bool) -> Block {
        /// From the baseline to the rule, in ems of the number.
        const DESCENT: f64 = 0.22;
        let (edition, context) = (self.edition, &self.edition.context);
        let times = if alone { type_size::PAGE_TITLE } else { type_size::DISPLAY };
        let number = Style::bold(edition.display(times));
        let plain = Style::plain(if alone { context.body } else { context.small });
        let (mut block, baseline) = (Block::default(), ASCENT * number.size);
        let left = context.write(
            &mut block,
            &(index + 1).to_string(),
            (0.0, baseline),
            Align::Left,
            number,
        ) + plain.size;
        let mut right = width;
        if let Some(level) = puzzle.level() {
            let middle = baseline - PIP_INSET * plain.size;
            right -=
                pips(&mut block, level, width, middle, plain.size) + space::PARAGRAPH * plain.size;
            if alone {
                right -= context.write(
                    &mut block,
                    level_name(context, level),
                    (right, baseline),
                    Align::Right,
                    Style::bold(plain.size),
                );
            }
        }
        let moves = context.words.count("common.moves", puzzle.route().len());
        let kind =
            (edition.topics.len() > 1).then(|| Topic::of(puzzle.maze()).name(context).to_owned());
        let fits = |text: &String| context.width(text, plain) <= right - left - plain.size;
        let facts = [joined(kind.into_iter().chain([moves.clone()])), moves].into_iter().find(fits);
        context.write(
            &mut block,
            &facts.unwrap_or_default(),
            (left, baseline),
            Align::Left,
            plain.inked(Ink::QUIET),
        );
        block.height = baseline + DESCENT * number.size;
        block.stack(0.0, rule(width, if alone { weight::HEAVY } else { weight::HAIRLINE }));
        let title = puzzle.maze().title().unwrap_or_default();
        block.stack(
            space::CAPTION * plain.size,
            context.paragraph(title, width, Align::Left, Style::bold(plain.size)),
        );
        block
    }

    /// The pages to turn to, each a link, and the maze's ID.
    fn card_foot(&self, puzzle: &Puzzle, index: usize, width: f64, alone: bool) -> Block {
        // In ems.
        const BETWEEN_LINKS: f64 = 1.4;
        const LINE_HEIGHT: f64 = 1.4;
        let (context, pages) = (&self.edition.context, self.page_numbers[index]);
        let style = if alone {
            Style::plain(context.small)
        } else {
            small_print(context).inked(Ink::BLACK)
        };
        let references = [
            ("rules_page", alone.then_some(pages.rules)),
            ("hint_page", pages.hint),
            ("answer_page", Some(pages.answer)),
        ];
        let texts: Vec<(String, usize)> = references
            .into_iter()
            .filter_map(|(key, page)| Some((self.edition.say(key, &[("n", &(page? + 1))]), page?)))
            .collect();
        let (gap, line_height) = (BETWEEN_LINKS * style.size, LINE_HEIGHT * style.size);
        let length = |line: &[(String, usize)]| {
            line.iter().map(|(text, _)| context.width(text, style) + gap).sum::<f64>() - gap
        };
        let mut block = Block::default();
        for line in texts.chunks(if length(&texts) <= width { texts.len() } else { 1 }) {
            let (mut x, top) = ((width - length(line)) / 2.0, block.height);
            block.height += line_height;
            for (text, page) in line {
                let taken =
                    context.write(&mut block, text, (x, top + style.size), Align::Left, style);
                Self::link(&mut block, Rect::new(x, top, x + taken, top + line_height), *page);
                x += taken + gap;
            }
        }
        let id = id_text(context, puzzle.maze());
        block.stack(0.0, context.paragraph(&id, width, Align::Centre, small_print(context)));
        block
    }
}
