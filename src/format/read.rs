//! Makes mazes of a file's records.

use super::fields::{self, is_padding};
use super::records::{self, Header, Record};
use super::{Line, drawing, looks_like_id, table};
use crate::error::{Error, Result, quoted};
use crate::grid::{Size, Square, column_name, parse_column, parse_square};
use crate::rules::Kind;
use crate::rules::{BLANK, Maze};
use crate::text::{Decoded, decode, given_title};
use std::borrow::Cow;

/// What [`Maze::read`] found in a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MazeFile {
    /// The mazes, in order.
    pub mazes: Vec<Maze>,
    /// Doubts that did not stop the reading, each with its place.
    pub warnings: Vec<String>,
    /// The line on which each maze begins.
    pub(crate) lines: Vec<usize>,
}

impl Maze {
    /// Reads a maze file as people type or save it. `name` is for messages.
    ///
    /// # Errors
    /// With line and column, if anything is wrong or ambiguous, or if there is no maze.
    pub fn read(name: &str, bytes: &[u8]) -> Result<MazeFile> {
        let Decoded { text, warning } = decode(bytes, name)?;
        let mut file = MazeFile { warnings: Vec::from_iter(warning), ..MazeFile::default() };
        records::for_each(name, &unquoted_mail(&text), |record| file.add(&record))?;
        if file.mazes.is_empty() {
            let fix = "a maze has `start:` and `goal:` lines and then its grid";
            return Err(Error::input("there is no maze in it", fix).at(name));
        }
        Ok(file)
    }
}

/// Blanks the `>` marks of a quoted e-mail. They are not arrows if the headers carry them too.
fn unquoted_mail(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for _level in 0..8 {
        let mut written = text.lines().map(str::trim).filter(|line| !line.is_empty());
        if !written.all(|line| line.starts_with('>')) || !text.contains(':') {
            break;
        }
        text = Cow::Owned(text.lines().map(|line| line.replacen('>', " ", 1) + "\n").collect());
    }
    text
}

impl MazeFile {
    fn push(&mut self, maze: Maze, line: Line<'_>) {
        self.mazes.push(maze);
        self.lines.push(line.number);
    }

    fn add(&mut self, record: &Record<'_>) -> Result<()> {
        let Some(first) = record.headers.first() else {
            return record.preamble.iter().try_for_each(|&line| self.add_id(line));
        };
        let start_line = record.header("start").map(|header| header.line.text);
        let lines = record.grid.iter().map(|(_, line)| line.text).chain(start_line);
        let separator = fields::separator(lines);
        let only_names = record.headers.iter().all(|h| ["id", "title"].contains(&h.key));
        let mut maze = match record.header("id") {
            Some(id) if record.grid.is_empty() && only_names => {
                Maze::from_id(id.value()).map_err(|error| error.at(id.place()))?
            }
            _ => self.maze_of(record, separator)?,
        };
        maze.title = self.title_of(record, maze.kind, separator)?;
        self.push(maze, first.line);
        Ok(())
    }

    fn add_id(&mut self, line: Line<'_>) -> Result<()> {
        let content = line.text.trim_matches(is_padding);
        if !looks_like_id(content) {
            let fix = "put `start:` and `goal:` lines above the grid";
            return Err(line.error(line.indent(), "this maze has no start and no goal", fix));
        }
        self.push(Maze::from_id(content).map_err(|e| e.at(line.place(line.indent())))?, line);
        Ok(())
    }

    fn maze_of(&mut self, record: &Record<'_>, separator: Option<char>) -> Result<Maze> {
        let top = record.headers[0].line;
        let given = |key: &str| record.header(key).filter(|header| !header.value().is_empty());
        let required = |key: &str| {
            let fix = format!("add a line such as `{key}: A`, or `{key}: A1` for a square");
            given(key)
                .ok_or_else(|| top.error(top.indent(), format!("this maze has no `{key}:`"), fix))
        };
        let kind = given("kind").map_or(Ok(Kind::default()), parsed)?;
        let (start, goal) = (required("start")?, required("goal")?);
        if record.grid.is_empty() {
            let fix = "put the grid below the `key: value` lines, a row a line";
            let fix = format!("{fix}; a line that starts with `#` is a comment");
            return Err(top.error(top.indent(), "no grid follows this maze's keys", fix));
        }
        let stated = given("size").map(|h| Ok((parsed::<Size>(h)?, h.place()))).transpose()?;
        if let Some((size, place)) = &stated {
            kind.check_size(*size).map_err(|error| error.at(place))?;
        }
        let mut maze = if kind.facts().is_drawn {
            drawing::read(kind, record)?
        } else {
            table::read(kind, record, separator, stated.clone(), &mut self.warnings)?
        };
        if let Some((size, place)) = stated.filter(|(size, _)| *size != maze.size) {
            let cause = format!("`size:` says {size}, but the drawing is {}", maze.size);
            return Err(Error::input(cause, "correct `size:` or the drawing").at(place));
        }
        maze.start = end(&maze, start.value()).map_err(|error| error.at(start.place()))?;
        maze.goal = end(&maze, goal.value()).map_err(|error| error.at(goal.place()))?;
        maze.check_ends().map_err(|(key, error)| {
            error.at(if key == "start" { start.place() } else { goal.place() })
        })?;
        if let Some(header) = given("switchers") {
            maze.switchers = switchers(&maze, header.value()).map_err(|e| e.at(header.place()))?;
        }
        if let Some(id) = given("id")
            && Maze::from_id(id.value()).ok().as_ref() != Some(&maze)
        {
            self.warnings.push(format!(
                "{}: this ID does not match the grid, which is used instead; \
                 the maze's ID is now {}",
                id.place(),
                maze.printed_id()
            ));
        }
        Ok(maze)
    }

