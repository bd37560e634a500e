//! Puzzle sheets: one to six mazes a page with their rules, and the answers.

use super::answer::Answer;
use super::flow::{Flow, too_small};
use super::lesson::{Lesson, Topic};
use super::parts::{
    self, both_ends, brief_facts, id_text, joined, masthead, puzzle_in, route_facts, small_print,
};
use super::scale::{points, space, type_size, weight};
use crate::art::{Align, DrawContext};
use crate::error::{Error, Result};
use crate::fonts::Fonts;
use crate::monitor::{Monitor, Stage, Unmonitored, checkpoint};
use crate::scene::{Block, Document, Ink, Page, Stroke, Style};
use crate::solve::{Hand, Method};
use crate::templates::{Paper, Wording};
use crate::text::given_title;
use crate::verify::Puzzle;
use kurbo::{Rect, Size};
use std::ops::Range;

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// On pages after the puzzles.
    #[default]
    End,
    /// In a document of their own.
    Separate,
    /// Nowhere.
    None,
}

/// How [`sheet`] lays puzzles out. Start from `SheetOptions::default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetOptions {
    /// The page size.
    pub paper: Paper,
    /// Mazes on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Where the answers go.
    pub answers: Answers,
    /// The heading of each page, in place of the maze's title or its kind's name.
    pub title: Option<String>,
    /// Adds a line for a name and a date.
    pub name_line: bool,
    /// The typeface.
    pub fonts: Fonts,
    /// The printed words.
    pub wording: Wording,
    pub(crate) method: Option<(Method, Hand)>,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            per_page: 1,
            answers: Answers::End,
            title: None,
            name_line: false,
            fonts: Fonts::default(),
            wording: Wording::default(),
            method: None,
        }
    }
}

/// What [`sheet`] makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    /// The puzzles, followed by any answers at the end.
    pub puzzles: Document,
    /// The answers, if they are separate.
    pub answers: Option<Document>,
}

/// Lays out puzzles with their rules and answers. One that is not unique makes no claim to be.
///
/// # Errors
/// If something does not fit the page, or the font lacks a character.
pub fn sheet(puzzles: &[Puzzle], options: &SheetOptions) -> Result<Sheet> {
    monitored_sheet(puzzles, options, &Unmonitored)
}

pub(crate) fn monitored_sheet(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    monitor: &dyn Monitor,
) -> Result<Sheet> {
    parts::check_per_page(options.per_page)?;
    let first = puzzles.first().ok_or_else(|| Error::input("there is no puzzle", "pass one"))?;
    let paper = options.paper.0;
    let body = parts::body_size(paper);
    let context = DrawContext::new(&options.fonts, &options.wording, body, points::SMALLEST_TEXT);
    let title = given_title(options.title.as_deref());
    let sheets = Sheets { context, puzzles, options, monitor, area: parts::margins(paper), title };
    let mut pages = sheets.puzzle_pages()?;
    let name = Some(
        sheets.title.as_deref().unwrap_or(Topic::of(first.maze()).name(&sheets.context)).to_owned(),
    );
    let document = |pages| Document::new(name.clone(), pages, &options.fonts);
    let mut answers = None;
    match options.answers {
        Answers::End => pages.extend(sheets.answer_pages()?),
        Answers::Separate => answers = Some(document(sheets.answer_pages()?)?),
        Answers::None => {}
    }
    Ok(Sheet { puzzles: document(pages)?, answers })
}

struct Sheets<'a> {
    context: DrawContext,
    puzzles: &'a [Puzzle],
    options: &'a SheetOptions,
    monitor: &'a dyn Monitor,
    area: Rect,
    title: Option<String>,
}

