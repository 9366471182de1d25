//! The worker's side of a hexagon or a rectangle: sampling it, and painting it.

use crate::aztec::Recipe;
use crate::aztec::processor::Processor;
use crate::picture::regions::{SideBySide, hexagon_bounds, hexagon_ellipse, side_by_side};
use crate::picture::{Bounds, Diamond, Draw, Look, Place, Scene, Viewport, overlay};
use crate::regions::{Region, Sample, Sampling, Shape};
use crate::web::prelude::*;

/// Blocks worked through before the page is asked whether it still wants them.
const SLICE: u64 = 1 << 24;

/// All that decides a shape's picture.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ShapePlan {
    pub shape: Shape,
    pub seed: u64,
    /// Whether a rectangle stands beside a diamond.
    pub beside: bool,
    /// What each cube of a hexagon weighs. At 1 every tiling is equally likely.
    pub q: f64,
}

impl ShapePlan {
    pub fn region(&self) -> Region {
        match self.shape {
            Shape::Hexagon(hexagon) if self.q != 1.0 => Region::Heap { hexagon, q: self.q },
            shape => Region::Shape(shape),
        }
    }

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
        } else if let (Shape::Hexagon(hexagon), true) = (self.shape, look.ellipse && self.q == 1.0)
        {
            hexagon_ellipse(hexagon, viewport, draw);
        }
    }

    pub fn scene(&self, sample: Sample) -> Result<Box<dyn Scene>, crate::aztec::Error> {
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
    finished: Option<(ShapePlan, Box<dyn Scene>)>,
    pending: Option<(ShapePlan, Sampling)>,
}

impl Painter for Painting {
    type Subject = ShapePlan;

    fn bounds(bounds: &Bounds) -> Bounds {
        *bounds
    }
}

impl Service for Painting {
    const NAME: &str = "shape";
    const PAUSES: bool = true;
    type Request = PictureRequest<ShapePlan>;
    type Progress = f64;
    type Reply = Bounds;

    fn run(
        &mut self,
        picture_request: PictureRequest<ShapePlan>,
        outbox: &mut Outbox<Self>,
    ) -> Result<Bounds, Halt> {
        let plan = picture_request.subject;
        let pending = self.pending.take().filter(|it| it.0 == plan);
        let scene = match &mut self.finished {
            Some((finished, scene)) if *finished == plan => scene,
            finished => {
                let begin =
                    || Sampling::new(plan.shape, plan.q, plan.seed, Processor::one_thread());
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
        picture_request.paint(&**scene, outbox);
        Ok(scene.bounds())
    }
}
