//! Fills lines with the words of a paragraph.

use crate::fonts::{Direction, Fonts, Line, Weight};
use crate::text::bidi::Order;
use crate::text::breaks::{Cut, words};
use std::ops::Range;
use std::sync::Arc;

/// How readily a word is cut. Any word is, if it is wider than a whole line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cutting {
    /// For titles.
    Never,
    /// At soft hyphens, and in scripts that have no spaces.
    WhereMarked,
    /// Also a long word that would leave a hole at the end of a line.
    ToFillLines,
}

/// Text with no line break of its own.
pub(super) struct Paragraph<'a> {
    fonts: &'a Fonts,
    language: Option<&'a str>,
    text: String,
    weights: Vec<(Range<usize>, Weight)>,
    words: Vec<Range<usize>>,
}

/// A line, or a piece of one.
#[derive(Clone, Debug)]
pub(super) struct Span {
    bytes: Range<usize>,
    /// A line that ends here needs a hyphen.
    is_cut: bool,
}

/// A line's glyphs from left to right, in stretches of one weight and direction.
pub(super) struct SetLine {
    pub stretches: Vec<(Arc<Line>, Weight)>,
    pub is_right_to_left: bool,
}

impl<'a> Paragraph<'a> {
    pub fn new<'t>(
        fonts: &'a Fonts,
        language: Option<&'a str>,
        runs: impl IntoIterator<Item = (&'t str, Weight)>,
    ) -> Self {
        let (mut text, mut weights) = (String::new(), Vec::<(Range<usize>, Weight)>::new());
        for (run, weight) in runs.into_iter().filter(|run| !run.0.is_empty()) {
            text.push_str(run);
            match weights.last_mut() {
                Some((bytes, same)) if *same == weight => bytes.end = text.len(),
                _ => weights.push((text.len() - run.len()..text.len(), weight)),
            }
        }
        Self { fonts, language, words: words(&text), text, weights }
    }

    fn by_weight(&self, bytes: &Range<usize>) -> impl Iterator<Item = (Range<usize>, Weight)> {
        let Range { start, end } = *bytes;
        let first = self.weights.partition_point(|(run, _)| run.end <= start);
        let runs = self.weights[first..].iter().take_while(move |(run, _)| run.start < end);
        runs.map(move |(run, weight)| (run.start.max(start)..run.end.min(end), *weight))
    }

    /// In ems, as are all widths here.
    fn width(&self, bytes: &Range<usize>) -> f64 {
        let width = |(run, weight)| self.fonts.line(&self.text[run], weight).width;
        self.by_weight(bytes).map(width).sum()
    }

    fn trimmed(&self, bytes: &Range<usize>) -> Range<usize> {
        bytes.start..bytes.start + self.text[bytes.clone()].trim_end().len()
    }

    /// The room that a piece needs at the end of a line.
    fn width_as_last(&self, piece: &Span) -> f64 {
        let hyphen = if piece.is_cut { self.fonts.line("-", Weight::Bold).width } else { 0.0 };
        self.width(&self.trimmed(&piece.bytes)) + hyphen
    }

    pub fn widest_word(&self) -> f64 {
        self.words.iter().map(|word| self.width(&self.trimmed(word))).fold(0.0, f64::max)
    }

    pub fn wrap(&self, width: f64, cutting: Cutting) -> Vec<Span> {
        let (mut lines, mut used) = (Vec::<Span>::new(), 0.0);
        for word in self.words.iter().filter(|word| !self.trimmed(word).is_empty()) {
            let word = Span { bytes: word.clone(), is_cut: false };
            let (needed, room) = (self.width_as_last(&word), width - used);
            let pieces = if needed <= room {
                vec![word]
            } else if needed > width {
                self.cut_to_fit(word, width, &Cut::ALL)
            } else {
                self.cut_by_choice(word, room / width, cutting)
            };
            for piece in pieces {
                let advance = self.width(&piece.bytes);
                match lines.last_mut() {
                    Some(line) if used + self.width_as_last(&piece) <= width => {
                        (line.bytes.end, line.is_cut) = (piece.bytes.end, piece.is_cut);
                        used += advance;
                    }
                    _ => {
                        lines.push(piece);
                        used = advance;
                    }
                }
            }
        }
        lines
    }

    fn cut(&self, word: &Span, cut: Cut) -> Vec<Span> {
        let places = cut.places(&self.text[self.trimmed(&word.bytes)], self.language);
        let inner = places.into_iter().map(|at| (word.bytes.start + at, cut.shows_hyphen()));
        let ends = inner.chain([(word.bytes.end, word.is_cut)]);
        ends.scan(word.bytes.start, |start, (end, is_cut)| {
            Some(Span { bytes: std::mem::replace(start, end)..end, is_cut })
        })
        .collect()
    }

