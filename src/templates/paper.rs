//! Paper sizes, by name or by measure.

use crate::error::{Error, Result, quoted};
use crate::units::{INCH, Length};
use std::str::FromStr;

const PAPERS: &str = include_str!("../../templates/papers.toml");

/// A page size. Parses from a name such as `a4` (the default), `letter` or `a4-landscape`, or
/// from a measure such as `200x250mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub(crate) kurbo::Size);

impl Paper {
    /// Each named paper with its measure: upright, then each on its side.
    pub(crate) fn named() -> Vec<(String, String)> {
        let table: toml::Table = PAPERS.parse().expect("the built-in papers are valid");
        let upright: Vec<(String, String)> = table
            .into_iter()
            .map(|(name, size)| (name, size.as_str().unwrap_or_default().into()))
            .collect();
        let on_its_side = |(name, size): &(String, String)| {
            let (width, rest) = size.split_once(" x ")?;
            let (height, unit) = rest.split_once(' ')?;
            Some((format!("{name}-landscape"), format!("{height} x {width} {unit}")))
        };
        upright.iter().cloned().chain(upright.iter().filter_map(on_its_side)).collect()
    }

    /// Reads a book's trim: as `parse` does, but a bare `6x9` is in inches.
    ///
    /// # Errors
    /// On an unknown name, or a size that no PDF can have.
    pub fn trim(text: &str) -> Result<Self> {
        Self::parse(text, Some("in"))
    }

    /// Reads a name or a measure; bare numbers are in `assumed`, or an error if there is none.
    fn parse(text: &str, assumed: Option<&str>) -> Result<Self> {
        let measure = if text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            text.to_owned()
        } else {
            crate::error::find_named("paper", text, Self::named(), |paper| paper.0.clone())?.1
        };
        let (width, height) = Length::parse_pair(&measure, assumed)?;
        // PDF allows no page above 200 inches.
        if [width, height].iter().any(|side| !(2.0 * INCH..=200.0 * INCH).contains(&side.points)) {
            let cause = format!(
                "a page of {} is outside the limits of 2 to 200 inches a side",
                quoted(text)
            );
            return Err(Error::input(cause, "check the unit, as in 200x250mm or 6x9in"));
        }
        Ok(Self(kurbo::Size::new(width.points, height.points)))
    }

    pub(crate) fn matches(self, other: Self) -> bool {
        (self.0.width - other.0.width).abs() < 0.5 && (self.0.height - other.0.height).abs() < 0.5
    }

    /// A label that reads back as just this size.
    pub(crate) fn exact_label(self) -> String {
        let exact =
            Some(self.label()).filter(|label| label.parse().is_ok_and(|paper: Self| paper == self));
        exact.unwrap_or_else(|| format!("{}x{}pt", self.0.width, self.0.height))
    }

    /// Its name as people write it, or its measure.
    pub(crate) fn label(self) -> String {
        let is_this =
            |(name, _): &(String, String)| name.parse().is_ok_and(|paper| self.matches(paper));
        let inches = |points: f64| crate::units::decimal(points / INCH, 3);
        match Self::named().into_iter().find(is_this) {
            Some((name, _)) => name[..1].to_uppercase() + &name[1..].replace('-', " "),
            None => format!("{}x{} in", inches(self.0.width), inches(self.0.height)),
        }
    }
}

impl Default for Paper {
    fn default() -> Self {
        "a4".parse().expect("A4 is built in")
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, None)
    }
}
