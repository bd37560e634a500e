//! A line such as `7 7` above the grid. Programs differ on whether rows or columns come first,
//! so either order will do, and the grid decides.

use super::fields::is_padding;
use super::records::{GridLine, Record};
use super::table::{self, Stated};
use super::{Line, Written, ends};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::rules::{Kind, Maze};

fn numbers(line: Line<'_>) -> Option<Vec<usize>> {
    let words = line.text.split(is_padding).filter(|word| !word.is_empty());
    words.take(3).map(|word| word.parse::<u16>().ok().filter(|&n| n > 0).map(usize::from)).collect()
}

/// Two numbers and nothing else, which make a poor title.
pub(super) fn bare_pair(line: Line<'_>) -> Option<Size> {
    let [columns, rows] = numbers(line)?[..] else { return None };
    Some(Size::new(columns, rows))
}

/// The size that a line gives as `7 7`, `7x7` or `7`.
pub(super) fn parse(line: Line<'_>) -> Option<Size> {
    let spelt = || line.content().replace(is_padding, " ").parse().ok();
    bare_pair(line).or_else(|| (line.content().len() < 40).then(spelt)?)
}

fn turned(size: Size) -> Size {
    Size::new(size.rows, size.columns)
}

pub(super) fn agrees(said: Size, size: Size) -> bool {
    said == size || turned(said) == size
}

pub(super) fn mismatch(line: Line<'_>, said: Size, size: &str) -> Error {
    let cause = format!("this line gives the size as {said}, but the grid below it is {size}");
    let fix = "correct or remove it; if it is a row, make it as long as the others";
    line.error(line.indent(), cause, fix)
}

/// A grid of tokens, with its ends placed.
struct Reading<'a> {
    written: Written<'a>,
    /// Its goal's square was blank or marked as the goal, which speaks for this reading.
    goal_stands_out: bool,
}

struct Reader<'r, 'a> {
    kind: Kind,
    record: &'r Record<'a>,
    stated: Option<Stated<'a>>,
}

impl<'a> Reader<'_, 'a> {
    fn read(&self, rows: &[GridLine<'a>], stated: Option<Stated<'a>>) -> Result<Reading<'a>> {
        let mut written = table::read(self.kind, self.record, rows, stated)?;
        let goal_stands_out = !ends::place(&mut written, self.record)?.goal_held_a_symbol;
        Ok(Reading { written, goal_stands_out })
    }

    /// Reads the grid with its first line as its size.
    fn read_below(&self, said: Size) -> Result<Reading<'a>> {
        let (line, rows) = (self.record.grid[0].1, &self.record.grid[1..]);
        if let Some(stated) = self.stated {
            if !agrees(said, stated.size) {
                return Err(mismatch(line, said, &format!("{} by `size:`", stated.size)));
            }
            return self.read(rows, self.stated);
        }
        let read = |size| self.read(rows, Some(Stated { size, line, is_header: false }));
        match (read(said), (said != turned(said)).then(|| read(turned(said)))) {
            (Ok(_), Some(Ok(_))) => {
                let cause = "the grid has empty edges, so either number could be its columns";
                let fix =
                    format!("write `size: {said}` or `size: {}`, columns first", turned(said));
                Err(line.error(line.indent(), cause, fix))
            }
            // An error further down means that this order fits.
            (Err(error), Some(other))
                if error.place().and_then(|p| p.line()) == Some(line.number) =>
            {
                other.map_err(|other| if other.place() == error.place() { error } else { other })
            }
            (Err(_), Some(Ok(reading))) => Ok(reading),
            (first, _) => first,
        }
    }

    fn has_id_of(&self, maze: &Maze) -> bool {
        self.record
            .given("id")
            .is_some_and(|id| Maze::from_id(id.value()).is_ok_and(|m| m == *maze))
    }
}

/// Reads a grid of tokens whose first line may be its size, or may be a row of numbers.
pub(super) fn read_table<'a>(
    kind: Kind,
    record: &Record<'a>,
    stated: Option<Stated<'a>>,
) -> Result<Written<'a>> {
    let (reader, line) = (Reader { kind, record, stated }, record.grid[0].1);
    let as_row = reader.read(&record.grid, stated);
    let Some(said) = parse(line).filter(|_| record.grid.len() > 1) else {
        return Ok(as_row?.written);
    };
    let fix = "write `size:` with the columns and rows, and no line of numbers for the size";
    let reading = match (as_row, reader.read_below(said)) {
        (Ok(row), Ok(size)) => match (row.goal_stands_out, size.goal_stands_out) {
            _ if reader.has_id_of(&row.written.maze) => row,
            (true, false) => row,
            (false, true) => size,
            (true, true) => {
                let mut written = row.written;
                let doubt = format!("this is taken as a row, but could be the size; {fix}");
                written.warnings.push(line.warning(&doubt));
                return Ok(written);
            }
            (false, false) => {
                let cause = "this could be the grid's size or its first row";
                return Err(line.error(line.indent(), cause, fix));
            }
        },
        // A wrong size line would pass for a row, and move the goal onto a symbol.
        (Ok(mut row), Err(_)) if !row.goal_stands_out && stated.is_none() => {
            let doubt = format!("this is taken as a row, since the grid below it is not {said}");
            row.written.warnings.push(line.warning(&doubt));
            row
        }
        (Ok(reading), Err(_)) | (Err(_), Ok(reading)) => reading,
        (Err(row), Err(size)) => {
            return Err(if table::begins_with_a_row(kind, record) { row } else { size });
        }
    };
    Ok(reading.written)
}
