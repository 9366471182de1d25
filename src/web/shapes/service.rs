//! The worker's side: sampling and painting a shape, counting, studying a board, and saving.

use super::board::Mode;
use crate::aztec::processor::Processor;
use crate::aztec::{Domino, Recipe};
use crate::export::{Export, Format, Report};
use crate::picture::regions::{SideBySide, Sketch, hexagon_bounds, hexagon_ellipse, side_by_side};
use crate::picture::{Bounds, Diamond, Draw, Look, Place, Scene, Viewport, overlay};
use crate::regions::{Board, Error, Region, Sample, Sampling, Shape};
use crate::web::prelude::*;
use crate::web::saving::Subject;
use std::io::{self, Write};

/// Blocks worked through before the page is asked whether it still wants them.
const SLICE: u64 = 1 << 24;

/// All that decides a shape's picture.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub shape: Shape,
    pub seed: u64,
    /// Whether a rectangle stands beside a diamond.
    pub beside: bool,
}

impl Plan {
    /// The order of the diamond whose 2n(n + 1) cells are nearest to the rectangle's.
    pub fn diamond_order(&self) -> Option<u32> {
        let pieces = Region::Shape(self.shape).pieces();
        self.beside.then(|| pieces.isqrt())
    }

    /// The picture's bounds, and where any diamond stands in it.
    pub fn layout(&self) -> (Bounds, Place) {
        let own = match self.shape {
            Shape::Hexagon(hexagon) => hexagon_bounds(hexagon),
            Shape::Rectangle(it) => Bounds::centred(it.width().into(), it.height().into()),
        };
        self.diamond_order()
            .map_or((own, Place::default()), |order| {
                let (both, [_, diamond]) = side_by_side(own, Bounds::diamond(order.into()));
                (both, diamond)
            })
    }

    pub fn overlay(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        if let Some(order) = self.diamond_order() {
            let viewport = viewport.shifted(self.layout().1);
            overlay::diamond(look, Some(0.5), order.into(), &viewport, draw);
        } else if let (Shape::Hexagon(hexagon), true) = (self.shape, look.ellipse) {
            hexagon_ellipse(hexagon, viewport, draw);
        }
    }

    fn scene(&self, sample: Sample) -> Result<Box<dyn Scene>, crate::aztec::Error> {
        Ok(match (sample, self.diamond_order()) {
            (Sample::Cubes(stacks), _) => Box::new(stacks),
            (Sample::Dominoes(tiling), None) => Box::new(tiling),
            (Sample::Dominoes(left), Some(order)) => {
                let recipe = Recipe::new(self.seed);
                let right = Diamond::new(&recipe, recipe.sample(order)?);
                Box::new(SideBySide { left, right })
            }
        })
    }
}

#[derive(Default)]
pub struct Painting {
    finished: Option<(Plan, Box<dyn Scene>)>,
    pending: Option<(Plan, Sampling)>,
}

impl Painter for Painting {
    type Subject = Plan;

    fn bounds(bounds: &Bounds) -> Bounds {
        *bounds
    }
}

impl Service for Painting {
    const NAME: &str = "shape";
    const PAUSES: bool = true;
    type Request = Shot<Plan>;
    type Progress = f64;
    type Reply = Bounds;

    fn run(&mut self, shot: Shot<Plan>, outbox: &mut Outbox<Self>) -> Result<Bounds, Halt> {
        let plan = shot.subject;
        let pending = self.pending.take().filter(|it| it.0 == plan);
        let scene = match &mut self.finished {
            Some((finished, scene)) if *finished == plan => scene,
            finished => {
                let begin = || Sampling::new(plan.shape, 1.0, plan.seed, Processor::one_thread());
                let mut sampling = pending.map_or_else(begin, |it| Ok(it.1))?;
                let done = sampling.advance(SLICE);
                if done < 0.99 {
                    outbox.report(&done);
                    self.pending = Some((plan, sampling));
                    return Err(Halt::Paused);
                }
                let scene = plan.scene(sampling.finish(&mut |_| ())?)?;
                &mut finished.insert((plan, scene)).1
            }
        };
        shot.paint(&**scene, outbox);
        Ok(scene.bounds())
    }
}

