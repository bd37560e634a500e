//! Whole pages against the pictures in `tests/references/`. After a change that is meant, run
//! `UPDATE_REFERENCES=1 cargo test` and look at the new pictures.
//! The mazes are given by ID, so a change to the search leaves the pictures alone.

use crate::pictures::{Pdf, Raster};
use crate::workshop::Workshop;
use std::path::{Path, PathBuf};

const ORIENTATION: &str = "M033-J7P4-QM98-DQ98-FG25";
const SWITCHERS: &str = "M033-7J00-39RX-T3JV-394K-NF4";
const ALICE: &str = "M134-E3A0-G140-C000-9846-02G0-B8G0-9GG0-G012-0700-4020-220Y-F98";
const APOLLO: &str = "M244-Q764-G9WM-A9Q8-1E93-810M-722H-M8D2-J85J-GHYJ-5";
const JUMP: &str = "M344-QR3H-DPH5-2VBP-NZJN-50XS-EY";
const WALLS: [&str; 4] = [
    "M40G-2JCJ-DSA0-MSNJ-KTNA-NJKX-G4BN-V",
    "M40G-2HCJ-CMAE-PPF7-3ABA-TAJN-GB7P-C",
    "M40G-2JD2-CQJH-PGQ9-HB7A-6TWN-G0MY-S",
    "M40W-4GJ8-4SAY-0QJB-8XDV-DMN5-A9P6-KKKM-ATBD-59JT-ND66-MNTP-QZJX",
];

/// Pixels to a point: enough to tell digits apart in the small print.
const SCALE: f64 = 1.5;

/// Smoothing may shade an edge this much differently on another processor.
const GREY_TOLERANCE: u8 = 48;
const PIXEL_TOLERANCE: usize = 2;

pub fn is_updating() -> bool {
    std::env::var_os("UPDATE_REFERENCES").is_some_and(|value| value == "1")
}

pub fn reference_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/references").join(name)
}

fn write_png(path: &Path, picture: &Raster) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = std::fs::File::create(path).unwrap();
    let mut encoder = png::Encoder::new(file, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    // Sixteen greys halve the file.
    let greys = picture.greys.iter().map(|&grey| grey.saturating_add(8) / 17 * 17);
    encoder.write_header().unwrap().write_image_data(&greys.collect::<Vec<_>>()).unwrap();
}

fn read_png(path: &Path) -> Option<Raster> {
    let file = std::io::BufReader::new(std::fs::File::open(path).ok()?);
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut greys = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut greys).ok()?;
    Some(Raster { width: frame.width as usize, height: frame.height as usize, scale: SCALE, greys })
}

/// In words, if it is beyond the tolerance.
fn difference(a: &Raster, b: &Raster) -> Option<String> {
    if (a.width, a.height) != (b.width, b.height) {
        return Some("the sizes differ".into());
    }
    let differs = |&pixel: &usize| a.greys[pixel].abs_diff(b.greys[pixel]) > GREY_TOLERANCE;
    let pixels: Vec<usize> = (0..a.greys.len()).filter(differs).collect();
    (pixels.len() > PIXEL_TOLERANCE).then(|| {
        let (x, y) = (pixels[0] % a.width, pixels[0] / a.width);
        format!("{} pixels differ, the first at ({x}, {y})", pixels.len())
    })
}

#[track_caller]
fn assert_looks_like(name: &str, picture: &Raster) {
    let path = reference_path(name);
    let fault = match read_png(&path) {
        Some(reference) => difference(&reference, picture),
        None => Some("it cannot be read".into()),
    };
    let Some(fault) = fault else { return };
    if is_updating() {
        return write_png(&path, picture);
    }
    let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join("references").join(name);
    write_png(&actual, picture);
    panic!(
        "{}: {fault}. The page is now {}. If that is right, run UPDATE_REFERENCES=1 cargo test",
        path.display(),
        actual.display()
    );
}

fn print(command: &str, ids: &[&str]) -> Pdf {
    let shop = Workshop::new();
    shop.write("m.maze", ids.join("\n")).ok(&format!("{command} --from m.maze -o out.pdf"));
    Pdf::new(shop.bytes("out.pdf"))
}

fn first_page_with(pdf: &Pdf, text: &str) -> Raster {
    pdf.raster(pdf.pages().find(|&page| pdf.text(page).contains(text)).unwrap(), SCALE)
}

fn book(file: &str) -> Pdf {
    let shop = Workshop::new();
    let book = "title = \"Reference Mazes\"\nauthor = \"A. Author\"\nprinter = \"kdp\"
        cover_colour = \"#16345c\"\n[[section]]\ntitle = \"Mixed\"\nfile = \"m.maze\"\nkeep_order = true";
    shop.write("m.maze", [ORIENTATION, APOLLO, JUMP].join("\n")).write("b.toml", book);
    shop.ok("book b.toml -o b.pdf");
    Pdf::new(shop.bytes(file))
}

#[test]
fn a_sheet_with_counters() {
    assert_looks_like("sheet-switchers.png", &print("sheet", &[SWITCHERS]).raster(1, SCALE));
}

#[test]
fn an_alice_sheet() {
    assert_looks_like("sheet-alice.png", &print("sheet", &[ALICE]).raster(1, SCALE));
}

#[test]
fn a_sheet_of_four_mazes_of_walls() {
    let pdf = print("sheet --per-page 4 --answers none", &WALLS);
    assert_looks_like("sheet-four-walls.png", &first_page_with(&pdf, "No. 4"));
}

#[test]
fn an_answer_page() {
    assert_looks_like("answer.png", &print("sheet", &[ORIENTATION]).raster(2, SCALE));
}

#[test]
fn a_floor_plan() {
    assert_looks_like("floor-plan.png", &print("floor", &[ORIENTATION]).raster(1, SCALE));
}

#[test]
fn a_page_of_tiles() {
    let pdf = print("floor --stock avery-5164 --only A1,B2,C2,D2,B3,D5", &[APOLLO]);
    assert_looks_like("floor-tiles.png", &pdf.raster(pdf.count(), SCALE));
}

#[test]
fn a_page_of_a_book() {
    assert_looks_like("book-page.png", &first_page_with(&book("b.pdf"), JUMP));
}

#[test]
fn a_cover() {
    assert_looks_like("book-cover.png", &book("b-cover.pdf").raster(1, SCALE));
}

#[test]
fn the_tolerance_lets_no_digit_change_in_the_small_print() {
    let with_digit = |digit: char| {
        let shop = Workshop::new();
        shop.write("w.toml", format!("common.id = \"{digit} {{id}}\""));
        shop.ok(&format!("sheet --from {ORIENTATION} --wording w.toml -o s.pdf"));
        Pdf::new(shop.bytes("s.pdf")).raster(1, SCALE)
    };
    for (one, alike) in [('6', '8'), ('3', '8'), ('5', '6')] {
        assert!(difference(&with_digit(one), &with_digit(alike)).is_some(), "{one} and {alike}");
    }
}
