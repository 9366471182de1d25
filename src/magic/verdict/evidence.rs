//! Why one property holds or fails: the lines and cells to look at.

use super::{Entries, PatternSum, Property};
use crate::magic::{Line, Properties, Square, Unit};
use crate::words::{counted, grouped};
use ethnum::I256;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why one property holds or fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// What it is evidence on.
    pub property: Property,
    /// Whether the square has that property.
    pub holds: bool,
    /// The finding, such as "It is not magic: the falling diagonal adds to 6 instead of 15."
    pub sentence: String,
    /// What the entries are raised to in `lines`: 1, 2 or 3.
    pub power: u32,
    /// The lines that decide it, right or wrong.
    pub lines: Vec<LineSum>,
    /// The cells at fault, counted row by row from 0, for a property that is not about lines.
    pub cells: Vec<usize>,
    /// For a family: one pattern of each kind if it holds, and otherwise the first few at fault.
    pub patterns: Vec<PatternSum>,
}

/// The sum along one line. Sums are text, because they may need 256 bits or be fractions.
/// It is shown as a clause, such as "row 2 adds to 17 (2 too many)".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineSum {
    /// Which row, column or diagonal.
    pub line: Line,
    /// What its entries add to, each raised to the evidence's power.
    pub sum: String,
    /// How far that is from the right sum, such as "+2" or "-7". `None` if it is right.
    pub off_by: Option<String>,
}

impl fmt::Display for LineSum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} adds to {}", self.line, grouped(&self.sum))?;
        write_off_by(self.off_by.as_deref(), out)
    }
}

pub(super) fn write_off_by(off_by: Option<&str>, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    match off_by.map(|it| it.split_at(1)) {
        Some(("+", size)) => write!(out, " ({} too many)", grouped(size)),
        Some((_, size)) => write!(out, " ({} too few)", grouped(size)),
        None => Ok(()),
    }
}

impl Evidence {
    pub(super) fn of(
        square: &Square,
        unit: Unit,
        properties: &Properties,
        entries: &Entries,
        property: Property,
    ) -> Self {
        use Property::*;
        let order = square.order();
        // A property that builds on another is shown failing where that one does.
        let power = match property {
            SemiBimagic if properties.semi_magic => 2,
            Trimagic if properties.bimagic => 3,
            Bimagic | Trimagic if properties.magic => 2,
            _ => 1,
        };
        let (lines, noun): (Vec<Line>, _) = match property {
            Compact => return Self::on_family(square, unit, properties, property),
            Franklin if properties.semi_magic => {
                return Self::on_family(square, unit, properties, property);
            }
            MostPerfect | Bordered if properties.magic => {
                return Self::on_family(square, unit, properties, property);
            }
            Prime => return Self::on_primes(square, unit),
            SemiMagic | SemiBimagic | Franklin => {
                (Line::rows_and_columns(order).collect(), "rows and columns")
            }
            Pandiagonal if properties.magic && order > 1 => {
                (Line::broken_diagonals(order).collect(), "broken diagonals")
            }
            Associative if properties.magic => return Self::opposites(square, unit),
            Normal | Distinct => return Self::entries(square, unit, entries, property),
            _ => (Line::main(order).collect(), "rows, columns and diagonals"),
        };
        let wanted = wanted_sum(square, properties, power);
        let write = |sum| unit.write_power(sum, power);
        let sum_of = |line| {
            let sum = square.power_sum(line, power);
            let sign = if sum > wanted { "+" } else { "" };
            let off_by = (sum != wanted).then(|| format!("{sign}{}", write(sum - wanted)));
            LineSum {
                line,
                sum: write(sum),
                off_by,
            }
        };
        let lines: Vec<LineSum> = lines.into_iter().map(sum_of).collect();
        let wrong: Vec<&LineSum> = lines.iter().filter(|sum| sum.off_by.is_some()).collect();
        let wanted = grouped(write(wanted));
        let all = grouped(lines.len());
        let finding = match wrong[..] {
            [] => format!("all {all} {noun} add to {wanted}"),
            _ if wrong.len() == lines.len() => format!("none of the {all} {noun} adds to {wanted}"),
            [one] => format!(
                "{} adds to {} instead of {wanted}",
                one.line,
                grouped(&one.sum)
            ),
            [one, other] => format!("{} and {} do not add to {wanted}", one.line, other.line),
            _ => format!(
                "{} of the {all} {noun} do not add to {wanted}",
                grouped(wrong.len())
            ),
        };
        let raised = ["", "with entries squared, ", "with entries cubed, "][power as usize - 1];
        let bare = Self::new(property, wrong.is_empty(), &format!("{raised}{finding}"));
        Self {
            power,
            lines,
            ..bare
        }
    }

