//! Fills a book's sections: with the author's mazes, those kept from earlier builds, and new ones.

use super::changes::Changes;
use super::recipe_key::{self, OWN};
use super::store::{Label, Pool, Store, checksum};
use super::{SectionPlan, Source, matching};
use crate::error::{Error, Place, Result, Setting};
use crate::generate::{Recipe, generate_spread, mark_seen};
use crate::layout::Section;
use crate::monitor::{Monitor, Stage, checkpoint};
use crate::rules::Maze;
use crate::text::given_title;
use crate::verify::{Named, Puzzle};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) struct BookBuilder<'a> {
    store: Store,
    store_name: String,
    monitor: &'a dyn Monitor,
    /// The last build's puzzles by digest, in their order.
    last_printed: Vec<u128>,
    /// Every maze that this build has or was told to leave out, by canonical hash, and its name.
    taken: FxHashMap<u128, String>,
    /// The canonical hashes of all mazes that any build was told to leave out.
    excluded: FxHashSet<u128>,
    warnings: Vec<String>,
}

/// A section's puzzles, each with its place in the section's pool.
type Chosen = Vec<(usize, Puzzle)>;

pub(crate) struct Built {
    pub sections: Vec<Section>,
    pub store: Store,
    /// Of the mazes that recipes asked for, how many the store had and how many are new.
    pub kept: usize,
    pub made: usize,
    pub changes: Changes,
    pub warnings: Vec<String>,
}

impl<'a> BookBuilder<'a> {
    pub fn new(
        mut store: Store,
        store_name: String,
        excluded: Vec<Named>,
        monitor: &'a dyn Monitor,
    ) -> Self {
        let mut hashes: FxHashSet<u128> = store.excluded.iter().map(Maze::canonical_hash).collect();
        let mut taken = FxHashMap::default();
        for Named { name, maze } in excluded {
            let hash = maze.canonical_hash();
            taken.insert(hash, format!("the excluded {name}"));
            store.excluded.extend(hashes.insert(hash).then_some(maze));
        }
        let last_printed = store.printed_digests();
        Self {
            store,
            store_name,
            monitor,
            last_printed,
            taken,
            excluded: hashes,
            warnings: Vec::new(),
        }
    }

    /// Retires every maze that was made for the book, so that new ones take their places.
    pub fn replace_all(&mut self) {
        for pool in self.store.pools.iter_mut().filter(|pool| pool.label.recipe != OWN) {
            self.store.replaced.extend(pool.mazes.drain(..).map(|kept| kept.maze));
        }
    }

    /// `own` holds the mazes of each section that has a file, in order.
    pub fn build(
        mut self,
        plans: &[SectionPlan],
        own: Vec<Vec<Named>>,
        total: usize,
    ) -> Result<Built> {
        let pools = self.assign_pools(plans)?;
        let (mut own, mut sections, mut kept, mut done) = (own.into_iter(), Vec::new(), 0, 0);
        for (plan, &pool) in plans.iter().zip(&pools) {
            checkpoint(self.monitor, Stage::Searching, done, total)?;
            let chosen = match &plan.source {
                Source::Recipe { recipe, .. } => {
                    self.kept_puzzles(pool, recipe.count).inspect(|chosen| kept += chosen.len())?
                }
                Source::File { .. } => self.own_puzzles(pool, own.next().unwrap_or_default())?,
            };
            done += chosen.len();
            sections.push(chosen);
        }
        if done < total {
            self.fill(plans, &pools, &mut sections, total)?;
        }

        self.store.printed.clear();
        let mut section = |((plan, pool), mut chosen): ((&SectionPlan, usize), Chosen)| {
            if !matches!(plan.source, Source::File { keep_order: true, .. }) {
                chosen.sort_by_key(|&(arrival, _)| self.store.pools[pool].mazes[arrival].rank);
            }
            self.store.printed.extend(chosen.iter().map(|&(arrival, _)| (pool, arrival)));
            Section {
                title: plan.title.clone(),
                introduction: plan.introduction.clone(),
                per_page: plan.per_page,
                puzzles: chosen.into_iter().map(|(_, puzzle)| puzzle).collect(),
            }
        };
        let sections = plans.iter().zip(pools).zip(sections).map(&mut section).collect();
        let changes = Changes::between(&self.last_printed, &self.store.printed_digests());
        Ok(Built {
            sections,
            store: self.store,
            kept,
            made: total - done,
            changes,
            warnings: self.warnings,
        })
    }

