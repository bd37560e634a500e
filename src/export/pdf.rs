//! PDF, through printpdf, and finished in lopdf where printpdf gets something wrong.

use super::pdf_fonts::Subsets;
use super::pdf_paths::{Painter, rounded};
use super::pdf_pictures::Bitmaps;
use super::{Stamps, pdf_boxes, pdf_text};
use crate::error::{Error, Result};
use crate::monitor::{Monitor, Stage, Unmonitored, checkpoint};
use crate::scene::{Document, Item, Page, Shape};
use crate::text::one_line;
use lopdf::{Object, StringFormat, dictionary};
use printpdf::{
    DictItem, ExternalStream, ExternalXObject, Op, PageAnnotId, PageAnnotation, PdfDocument,
    PdfPage, PdfSaveOptions, Pt, XObject, XObjectId, XObjectTransform,
};

impl Document {
    /// The document as a PDF file, with its fonts embedded. The same pages give the same bytes.
    ///
    /// # Errors
    /// If a font of your own cannot be embedded.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        self.monitored_pdf(&Unmonitored)
    }

    pub(crate) fn monitored_pdf(&self, monitor: &dyn Monitor) -> Result<Vec<u8>> {
        let (mut pdf, stamps) = (PdfDocument::new(""), Stamps::of(&self.pages));
        let mut subsets = Subsets::new(&self.fonts);
        add_stamps(&mut pdf, &stamps);
        let bitmaps = Bitmaps::of(&self.pages);
        bitmaps.embed(&mut pdf);
        for (index, page) in self.pages.iter().enumerate() {
            checkpoint(monitor, Stage::Encoding, index, self.pages.len())?;
            pdf.pages
                .push(pdf_page(page.size, Self::operations(page, &stamps, &bitmaps, &mut subsets)));
            if let Some(name) = page.bookmark.clone() {
                let bookmark = PageAnnotation { name, page: index + 1 };
                pdf.bookmarks.map.insert(PageAnnotId(index.to_string()), bookmark);
            }
        }
        let mut file = encode(pdf);
        let fonts = subsets.embed(&mut file)?;
        let mut bytes = Vec::new();
        let failed =
            |why: String| Error::input(format!("cannot make the PDF: {why}"), "try an .svg output");
        self.finish(&mut file, fonts).map_err(|why| failed(why.to_string()))?;
        file.save_to(&mut bytes).map_err(|why| failed(why.to_string()))?;
        Ok(bytes)
    }

    fn operations(
        page: &Page,
        stamps: &Stamps<'_>,
        bitmaps: &Bitmaps<'_>,
        subsets: &mut Subsets<'_>,
    ) -> Vec<Op> {
        let mut painter = Painter::new(page.size.height);
        for item in &page.content.items {
            match item {
                Item::Shape(shape) => painter.paint(shape),
                Item::Text(text) => pdf_text::write(&mut painter, text, subsets),
                Item::Stamp(at, stamp) => {
                    let at = painter.to_page * *at;
                    let transform = XObjectTransform {
                        translate_x: Some(Pt(rounded(at.x))),
                        translate_y: Some(Pt(rounded(at.y))),
                        no_auto_scale: true,
                        ..XObjectTransform::default()
                    };
                    painter
                        .ops
                        .push(Op::UseXobject { id: XObjectId(stamps.name(stamp)), transform });
                }
                Item::Picture(picture) => bitmaps.paint(&mut painter, picture),
                Item::Link(..) => {}
            }
        }
        painter.ops.shrink_to_fit();
        painter.ops
    }

    fn finish(&self, file: &mut lopdf::Document, fonts: lopdf::Dictionary) -> lopdf::Result<()> {
        file.version = "1.6".into();
        let catalog = file.catalog_mut()?;
        let mode = if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" };
        catalog.set("PageMode", mode);
        catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
        if let Some(language) = self.language() {
            catalog.set("Lang", Object::string_literal(language));
        }
        // printpdf's information holds a false PDF/X claim and the dates of 1970.
        if let Some(Object::Reference(info)) = file.trailer.remove(b"Info") {
            file.objects.remove(&info);
            // The trailer must count only the objects that are left.
            file.max_id = file.objects.keys().last().map_or(0, |id| id.0);
        }
        if let Some(title) = &self.title {
            let info = dictionary! { "Title" => lopdf::text_string(&one_line(title)), "Creator" => lopdf::text_string("arrowmaze") };
            let info = file.add_object(info);
            file.trailer.set("Info", info);
        }
        let page_ids: Vec<_> = file.page_iter().collect();
        if let Some(&first) = page_ids.first() {
            // All pages share one dictionary of fonts.
            let resources = file.get_dict_in_dict(file.get_dictionary(first)?, b"Resources")?;
            let shared = resources.get(b"Font")?.as_reference()?;
            file.set_object(shared, fonts);
        }
        for (page, &id) in self.pages.iter().zip(&page_ids) {
            let links: Vec<Object> =
                links(page, &page_ids).map(|link| file.add_object(link).into()).collect();
            let entries = file.get_dictionary_mut(id)?;
            pdf_boxes::set(entries, page);
            entries.remove(b"Annots");
            if !links.is_empty() {
                entries.set("Annots", links);
            }
        }

        file.compress();
        let checksum = crc::Crc::<u128>::new(&crc::CRC_82_DARC);
        let mut digest = checksum.digest();
        file.objects.values().flat_map(Object::as_stream).for_each(|s| digest.update(&s.content));
        let id = Object::String(digest.finalize().to_be_bytes().into(), StringFormat::Hexadecimal);
        file.trailer.set("ID", vec![id.clone(), id]);
        Ok(())
    }
}

