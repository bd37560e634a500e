//! The groups of flags that several commands take.

use arrowmaze::{Kind, Language, Level, Levels, MoveBand, Size};
use clap::{Args, ValueEnum};
use std::path::PathBuf;

/// The flags that `--from` rules out.
const RECIPE_FLAGS: [&str; 9] =
    ["kind", "level", "size", "moves", "count", "seed", "switchers", "circles", "effort"];

fn level_help() -> String {
    let levels = [Level::Starter, Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    format!(
        "{}; the ages are rough and untested. A list or a range, such as easy,hard or \
         starter..medium, shares --count [default: medium, or lower if it does not fit; in a \
         book, all five]",
        levels.map(|level| format!("{level} (ages {})", level.ages())).join(", ")
    )
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Recipe")]
pub struct RecipeArgs {
    /// The rules to play by; see `list kinds` [default: orientation]
    #[arg(long)]
    pub kind: Option<Kind>,
    #[arg(long, help = level_help())]
    pub level: Option<Levels>,
    /// The grid, such as 5x6 [default: the level's]
    #[arg(long, value_name = "COLSxROWS")]
    pub size: Option<Size>,
    /// The length of the route, such as 20..25 or 30.. [default: the level's]
    #[arg(long, value_name = "MIN..[MAX]")]
    pub moves: Option<MoveBand>,
    /// How many different mazes
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// Repeats an earlier run's mazes [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Counters that hide symbols, 1 to 4 (orientation)
    #[arg(long, value_name = "N")]
    pub switchers: Option<usize>,
    /// Circled squares that switch the way you move (apollo, jump)
    #[arg(long)]
    pub circles: bool,
    /// Search N times as long before giving up
    #[arg(long, value_name = "N")]
    pub effort: Option<u32>,
    /// Threads to search with; the mazes are the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct SourceArgs {
    /// Use these mazes: a file, - for standard input, or a maze ID
    #[arg(long, value_name = "MAZES", num_args = 1.., conflicts_with_all = RECIPE_FLAGS)]
    pub from: Vec<PathBuf>,
    #[command(flatten)]
    pub recipe: RecipeArgs,
    #[command(flatten)]
    pub excluded: ExcludeArgs,
}

#[derive(Args)]
pub struct ExcludeArgs {
    /// Use none of these mazes, even turned or mirrored: files or maze IDs
    #[arg(long, value_name = "MAZES", num_args = 1..)]
    pub exclude: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Text")]
pub struct TextArgs {
    /// The title to print
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// A .ttf or .otf font, or a face of a .ttc, as in FILE.ttc#2 [default: Noto Sans]
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
    /// The bold weight of --font
    #[arg(long, value_name = "FILE", requires = "font")]
    pub bold_font: Option<PathBuf>,
    /// A built-in language, such as de; see `list languages` [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own wording or translation; see `new wording`
    #[arg(long, value_name = "FILE")]
    pub wording: Option<PathBuf>,
}

#[derive(Args)]
pub struct MethodArgs {
    /// How to solve
    #[arg(long, default_value = "bfs", ignore_case = true)]
    pub method: MethodName,
    /// The hand or side for wall and junction
    #[arg(long, default_value = "right", ignore_case = true)]
    pub hand: HandName,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MethodName {
    /// Find a shortest route
    Bfs,
    /// Keep one hand on a wall (walls mazes)
    Wall,
    /// Take the same side at every junction
    Junction,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum HandName {
    Left,
    Right,
}