impl Sheets<'_> {
    fn page(&self, content: Block) -> Page {
        let mut page = Page::new(self.options.paper.0);
        page.content.place(self.area.origin(), content);
        page
    }

    fn number(&self, index: usize) -> Option<String> {
        (self.puzzles.len() > 1)
            .then(|| self.context.words.say("common.number", &[("n", &(index + 1))]))
    }

    fn name(&self, index: usize) -> String {
        joined(self.number(index).into_iter().chain(self.puzzles[index].maze().title.clone()))
    }

    fn puzzle_pages(&self) -> Result<Vec<Page>> {
        let (mut pages, mut first) = (Vec::new(), 0);
        for run in self.puzzles.chunk_by(|a, b| Topic::of(a.maze()) == Topic::of(b.maze())) {
            let topic = Topic::of(run[0].maze());
            let lesson = Lesson::new(&self.context, topic, run.iter().map(Puzzle::maze));
            let band = lesson.band(self.side_column().unwrap_or(self.area.width()));
            let mut is_taught = false;
            for start in (first..first + run.len()).step_by(self.options.per_page) {
                checkpoint(self.monitor, Stage::SettingPuzzles, start, self.puzzles.len())?;
                let indices = start..(start + self.options.per_page).min(first + run.len());
                let (content, has_rules) =
                    self.page_with_rules_if_they_fit(indices, topic, &band)?;
                if !has_rules && !is_taught {
                    pages.extend(self.rules_pages(topic, lesson)?);
                    is_taught = true;
                }
                pages.push(self.page(content));
            }
            first += run.len();
        }
        Ok(pages)
    }

    fn rules_pages(&self, topic: Topic, lesson: Lesson<'_>) -> Result<Vec<Page>> {
        const ENLARGEMENT: f64 = 1.25;
        let (context, mut flow) = (&self.context, Flow::new(self.area.size()));
        let title = self.title.as_deref().unwrap_or(topic.name(context));
        flow.add(0.0, masthead(context, title, topic.credit(context), None, self.area.width())?)?;
        lesson.in_context(&context.at_size(ENLARGEMENT * context.body)).add_to(&mut flow)?;
        Ok(flow.finish().into_iter().map(|content| self.page(content)).collect())
    }

    /// A page's content, and whether it has the rules. They are left out where that rescues the
    /// grids from being cramped.
    fn page_with_rules_if_they_fit(
        &self,
        indices: Range<usize>,
        topic: Topic,
        rules: &Block,
    ) -> Result<(Block, bool)> {
        const COMFORTABLE_SQUARE: f64 = 24.0;
        const COMFORTABLE_CORRIDOR: f64 = 7.0;
        /// Squares must grow by this much to be worth a separate page of rules.
        const WORTHWHILE_GROWTH: f64 = 1.1;
        let has_symbols = topic.kind.appearance().has_symbols;
        let comfortable = if has_symbols { COMFORTABLE_SQUARE } else { COMFORTABLE_CORRIDOR };
        let shared = match self.puzzle_page(indices.clone(), Some(rules)) {
            Ok((content, cell)) if cell >= comfortable => return Ok((content, true)),
            cramped => cramped,
        };
        let (alone, larger) = self.puzzle_page(indices, None)?;
        Ok(match shared {
            Ok((content, cell)) if larger < WORTHWHILE_GROWTH * cell => (content, true),
            _ => (alone, false),
        })
    }

    /// On a wide page, the width of a column for the rules beside the grids.
    fn side_column(&self) -> Option<f64> {
        const WIDE_ASPECT: f64 = 1.25;
        const SHARE_OF_WIDTH: f64 = 0.45;
        const WIDEST_EMS: f64 = 36.0;
        (self.area.width() > WIDE_ASPECT * self.area.height())
            .then(|| (SHARE_OF_WIDTH * self.area.width()).min(WIDEST_EMS * self.context.body))
    }

    /// A page's content, and the side of its smallest square.
    fn puzzle_page(&self, indices: Range<usize>, rules: Option<&Block>) -> Result<(Block, f64)> {
        let (context, width, gap) =
            (&self.context, self.area.width(), space::BLOCK * self.context.body);
        let (first, is_single) = (&self.puzzles[indices.start], self.options.per_page == 1);
        let topic = Topic::of(first.maze());
        let mut content = if self.options.name_line { self.name_line() } else { Block::default() };
        content.stack(gap, self.head(indices.start, topic)?);
        let beside = rules.zip(self.side_column());
        let mut foot = rules.filter(|_| beside.is_none()).cloned().unwrap_or_default();
        let id = if is_single { id_text(context, first.maze()) } else { String::new() };
        let small = small_print(context);
        foot.stack(gap, both_ends(context, (topic.credit(context), small), (&id, small), width));

        let height = self.area.height() - content.height - foot.height - 2.0 * gap;
        let taken = beside.map_or(0.0, |(_, column)| column + 2.0 * gap);
        let (mut middle, cell) = self.grids(indices, Size::new(width - taken, height))?;
        if let Some((rules, column)) = beside {
            if rules.height > height {
                return Err(too_small("the rules"));
            }
            middle.place((width - column, 0.0), rules.clone());
        }
        content.stack(gap, middle);
        content.stack(gap, foot);
        Ok((content, cell))
    }

    fn grids(&self, indices: Range<usize>, area: Size) -> Result<(Block, f64)> {
        const CAPTION_EMS: f64 = 3.2;
        let (context, per_page) = (&self.context, self.options.per_page);
        let caption = if per_page == 1 { 0.0 } else { CAPTION_EMS * context.body };
        let slots = parts::slots(context, &self.puzzles[indices.clone()], area, per_page, caption);
        let (mut grids, mut cell) = (Block { height: area.height, ..Block::default() }, f64::MAX);
        for (index, slot) in indices.zip(slots) {
            let maze = self.puzzles[index].maze();
            let (mut card, id) =
                if per_page == 1 { Default::default() } else { self.caption(index, slot.width()) };
            let room = Size::new(slot.width(), slot.height() - card.height - id.height);
            cell = cell.min(parts::board_in(context, maze, room).cell);
            card.stack(0.0, puzzle_in(context, maze, room)?);
            card.stack(0.0, id);
            grids.place(slot.origin(), card);
        }
        Ok((grids, cell))
    }

    fn name_line(&self) -> Block {
        const BASELINE_EMS: f64 = 1.2;
        /// Where the name and the date begin and end, as shares of the width.
        const FIELDS: [(f64, f64); 2] = [(0.0, 0.64), (0.68, 1.0)];
        let (context, width) = (&self.context, self.area.width());
        let (style, baseline) = (Style::plain(context.body), BASELINE_EMS * context.body);
        let line = Stroke::new(Ink::BLACK, weight::HAIRLINE);
        let mut block = Block { height: baseline + 1.0, ..Block::default() };
        for (label, (from, to)) in context.words.list("common.name_and_date").iter().zip(FIELDS) {
            let (left, right) = (from * width, to * width);
            let taken = context.write(&mut block, label, (left, baseline), Align::Left, style);
            let start = left + taken + space::PARAGRAPH * context.body;
            block.line((start, baseline), (right, baseline), line);
        }
        block
    }

    fn head(&self, index: usize, topic: Topic) -> Result<Block> {
        let (context, puzzle) = (&self.context, &self.puzzles[index]);
        let own_title = puzzle.maze().title().filter(|_| self.options.per_page == 1);
        let title = self.title.as_deref().or(own_title).unwrap_or(topic.name(context));
        let mut facts = vec![topic.name(context).to_owned()];
        if self.options.per_page == 1 {
            facts.extend(self.number(index));
            facts.extend(own_title.map(String::from));
            facts.extend(route_facts(context, puzzle));
        } else if self
            .puzzles
            .iter()
            .skip(index)
            .take(self.options.per_page)
            .all(|p| p.figures().is_some())
        {
            facts.push(context.words.get("common.each_unique").into());
        }
        facts.retain(|fact| fact != title);
        let level = puzzle.level().filter(|_| self.options.per_page == 1);
        masthead(context, title, &joined(facts), level, self.area.width())
    }

    /// What goes above and below one of several grids on a page.
    fn caption(&self, index: usize, width: f64) -> (Block, Block) {
        let (context, puzzle) = (&self.context, &self.puzzles[index]);
        let (name, facts) = (self.name(index), brief_facts(context, puzzle));
        let bold = Style::bold(type_size::LEAD * context.body);
        let plain = Style::plain(context.small);
        let mut above = both_ends(context, (&name, bold), (&facts, plain), width);
        above.stack(0.0, parts::rule(width, weight::HAIRLINE));
        above.height += space::LABEL * context.body;
        let id = id_text(context, puzzle.maze());
        (above, context.paragraph(&id, width, Align::Centre, small_print(context)))
    }

    fn answer_pages(&self) -> Result<Vec<Page>> {
        let (context, width) = (&self.context, self.area.width());
        let heading = context.words.count("answer.title", self.puzzles.len());
        let head =
            masthead(context, &heading, self.title.as_deref().unwrap_or_default(), None, width)?;
        let gap = space::BLOCK * context.body;
        let mut flow = Flow::new(Size::new(width, self.area.height() - head.height - gap));
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            checkpoint(self.monitor, Stage::SettingAnswers, index, self.puzzles.len())?;
            let name = Some(self.name(index)).filter(|name| !name.is_empty());
            let name = name.as_deref().unwrap_or(Topic::of(puzzle.maze()).name(context));
            let (method, alone) = (self.options.method, self.puzzles.len() == 1);
            Answer { context, puzzle, name, method, alone }.add_to(&mut flow)?;
        }
        let headed = flow.finish().into_iter().map(|body| {
            let mut content = head.clone();
            content.stack(gap, body);
            self.page(content)
        });
        Ok(headed.collect())
    }
}
