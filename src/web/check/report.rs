//! The verdict on one square, worked out in the worker and ready to show.

use super::patterns::{self, COLOURS, indices};
use super::{LARGEST_IN_LINK, LARGEST_TABLE};
use crate::bimagic::analysis::{Analysis, analyse};
use crate::magic::standard::{self, Symmetry};
use crate::magic::verdict::{Property, Verdict};
use crate::magic::{Line, Square, WrittenGrid};
use crate::picture::palette::{DOMINOES, Rgb, mix};
use crate::web::prelude::*;

const MOST_FAULTS_LISTED: usize = 66;
/// The style sheet has the same colours for a table.
const TINTS: [Rgb; COLOURS] = [DOMINOES[0], DOMINOES[3], DOMINOES[1]];
const LOW: Rgb = [0xe9, 0xf0, 0xf8];
const HIGH: Rgb = [0x24, 0x47, 0x85];

#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub headline: String,
    pub finding: String,
    pub remarks: String,
    pub held: Vec<Property>,
    /// The property that the finding is on, and the power that its entries are raised to.
    pub shown: Property,
    pub power: u32,
    pub fault_count: usize,
    /// The first few lines or patterns that are off: each one's cells, and a clause.
    pub faults: Vec<(Vec<usize>, String)>,
    /// For a table, where the property holds: the colour of each cell, and a label for each colour.
    pub tints: Vec<Option<usize>>,
    pub key: Vec<String>,
    /// For a table: how many faults each cell lies in, and whether its entry is repeated.
    pub marks: Vec<(u8, bool)>,
    pub sums: Vec<Sum>,
    /// A sentence on its standard form, and that form if it is another square that a link can hold.
    pub standard: (String, Option<WrittenGrid>),
    /// For a bimagic square of order 8: whether Coccoz's method reaches it, and its standard position.
    pub position: Option<(String, Square)>,
    /// For a semi-bimagic one: its possible diagonals, and the bimagic squares that they give.
    pub leads: Option<(Vec<[u8; 8]>, Vec<Square>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sum {
    pub line: Line,
    pub plain: String,
    /// The sum of squares or cubes, if those are in question.
    pub raised: Option<String>,
    pub off_by: Option<String>,
    pub is_right: bool,
}

/// A square too large for a table gets its picture attached.
pub fn report(
    square: &Square,
    grid: &WrittenGrid,
    asked: Option<Property>,
    outbox: &mut Outbox<impl Service>,
) -> Report {
    let unit = grid.unit();
    let order = square.order();
    let verdict = Verdict::in_unit(square, unit, asked);
    let evidence = &verdict.evidence;
    let properties = &verdict.properties;
    let mut counts = vec![0; order * order];
    let on_lines = evidence.faults().flat_map(|it| it.line.cells(order));
    let on_lines = on_lines.map(|(row, column)| row * order + column);
    // Patterns overlap so much that only the first at fault is drawn. The list has the rest.
    let wrong_patterns = evidence.patterns.iter().filter(|it| it.off_by.is_some());
    let first_pattern = wrong_patterns
        .clone()
        .take(1)
        .flat_map(|it| indices(it.pattern.cells(order), order));
    let in_pattern = first_pattern.flat_map(|at| [at, at]);
    for at in on_lines
        .chain(evidence.cells.iter().copied())
        .chain(in_pattern)
    {
        counts[at] += 1;
    }
    let samples = patterns::samples(evidence, order);
    let mut tints = vec![None; order * order];
    for (index, sample) in samples.iter().enumerate() {
        sample
            .cells
            .iter()
            .for_each(|&at| tints[at] = Some(index % COLOURS));
    }
    let sum = |line| {
        let judged = evidence.lines.iter().find(|it| it.line == line);
        let plain = square.power_sum(line, 1);
        let is_usual = properties.sum.is_some_and(|sum| plain == sum);
        Sum {
            line,
            plain: unit.write_power(plain, 1),
            raised: (evidence.power > 1)
                .then(|| unit.write_power(square.power_sum(line, evidence.power), evidence.power)),
            off_by: judged.and_then(|it| it.off_by.clone()),
            is_right: judged.map_or(is_usual && evidence.power == 1, |it| it.off_by.is_none()),
        }
    };
    let (marks, sums) = if order > LARGEST_TABLE {
        outbox.attach(&picture(
            square,
            counts,
            properties.magic,
            &std::mem::take(&mut tints),
        ));
        Default::default()
    } else {
        let repeats = (square.cells().iter()).map(|&it| verdict.entries.is_repeated(it));
        let marks = counts.into_iter().zip(repeats);
        (marks.collect(), Line::main(order).map(sum).collect())
    };
    let standard = match standard::to_standard(square) {
        Symmetry::Identity => ("It is in standard form.".into(), None),
        how => (
            format!("It is in standard form when {how}."),
            standard::written_form(grid).filter(|_| order <= LARGEST_IN_LINK),
        ),
    };
    let (position, leads) = match analyse(square).filter(|_| unit.is_whole()) {
        Some(Analysis::Bimagic { standard, reach }) => (Some((reach.to_string(), standard)), None),
        Some(Analysis::SemiBimagic { diagonals, squares }) => (None, Some((diagonals, squares))),
        None => (None, None),
    };
    let lines = evidence
        .faults()
        .map(|it| (indices(it.line.cells(order), order), it.to_string()));
    let patterns = wrong_patterns
        .clone()
        .map(|it| (indices(it.pattern.cells(order), order), it.to_string()));
    let held = Property::ALL.iter().filter(|it| it.holds(properties));
    Report {
        headline: verdict.headline.clone(),
        finding: evidence.sentence.clone(),
        remarks: verdict.remarks.join(" "),
        held: held.copied().collect(),
        shown: evidence.property,
        power: evidence.power,
        fault_count: evidence.faults().count() + wrong_patterns.count(),
        faults: lines.chain(patterns).take(MOST_FAULTS_LISTED).collect(),
        tints,
        key: samples
            .into_iter()
            .take(COLOURS)
            .map(|it| it.label)
            .collect(),
        marks,
        sums,
        standard,
        position,
        leads,
    }
}

/// A pixel for each cell: darker for a larger entry, and coloured where there is a fault or a pattern.
fn picture(
    square: &Square,
    mut faults: Vec<u8>,
    is_magic: bool,
    tints: &[Option<usize>],
) -> Vec<u8> {
    let order = square.order();
    let cells = square.cells();
    // Thickens the marks, so that a line one cell wide survives being scaled down.
    for at in (0..order / 250).flat_map(|_| 0..cells.len()) {
        let right = faults[at + usize::from((at + 1) % order > 0)];
        faults[at] |= right | faults.get(at + order).unwrap_or(&0);
    }
    // When nearly every line is off, full colour would only hide the square.
    let is_mostly_faults = faults.iter().filter(|&&it| it > 0).count() * 2 > cells.len();
    let strength = if is_mostly_faults { 0.25 } else { 1.0 };
    let alarm = DOMINOES[if is_magic { 0 } else { 2 }];
    let least = cells.iter().copied().min().unwrap_or(0);
    let span = cells
        .iter()
        .fold(1, |most, it| it.abs_diff(least).max(most));
    let pixel = |((entry, faults), tint): ((&i64, u8), &Option<usize>)| {
        let shade = mix(LOW, HIGH, entry.abs_diff(least) as f32 / span as f32);
        let shade = tint.map_or(shade, |tint| mix(shade, TINTS[tint], 0.7));
        let [red, green, blue] = mix(shade, alarm, strength * f32::from(faults.min(1)));
        [red, green, blue, 255]
    };
    cells
        .iter()
        .zip(faults)
        .zip(tints)
        .flat_map(pixel)
        .collect()
}
