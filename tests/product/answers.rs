//! Answers in sheets and books, and the labels of typed mazes.

use crate::pictures::Pdf;
use crate::workshop::{MAZE, Workshop};

/// The page that each puzzle of a book gives for its answer.
fn answer_pages(pdf: &Pdf) -> Vec<usize> {
    let text = pdf.all_text();
    let pages = text.split("Answer: page ").skip(1);
    pages.map(|rest| rest.split_whitespace().next().unwrap().parse().unwrap()).collect()
}

#[test]
fn a_books_answer_is_whole_on_its_page_and_says_which_symbol_to_follow() {
    let shop = Workshop::new();
    shop.ok("book --switchers 1 --level hard --count 5 --printer kdp --trim 6x9 --seed 1 -o b.pdf");
    let pdf = Pdf::new(shop.bytes("b.pdf"));
    for (solution, page) in shop.ok("solve b.maze --json").json().iter().zip(answer_pages(&pdf)) {
        for (number, step) in (1..).zip(solution["route"].as_array().unwrap()) {
            let is_square = |word: &&str| word.len() == 2 && word.ends_with(char::is_numeric);
            let symbol = step["text"].as_str().unwrap().split([' ', ':']).find(is_square).unwrap();
            assert!(pdf.text(page).contains(&format!(" {number} {symbol}")), "{}", pdf.text(page));
        }
    }
}

#[test]
fn a_childs_answer_has_large_squares() {
    let shop = Workshop::new();
    shop.ok("book --kind alice --level easy --count 6 --printer kdp --trim 6x9 --seed 1 -o b.pdf");
    let pdf = Pdf::new(shop.bytes("b.pdf"));
    for page in answer_pages(&pdf) {
        let words = pdf.words(page);
        let x = |letter: &str| words.iter().find(|word| word.text == letter).unwrap().at.x;
        assert!(x("B") - x("A") > 37.0);
    }
}

#[test]
fn a_book_that_pictures_would_make_too_long_has_lists() {
    let shop = Workshop::new();
    let printer = shop.ok("new printer kdp -o p.toml");
    assert!(printer.out.contains("p.toml"));
    shop.write("p.toml", shop.text("p.toml").replace("828", "32"));
    let book = "book --kind jump --level hard --per-page 2 --printer p.toml --trim 6x9 --seed 1";
    assert!(shop.ok(&format!("{book} --count 24 -o b.pdf")).out.contains("lists with no pictures"));
    assert!(!shop.ok(&format!("{book} --count 2 -o c.pdf")).out.contains("no pictures"));
}

#[test]
fn an_untitled_section_of_several_kinds_is_named_after_none() {
    let shop = Workshop::new();
    let other = shop.ok("generate --kind jump --level easy --seed 1").out;
    shop.write("m.maze", format!("{MAZE}---\n{other}"));
    shop.write("b.toml", "[[section]]\nfile = \"m.maze\"").ok("book b.toml -o b.pdf");
    assert!(Pdf::new(shop.bytes("b.pdf")).all_text().contains("PART 1 Mixed mazes"));
}

#[test]
fn a_typed_maze_is_labelled_by_its_figures_whatever_its_size() {
    let shop = Workshop::new();
    // The same maze, with empty squares beside it that no move can land on.
    let maze = shop.ok("generate --kind jump --level hard --seed 1").out;
    let rows = maze.lines().filter(|line| !line.starts_with("id:") && !line.starts_with("size:"));
    let widen =
        |row: &str| if row.contains(':') { row.into() } else { row.to_owned() + &" .".repeat(19) };
    shop.write("wide.maze", rows.map(widen).collect::<Vec<String>>().join("\n"));
    shop.write("m.maze", maze);
    for file in ["m.maze", "wide.maze"] {
        assert!(shop.ok(&format!("verify {file}")).out.contains("decoys: hard"), "{file}");
    }
}
