//! Standard output, standard error and progress.

use arrowmaze::{Error, Message, Monitor, Result, Stage};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

/// Writes a result to standard output. A reader that has gone, as `head` does, ends the run
/// quietly, with the status that a shell gives for a closed pipe.
pub fn print(text: impl Display) -> Result<()> {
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

pub fn say(line: impl Display) -> Result<()> {
    print(format_args!("{line}\n"))
}

/// Writes a line to standard error; if that is closed, there is nobody to tell.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn warn(warnings: &[Message]) {
    for warning in warnings {
        note(format_args!("warning: {warning}"));
    }
}

/// Ends the run with clap's message, which quotes arguments as they came.
pub fn refuse_arguments(error: &clap::Error) -> ! {
    let has_controls =
        std::env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control));
    if !has_controls || !error.use_stderr() {
        error.exit();
    }
    note(Message::from(error.render().to_string().trim_end().to_owned()));
    std::process::exit(error.exit_code())
}

/// Rows in columns.
pub fn table(rows: &[Vec<String>]) -> Result<()> {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let padded =
        |(column, cell): (usize, &String)| format!("{cell:0$}  ", width(column).unwrap_or(0));
    rows.iter()
        .try_for_each(|row| say(row.iter().enumerate().map(padded).collect::<String>().trim_end()))
}

/// A bar that shows only on a terminal, and clears itself when dropped.
#[derive(Default)]
pub struct Bar(OnceLock<ProgressBar>);

impl Bar {
    fn start() -> ProgressBar {
        let style =
            ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}");
        let bar = ProgressBar::new(0).with_finish(ProgressFinish::AndClear);
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        bar
    }
}

impl Monitor for Bar {
    fn progress(&self, stage: Stage, done: usize, total: usize) {
        let bar = self.0.get_or_init(Self::start);
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(if stage == Stage::Searching { "Searching" } else { "Setting pages" });
    }

    fn seed_chosen(&self, seed: u64) {
        note(format_args!("Seed {seed}; --seed {seed} repeats this run."));
    }
}
