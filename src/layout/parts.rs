//! Headings, captions and small print that sheets, kits and books share.

use crate::art::{Align, Board, DrawContext, Look};
use crate::error::{Error, Result};
use crate::rules::Level;
use crate::rules::Maze;
use crate::scene::{Block, Ink, Shape, Stroke, Style};
use crate::units::MM;
use crate::verify::{Puzzle, Verdict};
use kurbo::{Circle, Rect, Size};

pub(super) fn rule(width: f64, weight: f64) -> Block {
    let stroke = Stroke::new(Ink::BLACK, weight);
    let mut block = Block { height: stroke.width, ..Block::default() };
    block.line((0.0, stroke.width / 2.0), (width, stroke.width / 2.0), stroke);
    block
}

/// A small heading over a thin line.
pub(super) fn subhead(context: &DrawContext, text: &str, width: f64) -> Block {
    let mut block = context.paragraph(text, width, Align::Left, Style::bold(1.15 * context.body));
    block.stack(0.15 * context.body, rule(width, 0.0));
    block
}

/// Paragraphs of the wording, each after its number.
pub(super) fn numbered(context: &DrawContext, entries: &[String], width: f64) -> Vec<Block> {
    let indent = 1.35 * context.body;
    let entry = |(index, text): (usize, &String)| {
        let mut block = context.paragraph(
            &(index + 1).to_string(),
            2.0 * indent,
            Align::Left,
            Style::bold(context.body),
        );
        block.place(
            (indent, 0.0),
            context.prose(text, width - indent, Align::Left, Style::plain(context.body)),
        );
        block
    };
    entries.iter().enumerate().map(entry).collect()
}

pub(super) fn level_name(context: &DrawContext, level: Level) -> &str {
    &context.words.list("common.levels")[level as usize]
}

/// Five dots, filled up to the level, that end at `right`. Returns their width.
pub(super) fn pips(block: &mut Block, level: Level, right: f64, middle: f64, size: f64) -> f64 {
    let pitch = 0.92 * size;
    for each in Level::ALL {
        let x = right - 0.36 * size - pitch * (4 - each as usize) as f64;
        let fill = if each <= level { Ink::BLACK } else { Ink::WHITE };
        block.draw(Shape::outlined(
            Circle::new((x, middle), 0.3 * size),
            fill,
            Stroke::new(Ink::BLACK, 0.08 * size),
        ));
    }
    5.0 * pitch
}

/// What may be said of a puzzle's route. Only a proven one is called unique.
pub(super) fn route_facts(context: &DrawContext, puzzle: &Puzzle) -> Vec<String> {
    let moves = context.words.count("common.moves", puzzle.route().len());
    match puzzle.verdict() {
        Verdict::Unique => vec![moves, context.words.get("common.unique").into()],
        Verdict::Multiple => vec![context.words.say("common.shortest", &[("moves", &moves)])],
        Verdict::Unsolvable => Vec::new(),
    }
}

/// The level and the length of the route, in a few words.
pub(super) fn brief_facts(context: &DrawContext, puzzle: &Puzzle) -> String {
    let level = puzzle.level().map(|level| level_name(context, level).to_owned());
    joined(level.into_iter().chain(route_facts(context, puzzle).into_iter().take(1)))
}

pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub(super) fn id_text(context: &DrawContext, maze: &Maze) -> String {
    let id = maze.printed_id();
    context
        .words
        .say(if id.starts_with('#') { "common.fingerprint" } else { "common.id" }, &[("id", &id)])
}

pub(super) fn small_print(context: &DrawContext) -> Style {
    Style::plain((0.9 * context.small).max(context.smallest)).inked(Ink::QUIET)
}

/// Two texts at the two ends of a line, or one under the other if they do not fit.
pub(super) fn both_ends(
    context: &DrawContext,
    left: (&str, Style),
    right: (&str, Style),
    width: f64,
) -> Block {
    let fits =
        context.width(left.0, left.1) + context.width(right.0, right.1) + left.1.size <= width;
    let mut block = context.paragraph(left.0, width, Align::Left, left.1);
    if fits && block.height > 0.0 {
        let baseline = block.height / 2.0 + 0.357 * left.1.size;
        context.write(&mut block, right.0, (width, baseline), Align::Right, right.1);
    } else {
        block.stack(0.0, context.paragraph(right.0, width, Align::Left, right.1));
    }
    block
}

