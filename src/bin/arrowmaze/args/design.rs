//! The arguments of the commands that help to design a maze.

use super::RecipeArgs;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct MendArgs {
    /// A file of one maze, - for standard input, or a maze ID
    #[arg(required = true)]
    pub maze: Vec<PathBuf>,
    /// Leave these squares as they are, such as A1,B2; start and goal keep an end where it is
    #[arg(long, value_name = "SQUARES")]
    pub keep: Vec<String>,
    /// How many alternatives, the best first
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// Search N times as long where one change is not enough
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub effort: u32,
    /// Threads to search with; the mends are the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// A .maze file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace the file even if it holds more than an earlier run's untouched mazes
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct CompleteArgs {
    /// A maze file with ? for each open square, start or goal, or - for standard input
    pub file: PathBuf,
    /// A .maze file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace the file even if it holds more than an earlier run's untouched mazes
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub recipe: RecipeArgs,
}
