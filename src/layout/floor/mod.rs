//! Floor kits: all that it takes to lay out a walk-on maze.

mod calibration;
mod lists;
mod map;
mod plan;
mod site;
mod stock_pages;
mod tile;

use super::answer::Answer;
use super::flow::Flow;
use super::lesson::{Lesson, Topic};
use super::parts::{self, id_text, masthead, small_print};
use crate::art::{Align, DrawContext};
use crate::error::Result;
use crate::fonts::Fonts;
use crate::layout::scale::{points, space};
use crate::scene::{Block, Document, Ink, Page, Style};
use crate::templates::{Medium, Paper, Stock, Wording, filled};
use crate::text::given_title;
use crate::units::Length;
use crate::verify::Puzzle;
use kurbo::{Rect, Size, Vec2};
use site::Site;
use tile::Tile;

/// Capitals 6 mm tall, which ordinary eyes read at two metres.
const SIGN_TEXT: f64 = 24.0;

/// A kit's running text, against a sheet's.
const TEXT_SCALE: f64 = 1.05;

/// How [`floor`] makes a kit. Start from `FloorOptions::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FloorOptions {
    /// What the tiles are printed on.
    pub stock: Stock,
    /// The plain paper. Without one: the stock's page size, or else A4.
    pub paper: Option<Paper>,
    /// From the middle of one tile to the next. Without one: what the room allows, or else 60 cm.
    pub pitch: Option<Length>,
    /// The floor that is free, which the maze and its walking room must fit.
    pub room: Option<(Length, Length)>,
    /// The heading of the sign, in place of the maze's title or its kind's name.
    pub title: Option<String>,
    /// The typeface.
    pub fonts: Fonts,
    /// The printed words.
    pub wording: Wording,
    /// Moves the tiles on their sheets, for a printer that drifts.
    pub(crate) offset: Vec2,
    /// Print only the tiles with these names.
    pub(crate) only: Vec<String>,
    /// Places to leave empty on the first sheet.
    pub(crate) skip: usize,
}

/// What [`floor`] makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FloorKit {
    /// Every page of the kit.
    pub document: Document,
    /// The space that the maze needs, and which pages go on what.
    pub instructions: Vec<String>,
}

/// Makes the plan, lists, sign and tiles for one maze.
///
/// # Errors
/// If the maze does not fit the room, a tile does not fit the pitch or the paper, or the font
/// lacks a character.
pub fn floor(puzzle: &Puzzle, options: &FloorOptions) -> Result<FloorKit> {
    let kit = Kit::new(puzzle, options)?;
    let (carriers, artwork) = kit.stock_pages()?;
    let counts = (carriers.len(), artwork.len());
    let mut pages = if options.only.is_empty() { kit.plain_pages(counts)? } else { Vec::new() };
    let mut instructions = kit.printing(pages.len(), counts);
    if options.only.is_empty() {
        instructions.insert(0, kit.site.summary(&options.wording));
    }
    instructions.iter_mut().for_each(|line| line.retain(|character| character != '*'));
    pages.extend(carriers.into_iter().chain(artwork));
    Ok(FloorKit { document: Document::new(Some(kit.title), pages, &options.fonts)?, instructions })
}

struct Kit<'a> {
    puzzle: &'a Puzzle,
    options: &'a FloorOptions,
    context: DrawContext,
    title: String,
    paper: Paper,
    /// The sheets that the tiles are printed on, and their places on one.
    sheet: Paper,
    slots: Vec<Rect>,
    site: Site,
    tiles: Vec<Tile>,
}

impl<'a> Kit<'a> {
    fn new(puzzle: &'a Puzzle, options: &'a FloorOptions) -> Result<Self> {
        let (maze, stock) = (puzzle.maze(), &options.stock);
        let paper = options.paper.or(stock.page).unwrap_or_default();
        let sheet = stock.page.unwrap_or(paper);
        let slots = stock.slots(sheet)?;
        let body = TEXT_SCALE * parts::body_size(paper.0);
        let context =
            DrawContext::new(&options.fonts, &options.wording, body, points::SMALLEST_TEXT);
        let title = given_title(options.title.as_deref());
        let title =
            title.unwrap_or_else(|| maze.title().unwrap_or(Topic::of(maze).name(&context)).into());
        let mut site = Site::new(maze, slots[0].size(), options.pitch, options.room)?;
        site.decimal_mark = options.wording.decimal_mark();
        let tiles = Tile::in_laying_order(maze, &options.wording);
        Ok(Self { puzzle, options, context, title, paper, sheet, slots, site, tiles })
    }

    fn say(&self, key: &str, fills: crate::templates::Fills<'_>) -> String {
        self.context.words.say(&format!("floor.{key}"), fills)
    }

    fn prose(&self, text: &str, width: f64) -> Block {
        self.context.prose(text, width, Align::Left, Style::plain(self.context.body))
    }

