//! What a floor kit tells those who lay the maze and look after it.

use crate::pictures::Pdf;
use crate::workshop::{MAZE, Workshop};
use kurbo::Rect;

const WITH_COUNTER: &str = "start: B\ngoal: C\nswitchers: C2\nCCW E CCW\nN N N";

fn kit(maze: &str, flags: &str) -> Pdf {
    let shop = Workshop::new();
    shop.write("m.maze", maze).ok(&format!("floor --from m.maze {flags} -o k.pdf"));
    Pdf::new(shop.bytes("k.pdf"))
}

fn page_with(pdf: &Pdf, words: &str) -> usize {
    pdf.pages().find(|&page| pdf.text(page).contains(words)).expect(words)
}

#[test]
fn counters_are_laid_and_put_back() {
    let pdf = kit(WITH_COUNTER, "");
    assert!(pdf.text(1).contains("Put a counter on each dashed ring: C2"));
    assert!(pdf.text(page_with(&pdf, "Walk from START")).contains("put each counter back"));
    assert!(!kit(MAZE, "").all_text().contains("counter"));
}

#[test]
fn the_plan_says_and_shows_where_its_corner_is() {
    for (flags, margin) in [("", "50 cm"), ("--pitch 2ft", "18 in")] {
        let pdf = kit(MAZE, flags);
        assert!(pdf.text(1).contains(&format!("corner, {margin} from the north and west sides")));
        assert_eq!(pdf.words(1).iter().filter(|word| word.text == margin).count(), 2);
    }
}

#[test]
fn the_plans_tiles_are_to_scale() {
    for (stock, side) in [("postit-3x3", 76.2), ("postit-4x4", 101.6)] {
        let pdf = kit(MAZE, &format!("--stock {stock}"));
        let words = pdf.words(1);
        let at = |name: &str| words.iter().find(|word| word.text == name).unwrap().at;
        let (name, pitch) = (at("A2"), at("A3").y - at("A2").y);
        // The tile is the first thing under its name, and its symbol is well to the right.
        let strip =
            Rect::new(name.x - 0.2 * pitch, name.y + 1.0, name.x + 4.0, name.y + 0.6 * pitch);
        let tile = pdf.raster(1, 4.0).bounds(strip).unwrap();
        assert!((tile.height() - 0.75 - pitch * side / 600.0).abs() < 0.6, "{stock}: {tile:?}");
    }
}

#[test]
fn paper_tiles_come_with_the_length_of_tape_for_their_edges() {
    // 18 sheets of 1.014 m round, and a tenth more.
    assert!(kit(MAZE, "--stock full-page").text(1).contains("21 m of tape"));
}

#[test]
fn the_plan_names_the_page_of_the_handout() {
    let pdf = kit(MAZE, "");
    let handout = page_with(&pdf, "Move your piece");
    assert!(pdf.text(1).contains(&format!("Page {handout} is the same maze")));
    assert!(pdf.text(handout).contains("35 moves"));
}

#[test]
fn the_marshal_gets_mistakes_and_true_hints() {
    let pdf = kit(WITH_COUNTER, "");
    let text = pdf.text(page_with(&pdf, "Common mistakes"));
    for part in [
        "Leaving a counter where it was",
        "after 3 moves, they should be on C2, facing west, with the counter on B2",
        "is from C1, facing south, with the counter on B2. Pick C2: step north to the finish",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    assert!(kit(MAZE, "").all_text().contains("A tricky choice comes at move"));
}
