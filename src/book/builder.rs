//! Fills a book's sections: with the author's mazes, those kept from earlier builds, and new ones.

use super::store::{Shelf, Store};
use super::{Identity, SectionPlan, Source};
use crate::error::{Error, Result, Setting};
use crate::generate::Recipe;
use crate::generate::{Plan, difficulty, generate_spread, mark_seen, route_hash};
use crate::layout::Section;
use crate::monitor::{Monitor, Stage};
use crate::parallel;
use crate::rules::Maze;
use crate::verify::{Named, Puzzle};
use rustc_hash::{FxHashMap, FxHashSet};

/// The shelf of mazes that were replaced on purpose, which no section takes from.
const REPLACED: &str = "replaced";

/// Begins the key of a section of the author's own mazes.
const OWN: &str = "file";

pub(crate) struct BookBuilder {
    identity: Identity,
    earlier: Store,
    store_name: String,
    /// Every maze that is taken, by canonical hash, with what to call it.
    taken: FxHashMap<u128, String>,
    /// What new mazes must differ from.
    seen: FxHashSet<u128>,
}

/// A section's puzzles so far.
struct Part {
    key: String,
    puzzles: Vec<Puzzle>,
    is_ordered: bool,
    lacking: Option<Recipe>,
}

/// What a build made.
pub(crate) struct Built {
    pub sections: Vec<Section>,
    pub store: Store,
    pub kept: usize,
    pub made: usize,
    pub set_aside: usize,
}

/// Names a section by all that decides its mazes. Stored in users' files, so it never changes.
fn recipe_key(recipe: &Recipe, seed: u64) -> String {
    let or_usual = |value: Option<String>| value.unwrap_or_else(|| "usual".into());
    format!(
        "{} level={} size={} moves={} switchers={} circles={} seed={seed}",
        recipe.kind,
        or_usual(recipe.level.map(|level| level.to_string())),
        or_usual(recipe.size.map(|size| size.to_string())),
        or_usual(recipe.moves.map(|moves| moves.to_string())),
        recipe.switchers,
        recipe.circles,
    )
}

fn easiest_first(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let ranks = parallel::map(&puzzles, |puzzle| (difficulty(puzzle), puzzle.route().len()));
    let mut ranked: Vec<_> = ranks.into_iter().zip(puzzles).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, puzzle)| puzzle).collect()
}

impl BookBuilder {
    pub fn new(
        identity: Identity,
        earlier: Store,
        store_name: String,
        excluded: Vec<Named>,
    ) -> Self {
        let mut seen = FxHashSet::default();
        excluded.iter().for_each(|named| mark_seen(&named.maze, &mut seen));
        let taken = excluded
            .into_iter()
            .map(|Named { name, maze }| (maze.canonical_hash(), format!("the excluded {name}")))
            .collect();
        Self { identity, earlier, store_name, taken, seen }
    }

    /// Retires every maze that was made for the book, so that new ones take their places.
    pub fn replace_all(&mut self) {
        let made = self.earlier.shelves.drain(..).filter(|(key, _)| !key.starts_with(OWN));
        let spare =
            made.flat_map(|(_, shelf)| shelf.printed.into_iter().chain(shelf.spare)).collect();
        self.earlier.shelves.insert(REPLACED.into(), Shelf { printed: Vec::new(), spare });
    }

