//! Floor kits.

use super::job::Job;
use super::neighbours::side_file;
use super::paths::{companion, default_path, shown};
use super::{Loader, MazeSource, Output, TextRequest};
use crate::error::{Error, Result, Setting, quoted};
use crate::export::Resolution;
use crate::layout::{FloorOptions, floor};
use crate::monitor::{Monitor, Stage, checkpoint};
use crate::templates::{Paper, Stock};
use crate::units::{Length, MM};
use kurbo::Vec2;
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// A printer that drifts further needs mending, and the artwork would leave its labels.
const LARGEST_OFFSET: f64 = 6.0 * MM;

/// Kits to make for walk-on mazes, one for each maze.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FloorRequest {
    /// The mazes.
    pub mazes: MazeSource,
    /// Title, fonts and wording.
    pub text: TextRequest,
    /// A `.pdf`, `.svg` or `.png` file. Without one, a PDF named after the mazes.
    pub output: Option<PathBuf>,
    /// The resolution of a `.png` file.
    pub dpi: Option<Resolution>,
    /// Replace a book's pages, or a maze file that holds other work.
    pub force: bool,
    /// A built-in stock's name, or a stock file.
    pub stock: Option<String>,
    /// See [`FloorOptions::paper`].
    pub paper: Option<Paper>,
    /// See [`FloorOptions::pitch`].
    pub pitch: Option<Length>,
    /// See [`FloorOptions::room`].
    pub room: Option<(Length, Length)>,
    /// Moves the tiles on their sheets, for a printer that drifts.
    pub offset: Offset,
    /// Print only these tiles. Each entry is a name or a list, such as `B2,C3,start`.
    pub only: Vec<String>,
    /// Places to leave empty on a part-used first sheet.
    pub skip: usize,
}

impl FloorRequest {
    /// Makes the kits. The report says how much floor each needs, and which pages go on what.
    ///
    /// # Errors
    /// On bad input, an unmet recipe, or a maze that does not fit the room.
    pub fn run(&self, loader: &dyn Loader, monitor: &dyn Monitor) -> Result<Output> {
        Job::run(loader, monitor, |job| self.make(job))
    }

    fn make(&self, job: &mut Job<'_>) -> Result<()> {
        let options = self.options(job)?;
        job.use_resolution(self.dpi, self.output.as_deref(), self.paper.unwrap_or_default())?;
        let (puzzles, name) = job.puzzles(&self.mazes, self.output.as_deref(), self.force)?;
        let side_file = side_file(&puzzles)?;
        job.check_codes(options.link.as_ref(), &puzzles);
        let (part, what) =
            if options.only.is_empty() { ("floor", "floor kit") } else { ("tiles", "tiles") };
        let path = self.output.clone().unwrap_or_else(|| default_path(&format!("{name}-{part}")));
        for (index, puzzle) in puzzles.iter().enumerate() {
            checkpoint(job.monitor, Stage::SettingPuzzles, index, puzzles.len())?;
            let kit = floor(puzzle, &options)?;
            let number = (puzzles.len() > 1).then_some(index + 1);
            let suffix = number.map_or(String::new(), |number| format!("-kit{number}"));
            job.add_document(&companion(&path, &suffix), kit.document, what)?;
            let indented = |line: &String| format!("  {}", line.replace('\u{a0}', " "));
            job.output.report.extend(number.map(|number| format!("Kit {number}:")));
            job.output.report.extend(kit.instructions.iter().map(indented));
        }
        job.finish_pages(&path, side_file, &puzzles, self.force)
    }

    fn options(&self, job: &mut Job<'_>) -> Result<FloorOptions> {
        let (fonts, wording) = job.text(&self.text)?;
        let names = self.only.iter().flat_map(|list| list.split([',', ';', ' ']));
        let only: Vec<String> = names.filter(|name| !name.is_empty()).map(String::from).collect();
        if !only.is_empty() && self.mazes.from.is_empty() && self.mazes.recipe.seed.is_none() {
            return Err(Error::input(
                format!("{} reprints tiles, but these would be of a new maze", Setting::Only),
                format!("add {} with the maze ID at the foot of the plan", Setting::From),
            ));
        }
        Ok(FloorOptions {
            stock: self.stock.as_ref().map_or(Ok(Stock::default()), |name| stock(job, name))?,
            paper: self.paper,
            pitch: self.pitch,
            room: self.room,
            title: self.text.title.clone(),
            fonts,
            wording,
            link: self.text.link.clone(),
            offset: self.offset.0,
            only,
            skip: self.skip,
        })
    }
}

fn stock(job: &mut Job<'_>, name: &str) -> Result<Stock> {
    let path = Path::new(name);
    let is_file = job.loader.is_file(path) || name.contains(['/', '\\']) || name.ends_with(".toml");
    if is_file { Stock::from_text(&shown(path), &job.toml(path)?) } else { name.parse() }
}

/// A shift right and down, of up to 6 mm. Parses from `1.5,-2` or `1,5;-2`, in millimetres unless
/// a unit is given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset(Vec2);

impl FromStr for Offset {
    type Err = Error;

    /// With decimal commas, it must read only one way.
    fn from_str(text: &str) -> Result<Self> {
        let marks: &[char] = if text.contains(';') { &[';'] } else { &[','] };
        let reading = |(at, _): (usize, &str)| {
            let length =
                |part: &str| Length::parse(part, Some("mm")).ok().map(|length| length.points);
            Some(Vec2::new(length(&text[..at])?, length(&text[at + 1..])?))
        };
        let readings: Vec<Vec2> = text.match_indices(marks).take(4).filter_map(reading).collect();
        match readings[..] {
            [offset] if offset.x.abs().max(offset.y.abs()) <= LARGEST_OFFSET + 1e-6 => {
                Ok(Self(offset))
            }
            [_] => Err(Error::input(
                format!("an offset of {} is over the limit of 6 mm", quoted(text)),
                "check that the paper size is right and that the page prints at 100%",
            )),
            _ => Err(Error::input(
                format!("{} is not clearly an offset", quoted(text)),
                format!(
                    "give millimetres right and down, as in {0} 1.5,-2 or {0} \"1,5;-2\"",
                    Setting::Offset
                ),
            )),
        }
    }
}
