//! Lines and paragraphs of text.

use super::DrawContext;
use crate::error::{Error, Result, quoted};
use crate::fonts::Weight;
use crate::scene::{Block, Item, Style, Text};
use crate::text::one_line;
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

/// A stretch of one line in one weight.
type Run = (String, Weight);

impl DrawContext {
    pub fn width(&self, text: &str, style: Style) -> f64 {
        self.fonts.width(text, style.weight) * style.size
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
        let (at, width) = (at.into(), self.width(text, style));
        if !text.is_empty() {
            let at = Point::new(at.x - width * align.share(), at.y);
            block.items.push(Item::Text(Text { at, text: text.into(), style, downwards: false }));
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
        let room = width - self.width("…", style);
        let glyphs = self.fonts.glyphs(text, style.weight);
        let kept = glyphs.take_while(|(at, glyph)| (at + glyph.advance) * style.size <= room);
        kept.map(|(_, glyph)| glyph.character).collect::<String>().trim_end().to_owned() + "…"
    }

    /// A user's text, wrapped, with nothing in it taken as markup.
    pub fn paragraph(&self, text: &str, width: f64, align: Align, style: Style) -> Block {
        self.set_lines(
            self.wrap(&[(one_line(text), style.weight)], width, style),
            width,
            align,
            style,
        )
    }

    /// A phrase of the wording, wrapped, with `*stars*` for bold.
    pub fn prose(&self, text: &str, width: f64, align: Align, style: Style) -> Block {
        let weights = [style.weight, Weight::Bold].into_iter().cycle();
        let runs: Vec<Run> = text.split('*').map(String::from).zip(weights).collect();
        self.set_lines(self.wrap(&runs, width, style), width, align, style)
    }

    /// A paragraph as a block for each line, so that it can run over pages.
    pub fn lines(&self, text: &str, width: f64, style: Style) -> Vec<Block> {
        let lines = self.wrap(&[(one_line(text), style.weight)], width, style);
        lines
            .into_iter()
            .map(|line| self.set_lines(vec![line], width, Align::Left, style))
            .collect()
    }

    /// A title that wraps and shrinks until it fits `area`, in lines of about equal length.
    pub fn headline(
        &self,
        text: &str,
        area: kurbo::Size,
        align: Align,
        style: Style,
    ) -> Result<Block> {
        let runs = [(one_line(text), style.weight)];
        let longest_word =
            runs[0].0.split(' ').map(|word| self.width(word, style)).fold(0.0, f64::max);
        // Better a smaller title than a word cut in two.
        let unbroken = (area.width / longest_word).clamp(0.4, 1.0);
        let mut style = style.sized((style.size * unbroken * 0.999).max(self.smallest));
        loop {
            let count = self.wrap(&runs, area.width, style).len();
            if count as f64 * leading(style) <= area.height.max(leading(style)) {
                let narrowest = (longest_word * 1.01).min(area.width);
                let widths =
                    (10..=20).map(|part| (area.width * f64::from(part) / 20.0).max(narrowest));
                let mut tries = widths.map(|width| self.wrap(&runs, width, style));
                let lines = tries.find(|lines| lines.len() <= count).unwrap_or_default();
                return Ok(self.set_lines(lines, area.width, align, style));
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

    fn wrap(&self, runs: &[Run], width: f64, style: Style) -> Vec<Vec<Run>> {
        let (mut lines, mut used) = (vec![Vec::<Run>::new()], 0.0);
        for (text, weight) in runs {
            let style = Style { weight: *weight, ..style };
            for word in text.split_inclusive(' ').flat_map(|word| self.pieces(word, width, style)) {
                if used > 0.0 && used + self.width(word.trim_end(), style) > width {
                    lines.push(Vec::new());
                    used = 0.0;
                }
                if used == 0.0 && word == " " {
                    continue;
                }
                used += self.width(word, style);
                let last = lines.len() - 1;
                match lines[last].last_mut() {
                    Some((text, same)) if same == weight => text.push_str(word),
                    _ => lines[last].push((word.into(), *weight)),
                }
            }
        }
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// A word, or its parts if it is wider than a line: split at hyphens if it has any.
    fn pieces<'t>(&self, word: &'t str, width: f64, style: Style) -> Vec<&'t str> {
        let fits = |part: &str| self.width(part.trim_end(), style) <= width;
        if fits(word) {
            vec![word]
        } else if word.split_inclusive('-').all(fits) {
            word.split_inclusive('-').collect()
        } else {
            word.split_inclusive(|_| true).collect()
        }
    }

    fn set_lines(&self, lines: Vec<Vec<Run>>, width: f64, align: Align, style: Style) -> Block {
        let mut block = Block::default();
        for mut line in lines {
            if let Some((last, _)) = line.last_mut() {
                last.truncate(last.trim_end().len());
            }
            let styled = |weight: Weight| Style { weight, ..style };
            let length: f64 =
                line.iter().map(|(text, weight)| self.width(text, styled(*weight))).sum();
            let mut x = (width - length) * align.share();
            let baseline = block.height + (leading(style) + style.size * CAPITALS) / 2.0;
            for (text, weight) in &line {
                x += self.write(&mut block, text, (x, baseline), Align::Left, styled(*weight));
            }
            block.height += leading(style);
        }
        block
    }
}

/// Large type wants its lines closer.
fn leading(style: Style) -> f64 {
    style.size * if style.size >= 15.0 { 1.24 } else { 1.36 }
}
