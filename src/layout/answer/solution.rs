//! A route's pictures, each with its own moves, and the ways to arrange them.

use super::list::{MoveList, Telling};
use super::picture::{numbered_cell, picture};
use super::stages::{Stage, is_for_a_child, stages};
use crate::art::{Align, DrawContext};
use crate::error::Result;
use crate::layout::diagram::{answer_board, answer_labels, corridors};
use crate::layout::flow::{Flow, column_width, row};
use crate::layout::scale::{points, space, tolerance};
use crate::scene::{Block, Style};
use crate::verify::Puzzle;
use kurbo::Size;

const MOST_ACROSS: usize = 4;

/// More pictures than this are no help, and the list stands alone.
const MOST_STAGES: usize = 40;

/// Stands for a length that sets no limit, in points.
const UNLIMITED: f64 = 1e6;

/// One way to set a solution.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    /// The side of a square, in whole points so that pictures share their symbols.
    pub cell: f64,
    pub height: f64,
    width: f64,
    across: usize,
    moves: Listed,
}

/// Where the moves of each picture are listed.
#[derive(Clone, Copy, PartialEq)]
enum Listed {
    Under,
    Beside,
    /// In one list, after the last picture.
    Together,
}

pub(crate) struct Solution<'a> {
    context: &'a DrawContext,
    puzzle: &'a Puzzle,
    stages: Vec<Stage>,
    /// A route through corridors has none.
    list: Option<MoveList<'a>>,
    /// The most that a picture's caption takes.
    caption: Size,
}

impl<'a> Solution<'a> {
    /// `size` is that of the list's type.
    pub fn new(context: &'a DrawContext, puzzle: &'a Puzzle, telling: Telling, size: f64) -> Self {
        let mut solution =
            Self { context, puzzle, stages: Vec::new(), list: None, caption: Size::ZERO };
        if puzzle.maze().kind.appearance().answer_is_a_line {
            solution.stages.push(Stage { moves: 0..puzzle.route().len(), stops: Vec::new() });
        } else {
            solution.stages = stages(puzzle);
            solution.list = Some(MoveList::new(context, puzzle, telling, size));
        }
        let captions = solution.stages.iter().map(|stage| solution.caption(stage, UNLIMITED));
        solution.caption = captions.fold(Size::ZERO, |most, caption| {
            let width = caption.bounds().map_or(0.0, |ink| ink.x1 + context.small);
            most.max(Size::new(width, caption.height))
        });
        solution
    }

    pub fn is_one_picture(&self) -> bool {
        self.stages.len() == 1
    }

    /// Whether it is a line through corridors, with no stops and no list.
    pub fn is_a_line(&self) -> bool {
        self.list.is_none()
    }

    /// The side of a square that suits its reader.
    pub fn comfortable_cell(&self) -> f64 {
        const CHILDS_SQUARE: f64 = 38.0;
        const CHILDS_CORRIDOR: f64 = 14.0;
        const CORRIDOR: f64 = 7.0;
        match (&self.list, is_for_a_child(self.puzzle)) {
            (Some(_), true) => CHILDS_SQUARE.max(self.least_cell()),
            (Some(_), false) => numbered_cell(self.context, self.puzzle).ceil(),
            (None, true) => self.as_clear_as(CHILDS_CORRIDOR).max(self.context.smallest.ceil()),
            (None, false) => self.as_clear_as(CORRIDOR).max(self.context.smallest.ceil()),
        }
    }

    /// The side of the least square that is worth drawing.
    pub fn least_cell(&self) -> f64 {
        const SQUARE: f64 = 15.0;
        const SQUARE_EMS: f64 = 2.0;
        const CORRIDOR: f64 = 5.0;
        match self.list {
            Some(_) => SQUARE.max(SQUARE_EMS * self.context.smallest).ceil(),
            None => self.as_clear_as(CORRIDOR),
        }
    }

    fn as_clear_as(&self, corridor: f64) -> f64 {
        self.puzzle.maze().kind.appearance().as_clear_as(corridor).ceil()
    }

    /// The shortest arrangement with squares of this size, if any fits `width`.
    pub fn shortest(&self, width: f64, cell: f64) -> Option<Arrangement> {
        self.shortest_of(&[Listed::Under, Listed::Beside, Listed::Together], width, cell)
    }

