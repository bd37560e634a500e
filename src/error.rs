//! Errors that say where, why and what to do.

use std::fmt;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong, or a file could not be read or written.
    Input,
    /// The input is sound, but the search did not meet the recipe or a maze is not unique.
    Unmet,
}

/// A failure, displayed with its place, its cause and a fix.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{cause}\n  fix: {fix}", place.as_ref().map_or(String::new(), |p| format!("{p}: ")))]
pub struct Error {
    kind: ErrorKind,
    place: Option<String>,
    cause: String,
    fix: String,
}

impl Error {
    pub(crate) fn input(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Input, place: None, cause: cause.into(), fix: fix.into() }
    }

    pub(crate) fn unmet(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Unmet, ..Self::input(cause, fix) }
    }

    /// A name that is not among `known`; the fix offers the nearest one.
    pub(crate) fn unknown<S: AsRef<str>>(what: &str, name: &str, known: &[S]) -> Self {
        let names: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let choices = format!("use one of: {}", names.join(", "));
        let fix = match nearest(name, &names) {
            Some(near) if names.len() > 24 => format!("did you mean `{near}`?"),
            Some(near) => format!("did you mean `{near}`? Otherwise {choices}"),
            None => choices,
        };
        Self::input(format!("unknown {what} {}", quoted(name)), fix)
    }

    /// Adds another way to mend it.
    pub(crate) fn or(self, fix: &str) -> Self {
        Self { fix: format!("{}. {fix}", self.fix), ..self }
    }

    /// Adds a place, unless a more exact one is known already.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.place.get_or_insert_with(|| place.to_string());
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name: String = name.to_lowercase().chars().take(80).collect();
    known
        .iter()
        .map(|&candidate| (strsim::jaro_winkler(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(likeness, _)| likeness > 0.7 || known.len() > 24)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// A user's text for a message: short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut shown = String::from("`");
    for character in text.chars().take(LONGEST) {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown + "`"
}

/// Finds the item called `name`, whatever its letter case.
pub(crate) fn find_named<T>(
    what: &str,
    name: &str,
    items: impl IntoIterator<Item = T>,
    name_of: impl Fn(&T) -> String,
) -> Result<T> {
    let mut known = Vec::new();
    for item in items {
        let candidate = name_of(&item);
        if candidate.eq_ignore_ascii_case(name.trim()) {
            return Ok(item);
        }
        known.push(candidate);
    }
    Err(Error::unknown(what, name, &known))
}
