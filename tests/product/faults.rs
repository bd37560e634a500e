//! When the machine or the user gets in the way, nothing is lost or left half written.

use crate::workshop::{MAZE, Workshop};

#[test]
fn an_output_that_cannot_be_written_is_refused() {
    let shop = Workshop::new();
    shop.fails("sheet -o nowhere/s.pdf", 2, &["nowhere does not exist"]);
    shop.write("folder.pdf/file", "").fails("sheet -o folder.pdf", 2, &["folder"]);
    shop.write("m.pdf", MAZE).fails("sheet --from m.pdf -o ./m.pdf", 2, &["is an input"]);
    shop.write("locked.pdf", "earlier");
    let mut permissions = shop.path("locked.pdf").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(shop.path("locked.pdf"), permissions).unwrap();
    shop.fails("sheet -o locked.pdf", 2, &["read-only"]);
}

#[test]
fn if_one_of_two_outputs_fails_neither_is_written() {
    let shop = Workshop::new();
    shop.write("s.pdf", "earlier").write("s-answers.pdf/file", "");
    shop.fails("sheet --answers separate -o s.pdf", 2, &["s-answers.pdf"]);
}

#[test]
fn a_damaged_font_is_refused() {
    let (shop, font) = (Workshop::new(), notosans::REGULAR_TTF);
    let mut scribbled = font.to_vec();
    scribbled[40_000..60_000].fill(0x5a);
    for damaged in [&font[..font.len() / 2], &font[..100], &scribbled, b"not a font", b""] {
        shop.write("f.ttf", damaged).fails(
            "sheet --font f.ttf -o s.pdf",
            2,
            &["f.ttf", "not a font that can be used"],
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let shop = Workshop::new();
    std::os::unix::fs::symlink("/dev/full", shop.path("s.pdf")).unwrap();
    let run = shop.run("sheet -o s.pdf");
    assert!(run.status == 2 && run.err.contains("free some space"), "{}", run.err);
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(
        shop.command().arg("generate").stdout(full).output().unwrap().status.code(),
        Some(2)
    );
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Workshop::new()
        .command()
        .args(["generate", "--seed", "1"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(141), 0));
}

/// Sends signals to a long run, once it has begun to write, and returns its exit status.
#[cfg(unix)]
fn signalled(shop: &Workshop, prefix: &str, count: usize, signal: &str) -> Option<i32> {
    let command = env!("CARGO_BIN_EXE_arrowmaze");
    let line = format!(
        "{prefix} exec '{command}' generate --level expert --count {count} --force -o m.maze >/dev/null 2>&1"
    );
    let mut run = std::process::Command::new("sh");
    let mut child = run.args(["-c", &line]).current_dir(shop.path("")).spawn().unwrap();
    while shop.files().len() < 2 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let kill = format!("kill -{signal} {} 2>/dev/null", child.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    child.wait().unwrap().code()
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_earlier_file_and_no_draft() {
    let shop = Workshop::new();
    assert_eq!(signalled(shop.write("m.maze", "earlier"), "", 100_000, "INT"), Some(130));
    assert_eq!((shop.files(), shop.text("m.maze")), (vec!["m.maze".into()], "earlier".into()));
}

#[cfg(unix)]
#[test]
fn a_run_that_ignores_hang_ups_as_under_nohup_survives_one() {
    let shop = Workshop::new();
    assert_eq!(signalled(shop.write("m.maze", ""), "trap '' HUP;", 500, "HUP"), Some(0));
    assert_eq!(shop.ids("m.maze").len(), 500);
}
