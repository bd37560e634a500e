//! What the jobs that print share: fonts, wording, and turning documents into files.

use super::job::Job;
use super::output::Content;
use super::paths::{Format, companion, shown};
use crate::error::{Result, Setting};
use crate::fonts::Fonts;
use crate::scene::Document;
use crate::templates::Wording;
use crate::text::counted;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
        Ok(())
    }
}
