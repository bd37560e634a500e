//! What a PDF's pages draw. Each stream is encoded and compressed by itself, since printpdf's
//! operations take many times the room.

use super::pdf_file::{File, IN_MEMORY};
use super::pdf_fonts::Subsets;
use super::pdf_paths::{Painter, rounded};
use super::pdf_pictures::Bitmaps;
use super::{Stamps, pdf_text};
use crate::error::Result;
use crate::parallel;
use crate::scene::{Block, Document, Item, Page, Shape, Stamp};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::{Affine, Rect, Vec2};
use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions, Pt, XObjectId, XObjectTransform};
use rustc_hash::FxHashMap;
use std::io::Write;
use std::sync::Arc;

/// Twice as fast as the usual level, for files a little larger.
const COMPRESSION: Compression = Compression::new(3);

pub(super) struct Contents<'a> {
    encoder: Encoder<'a>,
    /// The stream of each shared block, for each place on a page where it has stood.
    shared: FxHashMap<(*const Block, [u32; 2]), ObjectId>,
    /// Streams that have their numbers, and wait until there are enough to share among threads.
    waiting: Vec<(ObjectId, Drawing<'a>)>,
}

enum Drawing<'a> {
    Items { items: &'a [Item], page_height: f64, moved: Vec2 },
    Stamp(&'a Stamp),
}

impl<'a> Contents<'a> {
    pub fn new(document: &'a Document) -> Self {
        let (stamps, bitmaps) = (Stamps::of(&document.pages), Bitmaps::of(&document.pages));
        let encoder = Encoder { stamps, bitmaps, subsets: pdf_text::subsets(document) };
        Self { encoder, shared: FxHashMap::default(), waiting: Vec::new() }
    }

    /// Adds a page's streams, and returns its `Contents`. Pages may have a stream in common.
    pub fn add(&mut self, page: &'a Page, file: &mut File) -> Object {
        let is_own = |item: &Item| !matches!(item, Item::Shared(..));
        let (height, mut streams) = (page.size.height, Vec::<Object>::new());
        let drawing = |items, moved| Drawing::Items { items, page_height: height, moved };
        for items in page.content.items.chunk_by(|a, b| is_own(a) && is_own(b)) {
            let [Item::Shared(moved, block)] = items else {
                streams.push(self.queue(drawing(items, Vec2::ZERO), file).into());
                continue;
            };
            let key =
                (Arc::as_ptr(block), [moved.x, height - moved.y].map(|n| rounded(n).to_bits()));
            let known = self.shared.get(&key).copied();
            let id = known.unwrap_or_else(|| self.queue(drawing(&block.items, *moved), file));
            self.shared.insert(key, id);
            streams.push(id.into());
        }
        match streams.len() {
            0 => file.add_object(Stream::new(Dictionary::new(), Vec::new())).into(),
            1 => streams.remove(0),
            _ => streams.into(),
        }
    }

    /// Adds all that is left, and returns the resources that the pages share.
    pub fn resources(mut self, file: &mut File) -> Result<Dictionary> {
        let mut xobjects = self.encoder.bitmaps.embed(file);
        for stamp in Vec::from_iter(self.encoder.stamps.iter()) {
            xobjects.set(self.encoder.stamps.name(stamp), self.queue(Drawing::Stamp(stamp), file));
        }
        self.flush(file);
        Ok(dictionary! { "Font" => self.encoder.subsets.embed(file)?, "XObject" => xobjects })
    }

    fn queue(&mut self, drawing: Drawing<'a>, file: &mut File) -> ObjectId {
        const MOST_WAITING: usize = 128;
        let id = file.new_object_id();
        self.waiting.push((id, drawing));
        if self.waiting.len() == MOST_WAITING {
            self.flush(file);
        }
        id
    }

    fn flush(&mut self, file: &mut File) {
        let encoder = &self.encoder;
        let streams = parallel::map(&self.waiting, |(_, drawing)| encoder.stream(drawing));
        self.waiting
            .drain(..)
            .zip(streams)
            .for_each(|((id, _), stream)| file.set_object(id, stream));
    }
}

/// The names and codes by which streams refer to what the file holds once.
struct Encoder<'a> {
    stamps: Stamps<'a>,
    bitmaps: Bitmaps<'a>,
    subsets: Subsets<'a>,
}

impl Encoder<'_> {
    fn stream(&self, drawing: &Drawing<'_>) -> Stream {
        let (mut entries, ops) = match *drawing {
            Drawing::Items { items, page_height, moved } => {
                (Dictionary::new(), self.operations(items, page_height, moved))
            }
            Drawing::Stamp(stamp) => {
                let mut painter = Painter::new(0.0);
                stamp.iter().for_each(|shape| painter.paint(shape));
                (form(stamp), painter.ops)
            }
        };
        let mut compressor = ZlibEncoder::new(Vec::new(), COMPRESSION);
        compressor.write_all(&encoded(ops)).expect(IN_MEMORY);
        entries.set("Filter", "FlateDecode");
        Stream::new(entries, compressor.finish().expect(IN_MEMORY))
    }

    /// They take no colour or line for granted, so they may follow any others.
    fn operations(&self, items: &[Item], page_height: f64, moved: Vec2) -> Vec<Op> {
        let mut painter = Painter::new(page_height);
        painter.to_page *= Affine::translate(moved);
        for item in items {
            match item {
                Item::Shape(shape) => painter.paint(shape),
                Item::Text(text) => pdf_text::write(&mut painter, text, &self.subsets),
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
        painter.ops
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
fn form(stamp: &Stamp) -> Dictionary {
    let extent = stamp.iter().map(Shape::bounds).fold(Rect::ZERO, |a, b| a.union(b));
    let Rect { x0, y0, x1, y1 } = extent.inflate(1.0, 1.0);
    dictionary! {
        "Type" => "XObject",
        "Subtype" => "Form",
        "BBox" => [x0, -y1, x1, -y0].map(|n| Object::Real(rounded(n))).to_vec(),
        "Resources" => Dictionary::new(),
    }
}
