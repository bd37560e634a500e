//! Reports on mazes: their verdicts and their solutions.

use super::Loader;
use super::job::Job;
use crate::art::{KindWords, narrate};
use crate::error::{Message, Place, Result};
use crate::monitor::Unmonitored;
use crate::rules::{Maze, Move, State};
use crate::solve::{Attempt, Ending, Hand, Method, Walk};
use crate::templates::Wording;
use crate::text::counted;
use crate::verify::{Puzzle, Verdict};
use serde_json::{Value, json};
use std::path::PathBuf;

/// What is to be said of one maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Lines of plain words, or one JSON object.
    pub text: String,
    /// Whether the maze is unique, or was solved.
    pub passed: bool,
}

/// A report for each maze. Each is worked out when it is asked for, so stop when you like.
pub struct Reports {
    warnings: Vec<Message>,
    reports: Box<dyn Iterator<Item = Result<Report>> + Send>,
}

impl Reports {
    fn new(
        loader: &dyn Loader,
        sources: &[PathBuf],
        report: impl Fn(&Place, &Puzzle) -> Result<Report> + Send + 'static,
    ) -> Result<Self> {
        let mut mazes = Vec::new();
        let read = Job::run(loader, &Unmonitored, |job| job.mazes(sources).map(|all| mazes = all))?;
        let reports = mazes.into_iter().map(move |maze| {
            let (name, puzzle) = maze.verified()?;
            report(&name, &puzzle).map_err(|error| error.at(name))
        });
        Ok(Self { warnings: read.warnings, reports: Box::new(reports) })
    }

    /// The doubts that reading the mazes raised.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }
}

impl Iterator for Reports {
    type Item = Result<Report>;

    fn next(&mut self) -> Option<Self::Item> {
        self.reports.next()
    }
}

/// Mazes of which to say whether each has exactly one solution.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyRequest {
    /// Files, `-` for standard input, or maze IDs.
    pub mazes: Vec<PathBuf>,
    /// Report in JSON.
    pub json: bool,
}

impl VerifyRequest {
    /// Reads the mazes.
    ///
    /// # Errors
    /// If one cannot be read.
    pub fn run(&self, loader: &dyn Loader) -> Result<Reports> {
        let json = self.json;
        Reports::new(loader, &self.mazes, move |name, puzzle| {
            let text =
                if json { verdict_json(puzzle).to_string() } else { verdict_text(name, puzzle) };
            Ok(Report { text, passed: puzzle.verdict() == Verdict::Unique })
        })
    }
}

fn identity_json(maze: &Maze) -> Value {
    let mut object = json!({ "id": maze.id(), "kind": maze.kind.to_string() });
    if let Some(title) = maze.title() {
        object["title"] = title.into();
    }
    object
}

fn verdict_json(puzzle: &Puzzle) -> Value {
    let mut object = identity_json(puzzle.maze());
    object["verdict"] = puzzle.verdict().to_string().into();
    if let Some(moves) = puzzle.moves() {
        object["moves"] = moves.into();
    }
    if let Some(figures) = puzzle.figures() {
        let named = [
            ("decisions", figures.decisions),
            ("traps", figures.traps),
            ("decoys", figures.decoys),
            ("longest_forced", figures.longest_forced),
            ("forced_ending", figures.forced_ending),
            ("back_choices", figures.back_choices),
            ("grid_in_play", figures.grid_in_play),
        ];
        named.into_iter().for_each(|(name, value)| object[name] = value.into());
    }
    object
}

fn stance(maze: &Maze, state: &State) -> String {
    maze.kind.art().stance(maze, state, KindWords::new(&Wording::default(), maze.kind))
}

fn verdict_text(name: &Place, puzzle: &Puzzle) -> String {
    let (maze, moves) = (puzzle.maze(), counted(puzzle.route().len(), "move"));
    let mut lines = vec![format!("{name}: {}", puzzle.verdict())];
    lines.push(format!("{} {}, {}", maze.kind, maze.size, maze.printed_id()));
    if let Some(figures) = puzzle.figures() {
        let level = puzzle.level().map_or("below starter".into(), |level| level.to_string());
        let [decisions, traps, decoys] =
            [(figures.decisions, "decision"), (figures.traps, "trap"), (figures.decoys, "decoy")]
                .map(|(n, noun)| counted(n, noun));
        lines.push(format!("{moves}, {decisions}, {traps}, {decoys}: {level}"));
        lines.push(format!(
            "longest forced run {}, forced ending {}, {} working back, {}% of the grid in play",
            figures.longest_forced,
            figures.forced_ending,
            counted(figures.back_choices, "choice"),
            figures.grid_in_play,
        ));
    } else if let Some(detour) = puzzle.detour() {
        let (fork, meeting) =
            (puzzle.state_after(detour.parts_after), puzzle.state_after(detour.rejoins_after));
        let after = counted(detour.parts_after, "move");
        lines.push(format!(
            "The shortest route takes {moves}. After {after}, on {}, a second parts from it:",
            stance(maze, &fork)
        ));
        let steps = numbered_moves(maze, fork, &detour.moves, detour.parts_after);
        lines.extend(steps.into_iter().map(|line| format!("  {line}")));
        if !meeting.is_goal() {
            lines.push(format!(
                "That rejoins the shortest route after its move {}.",
                detour.rejoins_after
            ));
        }
    } else {
        lines.push("No way leads from the start to the goal.".into());
    }
    lines.join("\n  ")
}