    fn shortest_of(&self, ways: &[Listed], width: f64, cell: f64) -> Option<Arrangement> {
        /// Moves are parted from their picture only to save more than this share of the height.
        const WORTH_PARTING: f64 = 0.08;
        let picture =
            self.picture_size(width, cell).filter(|_| self.stages.len() <= MOST_STAGES)?;
        let arranged = |across, moves| {
            let arrangement = Arrangement { cell, height: 0.0, width, across, moves };
            Some(Arrangement { height: self.height(arrangement, picture)?, ..arrangement })
        };
        let options = (1..=self.stages.len().min(MOST_ACROSS))
            .flat_map(|across| ways.iter().filter_map(move |&moves| arranged(across, moves)));
        let weighed = |option: &Arrangement| match option.moves {
            Listed::Together => option.height * (1.0 + WORTH_PARTING),
            _ => option.height,
        };
        options.min_by(|a, b| weighed(a).total_cmp(&weighed(b)))
    }

    /// The arrangement with the largest squares that fits `area`, if they are worth drawing.
    pub fn largest(&self, area: Size) -> Option<Arrangement> {
        const LARGEST_CELL_EMS: f64 = 10.0;
        let (least, most) = (self.least_cell(), LARGEST_CELL_EMS * self.context.body);
        let cells: Vec<f64> = (least as u32..=most.max(least) as u32).map(f64::from).collect();
        let fitting = |cell| self.shortest(area.width, cell).filter(|a| a.height <= area.height);
        fitting(cells[cells.partition_point(|&cell| fitting(cell).is_some()).checked_sub(1)?])
    }

    pub fn block(&self, arrangement: Arrangement) -> Block {
        let mut block = Block::default();
        self.rows(arrangement).into_iter().for_each(|row| block.stack(self.gap(), row));
        block
    }

    /// Adds a solution that no one page holds, after `heading`: a row of pictures at a time, or
    /// the list alone where the grid is too fine for the page.
    pub fn add_over_pages(&self, above: f64, mut heading: Block, flow: &mut Flow) -> Result<()> {
        let room = flow.area - Size::new(0.0, heading.height + self.gap());
        if self.list.is_none() {
            heading.stack(self.gap(), corridors(self.context, self.puzzle, None, room));
            return flow.add(above, heading);
        }
        let in_rows = |(cell, tallest): (f64, f64)| {
            let apart = self.shortest_of(&[Listed::Under, Listed::Beside], room.width, cell)?;
            Some(self.rows(apart)).filter(|rows| rows.iter().all(|row| row.height <= tallest))
        };
        // Larger squares are not worth a page for each picture.
        let tries =
            [(self.comfortable_cell(), room.height / 2.0), (self.least_cell(), room.height)];
        let Some(rows) = tries.into_iter().find_map(in_rows) else {
            return self.add_list(above, heading, flow);
        };
        let mut rows = rows.into_iter();
        heading.stack(self.gap(), rows.next().unwrap_or_default());
        flow.add(above, heading)?;
        rows.try_for_each(|row| flow.add(self.gap(), row))
    }

    /// The height of the list with no pictures, unless the route has none.
    fn list_height(&self, width: f64) -> Option<f64> {
        Some(self.list.as_ref()?.height(0..self.puzzle.route().len(), width))
    }

    /// Adds the list with no pictures, after `heading`.
    pub fn add_list(&self, above: f64, mut heading: Block, flow: &mut Flow) -> Result<()> {
        /// What must fit under a heading at the foot of a page, in ems.
        const FIRST_LINES: f64 = 6.0;
        let Some(list) = &self.list else { return flow.add(above, heading) };
        let (moves, width) = (0..self.puzzle.route().len(), flow.area.width);
        let gap = space::CAPTION * self.context.small;
        if heading.height + gap + list.height(moves.clone(), width) <= flow.area.height {
            heading.stack(gap, list.block(moves, width, 0.0));
            return flow.add(above, heading);
        }
        flow.keep(above, heading.height + FIRST_LINES * self.context.body);
        flow.add(above, heading)?;
        let entries = moves.map(|index| list.entry(index, width)).collect();
        flow.add_columns(gap, &Block::default(), entries, list.columns(width), list.pitch())
    }

    fn gap(&self) -> f64 {
        self.context.body.min(points::LARGEST_EM)
    }

    /// Between a picture and the list under it.
    fn under_picture(&self) -> f64 {
        space::TIGHT * self.context.small
    }

