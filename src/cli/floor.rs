//! `floor`.

use super::args::FloorArgs;
use super::inputs::Inputs;
use super::printing::{Job, check_output, default_path};
use super::terminal;
use crate::error::{Error, Result, quoted};
use crate::layout::{FloorOptions, floor};
use crate::templates::Stock;
use crate::units::{Length, MM};
use kurbo::Vec2;
use std::path::Path;

/// A printer that drifts further needs mending, and the artwork would leave its labels.
const LARGEST_OFFSET: f64 = 6.0 * MM;

pub(super) fn run(args: &FloorArgs) -> Result<()> {
    let mut inputs = Inputs::default();
    let (fonts, wording) = args.text.load(&mut inputs)?;
    let only: Vec<String> = args
        .only
        .iter()
        .flat_map(|list| list.split([',', ';', ' ']))
        .filter(|name| !name.is_empty())
        .map(String::from)
        .collect();
    if !only.is_empty() && args.source.from.is_empty() && args.source.recipe.seed.is_none() {
        let fix = "add --from with the maze ID at the foot of the plan";
        return Err(Error::input("--only reprints tiles, but these would be of a new maze", fix));
    }
    let options = FloorOptions {
        stock: stock(&mut inputs, &args.stock)?,
        paper: args.paper,
        pitch: args.pitch,
        room: args.room.as_deref().map(|room| Length::parse_pair(room, None)).transpose()?,
        title: args.text.title.clone(),
        fonts,
        wording,
        offset: args.offset.as_deref().map_or(Ok(Vec2::ZERO), offset)?,
        only,
        skip: args.skip,
    };
    let ready = |inputs: &Inputs| check_output(inputs, args.output.as_deref());
    let (puzzles, name) = args.source.puzzles(&mut inputs, ready)?;

    let part = if options.only.is_empty() { "floor" } else { "tiles" };
    let path = args.output.clone().unwrap_or_else(|| default_path(&format!("{name}-{part}")));
    let (mut job, mut instructions) = (Job::new(&inputs, &path), Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let kit = floor(puzzle, &options)?;
        let suffix = if puzzles.len() > 1 { format!("-kit{}", index + 1) } else { String::new() };
        job.document(
            &suffix,
            &kit.document,
            if options.only.is_empty() { "floor kit" } else { "tiles" },
        )?;
        instructions.extend((puzzles.len() > 1).then(|| format!("Kit {}:", index + 1)));
        instructions.extend(
            kit.instructions.iter().map(|line| format!("  {}", line.replace('\u{a0}', " "))),
        );
    }
    job.mazes_behind_fingerprints(&puzzles)?;
    job.finish()?;
    instructions.iter().try_for_each(terminal::say)
}

fn stock(inputs: &mut Inputs, name: &str) -> Result<Stock> {
    let is_file =
        Path::new(name).is_file() || name.contains(['/', '\\']) || name.ends_with(".toml");
    if is_file { Stock::read(name, &inputs.file(Path::new(name))?) } else { name.parse() }
}

/// `X,Y`, in millimetres unless a unit is given. With decimal commas, it must read only one way.
fn offset(text: &str) -> Result<Vec2> {
    let marks: &[char] = if text.contains(';') { &[';'] } else { &[','] };
    let reading = |(at, _): (usize, &str)| {
        let length = |part: &str| Length::parse(part, Some("mm")).ok().map(|length| length.points);
        Some(Vec2::new(length(&text[..at])?, length(&text[at + 1..])?))
    };
    let readings: Vec<Vec2> = text.match_indices(marks).take(4).filter_map(reading).collect();
    match readings[..] {
        [offset] if offset.x.abs().max(offset.y.abs()) <= LARGEST_OFFSET + 1e-6 => Ok(offset),
        [_] => Err(Error::input(
            format!("an offset of {} is over the limit of 6 mm", quoted(text)),
            "check that the paper size is right and that the page prints at 100%",
        )),
        _ => Err(Error::input(
            format!("{} is not clearly an offset", quoted(text)),
            "give millimetres right and down, as in --offset 1.5,-2 or --offset \"1,5;-2\"",
        )),
    }
}
