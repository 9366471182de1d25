//! The colours of the dominoes, and of what is drawn round them.

use super::{Look, View};
use crate::aztec::{Direction, Domino};
use crate::words;
use serde::{Deserialize, Serialize};
use std::fmt;

pub type Rgb = [u8; 3];

/// The usual four differ in lightness as well as hue, so that they stay apart under colour
/// blindness. The style sheet repeats them.
pub const DOMINOES: [Rgb; 4] = [rgb(0xf2b440), rgb(0x3563ae), rgb(0xdc5a3e), rgb(0x72c5bb)];
pub const INK: Rgb = rgb(0x1f2430);
pub const WHITE: Rgb = [0xff; 3];
pub const PAPER: Rgb = rgb(0xfaf8f3);
/// Stands for no value in a map, and shows on white and on both papers.
pub const PALE: Rgb = rgb(0xeeebe4);
/// Reads on light and dark paper alike.
pub const GREY: Rgb = rgb(0x8b8d94);

/// A colour for each kind of domino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Palette {
    /// The red, green and blue of the north, south, east and west dominoes.
    pub colours: [Rgb; 4],
}

impl Default for Palette {
    fn default() -> Self {
        Self { colours: DOMINOES }
    }
}

impl Palette {
    /// One colour, so that only outlines tell the dominoes apart.
    pub(crate) const PLAIN: Self = Self::plain(0xe9d8b4);

    pub(crate) const PRESETS: [(&'static str, Self); 4] = [
        ("classic", Self { colours: DOMINOES }),
        // Four of Okabe and Ito's colours for colour-blind readers.
        ("bright", Self::of([0xf0e442, 0x0072b2, 0xd55e00, 0x56b4e9])),
        // Even steps of grey, with none that vanishes on white.
        ("print", Self::of([0xdcdcdc, 0x303030, 0x686868, 0xa2a2a2])),
        ("plain", Self::PLAIN),
    ];

    pub(crate) const fn plain(colour: u32) -> Self {
        Self::of([colour; 4])
    }

    const fn of([north, south, east, west]: [u32; 4]) -> Self {
        Self {
            colours: [rgb(north), rgb(south), rgb(east), rgb(west)],
        }
    }

    /// Reads a preset's name, or hexadecimal colours: one, or four for north, south, east and west.
    /// The error is a clause that follows the field's name.
    pub(crate) fn named(text: &str) -> Result<Self, String> {
        let lower = text.trim().to_ascii_lowercase();
        let name = match lower.as_str() {
            "grey" | "gray" | "greyscale" | "grayscale" => "print",
            name => name,
        };
        if let Some(&(_, preset)) = Self::PRESETS.iter().find(|preset| preset.0 == name) {
            return Ok(preset);
        }
        let parts = name.split([',', ';', ' ']).filter(|part| !part.is_empty());
        let colours = match parts.map(read_hex).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[all]) => [all; 4],
            Some(&[north, south, east, west]) => [north, south, east, west],
            _ => {
                return Err(format!(
                    "must be one of {}, or four colours such as f2b440,3563ae,dc5a3e,72c5bb, not {}",
                    Self::PRESETS.map(|preset| preset.0).join(", "),
                    words::quoted(text)
                ));
            }
        };
        Ok(Self { colours })
    }

    /// The colour of the dominoes that move in `direction`.
    pub fn colour(&self, direction: Direction) -> Rgb {
        self.colours[direction as usize]
    }

    /// Whether dominoes get outlines, which they need when they all have one colour.
    pub(crate) fn is_outlined(&self) -> bool {
        self.colours == [self.colours[0]; 4]
    }
}

/// Reads `classic`, `bright`, `print` or `plain`, or hexadecimal colours: one, or four with commas.
impl std::str::FromStr for Palette {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::named(text).map_err(|clause| format!("the palette {clause}"))
    }
}

/// As [`str::parse`] reads it, with no character that a link must escape.
impl fmt::Display for Palette {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::PRESETS.iter().find(|preset| preset.1 == *self) {
            Some((name, _)) => out.write_str(name),
            None => out.write_str(&self.colours.map(hex).join(",").replace('#', "")),
        }
    }
}

const fn rgb(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    [red, green, blue]
}

