//! `book`.

use super::args::BookArgs;
use super::inputs::{Inputs, read_file};
use super::making::new_seed;
use super::outputs::{beside, folder_of};
use super::printing::{self, Format, Job, check_output, default_path};
use super::terminal;
use crate::art::KindWords;
use crate::book::{BookFile, Gathering, Identity, Source, Store};
use crate::error::{Error, Result, quoted};
use crate::layout::{book, check_per_page};
use crate::recipe::Recipe;
use crate::templates::Printer;
use crate::text::{FILE_LIMIT, counted, one_line};
use std::path::{Component, Path};

pub(super) fn run(args: &BookArgs) -> Result<()> {
    let mut inputs = Inputs::default();
    let mut plan = plan(args, &mut inputs)?;
    let mut excluded = Vec::new();
    for source in plan.exclude.chunks(1) {
        excluded.extend(inputs.mazes(source)?);
    }
    let (mut own, mut total, mut pages) = (Vec::new(), 0, 0);
    for section in &plan.sections {
        let count = match &section.source {
            Source::Recipe { recipe, .. } => {
                recipe.check().map(|()| recipe.count).map_err(|error| section.blamed(error))?
            }
            Source::File { path, .. } => {
                own.push(inputs.mazes(std::slice::from_ref(path))?);
                own[own.len() - 1].len()
            }
        };
        (total, pages) = (total + count, pages + count.div_ceil(section.per_page));
    }
    Recipe { count: total, ..Recipe::default() }.check_options()?;
    plan.options.page_size(pages)?;

    let kind = plan.recipes().next().map(|recipe| recipe.kind).unwrap_or_default();
    let usual_title = KindWords::new(&plan.options.wording, kind).get("book_title");
    let title = one_line(plan.options.title.as_deref().unwrap_or(usual_title));
    let stem = args
        .file
        .as_deref()
        .and_then(Path::file_stem)
        .map(|stem| stem.to_string_lossy().into_owned());
    let path =
        args.output.clone().unwrap_or_else(|| default_path(&stem.unwrap_or_else(|| slug(&title))));
    check_output(&inputs, Some(&path))?;
    if args.output.is_none() && args.file.is_none() && !beside(&path, ".maze").exists() {
        refuse_near_twin(&path, &title)?;
    }
    if Format::of(&path)? != Format::Pdf {
        return Err(
            Error::input("a book is written as PDF", "end the name with .pdf").at(path.display())
        );
    }

    let store_path = beside(&path, ".maze");
    let file = args.file.as_deref().map(|file| seen_from(folder_of(&path), file));
    let mut identity = Identity { title, file, seed: 0 };
    let earlier = earlier_store(&store_path, &identity, &inputs, args, plan.seed)?;
    let kept_seed =
        earlier.as_ref().filter(|_| !args.replace_mazes).map(|store| store.identity.seed);
    identity.seed = plan.seed.or(kept_seed).map_or_else(new_seed, Ok)?;
    let seed = identity.seed;
    let mut gathering = Gathering::new(
        identity,
        earlier.unwrap_or_default(),
        store_path.display().to_string(),
        excluded,
    );
    if args.replace_mazes {
        gathering.replace_all();
    }

    args.recipe.start_threads()?;
    let bar = terminal::progress("Searching", total);
    let gathered = gathering.gather(&plan.sections, own, &|| bar.inc(1))?;
    bar.set_message("Setting pages");
    let made = book(&gathered.sections, &plan.options)?;
    let mut job = Job::new(&inputs, &path);
    // The mazes go first: whatever else is cut short, they are not lost.
    let what = format!("the mazes: {} new, {} kept, seed {seed}", gathered.made, gathered.kept);
    job.file(&store_path, gathered.store.to_text()?.as_bytes(), &what)?;
    job.document("", &made.interior, &counted(total, "puzzle"))?;
    if let Some(cover) = &made.cover {
        job.document("-cover", cover, "cover")?;
    } else {
        job.warn_if_stale("-cover");
    }
    bar.finish_and_clear();
    job.finish()?;
    if gathered.set_aside > 0 {
        let (count, path) = (counted(gathered.set_aside, "earlier maze"), store_path.display());
        terminal::note(format_args!(
            "{count} left the book; {path} keeps a spare of each, for if you undo the change."
        ));
    }
    terminal::say(format_args!("Preflight for {} passed:", plan.options.printer.name))?;
    made.report.iter().try_for_each(|line| terminal::say(format_args!("  {line}")))
}

