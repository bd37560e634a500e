//! The author's own cover, pages and pictures, read through the loader.

use crate::bitmap::{Original, PICTURE_LIMIT};
use crate::book::{BookFile, checked_volume};
use crate::error::{Error, Result, Setting};
use crate::jobs::job::Job;
use crate::jobs::paths::shown;
use crate::layout::CoverDesign;
use crate::text::{decode_prose, one_line};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A book's cover. A printer that does not bind gets one only if it has a design or a picture.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CoverRequest {
    /// How the front is laid out.
    pub design: Option<CoverDesign>,
    /// The book's number in its series, from 1. It is on the title page too.
    pub volume: Option<u32>,
    /// Such as `6-8` or `10+`, to print in place of the levels.
    pub ages: Option<String>,
    /// A PNG or JPEG to take the place of the design's maze or pattern.
    pub art: Option<PathBuf>,
    /// A PNG or JPEG of the whole front with its bleed. Nothing is printed over it.
    pub front_picture: Option<PathBuf>,
    /// A PNG or JPEG for the back and the title page.
    pub logo: Option<PathBuf>,
    /// Also write `NAME-cover-template.pdf`, a blank cover with guides.
    pub template: bool,
}

impl CoverRequest {
    /// Puts its values in place of the plan's, and reads the plan's pages and pictures.
    pub(super) fn load(&self, job: &mut Job<'_>, plan: &mut BookFile) -> Result<()> {
        let (options, own) = (&mut plan.options, &mut plan.own);
        options.volume =
            self.volume.map(|n| checked_volume(n.into())).transpose()?.or(options.volume);
        let cover = &mut options.cover;
        cover.design = self.design.or(cover.design);
        cover.ages = self
            .ages
            .as_deref()
            .or(cover.ages.as_deref())
            .map(one_line)
            .filter(|ages| !ages.is_empty());
        cover.with_template |= self.template;
        own.logo = self.logo.clone().or(own.logo.take());
        if self.art.is_some() || self.front_picture.is_some() {
            (own.cover_art, own.front_picture) = (self.art.clone(), self.front_picture.clone());
        }
        if own.cover_art.is_some() && own.front_picture.is_some() {
            let fix = format!(
                "keep {} for a picture within the design, or {} for a whole front with its own lettering",
                Setting::CoverArt,
                Setting::FrontPicture
            );
            return Err(Error::input("the front cover has two pictures", fix));
        }

        let mut album = Album::default();
        let mut picture = |path: &Option<PathBuf>| {
            path.as_deref().map(|path| album.picture(job, path)).transpose()
        };
        (cover.art, cover.front) = (picture(&own.cover_art)?, picture(&own.front_picture)?);
        options.logo = picture(&own.logo)?;
        for page in &own.pages {
            let (text, folder) = match &page.file {
                Some(path) => (&markdown(job, path)?, path.parent().unwrap_or(Path::new(""))),
                None => (&page.text, &*plan.folder),
            };
            let set = page.page(text, &mut |name| album.picture(job, &folder.join(name)));
            options.own_pages.push(set.map_err(|error| error.at(&page.place))?);
        }
        Ok(())
    }
}

/// The pictures read so far, so that one used twice is stored once.
#[derive(Default)]
struct Album(BTreeMap<PathBuf, Arc<Original>>);

impl Album {
    fn picture(&mut self, job: &mut Job<'_>, path: &Path) -> Result<Arc<Original>> {
        let key = job.loader.resolve(path);
        if let Some(picture) = self.0.get(&key) {
            return Ok(picture.clone());
        }
        let picture = Original::read(&shown(path), &job.bytes(path, PICTURE_LIMIT)?)?;
        Ok(self.0.entry(key).or_insert(Arc::new(picture)).clone())
    }
}

fn markdown(job: &mut Job<'_>, path: &Path) -> Result<String> {
    let bytes = job.file(path)?;
    if [&b"\x89PNG"[..], b"\xff\xd8\xff"].iter().any(|mark| bytes.starts_with(mark)) {
        let fix = "name it in the page's text instead: text = \"![](name.png)\"";
        return Err(Error::input("this is a picture, not a page's text", fix).at(path));
    }
    let decoded = decode_prose(&bytes, &shown(path))?;
    decoded.warning.into_iter().for_each(|warning| job.warn(warning));
    Ok(decoded.text)
}

/// What a book is known and named by. Later volumes must not pass for the first.
pub(super) fn with_volume(title: String, plan: &BookFile) -> String {
    match plan.options.volume {
        Some(volume @ 2..) => format!("{title} {volume}"),
        _ => title,
    }
}

/// For a book whose mazes are all new.
pub(super) fn warn_of_repeats(job: &mut Job<'_>, plan: &BookFile) {
    if plan.options.volume > Some(1) && plan.exclude.is_empty() {
        job.warn(format!(
            "this volume may repeat puzzles of earlier ones; name the .maze file of each with {}",
            Setting::Exclude
        ));
    }
}
