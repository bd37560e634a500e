//! How a caller follows a long job, and stops it.

use crate::error::{Error, Result};

/// What a job is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Finding mazes.
    Searching,
    /// Laying out the puzzles.
    SettingPuzzles,
    /// Laying out the answers.
    SettingAnswers,
    /// Turning pages into a file.
    Encoding,
}

/// Follows a job. The search's threads share it.
pub trait Monitor: Sync {
    /// `done` of the `total` mazes or pages of a stage are finished.
    fn progress(&self, _stage: Stage, _done: usize, _total: usize) {}

    /// The search is about to begin from this seed, which the request left to chance.
    fn seed_chosen(&self, _seed: u64) {}

    /// Asked often. Once it is true it must stay so, and the job ends with
    /// [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// A [`Monitor`] that lets a job run to its end in silence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unmonitored;

impl Monitor for Unmonitored {}

/// Fails if the caller has asked to stop.
pub(crate) fn check(monitor: &dyn Monitor) -> Result<()> {
    if monitor.is_cancelled() { Err(Error::cancelled()) } else { Ok(()) }
}

/// Reports progress, and fails if the caller has asked to stop.
pub(crate) fn checkpoint(
    monitor: &dyn Monitor,
    stage: Stage,
    done: usize,
    total: usize,
) -> Result<()> {
    monitor.progress(stage, done, total);
    check(monitor)
}
