//! Periodic weights, and the coins that they call for (Propp, "Generalized domino-shuffling").

use super::{Error, odds};
use crate::words;

use std::ops::{Add, Div, Mul, RangeInclusive};
use std::{fmt, str::FromStr};

pub(super) const LONGEST_PERIOD: usize = 8;
const RANGE: RangeInclusive<f64> = 1e-12..=1e12;

/// Weights on the dominoes, repeating over the diamond's 2x2 blocks with a period of up to 8 x 8.
///
/// As text, each line (or part between semicolons) is a row of blocks. A block is one weight for
/// all four of its sides, or four written `north:south:east:west`.
///
/// ```
/// use squaredance::aztec::Weights;
/// assert_eq!("0.5 1; 1 0.5".parse(), Weights::two_periodic(0.5));
/// assert!("1 0".parse::<Weights>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Weights {
    columns: usize,
    /// North, south, east and west, for each block, row by row.
    blocks: Vec<[f64; 4]>,
}

impl Weights {
    /// Blocks that alternate between `a` and 1, which opens a smooth phase at the centre.
    pub fn two_periodic(a: f64) -> Result<Self, Error> {
        if !RANGE.contains(&a) {
            return Err(Error::Weights(format!(
                "must be from 1e-12 to 1e12, not {a}"
            )));
        }
        Ok(Self {
            columns: 2,
            blocks: vec![[a; 4], [1.0; 4], [1.0; 4], [a; 4]],
        })
    }

    /// The `a` that gives these weights, if they are two-periodic.
    pub(crate) fn as_two_periodic(&self) -> Option<f64> {
        let a = self.blocks[0][0];
        (Self::two_periodic(a).as_ref() == Ok(self)).then_some(a)
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    /// One period of coin thresholds for each order, from `last_order` down to 1.
    pub(super) fn thresholds(&self, bias: f64, last_order: u32) -> Vec<u32> {
        let (columns, period) = (self.columns, self.blocks.len());
        // A tiling has as many east dominoes as west ones, so one side of each pair can carry the bias.
        let leaning = [1.0 - bias, 1.0, bias, 1.0].map(Wide::new);
        let weigh =
            |block: &[f64; 4]| std::array::from_fn(|side| Wide::new(block[side]) * leaning[side]);
        let mut blocks: Vec<[Wide; 4]> = self.blocks.iter().map(weigh).collect();
        let mut thresholds = Vec::with_capacity(period * last_order as usize);
        for _ in 0..last_order {
            for block in &mut blocks {
                let [north, south, east, west] = *block;
                let total = north * south + east * west;
                let threshold = odds::threshold((east * west / total).in_units_of(0));
                thresholds.push(threshold.min(odds::CERTAIN - 1) as u32);
                *block = block.map(|side| side / total);
            }
            // Each domino of the order below takes the weight of the place that it slides to.
            let from = |at: usize, down, right| {
                &blocks[(at / columns + down) * columns % period + (at + right) % columns]
            };
            blocks = (0..period)
                .map(|at| {
                    [
                        from(at, 0, 0)[0],
                        from(at, 1, 1)[1],
                        from(at, 0, 1)[2],
                        from(at, 1, 0)[3],
                    ]
                })
                .collect();
        }
        thresholds
    }
}

fn read_block(text: &str) -> Result<[f64; 4], String> {
    let read = |side: &str| {
        side.trim_matches('"')
            .parse()
            .ok()
            .filter(|weight| RANGE.contains(weight))
    };
    match text
        .split(':')
        .map(read)
        .collect::<Option<Vec<f64>>>()
        .as_deref()
    {
        Some(&[all]) => Ok([all; 4]),
        Some(&[north, south, east, west]) => Ok([north, south, east, west]),
        Some(_) => Err("must give a block one number, or four as north:south:east:west".into()),
        None => Err("must be positive numbers from 1e-12 to 1e12".into()),
    }
}

impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |clause: String| Err(Error::Weights(clause));
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        // A comment needs its space, or a spreadsheet's "#N/A" would hide the rest of its row.
        let lines = lines.map(|line| line.split("# ").next().unwrap_or("").trim());
        let lines: Vec<&str> = lines
            .filter(|&line| line != "#" && line.contains(|c: char| !",; \t".contains(c)))
            .collect();
        // Semicolons end rows on a single line, as in a link. Over several they are a spreadsheet's separators.
        let rows: Vec<&str> = if let [only] = lines[..] {
            only.split(';').collect()
        } else {
            lines
        };
        let (mut blocks, mut columns) = (Vec::new(), 0);
        for (index, row) in rows.iter().filter(|row| !row.is_empty()).enumerate() {
            let number = index + 1;
            let groups = row
                .split(|c: char| c == ';' || c.is_whitespace())
                .filter(|group| !group.is_empty());
            if let Some(unclear) = groups
                .clone()
                .find(|group| group.trim_matches(',').contains(','))
                .filter(|_| groups.clone().count() > 1)
            {
                return refuse(format!(
                    "take a point for decimals, but row {number} has {}",
                    words::quoted(unclear)
                ));
            }
            let before = blocks.len();
            for cell in groups
                .flat_map(|group| group.split(','))
                .filter(|cell| !cell.is_empty())
            {
                match read_block(cell) {
                    Ok(block) => blocks.push(block),
                    Err(rule) => {
                        return refuse(format!(
                            "{rule}, but row {number} has {}",
                            words::quoted(cell)
                        ));
                    }
                }
            }
            let length = blocks.len() - before;
            if number > LONGEST_PERIOD || length > LONGEST_PERIOD {
                return refuse(format!(
                    "must repeat within 8 x 8 blocks, but row {number} goes past that"
                ));
            }
            if index > 0 && length != columns {
                return refuse(format!(
                    "must have rows of one length, but row 1 has {columns} and row {number} has {length}"
                ));
            }
            columns = length;
        }
        if blocks.is_empty() {
            return refuse("must hold at least one number".into());
        }
        Ok(Self { columns, blocks })
    }
}

