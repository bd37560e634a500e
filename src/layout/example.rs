//! The three pictures of a worked example, each a real move of a real maze.

use super::lesson::Topic;
use super::trail;
use crate::art::{Board, DrawContext, Look, Mark, marks};
use crate::grid::{Heading, Square};
use crate::rules::{Move, State};
use crate::scene::{Block, Ink, Shape, Stroke};
use kurbo::{Affine, Circle, Size};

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
    let (maze, rules, mut block) = (board.maze, board.maze.rules(), Block::default());
    let span =
        |squares: &[Square]| squares.iter().map(|&s| board.square(s)).reduce(|a, b| a.union(b));
    let sight = rules.line_of_sight(maze, from);
    if let Some(band) = span(&sight) {
        block.draw(Shape::filled(band, Ink::grey(20)));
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
    block.draw(Shape::stroked(
        Circle::new(board.centre(step.symbol), 0.46 * board.cell),
        pen.line(0.045),
    ));

    if let Some(band) = span(&rules.line_of_sight(maze, &step.to)).filter(|_| is_turn) {
        let dashes = Stroke::new(Ink::BLACK, 0.04 * board.cell).dashed(0.1 * board.cell);
        block.draw(Shape::stroked(
            band.inflate(-0.09 * board.cell, -0.09 * board.cell).to_rounded_rect(0.12 * board.cell),
            dashes,
        ));
    }
    // After a turn the player is where they were, so the two stand side by side.
    let (radius, apart) = if is_turn { (0.15, 0.21) } else { (0.19, 0.0) };
    for (state, side, fill) in [(from, -1.0, Ink::BLACK), (&step.to, 0.8, Ink::WHITE)] {
        let outline = marks::player_outline(
            rules.facing(state).unwrap_or(Heading::NORTH),
            radius * board.cell,
        );
        let at = board.centre(state.square) + (side * apart * board.cell, 0.0);
        block.draw(Shape::outlined(
            Affine::translate(at.to_vec2()) * outline,
            fill,
            pen.line(0.04),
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
