//! From arguments to the library's requests.

use crate::args::*;
use arrowmaze::jobs::*;
use arrowmaze::{Answers, Error, Hand, Length, Link, MendOptions, Method, Result};
use std::path::Path;

/// A request with these fields set. Requests may gain fields, so they have no literals.
macro_rules! request {
    ($sort:ident { $($field:ident: $value:expr),* $(,)? }) => {{
        let mut request = $sort::default();
        $(request.$field = $value;)*
        request
    }};
}

fn start_threads(threads: Option<u16>) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    pool.build_global().map_err(|why| {
        Error::input(format!("cannot start the threads: {why}"), "ask for fewer with --threads")
    })
}

/// Also starts the threads that will search.
fn recipe(args: RecipeArgs) -> Result<RecipeRequest> {
    start_threads(args.threads)?;
    let entropy = args.seed.map_or_else(getrandom::u64, Ok).map_err(|why| {
        Error::input(format!("the system gave no random number: {why}"), "pass --seed")
    })?;
    Ok(request!(RecipeRequest {
        kind: args.kind,
        levels: args.level,
        size: args.size,
        moves: args.moves,
        switchers: args.switchers,
        circles: args.circles,
        count: args.count,
        effort: args.effort,
        seed: args.seed,
        entropy: entropy,
    }))
}

fn source(args: SourceArgs) -> Result<MazeSource> {
    Ok(request!(MazeSource {
        from: args.from,
        recipe: recipe(args.recipe)?,
        exclude: args.excluded.exclude,
    }))
}

fn text(args: TextArgs, link: Option<Link>) -> TextRequest {
    request!(TextRequest {
        title: args.title,
        font: args.font,
        bold_font: args.bold_font,
        link: link,
        wording: args.wording,
        language: args.language,
    })
}

fn walk(args: &MethodArgs) -> Option<(Method, Hand)> {
    let hand = match args.hand {
        HandName::Left => Hand::Left,
        HandName::Right => Hand::Right,
    };
    match args.method {
        MethodName::Bfs => None,
        MethodName::Wall => Some((Method::Wall, hand)),
        MethodName::Junction => Some((Method::Junction, hand)),
    }
}

pub fn sheet(args: SheetArgs) -> Result<SheetRequest> {
    let answers = match args.answers {
        AnswerPlace::End => Answers::End,
        AnswerPlace::Separate => Answers::Separate,
        AnswerPlace::Key => Answers::Key,
        AnswerPlace::None => Answers::None,
    };
    Ok(request!(SheetRequest {
        mazes: source(args.source)?,
        text: text(args.text, args.link),
        output: args.output,
        dpi: args.dpi,
        force: args.force,
        paper: args.paper,
        per_page: args.per_page,
        answers: answers,
        name_line: args.name_line,
        hide: args.hide.unwrap_or_default(),
        route_boxes: args.route_boxes,
        slips: args.slips,
        blank: args.blank,
        two_sided: args.two_sided,
        walk: walk(&args.method),
    }))
}

pub fn floor(args: FloorArgs) -> Result<FloorRequest> {
    Ok(request!(FloorRequest {
        mazes: source(args.source)?,
        text: text(args.text, args.link),
        output: args.output,
        dpi: args.dpi,
        stock: Some(args.stock),
        force: args.force,
        paper: args.paper,
        pitch: args.pitch,
        room: args.room.as_deref().map(Length::pair).transpose()?,
        offset: args.offset.as_deref().map_or(Ok(Offset::default()), str::parse)?,
        only: args.only,
        skip: args.skip,
    }))
}

