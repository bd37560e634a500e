//! Any text is refused, or read as a sane length, paper, size or band of moves.
#![no_main]

use arrowmaze::{Length, MoveBand, Paper, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(text.parse::<Length>().map_or(true, |length| length.millimetres().is_finite()));
    let _ = text.parse::<Paper>();
    if let Ok(size) = text.parse::<Size>() {
        assert_eq!(size.to_string().parse::<Size>().unwrap(), size);
    }
    if let Ok(band) = text.parse::<MoveBand>() {
        assert_eq!(band.to_string().parse::<MoveBand>().unwrap(), band);
    }
});
