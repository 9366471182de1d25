//! The figure's picture, with the ellipse or the curve and their names, and the figure's transport.

use super::{ShuffleAction, ShuffleFigure};
use crate::aztec::laws::Ellipse;
use crate::picture::{Arctic, Draw, Place, Scene, Viewport, overlay};
use crate::web::dance::service::{PREVIEW_ORDER, Summary};
use crate::web::prelude::*;
use words::{counted, fixed, grouped};

/// The ellipse of the picture on show, and not of a slider that may be ahead of it.
struct ShownEllipse {
    bias: f64,
    order: f64,
    opacity: f64,
}

impl ShuffleFigure {
    /// A `div.picture`. A fixed one has no zoom, so that it never catches a wheel or a finger.
    pub fn picture(&self, is_fixed: bool) -> Html<ShuffleAction> {
        let look = self.look_on_screen();
        let summary = self.summary();
        let label = match &summary {
            Some(summary) if !self.is_playing() => {
                describe(summary, self.shown_curve().map(|it| it.0))
            }
            _ => "An Aztec diamond, tiled by dancing dominoes.".to_owned(),
        };
        let zoomable = (!is_fixed).then_some(&look);
        let canvas = self.viewer.canvas(&label, zoomable, self.drawing());
        let bias = summary.as_ref().and_then(|it| it.bias);
        let is_busy = self.motion.is_moving() || self.flight.is_some() || self.viewer.is_busy();
        let east = summary.as_ref().map(|it| it.vertical_pairs.to_string());
        let weights = self
            .viewer
            .frame()
            .and_then(|(picture_request, _)| picture_request.subject.recipe.weights.as_ref());
        let weights = weights
            .filter(|it| it.fit_in_a_link())
            .map(ToString::to_string);
        let canvas = canvas
            .attr("data-weights", weights.unwrap_or_default())
            .attr("data-east", east.unwrap_or_default())
            .attr(
                "data-order",
                summary.map_or(String::new(), |it| it.order.to_string()),
            )
            .attr(
                "data-bias",
                bias.map_or(String::new(), |bias| bias.to_string()),
            )
            .attr("aria-busy", is_busy);
        let canvas = if is_fixed {
            canvas
        } else {
            canvas.attr("id", "dance-canvas")
        };

        let order = grouped(self.settings.plan.order);
        let has_preview = self.viewer.frame().is_some_and(|(_, it)| it.is_preview);
        let doing = if look.view.needs_chances() {
            format!("Working out the chances at order {order}")
        } else if has_preview && self.viewer.is_working() {
            format!("Showing order {PREVIEW_ORDER} while dancing to {order}")
        } else {
            format!("Dancing to order {order}")
        };
        let doing = (!self.is_close_up() || self.viewer.is_halted()).then_some(doing.as_str());
        let fault = self
            .steps
            .fault
            .as_ref()
            .map(|fault| format!("The dance has stopped: {fault}."));
        (self
            .viewer
            .picture(canvas, zoomable.map(|look| look.camera), doing))
        .map(ShuffleAction::Viewer)
        .child(self.ellipse_name())
        .child(self.region_names())
        .child((!is_fixed).then(|| self.tapped_cell()))
        .child(problem(fault))
    }

    pub fn transport(&self) -> Html<ShuffleAction> {
        let transport = transport::Transport {
            position: self.settings.plan.order as usize,
            last: self.settings.plan.target as usize,
            playing: self.is_playing(),
            speed: self.settings.speed,
        };
        transport
            .view_by_leaps(self.caption(), "phase", "order")
            .map(ShuffleAction::Transport)
    }

    fn drawing(&self) -> Option<Drawing> {
        let look = self.look_on_screen();
        let Some(moment) = self.moment() else {
            return self.viewer.drawing(&|viewport, draw| {
                if let Some((picture_request, summary)) = self.viewer.frame() {
                    overlay::diamond(
                        &picture_request.look,
                        None,
                        summary.order.into(),
                        viewport,
                        draw,
                    );
                }
                if let Some(ShownEllipse {
                    bias,
                    order,
                    opacity,
                }) = self.shown_ellipse()
                {
                    overlay::ellipse(bias, order, opacity as f32, viewport, draw);
                }
                self.draw_curve(viewport, draw);
            });
        };
        // Many small shapes in motion gain nothing from a dense screen.
        let is_hurried = self.is_playing() && self.motion.is_gliding && moment.step.order > 16;
        let raster = if is_hurried {
            self.viewer.lens.quick()
        } else {
            self.viewer.lens.sharp()
        }?;
        let viewport = raster.viewport(look.camera, moment.bounds());
        let mut drawing = raster.blank();
        let draw: Draw = &mut |shape| drawing.shapes.push(shape);
        moment.draw(&look, &viewport, draw);
        self.draw_curve(&viewport, draw);
        if !self.new_pairs().is_empty() {
            moment.draw_new_pairs(&viewport, draw);
        }
        Some(drawing)
    }

