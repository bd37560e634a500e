//! The command line as clap sees it. Scripts rely on these names.

use crate::design_args::{CompleteArgs, MendArgs};
use arrowmaze::{Hidden, Kind, Language, Length, Level, Levels, MoveBand, Paper, Size};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// Printable multi-state arrow mazes, each proven to have exactly one solution.
#[derive(Parser)]
#[command(
    name = "arrowmaze",
    version,
    before_help = "\
Examples:
  arrowmaze sheet                  a puzzle to print
  arrowmaze floor --room 4x5m      a walk-on maze from sticky notes
  arrowmaze book --printer kdp     a book and its cover"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make puzzle sheets, with rules and answers
    #[command(before_help = "\
Examples:
  arrowmaze sheet
  arrowmaze sheet --level easy --count 30 --answers separate --name-line -o class.pdf
  arrowmaze sheet --level starter..medium --count 30 --hide level,moves --route-boxes --answers key
  arrowmaze sheet --kind alice --count 4 --per-page 4 --paper letter")]
    Sheet(SheetArgs),

    /// Make a kit for a walk-on maze: plan, tiles, lists and sign
    #[command(before_help = "\
Examples:
  arrowmaze floor --room 4x5m
  arrowmaze floor --level easy --stock avery-5164 --pitch 2ft
  arrowmaze floor --from M033-07CJ-7KN5-C6Q0-VHZK --only B2,C3 --skip 2")]
    Floor(FloorArgs),

    /// Make a puzzle book, ready for the printer
    #[command(before_help = "\
Examples:
  arrowmaze book
  arrowmaze book --count 120 --printer kdp --trim 6x9 --title \"Mazes 1\" -o one.pdf
  arrowmaze book --count 120 --printer kdp --title \"Mazes 2\" --exclude one.maze -o two.pdf
  arrowmaze book my-book.toml")]
    Book(BookArgs),

    /// Make mazes, and write them as a maze file
    #[command(before_help = "\
Examples:
  arrowmaze generate --level hard --count 10 -o hard.maze
  arrowmaze generate --size 5x5 --moves 40.. --seed 7")]
    Generate(GenerateArgs),

    /// Say whether each maze has exactly one solution
    #[command(before_help = "\
Examples:
  arrowmaze verify hard.maze
  arrowmaze generate | arrowmaze verify - --json")]
    Verify(ReportArgs),

    /// List the moves that solve each maze
    #[command(before_help = "\
Examples:
  arrowmaze solve hard.maze
  arrowmaze generate --kind walls | arrowmaze solve - --method wall --hand left")]
    Solve(SolveArgs),

    /// Mark a route that someone has written down
    #[command(before_help = "\
Examples:
  arrowmaze check M022-07NP-K14G-9S7D --route \"A3 R A2 A1 R finish\"
  arrowmaze check M022-07NP-K14G-9S7D --route a3,r,a2,a1,r,finish --json")]
    Check(CheckArgs),

    /// Show why a maze has one solution, several or none
    #[command(before_help = "\
Examples:
  arrowmaze explain M033-07CJ-7KN5-C6Q0-VHZK
  arrowmaze explain M033-07CJ-7KN5-C6Q0-VHZK -o why.pdf")]
    Explain(ExplainArgs),

    /// Give a maze exactly one solution, with the fewest changes
    #[command(before_help = "\
Examples:
  arrowmaze mend M033-T6JJ-8DPD-C6R8-ZYQP
  arrowmaze mend M033-T6JJ-8DPD-C6R8-ZYQP --keep A1,B2,goal --count 3 -o mended.maze")]
    Mend(MendArgs),

    /// Fill the ? squares of a maze file to a recipe, and touch nothing else
    #[command(before_help = "\
Examples:
  arrowmaze new maze jump -o mine.maze
  arrowmaze complete mine.maze
  arrowmaze complete mine.maze --level easy --count 5 -o five.maze")]
    Complete(CompleteArgs),

    /// Show what is built in
    #[command(before_help = "\
Examples:
  arrowmaze list levels
  arrowmaze list stocks")]
    List { what: Listing },

    /// Write a commented starter file to edit
    #[command(before_help = "\
Examples:
  arrowmaze new book -o my-book.toml
  arrowmaze new book children
  arrowmaze new maze alice --size 6x6
  arrowmaze new wording -o german.toml
  arrowmaze new stock avery-5164 -o my-labels.toml")]
    New(NewArgs),

    /// Print a script that lets a shell complete arrowmaze's commands
    #[command(before_help = "\
Examples:
  arrowmaze completions bash > arrowmaze.bash
  arrowmaze completions zsh > _arrowmaze")]
    Completions { shell: clap_complete::Shell },
}

/// The flags that `--from` rules out.
const RECIPE_FLAGS: [&str; 9] =
    ["kind", "level", "size", "moves", "count", "seed", "switchers", "circles", "effort"];

