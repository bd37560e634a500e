//! Writes files whole or not at all. Each is first written beside its place under another name,
//! and all are renamed together once every one is complete.

use super::inputs::Inputs;
use crate::error::{Error, Result};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempPath;

pub(super) const DEFAULT_FOLDER: &str = "output";

/// Unfinished files and where each belongs. Dropping an entry deletes its file.
static DRAFTS: Mutex<Vec<(TempPath, PathBuf)>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<(TempPath, PathBuf)>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C delete the drafts; it waits for a renaming that has begun.
pub(super) fn clean_up_on_interrupt() {
    // Without a handler an interrupt still ends the run, and can only leave a hidden draft.
    let _ = ctrlc::set_handler(|| {
        let mut held = drafts();
        held.clear();
        std::process::exit(130);
    });
}

/// The files of one run. Dropped without `commit`, it leaves everything as it was.
pub(super) struct Outputs<'a> {
    inputs: &'a Inputs,
}

impl<'a> Outputs<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs }
    }

    /// Refuses a path that cannot be written, so that a run can fail before its long work.
    pub fn check(&self, path: &Path) -> Result<()> {
        let refuse = |cause: &str, fix: &str| Err(Error::input(cause, fix).at(path.display()));
        let folder = folder_of(path);
        match fs::metadata(path) {
            _ if self.inputs.includes(path) => {
                refuse("this file is an input, and would be lost", "choose another name with -o")
            }
            Ok(found) if found.is_dir() => refuse("this is a folder", "give -o a file name"),
            Ok(found) if found.permissions().readonly() => {
                refuse("this file is read-only", "make it writable, or choose another name with -o")
            }
            Err(_) if !folder.is_dir() && folder != Path::new(DEFAULT_FOLDER) => {
                let cause = format!("the folder {} does not exist", folder.display());
                refuse(&cause, "create it, or choose another with -o")
            }
            _ => Ok(()),
        }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_with(path, |put| put(bytes))
    }

    /// Writes a file piece by piece, through the function that `fill` is given.
    pub fn write_with(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut dyn FnMut(&[u8]) -> Result<()>) -> Result<()>,
    ) -> Result<()> {
        self.check(path)?;
        let failed = |error: io::Error| unwritable(path, &error);
        let mut file = BufWriter::new(open_draft(path).map_err(failed)?);
        fill(&mut |bytes| file.write_all(bytes).map_err(failed))?;
        file.flush().map_err(failed)?;
        // A full disk may only show here. Pipes and devices cannot be synced.
        let is_file = file.get_ref().metadata().is_ok_and(|found| found.is_file());
        if is_file { file.get_ref().sync_data().map_err(failed) } else { Ok(()) }
    }

    pub fn commit(self) -> Result<()> {
        let mut held = drafts();
        held.drain(..).try_for_each(|(draft, path)| {
            draft.persist(&path).map_err(|failure| unwritable(&path, &failure.error))
        })
    }
}

impl Drop for Outputs<'_> {
    fn drop(&mut self) {
        drafts().clear();
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn open_draft(path: &Path) -> io::Result<File> {
    let earlier = fs::metadata(path).ok();
    // Renaming onto a device or a pipe would replace it.
    if earlier.as_ref().is_some_and(|found| !found.is_file()) {
        return File::options().write(true).open(path);
    }
    // Through a link, the file that it points to is the one to replace.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    fs::create_dir_all(folder_of(&path))?;
    let mut held = drafts();
    let (file, draft) = tempfile::Builder::new()
        .prefix(".arrowmaze-")
        .make_in(folder_of(&path), |draft| File::create_new(draft))?
        .into_parts();
    if let Some(earlier) = earlier {
        file.set_permissions(earlier.permissions())?;
    }
    held.push((draft, path));
    Ok(file)
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let fix = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space, or choose another place with -o"
        }
        io::ErrorKind::ReadOnlyFilesystem => "choose a place that you can write to with -o",
        _ => "close any program that has it open, or choose a place that you can write to with -o",
    };
    Error::input(format!("cannot write it: {}", error.kind()), fix).at(path.display())
}

/// `path` with `ending` in place of its extension: `-cover.pdf`, `.maze`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    path.with_file_name(name)
}
