//! What theory draws over a diamond: the ellipse of a bias, or the curve of periodic weights.

use super::lettering::Lettering;
use super::names::{self, Name};
use super::palette::{INK, WHITE};
use super::{Draw, Place, Point, Shape, Viewport, overlay, paths};
use crate::aztec::Plan;
use crate::aztec::curve::{Curve, NoCurve};
use crate::aztec::laws::Position;
use serde::{Deserialize, Serialize};

/// The height of a name's letters, in pen widths.
const NAME_HEIGHT: f32 = 10.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arctic {
    Ellipse { bias: f64 },
    Curve(Borders),
}

/// A curve as it is drawn, in a diamond of radius 1 with y downward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Borders {
    pub frozen: Vec<Vec<Place>>,
    pub smooth: Vec<Vec<Place>>,
    names: Vec<Name>,
}

/// Why theory has nothing to draw over a tiling.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum NoArctic {
    #[error("the bias changed on the way, so no ellipse describes this tiling")]
    BiasChanged,
    #[error("the curve belongs to the order at which the weights hold")]
    BeforeTarget,
    #[error(transparent)]
    Weights(#[from] NoCurve),
}

impl Arctic {
    pub fn of(plan: &Plan) -> Result<Self, NoArctic> {
        let recipe = &plan.recipe;
        if recipe.weights.is_none() {
            let bias = recipe.plain_bias(plan.order).ok_or(NoArctic::BiasChanged)?;
            Ok(Self::Ellipse { bias })
        } else if plan.order < plan.target {
            Err(NoArctic::BeforeTarget)
        } else {
            Ok(Self::Curve(Borders::of(&Curve::of(recipe)?)))
        }
    }

    /// Draws its lines over the diamond of this order.
    pub fn draw(&self, order: f64, opacity: f32, viewport: &Viewport, draw: Draw) {
        match self {
            Self::Ellipse { bias } => overlay::ellipse(*bias, order, opacity, viewport, draw),
            Self::Curve(borders) => {
                let lines = borders.frozen.iter().chain(&borders.smooth).map(|places| {
                    let points = places.iter().map(|&place| viewport.point(place * order));
                    paths::thinned(points, 0.7 * viewport.pen)
                });
                overlay::predicted(lines.collect(), opacity, viewport, draw);
            }
        }
    }

    /// The regions' names that have room at this zoom, each with the pixel at its middle.
    pub fn names(&self, order: f64, viewport: &Viewport) -> Vec<(&'static str, Point)> {
        let Self::Curve(Borders { names, .. }) = self else {
            return Vec::new();
        };
        let has_room =
            |name: &&Name| name.room * order * viewport.apparent_scale() >= names::LEAST_ROOM;
        let placed = |name: &Name| (name.word(), viewport.point(name.middle * order));
        names.iter().filter(has_room).map(placed).collect()
    }

    /// Writes the names, each on a pale plate. The page has its own text instead.
    pub fn draw_names(&self, order: f64, viewport: &Viewport, draw: Draw) {
        let height = NAME_HEIGHT * viewport.pen;
        let lettering = Lettering {
            height,
            colour: INK,
        };
        for (word, centre) in self.names(order, viewport) {
            draw(Shape::Tile {
                centre,
                half: Point::new(lettering.width(word) / 2.0 + 0.5 * height, 0.9 * height),
                radius: 0.5 * height,
                colour: WHITE,
                opacity: 0.85,
            });
            lettering.write_centred(word, centre - Point::new(0.0, 0.08 * height), draw);
        }
    }
}

impl Borders {
    fn of(curve: &Curve) -> Self {
        use crate::aztec::curve::Phase;
        let lines = |phase| {
            let regions = curve.regions.iter().filter(|region| region.phase == phase);
            let place = |&Position { x, y }| Place::new(x, -y);
            regions
                .map(|it| it.points.iter().map(place).collect())
                .collect()
        };
        Self {
            frozen: lines(Phase::Frozen),
            smooth: lines(Phase::Smooth),
            names: names::place(curve),
        }
    }
}
