//! Text as people save it: any usual encoding, any line ending.

use crate::error::{Error, Result};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

pub(crate) const FILE_LIMIT: usize = 16 << 20;

/// Decodes a file, with `\n` for every line ending and without invisible characters.
pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<String> {
    if bytes.len() > FILE_LIMIT {
        let cause = "the file is over the limit of 16 MiB";
        return Err(Error::input(cause, "split it into smaller files").at(name));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked_encoding(bytes), 0));
    let body = &bytes[mark..];
    let text = if encoding == UTF_8 {
        // Line by line, since one title may have been pasted in from another file.
        let decode_line = |line| match std::str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        };
        Some(body.split_inclusive(|byte| b"\r\n".contains(byte)).map(decode_line).collect())
    } else {
        encoding.decode_without_bom_handling_and_without_replacement(body).map(String::from)
    };
    let text: String = text.filter(|text: &String| !text.contains('\0')).ok_or_else(|| {
        let fix = "save it as plain text or CSV, in UTF-8 or UTF-16";
        Error::input("this is not a text file, or it is damaged", fix).at(name)
    })?;
    let visible = text.replace("\r\n", "\n").replace(is_invisible, "");
    Ok(visible.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

/// Plain letters in UTF-16 have a zero in every second byte.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) => UTF_8,
        _ if zeros(0).max(zeros(1)) < bytes.len() / 4 => UTF_8,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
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
