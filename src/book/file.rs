//! Book files. Users keep these, so a key may be added but never changed or dropped.

use super::isbn;
use super::own::{OwnFiles, PageFields, PagePlan, checked_volume};
use super::ramp::Ramp;
use super::sizes::Sizes;
use crate::error::{Error, Place, Result, find_named, quoted};
use crate::generate::Recipe;
use crate::layout::{BookOptions, CoverOptions, check_per_page, check_year};
use crate::rules::Kind;
use crate::scene::Ink;
use crate::templates::{Language, Paper, TomlFile};
use serde::Deserialize;
use std::path::{Path, PathBuf};

use toml::{Spanned, Value};

type Field<T> = Option<Spanned<T>>;

/// Columns are counted no further, in case all sections are written on one line.
const LONGEST_LINE: usize = 1000;
const USUAL_SECTION_COUNT: usize = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BookFields {
    title: Option<String>,
    subtitle: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    year: Field<u16>,
    isbn: Field<Value>,
    introduction: Option<String>,
    blurb: Option<String>,
    seed: Option<u64>,
    printer: Field<String>,
    trim: Field<String>,
    #[serde(alias = "paper_color", alias = "paper")]
    paper_colour: Field<String>,
    #[serde(alias = "cover_color")]
    cover_colour: Field<String>,
    cover_design: Field<String>,
    cover_art: Option<String>,
    front_picture: Option<String>,
    cover_template: Option<bool>,
    logo: Option<String>,
    volume: Field<i64>,
    ages: Option<Value>,
    #[serde(default, alias = "pages")]
    page: Vec<Spanned<PageFields>>,
    large_print: Option<bool>,
    hints: Option<bool>,
    hide: Field<Value>,
    theme: Field<String>,
    booklet: Option<bool>,
    font: Option<String>,
    bold_font: Field<String>,
    wording: Option<String>,
    language: Field<String>,
    link: Field<String>,
    #[serde(default)]
    exclude: Vec<String>,
    #[serde(default, alias = "sections")]
    section: Vec<Spanned<SectionFields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SectionFields {
    title: Option<String>,
    introduction: Option<String>,
    per_page: Field<usize>,
    file: Option<String>,
    keep_order: Option<bool>,
    kind: Field<String>,
    level: Field<Value>,
    size: Field<Value>,
    moves: Field<Value>,
    count: Option<usize>,
    warm_up: Option<usize>,
    seed: Option<u64>,
    switchers: Option<usize>,
    circles: Option<bool>,
    effort: Option<u32>,
}

/// Where a section's mazes come from.
pub(crate) enum Source {
    /// A section has `seed`, or else the book's.
    Recipe {
        ramp: Ramp,
        seed: Option<u64>,
    },
    File {
        path: PathBuf,
        keep_order: bool,
    },
}

pub(crate) struct SectionPlan {
    pub title: Option<String>,
    pub introduction: Option<String>,
    pub per_page: usize,
    pub source: Source,
    /// Where the file describes it, for messages.
    pub place: Option<Place>,
}

impl SectionPlan {
    pub fn ramp(&self) -> Option<&Ramp> {
        match &self.source {
            Source::Recipe { ramp, .. } => Some(ramp),
            Source::File { .. } => None,
        }
    }

    pub fn blamed(&self, error: Error) -> Error {
        match &self.place {
            Some(place) => error.at(place),
            None => error,
        }
    }
}

/// A book as its file describes it, with paths made relative to the working folder.
#[derive(Default)]
pub(crate) struct BookFile {
    pub options: BookOptions,
    pub seed: Option<u64>,
    /// A printer's name or file, and where it is given.
    pub printer: Option<(String, Place)>,
    pub folder: PathBuf,
    pub own: OwnFiles,
    pub font: Option<PathBuf>,
    pub bold_font: Option<PathBuf>,
    pub wording: Option<PathBuf>,
    pub language: Option<Language>,
    pub exclude: Vec<PathBuf>,
    pub sections: Vec<SectionPlan>,
}

/// `size = 5` and `moves = 20` read as if they had quotes, and a list as its entries with commas.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(list) => list.iter().map(text_of).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

impl BookFile {
    pub fn read(path: &Path, text: &str) -> Result<Self> {
        let name = path.display().to_string();
        let file = TomlFile { name: &name, text };
        let fields: BookFields = file.parse()?;
        let folder = path.parent().unwrap_or(Path::new(""));
        // A file written on Windows must open anywhere.
        let beside = |path: &String| folder.join(path.replace('\\', "/"));
        let colour_of_paper =
            |name: &String| find_named("paper colour", name, ["white", "cream"], |c| (*c).into());
        let options = BookOptions {
            isbn: file.optional(&fields.isbn, |isbn| isbn::checked(&text_of(isbn)))?,
            trim: file.optional(&fields.trim, |trim| Paper::trim(trim))?,
            cream: file.optional(&fields.paper_colour, colour_of_paper)? == Some("cream"),
            cover_colour: file.optional(&fields.cover_colour, |colour| hex_colour(colour))?,
            cover: CoverOptions {
                design: file.optional(&fields.cover_design, |name| name.parse())?,
                ages: fields.ages.as_ref().map(text_of),
                with_template: fields.cover_template.unwrap_or(false),
                ..CoverOptions::default()
            },
            volume: file.optional(&fields.volume, |&volume| checked_volume(volume))?,
            link: file.optional(&fields.link, |link| link.parse())?,
            hide: file.optional(&fields.hide, |parts| text_of(parts).parse())?.unwrap_or_default(),
            theme: file.optional(&fields.theme, |name| name.parse())?,
            year: file.optional(&fields.year, |&year| check_year(year).map(|()| year))?,
            title: fields.title,
            subtitle: fields.subtitle,
            author: fields.author,
            copyright: fields.copyright,
            introduction: fields.introduction,
            blurb: fields.blurb,
            large_print: fields.large_print.unwrap_or(false),
            without_hints: fields.hints == Some(false),
            booklet: fields.booklet.unwrap_or(false),
            ..BookOptions::default()
        };
        let bold_font = |name: &String| match fields.font {
            Some(_) => Ok(beside(name)),
            None => {
                Err(Error::input("there is a `bold_font` but no `font`", "give both, or neither"))
            }
        };
        // Counting from the top for each of thousands of sections would take seconds.
        let (mut counted, mut line) = (0, 1);
        let section = |fields: Spanned<SectionFields>| {
            let before = &text[..fields.span().start];
            line += before.get(counted..).map_or(0, |skipped| skipped.matches('\n').count());
            counted = before.len();
            let column = before.chars().rev().take_while(|&c| c != '\n').take(LONGEST_LINE).count();
            let place = Place::in_text(&name, line, column + 1);
            fields.into_inner().plan(&file, &beside, &place).map_err(|error| error.at(place))
        };
        Ok(Self {
            options,
            seed: fields.seed,
            printer: fields
                .printer
                .map(|name| (name.get_ref().clone(), file.place(name.span().start))),
            folder: folder.into(),
            own: OwnFiles {
                front_picture: fields.front_picture.as_ref().map(beside),
                cover_art: fields.cover_art.as_ref().map(beside),
                logo: fields.logo.as_ref().map(beside),
                pages: fields
                    .page
                    .into_iter()
                    .map(|page| PagePlan::read(page, &file, &beside))
                    .collect::<Result<_>>()?,
            },
            font: fields.font.as_ref().map(beside),
            bold_font: file.optional(&fields.bold_font, bold_font)?,
            wording: fields.wording.as_ref().map(beside),
            language: file.optional(&fields.language, |code| code.parse())?,
            exclude: fields.exclude.iter().map(beside).collect(),
            sections: fields.section.into_iter().map(section).collect::<Result<_>>()?,
        })
    }

    /// The kind of the first section that has a recipe.
    pub fn first_kind(&self) -> Option<Kind> {
        self.sections.iter().find_map(|section| Some(section.ramp()?.recipe.kind))
    }

    pub fn ramps(&mut self) -> impl Iterator<Item = &mut Ramp> {
        self.sections.iter_mut().filter_map(|section| match &mut section.source {
            Source::Recipe { ramp, .. } => Some(ramp),
            Source::File { .. } => None,
        })
    }

    /// Shares `total` puzzles among the recipes in their present proportions.
    pub fn spread(&mut self, total: usize) {
        // These products overflow the 32 bits of WebAssembly's `usize`.
        let whole: u64 = self.ramps().map(|ramp| ramp.recipe.count as u64).sum();
        let (mut counted, mut given) = (0, 0);
        for Ramp { recipe, .. } in self.ramps() {
            counted += recipe.count as u64;
            let due = (total as u64 * counted).div_ceil(whole) as usize;
            (recipe.count, given) = (due - given, due);
        }
        self.sections.retain(|section| section.ramp().is_none_or(|ramp| ramp.recipe.count > 0));
    }
}

impl SectionFields {
    fn plan(
        self,
        file: &TomlFile<'_>,
        beside: &dyn Fn(&String) -> PathBuf,
        place: &Place,
    ) -> Result<SectionPlan> {
        let recipe = Recipe {
            kind: file.optional(&self.kind, |name| name.parse())?.unwrap_or_default(),
            moves: file.optional(&self.moves, |moves| text_of(moves).parse())?,
            count: self.count.unwrap_or(USUAL_SECTION_COUNT),
            switchers: self.switchers.unwrap_or(0),
            circles: self.circles.unwrap_or(false),
            effort: self.effort.unwrap_or(1),
            ..Recipe::default()
        };
        let levels = file.optional(&self.level, |levels| text_of(levels).parse())?;
        let sizes =
            file.optional(&self.size, |sizes| Sizes::parse(&text_of(sizes), recipe.kind))?;
        let has_recipe = recipe != Recipe { count: USUAL_SECTION_COUNT, ..Recipe::default() }
            || self.kind.is_some()
            || levels.is_some()
            || sizes.is_some()
            || self.warm_up.is_some()
            || self.count.is_some()
            || self.seed.is_some();
        let source = match &self.file {
            Some(_) if has_recipe => {
                let fix =
                    "give it either `file` or the keys of a recipe, such as `level` and `count`";
                return Err(Error::input("this section has both a file and a recipe", fix));
            }
            Some(path) => {
                Source::File { path: beside(path), keep_order: self.keep_order.unwrap_or(false) }
            }
            None if self.keep_order.is_some() => {
                return Err(Error::input(
                    "`keep_order` is for a section with a `file`",
                    "remove it",
                ));
            }
            None => {
                let (sizes, warm_up) = (sizes.unwrap_or_default(), self.warm_up.unwrap_or(0));
                let ramp = Ramp { recipe, levels, sizes, warm_up };
                ramp.steps()?;
                Source::Recipe { ramp, seed: self.seed }
            }
        };
        let per_page =
            file.optional(&self.per_page, |&count| check_per_page(count).map(|()| count))?;
        Ok(SectionPlan {
            title: self.title,
            introduction: self.introduction,
            per_page: per_page.unwrap_or(1),
            source,
            place: Some(place.into()),
        })
    }
}

fn hex_colour(text: &str) -> Result<Ink> {
    let digits = text.trim().trim_start_matches('#');
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) if is_hex => Ok(Ink([red, green, blue])),
        _ => Err(Error::input(
            format!("{} is not a colour", quoted(text)),
            "give six hex digits, as in \"#16345c\"",
        )),
    }
}
