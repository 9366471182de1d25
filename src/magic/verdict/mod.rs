//! What to tell a person about a square: what holds, what fails, and where.
//!
//! ```
//! use squaredance::magic::verdict::{Property, Verdict};
//! use squaredance::magic::{Line, Square};
//!
//! let square = Square::new(vec![1, 6, 8, 9, 2, 4, 5, 7, 3]).unwrap();
//! let verdict = Verdict::of(&square);
//! assert_eq!(verdict.headline, "Semi-magic, with sum 15.");
//! let faults: Vec<Line> = verdict.evidence.faults().map(|fault| fault.line).collect();
//! assert_eq!(faults, [Line::Falling(0)]);
//! assert!(Verdict::on(&square, Property::Normal).evidence.holds);
//! ```

mod entries;
mod evidence;
mod families;
mod property;

pub use entries::Entries;
pub use evidence::{Evidence, LineSum};
pub use families::PatternSum;
pub use property::Property;

use super::{Line, Properties, Square, Unit};
use crate::words::grouped;
use serde::{Deserialize, Serialize};

/// What is true of a square, with the evidence on one property. Its sentences are for people, and
/// their wording may change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Which properties hold.
    pub properties: Properties,
    /// The best that can be said, such as "Magic, with sum 15."
    pub headline: String,
    /// Sentences on anything else worth knowing.
    pub remarks: Vec<String>,
    /// Which numbers are repeated or missing.
    pub entries: Entries,
    /// Why one property holds or fails.
    pub evidence: Evidence,
}

impl Verdict {
    /// Judges `square`. For a magic square or a Franklin square, the evidence is on the rarest
    /// thing that holds. For any other, it is on why it is not magic.
    pub fn of(square: &Square) -> Self {
        Self::in_unit(square, Unit::WHOLE, None)
    }

    /// Judges `square`, with the evidence on `property`.
    pub fn on(square: &Square, property: Property) -> Self {
        Self::in_unit(square, Unit::WHOLE, Some(property))
    }

    /// For a square whose entries are amounts of `unit`. Its sentences and sums give their values.
    pub(crate) fn in_unit(square: &Square, unit: Unit, asked: Option<Property>) -> Self {
        let properties = square.properties_in(unit);
        let first = match distinction(&properties) {
            Some(rarest) => rarest,
            None if properties.semi_magic => Property::Magic,
            None => Property::SemiMagic,
        };
        let entries = Entries::of(square, unit);
        let mut remarks = entries.remarks(unit);
        remarks.extend(when_squared(square, &properties).map(String::from));
        if properties.franklin && !properties.magic {
            remarks
                .push("Its straight diagonals miss the sum, which a Franklin square may.".into());
        }
        Self {
            headline: headline(&properties, unit),
            evidence: Evidence::of(square, unit, &properties, &entries, asked.unwrap_or(first)),
            properties,
            remarks,
            entries,
        }
    }
}

/// The rarest thing that is true of a square, if there is more to say than that it is magic.
fn distinction(properties: &Properties) -> Option<Property> {
    use Property::*;
    let holds = |it: &Property| it.holds(properties) && (properties.magic || *it == Franklin);
    [
        Trimagic,
        Bimagic,
        Franklin,
        MostPerfect,
        Bordered,
        Pandiagonal,
        Prime,
    ]
    .into_iter()
    .find(holds)
}

fn headline(properties: &Properties, unit: Unit) -> String {
    let Some(sum) = properties.sum else {
        return "Not magic.".into();
    };
    let best = match distinction(properties) {
        Some(Property::Trimagic) => "Trimagic",
        Some(Property::Bimagic) => "Bimagic",
        Some(Property::Franklin) if properties.magic => "A magic Franklin square",
        Some(Property::Franklin) => "A Franklin square",
        Some(family) => &format!("Magic and {family}"),
        None if properties.magic && properties.semi_bimagic => "Magic and semi-bimagic",
        None if properties.magic => "Magic",
        None if properties.semi_bimagic => "Semi-bimagic",
        None => "Semi-magic",
    };
    format!("{best}, with sum {}.", grouped(unit.write(sum)))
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
