//! The author's own pages and pictures, read through the loader.

use crate::bitmap::{Original, PICTURE_LIMIT};
use crate::book::BookFile;
use crate::error::Result;
use crate::jobs::job::Job;
use crate::jobs::paths::shown;
use std::sync::Arc;

pub(super) fn load(job: &mut Job<'_>, plan: &mut BookFile) -> Result<()> {
    if let Some(path) = &plan.own.front_picture {
        let picture = Original::read(&shown(path), &job.bytes(path, PICTURE_LIMIT)?)?;
        plan.options.front_picture = Some(Arc::new(picture));
    }
    Ok(())
}
