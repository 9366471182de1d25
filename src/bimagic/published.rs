//! What has been published, to compare results with. Nothing is computed from these figures.
//!
//! They are from entertainmentmathematics.nl (Magic Squares, Exhibit 15.2).

use super::choice::{Choice, Partner, Pick};
use super::generator::{Collection, Generator};
use super::{Scope, Series};

/// All the essentially different bimagic squares of order 8 (Trump and Gaspalou, 2014).
pub const KNOWN_SQUARES: usize = 136_244;
pub const SERIES: usize = 38_039;
pub const GENERATORS: usize = 360;
/// Route 3a: semi-bimagic squares, the productive ones among them, and bimagic squares.
pub const CONJUGATED: [usize; 3] = [1800, 260, 1050];
/// Route 3b, for each collection.
pub const PRODUCTIVE: [usize; 10] = [170, 181, 197, 150, 212, 197, 155, 291, 138, 184];
pub const SQUARES: [usize; 10] = [431, 610, 709, 562, 407, 723, 706, 1233, 567, 478];

/// The different productive and bimagic squares of a run.
pub fn distinct(scope: Scope) -> Option<[usize; 2]> {
    (scope == Scope::Collections).then_some([1615, 5376])
}

/// The semi-bimagic squares that two collections give by route 3a.
pub fn conjugated(a: Collection, b: Collection) -> usize {
    a.shared_group(b).map_or(120, |_| 0)
}

/// The share of the known squares, as "3.9%".
pub fn share(squares: usize) -> String {
    let tenths = (squares * 1000 + KNOWN_SQUARES / 2) / KNOWN_SQUARES;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// The worked example's generators.
pub fn example() -> Option<Choice> {
    const A: [[u8; 8]; 8] = [
        [1, 14, 20, 31, 39, 44, 54, 57],
        [2, 13, 19, 32, 40, 43, 53, 58],
        [7, 12, 22, 25, 33, 46, 52, 63],
        [8, 11, 21, 26, 34, 45, 51, 64],
        [3, 10, 24, 29, 38, 47, 49, 60],
        [4, 9, 23, 30, 37, 48, 50, 59],
        [5, 16, 18, 27, 36, 41, 55, 62],
        [6, 15, 17, 28, 35, 42, 56, 61],
    ];
    const B: [[u8; 8]; 8] = [
        [1, 16, 23, 26, 38, 43, 52, 61],
        [4, 13, 22, 27, 39, 42, 49, 64],
        [5, 12, 19, 30, 34, 47, 56, 57],
        [8, 9, 18, 31, 35, 46, 53, 60],
        [2, 7, 28, 29, 41, 48, 51, 54],
        [3, 6, 25, 32, 44, 45, 50, 55],
        [10, 15, 20, 21, 33, 40, 59, 62],
        [11, 14, 17, 24, 36, 37, 58, 63],
    ];
    let [a, b] = [A, B].map(|lines| Pick::of(&Generator(lines.map(Series::of))));
    Some(Choice {
        a: a?,
        b: Partner::Conjugate(b?),
        fit: 0,
    })
}
