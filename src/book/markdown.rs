//! An author's Markdown, as passages to set. What it does not know is printed as it was typed.

use crate::bitmap::Original;
use crate::error::{Error, Result, quoted};
use crate::fonts::Weight;
use crate::layout::{Passage, Run};
use crate::text::{is_unspaced, one_paragraph};
use crate::units::Length;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use std::sync::Arc;

/// Gives the picture in a file, named as the text names it.
pub(crate) type PictureSource<'a> = &'a mut dyn FnMut(&str) -> Result<Arc<Original>>;

pub(crate) fn passages(text: &str, pictures: PictureSource<'_>) -> Result<Vec<Passage>> {
    let (text, mut reader) = (unindented(text), Reader::default());
    let mut events = Parser::new(&text);
    while let Some(event) = events.next() {
        let Event::Start(Tag::Image { dest_url, title, .. }) = event else {
            reader.read(event)?;
            continue;
        };
        reader.end_passage()?;
        reader.passages.push(Passage::Picture(pictures(&file_name(&dest_url)?)?, width(&title)?));
        // Its description is for those who cannot see it.
        events.find(|event| *event == Event::End(TagEnd::Image));
    }
    reader.end_passage().map(|()| reader.passages)
}

/// Text in a book file is often indented as a whole, which Markdown would take for code.
fn unindented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least =
        text.lines().filter(|line| indent(line) < line.len()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [line.get(least..).unwrap_or(""), "\n"]).collect()
}

fn file_name(address: &str) -> Result<String> {
    if address.contains("://") || address.starts_with("data:") || address.is_empty() {
        let cause = format!("the picture {} is not a file", quoted(address));
        return Err(Error::input(cause, "save it beside the book file, and give its name"));
    }
    Ok(address.replace("%20", " ").replace('\\', "/"))
}

/// A picture's title is its width, if it begins as a number does.
fn width(title: &str) -> Result<Option<f64>> {
    if !title.trim().starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    let points = title.parse::<Length>()?.points;
    let too_small = || {
        Error::input(format!("a picture cannot be {title} wide"), "give a width such as \"40mm\"")
    };
    (points >= 1.0).then_some(Some(points)).ok_or_else(too_small)
}

#[derive(Default)]
struct Reader {
    passages: Vec<Passage>,
    /// The passage so far.
    lines: Vec<Vec<Run>>,
    heading: Option<usize>,
    marker: Option<String>,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u64>>,
    quotations: usize,
    bold: usize,
    italic: usize,
    keeps_lines: bool,
    in_comment: bool,
    /// Where the open link leads.
    address: String,
}

impl Reader {
    fn read(&mut self, event: Event<'_>) -> Result<()> {
        match event {
            Event::Start(Tag::Strong) => self.bold += 1,
            Event::End(TagEnd::Strong) => self.bold -= 1,
            Event::Start(Tag::Emphasis) => self.italic += 1,
            Event::End(TagEnd::Emphasis) => self.italic -= 1,
            Event::Start(Tag::Link { dest_url, .. }) => self.address = dest_url.into_string(),
            Event::End(TagEnd::Link) => self.end_link(),
            Event::Start(tag) => self.start_block(&tag)?,
            Event::End(tag) => self.end_block(tag)?,
            Event::Text(text) | Event::Code(text) => self.add(&text),
            Event::Html(html) | Event::InlineHtml(html) => self.add_html(&html),
            Event::SoftBreak if !self.line().ends_with(is_unspaced) => self.add(" "),
            Event::HardBreak => self.lines.push(Vec::new()),
            Event::Rule => {
                self.end_passage()?;
                self.passages.push(Passage::Rule);
            }
            _ => {}
        }
        Ok(())
    }

    fn start_block(&mut self, tag: &Tag<'_>) -> Result<()> {
        // An entry's marker waits for its first paragraph.
        if *tag != Tag::Paragraph || !self.lines.is_empty() {
            self.end_passage()?;
        }
        match tag {
            Tag::Heading { level, .. } => self.heading = Some(*level as usize),
            Tag::List(first) => self.lists.push(*first),
            Tag::Item => {
                let is_inner = self.lists.len() > 1;
                self.marker = Some(match self.lists.last_mut() {
                    Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
                    _ => if is_inner { "–" } else { "•" }.into(),
                });
            }
            Tag::BlockQuote(_) => self.quotations += 1,
            Tag::CodeBlock(_) | Tag::HtmlBlock => self.keeps_lines = true,
            _ => {}
        }
        Ok(())
    }

