//! Paints a drawing on a canvas.

use super::document;
use crate::picture::{Point, Shape, palette};
use crate::web::drawing::{Drawing, Image};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

pub fn paint(canvas: &HtmlCanvasElement, drawing: &Drawing) {
    let Some(context) = sized(canvas, drawing.width, drawing.height) else {
        return;
    };
    let (width, height) = (f64::from(drawing.width), f64::from(drawing.height));
    let fills = |image: &&Image| {
        (image.left, image.top, image.scale, image.width) == (0.0, 0.0, 1.0, drawing.width)
            && image.height() == drawing.height
    };
    if let Some(image) = drawing.image.as_ref().filter(fills) {
        put(&context, image);
    } else {
        context.clear_rect(0.0, 0.0, width, height);
        drawing.image.as_ref().map(|image| stretch(&context, image));
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    drawing
        .shapes
        .iter()
        .for_each(|shape| draw(&context, shape));
    context.set_global_alpha(1.0);
}

fn sized(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Option<Context> {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

fn put(context: &Context, image: &Image) -> Option<()> {
    let data = ImageData::new_with_u8_clamped_array(Clamped(&image.pixels), image.width).ok()?;
    context.put_image_data(&data, 0.0, 0.0).ok()
}

/// Pixels can be moved and scaled only by way of another canvas.
fn stretch(context: &Context, image: &Image) -> Option<()> {
    thread_local! {
        static SCRATCH: HtmlCanvasElement =
            document().create_element("canvas").unwrap_throw().unchecked_into();
    }
    let scratch = SCRATCH.with(Clone::clone);
    put(&sized(&scratch, image.width, image.height())?, image)?;
    let [width, height] = [image.width, image.height()].map(|side| f64::from(side) * image.scale);
    context
        .draw_image_with_html_canvas_element_and_dw_and_dh(
            &scratch, image.left, image.top, width, height,
        )
        .ok()
}

fn draw(context: &Context, shape: &Shape) {
    let (colour, opacity) = shape.paint();
    if opacity <= 0.0 {
        return;
    }
    let colour = palette::hex(colour);
    let trace = |points: &[Point]| {
        points
            .iter()
            .for_each(|at| context.line_to(at.x.into(), at.y.into()))
    };
    context.set_global_alpha(opacity.into());
    context.begin_path();
    match shape {
        &Shape::Tile {
            centre,
            half,
            radius,
            ..
        } => {
            let corner = centre - half;
            let size = half * 2.0;
            let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(f64::from);
            let _ = context.round_rect_with_f64(x, y, width, height, radius.max(0.0).into());
        }
        Shape::Polygon { points, .. } => trace(points),
        Shape::Line { points, width, .. } => {
            trace(points);
            context.set_line_width((*width).into());
            context.set_stroke_style_str(&colour);
            return context.stroke();
        }
    }
    context.set_fill_style_str(&colour);
    context.fill();
}
