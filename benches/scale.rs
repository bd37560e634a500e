//! Time, memory and file size of the large jobs, each at one size and at ten times that.
//! Run with `cargo bench --bench scale`. Memory is measured only on Linux, where a job that
//! takes more than it may fails the run.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Each job, with `N` for its count; its smaller count; and the most megabytes that it may take.
const JOBS: [(&str, usize, f64); 7] = [
    ("book --count N --seed 1 -o job.pdf", 1_000, 500.0),
    ("sheet --level starter --count N --seed 1 -o job.pdf", 3_000, 1_000.0),
    ("sheet --count N --seed 1 -o job.pdf", 3_000, 1_000.0),
    ("export --count N --seed 1 -o job", 1_000, 500.0),
    ("export --format png --count N --seed 1 -o job", 100, 500.0),
    ("generate --count N --seed 1 -o job.maze", 10_000, 100.0),
    ("sheet --kind walls --size N --seed 1 -o job.pdf", 20, 100.0),
];

/// The most memory that a running process has held, in megabytes.
fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The bytes of a file, or of all in a folder.
fn bytes_in(path: &Path) -> std::io::Result<u64> {
    match path.is_dir() {
        true => path.read_dir()?.map(|entry| bytes_in(&entry?.path())).sum(),
        false => Ok(path.metadata()?.len()),
    }
}

fn measure(job: &str, most_memory: f64, folder: &Path) -> std::io::Result<()> {
    let started = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arrowmaze"));
    let mut child =
        command.args(job.split(' ')).current_dir(folder).stdout(Stdio::null()).spawn()?;
    let mut memory: f64 = 0.0;
    while child.try_wait()?.is_none() {
        memory = memory.max(peak_memory(child.id()).unwrap_or(0.0));
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait()?.success(), "{job} failed");
    let seconds = started.elapsed().as_secs_f64();
    let (flags, file) = job.split_once(" -o ").unwrap_or_default();
    let size = bytes_in(&folder.join(file))? as f64 / 1e6;
    println!("| `{}` | {seconds:.2} | {memory:.0} | {size:.1} |", flags.replace(" --seed 1", ""));
    assert!(memory < most_memory, "{job} may take only {most_memory} MB");
    Ok(())
}

fn main() -> std::io::Result<()> {
    println!("| Job | Seconds | Memory, MB | File, MB |\n|---|--:|--:|--:|");
    for (job, count, most_memory) in JOBS {
        for count in [count, 10 * count] {
            measure(
                &job.replace('N', &count.to_string()),
                most_memory,
                tempfile::tempdir()?.path(),
            )?;
        }
    }
    Ok(())
}
