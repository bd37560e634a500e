//! Titles and encodings, in maze files and TOML files.

use crate::fixtures::fixture;
use crate::reading::{read, refused, same, utf16, warned};
use crate::workshop::{MAZE, Workshop};
use arrowmaze::{Maze, Stock, Wording};

const CYRILLIC: &[u8] = include_bytes!("../fixtures/cases/cyrillic-title.maze");

#[track_caller]
fn title(text: &str) -> String {
    same(text, MAZE);
    read(text).mazes[0].title().unwrap().into()
}

#[test]
fn a_title_may_begin_with_a_key() {
    let sheet = MAZE.replace(": ", ":,").replace(' ', ",");
    for typed in ["Title, the best", "Title; a tale", "Start, if you dare", "Size, and more"] {
        assert_eq!(title(&format!("{typed}\n{MAZE}")), typed);
        assert_eq!(title(&format!("\"{typed}\",,,\n{sheet}")), typed);
    }
    assert_eq!(title(&format!("Title,the best,,\n{sheet}")), "the best");
    let no_colons = MAZE.replace(':', "").replace(' ', ", ");
    assert_eq!(title(&format!("Title, the best\n{no_colons}")), "the best");
}

#[test]
fn a_quoted_title_may_hold_line_breaks() {
    let sheet = MAZE.replace(": ", ":,").replace(' ', ",");
    for cell in [
        "\"My\n\"\"big\"\"\n\nmaze\",,,",
        "title:,\"My \"\"big\"\"\r\nmaze\",,",
        "\"title: My\n\"\"big\"\" maze\",,,",
    ] {
        assert_eq!(title(&format!("{cell}\n{sheet}")), "My \"big\" maze");
    }
    refused(format!("\"My\nmaze\",,,\n{}", sheet.replace("N,CW,E", "N,L,E")), &["f.maze:6:3"]);
    assert_eq!(title(&format!("\"Unclosed\n{MAZE}# six inches, 6\"")), "\"Unclosed");
}

#[test]
fn an_older_encoding_is_found_and_named() {
    warned(CYRILLIC, MAZE, &["f.maze", "windows-1251"]);
    assert_eq!(read(CYRILLIC).mazes[0].title(), Some("Лабиринт"));
    for (typed, encoding) in
        [("Le défi de l'été", encoding_rs::WINDOWS_1252), ("たのしい迷路", encoding_rs::SHIFT_JIS)]
    {
        let bytes = encoding.encode(&format!("{typed}\n{MAZE}")).0.into_owned();
        warned(&bytes, MAZE, &[encoding.name()]);
        assert_eq!(read(bytes).mazes[0].title(), Some(typed));
    }
    let error = Maze::read("f", &[CYRILLIC, b"N"].concat()).unwrap_err();
    assert!(error.warnings()[0].to_string().contains("windows-1251"));
}

#[test]
fn bytes_that_belie_their_mark_or_lack_one_are_refused() {
    for text in [MAZE.into(), format!("Café\n{MAZE}")] {
        refused(utf16(&text, false), &["UTF-16 with no byte-order mark"]);
        refused(utf16(&text, true), &["UTF-16 with no byte-order mark"]);
    }
    refused([b"\xef\xbb\xbf\n", CYRILLIC].concat(), &["UTF-8, but line 2 is not"]);
}

#[test]
fn every_toml_file_in_an_older_encoding_gets_the_warning() {
    let shop = Workshop::new();
    let book = "printer = \"printer.toml\"\nwording = \"wording.toml\"\n[[section]]\ncount = 1\nseed = 1\nlevel = \"starter\"\n";
    let files = [
        ("book.toml", book.into()),
        ("printer.toml", fixture("v1/printers/home.toml")),
        ("wording.toml", fixture("wording.toml")),
        ("stock.toml", fixture("stock.toml")),
    ];
    let save = |name: &str, text: &str| {
        shop.write(
            name,
            encoding_rs::WINDOWS_1252.encode(&format!("{text}\n# Le défi de l'été\n")).0,
        );
    };
    files.iter().for_each(|(name, text)| save(name, text));
    let mut said = shop.ok("book book.toml -o book.pdf").err;
    save("book.maze", &shop.text("book.maze"));
    said += &shop.ok("book book.toml -o book.pdf").err;
    let kit = shop.ok("floor --seed 1 --stock stock.toml -o kit.pdf");
    assert!(kit.out.contains("Étiquettes"));
    said += &kit.err;
    for name in ["book.toml", "printer.toml", "wording.toml", "stock.toml", "book.maze"] {
        assert!(
            said.contains(&format!("{name}: this file is not UTF-8, and is read as windows-1252")),
            "{name}: {said}"
        );
    }
}

#[test]
fn a_no_break_space_is_kept_in_a_string_and_named_outside_one() {
    let stock = "# a\u{a0}note\ndescription = \"A\u{a0}\\\"4\u{a0}\"\ntype = 'page'\n";
    assert!(format!("{:?}", Stock::read("s", stock.as_bytes()).unwrap()).contains("A\\u{a0}"));
    for (from, to, place) in [
        ("type =", "type\u{a0}=", "s:3:5"),
        ("= 'p", "=\u{a0}'p", "s:3:7"),
        ("type", "\u{a0}type", "s:3:1"),
        ("'page'", "'page'\u{a0}", "s:3:14"),
    ] {
        let message = Stock::read("s", stock.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(
            [place, "no-break space", "ordinary space"].iter().all(|part| message.contains(part)),
            "{message}"
        );
    }
    let other_fault = Stock::read("s", stock.replace("'page'", "page").as_bytes()).unwrap_err();
    assert!(!other_fault.to_string().contains("no-break"));
    let wording = fixture("wording.toml").replace(" = ", "\u{a0}=\u{a0}");
    assert!(
        Wording::read("w", wording.as_bytes()).unwrap_err().to_string().contains("no-break space")
    );
}
