//! What makes a book its author's own, as far as it lies in other files.

use std::path::PathBuf;

#[derive(Default)]
pub(crate) struct OwnFiles {
    pub front_picture: Option<PathBuf>,
}