    fn title_of(
        &mut self,
        record: &Record<'_>,
        kind: Kind,
        separator: Option<char>,
    ) -> Result<Option<String>> {
        let fix = "keep one line of title above the headers, the grid below them, and start any other line with `#`";
        if let Some(second) = record.preamble.get(1) {
            return Err(second.error(
                second.indent(),
                "a second line stands above the headers",
                fix,
            ));
        }
        let plain = record.preamble.first();
        if let Some(line) = plain.filter(|line| could_be_row(line.text, kind)) {
            let fix = "move it below the headers if it is a row, or put `title:` before it";
            return Err(line.error(
                line.indent(),
                "this could be a title or a row of the grid",
                fix,
            ));
        }
        let title = match (record.header("title"), plain) {
            (Some(header), _) => {
                self.warnings.extend(plain.map(|line| {
                    format!("{}: this line is ignored, since there is a `title:`", line.place(0))
                }));
                let whole = fields::prose(header.line.text, separator);
                let after_key = whole.trim_start_matches(is_padding).get(header.key.len()..);
                let value = after_key.unwrap_or_default().trim_start();
                let value = value.strip_prefix([':', '：', '=']).unwrap_or(value);
                value.trim_start_matches(|c: char| c == ' ' || Some(c) == separator).to_owned()
            }
            (None, Some(line)) => fields::prose(line.text, separator),
            (None, None) => String::new(),
        };
        Ok(given_title(Some(&title)))
    }
}

fn could_be_row(text: &str, kind: Kind) -> bool {
    let tokens = || text.split(is_padding).filter(|token| !token.is_empty());
    let is_cell =
        |token: &str| token == "." || kind.rules().parse_cell(&token.to_uppercase()).is_ok();
    tokens().nth(1).is_some() && tokens().all(is_cell)
}

fn parsed<T: std::str::FromStr<Err = Error>>(header: &Header<'_>) -> Result<T> {
    header.value().parse().map_err(|error: Error| error.at(header.place()))
}

fn end(maze: &Maze, value: &str) -> Result<Square> {
    if !maze.facts().ends_are_dots {
        return maze.size.named(value);
    }
    let range = format!("give a column letter from A to {}", column_name(maze.size.columns - 1));
    match parse_column(value) {
        Some(column) if column < maze.size.columns => Ok(column as Square),
        Some(_) => Err(Error::input(
            format!("column {} is outside the {} grid", quoted(value), maze.size),
            range,
        )),
        None if parse_square(value).is_some() => Err(Error::input(
            format!(
                "{} is a square, but this maze begins and ends outside its grid",
                quoted(value)
            ),
            format!("{range}, or name another kind with `kind:`"),
        )),
        None => Err(Error::input(format!("{} is not a column", quoted(value)), range)),
    }
}

fn switchers(maze: &Maze, value: &str) -> Result<Vec<Square>> {
    if !maze.kind.facts().has_switchers {
        let cause = format!("{} mazes have no switchers", maze.kind);
        return Err(Error::input(cause, "remove this line"));
    }
    let mut squares = Vec::new();
    for name in value.split(is_padding).filter(|name| !name.is_empty()) {
        let square = maze.size.named(name)?;
        let Err(position) = squares.binary_search(&square) else {
            return Err(Error::input(format!("{} is named twice", quoted(name)), "name it once"));
        };
        squares.insert(position, square);
    }
    Ok(squares)
}

impl Maze {
    /// What is wrong with the start or the goal, and which of the two it is.
    pub(super) fn check_ends(&self) -> std::result::Result<(), (&'static str, Error)> {
        let (facts, name) = (self.facts(), |square| self.size.name(square));
        if !facts.ends_are_dots && self.start == self.goal {
            let cause = format!("the start and the goal are both {}", name(self.goal));
            return Err(("goal", Error::input(cause, "move one of them")));
        }
        if facts.goal_is_blank && self.cell(self.goal) != BLANK {
            let cause = format!("the goal's square, {}, holds a symbol", name(self.goal));
            return Err(("goal", Error::input(cause, "write `.` there, or correct `goal:`")));
        }
        if facts.goal_is_blank && self.cell(self.start) == BLANK {
            let cause = format!("the start's square, {}, is blank", name(self.start));
            return Err(("start", Error::input(cause, "put a symbol there, or correct `start:`")));
        }
        Ok(())
    }
}
