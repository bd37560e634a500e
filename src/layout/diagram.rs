//! The route as numbers on the grid. A route revisits squares, so a line would be unreadable.

use super::scale::{grey, type_size};
use super::trail;
use crate::art::{Align, Board, DrawContext, EndMarks, Look, Pen, marks};
use crate::grid::{Heading, Square};
use crate::rules::State;
use crate::scene::{Block, Ink, Shape, Stroke, Style};
use crate::solve::Walk;
use crate::verify::Puzzle;
use kurbo::{Rect, Size, Vec2};
use std::ops::Range;

/// A square has a place for a number at each edge, or else at each corner.
const PLACES: usize = 4;

/// In narrower corridors a grey line is lost among the walls.
const FINEST_CORRIDOR: f64 = 4.5;

/// From this many moves, numbers need room for a third digit.
const THREE_DIGITS: usize = 100;

/// The place of the number for the move at `index`, in a stage that begins at `first`.
fn place(puzzle: &Puzzle, first: usize, index: usize) -> usize {
    let (route, to) = (puzzle.route(), &puzzle.route()[index].to);
    match puzzle.maze().rules().facing(to) {
        Some(facing) => facing.quarters().into(),
        None => route[first..index].iter().filter(|step| step.to.square == to.square).count(),
    }
}

/// Cuts the route so that no two numbers of a stage share a place. A stage also ends when a
/// counter moves, as far as about `most` stages allow.
pub(super) fn stages(puzzle: &Puzzle, most: usize) -> Vec<Range<usize>> {
    let route = puzzle.route();
    if puzzle.maze().kind.appearance().answer_is_a_line {
        return std::iter::once(0..route.len()).collect();
    }
    let moves_counter = |index: usize| {
        !route[index].to.is_goal() && puzzle.state_after(index).counters != route[index].to.counters
    };
    let swaps = (0..route.len()).filter(|&index| moves_counter(index)).count();
    let shortest = if swaps < most { 1 } else { route.len().div_ceil(most) };
    let (mut stages, mut first) = (Vec::new(), 0);
    for index in 1..route.len() {
        let own = place(puzzle, first, index);
        let is_taken = |i: usize| {
            route[i].to.square == route[index].to.square && place(puzzle, first, i) == own
        };
        let is_due =
            moves_counter(index - 1) && index - first >= shortest && index + 1 < route.len();
        if own >= PLACES || (first..index).any(is_taken) || is_due {
            stages.push(first..index);
            first = index;
        }
    }
    stages.push(first..route.len());
    stages
}

pub(super) fn stage_name(context: &DrawContext, stage: &Range<usize>) -> String {
    let key = if stage.len() == 1 { "answer.stage_of_one" } else { "answer.stage" };
    context.words.say(key, &[("first", &(stage.start + 1)), ("last", &stage.end)])
}

fn board<'a>(context: &DrawContext, puzzle: &'a Puzzle, area: Size) -> Board<'a> {
    const LARGEST_CELL_EMS: f64 = 8.5;
    let maze = puzzle.maze();
    let roomy_start = puzzle.route().iter().any(|step| step.to.square == maze.dot());
    let labels = (type_size::SMALL_PRINT * context.small).max(context.smallest);
    let largest_cell = LARGEST_CELL_EMS * context.body;
    Board::fit(
        maze,
        area,
        Look {
            labels,
            roomy_start,
            largest_cell,
            captions: false,
            always_named: context.always_names_squares,
        },
    )
}

/// The height that a diagram takes of `area`.
pub(super) fn diagram_height(context: &DrawContext, puzzle: &Puzzle, area: Size) -> f64 {
    board(context, puzzle, area).height
}

/// The size of the move numbers, as a share of a square.
fn number_share(puzzle: &Puzzle) -> f64 {
    const AT_EDGE: f64 = 0.3;
    const AT_CORNER: f64 = 0.35;
    const THREE_DIGIT_SHRINK: f64 = 0.75;
    let has_facing = puzzle.maze().rules().facing(&puzzle.state_after(0)).is_some();
    let share = if has_facing { AT_EDGE } else { AT_CORNER };
    if puzzle.route().len() < THREE_DIGITS { share } else { THREE_DIGIT_SHRINK * share }
}

/// Whether the numbers can be read in a diagram that fits `area`.
pub(super) fn is_legible(context: &DrawContext, puzzle: &Puzzle, area: Size) -> bool {
    let cell = board(context, puzzle, area).cell;
    match puzzle.maze().kind.appearance().answer_is_a_line {
        true => cell >= FINEST_CORRIDOR,
        false => cell * number_share(puzzle) >= context.smallest,
    }
}

/// Picks out a place with a dashed frame, which no kind uses as a symbol.
pub(super) fn ring(board: &Board<'_>, square: Square, block: &mut Block) {
    // In squares.
    const CORNER: f64 = 0.2;
    const LINE: f64 = 0.06;
    // In points. On a fine grid it takes in the neighbours, so that it can be found.
    const LEAST_SIDE: f64 = 22.0;
    const BROADEST_LINE: f64 = 3.0;
    let side = if square == board.maze.dot() { board.dot_pen(Ink::BLACK).size } else { board.cell }
        .max(LEAST_SIDE);
    let frame =
        Rect::from_center_size(board.centre(square), (side, side)).to_rounded_rect(CORNER * side);
    let line = (LINE * side).min(BROADEST_LINE);
    // The gaps must show where it runs along the grid's lines, but no wall may be hidden.
    if board.maze.kind.appearance().has_symbols {
        block.draw(Shape::stroked(frame, Stroke::new(Ink::WHITE, line)));
    }
    block.draw(Shape::stroked(frame, Stroke::new(Ink::BLACK, line).dashed(2.0 * line)));
}

