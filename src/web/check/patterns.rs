//! What is drawn on the grid when a square has the property on show.

use crate::magic::verdict::{Evidence, PatternSum, Property};
use crate::magic::{Line, Pattern};
use crate::web::prelude::*;

/// How many colours there are. The rings of a large bordered square go round them again.
pub const COLOURS: usize = 3;

/// Some cells to tint, by their places in reading order, and what the key calls them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sample {
    pub cells: Vec<usize>,
    pub label: String,
}

pub fn indices(cells: impl Iterator<Item = (usize, usize)>, order: usize) -> Vec<usize> {
    cells.map(|(row, column)| row * order + column).collect()
}

/// One of each kind of pattern that the property is about. A later one lies over an earlier.
pub fn samples(evidence: &Evidence, order: usize) -> Vec<Sample> {
    let only = |cells, label: &str| {
        vec![Sample {
            cells,
            label: label.into(),
        }]
    };
    match evidence.property {
        _ if !evidence.holds || order < 3 => Vec::new(),
        Property::Pandiagonal => only(
            indices(Line::Falling(1).cells(order), order),
            "A broken diagonal",
        ),
        Property::Associative => only(vec![1, order * order - 2], "Two opposite cells"),
        Property::Prime => only((0..order * order).collect(), "Prime numbers"),
        _ => {
            let sample = |found: &PatternSum| Sample {
                cells: indices(found.pattern.cells(order), order),
                label: format!(
                    "{} {}",
                    kind(found.pattern, order),
                    found.sum.replace('-', "−")
                ),
            };
            evidence
                .patterns
                .iter()
                .take(MOST_SAMPLES)
                .map(sample)
                .collect()
        }
    }
}

/// Each ring of a large square would otherwise list nearly all of its cells again.
const MOST_SAMPLES: usize = 15;

fn kind(pattern: Pattern, order: usize) -> String {
    match pattern {
        Pattern::Block { .. } => "Block:".into(),
        Pattern::DiagonalPair { .. } => "Pair:".into(),
        Pattern::Half { .. } => "Half row:".into(),
        Pattern::BentDiagonal { .. } => "Bent diagonal:".into(),
        Pattern::Inner { rings } | Pattern::InnerLine { rings, .. } => {
            format!("Order {}:", order - 2 * rings)
        }
    }
}