/// Gives the number of tilings in decimal digits, so that the page needs no big integers.
#[derive(Default)]
pub struct Counting;

impl Service for Counting {
    const NAME: &str = "count-tilings";
    type Request = Region;
    type Progress = ();
    type Reply = String;

    fn run(&mut self, region: Region, outbox: &mut Outbox<Self>) -> Result<String, Halt> {
        Ok(region.count(&mut |_| outbox.progress(|| ()))?.to_string())
    }
}

/// Reads what was typed, pasted or chosen. A refusal is a reply, since trying again cannot help.
#[derive(Default)]
pub struct Reading;

impl Service for Reading {
    const NAME: &str = "read-board";
    const PAUSES: bool = true;
    /// What to call it in a refusal, and its bytes.
    type Request = (String, Vec<u8>);
    type Progress = ();
    type Reply = Result<Board, String>;

    fn run(
        &mut self,
        (name, bytes): Self::Request,
        _: &mut Outbox<Self>,
    ) -> Result<Self::Reply, Halt> {
        let board = match crate::magic::read::decode(&bytes) {
            Ok(text) => text.parse::<Board>().map_err(|error| error.to_string()),
            Err(_) => Err("it is not a file of plain text".into()),
        };
        Ok(board.map_err(|why| format!("{name} was not taken: {why}.")))
    }
}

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

    fn write(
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
            let (region, sample) = (Region::Board(board.clone()), Sample::Dominoes(tiling));
            return export.region(&region, seed, sample, out, report);
        }
        let outcome = board.forced(laid);
        let chances = match mode.is_by_hand() || outcome.is_err() {
            true => Vec::new(),
            false => self.chances().map_err(io::Error::other)?,
        };
        match export.format {
            Format::Text => write!(out, "{board}"),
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

/// What is on show, to be saved.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    Shape(Plan),
    Board(Study),
}

impl Picture {
    fn settings(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Board(study) => study.settings(),
            Self::Shape(Plan {
                shape,
                seed,
                beside,
            }) => {
                let mut settings = vec![("shape", shape.to_string()), ("seed", seed.to_string())];
                settings.extend(beside.then(|| ("beside", "1".to_owned())));
                settings
            }
        }
    }
}

impl Subject for Picture {
    const SERVICE: &str = "save-shape";
    const FORMATS: &[Format] = &[
        Format::Png,
        Format::Svg,
        Format::Pdf,
        Format::Tikz,
        Format::Text,
        Format::Csv,
    ];

    fn check(&self, export: &Export) -> Result<(), String> {
        let pieces = match self {
            Self::Shape(plan) => Region::Shape(plan.shape).pieces() << u32::from(plan.beside),
            Self::Board(study) if export.format == Format::Csv && study.mode.is_by_hand() => {
                return Err(
                    "A CSV holds a random tiling or the chances. Show one of them first.".into(),
                );
            }
            Self::Board(study) => study.board.area() / 2,
        };
        (export.check_scene(pieces.into())).map_err(|refusal| refusal.to_string())
    }

    fn file_name(&self, export: &Export) -> String {
        let mut settings = self.settings();
        let (key, value) = settings.remove(0);
        let (subject, sides) = value
            .split_once(':')
            .filter(|_| key == "shape")
            .unwrap_or((key, &value));
        settings.insert(0, ("", sides.to_owned()));
        export.file_name(subject, &settings)
    }

    fn write(&self, export: &Export, out: &mut dyn Write, report: Report) -> io::Result<()> {
        let add = |text, (key, value)| format!("{text}, {key} {value}");
        let about = self.settings().into_iter().fold("Tiling".to_owned(), add);
        let plan = match self {
            Self::Board(study) => return study.write(export, &about, out, report),
            Self::Shape(plan) => plan,
        };
        let region = Region::Shape(plan.shape);
        let sample = region.sample(plan.seed, &mut |done| report(done / 2.0));
        let (sample, report) = (sample.map_err(io::Error::other)?, &mut |done: f64| {
            report(0.5 + done / 2.0)
        });
        if plan.beside && export.format.is_still() {
            export.scene(
                &*plan.scene(sample).map_err(io::Error::other)?,
                &about,
                out,
                report,
            )
        } else {
            export.region(&region, plan.seed, sample, out, report)
        }
    }
}
