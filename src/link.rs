//! The address at which a site plays a maze, as a QR code.

use crate::error::{Error, Result, quoted};
use crate::rules::Maze;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use std::{fmt, str::FromStr};

/// Where the browser page is served. Parses from an address such as `https://example.org/mazes/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link(String);

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const LONGEST: usize = 200;
        let address = text.trim().split('#').next().unwrap_or_default();
        let lower = address.to_lowercase();
        let rest = lower.strip_prefix("https://").or(lower.strip_prefix("http://"));
        let has_host = rest.is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/'));
        if has_host
            && address.len() <= LONGEST
            && address.bytes().all(|byte| byte.is_ascii_graphic())
        {
            return Ok(Self(address.into()));
        }
        Err(Error::input(
            format!("{} is not a web address that a phone would open", quoted(text)),
            "copy the site's address from a browser, with its https:// and in 200 characters at most",
        ))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Link {
    /// `None` for a maze whose code would crowd the page. An ID is all capitals, digits and hyphens, which
    /// a code holds in two thirds of the room of other text.
    pub(crate) fn code(&self, maze: &Maze) -> Option<QrCode> {
        let site = QrSegment::make_bytes(format!("{}#", self.0).as_bytes());
        let id = QrSegment::make_alphanumeric(&maze.id().replace('-', ""));
        /// 77 modules across.
        const LARGEST: u8 = 15;
        QrCode::encode_segments_advanced(
            &[site, id],
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(LARGEST),
            None,
            true,
        )
        .ok()
    }
}
