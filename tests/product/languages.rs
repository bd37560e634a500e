//! `--language`, and wording files that lie over it.

use crate::pictures::Pdf;
use crate::workshop::{MAZE, Workshop};
use arrowmaze::{Fonts, Kind, Language, Wording};
use std::collections::BTreeSet;

fn shop() -> Workshop {
    let shop = Workshop::new();
    shop.write("m.maze", MAZE);
    shop
}

/// A PDF's declared language, and its text.
fn read(shop: &Workshop, name: &str) -> (Option<String>, String) {
    let pdf = Pdf::new(shop.bytes(name));
    let tag = pdf.file.catalog().unwrap().get(b"Lang").ok().map(|tag| tag.as_str().unwrap());
    (tag.map(|tag| String::from_utf8_lossy(tag).into()), pdf.all_text())
}

#[test]
fn every_command_that_words_things_takes_a_language() {
    let shop = shop();
    shop.write("b.toml", "language = 'de'\nseed = 1\n[[section]]\nlevel = 'easy'\ncount = 2");
    for (number, command) in [
        "sheet --language de",
        "floor --language de-AT",
        "explain m.maze --language DE",
        "book b.toml",
    ]
    .iter()
    .enumerate()
    {
        shop.ok(&format!("{command} -o {number}.pdf"));
        let (language, text) = read(&shop, &format!("{number}.pdf"));
        assert!(language.as_deref() == Some("de") && text.contains("Züge"), "{command}");
    }
    shop.ok("book b.toml --language en -o en.pdf");
    assert_eq!(read(&shop, "en.pdf").0.as_deref(), Some("en"));
    assert!(shop.ok("solve m.maze --language de").out.contains("35 Züge"));
    assert!(shop.run("check m.maze --route A4 --language de").out.contains("1 Zug"));
    shop.ok("sheet --language de --answers none -o s.svg");
    assert!(shop.text("s.svg").contains("xml:lang=\"de\""));
}

#[test]
fn languages_are_listed_and_an_unknown_one_is_refused() {
    let shop = shop();
    let listed = shop.ok("list languages").out;
    assert!(Language::all().all(|it| listed.contains(it.name())) && listed.contains("Deutsch"));
    shop.fails("sheet --language xx", 2, &["unknown language `xx`", "en, de", "new wording"]);
    shop.write("b.toml", "\nlanguage = 'xx'").fails("book b.toml", 2, &["b.toml:2:12", "`xx`"]);
}

#[test]
fn a_wording_file_lies_over_the_language() {
    let shop = shop();
    shop.write("w.toml", "common.start = 'LOS'");
    shop.ok("sheet --from m.maze --language de --wording w.toml -o s.pdf");
    let (language, text) = read(&shop, "s.pdf");
    assert!(language.as_deref() == Some("de") && text.contains("LOS") && text.contains("35 Züge"));

    shop.ok("new wording de -o de.toml");
    shop.ok("sheet --from m.maze --wording de.toml -o copied.pdf");
    shop.ok("sheet --from m.maze --language de -o built-in.pdf");
    assert!(shop.bytes("copied.pdf") == shop.bytes("built-in.pdf"));
}

#[test]
fn a_partial_file_is_told_what_stays_english() {
    let shop = shop();
    let left = |wording: &str| {
        let notes = shop.write("w.toml", wording).ok("sheet --wording w.toml -o s.pdf").err;
        notes.split_once("w.toml leaves ")?.1.split(' ').next()?.parse::<usize>().ok()
    };
    let one_given = left("common.start = 'A'").unwrap();
    assert_eq!(read(&shop, "s.pdf").0, None);
    assert_eq!(
        left("language = 'pl'\ncommon.start = 'A'\ncommon.finish = 'B'"),
        Some(one_given - 1)
    );
    assert_eq!(read(&shop, "s.pdf").0.as_deref(), Some("pl"));
    assert_eq!(left("language = 'en-US'\ncommon.start = 'GO'"), None);
    shop.ok("new wording english -o whole.toml");
    assert_eq!(left(&shop.text("whole.toml")), None);
}

#[test]
fn floor_lengths_take_the_languages_decimal_mark() {
    let shop = shop();
    for (language, length) in [("en", "62.5 cm"), ("de", "62,5 cm")] {
        shop.ok(&format!("floor --from m.maze --pitch 62.5cm --language {language} -o f.pdf"));
        assert!(read(&shop, "f.pdf").1.contains(length));
    }
}

#[test]
fn fonts_and_wording_cross_threads_and_panics() {
    fn crosses<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    crosses::<(Fonts, Wording, Language, arrowmaze::Document)>();
}

#[test]
fn solve_and_check_tell_what_stays_english_too() {
    let shop = shop();
    shop.write("w.toml", "common.start = 'LOS'");
    for command in ["solve m.maze", "check m.maze --route A4"] {
        let run = |more: &str| shop.run(&format!("{command} --wording w.toml{more}")).err;
        assert!(run("").contains("phrases in English"), "{command}");
        assert_eq!(run(" --language de"), "");
    }
}

