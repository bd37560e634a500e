//! The wrap-around cover: back, spine and front on one sheet, with a maze from the book.

mod barcode;

use super::{Edition, paragraphs};
use crate::art::{Align, Board, DrawContext, Look};
use crate::error::{Error, Result};
use crate::layout::parts::joined;
use crate::layout::scale::{space, tolerance};
use crate::rules::{BLANK, Maze};
use crate::scene::{Block, Ink, Item, Page, Shape, Style, Text};
use crate::templates::CoverDemands;
use crate::units::{INCH, Length, decimal};
use crate::verify::Puzzle;
use kurbo::{Point, Rect, Size};

const GROUNDS: [Ink; 7] = [
    Ink([22, 52, 92]),
    Ink([29, 85, 69]),
    Ink([140, 36, 44]),
    Ink([78, 44, 110]),
    Ink([16, 92, 116]),
    Ink([158, 62, 24]),
    Ink([44, 46, 56]),
];
const PANEL: Ink = Ink([255, 250, 238]);
const GOLD: Ink = Ink([255, 199, 77]);
const TILES: [Ink; 6] = [
    GOLD,
    Ink([244, 143, 107]),
    Ink([126, 205, 192]),
    Ink([158, 196, 240]),
    Ink([196, 220, 128]),
    Ink([226, 178, 214]),
];

/// Text stays this far from the trim and the folds, which wander in binding.
const SAFE: f64 = 0.55 * INCH;
const ABOVE_BARCODE: f64 = 0.3 * INCH;

/// The size of the labels on a cover's mazes follows this, in points.
const BODY_TEXT: f64 = 12.0;

/// Whether white reads better than black on `ground`.
fn is_dark(ground: Ink) -> bool {
    const LIGHT_FROM: u8 = 140;
    crate::bitmap::luma(ground.0) < LIGHT_FROM
}

/// A hundredth of a panel's shorter side, which its type and gaps are measured in.
fn unit(panel: Size) -> f64 {
    const UNITS: f64 = 100.0;
    panel.min_side() / UNITS
}

/// The cover, and a line about it for the preflight's report.
pub(super) fn cover(
    edition: &Edition<'_>,
    demands: &CoverDemands,
    pages: usize,
) -> Result<(Page, String)> {
    let (trim, bleed, spine) =
        (edition.size, demands.bleed.0, demands.spine(pages, edition.options.cream));
    let mut page =
        Page::new(Size::new(2.0 * (trim.width + bleed) + spine, trim.height + 2.0 * bleed));
    page.bleed = bleed;
    // Volumes that differ in their mazes will mostly differ on the shelf too.
    let first =
        edition.sections[0].puzzles.iter().map(|puzzle| puzzle.maze().digest()).min().unwrap_or(0);
    let ground =
        edition.options.cover_colour.unwrap_or(GROUNDS[(first % GROUNDS.len() as u128) as usize]);
    let (ink, accent) = if is_dark(ground) { (Ink::WHITE, GOLD) } else { (Ink::BLACK, Ink::BLACK) };
    // Large print is a promise about the inside; a cover's small print may be smaller.
    let context = DrawContext::new(
        &edition.context.fonts,
        &edition.context.words,
        BODY_TEXT,
        edition.options.printer.demands.smallest_text.0,
    );
    let cover = Cover { edition, context, ink, accent };

    let back = Rect::from_origin_size((bleed, bleed), trim);
    let front = back + kurbo::Vec2::new(trim.width + spine, 0.0);
    let (width, height) = Length::parse_pair(&demands.barcode, None)?;
    let corner = Point::new(back.x1, back.y1) - (demands.barcode_clear.0, demands.barcode_clear.0);
    let barcode = Rect::from_points(corner - (width.points, height.points), corner);
    page.content.draw(Shape::filled(page.size.to_rect(), ground));
    match (demands.own_barcode, &edition.options.isbn) {
        (true, Some(isbn)) => {
            page.content.place(Point::ZERO, barcode::barcode(&cover.context, isbn, barcode)?)
        }
        (true, None) => {}
        (false, _) => page.content.draw(Shape::filled(barcode, Ink::WHITE)),
    }
    let (front_area, back_area) = (
        front.inflate(-SAFE, -SAFE),
        Rect { y1: barcode.y0 - ABOVE_BARCODE, ..back.inflate(-SAFE, -SAFE) },
    );
    match &edition.options.front_picture {
        Some(picture) => {
            let frame = Rect { x0: front.x0, ..page.size.to_rect() };
            page.content.items.push(edition.pictures.on_cover(picture, frame, ground));
        }
        None => page.content.place(front_area.origin(), cover.front(front_area.size())?),
    }
    page.content.place(back_area.origin(), cover.back(back_area.size())?);

    let strip =
        Rect::new(back.x1, back.y0, front.x0, back.y1).inflate(-demands.spine_text_clear.0, -SAFE);
    let lettering = (pages >= demands.spine_text_from).then(|| cover.spine(strip)).flatten();
    let note = match &lettering {
        Some(_) => "with text".into(),
        None if pages < demands.spine_text_from => {
            format!("no text below {} pages", demands.spine_text_from)
        }
        None => "no text, as none would fit at a readable size".into(),
    };
    page.content.items.extend(lettering.map(Item::Text));
    let [spine, width, height] =
        [spine, page.size.width, page.size.height].map(|n| decimal(n / INCH, 3));
    Ok((page, format!("spine: {spine} in, {note}; cover {width} x {height} in")))
}

