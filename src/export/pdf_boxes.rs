//! A page's size, and where it is trimmed. printpdf writes a box's size where its far corner belongs.

use super::pdf_paths::rounded;
use crate::scene::Page;
use lopdf::{Dictionary, Object};

pub(super) fn set(entries: &mut Dictionary, page: &Page) {
    let bleed = (page.bleed > 0.0).then_some(("BleedBox", 0.0));
    for (name, inset) in [("MediaBox", 0.0), ("TrimBox", page.bleed)].into_iter().chain(bleed) {
        let area = page.size.to_rect().inflate(-inset, -inset);
        let corners = [area.x0, area.y0, area.x1, area.y1];
        entries.set(name, corners.map(|n| Object::Real(rounded(n))).to_vec());
    }
}
