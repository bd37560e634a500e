//! Text as people save it: any usual encoding, any line ending.

use crate::error::{Error, Place, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

pub(crate) const FILE_LIMIT: usize = 16 << 20;

pub(crate) struct Decoded {
    /// With `\n` for every line ending, and without invisible characters.
    pub text: String,
    /// Names the encoding, if it had to be guessed.
    pub warning: Option<String>,
}

pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<Decoded> {
    if bytes.len() > FILE_LIMIT {
        let cause = "the file is over the limit of 16 MiB";
        return Err(Error::input(cause, "split it into smaller files").at(name));
    }
    let refusal =
        |cause: &str| Error::input(cause, "save it as plain text or CSV, in UTF-8").at(name);
    let known = Encoding::for_bom(bytes).or_else(|| str::from_utf8(bytes).ok().map(|_| (UTF_8, 0)));
    let (encoding, mark) = known.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        (detector.guess(None, Utf8Detection::Deny), 0)
    });
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(refusal(
            "this is not a text file, or it is UTF-16 with no byte-order mark: it holds zero bytes",
        ));
    }
    if is_damaged {
        let line = text.chars().take_while(|&c| c != '\u{fffd}').filter(|&c| c == '\n').count() + 1;
        let encoding = encoding.name();
        return Err(refusal(&format!(
            "the file is {encoding}, but line {line} is not, or is damaged"
        )));
    }
    let warning = known.is_none().then(|| {
        format!(
            "{}: this file is not UTF-8, and is read as {}; if any letter comes out wrong, \
             save it as UTF-8",
            Place::from(name),
            encoding.name()
        )
    });
    let visible = text.replace("\r\n", "\n").replace(is_invisible, "");
    Ok(Decoded { text: visible.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"), warning })
}

/// Marks that editors and web pages leave behind and nobody can see.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Text fit for one line of a page or a maze file: accents joined to their letters, and one
/// space for each run of spaces, line breaks and control characters.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap = |c: char| {
        c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') || c.is_whitespace() && c != '\u{a0}'
    };
    let composed: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    let words: Vec<&str> = composed.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").trim().to_owned()
}

/// A title as one line, unless it is missing or empty.
pub(crate) fn given_title(title: Option<&str>) -> Option<String> {
    title.map(one_line).filter(|title| !title.is_empty())
}

/// A number with commas between its thousands.
pub(crate) fn thousands(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1000),
    }
}

/// A number and its noun, for the terminal.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// A list for a message, cut short after `most` entries.
pub(crate) fn abridged(mut entries: impl Iterator<Item = String>, most: usize) -> String {
    let listed = entries.by_ref().take(most).collect::<Vec<_>>().join(", ");
    match entries.count() {
        0 => listed,
        more => format!("{listed} and {} more", thousands(more)),
    }
}
