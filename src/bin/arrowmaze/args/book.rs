//! The arguments of `book`.

use super::{RecipeArgs, TextArgs};
use arrowmaze::{CoverDesign, Hidden, Link, Paper, PuzzleNumbers, Theme};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct BookArgs {
    /// A book file; see `new book` [default: 60 puzzles of several kinds, from starter to expert]
    #[arg(value_name = "BOOK.toml")]
    pub file: Option<PathBuf>,
    /// A .pdf file; NAME.maze and any NAME-cover.pdf go beside it [default: in output/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// home, kdp, lulu or a .toml file; see `list printers` [default: home]
    #[arg(long)]
    pub printer: Option<String>,
    /// The page size: inches such as 6x9, or a4 or letter [default: the printer's]
    #[arg(long, visible_alias = "paper", value_parser = Paper::trim)]
    pub trim: Option<Paper>,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 1]
    #[arg(long, value_name = "N")]
    pub per_page: Option<usize>,
    /// Set half-size pages, two to a side, for folding and stapling
    #[arg(long)]
    pub booklet: bool,
    /// Set no text below 18 points
    #[arg(long)]
    pub large_print: bool,
    /// Leave any of level, moves, id and rules off the puzzle pages, as in moves,id
    #[arg(long, value_name = "PARTS")]
    pub hide: Option<Hidden>,
    /// For children: pictures at the ends, large type and large answers; mouse or rabbit
    #[arg(long)]
    pub theme: Option<Theme>,
    /// Use none of these mazes, such as an earlier volume's .maze file; repeat for more.
    /// Later builds remember them
    #[arg(long, value_name = "MAZES")]
    pub exclude: Vec<PathBuf>,
    /// Put new mazes at these numbers, such as 20,31, and move nothing else
    #[arg(long, value_name = "NUMBERS")]
    pub replace: Option<PuzzleNumbers>,
    /// Make new mazes in place of those that NAME.maze keeps
    #[arg(long)]
    pub replace_mazes: bool,
    /// Take NAME.maze as this book's, though its title or book file has changed
    #[arg(long)]
    pub same_book: bool,
    /// Also write NAME.toml, a book file that makes this book, to keep or edit
    #[arg(long, conflicts_with = "file")]
    pub write_book_file: bool,
    #[command(flatten)]
    pub recipe: RecipeArgs,
    /// Print a QR code with each maze, which opens it at this copy of the browser page
    #[arg(long, value_name = "URL")]
    pub link: Option<Link>,
    #[command(flatten)]
    pub text: TextArgs,
    /// The subtitle to print
    #[arg(long, value_name = "TEXT", help_heading = "Text")]
    pub subtitle: Option<String>,
    /// The author to print
    #[arg(long, value_name = "TEXT", help_heading = "Text")]
    pub author: Option<String>,
    /// The year of the copyright notice
    #[arg(long, help_heading = "Text")]
    pub year: Option<u16>,
    #[command(flatten)]
    pub cover: CoverArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Cover")]
pub struct CoverArgs {
    /// classic, tiles or ribbon [default: classic]
    #[arg(long, value_name = "NAME")]
    pub cover_design: Option<CoverDesign>,
    /// The book's number in its series, for the cover, spine and title page
    #[arg(long, value_name = "N")]
    pub volume: Option<u32>,
    /// Such as 6-8, to print in place of the levels
    #[arg(long, value_name = "TEXT")]
    pub ages: Option<String>,
    /// A PNG or JPEG in place of the design's maze or pattern
    #[arg(long, value_name = "PICTURE")]
    pub cover_art: Option<PathBuf>,
    /// A PNG or JPEG of the whole front, with its own lettering
    #[arg(long, value_name = "PICTURE")]
    pub front_picture: Option<PathBuf>,
    /// A PNG or JPEG for the back cover and the title page
    #[arg(long, value_name = "PICTURE")]
    pub logo: Option<PathBuf>,
    /// Also write NAME-cover-template.pdf, a blank cover with guides
    #[arg(long)]
    pub cover_template: bool,
}
