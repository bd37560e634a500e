//! One face of a font file, at one weight.

use super::{THOUSANDTHS, Weight, locked};
use crate::error::{Error, Result, Setting, quoted};
use crate::text::{abridged, one_line};
use kurbo::{BezPath, Rect};
use rustc_hash::FxHashMap;
use rustybuzz::{Direction, Feature, GlyphBuffer, Language, Script, ShapePlan, UnicodeBuffer};
use std::borrow::Cow;
use std::sync::{Arc, Mutex};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Permissions, Tag, name_id};

type Bytes = Arc<Cow<'static, [u8]>>;
type Shaper<'a> = rustybuzz::Face<'a>;
type PlanKey = (Direction, Script, Option<Language>);

self_cell::self_cell!(
    struct Parsed {
        owner: Bytes,
        #[covariant]
        dependent: Shaper,
    }
);

const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");

pub(crate) struct Typeface {
    parsed: Parsed,
    /// Its place in a collection.
    index: u32,
    weight: Weight,
    plans: Mutex<FxHashMap<PlanKey, Arc<ShapePlan>>>,
    inks: Mutex<FxHashMap<u16, Option<Rect>>>,
}

impl Typeface {
    /// `weight` matters only to a variable font.
    pub(super) fn new(bytes: Bytes, index: u32, weight: Weight) -> Result<Self> {
        let parsed = Parsed::try_new(bytes, |bytes| {
            let mut face = Face::parse(bytes, index).map_err(|why| unusable(&why.to_string()))?;
            face.set_variation(WEIGHT_AXIS, on_axis(weight));
            Ok::<_, Error>(Shaper::from_face(face))
        })?;
        Ok(Self { parsed, index, weight, plans: Mutex::default(), inks: Mutex::default() })
    }

    /// A user's file, checked.
    pub(super) fn read(bytes: Vec<u8>, face: Option<&str>, weight: Weight) -> Result<Self> {
        let index = face.map_or(Ok(0), |face| find_face(&bytes, face))?;
        let read = Self::new(Arc::new(Cow::Owned(bytes)), index, weight)?;
        check(read.tables())?;
        Ok(read)
    }

    /// The bold of a variable font.
    pub(super) fn bolder(&self) -> Option<Self> {
        let axes = self.tables().variation_axes();
        let axis = axes.into_iter().find(|axis| axis.tag == WEIGHT_AXIS)?;
        let has_range = axis.max_value > on_axis(Weight::Regular).max(axis.min_value);
        let bytes = has_range.then(|| self.parsed.borrow_owner().clone())?;
        Self::new(bytes, self.index, Weight::Bold).ok()
    }

    pub fn tables(&self) -> &Face<'_> {
        self.parsed.borrow_dependent()
    }

    pub fn units_per_em(&self) -> f64 {
        f64::from(self.tables().units_per_em())
    }

    /// Its PostScript name. A variable font's own names its default weight, which may be any.
    pub fn name(&self) -> String {
        let mut name = name(self.tables(), name_id::POST_SCRIPT_NAME).unwrap_or("Font".into());
        name.retain(|character| character.is_ascii_alphanumeric() || character == '-');
        if self.tables().is_variable() {
            let family = name.split('-').next().unwrap_or_default();
            name = format!("{family}-wght{}", on_axis(self.weight));
        }
        name
    }

    /// Whether it has a glyph for `character` that will show.
    pub(super) fn has(&self, character: char) -> bool {
        let id = self.tables().glyph_index(character).filter(|id| id.0 != 0);
        id.is_some_and(|id| character.is_whitespace() || self.ink(id.0).is_some())
    }

    /// In thousandths of an em. A PDF holds whole ones, so layout measures in those too.
    pub fn advance(&self, id: u16) -> i64 {
        let units = self.tables().glyph_hor_advance(GlyphId(id)).unwrap_or(0);
        i64::from(units) * THOUSANDTHS as i64 / i64::from(self.tables().units_per_em())
    }

    /// In ems, with y downwards.
    pub(super) fn ink(&self, id: u16) -> Option<Rect> {
        *locked(&self.inks).entry(id).or_insert_with(|| {
            let em = |units: i16| f64::from(units) / self.units_per_em();
            let ink = self.tables().glyph_bounding_box(GlyphId(id))?;
            Some(Rect::new(em(ink.x_min), -em(ink.y_max), em(ink.x_max), -em(ink.y_min)))
        })
    }

    /// In the font's units, with y upwards.
    pub(super) fn outline(&self, id: u16) -> BezPath {
        let mut outline = Outline::default();
        self.tables().outline_glyph(GlyphId(id), &mut outline);
        outline.0
    }

    pub(super) fn shape(&self, buffer: UnicodeBuffer) -> GlyphBuffer {
        let shaper = self.parsed.borrow_dependent();
        let (direction, script, language) =
            (buffer.direction(), buffer.script(), buffer.language());
        let make = |(_, _, language): &PlanKey| {
            // Children read f and i better apart, and German parts them between a word's halves.
            let unjoined = [Feature::new(Tag::from_bytes(b"liga"), 0, ..)];
            let features = if script == rustybuzz::script::LATIN { &unjoined[..] } else { &[] };
            Arc::new(ShapePlan::new(shaper, direction, Some(script), language.as_ref(), features))
        };
        let key = (direction, script, language);
        let plan = locked(&self.plans).entry(key).or_insert_with_key(make).clone();
        rustybuzz::shape_with_plan(shaper, &plan, buffer)
    }

    /// A font file for a PDF, of the glyphs that `kept` numbers and no variations.
    pub fn program(&self, kept: &subsetter::GlyphRemapper) -> Result<Vec<u8>> {
        if self.tables().is_variable() || self.tables().tables().cff2.is_some() {
            return Ok(super::instance::true_type(self, kept.remapped_gids()));
        }
        subsetter::subset(self.parsed.borrow_owner(), self.index, kept).map_err(|why| {
            let fix = format!("give another with {}", Setting::Font);
            Error::input(format!("the font cannot be embedded: {why}"), fix)
        })
    }
}

