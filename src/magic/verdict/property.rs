//! The properties, by name.

use crate::magic::Properties;
use serde::{Deserialize, Serialize};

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
        Self::Normal,
        Self::Distinct,
    ];

    /// Its name in sentences and in links.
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
        }
    }

    /// The error is a clause that follows the field's name.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        crate::words::one_of(&text.replace('_', "-"), Self::ALL, Self::name)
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
        }
    }
}
