//! Grids of tokens as others write them, and lines that may or may not be rows.

use crate::fixtures::fixture;
use crate::reading::{read, refused, same, warned};
use crate::workshop::{MAZE, Workshop};
use arrowmaze::{Kind, Maze, Size};
use std::time::{Duration, Instant};

const KEYS: &str = "kind: jump\nstart: A1\ngoal: C3\n";
const JUMP: &str = "kind: jump\nstart: A1\ngoal: C3\n1 2 2\n2 2 2\n2 1 .\n";

fn case(name: &str) -> String {
    fixture(&format!("cases/{name}.maze"))
}

/// `JUMP` with one more line, which is line `number`, and with cells parted by `separator`.
fn with_line(number: usize, line: &str, separator: &str) -> String {
    let mut lines: Vec<String> = JUMP.lines().map(String::from).collect();
    lines.insert(number - 1, line.into());
    lines[3..].iter_mut().for_each(|line| *line = line.replace(' ', separator));
    lines.join("\n")
}

#[test]
fn pinned_grids_give_their_results() {
    for name in ["jump-goal-0", "jump-goal-G", "jump-size-line"] {
        same(case(name), &case("ok-jump"));
    }
    same(case("apollo-course"), &case("ok-apollo"));
    refused(case("jump-hash-row"), &["f.maze:5:1"]);
    assert_eq!(read(case("ok-jump-hash-row")).mazes[0].size(), Size::new(3, 4));
    refused(case("spreadsheet-error"), &["f.maze:4:1", "`#NOM?`"]);
    refused(case("stray-tab"), &["f.maze:4:1", "only tabs"]);
}

#[test]
fn the_goals_square_holds_whatever_other_programs_put_there() {
    for mark in ["0", "0.0", "G", "g", "X", "*", "O", "★", "goal", "7", "(2)"] {
        same(JUMP.replace('.', mark), JUMP);
    }
    same(JUMP.replace('.', "G").replace("2 2 2", "2 G 2"), &JUMP.replace("2 2 2", "2 . 2"));
    same(JUMP.replace('.', "G").replace("goal: C3\n", ""), JUMP);
    refused(JUMP.replace("2 2 2", "2 G 2"), &["f.maze:5:3", "`G` is on B2", "says C3"]);
    refused(JUMP.replace("2 2 2", "2 0 2"), &["f.maze:5:3", "not a jump number"]);
    let mistyped = JUMP.replace("C3", "B3");
    warned(&mistyped, &mistyped.replace("1 .", ". ."), &["f.maze:3:7", "C3 is blank"]);
}

#[test]
fn a_comment_that_could_be_a_row_is_never_dropped_in_silence() {
    for (number, separator) in
        [4, 5, 7].into_iter().flat_map(|n| [" ", ",", ";", "\t"].map(|s| (n, s)))
    {
        let place = format!("f.maze:{number}:1");
        for row in
            ["# 1 2", "# # #", "# . (3)", "# 1 G", "# 0 *", "### 1 2", "#NV 1 2", "#nom? 1 2"]
        {
            let text = with_line(number, row, separator);
            refused(&text, &[&place, "comment or a row"]);
            warned(format!("size: 3x3\n{text}"), JUMP, &["left out as a comment"]);
        }
        for commented_out in ["# 1 2 2", "#1 2 2"] {
            warned(with_line(number, commented_out, separator), JUMP, &[&place]);
        }
    }
    refused(with_line(5, "#  ", ","), &["f.maze:5:1"]);
    warned(with_line(5, "# 1", " "), JUMP, &["f.maze:5:1"]);
}

#[test]
fn ordinary_comments_are_silent() {
    let comments = [
        "#",
        "########",
        "# fingerprint #AB12-CD34",
        "# puzzle 3",
        "#puzzle 3",
        "# section: jump 1",
        "# spare: a M033-07CJ",
        "# my first maze",
        "# by me",
        "# TODO",
        "# WHY?",
        "#TODO! fix this one",
        "# 3 moves",
        "# - - - -",
        "# ---",
    ];
    for comment in comments {
        for number in [1, 4, 5, 7] {
            same(with_line(number, comment, " "), JUMP);
            // In a spreadsheet, a cell of `#` alone could be a square beside blank ones.
            if comment.contains(|c| c != '#') {
                same(with_line(number, "@", ",").replace('@', &format!("{comment},,")), JUMP);
            }
        }
    }
    same(format!("# 1 2\n{JUMP}"), JUMP);
    let four = "kind: jump\nstart: A1\ngoal: D1\n1 1 1 .\n";
    same(four.replace("D1\n", "D1\n# 4 x 1\n"), four);
}

#[test]
fn a_spreadsheets_error_is_named_in_any_language() {
    for fault in
        ["#NAME?", "#NOM?", "#¿NOMBRE?", "#¡VALOR!", "#ИМЯ?", "#Н/Д", "#N/A", "#DIV/0!", "Err:510"]
    {
        for row in ["@;1;2", "\"@\";1;2", "1;@;2", "@;;", "@"] {
            let text = with_line(5, &row.replace('@', fault), ";");
            refused(text, &["f.maze:5:", "formula"]);
        }
    }
}

