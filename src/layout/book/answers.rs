//! A book's answers: each whole on its page, under its number, and as large as the page allows.

use super::ASCENT;
use super::interior::Interior;
use super::leaves::Leaf;
use crate::art::Align;
use crate::error::Result;
use crate::layout::answer::{Arrangement, Solution, Telling, is_for_a_child};
use crate::layout::flow::{Flow, column_width, row};
use crate::layout::parts::{rule, small_print};
use crate::layout::scale::{points, space, tolerance, type_size, weight};
use crate::monitor::Stage;
use crate::scene::{Block, Ink, Style};
use kurbo::{Rect, Size};

/// Pictures grow to fill their page, by up to this many times.
const MOST_GROWTH: f64 = 2.0;

/// Answers that stand side by side.
struct Row<'a> {
    /// The index of its first puzzle.
    first: usize,
    solutions: Vec<Solution<'a>>,
    /// The width of each.
    width: f64,
    /// The least side of a square in each; none for an answer whose pictures fit no page.
    cells: Option<Vec<f64>>,
}

impl Row<'_> {
    fn arranged(&self, growth: f64) -> Option<Vec<Arrangement>> {
        let grown = |(solution, &cell): (&Solution<'_>, &f64)| {
            // A grid that is as wide as it can be stays so, while others on its page grow.
            let cells = (cell as u32..=(growth * cell) as u32).rev().map(f64::from);
            cells.filter_map(|cell| solution.shortest(self.width, cell)).next()
        };
        self.solutions.iter().zip(self.cells.as_ref()?).map(grown).collect()
    }

    fn height(&self, growth: f64) -> Option<f64> {
        Some(self.arranged(growth)?.iter().map(|each| each.height).fold(0.0, f64::max))
    }
}

impl<'a> Interior<'a> {
    pub(super) fn add_answers(&mut self, is_listed: bool) -> Result<()> {
        /// How far rows may spread to fill a page, in gaps.
        const MOST_STRETCH: f64 = 1.0;
        let title = self.edition.say("answers", &[]);
        let mut flow = if is_listed { self.chapter(&title)? } else { Flow::new(self.area) };
        flow.stretch = MOST_STRETCH * self.between_answers();
        let rows = self.rows(flow.room(self.between_answers()))?;
        let mut rest = &rows[..];
        while let Some(next) = rest.first() {
            self.edition.checkpoint(Stage::SettingAnswers, next.first)?;
            let (count, growth) = self.pageful(rest, flow.room(self.between_answers()));
            for row in &rest[..count] {
                let page = self.leaves.len() + self.add_row(row, growth, &mut flow)?;
                let numbers = &mut self.page_numbers[row.first..][..row.solutions.len()];
                numbers.iter_mut().for_each(|numbers| numbers.answer = page);
            }
            rest = &rest[count..];
        }
        if is_listed {
            self.add_chapter(&title, flow.finish(), true);
        } else {
            self.leaves.extend(flow.finish().into_iter().map(|page| Leaf::running(page, &title)));
        }
        Ok(())
    }

    fn between_answers(&self) -> f64 {
        space::SECTION * self.edition.context.body.min(points::LARGEST_EM)
    }

    fn heading_height(&self) -> f64 {
        self.answer_heading(0, self.area.width).height
    }

    /// `first_room` is what the first page has left under its title.
    fn rows(&self, first_room: f64) -> Result<Vec<Row<'a>>> {
        let context = &self.edition.context;
        let half = column_width(self.area.width, 2, self.between_answers());
        let (mut rows, heading) = (Vec::<Row<'a>>::new(), self.heading_height());
        // A child's answers stay two rows to a page.
        let is_themed = context.theme.is_some();
        let for_a_pair =
            if is_themed { (self.area.height - self.between_answers()) / 2.0 } else { first_room };
        // The last answer at the full width and at half of it, if it can share its row.
        let mut waiting = None;
        for (index, puzzle) in self.edition.puzzles().enumerate() {
            self.edition.checkpoint(Stage::SettingAnswers, 0)?;
            let is_childs = is_for_a_child(puzzle) || is_themed;
            let size = if is_childs { context.small } else { small_print(context).size };
            let solution = Solution::new(context, puzzle, Telling::InBrief, size);
            let tallest = if index == 0 { first_room } else { self.area.height } - heading;
            let whole = self.least(&solution, is_childs, Size::new(self.area.width, tallest));
            let narrow = whole
                .filter(|_| solution.is_one_picture())
                .and_then(|whole| Some((whole, solution.shortest(half, whole.cell)?)));
            match (rows.last_mut(), waiting.take(), narrow) {
                (Some(row), Some((before, before_narrow)), Some((whole, narrow)))
                    if is_better_paired(
                        [before, whole],
                        [before_narrow, narrow],
                        heading,
                        for_a_pair,
                    ) =>
                {
                    row.solutions.push(solution);
                    (row.width, row.cells) = (half, Some(vec![before.cell, whole.cell]));
                }
                _ => {
                    let (width, cells) = (self.area.width, whole.map(|whole| vec![whole.cell]));
                    rows.push(Row { first: index, solutions: vec![solution], width, cells });
                    waiting = narrow;
                }
            }
        }
        Ok(rows)
    }

