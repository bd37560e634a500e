//! Finds where a route's line should run, and cuts it into stages before it tangles.
//!
//! The line joins stops, one for each move, in the corners of the squares where the moves end. The
//! corners keep it off the symbols, and let it visit a square more than once.

use crate::grid::Square;
use crate::rules::{Level, Maze, State};
use crate::verify::Puzzle;
use kurbo::{Point, Vec2};
use std::ops::Range;

// Lengths are in squares.

/// From the middle of a square to a stop, along each axis.
pub(super) const TO_CORNER: f64 = 0.32;
const BETWEEN_STOPS: f64 = 0.44;
const LINE_TO_STOP: f64 = 0.28;
/// From a line to the middle of a symbol: any nearer it passes under, and any further it is clear.
pub(super) const LINE_TO_SYMBOL: f64 = 0.24;
const CLEAR_OF_SYMBOL: f64 = 0.31;

// Where a stop may stand. The line meets the start dot and the finish in their middles.
const MIDDLE: [Vec2; 1] = [Vec2::ZERO];
const CORNERS: [Vec2; 4] = [
    Vec2::new(-TO_CORNER, -TO_CORNER),
    Vec2::new(TO_CORNER, -TO_CORNER),
    Vec2::new(-TO_CORNER, TO_CORNER),
    Vec2::new(TO_CORNER, TO_CORNER),
];

// What makes one drawing worse than another.
const SLANT_COST: u32 = 1;
const GRAZE_COST: u32 = 2;
const CROSSING_COST: u32 = 3;
const UNDERPASS_COST: u32 = 8;

/// The drawings kept, for each corner that the latest stop may be in.
const KEPT_A_CORNER: usize = 4;

/// The moves that one picture shows.
pub(super) struct Stage {
    pub moves: Range<usize>,
    /// From the middle of its square, where the stage begins and then where each move ends.
    pub stops: Vec<Vec2>,
}

/// Whether its answer is for a child, who needs fewer moves to a picture and larger ones.
pub(crate) fn is_for_a_child(puzzle: &Puzzle) -> bool {
    puzzle.level().is_some_and(|level| level <= Level::Easy)
}

pub(super) fn stages(puzzle: &Puzzle) -> Vec<Stage> {
    const LONGEST: usize = 20;
    /// For a child, and where a picture's counters would be left too far behind.
    const LONGEST_IF_BUSY: usize = 14;
    let is_busy = is_for_a_child(puzzle) || !puzzle.maze().switchers.is_empty();
    let longest =
        if is_busy { LONGEST_IF_BUSY } else { LONGEST }.max(puzzle.maze().size.area() / 5);
    let (mut stages, mut first) = (Vec::new(), 0);
    while first < puzzle.route().len() {
        let stage = longest_stage(puzzle, first..puzzle.route().len().min(first + longest));
        first = stage.moves.end;
        stages.push(stage);
    }
    if let Some([before, last]) = stages.last_chunk_mut()
        && let Some(evened) = evened(puzzle, &before.moves, &last.moves)
    {
        [*before, *last] = evened;
    }
    stages
}

/// Two stages cut afresh nearer their middle, if the second is nearly empty and that can be done.
fn evened(puzzle: &Puzzle, long: &Range<usize>, short: &Range<usize>) -> Option<[Stage; 2]> {
    let whole = |moves: Range<usize>| {
        Some(longest_stage(puzzle, moves.clone())).filter(|stage| stage.moves == moves)
    };
    let cut_at = |cut: usize| {
        let second = whole(cut..short.end)?;
        Some([whole(long.start..cut)?, second])
    };
    let cuts = long.start.midpoint(short.end)..long.end;
    cuts.filter(|_| 2 * short.len() < long.len()).find_map(cut_at)
}

