//! The wrap-around cover: back, spine and front on one sheet, with a maze from the book.

use super::{Edition, paragraphs};
use crate::art::{Align, Board, DrawContext, Look};
use crate::error::{Error, Result};
use crate::layout::parts::joined;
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
    // Volumes that differ in their mazes will mostly differ on the shelf too.
    let first =
        edition.sections[0].puzzles.iter().map(|puzzle| puzzle.maze().digest()).min().unwrap_or(0);
    let ground =
        edition.options.cover_colour.unwrap_or(GROUNDS[(first % GROUNDS.len() as u128) as usize]);
    let [red, green, blue] = ground.0.map(f64::from);
    let is_dark = 0.3 * red + 0.59 * green + 0.11 * blue < 140.0;
    let (ink, accent) = if is_dark { (Ink::WHITE, GOLD) } else { (Ink::BLACK, Ink::BLACK) };
    // Large print is a promise about the inside; a cover's small print may be smaller.
    let context = DrawContext::new(
        &edition.context.fonts,
        &edition.context.words,
        12.0,
        edition.options.printer.demands.smallest_text.0,
    );
    let cover = Cover { edition, context, ink, accent };

    let back = Rect::from_origin_size((bleed, bleed), trim);
    let front = back + kurbo::Vec2::new(trim.width + spine, 0.0);
    let (width, height) = Length::parse_pair(&demands.barcode, None)?;
    let corner = Point::new(back.x1, back.y1) - (demands.barcode_clear.0, demands.barcode_clear.0);
    let barcode = Rect::from_points(corner - (width.points, height.points), corner);
    page.content.draw(Shape::filled(page.size.to_rect(), ground));
    page.content.draw(Shape::filled(barcode, Ink::WHITE));
    let (front_area, back_area) = (
        front.inflate(-SAFE, -SAFE),
        Rect { y1: barcode.y0 - 0.3 * INCH, ..back.inflate(-SAFE, -SAFE) },
    );
    page.content.place(front_area.origin(), cover.front(front_area.size())?);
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

struct Cover<'a> {
    edition: &'a Edition<'a>,
    context: DrawContext,
    ink: Ink,
    accent: Ink,
}

impl Cover<'_> {
    /// The book's mazes that make the best pictures first: symbols, about five squares a side.
    fn showpieces(&self) -> Vec<&Maze> {
        let mut mazes: Vec<&Maze> = self.edition.puzzles().map(Puzzle::maze).collect();
        let plainness = |maze: &&Maze| {
            let ideal = if maze.kind.appearance().has_symbols { 20 } else { 150 };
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
        let padding = 0.05 * area.min_side();
        let board = Board::fit(maze, area - Size::new(2.0 * padding, 2.0 * padding), Look::BARE);
        let mut picture = Block::default();
        let panel =
            Rect::new(board.grid.x0, 0.0, board.grid.x1, board.height).inflate(padding, padding);
        picture.draw(Shape::filled(panel.to_rounded_rect(0.8 * padding), PANEL));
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

    fn centred(&self, text: &str, area: Size, share: f64, style: Style) -> Result<Block> {
        self.context.headline(
            text,
            Size::new(area.width, share * area.height),
            Align::Centre,
            style,
        )
    }

    fn front(&self, area: Size) -> Result<Block> {
        let (edition, unit) = (self.edition, area.min_side() / 100.0);
        let mut block =
            self.centred(&edition.title, area, 0.24, Style::bold(14.5 * unit).inked(self.ink))?;
        block.stack(
            2.5 * unit,
            self.centred(
                &edition.subtitle,
                area,
                0.09,
                Style::bold(4.6 * unit).inked(self.accent),
            )?,
        );
        let author =
            self.centred(&edition.author, area, 0.07, Style::bold(5.5 * unit).inked(self.ink))?;
        let room = area.height
            - block.height
            - author.height
            - if author.height > 0.0 { 10.0 } else { 5.0 } * unit;
        block.stack(5.0 * unit, self.artwork(self.showpieces()[0], Size::new(area.width, room)));
        block.stack(5.0 * unit, author);
        Ok(block)
    }

    fn back(&self, area: Size) -> Result<Block> {
        let (edition, unit) = (self.edition, area.min_side() / 100.0);
        let usual = || vec![edition.say("blurb", &[])];
        let texts = edition.options.blurb.as_deref().map_or_else(usual, paragraphs);
        for size in [3.9, 3.4, 2.9, 2.5].map(|size| (size * unit).max(9.0)) {
            let mut block = self.centred(
                &edition.title,
                area,
                0.16,
                Style::bold(7.0 * unit).inked(self.accent),
            )?;
            for text in &texts {
                block.stack(
                    size,
                    self.context.paragraph(
                        text,
                        area.width,
                        Align::Centre,
                        Style::plain(size).inked(self.ink),
                    ),
                );
            }
            let room = area.height - block.height - 2.0 * size;
            if room > 0.3 * area.height {
                let showpieces = self.showpieces();
                let other = showpieces
                    .iter()
                    .find(|maze| maze.kind != showpieces[0].kind)
                    .or(showpieces.get(1));
                block.stack(
                    2.0 * size,
                    self.artwork(
                        other.unwrap_or(&showpieces[0]),
                        Size::new(area.width, room.min(0.7 * area.width)),
                    ),
                );
            }
            if block.height <= area.height + 0.01 {
                return Ok(block);
            }
        }
        Err(Error::input("the blurb is too long for the back cover", "shorten `blurb`"))
    }

    /// Title and author, or the title alone, as large as the strip allows.
    fn spine(&self, strip: Rect) -> Option<Text> {
        let edition = self.edition;
        [joined([edition.title.clone(), edition.author.clone()]), edition.title.clone()]
            .into_iter()
            .find_map(|text| {
                let ink = self.context.fonts.ink_bounds(&text, crate::fonts::Weight::Bold)?;
                let size = (0.94 * strip.width() / ink.height())
                    .min(strip.height() / ink.width())
                    .min(20.0);
                let at = strip.center() + (size * ink.center().y, -size * ink.center().x);
                (size >= self.context.smallest).then(|| Text {
                    at,
                    text,
                    style: Style::bold(size).inked(self.ink),
                    downwards: true,
                })
            })
    }
}
