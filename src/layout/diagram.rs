//! What answers and explanations draw on a grid: its board, a frame round a place, and corridors.

use super::scale::{grey, type_size};
use super::trail;
use crate::art::{Board, DrawContext, Look};
use crate::grid::Square;
use crate::rules::Maze;
use crate::scene::{Block, Ink, Shape, Stroke};
use crate::solve::Walk;
use crate::verify::Puzzle;
use kurbo::{Rect, Size};

/// In narrower corridors a grey line is lost among the walls.
const FINEST_CORRIDOR: f64 = 4.5;

/// The size of the column letters and row numbers of an answer.
pub(super) fn answer_labels(context: &DrawContext) -> f64 {
    (type_size::SMALL_PRINT * context.small).max(context.smallest)
}

/// A board for the answer to `puzzle`, which shows `maze`: the puzzle's own, or one of its shape.
pub(super) fn answer_board<'a>(
    context: &DrawContext,
    puzzle: &Puzzle,
    maze: &'a Maze,
    area: Size,
    largest_cell: f64,
) -> Board<'a> {
    let look = Look {
        labels: answer_labels(context),
        roomy_start: puzzle.route().iter().any(|step| step.to.square == maze.dot()),
        largest_cell,
        always_named: context.always_names_squares,
        ..Look::BARE
    };
    Board::fit(maze, area, look)
}

fn board<'a>(context: &DrawContext, puzzle: &'a Puzzle, area: Size) -> Board<'a> {
    const LARGEST_CELL_EMS: f64 = 8.5;
    answer_board(context, puzzle, puzzle.maze(), area, LARGEST_CELL_EMS * context.body)
}

/// Whether a route can be followed through corridors that fit `area`.
pub(super) fn has_clear_corridors(context: &DrawContext, puzzle: &Puzzle, area: Size) -> bool {
    board(context, puzzle, area).cell
        >= puzzle.maze().kind.appearance().as_clear_as(FINEST_CORRIDOR)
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

/// A maze of walls with its route, and a walk by hand if there is one.
pub(super) fn corridors(
    context: &DrawContext,
    puzzle: &Puzzle,
    walk: Option<&Walk>,
    area: Size,
) -> Block {
    let (mut board, mut block) = (board(context, puzzle, area), Block::default());
    board.is_under_a_route = true;
    let (has_lanes, mut lane) = (board.maze.kind.appearance().has_lanes, Block::default());
    match walk {
        _ if puzzle.route().is_empty() => {}
        Some(_) => trail::route_in(&board, puzzle.route(), grey::ROUTE_UNDER_WALK, &mut block),
        None => {
            trail::route(&board, puzzle.route(), if has_lanes { &mut lane } else { &mut block })
        }
    }
    for (index, attempt) in walk.iter().flat_map(|walk| &walk.attempts).enumerate() {
        trail::attempt(&board, attempt, index > 0, &mut block);
    }
    board.draw_around(context, &mut block, lane, |_| Ink::BLACK);
    if board.cell < FINEST_CORRIDOR && !has_lanes && walk.is_none() && !puzzle.route().is_empty() {
        trail::bold_route(&board, puzzle.route(), &mut block);
    }
    if let Some(detour) = puzzle.detour().filter(|_| walk.is_none()) {
        let fork = puzzle.state_after(detour.parts_after).square;
        trail::second_way(&board, fork, &detour.moves, &mut block);
        ring(&board, fork, &mut block);
    }
    block
}
