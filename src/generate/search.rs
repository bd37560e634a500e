//! The general search, simulated annealing at a steady heat: change a sketch a little, and keep
//! the change unless it costs too much.

use super::survey::Survey;
use super::trace::Tracer;
use super::{Dice, Found, Outcome, Plan, Reading, Sketch, Watch, Web};
use crate::maze::Maze;
use crate::verify::Puzzle;

const STEPS_A_CHANGE: u64 = 25;
const STEPS_A_STATE_VERIFIED: u64 = 40;
/// How much more a change may cost if it mends a blemish.
const MENDING_IS_WORTH: u32 = 300;
/// An attempt ends when this many changes for each square have brought no new best.
const IDLE_CHANGES_A_SQUARE: usize = 4_000;

/// How far one attempt has come, and whether it is worth going on.
pub(crate) struct Progress<'a> {
    plan: &'a Plan,
    watch: &'a Watch<'a>,
    pub steps: u64,
    idle_changes: usize,
    lowest_cost: u32,
    nearest: Option<(u32, Maze)>,
}

impl<'a> Progress<'a> {
    pub fn new(plan: &'a Plan, watch: &'a Watch) -> Self {
        Self { plan, watch, steps: 0, idle_changes: 0, lowest_cost: u32::MAX, nearest: None }
    }

    /// Counts one more change, if there is to be one.
    #[inline]
    pub fn goes_on(&mut self, steps: u64) -> bool {
        self.steps += steps;
        self.idle_changes += 1;
        self.idle_changes < IDLE_CHANGES_A_SQUARE * self.plan.size.area()
            && self.steps < self.plan.steps_an_attempt()
            && !self.watch.is_called_off()
    }

    /// Takes note of a change that was kept.
    #[inline]
    pub fn note(&mut self, reading: Reading, maze: impl FnOnce() -> Maze) {
        if reading.cost < self.lowest_cost {
            (self.lowest_cost, self.idle_changes) = (reading.cost, 0);
        }
        if reading.is_unique && self.nearest.as_ref().is_none_or(|(cost, _)| reading.cost < *cost) {
            self.nearest = Some((reading.cost, maze()));
        }
    }

    pub fn finish(self, puzzle: Option<Puzzle>) -> Outcome {
        Outcome {
            steps: self.steps,
            found: puzzle.map_or(Found::Miss(self.nearest), Found::Puzzle),
        }
    }
}

/// One attempt, from a random sketch.
pub(crate) fn anneal<W: Web>(plan: &Plan, dice: &mut Dice, watch: &Watch) -> Outcome {
    let mut search = Search::<W>::new(plan, dice);
    let mut progress = Progress::new(plan, watch);
    while progress.goes_on(search.take_steps()) {
        match search.try_a_change(dice) {
            Step::Solved(puzzle) => {
                progress.steps += search.take_steps();
                return progress.finish(Some(*puzzle));
            }
            Step::Kept(reading) => progress.note(reading, || search.sketch.with_goal(reading.goal)),
            Step::NoNews => {}
        }
    }
    progress.finish(None)
}

pub(super) enum Step {
    Solved(Box<Puzzle>),
    Kept(Reading),
    NoNews,
}

pub(super) struct Search<'a, W> {
    plan: &'a Plan,
    pub sketch: Sketch<'a>,
    web: W,
    tracer: Tracer,
    survey: Survey,
    pub current: Reading,
    blemishes: usize,
    /// The cost of the faults that only the verifier sees, when it last looked. Such faults are
    /// weighed only against each other, or the search would shun sketches good enough to verify.
    hidden_cost: u32,
    steps: u64,
}

impl<'a, W: Web> Search<'a, W> {
    pub fn new(plan: &'a Plan, dice: &mut Dice) -> Self {
        let sketch = Sketch::random(plan, dice);
        Self {
            plan,
            web: W::new(plan, &sketch),
            tracer: Tracer::default(),
            survey: Survey::default(),
            current: Reading::WORST,
            blemishes: sketch.blemishes(),
            hidden_cost: u32::MAX,
            steps: 0,
            sketch,
        }
    }

    fn take_steps(&mut self) -> u64 {
        let counts = [&mut self.steps, &mut self.tracer.steps, &mut self.survey.steps];
        counts.map(std::mem::take).iter().sum::<u64>() + self.web.take_steps()
    }

    pub fn try_a_change(&mut self, dice: &mut Dice) -> Step {
        let Self { plan, sketch, web, tracer, .. } = self;
        self.steps += STEPS_A_CHANGE;
        if web.tidy() {
            tracer.forget();
        }
        sketch.change(dice);
        let blemishes = sketch.blemishes();
        if blemishes > self.blemishes {
            sketch.take_back();
            return Step::NoNews;
        }
        web.notice(sketch);
        // A change that no player would notice may still mend a hidden fault.
        let altered = tracer.first_altered(sketch, web).or((self.current.cost == 0).then_some(0));
        let Some(resume) = altered else {
            self.blemishes = blemishes;
            return Step::NoNews;
        };
        if !tracer.trace(sketch, web, resume, plan.most_states()) {
            if self.current != Reading::WORST {
                return self.take_back();
            }
            self.blemishes = blemishes;
            return Step::NoNews;
        }
        let mending = if blemishes < self.blemishes { MENDING_IS_WORTH } else { 0 };
        let tolerance = dice.tolerance(plan.heat) + mending;
        let (limit, goal) = (self.current.cost + tolerance, self.current.goal);
        let Some(reading) = self.survey.read(plan, sketch, web, &tracer.latest, goal, limit) else {
            return self.take_back();
        };
        if reading.cost == 0 && blemishes == 0 {
            self.steps += STEPS_A_STATE_VERIFIED * tracer.latest.arrivals.len() as u64;
            match plan.judge(sketch.with_goal(reading.goal)) {
                Ok(puzzle) => return Step::Solved(Box::new(puzzle)),
                Err(cost) if cost > self.hidden_cost.saturating_add(limit) => {
                    return self.take_back();
                }
                Err(cost) => self.hidden_cost = cost,
            }
        }
        tracer.keep();
        (self.current, self.blemishes) = (reading, blemishes);
        Step::Kept(reading)
    }

    fn take_back(&mut self) -> Step {
        self.web.take_back(&self.sketch);
        self.sketch.take_back();
        Step::NoNews
    }
}
