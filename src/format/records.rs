//! Sorts the lines of a file into records: a title, `key: value` lines and a grid each.

use super::Line;
use super::fields::is_padding;
use crate::error::{Error, Place, Result};

const KEYS: [&str; 7] = ["kind", "title", "start", "goal", "switchers", "size", "id"];

/// More lines than the largest drawing has, so that no file can pile them up.
const MOST_LINES: usize = 1000;

pub(super) struct Header<'a> {
    pub key: &'static str,
    pub line: Line<'a>,
    /// Where the line goes on after the key and its colon.
    pub value_offset: usize,
}

impl Header<'_> {
    pub fn value(&self) -> &str {
        self.line.text[self.value_offset..].trim_matches(|c| is_padding(c) || c == '\'')
    }

    pub fn place(&self) -> Place {
        let rest = &self.line.text[self.value_offset..];
        self.line.place(self.line.text.len() - rest.trim_start_matches(is_padding).len())
    }
}

/// The lines with nothing on them that come before a grid line, or after the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub empty_lines: usize,
    /// Lines of commas or semicolons.
    pub empty_rows: usize,
    /// Lines of tabs, which are rows only where tabs part the cells.
    pub tab_rows: usize,
}

#[derive(Default)]
pub(super) struct Record<'a> {
    /// Plain lines above the first header.
    pub preamble: Vec<Line<'a>>,
    pub headers: Vec<Header<'a>>,
    pub grid: Vec<(Gap, Line<'a>)>,
    pub last_gap: Gap,
}

impl<'a> Record<'a> {
    pub fn header(&self, key: &str) -> Option<&Header<'a>> {
        self.headers.iter().find(|header| header.key == key)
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
        let content = line.text.trim_matches(is_padding);
        if content.is_empty() {
            *match line.text {
                text if text.contains([',', ';']) => &mut self.last_gap.empty_rows,
                text if text.contains('\t') => &mut self.last_gap.tab_rows,
                _ => &mut self.last_gap.empty_lines,
            } += 1;
        } else if let Some(fault) = SPREADSHEET_FAULTS.iter().find(|f| content.starts_with(**f)) {
            let cause = format!("a spreadsheet took this cell for a formula and saved {fault}");
            return Err(line.error(line.indent(), cause, "format the cells as text and retype it"));
        } else if content.starts_with('#') || content.starts_with("```") || is_excel_hint(line) {
        } else if let Some(header) = header(line)? {
            self.add_header(header)?;
        } else if self.headers.is_empty() {
            self.preamble.push(line);
        } else if self.grid.len() < MOST_LINES {
            self.grid.push((std::mem::take(&mut self.last_gap), line));
        } else {
            let cause = "the grid is over the limit of 26x26 (200x200 for walls)";
            return Err(line.error(0, cause, "use a smaller grid, and `---` between two mazes"));
        }
        Ok(())
    }
}

/// These begin with `#`, but skipping one as a comment would drop a row of the maze.
const SPREADSHEET_FAULTS: [&str; 5] = ["#NAME?", "#ERROR!", "#VALUE!", "#REF!", "#N/A"];

fn is_excel_hint(line: Line<'_>) -> bool {
    line.number == 1 && line.text.trim_matches(is_padding).eq_ignore_ascii_case("sep=")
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

fn header(line: Line<'_>) -> Result<Option<Header<'_>>> {
    let rest = &line.text[line.indent()..];
    let word_length = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
    let known = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(&rest[..word_length]));
    let after = rest[word_length..].trim_start_matches([' ', '\u{a0}', '"']);
    // A key in a cell of its own may have lost its colon.
    if let (Some(key), Some(value)) = (known, after.strip_prefix([':', '：', '=', ',', ';', '\t']))
    {
        return Ok(Some(Header { key, line, value_offset: line.text.len() - value.len() }));
    }
    let Some((name, _)) = rest.split_once([':', '：']) else { return Ok(None) };
    let name = name.trim_matches(is_padding);
    let place = line.place(line.indent());
    if ["finish", "end", "exit"].iter().any(|word| word.eq_ignore_ascii_case(name)) {
        return Err(Error::input(
            format!("unknown key {}", crate::error::quoted(name)),
            "write `goal:`",
        )
        .at(place));
    }
    Err(Error::unknown("key", name, &KEYS)
        .or("A title with a colon needs `title:` before it")
        .at(place))
}

/// Hands each record to `each`, so that only one is held at a time.
pub(super) fn for_each<'a>(
    file: &'a str,
    text: &'a str,
    mut each: impl FnMut(Record<'a>) -> Result<()>,
) -> Result<()> {
    let mut record = Record::default();
    for (index, text) in text.lines().chain(["---"]).enumerate() {
        let line = Line { file, number: index + 1, text };
        // A list of IDs needs no dividers.
        if is_divider(text) || record.preamble.len() >= MOST_LINES {
            let finished = std::mem::take(&mut record);
            if !finished.preamble.is_empty() || !finished.headers.is_empty() {
                each(finished)?;
            }
        }
        if !is_divider(text) {
            record.add(line)?;
        }
    }
    Ok(())
}
