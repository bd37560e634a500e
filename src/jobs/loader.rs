//! All that a job may learn of files.

use crate::error::Result;
use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

/// Supplies the files that a request names, and shows a job what its own would replace.
pub trait Loader {
    /// A file's bytes. Past `limit` it may stop, once it has one more to show that there are more.
    ///
    /// # Errors
    /// [`io::ErrorKind::NotFound`] if there is no such file.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// Whether there is a plain file here, which can be read without using it up or waiting.
    fn is_file(&self, path: &Path) -> bool;

    /// Whether there is anything here: a file, a folder or a pipe.
    fn exists(&self, path: &Path) -> bool {
        self.is_file(path)
    }

    /// The names of the things in a folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// One spelling for all paths that lead to the same file, whether or not it exists.
    fn resolve(&self, path: &Path) -> PathBuf {
        let mut resolved = PathBuf::new();
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if resolved.file_name().is_some() => _ = resolved.pop(),
                _ => resolved.push(part),
            }
        }
        resolved
    }

    /// What `-` stands for among mazes, cut short as by `read`.
    ///
    /// # Errors
    /// By default, always.
    fn standard_input(&self, _limit: usize) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    /// Lets a job fail before its long work.
    ///
    /// # Errors
    /// If the caller knows already that it could not write a file here.
    fn check_writable(&self, _path: &Path) -> Result<()> {
        Ok(())
    }
}

/// A [`Loader`] of files that are held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Vec<u8>>);

impl MemoryFiles {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(self.resolve(path.as_ref()), bytes.into());
    }
}

impl Loader for MemoryFiles {
    fn read(&self, path: &Path, _: usize) -> io::Result<Vec<u8>> {
        self.0.get(&self.resolve(path)).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn is_file(&self, path: &Path) -> bool {
        self.0.contains_key(&self.resolve(path))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let folder = self.resolve(folder);
        let inside = self.0.keys().filter(|path| path.parent() == Some(&folder));
        inside.filter_map(|path| path.file_name()).map(PathBuf::from).collect()
    }
}