/// A line of display type.
#[derive(Clone, Copy)]
struct Headline {
    /// In units.
    size: f64,
    /// The most that it takes of its panel's height.
    share: f64,
}

struct Cover<'a> {
    edition: &'a Edition<'a>,
    context: DrawContext,
    ink: Ink,
    accent: Ink,
}

impl Cover<'_> {
    /// The book's mazes that make the best pictures first: symbols, about five squares a side.
    fn showpieces(&self) -> Vec<&Maze> {
        // In squares.
        const IDEAL_SYMBOLS: usize = 20;
        const IDEAL_WALLS: usize = 150;
        let mut mazes: Vec<&Maze> = self.edition.puzzles().map(Puzzle::maze).collect();
        let plainness = |maze: &&Maze| {
            let ideal =
                if maze.kind.appearance().has_symbols { IDEAL_SYMBOLS } else { IDEAL_WALLS };
            (
                maze.kind != self.edition.topics[0].kind,
                maze.size.area().abs_diff(ideal),
                maze.switchers.len(),
            )
        };
        mazes.sort_by_key(plainness);
        mazes
    }

    /// A maze on a pale panel, its squares coloured by symbol.
    fn artwork(&self, maze: &Maze, area: Size) -> Block {
        const PADDING_SHARE: f64 = 0.05;
        const CORNER_PER_PADDING: f64 = 0.8;
        let padding = PADDING_SHARE * area.min_side();
        let board = Board::fit(maze, area - Size::new(2.0 * padding, 2.0 * padding), Look::BARE);
        let mut picture = Block::default();
        let panel =
            Rect::new(board.grid.x0, 0.0, board.grid.x1, board.height).inflate(padding, padding);
        picture.draw(Shape::filled(panel.to_rounded_rect(CORNER_PER_PADDING * padding), PANEL));
        let mut symbols = indexmap::IndexSet::new();
        for square in maze
            .size
            .squares()
            .filter(|&square| maze.kind.appearance().has_symbols && maze.cell(square) != BLANK)
        {
            let colour = TILES[symbols.insert_full(maze.cell(square)).0 % TILES.len()];
            picture.draw(Shape::filled(board.square(square), colour));
        }
        picture.place((0.0, 0.0), board.puzzle(&self.context));
        let mut block = Block { height: area.height, ..Block::default() };
        block.place((padding, (area.height - board.height) / 2.0), picture);
        block
    }

    fn centred(&self, text: &str, area: Size, line: Headline, ink: Ink) -> Result<Block> {
        let style = Style::bold(line.size * unit(area)).inked(ink);
        let room = Size::new(area.width, line.share * area.height);
        self.context.headline(text, room, Align::Centre, style)
    }

    fn front(&self, area: Size) -> Result<Block> {
        const TITLE: Headline = Headline { size: 14.5, share: 0.24 };
        const SUBTITLE: Headline = Headline { size: 4.6, share: 0.09 };
        const AUTHOR: Headline = Headline { size: 5.5, share: 0.07 };
        // In units.
        const ABOVE_SUBTITLE: f64 = 2.5;
        const AROUND_MAZE: f64 = 5.0;
        let (edition, unit) = (self.edition, unit(area));
        let mut block = self.centred(&edition.title, area, TITLE, self.ink)?;
        let subtitle = self.centred(&edition.subtitle, area, SUBTITLE, self.accent)?;
        block.stack(ABOVE_SUBTITLE * unit, subtitle);
        let author = self.centred(&edition.author, area, AUTHOR, self.ink)?;
        let gap = AROUND_MAZE * unit;
        let gaps = if author.height > 0.0 { 2.0 * gap } else { gap };
        let room = area.height - block.height - author.height - gaps;
        block.stack(gap, self.artwork(self.showpieces()[0], Size::new(area.width, room)));
        block.stack(gap, author);
        Ok(block)
    }

    fn back(&self, area: Size) -> Result<Block> {
        const TITLE: Headline = Headline { size: 7.0, share: 0.16 };
        /// In units. The first that fits is used.
        const BLURB_SIZES: [f64; 4] = [3.9, 3.4, 2.9, 2.5];
        const LEAST_BLURB_POINTS: f64 = 9.0;
        /// A maze is added if the blurb leaves this share of the height.
        const ROOM_FOR_MAZE: f64 = 0.3;
        const TALLEST_MAZE_PER_WIDTH: f64 = 0.7;
        let (edition, unit) = (self.edition, unit(area));
        let usual = || vec![edition.say("blurb", &[])];
        let texts = edition.options.blurb.as_deref().map_or_else(usual, paragraphs);
        for size in BLURB_SIZES.map(|size| (size * unit).max(LEAST_BLURB_POINTS)) {
            let mut block = self.centred(&edition.title, area, TITLE, self.accent)?;
            let (style, gap) = (Style::plain(size).inked(self.ink), space::DIVISION * size);
            for text in &texts {
                block.stack(size, self.context.paragraph(text, area.width, Align::Centre, style));
            }
            let room = area.height - block.height - gap;
            if room > ROOM_FOR_MAZE * area.height {
                let showpieces = self.showpieces();
                let other = showpieces
                    .iter()
                    .find(|maze| maze.kind != showpieces[0].kind)
                    .or(showpieces.get(1));
                let picture = Size::new(area.width, room.min(TALLEST_MAZE_PER_WIDTH * area.width));
                block.stack(gap, self.artwork(other.unwrap_or(&showpieces[0]), picture));
            }
            if block.height <= area.height + tolerance::FIT {
                return Ok(block);
            }
        }
        Err(Error::input("the blurb is too long for the back cover", "shorten `blurb`"))
    }

    /// Title and author, or the title alone, as large as the strip allows.
    fn spine(&self, strip: Rect) -> Option<Text> {
        const SHARE_OF_STRIP: f64 = 0.94;
        const LARGEST_TEXT: f64 = 20.0;
        let edition = self.edition;
        [joined([edition.title.clone(), edition.author.clone()]), edition.title.clone()]
            .into_iter()
            .find_map(|text| {
                let line = self.context.fonts.line(&text, crate::fonts::Weight::Bold);
                let ink = line.ink?;
                let size = (SHARE_OF_STRIP * strip.width() / ink.height())
                    .min(strip.height() / ink.width())
                    .min(LARGEST_TEXT);
                let at = strip.center() + (size * ink.center().y, -size * ink.center().x);
                (size >= self.context.smallest).then(|| Text {
                    at,
                    line,
                    style: Style::bold(size).inked(self.ink),
                    downwards: true,
                })
            })
    }
}
