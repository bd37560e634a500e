//! Fonts: which glyph sets a character, how wide it is, and its outline.

use crate::error::{Error, Result, Setting, quoted};
use kurbo::{BezPath, Rect};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Permissions, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
    Italic,
}

/// A character as it is set, measured in ems.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub character: char,
    /// Which font file it comes from.
    pub file: usize,
    pub id: u16,
    pub advance: f64,
    /// Added to the advance to suit the next character.
    pub kern: f64,
    ink: Option<Rect>,
}

/// A character, the next one, and the weight.
type Pair = (char, Option<char>, Weight);

/// The typeface of a document: Noto Sans, or a font of your own with Noto Sans for the
/// characters that it lacks.
#[derive(Clone)]
pub struct Fonts {
    /// The built-in weights in the order of [`Weight`], then the user's regular and bold.
    files: Arc<[Cow<'static, [u8]>]>,
    known: Arc<Mutex<FxHashMap<Pair, Option<Glyph>>>>,
}

const BUILT_IN: [&[u8]; 3] = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF];

impl Default for Fonts {
    fn default() -> Self {
        Self { files: BUILT_IN.map(Cow::Borrowed).into(), known: Arc::default() }
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Fonts({} files)", self.files.len())
    }
}

impl Fonts {
    /// Uses a TrueType or OpenType font for all text. `name` is for messages.
    ///
    /// # Errors
    /// If the file is damaged, or its licence bits forbid embedding.
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Self::default().with(name, bytes)
    }

    /// Adds a file: first the regular weight, then the bold.
    pub(crate) fn with(&self, name: &str, bytes: Vec<u8>) -> Result<Self> {
        check_file(&bytes).map_err(|error| error.at(name))?;
        let files = self.files.iter().cloned().chain([Cow::Owned(bytes)]).collect();
        Ok(Self { files, known: Arc::default() })
    }

    pub(crate) fn file(&self, file: usize) -> &[u8] {
        &self.files[file]
    }

    pub(crate) fn face(&self, file: usize) -> Face<'_> {
        Face::parse(&self.files[file], 0).expect("every file was parsed when it was added")
    }

    fn look_up(&self, (character, next, weight): Pair) -> Option<Glyph> {
        let own = if weight == Weight::Bold { self.files.len() - 1 } else { BUILT_IN.len() };
        let own = (self.files.len() > BUILT_IN.len()).then_some(own);
        own.into_iter().chain([weight as usize]).find_map(|file| {
            let face = self.face(file);
            let id = face.glyph_index(character).filter(|id| id.0 != 0)?;
            let em = |units: i16| f64::from(units) / f64::from(face.units_per_em());
            let ink = face
                .glyph_bounding_box(id)
                .map(|ink| Rect::new(em(ink.x_min), -em(ink.y_max), em(ink.x_max), -em(ink.y_min)));
            let next = next.and_then(|next| face.glyph_index(next));
            (ink.is_some() || character.is_whitespace()).then_some(Glyph {
                character,
                file,
                id: id.0,
                // A PDF holds whole thousandths of an em, so layout measures in those too.
                advance: (1000.0 * f64::from(face.glyph_hor_advance(id)?) * em(1) + 1e-6).floor()
                    / 1000.0,
                kern: (1000.0 * em(next.and_then(|next| kerning(&face, id, next)).unwrap_or(0)))
                    .round()
                    / 1000.0,
                ink,
            })
        })
    }

    /// Each character's glyph, or the character itself if no font has one.
    fn set(&self, text: &str, weight: Weight) -> Vec<std::result::Result<Glyph, char>> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let following = text.chars().skip(1).map(Some).chain([None]);
        let glyph = |(character, next)| {
            let pair = (character, next, weight);
            known.entry(pair).or_insert_with(|| self.look_up(pair)).ok_or(character)
        };
        text.chars().zip(following).map(glyph).collect()
    }

    /// Each glyph with its distance from the start of the line, in ems.
    pub(crate) fn glyphs(
        &self,
        text: &str,
        weight: Weight,
    ) -> impl Iterator<Item = (f64, Glyph)> + use<> {
        self.set(text, weight).into_iter().flatten().scan(0.0, |pen, glyph| {
            Some((std::mem::replace(pen, *pen + glyph.advance + glyph.kern), glyph))
        })
    }

    /// The width of a line in ems.
    pub(crate) fn width(&self, text: &str, weight: Weight) -> f64 {
        self.glyphs(text, weight).last().map_or(0.0, |(at, glyph)| at + glyph.advance)
    }

    pub(crate) fn ink_bounds(&self, text: &str, weight: Weight) -> Option<Rect> {
        let placed = |(at, glyph): (f64, Glyph)| Some(glyph.ink? + kurbo::Vec2::new(at, 0.0));
        self.glyphs(text, weight).filter_map(placed).reduce(|a, b| a.union(b))
    }

    /// Refuses text that would print as boxes or in the wrong order.
    pub(crate) fn check(&self, text: &str, weight: Weight) -> Result<()> {
        let named = |c: char| {
            format!("{} (U+{:04X}) in {}", quoted(&c.to_string()), u32::from(c), quoted(text))
        };
        if let Some(character) = text.chars().find(|&character| needs_shaping(character)) {
            return Err(Error::input(
                format!(
                    "{} is of a script that runs right to left or joins its letters",
                    named(character)
                ),
                format!(
                    "reword it: arrowmaze sets letters one by one, left to right, whatever {} is given",
                    Setting::Font
                ),
            ));
        }
        match self.set(text, weight).into_iter().find_map(std::result::Result::err) {
            Some(character) => Err(Error::input(
                format!("the font has no {}", named(character)),
                format!(
                    "pass a font that has it with {} FILE.ttf, or reword the text",
                    Setting::Font
                ),
            )),
            None => Ok(()),
        }
    }

    /// A glyph's outline in ems, with y downwards.
    pub(crate) fn outline(&self, glyph: &Glyph) -> BezPath {
        let (face, mut outline) = (self.face(glyph.file), Outline::default());
        face.outline_glyph(GlyphId(glyph.id), &mut outline);
        let em = 1.0 / f64::from(face.units_per_em());
        kurbo::Affine::scale_non_uniform(em, -em) * outline.0
    }
}

