//! The flags that give a bias and weights, which several commands share.

use super::{Failure, streams};
use crate::aztec::{self, Disorder, Recipe, Weights};
use crate::text::field;
use crate::words;
use std::path::{Path, PathBuf};

/// Enough for the largest table, with every weight written out in full.
const LONGEST_FILE: usize = 512 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Weights")]
#[command(group = clap::ArgGroup::new("kind"))]
pub struct WeightsArgs {
    /// The probability that a hole gets two vertical dominoes [default: 0.5]
    #[arg(long, value_name = "B", value_parser = |text: &str| field::decimal(text, 0.0..=1.0))]
    pub bias: Option<f64>,
    /// Weigh alternate blocks by A and 1
    #[arg(long, value_name = "A", group = "kind", value_parser = read_number)]
    two_periodic: Option<f64>,
    /// Read rows of blocks from FILE, or as a link writes them. A small table repeats
    #[arg(long, value_name = "FILE", group = "kind")]
    weights: Option<PathBuf>,
    /// Read a table with one entry for each domino, as text or .npy
    #[arg(long, value_name = "FILE", group = "kind")]
    domino_weights: Option<PathBuf>,
    /// Weigh a tiling by Q to the power of its volume. It is for a hexagon too
    #[arg(long, value_name = "Q", group = "kind", value_parser = read_number)]
    pub q: Option<f64>,
    /// Draw the weights at random: each:S, layers:S or gamma:A,B
    #[arg(long, value_name = "KIND:STRENGTH", group = "kind", value_parser = str::parse::<Disorder>)]
    random_weights: Option<Disorder>,
    /// The seed of the random weights [default: 0]
    #[arg(long, value_name = "S", value_parser = field::seed)]
    weights_seed: Option<u64>,
    /// Give the south-east half of the diamond these rows of blocks, read as for --weights
    #[arg(long, value_name = "FILE", conflicts_with_all = ["q", "random_weights"])]
    split: Option<PathBuf>,
}

impl WeightsArgs {
    /// The recipe of this seed, under the bias and the weights.
    pub fn recipe(&self, seed: u64) -> Result<Recipe, Failure> {
        if self.weights_seed.is_some() && self.random_weights.is_none() {
            streams::note("--weights-seed", "without --random-weights");
        }
        let mut weights = self.unsplit()?;
        if let Some(path) = &self.split {
            let north_west = weights.unwrap_or_else(Weights::even);
            weights = Some(Weights::split(&north_west, &read_blocks(path)?)?);
        }
        Ok(Recipe {
            weights,
            ..Recipe::new(seed).with_bias(self.bias.unwrap_or(0.5))?
        })
    }

    /// The same, for weights that hold at `order`. A table that the diamond cannot hold gets a note.
    pub fn recipe_at(&self, order: u32) -> Result<Recipe, Failure> {
        let recipe = self.recipe(0)?;
        recipe.check_order(order)?;
        let weights = recipe.weights.as_ref().filter(|it| it.period().is_none());
        if let Some((rows, columns)) = weights.and_then(Weights::table_size)
            && rows.max(columns) > order as usize
        {
            let [rows, columns, order] = [rows, columns, order as usize].map(words::grouped);
            let hint = match self.weights {
                Some(_) => ". If it has an entry for each domino, use --domino-weights",
                None => "",
            };
            streams::say(format_args!(
                "note: the table has {rows} x {columns} blocks, and order {order} uses only the first {order} each way{hint}"
            ));
        }
        Ok(recipe)
    }

    fn unsplit(&self) -> Result<Option<Weights>, Failure> {
        let seed = self.weights_seed.unwrap_or(Weights::USUAL_SEED);
        Ok(Some(if let Some(a) = self.two_periodic {
            Weights::two_periodic(a)?
        } else if let Some(path) = &self.weights {
            read_blocks(path)?
        } else if let Some(path) = &self.domino_weights {
            read_dominoes(path)?
        } else if let Some(q) = self.q {
            Weights::volume(q)?
        } else if let Some(disorder) = self.random_weights {
            Weights::random(disorder, seed)?
        } else {
            return Ok(None);
        }))
    }

    /// Each of these flags that was given.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            (self.bias.is_some(), "--bias"),
            (self.two_periodic.is_some(), "--two-periodic"),
            (self.weights.is_some(), "--weights"),
            (self.domino_weights.is_some(), "--domino-weights"),
            (self.q.is_some(), "--q"),
            (self.random_weights.is_some(), "--random-weights"),
            (self.weights_seed.is_some(), "--weights-seed"),
            (self.split.is_some(), "--split"),
        ];
        flags.into_iter().filter(|it| it.0).map(|it| it.1)
    }
}

/// Any number, since `Weights` has the words for one that is out of range.
fn read_number(text: &str) -> Result<f64, String> {
    field::decimal(text, f64::NEG_INFINITY..=f64::INFINITY)
        .map_err(|_| format!("must be a number such as 0.5, not {}", words::quoted(text)))
}

fn read_blocks(path: &Path) -> Result<Weights, Failure> {
    let bytes = read_table(path)?;
    if Weights::is_npy(&bytes) {
        return Err(Failure::refused(
            "a .npy file is read with one entry for each domino, so give it to --domino-weights",
        ));
    }
    read_text(&bytes, Weights::read)
}

fn read_dominoes(path: &Path) -> Result<Weights, Failure> {
    let bytes = read_table(path)?;
    if Weights::is_npy(&bytes) {
        return Ok(Weights::from_npy(&bytes)?);
    }
    read_text(&bytes, Weights::read_domino_table)
}

/// From a file, or as a link or a saved file writes it, if no file has that name.
fn read_table(path: &Path) -> Result<Vec<u8>, Failure> {
    let is_written_out = |text: &&str| {
        text.contains(|it: char| it.is_ascii_digit())
            && text.bytes().all(|byte| b"0123456789.,;:e-".contains(&byte))
    };
    match path.to_str().filter(is_written_out) {
        Some(text) if !path.exists() => Ok(text.into()),
        _ => streams::read_input(Some(path), LONGEST_FILE),
    }
}

fn read_text(
    bytes: &[u8],
    read: impl Fn(&str) -> Result<(Weights, Vec<String>), aztec::Error>,
) -> Result<Weights, Failure> {
    let text = crate::text::decode(bytes).map_err(Failure::refused)?;
    let (weights, notes) = read(&text)?;
    notes.iter().for_each(streams::say);
    Ok(weights)
}

impl From<aztec::Error> for Failure {
    fn from(error: aztec::Error) -> Self {
        match error {
            aztec::Error::Memory(_) => Self::Failed(error.to_string()),
            _ => Self::refused(error),
        }
    }
}
