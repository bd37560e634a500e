//! A seed gives the same mazes on every platform, but only within a release. After a change to the
//! search that is meant, `UPDATE_REFERENCES=1 cargo test` rewrites the list.

use crate::references::{is_updating, reference_path};
use crate::workshop::Workshop;

const VARIANTS: [&str; 12] = [
    "--kind orientation",
    "--kind orientation --switchers 1",
    "--kind orientation --switchers 2",
    "--kind orientation --size 6x5",
    "--kind alice",
    "--kind apollo",
    "--kind apollo --circles",
    "--kind jump",
    "--kind jump --circles",
    "--kind walls",
    "--kind no-left",
    "--kind tilt",
];

/// The last seed has eight different bytes, so each of them counts.
const RUNS: [(&str, u64); 3] = [("starter", 1), ("medium", 2), ("easy", 0x0123_4567_89ab_cdef)];

/// A line for each maze: the command, then the ID.
fn mazes_now() -> String {
    let (shop, mut lines) = (Workshop::new(), String::new());
    let mut run = |command: String, output: &str, mazes: &str| {
        shop.ok(&format!("{command} -o {output}"));
        lines.extend(shop.ids(mazes).iter().map(|id| format!("{command}: {id}\n")));
    };
    for variant in VARIANTS {
        for (level, seed) in RUNS {
            run(format!("generate {variant} --level {level} --seed {seed}"), "m.maze", "m.maze");
        }
    }
    run("generate --moves 22..24 --count 3 --seed 3".into(), "m.maze", "m.maze");
    run("book --count 5 --seed 1".into(), "b.pdf", "b.maze");
    lines
}

#[test]
fn seeds_give_their_pinned_mazes() {
    let (path, now) = (reference_path("seeds.txt"), mazes_now());
    if is_updating() {
        std::fs::write(&path, &now).unwrap();
    }
    let pinned = std::fs::read_to_string(path).unwrap();
    let fix = "if the search was meant to change, run UPDATE_REFERENCES=1 cargo test";
    for (now, pinned) in now.lines().zip(pinned.lines()) {
        assert_eq!(now, pinned, "{fix}");
    }
    assert_eq!(now.lines().count(), pinned.lines().count(), "{fix}");
}
