//! The worker's side of the dance: it holds the tiling, and sends the page only pixels.

use crate::aztec::frozen::{Frozen, Measures};
use crate::aztec::{Dance, Direction, Error, Recipe, Tiling};
use crate::picture::{Look, Painter, Viewport};
use crate::web::canvas::Size;
use crate::web::modules::Module;
use crate::web::worker::{Outbox, Service};
use serde::{Deserialize, Serialize};

pub const PREVIEW_ORDER: u32 = 400;
/// A dance to this order, or on by this many orders, is quick enough to do in one go.
const QUICK_ORDER: u32 = 1000;
const QUICK_ADVANCE: u32 = 64;
/// Above this order a second copy of the tiling costs more memory than it is worth.
const LARGEST_CHECKPOINT: u32 = 7000;
/// Blocks danced between looks at the inbox: some tens of milliseconds.
const SLICE: u64 = 1 << 28;

/// A picture that the page wants.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Wanted {
    pub recipe: Recipe,
    pub target: u32,
    pub order: u32,
    pub look: Look,
    pub size: Size,
}

impl Wanted {
    pub fn viewport(&self, order: u32) -> Viewport {
        self.size.viewport(self.look.camera, order.into())
    }
}

/// The figures that describe a tiling.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub order: u32,
    /// The bias whose ellipse describes it, if any does.
    pub bias: Option<f64>,
    /// A tiling has as many south dominoes as north ones, and as many west as east.
    pub vertical_pairs: u64,
    pub measures: Option<Measures>,
}

impl Summary {
    pub fn of(recipe: &Recipe, tiling: &Tiling, look: &Look) -> Self {
        Self {
            order: tiling.order(),
            bias: recipe.plain_bias(tiling.order()),
            vertical_pairs: tiling.count(Direction::East),
            measures: (look.frozen && tiling.order() > 0).then(|| Frozen::of(tiling).measures()),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Comes with the pixels. It is a preview if the summary's order is not the one wanted.
    Frame(Box<Wanted>, Summary),
    Progress(f64),
    Refused(String),
}

/// A finished dance, with what is costly to work out from it again.
struct Finished {
    dance: Dance,
    painter: Painter,
    summary: Option<Summary>,
}

impl Finished {
    fn new(dance: Dance) -> Self {
        Self {
            dance,
            painter: Painter::default(),
            summary: None,
        }
    }

    fn send(&mut self, wanted: &Wanted, outbox: &Outbox<Reply>) {
        let tiling = self.dance.tiling();
        let kept = self
            .summary
            .take()
            .filter(|summary| summary.measures.is_some() == wanted.look.frozen);
        let summary = self
            .summary
            .insert(kept.unwrap_or_else(|| Summary::of(&wanted.recipe, tiling, &wanted.look)));
        let pixmap = self
            .painter
            .paint(tiling, &wanted.look, &wanted.viewport(tiling.order()));
        outbox.send_with(
            &Reply::Frame(Box::new(wanted.clone()), summary.clone()),
            pixmap.pixels.as_flattened(),
        );
    }
}

#[derive(Default)]
pub struct DanceService {
    /// Kept during a long job, so that cancelling returns to it at once.
    finished: Option<Finished>,
    pending: Option<(Wanted, Dance)>,
    /// A copy from a little before the end of a long job. The dance cannot run backward, and
    /// without this one step back would cost the whole job again.
    checkpoint: Option<Dance>,
}

impl Service for DanceService {
    const NAME: &'static str = "dance";
    const MODULE: Module = Module::Worker;
    type Request = Wanted;
    type Reply = Reply;

    fn handle(&mut self, wanted: Wanted, outbox: &Outbox<Reply>) {
        if let Err(error) = self.begin(wanted, outbox) {
            outbox.send(&Reply::Refused(error.to_string()));
        }
    }

    fn resume(&mut self, outbox: &Outbox<Reply>) -> bool {
        let Some((wanted, mut dance)) = self.pending.take() else {
            return false;
        };
        let stop = wanted.order.saturating_sub(QUICK_ADVANCE / 2);
        // Sixteen orders at least, or the rows would leave the cache between orders.
        let blocks = SLICE.max(16 * u64::from(dance.order()).pow(2));
        let is_last = dance.order() >= stop;
        if is_last {
            // Its successor is nearly here, and two tilings at a time are enough.
            self.finished = None;
            self.checkpoint = (wanted.order <= LARGEST_CHECKPOINT).then(|| dance.clone());
        }
        match if is_last {
            dance.advance_to(wanted.order)
        } else {
            dance.advance_slice(stop, blocks)
        } {
            Err(error) => outbox.send(&Reply::Refused(error.to_string())),
            Ok(()) if is_last => self
                .finished
                .insert(Finished::new(dance))
                .send(&wanted, outbox),
            Ok(()) => {
                outbox.send(&Reply::Progress(
                    Dance::work(dance.order()) as f64 / Dance::work(wanted.order) as f64,
                ));
                self.pending = Some((wanted, dance));
            }
        }
        self.pending.is_some()
    }
}

impl DanceService {
    fn begin(&mut self, wanted: Wanted, outbox: &Outbox<Reply>) -> Result<(), Error> {
        let Wanted {
            ref recipe,
            target,
            order,
            ..
        } = wanted;
        let leads_there = |dance: &Dance| dance.order() <= order && dance.follows(recipe, target);
        let is_quick = |dance: &Dance| {
            order - dance.order() <= QUICK_ADVANCE
                || Dance::work(order) - Dance::work(dance.order()) <= Dance::work(QUICK_ORDER)
        };
        let pending = self
            .pending
            .take()
            .map(|(_, dance)| dance)
            .filter(leads_there);
        if let Some(finished) = self
            .finished
            .as_mut()
            .filter(|it| it.dance.order() == order && leads_there(&it.dance))
        {
            finished.send(&wanted, outbox);
            return Ok(());
        }
        let near = self
            .finished
            .take_if(|it| leads_there(&it.dance) && is_quick(&it.dance))
            .map(|it| it.dance);
        let kept = self
            .finished
            .iter()
            .map(|it| &it.dance)
            .chain(&self.checkpoint);
        let furthest = kept
            .filter(|dance| leads_there(dance))
            .max_by_key(|dance| dance.order());
        let mut dance = match near.or(pending).or_else(|| furthest.cloned()) {
            Some(dance) => dance,
            None => Dance::new(recipe, target)?,
        };
        if is_quick(&dance) {
            dance.advance_to(order)?;
            self.finished
                .insert(Finished::new(dance))
                .send(&wanted, outbox);
        } else {
            self.checkpoint = None;
            dance.reserve(order)?;
            Finished::new(preview(&wanted)?).send(&wanted, outbox);
            self.pending = Some((wanted, dance));
        }
        Ok(())
    }
}

/// A small diamond with the same large-scale shape.
fn preview(wanted: &Wanted) -> Result<Dance, Error> {
    let mut recipe = wanted.recipe.clone();
    recipe
        .later_biases
        .iter_mut()
        .for_each(|(after, _)| *after = *after * PREVIEW_ORDER / wanted.order);
    let mut dance = Dance::new(&recipe, PREVIEW_ORDER)?;
    dance.advance_to(PREVIEW_ORDER)?;
    Ok(dance)
}
