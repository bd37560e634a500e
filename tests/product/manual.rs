//! Every `arrowmaze` command in the manual and in `--help` must run.

use crate::workshop::Workshop;

/// Splits at spaces outside double quotes, and stops at a comment or a redirection.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    let words =
        parts.flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        );
    words.take_while(|word| !["#", ">"].contains(word)).skip(1).collect()
}

/// Runs the commands in order in one folder, and returns how many there were.
fn run_all<'a>(shop: &Workshop, lines: impl Iterator<Item = &'a str>) -> usize {
    let commands: Vec<&str> = lines.filter(|line| line.starts_with("arrowmaze ")).collect();
    for line in &commands {
        line.split(" | ").fold(String::new(), |input, command| {
            let run = shop.run_with(&words(command), &input);
            assert_eq!(run.status, 0, "{line}: {}", run.err);
            run.out
        });
    }
    commands.len()
}

#[test]
fn the_commands_in_the_manual_run() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|e| e == "md"))
    {
        let text = std::fs::read_to_string(page).unwrap();
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        count += run_all(&Workshop::new(), blocks.flat_map(str::lines));
    }
    assert!(count >= 20);
}

#[test]
fn the_examples_in_the_help_run() {
    let shop = Workshop::new();
    for command in [
        "new",
        "generate",
        "verify",
        "solve",
        "check",
        "explain",
        "sheet",
        "floor",
        "book",
        "export",
        "list",
        "completions",
        "mend",
        "complete",
    ] {
        let help = shop.ok(&format!("{command} --help")).out;
        assert!(run_all(&shop, help.lines().map(str::trim)) >= 2, "{command}");
    }
}
