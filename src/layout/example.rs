//! The three pictures of a worked example, each a real move of a real maze.

use super::lesson::Topic;
use super::scale::grey;
use super::trail;
use crate::art::{Board, DrawContext, Look, Mark, marks};
use crate::grid::{Heading, Square};
use crate::rules::{Move, State};
use crate::scene::{Block, Ink, Shape, Stroke};
use kurbo::{Affine, Circle, Size};

// In squares. The legend draws its player to match.
pub(super) const PLAYER_RADIUS: f64 = 0.19;
pub(super) const MARK_LINE: f64 = 0.04;

pub(super) fn pictures(context: &DrawContext, topic: Topic, area: Size) -> Vec<Block> {
    let example = topic.example();
    let board = Board::fit(example.maze(), area, Look::BARE);
    let picture = |index: usize| {
        let (from, step) = (example.state_after(index), &example.route()[index]);
        if topic.kind.appearance().answer_is_a_line {
            let mut block = Block::default();
            trail::route(
                &board,
                &example.route()[..[1, 2, usize::MAX][index].min(example.route().len())],
                &mut block,
            );
            board.draw(context, &mut block, |_| Ink::BLACK);
            block
        } else if topic.kind.rules().facing(&from).is_some() {
            looking_frame(context, &board, &from, step)
        } else {
            jumping_frame(context, &board, &from, step)
        }
    };
    (0..3).map(picture).collect()
}

/// A player, their line of sight, the symbol that they pick, and where it takes them.
fn looking_frame(context: &DrawContext, board: &Board<'_>, from: &State, step: &Move) -> Block {
    // In squares.
    const RING_RADIUS: f64 = 0.46;
    const RING_LINE: f64 = 0.045;
    const NEXT_SIGHT_INSET: f64 = 0.09;
    const NEXT_SIGHT_CORNER: f64 = 0.12;
    const NEXT_SIGHT_DASH: f64 = 0.1;
    // After a turn the player is where they were, so the two stand side by side.
    const PAIRED_RADIUS: f64 = 0.15;
    const PAIRED_SHIFT: f64 = 0.21;
    /// The second of the pair moves aside by this share of the first's shift.
    const SECOND_SHIFT: f64 = 0.8;
    let (maze, rules, mut block) = (board.maze, board.maze.rules(), Block::default());
    let span =
        |squares: &[Square]| squares.iter().map(|&s| board.square(s)).reduce(|a, b| a.union(b));
    let sight = rules.line_of_sight(maze, from);
    if let Some(band) = span(&sight) {
        block.draw(Shape::filled(band, grey::BACKDROP));
    }
    let is_turn = step.to.square == from.square;
    board.draw(context, &mut block, |square| match square {
        _ if sight.contains(&square) => Ink::BLACK,
        _ if is_turn && square == from.square => Ink::WHITE,
        _ => Ink::FAINT,
    });
    for square in from.counters.squares() {
        block.stamp(board.centre(square), context.mark(Mark::Coin, board.pen(Ink::BLACK)));
    }
    let pen = board.pen(Ink::BLACK);
    let ring = Circle::new(board.centre(step.symbol), RING_RADIUS * board.cell);
    block.draw(Shape::stroked(ring, pen.line(RING_LINE)));

    if let Some(band) = span(&rules.line_of_sight(maze, &step.to)).filter(|_| is_turn) {
        let dashes =
            Stroke::new(Ink::BLACK, MARK_LINE * board.cell).dashed(NEXT_SIGHT_DASH * board.cell);
        let (inset, corner) = (NEXT_SIGHT_INSET * board.cell, NEXT_SIGHT_CORNER * board.cell);
        block.draw(Shape::stroked(band.inflate(-inset, -inset).to_rounded_rect(corner), dashes));
    }
    let (radius, apart) =
        if is_turn { (PAIRED_RADIUS, PAIRED_SHIFT) } else { (PLAYER_RADIUS, 0.0) };
    for (state, side, fill) in [(from, -1.0, Ink::BLACK), (&step.to, SECOND_SHIFT, Ink::WHITE)] {
        let outline = marks::player_outline(
            rules.facing(state).unwrap_or(Heading::NORTH),
            radius * board.cell,
        );
        let at = board.centre(state.square) + (side * apart * board.cell, 0.0);
        block.draw(Shape::outlined(
            Affine::translate(at.to_vec2()) * outline,
            fill,
            pen.line(MARK_LINE),
        ));
    }
    block
}

/// The square that is obeyed, the square where it leads, and the hop between them.
fn jumping_frame(context: &DrawContext, board: &Board<'_>, from: &State, step: &Move) -> Block {
    let (in_play, mut block) = ([from.square, step.to.square], Block::default());
    board.draw(context, &mut block, |s| if in_play.contains(&s) { Ink::BLACK } else { Ink::FAINT });
    trail::hop(board, from.square, step.to.square, &mut block);
    block
}
