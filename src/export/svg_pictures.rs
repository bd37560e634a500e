//! Bitmaps in an SVG, held in the file itself.

use crate::bitmap::Encoding;
use crate::scene::Picture;
use crate::units::decimal;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kurbo::Affine;
use svg::node::element::{Image, SVG};

/// An inner `svg` cuts the picture to its frame, with no need of a name for a clipping path.
pub(super) fn framed(picture: &Picture) -> SVG {
    let (bitmap, frame) = (picture.bitmap.without_cmyk(), picture.frame);
    let format = if bitmap.encoding == Encoding::Png { "png" } else { "jpeg" };
    let matrix = Affine::translate(-frame.origin().to_vec2())
        * picture.placement()
        * Affine::scale_non_uniform(1.0 / f64::from(bitmap.columns), 1.0 / f64::from(bitmap.rows));
    let image = Image::new()
        .set("width", bitmap.columns)
        .set("height", bitmap.rows)
        .set(
            "transform",
            format!("matrix({})", matrix.as_coeffs().map(|n| decimal(n, 6)).join(" ")),
        )
        .set(
            "xlink:href",
            format!("data:image/{format};base64,{}", STANDARD.encode(&bitmap.bytes)),
        );
    SVG::new()
        .set("x", decimal(frame.x0, 3))
        .set("y", decimal(frame.y0, 3))
        .set("width", decimal(frame.width(), 3))
        .set("height", decimal(frame.height(), 3))
        .add(image)
}
