//! Any text is refused as a route, or is marked and worded, and reads the same when written out.
#![no_main]

use arrowmaze::{Game, Maze, Wording};
use std::sync::LazyLock;

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let file = Maze::read("fixture", include_bytes!("../../tests/fixtures/every-kind.maze"));
    file.unwrap().mazes.into_iter().map(|maze| Game::new(maze).unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let game = &GAMES[usize::from(input.0) % GAMES.len()];
    if let Ok(steps) = game.read_route(input.1) {
        let remarks = game.remarks(&steps, &game.check(&steps), &Wording::default());
        assert!(!remarks.concat().contains('{'));
        let written: String = steps.iter().map(|step| format!(" {step}")).collect();
        assert_eq!(game.read_route(&format!("start{written}")).unwrap(), steps);
    }
});