    /// The recipe of a section, with its seed.
    fn recipe(&self, plan: &SectionPlan) -> Option<Recipe> {
        let Source::Recipe { recipe, seed } = &plan.source else { return None };
        Some(Recipe { seed: seed.unwrap_or(self.store.identity.seed), ..recipe.clone() })
    }

    fn labels(&self, plans: &[SectionPlan]) -> Result<Vec<Label>> {
        // A recipe goes on meaning what it first did, whatever the defaults have become.
        let known: FxHashMap<&String, &String> =
            self.store.pools.iter().map(|pool| (&pool.label.recipe, &pool.label.settled)).collect();
        let label = |plan: &SectionPlan| {
            let mut label = Label {
                title: given_title(plan.title.as_deref()),
                introduction: plan.introduction.as_deref().map(checksum),
                per_page: plan.per_page,
                ..Label::default()
            };
            if let Source::File { path, .. } = &plan.source {
                (label.recipe, label.settled) = (OWN.into(), OWN.into());
                label.file = path.file_name().map(|name| name.to_string_lossy().into());
            }
            if let Some(recipe) = self.recipe(plan) {
                (label.recipe, label.count) = (recipe_key::asked(&recipe), recipe.count);
                let earlier = known.get(&label.recipe).map(|&settled| Ok(settled.clone()));
                label.settled = earlier.unwrap_or_else(|| recipe_key::settled(&recipe))?;
            }
            Ok(label)
        };
        plans.iter().map(label).collect()
    }

    /// The pool of each section. Sections that have been built before get just what they had.
    fn assign_pools(&mut self, plans: &[SectionPlan]) -> Result<Vec<usize>> {
        let (labels, store) = (self.labels(plans)?, &mut self.store);
        let edition = Label::edition(&labels);
        let found = match store.editions.get(&edition).filter(|pools| pools.len() == labels.len()) {
            Some(pools) => pools.iter().copied().map(Some).collect(),
            None => {
                let mut last: Vec<usize> = store.printed.iter().map(|&(pool, _)| pool).collect();
                last.dedup();
                let pools: Vec<&Label> = store.pools.iter().map(|pool| &pool.label).collect();
                matching::pools_of(&labels, &pools, &last)
            }
        };
        let mut assign = |(label, found): (Label, Option<usize>)| match found {
            Some(pool) => {
                let earlier = &mut store.pools[pool].label;
                *earlier = Label { settled: std::mem::take(&mut earlier.settled), ..label };
                pool
            }
            None => {
                store.pools.push(Pool { label, mazes: Vec::new() });
                store.pools.len() - 1
            }
        };
        let pools: Vec<usize> = labels.into_iter().zip(found).map(&mut assign).collect();
        store.editions.insert(edition, pools.clone());
        Ok(pools)
    }

    /// Proves a maze unique and unlike any other in the book.
    fn admit(&mut self, maze: Named, on_repeat: &str) -> Result<Puzzle> {
        let (name, puzzle) = maze.verified()?;
        if let Some(fault) = puzzle.verdict().fault() {
            let cause = format!("this maze has {fault}, so it cannot go in a book");
            let fix =
                "mend it or take it out; `arrowmaze verify` checks it, and shows any second route";
            return Err(Error::unmet(cause, fix).at(name));
        }
        let hash = puzzle.maze().canonical_hash();
        if let Some(other) = self.taken.insert(hash, name.to_string()) {
            let cause = format!("this is the same puzzle as {other}, or a mirror image");
            return Err(Error::input(cause, on_repeat).at(name));
        }
        if self.excluded.contains(&hash) {
            self.warnings.push(format!("{name}: an earlier build was told to exclude this maze"));
        }
        Ok(puzzle)
    }

