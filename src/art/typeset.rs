//! Lines and paragraphs of text.

use super::DrawContext;
use super::wrap::{Cutting, Paragraph, SetLine, Span};
use crate::error::{Error, Result, quoted};
use crate::fonts::Weight;
use crate::scene::{Block, Item, Style, Text};
use crate::text::breaks::Cut;
use crate::text::own_lines;
use kurbo::Point;

/// The height of capitals and digits, in ems.
const CAPITALS: f64 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the spare width goes on the left.
    fn share(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

impl DrawContext {
    pub fn width(&self, text: &str, style: Style) -> f64 {
        self.fonts.line(text, style.weight).width * style.size
    }

    /// Sets one line with its baseline through `at`, and returns its width.
    pub fn write(
        &self,
        block: &mut Block,
        text: &str,
        at: impl Into<Point>,
        align: Align,
        style: Style,
    ) -> f64 {
        let (at, line) = (at.into(), self.fonts.line(text, style.weight));
        let width = line.width * style.size;
        if !text.is_empty() {
            let at = Point::new(at.x - width * align.share(), at.y);
            block.items.push(Item::Text(Text { at, line, style, downwards: false }));
        }
        width
    }

    /// Sets one line with the middle of its capitals level with `at`.
    pub fn label(
        &self,
        block: &mut Block,
        text: &str,
        at: impl Into<Point>,
        align: Align,
        style: Style,
    ) -> f64 {
        let at = at.into();
        self.write(block, text, (at.x, at.y + style.size * CAPITALS / 2.0), align, style)
    }

    /// `style`, made smaller if one line of `text` would be wider than `width`.
    pub fn shrunk(&self, text: &str, width: f64, style: Style) -> Style {
        let fitting = style.size * (width / self.width(text, style).max(1e-6)).min(1.0);
        style.sized(fitting.max(self.smallest))
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`. For text that also stands
    /// whole elsewhere.
    pub fn clipped(&self, text: &str, width: f64, style: Style) -> String {
        if self.width(text, style) <= width {
            return text.into();
        }
        /// More than fit across any page.
        const MOST_LETTERS: usize = 1000;
        let cut_at = |end: usize| text[..end].trim_end().to_owned() + "…";
        let mut ends = Cut::Letters.places(text, None);
        ends.truncate(MOST_LETTERS);
        let fitting = ends.partition_point(|&end| self.width(&cut_at(end), style) <= width);
        cut_at(ends[..fitting].last().copied().unwrap_or(0))
    }

    /// A user's text, wrapped, with nothing in it taken as markup.
    pub fn paragraph(&self, text: &str, width: f64, align: Align, style: Style) -> Block {
        let lines = wrap(&self.plain(text, style), width, style, Cutting::WhereMarked);
        set_lines(lines, width, align, style)
    }

    /// A phrase of the wording, wrapped, with `*stars*` for bold.
    pub fn prose(&self, text: &str, width: f64, align: Align, style: Style) -> Block {
        let runs = text.split('*').zip([style.weight, Weight::Bold].into_iter().cycle());
        let paragraph = Paragraph::new(&self.fonts, self.words.language(), runs);
        let is_running_text = align == Align::Left && style.weight != Weight::Bold;
        let cutting = if is_running_text { Cutting::ToFillLines } else { Cutting::WhereMarked };
        set_lines(wrap(&[paragraph], width, style, cutting), width, align, style)
    }

    /// A paragraph as a block for each line, so that it can run over pages.
    pub fn lines(&self, text: &str, width: f64, style: Style) -> Vec<Block> {
        let lines = wrap(&self.plain(text, style), width, style, Cutting::ToFillLines);
        lines.into_iter().map(|line| set_lines(vec![line], width, Align::Left, style)).collect()
    }

    /// As `lines`, for text in several weights. Bold stands in for the italic of a font with none.
    pub fn mixed_lines(
        &self,
        runs: &[(String, Weight)],
        width: f64,
        align: Align,
        style: Style,
    ) -> Vec<Block> {
        let weight = |weight: Weight| match weight {
            Weight::Regular => style.weight,
            Weight::Italic if self.fonts.has_italic() => weight,
            _ => Weight::Bold,
        };
        let runs = runs.iter().map(|(text, own)| (text.as_str(), weight(*own)));
        let paragraph = Paragraph::new(&self.fonts, self.words.language(), runs);
        let is_running_text = align == Align::Left && style.weight != Weight::Bold;
        let cutting = if is_running_text { Cutting::ToFillLines } else { Cutting::WhereMarked };
        let lines = wrap(&[paragraph], width, style, cutting);
        lines.into_iter().map(|line| set_lines(vec![line], width, align, style)).collect()
    }

    /// A title that wraps and shrinks until it fits `area`, in lines of about equal length.
    pub fn headline(
        &self,
        text: &str,
        area: kurbo::Size,
        align: Align,
        style: Style,
    ) -> Result<Block> {
        let parts = self.plain(text, style);
        let longest_word = parts.iter().map(Paragraph::widest_word).fold(0.0, f64::max);
        // Better a smaller title than a word cut in two.
        let unbroken = (area.width / (longest_word * style.size)).clamp(0.4, 1.0);
        let mut style = style.sized((style.size * unbroken * 0.999).max(self.smallest));
        loop {
            let count_at = |width: f64| -> usize {
                parts.iter().map(|part| spans(part, width, style, Cutting::Never).len()).sum()
            };
            let count = count_at(area.width);
            if count as f64 * leading(style) <= area.height.max(leading(style)) {
                let narrowest = (longest_word * style.size * 1.01).min(area.width);
                let mut widths =
                    (10..20).map(|part| (area.width * f64::from(part) / 20.0).max(narrowest));
                let width = widths.find(|&width| count_at(width) <= count).unwrap_or(area.width);
                let lines = wrap(&parts, width, style, Cutting::Never);
                return Ok(set_lines(lines, area.width, align, style));
            }
            // Shrinking step by step would take minutes over megabytes of text that cannot fit.
            let is_hopeless = count as f64 * self.smallest.powi(2) > 2.0 * area.height * style.size;
            if style.size <= self.smallest || is_hopeless {
                let cause = format!("{} is too long for its place on the page", quoted(text));
                return Err(Error::input(cause, "shorten it, or use a larger page"));
            }
            style.size = (style.size * 0.92).max(self.smallest);
        }
    }

    /// Each of the writer's own lines.
    fn plain(&self, text: &str, style: Style) -> Vec<Paragraph<'_>> {
        let language = self.words.language();
        let paragraph = |line| Paragraph::new(&self.fonts, language, [(line, style.weight)]);
        own_lines(text).lines().map(paragraph).collect()
    }
}

fn spans(paragraph: &Paragraph<'_>, width: f64, style: Style, cutting: Cutting) -> Vec<Span> {
    /// In ems: text must fit the width that it was measured to have.
    const ROUNDING: f64 = 1e-9;
    paragraph.wrap(width / style.size + ROUNDING, cutting)
}

fn wrap(parts: &[Paragraph<'_>], width: f64, style: Style, cutting: Cutting) -> Vec<SetLine> {
    parts.iter().flat_map(|part| part.set(&spans(part, width, style, cutting))).collect()
}

/// Text that reads from the right starts at the right, so it takes `Left` as `Right`.
fn set_lines(lines: Vec<SetLine>, width: f64, align: Align, style: Style) -> Block {
    let mut block = Block::default();
    for SetLine { stretches, is_right_to_left } in lines {
        let align = if is_right_to_left && align == Align::Left { Align::Right } else { align };
        let length: f64 = stretches.iter().map(|(line, _)| line.width * style.size).sum();
        let baseline = block.height + (leading(style) + style.size * CAPITALS) / 2.0;
        let mut at = Point::new((width - length) * align.share(), baseline);
        for (line, weight) in stretches {
            let (advance, style) = (line.width * style.size, Style { weight, ..style });
            block.items.push(Item::Text(Text { at, line, style, downwards: false }));
            at.x += advance;
        }
        block.height += leading(style);
    }
    block
}

/// Large type wants its lines closer.
fn leading(style: Style) -> f64 {
    style.size * if style.size >= 15.0 { 1.24 } else { 1.36 }
}