    /// Which pages go on what, given how many are plain, carriers and artwork.
    fn printing(&self, plain: usize, (carriers, artwork): (usize, usize)) -> Vec<String> {
        let tiles = match self.options.stock.medium {
            Medium::Notes => "on_notes",
            Medium::Labels => "on_labels",
            Medium::Cutout => "on_cutout",
            Medium::Page => "on_page",
        };
        let mut lines = vec![self.say("actual_size", &[])];
        let mut before = 0;
        for (key, count, paper) in [
            ("on_plain", plain, self.paper),
            ("on_carrier", carriers, self.sheet),
            (tiles, artwork, self.sheet),
        ] {
            let range = &self.context.words.list("floor.pages")[usize::from(count > 1)];
            let pages = filled(range, &[("first", &(before + 1)), ("last", &(before + count))]);
            let stock = self.options.stock.description.replace('*', "×");
            lines.extend((count > 0).then(|| {
                self.say(key, &[("pages", &pages), ("paper", &paper.label()), ("stock", &stock)])
            }));
            before += count;
        }
        lines
    }

    /// The area of a plain page above its footer.
    fn area(&self) -> Size {
        parts::margins(self.paper.0).size()
            - Size::new(0.0, self.footer(1).height + self.context.body)
    }

    fn footer(&self, page: usize) -> Block {
        const PAGE_NUMBER_EMS: f64 = 8.0;
        let (style, width) = (small_print(&self.context), parts::margins(self.paper.0).width());
        let mut footer = self.context.paragraph(
            &id_text(&self.context, self.puzzle.maze()),
            width - PAGE_NUMBER_EMS * style.size,
            Align::Left,
            style,
        );
        footer.place(
            (0.0, 0.0),
            self.context.paragraph(&self.say("page", &[("n", &page)]), width, Align::Right, style),
        );
        footer
    }

    /// A part of the kit, begun under its heading and a note.
    fn part(&self, heading: &str, note: &str) -> Result<Flow> {
        let mut flow = Flow::new(self.area());
        flow.add(
            0.0,
            masthead(&self.context, &self.say(heading, &[]), &self.title, None, flow.area.width)?,
        )?;
        flow.add(self.context.body, self.prose(note, flow.area.width))?;
        Ok(flow)
    }

    fn plain_pages(&self, stock_pages: (usize, usize)) -> Result<Vec<Page>> {
        let mut rest = self.calibration()?;
        if self.puzzle.maze().kind.appearance().is_laid_in_tape {
            rest.extend(self.tape_list()?);
        } else {
            rest.extend(self.drawing_list()?.into_iter().chain(self.check_list()?));
        }
        rest.extend(self.walk_through()?.into_iter().chain(self.sign()?).chain(self.counters()?));
        // The plan names page numbers, which its own length moves.
        let plan =
            |own_pages: usize| self.plan(&self.printing(own_pages + rest.len(), stock_pages));
        let plan = plan(plan(1)?.len())?;
        let margins = parts::margins(self.paper.0);
        let page = |(index, content): (usize, Block)| {
            let (mut page, footer) = (Page::new(self.paper.0), self.footer(index + 1));
            page.content.place(margins.origin(), content);
            page.content.place((margins.x0, margins.y1 - footer.height), footer);
            page
        };
        Ok(plan.into_iter().chain(rest).enumerate().map(page).collect())
    }

    fn walk_through(&self) -> Result<Vec<Block>> {
        let mut flow = Flow::new(self.area());
        let (heading, note) = (self.say("marshal", &[]), self.say("marshal_note", &[]));
        flow.add(0.0, masthead(&self.context, &heading, &note, None, flow.area.width)?)?;
        let mut body = Flow::new(Size::new(flow.area.width, flow.room(self.context.body)));
        Answer {
            context: &self.context,
            puzzle: self.puzzle,
            name: &self.title,
            method: None,
            alone: true,
        }
        .add_to(&mut body)?;
        for block in body.finish() {
            flow.add(self.context.body, block)?;
        }
        Ok(flow.finish())
    }

    fn sign(&self) -> Result<Vec<Block>> {
        // In ems of the sign's text, which is too large for the usual scale.
        const TITLE: f64 = 2.0;
        const TITLE_HEIGHT: f64 = 3.2;
        const CREDIT: f64 = 0.5;
        const RULE_WEIGHT: f64 = 0.15;
        const BETWEEN_RULES: f64 = 0.55;
        let size = SIGN_TEXT * (self.paper.0.width / parts::A4.width).max(1.0);
        let (maze, mut context) = (self.puzzle.maze(), self.context.at_size(size));
        context.small = size;
        let (topic, mut flow) = (Topic::of(maze), Flow::new(self.area()));
        let mut lesson = Lesson::new(&context, topic, [maze]);
        lesson.walking = true;
        let width = flow.area.width;
        let (area, title) = (Size::new(width, TITLE_HEIGHT * size), Style::bold(TITLE * size));
        let mut head = context.headline(&self.title, area, Align::Left, title)?;
        let credit = Style::plain(CREDIT * size).inked(Ink::QUIET);
        head.stack(0.0, self.context.paragraph(topic.credit(&context), width, Align::Left, credit));
        head.stack(space::CAPTION * size, parts::rule(width, RULE_WEIGHT * size));
        flow.add(0.0, head)?;
        for part in lesson.rules(width).into_iter().chain([lesson.key(width)]) {
            flow.add(BETWEEN_RULES * size, part)?;
        }
        lesson.add_example_to(&mut flow)?;
        Ok(flow.finish())
    }
}
