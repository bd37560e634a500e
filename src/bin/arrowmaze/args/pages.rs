//! The arguments of `sheet` and `floor`.

use super::{MethodArgs, SourceArgs, TextArgs};
use arrowmaze::{Hidden, Length, Link, Paper, Resolution};
use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Args)]
pub struct SheetArgs {
    /// A .pdf, .svg or .png file [default: a PDF in output/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Dots to the inch, for a .png file [default: 300]
    #[arg(long, value_name = "N")]
    pub dpi: Option<Resolution>,
    /// Replace a book's PDF, or a maze file that holds other work
    #[arg(long)]
    pub force: bool,
    /// a4, letter, a5, a3, legal, any of them as in a4-landscape, or a size such as 200x250mm
    #[arg(long, default_value = "a4")]
    pub paper: Paper,
    /// Mazes on a page: 1, 2, 4 or 6 [default: 1, or 4 slips]
    #[arg(long, value_name = "N")]
    pub per_page: Option<usize>,
    /// Where the answers go
    #[arg(long, default_value = "end", ignore_case = true)]
    pub answers: AnswerPlace,
    /// Add a line for a name and a date
    #[arg(long)]
    pub name_line: bool,
    /// Leave any of level, moves, id and rules off the pupils' pages, as in level,moves
    #[arg(long, value_name = "PARTS")]
    pub hide: Option<Hidden>,
    /// Add boxes for writing down the route
    #[arg(long)]
    pub route_boxes: bool,
    /// Make slips to cut apart, each with its rules in brief
    #[arg(long)]
    pub slips: bool,
    /// Print an empty grid and the rules, for designing a maze
    #[arg(long)]
    pub blank: bool,
    /// Start the answers on a sheet of their own, for printing on both sides
    #[arg(long)]
    pub two_sided: bool,
    #[command(flatten)]
    pub method: MethodArgs,
    #[command(flatten)]
    pub source: SourceArgs,
    /// Print a QR code with each maze, which opens it at this copy of the browser page
    #[arg(long, value_name = "URL")]
    pub link: Option<Link>,
    #[command(flatten)]
    pub text: TextArgs,
}

#[derive(Args)]
pub struct FloorArgs {
    /// A .pdf, .svg or .png file [default: a PDF in output/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Dots to the inch, for a .png file [default: 300]
    #[arg(long, value_name = "N")]
    pub dpi: Option<Resolution>,
    /// Replace a book's PDF, or a maze file that holds other work
    #[arg(long)]
    pub force: bool,
    /// What the tiles are printed on; see `list stocks` and `new stock`
    #[arg(long, value_name = "NAME|FILE", default_value = "postit-3x3")]
    pub stock: String,
    /// The plain paper [default: the labels' page size, or a4]
    #[arg(long)]
    pub paper: Option<Paper>,
    /// From one tile's middle to the next, such as 60cm or 2ft [default: 60cm]
    #[arg(long, value_name = "LENGTH")]
    pub pitch: Option<Length>,
    /// The free floor, such as 4x5m; picks the pitch
    #[arg(long, value_name = "WxD")]
    pub room: Option<String>,
    /// Move the tiles right and down, in mm, for a printer that drifts
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub offset: Option<String>,
    /// Print only these tiles, such as B2,C3,start
    #[arg(long, value_name = "TILES", num_args = 1..)]
    pub only: Vec<String>,
    /// Leave this many places empty on a part-used first sheet
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub skip: usize,
    #[command(flatten)]
    pub source: SourceArgs,
    /// Print a QR code with each maze, which opens it at this copy of the browser page
    #[arg(long, value_name = "URL")]
    pub link: Option<Link>,
    #[command(flatten)]
    pub text: TextArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AnswerPlace {
    /// On later pages
    End,
    /// In NAME-answers.pdf
    Separate,
    /// In NAME-answers.pdf, a line for each maze
    Key,
    /// Nowhere
    None,
}
