//! One weight of a variable font as a plain TrueType file, since a PDF cannot vary a font.
//! `subsetter` can do this only with a second font parser, too large for the WebAssembly build.

use super::typeface::{Typeface, checksum};
use kurbo::{BezPath, CubicBez, PathEl, Point, Rect};
use ttf_parser::{GlyphId, Tag};

/// A point of a contour, and whether the curve passes through it.
type Knot = (Point, bool);

/// A file of the glyphs `ids`, numbered in that order.
pub(super) fn true_type(face: &Typeface, ids: impl Iterator<Item = u16>) -> Vec<u8> {
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), vec![0; 4], Vec::new());
    let (mut count, mut most_points, mut most_contours) = (0u16, 0, 0);
    for id in ids {
        let contours = contours(&face.outline(id));
        let knots = contours.concat();
        let dots = knots.iter().map(|knot| Rect::from_points(knot.0, knot.0));
        let extent = dots.reduce(|a, b| a.union(b));
        glyf.extend(extent.map_or(Vec::new(), |extent| glyph(&contours, extent)));
        glyf.resize(glyf.len().next_multiple_of(4), 0);
        loca.extend((glyf.len() as u32).to_be_bytes());
        hmtx.extend(face.tables().glyph_hor_advance(GlyphId(id)).unwrap_or(0).to_be_bytes());
        hmtx.extend((extent.unwrap_or_default().x0 as i16).to_be_bytes());
        count += 1;
        most_points = most_points.max(knots.len() as u16);
        most_contours = most_contours.max(contours.len() as u16);
    }
    let original = |tag| face.tables().raw_face().table(Tag::from_bytes(tag)).unwrap_or_default();
    let with_word = |tag, offset: usize, word: u16| {
        let mut table = original(tag).to_vec();
        // The face would not have parsed with either table too short for this.
        table[offset..offset + 2].copy_from_slice(&word.to_be_bytes());
        table
    };
    const LONG_OFFSETS_AT: usize = 50;
    const METRICS_COUNT_AT: usize = 34;
    const FILE_CHECKSUM: std::ops::Range<usize> = 8..12;
    let mut head = with_word(b"head", LONG_OFFSETS_AT, 1);
    head[FILE_CHECKSUM].fill(0);
    // Version 1.0, with no composite glyphs and no hints.
    let maxp = [1, 0, count, most_points, most_contours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0];
    file(&[
        (b"glyf", glyf),
        (b"head", head),
        (b"hhea", with_word(b"hhea", METRICS_COUNT_AT, count)),
        (b"hmtx", hmtx),
        (b"loca", loca),
        (b"maxp", maxp.into_iter().flat_map(u16::to_be_bytes).collect()),
        (b"name", original(b"name").to_vec()),
    ])
}

fn contours(outline: &BezPath) -> Vec<Vec<Knot>> {
    /// In font units, to which the points are rounded anyway.
    const TOLERANCE: f64 = 0.5;
    let (mut contours, mut pen) = (Vec::<Vec<Knot>>::new(), Point::ZERO);
    for element in outline.iter() {
        match (element, contours.last_mut()) {
            (PathEl::MoveTo(to), _) => contours.push(vec![(to, true)]),
            (PathEl::LineTo(to), Some(knots)) => knots.push((to, true)),
            (PathEl::QuadTo(by, to), Some(knots)) => knots.extend([(by, false), (to, true)]),
            (PathEl::CurveTo(first, second, to), Some(knots)) => {
                for (_, _, quad) in CubicBez::new(pen, first, second, to).to_quads(TOLERANCE) {
                    knots.extend([(quad.p1, false), (quad.p2, true)]);
                }
            }
            _ => {}
        }
        pen = element.end_point().unwrap_or(pen);
    }
    contours.iter_mut().flatten().for_each(|knot| knot.0 = knot.0.round());
    contours
}

/// An entry of the `glyf` table.
fn glyph(contours: &[Vec<Knot>], extent: Rect) -> Vec<u8> {
    let mut words = vec![contours.len() as i16];
    words.extend([extent.x0, extent.y0, extent.x1, extent.y1].map(|edge| edge as i16));
    words.extend(contours.iter().scan(0, |total, knots| {
        *total += knots.len();
        Some((*total - 1) as i16)
    }));
    // The length of its hints.
    words.push(0);
    let mut entry: Vec<u8> = words.into_iter().flat_map(i16::to_be_bytes).collect();
    entry.extend(contours.iter().flatten().map(|knot| u8::from(knot.1)));
    for axis in [|at: Point| at.x, |at: Point| at.y] {
        let mut before = 0.0;
        for (at, _) in contours.iter().flatten() {
            entry.extend(((axis(*at) - before) as i16).to_be_bytes());
            before = axis(*at);
        }
    }
    entry
}

/// Tables, in the order of their tags, under their directory.
fn file(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    const RECORD: u16 = 16;
    let count = tables.len() as u16;
    let (power, searched) = (count.ilog2() as u16, RECORD << count.ilog2());
    let header = [1, 0, count, searched, power, RECORD * count - searched];
    let mut file: Vec<u8> = header.into_iter().flat_map(u16::to_be_bytes).collect();
    let (start, mut body) = (file.len() + usize::from(RECORD * count), Vec::new());
    for (tag, table) in tables {
        file.extend(*tag);
        let record = [checksum(table), (start + body.len()) as u32, table.len() as u32];
        file.extend(record.into_iter().flat_map(u32::to_be_bytes));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    [file, body].concat()
}