fn level_help() -> String {
    let levels = [Level::Starter, Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    format!(
        "{}; the ages are rough and untested. A list or a range, such as easy,hard or \
         starter..medium, shares --count [default: medium, or lower if it does not fit; in a \
         book, all five]",
        levels.map(|level| format!("{level} (ages {})", level.ages())).join(", ")
    )
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Recipe")]
pub struct RecipeArgs {
    /// The rules to play by; see `list kinds` [default: orientation]
    #[arg(long)]
    pub kind: Option<Kind>,
    #[arg(long, help = level_help())]
    pub level: Option<Levels>,
    /// The grid, such as 5x6 [default: the level's]
    #[arg(long, value_name = "COLSxROWS")]
    pub size: Option<Size>,
    /// The length of the route, such as 20..25 or 30.. [default: the level's]
    #[arg(long, value_name = "MIN..[MAX]")]
    pub moves: Option<MoveBand>,
    /// How many different mazes
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// Repeats an earlier run's mazes [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Counters that hide symbols, 1 to 4 (orientation)
    #[arg(long, value_name = "N")]
    pub switchers: Option<usize>,
    /// Circled squares that switch the way you move (apollo, jump)
    #[arg(long)]
    pub circles: bool,
    /// Search N times as long before giving up
    #[arg(long, value_name = "N")]
    pub effort: Option<u32>,
    /// Threads to search with; the mazes are the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct SourceArgs {
    /// Use these mazes: a file, - for standard input, or a maze ID
    #[arg(long, value_name = "MAZES", num_args = 1.., conflicts_with_all = RECIPE_FLAGS)]
    pub from: Vec<PathBuf>,
    #[command(flatten)]
    pub recipe: RecipeArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Text")]
pub struct TextArgs {
    /// The title to print
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// A .ttf or .otf font, or a face of a .ttc, as in FILE.ttc#2 [default: Noto Sans]
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
    /// The bold weight of --font
    #[arg(long, value_name = "FILE", requires = "font")]
    pub bold_font: Option<PathBuf>,
    /// A built-in language, such as de; see `list languages` [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own wording or translation; see `new wording`
    #[arg(long, value_name = "FILE")]
    pub wording: Option<PathBuf>,
}

#[derive(Args)]
pub struct SheetArgs {
    /// A .pdf or .svg file [default: a PDF in output/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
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
    #[command(flatten)]
    pub text: TextArgs,
}

#[derive(Args)]
pub struct FloorArgs {
    /// A .pdf or .svg file [default: a PDF in output/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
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
    #[command(flatten)]
    pub text: TextArgs,
}

#[derive(Args)]
pub struct BookArgs {
    /// A book file; see `new book` [default: 60 puzzles, from starter to expert]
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
    /// Use none of these mazes, such as an earlier volume's .maze file; repeat for more.
    /// Later builds remember them
    #[arg(long, value_name = "MAZES")]
    pub exclude: Vec<PathBuf>,
    /// Make new mazes in place of those that NAME.maze keeps
    #[arg(long)]
    pub replace_mazes: bool,
    /// Take NAME.maze as this book's, though its title or book file has changed
    #[arg(long)]
    pub same_book: bool,
    #[command(flatten)]
    pub recipe: RecipeArgs,
    #[command(flatten)]
    pub text: TextArgs,
    /// The subtitle to print
    #[arg(long, value_name = "TEXT", help_heading = "Text")]
    pub subtitle: Option<String>,
    /// The author to print
    #[arg(long, value_name = "TEXT", help_heading = "Text")]
    pub author: Option<String>,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// A .maze file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace the file even if it holds more than an earlier run's untouched mazes
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub recipe: RecipeArgs,
}

#[derive(Args)]
pub struct ReportArgs {
    /// A file, - for standard input, or a maze ID
    #[arg(required = true)]
    pub mazes: Vec<PathBuf>,
    /// Print one JSON object a maze
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub report: ReportArgs,
    #[command(flatten)]
    pub method: MethodArgs,
    /// A built-in language, such as de; see `list languages` [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own wording or translation; see `new wording`
    #[arg(long, value_name = "FILE")]
    pub wording: Option<PathBuf>,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A file of one maze, - for standard input, or a maze ID
    #[arg(required = true)]
    pub maze: Vec<PathBuf>,
    /// Where each move ends, with L or R for a turn, such as "B4 L B3"; or - for standard input
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub route: String,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    /// A built-in language, such as de; see `list languages` [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own wording or translation; see `new wording`
    #[arg(long, value_name = "FILE")]
    pub wording: Option<PathBuf>,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// A file of one maze, - for standard input, or a maze ID
    #[arg(required = true)]
    pub maze: Vec<PathBuf>,
    /// A .pdf or .svg file for a picture, or a .dot file for Graphviz
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace a book's PDF, or a .dot file that has been edited
    #[arg(long)]
    pub force: bool,
    /// a4, letter, a5, a3, legal, or a size such as 200x250mm
    #[arg(long, default_value = "a4")]
    pub paper: Paper,
    #[command(flatten)]
    pub text: TextArgs,
}

#[derive(Args)]
pub struct MethodArgs {
    /// How to solve
    #[arg(long, default_value = "bfs", ignore_case = true)]
    pub method: MethodName,
    /// The hand or side for wall and junction
    #[arg(long, default_value = "right", ignore_case = true)]
    pub hand: HandName,
}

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

#[derive(Clone, Copy, ValueEnum)]
pub enum MethodName {
    /// Find a shortest route
    Bfs,
    /// Keep one hand on a wall (walls mazes)
    Wall,
    /// Take the same side at every junction
    Junction,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum HandName {
    Left,
    Right,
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