/// A walls maze with its route, and a walk by hand if there is one.
pub(super) fn corridors(
    context: &DrawContext,
    puzzle: &Puzzle,
    walk: Option<&Walk>,
    area: Size,
) -> Block {
    let (board, mut block) = (board(context, puzzle, area), Block::default());
    if !puzzle.route().is_empty() {
        let ink = if walk.is_some() { grey::ROUTE_UNDER_WALK } else { grey::GUIDE };
        trail::route_in(&board, puzzle.route(), ink, &mut block);
    }
    for (index, attempt) in walk.iter().flat_map(|walk| &walk.attempts).enumerate() {
        trail::attempt(&board, attempt, index > 0, &mut block);
    }
    board.draw(context, &mut block, |_| Ink::BLACK);
    if board.cell < FINEST_CORRIDOR && walk.is_none() && !puzzle.route().is_empty() {
        trail::bold_route(&board, puzzle.route(), &mut block);
    }
    if let Some(detour) = puzzle.detour().filter(|_| walk.is_none()) {
        let fork = puzzle.state_after(detour.parts_after).square;
        trail::second_way(&board, fork, &detour.moves, &mut block);
        ring(&board, fork, &mut block);
    }
    block
}

/// The grid, faint, under the numbers of one stage.
pub(super) fn diagram(
    context: &DrawContext,
    puzzle: &Puzzle,
    stage: Range<usize>,
    area: Size,
) -> Block {
    /// A number on a badge, as a share of a bare one.
    const BADGE_TEXT: f64 = 0.67;
    /// In points: smaller white figures fill in.
    const LEAST_BADGE_TEXT: f64 = 6.5;
    // In ems of the number.
    const BADGE_RADIUS: f64 = 0.74;
    const THREE_DIGIT_RADIUS: f64 = 0.98;
    // In squares.
    const FRAME_LINE: f64 = 0.06;
    const COIN_RADIUS: f64 = 0.38;
    const COIN_LINE: f64 = 0.02;
    if puzzle.maze().kind.appearance().answer_is_a_line {
        return corridors(context, puzzle, None, area);
    }
    let (board, mut block) = (board(context, puzzle, area), Block::default());
    // Numbers get a badge each where there is room, and otherwise stand bare on fainter symbols.
    let badge_size = BADGE_TEXT * board.cell * number_share(puzzle);
    let badged = badge_size >= context.smallest.max(LEAST_BADGE_TEXT);
    let faint = if badged { grey::UNDER_BADGES } else { grey::BACKDROP };
    board.draw(context, &mut block, |_| faint);
    if board.maze.kind.appearance().ends == EndMarks::Frame {
        let line = FRAME_LINE * board.cell;
        let frame = board.square(board.maze.start).inflate(-line / 2.0, -line / 2.0);
        block.draw(Shape::stroked(frame, Stroke::new(Ink::BLACK, line)));
    }
    for square in puzzle.state_after(stage.start).counters.squares() {
        let pen = if square == board.maze.dot() { board.dot_pen(faint) } else { board.pen(faint) };
        let coin = |pen: Pen| {
            let rim = Pen { ink: Ink::BLACK, ..pen }.line(COIN_LINE);
            vec![Shape::outlined(marks::disc(pen, COIN_RADIUS), faint, rim)]
        };
        block.stamp(board.centre(square), context.stamp("pale coin", 0, pen, coin));
    }
    if let Some(fork) =
        puzzle.detour().map(|detour| detour.parts_after).filter(|fork| stage.contains(fork))
    {
        ring(&board, puzzle.state_after(fork).square, &mut block);
    }
    for index in stage.clone() {
        let to = &puzzle.route()[index].to;
        let facing = board.maze.rules().facing(to);
        let at =
            board.centre(to.square) + offset(&board, to, facing, place(puzzle, stage.start, index));
        let style = if badged || to.is_goal() {
            let pointing = facing.filter(|_| !to.is_goal());
            let size = badge_size.max(context.smallest);
            let is_short = puzzle.route().len() < THREE_DIGITS;
            let radius = if is_short { BADGE_RADIUS } else { THREE_DIGIT_RADIUS } * size;
            let badge = |pen: Pen| match pointing {
                Some(facing) => {
                    vec![Shape::filled(marks::player_outline(facing, pen.size), pen.ink)]
                }
                None => vec![Shape::filled(marks::disc(pen, 1.0), pen.ink)],
            };
            let variant = pointing.map_or(8, |facing| facing.eighths().into());
            block.stamp(at, context.stamp("badge", variant, Pen::new(radius, Ink::BLACK), badge));
            Style::bold(size).inked(Ink::WHITE)
        } else {
            Style::bold((board.cell * number_share(puzzle)).min(context.small))
        };
        context.label(&mut block, &(index + 1).to_string(), at, Align::Centre, style);
    }
    block
}

fn offset(board: &Board<'_>, state: &State, facing: Option<Heading>, place: usize) -> Vec2 {
    // In squares, from the middle along each axis.
    const TO_EDGE: f64 = 0.27;
    const TO_CORNER: f64 = 0.245;
    let (east, south) =
        facing.map_or([(-1, -1), (1, -1), (-1, 1), (1, 1)][place % PLACES], Heading::offset);
    let reach = board.cell
        * match facing {
            _ if state.is_goal() => 0.0,
            Some(_) => TO_EDGE,
            None => TO_CORNER,
        };
    Vec2::new(east.into(), south.into()) * reach
}
