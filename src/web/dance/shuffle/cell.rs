//! A tap on a cell in the Chances view, and its answer.

use super::ShuffleFigure;
use crate::aztec::Direction::{East, North, South, West};
use crate::picture::dominoes::CellRect;
use crate::picture::{Bounds, Place};
use crate::web::dance::theory::CellChances;
use crate::web::prelude::*;
use tiling::Side;

/// A cell of the 2n x 2n grid.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tapped {
    order: u32,
    row: u32,
    column: u32,
}

impl ShuffleFigure {
    /// The chances of the cells on show, if the picture is close enough to have them.
    pub(super) fn cells(&self) -> Option<&CellChances> {
        let (_, summary) = self.viewer.frame().filter(|_| !self.is_close_up())?;
        summary.cells.as_ref()
    }

    pub(super) fn tap(&mut self, place: Place) {
        let order = self.settings.plan.order;
        let Place { x, y } = place - CellRect::of_diamond(order).place(0.0, 0.0);
        let cell = Tapped {
            order,
            row: y as u32,
            column: x as u32,
        };
        self.tapped = (self.cells().is_some() && x >= 0.0 && y >= 0.0).then_some(cell);
    }

    pub(super) fn tap_middle(&mut self, effects: &mut Effects) {
        match self.viewer.lens.sharp().filter(|_| self.cells().is_some()) {
            Some(raster) => {
                let viewport = raster.viewport(self.look_on_screen().camera, self.bounds());
                self.tap(viewport.place(raster.size.middle()));
            }
            None => effects.say("Choose the Chances view, and zoom in to single dominoes first."),
        }
    }

    /// A frame round the tapped cell, and its four chances. It stands in the `div.picture`.
    pub(super) fn tapped_cell<A>(&self) -> Html<A> {
        let answer = el("div.cell-chances")
            .attr("aria-live", "polite")
            .unlinked();
        answer.children(self.frame_and_chances().into_iter().flatten())
    }

    fn frame_and_chances<A>(&self) -> Option<[Html<A>; 2]> {
        let shown = self.viewer.frame()?.1.order;
        let Tapped { order, row, column } = self.tapped.filter(|it| it.order == shown)?;
        let chances = self.cells()?.at(row, column)?;
        let raster = self.viewer.lens.sharp()?;
        let viewport = raster.viewport(self.look_on_screen().camera, Bounds::diamond(order.into()));
        let corner = viewport.point(CellRect::of_diamond(order).place(row.into(), column.into()));
        let length = |pixels: f32| format!("{}px", (pixels / raster.pen).round());
        let frame = el("i")
            .style("left", length(corner.x))
            .style("top", length(corner.y))
            .style("width", length(viewport.scale as f32));
        // The cell's colour on the chessboard fixes which domino leads each way from it.
        let directions = match (row + column + order) % 2 {
            1 => [East, South, North, West],
            _ => [West, North, South, East],
        };
        // These chances are rounded, so none is known to be certain.
        let chances = directions.map(|it| f64::from(chances[it as usize]).min(0.9999));
        let sides = [Side::Above, Side::Left, Side::Right, Side::Below];
        let sentence = tiling::partner_sentence(sides.into_iter().zip(chances));
        Some([frame, el("p").child(sentence)])
    }
}
