//! The library's jobs for a browser's worker. Requests and replies are JSON, as `src/engine/types.ts`
//! describes them; files cross as bytes. No rule or layout is written here.

mod catalogue;
mod design;
mod fault;
mod options;
mod play;
mod print;

use arrowmaze::jobs::{MemoryFiles, Output};
use arrowmaze::screen::Picture;
use arrowmaze::{Monitor, Stage};
use fault::Reply;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, done: usize, total: usize);
}

/// The page cancels a job by ending its worker, which can hear nothing while it runs.
struct Page;

impl Monitor for Page {
    fn progress(&self, stage: Stage, done: usize, total: usize) {
        report_progress(&format!("{stage:?}"), done, total);
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    /// The inputs of the next job, and the files of the last.
    files: MemoryFiles,
    output: Output,
    games: play::Games,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.insert(name, bytes);
    }

    pub fn output_bytes(&self, index: usize) -> Vec<u8> {
        self.output.files.get(index).map(|file| file.bytes().into_owned()).unwrap_or_default()
    }

    /// The library's own typeface, which the page then need not download again.
    pub fn font(&self, is_bold: bool) -> Vec<u8> {
        if is_bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF }.into()
    }

    /// Replies `{"value": …}` or `{"fault": …}`.
    pub fn call(&mut self, name: &str, request: &str) -> String {
        let files = std::mem::take(&mut self.files);
        match self.dispatch(name, request, &files) {
            Ok(value) => json!({ "value": value }),
            Err(fault) => json!({ "fault": fault }),
        }
        .to_string()
    }
}

impl Engine {
    fn dispatch(&mut self, name: &str, request: &str, files: &MemoryFiles) -> Reply {
        match name {
            "catalogue" => catalogue::catalogue(),
            "starterFile" => catalogue::starter_file(&read(request)?),
            "print" => print::print(&read(request)?, files, &mut self.output),
            "page" => Ok(print::page(&read(request)?, &self.output)),
            "makeMaze" => self.games.make_maze(&read(request)?),
            "openMaze" => self.games.open(&read(request)?),
            "play" => self.games.play(&read(request)?),
            "design" => design::design(&read(request)?, files),
            _ => {
                Err(arrowmaze::Error::input(format!("there is no `{name}`"), "reload the page")
                    .into())
            }
        }
    }
}

fn read<T: DeserializeOwned>(request: &str) -> arrowmaze::Result<T> {
    serde_json::from_str(request).map_err(|why| {
        arrowmaze::Error::input(format!("the request is damaged: {why}"), "reload the page")
    })
}

fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn picture_json(picture: &Picture) -> Value {
    let sites = picture.sites.iter().map(|site| {
        json!({ "name": site.spot.to_string(), "x": site.centre.0, "y": site.centre.1, "description": site.description })
    });
    let Picture { svg, width, height, cell, .. } = picture;
    json!({ "svg": svg, "width": width, "height": height, "cell": cell, "sites": sites.collect::<Vec<_>>() })
}
