//! Any bytes are refused, or read as mazes that survive being written and read again.
#![no_main]

use arrowmaze::Maze;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for maze in Maze::read("fuzz", bytes).map_or(Vec::new(), |file| file.mazes) {
        assert_eq!(Maze::from_id(&maze.id()).unwrap().id(), maze.id());
        assert_eq!(Maze::read("again", maze.to_string().as_bytes()).unwrap().mazes, [maze]);
    }
});