    fn end_block(&mut self, tag: TagEnd) -> Result<()> {
        self.end_passage()?;
        match tag {
            TagEnd::Heading(_) => self.heading = None,
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => self.quotations -= 1,
            TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                (self.keeps_lines, self.in_comment) = (false, false)
            }
            _ => {}
        }
        Ok(())
    }

    /// The last run of the line so far.
    fn line(&self) -> &str {
        self.lines.last().and_then(|line| line.last()).map_or("", |run| &run.0)
    }

    /// Paper cannot be clicked, so a link shows where it leads.
    fn end_link(&mut self) {
        let address = std::mem::take(&mut self.address);
        let bare = address
            .rsplit("://")
            .next()
            .unwrap_or_default()
            .trim_start_matches("mailto:")
            .trim_end_matches('/');
        if !self.line().trim_end_matches('/').ends_with(bare) {
            self.add(&format!(" ({bare})"));
        }
    }

    fn add_html(&mut self, mut html: &str) {
        if self.in_comment || html.trim_start().starts_with("<!--") {
            let after = html.split_once("-->").map(|(_, after)| after);
            (self.in_comment, html) = (after.is_none(), after.unwrap_or(""));
        }
        let broken = ["<br>", "<br/>", "<br />", "<BR>"]
            .iter()
            .fold(html.to_owned(), |text, tag| text.replace(tag, "\n"));
        let keeps_lines = std::mem::replace(&mut self.keeps_lines, true);
        self.add(&broken);
        self.keeps_lines = keeps_lines;
    }

    fn add(&mut self, text: &str) {
        let weight = match (self.bold, self.italic) {
            (0, 0) => Weight::Regular,
            (0, _) => Weight::Italic,
            _ => Weight::Bold,
        };
        for (index, part) in text.split(|c| c == '\n' && self.keeps_lines).enumerate() {
            if index > 0 || self.lines.is_empty() {
                self.lines.push(Vec::new());
            }
            let last = self.lines.len() - 1;
            match self.lines[last].last_mut() {
                Some((run, same)) if *same == weight => run.push_str(part),
                _ => self.lines[last].push((part.into(), weight)),
            }
        }
    }

    fn end_passage(&mut self) -> Result<()> {
        let lines: Vec<Vec<Run>> =
            self.lines.drain(..).map(tidied).filter(|line| !line.is_empty()).collect();
        let is_picture =
            |run: &&Run| run.0.split_once("![").is_some_and(|(_, rest)| rest.contains("]("));
        if let Some((text, _)) = lines.iter().flatten().find(is_picture) {
            let cause = format!("{} would print as text, not as a picture", quoted(text));
            let fix = "write ![](name.png), or ![](<my name.png>) if the name has spaces, with any width in straight quotes: ![](name.png \"40mm\")";
            return Err(Error::input(cause, fix));
        }
        if !lines.is_empty() || self.marker.is_some() {
            let (depth, marker) = (self.lists.len() + self.quotations, self.marker.take());
            self.passages.push(match self.heading {
                Some(level) => Passage::Heading(level, lines),
                None => Passage::Paragraph { lines, depth, marker },
            });
        }
        Ok(())
    }
}

/// Runs fit to print, with one space wherever there were any between them.
fn tidied(line: Vec<Run>) -> Vec<Run> {
    let (mut runs, mut is_spaced) = (Vec::<Run>::new(), false);
    for (text, weight) in line {
        let words = one_paragraph(&text);
        is_spaced |= text.starts_with(char::is_whitespace);
        if !words.is_empty() {
            if let Some((before, _)) = runs.last_mut().filter(|_| is_spaced) {
                before.push(' ');
            }
            runs.push((words, weight));
            is_spaced = text.ends_with(char::is_whitespace);
        }
    }
    runs
}
