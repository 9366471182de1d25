//! Animated GIFs, painted and encoded frame by frame.

use super::{Export, Format, Report};
use crate::aztec::Plan;
use crate::aztec::plain::PlainDance;
use crate::picture::close_up::{Moment, Phase};
use crate::picture::palette::{PAPER, Rgb};
use crate::picture::{Pixmap, Scene};
use std::borrow::Cow;
use std::collections::BinaryHeap;
use std::io::{self, Write};

/// The film shows every phase up to the first of these orders, and glides up to the second.
const LAST_IN_PHASES: u32 = 4;
const LAST_GLIDING: u32 = 14;
const SWEEP_FRAMES: u32 = 49;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 6;
const FINAL_DELAY: u16 = 250;

/// Takes a frame, and how long to show it.
type Shoot<'a> = &'a mut dyn FnMut(&dyn Scene, u16) -> io::Result<()>;

impl Export {
    /// Writes a film that ends at the plan's order.
    pub(super) fn film(&self, plan: &Plan, out: &mut dyn Write, report: Report) -> io::Result<()> {
        let side = self.size as u16;
        let mut encoder = gif::Encoder::new(out, side, side, &[]).map_err(io_error)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io_error)?;
        let is_sweep = self.format == Format::SweepGif;
        let about = self.with_look(&if is_sweep {
            let range = format!("{} to {}", sweep_bias(1), sweep_bias(SWEEP_FRAMES));
            at_bias(plan, 0.5).describe_with_bias(&range)
        } else {
            plan.describe()
        });
        encoder
            .write_raw_extension(gif::Extension::Comment.into(), &[about.as_bytes()])
            .map_err(io_error)?;
        let shoot: Shoot = &mut |scene, delay| {
            let mut pixmap = scene.picture(&self.look, &self.viewport(scene));
            pixmap.flatten(PAPER);
            encoder
                .write_frame(&frame(&pixmap, delay))
                .map_err(io_error)
        };
        if is_sweep {
            self.shoot_sweep(plan, shoot, report)?;
        } else {
            let in_close_up = if self.look.view.can_animate() {
                LAST_GLIDING
            } else {
                0
            };
            shoot_opening(plan, plan.order.min(in_close_up), shoot)?;
            self.shoot_growth(plan, in_close_up, shoot, report)?;
        }
        encoder.into_inner().map(drop).map_err(io_error)
    }

    /// Whole orders after `shown`, a twelfth larger each frame.
    fn shoot_growth(
        &self,
        plan: &Plan,
        mut shown: u32,
        shoot: Shoot,
        report: Report,
    ) -> io::Result<()> {
        let mut dance = plan.begin().map_err(io::Error::other)?;
        loop {
            shown = (shown + 1 + shown / 12).min(plan.order);
            let done = f64::from(dance.order()) / f64::from(plan.order);
            dance
                .advance_reporting(shown, &mut |_| report(done))
                .map_err(io::Error::other)?;
            let diamond = self.diamond(plan, &dance, &mut |_| report(done))?;
            if shown == plan.order {
                return shoot(&diamond, FINAL_DELAY);
            }
            shoot(&diamond, FRAME_DELAY)?;
        }
    }

    fn shoot_sweep(&self, plan: &Plan, shoot: Shoot, report: Report) -> io::Result<()> {
        (1..=SWEEP_FRAMES).map(sweep_bias).try_for_each(|bias| {
            let plan = at_bias(plan, bias);
            let tiling = plan
                .sample(&mut |_| report(bias))
                .map_err(io::Error::other)?;
            let diamond = self.diamond(&plan, &tiling, &mut |_| report(bias))?;
            shoot(&diamond, 2 * FRAME_DELAY)
        })
    }
}

/// The steps up to `last`, in close-up.
fn shoot_opening(plan: &Plan, last: u32, shoot: Shoot) -> io::Result<()> {
    let mut dance = PlainDance::new(&plan.recipe, plan.target).map_err(io::Error::other)?;
    for _ in 0..last {
        let step = dance.step().map_err(io::Error::other)?;
        let phases = if step.order <= LAST_IN_PHASES {
            Phase::all(step)
        } else {
            vec![Phase::Glide]
        };
        for phase in phases {
            let frames: u8 = if matches!(phase, Phase::Holes(_)) {
                2
            } else {
                4
            };
            for frame in 1..=frames {
                let progress = f32::from(frame) / f32::from(frames);
                shoot(
                    &Moment {
                        step,
                        phase,
                        progress,
                    },
                    FRAME_DELAY,
                )?;
            }
        }
    }
    Ok(())
}

/// The same plan, with one bias throughout.
fn at_bias(plan: &Plan, bias: f64) -> Plan {
    let mut plan = plan.clone();
    plan.recipe.bias = bias;
    plan.recipe.later_biases = Vec::new();
    plan
}

fn sweep_bias(frame: u32) -> f64 {
    f64::from(frame) / f64::from(SWEEP_FRAMES + 1)
}

fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}

/// Reduces a picture to its 256 commonest colours. Unlike a general quantiser, this keeps the
/// large flat areas exact, so they do not flicker from frame to frame.
fn frame(pixmap: &Pixmap, delay: u16) -> gif::Frame<'static> {
    let bucket = |pixel: &[u8; 4]| {
        pixel[..3]
            .iter()
            .fold(0, |bucket, &part| bucket << 4 | usize::from(part >> 4))
    };
    // Each bucket's size, and its majority colour, found by Boyer and Moore's vote.
    let mut buckets: Vec<(u32, u32, Rgb)> = vec![(0, 0, [0; 3]); 1 << 12];
    for pixel @ &[red, green, blue, _] in &pixmap.pixels {
        let (size, lead, colour) = &mut buckets[bucket(pixel)];
        *size += 1;
        if *lead == 0 {
            *colour = [red, green, blue];
        }
        *lead = if *colour == [red, green, blue] {
            *lead + 1
        } else {
            *lead - 1
        };
    }
    let mut commonest: BinaryHeap<(u32, Rgb)> = buckets
        .iter()
        .map(|&(size, _, colour)| (size, colour))
        .collect();
    let palette: Vec<Rgb> = (0..256).filter_map(|_| Some(commonest.pop()?.1)).collect();
    let nearest = |&(size, _, colour): &(u32, u32, Rgb)| {
        let distance = |index: &u8| {
            (0..3)
                .map(|at| u32::from(palette[usize::from(*index)][at].abs_diff(colour[at])).pow(2))
                .sum::<u32>()
        };
        if size == 0 {
            0
        } else {
            (0..=255).min_by_key(distance).unwrap_or(0)
        }
    };
    let indices: Vec<u8> = buckets.iter().map(nearest).collect();
    gif::Frame {
        width: pixmap.width as u16,
        height: pixmap.height as u16,
        delay,
        buffer: Cow::Owned(
            pixmap
                .pixels
                .iter()
                .map(|pixel| indices[bucket(pixel)])
                .collect(),
        ),
        palette: Some(palette.concat()),
        ..Default::default()
    }
}
