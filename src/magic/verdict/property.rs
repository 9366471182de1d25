//! The properties, by name.

use crate::magic::Properties;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Property {
    SemiMagic,
    Magic,
    SemiBimagic,
    Bimagic,
    Trimagic,
    Associative,
    Pandiagonal,
    Normal,
    Distinct,
}

impl Property {
    /// In the order in which they are tried.
    pub const ALL: [Self; 9] = [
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
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|property| property.name() == text)
            .ok_or_else(|| {
                let names = Self::ALL.map(Self::name).join(", ");
                format!("must be one of {names}, not {}", crate::words::quoted(text))
            })
    }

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
