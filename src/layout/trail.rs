//! Lines that show a way through a maze.

use super::scale::grey;
use crate::art::Board;
use crate::grid::Square;
use crate::rules::Move;
use crate::scene::{Block, Ink, Shape, Stroke, polygon, polyline};
use crate::solve::{Attempt, Hand};
use kurbo::{BezPath, Point, Vec2};

fn centres(board: &Board<'_>, moves: &[Move]) -> Vec<Point> {
    let squares = [board.maze.start].into_iter().chain(moves.iter().map(|step| step.to.square));
    squares.map(|square| board.centre(square)).collect()
}

/// A route along corridors, broad and grey so that it cannot be taken for a wall.
pub(super) fn route(board: &Board<'_>, moves: &[Move], block: &mut Block) {
    route_in(board, moves, grey::GUIDE, block);
}

pub(super) fn route_in(board: &Board<'_>, moves: &[Move], ink: Ink, block: &mut Block) {
    const SHARE_OF_CELL: f64 = 0.36;
    const BROADEST: f64 = 12.0;
    let stroke = Stroke::new(ink, (SHARE_OF_CELL * board.cell).min(BROADEST)).rounded();
    block.draw(Shape::stroked(polyline(centres(board, moves)), stroke));
}

/// Where a second route leaves the first at `fork`, as a row of dots.
pub(super) fn second_way(board: &Board<'_>, fork: Square, moves: &[Move], block: &mut Block) {
    const SHARE_OF_CELL: f64 = 0.16;
    let squares = [fork].into_iter().chain(moves.iter().map(|step| step.to.square));
    let stroke = Stroke::new(Ink::BLACK, SHARE_OF_CELL * board.cell);
    block.draw(Shape::stroked(
        polyline(squares.map(|square| board.centre(square))),
        stroke.dashed(stroke.width),
    ));
}

/// A route over a very fine maze: black, and cleared of the walls beside it.
pub(super) fn bold_route(board: &Board<'_>, moves: &[Move], block: &mut Block) {
    // In squares.
    const CLEARING: f64 = 1.5;
    const LINE: f64 = 0.62;
    for (ink, share) in [(Ink::WHITE, CLEARING), (Ink::BLACK, LINE)] {
        block.draw(Shape::stroked(
            polyline(centres(board, moves)),
            Stroke::new(ink, share * board.cell).rounded(),
        ));
    }
}

/// A jump as a curved arrow. It bows towards the middle of the grid, clear of the symbols that it
/// passes, and cannot be taken for one of the maze's own arrows.
pub(super) fn hop(board: &Board<'_>, from: Square, to: Square, block: &mut Block) {
    // In squares. Each end is drawn in from its square's middle, and set to one side.
    const TAIL_IN: f64 = 0.12;
    const TAIL_ASIDE: f64 = 0.36;
    const TIP_IN: f64 = 0.1;
    const TIP_ASIDE: f64 = 0.33;
    const BOW_PER_SQUARE: f64 = 0.2;
    const LEAST_BOW: f64 = 0.3;
    const MOST_BOW: f64 = 0.5;
    const HEAD_LENGTH: f64 = 0.3;
    const SHAFT: f64 = 0.09;
    const HEAD_OUTLINE: f64 = 0.01;
    const HALO: f64 = 0.08;
    /// A hop that goes this far along both axes is diagonal.
    const LEAST_SLANT: f64 = 0.1;
    /// Beside a diagonal, the next squares' symbols are nearer.
    const DIAGONAL_ROOM: f64 = 0.7;
    /// A tolerance, so that rounding cannot choose the side of a hop through the middle.
    const OFF_CENTRE: f64 = 0.01;
    let (here, there) = (board.centre(from), board.centre(to));
    let along = (there - here).normalize() * board.cell;
    let inwards = along.turn_90().dot(board.grid.center() - here) > OFF_CENTRE;
    let is_diagonal = along.x.abs().min(along.y.abs()) > LEAST_SLANT * board.cell;
    let room = if is_diagonal { DIAGONAL_ROOM } else { 1.0 };
    let aside = along.turn_90() * if inwards { room } else { -room };
    let tail = here + TAIL_IN * along + TAIL_ASIDE * aside;
    let tip = there - TIP_IN * along + TIP_ASIDE * aside;
    let bow = (BOW_PER_SQUARE * here.distance(there) / board.cell).clamp(LEAST_BOW, MOST_BOW);
    let control = tail.midpoint(tip) + bow * aside;
    let head = (tip - control).normalize() * HEAD_LENGTH * board.cell;
    let (neck, barb) = (tip - head, head.turn_90() / 2.0);
    let mut shaft = BezPath::new();
    shaft.move_to(tail);
    shaft.quad_to(control, neck);
    let point = polygon([tip, neck + barb, neck - barb]);
    for (ink, margin) in [(Ink::WHITE, HALO), (grey::ANNOTATION, 0.0)] {
        let line = |share: f64| Stroke::new(ink, (share + margin) * board.cell).rounded();
        block.draw(Shape::stroked(shaft.clone(), line(SHAFT)));
        block.draw(Shape::outlined(point.clone(), ink, line(HEAD_OUTLINE)));
    }
}

/// A walk, drawn along the side of the hand in use so that its way back shows apart.
pub(super) fn attempt(board: &Board<'_>, attempt: &Attempt, dashed: bool, block: &mut Block) {
    // In squares.
    const SOLID_OFFSET: f64 = 0.25;
    const DASHED_OFFSET: f64 = 0.12;
    const LINE: f64 = 0.04;
    const DASH: f64 = 0.12;
    // In points.
    const BROADEST_LINE: f64 = 1.4;
    const SHORTEST_DASH: f64 = 1.2;
    /// A cosine that parts a right angle from going straight on or turning back.
    const CORNER: f64 = 0.5;
    let points = centres(board, &attempt.moves);
    let offset = board.cell * if dashed { DASHED_OFFSET } else { SOLID_OFFSET };
    let side = |way: Vec2| way.turn_90() * if attempt.hand == Hand::Right { 1.0 } else { -1.0 };
    let ways: Vec<Vec2> = points.windows(2).map(|p| (p[1] - p[0]).normalize() * offset).collect();
    let (Some(&first), Some(&last)) = (ways.first(), ways.last()) else { return };
    let mut line = vec![points[0] + side(first)];
    for (pair, &corner) in ways.windows(2).zip(&points[1..]) {
        let (before, after) = (pair[0], pair[1]);
        match before.dot(after) / (offset * offset) {
            turn if turn < -CORNER => {
                line.extend([before, after].map(|w| corner + before + side(w)))
            }
            turn if turn < CORNER => line.push(corner + side(before) + side(after)),
            _ => {}
        }
    }
    line.push(points[points.len() - 1] + side(last));
    let stroke = Stroke::new(Ink::BLACK, (LINE * board.cell).min(BROADEST_LINE));
    let stroke = if dashed {
        stroke.dashed((DASH * board.cell).max(SHORTEST_DASH))
    } else {
        stroke.rounded()
    };
    block.draw(Shape::stroked(polyline(line), stroke));
}