#[test]
fn check_reads_the_word_that_a_sheet_asks_for_and_its_key_gives() {
    let shop = shop();
    let solved = shop.ok("solve m.maze --json --language fr").json().remove(0);
    let moves = solved["notation"].as_str().unwrap().strip_suffix("finish").unwrap();
    for (language, word) in [("de", "ZIEL"), ("es", "META"), ("fr", "ARRIVÉE")] {
        shop.ok(&format!(
            "sheet --from m.maze --route-boxes --answers key --language {language} -o {language}.pdf"
        ));
        assert!(read(&shop, &format!("{language}.pdf")).1.contains(&format!(" {word}.")));
        assert!(read(&shop, &format!("{language}-answers.pdf")).1.contains(word));
        let route = format!("{moves}{word}");
        assert!(shop.ok(&format!("solve m.maze --language {language}")).out.contains(&route));
        let run =
            shop.run_with(&["check", "m.maze", "--route", "-", "--language", language], &route);
        assert_eq!(run.status, 0, "{}", run.err);
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
}

/// The words of a wording file's phrases, in lower case and without its placeholders.
fn vocabulary(value: &toml::Value) -> BTreeSet<String> {
    match value {
        toml::Value::Table(table) => table.values().flat_map(vocabulary).collect(),
        toml::Value::Array(entries) => entries.iter().flat_map(vocabulary).collect(),
        phrase => {
            let parts = phrase.as_str().unwrap().split(['{', '}']).step_by(2);
            parts.flat_map(words).map(str::to_lowercase).collect()
        }
    }
}

/// Prints every sort of page for every kind, with and without its extra rule, and finds each word
/// of them in the language's own file. That catches English in the code as well as in the wording.
fn prints_only_its_own_words(language: &str) {
    const NAMES: [&str; 2] = ["arrowmaze", "avery"];
    let shop = Workshop::new();
    shop.ok(&format!("new wording {language} -o own.toml"));
    let mut known = vocabulary(&toml::Value::Table(shop.text("own.toml").parse().unwrap()));
    known.extend(NAMES.map(String::from));
    let print = |command: &str| {
        shop.ok(&format!("{command} --language {language} -o out.pdf"));
        for file in shop.files().iter().filter(|file| file.starts_with("out")) {
            let text = if file.ends_with(".pdf") { read(&shop, file).1 } else { String::new() };
            // IDs come in fours, and a hyphen may leave either end of a word.
            let is_code = |word: &str| {
                word.contains(char::is_numeric) || word.len() <= 4 && word == word.to_uppercase()
            };
            let is_known =
                |word: &str| known.iter().any(|it| it.starts_with(word) || it.ends_with(word));
            let printed: BTreeSet<_> =
                words(&text).filter(|word| !is_code(word)).map(str::to_lowercase).collect();
            let stray: Vec<_> = printed.iter().filter(|it| it.len() > 2 && !is_known(it)).collect();
            assert!(stray.is_empty(), "`{command}` prints {stray:?} in {file}");
            std::fs::remove_file(shop.path(file)).unwrap();
        }
    };
    let mut book = String::from("printer = 'lulu'\ntrim = '6x9'\n");
    for kind in Kind::all() {
        for (index, extra) in ["", " --circles", " --switchers 1"].iter().enumerate() {
            let maze = format!("{kind}{index}.maze");
            let generate = format!("generate --kind {kind} --level easy --seed 1 -o {maze}{extra}");
            let run = shop.run(&generate);
            if run.status == 2 && index > 0 {
                continue;
            }
            print(&format!("sheet --from {maze} --route-boxes --name-line"));
            print(&format!("sheet --from {maze} --slips --answers key"));
            print(&format!("floor --from {maze}"));
            print(&format!("explain {maze}"));
            book += &format!("[[section]]\nfile = '{maze}'\n");
        }
        print(&format!("sheet --kind {kind} --blank"));
    }
    print("floor --from orientation0.maze --stock avery-l7165");
    shop.write("b.toml", book);
    print("book b.toml");
}

#[test]
fn every_page_is_wholly_in_every_language() {
    std::thread::scope(|scope| {
        for language in Language::all().skip(1) {
            scope.spawn(move || prints_only_its_own_words(language.code()));
        }
    });
}

#[test]
fn french_spaces_the_marks_between_phrases() {
    let shop = shop();
    let refusal = shop.run("check m.maze --route A4,B4 --language fr").out;
    assert!(
        refusal.contains("\u{202f}; A") && !refusal.replace("\u{202f};", "").contains(';'),
        "{refusal}"
    );
    shop.write("b.toml", "language = 'fr'\nseed = 1\n[[section]]\nlevel = 'easy'\ncount = 1\n[[section]]\nkind = 'walls'\nlevel = 'easy'\ncount = 1");
    shop.ok("book b.toml -o b.pdf");
    assert!(read(&shop, "b.pdf").1.contains("Labyrinthe classique : Facile"));
}
