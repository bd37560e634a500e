//! The files that jobs read.

use crate::outputs::folder_of;
use arrowmaze::jobs::{Loader, Output};
use arrowmaze::{Error, Place, Result};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub struct Disk;

impl Loader for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        read_at_most(fs::File::open(path)?, limit)
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().into()).collect()
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
    }

    fn standard_input(&self, limit: usize) -> io::Result<Vec<u8>> {
        read_at_most(io::stdin(), limit)
    }

    fn check_writable(&self, path: &Path) -> Result<()> {
        let refuse = |cause: &str, fix: &str| Err(Error::input(cause, fix).at(path));
        let folder = folder_of(path);
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => refuse("this is a folder", "give -o a file name"),
            Ok(found) if found.permissions().readonly() => {
                refuse("this file is read-only", "make it writable, or choose another name with -o")
            }
            Err(_) if !folder.is_dir() && folder != Path::new(Output::DEFAULT_FOLDER) => {
                let cause = format!("the folder {} does not exist", Place::from(folder));
                refuse(&cause, "create it, or choose another with -o")
            }
            _ => Ok(()),
        }
    }
}

fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
