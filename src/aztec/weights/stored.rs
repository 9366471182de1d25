//! Weights that come back from storage, which are checked as new ones are.

use super::{Law, Table, Weights};
use crate::aztec::Error;
use serde::{Deserialize, Deserializer, de};

pub(super) fn checked<'de, D: Deserializer<'de>>(stored: D) -> Result<Law, D::Error> {
    let weights = remade(Law::deserialize(stored)?).map_err(de::Error::custom)?;
    Ok(weights.0)
}

fn remade(law: Law) -> Result<Weights, Error> {
    let table = |table: &Table| {
        let rows: Vec<_> = table.blocks.chunks(table.columns.max(1)).collect();
        Weights::from_blocks(&rows)
    };
    match law {
        Law::Table(whole) => table(&whole),
        Law::Volume(q) => Weights::volume(q),
        Law::Random(disorder, seed) => Weights::random(disorder, seed),
        Law::Split(first, second) => Weights::split(&table(&first)?, &table(&second)?),
    }
}
