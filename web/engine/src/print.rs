//! Sheets, floor kits, books and exported pictures.

use crate::Page;
use crate::fault::{Fault, Reply, message};
use crate::options::Options;
use arrowmaze::jobs::*;
use arrowmaze::{Hand, Length, Method, Paper};
use serde::Deserialize;
use serde_json::{Value, json};

type Made<T> = Result<T, Box<Fault>>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Sheet,
    Floor,
    Book,
    Export,
    Explain,
}

#[derive(Deserialize)]
pub struct PrintCall {
    job: Job,
    options: Options,
    entropy: u64,
}

pub fn recipe(options: &Options) -> Made<RecipeRequest> {
    let mut recipe = RecipeRequest::default();
    recipe.kind = options.parsed("kind")?;
    recipe.levels = options.parsed("level")?;
    recipe.size = options.parsed("size")?;
    recipe.moves = options.parsed("moves")?;
    recipe.switchers = options.number("switchers")?;
    recipe.circles = options.flag("circles");
    recipe.count = options.number("count")?;
    recipe.effort = options.number("effort")?;
    recipe.seed = options.number("seed")?;
    Ok(recipe)
}

fn source(options: &Options) -> Made<MazeSource> {
    let mut source = MazeSource::default();
    (source.from, source.recipe) = (options.paths("from"), recipe(options)?);
    source.exclude = options.paths("exclude");
    Ok(source)
}

fn text(options: &Options) -> Made<TextRequest> {
    let mut text = TextRequest::default();
    text.title = options.text("title");
    text.font = options.path("font");
    text.bold_font = options.path("bold-font");
    text.wording = options.path("wording");
    text.language = options.parsed("language")?;
    text.link = options.parsed("link")?;
    Ok(text)
}

fn sheet(options: &Options) -> Made<SheetRequest> {
    let mut sheet = SheetRequest::default();
    (sheet.mazes, sheet.text, sheet.output) =
        (source(options)?, text(options)?, options.path("output"));
    sheet.dpi = options.parsed("dpi")?;
    sheet.paper = options.parsed("paper")?.unwrap_or_default();
    sheet.per_page = options.number("per-page")?;
    sheet.answers = options.parsed("answers")?.unwrap_or_default();
    sheet.hide = options.parsed("hide")?.unwrap_or_default();
    sheet.route_boxes = options.flag("route-boxes");
    sheet.slips = options.flag("slips");
    sheet.blank = options.flag("blank");
    sheet.two_sided = options.flag("two-sided");
    sheet.name_line = options.flag("name-line");
    let method =
        options.choice("method", &[("wall", Method::Wall), ("junction", Method::Junction)])?;
    let hand = options.choice("hand", &[("left", Hand::Left), ("right", Hand::Right)])?;
    sheet.walk = method.map(|method| (method, hand.unwrap_or(Hand::Right)));
    Ok(sheet)
}

fn floor(options: &Options) -> Made<FloorRequest> {
    let mut floor = FloorRequest::default();
    (floor.mazes, floor.text, floor.output) =
        (source(options)?, text(options)?, options.path("output"));
    floor.dpi = options.parsed("dpi")?;
    floor.stock = options.text("stock");
    floor.paper = options.parsed("paper")?;
    floor.pitch = options.parsed("pitch")?;
    floor.room = options.read("room", Length::pair)?;
    floor.offset = options.parsed("offset")?.unwrap_or_default();
    floor.only = options.list("only");
    floor.skip = options.number("skip")?.unwrap_or(0);
    Ok(floor)
}

fn cover(options: &Options) -> Made<CoverRequest> {
    let mut cover = CoverRequest::default();
    cover.design = options.parsed("cover-design")?;
    cover.volume = options.number("volume")?;
    cover.ages = options.text("ages");
    cover.art = options.path("cover-art");
    cover.front_picture = options.path("front-picture");
    cover.logo = options.path("logo");
    cover.template = options.flag("cover-template");
    Ok(cover)
}

fn book(options: &Options, entropy: u64) -> Made<BookRequest> {
    let mut book = BookRequest::default();
    (book.recipe, book.text, book.output) =
        (recipe(options)?, text(options)?, options.path("output"));
    book.recipe.entropy = entropy;
    book.file = options.path("file");
    book.subtitle = options.text("subtitle");
    book.author = options.text("author");
    book.year = options.number("year")?;
    book.cover = cover(options)?;
    book.printer = options.text("printer");
    book.trim = options.read("trim", Paper::trim)?;
    book.per_page = options.number("per-page")?;
    book.booklet = options.flag("booklet");
    book.large_print = options.flag("large-print");
    book.hide = options.parsed("hide")?;
    book.theme = options.parsed("theme")?;
    book.exclude = options.paths("exclude");
    book.replace = options.parsed("replace")?.unwrap_or_default();
    book.replace_mazes = options.flag("replace-mazes");
    book.same_book = options.flag("same-book");
    book.write_book_file = options.flag("write-book-file");
    Ok(book)
}

fn export(options: &Options) -> Made<ExportRequest> {
    let mut export = ExportRequest::default();
    (export.mazes, export.text, export.output) =
        (source(options)?, text(options)?, options.path("output"));
    export.format = options.parsed("format")?.unwrap_or_default();
    export.width = options.parsed("width")?;
    export.dpi = options.parsed("dpi")?;
    Ok(export)
}

fn explain(options: &Options) -> Made<ExplainRequest> {
    let mut explain = ExplainRequest::default();
    (explain.maze, explain.text, explain.output) =
        (options.paths("from"), text(options)?, options.path("output"));
    explain.dpi = options.parsed("dpi")?;
    explain.paper = options.parsed("paper")?.unwrap_or_default();
    Ok(explain)
}

/// Runs a job, and keeps its files in `output` for the page to fetch.
pub fn print(call: &PrintCall, files: &MemoryFiles, output: &mut Output) -> Reply {
    let options = &call.options;
    *output = match call.job {
        Job::Sheet => sheet(options)?.run(files, &Page),
        Job::Floor => floor(options)?.run(files, &Page),
        Job::Book => book(options, call.entropy)?.run(files, &Page),
        Job::Export => export(options)?.run(files, &Page),
        Job::Explain => explain(options)?.run(files, &Page),
    }?;
    let file = |file: &NamedFile| {
        let name = file.path().file_name().unwrap_or_default().to_string_lossy();
        let pages =
            file.preview().map_or(usize::from(name.ends_with(".svg")), |pages| pages.page_count());
        json!({ "name": name, "description": file.description(), "pages": pages })
    };
    Ok(json!({
        "files": output.files.iter().map(file).collect::<Vec<_>>(),
        "report": output.report,
        "warnings": output.warnings.iter().chain(&output.notes).map(message).collect::<Vec<_>>(),
    }))
}

#[derive(Deserialize)]
pub struct PageCall {
    file: usize,
    page: usize,
}

/// A page of the last job, as SVG.
pub fn page(call: &PageCall, output: &Output) -> Value {
    let svg = output.files.get(call.file).and_then(|file| match file.preview() {
        Some(pages) => pages.page_to_svg(call.page),
        None => String::from_utf8(file.bytes().into_owned()).ok(),
    });
    json!(svg)
}
