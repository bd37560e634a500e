//! The order on the page of text that runs both ways, by Unicode's bidirectional algorithm.

use std::ops::Range;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

pub(super) fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// The directions within one paragraph; nothing if all of it runs left to right.
pub(crate) struct Order<'a>(Option<ParagraphBidiInfo<'a>>);

impl<'a> Order<'a> {
    pub fn of(text: &'a str) -> Self {
        const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
        let leftward = text.chars().filter(|&character| is_right_to_left(character)).count();
        if leftward == 0 {
            return Self(None);
        }
        // Unicode goes by the first letter, but a Hebrew sentence may open with a square's name.
        let rightward = text.chars().filter(|&c| bidi_class(c) == BidiClass::L).count();
        let is_mostly_leftward = leftward > rightward && !text.starts_with(LEFT_TO_RIGHT_MARK);
        Self(Some(ParagraphBidiInfo::new(text, is_mostly_leftward.then(Level::rtl))))
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.as_ref().is_some_and(|info| info.paragraph_level.is_rtl())
    }

    /// The stretches of one line from left to right, each with whether it reads right to left.
    pub fn stretches(&self, line: Range<usize>) -> Vec<(Range<usize>, bool)> {
        match &self.0 {
            Some(info) if !line.is_empty() => {
                let (levels, runs) = info.visual_runs(line);
                runs.into_iter().map(|run| (run.clone(), levels[run.start].is_rtl())).collect()
            }
            _ => vec![(line, false)],
        }
    }
}
