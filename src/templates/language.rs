//! The built-in languages, and how any language counts.

use super::{LANGUAGES, Wording};
use crate::error::{Error, Result, quoted};
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

/// A language whose wording is built in. The default is English.
///
/// ```
/// use arrowmaze::{Language, SheetOptions, Wording};
///
/// let german: Language = "de-AT".parse()?;
/// assert_eq!((german.code(), german.name()), ("de", "Deutsch"));
/// let mut options = SheetOptions::default();
/// options.wording = Wording::from(german);
/// # Ok::<(), arrowmaze::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(Option<usize>);

impl Language {
    /// English, then the others in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain((0..LANGUAGES.len()).map(Some)).map(Self)
    }

    /// Its code, such as `de`.
    pub fn code(self) -> &'static str {
        self.0.map_or("en", |index| LANGUAGES[index].0)
    }

    /// What it calls itself, such as `Deutsch`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let name = |(code, text): &(&str, &str)| {
                let table: toml::Table = text.parse().unwrap_or_default();
                table.get(NAME_KEY).and_then(toml::Value::as_str).unwrap_or(code).to_owned()
            };
            LANGUAGES.iter().map(name).collect()
        });
        self.0.map_or("English", |index| &NAMES[index])
    }

    /// Its wording file.
    pub(crate) fn file(self) -> &'static str {
        self.0.map_or(Wording::TEMPLATE, |index| LANGUAGES[index].1)
    }
}

/// The key under which a wording file names its language.
pub(super) const NAME_KEY: &str = "language_name";

impl FromStr for Language {
    type Err = Error;

    /// Takes a code or a language's own name. A region that is not built in is dropped.
    fn from_str(text: &str) -> Result<Self> {
        let typed = text.trim().to_lowercase().replace('_', "-");
        let cuts = typed.rmatch_indices(['-', '.']).map(|(at, _)| &typed[..at]);
        let by_code = |code: &str| Self::all().find(|it| it.code().eq_ignore_ascii_case(code));
        let by_name = || Self::all().find(|it| it.name().to_lowercase() == typed);
        [typed.as_str()].into_iter().chain(cuts).find_map(by_code).or_else(by_name).ok_or_else(|| {
            let codes: Vec<&str> = Self::all().map(Self::code).collect();
            let fix = format!(
                "use one of: {}. For another, translate the file that `arrowmaze new wording` writes",
                codes.join(", ")
            );
            Error::input(format!("unknown language {}", quoted(text)), fix)
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Language({self})")
    }
}

/// Any language, built in or not, with its plural forms as CLDR gives them.
#[derive(Debug)]
pub(super) struct Grammar {
    /// As BCP 47 writes it.
    pub tag: String,
    id: LanguageIdentifier,
    /// The forms that whole numbers take, in CLDR's order, each with the first few that take it.
    forms: Vec<(PluralCategory, Vec<usize>)>,
}

impl Grammar {
    pub fn of(tag: &str) -> Result<Self> {
        /// Every form has shown by here, but for one that some languages keep for millions.
        const ENOUGH: usize = 200;
        const EXAMPLES: usize = 3;
        let id: LanguageIdentifier = tag.trim().replace('_', "-").parse().map_err(|_| {
            let cause = format!("{} is not a language code", quoted(tag));
            Error::input(cause, "write one such as \"pl\" or \"pt-BR\"")
        })?;
        let rules = rules(&id);
        // `PluralCategory::all` is in the order of the alphabet, not that of CLDR.
        use PluralCategory::{Few, Many, One, Other, Two, Zero};
        let forms = [Zero, One, Two, Few, Many, Other].into_iter().filter_map(|form| {
            let numbers = (0..ENOUGH).filter(|&number| form_of(rules.as_ref(), number) == form);
            Some((form, numbers.take(EXAMPLES).collect::<Vec<_>>())).filter(|it| !it.1.is_empty())
        });
        Ok(Self { tag: id.to_string(), forms: forms.collect(), id })
    }

    pub fn form_count(&self) -> usize {
        self.forms.len()
    }

    /// Which of a phrase's forms suits `number`.
    pub fn form(&self, number: usize) -> usize {
        let form = form_of(rules(&self.id).as_ref(), number);
        self.forms.iter().position(|known| known.0 == form).unwrap_or(self.forms.len() - 1)
    }

    /// What the forms are for: `for 1; for 2, 3, 4…`.
    pub fn examples(&self) -> String {
        let example = |(_, numbers): &(_, Vec<usize>)| {
            let listed: Vec<String> = numbers.iter().map(usize::to_string).collect();
            format!("for {}{}", listed.join(", "), if listed.len() > 2 { "…" } else { "" })
        };
        self.forms.iter().map(example).collect::<Vec<_>>().join("; ")
    }
}

/// Looked up at each use, since they cannot be shared between threads.
fn rules(id: &LanguageIdentifier) -> Option<PluralRules> {
    PluralRules::try_new_cardinal(id.into()).ok()
}

fn form_of(rules: Option<&PluralRules>, number: usize) -> PluralCategory {
    rules.map_or(PluralCategory::Other, |rules| rules.category_for(number))
}
