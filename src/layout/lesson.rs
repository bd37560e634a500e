//! The rules of a kind, and a worked example that is played by those rules.

use super::example::{MARK_LINE, PLAYER_RADIUS, pictures};
use super::flow::{Flow, column_width, row};
use super::parts::{numbered, subhead};
use super::scale::space;
use crate::art::{Align, DrawContext, EndMarks, Mark, Pen, marks};
use crate::error::Result;
use crate::grid::Heading;
use crate::rules::Kind;
use crate::rules::{BLANK, Maze, State};
use crate::scene::{Block, Ink, Shape, Stamp, Style};
use crate::verify::{Puzzle, verify};
use kurbo::{Rect, Size};

/// The pictures of a worked example.
const FRAMES: usize = 3;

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

    pub fn name(self, context: &DrawContext) -> &str {
        context.kind_words(self.kind).get(if self.extra { "extra_name" } else { "name" })
    }

    pub fn credit(self, context: &DrawContext) -> &str {
        context.kind_words(self.kind).get("credit")
    }

    pub fn example(self) -> Puzzle {
        let text = self.kind.art().example(self.extra);
        let read = Maze::read("example", text.as_bytes());
        read.and_then(|mut file| verify(file.mazes.remove(0)))
            .expect("each kind's example is tested")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lesson<'a> {
    context: &'a DrawContext,
    topic: Topic,
    blanks: bool,
    marked_start: bool,
    /// Worded for a maze on the floor.
    pub walking: bool,
}

