//! The rules of a kind, and a worked example that is played by those rules.

use super::flow::{Flow, column_width, row};
use super::parts::{numbered, subhead};
use super::trail;
use crate::art::{Align, Board, Look, Mark, Pen, Studio, marks};
use crate::error::Result;
use crate::grid::{Heading, Square};
use crate::kinds::{Ends, Kind};
use crate::maze::{BLANK, Maze, Move, State};
use crate::scene::{Block, Ink, Shape, Stamp, Stroke, Style};
use crate::verify::{Puzzle, verify};
use kurbo::{Affine, Circle, Rect, Size};

/// A mark and its meaning.
type Entry<'a> = (Stamp, &'a str);

/// Mazes with the same topic are played by the same printed rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic {
    pub kind: Kind,
    /// With circles or counters.
    pub extra: bool,
}

impl Topic {
    pub fn of(maze: &Maze) -> Self {
        Self { kind: maze.kind, extra: maze.rules().has_extra(maze) }
    }

    pub fn name(self, studio: &Studio) -> &str {
        studio.kind_words(self.kind).get(if self.extra { "extra_name" } else { "name" })
    }

    pub fn credit(self, studio: &Studio) -> &str {
        studio.kind_words(self.kind).get("credit")
    }

    pub fn example(self) -> Puzzle {
        let text = self.kind.rules().example(self.extra);
        let read = Maze::read("example", text.as_bytes());
        read.and_then(|mut file| verify(file.mazes.remove(0)))
            .expect("each kind's example is tested")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lesson<'a> {
    studio: &'a Studio,
    topic: Topic,
    blanks: bool,
    /// Worded for a maze on the floor.
    pub walking: bool,
}

impl<'a> Lesson<'a> {
    /// The lesson for `topic`, which mentions empty squares if any of its `mazes` has one.
    pub fn new<'m>(
        studio: &'a Studio,
        topic: Topic,
        mazes: impl IntoIterator<Item = &'m Maze>,
    ) -> Self {
        let has_blanks = |maze: &Maze| {
            maze.cells.iter().filter(|&&cell| cell == BLANK).count() > usize::from(!maze.has_dots())
        };
        let blanks = mazes.into_iter().any(|maze| Topic::of(maze) == topic && has_blanks(maze));
        Self { studio, topic, blanks, walking: false }
    }

