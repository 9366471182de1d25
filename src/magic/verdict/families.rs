//! The evidence on a family: its pattern if the square has it, and the faults if not.

use super::evidence::write_off_by;
use super::{Evidence, Property};
use crate::magic::families::{LEAST_BORDERED, is_prime, ring_count};
use crate::magic::{Line, Pattern, Properties, Side, Square, Unit};
use crate::words::grouped;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A large square may have a million blocks at fault. The sentence counts them all.
const MOST_FAULTS_KEPT: usize = 64;

/// The sum of one pattern. It is shown as a clause, as a [`super::LineSum`] is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PatternSum {
    /// Which cells.
    pub pattern: Pattern,
    /// What they add to. For an inner square, it is what each of its lines adds to.
    pub sum: String,
    /// How far that is from the right sum, such as "+2" or "-7". `None` if it is right.
    pub off_by: Option<String>,
}

impl fmt::Display for PatternSum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.pattern {
            Pattern::Inner { .. } => "is magic, with sum",
            _ => "adds to",
        };
        write!(out, "{} {verb} {}", self.pattern, grouped(&self.sum))?;
        write_off_by(self.off_by.as_deref(), out)
    }
}

/// What was found, as a clause, and the patterns that show it.
type Finding = (String, Vec<PatternSum>);

impl Evidence {
    /// For compact, most-perfect, Franklin or bordered. The caller has dealt with a square that
    /// fails because its rows, columns or diagonals do.
    pub(super) fn on_family(
        square: &Square,
        unit: Unit,
        properties: &Properties,
        property: Property,
    ) -> Self {
        let holds = property.holds(properties);
        let (finding, patterns) = match holds {
            true => examples(square, unit, property),
            false => faults(square, unit, properties, property),
        };
        Self {
            patterns,
            ..Self::new(property, holds, &finding)
        }
    }

    pub(super) fn on_primes(square: &Square, unit: Unit) -> Self {
        let cells = square.cells();
        let wrong: Vec<usize> = (0..cells.len())
            .filter(|&at| {
                !unit
                    .whole(cells[at].into())
                    .is_some_and(|it| is_prime(it as i64))
            })
            .collect();
        let finding = match wrong[..] {
            [] => "every entry is a prime number".into(),
            [only] => format!("{} is not a prime number", grouped(unit.write(cells[only]))),
            _ => format!("{} entries are not prime numbers", grouped(wrong.len())),
        };
        Self::about_cells(Property::Prime, &finding, wrong)
    }
}

/// One pattern of each kind, placed so that they can be drawn together.
fn examples(square: &Square, unit: Unit, property: Property) -> Finding {
    let order = square.order();
    let last = order - 1;
    let block = |row, column| Pattern::Block { row, column };
    let sum = |pattern| grouped(unit.write(square.pattern_sum(pattern)));
    let blocks = format!("every 2 × 2 block adds to {}", sum(block(0, 0)));
    let (finding, patterns) = match property {
        Property::MostPerfect => {
            let pair = Pattern::DiagonalPair { row: 0, column: 0 };
            let finding = format!(
                "{blocks}, and any two cells {} apart on a diagonal add to {}",
                order / 2,
                sum(pair)
            );
            (finding, vec![block(0, order - 2), pair])
        }
        Property::Franklin => {
            let bent = Pattern::BentDiagonal {
                towards: Side::Bottom,
                ends: 0,
            };
            let half = Pattern::Half {
                side: Side::Right,
                index: last,
            };
            let finding = format!(
                "every bent diagonal adds to {}, every half row and half column to {}, and {blocks}",
                sum(bent),
                sum(half)
            );
            (finding, vec![bent, half, block(order - 2, 0)])
        }
        Property::Bordered => return inner_squares(square, unit),
        _ if order < 4 => (blocks, vec![block(0, 0)]),
        _ => {
            let finding = format!("{blocks}, even one that wraps round the edges");
            (finding, vec![block(1, 1), block(last, last)])
        }
    };
    let summed = |pattern| PatternSum {
        pattern,
        sum: unit.write(square.pattern_sum(pattern)),
        off_by: None,
    };
    (finding, patterns.into_iter().map(summed).collect())
}

