//! What the worker knows of a plan without its seed: its curve, and its exact chances.

use crate::aztec::{Calculation, Chances, Plan, Recipe};
use crate::picture::dominoes::CellRect;
use crate::picture::{Arctic, NoArctic, Viewport, chances};
use crate::web::prelude::*;
use std::ops::Range;
use std::rc::Rc;

/// Blocks worked through before the page is asked whether it still wants them.
const SLICE: u64 = 1 << 24;

/// It is kept from one request to the next, so that a new seed costs only its dance.
#[derive(Default)]
pub struct Theory {
    plan: Option<Plan>,
    curve: Option<Result<Arctic, NoArctic>>,
    chances: Option<Rc<Chances>>,
    pending: Option<Calculation>,
}

impl Theory {
    fn turn_to(&mut self, plan: &Plan) {
        let recipe = Recipe {
            seed: 0,
            turns: Vec::new(),
            ..plan.recipe.clone()
        };
        let plan = Some(Plan { recipe, ..*plan });
        if self.plan != plan {
            *self = Self {
                plan,
                ..Self::default()
            };
        }
    }

    pub fn curve(&mut self, plan: &Plan) -> Result<Arctic, NoArctic> {
        self.turn_to(plan);
        self.curve.get_or_insert_with(|| Arctic::of(plan)).clone()
    }

    /// Does a slice of the work, and pauses if more is left.
    pub fn chances(
        &mut self,
        plan: &Plan,
        outbox: &mut Outbox<impl Service<Progress = f64>>,
    ) -> Result<Rc<Chances>, Halt> {
        self.turn_to(plan);
        if let Some(chances) = &self.chances {
            return Ok(Rc::clone(chances));
        }
        let mut calculation = self
            .pending
            .take()
            .map_or_else(|| plan.begin_chances(), Ok)?;
        let done = calculation.advance(SLICE);
        if !calculation.is_done() {
            outbox.report(&done);
            self.pending = Some(calculation);
            return Err(Halt::Paused);
        }
        Ok(Rc::clone(self.chances.insert(calculation.finish()?.into())))
    }
}

/// The chances of the cells in view, which go with a close picture so that a tap is answered at once.
#[derive(Clone, Serialize, Deserialize)]
pub struct CellChances {
    rows: Range<u32>,
    columns: Range<u32>,
    cells: Vec<Option<[f32; 4]>>,
}

impl CellChances {
    /// None if the picture is too far off to show single dominoes.
    pub fn in_view(chances: &Chances, viewport: &Viewport) -> Option<Self> {
        if !chances::shows_dominoes(viewport) {
            return None;
        }
        let in_view = CellRect::of_diamond(chances.order()).in_view(viewport);
        let [rows, columns] = in_view.map(|span| span.start as u32..span.end as u32);
        let cell = |row, column| Some(chances.at_cell(row, column)?.map(|chance| chance as f32));
        let cells = (rows.clone()).flat_map(|row| columns.clone().map(move |it| cell(row, it)));
        Some(Self {
            cells: cells.collect(),
            rows,
            columns,
        })
    }

    /// The chances that a north, south, east or west domino covers a cell.
    pub fn at(&self, row: u32, column: u32) -> Option<[f32; 4]> {
        if !self.rows.contains(&row) || !self.columns.contains(&column) {
            return None;
        }
        let rows_above = (row - self.rows.start) as usize;
        self.cells[rows_above * self.columns.len() + (column - self.columns.start) as usize]
    }
}
