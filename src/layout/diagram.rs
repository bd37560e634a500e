//! The route as numbers on the grid. A route revisits squares, so a line would be unreadable.

use super::trail;
use crate::art::{Align, Board, DrawContext, EndMarks, Look, Pen, marks};
use crate::grid::Heading;
use crate::rules::State;
use crate::scene::{Block, Ink, Shape, Stroke, Style};
use crate::solve::Walk;
use crate::verify::Puzzle;
use kurbo::{Size, Vec2};
use std::ops::Range;

/// A square has a place for a number at each edge, or else at each corner.
const PLACES: usize = 4;

/// In narrower corridors a grey line is lost among the walls.
const FINEST_CORRIDOR: f64 = 4.5;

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
    let maze = puzzle.maze();
    let roomy_start = puzzle.route().iter().any(|step| step.to.square == maze.dot());
    let labels = (0.9 * context.small).max(context.smallest);
    Board::fit(
        maze,
        area,
        Look { labels, roomy_start, largest_cell: 8.5 * context.body, captions: false },
    )
}

/// The height that a diagram takes of `area`.
pub(super) fn diagram_height(context: &DrawContext, puzzle: &Puzzle, area: Size) -> f64 {
    board(context, puzzle, area).height
}

/// The size of the move numbers, as a share of a square.
fn number_share(puzzle: &Puzzle) -> f64 {
    let share =
        if puzzle.maze().rules().facing(&puzzle.state_after(0)).is_some() { 0.3 } else { 0.35 };
    if puzzle.route().len() < 100 { share } else { 0.75 * share }
}

/// Whether the numbers can be read in a diagram that fits `area`.
pub(super) fn is_legible(context: &DrawContext, puzzle: &Puzzle, area: Size) -> bool {
    let cell = board(context, puzzle, area).cell;
    match puzzle.maze().kind.appearance().answer_is_a_line {
        true => cell >= FINEST_CORRIDOR,
        false => cell * number_share(puzzle) >= context.smallest,
    }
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
        trail::route_in(
            &board,
            puzzle.route(),
            Ink::grey(if walk.is_some() { 25 } else { 50 }),
            &mut block,
        );
    }
    for (index, attempt) in walk.iter().flat_map(|walk| &walk.attempts).enumerate() {
        trail::attempt(&board, attempt, index > 0, &mut block);
    }
    board.draw(context, &mut block, |_| Ink::BLACK);
    if board.cell < FINEST_CORRIDOR && walk.is_none() && !puzzle.route().is_empty() {
        trail::bold_route(&board, puzzle.route(), &mut block);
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
    if puzzle.maze().kind.appearance().answer_is_a_line {
        return corridors(context, puzzle, None, area);
    }
    let (board, mut block) = (board(context, puzzle, area), Block::default());
    // Numbers get a badge each where there is room, and otherwise stand bare on fainter symbols.
    let badge_size = 0.67 * board.cell * number_share(puzzle);
    let badged = badge_size >= context.smallest.max(6.5);
    let faint = Ink::grey(if badged { 30 } else { 20 });
    board.draw(context, &mut block, |_| faint);
    if board.maze.kind.appearance().ends == EndMarks::Frame {
        let frame = board.square(board.maze.start).inflate(-0.03 * board.cell, -0.03 * board.cell);
        block.draw(Shape::stroked(frame, Stroke::new(Ink::BLACK, 0.06 * board.cell)));
    }
    for square in puzzle.state_after(stage.start).counters.squares() {
        let pen = if square == board.maze.dot() { board.dot_pen(faint) } else { board.pen(faint) };
        let coin = |pen: Pen| {
            vec![Shape::outlined(
                marks::disc(pen, 0.38),
                faint,
                Pen { ink: Ink::BLACK, ..pen }.line(0.02),
            )]
        };
        block.stamp(board.centre(square), context.stamp("pale coin", 0, pen, coin));
    }
    for index in stage.clone() {
        let to = &puzzle.route()[index].to;
        let facing = board.maze.rules().facing(to);
        let at =
            board.centre(to.square) + offset(&board, to, facing, place(puzzle, stage.start, index));
        let style = if badged || to.is_goal() {
            let pointing = facing.filter(|_| !to.is_goal());
            let size = badge_size.max(context.smallest);
            let radius = if puzzle.route().len() < 100 { 0.74 } else { 0.98 } * size;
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
    let (east, south) =
        facing.map_or([(-1, -1), (1, -1), (-1, 1), (1, 1)][place % PLACES], Heading::offset);
    let reach = board.cell
        * match facing {
            _ if state.is_goal() => 0.0,
            Some(_) => 0.27,
            None => 0.245,
        };
    Vec2::new(east.into(), south.into()) * reach
}