/// The head of a page: a large title over a line of facts, the level at its end, and a heavy rule.
pub(super) fn masthead(
    context: &DrawContext,
    title: &str,
    facts: &str,
    level: Option<Level>,
    width: f64,
) -> Result<Block> {
    let (size, mut badge) = (context.body, Block::default());
    let mut taken = 0.0;
    if let Some(level) = level {
        let style = Style::bold(1.15 * size);
        taken = pips(&mut badge, level, width, -0.55 * size, size) + 0.5 * size;
        taken += context.label(
            &mut badge,
            level_name(context, level),
            (width - taken, -0.55 * size),
            Align::Right,
            style,
        ) + size;
    }
    let title_size = (2.8 * size).min(size + 24.0);
    let mut block = context.headline(
        title,
        Size::new(width, 2.0 * title_size),
        Align::Left,
        Style::bold(title_size),
    )?;
    let facts = context.paragraph(
        facts,
        width - taken,
        Align::Left,
        Style::plain(1.1 * size).inked(Ink::QUIET),
    );
    block.stack(
        0.0,
        Block { height: facts.height.max(if level.is_some() { 1.5 * size } else { 0.0 }), ..facts },
    );
    block.place((0.0, block.height - 0.2 * size), badge);
    block.stack(0.5 * size, rule(width, 0.2 * size));
    Ok(block)
}

/// The area of a page inside even margins that suit its size.
pub(super) fn margins(page: Size) -> Rect {
    let margin = (0.072 * page.min_side()).max(8.0 * MM);
    page.to_rect().inflate(-margin, -margin)
}

/// The size of running text that suits a page: 9.4 points on A4.
pub(super) fn body_size(page: Size) -> f64 {
    let scale = (page.area() / (595.0 * 842.0)).sqrt();
    9.4 * if scale < 1.0 { scale.sqrt() } else { scale }
}

/// Squares smaller than this are not worth printing.
pub(super) fn smallest_cell(maze: &Maze) -> f64 {
    if maze.kind.appearance().has_symbols { 14.0 } else { 2.2 }
}

/// A maze as large as `area` allows, with labels and captions.
pub(super) fn board_in<'a>(context: &DrawContext, maze: &'a Maze, area: Size) -> Board<'a> {
    let look =
        |labels| Look { labels, captions: true, largest_cell: 11.0 * context.body, ..Look::BARE };
    let rough = Board::fit(maze, area, look(context.small)).cell;
    let labels =
        (0.17 * rough).min(1.15 * context.body).max(0.85 * context.small).max(context.smallest);
    Board::fit(maze, area, look(labels))
}

/// A puzzle's board in the middle of `area`.
pub(super) fn puzzle_in(context: &DrawContext, maze: &Maze, area: Size) -> Result<Block> {
    let board = board_in(context, maze, area);
    if board.cell
        < smallest_cell(maze).max(if maze.kind.appearance().names_squares {
            1.2 * context.smallest
        } else {
            0.0
        })
    {
        let cause = format!("a {} grid is too fine to read at this size", maze.size);
        return Err(Error::input(cause, "put fewer puzzles on a page, or use a larger page"));
    }
    let mut block = Block { height: area.height, ..Block::default() };
    block.place((0.0, (area.height - board.height) / 2.0), board.puzzle(context));
    Ok(block)
}

/// How many puzzles share a page.
pub(crate) fn check_per_page(count: usize) -> Result<()> {
    if [1, 2, 4, 6].contains(&count) {
        return Ok(());
    }
    Err(Error::input(format!("a page cannot hold {count} puzzles"), "use 1, 2, 4 or 6"))
}

/// Divides `area` into `count` equal slots, in the rows and columns that show the finest of
/// `puzzles` largest. Each slot also holds a caption of `caption` height.
pub(super) fn slots(
    context: &DrawContext,
    puzzles: &[Puzzle],
    area: Size,
    count: usize,
    caption: f64,
) -> Vec<Rect> {
    let Some(maze) = puzzles.iter().map(Puzzle::maze).max_by_key(|maze| maze.size.area()) else {
        return Vec::new();
    };
    let gap = 1.8 * context.body.min(12.0);
    let slot = |columns: usize| {
        let side = |whole, parts| super::flow::column_width(whole, parts, gap);
        Size::new(side(area.width, columns), side(area.height, count / columns))
    };
    // Tall narrow slots look empty, so they must be clearly better to be chosen.
    let cell = |columns: usize| {
        let is_narrow = slot(columns).height > 2.0 * slot(columns).width;
        board_in(context, maze, slot(columns) - Size::new(0.0, caption)).cell
            * if is_narrow { 0.75 } else { 1.0 }
    };
    let options = (1..=count).rev().filter(|&columns| count.is_multiple_of(columns));
    let columns = options.max_by(|&a, &b| cell(a).total_cmp(&cell(b))).unwrap_or(1);
    let size = slot(columns);
    let origin = |i: usize| {
        ((i % columns) as f64 * (size.width + gap), (i / columns) as f64 * (size.height + gap))
    };
    (0..count).map(|index| Rect::from_origin_size(origin(index), size)).collect()
}