#[test]
fn a_line_of_separators_is_a_row_only_if_that_is_clear() {
    let blank_row = "start: A\ngoal: A\nN E S\n. . .\nW N E\n";
    same("start: A\ngoal: A\nN\tE\tS\n\t\t\nW\tN\tE\n", blank_row);
    refused("start: A\ngoal: A\nN\tE\tS\n\t\t\n \t\nW\tN\tE\n", &["f.maze:5:1", "only tabs"]);
    same("size: 3x3\nstart: A\ngoal: A\nN\tE\tS\n\t\nW\tN\tE\n", blank_row);
    warned("start: A\ngoal: A\nN,E,S\n,\nW,N,E\n", blank_row, &["f.maze:4:1", "short line"]);
    same(MAZE.replace("W\nN", "W\n\t\nN"), MAZE);
}

#[test]
fn a_size_line_takes_either_order_and_must_be_right() {
    let wide = "kind: jump\nstart: A1\ngoal: C2\n1 2 2\n2 1 .\n";
    for size in ["3 2", "2 3", "3x2", "3 × 2", "3,2"] {
        same(wide.replace("C2\n", &format!("C2\n{size}\n")), wide);
    }
    same(format!("3 2\n{wide}"), wide);
    assert_eq!(read(format!("3 2\n{wide}")).mazes[0].title(), None);
    same(with_line(4, "3", " "), JUMP);
    same(with_line(4, "3 3 ", ","), JUMP);
    same(MAZE.replace("goal: A\n", "goal: A\n4 4\n"), MAZE);
    refused(with_line(4, "3 4", " "), &["f.maze:4:1", "3x4", "3x3"]);
    refused(format!("{KEYS}3 3\n1 2 2\n2 q 2\n2 1 ."), &["f.maze:6:3", "`Q`"]);
    refused(wide.replace("C2\n", "C2\n2 3\n").replace("2 1", "2 q"), &["f.maze:6:3", "`Q`"]);
    refused("start: A\ngoal: A\n1 2\nN,\n,\n", &["f.maze:3:1", "either number"]);
}

#[test]
fn the_goal_tells_a_size_line_from_a_row_of_two() {
    let file = |goal: &str, grid: &str| format!("kind: jump\nstart: A1\ngoal: {goal}\n2 3\n{grid}");
    let rows = |text: String| {
        let file = read(text);
        (file.mazes[0].size().rows(), file.warnings.len())
    };
    assert_eq!(rows(file("B3", "1 1\n1 .\n1 1")), (4, 0));
    assert_eq!(rows(file("B2", "1 1\n1 0\n1 1")), (3, 0));
    assert_eq!(rows(file("B2", "1 1\n1 .\n1 1")), (3, 0));
    assert_eq!(rows(file("B3", "1 1\n1 .\n1 .")), (4, 1));
    assert_eq!(rows(format!("size: 2x3\n{}", file("B3", "1 1\n1 .\n1 ."))), (3, 0));
    assert_eq!(rows(read(file("B3", "1 1\n1 .\n1 .")).mazes[0].to_string()), (4, 0));
    refused(file("B3", "1 1\n1 1\n1 1"), &["f.maze:4:1", "size or its first row"]);
}

#[test]
fn words_are_arrows_where_they_cannot_be_turns() {
    same(MAZE.replace('N', "up").replace(" S ", " Down "), MAZE);
    refused(
        MAZE.replace("CW E W", "CW right W"),
        &["f.maze:4:6", "step or a turn", "E for", "CW for"],
    );
    refused(MAZE.replace("CW E W", "CW E left"), &["step or a turn", "W for", "CCW for"]);
    let file = |kind: &str, row: &str| format!("kind: {kind}\nstart: A1\ngoal: D1\n{row} .");
    same(file("alice", "up/right+ left- down-left"), &file("alice", "N/E+ W- SW"));
    same(file("apollo", "r-right (B-UP) bleft"), &file("apollo", "rE (bN) bW"));
}

#[test]
fn kinds_go_by_their_printed_names_too() {
    assert_eq!("Classic".parse::<Kind>().unwrap().to_string(), "walls");
    same(JUMP.replace("jump", "number"), JUMP);
    let made = |kind: &str| {
        Workshop::new().ok(&format!("generate --kind {kind} --level starter --seed 1")).out
    };
    assert_eq!([made("classic"), made("number")], [made("walls"), made("jump")]);
}

#[test]
fn what_is_left_open_is_for_complete() {
    for (from, to, place) in
        [("A1", "?", ":2:8"), ("C3", "?", ":3:7"), ("2 2 2", "2 ? 2", ":5:3"), (".", "?", ":6:5")]
    {
        refused(JUMP.replace(from, to), &[place, "left open", "`arrowmaze complete`"]);
    }
}

#[test]
fn long_files_take_no_time_that_grows_faster_than_they_do() {
    let began = Instant::now();
    for piece in
        ["# 1\n", "#\n", "###\n", "\"\n", "# \"\n", "\t\n", "#", "+-", "\"", "G ", "---\n", ",\""]
    {
        let filler = piece.repeat(200_000);
        for text in [
            format!("{filler}\n{JUMP}"),
            with_line(5, &filler, " "),
            format!("kind: walls\n{filler}"),
        ] {
            _ = Maze::read("f", text.as_bytes());
        }
    }
    assert!(began.elapsed() < Duration::from_secs(60));
}
