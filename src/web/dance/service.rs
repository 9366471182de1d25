//! The worker's side of the dance: it holds the tiling, and sends the page only pixels.

use super::theory::{CellChances, Theory};
use crate::aztec::{Dance, Direction, Error, Frozen, Measures, Plan, Recipe, Tiling};
use crate::picture::{Arctic, Bounds, Diamond, Look, NoArctic, Scene, View};
use crate::web::prelude::*;

pub const PREVIEW_ORDER: u32 = 400;
/// A dance to this order, or on by this many orders, is quick enough to do in one go.
const QUICK_ORDER: u32 = 1000;
const QUICK_ADVANCE: u32 = 64;
/// Above this order a second copy of the tiling costs more memory than it is worth.
const LARGEST_CHECKPOINT: u32 = 7000;
/// Blocks danced before the page is asked whether it still wants them: some tens of milliseconds.
const SLICE: u64 = 1 << 28;

/// The figures that describe a tiling.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub order: u32,
    /// The bias whose ellipse describes it, if any does.
    pub bias: Option<f64>,
    /// A tiling has as many south dominoes as north ones, and as many west as east.
    pub vertical_pairs: u64,
    pub measures: Option<Measures>,
    /// It only stands in for a larger diamond, which is on its way.
    pub is_preview: bool,
    /// The curve of its weights, or why they give none. Only the worker works it out.
    pub curve: Option<Result<Arctic, NoArctic>>,
    /// In a close look at the Chances view.
    pub cells: Option<CellChances>,
}

impl Summary {
    pub fn of(recipe: &Recipe, tiling: &Tiling, look: &Look) -> Self {
        Self {
            order: tiling.order(),
            bias: recipe.plain_bias(tiling.order()),
            vertical_pairs: tiling.count(Direction::East),
            measures: (look.frozen && tiling.order() > 0).then(|| Frozen::of(tiling).measures()),
            is_preview: false,
            curve: None,
            cells: None,
        }
    }

    pub fn pairs(&self) -> u64 {
        u64::from(self.order) * u64::from(self.order + 1) / 2
    }
}

/// A finished dance, with what is costly to work out from it again.
struct Finished {
    scene: Diamond<Dance>,
    summary: Option<Summary>,
}

impl Finished {
    fn new(recipe: &Recipe, target: u32, dance: Dance) -> Self {
        Self {
            scene: Diamond::toward(recipe, target, dance),
            summary: None,
        }
    }

    fn dance(&self) -> &Dance {
        self.scene.source()
    }

    fn paint(
        &mut self,
        picture_request: &PictureRequest<Plan>,
        theory: &mut Theory,
        outbox: &mut Outbox<Dancing>,
    ) -> Result<Summary, Halt> {
        let plan = &picture_request.subject;
        let view = picture_request.look.view;
        let mut cells = None;
        if view.needs_chances() {
            let chances = theory.chances(plan, outbox)?;
            if view == View::Chances {
                let viewport = picture_request
                    .raster
                    .viewport(picture_request.look.camera, self.scene.bounds());
                cells = CellChances::in_view(&chances, &viewport);
            }
            self.scene.set_chances(chances);
        }
        picture_request.paint(&self.scene, outbox);
        self.summary
            .take_if(|summary| summary.measures.is_some() != picture_request.look.frozen);
        let measure = || {
            Summary::of(
                &picture_request.subject.recipe,
                self.scene.source().tiling(),
                &picture_request.look,
            )
        };
        Ok(Summary {
            curve: plan.recipe.weights.is_some().then(|| theory.curve(plan)),
            cells,
            ..self.summary.get_or_insert_with(measure).clone()
        })
    }
}

#[derive(Default)]
pub struct Dancing {
    /// Kept during a long job, so that cancelling returns to it at once.
    finished: Option<Finished>,
    /// A long job, with the request that its preview answered.
    pending: Option<(Dance, PictureRequest<Plan>)>,
    /// A copy from a little before the end of a long job. The dance cannot run backward, and
    /// without this one step back would cost the whole job again.
    checkpoint: Option<Dance>,
    theory: Theory,
}

