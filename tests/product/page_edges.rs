//! A page that would lose ink over its edge is refused, not written.

use crate::workshop::{MAZE, Workshop};

#[test]
fn a_label_too_long_for_any_page_is_an_error() {
    let shop = Workshop::new();
    shop.write("m.maze", MAZE).write("b.toml", "[[section]]\nfile = \"m.maze\"");
    for (command, key) in [
        ("sheet --from m.maze", "common.north_letter"),
        ("floor --from m.maze", "common.finish"),
        ("book b.toml", "common.north_letter"),
    ] {
        // One word of several metres, which no wrapping or shrinking could save.
        shop.write("w.toml", format!("{key} = \"{}\"", "W".repeat(5000)));
        shop.fails(&format!("{command} --wording w.toml -o out.pdf"), 2, &["runs off the edge"]);
    }
}