    pub fn in_studio(self, studio: &Studio) -> Lesson<'_> {
        Lesson { studio, topic: self.topic, blanks: self.blanks, walking: self.walking }
    }

    /// The lesson down the full width of a page, or of several.
    pub fn add_to(self, flow: &mut Flow) -> Result<()> {
        let (studio, size, width) = (self.studio, self.studio.body, flow.area.width);
        flow.add(1.4 * size, subhead(studio, studio.words.get("lesson.rules"), width))?;
        for part in self.rules(width).into_iter().chain([self.key(width)]) {
            flow.add(0.5 * size, part)?;
        }
        self.add_example_to(flow)
    }

    pub fn add_example_to(self, flow: &mut Flow) -> Result<()> {
        let (studio, size, width) = (self.studio, self.studio.body, flow.area.width);
        let mut block = subhead(studio, studio.words.get("lesson.example"), width);
        block.stack(0.3 * size, self.legend(self.player_entries(), width));
        if width >= 32.0 * studio.small {
            // The pictures shrink a little to stay on the page of the rules.
            let spare =
                flow.room(1.4 * size) - block.height - size - self.frames(width, 0.0).height;
            let height = if spare > 0.22 * width { spare.min(0.42 * width) } else { 0.42 * width };
            block.stack(0.7 * size, self.frames(width, height));
            return flow.add(1.4 * size, block);
        }
        let height = (flow.area.height - block.height) / 3.0 - size;
        let rows = self.frame_rows(width, Size::new(0.4 * width, height.min(0.5 * width)));
        flow.keep(
            1.4 * size,
            block.height + rows.iter().map(|row| row.height + 0.7 * size).sum::<f64>(),
        );
        flow.add(1.4 * size, block)?;
        rows.into_iter().try_for_each(|row| flow.add(0.7 * size, row))
    }

    /// Rules and example side by side, or one above the other where that would be cramped.
    pub fn band(self, width: f64) -> Block {
        let size = self.studio.body;
        let with_rules = |width: f64| {
            let mut block = subhead(self.studio, self.studio.words.get("lesson.rules"), width);
            self.rules(width).into_iter().for_each(|part| block.stack(0.35 * size, part));
            block
        };
        let with_example = |width: f64| {
            let mut block = subhead(self.studio, self.studio.words.get("lesson.example"), width);
            block.stack(
                0.5 * size,
                self.frames(width, if self.topic.kind.has_walls() { 6.5 } else { 11.5 } * size),
            );
            let mut keys = self.legend(self.player_entries(), width);
            keys.stack(0.0, self.key(width));
            block.stack(0.6 * size, keys);
            block
        };
        if width < 40.0 * size {
            let mut block = with_rules(width);
            block.stack(size, with_example(width));
            return block;
        }
        let gap = 1.6 * size;
        let beside =
            |left: f64| row([with_rules(left), with_example(width - left - gap)], left + gap);
        // The example keeps the wider column unless the rules would stand a line or two taller.
        let (usual, even) = (beside(0.43 * width), beside(0.49 * width));
        if even.height + size < usual.height { even } else { usual }
    }

    /// The aim, then each rule.
    pub fn rules(self, width: f64) -> Vec<Block> {
        let (studio, words) = (self.studio, self.studio.kind_words(self.topic.kind));
        let key = |name: &str| format!("{}{name}", if self.walking { "walking_" } else { "" });
        let mut rules = words.list(&key("rules")).to_vec();
        if self.topic.extra {
            rules.insert(rules.len() - 1, words.get(&key("extra")).into());
        }
        if let Some(last) = rules.last_mut().filter(|_| self.blanks && words.has("blanks")) {
            *last = format!("{last} {}", words.get("blanks"));
        }
        let aim =
            studio.prose(words.get(&key("aim")), width, Align::Left, Style::plain(studio.body));
        [aim].into_iter().chain(numbered(studio, &rules, width)).collect()
    }

    /// Each symbol beside its meaning.
    pub fn key(self, width: f64) -> Block {
        self.legend(self.symbol_entries(), width)
    }

    fn key_pen(self) -> Pen {
        Pen::new(2.6 * self.studio.small, Ink::BLACK)
    }

    fn symbol_entries(self) -> Vec<Entry<'a>> {
        let (studio, kind, pen) = (self.studio, self.topic.kind, self.key_pen());
        let mut entries = Vec::new();
        if kind.facts().ends == Ends::Squares {
            let start = studio.mark(Mark::StartSquare, pen.scaled(0.75));
            entries.push((start, studio.words.get("lesson.key_start")));
            entries.push((studio.mark(Mark::Finish, pen), studio.words.get("lesson.key_finish")));
        }
        let symbol_pen = pen.scaled(if kind.rules().has_fine_symbols() { 1.5 } else { 1.0 });
        for (cell, name) in kind.rules().key(self.topic.extra) {
            entries
                .push((studio.symbol(kind, cell, symbol_pen), studio.kind_words(kind).get(name)));
        }
        if self.topic.extra && kind.facts().has_switchers {
            let coin = studio.mark(Mark::Coin, pen.scaled(0.9));
            entries.push((coin, studio.words.get("lesson.key_coin")));
        }
        entries
    }

    /// The marks of the example, where it shows a player.
    fn player_entries(self) -> Vec<Entry<'a>> {
        let entry = |(variant, fill, key): (u16, Ink, &str)| {
            let player = |pen: Pen| {
                vec![Shape::outlined(
                    marks::player_outline(Heading::NORTH, 0.19 * pen.size),
                    fill,
                    pen.line(0.04),
                )]
            };
            (
                self.studio.stamp("player", variant, self.key_pen(), player),
                self.studio.words.get(key),
            )
        };
        let marks = [(0, Ink::BLACK, "lesson.key_you"), (1, Ink::WHITE, "lesson.key_after")];
        let has_facing = self.topic.kind.rules().facing(&State::GOAL).is_some();
        let ring = self.studio.stamp("picked", 0, self.key_pen(), |pen| {
            vec![Shape::stroked(marks::disc(pen, 0.27), pen.line(0.04))]
        });
        let picked = (ring, self.studio.words.get("lesson.key_picked"));
        marks.into_iter().map(entry).chain([picked]).filter(|_| has_facing).collect()
    }

    /// Entries in as few lines as fit.
    fn legend(self, entries: Vec<Entry<'_>>, width: f64) -> Block {
        let (style, line) = (Style::plain(self.studio.small), 0.85 * self.key_pen().size);
        let (mut block, mut x, mut top) = (Block::default(), 0.0, 0.0);
        for (stamp, meaning) in entries {
            let extent = stamp.iter().map(Shape::bounds).fold(Rect::ZERO, |a, b| a.union(b));
            let length = extent.width() + 0.4 * style.size + self.studio.width(meaning, style);
            if x > 0.0 && x + length > width {
                (x, top) = (0.0, top + line);
            }
            block.stamp((x - extent.x0, top + line / 2.0), stamp);
            self.studio.label(
                &mut block,
                meaning,
                (x + length, top + line / 2.0),
                Align::Right,
                style,
            );
            (x, block.height) = (x + length + 1.2 * style.size, top + line);
        }
        block
    }

    /// The three frames side by side, each over its caption.
    fn frames(self, width: f64, picture_height: f64) -> Block {
        let gap = 1.3 * self.studio.small;
        let each = column_width(width, 3, gap);
        let frames =
            self.pictures(Size::new(each, picture_height)).into_iter().zip(self.captions(each));
        let captioned = frames.map(|(mut frame, caption)| {
            frame.stack(0.3 * self.studio.small, caption);
            frame
        });
        row(captioned, each + gap)
    }

    /// The three frames one to a row, each beside its caption.
    fn frame_rows(self, width: f64, picture: Size) -> Vec<Block> {
        let left = picture.width + self.studio.body;
        let frames = self.pictures(picture).into_iter().zip(self.captions(width - left));
        let captioned = frames.map(|(mut frame, caption)| {
            frame.place((left, ((frame.height - caption.height) / 2.0).max(0.0)), caption);
            frame
        });
        captioned.collect()
    }

    fn captions(self, width: f64) -> Vec<Block> {
        let words = self.studio.kind_words(self.topic.kind);
        let captions = words.list(if self.topic.extra { "extra_frames" } else { "frames" });
        let caption = |(letter, text): (char, &String)| {
            self.studio.prose(
                &format!("*{letter}.* {text}"),
                width,
                Align::Left,
                Style::plain(self.studio.small),
            )
        };
        ('a'..).zip(captions).map(caption).collect()
    }

    fn pictures(self, area: Size) -> Vec<Block> {
        let example = self.topic.example();
        let board = Board::fit(example.maze(), area, Look::BARE);
        let picture = |index: usize| {
            let (from, step) = (example.state_after(index), &example.route()[index]);
            if self.topic.kind.has_walls() {
                let mut block = Block::default();
                trail::route(
                    &board,
                    &example.route()[..[1, 2, usize::MAX][index].min(example.route().len())],
                    &mut block,
                );
                board.draw(self.studio, &mut block, |_| Ink::BLACK);
                block
            } else if self.topic.kind.rules().facing(&from).is_some() {
                self.looking_frame(&board, &from, step)
            } else {
                self.jumping_frame(&board, &from, step)
            }
        };
        (0..3).map(picture).collect()
    }

    /// A player, their line of sight, the symbol that they pick, and where it takes them.
    fn looking_frame(self, board: &Board<'_>, from: &State, step: &Move) -> Block {
        let (maze, rules, mut block) = (board.maze, board.maze.rules(), Block::default());
        let span =
            |squares: &[Square]| squares.iter().map(|&s| board.square(s)).reduce(|a, b| a.union(b));
        let sight = rules.line_of_sight(maze, from);
        if let Some(band) = span(&sight) {
            block.draw(Shape::filled(band, Ink::grey(20)));
        }
        let is_turn = step.to.square == from.square;
        board.draw(self.studio, &mut block, |square| match square {
            _ if sight.contains(&square) => Ink::BLACK,
            _ if is_turn && square == from.square => Ink::WHITE,
            _ => Ink::FAINT,
        });
        for square in from.counters.squares() {
            block.stamp(board.centre(square), self.studio.mark(Mark::Coin, board.pen(Ink::BLACK)));
        }
        let pen = board.pen(Ink::BLACK);
        block.draw(Shape::stroked(
            Circle::new(board.centre(step.symbol), 0.46 * board.cell),
            pen.line(0.045),
        ));

        if let Some(band) = span(&rules.line_of_sight(maze, &step.to)).filter(|_| is_turn) {
            let dashes = Stroke::new(Ink::BLACK, 0.04 * board.cell).dashed(0.1 * board.cell);
            block.draw(Shape::stroked(
                band.inflate(-0.09 * board.cell, -0.09 * board.cell)
                    .to_rounded_rect(0.12 * board.cell),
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

    /// A broad grey arrow from the square that is obeyed to the square where it leads.
    fn jumping_frame(self, board: &Board<'_>, from: &State, step: &Move) -> Block {
        let (maze, mut block) = (board.maze, Block::default());
        let in_play = [from.square, step.to.square];
        board.draw(self.studio, &mut block, |s| {
            if in_play.contains(&s) { Ink::BLACK } else { Ink::FAINT }
        });
        let (here, there) = (board.centre(from.square), board.centre(step.to.square));
        let tip = here.distance(there) / board.cell - 0.24;
        let arrow = marks::Arrow {
            tip,
            tail: -0.2,
            head_length: 0.32,
            head_width: 0.56,
            shaft_width: 0.24,
        };
        let outline = arrow.outline(
            Heading::between(maze.place(from.square), maze.place(step.to.square)),
            board.cell,
        );
        let edge = Stroke::new(Ink::WHITE, 0.04 * board.cell);
        block.draw(Shape::outlined(
            Affine::translate(here.to_vec2()) * outline,
            Ink::grey(50),
            edge,
        ));
        for square in in_play.into_iter().filter(|&square| square != State::GOAL_SQUARE) {
            block.stamp(
                board.centre(square),
                self.studio.symbol(maze.kind, maze.cell(square), board.pen(Ink::BLACK)),
            );
        }
        block
    }
}