/// On one line, as in a link: commas between blocks and semicolons between rows.
impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, &[north, south, east, west]) in self.blocks.iter().enumerate() {
            if at > 0 {
                out.write_str(if at % self.columns == 0 { ";" } else { "," })?;
            }
            write!(out, "{north}")?;
            if [south, east, west] != [north; 3] {
                write!(out, ":{south}:{east}:{west}")?;
            }
        }
        Ok(())
    }
}

/// A positive float with an exponent of its own. Weights can drift apart exponentially with the
/// order, far past the range of `f64`. Nothing is ever subtracted, so no digits cancel.
#[derive(Clone, Copy)]
struct Wide {
    /// From 1 to 2.
    fraction: f64,
    exponent: i64,
}

impl Wide {
    const ONE_BITS: u64 = 1.0_f64.to_bits();

    fn new(value: f64) -> Self {
        Self::scaled(value.max(f64::MIN_POSITIVE), 0)
    }

    fn scaled(value: f64, exponent: i64) -> Self {
        let bits = value.to_bits();
        Self {
            fraction: f64::from_bits(bits & ((1 << 52) - 1) | Self::ONE_BITS),
            exponent: exponent + (bits >> 52) as i64 - 1023,
        }
    }

    /// The value over 2^`exponent`, which must come to less than 2. What would underflow stays merely tiny.
    fn in_units_of(self, exponent: i64) -> f64 {
        self.fraction
            * f64::from_bits((((self.exponent - exponent).clamp(-1000, 0) + 1023) as u64) << 52)
    }
}

impl Mul for Wide {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::scaled(
            self.fraction * other.fraction,
            self.exponent + other.exponent,
        )
    }
}

impl Div for Wide {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Self::scaled(
            self.fraction / other.fraction,
            self.exponent - other.exponent,
        )
    }
}

impl Add for Wide {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        Self::scaled(
            self.in_units_of(exponent) + other.in_units_of(exponent),
            exponent,
        )
    }
}
