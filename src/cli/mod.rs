//! The command: all use of clap, the terminal, the file system and entropy.

mod inputs;
mod outputs;
mod terminal;

use std::process::ExitCode;

/// Runs the command with the arguments of this process.
pub fn run() -> ExitCode {
    let args: Vec<std::path::PathBuf> = std::env::args_os().skip(2).map(Into::into).collect();
    for named in inputs::Inputs::default().mazes(&args).unwrap() {
        let (name, puzzle) = named.verified().unwrap();
        println!("{name} {} {:?} {:?}", puzzle.verdict(), puzzle.moves(), puzzle.figures());
    }
    ExitCode::SUCCESS
}
