//! Lines that show a way through a maze.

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
    route_in(board, moves, Ink::grey(50), block);
}

pub(super) fn route_in(board: &Board<'_>, moves: &[Move], ink: Ink, block: &mut Block) {
    let stroke = Stroke::new(ink, (0.36 * board.cell).min(12.0)).rounded();
    block.draw(Shape::stroked(polyline(centres(board, moves)), stroke));
}

/// A route over a very fine maze: black, and cleared of the walls beside it.
pub(super) fn bold_route(board: &Board<'_>, moves: &[Move], block: &mut Block) {
    for (ink, share) in [(Ink::WHITE, 1.5), (Ink::BLACK, 0.62)] {
        block.draw(Shape::stroked(
            polyline(centres(board, moves)),
            Stroke::new(ink, share * board.cell).rounded(),
        ));
    }
}

/// A jump as a curved arrow. It bows towards the middle of the grid, clear of the symbols that it
/// passes, and cannot be taken for one of the maze's own arrows.
pub(super) fn hop(board: &Board<'_>, from: Square, to: Square, block: &mut Block) {
    let (here, there) = (board.centre(from), board.centre(to));
    let along = (there - here).normalize() * board.cell;
    let inwards = along.turn_90().dot(board.grid.center() - here) > 0.01;
    // Beside a diagonal, the next squares' symbols are nearer.
    let room = if along.x.abs().min(along.y.abs()) > 0.1 * board.cell { 0.7 } else { 1.0 };
    let aside = along.turn_90() * if inwards { room } else { -room };
    let (tail, tip) = (here + 0.12 * along + 0.36 * aside, there - 0.1 * along + 0.33 * aside);
    let bow = (0.2 * here.distance(there) / board.cell).clamp(0.3, 0.5);
    let control = tail.midpoint(tip) + bow * aside;
    let head = (tip - control).normalize() * 0.3 * board.cell;
    let (neck, barb) = (tip - head, 0.5 * head.turn_90());
    let mut shaft = BezPath::new();
    shaft.move_to(tail);
    shaft.quad_to(control, neck);
    let point = polygon([tip, neck + barb, neck - barb]);
    for (ink, margin) in [(Ink::WHITE, 0.08), (Ink::grey(65), 0.0)] {
        let line = |share: f64| Stroke::new(ink, (share + margin) * board.cell).rounded();
        block.draw(Shape::stroked(shaft.clone(), line(0.09)));
        block.draw(Shape::outlined(point.clone(), ink, line(0.01)));
    }
}

/// A walk, drawn along the side of the hand in use so that its way back shows apart.
pub(super) fn attempt(board: &Board<'_>, attempt: &Attempt, dashed: bool, block: &mut Block) {
    let points = centres(board, &attempt.moves);
    let offset = board.cell * if dashed { 0.12 } else { 0.25 };
    let side = |way: Vec2| way.turn_90() * if attempt.hand == Hand::Right { 1.0 } else { -1.0 };
    let ways: Vec<Vec2> = points.windows(2).map(|p| (p[1] - p[0]).normalize() * offset).collect();
    let (Some(&first), Some(&last)) = (ways.first(), ways.last()) else { return };
    let mut line = vec![points[0] + side(first)];
    for (pair, &corner) in ways.windows(2).zip(&points[1..]) {
        let (before, after) = (pair[0], pair[1]);
        match before.dot(after) / (offset * offset) {
            turn if turn < -0.5 => line.extend([before, after].map(|w| corner + before + side(w))),
            turn if turn < 0.5 => line.push(corner + side(before) + side(after)),
            _ => {}
        }
    }
    line.push(points[points.len() - 1] + side(last));
    let stroke = Stroke::new(Ink::BLACK, (0.04 * board.cell).min(1.4));
    let stroke =
        if dashed { stroke.dashed((0.12 * board.cell).max(1.2)) } else { stroke.rounded() };
    block.draw(Shape::stroked(polyline(line), stroke));
}
