//! Every word that is printed, so that a page can be reworded or translated.

use super::language::{Grammar, NAME_KEY};
use super::{Language, TomlFile};
use crate::error::{Error, Result};
use crate::text::one_paragraph;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Arc, LazyLock};
use toml::de::{DeTable, DeValue};

type Phrases = BTreeMap<String, Vec<String>>;

/// Values for a phrase's `{placeholders}`.
pub(crate) type Fills<'a> = &'a [(&'a str, &'a dyn Display)];

const LANGUAGE_KEY: &str = "language";
const DECIMAL_KEY: &str = "decimal_mark";

static ENGLISH: LazyLock<Wording> = LazyLock::new(|| {
    let mut phrases = Phrases::new();
    let file = TomlFile { name: "wording.toml", text: Wording::TEMPLATE };
    let add = &mut |key: String, lines: Vec<String>| {
        phrases.insert(key, lines);
        Ok(())
    };
    visit_file(&file, add).expect("the built-in wording is valid");
    let grammar = Grammar::of(Language::default().code()).ok().map(Arc::new);
    Wording(Arc::new(Words { phrases, given: BTreeMap::new(), grammar, decimal_mark: '.' }))
});

/// The printed words of sheets, kits and books. The default is English.
#[derive(Clone, Debug)]
pub struct Wording(Arc<Words>);

#[derive(Clone, Debug)]
struct Words {
    phrases: Phrases,
    /// The keys that a file has laid over the English, with that file's language.
    given: BTreeMap<String, Option<Arc<Grammar>>>,
    /// Unknown for a file that declares no language, since it may be in any.
    grammar: Option<Arc<Grammar>>,
    decimal_mark: char,
}

impl From<Language> for Wording {
    fn from(language: Language) -> Self {
        if language == Language::default() {
            return Self::default();
        }
        let file = TomlFile { name: language.code(), text: language.file() };
        let grammar = Grammar::of(language.code()).ok().map(Arc::new);
        ENGLISH.under(&file, grammar).expect("the built-in languages are valid")
    }
}

impl Default for Wording {
    fn default() -> Self {
        ENGLISH.clone()
    }
}

impl Wording {
    pub(crate) const TEMPLATE: &str = include_str!("../../templates/wording.toml");

    /// Reads a wording file; what it leaves out stays in English, or in the built-in language
    /// that it declares. `name` is for messages.
    /// Bytes that are neither UTF-8 nor marked are read in their likeliest encoding.
    ///
    /// # Errors
    /// On a key or a `{placeholder}` that the built-in wording does not have.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::from_text(name, &TomlFile::decode(bytes, name)?.text, None)
    }

    /// As [`read`](Self::read), with `language` for what the file leaves out.
    ///
    /// # Errors
    /// As for `read`.
    pub fn read_over(language: Language, name: &str, bytes: &[u8]) -> Result<Self> {
        Self::from_text(name, &TomlFile::decode(bytes, name)?.text, Some(language))
    }

    pub(crate) fn from_text(name: &str, text: &str, chosen: Option<Language>) -> Result<Self> {
        let (file, mut declared) = (TomlFile { name, text }, None);
        visit_file(&file, &mut |key, lines| {
            if key == LANGUAGE_KEY {
                declared = Some(Arc::new(Grammar::of(&lines.join(" "))?));
            }
            Ok(())
        })?;
        let built_in = chosen.or_else(|| declared.as_ref()?.tag.parse().ok());
        let base = Self::from(built_in.unwrap_or_default());
        base.under(&file, declared.or_else(|| chosen.and(base.0.grammar.clone())))
    }

    /// These words, with those of a file in the language `grammar` laid over them.
    fn under(&self, file: &TomlFile<'_>, grammar: Option<Arc<Grammar>>) -> Result<Self> {
        let (english, mut words) = (&ENGLISH.0.phrases, Words { grammar, ..(*self.0).clone() });
        visit_file(file, &mut |key, lines| {
            match key.as_str() {
                LANGUAGE_KEY | NAME_KEY => {}
                DECIMAL_KEY => words.decimal_mark = decimal_mark(&lines.concat())?,
                _ => {
                    let settings = [LANGUAGE_KEY, NAME_KEY, DECIMAL_KEY];
                    let known = english.keys().map(String::as_str).chain(settings);
                    let unknown = || Error::unknown("key", &key, &known.collect::<Vec<_>>());
                    let english = english.get(&key).ok_or_else(unknown)?;
                    check_phrase(&key, english, &lines, words.grammar.as_deref())?;
                    words.given.insert(key.clone(), words.grammar.clone());
                    words.phrases.insert(key, lines);
                }
            }
            Ok(())
        })?;
        Ok(Self(Arc::new(words)))
    }

    /// The tag of its language, if that is known.
    pub(crate) fn language(&self) -> Option<&str> {
        self.0.grammar.as_ref().map(|grammar| grammar.tag.as_str())
    }

    pub(crate) fn decimal_mark(&self) -> char {
        self.0.decimal_mark
    }

    /// The keys that may be printed, and that no file has given.
    pub(crate) fn left_in_english(&self) -> impl Iterator<Item = &String> {
        self.0.phrases.keys().filter(|key| is_printed(key) && !self.0.given.contains_key(*key))
    }

    /// These words, with the phrase `other` in place of `key`.
    pub(crate) fn saying_instead(&self, key: &str, other: &str) -> Self {
        let mut words = (*self.0).clone();
        words.phrases.insert(key.into(), self.list(other).to_vec());
        Self(Arc::new(words))
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.phrases.contains_key(key)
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
        self.0.phrases.get(key).map_or(&[], Vec::as_slice)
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

    /// `a; b; c`, with the `mark` that is `semicolon` or `colon`, spaced as the language likes.
    pub(crate) fn parted<T: Display>(
        &self,
        mark: &str,
        entries: impl IntoIterator<Item = T>,
    ) -> String {
        let key = format!("common.{mark}");
        let join = |first, last| self.say(&key, &[("first", &first), ("last", &last)]);
        entries.into_iter().map(|entry| entry.to_string()).reduce(join).unwrap_or_default()
    }

    /// The form of a plural that suits `number`, by the rules of the language that it is in.
    pub(crate) fn form(&self, key: &str, number: usize) -> &str {
        debug_assert!(is_plural(key, ENGLISH.list(key)), "`is_plural` must know of {key}");
        let forms = self.list(key);
        let grammar = self.0.given.get(key).and_then(Option::as_deref);
        let form = match grammar.filter(|grammar| grammar.form_count() == forms.len()) {
            Some(grammar) => forms.get(grammar.form(number)),
            None if number == 1 => forms.first(),
            None => forms.last(),
        };
        form.map_or("", String::as_str)
    }

    /// A plural, with `number` for its `{n}`.
    pub(crate) fn count(&self, key: &str, number: usize) -> String {
        filled(self.form(key, number), &[("n", &number)])
    }
}

