//! A shape's picture, what is said under it, and its controls.

use super::{PICTURE, SIDES, STEEPEST_TILT, ShapeAction, ShapePiece, Watch, sides, sizes};
use crate::picture::regions::face_colours;
use crate::picture::{Look, View, palette};
use crate::regions::Shape;
use crate::web::prelude::*;
use crate::web::shapes::view::drawn;
use words::grouped;

impl ShapePiece {
    pub fn picture(&self) -> Html<ShapeAction> {
        let shown = self
            .viewer
            .frame()
            .map(|(picture_request, _)| picture_request.subject);
        let drawing = match self.watch.as_ref().and_then(Watch::scene) {
            Some(scene) => {
                let view = View::Arrows;
                (self.viewer.lens.sharp())
                    .map(|raster| drawn(&scene, &Look { view, ..self.look }, raster))
            }
            None => self.viewer.drawing(&|viewport, draw| {
                shown.inspect(|plan| plan.overlay(&self.look, viewport, draw));
            }),
        };
        let shape = shown.map_or(self.shape, |plan| plan.shape);
        let label = format!("A random tiling of the {}.", name(shape));
        let shown_shape = shown.map_or(String::new(), |it| it.shape.to_string());
        let canvas =
            (self.viewer.canvas(&label, Some(&self.look), drawing)).attr("data-shape", shown_shape);
        let doing = format!("Tiling the {}", name(self.shape));
        (self
            .viewer
            .picture(canvas, Some(self.look.camera), Some(&doing)))
        .map(ShapeAction::Viewer)
        .attr("id", PICTURE)
        .class(
            "fills-corners",
            !self.is_hexagon() && !self.beside && !self.is_watched(),
        )
    }

    /// What stands under the picture. `count` words the number of its tilings.
    pub fn caption(&self, count: Html<ShapeAction>) -> Html<ShapeAction> {
        if let Some(watch) = &self.watch {
            return watch.transport().map(ShapeAction::Transport);
        }
        let plan = self.shown();
        let sentence = el("span")
            .text(format_args!("The {} has ", name(plan.shape)))
            .child(count)
            .child(self.viewer.frame().map_or(".", |_| ". This is one."));
        let tally = match (plan.shape, plan.diamond_order()) {
            (Shape::Hexagon(hexagon), _) => {
                let faces = face_colours(&self.look.palette)
                    .into_iter()
                    .zip(hexagon.lozenges());
                let face = |(name, (colour, count))| {
                    let swatch = el("i").attr("role", "img").label(name);
                    el("span")
                        .child(swatch.style("background", palette::hex(colour)))
                        .child(grouped(count))
                };
                let names = ["Tops", "Left faces", "Right faces"].into_iter();
                let tally = el("p.tally").children(names.zip(faces).map(face));
                tally.child("in every tiling")
            }
            (Shape::Rectangle(it), order) => {
                let cells = grouped(it.width() * it.height());
                let tally = match order {
                    Some(order) => format!(
                        "{cells} cells, beside the {} of the diamond of order {order}",
                        grouped(2 * order * (order + 1))
                    ),
                    None => format!("{cells} cells"),
                };
                el("p.tally").child(tally)
            }
        };
        el("div")
            .child(el("p.caption").child(sentence))
            .child(tally)
    }

    pub fn size_slider(&self) -> Html<ShapeAction> {
        let sizes = sizes(self.shape);
        let longest = sides(self.shape).into_iter().fold(0, u32::max);
        let notch = sizes.iter().filter(|&&size| size < longest).count();
        let slider = slider("Size", 0.0..=(sizes.len() - 1) as f64, 1.0, notch as f64);
        el("label.size").child("Size").child(
            slider
                .attr("aria-valuetext", longest)
                .map(ShapeAction::Size),
        )
    }

    /// Other ways to see the shape.
    pub fn controls(&self) -> Html<ShapeAction> {
        let beside = switch(
            "Beside a diamond of its size",
            self.beside,
            ShapeAction::Beside(!self.beside),
        );
        let watch = match (self.is_watched(), self.is_small()) {
            (true, _) => "Stop watching",
            (false, true) => "Watch it being danced",
            (false, false) => "Watch a small one being danced",
        };
        let watch = button(watch, ShapeAction::Watch(!self.is_watched()));
        el("div")
            .child(
                self.is_hexagon()
                    .then(|| self.cube_weight().disabled(self.while_watched())),
            )
            .child((!self.is_hexagon()).then(|| beside.disabled(self.while_watched())))
            .child(el("div.row").child(watch.disabled(self.while_weighted())))
    }

    fn cube_weight(&self) -> Html<ShapeAction> {
        let name = "Weight of a cube";
        let slider = slider(name, -STEEPEST_TILT..=STEEPEST_TILT, 0.1, self.tilt());
        let about = match self.q {
            1.0 => "Make cubes less likely, and the heap melts into its corner.".to_owned(),
            q => format!("Each cube makes a heap q = {q} times as likely."),
        };
        let slider = slider.attr("aria-valuetext", self.q).map(ShapeAction::Tilt);
        el("div")
            .child(el("label.size").child(el("span").child(name)).child(slider))
            .child(note(about))
    }

    fn while_weighted(&self) -> Option<&'static str> {
        (self.q != 1.0)
            .then_some("That is for fair tilings. Slide the weight of a cube back to the middle.")
    }

    pub fn sides_and_ellipse(&self) -> Html<ShapeAction> {
        let (label, settings) = match self.is_hexagon() {
            true => ("The ellipse that touches all six sides", &SIDES[..3]),
            false => ("The diamond’s arctic circle", &SIDES[3..]),
        };
        let field = |at: usize| {
            (self.sides[at].view(&settings[at])).map(move |edit| ShapeAction::Side(at, edit))
        };
        let ellipse = switch(
            label,
            self.look.ellipse,
            ShapeAction::Ellipse(!self.look.ellipse),
        );
        let has_none =
            (!self.is_hexagon() && !self.beside).then_some("A rectangle has no arctic circle.");
        el("div")
            .child(el("div.row").children((0..settings.len()).map(field)))
            .child(ellipse.disabled(self.while_watched().or(self.while_weighted()).or(has_none)))
    }

    fn while_watched(&self) -> Option<&'static str> {
        self.is_watched().then_some("Stop watching first.")
    }
}

fn name(shape: Shape) -> String {
    match shape {
        Shape::Rectangle(it) => format!("{} × {} rectangle", it.width(), it.height()),
        Shape::Hexagon(hexagon) => {
            let [a, b, c] = hexagon.sides();
            format!("{a} × {b} × {c} hexagon")
        }
    }
}
