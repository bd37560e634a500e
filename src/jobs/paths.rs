//! The names of a job's files.

use crate::error::{Error, Place, Result};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Format {
    Pdf,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "pdf" => Ok(Self::Pdf),
            Some(extension) if extension == "svg" => Ok(Self::Svg),
            _ => {
                let cause = "the name does not say which format to write";
                Err(Error::input(cause, "end it with .pdf or .svg").at(path))
            }
        }
    }
}

/// Where a PDF goes when the request does not say.
pub(super) fn default_path(name: &str) -> PathBuf {
    // Windows takes a device's name for the device, whatever follows its first dot.
    let (first, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
    in_default_folder(&format!("{first}{}{rest}", if is_device(first) { "-mazes" } else { "" }))
}

fn is_device(name: &str) -> bool {
    let name = name.trim_end().to_lowercase();
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&name.as_str())
        || port.is_some_and(|digit| digit.chars().count() == 1 && "0123456789¹²³".contains(digit))
}

pub(super) fn in_default_folder(name: &str) -> PathBuf {
    Path::new(super::Output::DEFAULT_FOLDER).join(format!("{name}.pdf"))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `path` with `ending` in place of its extension: `-cover.pdf`, `.maze`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    path.with_file_name(name)
}

/// `path` with `suffix` before its extension.
pub(super) fn companion(path: &Path, suffix: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    beside(path, &format!("{suffix}.{extension}"))
}

/// A path for a message.
pub(super) fn shown(path: &Path) -> String {
    Place::from(path).to_string()
}

/// A title as a file's name.
pub(super) fn slug(title: &str) -> String {
    let words =
        title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    if slug.is_empty() { "book".into() } else { slug }
}
