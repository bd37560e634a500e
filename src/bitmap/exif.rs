//! Which way up a camera says that its picture goes.

use kurbo::Affine;

/// EXIF's orientation: 1 is as stored, 2 to 4 are flipped or upside down, 5 to 8 lie on a side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn(u32);

impl Turn {
    pub const NONE: Self = Self(1);

    /// Viewers ignore EXIF data that they cannot read, so this does too.
    pub fn in_exif(tiff: &[u8]) -> Self {
        const ORIENTATION: u32 = 0x112;
        const ENTRY: usize = 12;
        const VALUE: usize = 8;
        let number = |bytes: &[u8], at: usize, length: usize| {
            let (digits, push) =
                (bytes.get(at..)?.get(..length)?.iter(), |n, &d| n << 8 | u32::from(d));
            Some(if tiff.starts_with(b"II") {
                digits.rev().fold(0, push)
            } else {
                digits.fold(0, push)
            })
        };
        let value = || {
            let directory = tiff.get(number(tiff, 4, 4)? as usize..)?;
            let count = number(directory, 0, 2)? as usize;
            let mut entries = directory[2..].chunks(ENTRY).take(count);
            number(entries.find(|entry| number(entry, 0, 2) == Some(ORIENTATION))?, VALUE, 2)
        };
        value().filter(|value| (1..=8).contains(value)).map_or(Self::NONE, Self)
    }

    pub fn is_sideways(self) -> bool {
        self.0 >= 5
    }

    pub fn affine(self) -> Affine {
        Affine::new(match self.0 {
            2 => [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
            3 => [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
            4 => [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
            5 => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
            6 => [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
            7 => [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
            8 => [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
            _ => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
        })
    }
}
