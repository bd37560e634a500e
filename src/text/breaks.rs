//! Where a line may end: between words, and failing that within one.

use super::SOFT_HYPHEN;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// The words of a line of text by Unicode's rules, each with the spaces after it. In Chinese and
/// Japanese most are one character.
pub(crate) fn words(text: &str) -> Vec<Range<usize>> {
    let codes = codes(text);
    let is_in_code = |at: usize| {
        codes.get(codes.partition_point(|code| code.end <= at)).is_some_and(|code| code.start < at)
    };
    let ends = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    let ends = ends
        .filter(|&at| at == text.len() || !text[..at].ends_with(SOFT_HYPHEN) && !is_in_code(at));
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end)).collect()
}

/// What reads wrongly in two halves, hyphens or not: IDs, options, and numbers such as `1–6`.
fn codes(text: &str) -> Vec<Range<usize>> {
    let is_part = |c: char| c.is_ascii_graphic() || matches!(c, '\u{a0}' | '–' | '−');
    let (mut codes, mut start) = (Vec::new(), 0);
    for piece in text.split_inclusive(|c| !is_part(c)) {
        let token = piece.trim_end_matches(|c| !is_part(c));
        let has = |test: fn(&u8) -> bool| token.as_bytes().iter().any(test);
        let is_capitals = has(u8::is_ascii_uppercase) && !has(u8::is_ascii_lowercase);
        if is_capitals || has(u8::is_ascii_digit) || token.starts_with('-') {
            codes.push(start..start + token.len());
        }
        start += piece.len();
    }
    codes
}

/// A way to cut a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// Where its writer allowed.
    SoftHyphens,
    /// At the hyphens of an ID or the like.
    Joints,
    /// Thai and Lao have no spaces between words, and only a dictionary knows where they end.
    /// Some vowels, though, always open a syllable, and others close one.
    Vowels,
    /// By the hyphenation patterns of its language.
    Syllables,
    Letters,
}

impl Cut {
    /// From the least harmful.
    pub const ALL: [Self; 5] =
        [Self::SoftHyphens, Self::Joints, Self::Vowels, Self::Syllables, Self::Letters];

    pub fn shows_hyphen(self) -> bool {
        matches!(self, Self::SoftHyphens | Self::Syllables)
    }

    /// The offsets inside `word`, which has no space after it, at which it may be cut.
    pub fn places(self, word: &str, language: Option<&str>) -> Vec<usize> {
        let after = |marks: &[char]| word.match_indices(marks).map(|m| m.0 + m.1.len()).collect();
        let mut places: Vec<usize> = match self {
            Self::SoftHyphens => after(&[SOFT_HYPHEN]),
            Self::Joints => after(&['-', '–', '/']),
            Self::Vowels => vowel_edges(word),
            Self::Syllables => syllables(word, language).unwrap_or_default(),
            Self::Letters => word.grapheme_indices(true).map(|(at, _)| at).collect(),
        };
        places.retain(|&at| 0 < at && at < word.len());
        places
    }
}

fn vowel_edges(word: &str) -> Vec<usize> {
    let opens = |c: char| matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ');
    let closes = |c: char| matches!(c, 'ะ' | 'ำ' | 'ๆ' | 'ະ' | 'ຳ' | 'ໆ');
    let is_consonant = |c: char| matches!(c, 'ก'..='ฮ' | 'ກ'..='ຮ');
    // A consonant under this sign is silent, and ends the syllable before it.
    let is_silent = |at: usize| word[at..].chars().nth(1) == Some('\u{e4c}');
    let pairs = word.chars().zip(word.char_indices().skip(1));
    let edges = pairs.filter(|&(before, (at, next))| {
        opens(next) && !opens(before) && !before.is_ascii_punctuation()
            || closes(before) && is_consonant(next) && !is_silent(at)
    });
    edges.map(|(_, (at, _))| at).collect()
}

fn syllables(word: &str, language: Option<&str>) -> Option<Vec<usize>> {
    const FEWEST_LETTERS: usize = 3;
    /// In bytes; anything longer is no word.
    const LONGEST: usize = 200;
    let code = language?.split('-').next()?.as_bytes().try_into().ok()?;
    let patterns = hypher::Lang::from_iso(code)?;
    let letters = word.split(|c: char| !c.is_alphabetic()).max_by_key(|letters| letters.len())?;
    let is_code = word.contains(|c: char| c.is_ascii_digit()) || !word.contains(char::is_lowercase);
    if is_code || letters.len() > LONGEST {
        return None;
    }
    let parts = hypher::hyphenate_bounded(letters, patterns, FEWEST_LETTERS, FEWEST_LETTERS);
    let mut ends: Vec<usize> = parts
        .scan(word.find(letters)?, |at, part| {
            *at += part.len();
            Some(*at)
        })
        .collect();
    ends.pop();
    Some(ends)
}
