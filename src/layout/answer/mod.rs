//! Answers: the route as a line in one picture or several, each with its moves listed. Sheets,
//! kits and books all set a [`Solution`]; an [`Answer`] is one with the heading that a sheet gives it.

mod list;
mod picture;
mod solution;
mod stages;

pub(super) use list::Telling;
pub(super) use solution::{Arrangement, Solution};
pub(super) use stages::is_for_a_child;

use super::diagram::{corridors, has_clear_corridors};
use super::flow::Flow;
use super::lesson::Topic;
use super::parts::{both_ends, brief_facts, id_text, rule, small_print, subhead};
use super::scale::{space, tolerance, type_size, weight};
use crate::art::{Align, DrawContext, fork_note};
use crate::error::Result;
use crate::rules::State;
use crate::scene::{Block, Style};
use crate::solve::{Hand, Method, Walk};
use crate::verify::{Puzzle, Verdict};
use kurbo::Size;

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
        self.add(flow, true)
    }

    /// For an answer that follows one whose pictures are read in the same way.
    pub fn add_without_key_to(&self, flow: &mut Flow) -> Result<()> {
        self.add(flow, false)
    }

    fn add(&self, flow: &mut Flow, with_key: bool) -> Result<()> {
        let walk = self
            .method
            .map(|(method, hand)| Walk::new(self.puzzle.maze(), method, hand))
            .transpose()?;
        let heading = self.heading(flow.area.width, walk.as_ref(), with_key);
        // Corridors can show both routes on one grid, but stops cannot.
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

    /// The pictures and the moves, under `block`.
    fn add_route(&self, mut block: Block, walk: Option<Walk>, flow: &mut Flow) -> Result<()> {
        const BETWEEN_ANSWERS: f64 = 2.2;
        /// Answers share a page, up to this many, while their squares stay comfortable.
        const MOST_TO_A_PAGE: u8 = 3;
        const MOST_FOR_A_CHILD: u8 = 2;
        let (context, puzzle, area) = (self.context, self.puzzle, flow.area);
        let (gap, between) = (space::FIGURE * context.body, BETWEEN_ANSWERS * context.body);
        let taken = block.height + gap + tolerance::SPARE;
        let share = |answers: u8| {
            Size::new(area.width, (area.height + between) / f64::from(answers) - between - taken)
        };
        if puzzle.maze().kind.appearance().answer_is_a_line {
            let shares =
                !self.alone && walk.is_none() && has_clear_corridors(context, puzzle, share(2));
            block
                .stack(gap, corridors(context, puzzle, walk.as_ref(), share(1 + u8::from(shares))));
            return flow.add(between, block);
        }
        if puzzle.verdict() == Verdict::Unsolvable {
            return flow.add(between, block);
        }
        let (sizes, most) = match is_for_a_child(puzzle) {
            true => ([type_size::SUBHEAD * context.body, context.body], MOST_FOR_A_CHILD),
            false => ([context.body, context.small], MOST_TO_A_PAGE),
        };
        let [large, small] =
            sizes.map(|size| Solution::new(context, puzzle, Telling::InWords, size));
        let comfortable = |answers: u8| {
            [&large, &small].into_iter().find_map(|solution| {
                let fitting = solution.largest(share(answers))?;
                (fitting.cell >= solution.comfortable_cell()).then_some((solution, fitting))
            })
        };
        let mut shares = (1..=if self.alone { 1 } else { most }).rev();
        let chosen = shares.find_map(comfortable);
        let chosen = chosen.or_else(|| Some((&small, small.largest(share(1))?)));
        let Some((solution, arrangement)) = chosen else {
            return small.add_over_pages(between, block, flow);
        };
        block.stack(gap, solution.block(arrangement));
        flow.add(between, block)
    }

    fn heading(&self, width: f64, walk: Option<&Walk>, with_key: bool) -> Block {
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
                notes.extend(with_key.then(|| picture_key(context, &[Topic::of(puzzle.maze())])));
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
}

/// How to read the pictures of some topics, with nothing said twice.
pub(super) fn picture_key(context: &DrawContext, topics: &[Topic]) -> String {
    let mut sentences = indexmap::IndexSet::new();
    for topic in topics {
        if topic.kind.appearance().answer_is_a_line {
            sentences.insert(context.kind_words(topic.kind).get("diagram_key"));
            continue;
        }
        let keys = [
            (true, "answer.line_key"),
            (topic.kind.rules().facing(&State::GOAL).is_some(), "answer.facing_key"),
            (topic.extra && topic.kind.facts().has_switchers, "answer.counters_key"),
        ];
        sentences.extend(keys.into_iter().filter(|key| key.0).map(|key| context.words.get(key.1)));
    }
    Vec::from_iter(sentences).join(" ")
}

/// How to read a list of moves that is told in brief.
pub(super) fn list_key(context: &DrawContext, topic: Topic) -> String {
    let (words, facts) = (context.kind_words(topic.kind), topic.kind.facts());
    let key = if facts.obeys_distant_symbols { "book.list_key_distant" } else { "book.list_key" };
    let mut sentences = vec![context.words.get(key)];
    sentences.extend(words.has("list_key").then(|| words.get("list_key")));
    if topic.extra && facts.has_switchers {
        sentences.push(context.words.get("book.list_key_counters"));
    }
    sentences.join(" ")
}
