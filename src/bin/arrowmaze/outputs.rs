//! Writes files whole or not at all. Each is first written beside its place under another name,
//! and all are renamed together once every one is complete.

use arrowmaze::jobs::NamedFile;
use arrowmaze::{Error, Result};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempPath;

/// Unfinished files and where each belongs. Dropping an entry deletes its file.
static DRAFTS: Mutex<Vec<(TempPath, PathBuf)>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<(TempPath, PathBuf)>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C delete the drafts; it waits for a renaming that has begun.
pub fn clean_up_on_interrupt() {
    // Without a handler an interrupt still ends the run, and can only leave a hidden draft.
    let _ = ctrlc::set_handler(|| {
        let mut held = drafts();
        held.clear();
        std::process::exit(130);
    });
}

/// The files of one run. Dropped without `commit`, it leaves everything as it was.
pub struct Outputs;

/// A file that is being written.
pub struct Draft<'a> {
    path: &'a Path,
    file: BufWriter<File>,
}

impl Draft<'_> {
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|error| unwritable(self.path, &error))
    }

    pub fn close(mut self) -> Result<()> {
        let failed = |error: io::Error| unwritable(self.path, &error);
        self.file.flush().map_err(failed)?;
        // A full disk may only show here. Pipes and devices cannot be synced.
        let file = self.file.get_ref();
        let is_file = file.metadata().is_ok_and(|found| found.is_file());
        if is_file { file.sync_data().map_err(failed) } else { Ok(()) }
    }
}

impl Outputs {
    pub fn open<'a>(&self, path: &'a Path) -> Result<Draft<'a>> {
        let file = open_draft(path).map_err(|error| unwritable(path, &error))?;
        Ok(Draft { path, file: BufWriter::new(file) })
    }

    pub fn save(self, files: &[NamedFile]) -> Result<()> {
        for file in files {
            let mut draft = self.open(file.path())?;
            draft.write(&file.bytes())?;
            draft.close()?;
        }
        self.commit()
    }

    pub fn commit(self) -> Result<()> {
        let mut held = drafts();
        held.drain(..).try_for_each(|(draft, path)| {
            draft.persist(&path).map_err(|failure| unwritable(&path, &failure.error))
        })
    }
}

impl Drop for Outputs {
    fn drop(&mut self) {
        drafts().clear();
    }
}

pub fn folder_of(path: &Path) -> &Path {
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
    Error::input(format!("cannot write it: {}", error.kind()), fix).at(path)
}
