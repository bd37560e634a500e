//! Bitmaps in a PDF, each stored once, and compressed as it came.

use super::pdf_paths::{Painter, rounded};
use crate::bitmap::{Bitmap, Colours, Encoding};
use crate::scene::{Item, Page, Picture};
use indexmap::IndexMap;
use kurbo::Affine;
use printpdf::{DictItem, ExternalStream, ExternalXObject, Op, PdfDocument, XObject, XObjectId};
use std::sync::Arc;

/// The bitmaps of some pages, numbered in order of first use so that output is repeatable.
pub(super) struct Bitmaps<'a>(IndexMap<*const Bitmap, &'a Bitmap>);

impl<'a> Bitmaps<'a> {
    pub fn of(pages: &'a [Page]) -> Self {
        let used =
            pages.iter().flat_map(|page| page.content.all_items()).filter_map(|item| match item {
                Item::Picture(picture) => Some((Arc::as_ptr(&picture.bitmap), &*picture.bitmap)),
                _ => None,
            });
        Self(used.collect())
    }

    pub fn embed(&self, pdf: &mut PdfDocument) {
        for (index, bitmap) in self.0.values().enumerate() {
            let image =
                ExternalXObject { stream: stream(bitmap), width: None, height: None, dpi: None };
            pdf.resources.xobjects.map.insert(XObjectId(label(index)), XObject::External(image));
        }
    }

    pub fn paint(&self, painter: &mut Painter, picture: &Picture) {
        /// A PDF puts an image's first row at the top of a square whose y runs upwards.
        const ROWS_DOWNWARDS: Affine = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, 1.0]);
        let index = self.0.get_index_of(&Arc::as_ptr(&picture.bitmap)).unwrap_or_default();
        let frame = painter.to_page.transform_rect_bbox(picture.frame);
        let matrix = (painter.to_page * picture.placement() * ROWS_DOWNWARDS).as_coeffs();
        let numbers =
            |numbers: &[f64]| numbers.iter().map(|&n| DictItem::Real(rounded(n))).collect();
        let operations = [
            ("q", Vec::new()),
            ("re", numbers(&[frame.x0, frame.y0, frame.width(), frame.height()])),
            ("W", Vec::new()),
            ("n", Vec::new()),
            ("cm", numbers(&matrix)),
            ("Do", vec![name(&label(index))]),
            ("Q", Vec::new()),
        ];
        painter.ops.extend(operations.map(|(key, value)| Op::Unknown { key: key.into(), value }));
    }
}

fn label(index: usize) -> String {
    format!("P{index}")
}

fn name(name: &str) -> DictItem {
    DictItem::Name(name.into())
}

fn stream(bitmap: &Bitmap) -> ExternalStream {
    /// Each row says how it is filtered, as in a PNG file.
    const PNG_PREDICTOR: i64 = 15;
    let space = match bitmap.colours {
        Colours::Grey => "DeviceGray",
        Colours::Rgb => "DeviceRGB",
        Colours::Cmyk => "DeviceCMYK",
    };
    let mut entries = vec![
        ("Type", name("XObject")),
        ("Subtype", name("Image")),
        ("Width", DictItem::Int(bitmap.columns.into())),
        ("Height", DictItem::Int(bitmap.rows.into())),
        ("BitsPerComponent", DictItem::Int(8)),
        ("ColorSpace", name(space)),
    ];
    if bitmap.colours == Colours::Cmyk {
        entries
            .push(("Decode", DictItem::Array([1, 0, 1, 0, 1, 0, 1, 0].map(DictItem::Int).into())));
    }
    let content = match bitmap.encoding {
        Encoding::Jpeg => {
            entries.push(("Filter", name("DCTDecode")));
            bitmap.bytes.to_vec()
        }
        Encoding::Png => {
            let rows = [
                ("Predictor", PNG_PREDICTOR),
                ("Colors", bitmap.colours.channels() as i64),
                ("Columns", bitmap.columns.into()),
            ];
            let map = rows.map(|(key, value)| (key.to_owned(), DictItem::Int(value))).into();
            entries
                .extend([("Filter", name("FlateDecode")), ("DecodeParms", DictItem::Dict { map })]);
            bitmap.deflated_rows()
        }
    };
    let dict = entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    ExternalStream { dict, content, compress: false }
}
