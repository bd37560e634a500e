//! Reads a store of version 1, which knew a section by its recipe and its place among like ones.

use super::recipe_key::{self, OWN};
use super::store::{Identity, Kept, Label, Pool, Store};
use super::store_file::{Lines, damaged};
use crate::error::Result;
use crate::rules::Maze;
use crate::verify::verify;
use indexmap::IndexMap;

/// In place of a section, for mazes that were replaced on purpose.
const REPLACED: &str = "replaced";

fn empty_pool(key: &str) -> Option<Pool> {
    let (recipe, _place_among_like_ones) = key.rsplit_once(" #")?;
    let settled = match recipe {
        OWN => OWN.into(),
        _ => recipe_key::settled(&recipe_key::parse(recipe)?).ok()?,
    };
    let label = Label { recipe: recipe.into(), settled, is_bare: true, ..Label::default() };
    Some(Pool { label, mazes: Vec::new() })
}

/// Adds a maze to its pool, and returns its place. A section's spares were always cut from its
/// end, so the order of the file is the order of difficulty.
fn add<'a>(
    pools: &mut IndexMap<&'a str, Pool>,
    key: &'a str,
    maze: Maze,
) -> Option<(usize, usize)> {
    if !pools.contains_key(key) {
        pools.insert(key, empty_pool(key)?);
    }
    let (index, _, pool) = pools.get_full_mut(key)?;
    let level = match recipe_key::parse(&pool.label.settled) {
        Some(recipe) => recipe.level,
        None => verify(maze.clone())
            .ok()
            .and_then(|puzzle| puzzle.figures()?.first_release_grade(&maze)),
    };
    let rank = pool.mazes.len();
    pool.mazes.push(Kept { maze, level, rank });
    Some((index, rank))
}

pub(super) fn read(
    name: &str,
    identity: Identity,
    lines: &Lines<'_>,
    mazes: Vec<(usize, Maze)>,
) -> Result<Store> {
    let identity = Identity { usual_seed: Some(identity.seed), ..identity };
    let (mut store, mut pools) = (Store { identity, ..Store::default() }, IndexMap::new());
    let after = |prefix: &'static str| {
        lines.iter().filter_map(move |&(number, line)| Some((number, line.strip_prefix(prefix)?)))
    };
    let sections: Vec<(usize, &str)> = after("# section: ").collect();
    for (line, maze) in mazes {
        let above = sections[..sections.partition_point(|section| section.0 < line)].last();
        let place = above.and_then(|&(_, key)| add(&mut pools, key, maze));
        let place = place.ok_or_else(|| damaged(name, line, "this maze belongs to no section"))?;
        let label = &mut pools[place.0].label;
        label.count += usize::from(label.recipe != OWN);
        store.printed.push(place);
    }
    for (line, spare) in after("# spare: ") {
        let read = spare.rsplit_once(' ').and_then(|(key, id)| match Maze::from_id(id).ok()? {
            maze if key == REPLACED => {
                store.replaced.push(maze);
                Some(())
            }
            maze => add(&mut pools, key, maze).map(drop),
        });
        read.ok_or_else(|| damaged(name, line, "this spare maze is damaged"))?;
    }
    Ok(Store { pools: pools.into_values().collect(), ..store })
}