fn encode(pdf: PdfDocument) -> lopdf::Document {
    // `secure` would drop the operations of text, which printpdf does not make itself.
    let options = PdfSaveOptions { secure: false, ..PdfSaveOptions::default() };
    pdf.to_lopdf_document(&options, &mut Vec::new())
}

/// Built from points, since millimetres would make 6 inches 432.00003 wide.
fn pdf_page(size: kurbo::Size, ops: Vec<Op>) -> PdfPage {
    let area = printpdf::Rect::from_wh(Pt(rounded(size.width)), Pt(rounded(size.height)));
    PdfPage { media_box: area.clone(), trim_box: area.clone(), crop_box: area, ops }
}

/// printpdf's own forms lack a bounding box, and it encodes operations only for pages. So each
/// stamp is encoded as a page of a scratch file, and that page's content becomes the form.
fn add_stamps(pdf: &mut PdfDocument, stamps: &Stamps<'_>) {
    let mut scratch = PdfDocument::new("");
    for stamp in stamps.iter() {
        let mut painter = Painter::new(0.0);
        stamp.iter().for_each(|shape| painter.paint(shape));
        scratch.pages.push(pdf_page(kurbo::Size::ZERO, painter.ops));
    }
    let scratch = encode(scratch);
    for (stamp, page) in stamps.iter().zip(scratch.page_iter()) {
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
            content: scratch.get_page_content(page),
            compress: true,
        };
        let form = ExternalXObject { stream, width: None, height: None, dpi: None };
        pdf.resources.xobjects.map.insert(XObjectId(stamps.name(stamp)), XObject::External(form));
    }
}

/// Made here because printpdf writes a link's width and height where its far corner belongs.
fn links<'a>(
    page: &'a Page,
    page_ids: &'a [lopdf::ObjectId],
) -> impl Iterator<Item = lopdf::Dictionary> + 'a {
    page.content.items.iter().filter_map(|item| {
        let Item::Link(area, target) = item else { return None };
        let corners = [area.x0, page.size.height - area.y1, area.x1, page.size.height - area.y0];
        Some(dictionary! {
            "Type" => "Annot",
            "Subtype" => "Link",
            "Rect" => corners.map(|n| Object::Real(rounded(n))).to_vec(),
            "Border" => vec![Object::Integer(0); 3],
            "Dest" => vec![Object::Reference(*page_ids.get(*target)?), "Fit".into()],
        })
    })
}
