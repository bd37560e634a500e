//! Runs the next stretch of attempts on every thread of the pool.

use super::{Found, Outcome, Plan, SeededRng};
use crate::monitor::Monitor;
use crate::parallel;
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A round ends once each thread has had this many steps and attempts: often enough that mazes
/// arrive steadily, and seldom enough that threads hardly wait for each other.
const STEPS_A_THREAD: u64 = 20_000_000;
const ATTEMPTS_A_THREAD: usize = 6;

/// The caller is asked whether to stop about every ten milliseconds.
const STEPS_A_POLL: u64 = 1_000_000;

/// Tells an attempt that earlier ones have made it needless, or that the caller has lost interest.
pub(crate) struct Cancellation<'a> {
    attempt: u64,
    end: &'a AtomicU64,
    monitor: &'a dyn Monitor,
    next_poll: Cell<u64>,
}

impl Cancellation<'_> {
    /// `steps` is the attempt's work so far.
    #[inline]
    pub fn is_cancelled(&self, steps: u64) -> bool {
        if steps >= self.next_poll.get() {
            self.next_poll.set(steps + STEPS_A_POLL);
            if self.monitor.is_cancelled() {
                self.end.store(0, Relaxed);
            }
        }
        self.attempt >= self.end.load(Relaxed)
    }
}

#[derive(Default)]
struct Ledger {
    outcomes: Vec<(u64, Outcome)>,
    successes: Vec<u64>,
    steps: u64,
}

/// The outcomes of attempt `first` and of some that follow it, in order. The round is cut short
/// once it holds `wanted` puzzles or has used `steps_left`.
pub(super) fn run(
    plans: &[Plan],
    seed: u64,
    first: u64,
    wanted: usize,
    steps_left: u64,
    monitor: &dyn Monitor,
) -> Vec<Outcome> {
    let threads = parallel::threads();
    let (next, end) = (AtomicU64::new(first), AtomicU64::new(u64::MAX));
    let ledger = Mutex::new(Ledger::default());
    parallel::map(&vec![(); threads], |()| {
        loop {
            let cancellation = Cancellation {
                attempt: next.fetch_add(1, Relaxed),
                end: &end,
                monitor,
                next_poll: Cell::new(0),
            };
            if cancellation.is_cancelled(0) {
                return;
            }
            let plan = &plans[(cancellation.attempt % plans.len() as u64) as usize];
            let outcome = plan.kind.search().attempt(
                plan,
                &mut SeededRng::new(seed, cancellation.attempt),
                &cancellation,
            );
            let mut ledger = ledger.lock().expect("no thread panics while it holds the ledger");
            ledger.steps += outcome.steps;
            if matches!(outcome.found, Found::Puzzle(_)) {
                ledger.successes.push(cancellation.attempt);
            }
            ledger.outcomes.push((cancellation.attempt, outcome));
            if ledger.successes.len() >= wanted {
                let (_, last_needed, _) = ledger.successes.select_nth_unstable(wanted - 1);
                end.fetch_min(*last_needed + 1, Relaxed);
            }
            let is_full = ledger.steps >= STEPS_A_THREAD * threads as u64
                && (ledger.outcomes.len() >= ATTEMPTS_A_THREAD * threads
                    || ledger.successes.len() >= threads);
            if is_full || ledger.steps >= steps_left {
                end.fetch_min(next.load(Relaxed), Relaxed);
            }
        }
    });
    // The end only ever comes nearer, so no attempt before it was called off.
    let mut outcomes = ledger.into_inner().expect("the round is over").outcomes;
    outcomes.retain(|&(attempt, _)| attempt < end.load(Relaxed));
    outcomes.sort_unstable_by_key(|&(attempt, _)| attempt);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}
