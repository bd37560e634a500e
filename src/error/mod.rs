//! Errors that say where, why and what to do.

mod message;
mod place;

pub use message::{Message, Setting};
pub(crate) use message::{printable, quoted};
pub use place::Place;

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
    /// The caller stopped the job.
    Cancelled,
}

/// A failure, displayed with its place, its cause and a fix.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    place: Option<Place>,
    cause: Message,
    fix: Message,
    warnings: Vec<Message>,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place().iter().try_for_each(|place| write!(out, "{place}: "))?;
        write!(out, "{}\n  fix: {}", self.cause(), self.fix())
    }
}

impl std::error::Error for Error {}

impl Error {
    fn new(kind: ErrorKind, cause: String, fix: String) -> Self {
        let (cause, fix) = (cause.into(), fix.into());
        Self(Box::new(Details { kind, place: None, cause, fix, warnings: Vec::new() }))
    }

    /// An error of kind [`ErrorKind::Input`], as a front end needs for a failed read or write.
    pub fn input(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, cause.into(), fix.into())
    }

    pub(crate) fn unmet(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unmet, cause.into(), fix.into())
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "the job was stopped".into(), "start it again".into())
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
    pub(crate) fn or(mut self, fix: &str) -> Self {
        self.0.fix = format!("{}. {fix}", self.0.fix.0).into();
        self
    }

    /// Adds the warnings that came before it.
    pub(crate) fn after(mut self, warnings: Vec<Message>) -> Self {
        self.0.warnings.splice(0..0, warnings);
        self
    }

    /// Adds a place, unless a more exact one is known already.
    #[must_use]
    pub fn at(mut self, place: impl Into<Place>) -> Self {
        self.0.place.get_or_insert_with(|| place.into());
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the fault lies, if in a file or a maze.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What went wrong.
    pub fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// What to do about it.
    pub fn fix(&self) -> &Message {
        &self.0.fix
    }

    /// The warnings of a job up to its failure, which may explain it.
    pub fn warnings(&self) -> &[Message] {
        &self.0.warnings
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