/// As many of `moves` as can be drawn clearly in one picture, and at least one.
fn longest_stage(puzzle: &Puzzle, moves: Range<usize>) -> Stage {
    let (maze, outset) = (puzzle.maze(), puzzle.state_after(moves.start));
    let mut middles = vec![middle(maze, outset.square)];
    let is_on_dot = moves.start == 0 && outset.square == maze.dot();
    let begin =
        |&corner: &Vec2| Drawing { stops: vec![middles[0] + corner], price: Price::default() };
    let mut drawings: Vec<Drawing> =
        if is_on_dot { &MIDDLE[..] } else { &CORNERS }.iter().map(begin).collect();
    let mut symbols = vec![middle(maze, State::GOAL_SQUARE)];
    for (made, step) in puzzle.route()[moves.clone()].iter().enumerate() {
        // The picture shows the counters as they stand at its outset.
        if made > 0 && outset.counters.cover(step.symbol) {
            break;
        }
        symbols.push(middle(maze, step.symbol));
        let (from, to) = (middles[made], middle(maze, step.to.square));
        let next = Next {
            from,
            to,
            symbols: &symbols[usize::from(step.to.is_goal())..],
            most_tangles: if is_for_a_child(puzzle) { 2 + made / 6 } else { 3 + made / 2 },
        };
        // The line meets the finish itself, unless only a corner of its square can be reached.
        let places = if step.to.is_goal() { &MIDDLE[..] } else { &CORNERS };
        let mut longer = next.extend(&drawings, places);
        if longer.is_empty() && step.to.is_goal() && !maze.facts().ends_are_dots {
            longer = next.extend(&drawings, &CORNERS);
        }
        if longer.is_empty() && made > 0 {
            break;
        }
        middles.push(to);
        if longer.is_empty() {
            drawings[0].stops.push(to + places[0]);
            break;
        }
        drawings = longer;
    }
    let best =
        drawings.iter().filter(|d| d.stops.len() == middles.len()).min_by_key(|d| d.price.cost);
    let stops = best.iter().flat_map(|best| &best.stops).zip(&middles);
    Stage {
        moves: moves.start..moves.start + middles.len() - 1,
        stops: stops.map(|(&stop, &middle)| stop - middle).collect(),
    }
}

fn middle(maze: &Maze, square: Square) -> Point {
    /// About how far the finish is drawn from the grid, where it lies outside.
    const FINISH_ROW: f64 = -0.75;
    let (column, row) = maze.place(square);
    Point::new(column.into(), f64::from(row).max(FINISH_ROW))
}

/// One way to draw a stage so far.
struct Drawing {
    stops: Vec<Point>,
    price: Price,
}

#[derive(Clone, Copy, Default)]
struct Price {
    cost: u32,
    /// The times that the line crosses itself, or passes under a symbol in use.
    tangles: usize,
}

impl Price {
    fn plus(self, other: Self) -> Self {
        Self { cost: self.cost + other.cost, tangles: self.tangles + other.tangles }
    }
}

/// A move to add to the drawings, between the middles of two squares.
struct Next<'a> {
    from: Point,
    to: Point,
    /// The symbols that must stay in view. This move's is the last.
    symbols: &'a [Point],
    most_tangles: usize,
}