fn numbered_moves(maze: &Maze, from: State, moves: &[Move], before: usize) -> Vec<String> {
    let (wording, digits) = (Wording::default(), (before + moves.len()).to_string().len());
    let texts = (before + 1..).zip(narrate(maze, from, moves, &wording));
    texts.map(|(number, text)| format!("{number:digits$}. {text}")).collect()
}

/// Mazes of which to list the moves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveRequest {
    /// Files, `-` for standard input, or maze IDs.
    pub mazes: Vec<PathBuf>,
    /// Report in JSON.
    pub json: bool,
    /// Walk with no map, in place of finding a shortest route.
    pub walk: Option<(Method, Hand)>,
}

impl SolveRequest {
    /// Reads the mazes.
    ///
    /// # Errors
    /// If one cannot be read.
    pub fn run(&self, loader: &dyn Loader) -> Result<Reports> {
        let Self { json, walk: method, .. } = *self;
        Reports::new(loader, &self.mazes, move |name, puzzle| {
            let walk =
                method.map(|(method, hand)| Walk::new(puzzle.maze(), method, hand)).transpose()?;
            let passed = walk.as_ref().map_or(puzzle.moves().is_some(), Walk::reaches_goal);
            let text = match (&walk, method) {
                _ if json => solution_json(puzzle, walk.as_ref(), passed).to_string(),
                (Some(walk), Some((method, _))) => walk_text(name, puzzle, method, walk),
                _ => route_text(name, puzzle),
            };
            Ok(Report { text, passed })
        })
    }
}

fn solution_json(puzzle: &Puzzle, walk: Option<&Walk>, solved: bool) -> Value {
    let (maze, wording) = (puzzle.maze(), Wording::default());
    let place = |square| match square {
        State::GOAL_SQUARE => "goal".into(),
        _ if square == maze.dot() => "start".into(),
        _ => maze.size.name(square),
    };
    let entries = |moves: &[Move]| -> Vec<Value> {
        let described = moves.iter().zip(narrate(maze, puzzle.state_after(0), moves, &wording));
        described.map(|(step, text)| json!({ "obey": place(step.symbol), "to": place(step.to.square), "text": text })).collect()
    };
    let mut object = identity_json(maze);
    object["solved"] = solved.into();
    object["shortest"] = puzzle.moves().into();
    let Some(walk) = walk else {
        object["route"] = entries(puzzle.route()).into();
        return object;
    };
    let summary = |a: &Attempt| json!({ "hand": hand_name(a.hand), "moves": a.moves.len(), "ending": ending_name(a.ending) });
    object["attempts"] = walk.attempts.iter().map(summary).collect();
    object["route"] = walk.attempts.iter().flat_map(|attempt| entries(&attempt.moves)).collect();
    object
}

fn hand_name(hand: Hand) -> &'static str {
    if hand == Hand::Left { "left" } else { "right" }
}

fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Goal => "goal",
        Ending::DeadEnd => "dead end",
        Ending::Repeated => "repeated state",
        Ending::BackAtTheBeginning => "back at the beginning",
    }
}

fn route_text(name: &Place, puzzle: &Puzzle) -> String {
    let (maze, moves) = (puzzle.maze(), counted(puzzle.route().len(), "move"));
    let summary = match puzzle.verdict() {
        Verdict::Unsolvable => {
            return format!("{name}: unsolvable. No way leads from the start to the goal.");
        }
        Verdict::Multiple => format!("a shortest route of several takes {moves}"),
        Verdict::Unique => format!("the only route takes {moves}"),
    };
    let start = puzzle.state_after(0);
    let mut lines =
        vec![format!("{name}: {summary}"), format!("Begin on {}.", stance(maze, &start))];
    lines.extend(numbered_moves(maze, start, puzzle.route(), 0));
    lines.join("\n  ")
}

fn walk_text(name: &Place, puzzle: &Puzzle, method: Method, walk: &Walk) -> String {
    let maze = puzzle.maze();
    let (length, shortest) =
        (counted(walk.length(), "move"), counted(puzzle.route().len(), "move"));
    let method_name = if method == Method::Wall { "wall" } else { "junction" };
    let outcome = match walk.reaches_goal() {
        true => format!("reaches the goal in {length}; the shortest route takes {shortest}"),
        false => format!("gives up after {length}"),
    };
    let mut lines = vec![format!("{name}: the {method_name} method {outcome}")];
    for (index, attempt) in walk.attempts.iter().enumerate() {
        let another = if index > 0 && method == Method::Wall { ", on another wall" } else { "" };
        lines.push(format!("Attempt {}, {} hand{another}:", index + 1, hand_name(attempt.hand)));
        let steps = numbered_moves(maze, puzzle.state_after(0), &attempt.moves, 0);
        lines.extend(steps.into_iter().map(|line| format!("  {line}")));
        let last = attempt.moves.last().map_or(puzzle.state_after(0), |step| step.to.clone());
        if attempt.ending != Ending::Goal {
            lines.push(format!(
                "Stopped on {}: {}.",
                stance(maze, &last),
                ending_name(attempt.ending)
            ));
        }
    }
    if !walk.reaches_goal() {
        let why = match maze.facts().moves_can_be_walked_back {
            true => {
                "no wall that it followed touches the goal, which stands on an island or beyond one"
            }
            false => "the route needs the first move at some junctions and another at others",
        };
        lines.push(match puzzle.moves() {
            Some(_) => format!(
                "The maze has a solution, of {shortest}. The method misses it because {why}."
            ),
            None => "A full search finds no route either.".into(),
        });
    }
    lines.join("\n  ")
}
