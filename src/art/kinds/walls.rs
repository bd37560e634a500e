//! Walls as long joined lines, with an arrow at each doorway.

use crate::art::marks::{self, Arrow};
use crate::art::{Appearance, Art, Board, EndMarks, KindWords, Pen};
use crate::grid::{Heading, Square};
use crate::rules::walls::{Walls, doorway, runs, wall};
use crate::rules::{Cell, Maze, Move, State};
use crate::scene::{Block, Ink, Shape, Stroke};
use kurbo::{Affine, BezPath, Vec2};

const EXAMPLE: &str = "kind: walls\nstart: A1\ngoal: D3
+  +--+--+--+
|     |     |
+--+  +  +  +
|        |  |
+  +--+--+  +
|        |  |
+--+--+--+  +";

impl Art for Walls {
    fn appearance(&self) -> &'static Appearance {
        &Appearance {
            has_symbols: false,
            has_fine_symbols: false,
            names_squares: false,
            ends: EndMarks::Doorways,
            answer_is_a_line: true,
            is_laid_in_tape: true,
        }
    }

    fn symbol(&self, _: Cell, _: Pen) -> Vec<Shape> {
        Vec::new()
    }

    fn symbol_name(&self, cell: Cell, words: KindWords<'_>) -> String {
        let open = Heading::STRAIGHT.into_iter().filter(|&side| cell & wall(side) == 0);
        let ways: Vec<String> = open.map(|side| words.heading(side).into()).collect();
        words.all.say(
            if ways.is_empty() { "play.walled_in" } else { "play.open_to" },
            &[("ways", &words.all.listed("and", &ways))],
        )
    }

    fn example(&self, _: bool) -> &'static str {
        EXAMPLE
    }

    fn key(&self, _: bool) -> Vec<(Cell, &'static str)> {
        Vec::new()
    }

    fn describe(&self, maze: &Maze, from: &State, step: &Move, words: KindWords<'_>) -> String {
        words.travel(maze, from, step, &[])
    }

    fn objection(
        &self,
        maze: &Maze,
        from: &State,
        to: Option<Square>,
        words: KindWords<'_>,
    ) -> Option<String> {
        let is_beside = maze
            .line(from.square, to?)
            .is_some_and(|(way, far)| far == 1 && way.eighths() % 2 == 0);
        Some(words.against(if is_beside { "walled" } else { "not_beside" }, maze, (from, to?), &[]))
    }

    fn ground(&self, board: &Board<'_>, block: &mut Block) {
        let (maze, mut lines) = (board.maze, BezPath::new());
        for run in runs(maze) {
            lines.move_to(board.at(run.from.0 as f64, run.from.1 as f64));
            lines.line_to(board.at(run.to.0 as f64, run.to.1 as f64));
        }
        block.draw(Shape::stroked(
            lines,
            Stroke::new(Ink::BLACK, (0.11 * board.cell).min(4.0)).rounded(),
        ));

        let pen = Pen::new(board.cell.min(70.0), Ink::BLACK);
        let start = marks::start_disc(pen);
        for (square, mark, turns) in [(maze.start, start, 2), (maze.goal, marks::finish(pen), 0)] {
            let centre = board.centre(square);
            block.stamp(centre, mark.into());
            let Some(side) = doorway(maze, square) else { continue };
            let outwards = Vec2::new(side.offset().0.into(), side.offset().1.into());
            let at = centre + outwards * (board.cell / 2.0 + 0.52 * board.apron);
            let arrow = Arrow::BOLD.outline(side.turned(turns), 1.15 * board.apron);
            block.draw(Shape::filled(Affine::translate(at.to_vec2()) * arrow, Ink::BLACK));
        }
    }
}
