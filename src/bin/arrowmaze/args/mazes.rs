//! The arguments of the commands that write mazes or report on them.

use super::{ExcludeArgs, MethodArgs, RecipeArgs, TextArgs};
use arrowmaze::{Language, Paper, Resolution};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct GenerateArgs {
    /// A .maze file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace the file even if it holds more than an earlier run's untouched mazes
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub recipe: RecipeArgs,
    #[command(flatten)]
    pub excluded: ExcludeArgs,
}

#[derive(Args)]
pub struct ReportArgs {
    /// A file, - for standard input, or a maze ID
    #[arg(required = true)]
    pub mazes: Vec<PathBuf>,
    /// Print one JSON object a maze
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub report: ReportArgs,
    #[command(flatten)]
    pub method: MethodArgs,
    /// A built-in language, such as de; see `list languages` [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own wording or translation; see `new wording`
    #[arg(long, value_name = "FILE")]
    pub wording: Option<PathBuf>,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A file of one maze, - for standard input, or a maze ID
    #[arg(required = true)]
    pub maze: Vec<PathBuf>,
    /// Where each move ends, with L or R for a turn, such as "B4 L B3"; or - for standard input
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub route: String,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    /// A built-in language, such as de; see `list languages` [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own wording or translation; see `new wording`
    #[arg(long, value_name = "FILE")]
    pub wording: Option<PathBuf>,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// A file of one maze, - for standard input, or a maze ID
    #[arg(required = true)]
    pub maze: Vec<PathBuf>,
    /// A .pdf, .svg or .png file for a picture, or a .dot file for Graphviz
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Dots to the inch, for a .png file [default: 300]
    #[arg(long, value_name = "N")]
    pub dpi: Option<Resolution>,
    /// Replace a book's PDF, or a .dot file that has been edited
    #[arg(long)]
    pub force: bool,
    /// a4, letter, a5, a3, legal, or a size such as 200x250mm
    #[arg(long, default_value = "a4")]
    pub paper: Paper,
    #[command(flatten)]
    pub text: TextArgs,
}
