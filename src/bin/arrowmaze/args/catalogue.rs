//! The arguments of `list` and `new`.

use arrowmaze::Size;
use clap::{Args, ValueEnum};
use std::path::PathBuf;

#[derive(Args)]
pub struct NewArgs {
    pub what: Starter,
    /// A book (mixed, children, large-print), language, stock or printer to start from, or a maze's kind
    pub example: Option<String>,
    /// A maze's grid, such as 5x6 [default: that of medium]
    #[arg(long, value_name = "COLSxROWS")]
    pub size: Option<Size>,
    /// The file to write [default: book.toml, draft.maze and so on]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Listing {
    Kinds,
    Levels,
    Papers,
    Stocks,
    Printers,
    Languages,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Starter {
    Book,
    Maze,
    Wording,
    Stock,
    Printer,
}
