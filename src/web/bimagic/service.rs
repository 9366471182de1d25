//! Making a square, in the worker.

use super::story::{How, Story};
use super::worked::Worked;
use crate::bimagic::making::{Making, Progress};
use crate::bimagic::{Choice, Construction, OrderEight, Partner, Pick};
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
    Gallery(OrderEight),
}

impl Service for Maker {
    const NAME: &str = "bimagic";
    type Request = Request;
    type Progress = Progress;
    type Reply = Story;

    fn run(&mut self, request: Request, outbox: &mut Outbox<Self>) -> Result<Story, Halt> {
        let construction = request.construction;
        let seed = request.seed;
        let by_coccoz = |choice| How::Coccoz(Worked::of(choice).into());
        let choice = match request.source {
            Source::Seed => {
                let made = construction.make(seed, &mut |progress| outbox.progress(|| progress))?;
                let how = match made.making {
                    Making::Coccoz(choice) => by_coccoz(choice),
                    Making::Digits(matrix) => How::Digits(matrix),
                    Making::Product(factors) => How::Product(factors),
                    Making::Search(searched) => How::Search(searched),
                };
                return Ok(Story::write(Some(made.square), how));
            }
            Source::Chosen(choice) => choice,
            Source::Partly(a, b, fit) => {
                let seeded = Choice::seeded(seed);
                let (a, b) = (a.unwrap_or(seeded.a), b.unwrap_or(seeded.b));
                Choice { a, b, fit }
            }
            Source::Gallery(grid) => Choice::of(&grid).ok_or("no generators lead to it")?,
        };
        let square = choice.square().map(|it| construction.checked(it.into()));
        Ok(Story::write(square.transpose()?, by_coccoz(choice)))
    }
}
