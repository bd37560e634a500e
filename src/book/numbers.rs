//! The numbers of some of a book's puzzles.

use crate::error::{Error, Result, quoted};
use std::collections::BTreeSet;
use std::str::FromStr;

/// Puzzles of a book, by their printed numbers. Parses from a list such as `20,31` or `4-6`, which
/// may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleNumbers(Vec<(u32, u32)>);

impl PuzzleNumbers {
    pub(crate) fn highest(&self) -> Option<usize> {
        self.0.iter().map(|&(_, last)| last as usize).max()
    }

    /// Each once, in order. Check [`Self::highest`] first, as a range may be vast.
    pub(crate) fn each(&self) -> Vec<usize> {
        let all = self.0.iter().flat_map(|&(first, last)| first as usize..=last as usize);
        all.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl FromStr for PuzzleNumbers {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let range = |part: &str| {
            let ends = ["..", "-", "–"].iter().find_map(|mark| part.split_once(mark));
            let (first, last) = ends.unwrap_or((part, part));
            match (first.parse(), last.parse()) {
                (Ok(first), Ok(last)) if (1..=last).contains(&first) => Ok((first, last)),
                _ => Err(Error::input(
                    format!("{} is not a puzzle's number", quoted(part)),
                    "give the numbers as the book prints them, such as 20,31 or 4-6",
                )),
            }
        };
        let parts = list.split([',', ' ']).filter(|part| !part.is_empty());
        parts.map(range).collect::<Result<_>>().map(Self)
    }
}
