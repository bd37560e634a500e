//! Cuts each font down to the glyphs in use, and sets text in the result.
//! printpdf's own subsetting needs a feature that triples the time of a build.

use super::pdf_paths::{Painter, rounded};
use crate::error::{Error, Result, Setting};
use crate::fonts::Fonts;
use crate::scene::{Document, Text};
use kurbo::{Affine, Vec2};
use printpdf::{
    FontId, FontMetrics, Op, ParsedFont, PdfFont, PdfFontHandle, PdfResources, Pt, TextItem,
    TextMatrix,
};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

/// Six capitals, as the name of a subset needs.
fn font_id(file: usize) -> FontId {
    FontId(format!("FONTA{}", char::from(b'A' + file as u8)))
}

pub(super) fn embed(document: &Document, resources: &mut PdfResources) -> Result<()> {
    let mut used: BTreeMap<usize, BTreeMap<char, u16>> = BTreeMap::new();
    for text in document.texts() {
        for (_, glyph) in document.fonts.glyphs(&text.text, text.style.weight) {
            used.entry(glyph.file).or_default().insert(glyph.character, glyph.id);
        }
    }
    for (file, glyphs) in used {
        resources
            .fonts
            .map
            .insert(font_id(file), PdfFont::new(subset(&document.fonts, file, &glyphs)?));
    }
    Ok(())
}

fn subset(fonts: &Fonts, file: usize, glyphs: &BTreeMap<char, u16>) -> Result<ParsedFont> {
    let (face, mut renumbering) = (fonts.face(file), GlyphRemapper::new());
    let (mut by_character, mut widths) = (BTreeMap::new(), BTreeMap::new());
    for (&character, &id) in glyphs {
        let new_id = renumbering.remap(id);
        by_character.insert(u32::from(character), new_id);
        widths.insert(new_id, face.glyph_hor_advance(ttf_parser::GlyphId(id)).unwrap_or(0));
    }
    let program = subsetter::subset(fonts.file(file), 0, &renumbering).map_err(|why| {
        Error::input(
            format!("the font cannot be embedded: {why}"),
            format!("give another with {}", Setting::Font),
        )
    })?;
    let mut names =
        face.names().into_iter().filter(|n| n.name_id == ttf_parser::name_id::POST_SCRIPT_NAME);
    let mut name = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".into());
    name.retain(|character| character.is_ascii_alphanumeric() || character == '-');
    // Subsets with different glyphs need different tags, or merged files may mix them up.
    let digest = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&program);
    let tag: String =
        (0..6).map(|place| char::from(b'A' + (digest / 26u32.pow(place) % 26) as u8)).collect();
    let metrics = FontMetrics { ascent: face.ascender(), descent: face.descender() };
    let name = Some(format!("{tag}+{name}"));
    let mut font = ParsedFont::with_glyph_data(
        program,
        0,
        name,
        by_character,
        widths,
        face.units_per_em(),
        metrics,
    );
    let (extent, metrics) = (face.global_bounding_box(), &mut font.pdf_font_metrics);
    (metrics.x_min, metrics.y_min) = (extent.x_min, extent.y_min);
    (metrics.x_max, metrics.y_max) = (extent.x_max, extent.y_max);
    Ok(font)
}

pub(super) fn write(painter: &mut Painter, text: &Text, fonts: &Fonts) {
    painter.fill_with(text.style.ink);
    painter.ops.push(Op::StartTextSection);
    let glyphs: Vec<_> = fonts.glyphs(&text.text, text.style.weight).collect();
    for run in glyphs.chunk_by(|a, b| a.1.file == b.1.file) {
        let (start, first) = run[0];
        let size = text.style.size;
        let upright = Affine::translate(Vec2::new(start, 0.0))
            * Affine::scale_non_uniform(1.0 / size, -1.0 / size);
        let matrix = (painter.to_page * text.placement() * upright).as_coeffs().map(rounded);
        let mut items = Vec::new();
        for kerned in run.split_inclusive(|(_, glyph)| glyph.kern != 0.0) {
            items.push(TextItem::Text(kerned.iter().map(|(_, glyph)| glyph.character).collect()));
            let kern = kerned[kerned.len() - 1].1.kern;
            items.extend((kern != 0.0).then(|| TextItem::Offset((-1000.0 * kern).round() as f32)));
        }
        painter.ops.extend([
            Op::SetFont {
                font: PdfFontHandle::External(font_id(first.file)),
                size: Pt(rounded(size)),
            },
            Op::SetTextMatrix { matrix: TextMatrix::Raw(matrix) },
            Op::ShowText { items },
        ]);
    }
    painter.ops.push(Op::EndTextSection);
}
