//! QR codes, read back from the rendered page.

use crate::pictures::{Pdf, Raster};
use crate::workshop::Workshop;
use arrowmaze::Maze;

const SITE: &str = "https://example.org/mazes/";

/// The IDs that the codes on a page open, sorted.
fn scanned(page: &Raster) -> Vec<String> {
    // A half at a time, since the decoder confuses two codes that stand level.
    let half = page.width / 2;
    let addresses = [0, half].into_iter().flat_map(|left| {
        let grey = |x: usize, y: usize| page.greys[y * page.width + left + x];
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(half, page.height, grey);
        image.detect_grids().iter().filter_map(|grid| grid.decode().ok()).collect::<Vec<_>>()
    });
    let id = |(_, address): (_, String)| {
        Maze::from_id(address.strip_prefix(&format!("{SITE}#")).unwrap()).unwrap().id()
    };
    let mut ids: Vec<String> = addresses.map(id).collect();
    ids.sort();
    ids
}

fn pages_with_codes(shop: &Workshop, file: &str) -> Vec<Vec<String>> {
    let pdf = Pdf::new(shop.bytes(file));
    let captioned = pdf.pages().filter(|&page| pdf.text(page).contains("Play"));
    captioned.map(|page| scanned(&pdf.raster(page, 4.0))).filter(|ids| !ids.is_empty()).collect()
}

#[test]
fn every_maze_on_a_sheet_has_a_code_that_opens_it() {
    let shop = Workshop::new();
    shop.ok("generate --seed 1 --level easy --count 2 -o two.maze");
    let mut ids = shop.ids("two.maze");
    let sheet = |flags: &str| {
        shop.ok(&format!("sheet --from two.maze --answers none --link {SITE} {flags} -o s.pdf"));
        pages_with_codes(&shop, "s.pdf")
    };
    assert_eq!(sheet(""), [[ids[0].clone()], [ids[1].clone()]]);
    ids.sort();
    assert_eq!(sheet("--per-page 2"), [ids.clone()]);
    assert_eq!(sheet("--slips"), [ids]);
}

#[test]
fn a_kits_sign_and_handout_and_a_books_puzzles_have_codes() {
    let shop = Workshop::new();
    shop.ok(&format!("book --seed 1 --count 2 --level easy --link {SITE} -o book.pdf"));
    let ids = shop.ids("book.maze");
    assert_eq!(pages_with_codes(&shop, "book.pdf").concat(), ids);
    shop.ok(&format!("floor --from {} --link {SITE} -o kit.pdf", ids[0]));
    assert_eq!(pages_with_codes(&shop, "kit.pdf").concat(), [ids[0].clone(), ids[0].clone()]);
}

#[test]
fn a_maze_too_large_for_a_code_is_warned_of() {
    let shop = Workshop::new();
    let run = shop.ok(&format!("sheet --kind walls --size 60x60 --seed 1 --link {SITE} -o s.pdf"));
    assert!(run.err.contains("no QR code is printed for 1 maze"), "{}", run.err);
    assert!(!Pdf::new(shop.bytes("s.pdf")).all_text().contains("Play online"));
}

#[test]
fn a_link_that_no_phone_would_open_is_refused() {
    for link in ["example.org", "file:///home/mazes.html", "https://", "https://exämple.org"] {
        Workshop::new().fails(
            &format!("sheet --link {link}"),
            2,
            &["not a web address", "https://"],
        );
    }
}

#[test]
fn a_written_book_file_rebuilds_the_same_book() {
    let shop = Workshop::new();
    let flags =
        "--kind jump --circles --count 6 --per-page 2 --language de --trim 6x9 --title Zahlen";
    shop.ok(&format!("book {flags} --seed 3 --link {SITE} --write-book-file -o b.pdf"));
    let (pages, ids) = (shop.bytes("b.pdf"), shop.ids("b.maze"));
    assert!(shop.ok("book b.toml -o b.pdf").out.contains(" 0 new"));
    assert_eq!(shop.ids("b.maze"), ids);
    assert!(shop.bytes("b.pdf") == pages);
}
