//! The drawings of each theme, from the back to the front, in a square from -50 to 50.

use super::Outline::{Oval, Path};
use super::Paint::{Body, Dark, Hole, Light, Line, Shaded, Tint};
use super::{Part, one, pair};

pub(super) const MOUSE_FACE: &[Part] = &[
    pair(Body, Oval([28.0, -21.0, 20.0, 20.0])),
    pair(Tint, Oval([28.5, -21.0, 12.5, 12.5])),
    one(
        Body,
        Path(
            "M0 -22C20 -22 32 -8 31 7C30 21 12 35 5 38C2 39.5 -2 39.5 -5 38C-12 35 -30 21 -31 7C-32 -8 -20 -22 0 -22Z",
        ),
    ),
    pair(Dark, Oval([12.0, 3.0, 4.4, 5.6])),
    pair(Light, Oval([11.0, 1.0, 1.5, 1.5])),
    one(Dark, Oval([0.0, 18.0, 5.5, 4.2])),
    pair(Line, Path("M0 21C0 29 8 29 11 24.5")),
    pair(Line, Path("M20 15Q33 11 45 14M18 20Q31 21 42 28")),
];

pub(super) const MOUSE_ABOVE: &[Part] = &[
    one(Line, Path("M0 30C0 46 14 48 21 41C27 35 24 25 33 22")),
    one(
        Body,
        Path("M0 -18C15 -18 21 0 21 13C21 27 11 34 0 34C-11 34 -21 27 -21 13C-21 0 -15 -18 0 -18Z"),
    ),
    pair(Body, Oval([19.0, -6.0, 13.0, 13.0])),
    pair(Tint, Oval([19.5, -6.0, 7.5, 7.5])),
    one(
        Body,
        Path(
            "M0 -44C6 -41 16 -24 15 -14C14 -5 7 -2 0 -2C-7 -2 -14 -5 -15 -14C-16 -24 -6 -41 0 -44Z",
        ),
    ),
    pair(Dark, Oval([6.0, -21.0, 2.7, 3.3])),
    one(Dark, Oval([0.0, -43.0, 4.5, 4.5])),
    pair(Line, Path("M7 -35L22 -42M9 -32L25 -32")),
];

pub(super) const CHEESE: &[Part] = &[
    one(Shaded, Path("M-45 2L14 -33C29 -30 41 -20 45 -8Z")),
    one(
        Body,
        Path("M-45 2L45 -8L45 1C36 2 36 15 45 15L45 26L-9 32C-10 22 -25 24 -25 33.8L-45 36Z"),
    ),
    one(Hole, Oval([-28.0, 13.0, 5.5, 5.5])),
    one(Hole, Oval([3.0, 12.0, 8.0, 8.0])),
    one(Hole, Oval([24.0, 17.0, 4.0, 4.0])),
    one(Hole, Oval([23.0, 2.5, 3.0, 3.0])),
    one(Hole, Oval([13.0, -18.0, 8.0, 4.0])),
];

pub(super) const RABBIT_FACE: &[Part] = &[
    pair(Body, Path("M5 -2C0 -22 8 -47 20 -47C32 -46 29 -18 19 2Z")),
    pair(Tint, Path("M12 -8C9 -20 13 -38 19 -39C24 -38 22 -20 16 -8Z")),
    one(
        Body,
        Path("M0 -9C18 -9 26 4 28 14C35 32 20 46 0 46C-20 46 -35 32 -28 14C-26 4 -18 -9 0 -9Z"),
    ),
    pair(Dark, Oval([11.5, 13.0, 4.0, 5.2])),
    pair(Light, Oval([10.6, 11.0, 1.4, 1.4])),
    one(Dark, Path("M-5.5 22Q0 19.5 5.5 22Q4 27 0 28.5Q-4 27 -5.5 22Z")),
    pair(Line, Path("M0 28C0 37 9 37 12 32")),
    pair(Line, Path("M20 24Q32 20 43 22M20 29Q31 30 40 36")),
];

pub(super) const RABBIT_ABOVE: &[Part] = &[
    one(Body, Oval([0.0, 39.0, 8.0, 8.0])),
    pair(Body, Oval([20.0, 25.0, 6.0, 10.0])),
    one(
        Body,
        Path("M0 -20C14 -20 21 0 21 14C21 28 11 35 0 35C-11 35 -21 28 -21 14C-21 0 -14 -20 0 -20Z"),
    ),
    pair(Body, Path("M3 -18C3 -2 14 14 24 12C32 7 24 -12 13 -21Z")),
    pair(Tint, Path("M10 -12C12 -3 18 6 22 6C24 2 19 -7 10 -12Z")),
    one(
        Body,
        Path(
            "M0 -46C8 -44 16 -32 15 -23C14 -15 7 -12 0 -12C-7 -12 -14 -15 -15 -23C-16 -32 -8 -44 0 -46Z",
        ),
    ),
    pair(Dark, Oval([6.5, -29.0, 2.7, 3.3])),
    one(Dark, Oval([0.0, -44.0, 4.0, 3.2])),
    pair(Line, Path("M9 -39L23 -45M11 -36L26 -36")),
];

pub(super) const CARROT: &[Part] = &[
    one(Hole, Path("M14 -16C6 -27 8 -39 16 -45C24 -38 23 -25 14 -16Z")),
    one(Hole, Path("M16 -14C27 -6 39 -8 45 -16C38 -24 25 -23 16 -14Z")),
    one(Hole, Path("M14 -14C16 -30 28 -41 42 -42C41 -28 30 -16 14 -14Z")),
    one(
        Body,
        Path(
            "M-42 42C-45 36 -25 -4 -11 -18C-3 -26 7 -23 15 -15C23 -7 26 3 18 11C4 25 -36 45 -42 42Z",
        ),
    ),
    one(Line, Path("M-16 -12L-6 -3M8 19L-1 10M-27 7L-19 14M-15 32L-21 26")),
];
