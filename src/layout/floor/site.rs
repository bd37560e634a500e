//! How much floor a maze takes.

use crate::error::{Error, Result, Setting};
use crate::rules::Maze;
use crate::templates::Wording;
use crate::units::{INCH, Length, MM, decimal};
use kurbo::Size;

const CM: f64 = 10.0 * MM;

/// The lengths that suit one system of units.
struct Custom {
    usual_pitch: f64,
    /// A room's pitch is a multiple of this, from the least that feet fit to a long step.
    step: f64,
    pitches: (f64, f64),
    corridor: f64,
    walking_room: f64,
}

const METRIC: Custom = Custom {
    usual_pitch: 60.0 * CM,
    step: 10.0 * CM,
    pitches: (30.0 * CM, 70.0 * CM),
    corridor: 50.0 * CM,
    walking_room: 50.0 * CM,
};
const IMPERIAL: Custom = Custom {
    usual_pitch: 24.0 * INCH,
    step: 2.0 * INCH,
    pitches: (12.0 * INCH, 30.0 * INCH),
    corridor: 20.0 * INCH,
    walking_room: 18.0 * INCH,
};

/// A maze's place on the floor. All lengths are in points, as everywhere.
pub(super) struct Site {
    pub pitch: f64,
    /// Columns and rows of tiles, counting the rows of the two dots.
    pub places: Size,
    pub walking_room: f64,
    /// In a given room, the length of the wall that the north edge runs along.
    pub north_wall: Option<f64>,
    imperial: bool,
}

impl Site {
    pub fn new(
        maze: &Maze,
        tile: Size,
        pitch: Option<Length>,
        room: Option<(Length, Length)>,
    ) -> Result<Self> {
        let imperial = pitch.or(room.map(|room| room.0)).is_some_and(|length| length.imperial);
        let custom = if imperial { IMPERIAL } else { METRIC };
        let dot_rows = if maze.facts().ends_are_dots { 2 } else { 0 };
        let mut site = Self {
            pitch: pitch.map_or(custom.usual_pitch, |pitch| pitch.points),
            places: Size::new(maze.size.columns as f64, (maze.size.rows + dot_rows) as f64),
            walking_room: custom.walking_room,
            north_wall: None,
            imperial,
        };
        let widest = tile.max_side();
        if site.pitch < widest - 0.01 && (pitch.is_some() || room.is_none()) {
            let cause = format!(
                "a pitch of {} is smaller than a tile, which is {}",
                site.length(site.pitch),
                site.length(widest)
            );
            return Err(Error::input(
                cause,
                format!(
                    "give a larger {}, or a {} with smaller tiles",
                    Setting::Pitch,
                    Setting::Stock
                ),
            ));
        }
        let Some((first, second)) = room else { return Ok(site) };
        let free = |wall: f64| wall - 2.0 * custom.walking_room;
        let allowed = |(north, west): (f64, f64)| {
            (free(north) / site.places.width).min(free(west) / site.places.height)
        };
        let (given, turned) = ((first.points, second.points), (second.points, first.points));
        let walls = if allowed(turned) > allowed(given) + 0.01 { turned } else { given };
        let least = match pitch {
            Some(pitch) => pitch.points,
            // Corridors must be as wide as a person; tiles need only be a step apart.
            None => if maze.kind.appearance().is_laid_in_tape {
                custom.corridor
            } else {
                custom.pitches.0
            }
            .max((widest / custom.step - 1e-6).ceil() * custom.step),
        };
        if allowed(walls) + 0.01 < least {
            site.pitch = least;
            let fitting = |wall: f64| ((free(wall) + 0.01) / least) as usize;
            let (columns, rows) = (fitting(walls.0), fitting(walls.1).saturating_sub(dot_rows));
            let (columns, rows) = (columns.min(maze.size.columns), rows.min(maze.size.rows));
            let needs = format!(
                "{} by {}",
                site.length(site.space().width),
                site.length(site.space().height)
            );
            let fix = match columns.min(rows) >= 3 {
                true => format!(
                    "{} {columns}x{rows} would fit at that pitch, and a lower {} may; or find a larger room",
                    Setting::Size,
                    Setting::Level
                ),
                false if allowed(walls) >= widest + custom.step / 2.0 => {
                    let squeezed =
                        (allowed(walls) / (custom.step / 2.0) + 1e-6).floor() * custom.step / 2.0;
                    format!(
                        "find a larger room, or squeeze it in with {} {}",
                        Setting::Pitch,
                        site.length(squeezed).replace('\u{a0}', "")
                    )
                }
                false => "find a larger room".into(),
            };
            let pitch = site.length(least);
            return Err(Error::input(
                format!(
                    "a {} maze does not fit the room: at a pitch of {pitch} it needs {needs} with walking room",
                    maze.size
                ),
                fix,
            ));
        }
        if pitch.is_none() {
            site.pitch = (((allowed(walls) + 0.01) / custom.step).floor() * custom.step)
                .min(custom.pitches.1)
                .max(least);
        }
        site.north_wall = Some(walls.0);
        Ok(site)
    }

    pub fn footprint(&self) -> Size {
        self.places * self.pitch
    }

    /// The footprint with its walking room.
    pub fn space(&self) -> Size {
        self.footprint() + Size::new(2.0, 2.0) * self.walking_room
    }

    /// A length as a tape measure shows it, in the units that the user typed.
    pub fn length(&self, points: f64) -> String {
        match self.imperial {
            false if points < 99.95 * CM => format!("{}\u{a0}cm", decimal(points / CM, 1)),
            true if points < 35.99 * INCH => format!("{}\u{a0}in", decimal(points / INCH, 2)),
            _ => self.long_length(points),
        }
    }

    /// A length in metres or feet however short it is, for a column of them.
    pub fn long_length(&self, points: f64) -> String {
        if !self.imperial {
            return format!("{}\u{a0}m", decimal(points / CM / 100.0, 3));
        }
        let hundredths = (100.0 * points / INCH).round();
        match ((hundredths / 1200.0).floor(), decimal(hundredths % 1200.0 / 100.0, 2)) {
            (feet, inches) if inches == "0" => format!("{feet}\u{a0}ft"),
            (feet, inches) => format!("{feet}\u{a0}ft\u{a0}{inches}\u{a0}in"),
        }
    }

    /// `points` and a tenth more, in whole metres or feet.
    pub fn with_spare(&self, points: f64) -> f64 {
        let whole = if self.imperial { 12.0 * INCH } else { 100.0 * CM };
        (1.1 * points / whole - 1e-9).ceil() * whole
    }

    pub fn measure(&self, size: Size, words: &Wording) -> String {
        words.say(
            "floor.by",
            &[("width", &self.length(size.width)), ("depth", &self.length(size.height))],
        )
    }

    pub fn summary(&self, words: &Wording) -> String {
        let (size, space) =
            (self.measure(self.footprint(), words), self.measure(self.space(), words));
        words.say(
            "floor.summary",
            &[("pitch", &self.length(self.pitch)), ("size", &size), ("space", &space)],
        )
    }
}
