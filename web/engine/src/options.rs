//! A form's values, by the names of the command's flags.

use crate::fault::{Fault, in_field};
use arrowmaze::{Error, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

type Read<T> = std::result::Result<Option<T>, Box<Fault>>;

/// A flag with no value has an empty list.
#[derive(Deserialize)]
pub struct Options(BTreeMap<String, Vec<String>>);

impl Options {
    pub fn flag(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        self.0.get(name).cloned().unwrap_or_default()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.list(name).into_iter().next()
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.text(name).map(PathBuf::from)
    }

    pub fn paths(&self, name: &str) -> Vec<PathBuf> {
        self.list(name).into_iter().map(PathBuf::from).collect()
    }

    pub fn read<T>(&self, name: &str, read: impl Fn(&str) -> Result<T>) -> Read<T> {
        self.text(name).map(|text| read(&text).map_err(|error| in_field(name, error))).transpose()
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Read<T> {
        self.read(name, str::parse)
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Read<T> {
        let wrong = |_| {
            Error::input("this is not a whole number, or is too large", "write it in digits alone")
        };
        self.read(name, |text| text.trim().parse().map_err(wrong))
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Read<T> {
        let chosen =
            |text: &str| choices.iter().find(|choice| choice.0 == text).map(|choice| choice.1);
        self.read(name, |text| {
            chosen(text)
                .ok_or_else(|| Error::input("this is not one of the choices", "choose again"))
        })
    }
}