    /// A finding with nothing to point at yet.
    pub(super) fn new(property: Property, holds: bool, finding: &str) -> Self {
        let not = if holds { "" } else { "not " };
        let name = match property {
            Property::Franklin => "a Franklin square",
            other => other.name(),
        };
        Self {
            property,
            holds,
            sentence: format!("It is {not}{name}: {finding}."),
            power: 1,
            lines: Vec::new(),
            cells: Vec::new(),
            patterns: Vec::new(),
        }
    }

    /// The lines whose sums are wrong.
    pub fn faults(&self) -> impl Iterator<Item = &LineSum> {
        self.lines.iter().filter(|sum| sum.off_by.is_some())
    }

    fn opposites(square: &Square, unit: Unit) -> Self {
        let cells = square.cells();
        let pair = |at: usize| I256::from(cells[at]) + I256::from(cells[cells.len() - 1 - at]);
        // If all pairs agree, each is twice the mean entry.
        let twice_sum = square.power_sum(Line::Row(0), 1) * 2;
        let order = square.order() as i128;
        let wanted = if twice_sum % order == 0 {
            twice_sum / order
        } else {
            pair(0)
        };
        let wrong: Vec<usize> = (0..cells.len()).filter(|&at| pair(at) != wanted).collect();
        let wanted = grouped(unit.write_power(wanted, 1));
        let finding = match wrong.len() {
            0 => format!("each cell and its opposite through the centre add to {wanted}"),
            count => format!(
                "{} cells do not make {wanted} with their opposites through the centre",
                grouped(count)
            ),
        };
        Self::about_cells(Property::Associative, &finding, wrong)
    }

    fn entries(square: &Square, unit: Unit, entries: &Entries, property: Property) -> Self {
        let cells = square.cells();
        let normal = property == Property::Normal;
        let is_wrong = |entry: i64| {
            let is_normal = |whole: i128| (1..=cells.len() as i128).contains(&whole);
            entries.is_repeated(entry) || normal && !unit.whole(entry.into()).is_some_and(is_normal)
        };
        let wrong: Vec<usize> = (0..cells.len()).filter(|&at| is_wrong(cells[at])).collect();
        let last = grouped(cells.len());
        let culprits = counted(wrong.len() as u64, "entry is", "entries are");
        let finding = match (normal, wrong.is_empty()) {
            (true, true) => format!("the entries are 1 to {last}, each once"),
            (true, false) => format!("{culprits} repeated or outside 1 to {last}"),
            (false, true) => "no entry is repeated".into(),
            (false, false) => format!("{culprits} the same as another"),
        };
        Self::about_cells(property, &finding, wrong)
    }

    pub(super) fn about_cells(property: Property, finding: &str, cells: Vec<usize>) -> Self {
        let bare = Self::new(property, cells.is_empty(), finding);
        Self { cells, ..bare }
    }
}

/// The sum that the lines should have: the only one possible if the square is normal, or else the
/// commonest, so that a single slip is blamed on its own row and column.
fn wanted_sum(square: &Square, properties: &Properties, power: u32) -> I256 {
    let order = square.order();
    let sums: Vec<I256> = Line::main(order)
        .map(|line| square.power_sum(line, power))
        .collect();
    if properties.normal {
        return sums[..order].iter().sum::<I256>() / order as i128;
    }
    let votes = |sum: &&I256| sums.iter().filter(|other| other == sum).count();
    *sums.iter().rev().max_by_key(votes).unwrap_or(&sums[0])
}
