//! The ornament of a child's book: its animal, a winding trail, and its food.

use super::interior::Interior;
use crate::art::{Mark, Pen};
use crate::layout::scale::grey;
use crate::scene::{Block, Ink, Shape, Stroke};
use kurbo::{Affine, BezPath};

impl Interior<'_> {
    pub(super) fn chase(&self) -> Block {
        // The most that a picture takes of the page.
        const SHARE_OF_WIDTH: f64 = 0.3;
        const SHARE_OF_HEIGHT: f64 = 0.2;
        // In pictures, from the middle.
        const TO_PICTURE: f64 = 1.15;
        const TRAIL: &str =
            "M-.7 .2C-.3 .5 .2 .2 .2 -.1C.2 -.4 -.2 -.4 -.2 -.1C-.2 .2 .3 .4 .72 .14";
        const LINE: f64 = 0.022;
        const DASH: f64 = 0.06;
        let (context, middle) = (&self.edition.context, self.area.width / 2.0);
        let side = (SHARE_OF_WIDTH * self.area.width).min(SHARE_OF_HEIGHT * self.area.height);
        let mut block = Block { height: side, ..Block::default() };
        let place = Affine::translate((middle, side / 2.0)) * Affine::scale(side);
        let trail = place * BezPath::from_svg(TRAIL).unwrap_or_default();
        let dashes = Stroke::new(grey::GUIDE, LINE * side).rounded().dashed(DASH * side);
        block.draw(Shape::stroked(trail, dashes));
        for (mark, way) in [(Mark::StartDisc, -1.0), (Mark::Finish, 1.0)] {
            let picture = context.mark(mark, Pen::new(side, Ink::BLACK));
            block.stamp((middle + way * TO_PICTURE * side, side / 2.0), picture);
        }
        block
    }
}
