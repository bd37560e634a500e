use std::process::ExitCode;

fn main() -> ExitCode {
    arrowmaze::cli::run()
}
