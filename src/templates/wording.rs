//! Every word that is printed, so that a page can be reworded or translated.

use super::TomlFile;
use crate::error::{Error, Result};
use crate::text::one_line;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Arc, LazyLock};
use toml::de::{DeTable, DeValue};

type Phrases = BTreeMap<String, Vec<String>>;

/// Values for a phrase's `{placeholders}`.
pub(crate) type Fills<'a> = &'a [(&'a str, &'a dyn Display)];

static ENGLISH: LazyLock<Wording> = LazyLock::new(|| {
    let mut phrases = Phrases::new();
    let file = TomlFile { name: "wording.toml", text: Wording::TEMPLATE };
    let add = &mut |key: String, lines: Vec<String>| {
        phrases.insert(key, lines);
        Ok(())
    };
    visit_file(&file, add).expect("the built-in wording is valid");
    Wording(Arc::new(phrases))
});

/// The printed words of sheets, kits and books. The default is English.
#[derive(Clone, Debug)]
pub struct Wording(Arc<Phrases>);

impl Default for Wording {
    fn default() -> Self {
        ENGLISH.clone()
    }
}

impl Wording {
    pub(crate) const TEMPLATE: &str = include_str!("../../templates/wording.toml");

    /// Reads a wording file; what it leaves out stays in English. `name` is for messages.
    /// Bytes that are neither UTF-8 nor marked are read in their likeliest encoding.
    ///
    /// # Errors
    /// On a key or a `{placeholder}` that the built-in wording does not have.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::from_text(name, &TomlFile::decode(bytes, name)?.text)
    }

    pub(crate) fn from_text(name: &str, text: &str) -> Result<Self> {
        let mut phrases = Phrases::clone(&ENGLISH.0);
        visit_file(&TomlFile { name, text }, &mut |key, lines| {
            let known = || ENGLISH.0.keys().collect::<Vec<_>>();
            let english =
                ENGLISH.0.get(&key).ok_or_else(|| Error::unknown("key", &key, &known()))?;
            check_phrase(&key, english, &lines)?;
            phrases.insert(key, lines);
            Ok(())
        })?;
        Ok(Self(Arc::new(phrases)))
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Whether a file words `older` but leaves `newer` in English, as one does that was written
    /// before there was a `newer`.
    pub(crate) fn sets_only(&self, older: &str, newer: &str) -> bool {
        let is_set = |key: &str| self.has(key) && self.list(key) != ENGLISH.list(key);
        is_set(older) && !is_set(newer)
    }

    /// The entries of a phrase that is a list.
    pub(crate) fn list(&self, key: &str) -> &[String] {
        debug_assert!(self.has(key), "no wording for {key}");
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        self.list(key).first().map_or("", String::as_str)
    }

    pub(crate) fn say(&self, key: &str, fills: Fills<'_>) -> String {
        filled(self.get(key), fills)
    }

    /// `a, b and c`, with the `joiner` that is `and` or `or`.
    pub(crate) fn listed(&self, joiner: &str, entries: &[String]) -> String {
        match entries {
            [first @ .., last] if !first.is_empty() => self
                .say(&format!("common.{joiner}"), &[("first", &first.join(", ")), ("last", last)]),
            _ => entries.concat(),
        }
    }

    /// A written route, with the words that pages print at its two ends put into English.
    pub(crate) fn with_english_ends(&self, route: &str) -> String {
        let in_english = |part: &str| {
            let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
            let is_typed = |end: &&str| {
                self.get(&format!("common.{end}")).to_lowercase() == word.to_lowercase()
            };
            let english =
                ["start", "finish"].into_iter().find(is_typed).filter(|_| word.chars().count() > 1);
            format!("{}{}", english.unwrap_or(word), &part[word.len()..])
        };
        let is_english = Arc::ptr_eq(&self.0, &ENGLISH.0);
        if is_english {
            route.into()
        } else {
            route.split_inclusive(|c: char| !c.is_alphanumeric()).map(in_english).collect()
        }
    }

    /// A phrase with a form for one and a form for any other `{n}`.
    pub(crate) fn count(&self, key: &str, number: usize) -> String {
        let forms = self.list(key);
        let form = if number == 1 { forms.first() } else { forms.last() };
        filled(form.map_or("", String::as_str), &[("n", &number)])
    }
}

/// Fills in one pass, so that braces in a user's title stay as they are.
pub(crate) fn filled(phrase: &str, fills: Fills<'_>) -> String {
    let mut parts = phrase.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let fill = part.split_once('}').and_then(|(name, rest)| {
            fills.iter().find(|fill| fill.0 == name).map(|fill| format!("{}{rest}", fill.1))
        });
        text.push_str(&fill.unwrap_or_else(|| format!("{{{part}")));
    }
    text
}

fn placeholders(lines: &[String]) -> Vec<&str> {
    let parts = lines.iter().flat_map(|line| line.split('{').skip(1));
    parts.filter_map(|part| part.split_once('}')).map(|(name, _)| name).collect()
}

fn check_phrase(key: &str, english: &[String], lines: &[String]) -> Result<()> {
    let allowed = placeholders(english);
    if let Some(stray) = placeholders(lines).into_iter().find(|name| !allowed.contains(name)) {
        return Err(match allowed.is_empty() {
            true => Error::input(format!("`{key}` has no placeholders"), "take out the braces"),
            false => Error::unknown("placeholder", stray, &allowed),
        });
    }
    let is_free_list = key.ends_with("rules") || key.ends_with("steps");
    if lines.is_empty() || lines.len() != english.len() && !is_free_list {
        let cause = format!("`{key}` has {} entries, and needs {}", lines.len(), english.len());
        return Err(Error::input(cause, "follow the file that `arrowmaze new wording` writes"));
    }
    Ok(())
}

type Visitor<'a> = &'a mut dyn FnMut(String, Vec<String>) -> Result<()>;

fn visit_file(file: &TomlFile<'_>, visit: Visitor<'_>) -> Result<()> {
    // The typed parse explains faults of syntax; the untyped one keeps each key's place.
    file.parse::<toml::Table>()?;
    let root = DeTable::parse_recoverable(file.text).0;
    visit_table(file, "", root.get_ref(), visit)
}

fn visit_table(
    file: &TomlFile<'_>,
    prefix: &str,
    table: &DeTable<'_>,
    visit: Visitor<'_>,
) -> Result<()> {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref());
        let lines = match value.get_ref() {
            DeValue::Table(inner) => {
                visit_table(file, &format!("{key}."), inner, visit)?;
                continue;
            }
            DeValue::Array(entries) => {
                entries.iter().map(|e| e.get_ref().as_str().map(one_line)).collect()
            }
            other => other.as_str().map(|line| vec![one_line(line)]),
        };
        let not_text = || Error::input(format!("`{key}` is not text"), "put it in quotes");
        file.convert(name, |_| visit(key.clone(), lines.ok_or_else(not_text)?))?;
    }
    Ok(())
}