/// Hebrew and Arabic to the scripts of South and South-East Asia.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn check_file(bytes: &[u8]) -> Result<()> {
    let damaged = |why: &str| {
        let fix = "give a whole .ttf or .otf file, or leave out the font to use the built-in one";
        Error::input(format!("this is not a font that can be used: {why}"), fix)
    };
    let face = Face::parse(bytes, 0).map_err(|why| damaged(&why.to_string()))?;
    let tables = face.tables();
    if tables.glyf.is_none() && tables.cff.is_none()
        || tables.cmap.is_none()
        || tables.hmtx.is_none()
    {
        return Err(damaged("it is cut short, or has no TrueType or CFF outlines"));
    }
    // A damaged outline still parses, and would print as a blot.
    let drawn = [b"glyf", b"loca", b"CFF ", b"hmtx", b"cmap"].map(Tag::from_bytes);
    for record in face.raw_face().table_records.into_iter().filter(|r| drawn.contains(&r.tag)) {
        let word =
            |part: &[u8]| u32::from_be_bytes(std::array::from_fn(|i| *part.get(i).unwrap_or(&0)));
        let table = face.raw_face().table(record.tag).unwrap_or_default();
        if table.chunks(4).map(word).fold(0, u32::wrapping_add) != record.check_sum {
            return Err(damaged(&format!("its `{}` table is damaged", record.tag)));
        }
    }
    if face.permissions() == Some(Permissions::Restricted) {
        return Err(damaged("its licence forbids embedding"));
    }
    Ok(())
}

/// The first pair adjustment of the font's `kern` feature that covers two glyphs.
fn kerning(face: &Face<'_>, left: GlyphId, right: GlyphId) -> Option<i16> {
    let table = face.tables().gpos?;
    let feature = table.features.into_iter().find(|f| f.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    let values =
        lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|part| match part {
            PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
                sets.get(coverage.get(left)?)?.get(right)
            }
            PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix }) => {
                coverage
                    .get(left)
                    .and_then(|_| matrix.get((classes.0.get(left), classes.1.get(right))))
            }
            _ => None,
        });
    values.map(|(first, _)| first.x_advance)
}

#[derive(Default)]
struct Outline(BezPath);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