pub fn book(args: BookArgs) -> Result<BookRequest> {
    Ok(request!(BookRequest {
        file: args.file,
        output: args.output,
        recipe: recipe(args.recipe)?,
        text: text(args.text, args.link),
        subtitle: args.subtitle,
        author: args.author,
        year: args.year,
        cover: request!(CoverRequest {
            design: args.cover.cover_design,
            volume: args.cover.volume,
            ages: args.cover.ages,
            art: args.cover.cover_art,
            front_picture: args.cover.front_picture,
            logo: args.cover.logo,
            template: args.cover.cover_template,
        }),
        printer: args.printer,
        trim: args.trim,
        per_page: args.per_page,
        booklet: args.booklet,
        large_print: args.large_print,
        hide: args.hide,
        theme: args.theme,
        exclude: args.exclude,
        replace: args.replace.unwrap_or_default(),
        replace_mazes: args.replace_mazes,
        same_book: args.same_book,
        write_book_file: args.write_book_file,
    }))
}

pub fn export(args: ExportArgs) -> Result<ExportRequest> {
    Ok(request!(ExportRequest {
        mazes: source(args.source)?,
        text: text(args.text, None),
        output: args.output,
        force: args.force,
        format: args.format,
        width: args.width,
        dpi: args.dpi,
    }))
}

pub fn generate(args: GenerateArgs) -> Result<GenerateRequest> {
    let output = args.output.filter(|path| path != Path::new("-"));
    Ok(request!(GenerateRequest {
        recipe: recipe(args.recipe)?,
        exclude: args.excluded.exclude,
        output: output,
        force: args.force
    }))
}

pub fn mend(args: MendArgs) -> Result<MendRequest> {
    start_threads(args.threads)?;
    Ok(request!(MendRequest {
        maze: args.maze,
        options: request!(MendOptions { keep: args.keep, count: args.count, effort: args.effort }),
        output: args.output.filter(|path| path != Path::new("-")),
        force: args.force,
    }))
}

pub fn complete(args: CompleteArgs) -> Result<CompleteRequest> {
    Ok(request!(CompleteRequest {
        file: args.file,
        recipe: recipe(args.recipe)?,
        output: args.output.filter(|path| path != Path::new("-")),
        force: args.force,
    }))
}

pub fn verify(args: ReportArgs) -> VerifyRequest {
    request!(VerifyRequest { mazes: args.mazes, json: args.json })
}

pub fn solve(SolveArgs { report, method, wording, language }: SolveArgs) -> SolveRequest {
    request!(SolveRequest {
        mazes: report.mazes,
        json: report.json,
        walk: walk(&method),
        wording: wording,
        language: language,
    })
}

pub fn check(args: CheckArgs) -> CheckRequest {
    request!(CheckRequest {
        maze: args.maze,
        route: args.route,
        json: args.json,
        wording: args.wording,
        language: args.language,
    })
}

pub fn explain(args: ExplainArgs) -> ExplainRequest {
    request!(ExplainRequest {
        maze: args.maze,
        output: args.output,
        dpi: args.dpi,
        force: args.force,
        paper: args.paper,
        text: text(args.text, None),
    })
}

/// The request, and the command that takes its file.
pub fn new(args: NewArgs) -> (NewRequest, &'static str) {
    let kind = args.example.as_deref().and_then(|name| name.parse::<arrowmaze::Kind>().ok());
    let (what, command) = match args.what {
        Starter::Book => (NewFile::Book, "book"),
        Starter::Maze if kind.is_some_and(|kind| !kind.can_be_completed()) => {
            (NewFile::Maze, "mend")
        }
        Starter::Maze => (NewFile::Maze, "complete"),
        Starter::Wording => (NewFile::Wording, "sheet --wording"),
        Starter::Printer => (NewFile::Printer, "book --printer"),
        Starter::Stock => (NewFile::Stock, "floor --stock"),
    };
    let NewArgs { example, size, output, .. } = args;
    (request!(NewRequest { what: what, example: example, size: size, output: output }), command)
}

pub fn catalogue(what: Listing) -> Catalogue {
    match what {
        Listing::Kinds => Catalogue::Kinds,
        Listing::Levels => Catalogue::Levels,
        Listing::Papers => Catalogue::Papers,
        Listing::Stocks => Catalogue::Stocks,
        Listing::Printers => Catalogue::Printers,
        Listing::Languages => Catalogue::Languages,
    }
}
