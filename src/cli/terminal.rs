//! Standard output, standard error and progress.

use crate::error::{Error, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

/// Writes a result to standard output. A reader that has gone, as `head` does, ends the run
/// quietly, with the status that a shell gives for a closed pipe.
pub(super) fn print(text: impl Display) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.to_string().as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(141),
        Err(error) => Err(Error::input(
            format!("cannot write to standard output: {error}"),
            "free some space, or send the output elsewhere",
        )),
        Ok(()) => Ok(()),
    }
}

pub(super) fn say(line: impl Display) -> Result<()> {
    print(format_args!("{line}\n"))
}

/// Writes a line to standard error; if that is closed, there is nobody to tell.
pub(super) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn warn(warnings: &[String]) {
    for warning in warnings {
        note(format_args!("warning: {warning}"));
    }
}

/// A bar that shows only on a terminal, and clears itself when dropped.
pub(super) fn progress(task: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}");
    let bar =
        ProgressBar::new(total as u64).with_message(task).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}