    fn own_puzzles(&mut self, pool: usize, mazes: Vec<Named>) -> Result<Chosen> {
        let admitted = mazes.into_iter().map(|maze| self.admit(maze, "take one of them out"));
        let (puzzles, pool) = (admitted.collect::<Result<Vec<_>>>()?, &mut self.store.pools[pool]);
        let arrivals = |pool: &Pool| -> FxHashMap<u128, usize> {
            pool.mazes.iter().map(|kept| kept.maze.digest()).zip(0..).collect()
        };
        let known = arrivals(pool);
        pool.add(
            puzzles.iter().filter(|p| !known.contains_key(&p.maze().digest())).cloned().collect(),
        );
        let known = arrivals(pool);
        let chosen = |puzzle: Puzzle| {
            let arrival = known[&puzzle.maze().digest()];
            // Its title is the file's to change.
            pool.mazes[arrival].maze = puzzle.maze().clone();
            (arrival, puzzle.labelled(pool.mazes[arrival].level))
        };
        Ok(puzzles.into_iter().map(chosen).collect())
    }

    /// The first `count` mazes that the pool ever had, but for spares that are now excluded.
    fn kept_puzzles(&mut self, pool: usize, count: usize) -> Result<Chosen> {
        let fix = format!("take the other out, or get new mazes with {}", Setting::ReplaceMazes);
        let mut chosen = Vec::new();
        for arrival in 0..self.store.pools[pool].mazes.len() {
            if chosen.len() == count {
                break;
            }
            let kept = self.store.pools[pool].mazes[arrival].clone();
            let name = format!("{} (kept maze {})", self.store_name, kept.maze.printed_id());
            let is_barred = !self.excluded.is_empty()
                && self.excluded.contains(&kept.maze.canonical_hash())
                && !self.store.printed.contains(&(pool, arrival));
            if !is_barred {
                let named = Named { name: Place::from(name.as_str()), maze: kept.maze };
                chosen.push((arrival, self.admit(named, &fix)?.labelled(kept.level)));
            }
        }
        Ok(chosen)
    }

    /// Makes the mazes that sections still lack, unlike any that the store has ever held.
    fn fill(
        &mut self,
        plans: &[SectionPlan],
        pools: &[usize],
        sections: &mut [Chosen],
        total: usize,
    ) -> Result<()> {
        let (mut seen, mut uses) = (FxHashSet::default(), FxHashMap::<String, usize>::default());
        self.store.every_maze().for_each(|maze| mark_seen(maze, &mut seen));
        let mut done: usize = sections.iter().map(Vec::len).sum();
        for ((plan, &pool), chosen) in plans.iter().zip(pools).zip(sections) {
            let Some(asked) = self.recipe(plan) else { continue };
            let pool = &mut self.store.pools[pool];
            // Each section draws from a stream of its own.
            let place = uses.entry(pool.label.recipe.clone()).and_modify(|n| *n += 1).or_insert(1);
            let stream = format!("{} #{place}", pool.label.recipe);
            let seed = crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(stream.as_bytes());
            let Recipe { level, size, .. } =
                recipe_key::parse(&pool.label.settled).unwrap_or(asked.clone());
            let recipe = Recipe { level, size, seed, count: asked.count - chosen.len(), ..asked };
            if recipe.count == 0 {
                continue;
            }
            let mut made = Vec::new();
            let found = &mut |puzzle| {
                made.push(puzzle);
                done += 1;
                checkpoint(self.monitor, Stage::Searching, done, total)
            };
            let searched = generate_spread(&recipe, &mut seen, self.monitor, found);
            self.warnings.extend(searched.map_err(|e| plan.blamed(e))?);
            chosen.extend(pool.add(made));
        }
        Ok(())
    }
}
