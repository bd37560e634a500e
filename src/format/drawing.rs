//! A walls maze as text: two characters a square, one a wall.

use super::Line;
use super::fields::is_padding;
use super::records::Record;
use crate::error::{Result, quoted};
use crate::grid::{Heading, Size, Square};
use crate::rules::Kind;
use crate::rules::Maze;
use crate::rules::walls::{is_walled, wall};
use std::fmt;

const FIX: &str =
    "draw corners as +, walls as -- and |, and leave two spaces for a square or a gap";

/// A line of the drawing: each character with its offset in the file's line.
struct Strip<'a> {
    line: Line<'a>,
    marks: Vec<(usize, char)>,
}

impl<'a> Strip<'a> {
    fn new(line: Line<'a>, indent: usize) -> Result<Self> {
        let mut marks = Vec::new();
        let content = line.text.trim_end_matches(is_padding);
        for (index, (offset, mark)) in content.char_indices().enumerate().take(indent + 1000) {
            match mark {
                _ if index < indent && (is_padding(mark) || mark == '\'') => {}
                _ if index < indent => {
                    return Err(line.error(
                        offset,
                        "this line is indented less than the first",
                        FIX,
                    ));
                }
                // A word processor makes one dash of two hyphens.
                '—' | '–' => marks.extend([(offset, '-'); 2]),
                '\u{a0}' | '\u{2007}' | '\u{202f}' => marks.push((offset, ' ')),
                _ => marks.push((offset, mark)),
            }
        }
        Ok(Self { line, marks })
    }

    /// Which of the `allowed` characters stands at `index`; past the end there are spaces.
    fn expect(&self, index: usize, allowed: &str) -> Result<char> {
        let (offset, mark) = self.marks.get(index).copied().unwrap_or((self.line.text.len(), ' '));
        if allowed.contains(mark) {
            return Ok(mark);
        }
        let name =
            |mark: char| if mark == ' ' { "a space".into() } else { quoted(&mark.to_string()) };
        let wanted: Vec<String> = allowed.chars().map(name).collect();
        let cause =
            format!("the drawing has {} where it needs {}", name(mark), wanted.join(" or "));
        Err(self.line.error(offset, cause, FIX))
    }

    fn ends_by(&self, width: usize) -> Result<()> {
        let cause = "this line is longer than the first line of the drawing";
        self.marks
            .get(width)
            .map_or(Ok(()), |&(offset, _)| Err(self.line.error(offset, cause, FIX)))
    }

    /// Whether each stretch between two corners is a wall.
    fn level_walls(&self, columns: usize) -> Result<Vec<bool>> {
        self.ends_by(3 * columns + 1)?;
        self.expect(0, "+")?;
        let stretch = |column: usize| {
            let walled = self.expect(3 * column + 1, "- ")? == '-';
            self.expect(3 * column + 2, if walled { "-" } else { " " })?;
            self.expect(3 * column + 3, "+").map(|_| walled)
        };
        (0..columns).map(stretch).collect()
    }

    /// Whether there is a wall under each corner.
    fn upright_walls(&self, columns: usize) -> Result<Vec<bool>> {
        self.ends_by(3 * columns + 1)?;
        let under = |corner: usize| {
            let walled = self.expect(3 * corner, "| ")? == '|';
            self.expect(3 * corner + 1, " ")?;
            self.expect(3 * corner + 2, " ").map(|_| walled)
        };
        (0..=columns).map(under).collect()
    }
}

pub(super) fn read(kind: Kind, record: &Record<'_>) -> Result<Maze> {
    let first = record.grid[0].1;
    // Spaces are data here, so the first corner fixes the left edge for every line.
    let indent = first.text.chars().take_while(|&c| is_padding(c) || c == '\'').count();
    let top = Strip::new(first, indent)?;
    let columns = (top.marks.len() / 3).max(1);
    let too_large = |size: Size| kind.check_size(size).map_err(|error| error.at(first.place(0)));
    too_large(Size::new(columns, 1))?;
    let mut above = top.level_walls(columns)?;
    let (mut cells, mut between) = (Vec::new(), None);
    for &(_, line) in &record.grid[1..] {
        let strip = Strip::new(line, indent)?;
        if between.is_none() && strip.marks.first().is_none_or(|&(_, mark)| mark != '+') {
            between = Some(strip.upright_walls(columns)?);
            continue;
        }
        // A row with no upright wall at all is an empty line.
        let upright = between.take().unwrap_or_else(|| vec![false; columns + 1]);
        let below = strip.level_walls(columns)?;
        cells.extend((0..columns).map(|column| {
            let sides = [above[column], upright[column + 1], below[column], upright[column]];
            Heading::STRAIGHT.into_iter().zip(sides).filter(|s| s.1).map(|s| wall(s.0)).sum::<u16>()
        }));
        above = below;
    }
    if between.is_some() || cells.is_empty() {
        let last = record.grid[record.grid.len() - 1].1;
        return Err(last.error(0, "the drawing has no bottom line of corners", FIX));
    }
    let size = Size::new(columns, cells.len() / columns);
    too_large(size)?;
    Ok(Maze { cells, ..Maze::blank(kind, size) })
}

pub(super) fn write(maze: &Maze, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let columns = maze.size.columns as Square;
    let line = |first: Square, side: Heading, walled: &str, open: &str| -> String {
        (first..first + columns)
            .map(|s| if is_walled(maze, s, side) { walled } else { open })
            .collect()
    };
    writeln!(out, "+{}", line(0, Heading::NORTH, "--+", "  +"))?;
    for first in maze.size.squares().step_by(maze.size.columns) {
        let west = if is_walled(maze, first, Heading::WEST) { '|' } else { ' ' };
        writeln!(
            out,
            "{}",
            format!("{west}{}", line(first, Heading::EAST, "  |", "   ")).trim_end()
        )?;
        writeln!(out, "+{}", line(first, Heading::SOUTH, "--+", "  +"))?;
    }
    Ok(())
}
