//! Shaped text as PDF operations, such that it can be copied out again.

use super::pdf_fonts::{Subsets, font_name};
use super::pdf_paths::{Painter, rounded};
use crate::fonts::{Glyph, THOUSANDTHS};
use crate::scene::Text;
use kurbo::{Affine, Vec2};
use printpdf::{DictItem, Op};

const WORD_JOINER: &str = "\u{2060}";

pub(super) fn write(painter: &mut Painter, text: &Text, subsets: &mut Subsets<'_>) {
    painter.fill_with(text.style.ink);
    painter.ops.push(Op::StartTextSection);
    for run in text.line.glyphs.chunk_by(|a, b| a.face == b.face) {
        let (size, face) = (text.style.size, run[0].face);
        let upright = Affine::translate(Vec2::new(run[0].offset().x, 0.0))
            * Affine::scale_non_uniform(1.0 / size, -1.0 / size);
        let matrix = (painter.to_page * text.placement() * upright).as_coeffs();
        let mut pen = Pen { ops: &mut painter.ops, size, x: run[0].x, rise: 0, shown: Vec::new() };
        pen.operate("Tf", vec![DictItem::Name(font_name(face).into()), number(size)]);
        pen.operate("Tm", matrix.map(number).into());
        for cluster in run.chunk_by(|a, b| a.cluster == b.cluster) {
            pen.show_cluster(cluster, &text.line.text[cluster[0].cluster.clone()], subsets);
        }
        pen.raise(0);
        pen.flush();
    }
    painter.ops.push(Op::EndTextSection);
}

fn number(value: f64) -> DictItem {
    DictItem::Real(rounded(value))
}

/// Where the next glyph would go, in thousandths of an em, and the glyphs not yet written.
struct Pen<'a> {
    ops: &'a mut Vec<Op>,
    size: f64,
    x: i64,
    rise: i64,
    shown: Vec<DictItem>,
}

impl Pen<'_> {
    fn flush(&mut self) {
        if !self.shown.is_empty() {
            let value = vec![DictItem::Array(std::mem::take(&mut self.shown))];
            self.ops.push(Op::Unknown { key: "TJ".into(), value });
        }
    }

    fn operate(&mut self, operator: &str, value: Vec<DictItem>) {
        self.flush();
        self.ops.push(Op::Unknown { key: operator.into(), value });
    }

    fn raise(&mut self, rise: i64) {
        if std::mem::replace(&mut self.rise, rise) != rise {
            self.operate("Ts", vec![number(rise as f64 * self.size / THOUSANDTHS)]);
        }
    }

    fn show(&mut self, glyph: &Glyph, code: u16, advance: i64) {
        self.raise(glyph.rise);
        self.shown.extend((glyph.x != self.x).then_some(DictItem::Int(self.x - glyph.x)));
        match self.shown.last_mut() {
            Some(DictItem::Bytes(codes)) => codes.extend(code.to_be_bytes()),
            _ => self.shown.push(DictItem::Bytes(code.to_be_bytes().into())),
        }
        self.x = glyph.x + advance;
    }

    /// Shows the glyphs that together say `says`. Its characters are dealt out among them, for
    /// readers that go glyph by glyph, and given whole for those that take `ActualText`.
    fn show_cluster(&mut self, glyphs: &[Glyph], says: &str, subsets: &mut Subsets<'_>) {
        // Readers take such text from left to right, and then turn all of it round.
        let turned = glyphs[0].is_right_to_left.then(|| says.chars().rev().collect::<String>());
        let says = turned.as_deref().unwrap_or(says);
        let (mut rest, mut is_plain) = (says, glyphs.len() == 1);
        let mut codes = Vec::with_capacity(glyphs.len());
        for (place, glyph) in (1..).zip(glyphs) {
            let first = rest.chars().next().map_or(0, char::len_utf8);
            let share;
            (share, rest) = rest.split_at(if place == glyphs.len() { rest.len() } else { first });
            // Readers show a replacement character for a glyph that says nothing.
            let share = if share.is_empty() { WORD_JOINER } else { share };
            let (code, copies_right) = subsets.code(glyph.face, glyph.id, share);
            is_plain &= copies_right;
            codes.push(code);
        }
        if !is_plain {
            let utf16 = ['\u{feff}' as u16].into_iter().chain(says.encode_utf16());
            let actual = DictItem::Bytes(utf16.flat_map(u16::to_be_bytes).collect());
            let map = [("ActualText".into(), actual)].into();
            self.operate("BDC", vec![DictItem::Name("Span".into()), DictItem::Dict { map }]);
        }
        for (glyph, code) in glyphs.iter().zip(codes) {
            self.show(glyph, code, subsets.fonts.face(glyph.face).advance(glyph.id));
        }
        if !is_plain {
            self.operate("EMC", Vec::new());
        }
    }
}
