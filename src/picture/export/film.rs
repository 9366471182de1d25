//! Animated GIFs, painted and encoded frame by frame.

use super::{Export, Format, Report};
use crate::aztec::{Dance, Recipe, plain::PlainDance};
use crate::picture::close_up::{Moment, Phase};
use crate::picture::palette::Rgb;
use crate::picture::{Painter, Pixmap, overlay};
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
/// Blocks danced between reports of progress.
const SLICE: u64 = 1 << 30;

impl Export {
    /// Writes a film that ends at `order`.
    pub fn film(
        &self,
        recipe: &Recipe,
        order: u32,
        out: &mut dyn Write,
        report: Report,
    ) -> io::Result<()> {
        let side = self.size as u16;
        let mut encoder = gif::Encoder::new(out, side, side, &[]).map_err(io_error)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io_error)?;
        let (comment, mut about) = (gif::Extension::Comment, recipe.describe(order));
        if self.format == Format::SweepGif {
            let range = format!("bias {} to {}", sweep_bias(1), sweep_bias(SWEEP_FRAMES));
            about = about.replacen(&format!("bias {}", recipe.bias), &range, 1);
        }
        encoder
            .write_raw_extension(comment.into(), &[about.as_bytes()])
            .map_err(io_error)?;
        let mut shoot = |pixmap: Pixmap, delay| {
            encoder
                .write_frame(&frame(&pixmap, delay))
                .map_err(io_error)
        };
        if self.format == Format::SweepGif {
            self.shoot_sweep(recipe, order, &mut shoot, report)?;
        } else {
            let opened = self.shoot_opening(recipe, order, &mut shoot)?;
            self.shoot_growth(recipe, opened, order, &mut shoot, report)?;
        }
        encoder.into_inner().map(drop).map_err(io_error)
    }

    fn still(&self, recipe: &Recipe, dance: &Dance) -> Pixmap {
        self.picture(
            &mut Painter::default(),
            recipe,
            dance.tiling(),
            &self.viewport(dance.order().into()),
        )
    }

    /// The first steps, in close-up. Returns the order that they reach.
    fn shoot_opening(&self, recipe: &Recipe, order: u32, shoot: Shoot) -> io::Result<u32> {
        let last = if self.look.view.can_animate() {
            order.min(LAST_GLIDING)
        } else {
            0
        };
        let mut dance = PlainDance::new(recipe, order).map_err(io::Error::other)?;
        for _ in 0..last {
            let step = dance.step();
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
                    let moment = Moment {
                        step,
                        phase,
                        progress: f32::from(frame) / f32::from(frames),
                    };
                    let viewport = self.viewport(moment.apparent_order().max(1.0));
                    let mut pixmap = Pixmap::new(&viewport);
                    let draw = &mut |shape| pixmap.draw(&shape);
                    moment.draw(self.look.view, &viewport, draw);
                    if let Some(bias) = self.look.ellipse_bias(recipe, step.order) {
                        overlay::ellipse(bias, moment.apparent_order(), &viewport, draw);
                    }
                    pixmap.flatten(self.paper());
                    shoot(pixmap, FRAME_DELAY)?;
                }
            }
        }
        Ok(last)
    }

    /// Whole orders, a twelfth larger each frame.
    fn shoot_growth(
        &self,
        recipe: &Recipe,
        mut next: u32,
        order: u32,
        shoot: Shoot,
        report: Report,
    ) -> io::Result<()> {
        let mut dance = Dance::new(recipe, order).map_err(io::Error::other)?;
        loop {
            next = (next + 1 + next / 12).min(order);
            while dance.order() < next {
                dance.advance_slice(next, SLICE).map_err(io::Error::other)?;
                report(f64::from(dance.order()) / f64::from(order));
            }
            shoot(
                self.still(recipe, &dance),
                if next == order {
                    FINAL_DELAY
                } else {
                    FRAME_DELAY
                },
            )?;
            if next == order {
                return Ok(());
            }
        }
    }

    fn shoot_sweep(
        &self,
        recipe: &Recipe,
        order: u32,
        shoot: Shoot,
        report: Report,
    ) -> io::Result<()> {
        (1..=SWEEP_FRAMES).try_for_each(|frame| {
            let bias = sweep_bias(frame);
            let recipe = Recipe {
                bias,
                later_biases: Vec::new(),
                ..recipe.clone()
            };
            let mut dance = Dance::new(&recipe, order).map_err(io::Error::other)?;
            dance.advance_to(order).map_err(io::Error::other)?;
            report(bias);
            shoot(self.still(&recipe, &dance), 2 * FRAME_DELAY)
        })
    }
}

/// Takes a frame, and how long to show it.
type Shoot<'a> = &'a mut dyn FnMut(Pixmap, u16) -> io::Result<()>;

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
