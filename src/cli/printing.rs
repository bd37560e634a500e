//! What the three printing commands share: fonts, wording, and writing documents.

use super::args::TextArgs;
use super::inputs::{Inputs, read_file};
use super::outputs::{DEFAULT_FOLDER, Outputs, beside};
use super::terminal;
use crate::error::{Error, Result};
use crate::fonts::Fonts;
use crate::maze::Maze;
use crate::scene::Document;
use crate::templates::Wording;
use crate::text::{FILE_LIMIT, counted};
use crate::verify::Puzzle;
use std::path::{Path, PathBuf};

/// The first line of a maze file that a later run may replace.
const SIDE_FILE_MARK: &str =
    "# Written by arrowmaze for pages that show a fingerprint, not an ID.\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Pdf,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "pdf" => Ok(Self::Pdf),
            Some(extension) if extension == "svg" => Ok(Self::Svg),
            _ => Err(Error::input(
                "the name does not say which format to write",
                "end it with .pdf or .svg",
            )
            .at(path.display())),
        }
    }
}

pub(super) fn fonts(
    inputs: &mut Inputs,
    regular: Option<&Path>,
    bold: Option<&Path>,
) -> Result<Fonts> {
    let add =
        |fonts: Fonts, path: &Path| fonts.with(&path.display().to_string(), inputs.font(path)?);
    let fonts = regular.into_iter().chain(bold).try_fold(Fonts::default(), add)?;
    if regular.is_some() && bold.is_none() {
        terminal::warn(&[
            "headings and key words will not be bold; give the font's bold file with --bold-font"
                .into(),
        ]);
    }
    Ok(fonts)
}

pub(super) fn wording(inputs: &mut Inputs, path: Option<&Path>) -> Result<Wording> {
    let read = |path: &Path| Wording::read(&path.display().to_string(), &inputs.file(path)?);
    path.map_or(Ok(Wording::default()), read)
}

impl TextArgs {
    pub fn load(&self, inputs: &mut Inputs) -> Result<(Fonts, Wording)> {
        let fonts = fonts(inputs, self.font.as_deref(), self.bold_font.as_deref())?;
        Ok((fonts, wording(inputs, self.wording.as_deref())?))
    }
}

/// Refuses an output path before the long work begins.
pub(super) fn check_output(inputs: &Inputs, path: Option<&Path>) -> Result<()> {
    path.map_or(Ok(()), |path| Outputs::new(inputs).check(path).and(Format::of(path)).map(drop))
}

pub(super) fn default_path(name: &str) -> PathBuf {
    Path::new(DEFAULT_FOLDER).join(format!("{name}.pdf"))
}

/// `path` with `suffix` before its extension.
fn companion(path: &Path, suffix: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    beside(path, &format!("{suffix}.{extension}"))
}

/// The files of a printing command, and what to tell the user of them.
pub(super) struct Job<'a> {
    outputs: Outputs<'a>,
    inputs: &'a Inputs,
    path: &'a Path,
    written: Vec<String>,
    warnings: Vec<String>,
}

impl<'a> Job<'a> {
    pub fn new(inputs: &'a Inputs, path: &'a Path) -> Self {
        Self {
            outputs: Outputs::new(inputs),
            inputs,
            path,
            written: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn file(&mut self, path: &Path, bytes: &[u8], what: &str) -> Result<()> {
        self.written.push(format!("Wrote {} ({what})", path.display()));
        self.outputs.write(path, bytes)
    }

    /// Writes a document under the job's name with `suffix` added.
    pub fn document(&mut self, suffix: &str, document: &Document, what: &str) -> Result<()> {
        let path = self.path;
        let named = |number: &str| companion(path, &format!("{suffix}{number}"));
        let count = document.page_count();

        let what = format!("{what}, {}", counted(count, "page"));
        if Format::of(self.path)? == Format::Pdf {
            return self.file(&named(""), &document.to_pdf()?, &what);
        }
        let digits = count.to_string().len();
        let numbered = |page: usize| {
            named(&if count > 1 { format!("-{page:0digits$}") } else { String::new() })
        };
        for (index, page) in document.svg_pages().enumerate() {
            self.outputs.write(&numbered(index + 1), page.as_bytes())?;
        }
        self.note_stale(&named(&format!("-{}", count + 1)));
        let last =
            if count > 1 { format!(" to {}", numbered(count).display()) } else { String::new() };
        self.written.push(format!("Wrote {}{last} ({what})", numbered(1).display()));
        Ok(())
    }

    fn note_stale(&mut self, path: &Path) {
        let warning =
            || format!("{} is left from an earlier run, and may not match", path.display());
        self.warnings.extend(path.exists().then(warning));
    }

    /// Points out a companion file that this run did not write. It may be wanted, so it stays.
    pub fn warn_if_stale(&mut self, suffix: &str) {
        self.note_stale(&companion(self.path, suffix));
    }

    /// Writes the mazes beside the pages if a page shows only a fingerprint.
    pub fn mazes_behind_fingerprints(&mut self, puzzles: &[Puzzle]) -> Result<()> {
        let mazes = || puzzles.iter().map(Puzzle::maze);
        if mazes().all(|maze| maze.short_id().is_some()) {
            return Ok(());
        }
        let path = beside(self.path, ".maze");
        let earlier = path.exists().then(|| read_file(&path, FILE_LIMIT)).transpose()?;
        let is_ours = |bytes: &Vec<u8>| {
            bytes.starts_with(SIDE_FILE_MARK.as_bytes()) && !self.inputs.includes(&path)
        };
        if let Some(bytes) = earlier.filter(|bytes| !is_ours(bytes)) {
            let held: rustc_hash::FxHashSet<u128> =
                Maze::read("", &bytes).unwrap_or_default().mazes.iter().map(Maze::digest).collect();
            if mazes().all(|maze| held.contains(&maze.digest())) {
                return Ok(());
            }
            let cause = "the mazes are too large for a printed ID and belong in this file, which holds others";
            return Err(Error::input(cause, "choose another name with -o").at(path.display()));
        }
        let text = mazes().map(Maze::to_string).collect::<Vec<_>>().join("---\n");
        let what = "the mazes, whose IDs are too long to print";
        self.file(&path, format!("{SIDE_FILE_MARK}{text}").as_bytes(), what)
    }

    pub fn finish(self) -> Result<()> {
        self.outputs.commit()?;
        terminal::warn(&self.warnings);
        self.written.iter().try_for_each(terminal::say)
    }
}
