//! Decoded pictures, and the changes that printers ask for.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Colours {
    Grey,
    Rgb,
    Cmyk,
}

impl Colours {
    pub fn channels(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::Rgb => 3,
            Self::Cmyk => 4,
        }
    }
}

/// Rows from the top, with a byte for each channel of grey or RGB.
pub(crate) struct Pixels {
    pub colours: Colours,
    /// Each pixel ends with a byte for its opacity.
    pub has_alpha: bool,
    pub samples: Vec<u8>,
}

impl Pixels {
    pub(super) fn is_transparent(&self) -> bool {
        let channels = self.colours.channels();
        self.has_alpha && self.samples.chunks(channels + 1).any(|pixel| pixel[channels] < u8::MAX)
    }

    /// Laid over `ground`, since printers take no transparency.
    pub(super) fn flattened(self, ground: [u8; 3]) -> Self {
        const OPAQUE: u32 = u8::MAX as u32;
        if !self.has_alpha {
            return self;
        }
        let stays_grey = self.colours == Colours::Grey && ground == [ground[0]; 3];
        let colours = if stays_grey { Colours::Grey } else { Colours::Rgb };
        let (channels, ground) = (self.colours.channels(), &ground[..colours.channels()]);
        let mut samples = Vec::with_capacity(self.samples.len() / (channels + 1) * ground.len());
        for pixel in self.samples.chunks(channels + 1) {
            let alpha = u32::from(pixel[channels]);
            for (channel, &under) in ground.iter().enumerate() {
                let over = u32::from(pixel[channel.min(channels - 1)]);
                let mixed = over * alpha + u32::from(under) * (OPAQUE - alpha);
                samples.push(((mixed + OPAQUE / 2) / OPAQUE) as u8);
            }
        }
        Self { colours, has_alpha: false, samples }
    }

    /// For opaque pixels.
    pub(super) fn in_grey(self) -> Self {
        if self.colours == Colours::Grey {
            return self;
        }
        let samples = self.samples.chunks(3).map(|rgb| luma([rgb[0], rgb[1], rgb[2]])).collect();
        Self { colours: Colours::Grey, has_alpha: false, samples }
    }
}

/// How light a colour looks, by the weights of ITU-R BT.601.
pub(crate) fn luma(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}
