//! Any text is refused, or is the ID of a sound maze.
#![no_main]

use arrowmaze::Maze;
use crc::{Algorithm, Crc};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK: Crc<u32> = Crc::<u32>::new(&Algorithm {
    width: 20,
    poly: 0xc1acf,
    init: 0xfffff,
    refin: false,
    refout: false,
    xorout: 0,
    check: 0,
    residue: 0,
});

/// The bytes as an ID with a true check, since a guess would almost never get past it.
fn with_check(bytes: &[u8]) -> String {
    let mut digits: Vec<u8> = bytes.iter().map(|byte| byte % 32).collect();
    let check = CHECK.checksum(&digits);
    digits.extend([15, 10, 5, 0].map(|shift| (check >> shift) as u8 % 32));
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in [String::from_utf8_lossy(bytes).into_owned(), with_check(bytes)] {
        if let Ok(maze) = Maze::from_id(&text) {
            assert_eq!(Maze::read("again", maze.to_string().as_bytes()).unwrap().mazes, [maze]);
        }
    }
});
