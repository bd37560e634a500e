//! What is built in: lists to show, and files to start from.

use super::job::{Job, rename};
use super::output::Content;
use super::{Loader, Output};
use crate::error::{Message, Result, Setting, find_named};
use crate::monitor::Unmonitored;
use crate::rules::{Kind, Level, LevelTargets};
use crate::templates::{BOOKS, PRINTERS, Paper, Printer, STOCKS, Stock, Wording};
use std::path::PathBuf;

type Row = Vec<String>;

/// A list of what is built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Catalogue {
    /// Each kind's name, its rule in brief, and its options.
    Kinds,
    /// A row of headings, then the figures of each kind's levels.
    Levels,
    /// Each paper's name and measure.
    Papers,
    /// Each stock's name, its tiles to a sheet, and its description.
    Stocks,
    /// Each printer's name and description, then rows of its trims with no name.
    Printers,
}

impl Catalogue {
    /// The list as a table to show.
    pub fn rows(self) -> Vec<Vec<String>> {
        match self {
            Self::Kinds => Kind::all().map(kind_row).collect(),
            Self::Levels => level_rows(),
            Self::Papers => {
                Paper::named().into_iter().map(|(name, size)| vec![name, size]).collect()
            }
            Self::Stocks => Stock::built_in().map(stock_row).collect(),
            Self::Printers => Printer::built_in().flat_map(printer_rows).collect(),
        }
    }
}

fn kind_row(kind: Kind) -> Row {
    let facts = kind.facts();
    let options =
        [(facts.has_switchers, Setting::Switchers), (facts.has_circles, Setting::Circles)];
    let options: Vec<String> =
        options.into_iter().filter(|option| option.0).map(|option| option.1.to_string()).collect();
    vec![kind.to_string(), facts.summary.into(), Message::from(options.join(" ")).to_string()]
}

fn stock_row((name, stock): (&str, Stock)) -> Row {
    let paper = stock.page.unwrap_or_default();
    let sheet =
        format!("{} on {}", stock.slots(paper).map_or(0, |slots| slots.len()), paper.label());
    vec![name.into(), sheet, stock.description]
}

fn printer_rows(printer: Printer) -> Vec<Row> {
    let trims: Vec<&str> = printer.demands.trims.iter().map(|trim| trim.0.as_str()).collect();
    let trims = trims.chunks(8).map(|line| vec![String::new(), line.join(" ")]);
    [vec![printer.name.clone(), printer.demands.description.clone()]]
        .into_iter()
        .chain(trims)
        .collect()
}

fn level_rows() -> Vec<Row> {
    let heads =
        ["kind", "level", "size", "moves", "decisions", "traps", "decoys", "ages (untested)"];
    let row = |kind: Kind, level: Level| {
        let targets = LevelTargets::of(kind, level);
        let moves = format!("{}..{}", targets.fewest_moves, targets.most_moves);
        let least =
            [targets.decisions, targets.traps, targets.decoys].map(|floor| format!("{floor}+"));
        [kind.to_string(), level.to_string(), targets.size.to_string(), moves]
            .into_iter()
            .chain(least)
            .chain([level.ages().into()])
            .collect()
    };
    let rows = Kind::all().flat_map(|kind| Level::ALL.map(|level| row(kind, level)));
    [heads.map(String::from).into()].into_iter().chain(rows).collect()
}

/// A sort of file that users edit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NewFile {
    /// A book file.
    #[default]
    Book,
    /// A wording file.
    Wording,
    /// A stock file.
    Stock,
    /// A printer file.
    Printer,
}

/// A commented file to start from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NewRequest {
    /// Which sort.
    pub what: NewFile,
    /// The built-in book, stock or printer to copy.
    pub example: Option<String>,
    /// Without one, `book.toml`, `wording.toml` and so on.
    pub output: Option<PathBuf>,
}

impl NewRequest {
    /// Makes the file.
    ///
    /// # Errors
    /// If there is no such example, or the file exists already.
    pub fn run(&self, loader: &dyn Loader) -> Result<Output> {
        let (what, examples, usual) = match self.what {
            NewFile::Book => ("book", BOOKS, "mixed"),
            NewFile::Wording => ("wording", &[("english", Wording::TEMPLATE)][..], "english"),
            NewFile::Printer => ("printer", PRINTERS, "kdp"),
            NewFile::Stock => ("stock", STOCKS, "avery-5164"),
        };
        let example = self.example.as_deref().unwrap_or(usual);
        let (_, text) = find_named(what, example, examples, |example| example.0.into())?;
        let path = self.output.clone().unwrap_or_else(|| format!("{what}.toml").into());
        if loader.is_file(&path) {
            return Err(rename("this file exists already", &path));
        }
        Job::run(loader, &Unmonitored, |job| {
            job.add(&path, Content::Bytes(text.as_bytes().into()), &format!("a {what} file"))
        })
    }
}
