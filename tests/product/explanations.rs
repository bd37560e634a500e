//! `explain`, in words, pictures and graphs.

use crate::fixtures::fixture;
use crate::pictures::Pdf;
use crate::workshop::{MAZE, MULTIPLE, Workshop};

const RING: &str =
    "kind: walls\nstart: A1\ngoal: C2\n+--+--+--+\n|        |\n+  +--+  +\n|        |\n+--+--+--+";

fn number_before(text: &str, word: &str) -> u64 {
    text.split(word).next().unwrap().split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn the_false_paths_hold_every_decoy_and_the_graph_every_state() {
    let shop = Workshop::new();
    shop.write("all.maze", fixture("every-kind.maze"));
    for figures in shop.ok("verify all.maze --json").json() {
        let (id, figure) =
            (figures["id"].as_str().unwrap(), |name: &str| figures[name].as_u64().unwrap());
        let words = shop.ok(&format!("explain {id} -o g.dot")).out;
        let paths = words.lines().filter(|line| line.contains("is wrong"));
        assert_eq!(
            paths.map(|line| number_before(line, " position")).sum::<u64>(),
            figure("decoys")
        );

        let dot = shop.text("g.dot");
        let count =
            |is_one: &dyn Fn(&str) -> bool| dot.lines().filter(|line| is_one(line)).count() as u64;
        assert_eq!(count(&|line| line.contains("penwidth")), figure("moves"));
        let states = count(&|line| line.contains("label=") && !line.contains("->"));
        assert_eq!(states, figure("moves") + 1 + figure("decoys"));
        shop.ok(&format!("explain {id} -o g.svg"));
    }
    shop.write("g.dot", "digraph mine {}").write("m.maze", MAZE);
    shop.fails("explain m.maze -o g.dot", 2, &["--force"]);
    shop.fails("explain m.maze -o g.jpg", 2, &[".dot"]);
}

#[test]
fn the_picture_has_the_route_down_the_page_and_every_decoy_to_its_right() {
    let shop = Workshop::new();
    let text = "kind: jump\nstart: A1\ngoal: E5\n1 (1) (4) 2 (2)\n(3) (2) 2 (3) 1\n(1) 1 2 2 4\n3 (3) 2 3 4\n3 4 1 3 .";
    shop.write("m.maze", text).ok("explain m.maze -o g.pdf");
    let pdf = Pdf::new(shop.bytes("g.pdf"));
    let words: Vec<_> = pdf.pages().flat_map(|page| pdf.words(page)).collect();
    let finish = words.iter().rfind(|word| word.text == "FINISH").unwrap();
    let spine = words.iter().filter(|word| (word.at.x - finish.at.x).abs() < 0.01);
    let spine: Vec<&str> = spine.map(|word| word.text.trim_end_matches('′')).collect();
    let route =
        shop.ok("solve m.maze --json").json()[0]["notation"].as_str().unwrap().to_uppercase();
    assert_eq!(spine.join(" "), format!("A1 {route}"));
    let is_state =
        |text: &str| text.trim_end_matches('′').len() == 2 && text.starts_with(char::is_uppercase);
    let others = words.iter().filter(|word| word.at.x > finish.at.x + 1.0 && is_state(&word.text));
    assert_eq!(others.map(|word| &word.text).collect::<std::collections::HashSet<_>>().len(), 12);
}

#[test]
fn a_maze_with_no_route_says_where_one_gets_sticks_and_comes_nearest() {
    let shop = Workshop::new();
    shop.write("m.maze", "kind: alice\nstart: A1\ngoal: D2\nE E+ S S\nN N N .");
    let words = shop.ok("explain m.maze -o why.pdf").out;
    let page = Pdf::new(shop.bytes("why.pdf")).all_text();
    for part in [
        "3 of the 8 squares: A1, B1, D1.",
        "You stick on D1, with a stride of 2.",
        "entered only from D1.",
        "by way of B1 D1.",
        "your stride is 2, but the finish is 1 away",
    ] {
        assert!(words.contains(part) && page.contains(part), "{part}: {words}");
    }
}

#[test]
fn both_routes_of_a_maze_with_several_are_real_and_are_drawn_on_sheets_too() {
    let shop = Workshop::new();
    for (maze, drawn) in
        [(MULTIPLE, "A second route, of 2 moves"), (RING, "A second route is dotted")]
    {
        let words = shop.write("m.maze", maze).ok("explain m.maze -o why.pdf").out;
        let routes: Vec<&str> =
            words.lines().filter_map(|line| Some(line.split_once("moves: ")?.1)).collect();
        assert!(
            routes.len() == 2 && routes[0] != routes[1] && words.contains("part at once, on A1")
        );
        for route in routes {
            assert!(
                shop.run_with(&["check", "m.maze", "--route", route], "")
                    .out
                    .starts_with("Solved, in")
            );
        }
        shop.ok("sheet --from m.maze -o sheet.pdf");
        assert_eq!(Pdf::new(shop.bytes("why.pdf")).count(), 1);
        for file in ["why.pdf", "sheet.pdf"] {
            let text = Pdf::new(shop.bytes(file)).all_text();
            assert!(text.contains(drawn) && text.contains("The fork has a dashed frame"), "{text}");
        }
    }
}