impl Next<'_> {
    /// The best ways to go on from `drawings` to each of `places`.
    fn extend(&self, drawings: &[Drawing], places: &[Vec2]) -> Vec<Drawing> {
        // This move's symbol comes into use, under lines that are already drawn.
        let (symbol, older) =
            self.symbols.split_last().map_or((None, &[][..]), |(s, o)| (Some(s), o));
        let symbol = symbol.filter(|symbol| !older.contains(symbol));
        let so_far = |drawing: &Drawing| {
            let passes =
                symbol.iter().flat_map(|&&s| lines(&drawing.stops).map(move |l| pass(l, s)));
            passes.fold(drawing.price, Price::plus)
        };
        let drawings: Vec<(&Drawing, Price)> = drawings.iter().map(|d| (d, so_far(d))).collect();
        let mut longer = Vec::new();
        for &place in places {
            let stop = self.to + place;
            let priced = |&(drawing, so_far): &(_, Price)| {
                let price = so_far.plus(self.price(drawing, stop)?);
                (price.tangles <= self.most_tangles).then_some((price, drawing))
            };
            let mut options: Vec<(Price, &Drawing)> = drawings.iter().filter_map(priced).collect();
            options.sort_by_key(|option| option.0.cost);
            longer.extend(options.into_iter().take(KEPT_A_CORNER).map(|(price, before)| Drawing {
                stops: [&before.stops[..], &[stop]].concat(),
                price,
            }));
        }
        longer
    }

    /// The price of a line on to `stop`; nothing if it would hide something or mislead.
    fn price(&self, drawing: &Drawing, stop: Point) -> Option<Price> {
        const SAME_CORNER: f64 = 0.01;
        let (&last, earlier) = drawing.stops.split_last()?;
        let line = [last, stop];
        if drawing.stops.iter().any(|other| other.distance_squared(stop) < BETWEEN_STOPS.powi(2))
            || earlier.iter().any(|&other| is_near(line, other, LINE_TO_STOP))
            || lines(&drawing.stops).any(|other| is_near(other, stop, LINE_TO_STOP))
        {
            return None;
        }
        let mut stood_on = [self.from, self.to].into_iter().filter(|middle| !line.contains(middle));
        if stood_on.any(|middle| is_near(line, middle, LINE_TO_SYMBOL)) {
            return None;
        }
        let tangles = lines(earlier).filter(|&other| cross(line, other)).count();
        let is_slanted = ((stop - self.to) - (last - self.from)).hypot2() > SAME_CORNER;
        let cost = CROSSING_COST * tangles as u32 + SLANT_COST * u32::from(is_slanted);
        let passes = self.symbols.iter().map(|&symbol| pass(line, symbol));
        Some(passes.fold(Price { cost, tangles }, Price::plus))
    }
}

fn lines(stops: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    stops.windows(2).map(|pair| [pair[0], pair[1]])
}

/// The price of a line's passing a symbol that is in use.
fn pass(line: [Point; 2], symbol: Point) -> Price {
    if !is_near(line, symbol, CLEAR_OF_SYMBOL) {
        Price::default()
    } else if is_near(line, symbol, LINE_TO_SYMBOL) {
        Price { cost: UNDERPASS_COST, tangles: 1 }
    } else {
        Price { cost: GRAZE_COST, tangles: 0 }
    }
}

fn is_near([from, to]: [Point; 2], point: Point, distance: f64) -> bool {
    let along = ((point - from).dot(to - from) / (to - from).hypot2()).clamp(0.0, 1.0);
    from.lerp(to, along).distance_squared(point) < distance * distance
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], [a, b]: [Point; 2]| {
        (to - from).cross(a - from) * (to - from).cross(b - from) < 0.0
    };
    parts(one, other) && parts(other, one)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, generate};
    use crate::rules::Kind;

    #[test]
    fn stages_cover_the_route_and_no_line_runs_through_a_stop_or_the_symbol_that_it_leaves() {
        for kind in Kind::all().filter(|kind| kind.appearance().has_symbols) {
            let switchers = usize::from(kind.facts().has_switchers);
            let recipe = Recipe { kind, switchers, count: 4, ..Recipe::default() };
            for puzzle in generate(&recipe).unwrap() {
                let (maze, stages) = (puzzle.maze(), stages(&puzzle));
                let covered = stages.iter().flat_map(|stage| stage.moves.clone());
                assert!(covered.eq(0..puzzle.route().len()));
                for stage in &stages {
                    let at = |(made, &stop)| middle(maze, puzzle.state_after(made).square) + stop;
                    let stops: Vec<Point> =
                        (stage.moves.start..).zip(&stage.stops).map(at).collect();
                    let counters = puzzle.state_after(stage.moves.start).counters;
                    for (index, line) in lines(&stops).enumerate() {
                        let passed = stops.iter().filter(|&&stop| is_near(line, stop, 0.25));
                        assert_eq!(passed.count(), 2, "{maze}move {index}");
                        let made = stage.moves.start + index;
                        let left = puzzle.state_after(made).square;
                        assert!(left == maze.dot() || !is_near(line, middle(maze, left), 0.2));
                        assert!(!counters.cover(puzzle.route()[made].symbol), "{maze}");
                    }
                }
            }
        }
    }
}
