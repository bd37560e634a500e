//! A book promises that each part gets harder as it goes.

use crate::pictures::Pdf;
use crate::workshop::Workshop;

/// Orientation mazes from starter to expert, too far apart for any measure to rank otherwise.
const RISING: [&str; 4] = [
    "M022-87CA-3990-A6P8",
    "M033-T6BN-MEV9-1TAR-CX09",
    "M033-Y6NB-2W6T-P9D0-DBEV",
    "M044-01MY-6QPK-ACT8-PP3C-K0AW-ER",
];

fn book_from(ids: &[&str], keys: &str) -> Workshop {
    let shop = Workshop::new();
    shop.write("m.maze", ids.join("\n"))
        .write("b.toml", format!("[[section]]\nfile = \"m.maze\"\n{keys}"))
        .ok("book b.toml -o b.pdf");
    shop
}

#[test]
fn ones_own_mazes_go_from_easy_to_hard_unless_their_order_is_kept() {
    let shuffled = [2, 0, 3, 1].map(|index| RISING[index]);
    for (keys, order) in [("", RISING), ("keep_order = true", shuffled)] {
        let shop = book_from(&shuffled, keys);
        let text = Pdf::new(shop.bytes("b.pdf")).all_text();
        assert!(order.map(|id| text.find(id).unwrap()).is_sorted(), "{keys:?}");
        assert_eq!(shop.ids("b.maze"), order);
    }
}

#[test]
fn generated_mazes_are_ranked_as_ones_own_are() {
    // Mazes that tie may swap places, but they tie in length too.
    let lengths = |shop: &Workshop| {
        let mazes = shop.ok("verify b.maze --json").json();
        mazes.iter().map(|maze| maze["moves"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let shop = Workshop::new();
    shop.ok("book --level medium --count 12 --seed 1 -o b.pdf");
    let ids = shop.ids("b.maze");
    let backwards: Vec<&str> = ids.iter().rev().map(String::as_str).collect();
    assert_eq!(lengths(&shop), lengths(&book_from(&backwards, "")));
}
