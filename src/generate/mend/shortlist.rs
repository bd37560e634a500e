//! The best mends found so far.

use super::assess::Assessment;
use super::change::Change;
use crate::rules::Maze;
use rustc_hash::{FxHashMap, FxHashSet};

/// Some changes, and how the maze stands with them. The lesser is the better.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Trial {
    /// How many changes, which counts before all else.
    pub depth: usize,
    pub assessment: Assessment,
    upheaval: u32,
    pub changes: Vec<Change>,
}

impl Trial {
    pub fn new(maze: &Maze, mut changes: Vec<Change>, assessment: Assessment) -> Self {
        changes.sort_unstable();
        let upheaval = changes.iter().map(|change| change.upheaval(maze)).sum();
        Self { depth: changes.len(), assessment, upheaval, changes }
    }
}

pub(super) struct Shortlist {
    wanted: usize,
    pub mends: Vec<Trial>,
}

impl Shortlist {
    pub fn new(wanted: usize) -> Self {
        Self { wanted, mends: Vec::new() }
    }

    /// The most changes that a mend can have and still make the list.
    pub fn most_changes(&self) -> usize {
        self.mends.get(self.wanted - 1).map_or(usize::MAX, |last| last.depth)
    }

    /// Keeps the best of old and new. One that only adds to another mend is no alternative, and
    /// one that changes the same things for a route as long is a poor one.
    pub fn offer(&mut self, mends: Vec<Trial>) {
        if mends.is_empty() {
            return;
        }
        let mut all = std::mem::take(&mut self.mends);
        all.extend(mends);
        all.sort();
        all.dedup();
        let (mut by_first, mut met) =
            (FxHashMap::<_, Vec<&Trial>>::default(), FxHashSet::default());
        let mut ranked = Vec::new();
        for mend in &all {
            let is_part = |part: &&Trial| part.changes.iter().all(|c| mend.changes.contains(c));
            let holds_one = |first: &Change| {
                let others = by_first.get(first).into_iter().flatten();
                others.take_while(|other| other.depth < mend.depth).any(is_part)
            };
            if !mend.changes.iter().any(holds_one) {
                by_first.entry(mend.changes[0]).or_default().push(mend);
                let sites: Vec<Change> = mend.changes.iter().map(|change| change.site()).collect();
                ranked.push((mend.depth, !met.insert((sites, mend.assessment)), mend));
            }
        }
        ranked.sort();
        self.mends = ranked.into_iter().take(self.wanted).map(|(.., mend)| mend.clone()).collect();
        self.mends.sort();
    }
}
