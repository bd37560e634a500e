//! What a PDF's pages draw. Each is encoded and compressed as it comes, since printpdf's
//! operations take many times the room.

use super::pdf_fonts::Subsets;
use super::pdf_paths::{Painter, rounded};
use super::pdf_pictures::Bitmaps;
use super::{Stamps, pdf_text};
use crate::error::Result;
use crate::scene::{Block, Document, Item, Page, Shape};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::{Affine, Vec2};
use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, Mm, Op, PdfDocument, PdfPage, PdfSaveOptions, Pt,
    XObject, XObjectId, XObjectTransform,
};
use rustc_hash::FxHashMap;
use std::io::Write;
use std::sync::Arc;

pub(super) struct Contents<'a> {
    stamps: Stamps<'a>,
    bitmaps: Bitmaps<'a>,
    subsets: Subsets<'a>,
    /// The stamps and bitmaps in the file, by name.
    xobjects: Dictionary,
    /// The stream of each shared block, for each place on a page where it has stood.
    shared: FxHashMap<(*const Block, [u32; 2]), ObjectId>,
    /// One serves all pages. With one each, glibc fails to reuse over 100 KB a page.
    compressor: ZlibEncoder<Vec<u8>>,
}

impl<'a> Contents<'a> {
    /// Also returns a file that holds the document's stamps and bitmaps.
    pub fn begin(document: &'a Document) -> (Self, lopdf::Document) {
        let (stamps, bitmaps) = (Stamps::of(&document.pages), Bitmaps::of(&document.pages));
        let mut pdf = PdfDocument::new("");
        add_stamps(&mut pdf, &stamps);
        bitmaps.embed(&mut pdf);
        let (file, xobjects) = printpdf::init_doc_and_resources(&pdf, &PdfSaveOptions::default());
        let subsets = Subsets::new(&document.fonts);
        let (shared, compressor) =
            (FxHashMap::default(), ZlibEncoder::new(Vec::new(), Compression::default()));
        (Self { stamps, bitmaps, subsets, xobjects, shared, compressor }, file)
    }

    /// Adds a page's streams, and returns its `Contents`. Pages may have a stream in common.
    pub fn add(&mut self, page: &Page, file: &mut lopdf::Document) -> Object {
        let is_own = |item: &Item| !matches!(item, Item::Shared(..));
        let (height, mut streams) = (page.size.height, Vec::<Object>::new());
        for items in page.content.items.chunk_by(|a, b| is_own(a) && is_own(b)) {
            let [Item::Shared(moved, block)] = items else {
                streams.push(file.add_object(self.stream(items, height, Vec2::ZERO)).into());
                continue;
            };
            let key =
                (Arc::as_ptr(block), [moved.x, height - moved.y].map(|n| rounded(n).to_bits()));
            let known = self.shared.get(&key).copied();
            let id =
                known.unwrap_or_else(|| file.add_object(self.stream(&block.items, height, *moved)));
            self.shared.insert(key, id);
            streams.push(id.into());
        }
        match streams.len() {
            0 => file.add_object(Stream::new(Dictionary::new(), Vec::new())).into(),
            1 => streams.remove(0),
            _ => streams.into(),
        }
    }

    /// Adds the fonts, and returns the resources that all pages share.
    pub fn resources(self, file: &mut lopdf::Document) -> Result<Dictionary> {
        Ok(dictionary! { "Font" => self.subsets.embed(file)?, "XObject" => self.xobjects })
    }

    /// It takes no colour or line for granted, so it may follow any other.
    fn stream(&mut self, items: &[Item], page_height: f64, moved: Vec2) -> Stream {
        let mut painter = Painter::new(page_height);
        painter.to_page *= Affine::translate(moved);
        for item in items {
            match item {
                Item::Shape(shape) => painter.paint(shape),
                Item::Text(text) => pdf_text::write(&mut painter, text, &mut self.subsets),
                Item::Stamp(at, stamp) => {
                    let (at, id) = (painter.to_page * *at, XObjectId(self.stamps.name(stamp)));
                    let transform = XObjectTransform {
                        translate_x: Some(Pt(rounded(at.x))),
                        translate_y: Some(Pt(rounded(at.y))),
                        no_auto_scale: true,
                        ..XObjectTransform::default()
                    };
                    painter.ops.push(Op::UseXobject { id, transform });
                }
                Item::Picture(picture) => self.bitmaps.paint(&mut painter, picture),
                Item::Shared(..) | Item::Link(..) => {}
            }
        }
        let written = self.compressor.write_all(&encoded(painter.ops));
        let bytes = written.and_then(|()| self.compressor.reset(Vec::new()));
        let mut bytes = bytes.expect("writing to memory does not fail");
        bytes.shrink_to_fit();
        Stream::new(dictionary! { "Filter" => "FlateDecode" }, bytes)
    }
}

/// printpdf encodes operations only for pages, so they become the page of a scratch file.
fn encoded(ops: Vec<Op>) -> Vec<u8> {
    let mut scratch = PdfDocument::new("");
    scratch.pages.push(PdfPage::new(Mm(0.0), Mm(0.0), ops));
    // `secure` would drop the operations of text, which printpdf does not make itself.
    let options = PdfSaveOptions { secure: false, ..PdfSaveOptions::default() };
    let file = scratch.to_lopdf_document(&options, &mut Vec::new());
    file.page_iter().flat_map(|page| file.get_page_content(page)).collect()
}

/// Made here because printpdf's own forms lack a bounding box.
fn add_stamps(pdf: &mut PdfDocument, stamps: &Stamps<'_>) {
    for stamp in stamps.iter() {
        let mut painter = Painter::new(0.0);
        stamp.iter().for_each(|shape| painter.paint(shape));
        let extent = stamp
            .iter()
            .map(Shape::bounds)
            .fold(kurbo::Rect::ZERO, |a, b| a.union(b))
            .inflate(1.0, 1.0);
        let corners =
            [extent.x0, -extent.y1, extent.x1, -extent.y0].map(|n| DictItem::Real(rounded(n)));
        let dict = [
            ("Type", DictItem::Name("XObject".into())),
            ("Subtype", DictItem::Name("Form".into())),
            ("BBox", DictItem::Array(corners.into())),
            ("Resources", DictItem::Dict { map: Default::default() }),
        ];
        let stream = ExternalStream {
            dict: dict.map(|(key, value)| (key.to_owned(), value)).into(),
            content: encoded(painter.ops),
            compress: true,
        };
        let form = ExternalXObject { stream, width: None, height: None, dpi: None };
        pdf.resources.xobjects.map.insert(XObjectId(stamps.name(stamp)), XObject::External(form));
    }
}
