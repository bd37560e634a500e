//! Prints the tables of `docs/performance.md`. Name `rates`, `threads`, `records` or `difficulty`
//! after `cargo bench --bench search --` to print only those.

use arrowmaze::{Level, Puzzle, Recipe, bench, generate};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const LEVELS: [Level; 5] = [Level::Starter, Level::Easy, Level::Medium, Level::Hard, Level::Expert];
const VARIANTS: [&str; 9] = [
    "--kind orientation",
    "--switchers 1",
    "--switchers 4",
    "--kind alice",
    "--kind apollo",
    "--kind apollo --circles",
    "--kind jump",
    "--kind jump --circles",
    "--kind walls",
];
const RECORDS: [&str; 10] = [
    "--size 4x4 --level hard --moves 33..",
    "--size 4x4 --switchers 1 --level expert --moves 80..",
    "--size 5x5 --level expert --moves 52..",
    "--size 8x8 --level expert --moves 90..",
    "--size 12x12 --level expert --moves 130..",
    "--kind alice --size 7x7 --level expert --moves 110..",
    "--kind apollo --size 8x8 --level hard --moves 42..",
    "--kind apollo --size 9x9 --level expert --moves 42..",
    "--kind apollo --circles --size 7x7 --level expert --moves 50..",
    "--kind jump --circles --size 8x8 --level expert --moves 70..",
];
const RECORD_SEEDS: u64 = 20;
const BATCH: usize = 200;
const BASELINE_TIME: Duration = Duration::from_secs(1);

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let tables: [(&str, fn()); 4] =
        [("rates", rates), ("threads", threads), ("records", records), ("difficulty", difficulty)];
    for (name, print) in tables {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            print();
        }
    }
}

fn recipe(options: &str) -> Recipe {
    let (mut recipe, mut words) = (Recipe::default(), options.split(' '));
    while let Some(option) = words.next() {
        let mut value = || words.next().unwrap();
        match option {
            "--kind" => recipe.kind = value().parse().unwrap(),
            "--level" => recipe.level = Some(value().parse().unwrap()),
            "--size" => recipe.size = Some(value().parse().unwrap()),
            "--moves" => recipe.moves = Some(value().parse().unwrap()),
            "--count" => recipe.count = value().parse().unwrap(),
            "--seed" => recipe.seed = value().parse().unwrap(),
            "--switchers" => recipe.switchers = value().parse().unwrap(),
            "--circles" => recipe.circles = true,
            _ => panic!("unknown option {option}"),
        }
    }
    recipe
}

/// The puzzles, and the seconds that they took.
fn timed(recipe: &Recipe, threads: usize) -> (Vec<Puzzle>, f64) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let began = Instant::now();
    let puzzles = pool.install(|| generate(recipe)).unwrap_or_else(|error| panic!("{error}"));
    (puzzles, began.elapsed().as_secs_f64())
}

/// Mazes a second, from the fastest of three runs, since other work can only slow one down.
fn rate(recipe: &Recipe, threads: usize) -> f64 {
    (0..3).map(|_| recipe.count as f64 / timed(recipe, threads).1).fold(0.0, f64::max)
}

fn baseline_rate(recipe: &Recipe) -> f64 {
    let (mut puzzles, began, mut made) =
        (bench::plain_annealing(recipe).unwrap(), Instant::now(), 0);
    while made < 10 || began.elapsed() < BASELINE_TIME {
        made += puzzles.next().iter().len();
    }
    made as f64 / began.elapsed().as_secs_f64()
}

fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n{title}\n\n| Recipe | {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len())
    );
}

/// A row for each variant and a column for each level.
fn by_level(title: &str, cell: impl Fn(&Recipe) -> String) {
    heading(title, &["starter", "easy", "medium", "hard", "expert"]);
    for variant in VARIANTS {
        let batch = |level| recipe(&format!("{variant} --level {level} --count {BATCH}"));
        println!("| `{variant}` | {} |", LEVELS.map(|level| cell(&batch(level))).join(" | "));
    }
}

fn rates() {
    by_level("Mazes a second on one thread (plain annealing)", |recipe| {
        let rate = rate(recipe, 1);
        if recipe.kind.to_string() == "walls" {
            format!("{rate:.0}")
        } else {
            format!("{rate:.0} ({:.0})", baseline_rate(recipe))
        }
    });
}

fn threads() {
    heading("Mazes a second", &["One thread", "Two threads", "Different routes"]);
    for options in ["--level hard --count 1000", "--level expert --count 200"] {
        let recipe = recipe(options);
        let routes: HashSet<u64> = timed(&recipe, 2).0.iter().map(bench::route_digest).collect();
        let share = 100.0 * routes.len() as f64 / recipe.count as f64;
        println!(
            "| `{options}` | {:.0} | {:.0} | {share:.1}% |",
            rate(&recipe, 1),
            rate(&recipe, 2)
        );
    }
}

fn records() {
    let title = format!("Seconds on two threads, seeds 1 to {RECORD_SEEDS}");
    heading(&title, &["Median", "Slowest", "Moves, seed 1", "Maze ID, seed 1"]);
    for options in RECORDS {
        let run = |seed| timed(&recipe(&format!("{options} --seed {seed}")), 2);
        let (puzzles, mut seconds): (Vec<_>, Vec<_>) = (1..=RECORD_SEEDS).map(run).unzip();
        seconds.sort_by(f64::total_cmp);
        let (median, slowest) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        let (moves, id) = (puzzles[0][0].moves().unwrap(), puzzles[0][0].maze().id());
        println!("| `{options}` | {median:.2} | {slowest:.2} | {moves} | `{id}` |");
    }
}

fn difficulty() {
    by_level("Median moves of the simulated player (quartiles)", |recipe| {
        let mut difficulties: Vec<u32> = timed(recipe, 2).0.iter().map(bench::difficulty).collect();
        difficulties.sort_unstable();
        let [low, median, high] = [1, 2, 3].map(|quarters| difficulties[BATCH * quarters / 4]);
        format!("{median} ({low}–{high})")
    });
}
