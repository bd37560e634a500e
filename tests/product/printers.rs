//! What the printers ask of a book's files: page boxes, bleed and a barcode.

use crate::pictures::Pdf;
use crate::workshop::{MAZE, Workshop};
use kurbo::{Point, Rect};

const INCH: f64 = 72.0;

fn build(keys: &str) -> [Pdf; 2] {
    let shop = Workshop::new();
    shop.write("m.maze", MAZE).write("b.toml", format!("{keys}\n[[section]]\nfile = 'm.maze'"));
    shop.ok("book b.toml -o b.pdf");
    ["b.pdf", "b-cover.pdf"].map(|name| Pdf::new(shop.bytes(name)))
}

/// How far the TrimBox of each page lies inside its left, bottom, right and top.
fn trimmed(pdf: &Pdf) -> Vec<[f32; 4]> {
    let of_page = |id| {
        let page = pdf.file.get_dictionary(id).unwrap();
        let corner = |name: &[u8], n: usize| {
            page.get(name).unwrap().as_array().unwrap()[n].as_float().unwrap()
        };
        [0, 1, 2, 3]
            .map(|n| ((corner(b"TrimBox", n) - corner(b"MediaBox", n)) * 100.0).round() / 100.0)
    };
    pdf.file.page_iter().map(of_page).collect()
}

#[test]
fn the_trim_box_leaves_out_the_bleed() {
    const BLEED: [f32; 4] = [9.0, 9.0, -9.0, -9.0];
    for (printer, inside) in [("kdp", [0.0; 4]), ("lulu", BLEED)] {
        let [pages, cover] = build(&format!("printer = '{printer}'"));
        assert_eq!(trimmed(&pages), vec![inside; pages.count()]);
        assert_eq!(trimmed(&cover), [BLEED]);
    }
}

/// Reads an EAN-13 as a scanner does, from the widths of its bars and spaces along one line.
fn scanned(dark: &[bool]) -> String {
    const WIDTHS: [&str; 10] =
        ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    const PARITIES: [&str; 10] = [
        "OOOOOO", "OOEOEE", "OOEEOE", "OOEEEO", "OEOOEE", "OEEOOE", "OEEEOO", "OEOEOE", "OEOEEO",
        "OEEOEO",
    ];
    let runs: Vec<usize> = dark.chunk_by(|a, b| a == b).map(<[bool]>::len).collect();
    assert_eq!((dark[0], runs.len()), (false, 61));
    let module = runs[1..60].iter().sum::<usize>() as f64 / 95.0;
    assert!(runs[0] as f64 >= 11.0 * module && runs[60] as f64 >= 7.0 * module, "no quiet zones");
    let widths: String =
        runs[1..60].iter().map(|&run| (run as f64 / module).round().to_string()).collect();
    assert_eq!([&widths[..3], &widths[27..32], &widths[56..]], ["111", "11111", "111"]);
    let (mut digits, mut parities) = (String::new(), String::new());
    for at in (3..27).step_by(4).chain((32..56).step_by(4)) {
        let find = |widths: &str| WIDTHS.iter().position(|&known| known == widths);
        let (odd, backwards) = (find(&widths[at..at + 4]), widths[at..at + 4].chars().rev());
        digits += &odd.or(find(&backwards.collect::<String>())).unwrap().to_string();
        parities.push(if odd.is_some() { 'O' } else { 'E' });
    }
    assert_eq!(&parities[6..], "OOOOOO");
    format!("{}{digits}", PARITIES.iter().position(|&known| known == &parities[..6]).unwrap())
}

#[test]
fn lulus_barcode_scans_as_the_isbn() {
    const SCALE: f64 = 4.0;
    let area = Rect::new(2.0, 7.375, 5.625, 8.625).scale_from_origin(INCH);
    for (isbn, number) in [
        ("978-0-306-40615-7", "9780306406157"),
        ("979-10-90636-07-1", "9791090636071"),
        ("0-8044-2957-X", "9780804429573"),
    ] {
        let [_, cover] =
            build(&format!("printer = 'lulu'\ncover_colour = '#102030'\nisbn = '{isbn}'"));
        let raster = cover.raster(1, SCALE);
        let along = (0..(area.width() * SCALE) as u32).map(|x| area.x0 + f64::from(x) / SCALE);
        let line: Vec<bool> =
            along.map(|x| raster.is_inked(Point::new(x, area.center().y))).collect();
        let (first, last) =
            (line.iter().position(|dark| !dark), line.iter().rposition(|dark| !dark));
        assert_eq!(scanned(&line[first.unwrap()..=last.unwrap()]), number);
        let words = cover.words(1);
        let digits = words.iter().filter(|word| area.contains(word.at) && word.text.len() == 1);
        assert_eq!(digits.map(|word| word.text.as_str()).collect::<String>(), number);
    }
    let [_, cover] = build("printer = 'kdp'\nisbn = '978-0-306-40615-7'");
    assert!(!cover.text(1).contains("ISBN"), "KDP prints its own");
}