/// Whether a key's English is ever printed. The rest are there for older files to give.
fn is_printed(key: &str) -> bool {
    static RETIRED: LazyLock<Vec<String>> = LazyLock::new(|| {
        let (mut table, mut keys) = ("", Vec::new());
        for line in Wording::TEMPLATE.lines() {
            table = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(table);
            let entry = line.strip_suffix("# No longer printed.").and_then(|it| it.split_once(' '));
            keys.extend(entry.map(|(name, _)| format!("{table}.{name}")));
        }
        keys
    });
    !RETIRED.iter().any(|it| it == key) && ENGLISH.list(key).iter().any(|line| !line.is_empty())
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

fn decimal_mark(text: &str) -> Result<char> {
    text.parse().ok().filter(|mark| ['.', ',', '٫'].contains(mark)).ok_or_else(|| {
        Error::input(format!("`{DECIMAL_KEY}` is not a point or a comma"), "write \".\" or \",\"")
    })
}

/// Whether a phrase's entries are forms for different numbers. Other pairs are two phrases.
fn is_plural(key: &str, english: &[String]) -> bool {
    const WITH_NO_NUMBER: [&str; 2] = ["answer.title", "kinds.orientation.stance_counters"];
    matches!(english, [_, other] if other.contains("{n}") || WITH_NO_NUMBER.contains(&key))
}

fn check_plural(key: &str, count: usize, grammar: Option<&Grammar>) -> Result<()> {
    let needed = grammar.map_or(2, Grammar::form_count);
    // A language that CLDR does not know has one form there, and may well need two.
    if count == needed || (count, needed) == (2, 1) {
        return Ok(());
    }
    let fix = match grammar {
        Some(grammar) => format!("give the forms of `{}`: {}", grammar.tag, grammar.examples()),
        None => "give a form for one and a form for other numbers, or name a language that \
                 counts otherwise on the file's first line, as in `language = \"pl\"`"
            .into(),
    };
    Err(Error::input(format!("`{key}` has {count} entries, and needs {needed}"), fix))
}

fn check_phrase(
    key: &str,
    english: &[String],
    lines: &[String],
    grammar: Option<&Grammar>,
) -> Result<()> {
    let allowed = placeholders(english);
    if let Some(stray) = placeholders(lines).into_iter().find(|name| !allowed.contains(name)) {
        return Err(match allowed.is_empty() {
            true => Error::input(format!("`{key}` has no placeholders"), "take out the braces"),
            false => Error::unknown("placeholder", stray, &allowed),
        });
    }
    if is_plural(key, english) {
        return check_plural(key, lines.len(), grammar);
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
                entries.iter().map(|e| e.get_ref().as_str().map(one_paragraph)).collect()
            }
            other => other.as_str().map(|line| vec![one_paragraph(line)]),
        };
        let not_text = || Error::input(format!("`{key}` is not text"), "put it in quotes");
        file.convert(name, |_| visit(key.clone(), lines.ok_or_else(not_text)?))?;
    }
    Ok(())
}

mod routes;
#[cfg(test)]
mod tests;
