//! SVG. Many programs ignore a font embedded in an SVG, so letters are drawn from the font's
//! outlines, under a transparent copy of the text that can be searched and selected.

use super::Stamps;
use super::outlines::outlines;
use crate::fonts::{Fonts, Glyph};
use crate::scene::{Document, Ink, Item, Page, Shape, Text};
use crate::text::one_line;
use crate::units::{MM, decimal};
use kurbo::{Affine, BezPath, PathEl, Point};
use std::collections::BTreeMap;
use svg::Node;
use svg::node::element::{self, Definitions, Group, Path, Rectangle, Title, Use};

/// Glyphs are defined this large, where two decimals are plenty.
const EM: f64 = 1000.0;

impl Document {
    /// One SVG file for each page.
    pub fn to_svg(&self) -> Vec<String> {
        self.pages.iter().map(|page| self.page_svg(page)).collect()
    }

    /// The SVG file of one page, counted from 0.
    pub fn page_to_svg(&self, index: usize) -> Option<String> {
        self.pages.get(index).map(|page| self.page_svg(page))
    }

    fn page_svg(&self, page: &Page) -> String {
        let stamps = Stamps::of(std::slice::from_ref(page));
        let (mut body, mut glyphs) = (Group::new(), BTreeMap::new());
        for item in page.content.placed_items() {
            match &*item {
                Item::Shape(shape) => body.append(path(shape)),
                Item::Text(text) => body.append(lettering(text, &self.fonts, &mut glyphs)),
                Item::Stamp(at, stamp) => body.append(reference(&stamps.name(stamp), *at)),
                Item::Picture(picture) => body.append(super::svg_pictures::framed(picture)),
                Item::Shared(..) | Item::Link(..) => {}
            }
        }
        let mut definitions = Definitions::new();
        for stamp in stamps.iter() {
            let group = Group::new().set("id", stamps.name(stamp));
            definitions.append(stamp.iter().map(path).fold(group, Group::add));
        }
        for (name, outline) in glyphs {
            definitions.append(Path::new().set("id", name).set("d", outline));
        }
        let (width, height) = (decimal(page.size.width, 3), decimal(page.size.height, 3));
        let mut file = canvas(page).set("xmlns:xlink", "http://www.w3.org/1999/xlink");
        if let Some(language) = self.language() {
            file.assign("xml:lang", language);
        }
        if let Some(title) = &self.title {
            file.append(Title::new(one_line(title)));
        }
        let paper = Rectangle::new().set("width", width).set("height", height).set("fill", "#fff");
        declared(&file.add(definitions).add(paper).add(body))
    }

    /// A page as paths and nothing else, not even paper. Cutters and some layout programs drop
    /// `<use>`, and show or cut text that was meant to be hidden.
    pub(crate) fn plain_svg(&self, index: usize) -> String {
        let page = &self.pages[index];
        let shapes = page.content.placed_items().flat_map(|item| outlines(&item, &self.fonts));
        declared(&shapes.fold(canvas(page), |file, shape| file.add(path(&shape))))
    }
}

/// An empty file of a page's real size, measured inside in points.
fn canvas(page: &Page) -> svg::Document {
    let (width, height) = (page.size.width, page.size.height);
    svg::Document::new()
        .set("width", decimal(width / MM, 3) + "mm")
        .set("height", decimal(height / MM, 3) + "mm")
        .set("viewBox", format!("0 0 {} {}", decimal(width, 3), decimal(height, 3)))
}

fn declared(file: &svg::Document) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{file}\n")
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.0;
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn reference(name: &str, at: Point) -> Use {
    Use::new()
        .set("xlink:href", format!("#{name}"))
        .set("x", decimal(at.x, 2))
        .set("y", decimal(at.y, 2))
}

fn path_data(path: &BezPath) -> String {
    let point = |at: Point| format!("{} {}", decimal(at.x, 2), decimal(at.y, 2));
    let command = |element: PathEl| match element {
        PathEl::MoveTo(to) => format!("M{}", point(to)),
        PathEl::LineTo(to) => format!("L{}", point(to)),
        PathEl::QuadTo(by, to) => format!("Q{} {}", point(by), point(to)),
        PathEl::CurveTo(a, b, to) => format!("C{} {} {}", point(a), point(b), point(to)),
        PathEl::ClosePath => "Z".into(),
    };
    path.iter().map(command).collect()
}

fn path(shape: &Shape) -> Path {
    let fill = shape.fill.map_or("none".into(), colour);
    let mut path = Path::new().set("d", path_data(&shape.path)).set("fill", fill);
    if let Some(stroke) = shape.stroke {
        path = path.set("stroke", colour(stroke.ink)).set("stroke-width", decimal(stroke.width, 2));
        if stroke.round {
            path = path.set("stroke-linecap", "round").set("stroke-linejoin", "round");
        }
        if stroke.dash > 0.0 {
            path = path.set("stroke-dasharray", decimal(stroke.dash, 2));
        }
    }
    path
}

fn lettering(text: &Text, fonts: &Fonts, outlines: &mut BTreeMap<String, String>) -> Group {
    let matrix = (text.placement() * Affine::scale(1.0 / EM)).as_coeffs().map(|n| decimal(n, 5));
    let mut group = Group::new()
        .set("transform", format!("matrix({})", matrix.join(" ")))
        .set("fill", colour(text.style.ink));
    let is_blank = |glyph: &&Glyph| text.line.text[glyph.cluster()].trim().is_empty();
    for glyph in text.line.glyphs.iter().filter(|glyph| !is_blank(glyph)) {
        let name = format!("G{}-{}", glyph.face(), glyph.id);
        group.append(reference(&name, (glyph.offset() * EM).to_point()));
        outlines
            .entry(name)
            .or_insert_with(|| path_data(&(Affine::scale(EM) * fonts.outline(glyph))));
    }
    let searchable = element::Text::new(one_line(&text.line.text))
        .set("font-family", "Noto Sans, sans-serif")
        .set("font-size", EM)
        .set("textLength", decimal(EM * text.line.width, 0))
        // MuPDF ignores `fill-opacity` on text.
        .set("opacity", 0);
    group.add(searchable)
}
