//! Where the parts of a cover lie on its sheet.

use crate::error::Result;
use crate::scene::Page;
use crate::templates::CoverDemands;
use crate::units::{INCH, Length};
use kurbo::{Point, Rect, Size, Vec2};

/// Text stays this far from the trim and the folds, which wander in binding.
const SAFE: f64 = 0.55 * INCH;

pub(super) struct Sheet {
    pub size: Size,
    pub bleed: f64,
    /// As trimmed.
    pub front: Rect,
    pub back: Option<Rect>,
    pub barcode: Option<Rect>,
}

/// The part of a panel where text may go.
pub(super) fn safe(panel: Rect) -> Rect {
    /// A small page at home has no need of a bound book's allowance.
    const LARGEST_SHARE: f64 = 0.13;
    let margin = SAFE.min(LARGEST_SHARE * panel.size().min_side());
    panel.inflate(-margin, -margin)
}

impl Sheet {
    pub fn bound(trim: Size, demands: &CoverDemands, spine: f64) -> Result<Self> {
        let (bleed, clear) = (demands.bleed.0, demands.barcode_clear.0);
        let back = Rect::from_origin_size((bleed, bleed), trim);
        let (width, height) = Length::parse_pair(&demands.barcode, None)?;
        let corner = Point::new(back.x1 - clear, back.y1 - clear);
        Ok(Self {
            size: Size::new(2.0 * (trim.width + bleed) + spine, trim.height + 2.0 * bleed),
            bleed,
            front: back + Vec2::new(trim.width + spine, 0.0),
            back: Some(back),
            barcode: Some(Rect::from_points(corner - (width.points, height.points), corner)),
        })
    }

    /// A front to staple on, or a front and back to fold round a booklet.
    pub fn loose(trim: Size, is_folded: bool) -> Self {
        let back = is_folded.then(|| trim.to_rect());
        let front = Rect::from_origin_size((back.map_or(0.0, |back| back.x1), 0.0), trim);
        Self { size: Size::new(front.x1, front.y1), bleed: 0.0, front, back, barcode: None }
    }

    pub fn page(&self) -> Page {
        Page { bleed: self.bleed, ..Page::new(self.size) }
    }

    /// The front with its bleed.
    pub fn front_to_edges(&self) -> Rect {
        Rect { x0: self.front.x0, ..self.size.to_rect() }
    }

    pub fn spine(&self) -> Rect {
        Rect {
            x0: self.back.map_or(self.front.x0, |back| back.x1),
            x1: self.front.x0,
            ..self.front
        }
    }

    /// The part of the spine where text may go, if the printer allows any.
    pub fn spine_text(&self, demands: &CoverDemands, pages: usize) -> Option<Rect> {
        let strip = self.spine().inflate(-demands.spine_text_clear.0, -SAFE);
        (pages >= demands.spine_text_from && strip.width() > 0.0).then_some(strip)
    }

    /// What a front's type and gaps are measured in: a hundredth of the width of a tall cover.
    pub fn unit(&self) -> f64 {
        const UNITS: Size = Size::new(100.0, 145.0);
        (self.front.width() / UNITS.width).min(self.front.height() / UNITS.height)
    }
}
