//! Sorts the lines of a file into records: a title, `key: value` lines and a grid each.

use super::Line;
use super::fields::{self, is_padding};
use super::headers::{Header, refuse_unknown_key};
use crate::error::{Error, Result};

/// More lines than the largest drawing has, so that no file can pile them up.
pub(super) const MOST_LINES: usize = 1000;

/// The most line breaks in a title's cell. Beyond that, its quote was simply never closed.
const MOST_BREAKS: usize = 8;

/// Lines that hold only separators.
#[derive(Clone, Copy, Default)]
pub(super) struct EmptyRows<'a> {
    pub count: usize,
    /// The one with the fewest cells, and how many.
    pub shortest: Option<(usize, Line<'a>)>,
}

impl<'a> EmptyRows<'a> {
    fn add(&mut self, line: Line<'a>, separators: &[char]) {
        let cells = line.text.matches(separators).count() + 1;
        self.count += 1;
        if self.shortest.is_none_or(|(fewest, _)| cells < fewest) {
            self.shortest = Some((cells, line));
        }
    }
}

/// The lines with nothing on them that come before a grid line, or after the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap<'a> {
    pub empty_lines: usize,
    /// Lines of commas or semicolons.
    commas: EmptyRows<'a>,
    tabs: EmptyRows<'a>,
}

impl<'a> Gap<'a> {
    /// Those that could be rows of a grid whose cells are parted by `separator`.
    pub fn rows(&self, separator: Option<char>) -> EmptyRows<'a> {
        match separator {
            Some('\t') => self.tabs,
            Some(_) => self.commas,
            None => EmptyRows::default(),
        }
    }
}

pub(super) type GridLine<'a> = (Gap<'a>, Line<'a>);

pub(super) struct Record<'a> {
    /// Plain lines above the first header.
    pub preamble: Vec<Line<'a>>,
    pub headers: Vec<Header<'a>>,
    pub grid: Vec<GridLine<'a>>,
    pub last_gap: Gap<'a>,
    /// Whether it is read as a draft, in which `?` is allowed.
    pub may_be_open: bool,
    /// All its text, with the number of its first line. Comments can run to millions, so they
    /// are found here again and not kept.
    source: Line<'a>,
}

impl<'a> Record<'a> {
    fn new(source: Line<'a>) -> Self {
        let (preamble, headers, grid) = Default::default();
        Self { preamble, headers, grid, last_gap: Gap::default(), may_be_open: false, source }
    }

