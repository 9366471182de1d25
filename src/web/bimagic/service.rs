//! Making a square, in the worker.

use super::worked::Worked;
use crate::bimagic::making::{Factors, Making, Matrix, Progress, Searched};
use crate::bimagic::{Choice, Construction, Grid, Partner, Pick};
use crate::magic::Square;
use crate::web::prelude::*;

#[derive(Default)]
pub(crate) struct Maker;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub construction: Construction,
    pub seed: u64,
    pub source: Source,
}

/// What picks the square. All but the seed are for order 8.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Seed,
    Chosen(Choice),
    /// Generators A and B, and a pair of diagonals. The seed stands in for a generator that is missing.
    Partly(Option<Pick>, Option<Partner>, usize),
    /// Whichever choice leads to this square of the census.
    Gallery(Grid),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Reply {
    /// Checked. `None` where a choice of generators leads nowhere.
    pub square: Option<Square>,
    pub how: How,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum How {
    Coccoz(Box<Worked>),
    Digits(Matrix),
    Product(Factors),
    Search(Searched),
}

impl Service for Maker {
    const NAME: &str = "bimagic";
    type Request = Request;
    type Progress = Progress;
    type Reply = Reply;

    fn run(&mut self, request: Request, outbox: &mut Outbox<Self>) -> Result<Reply, Halt> {
        let Request {
            construction,
            seed,
            source,
        } = request;
        let choice = match source {
            Source::Seed => {
                let made = construction.make(seed, &mut |progress| outbox.progress(|| progress))?;
                let how = match made.making {
                    Making::Coccoz(choice) => How::Coccoz(Worked::of(choice).into()),
                    Making::Digits(matrix) => How::Digits(matrix),
                    Making::Product(factors) => How::Product(factors),
                    Making::Search(searched) => How::Search(searched),
                };
                return Ok(Reply {
                    square: Some(made.square),
                    how,
                });
            }
            Source::Chosen(choice) => choice,
            Source::Partly(a, b, fit) => {
                let seeded = Choice::seeded(seed);
                Choice {
                    a: a.unwrap_or(seeded.a),
                    b: b.unwrap_or(seeded.b),
                    fit,
                }
            }
            Source::Gallery(grid) => {
                Choice::of(&grid).ok_or("no choice of generators leads to it")?
            }
        };
        let square = choice
            .square()
            .map(|grid| construction.checked(grid.into()))
            .transpose()?;
        Ok(Reply {
            square,
            how: How::Coccoz(Worked::of(choice).into()),
        })
    }
}