/// The book file, or the usual book, with the flags in place of its own values.
fn plan(args: &BookArgs, inputs: &mut Inputs) -> Result<BookFile> {
    let mut plan = match &args.file {
        Some(path) if path.extension().is_some_and(|extension| extension == "maze") => {
            let fix = "to print it, name it in a book file's section as `file`; to leave its mazes out, put --exclude before each such file";
            return Err(
                Error::input("this is a maze file, not a book file", fix).at(path.display())
            );
        }
        Some(path) => BookFile::read(path, &inputs.toml(path)?)?,
        None => BookFile::default(),
    };
    let flags = &args.recipe;
    if plan.sections.is_empty() {
        plan.sections = BookFile::usual_sections(flags.level.is_some() || flags.moves.is_some());
    }
    for recipe in plan.recipes() {
        *recipe = Recipe { count: recipe.count, ..flags.over(recipe.clone()) };
    }
    if let Some(count) = flags.count {
        Recipe { count, ..Recipe::default() }.check_options()?;
        plan.spread(count);
    }
    if let Some(per_page) = args.per_page {
        check_per_page(per_page)?;
        plan.sections.iter_mut().for_each(|section| section.per_page = per_page);
    }
    plan.seed = flags.seed.or(plan.seed);
    plan.exclude.extend(args.exclude.iter().cloned());

    let options = &mut plan.options;
    options.printer = match (&args.printer, &plan.printer) {
        (Some(name), _) => printer(inputs, name, Path::new(""))?,
        (None, Some((name, place))) => {
            printer(inputs, name, &plan.folder).map_err(|error| error.at(place))?
        }
        (None, None) => Printer::default(),
    };
    let (font, bold) = match &args.text.font {
        Some(font) => (Some(font.as_path()), args.text.bold_font.as_deref()),
        None => (plan.font.as_deref(), plan.bold_font.as_deref()),
    };
    options.fonts = printing::fonts(inputs, font, bold)?;
    options.wording =
        printing::wording(inputs, args.text.wording.as_deref().or(plan.wording.as_deref()))?;
    options.title = args.text.title.clone().or(options.title.take());
    options.subtitle = args.subtitle.clone().or(options.subtitle.take());
    options.author = args.author.clone().or(options.author.take());
    options.trim = args.trim.or(options.trim);
    options.booklet |= args.booklet;
    options.large_print |= args.large_print;
    Ok(plan)
}

fn printer(inputs: &mut Inputs, name: &str, folder: &Path) -> Result<Printer> {
    if name.ends_with(".toml") {
        Printer::read(name, &inputs.toml(&folder.join(name))?)
    } else {
        name.parse()
    }
}

/// The mazes of this book's last build. A file that is not this book's stops the run.
fn earlier_store(
    path: &Path,
    book: &Identity,
    inputs: &Inputs,
    args: &BookArgs,
    seed: Option<u64>,
) -> Result<Option<Store>> {
    if !path.exists() {
        return Ok(None);
    }
    let refuse = |cause: String, fix: &str| Err(Error::input(cause, fix).at(path.display()));
    let rename = "give this book another name with -o";
    if inputs.includes(path) {
        return refuse(
            "the book's mazes would go here, but this file is one of its inputs".into(),
            rename,
        );
    }
    let Some(store) = Store::read(&path.display().to_string(), &read_file(path, FILE_LIMIT)?)?
    else {
        return refuse(
            "the book's mazes would go here, but this is a file of your own".into(),
            rename,
        );
    };
    let earlier = &store.identity;
    let is_titled_alike = earlier.is_titled_like(&book.title);
    let is_same = match (&earlier.file, &book.file) {
        (Some(old), Some(new)) => {
            old == new || is_titled_alike && !folder_of(path).join(old).exists()
        }
        (None, None) => is_titled_alike || seed == Some(earlier.seed),
        _ => false,
    };
    if !is_same && !args.same_book {
        let from =
            earlier.file.as_ref().map_or(String::new(), |file| format!(" from {}", quoted(file)));
        let cause =
            format!("this holds the mazes of another book, {}{from}", quoted(&earlier.title));
        return refuse(
            cause,
            "give this book another name with -o, or pass --same-book if it is that book renamed",
        );
    }
    if !is_titled_alike && !args.same_book && !args.replace_mazes {
        terminal::warn(&[format!(
            "the book was called {}, and keeps its mazes. For a new volume, give another name with -o and --exclude {}",
            quoted(&earlier.title),
            path.display()
        )]);
    }
    Ok(Some(store))
}

/// The book whose mazes a file holds, if it is such a file.
pub(super) fn book_of(path: &Path) -> Option<Identity> {
    let bytes = path.is_file().then(|| read_file(path, FILE_LIMIT))?.ok()?;
    Some(Store::read("", &bytes).ok()??.identity)
}

/// A book that is named after its title would get a new name, and so new mazes, from a mended
/// typo. Only the user knows whether it is the same book.
fn refuse_near_twin(path: &Path, title: &str) -> Result<()> {
    let files = std::fs::read_dir(folder_of(path))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "maze")) {
        if let Some(twin) =
            book_of(&file).filter(|book| book.file.is_none() && book.is_titled_like(title))
        {
            let (same, new) = (beside(&file, ".pdf"), path.display());
            let fix = format!(
                "to keep its mazes, add -o {}; for a new book, add -o {new}",
                same.display()
            );
            return Err(Error::input(
                format!("this holds a book of nearly the same title, {}", quoted(&twin.title)),
                fix,
            )
            .at(file.display()));
        }
    }
    Ok(())
}

/// The way from `folder` to `file`, which stays true when both are moved together.
fn seen_from(folder: &Path, file: &Path) -> String {
    let whole = |path: &Path| {
        path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
    };
    let (folder, file) = (whole(folder), whole(file));
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts: Vec<_> = up
        .chain(file.components().skip(shared))
        .map(|part| part.as_os_str().to_string_lossy())
        .collect();
    parts.join("/")
}

fn slug(title: &str) -> String {
    let words =
        title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    if slug.is_empty() { "book".into() } else { slug }
}
