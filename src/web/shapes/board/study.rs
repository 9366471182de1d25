//! The worker's side of a drawn board: a random tiling of it, its chances, and its files.

use super::Mode;
use crate::aztec::Domino;
use crate::export::{Export, Format, Report};
use crate::picture::regions::Sketch;
use crate::regions::{Board, Error, Region, Sample};
use crate::web::prelude::*;
use std::io::{self, Write};

/// All that decides a board's picture.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub board: Board,
    pub laid: Vec<Domino>,
    pub mode: Mode,
    /// Only a random tiling has one.
    pub seed: Option<u64>,
}

impl Study {
    /// The dominoes of the random tiling or of the map, with their chances.
    fn chances(&self) -> Result<Vec<(Domino, f64)>, Error> {
        if let Some(seed) = self.seed {
            let tiling = self.board.complete(&self.laid, seed)?;
            return Ok(tiling.dominoes().map(|domino| (domino, 1.0)).collect());
        }
        // What is left may start on the other colour, which would swap the dominoes' directions.
        let on_board = |(domino, chance): (Domino, f64)| {
            let [one, other] = domino.cells();
            Some((self.board.domino(one, other)?, chance))
        };
        let rest = self.board.without(&self.laid).chances()?.into_iter();
        let laid = self.laid.iter().map(|&domino| (domino, 1.0));
        Ok(rest.filter_map(on_board).chain(laid).collect())
    }

    /// The keys and values of its link.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let settings = [
            ("board", Some(self.board.code())),
            (
                "laid",
                (!self.laid.is_empty()).then(|| Board::laid_code(&self.laid)),
            ),
            ("mode", Some(self.mode.name().to_owned())),
            ("seed", self.seed.map(|seed| seed.to_string())),
        ];
        let given = |(key, value): (_, Option<_>)| Some((key, value?));
        settings.into_iter().filter_map(given).collect()
    }

    /// A laid domino is written as in a tiling's text, a bare cell as `#`, and a gap as a dot.
    fn text(&self) -> String {
        let laying = Laying::new(self.board.clone(), &self.laid);
        let mark = |cell| match laying.domino_on(cell) {
            Some(domino) => domino.direction.letter(),
            None if self.board.has(cell) => '#',
            None => '.',
        };
        let line = |row| {
            (0..self.board.width())
                .map(move |column| mark((row, column)))
                .chain(['\n'])
        };
        (0..self.board.height()).flat_map(line).collect()
    }

    pub fn write(
        &self,
        export: &Export,
        about: &str,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let Self {
            board, laid, mode, ..
        } = self;
        if let (Some(seed), true) = (self.seed, export.format.is_data()) {
            let tiling = board.complete(laid, seed).map_err(io::Error::other)?;
            let region = Region::Board(board.clone());
            let sample = Sample::Dominoes(tiling);
            return export.region(&region, seed, sample, out, report);
        }
        let outcome = board.forced(laid);
        let chances = match mode.is_by_hand() || outcome.is_err() {
            true => Vec::new(),
            false => self.chances().map_err(io::Error::other)?,
        };
        match export.format {
            Format::Text => out.write_all(self.text().as_bytes()),
            Format::Csv if mode.is_by_hand() => {
                writeln!(out, "row,column,direction")?;
                laid.iter().try_for_each(|it| {
                    writeln!(out, "{},{},{}", it.row, it.column, it.direction.letter())
                })
            }
            Format::Csv => {
                writeln!(out, "row,column,direction,chance")?;
                chances.iter().try_for_each(|(it, chance)| {
                    writeln!(
                        out,
                        "{},{},{},{chance:.9}",
                        it.row,
                        it.column,
                        it.direction.letter()
                    )
                })
            }
            _ => export.scene(
                &mode.sketch(Sketch::of(board, laid), &outcome, &chances),
                about,
                out,
                report,
            ),
        }
    }
}

#[derive(Default)]
pub struct Studying;

impl Service for Studying {
    const NAME: &str = "study-board";
    type Request = Study;
    type Progress = ();
    type Reply = Vec<(Domino, f64)>;

    fn run(&mut self, study: Study, _: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        Ok(study.chances()?)
    }
}
