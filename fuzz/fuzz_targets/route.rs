//! Any text is refused as a route, or is marked and worded, and reads the same when written out.
#![no_main]

use arrowmaze::{Game, Maze, Wording};
use std::sync::LazyLock;

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../tests/fixtures/every-kind.maze"),
        include_bytes!("../../tests/fixtures/no-left-and-tilt.maze"),
    ];
    let mazes = files.into_iter().flat_map(|file| Maze::read("fixture", file).unwrap().mazes);
    mazes.map(|maze| Game::new(maze).unwrap()).collect()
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