impl Painter for Dancing {
    type Subject = Plan;

    fn bounds(summary: &Summary) -> Bounds {
        Bounds::diamond(summary.order.into())
    }

    fn is_preview(summary: &Summary) -> bool {
        summary.is_preview
    }
}

impl Service for Dancing {
    const NAME: &str = "dance";
    const PAUSES: bool = true;
    type Request = PictureRequest<Plan>;
    type Progress = f64;
    type Reply = Summary;

    fn run(
        &mut self,
        picture_request: PictureRequest<Plan>,
        outbox: &mut Outbox<Self>,
    ) -> Result<Summary, Halt> {
        let plan @ &Plan {
            ref recipe,
            order,
            target,
        } = &picture_request.subject;
        let leads_there = |dance: &Dance| dance.order() <= order && dance.follows(recipe, target);
        let is_quick = |dance: &Dance| {
            order - dance.order() <= QUICK_ADVANCE
                || Dance::work(order) - Dance::work(dance.order()) <= Dance::work(QUICK_ORDER)
        };
        let (pending, previewed) = self.pending.take().filter(|it| leads_there(&it.0)).unzip();
        let is_there = |it: &&mut Finished| it.dance().order() == order && leads_there(it.dance());
        if let Some(finished) = self.finished.as_mut().filter(is_there) {
            return finished.paint(&picture_request, &mut self.theory, outbox);
        }

        let near = self
            .finished
            .take_if(|it| leads_there(it.dance()) && is_quick(it.dance()));
        let kept = self
            .finished
            .iter()
            .map(Finished::dance)
            .chain(&self.checkpoint);
        let furthest = kept
            .filter(|dance| leads_there(dance))
            .max_by_key(|dance| dance.order());
        let start = near
            .map(|it| it.scene.into_source())
            .or(pending)
            .or_else(|| furthest.cloned());
        let mut dance = start.map_or_else(|| plan.begin(), Ok)?;

        if recipe.needs_descent() {
            // No smaller diamond has the shape of these weights, so there is no preview.
            if dance.work_left(order) > SLICE {
                dance.advance_slice(order, SLICE)?;
                outbox.report(&dance.share_done(order));
                self.pending = Some((dance, picture_request));
                return Err(Halt::Paused);
            }
        } else if previewed.as_ref() == Some(&picture_request) {
            let stop = order - QUICK_ADVANCE / 2;
            if dance.order() < stop {
                // Sixteen orders at least, or the rows would leave the cache between orders.
                dance.advance_slice(stop, SLICE.max(16 * u64::from(dance.order()).pow(2)))?;
                outbox.report(&(Dance::work(dance.order()) as f64 / Dance::work(order) as f64));
                self.pending = Some((dance, picture_request));
                return Err(Halt::Paused);
            }
            // Its successor is nearly here, and two tilings at a time are enough.
            self.finished = None;
            self.checkpoint = (order <= LARGEST_CHECKPOINT).then(|| dance.clone());
        } else if !is_quick(&dance) {
            self.checkpoint = None;
            dance.reserve(order)?;
            let summary = preview(plan)?.paint(&picture_request, &mut self.theory, outbox)?;
            let bias = recipe.plain_bias(order);
            self.pending = Some((dance, picture_request));
            return Ok(Summary {
                is_preview: true,
                bias,
                ..summary
            });
        }
        dance.advance_to(order)?;
        let finished = self.finished.insert(Finished::new(recipe, target, dance));
        finished.paint(&picture_request, &mut self.theory, outbox)
    }
}

/// A small diamond with the same large-scale shape.
fn preview(plan: &Plan) -> Result<Finished, Error> {
    let mut recipe = plan.recipe.clone();
    for (after, _) in &mut recipe.later_biases {
        *after = *after * PREVIEW_ORDER / plan.order;
    }
    let mut dance = Dance::new(&recipe, PREVIEW_ORDER)?;
    dance.advance_to(PREVIEW_ORDER)?;
    Ok(Finished::new(&recipe, PREVIEW_ORDER, dance))
}
