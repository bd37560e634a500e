//! PNG files, of any depth and colour type.

use super::{Bitmap, Colours, Encoding, Original, Pixels, Turn};
use super::{check_size, damaged, is_other_profile};
use crate::error::Result;
use png::{ColorType, Decoder, Encoder, Reader, Transformations};
use std::io::Cursor;

fn open(bytes: &[u8]) -> Result<Reader<Cursor<&[u8]>>> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(|_| damaged("PNG"))?;
    check_size(header.width, header.height)?;
    decoder.read_info().map_err(|_| damaged("PNG"))
}

fn first_frame(reader: &mut Reader<Cursor<&[u8]>>) -> Result<Pixels> {
    let mut samples = vec![0; reader.output_buffer_size().ok_or_else(|| damaged("PNG"))?];
    let frame = reader.next_frame(&mut samples).map_err(|_| damaged("PNG"))?;
    if (frame.width, frame.height) != reader.info().size() {
        return Err(damaged("PNG"));
    }
    let (colours, has_alpha) = match frame.color_type {
        ColorType::Grayscale => (Colours::Grey, false),
        ColorType::GrayscaleAlpha => (Colours::Grey, true),
        ColorType::Rgb | ColorType::Indexed => (Colours::Rgb, false),
        ColorType::Rgba => (Colours::Rgb, true),
    };
    Ok(Pixels { colours, has_alpha, samples })
}

pub(super) fn decode(bytes: &[u8]) -> Result<Pixels> {
    first_frame(&mut open(bytes)?)
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Original> {
    let mut reader = open(bytes)?;
    let pixels = first_frame(&mut reader)?;
    // EXIF data may follow the pixels, which are whole whatever else does.
    _ = reader.finish();
    let info = reader.info();
    let stored = Bitmap {
        name: name.into(),
        columns: info.width,
        rows: info.height,
        colours: pixels.colours,
        encoding: Encoding::Png,
        bytes: bytes.into(),
        turn: info.exif_metadata.as_deref().map_or(Turn::NONE, Turn::in_exif),
    };
    let has_other_profile = info.icc_profile.as_deref().is_some_and(is_other_profile);
    Ok(Original { stored, is_transparent: pixels.is_transparent(), has_other_profile })
}

/// For opaque pixels.
pub(super) fn encode(columns: u32, rows: u32, pixels: &Pixels) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, columns, rows);
    let is_grey = pixels.colours == Colours::Grey;
    encoder.set_color(if is_grey { ColorType::Grayscale } else { ColorType::Rgb });
    // Higher levels take many seconds over a photograph, and save little.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&pixels.samples)?;
        writer.finish()
    });
    written.expect("the pixels were decoded at this size");
    file
}

/// For a file that [`encode`] made.
pub(super) fn deflated_rows(file: &[u8]) -> Vec<u8> {
    const SIGNATURE: usize = 8;
    const CHECKSUM: usize = 4;
    let (mut rest, mut rows) = (&file[SIGNATURE..], Vec::new());
    while let Some((&[a, b, c, d, ref name @ ..], after)) = rest.split_first_chunk::<8>() {
        let (data, after) = after.split_at(u32::from_be_bytes([a, b, c, d]) as usize);
        if name == b"IDAT" {
            rows.extend_from_slice(data);
        }
        rest = &after[CHECKSUM..];
    }
    rows
}