    /// `own` holds the mazes of each section that has a file, in order.
    pub fn build(
        mut self,
        plans: &[SectionPlan],
        own: Vec<Vec<Named>>,
        total: usize,
        monitor: &dyn Monitor,
    ) -> Result<Built> {
        let (mut own, mut uses, mut parts) =
            (own.into_iter(), FxHashMap::<String, usize>::default(), Vec::new());
        for plan in plans {
            let name = match &plan.source {
                Source::Recipe { recipe, seed } => {
                    recipe_key(recipe, seed.unwrap_or(self.identity.seed))
                }
                Source::File { .. } => OWN.into(),
            };
            let key = format!(
                "{name} #{}",
                uses.entry(name.clone()).and_modify(|n| *n += 1).or_insert(1)
            );
            parts.push(match &plan.source {
                Source::Recipe { recipe, .. } => self.kept_part(key, recipe)?,
                Source::File { keep_order, .. } => {
                    self.own_part(key, own.next().unwrap_or_default(), *keep_order)?
                }
            });
        }
        let from_recipes = parts.iter().filter(|part| !part.key.starts_with(OWN));
        let kept = from_recipes.map(|part| part.puzzles.len()).sum();
        let mut done = parts.iter().map(|part| part.puzzles.len()).sum();
        monitor.progress(Stage::Searching, done, total);

        // What is left on the shelves is out of the book, but stays stored and is never made again.
        self.earlier.shelves.retain(|key, _| !key.starts_with(OWN));
        let mut set_aside = 0;
        for shelf in self.earlier.shelves.values_mut() {
            set_aside += shelf.printed.len();
            shelf.spare.splice(0..0, shelf.printed.drain(..));
        }
        let spares = self.earlier.shelves.values().flat_map(|shelf| &shelf.spare);
        spares.for_each(|maze| mark_seen(maze, &mut self.seen));
        for puzzle in parts.iter().flat_map(|part| &part.puzzles) {
            self.seen.extend([puzzle.maze().canonical_hash(), route_hash(puzzle)]);
        }

        let mut store = Store { identity: self.identity, ..Store::default() };
        let (mut sections, mut made) = (Vec::new(), 0);
        for (plan, mut part) in plans.iter().zip(parts) {
            if let Some(recipe) = &part.lacking {
                let found = &mut |puzzle| {
                    part.puzzles.push(puzzle);
                    done += 1;
                    monitor.progress(Stage::Searching, done, total);
                    Ok(())
                };
                generate_spread(recipe, &mut self.seen, monitor, found)
                    .map_err(|error| plan.blamed(error))?;
                made += recipe.count;
            }
            if !part.is_ordered {
                part.puzzles = easiest_first(part.puzzles);
            }
            let printed = part.puzzles.iter().map(|puzzle| puzzle.maze().clone()).collect();
            store.shelves.insert(part.key, Shelf { printed, spare: Vec::new() });
            let (title, introduction) = (plan.title.clone(), plan.introduction.clone());
            sections.push(Section {
                title,
                introduction,
                per_page: plan.per_page,
                puzzles: part.puzzles,
            });
        }
        for (key, shelf) in self.earlier.shelves {
            store.shelves.entry(key).or_default().spare = shelf.spare;
        }
        Ok(Built { sections, store, kept, made, set_aside })
    }

    /// Proves a maze unique and unlike any other in the book.
    fn admit(&mut self, maze: Named, on_repeat: &str) -> Result<Puzzle> {
        let (name, puzzle) = maze.verified()?;
        if let Some(fault) = puzzle.verdict().fault() {
            let fix =
                "mend it or take it out; `arrowmaze verify` checks it, and shows any second route";
            return Err(Error::unmet(
                format!("this maze has {fault}, so it cannot go in a book"),
                fix,
            )
            .at(name));
        }
        match self.taken.insert(puzzle.maze().canonical_hash(), name.to_string()) {
            Some(other) => Err(Error::input(
                format!("this is the same puzzle as {other}, or a mirror image"),
                on_repeat,
            )
            .at(name)),
            None => Ok(puzzle),
        }
    }

    fn own_part(&mut self, key: String, mazes: Vec<Named>, keep_order: bool) -> Result<Part> {
        let mut puzzles = mazes
            .into_iter()
            .map(|maze| self.admit(maze, "take one of them out"))
            .collect::<Result<Vec<_>>>()?;
        // The same mazes keep their numbers, even if a later release would rank them otherwise.
        let earlier = self.earlier.shelves.get(&key).map_or(&[][..], |shelf| &shelf.printed);
        let places: FxHashMap<u128, usize> = earlier.iter().map(Maze::digest).zip(0..).collect();
        let place = |puzzle: &Puzzle| places.get(&puzzle.maze().digest());
        let is_unchanged =
            places.len() == puzzles.len() && puzzles.iter().all(|puzzle| place(puzzle).is_some());
        if is_unchanged && !keep_order {
            puzzles.sort_by_cached_key(|puzzle| place(puzzle).copied());
        }
        Ok(Part { key, puzzles, is_ordered: keep_order || is_unchanged, lacking: None })
    }

    fn kept_part(&mut self, key: String, recipe: &Recipe) -> Result<Part> {
        let shelf = self.earlier.shelves.entry(key.clone()).or_default();
        let mut mazes: Vec<Maze> =
            shelf.printed.drain(..recipe.count.min(shelf.printed.len())).collect();
        let is_ordered = mazes.len() == recipe.count;
        mazes.extend(shelf.spare.drain(..(recipe.count - mazes.len()).min(shelf.spare.len())));
        let (mut puzzles, level) = (Vec::new(), Plan::new(recipe)?.level);
        for maze in mazes {
            let name = format!("{} (kept maze {})", self.store_name, maze.printed_id());
            let puzzle = self.admit(
                Named { name: name.as_str().into(), maze },
                &format!("take the other out, or get new mazes with {}", Setting::ReplaceMazes),
            )?;
            puzzles.push(puzzle.made_for(level));
        }
        // The key holds the seed, so each section draws from a stream of its own.
        let seed = crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(key.as_bytes());
        let count = recipe.count - puzzles.len();
        Ok(Part {
            key,
            puzzles,
            is_ordered,
            lacking: (count > 0).then(|| Recipe { count, seed, ..recipe.clone() }),
        })
    }
}

impl SectionPlan {
    pub fn blamed(&self, error: Error) -> Error {
        match &self.place {
            Some(place) => error.at(place),
            None => error,
        }
    }
}
