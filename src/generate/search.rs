//! The general search, simulated annealing at a steady temperature: change a candidate a little,
//! and keep the change unless it costs too much.

use super::scorer::Scorer;
use super::trace::Tracer;
use super::{Cancellation, Candidate, Found, MoveCache, Outcome, Plan, Score, SeededRng};
use crate::rules::Maze;
use crate::verify::Puzzle;

const STEPS_A_CHANGE: u64 = 25;
const STEPS_A_STATE_VERIFIED: u64 = 40;
/// How much more a change may cost if it brings the grid nearer its quotas.
const MENDING_IS_WORTH: u32 = 300;
/// An attempt ends when this many changes for each open square have brought no new best.
const IDLE_CHANGES_A_SQUARE: usize = 4_000;

/// How far one attempt has come, and whether it is worth going on.
pub(crate) struct Annealing<'a> {
    plan: &'a Plan,
    cancellation: &'a Cancellation<'a>,
    pub steps: u64,
    idle_changes: usize,
    lowest_cost: u32,
    nearest: Option<(u32, Maze)>,
}

impl<'a> Annealing<'a> {
    pub fn new(plan: &'a Plan, cancellation: &'a Cancellation) -> Self {
        Self { plan, cancellation, steps: 0, idle_changes: 0, lowest_cost: u32::MAX, nearest: None }
    }

    /// Counts one more change, if there is to be one.
    #[inline]
    pub fn goes_on(&mut self, steps: u64) -> bool {
        self.steps += steps;
        self.idle_changes += 1;
        self.idle_changes < IDLE_CHANGES_A_SQUARE * self.plan.choices.to_pick().len()
            && self.steps < self.plan.steps_an_attempt()
            && !self.cancellation.is_cancelled(self.steps)
    }

    /// Takes note of a change that was kept.
    #[inline]
    pub fn note(&mut self, score: Score, maze: impl FnOnce() -> Maze) {
        if score.cost < self.lowest_cost {
            (self.lowest_cost, self.idle_changes) = (score.cost, 0);
        }
        if score.is_unique && self.nearest.as_ref().is_none_or(|(cost, _)| score.cost < *cost) {
            self.nearest = Some((score.cost, maze()));
        }
    }

    pub fn finish(self, puzzle: Option<Puzzle>) -> Outcome {
        Outcome {
            steps: self.steps,
            found: puzzle.map_or(Found::Miss(self.nearest), Found::Puzzle),
        }
    }
}

/// One attempt, from a random candidate.
pub(crate) fn anneal<W: MoveCache>(
    plan: &Plan,
    rng: &mut SeededRng,
    cancellation: &Cancellation,
) -> Outcome {
    let mut search = Search::<W>::new(plan, rng);
    let mut annealing = Annealing::new(plan, cancellation);
    while annealing.goes_on(search.take_steps()) {
        match search.try_a_change(rng) {
            Step::Solved(puzzle) => {
                annealing.steps += search.take_steps();
                return annealing.finish(Some(*puzzle));
            }
            Step::Kept(score) => annealing.note(score, || search.candidate.with_goal(score.goal)),
            Step::NoNews => {}
        }
    }
    annealing.finish(None)
}

pub(super) enum Step {
    Solved(Box<Puzzle>),
    Kept(Score),
    NoNews,
}

pub(super) struct Search<'a, W> {
    plan: &'a Plan,
    pub candidate: Candidate<'a>,
    cache: W,
    tracer: Tracer,
    scorer: Scorer,
    pub current: Score,
    violations: usize,
    /// The cost of the faults that only the verifier sees, when it last looked. Such faults are
    /// weighed only against each other, or the search would shun candidates good enough to verify.
    hidden_cost: u32,
    steps: u64,
}

impl<'a, W: MoveCache> Search<'a, W> {
    pub fn new(plan: &'a Plan, rng: &mut SeededRng) -> Self {
        let candidate = Candidate::random(plan, rng);
        Self {
            plan,
            cache: W::new(plan, &candidate),
            tracer: Tracer::default(),
            scorer: Scorer::default(),
            current: Score::WORST,
            violations: candidate.violations(),
            hidden_cost: u32::MAX,
            steps: 0,
            candidate,
        }
    }

    fn take_steps(&mut self) -> u64 {
        let counts = [&mut self.steps, &mut self.tracer.steps, &mut self.scorer.steps];
        counts.map(std::mem::take).iter().sum::<u64>() + self.cache.take_steps()
    }

    pub fn try_a_change(&mut self, rng: &mut SeededRng) -> Step {
        let Self { plan, candidate, cache, tracer, .. } = self;
        self.steps += STEPS_A_CHANGE;
        if cache.tidy() {
            tracer.forget();
        }
        candidate.change(rng);
        let violations = candidate.violations();
        if violations > self.violations {
            candidate.take_back();
            return Step::NoNews;
        }
        cache.notice(candidate);
        // A change that no player would notice may still mend a hidden fault.
        let altered =
            tracer.first_altered(candidate, cache).or((self.current.cost == 0).then_some(0));
        let Some(resume) = altered else {
            self.violations = violations;
            return Step::NoNews;
        };
        if !tracer.trace(candidate, cache, resume, plan.most_states()) {
            if self.current != Score::WORST {
                return self.take_back();
            }
            self.violations = violations;
            return Step::NoNews;
        }
        let mending = if violations < self.violations { MENDING_IS_WORTH } else { 0 };
        let tolerance = rng.tolerance(plan.temperature) + mending;
        let (limit, goal) = (self.current.cost + tolerance, self.current.goal);
        let Some(score) = self.scorer.score(plan, candidate, cache, &tracer.latest, goal, limit)
        else {
            return self.take_back();
        };
        if score.cost == 0 && violations == 0 {
            self.steps += STEPS_A_STATE_VERIFIED * tracer.latest.arrivals.len() as u64;
            match plan.judge(candidate.with_goal(score.goal)) {
                Ok(puzzle) => return Step::Solved(Box::new(puzzle)),
                Err(cost) if cost > self.hidden_cost.saturating_add(limit) => {
                    return self.take_back();
                }
                Err(cost) => self.hidden_cost = cost,
            }
        }
        tracer.keep();
        (self.current, self.violations) = (score, violations);
        Step::Kept(score)
    }

    fn take_back(&mut self) -> Step {
        self.cache.take_back(&self.candidate);
        self.candidate.take_back();
        Step::NoNews
    }
}
