//! PNG, drawn a band at a time so that a large picture needs little memory.

use super::outlines::outlines;
use super::png_pictures::Sampler;
use crate::error::{Error, Result, Setting, quoted};
use crate::scene::{Document, Ink, Item, Page, Shape};
use crate::text::thousands;
use crate::units::{INCH, MM};
use kurbo::{PathEl, Point, Size};
use std::io::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Transform};

/// The pixels along a side: fewer show nothing, and many programs open no more.
const SIDES: RangeInclusive<usize> = 64..=16_384;

/// The pixels that are drawn at once.
const BAND: u32 = 1 << 21;

/// The dots to an inch of a PNG, 300 by default. Parses from `300` or `300dpi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resolution(u16);

impl Default for Resolution {
    fn default() -> Self {
        Self(300)
    }
}

impl FromStr for Resolution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FINEST: u16 = 9600;
        let number = text.trim().to_lowercase().trim_end_matches("dpi").trim_end().parse();
        number.ok().filter(|dpi| (1..=FINEST).contains(dpi)).map(Self).ok_or_else(|| {
            Error::input(
                format!("{} is not a resolution from 1 to the limit of 9,600 dpi", quoted(text)),
                "give a whole number, such as 300 for print or 96 for a screen",
            )
        })
    }
}

impl Resolution {
    /// Pixels to a point.
    fn scale(self) -> f64 {
        f64::from(self.0) / INCH
    }

    fn pixels(self, points: f64) -> u32 {
        ((points * self.scale()).round() as u32).max(1)
    }

    /// Refuses a picture of too many pixels, or too few across. `size_option` sets its size.
    pub(crate) fn check(self, size: Size, size_option: Setting) -> Result<()> {
        let [width, longest] = [size.width, size.max_side()].map(|side| self.pixels(side) as usize);
        let way = if size.height > size.width { "high" } else { "wide" };
        let (pixels, way, side, limit, change) = match () {
            () if longest > *SIDES.end() => (longest, way, "over", SIDES.end(), "smaller"),
            () if width < *SIDES.start() => (width, "wide", "under", SIDES.start(), "larger"),
            () => return Ok(()),
        };
        let (pixels, limit, dpi) = (thousands(pixels), thousands(*limit), self.0);
        Err(Error::input(
            format!(
                "at {dpi} dpi the PNG would be {pixels} pixels {way}, {side} the limit of {limit}"
            ),
            format!("use a {change} {} or {size_option}, or write SVG or PDF", Setting::Dpi),
        ))
    }
}

impl Document {
    /// A page on white, whose size has passed [`Resolution::check`]. One with no colour is stored
    /// as grey, so that a press prints it in black ink alone.
    pub(crate) fn page_png(&self, index: usize, resolution: Resolution) -> Vec<u8> {
        let mut file = Vec::new();
        self.write_png(&self.pages[index], resolution, &mut file)
            .expect("a picture of a checked size can be written to memory");
        file
    }

    fn write_png(&self, page: &Page, dpi: Resolution, file: &mut Vec<u8>) -> std::io::Result<()> {
        let mut layers = Vec::new();
        for item in page.content.placed_items() {
            if let Item::Picture(picture) = &*item {
                layers.push(Layer::Picture(Sampler::new(picture, dpi.scale())));
            }
            for shape in outlines(&item, &self.fonts) {
                layers.extend(Fill::of(&shape, dpi.scale()).map(Layer::Fill));
            }
        }
        let is_grey = layers.iter().all(|layer| match layer {
            Layer::Fill(fill) => fill.ink.blackness().is_some(),
            Layer::Picture(picture) => picture.is_grey(),
        });
        let (width, height) = (dpi.pixels(page.size.width), dpi.pixels(page.size.height));

        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(if is_grey { png::ColorType::Grayscale } else { png::ColorType::Rgb });
        // Most rows of a drawing are nearly the row above.
        encoder.set_filter(png::Filter::Up);
        let to_a_metre = dpi.pixels(1000.0 * MM);
        let (xppu, yppu, unit) = (to_a_metre, to_a_metre, png::Unit::Meter);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer_with_size(1 << 16)?;
        for top in (0..height).step_by((BAND / width) as usize) {
            let band = Pixmap::new(width, (BAND / width).min(height - top));
            let mut band = band.ok_or(std::io::ErrorKind::InvalidInput)?;
            band.fill(Color::WHITE);
            for layer in &layers {
                match layer {
                    Layer::Fill(fill) => fill.paint(&mut band, top as f32),
                    Layer::Picture(picture) => picture.paint(&mut band, top),
                }
            }
            let pixels = band.data().as_chunks::<4>().0.iter();
            rows.write_all(&match is_grey {
                true => pixels.map(|&[grey, ..]| grey).collect::<Vec<u8>>(),
                false => pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(),
            })?;
        }
        rows.finish()?;
        Ok(writer.finish()?)
    }
}

enum Layer {
    Fill(Fill),
    Picture(Sampler),
}

/// An area of ink, measured in pixels.
struct Fill {
    path: tiny_skia::Path,
    ink: Ink,
}

impl Fill {
    /// A shape's inside, then its stroke.
    fn of(shape: &Shape, scale: f64) -> impl Iterator<Item = Self> + use<> {
        let path = pixel_path(shape, scale);
        let edge = shape.stroke.zip(path.as_ref()).and_then(|(stroke, path)| {
            let (line_cap, line_join) = match stroke.round {
                true => (LineCap::Round, LineJoin::Round),
                false => (LineCap::Butt, LineJoin::Miter),
            };
            let width = (stroke.width * scale) as f32;
            let pen = tiny_skia::Stroke { width, line_cap, line_join, ..Default::default() };
            let dashes = tiny_skia::StrokeDash::new(vec![(stroke.dash * scale) as f32; 2], 0.0);
            let dashed = dashes.and_then(|dashes| path.dash(&dashes, 1.0));
            Some(Self { path: dashed.as_ref().unwrap_or(path).stroke(&pen, 1.0)?, ink: stroke.ink })
        });
        shape.fill.zip(path).map(|(ink, path)| Self { path, ink }).into_iter().chain(edge)
    }

    /// Draws what falls on a band, which begins `top` rows down the picture.
    fn paint(&self, band: &mut Pixmap, top: f32) {
        let extent = self.path.bounds();
        if extent.bottom() > top && extent.top() < top + band.height() as f32 {
            let ([red, green, blue], mut paint) = (self.ink.0, Paint::default());
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            let up = Transform::from_translate(0.0, -top);
            band.fill_path(&self.path, &paint, FillRule::Winding, up, None);
        }
    }
}

fn pixel_path(shape: &Shape, scale: f64) -> Option<tiny_skia::Path> {
    let (mut path, pixel) =
        (PathBuilder::new(), |at: Point| ((at.x * scale) as f32, (at.y * scale) as f32));
    for element in shape.path.iter() {
        let (x, y) = pixel(element.end_point().unwrap_or_default());
        match element {
            PathEl::MoveTo(_) => path.move_to(x, y),
            PathEl::LineTo(_) => path.line_to(x, y),
            PathEl::QuadTo(by, _) => path.quad_to(pixel(by).0, pixel(by).1, x, y),
            PathEl::CurveTo(a, b, _) => {
                path.cubic_to(pixel(a).0, pixel(a).1, pixel(b).0, pixel(b).1, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