fn on_axis(weight: Weight) -> f32 {
    if weight == Weight::Bold { 700.0 } else { 400.0 }
}

/// One of a face's names, in English if it has it so.
fn name(face: &Face<'_>, id: u16) -> Option<String> {
    let names = face.names().into_iter().filter(|name| name.name_id == id && name.is_unicode());
    let is_foreign = |name: &ttf_parser::name::Name<'_>| {
        name.language() != ttf_parser::Language::English_UnitedStates
    };
    names.min_by_key(is_foreign)?.to_string().map(|name| one_line(&name))
}

/// The index of the face that has this name, or this number from 1.
fn find_face(bytes: &[u8], wanted: &str) -> Result<u32> {
    const MOST_LISTED: usize = 100;
    let count = ttf_parser::fonts_in_collection(bytes).unwrap_or(1);
    Face::parse(bytes, 0).map_err(|why| unusable(&why.to_string()))?;
    let faces = || (0..count).map_while(|index| Some((index, Face::parse(bytes, index).ok()?)));
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let by_number = faces().find(|(index, _)| wanted.trim().parse() == Ok(index + 1));
    let by_name = |id| {
        faces().find(|(_, face)| name(face, id).is_some_and(|name| plain(&name) == plain(wanted)))
    };
    let ids = [name_id::FULL_NAME, name_id::POST_SCRIPT_NAME, name_id::FAMILY];
    by_number.or_else(|| ids.into_iter().find_map(by_name)).map(|found| found.0).ok_or_else(|| {
        let listed = faces().map(|(index, face)| {
            format!("#{} {}", index + 1, name(&face, name_id::FULL_NAME).unwrap_or_default())
        });
        Error::input(
            format!("the font has no face {}", quoted(wanted)),
            format!("give the number or the name of one of: {}", abridged(listed, MOST_LISTED)),
        )
    })
}

fn unusable(why: &str) -> Error {
    let fix = "give a whole .ttf, .otf or .ttc file, or leave out the font to use the built-in one";
    Error::input(format!("this is not a font that can be used: {why}"), fix)
}

fn check(face: &Face<'_>) -> Result<()> {
    let tables = face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    if !has_outlines || tables.cmap.is_none() || tables.hmtx.is_none() {
        return Err(unusable("it is cut short, or has no TrueType or CFF outlines"));
    }
    // A damaged outline still parses, and would print as a blot.
    let drawn =
        [b"glyf", b"loca", b"gvar", b"CFF ", b"CFF2", b"hmtx", b"cmap"].map(Tag::from_bytes);
    for record in face.raw_face().table_records.into_iter().filter(|r| drawn.contains(&r.tag)) {
        if checksum(face.raw_face().table(record.tag).unwrap_or_default()) != record.check_sum {
            return Err(unusable(&format!("its `{}` table is damaged", record.tag)));
        }
    }
    let forbidden = if face.permissions() == Some(Permissions::Restricted) {
        "its licence forbids embedding"
    } else if tables.os2.is_some() && !face.is_outline_embedding_allowed() {
        "its licence allows only bitmaps of it to be embedded"
    } else {
        return Ok(());
    };
    Err(Error::input(
        format!("this is not a font that can be used: {forbidden}"),
        "give another font, or leave it out to use the built-in one",
    ))
}

pub(super) fn checksum(table: &[u8]) -> u32 {
    let word =
        |part: &[u8]| u32::from_be_bytes(std::array::from_fn(|i| *part.get(i).unwrap_or(&0)));
    table.chunks(4).map(word).fold(0, u32::wrapping_add)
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
