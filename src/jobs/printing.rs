//! What the jobs that print share: fonts, wording, and turning documents into files.

use super::job::{Job, rename};
use super::output::Content;
use super::paths::{Format, beside, companion, shown};
use crate::error::{Result, Setting};
use crate::fonts::Fonts;
use crate::rules::Maze;
use crate::scene::Document;
use crate::templates::Wording;
use crate::text::counted;
use crate::verify::Puzzle;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The first line of a maze file that a later run may replace.
const SIDE_FILE_MARK: &str =
    "# Written by arrowmaze for pages that show a fingerprint, not an ID.\n";

/// The words of some pages, and their typeface.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TextRequest {
    /// The title to print.
    pub title: Option<String>,
    /// A TrueType or OpenType font, in place of Noto Sans.
    pub font: Option<PathBuf>,
    /// The bold weight of `font`.
    pub bold_font: Option<PathBuf>,
    /// A wording file.
    pub wording: Option<PathBuf>,
}

impl Job<'_> {
    pub fn fonts(&mut self, regular: Option<&Path>, bold: Option<&Path>) -> Result<Fonts> {
        let Some(regular) = regular else { return Ok(Fonts::default()) };
        let add = |fonts: Fonts, path: &Path| fonts.with(&shown(path), self.font(path)?);
        let fonts = [regular].into_iter().chain(bold).try_fold(Fonts::default(), add)?;
        if bold.is_none() {
            self.warn(format!(
                "headings and key words will not be bold; give the font's bold file with {}",
                Setting::BoldFont
            ));
        }
        Ok(fonts)
    }

    pub fn wording(&mut self, path: Option<&Path>) -> Result<Wording> {
        path.map_or(Ok(Wording::default()), |path| {
            Wording::from_text(&shown(path), &self.toml(path)?)
        })
    }

    pub fn text(&mut self, text: &TextRequest) -> Result<(Fonts, Wording)> {
        let fonts = self.fonts(text.font.as_deref(), text.bold_font.as_deref())?;
        Ok((fonts, self.wording(text.wording.as_deref())?))
    }

    /// Refuses a place for pages before the long work begins.
    pub fn check_pages(&self, path: Option<&Path>) -> Result<()> {
        path.map_or(Ok(()), |path| self.check_output(path).and(Format::of(path)).map(drop))
    }

    /// Adds a document as a PDF, or as an SVG for each page.
    pub fn add_document(&mut self, path: &Path, document: Document, what: &str) -> Result<()> {
        let count = document.page_count();
        let what = format!("{what}, {}", counted(count, "page"));
        if Format::of(path)? == Format::Pdf {
            return self.add(path, Content::Bytes(document.monitored_pdf(self.monitor)?), &what);
        }
        let (document, digits) = (Arc::new(document), count.to_string().len());
        for index in 0..count {
            let number = if count > 1 { format!("-{:0digits$}", index + 1) } else { String::new() };
            self.add(&companion(path, &number), Content::SvgPage(document.clone(), index), &what)?;
        }
        self.warn_if_stale(&companion(path, &format!("-{}", count + 1)));
        Ok(())
    }

    /// Points out a companion file that this run did not write. It may be wanted, so it stays.
    pub fn warn_if_stale(&mut self, path: &Path) {
        if self.loader.exists(path) {
            self.warn(format!("{} is left from an earlier run, and may not match", shown(path)));
        }
    }

    /// Adds the mazes beside the pages if a page shows only a fingerprint.
    pub fn add_mazes_behind_fingerprints(
        &mut self,
        pages: &Path,
        puzzles: &[Puzzle],
    ) -> Result<()> {
        let mazes = || puzzles.iter().map(Puzzle::maze);
        if mazes().all(|maze| maze.short_id().is_some()) {
            return Ok(());
        }
        let path = beside(pages, ".maze");
        let is_ours =
            |bytes: &Vec<u8>| bytes.starts_with(SIDE_FILE_MARK.as_bytes()) && !self.is_input(&path);
        if let Some(bytes) = self.earlier(&path)?.filter(|bytes| !is_ours(bytes)) {
            let held: rustc_hash::FxHashSet<u128> =
                Maze::read("", &bytes).unwrap_or_default().mazes.iter().map(Maze::digest).collect();
            if mazes().all(|maze| held.contains(&maze.digest())) {
                return Ok(());
            }
            let cause = "the mazes are too large for a printed ID and belong in this file, which holds others";
            return Err(rename(cause, &path));
        }
        let text = mazes().map(Maze::to_string).collect::<Vec<_>>().join("---\n");
        let what = "the mazes, whose IDs are too long to print";
        self.add(&path, Content::Bytes(format!("{SIDE_FILE_MARK}{text}").into()), what)
    }
}
