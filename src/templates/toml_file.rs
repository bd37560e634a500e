//! TOML files, with errors that give the line and the nearest right key.

use crate::error::{Error, Place, Result};
use crate::text::Decoded;
use serde::de::DeserializeOwned;
use toml::Spanned;

pub(crate) struct TomlFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl TomlFile<'_> {
    pub fn decode(bytes: &[u8], name: &str) -> Result<Decoded> {
        let decoded = crate::text::decode_prose(bytes, name)?;
        if decoded.text.trim().is_empty() {
            return Err(Error::input(
                "the file is empty",
                "start from one that `arrowmaze new` writes",
            )
            .at(name));
        }
        Ok(decoded)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let Some(space) = self.stray_no_break_space(offset) else {
                return self.explain(error.message(), offset).at(self.place(offset));
            };
            let cause = "this is a no-break space (U+00A0), which TOML allows only inside quotes";
            let fix = "replace it, and any others outside quotes, with an ordinary space; \
                       they come from web pages and e-mails";
            Error::input(cause, fix).at(self.place(space))
        })
    }

    /// The first no-break space outside strings and comments, up to the end of the faulty line.
    /// It looks like a space, so the parser's own message would mislead.
    fn stray_no_break_space(&self, fault: usize) -> Option<usize> {
        let end = self.text.get(fault..)?.find('\n').map_or(self.text.len(), |more| fault + more);
        let mut rest = &self.text[..end];
        loop {
            rest = &rest[rest.find(['\u{a0}', '#', '"', '\''])?..];
            let delimiters =
                [("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")];
            let Some((open, close)) = delimiters.into_iter().find(|d| rest.starts_with(d.0)) else {
                return Some(end - rest.len());
            };
            let mut inside = rest[open.len()..].chars();
            while !inside.as_str().starts_with(close) {
                if inside.next()? == '\\' && open.starts_with('"') {
                    inside.next();
                }
            }
            // A long string may end in quotes of its own.
            rest = inside.as_str().trim_start_matches(&close[..1]);
        }
    }

    /// The place of a byte offset.
    pub fn place(&self, offset: usize) -> Place {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Place::in_text(self.name, before.matches('\n').count() + 1, column)
    }

    /// Converts a value, and blames its place in the file if that fails.
    pub fn convert<T, U>(
        &self,
        value: &Spanned<T>,
        convert: impl FnOnce(&T) -> Result<U>,
    ) -> Result<U> {
        convert(value.get_ref()).map_err(|error| error.at(self.place(value.span().start)))
    }

    pub fn optional<T, U>(
        &self,
        value: &Option<Spanned<T>>,
        convert: impl FnOnce(&T) -> Result<U>,
    ) -> Result<Option<U>> {
        value.as_ref().map(|value| self.convert(value, convert)).transpose()
    }

    fn explain(&self, message: &str, offset: usize) -> Error {
        let names: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
        let line_number = self.text.get(..offset).map_or(0, |before| before.matches('\n').count());
        let line = self.text.lines().nth(line_number).unwrap_or_default();
        let plainer = [
            ("usize", "a whole number"),
            ("u64", "a whole number"),
            ("u32", "a whole number"),
            ("a sequence", "a [list]"),
            ("a boolean", "true or false"),
        ];
        let cause =
            plainer.iter().fold(crate::text::one_line(message), |cause, (jargon, words)| {
                cause.replace(&format!("expected {jargon}"), &format!("expected {words}"))
            });
        match names.split_first() {
            Some((key, known)) if message.starts_with("unknown field") => {
                let error = Error::unknown("key", key, known);
                let is_in_table =
                    self.text.lines().take(line_number).any(|line| line.starts_with('['));
                if is_in_table {
                    error.or("A key for the whole file goes above the first line in [brackets]")
                } else {
                    error
                }
            }
            _ if message.contains("map, expected a sequence") => {
                Error::input("this is a list of tables", "use double brackets, as in [[section]]")
            }
            Some((value, known)) if message.starts_with("unknown variant") => {
                Error::unknown("value", value, known)
            }
            Some((key, _)) if message.starts_with("missing field") => {
                Error::input(format!("`{key}` is missing"), format!("add a line `{key} = …`"))
            }
            _ if line.contains(['“', '”', '‘', '’']) && !line.contains('"') => {
                Error::input(cause, "use straight quotes (\"), not a word processor's curly ones")
            }
            _ if line.contains('\\') => {
                Error::input(cause, "write / in paths, or put the text in 'single quotes'")
            }
            _ => Error::input(
                cause,
                "write `key = \"text\"` with quotes, or `key = 12` or `key = true` without",
            ),
        }
    }
}
