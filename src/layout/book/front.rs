//! The pages of a book that hold no puzzle: title, copyright, contents, openings and fillers.

use super::interior::{Entry, Interior};
use super::{Section, paragraphs};
use crate::art::{Align, Board, Look, Pen};
use crate::error::Result;
use crate::layout::answer::diagram_key;
use crate::layout::flow::{Flow, too_small};
use crate::layout::lesson::Topic;
use crate::layout::parts::{joined, pips, subhead};
use crate::rules::{BLANK, Maze};
use crate::scene::{Block, Ink, Stroke, Style};
use crate::templates::filled;
use kurbo::{Rect, Size};

impl Interior<'_> {
    /// A centred row of a maze's symbols, or a small copy of a maze that has none.
    fn ornament(&self, maze: &Maze) -> Block {
        let (context, width) = (&self.edition.context, self.area.width);
        let side = (0.11 * width).min(0.08 * self.area.height);
        if !maze.kind.appearance().has_symbols {
            let example = Topic::of(maze).example();
            return Board::fit(example.maze(), Size::new(width, 2.4 * side), Look::BARE)
                .puzzle(context);
        }
        let distinct: indexmap::IndexSet<u16> =
            maze.cells.iter().copied().filter(|&cell| cell != BLANK).collect();
        let (mut block, count) =
            (Block { height: side, ..Block::default() }, distinct.len().min(5));
        for (index, &cell) in distinct.iter().take(count).enumerate() {
            let x = width / 2.0 + (index as f64 - (count - 1) as f64 / 2.0) * side;
            block.stamp(
                (x, side / 2.0),
                context.symbol(maze.kind, cell, Pen::new(side, Ink::BLACK)),
            );
        }
        block
    }

    fn centred(&self, text: &str, share_of_page: f64, style: Style) -> Result<Block> {
        let area = Size::new(self.area.width, share_of_page * self.area.height);
        self.edition.context.headline(text, area, Align::Centre, style)
    }

    pub(super) fn title_page(&self) -> Result<Block> {
        let (edition, height) = (self.edition, self.area.height);
        let mut block = Block { height: 0.12 * height, ..Block::default() };
        block.stack(0.0, self.centred(&edition.title, 0.3, Style::bold(edition.display(3.8)))?);
        block.stack(
            0.02 * height,
            self.centred(&edition.subtitle, 0.14, Style::plain(edition.display(1.4)))?,
        );
        block.stack(0.06 * height, self.ornament(edition.sections[0].puzzles[0].maze()));
        let author = self.centred(&edition.author, 0.1, Style::bold(edition.display(1.5)))?;
        block.place((0.0, block.height.max(0.8 * height)), author);
        Ok(block)
    }

    pub(super) fn copyright_pages(&self) -> Result<Vec<Block>> {
        let (edition, context, mut flow) =
            (self.edition, &self.edition.context, Flow::new(self.area));
        let usual = (!edition.author.is_empty())
            .then(|| edition.say("copyright", &[("author", &edition.author)]));
        let mut texts = vec![edition.title.clone()];
        texts.extend(paragraphs(
            edition.options.copyright.as_ref().or(usual.as_ref()).map_or("", String::as_str),
        ));
        texts
            .extend(edition.options.isbn.iter().map(|isbn| edition.say("isbn", &[("isbn", isbn)])));
        let credits: indexmap::IndexSet<&str> =
            edition.topics.iter().map(|topic| topic.credit(context)).collect();
        texts
            .extend([credits.into_iter().collect::<Vec<_>>().join(" "), edition.say("proof", &[])]);
        self.add_text(&mut flow, &texts, Style::plain(context.small))?;
        let at_the_foot = |text: Block| {
            let mut page = Block::default();
            page.place((0.0, self.area.height - text.height), text);
            page
        };
        Ok(flow.finish().into_iter().map(at_the_foot).collect())
    }

    /// Paragraphs that may run over pages, in lines short enough to read.
    fn add_text(&self, flow: &mut Flow, texts: &[String], style: Style) -> Result<()> {
        for text in texts {
            let lines =
                self.edition.context.lines(text, self.area.width.min(40.0 * style.size), style);
            flow.keep(style.size, lines.iter().take(2).map(|line| line.height).sum());
            for (index, line) in lines.into_iter().enumerate() {
                flow.add(if index == 0 { style.size } else { 0.08 * style.size }, line)?;
            }
        }
        Ok(())
    }

    pub(super) fn contents_pages(&self, entries: &[Entry]) -> Result<Vec<Block>> {
        let (context, width) = (&self.edition.context, self.area.width);
        let mut flow = self.chapter(&self.edition.say("contents", &[]))?;
        for entry in entries {
            let (style, indent, gap) = match entry.is_minor {
                true => (Style::plain(context.body), 1.2 * context.body, 0.3 * context.body),
                false => (
                    Style::bold((1.1 * context.body).min(context.body.max(13.0))),
                    0.0,
                    context.body.min(12.0),
                ),
            };
            let mut block = Block::default();
            block.place(
                (indent, 0.0),
                context.paragraph(
                    &entry.title,
                    width - indent - 3.5 * style.size,
                    Align::Left,
                    style,
                ),
            );
            let last = block
                .items
                .last()
                .and_then(|item| Some((item.bounds(&context.fonts)?.x1, item.baseline()?)));
            let (end, baseline) = last.unwrap_or_default();
            let number = context.write(
                &mut block,
                &(entry.page + 1).to_string(),
                (width, baseline),
                Align::Right,
                style,
            );
            let leader = Stroke::new(Ink::grey(50), 0.0).dashed(1.5);
            block.line(
                (end + 0.6 * style.size, baseline),
                (width - number - 0.6 * style.size, baseline),
                leader,
            );
            let area = Rect::new(0.0, 0.0, width, block.height);
            Self::link(&mut block, area, entry.page);
            flow.add(gap, block)?;
        }
        Ok(flow.finish())
    }

    pub(super) fn introduction_pages(&self) -> Result<Vec<Block>> {
        let (edition, context) = (self.edition, &self.edition.context);
        let texts = edition
            .options
            .introduction
            .as_deref()
            .map_or_else(|| context.words.list("book.welcome").to_vec(), paragraphs);
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let mut flow = self.chapter(&edition.say("introduction", &[]))?;
        self.add_text(&mut flow, &texts, Style::plain(context.body))?;
        Ok(flow.finish())
    }

    /// `first` counts the puzzles before the section.
    pub(super) fn section_opening(
        &self,
        index: usize,
        section: &Section,
        first: usize,
    ) -> Result<Vec<Block>> {
        let (edition, context, height) = (self.edition, &self.edition.context, self.area.height);
        let puzzle = &section.puzzles[0];
        let title = edition.section_title(section);
        let mut block = Block { height: 0.16 * height, ..Block::default() };
        block.stack(
            0.0,
            self.centred(
                &edition.say("part", &[("n", &(index + 1))]),
                0.05,
                Style::bold(context.body).inked(Ink::QUIET),
            )?,
        );
        block.stack(0.01 * height, self.centred(&title, 0.22, Style::bold(edition.display(3.2)))?);
        let range = &context.words.list("book.puzzles")[usize::from(section.puzzles.len() > 1)];
        let range =
            filled(range, &[("first", &(first + 1)), ("last", &(first + section.puzzles.len()))]);
        let is_one_topic =
            section.puzzles.iter().all(|other| Topic::of(other.maze()) == Topic::of(puzzle.maze()));
        let topic = Some(Topic::of(puzzle.maze()).name(context))
            .filter(|name| is_one_topic && !title.contains(name));
        block.stack(
            0.01 * height,
            self.centred(
                &joined(topic.map(String::from).into_iter().chain([range])),
                0.1,
                Style::plain(edition.display(1.2)),
            )?,
        );
        if let Some(level) = puzzle
            .level()
            .filter(|&level| section.puzzles.iter().all(|other| other.level() == Some(level)))
        {
            let (size, mut dots) = (edition.display(1.5), Block::default());
            pips(&mut dots, level, self.area.width / 2.0 + 2.2 * size, size / 2.0, size);
            block.stack(0.02 * height, Block { height: size, ..dots });
        }
        block.stack(0.05 * height, self.ornament(puzzle.maze()));
        let mut flow = Flow::new(self.area);
        flow.add(0.0, block)?;
        let width = self.area.width.min(30.0 * context.body);
        for text in paragraphs(section.introduction.as_deref().unwrap_or_default()) {
            let mut paragraph = Block::default();
            paragraph.place(
                ((self.area.width - width) / 2.0, 0.0),
                context.paragraph(&text, width, Align::Centre, Style::plain(context.body)),
            );
            flow.add(2.0 * context.body, paragraph)?;
        }
        Ok(flow.finish())
    }

    /// How to read the hints and the answers.
    pub(super) fn help_opening(&self) -> Result<Vec<Block>> {
        let (edition, context, width) = (self.edition, &self.edition.context, self.area.width);
        let with_hints = !edition.options.without_hints;
        let mut flow =
            self.chapter(&edition.say(if with_hints { "help" } else { "answers" }, &[]))?;
        let prose =
            |text: &str| context.prose(text, width, Align::Left, Style::plain(context.body));
        if with_hints {
            flow.add(context.body, prose(&edition.say("hints_note", &[])))?;
        }
        if edition.topics.iter().any(|topic| !topic.kind.appearance().answer_is_a_line) {
            flow.add(context.body, prose(&edition.say("answers_note", &[])))?;
        }
        let kinds: indexmap::IndexSet<_> = edition.topics.iter().map(|topic| topic.kind).collect();
        for kind in kinds {
            let topic =
                Topic { kind, extra: edition.topics.contains(&Topic { kind, extra: true }) };
            let words = context.kind_words(topic.kind);
            let diagrams = (!edition.options.large_print
                || topic.kind.appearance().answer_is_a_line)
                .then(|| diagram_key(context, topic));
            let keys: Vec<String> = diagrams
                .into_iter()
                .chain(words.has("chips_key").then(|| words.get("chips_key").into()))
                .collect();
            if !keys.is_empty() {
                let mut block = subhead(context, words.get("book_title"), width);
                block.stack(0.4 * context.body, prose(&keys.join(" ")));
                flow.add(1.4 * context.body, block)?;
            }
        }
        Ok(flow.finish())
    }

    pub(super) fn notes_page(&self) -> Result<Block> {
        let mut flow = self.chapter(&self.edition.say("notes", &[]))?;
        let gap = 2.4 * self.edition.context.body.min(14.0);
        while flow.room(gap) >= 1.0 {
            let mut line = Block { height: 1.0, ..Block::default() };
            line.line((0.0, 0.5), (self.area.width, 0.5), Stroke::new(Ink::FAINT, 0.0));
            flow.add(gap, line)?;
        }
        Ok(flow.finish().remove(0))
    }

    pub(super) fn spare_grids(&self) -> Result<Block> {
        let (context, width) = (&self.edition.context, self.area.width);
        let mut flow = self.chapter(&self.edition.say("spare", &[]))?;
        flow.add(
            context.body,
            context.prose(
                &self.edition.say("spare_note", &[]),
                width,
                Align::Left,
                Style::plain(context.body),
            ),
        )?;
        let model = self.edition.sections[self.edition.sections.len() / 2].puzzles[0].maze();
        let (columns, rows) = (model.size.columns.min(16), model.size.rows.min(16));
        let cell = ((width - 2.0) / columns as f64)
            .min((flow.room(2.0 * context.body) - 2.0) / rows as f64);
        if cell <= 0.0 {
            return Err(too_small("a spare grid"));
        }
        let grid = Rect::from_origin_size(
            ((width - cell * columns as f64) / 2.0, 1.0),
            (cell * columns as f64, cell * rows as f64),
        );
        let (mut block, faint) =
            (Block { height: grid.y1, ..Block::default() }, Stroke::new(Ink::grey(50), 0.0));
        (1..columns)
            .map(|n| grid.x0 + n as f64 * cell)
            .for_each(|x| block.line((x, grid.y0), (x, grid.y1), faint));
        (1..rows)
            .map(|n| grid.y0 + n as f64 * cell)
            .for_each(|y| block.line((grid.x0, y), (grid.x1, y), faint));
        block.draw(crate::scene::Shape::stroked(grid, Stroke::new(Ink::BLACK, 1.5)));
        flow.add(2.0 * context.body, block)?;
        Ok(flow.finish().remove(0))
    }
}
