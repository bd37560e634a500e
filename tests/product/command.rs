//! The command line: its outputs, exit statuses and limits.

use crate::workshop::{MAZE, MULTIPLE, UNSOLVABLE, Workshop};
use serde_json::json;

#[test]
fn sheet_alone_writes_a_pdf_into_output_and_names_its_seed() {
    let shop = Workshop::new();
    let run = shop.ok("sheet");
    let seed = run.err.split([' ', ';']).nth(1).unwrap();
    let file = format!("output/orientation-medium-{seed}.pdf");
    assert!(
        run.out.contains(&format!("Wrote {file}")) && shop.bytes(&file).starts_with(b"%PDF-1.6")
    );
    shop.ok(&format!("sheet --seed {seed} -o again.pdf"));
    assert_eq!(shop.bytes("again.pdf"), shop.bytes(&file));
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_thread_count() {
    let shop = Workshop::new();
    for (command, extension) in [("generate", "maze"), ("sheet", "pdf"), ("book", "pdf")] {
        for threads in [1, 3] {
            shop.ok(&format!(
                "{command} --count 8 --seed 9 --threads {threads} -o {command}{threads}.{extension}"
            ));
        }
        assert!(
            shop.bytes(&format!("{command}1.{extension}"))
                == shop.bytes(&format!("{command}3.{extension}")),
            "{command}"
        );
    }
}

#[test]
fn verify_prints_an_object_a_maze_with_only_the_figures_that_apply() {
    let run = Workshop::new()
        .run_with(&["verify", "-", "--json"], &[MAZE, MULTIPLE, UNSOLVABLE].join("---\n"));
    let objects = run.json();
    assert_eq!(run.status, 1);
    for (key, value) in [
        ("kind", json!("orientation")),
        ("verdict", json!("unique")),
        ("moves", json!(35)),
        ("decoys", json!(19)),
    ] {
        assert_eq!(objects[0][key], value);
    }
    assert_eq!(
        objects[1],
        json!({ "id": objects[1]["id"], "kind": "jump", "verdict": "multiple", "moves": 2 })
    );
    assert_eq!(
        objects[2],
        json!({ "id": objects[2]["id"], "kind": "orientation", "verdict": "unsolvable" })
    );
}

#[test]
fn solve_lists_a_move_an_entry_and_fails_without_a_route() {
    let shop = Workshop::new();
    let solution = shop.write("m.maze", MAZE).ok("solve m.maze --json").json().remove(0);
    assert_eq!(
        (&solution["solved"], solution["route"].as_array().unwrap().len()),
        (&json!(true), 35)
    );
    assert!(shop.ok("solve m.maze").out.contains("35. Pick"));
    let run = shop.run_with(&["solve", "-", "--json"], UNSOLVABLE);
    assert_eq!(
        (run.status, &run.json()[0]["solved"], &run.json()[0]["route"]),
        (1, &json!(false), &json!([]))
    );
}

#[test]
fn an_id_is_accepted_wherever_a_file_is() {
    let shop = Workshop::new();
    let id = shop.write("m.maze", MAZE).ids("m.maze").remove(0);
    for typed in [id.clone(), id.to_lowercase().replace('-', " ")] {
        assert_eq!(shop.ok(&format!("verify {typed} --json")).json()[0]["moves"], 35);
        shop.ok(&format!("sheet --from {typed} -o s.pdf"));
    }
    shop.fails(&format!("verify {}", id.replacen('3', "4", 1)), 2, &["not a maze ID"]);
    shop.fails("verify missing.maze", 2, &["missing.maze", "no such file"]);
}

#[test]
fn bad_flags_are_refused_with_a_fix() {
    let shop = Workshop::new();
    shop.fails("generate --level hrad", 2, &["`hard`"]);
    shop.fails("generate --kind alice --circles", 2, &["no circles"]);
    shop.fails("generate --kind jump --switchers 1", 2, &["no switchers"]);
    shop.fails("generate --size 4y4", 2, &["4x5"]);
    shop.fails("generate -o mazes.pdf", 2, &["sheet"]);
    shop.fails("sheet --per-page 3", 2, &["1, 2, 4 or 6"]);
    shop.fails("sheet -o s.jpg", 2, &[".pdf, .svg or .png"]);
    shop.fails("sheet --from m.maze --level easy", 2, &["--from"]);
}

#[test]
fn each_limit_is_refused_by_name() {
    let shop = Workshop::new();
    shop.fails("generate --count 100001", 2, &["100,000"]);
    shop.fails("book --count 100001", 2, &["100,000"]);
    shop.fails("generate --size 27x4", 2, &["26x26"]);
    shop.fails("generate --kind walls --size 201", 2, &["200x200"]);
    let head = "start: A\ngoal: A\n";
    shop.write("m.maze", format!("{head}{}", "N ".repeat(27))).fails(
        "verify m.maze",
        2,
        &["26x26"],
    );
    shop.write("m.maze", format!("{head}{}", "N\n".repeat(27))).fails(
        "verify m.maze",
        2,
        &["26x26"],
    );
    shop.write("m.maze", "#".repeat((16 << 20) + 1)).fails("verify m.maze", 2, &["16 MiB"]);

    let symbols = ["N", "E", "CW", "S", "W", "CCW", "N"];
    let row = |row: usize| {
        (0..12).map(|column| symbols[(3 * row + column) % 7]).collect::<Vec<_>>().join(" ") + "\n"
    };
    let counters: String = (1..=12)
        .flat_map(|row| ['B', 'E', 'H', 'K'].map(|column| format!(" {column}{row}")))
        .collect();
    let crowded = format!("{head}switchers:{counters}\n{}", (0..12).map(row).collect::<String>());
    shop.write("m.maze", crowded).fails("verify m.maze", 2, &["2,000,000"]);
}

#[test]
fn lists_help_and_completions_show_what_there_is() {
    let shop = Workshop::new();
    for (what, entry) in [
        ("kinds", "apollo"),
        ("levels", "32..45"),
        ("papers", "legal"),
        ("stocks", "postit-3x3"),
        ("printers", "lulu"),
    ] {
        assert!(shop.ok(&format!("list {what}")).out.contains(entry));
    }
    for command in
        ["", "sheet", "floor", "book", "generate", "verify", "solve", "list", "new", "completions"]
    {
        assert!(shop.ok(&format!("{command} --help")).out.starts_with("Examples:"), "{command}");
    }
    assert!(shop.ok("completions bash").out.contains("--per-page"));
}

#[test]
fn new_never_replaces_a_file() {
    Workshop::new().write("book.toml", "mine").fails("new book", 2, &["exists"]);
}
