//! `verify` and `solve`.

use super::args::{HandName, MethodArgs, MethodName, ReportArgs, SolveArgs};
use super::inputs::Inputs;
use super::terminal;
use crate::art::{KindWords, narrate};
use crate::error::Result;
use crate::maze::{Maze, Move};
use crate::solve::{Attempt, Ending, Hand, Method, Walk};
use crate::templates::Wording;
use crate::text::counted;
use crate::verify::{Puzzle, Verdict};
use serde_json::{Value, json};

impl MethodArgs {
    pub fn by_hand(&self) -> Option<(Method, Hand)> {
        let hand = match self.hand {
            HandName::Left => Hand::Left,
            HandName::Right => Hand::Right,
        };
        match self.method {
            MethodName::Bfs => None,
            MethodName::Wall => Some((Method::Wall, hand)),
            MethodName::Junction => Some((Method::Junction, hand)),
        }
    }
}

/// Prints what `report` says of each maze, and returns whether all passed.
fn each_puzzle(
    args: &ReportArgs,
    report: impl Fn(&str, &Puzzle) -> Result<(String, bool)>,
) -> Result<bool> {
    let mut all_passed = true;
    for maze in Inputs::default().mazes(&args.mazes)? {
        let (name, puzzle) = maze.verified()?;
        let (text, passed) = report(&name, &puzzle).map_err(|error| error.at(&name))?;
        terminal::say(text)?;
        all_passed &= passed;
    }
    Ok(all_passed)
}

pub(super) fn verify(args: &ReportArgs) -> Result<bool> {
    each_puzzle(args, |name, puzzle| {
        let text =
            if args.json { verdict_json(puzzle).to_string() } else { verdict_text(name, puzzle) };
        Ok((text, puzzle.verdict() == Verdict::Unique))
    })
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

fn stance(maze: &Maze, state: &crate::maze::State) -> String {
    maze.rules().stance(maze, state, KindWords::new(&Wording::default(), maze.kind))
}

fn verdict_text(name: &str, puzzle: &Puzzle) -> String {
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

fn numbered_moves(
    maze: &Maze,
    from: crate::maze::State,
    moves: &[Move],
    before: usize,
) -> Vec<String> {
    let (wording, digits) = (Wording::default(), (before + moves.len()).to_string().len());
    let texts = (before + 1..).zip(narrate(maze, from, moves, &wording));
    texts.map(|(number, text)| format!("{number:digits$}. {text}")).collect()
}

pub(super) fn solve(args: &SolveArgs) -> Result<bool> {
    each_puzzle(&args.report, |name, puzzle| {
        let method = args.method.by_hand();
        let walk =
            method.map(|(method, hand)| Walk::new(puzzle.maze(), method, hand)).transpose()?;
        let solved = walk.as_ref().map_or(puzzle.moves().is_some(), Walk::reaches_goal);
        let text = match (&walk, method) {
            _ if args.report.json => solution_json(puzzle, walk.as_ref(), solved).to_string(),
            (Some(walk), Some((method, _))) => walk_text(name, puzzle, method, walk),
            _ => route_text(name, puzzle),
        };
        Ok((text, solved))
    })
}

fn solution_json(puzzle: &Puzzle, walk: Option<&Walk>, solved: bool) -> Value {
    let (maze, wording) = (puzzle.maze(), Wording::default());
    let place = |square| match square {
        crate::maze::State::GOAL_SQUARE => "goal".into(),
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

fn route_text(name: &str, puzzle: &Puzzle) -> String {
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

fn walk_text(name: &str, puzzle: &Puzzle, method: Method, walk: &Walk) -> String {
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
        let why = match maze.kind.has_walls() {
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
