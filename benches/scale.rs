//! Time, memory and file size of the large jobs, each at one size and at ten times that.
//! Run with `cargo bench --bench scale`. Memory is measured only on Linux.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Each job, with `N` for its count, and its smaller count.
const JOBS: [(&str, usize); 4] = [
    ("book --count N --seed 1 -o job.pdf", 1_000),
    ("sheet --count N --seed 1 -o job.pdf", 100),
    ("generate --count N --seed 1 -o job.maze", 10_000),
    ("sheet --kind walls --size N --seed 1 -o job.pdf", 20),
];

/// The most memory that a running process has held, in megabytes.
fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn measure(job: &str, folder: &Path) -> std::io::Result<()> {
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
    let size = folder.join(file).metadata()?.len() as f64 / 1e6;
    println!("| `{}` | {seconds:.2} | {memory:.0} | {size:.1} |", flags.replace(" --seed 1", ""));
    Ok(())
}

fn main() -> std::io::Result<()> {
    println!("| Job | Seconds | Memory, MB | File, MB |\n|---|---|---|---|");
    for (job, count) in JOBS {
        for count in [count, 10 * count] {
            measure(&job.replace('N', &count.to_string()), tempfile::tempdir()?.path())?;
        }
    }
    Ok(())
}
