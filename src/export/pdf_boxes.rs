//! Where a page is trimmed. printpdf writes a box's size where its far corner belongs.

use super::pdf_paths::rounded;
use crate::scene::Page;
use lopdf::{Dictionary, Object};

pub(super) fn set(entries: &mut Dictionary, page: &Page) {
    if page.bleed > 0.0 {
        for (name, inset) in [("BleedBox", 0.0), ("TrimBox", page.bleed)] {
            let area = page.size.to_rect().inflate(-inset, -inset);
            let corners = [area.x0, area.y0, area.x1, area.y1];
            entries.set(name, corners.map(|n| Object::Real(rounded(n))).to_vec());
        }
    }
}
