//! The colours. The four dominoes differ in lightness as well as hue, so that they stay apart
//! under colour blindness. `www/base.css` repeats them.

use super::View;
use crate::aztec::{Direction, Domino};

pub type Rgb = [u8; 3];

pub const DOMINOES: [Rgb; 4] = [
    [0xf2, 0xb4, 0x40],
    [0x35, 0x63, 0xae],
    [0xdc, 0x5a, 0x3e],
    [0x72, 0xc5, 0xbb],
];
/// The same hues, deep enough to keep their colour when mixed with pale tints.
const DEEP: [Rgb; 4] = [
    [0xe0, 0x84, 0x00],
    [0x00, 0x26, 0x84],
    [0xb4, 0x10, 0x00],
    [0x00, 0x7c, 0x70],
];
pub const INK: Rgb = [0x1f, 0x24, 0x30];
pub const WHITE: Rgb = [0xff; 3];
pub const PAPER: Rgb = [0xfa, 0xf8, 0xf3];
/// Reads on light and dark paper alike.
pub const GREY: Rgb = [0x8b, 0x8d, 0x94];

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
    pub fn of(view: View) -> Self {
        Self(Direction::ALL.map(|direction| {
            let colour = DOMINOES[direction as usize];
            match view {
                // The smooth phase favours one kind of block, so it shows as an even patch.
                View::Phases => [DEEP[direction as usize], mix(colour, WHITE, 0.8)],
                // Paths pass through all but the north dominoes.
                View::Paths if direction == Direction::North => [mix(colour, WHITE, 0.7); 2],
                View::Paths => [mix(colour, WHITE, 0.35); 2],
                _ => [colour; 2],
            }
        }))
    }

    pub fn domino(&self, domino: Domino) -> Rgb {
        self.0[domino.direction as usize][block_parity(domino)]
    }
}

/// The parity of i + j for the domino's block, whose top row is i + j.
pub fn block_parity(domino: Domino) -> usize {
    (domino.row - u32::from(domino.direction == Direction::South)) as usize % 2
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
            let (mut table, mut weight) = ([0; 257], 1);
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
