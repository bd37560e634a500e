//! Sections that climb, and books that keep changing shape.

use crate::fixtures::fixture;
use crate::pictures::Pdf;
use crate::workshop::Workshop;
use arrowmaze::{Level, Maze};

/// The kind, size and level of each puzzle of a store.
fn contents(shop: &Workshop, store: &str) -> Vec<(String, String, Level)> {
    let text = shop.text(store);
    let headings = text.lines().filter(|line| line.starts_with("# puzzle "));
    let levels = headings.map(|line| line.rsplit_once("level=").unwrap().1.parse().unwrap());
    let mazes = Maze::read(store, text.as_bytes()).unwrap().mazes;
    let tell =
        |(maze, level): (&Maze, _)| (maze.kind().to_string(), maze.size().to_string(), level);
    mazes.iter().zip(levels).map(tell).collect()
}

/// No shape lasts for more than 12 puzzles, and each kind begins gently.
#[track_caller]
pub fn assert_varied(shop: &Workshop, store: &str) {
    let puzzles = contents(shop, store);
    for run in puzzles.chunk_by(|a, b| (&a.0, &a.1) == (&b.0, &b.1)) {
        assert!(run.len() <= 12, "{} of {:?}", run.len(), run[0]);
    }
    for (kind, ..) in &puzzles {
        let first = puzzles.iter().find(|other| other.0 == *kind).unwrap();
        assert_eq!(first.2, Level::Starter, "{kind}");
    }
}

#[test]
fn a_section_climbs_through_its_levels_and_sizes_after_its_warm_up() {
    let shop = Workshop::new();
    let book = "seed = 1\n[[section]]\nkind = 'jump'\nlevel = 'easy..medium'\nsize = '5..8'\nwarm_up = 1\ncount = 5";
    shop.write("b.toml", book).ok("book b.toml -o b.pdf");
    let told = |shop: &Workshop| {
        let puzzles = contents(shop, "b.maze").into_iter();
        puzzles.map(|(_, size, level)| format!("{level} {size}")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(told(&shop), "starter 4x4, easy 5x5, easy 6x6, medium 7x7, medium 8x8");
    let (first, text) = (shop.ids("b.maze"), Pdf::new(shop.bytes("b.pdf")).all_text());
    assert!(text.contains("PART 1 Starter to Medium") && !text.contains("PART 2"), "{text}");

    assert!(shop.ok("book b.toml --count 8 -o b.pdf").out.contains("3 new, 5 kept"));
    shop.ok("book b.toml --level starter,easy --size 5 -o b.pdf");
    assert_eq!(told(&shop), "starter 5x5, starter 5x5, starter 5x5, easy 5x5, easy 5x5");
    shop.ok("book b.toml -o b.pdf");
    assert_eq!(shop.ids("b.maze"), first);

    for (wrong, parts) in [
        ("'8..5'", ["b.toml:5:8", "shrinks"]),
        ("'5..900'", ["b.toml:5:8", "limit"]),
        ("'varid'", ["b.toml:5:8", "`varied`"]),
        ("'2..8'", ["b.toml:2:1", "2x2"]),
    ] {
        shop.write("b.toml", book.replace("'5..8'", wrong)).fails(
            "book b.toml -o b.pdf",
            2,
            &parts,
        );
    }
}

#[test]
fn the_usual_book_keeps_changing_and_its_file_rebuilds_it() {
    for (flags, is_mixed) in
        [("--count 120", true), ("--kind alice --level ..easy --count 60", false)]
    {
        let shop = Workshop::new();
        let options = "--per-page 2 --hide id,moves --theme rabbit --year 2031";
        shop.ok(&format!("book {flags} {options} --seed 1 --write-book-file -o b.pdf"));
        assert_varied(&shop, "b.maze");
        let (puzzles, pages) = (contents(&shop, "b.maze"), shop.bytes("b.pdf"));
        assert_eq!(puzzles.iter().any(|puzzle| puzzle.0 != puzzles[0].0), is_mixed);
        assert_eq!(puzzles.last().unwrap().2 == Level::Expert, is_mixed);
        assert_eq!(Pdf::new(pages.clone()).text(1).contains("Logic Mazes"), is_mixed);
        assert!(shop.ok("book b.toml -o b.pdf").out.contains(" 0 new"));
        assert!(shop.bytes("b.pdf") == pages, "{flags}");
    }
}

#[test]
fn a_book_of_the_first_release_keeps_its_name_and_its_plan() {
    let (shop, store) = (Workshop::new(), "output/orientation-mazes.maze");
    let first = shop.write(store, fixture("v1/no-book-file/book.maze")).ids(store);
    assert!(shop.ok("book --count 15").out.contains("5 new, 10 kept"));
    let sizes: Vec<String> = contents(&shop, store).into_iter().map(|puzzle| puzzle.1).collect();
    assert_eq!(sizes, [["3x3"; 3], ["4x4"; 3], ["4x4"; 3], ["4x4"; 3], ["5x5"; 3]].concat());

    shop.ok("book --count 10 --write-book-file");
    assert_eq!(shop.ids(store), first);
    assert!(shop.ok("book output/orientation-mazes.toml").out.contains(" 0 new"));

    let shop = Workshop::new();
    shop.write(store, fixture("v1/no-book-file/book.maze"));
    shop.ok("book --count 10 --title Renamed --same-book");
    assert_eq!(shop.ids("output/renamed.maze"), first);
}
