//! The command: all use of clap, the terminal, the file system and entropy.

mod args;
mod book;
mod floor;
mod inputs;
mod list;
mod making;
mod outputs;
mod printing;
mod report;
mod sheet;
mod terminal;

use crate::error::{ErrorKind, Result};
use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use std::process::ExitCode;

/// Runs the command with the arguments of this process.
pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    outputs::clean_up_on_interrupt();
    match dispatch(command) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            terminal::note(format_args!("error: {error}"));
            ExitCode::from(if error.kind() == ErrorKind::Unmet { 1 } else { 2 })
        }
    }
}

/// `false` if a maze failed the check that was asked for.
fn dispatch(command: Command) -> Result<bool> {
    match command {
        Command::Verify(args) => return report::verify(&args),
        Command::Solve(args) => return report::solve(&args),
        Command::Sheet(args) => sheet::run(&args)?,
        Command::Floor(args) => floor::run(&args)?,
        Command::Book(args) => book::run(&args)?,
        Command::Generate(args) => making::generate(&args)?,
        Command::List { what } => list::list(what)?,
        Command::New(args) => list::new(&args)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "arrowmaze", &mut script);
            terminal::print(String::from_utf8_lossy(&script))?;
        }
    }
    Ok(true)
}
