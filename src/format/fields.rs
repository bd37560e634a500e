//! One line as a spreadsheet saves it. The `csv` crate would lose the columns that errors need.

const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// What a spreadsheet may put around the content of a line.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character) || is_quote(character)
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”')
}

/// The separator that these lines use. Semicolons go first, as they may part decimal commas.
pub(super) fn separator<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    let unquoted = |line: &'a str| line.split('"').step_by(2);
    SEPARATORS.into_iter().find(|&mark| lines.clone().flat_map(unquoted).any(|s| s.contains(mark)))
}

/// A cell's offset in its line, and its text without the quotes around it.
pub(super) type Field = (usize, String);

pub(super) fn split(line: &str, separator: char) -> impl Iterator<Item = Field> + '_ {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let offset = next?;
        let rest = &line[offset..];
        let (text, length) = quoted_field(rest, separator).unwrap_or_else(|| {
            let length = rest.find(separator).unwrap_or(rest.len());
            (rest[..length].to_owned(), length)
        });
        next = (length < rest.len()).then_some(offset + length + 1);
        let spaces = rest[..length].len() - rest[..length].trim_start().len();
        Some((offset + spaces, text))
    })
}

/// The text and length of a field that is wholly in quotes.
fn quoted_field(rest: &str, separator: char) -> Option<(String, usize)> {
    let is_space = |c: char| c.is_whitespace() && c != separator;
    let mut inner = rest.trim_start_matches(is_space).strip_prefix('"')?;
    let mut text = String::new();
    loop {
        let (part, after) = inner.split_once('"')?;
        text.push_str(part);
        let Some(more) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(is_space);
            let ends_here = after.is_empty() || after.starts_with(separator);
            return ends_here.then_some((text, rest.len() - after.len()));
        };
        text.push('"');
        inner = more;
    }
}

/// A line of prose, with the quotes and empty cells of a spreadsheet taken off.
pub(super) fn prose(line: &str, separator: Option<char>) -> String {
    let separator = separator.unwrap_or('\t');
    let mut joined = String::new();
    for (_, text) in split(line, separator) {
        joined.push_str(&text);
        joined.push(separator);
    }
    joined.trim_matches(|c: char| c == separator || c.is_whitespace()).to_owned()
}

/// Whether a quote opens the line's last cell and is not closed on this line.
pub(super) fn ends_inside_quotes(line: &str) -> bool {
    let opens_a_cell = |(at, _)| {
        let before: &str = line[..at].trim_end_matches(' ');
        before.is_empty() || before.ends_with(SEPARATORS)
    };
    line.matches('"').count() % 2 == 1 && line.match_indices('"').step_by(2).any(opens_a_cell)
}