    pub fn header(&self, key: &str) -> Option<&Header<'a>> {
        self.headers.iter().find(|header| header.key == key)
    }

    /// The header, unless its value is left empty.
    pub fn given(&self, key: &str) -> Option<&Header<'a>> {
        self.header(key).filter(|header| !header.value().is_empty())
    }

    /// Every line that holds something, comments included.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let Line { file, number, text } = self.source;
        let lines =
            (number..).zip(text.lines()).map(move |(number, text)| Line { file, number, text });
        lines.filter(|line| !line.content().is_empty() && !is_wrapping(*line))
    }

    /// Those of `lines` that are below the headers.
    pub fn body(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let after = self.headers.last().map_or(0, |h| h.line.number + h.line.text.lines().count());
        self.lines().skip_while(move |line| line.number < after)
    }

    /// The separator of a spreadsheet that saved these rows.
    pub fn separator(&self, rows: &[GridLine<'a>]) -> Option<char> {
        let start_line = self.header("start").map(|header| header.line.text);
        fields::separator(rows.iter().map(|(_, line)| line.text).chain(start_line))
    }

    /// Where there are no headers, makes a grid of the plain lines from `first` on.
    pub fn begin_grid_at(&mut self, first: Line<'a>) {
        let above = self.preamble.partition_point(|line| line.number < first.number);
        self.grid = self.preamble.drain(above..).map(|line| (Gap::default(), line)).collect();
    }

    fn add_header(&mut self, header: Header<'a>) -> Result<()> {
        let (line, key) = (header.line, header.key);
        if !self.grid.is_empty() {
            let fix = "put every `key: value` line above the grid, and `---` between two mazes";
            let cause = format!(
                "`{key}:` comes after the grid, which began on line {}",
                self.grid[0].1.number
            );
            return Err(line.error(line.indent(), cause, fix));
        }
        if self.header(key).is_some() {
            let fix = "keep one of them, or put `---` between two mazes";
            return Err(line.error(line.indent(), format!("`{key}:` is given twice"), fix));
        }
        self.headers.push(header);
        self.last_gap = Gap::default();
        Ok(())
    }

    fn add(&mut self, line: Line<'a>) -> Result<()> {
        if line.content().is_empty() {
            match line.text {
                text if text.contains([',', ';']) => self.last_gap.commas.add(line, &[',', ';']),
                text if text.contains('\t') => self.last_gap.tabs.add(line, &['\t']),
                _ => self.last_gap.empty_lines += 1,
            }
            return Ok(());
        }
        if line.is_comment() || is_wrapping(line) {
            return Ok(());
        }
        let is_first = self.headers.is_empty() && self.preamble.is_empty();
        if let Some(header) = Header::on(line).filter(|h| !(is_first && h.is_sentence())) {
            return self.add_header(header);
        }
        refuse_unknown_key(line)?;
        if self.headers.is_empty() {
            self.preamble.push(line);
        } else if self.grid.len() < MOST_LINES {
            self.grid.push((std::mem::take(&mut self.last_gap), line));
        } else {
            return Err(too_large(line));
        }
        Ok(())
    }

    /// The first line of `rest`, with the lines after it if it is a title whose cell holds
    /// line breaks.
    fn next_line(&self, rest: Line<'a>) -> Line<'a> {
        let mut ends = rest.text.match_indices('\n').map(|(at, _)| at).chain([rest.text.len()]);
        let mut end = ends.next().unwrap_or_default();
        let first = Line { text: &rest.text[..end], ..rest };
        let is_title = || Header::on(first).map_or(self.headers.is_empty(), |h| h.key == "title");
        if !fields::ends_inside_quotes(first.text) || !is_title() {
            return first;
        }
        for next in ends.take(MOST_BREAKS) {
            let text = rest.text.get(end + 1..next).unwrap_or_default();
            if is_divider(text) || Header::on(Line { text, ..rest }).is_some_and(|h| h.mark == ':')
            {
                break;
            }
            end = next;
            if text.matches('"').count() % 2 == 1 {
                return Line { text: &rest.text[..end], ..rest };
            }
        }
        first
    }
}

pub(super) fn too_large(line: Line<'_>) -> Error {
    let cause = "the grid is over the limit of 26x26 (200x200 for walls)";
    line.error(0, cause, "use a smaller grid, and `---` between two mazes")
}

/// A Markdown fence, or the line that tells Excel the separator.
fn is_wrapping(line: Line<'_>) -> bool {
    let content = line.content();
    content.starts_with("```") || line.number == 1 && content.eq_ignore_ascii_case("sep=")
}

/// `---`, or the long dash that a word processor makes of it.
fn is_divider(line: &str) -> bool {
    let content = line.trim_matches(|c| is_padding(c) || c == '\'');
    let width = |dash| match dash {
        '-' => Some(1),
        '–' => Some(2),
        '—' => Some(3),
        _ => None,
    };
    content.chars().map(width).sum::<Option<usize>>().is_some_and(|width| width >= 3)
}

/// Hands each record to `each`, so that only one is held at a time.
pub(super) fn for_each<'a>(
    file: &'a str,
    text: &'a str,
    mut each: impl FnMut(Record<'a>) -> Result<()>,
) -> Result<()> {
    let mut rest = Line { file, number: 1, text };
    while !rest.text.is_empty() {
        let mut record = Record::new(rest);
        let mut length = 0;
        // A list of IDs needs no dividers.
        while !rest.text.is_empty() && record.preamble.len() < MOST_LINES {
            let line = record.next_line(rest);
            rest.text = rest.text.get(line.text.len() + 1..).unwrap_or_default();
            rest.number += line.text.matches('\n').count() + 1;
            if is_divider(line.text) {
                break;
            }
            record.add(line)?;
            length = record.source.text.len() - rest.text.len();
        }
        record.source.text = &record.source.text[..length];
        each(record)?;
    }
    Ok(())
}
