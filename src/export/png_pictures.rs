//! Bitmaps in a PNG. Each pixel is the mean of those under it, where tiny-skia's filters would
//! skip most of a large photograph's.

use crate::bitmap::{Colours, Pixels};
use crate::scene::Picture;
use kurbo::{Affine, Point, Rect};
use tiny_skia::Pixmap;

pub(super) struct Sampler {
    pixels: Pixels,
    columns: usize,
    rows: usize,
    /// In whole pixels of the PNG.
    frame: Rect,
    /// From the PNG's pixels to the bitmap's.
    to_bitmap: Affine,
    /// How many samples are taken along each side of a pixel.
    samples: u32,
}

impl Sampler {
    pub fn new(picture: &Picture, scale: f64) -> Self {
        let bitmap = &picture.bitmap;
        let stored = Affine::scale_non_uniform(bitmap.columns.into(), bitmap.rows.into());
        Self {
            pixels: bitmap.decoded(),
            columns: bitmap.columns as usize,
            rows: bitmap.rows as usize,
            frame: picture.frame.scale_from_origin(scale).round(),
            to_bitmap: stored * (Affine::scale(scale) * picture.placement()).inverse(),
            samples: ((scale * picture.pixel()).recip().ceil() as u32).max(2),
        }
    }

    pub fn is_grey(&self) -> bool {
        self.pixels.colours == Colours::Grey
    }

    /// Draws what falls on a band, which begins `top` rows down the PNG.
    pub fn paint(&self, band: &mut Pixmap, top: u32) {
        let (width, frame) = (band.width() as usize, self.frame);
        let rows = band.data_mut().as_chunks_mut::<4>().0.chunks_mut(width);
        let is_inside = |(y, _): &(u32, _)| (frame.y0..frame.y1).contains(&f64::from(*y));
        for (y, row) in (top..).zip(rows).filter(is_inside) {
            for (x, pixel) in (0..).zip(row).take(frame.x1 as usize).skip(frame.x0 as usize) {
                pixel[..3].copy_from_slice(&self.mean(x, y));
            }
        }
    }

    fn mean(&self, x: u32, y: u32) -> [u8; 3] {
        let (channels, count) = (self.pixels.colours.channels(), u64::from(self.samples).pow(2));
        let along = |pixel: u32| {
            let share = |step| (f64::from(step) + 0.5) / f64::from(self.samples);
            (0..self.samples).map(move |step| f64::from(pixel) + share(step))
        };
        let mut sums = [count / 2; 3];
        for at in along(y).flat_map(|y| along(x).map(move |x| self.to_bitmap * Point::new(x, y))) {
            let (column, row) =
                ((at.x as usize).min(self.columns - 1), (at.y as usize).min(self.rows - 1));
            let pixel =
                &self.pixels.samples[(row * self.columns + column) * channels..][..channels];
            sums.iter_mut()
                .zip(pixel.iter().cycle())
                .for_each(|(sum, &part)| *sum += u64::from(part));
        }
        sums.map(|sum| (sum / count) as u8)
    }
}

#[cfg(test)]
mod tests {
    use crate::bitmap::Original;
    use crate::fonts::Fonts;
    use crate::scene::{Document, Item, Page, Picture};
    use kurbo::{Rect, Size};

    #[test]
    fn a_bitmap_is_cut_to_its_frame_and_averaged() {
        // Green wings that the frame cuts off, round red over a fine check of black and white.
        let colour = |x: u32, y: u32| match () {
            () if !(10..30).contains(&x) => [0, 255, 0],
            () if y < 10 => [255, 0, 0],
            () => [255 * ((x + y) % 2) as u8; 3],
        };
        let samples: Vec<u8> = (0..800).flat_map(|n| colour(n % 40, n / 40)).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 40, 20);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        let bitmap = Original::read("a", &file).unwrap().printed([255; 3], false).into();
        let mut page = Page::new(Size::new(20.0, 20.0));
        let frame = Rect::new(5.0, 5.0, 15.0, 15.0);
        page.content.items.push(Item::Picture(Picture { frame, bitmap }));

        let document = Document::new(None, vec![page], &Fonts::default()).unwrap();
        let drawn = Original::read("b", &document.page_png(0, "72".parse().unwrap())).unwrap();
        let drawn = drawn.printed([255; 3], false).decoded().samples;
        let at = |(x, y): (usize, usize)| drawn.as_chunks::<3>().0[20 * y + x];
        let expected = [[255; 3], [255, 0, 0], [128; 3], [255; 3], [255; 3]];
        assert_eq!([(4, 5), (5, 5), (14, 14), (15, 14), (14, 15)].map(at), expected);
    }
}
