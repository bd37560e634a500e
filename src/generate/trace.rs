//! A breadth-first search of a candidate that can be taken up again where a change first shows.

use super::{Candidate, Goals, MoveCache, Node};

/// A state's place in a [`Trace`]. The start is 0, and nearer states come first.
pub(super) type Index = u32;

#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub node: Node,
    pub parent: Index,
    pub depth: u32,
}

/// What had been found once a state's moves were followed.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// The goals one move from this state.
    pub goals: Goals,
    /// The goals one move from this state or any before it.
    pub goals_met: Goals,
    arrivals: u32,
    targets: u32,
}

#[derive(Default)]
pub(super) struct Trace {
    pub arrivals: Vec<Arrival>,
    pub visits: Vec<Visit>,
    targets: Vec<Index>,
}

impl Trace {
    /// Where the moves from a state lead.
    #[inline]
    pub fn targets(&self, state: Index) -> &[Index] {
        let state = state as usize;
        let first = state.checked_sub(1).map_or(0, |before| self.visits[before].targets);
        &self.targets[first as usize..self.visits[state].targets as usize]
    }
}

/// Holds the trace of the candidate as it was last kept, and makes that of the candidate as it is.
#[derive(Default)]
pub(super) struct Tracer {
    kept: Trace,
    pub latest: Trace,
    /// Each node's index plus `floor`. Raising the floor clears them all at once.
    indices: Vec<u32>,
    floor: u32,
    targets: Vec<Node>,
    pub steps: u64,
}

impl Tracer {
    /// The first state whose moves the latest change altered; `None` if no player would notice.
    pub fn first_altered(
        &mut self,
        candidate: &Candidate,
        cache: &mut impl MoveCache,
    ) -> Option<usize> {
        let Self { kept, targets, .. } = self;
        if candidate.begins_anew() || kept.visits.is_empty() {
            return Some(0);
        }
        let altered = kept.arrivals.iter().zip(0..).position(|(arrival, state)| {
            cache.is_disturbed(arrival.node) && {
                targets.clear();
                let goals = cache.moves(candidate, arrival.node, |target| targets.push(target));
                let before = kept.targets(state).iter().map(|&to| kept.arrivals[to as usize].node);
                goals != kept.visits[state as usize].goals || !before.eq(targets.iter().copied())
            }
        });
        self.steps += altered.unwrap_or(kept.arrivals.len()) as u64 / 4;
        altered
    }

    /// Searches on from state `resume`; false if there prove to be more than `most_states`.
    pub fn trace(
        &mut self,
        candidate: &Candidate,
        cache: &mut impl MoveCache,
        resume: usize,
        most_states: usize,
    ) -> bool {
        if self.floor > u32::MAX / 2 {
            self.indices.fill(0);
            self.floor = 0;
        }
        self.floor += self.latest.arrivals.len().max(self.kept.arrivals.len()) as u32 + 1;
        let Self { kept, latest, indices, floor, .. } = self;
        latest.arrivals.clear();
        latest.visits.clear();
        latest.targets.clear();
        let mut goals_met = if let Some(last) = resume.checked_sub(1).map(|last| kept.visits[last])
        {
            latest.arrivals.extend_from_slice(&kept.arrivals[..last.arrivals as usize]);
            latest.visits.extend_from_slice(&kept.visits[..resume]);
            latest.targets.extend_from_slice(&kept.targets[..last.targets as usize]);
            last.goals_met
        } else {
            let node = cache.first(candidate);
            latest.arrivals.push(Arrival { node, parent: 0, depth: 0 });
            cache.goal_underfoot(candidate, node)
        };
        indices.resize(indices.len().max(cache.nodes()), 0);
        for (arrival, index) in latest.arrivals.iter().zip(*floor..) {
            indices[arrival.node as usize] = index;
        }
        let (Trace { arrivals, visits, targets }, floor, mut state) = (latest, *floor, resume);
        while state < arrivals.len() && state < most_states {
            let Arrival { node, depth, .. } = arrivals[state];
            if indices.len() < cache.nodes() {
                indices.resize(cache.nodes(), 0);
            }
            let indices = indices.as_mut_slice();
            let goals = cache.moves(
                candidate,
                node,
                #[inline(always)]
                |target| {
                    let index = &mut indices[target as usize];
                    if *index < floor {
                        *index = floor + arrivals.len() as u32;
                        arrivals.push(Arrival {
                            node: target,
                            parent: state as Index,
                            depth: depth + 1,
                        });
                    }
                    targets.push(*index - floor);
                },
            );
            goals_met |= goals;
            visits.push(Visit {
                goals,
                goals_met,
                arrivals: arrivals.len() as u32,
                targets: targets.len() as u32,
            });
            state += 1;
        }
        self.steps += (state - resume + targets.len() / 4) as u64;
        state == arrivals.len()
    }

    pub fn keep(&mut self) {
        std::mem::swap(&mut self.kept, &mut self.latest);
    }

    /// Drops the kept trace, whose nodes no longer mean what they did.
    pub fn forget(&mut self) {
        self.kept.visits.clear();
    }
}
