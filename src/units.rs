//! Lengths as people type them. Layout works in points, 72 to the inch.

use crate::error::{Error, Result, quoted};
use std::str::FromStr;

pub(crate) const INCH: f64 = 72.0;
pub(crate) const MM: f64 = INCH / 25.4;

const UNITS: [(&[&str], f64, bool); 6] = [
    (&["mm", "millimetre", "millimeter"], MM, false),
    (&["cm", "centimetre", "centimeter"], 10.0 * MM, false),
    (&["m", "metre", "meter"], 1000.0 * MM, false),
    (&["in", "inch", "inche", "\"", "″", "”", "''"], INCH, true),
    (&["ft", "foot", "feet", "'", "′", "’"], 12.0 * INCH, true),
    (&["pt", "point"], 1.0, false),
];

/// A distance. Parses from `60cm`, `0,6 m`, `24in`, `2 ft 6 in` and the like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length {
    pub(crate) points: f64,
    /// Typed in inches or feet, so the reader wants answers in those.
    pub(crate) imperial: bool,
}

impl Length {
    /// The distance in millimetres.
    pub fn millimetres(self) -> f64 {
        self.points / MM
    }

    /// Reads a width and a depth, such as `4x5m` or `12 ft by 15 ft`.
    ///
    /// # Errors
    /// If there are not two lengths above zero, or neither has a unit.
    pub fn pair(text: &str) -> Result<(Self, Self)> {
        Self::parse_pair(text, None)
    }

    /// Reads a length; a bare number is in `assumed`, or an error if there is none.
    pub(crate) fn parse(text: &str, assumed: Option<&str>) -> Result<Self> {
        let wrong = |why: &str| {
            Error::input(
                format!("{} is not a length: {why}", quoted(text)),
                "write a number and a unit (mm, cm, m, in or ft), such as 60cm or 0,6m",
            )
        };
        let lower = text.to_lowercase().replace(['−', '–'], "-");
        let (sign, mut rest) = match lower.trim().strip_prefix('-') {
            Some(rest) => (-1.0, rest),
            None => (1.0, lower.trim().trim_start_matches('+')),
        };
        let mut total = Self::default();
        let mut last_unit = None;
        loop {
            let (digits, after) =
                rest.split_at(rest.find(|c| !is_numeral(c)).unwrap_or(rest.len()));
            let (unit, after) = after.split_at(after.find(is_numeral).unwrap_or(after.len()));
            let number = parse_number(digits).map_err(wrong)?;
            let unit = match (unit.trim(), assumed) {
                ("", Some(assumed)) if last_unit.is_none() && after.is_empty() => assumed,
                ("", _) => return Err(wrong("a number has no unit")),
                (unit, _) => unit.strip_suffix('s').unwrap_or(unit),
            };
            let &(_, points, imperial) = (UNITS.iter().find(|(names, ..)| names.contains(&unit)))
                .ok_or_else(|| wrong("the unit is unknown"))?;
            // Only "2 ft 6 in" and "1 m 20 cm" add up; "4m 5m" is a slip.
            if last_unit.is_some_and(|last| points >= last || imperial != total.imperial) {
                return Err(wrong("it holds two lengths"));
            }
            total = Self { points: total.points + sign * number * points, imperial };
            (last_unit, rest) = (Some(points), after);
            if rest.is_empty() {
                return Ok(total);
            }
        }
    }

    /// Reads two positive lengths such as `4x5m` or `6 x 9`; a unit given once serves both.
    pub(crate) fn parse_pair(text: &str, assumed: Option<&str>) -> Result<(Self, Self)> {
        let wrong = || {
            Error::input(
                format!("{} is not a width and a height", quoted(text)),
                "write two lengths above zero with an x between them, such as 4x5m or 6x9in",
            )
        };
        let (first, second) = split_pair(text).ok_or_else(wrong)?;
        let unit = |part: &str| {
            let unit = part.trim_start_matches(|c| is_numeral(c) || c == '-');
            let unit = unit.split(is_numeral).next().unwrap_or_default().trim();
            (!unit.is_empty()).then(|| unit.strip_suffix('s').unwrap_or(unit).to_owned())
        };
        let shared = unit(second.trim()).or(unit(first.trim()));
        let assumed = shared.as_deref().or(assumed);
        if assumed.is_none() && first.contains(is_numeral) {
            let fix = format!(
                "add one (mm, cm, m, in or ft), as in {0}m or {0}in",
                text.trim().chars().take(20).collect::<String>().replace(char::is_control, " ")
            );
            return Err(Error::input(format!("{} has no unit", quoted(text)), fix));
        }
        let pair = (Self::parse(&first, assumed)?, Self::parse(&second, assumed)?);
        if pair.0.points > 0.0 && pair.1.points > 0.0 { Ok(pair) } else { Err(wrong()) }
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, None)
    }
}

fn is_numeral(character: char) -> bool {
    character.is_ascii_digit() || character == '.' || character == ','
}

fn parse_number(digits: &str) -> std::result::Result<f64, &'static str> {
    if let Some((whole, fraction)) = digits.split_once(',')
        && fraction.len() == 3
        && !whole.trim_start_matches('0').is_empty()
    {
        return Err("the comma could mark thousands or decimals");
    }
    match digits.replace(',', ".").parse::<f64>() {
        Ok(number) if number < 1e6 => Ok(number),
        Ok(_) => Err("the number is too large"),
        Err(_) => Err("it does not start with a number"),
    }
}

/// The two sides of `a x b`, in lower case.
pub(crate) fn split_pair(text: &str) -> Option<(String, String)> {
    let text = text.to_lowercase().replace("by", "x");
    let (first, second) = text.split_once(['x', '×', '*', '✕', 'х'])?;
    Some((first.to_owned(), second.to_owned()))
}

/// A number with at most `places` decimals and no trailing zeros.
pub(crate) fn decimal(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0".into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_read_as_typed() {
        let cases = [
            ("60cm", 600.0),
            ("60 cm", 600.0),
            ("60\u{a0}CM", 600.0),
            ("0,6m", 600.0),
            (".6 metres", 600.0),
            ("24\"", 609.6),
            ("24 inches", 609.6),
            ("2 ft 6 in", 762.0),
            ("2'6\"", 762.0),
            ("-1,5mm", -1.5),
        ];
        for (text, millimetres) in cases {
            let read = text.parse::<Length>().unwrap().millimetres();
            assert!((read - millimetres).abs() < 1e-9, "{text} read as {read}");
        }
        for text in ["", "60", "cm", "1,200mm", "1.2.3m", "4m 5m", "1e9m", "NaN", "6 0cm", "2ft 6"]
        {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_unit_given_once_serves_both_sides() {
        for text in ["4x5m", "4m x 5", "4 by 5 metres", "400cm×5m", "4,0 X 5,0 m"] {
            let (width, height) = Length::parse_pair(text, None).unwrap();
            assert_eq!((width.millimetres().round(), height.millimetres().round()), (4e3, 5e3));
        }
        assert_eq!(Length::parse_pair("6 x 9", Some("in")).unwrap().0.points, 432.0);
        assert!(Length::parse_pair("4x5", None).is_err());
        assert!(Length::parse_pair("0x5m", None).is_err());
    }
}
