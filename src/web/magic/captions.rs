//! The sentence under the picture.

use crate::magic::construct::{Construction, Rule};
use crate::words::grouped;

pub fn watching(construction: Construction, step: usize) -> String {
    let constant = grouped(construction.constant());
    match construction.narrate(step) {
        None => format!(
            "Place 1 to {} so that every row, column and diagonal adds up to {constant}. \
             Press play, or take one step.",
            construction.last()
        ),
        Some(sentence) if step < construction.last() => sentence,
        Some(sentence) => format!("{sentence} Every line adds up to {constant}."),
    }
}

/// Tells both placements' steps, knowing that the second mirrors the first.
pub fn comparing(siamese: Construction, step: usize) -> String {
    let Some(rule) = siamese.step(step).map(|step| step.rule) else {
        return if step == 0 {
            "Two rules, a step at a time. Watch how their moves answer each other."
        } else {
            "Each square is the other’s mirror image in the rising diagonal: \
             top swaps with right, and down with left."
        }
        .to_owned();
    };
    let aside = "so Siamese steps down and middle-right steps left";
    let outcome = match rule {
        Rule::Start => {
            return "1 goes in the middle of the top row in one, and of the last column in the other."
                .to_owned();
        }
        Rule::OffTop => "Siamese goes off the top and middle-right off the right, and both wrap",
        Rule::OffRight => "Siamese goes off the right and middle-right off the top, and both wrap",
        Rule::OffCorner => &format!("both go off the corner, {aside}"),
        Rule::Taken => &format!("both find the cell taken, {aside}"),
        _ => "both find the cell up and right free",
    };
    format!("For {step}, {outcome}.")
}
