//! What the library has built in, so that the page names none of it.

use crate::fault::Reply;
use crate::names;
use arrowmaze::jobs::{Catalogue, MemoryFiles, NewFile, NewRequest};
use arrowmaze::{CoverDesign, Kind, Level, Levels, Theme, Wording};
use serde::Deserialize;
use serde_json::{Value, json};

fn kind_json((kind, row): (Kind, Vec<String>)) -> Reply {
    let (wording, name) = (Wording::default(), kind.to_string());
    let guides = kind.guides(&wording);
    let lessons: Vec<Value> = guides
        .iter()
        .map(|guide| json!({ "name": guide.name, "maze": guide.example.id() }))
        .collect();
    let sizes = Catalogue::Levels.rows().into_iter().filter(|row| row[0] == name);
    Ok(json!({
        "name": name,
        "title": guides[0].name,
        "summary": row[1],
        "options": row[2].split_whitespace().map(|flag| flag.trim_start_matches('-')).collect::<Vec<_>>(),
        "svg": guides[0].emblem,
        "lessons": lessons,
        "sizes": sizes.map(|row| (row[1].clone(), json!(row[2]))).collect::<serde_json::Map<_, _>>(),
    }))
}

/// The first and last entries of each row that has a name.
fn choices(catalogue: Catalogue) -> Vec<Value> {
    let named = catalogue.rows().into_iter().filter(|row| !row[0].is_empty());
    named.map(|row| json!({ "name": row[0], "description": row[row.len() - 1] })).collect()
}

pub fn catalogue() -> Reply {
    let kinds =
        Kind::all().zip(Catalogue::Kinds.rows()).map(kind_json).collect::<Result<Vec<_>, _>>()?;
    let levels: Levels = "starter..expert".parse()?;
    let level_json =
        |level: Level| json!({ "name": level.to_string(), "description": level.ages() });
    Ok(json!({
        "kinds": kinds,
        "levels": levels.iter().map(level_json).collect::<Vec<_>>(),
        "papers": choices(Catalogue::Papers),
        "stocks": choices(Catalogue::Stocks),
        "printers": choices(Catalogue::Printers),
        "languages": choices(Catalogue::Languages),
        "coverDesigns": names(CoverDesign::ALL),
        "themes": names(Theme::ALL),
        "books": NewFile::Book.examples(),
    }))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Sort {
    Book,
    Wording,
    Stock,
    Printer,
}

#[derive(Deserialize)]
pub struct StarterCall {
    sort: Sort,
    example: Option<String>,
}

pub fn starter_file(call: &StarterCall) -> Reply {
    let mut request = NewRequest::default();
    request.example = call.example.clone();
    request.what = match call.sort {
        Sort::Book => NewFile::Book,
        Sort::Wording => NewFile::Wording,
        Sort::Stock => NewFile::Stock,
        Sort::Printer => NewFile::Printer,
    };
    Ok(json!(String::from_utf8_lossy(&request.run(&MemoryFiles::default())?.files[0].bytes())))
}