/// Reads `rrggbb` or `rgb`, with or without a `#`.
fn read_hex(text: &str) -> Option<Rgb> {
    let digits = text.strip_prefix('#').unwrap_or(text).chars();
    let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
    match digits?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| 17 * digit)),
        [a, b, c, d, e, f] => Some([16 * a + b, 16 * c + d, 16 * e + f]),
        _ => None,
    }
}

/// As CSS writes it: `#rrggbb`.
pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// How light a colour is when printed in grey, from 0 to 255.
pub fn luma([red, green, blue]: Rgb) -> u32 {
    (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000
}

pub fn is_dark(colour: Rgb) -> bool {
    luma(colour) < 140
}

/// The colour of a line that shows against `colour`.
pub fn ink_on(colour: Rgb) -> Rgb {
    mix(colour, if luma(colour) < 80 { WHITE } else { INK }, 0.85)
}

#[inline(always)]
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let part = |at: usize| {
        (f32::from(from[at]) + (f32::from(to[at]) - f32::from(from[at])) * share + 0.5) as u8
    };
    [part(0), part(1), part(2)]
}

/// The colour at `share` of the way through evenly spaced `stops`.
pub fn ramp(stops: &[Rgb], share: f32) -> Rgb {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let below = (place as usize).min(stops.len() - 2);
    mix(stops[below], stops[below + 1], place - below as f32)
}

/// From low to high, rising steadily in lightness.
pub const LOW_TO_HIGH: [Rgb; 5] = [
    [0x22, 0x35, 0x66],
    DOMINOES[1],
    [0x5a, 0xab, 0xb4],
    [0xd9, 0xd0, 0x8a],
    [0xfb, 0xe3, 0xa1],
];

/// A view's colours, for each direction in an even block and in an odd one.
#[derive(Clone, Copy, PartialEq)]
pub struct Colouring(pub [[Rgb; 2]; 4]);

impl Colouring {
    pub fn of(look: &Look) -> Self {
        Self(look.palette.colours.map(|colour| match look.view {
            // The smooth phase favours one kind of block, so it shows as an even patch. Both
            // shades stay clear of the light paper and of the dark one.
            View::Phases => [mix(colour, [0; 3], 0.42), mix(colour, WHITE, 0.36)],
            View::Paths => [mix(colour, WHITE, 0.5); 2],
            _ => [colour; 2],
        }))
    }

    pub fn domino(&self, domino: Domino) -> Rgb {
        self.0[domino.direction as usize][block_parity(domino)]
    }
}

/// The parity of i + j for the domino's block, whose top row is i + j.
pub fn block_parity(domino: Domino) -> usize {
    (domino.row + u32::from(domino.direction == Direction::South)) as usize % 2
}

/// Red, green and blue in one word, 21 bits each, so that one multiplication scales all three.
pub type Packed = u64;

/// The bits of a packed colour that hold its three bytes.
pub const BYTES: Packed = pack(WHITE);

#[inline(always)]
pub const fn pack([red, green, blue]: Rgb) -> Packed {
    red as u64 | (green as u64) << 21 | (blue as u64) << 42
}

#[inline(always)]
pub fn unpack(colour: Packed) -> Rgb {
    [colour as u8, (colour >> 21) as u8, (colour >> 42) as u8]
}

#[inline(always)]
pub fn opaque(colour: Packed) -> [u8; 4] {
    let rgb = colour & 0xff | colour >> 13 & 0xff00 | colour >> 26 & 0xff_0000;
    (rgb as u32 | 0xff00_0000).to_le_bytes()
}

/// Colours added up in one word: red, green, blue and weight, 16 bits each.
#[derive(Clone, Copy, Default)]
pub struct Sum(pub u64);

impl Sum {
    pub fn of([red, green, blue]: Rgb) -> Self {
        Self(u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32 | 1 << 48)
    }

    /// The total weight must stay at or below 256.
    pub fn weight(self) -> u32 {
        (self.0 >> 48) as u32
    }

    #[inline(always)]
    pub fn mean(self) -> Rgb {
        const RECIPROCALS: [u32; 257] = {
            let mut table = [0; 257];
            let mut weight = 1;
            while weight <= 256 {
                table[weight] = 65_536_u32.div_ceil(weight as u32);
                weight += 1;
            }
            table
        };
        let reciprocal = RECIPROCALS[self.weight().min(256) as usize];
        let part = |shift: u32| ((u32::from((self.0 >> shift) as u16) * reciprocal) >> 16) as u8;
        [part(0), part(16), part(32)]
    }
}
