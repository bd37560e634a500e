//! The arguments of `export`.

use super::{SourceArgs, TextArgs};
use arrowmaze::jobs::Format;
use arrowmaze::{Length, Resolution};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
#[command(mut_arg("title", |title| title.help("A title for the index, where a maze has none")))]
pub struct ExportArgs {
    /// The folder, whose name the files take; it is made if need be [default: one in output/]
    #[arg(short, long, value_name = "FOLDER")]
    pub output: Option<PathBuf>,
    /// Replace files that no export wrote, or that have been edited since
    #[arg(long)]
    pub force: bool,
    /// svg, pdf or png
    #[arg(long, default_value = "svg")]
    pub format: Format,
    /// The width of every picture, such as 85mm or 3.5in [default: 120mm]
    #[arg(long, value_name = "LENGTH")]
    pub width: Option<Length>,
    /// Dots to the inch, for png [default: 300]
    #[arg(long, value_name = "N")]
    pub dpi: Option<Resolution>,
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub text: TextArgs,
}