fn inner_squares(square: &Square, unit: Unit) -> Finding {
    let count = ring_count(square.order());
    let inner = |rings| {
        let line = Line::Row(0);
        let sum = square.pattern_sum(Pattern::InnerLine { rings, line });
        PatternSum {
            pattern: Pattern::Inner { rings },
            sum: unit.write(sum),
            off_by: None,
        }
    };
    let finding = format!(
        "it stays magic as {} is taken off, down to a square of order {} with sum {}",
        if count == 1 {
            "its outer ring"
        } else {
            "each ring"
        },
        square.order() - 2 * count,
        grouped(inner(count).sum)
    );
    (finding, (1..=count).map(inner).collect())
}

/// The first of the family's demands that the square does not meet.
fn faults(square: &Square, unit: Unit, properties: &Properties, property: Property) -> Finding {
    let order = square.order();
    let plainly = |finding: &str| (finding.to_owned(), Vec::new());
    let row_sum = square.power_sum(Line::Row(0), 1).as_i128();
    match property {
        Property::Bordered => match square.first_broken_ring() {
            Some(rings) => {
                let lines = Pattern::inner_lines(order, rings);
                let noun = format!("lines of {}", Pattern::Inner { rings });
                misses(square, unit, lines, None, &noun)
            }
            None => plainly(&format!("that takes an order of {LEAST_BORDERED} or more")),
        },
        Property::MostPerfect | Property::Franklin if order % 2 == 1 => {
            plainly("that takes an even order")
        }
        _ if !properties.compact => {
            // Each cell is in four blocks, so equal blocks add to four times the mean entry.
            let normal_sum = 2 * (square.cells().len() as i128 + 1);
            let wanted = properties.normal.then_some(normal_sum);
            misses(
                square,
                unit,
                Pattern::blocks(order),
                wanted,
                "blocks of 2 × 2",
            )
        }
        Property::MostPerfect => {
            let wanted = properties
                .normal
                .then_some(square.cells().len() as i128 + 1);
            let noun = format!("pairs of cells {} apart on a diagonal", order / 2);
            misses(square, unit, Pattern::diagonal_pairs(order), wanted, &noun)
        }
        _ if square.shared_sum(Pattern::halves(order)).is_none() => {
            let wanted = (row_sum % 2 == 0).then_some(row_sum / 2);
            let noun = "half rows and half columns";
            misses(square, unit, Pattern::halves(order), wanted, noun)
        }
        _ => {
            let bent = Pattern::bent_diagonals(order);
            misses(square, unit, bent, Some(row_sum), "bent diagonals")
        }
    }
}

/// Those of `patterns` that do not add to `wanted`, or without it, to their commonest sum.
fn misses(
    square: &Square,
    unit: Unit,
    patterns: impl Iterator<Item = Pattern> + Clone,
    wanted: Option<i128>,
    noun: &str,
) -> Finding {
    let sums: Vec<i128> = patterns.clone().map(|it| square.pattern_sum(it)).collect();
    let wanted = wanted.unwrap_or_else(|| commonest(sums.clone()));
    let wrong = patterns.zip(&sums).filter(|&(_, &sum)| sum != wanted);
    let all = grouped(sums.len());
    let tally = match wrong.clone().count() {
        count if count == sums.len() => format!("none of the {all} {noun} adds"),
        1 => format!("one of the {all} {noun} does not add"),
        count => format!("{} of the {all} {noun} do not add", grouped(count)),
    };
    let fault = |(pattern, &sum): (Pattern, &i128)| PatternSum {
        pattern,
        sum: unit.write(sum),
        off_by: Some(format!(
            "{}{}",
            if sum > wanted { "+" } else { "" },
            unit.write(sum - wanted)
        )),
    };
    let finding = format!("{tally} to {}", grouped(unit.write(wanted)));
    (finding, wrong.take(MOST_FAULTS_KEPT).map(fault).collect())
}

fn commonest(mut sums: Vec<i128>) -> i128 {
    sums.sort_unstable();
    let longest_run = sums.chunk_by(i128::eq).max_by_key(|run| run.len());
    longest_run.map_or(0, |run| run[0])
}