    /// The least arrangement that suits an answer's reader and fits `area`.
    fn least(&self, solution: &Solution<'_>, is_childs: bool, area: Size) -> Option<Arrangement> {
        /// Of a page. An answer that would take more goes without numbers on its stops, unless it
        /// is a child's.
        const TALLEST_NUMBERED: f64 = 0.47;
        /// The side of a square whose stops have no numbers, where there is room.
        const PLAIN_CELL: f64 = 22.0;
        let at = |cell| solution.shortest(area.width, cell).filter(|a| a.height <= area.height);
        if self.is_crowded {
            return at(solution.least_cell()).filter(|_| solution.is_a_line());
        }
        let comfortable = at(solution.comfortable_cell());
        if self.edition.context.theme.is_some() {
            let large = self.for_a_childs_book(solution, area.width).and_then(at);
            let sizes = comfortable.into_iter().chain(large);
            return sizes
                .max_by(|a, b| a.cell.total_cmp(&b.cell))
                .or_else(|| solution.largest(area));
        }
        if is_childs || solution.is_a_line() {
            return comfortable.or_else(|| solution.largest(area));
        }
        let comfortable = comfortable.filter(|a| a.height <= TALLEST_NUMBERED * self.area.height);
        let plain = || at(PLAIN_CELL.max(solution.least_cell()));
        comfortable.or_else(plain).or_else(|| solution.largest(area))
    }

    /// The side of a square with which an answer fills half a page, or a quarter if it is a line.
    fn for_a_childs_book(&self, solution: &Solution<'_>, width: f64) -> Option<f64> {
        /// Of a page, so that two rows fit with their headings.
        const TALLEST: f64 = 0.42;
        let across = if solution.is_a_line() { 2 } else { 1 };
        let width = column_width(width, across, self.between_answers());
        Some(solution.largest(Size::new(width, TALLEST * self.area.height))?.cell)
    }

    /// How many rows go in `room`, or else on a new page, and how much their pictures can grow there.
    fn pageful(&self, rows: &[Row<'_>], room: f64) -> (usize, f64) {
        const STEPS: u8 = 30;
        let (gap, heading) = (self.between_answers(), self.heading_height());
        let height = |row: &Row<'_>, growth| Some(heading + row.height(growth)? + tolerance::SPARE);
        let Some(first) = height(&rows[0], 1.0) else { return (1, 1.0) };
        let room = if first <= room { room } else { self.area.height };
        let mut used = -gap;
        let fits = |row: &&Row<'_>| {
            used += gap + height(row, 1.0).unwrap_or(f64::INFINITY);
            used <= room
        };
        let count = rows.iter().take_while(fits).count().max(1);
        let total = |growth| {
            rows[..count].iter().filter_map(|row| height(row, growth)).map(|h| h + gap).sum::<f64>()
                - gap
        };
        let growth = |step| 1.0 + (MOST_GROWTH - 1.0) * f64::from(step) / f64::from(STEPS);
        let growths: Vec<f64> = (0..=STEPS).map(growth).collect();
        (count, growths[growths.partition_point(|&growth| total(growth) <= room).saturating_sub(1)])
    }

    /// Returns the page of `flow` on which it begins.
    fn add_row(&self, answers: &Row<'_>, growth: f64, flow: &mut Flow) -> Result<usize> {
        let gap = self.between_answers();
        let heading = |place: usize| self.answer_heading(answers.first + place, answers.width);
        let Some(arrangements) = answers.arranged(growth) else {
            let solution = &answers.solutions[0];
            flow.mark();
            // A list on one page is better than pictures on either side of a page turn.
            if solution.is_a_line() {
                solution.add_over_pages(gap, heading(0), flow)?;
            } else {
                solution.add_list(gap, heading(0), flow)?;
            }
            return Ok(flow.marked_page());
        };
        let cards = answers.solutions.iter().zip(arrangements).enumerate().map(|(place, each)| {
            let mut card = heading(place);
            card.stack(0.0, each.0.block(each.1));
            card
        });
        flow.add(gap, row(cards, answers.width + gap))?;
        Ok(flow.page())
    }

    /// The puzzle's number and a link to its page, over a rule.
    fn answer_heading(&self, index: usize, width: f64) -> Block {
        const LINE_HEIGHT: f64 = 1.05;
        let (context, page) = (&self.edition.context, self.page_numbers[index].puzzle);
        let (quiet, mut block) = (Style::plain(context.small).inked(Ink::QUIET), Block::default());
        let style = Style::bold(self.edition.display(type_size::HEADING));
        let (number, baseline) = ((index + 1).to_string(), ASCENT * style.size);
        let x =
            context.write(&mut block, &number, (0.0, baseline), Align::Left, style) + quiet.size;
        let reference = self.edition.say("puzzle_page", &[("n", &(page + 1))]);
        let reference = context.clipped(&reference, width - x, quiet);
        let end = x + context.write(&mut block, &reference, (x, baseline), Align::Left, quiet);
        block.height = LINE_HEIGHT * style.size;
        Self::link(&mut block, Rect::new(0.0, 0.0, end, LINE_HEIGHT * style.size), page);
        block.stack(0.0, rule(width, weight::HEAVY));
        block.height += space::CAPTION * context.small;
        block
    }
}

/// Whether two answers take less of the page side by side than one under the other, and fit `room`.
fn is_better_paired(
    whole: [Arrangement; 2],
    narrow: [Arrangement; 2],
    heading: f64,
    room: f64,
) -> bool {
    let paired = narrow[0].height.max(narrow[1].height);
    paired < whole[0].height + heading + whole[1].height && heading + paired <= room
}
