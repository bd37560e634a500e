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

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_earlier_file_and_no_draft() {
    let shop = Workshop::new();
    shop.write("m.maze", "earlier");
    let mut child = shop
        .command()
        .args("generate --level expert --count 100000 -o m.maze".split(' '))
        .spawn()
        .unwrap();
    while shop.files().len() < 2 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((shop.files(), shop.text("m.maze")), (vec!["m.maze".into()], "earlier".into()));
}
