//! Draws the dance on its canvas.

use super::controls::is_steering;
use super::feed::Frame;
use super::settings::Settings;
use crate::aztec::Tiling;
use crate::picture::close_up::Moment;
use crate::picture::{Viewport, overlay};
use crate::web::canvas::{Canvas, Size};
use crate::web::dom::El;
use crate::web::shell;

pub struct Screen {
    canvas: Option<Canvas>,
    /// Holds the worker's last frame, so that it can follow a pan or zoom before the next arrives.
    buffer: Option<Canvas>,
    /// The serial of the frame in it.
    buffered: Option<u32>,
    /// The frame, viewport and ellipse last drawn.
    drawn: Option<(u32, Viewport, Option<f64>)>,
}

impl Screen {
    pub fn find() -> Self {
        let canvas = Canvas::find("dance-canvas");
        if canvas.is_none() {
            shell::notify("This browser cannot draw on a canvas, so the dance has no picture.");
        }
        Self {
            canvas,
            buffer: Canvas::on(El::new("canvas")),
            buffered: None,
            drawn: None,
        }
    }

    pub fn fit(&self) -> Size {
        self.canvas.as_ref().map_or(
            Size {
                width: 1,
                height: 1,
                ratio: 1.0,
            },
            Canvas::fit,
        )
    }

    /// `resting` is the tiling, if the dance has stopped at a whole order.
    pub fn draw_close_up(&mut self, settings: &Settings, moment: Moment, resting: Option<&Tiling>) {
        let Some(canvas) = &self.canvas else { return };
        let (look, order) = (&settings.look, moment.apparent_order());
        let viewport = canvas.fit().viewport(look.camera, order.max(1.0));
        let draw = &mut |shape| canvas.draw(&shape);
        canvas.clear();
        moment.draw(look.view, &viewport, draw);
        if let Some(tiling) = resting {
            look.draw_frozen(tiling, &viewport, draw);
            if is_steering() {
                moment.draw_new_pairs(&viewport, draw);
            }
        }
        if let Some(bias) = look.ellipse_bias(&settings.recipe, moment.step.order) {
            overlay::ellipse(bias, order, &viewport, draw);
        }
        self.drawn = None;
    }

    pub fn draw_frame(&mut self, settings: &Settings, frame: &Frame) {
        let (Some(canvas), Some(buffer)) = (&self.canvas, &self.buffer) else {
            return;
        };
        let (wanted, order) = (&frame.wanted, frame.summary.order);
        let (from, to) = (
            wanted.viewport(order),
            canvas.fit().viewport(settings.look.camera, order.into()),
        );
        // The ellipse belongs to the frame on show, and not to a slider that may be ahead of it.
        let look = crate::picture::Look {
            ellipse: settings.look.ellipse,
            ..wanted.look
        };
        let bias = look.ellipse_bias(&wanted.recipe, wanted.order);
        if self.drawn.replace((frame.serial, to, bias)) == self.drawn {
            return;
        }
        if from == to {
            canvas.put(from.width, from.height, &frame.pixels);
        } else {
            if self.buffered.replace(frame.serial) != Some(frame.serial) {
                buffer.put(from.width, from.height, &frame.pixels);
            }
            let scale = to.scale / from.scale;
            let corner = [0, 1].map(|axis| to.origin[axis] - from.origin[axis] * scale);
            canvas.clear();
            canvas.copy(buffer, corner, scale);
        }
        if let Some(bias) = bias {
            overlay::ellipse(bias, order.into(), &to, &mut |shape| canvas.draw(&shape));
        }
    }
}
