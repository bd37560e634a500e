//! A full answer: diagrams, and the moves in plain words.

use super::diagram::{corridors, diagram, is_legible, stage_name, stages};
use super::flow::{Flow, column_width, row};
use super::lesson::Topic;
use super::parts::{both_ends, brief_facts, id_text, rule, small_print, subhead};
use super::scale::{space, tolerance, type_size, weight};
use crate::art::{Align, DrawContext, Pen, fork_note, narrate};
use crate::error::Result;
use crate::scene::{Block, Ink, Style};
use crate::solve::{Hand, Method, Walk};
use crate::verify::{Puzzle, Verdict};
use kurbo::Size;
use std::ops::Range;

/// Stages beyond this many are joined where no numbers would collide.
const MOST_STAGES: usize = 12;

const MOST_DIAGRAMS_ACROSS: usize = 4;
const MOST_LIST_COLUMNS: usize = 3;

pub(super) struct Answer<'a> {
    pub context: &'a DrawContext,
    pub puzzle: &'a Puzzle,
    pub name: &'a str,
    /// A method by hand to draw on a walls maze.
    pub method: Option<(Method, Hand)>,
    /// It has the page to itself, so its diagram may be large.
    pub alone: bool,
}

impl Answer<'_> {
    pub fn add_to(&self, flow: &mut Flow) -> Result<()> {
        let walk = self
            .method
            .map(|(method, hand)| Walk::new(self.puzzle.maze(), method, hand))
            .transpose()?;
        let heading = self.heading(flow.area.width, walk.as_ref());
        // A line can show both routes on one grid, but numbers cannot.
        let is_a_line = self.puzzle.maze().kind.appearance().answer_is_a_line;
        let Some(second) = self.puzzle.by_second_route().filter(|_| !is_a_line) else {
            return self.add_route(heading, walk, flow);
        };
        Answer { alone: false, ..*self }.add_route(heading, None, flow)?;
        let (words, width) = (&self.context.words, flow.area.width);
        let moves = words.count("common.moves", second.route().len());
        let heading =
            subhead(self.context, &words.say("answer.second", &[("moves", &moves)]), width);
        Answer { puzzle: &second, alone: false, ..*self }.add_route(heading, None, flow)
    }

    /// The diagrams and the moves, under `block`.
    fn add_route(&self, mut block: Block, walk: Option<Walk>, flow: &mut Flow) -> Result<()> {
        const BETWEEN_ANSWERS: f64 = 2.2;
        /// A list goes beside its diagram if it takes no more of the page's height than this,
        const TALLEST_LIST_BESIDE: f64 = 0.42;
        /// and the diagram would be legible even at this scale.
        const LEGIBLE_AT: f64 = 0.8;
        /// Such answers grow until this many fill a page.
        const ANSWERS_A_PAGE: f64 = 3.0;
        let (context, puzzle, area) = (self.context, self.puzzle, flow.area);
        let (gap, between) = (context.body, BETWEEN_ANSWERS * context.body);
        let free = Size::new(area.width, area.height - block.height - gap);
        if puzzle.maze().kind.appearance().answer_is_a_line {
            let half = Size::new(free.width, free.height - (area.height + between) / 2.0);
            let shares = !self.alone && walk.is_none() && is_legible(context, puzzle, half);
            block.stack(
                gap,
                corridors(context, puzzle, walk.as_ref(), if shares { half } else { free }),
            );
            return flow.add(between, block);
        }
        if puzzle.verdict() == Verdict::Unsolvable {
            return flow.add(between, block);
        }

        let (stages, (moves, list_width)) =
            (stages(puzzle, MOST_STAGES), self.move_list(area.width));
        let line = moves.iter().map(|entry| entry.height).fold(0.0, f64::max);
        let list_height = line * moves.len() as f64;
        let others = (ANSWERS_A_PAGE - 1.0) * (area.height + between) / ANSWERS_A_PAGE;
        let share = free.height - others - tolerance::SPARE;
        let beside =
            Size::new(area.width - list_width - gap, list_height.max(share).min(free.height));
        let roomy = beside * LEGIBLE_AT;
        if !self.alone
            && stages.len() == 1
            && list_height <= TALLEST_LIST_BESIDE * area.height
            && is_legible(context, puzzle, roomy)
        {
            let mut list = Block::default();
            moves.into_iter().for_each(|entry| list.stack(0.0, entry));
            let diagram = diagram(context, puzzle, stages[0].clone(), beside);
            block.stack(gap, row([diagram, list], beside.width + gap));
            return flow.add(between, block);
        }

        let columns =
            (((area.width + gap) / (list_width + gap)) as usize).clamp(1, MOST_LIST_COLUMNS);
        let list_height = line * moves.len().div_ceil(columns) as f64;
        let mut diagrams = self.diagram_rows(&stages, free, list_height + gap).into_iter();
        let rest: f64 = diagrams.as_slice().iter().map(|row| row.height + gap).sum();
        flow.keep(between, (block.height + rest + gap + list_height).min(area.height));
        block.stack(gap, diagrams.next().unwrap_or_default());
        flow.add(between, block)?;
        diagrams.try_for_each(|row| flow.add(gap, row))?;
        flow.add_columns(
            gap,
            &Block::default(),
            moves,
            columns,
            column_width(area.width, columns, gap) + gap,
        )
    }

    fn heading(&self, width: f64, walk: Option<&Walk>) -> Block {
        let (context, puzzle) = (self.context, self.puzzle);
        let facts = brief_facts(context, puzzle);
        let facts = (facts.as_str(), Style::plain(context.body));
        let name = (self.name, Style::bold(type_size::HEADING * context.body));
        let mut block = both_ends(context, name, facts, width);
        block.stack(space::HAIR * context.body, rule(width, weight::HAIRLINE));
        let id = context.paragraph(
            &id_text(context, puzzle.maze()),
            width,
            Align::Left,
            small_print(context),
        );
        block.stack(space::TIGHT * context.body, id);
        let mut notes = match puzzle.verdict() {
            Verdict::Unsolvable => vec![context.words.get("answer.none").to_owned()],
            Verdict::Multiple => vec![context.words.get("answer.one_of_many").to_owned()],
            Verdict::Unique => Vec::new(),
        };
        match (walk, self.method) {
            (Some(walk), Some(method)) => notes.extend(self.walk_notes(walk, method)),
            _ if puzzle.moves().is_some() => {
                notes.push(diagram_key(context, Topic::of(puzzle.maze())));
                let is_a_line = puzzle.maze().kind.appearance().answer_is_a_line;
                if let Some(fork) = fork_note(puzzle, &context.words) {
                    notes.extend(is_a_line.then(|| context.words.get("answer.second_line").into()));
                    notes.extend([fork, context.words.get("answer.fork_key").into()]);
                }
            }
            _ => {}
        }
        block.stack(
            space::HAIR * context.body,
            context.prose(&notes.join(" "), width, Align::Left, Style::plain(context.small)),
        );
        block
    }

    fn walk_notes(&self, walk: &Walk, (method, hand): (Method, Hand)) -> Vec<String> {
        let words = &self.context.words;
        let hand = &words.list("answer.hands")[hand as usize];
        let method = crate::templates::filled(
            &words.list("answer.methods")[method as usize],
            &[("hand", hand)],
        );
        let moves = words.count("common.moves", walk.length());
        let shortest = words.count("common.moves", self.puzzle.route().len());
        let keys = [
            (walk.reaches_goal(), "answer.walk_solved"),
            (!walk.reaches_goal(), "answer.walk_failed"),
            (!walk.reaches_goal() && self.puzzle.moves().is_some(), "answer.walk_missed"),
            (true, "answer.walk_key"),
            (walk.attempts.len() > 1, "answer.walk_second"),
        ];
        let say = |key| {
            words.say(key, &[("method", &method), ("moves", &moves), ("shortest", &shortest)])
        };
        keys.into_iter().filter(|key| key.0).map(|key| say(key.1)).collect()
    }

    /// Rows of diagrams, small enough to leave `reserved` on the page where they stay legible.
    /// There are none if the grid is too fine for numbers even at full size.
    fn diagram_rows(&self, stages: &[Range<usize>], free: Size, reserved: f64) -> Vec<Block> {
        const CAPTION_EMS: f64 = 2.0;
        /// Of the free height, so that another answer can share the page.
        const TALLEST_SHARED: f64 = 0.45;
        let (context, gap) = (self.context, self.context.body);
        let caption = if stages.len() > 1 { CAPTION_EMS * context.body } else { 0.0 };
        let tallest = if self.alone { free.height } else { TALLEST_SHARED * free.height };
        let area = |across: usize, height: f64| {
            Size::new(column_width(free.width, across, gap), height - caption)
        };
        let across_options = (1..=stages.len().min(MOST_DIAGRAMS_ACROSS)).rev();
        let compact = across_options.clone().map(|across| {
            let rows = stages.len().div_ceil(across);
            (across, area(across, column_width(free.height - reserved, rows, gap).min(tallest)))
        });
        let legible = |&(_, area): &(usize, Size)| is_legible(context, self.puzzle, area);
        let largest =
            compact.filter(legible).max_by(|a, b| a.1.min_side().total_cmp(&b.1.min_side()));
        let sprawling =
            || across_options.map(|across| (across, area(across, free.height))).find(legible);
        let Some((across, area)) = largest.or_else(sprawling) else { return Vec::new() };
        let captioned =
            |stage: &Range<usize>| stage_diagram(context, self.puzzle, stage, stages.len(), area);
        stages
            .chunks(across)
            .map(|stages| row(stages.iter().map(captioned), area.width + gap))
            .collect()
    }

    /// Each move as its number, the symbol obeyed and what it does; and the width of the longest.
    fn move_list(&self, width: f64) -> (Vec<Block>, f64) {
        // In ems, from a move's number to its words.
        const GAP_WITH_SYMBOL: f64 = 2.3;
        const PLAIN_GAP: f64 = 0.8;
        const BETWEEN_MOVES: f64 = 0.2;
        let (context, maze, route) = (self.context, self.puzzle.maze(), self.puzzle.route());
        let size = if self.alone { context.body } else { context.small };
        let (plain, bold) = (Style::plain(size), Style::bold(size));
        let numbers = context.width(&route.len().to_string(), bold);
        let has_symbol = maze.facts().obeys_distant_symbols;
        let gap = if has_symbol { GAP_WITH_SYMBOL } else { PLAIN_GAP } * size;
        let indent = numbers + gap;
        let texts: Vec<String> =
            narrate(maze, self.puzzle.state_after(0), route, &context.words).collect();
        let entry = |(index, text): (usize, &String)| {
            let number = (index + 1).to_string();
            let mut block =
                context.paragraph(&number, numbers + tolerance::SPARE, Align::Right, bold);
            if has_symbol {
                let pen = Pen::new(type_size::INLINE_SYMBOL * size, Ink::BLACK);
                let symbol = context.symbol(maze.kind, maze.cell(route[index].symbol), pen);
                block.stamp((numbers + gap / 2.0, block.height / 2.0), symbol);
            }
            block.place((indent, 0.0), context.paragraph(text, width - indent, Align::Left, plain));
            Block { height: block.height + BETWEEN_MOVES * size, ..block }
        };
        let longest = texts.iter().map(|text| context.width(text, plain)).fold(0.0, f64::max);
        (texts.iter().enumerate().map(entry).collect(), (indent + longest).min(width))
    }
}

/// How to read the diagrams of a topic.
pub(super) fn diagram_key(context: &DrawContext, topic: Topic) -> String {
    let words = context.kind_words(topic.kind);
    match topic.extra && words.has("extra_diagram_key") {
        true => format!("{} {}", words.get("diagram_key"), words.get("extra_diagram_key")),
        false => words.get("diagram_key").into(),
    }
}

/// One stage's diagram, under its range of moves if there are other stages.
fn stage_diagram(
    context: &DrawContext,
    puzzle: &Puzzle,
    stage: &Range<usize>,
    of: usize,
    area: Size,
) -> Block {
    let mut block = Block::default();
    if of > 1 {
        let caption = stage_name(context, stage);
        block = context.paragraph(&caption, area.width, Align::Centre, Style::bold(context.small));
    }
    block.stack(0.0, diagram(context, puzzle, stage.clone(), area));
    block
}
