//! The properties, by name.

use crate::magic::Properties;
use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the things that [`Properties`] records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Property {
    /// All rows and columns have one sum.
    SemiMagic,
    /// Both main diagonals have that sum too.
    Magic,
    /// Semi-magic both as it is and with every entry squared.
    SemiBimagic,
    /// Magic both as it is and with every entry squared.
    Bimagic,
    /// Bimagic, and magic with every entry cubed.
    Trimagic,
    /// Magic, and cells opposite through the centre all have one sum.
    Associative,
    /// Magic, and every broken diagonal has the same sum.
    Pandiagonal,
    /// The entries are 1 to n², each once.
    Normal,
    /// No entry is repeated.
    Distinct,
    /// Every 2×2 block has one sum, wrapping round the edges.
    Compact,
    /// Magic and compact, and cells n/2 apart on a diagonal all have one sum.
    MostPerfect,
    /// Compact, with half the sum in each half row and half column, and all of it in each bent diagonal.
    Franklin,
    /// Magic, and still magic as each ring is taken off, down to order 3 or 4.
    Bordered,
    /// Every entry is a prime number.
    Prime,
}

impl Property {
    /// Every property, in the order in which they are listed.
    pub const ALL: &[Self] = &[
        Self::SemiMagic,
        Self::Magic,
        Self::SemiBimagic,
        Self::Bimagic,
        Self::Trimagic,
        Self::Associative,
        Self::Pandiagonal,
        Self::Compact,
        Self::MostPerfect,
        Self::Franklin,
        Self::Bordered,
        Self::Prime,
        Self::Normal,
        Self::Distinct,
    ];

    /// Its name in links and commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::SemiMagic => "semi-magic",
            Self::Magic => "magic",
            Self::SemiBimagic => "semi-bimagic",
            Self::Bimagic => "bimagic",
            Self::Trimagic => "trimagic",
            Self::Associative => "associative",
            Self::Pandiagonal => "pandiagonal",
            Self::Normal => "normal",
            Self::Distinct => "distinct",
            Self::Compact => "compact",
            Self::MostPerfect => "most-perfect",
            Self::Franklin => "franklin",
            Self::Bordered => "bordered",
            Self::Prime => "prime",
        }
    }

    /// The error is a clause that follows the field's name.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        crate::text::field::one_of(&text.replace('_', "-"), Self::ALL, Self::name)
    }

    /// Whether a square with these properties has it.
    pub fn holds(self, properties: &Properties) -> bool {
        match self {
            Self::SemiMagic => properties.semi_magic,
            Self::Magic => properties.magic,
            Self::SemiBimagic => properties.semi_bimagic,
            Self::Bimagic => properties.bimagic,
            Self::Trimagic => properties.trimagic,
            Self::Associative => properties.associative,
            Self::Pandiagonal => properties.pandiagonal,
            Self::Normal => properties.normal,
            Self::Distinct => properties.distinct,
            Self::Compact => properties.compact,
            Self::MostPerfect => properties.most_perfect,
            Self::Franklin => properties.franklin,
            Self::Bordered => properties.bordered,
            Self::Prime => properties.prime,
        }
    }
}

/// Its name in a list.
impl fmt::Display for Property {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Franklin => "Franklin",
            other => other.name(),
        })
    }
}
