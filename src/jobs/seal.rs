//! Tells a maze file that arrowmaze wrote, and nobody has touched, from one that holds work.

use crate::rules::Maze;
use crc::{CRC_32_ISO_HDLC, Crc, Digest};

pub(super) const OPENING: &str = "# arrowmaze may replace this file, unless you edit it.\n";

static CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

fn closing(checksum: u32) -> String {
    format!("# checksum {checksum:08x}\n")
}

/// Seals a file as it is written: `OPENING` goes first, and `closing` last.
pub(super) struct Seal(Digest<'static, u32>);

impl Seal {
    pub fn new() -> Self {
        Self(CHECK.digest())
    }

    pub fn cover(&mut self, text: &str) {
        self.0.update(text.as_bytes());
    }

    pub fn closing(self) -> String {
        closing(self.0.finalize())
    }
}

pub(super) fn sealed(text: &str) -> String {
    format!("{OPENING}{text}{}", closing(CHECK.checksum(text.as_bytes())))
}

/// Whether nothing would be lost with a file.
pub(super) fn is_untouched(bytes: &[u8]) -> bool {
    let Some(rest) = bytes.strip_prefix(OPENING.as_bytes()) else {
        return bytes.trim_ascii().is_empty() || is_plain_output(bytes);
    };
    let (text, last) = rest.split_at(rest.len().saturating_sub(closing(0).len()));
    last == closing(CHECK.checksum(text)).as_bytes()
}

/// Standard output has no seal, nor had the first release's files. They are known by being just
/// what would be written for their mazes, IDs included.
fn is_plain_output(bytes: &[u8]) -> bool {
    let mazes = Maze::read("", bytes).unwrap_or_default().mazes;
    let texts: Vec<String> = mazes.iter().map(Maze::to_string).collect();
    mazes.iter().all(|maze| maze.title().is_none()) && texts.join("---\n").as_bytes() == bytes
}
