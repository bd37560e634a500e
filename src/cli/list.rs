//! `list` and `new`: what is built in.

use super::args::{Listing, NewArgs, Starter};
use super::inputs::Inputs;
use super::outputs::Outputs;
use super::terminal;
use crate::error::{Error, Result, find_named};
use crate::kinds::Kind;
use crate::level::{Floors, Level};
use crate::templates::{BOOKS, PRINTERS, Paper, Printer, STOCKS, Stock, Wording};
use std::path::PathBuf;

type Row = Vec<String>;

pub(super) fn list(what: Listing) -> Result<()> {
    let rows: Vec<Row> = match what {
        Listing::Kinds => Kind::all().map(kind_row).collect(),
        Listing::Levels => level_rows(),
        Listing::Papers => {
            Paper::named().into_iter().map(|(name, size)| vec![name, size]).collect()
        }
        Listing::Stocks => Stock::built_in().map(stock_row).collect::<Result<_>>()?,
        Listing::Printers => Printer::built_in().flat_map(printer_rows).collect(),
    };
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|c| c.chars().count()).max()
    };
    for row in &rows {
        let padded =
            |(column, cell): (usize, &String)| format!("{cell:0$}  ", width(column).unwrap_or(0));
        terminal::say(row.iter().enumerate().map(padded).collect::<String>().trim_end())?;
    }
    Ok(())
}

fn kind_row(kind: Kind) -> Row {
    let facts = kind.facts();
    let options = [(facts.has_switchers, "--switchers"), (facts.has_circles, "--circles")];
    let options: Vec<&str> =
        options.into_iter().filter(|option| option.0).map(|option| option.1).collect();
    vec![kind.to_string(), facts.summary.into(), options.join(" ")]
}

fn stock_row((name, stock): (&str, Stock)) -> Result<Row> {
    let paper = stock.page.unwrap_or_default();
    let sheet = format!("{} on {}", stock.slots(paper)?.len(), paper.label());
    Ok(vec![name.into(), sheet, stock.description])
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
    let heads = ["kind", "level", "size", "moves", "decisions", "traps", "decoys"];
    let row = |kind: Kind, level: Level| {
        let floors = Floors::of(kind, level);
        let moves = format!("{}..{}", floors.fewest_moves, floors.most_moves);
        let least =
            [floors.decisions, floors.traps, floors.decoys].map(|floor| format!("{floor}+"));
        [kind.to_string(), level.to_string(), floors.size.to_string(), moves]
            .into_iter()
            .chain(least)
            .collect()
    };
    let rows = Kind::all().flat_map(|kind| Level::ALL.map(|level| row(kind, level)));
    [heads.map(String::from).into()].into_iter().chain(rows).collect()
}

pub(super) fn new(args: &NewArgs) -> Result<()> {
    let (what, examples, usual, command) = match args.what {
        Starter::Book => ("book", BOOKS, "mixed", "book"),
        Starter::Wording => {
            ("wording", &[("english", Wording::TEMPLATE)][..], "english", "sheet --wording")
        }
        Starter::Printer => ("printer", PRINTERS, "kdp", "book --printer"),
        Starter::Stock => ("stock", STOCKS, "avery-5164", "floor --stock"),
    };
    let (_, text) =
        find_named(what, args.example.as_deref().unwrap_or(usual), examples, |e| e.0.into())?;
    let path = args.output.clone().unwrap_or_else(|| PathBuf::from(format!("{what}.toml")));
    if path.is_file() {
        return Err(Error::input("this file exists already", "choose another name with -o")
            .at(path.display()));
    }
    let inputs = Inputs::default();
    let outputs = Outputs::new(&inputs);
    outputs.write(&path, text.as_bytes())?;
    outputs.commit()?;
    terminal::say(format_args!(
        "Wrote {0}. Edit it, then run: arrowmaze {command} {0}",
        path.display()
    ))
}
