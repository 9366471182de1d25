//! What to tell a person about a square: what holds, what fails, and where.

mod entries;
mod evidence;
mod property;

pub(crate) use entries::Entries;
pub(crate) use evidence::Evidence;
pub(crate) use property::Property;

use super::{Line, Properties, Square};
use crate::words::grouped;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub properties: Properties,
    /// The best that can be said, such as "Magic, with sum 15."
    pub headline: String,
    /// Sentences on anything else worth knowing.
    pub remarks: Vec<String>,
    pub entries: Entries,
    pub evidence: Evidence,
}

impl Verdict {
    /// Judges `square`, with the evidence on `asked`, or else on the first property that fails.
    pub fn of(square: &Square, asked: Option<Property>) -> Self {
        let properties = square.properties();
        let first_failure = Property::ALL
            .into_iter()
            .find(|property| !property.holds(&properties));
        let property = asked.or(first_failure).unwrap_or(Property::Magic);
        let entries = Entries::of(square);
        let mut remarks = entries.remarks();
        remarks.extend(when_squared(square, &properties).map(String::from));
        Self {
            headline: headline(&properties),
            evidence: Evidence::of(square, &properties, &entries, property),
            properties,
            remarks,
            entries,
        }
    }
}

fn headline(properties: &Properties) -> String {
    use Property::{Bimagic, Magic, SemiBimagic, SemiMagic, Trimagic};
    let ranks = [Trimagic, Bimagic, Magic, SemiBimagic, SemiMagic];
    let best = ranks.into_iter().find(|rank| rank.holds(properties));
    let (Some(best), Some(sum)) = (best, properties.sum) else {
        return "Not magic.".into();
    };
    let (initial, rest) = best.name().split_at(1);
    let also = if best == Magic && properties.semi_bimagic {
        " and semi-bimagic"
    } else {
        ""
    };
    format!(
        "{}{rest}{also}, with sum {}.",
        initial.to_ascii_uppercase(),
        grouped(sum)
    )
}

/// Hunters of a magic square of squares often write down only the roots.
fn when_squared(square: &Square, properties: &Properties) -> Option<&'static str> {
    if properties.magic || !square.agree(Line::rows_and_columns(square.order()), 2) {
        None
    } else if square.agree(Line::DIAGONALS, 2) {
        Some("It is not magic as it stands, but its squared entries are magic.")
    } else {
        (!properties.semi_magic).then_some("Its squared entries are semi-magic, though it is not.")
    }
}