impl<'a> Lesson<'a> {
    /// The lesson for `topic`. It mentions empty squares and a marked start if `mazes` have any.
    pub fn new<'m>(
        context: &'a DrawContext,
        topic: Topic,
        mazes: impl IntoIterator<Item = &'m Maze>,
    ) -> Self {
        let has_blanks = |maze: &Maze| {
            maze.cells.iter().filter(|&&cell| cell == BLANK).count()
                > usize::from(maze.facts().goal_is_blank)
        };
        let has_marked_start = |maze: &Maze| {
            !maze.facts().ends_are_dots && maze.rules().is_marked(maze.cell(maze.start))
        };
        let mut lesson =
            Self { context, topic, blanks: false, marked_start: false, walking: false };
        for maze in mazes.into_iter().filter(|maze| Topic::of(maze) == topic) {
            lesson.blanks |= has_blanks(maze);
            lesson.marked_start |= has_marked_start(maze);
        }
        lesson
    }

    pub fn in_context(self, context: &DrawContext) -> Lesson<'_> {
        Lesson { context, ..self }
    }

    /// The lesson down the full width of a page, or of several.
    pub fn add_to(self, flow: &mut Flow) -> Result<()> {
        let (context, size, width) = (self.context, self.context.body, flow.area.width);
        flow.add(
            space::SECTION * size,
            subhead(context, context.words.get("lesson.rules"), width),
        )?;
        for part in self.rules(width).into_iter().chain([self.key(width)]) {
            flow.add(space::PARAGRAPH * size, part)?;
        }
        self.add_example_to(flow)
    }

    pub fn add_example_to(self, flow: &mut Flow) -> Result<()> {
        /// In ems of a caption: on a narrower page the frames go one to a row.
        const LEAST_WIDTH_ABREAST: f64 = 32.0;
        // Pictures, as shares of the page's width.
        const USUAL_HEIGHT: f64 = 0.42;
        const LEAST_HEIGHT: f64 = 0.22;
        const WIDTH_IN_ROW: f64 = 0.4;
        const MOST_HEIGHT_IN_ROW: f64 = 0.5;
        let (context, size, width) = (self.context, self.context.body, flow.area.width);
        let mut block = subhead(context, context.words.get("lesson.example"), width);
        let (above, between) = (space::SECTION * size, space::FIGURE * size);
        block.stack(space::CAPTION * size, self.legend(self.player_entries(), width));
        if width >= LEAST_WIDTH_ABREAST * context.small {
            // The pictures shrink a little to stay on the page of the rules.
            let spare = flow.room(above) - block.height - size - self.frames(width, 0.0).height;
            let usual = USUAL_HEIGHT * width;
            let height = if spare > LEAST_HEIGHT * width { spare.min(usual) } else { usual };
            block.stack(between, self.frames(width, height));
            return flow.add(above, block);
        }
        let height = (flow.area.height - block.height) / FRAMES as f64 - size;
        let picture = Size::new(WIDTH_IN_ROW * width, height.min(MOST_HEIGHT_IN_ROW * width));
        let rows = self.frame_rows(width, picture);
        flow.keep(above, block.height + rows.iter().map(|row| row.height + between).sum::<f64>());
        flow.add(above, block)?;
        rows.into_iter().try_for_each(|row| flow.add(between, row))
    }

    /// Rules and example side by side, or one above the other where that would be cramped.
    pub fn band(self, width: f64) -> Block {
        // In ems.
        const BETWEEN_RULES: f64 = 0.35;
        const ABOVE_KEYS: f64 = 0.6;
        const GUTTER: f64 = 1.6;
        const SYMBOLS_HEIGHT: f64 = 11.5;
        const CORRIDORS_HEIGHT: f64 = 6.5;
        const TWO_COLUMNS_FROM: f64 = 40.0;
        // The rules' share of the width.
        const USUAL_SHARE: f64 = 0.43;
        const EVEN_SHARE: f64 = 0.49;
        let size = self.context.body;
        let with_rules = |width: f64| {
            let mut block = subhead(self.context, self.context.words.get("lesson.rules"), width);
            self.rules(width).into_iter().for_each(|part| block.stack(BETWEEN_RULES * size, part));
            block
        };
        let with_example = |width: f64| {
            let mut block = subhead(self.context, self.context.words.get("lesson.example"), width);
            let has_symbols = self.topic.kind.appearance().has_symbols;
            let height = if has_symbols { SYMBOLS_HEIGHT } else { CORRIDORS_HEIGHT } * size;
            block.stack(space::PARAGRAPH * size, self.frames(width, height));
            let mut keys = self.legend(self.player_entries(), width);
            keys.stack(0.0, self.key(width));
            block.stack(ABOVE_KEYS * size, keys);
            block
        };
        if width < TWO_COLUMNS_FROM * size {
            let mut block = with_rules(width);
            block.stack(size, with_example(width));
            return block;
        }
        let gap = GUTTER * size;
        let beside =
            |left: f64| row([with_rules(left), with_example(width - left - gap)], left + gap);
        // The example keeps the wider column unless the rules would stand a line or two taller.
        let (usual, even) = (beside(USUAL_SHARE * width), beside(EVEN_SHARE * width));
        if even.height + size < usual.height { even } else { usual }
    }

    /// The aim, then each rule.
    pub fn rules(self, width: f64) -> Vec<Block> {
        let (context, words) = (self.context, self.context.kind_words(self.topic.kind));
        let key = |name: &str| format!("{}{name}", if self.walking { "walking_" } else { "" });
        let mut rules = words.list(&key("rules")).to_vec();
        if self.topic.extra {
            rules.insert(rules.len() - 1, words.get(&key("extra")).into());
        }
        if let Some(last) = rules.last_mut().filter(|_| self.blanks && words.has("blanks")) {
            *last = format!("{last} {}", words.get("blanks"));
        }
        let mut aim = words.get(&key("aim")).to_owned();
        if self.marked_start {
            aim = format!("{aim} {}", words.get("marked_start"));
        }
        let aim = context.prose(&aim, width, Align::Left, Style::plain(context.body));
        [aim].into_iter().chain(numbered(context, &rules, width)).collect()
    }

    /// Each symbol beside its meaning.
    pub fn key(self, width: f64) -> Block {
        self.legend(self.symbol_entries(), width)
    }

    fn key_pen(self) -> Pen {
        const EMS: f64 = 2.6;
        Pen::new(EMS * self.context.small, Ink::BLACK)
    }

    fn symbol_entries(self) -> Vec<Entry<'a>> {
        // Scales that make the marks of a key look alike in size.
        const START: f64 = 0.75;
        const FINE_SYMBOL: f64 = 1.5;
        const COIN: f64 = 0.9;
        let (context, kind, pen) = (self.context, self.topic.kind, self.key_pen());
        let mut entries = Vec::new();
        if kind.appearance().ends == EndMarks::Frame {
            let start = context.mark(Mark::StartSquare, pen.scaled(START));
            entries.push((start, context.words.get("lesson.key_start")));
            entries.push((context.mark(Mark::Finish, pen), context.words.get("lesson.key_finish")));
        }
        let symbol_pen =
            pen.scaled(if kind.appearance().has_fine_symbols { FINE_SYMBOL } else { 1.0 });
        for (cell, name) in kind.art().key(self.topic.extra) {
            entries
                .push((context.symbol(kind, cell, symbol_pen), context.kind_words(kind).get(name)));
        }
        if self.topic.extra && kind.facts().has_switchers {
            let coin = context.mark(Mark::Coin, pen.scaled(COIN));
            entries.push((coin, context.words.get("lesson.key_coin")));
        }
        entries
    }

    /// The marks of the example, where it shows a player.
    fn player_entries(self) -> Vec<Entry<'a>> {
        const RING_RADIUS: f64 = 0.27;
        let entry = |(variant, fill, key): (u16, Ink, &str)| {
            let player = |pen: Pen| {
                let outline = marks::player_outline(Heading::NORTH, PLAYER_RADIUS * pen.size);
                vec![Shape::outlined(outline, fill, pen.line(MARK_LINE))]
            };
            (
                self.context.stamp("player", variant, self.key_pen(), player),
                self.context.words.get(key),
            )
        };
        let marks = [(0, Ink::BLACK, "lesson.key_you"), (1, Ink::WHITE, "lesson.key_after")];
        let has_facing = self.topic.kind.rules().facing(&State::GOAL).is_some();
        let ring = self.context.stamp("picked", 0, self.key_pen(), |pen| {
            vec![Shape::stroked(marks::disc(pen, RING_RADIUS), pen.line(MARK_LINE))]
        });
        let picked = (ring, self.context.words.get("lesson.key_picked"));
        marks.into_iter().map(entry).chain([picked]).filter(|_| has_facing).collect()
    }

    /// Entries in as few lines as fit.
    fn legend(self, entries: Vec<Entry<'_>>, width: f64) -> Block {
        const LINE_PER_PEN: f64 = 0.85;
        let (style, line) = (Style::plain(self.context.small), LINE_PER_PEN * self.key_pen().size);
        let (mut block, mut x, mut top) = (Block::default(), 0.0, 0.0);
        for (stamp, meaning) in entries {
            let extent = stamp.iter().map(Shape::bounds).fold(Rect::ZERO, |a, b| a.union(b));
            let length =
                extent.width() + space::LABEL * style.size + self.context.width(meaning, style);
            if x > 0.0 && x + length > width {
                (x, top) = (0.0, top + line);
            }
            block.stamp((x - extent.x0, top + line / 2.0), stamp);
            self.context.label(
                &mut block,
                meaning,
                (x + length, top + line / 2.0),
                Align::Right,
                style,
            );
            (x, block.height) = (x + length + space::ENTRY * style.size, top + line);
        }
        block
    }

    /// The three frames side by side, each over its caption.
    fn frames(self, width: f64, picture_height: f64) -> Block {
        let gap = space::BLOCK * self.context.small;
        let each = column_width(width, FRAMES, gap);
        let frames = pictures(self.context, self.topic, Size::new(each, picture_height))
            .into_iter()
            .zip(self.captions(each));
        let captioned = frames.map(|(mut frame, caption)| {
            frame.stack(space::CAPTION * self.context.small, caption);
            frame
        });
        row(captioned, each + gap)
    }

    /// The three frames one to a row, each beside its caption.
    fn frame_rows(self, width: f64, picture: Size) -> Vec<Block> {
        let left = picture.width + self.context.body;
        let frames = pictures(self.context, self.topic, picture)
            .into_iter()
            .zip(self.captions(width - left));
        let captioned = frames.map(|(mut frame, caption)| {
            frame.place((left, ((frame.height - caption.height) / 2.0).max(0.0)), caption);
            frame
        });
        captioned.collect()
    }

    fn captions(self, width: f64) -> Vec<Block> {
        let words = self.context.kind_words(self.topic.kind);
        let captions = words.list(if self.topic.extra { "extra_frames" } else { "frames" });
        let caption = |(letter, text): (char, &String)| {
            self.context.prose(
                &format!("*{letter}.* {text}"),
                width,
                Align::Left,
                Style::plain(self.context.small),
            )
        };
        ('a'..).zip(captions).map(caption).collect()
    }
}