    /// The curve that is drawn over the picture on show, with the order that it is scaled to.
    pub(super) fn shown_curve(&self) -> Option<(&Arctic, f64)> {
        let curve = self.curve()?.as_ref().ok()?;
        let (picture_request, summary) = self.viewer.frame()?;
        let order = f64::from(summary.order);
        let is_flat = self.is_close_up() || picture_request.look.view.is_flat();
        (self.settings.look.ellipse && is_flat && overlay::faded_in(order) > 0.0)
            .then_some((curve, order))
    }

    fn draw_curve(&self, viewport: &Viewport, draw: Draw) {
        if let Some((curve, order)) = self.shown_curve() {
            curve.draw(order, overlay::faded_in(order) as f32, viewport, draw);
        }
    }

    fn region_names<A>(&self) -> Option<Html<A>> {
        let (curve, order) = self.shown_curve()?;
        let camera = self.look_on_screen().camera;
        Some(tiling::region_names(
            curve,
            order,
            camera,
            self.viewer.lens.sharp()?,
        ))
    }

    fn shown_ellipse(&self) -> Option<ShownEllipse> {
        let (bias, order, view) = match (self.moment(), self.viewer.frame()) {
            (Some(moment), _) => (
                moment.step.bias?,
                moment.apparent_order(),
                self.settings.look.view,
            ),
            (None, frame) => frame.and_then(|(picture_request, it)| {
                Some((it.bias?, it.order.into(), picture_request.look.view))
            })?,
        };
        let opacity = overlay::faded_in(order);
        (self.settings.look.ellipse && view.is_flat() && opacity > 0.0).then_some(ShownEllipse {
            bias,
            order,
            opacity,
        })
    }

    /// It stands outside the diamond, by the point where the ellipse touches the north-east side.
    fn ellipse_name<A>(&self) -> Option<Html<A>> {
        let (
            ShownEllipse {
                bias,
                order,
                opacity,
            },
            raster,
        ) = (self.shown_ellipse()?, self.viewer.lens.sharp()?);
        let camera = Some(self.look_on_screen().camera).filter(|camera| camera.zoom == 1.0)?;
        let touch = Ellipse { bias }.tangent_point();
        let bounds = crate::picture::Bounds::diamond(order);
        let at = raster
            .viewport(camera, bounds)
            .point(Place::new(touch.x, -touch.y) * order)
            * (1.0 / raster.pen);
        let name = el("span.ellipse-name")
            .style("--x", format_args!("{}px", at.x.round()))
            .style("--y", format_args!("{}px", at.y.round()))
            .style("opacity", fixed((2.0 * opacity).min(1.0), 2));
        Some(name.child(if bias == 0.5 {
            "arctic circle"
        } else {
            "arctic ellipse"
        }))
    }
}

fn describe(summary: &Summary, curve: Option<&Arctic>) -> String {
    let shape = summary.bias.filter(|_| overlay::faded_in(summary.order.into()) > 0.0).map(|bias| {
        let [width, height] = [Ellipse::width, Ellipse::height].map(|side| fixed(side(Ellipse { bias }), 2));
        format!(" Its four corners are frozen brickwork, outside an ellipse {width} wide and {height} high.")
    });
    let shape = match curve {
        Some(Arctic::Curve(borders)) => Some(format!(
            " Its curve borders {} and {}.",
            counted(
                borders.frozen.len() as u64,
                "frozen region",
                "frozen regions"
            ),
            counted(
                borders.smooth.len() as u64,
                "smooth bubble",
                "smooth bubbles"
            )
        )),
        _ => shape,
    };
    format!(
        "An Aztec diamond of order {}, tiled by {} horizontal and {} vertical dominoes.{}",
        summary.order,
        grouped(2 * (summary.pairs() - summary.vertical_pairs)),
        grouped(2 * summary.vertical_pairs),
        shape.unwrap_or_default()
    )
}