    /// Pieces no wider than a line, by the first of `cuts` that give them.
    fn cut_to_fit(&self, word: Span, width: f64, cuts: &[Cut]) -> Vec<Span> {
        match cuts.split_first() {
            Some((&cut, harsher)) if self.width_as_last(&word) > width => {
                let pieces = self.cut(&word, cut).into_iter();
                pieces.flat_map(|piece| self.cut_to_fit(piece, width, harsher)).collect()
            }
            _ => vec![word],
        }
    }

    /// The pieces of a word that could go whole onto the next line, leaving `hole` of this one.
    fn cut_by_choice(&self, word: Span, hole: f64, cutting: Cutting) -> Vec<Span> {
        // Hyphens slow a young reader, so they are kept for the worst lines.
        const UGLY_HOLE: f64 = 0.2;
        const LONG_WORD: usize = 12;
        let letters = self.text[word.bytes.clone()].chars().filter(|c| c.is_alphabetic()).count();
        let (is_allowed, is_ugly) = (cutting != Cutting::Never, hole > UGLY_HOLE);
        let cuts = [
            (Cut::SoftHyphens, is_allowed),
            (Cut::Vowels, is_allowed && is_ugly),
            (Cut::Syllables, cutting == Cutting::ToFillLines && is_ugly && letters >= LONG_WORD),
        ];
        let mut tries = cuts.into_iter().filter(|cut| cut.1).map(|cut| self.cut(&word, cut.0));
        tries.find(|pieces| pieces.len() > 1).unwrap_or(vec![word])
    }

    pub fn set(&self, lines: &[Span]) -> Vec<SetLine> {
        let order = Order::of(&self.text);
        let set_line = |line: &Span| {
            let (bytes, mut stretches) = (self.trimmed(&line.bytes), Vec::new());
            for (stretch, is_right_to_left) in order.stretches(bytes.clone()) {
                let (mut runs, mut way) =
                    (self.by_weight(&stretch).collect::<Vec<_>>(), Direction::LeftToRight);
                if is_right_to_left {
                    runs.reverse();
                    way = Direction::RightToLeft;
                }
                stretches.extend(runs.into_iter().map(|(run, weight)| {
                    let hyphen = if line.is_cut && run.end == bytes.end { "-" } else { "" };
                    let text = [&self.text[run], hyphen].concat();
                    (self.fonts.directed_line(&text, weight, way), weight)
                }));
            }
            SetLine { stretches, is_right_to_left: order.is_right_to_left() }
        };
        lines.iter().map(set_line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of `text` at the width of `sample`, parted by bars.
    fn wrapped(text: &str, sample: &str, language: &str, cutting: Cutting) -> String {
        let fonts = Fonts::default();
        let paragraph = Paragraph::new(&fonts, Some(language), [(text, Weight::Regular)]);
        let lines = paragraph.wrap(fonts.line(sample, Weight::Regular).width + 0.1, cutting);
        let text = |line: &SetLine| line.stretches[0].0.text.clone();
        paragraph.set(&lines).iter().map(text).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn a_long_word_is_hyphenated_in_running_text_but_not_in_a_title() {
        let (text, room) = ("Ein Orientierungslabyrinth", "Orientierungslabyrinth");
        assert_eq!(wrapped(text, room, "de", Cutting::ToFillLines), "Ein Orientierungslaby-|rinth");
        assert_eq!(wrapped(text, room, "de", Cutting::Never), "Ein|Orientierungslabyrinth");
        assert_eq!(
            wrapped(room, "Orientierungs-", "de", Cutting::Never),
            "Orientierungs-|labyrinth"
        );
    }

    #[test]
    fn ids_options_and_ranges_stay_whole_while_they_can() {
        for code in ["ABCD-EFGH-JKMN", "K3AB-77QX", "--bold-font", "100–200", "non\u{2011}stop"] {
            let lines = wrapped(&format!("a {code}"), code, "en", Cutting::ToFillLines);
            assert_eq!(lines, format!("a|{}", code.replace('\u{2011}', "-")));
        }
        assert_eq!(wrapped("ABCD-EFGH", "ABCD-EF", "en", Cutting::ToFillLines), "ABCD-|EFGH");
        assert_eq!(wrapped("go north-east", "north-east", "en", Cutting::Never), "go north-|east");
    }

    #[test]
    fn french_stops_keep_to_their_word() {
        assert_eq!(wrapped("à toi !", "à toi", "fr", Cutting::Never), "à|toi !");
    }

    #[test]
    fn thai_breaks_between_syllables() {
        let lines = wrapped("เขาวงกตแสนสนุก", "เขาวงกตแส", "th", Cutting::WhereMarked);
        assert_eq!(lines, "เขาวงกต|แสนสนุก");
    }
}