    /// The room that a picture takes, if that is no wider than `width`.
    fn picture_size(&self, width: f64, cell: f64) -> Option<Size> {
        /// Beside the grid, for its row numbers and its frame.
        const MARGIN_EMS: f64 = 1.8;
        const FRAME: f64 = 3.0;
        let (context, maze) = (self.context, self.puzzle.maze());
        let own = maze.size.columns as f64 * cell + MARGIN_EMS * answer_labels(context) + FRAME;
        let width = if self.list.is_some() { own.min(width) } else { width };
        let board = answer_board(context, self.puzzle, maze, Size::new(width, UNLIMITED), cell);
        (board.cell + tolerance::SPARE >= cell).then_some(Size::new(width, board.height))
    }

    /// The width of each picture's column and of each list, unless the pictures leave too little.
    fn widths(&self, arrangement: Arrangement, picture: Size) -> Option<(f64, f64)> {
        /// A list under its picture may wrap to this share of its longest line.
        const NARROWEST: f64 = 0.7;
        let (gap, natural) = (self.gap(), self.list.as_ref().map_or(0.0, |list| list.width));
        let column = column_width(arrangement.width, arrangement.across, gap);
        let (list, least) = match arrangement.moves {
            Listed::Beside => (column - picture.width - gap, natural.max(self.caption.width)),
            Listed::Under if arrangement.across > 1 => (column - gap, NARROWEST * natural),
            Listed::Under | Listed::Together => (arrangement.width, 0.0),
        };
        (column >= picture.width && list >= least).then_some((column, list))
    }

    fn height(&self, arrangement: Arrangement, picture: Size) -> Option<f64> {
        let Some(list) = &self.list else { return Some(picture.height) };
        let (_, width) = self.widths(arrangement, picture)?;
        let card = |stage: &Stage| {
            let moves = || list.height(stage.moves.clone(), width);
            match arrangement.moves {
                Listed::Beside => picture.height.max(self.caption.height + moves()),
                Listed::Under => {
                    self.caption.height + picture.height + self.under_picture() + moves()
                }
                Listed::Together => self.caption.height + picture.height,
            }
        };
        let rows = self.stages.chunks(arrangement.across);
        let rows = rows.map(|stages| stages.iter().map(card).fold(0.0, f64::max));
        let whole_list = self.list_height(width).filter(|_| arrangement.moves == Listed::Together);
        Some(rows.chain(whole_list).map(|row| row + self.gap()).sum::<f64>() - self.gap())
    }

    fn rows(&self, arrangement: Arrangement) -> Vec<Block> {
        let (context, puzzle, cell) = (self.context, self.puzzle, arrangement.cell);
        let size = self.picture_size(arrangement.width, cell).unwrap_or_default();
        let Some(list) = &self.list else { return vec![corridors(context, puzzle, None, size)] };
        let (column, width) = self.widths(arrangement, size).unwrap_or_default();
        let card = |stage: &Stage| {
            let picture = picture(context, puzzle, stage, Size::new(size.width, UNLIMITED), cell);
            let mut card = self.caption(stage, width.min(column));
            let moves = |height| list.block(stage.moves.clone(), width, height);
            match arrangement.moves {
                Listed::Beside => {
                    card.stack(0.0, moves(size.height - self.caption.height));
                    return row([picture, card], size.width + self.gap());
                }
                Listed::Under => {
                    card.stack(0.0, picture);
                    card.stack(self.under_picture(), moves(0.0));
                }
                Listed::Together => card.stack(0.0, picture),
            }
            card
        };
        let rows = self.stages.chunks(arrangement.across);
        let whole_list = (arrangement.moves == Listed::Together)
            .then(|| list.block(0..puzzle.route().len(), width, 0.0));
        rows.map(|stages| row(stages.iter().map(card), column + self.gap()))
            .chain(whole_list)
            .collect()
    }

    /// A stage's range of moves, if there are other stages.
    fn caption(&self, stage: &Stage, width: f64) -> Block {
        if self.stages.len() == 1 {
            return Block::default();
        }
        let (context, moves) = (self.context, &stage.moves);
        let key = if moves.len() == 1 { "answer.stage_of_one" } else { "answer.stage" };
        let text = context.words.say(key, &[("first", &(moves.start + 1)), ("last", &moves.end)]);
        let style = Style::bold(context.small);
        let text = context.clipped(&text, width - tolerance::SPARE, style);
        context.paragraph(&text, width, Align::Left, style)
    }
}
