//! Which pool of mazes belongs to each section, after the book file has been edited.
//!
//! A section can only have a pool of its own recipe. Among like sections the surest evidence
//! goes first, so that deleting, adding or moving one leaves the others their mazes.

use super::store::Label;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::hash::Hash;

/// A section or a pool, with its neighbours if it has a place in a book.
#[derive(Clone, Copy)]
struct Placed<'a> {
    label: &'a Label,
    before: Option<&'a Label>,
    after: Option<&'a Label>,
}

fn in_order<'a>(labels: &[&'a Label]) -> Vec<Placed<'a>> {
    let at = |index: Option<usize>| labels.get(index?).copied();
    let placed = |index: usize| Placed {
        label: labels[index],
        before: at(index.checked_sub(1)),
        after: at(Some(index + 1)),
    };
    (0..labels.len()).map(placed).collect()
}

impl Label {
    fn name(&self) -> (&str, &Option<String>, &Option<String>) {
        (&self.settled, &self.title, &self.file)
    }

    fn whole(&self) -> impl Hash + Ord + '_ {
        (self.name(), &self.introduction, self.count, self.per_page)
    }
}

struct Matching {
    pool_of: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Matching {
    /// Pairs free sections with free pools of the same recipe and `key`, each in their order.
    fn pair<'a, K: Hash + Eq>(
        &mut self,
        sections: &[Placed<'a>],
        pools: &[(usize, Placed<'a>)],
        key: impl Fn(Placed<'a>) -> Option<K>,
    ) {
        let key = |placed: Placed<'a>| Some((&placed.label.settled, key(placed)?));
        let mut free = FxHashMap::<_, VecDeque<usize>>::default();
        for &(pool, placed) in pools.iter().filter(|(pool, _)| !self.is_taken[*pool]) {
            free.entry(key(placed)).or_default().push_back(pool);
        }
        free.remove(&None);
        for (&section, pool) in sections.iter().zip(&mut self.pool_of).filter(|(_, p)| p.is_none())
        {
            *pool = free.get_mut(&key(section)).and_then(VecDeque::pop_front);
            pool.iter().for_each(|&pool| self.is_taken[pool] = true);
        }
    }
}

/// The pool of each section, or `None` for a new one. `last` has the pools of the last build.
pub(super) fn pools_of(sections: &[Label], pools: &[&Label], last: &[usize]) -> Vec<Option<usize>> {
    let earlier: Vec<&Label> = last.iter().map(|&pool| pools[pool]).collect();
    // The first format knew a section by no more than its recipe, count and place.
    let is_bare = earlier.iter().any(|label| label.is_bare);
    let comparable: Vec<Label> =
        sections.iter().map(|label| if is_bare { label.bare() } else { label.clone() }).collect();
    let comparable: Vec<&Label> = comparable.iter().collect();
    if is_only_resized(&comparable, &earlier) {
        return last.iter().copied().map(Some).collect();
    }

    let mut matching =
        Matching { pool_of: vec![None; sections.len()], is_taken: vec![false; pools.len()] };
    let printed: Vec<_> = last.iter().copied().zip(in_order(&earlier)).collect();
    let now = in_order(&comparable);
    for sides in [[true, true], [true, false], [false, true], [false, false]] {
        matching.pair(&now, &printed, |placed| {
            let [before, after] = [placed.before, placed.after].map(|side| side.map(Label::name));
            Some((placed.label.whole(), sides[0].then_some(before), sides[1].then_some(after)))
        });
    }

    // Any pool will do from here on, but those of the last build come first.
    let now = in_order(&sections.iter().collect::<Vec<_>>());
    let unplaced = |pool: usize| (pool, Placed { label: pools[pool], before: None, after: None });
    let all: Vec<_> = last
        .iter()
        .copied()
        .chain(0..pools.len())
        .collect::<indexmap::IndexSet<_>>()
        .into_iter()
        .map(unplaced)
        .collect();
    matching.pair(&now, &all, |placed| placed.label.title.as_ref());
    matching.pair(&now, &all, |placed| placed.label.file.as_ref());

    // A pool can pass to a section of another title only if its own title has left the book.
    let titles: FxHashSet<&String> = sections.iter().flat_map(|label| &label.title).collect();
    let is_orphan =
        |(_, placed): &(usize, Placed)| placed.label.title.iter().all(|t| !titles.contains(t));
    let orphans: Vec<_> = printed.into_iter().filter(is_orphan).collect();
    matching.pair(&now, &orphans, |placed| placed.label.introduction.as_ref());
    matching.pair(&now, &orphans, |placed| Some(placed.label.count));
    matching.pair(&now, &orphans, |_| Some(()));

    matching.pair(&now, &all, |placed| Some((&placed.label.title, placed.label.count)));
    matching.pair(&now, &all, |placed| Some(&placed.label.title));
    let bare: Vec<_> = all.into_iter().filter(|(_, placed)| placed.label.is_bare).collect();
    matching.pair(&now, &bare, |_| Some(()));
    matching.pool_of
}

/// Whether the same sections stand in the same order, with other counts that are no mere swap.
fn is_only_resized(now: &[&Label], earlier: &[&Label]) -> bool {
    let is_alike =
        |(a, b): (&&Label, &&Label)| (a.name(), &a.introduction) == (b.name(), &b.introduction);
    let [mut sorted_now, mut sorted_earlier] =
        [now, earlier].map(|labels| labels.iter().map(|label| label.whole()).collect::<Vec<_>>());
    sorted_now.sort_unstable();
    sorted_earlier.sort_unstable();
    now.len() == earlier.len()
        && now.iter().zip(earlier).all(is_alike)
        && sorted_now != sorted_earlier
}
