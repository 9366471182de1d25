//! A drawing as a one-page PDF, cropped to the picture. Its shapes may lie over an image.

use super::Report;
use super::png::BAND_ROWS;
use super::vector::{Drawing, short};
use crate::picture::palette::WHITE;
use crate::picture::{Point, Shape, Size};
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use std::io::{self, Write};

const IMAGE_NAME: Name = Name(b"Body");

/// The body of a scene as compressed pixels.
pub struct Image {
    colours: Vec<u8>,
    opacities: Vec<u8>,
}

impl Image {
    pub fn of(drawing: &Drawing, report: Report) -> io::Result<Self> {
        let height = drawing.viewport.size.height;
        let encoder = || ZlibEncoder::new(Vec::new(), Compression::default());
        let mut colours = encoder();
        let mut opacities = encoder();
        for top in (0..height).step_by(BAND_ROWS as usize) {
            let band = drawing.body(&drawing.viewport.band(top, BAND_ROWS.min(height - top)));
            // A viewer blends a pixel with its clear neighbours, so black ones would leave a fringe.
            let colour = |&[red, green, blue, opacity]: &[u8; 4]| match opacity {
                0 => WHITE,
                _ => [red, green, blue],
            };
            let pixels = band.pixels.iter();
            colours.write_all(
                pixels
                    .clone()
                    .map(colour)
                    .collect::<Vec<_>>()
                    .as_flattened(),
            )?;
            opacities.write_all(&pixels.map(|pixel| pixel[3]).collect::<Vec<_>>())?;
            report(f64::from(top) / f64::from(height));
        }
        Ok(Self {
            colours: colours.finish()?,
            opacities: opacities.finish()?,
        })
    }

    fn embed(&self, pdf: &mut Pdf, [colours, opacities]: [Ref; 2], size: Size) {
        for (id, bytes) in [(colours, &self.colours), (opacities, &self.opacities)] {
            let mut image = pdf.image_xobject(id, bytes);
            image.filter(Filter::FlateDecode);
            image.width(size.width as i32).height(size.height as i32);
            image.bits_per_component(8);
            if id == colours {
                image.s_mask(opacities).color_space().device_rgb();
            } else {
                image.color_space().device_gray();
            }
        }
    }
}

pub fn write(drawing: &Drawing, image: Option<Image>, out: &mut dyn Write) -> io::Result<()> {
    let corner = drawing.viewport.size.middle() * (2.0 * drawing.printed_unit());
    let (stream, opacities) = page_stream(drawing, corner, image.is_some())?;
    let [catalog, pages, page, contents, info] = [1, 2, 3, 4, 5].map(Ref::new);
    let image_ids = [6, 7].map(Ref::new);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut page = pdf.page(page);
    page.parent(pages).contents(contents);
    page.media_box(Rect::new(0.0, 0.0, corner.x, corner.y));
    let mut resources = page.resources();
    let mut states = resources.ext_g_states();
    for percent in opacities {
        let name = opacity_name(percent);
        let opacity = f32::from(percent) / 100.0;
        let entry = states.insert(Name(name.as_bytes()));
        let mut state: pdf_writer::writers::ExtGraphicsState = entry.start();
        state.stroking_alpha(opacity).non_stroking_alpha(opacity);
    }
    states.finish();
    if image.is_some() {
        resources.x_objects().pair(IMAGE_NAME, image_ids[0]);
    }
    resources.finish();
    page.finish();
    pdf.stream(contents, &stream).filter(Filter::FlateDecode);
    if let Some(image) = image {
        image.embed(&mut pdf, image_ids, drawing.viewport.size);
    }
    pdf.document_info(info).title(TextStr(drawing.about));
    out.write_all(&pdf.finish())
}

/// The compressed drawing commands, and the opacities that they name, in percent.
fn page_stream(
    drawing: &Drawing,
    corner: Point,
    has_image: bool,
) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let mut stream = io::BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
    let mut start = Content::new();
    let unit = drawing.printed_unit();
    if has_image {
        start
            .save_state()
            .transform([corner.x, 0.0, 0.0, corner.y, 0.0, 0.0]);
        start.x_object(IMAGE_NAME).restore_state();
    }
    start.transform([unit, 0.0, 0.0, -unit, 0.0, corner.y]);
    start.set_line_cap(LineCapStyle::RoundCap);
    start.set_line_join(LineJoinStyle::RoundJoin);
    stream.write_all(&start.finish())?;
    let mut opacities = Vec::new();
    let mut last_colour = None;
    let mut last_percent = 100;
    drawing.each_shape(&mut |shape| {
        let (mut content, (colour, opacity)) = (Content::new(), shape.paint());
        if last_colour.replace(colour) != last_colour {
            let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
            content
                .set_fill_rgb(red, green, blue)
                .set_stroke_rgb(red, green, blue);
        }
        let percent = (100.0 * opacity).round() as u8;
        if std::mem::replace(&mut last_percent, percent) != percent {
            content.set_parameters(Name(opacity_name(percent).as_bytes()));
            opacities.extend((!opacities.contains(&percent)).then_some(percent));
        }
        trace(&shape, &mut content);
        stream.write_all(b"\n")?;
        stream.write_all(&content.finish())
    })?;
    Ok((stream.into_inner()?.finish()?, opacities))
}

fn opacity_name(percent: u8) -> String {
    format!("Opacity{percent}")
}

fn trace(shape: &Shape, content: &mut Content) {
    let pair = |point: Point| (short(point.x) as f32, short(point.y) as f32);
    let through = |content: &mut Content, points: &[Point]| {
        for (index, (x, y)) in points.iter().copied().map(pair).enumerate() {
            if index == 0 {
                content.move_to(x, y);
            } else {
                content.line_to(x, y);
            }
        }
    };
    match *shape {
        Shape::Tile {
            centre,
            half,
            radius,
            ..
        } => {
            // A cubic this far toward the corner is a quarter circle to within 0.03%.
            const PULL: f32 = 0.5523;
            // Traced about their own centres, like tiles are the same bytes, and compress well.
            let (right, down) = pair(centre);
            content
                .save_state()
                .transform([1.0, 0.0, 0.0, 1.0, right, down]);
            let (x, y) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0));
            let inner = half - Point::new(radius, radius);
            through(content, &[x * half.x]);
            for quarter in [x, y, x * -1.0, y * -1.0, x].windows(2) {
                let (from, to) = (quarter[0], quarter[1]);
                let hub = Point::new((from + to).x * inner.x, (from + to).y * inner.y);
                let [start, one, other, end] = [from, from + to * PULL, to + from * PULL, to]
                    .map(|way| pair(hub + way * radius));
                content.line_to(start.0, start.1);
                content.cubic_to(one.0, one.1, other.0, other.1, end.0, end.1);
            }
            content.fill_nonzero().restore_state();
        }
        Shape::Line {
            ref points, width, ..
        } => {
            content.set_line_width(short(width) as f32);
            through(content, points);
            content.stroke();
        }
        Shape::Polygon {
            ref points,
            opacity,
            ..
        } => {
            // Without a thin stroke of its own colour, a viewer shows seams between polygons.
            content.set_line_width(0.5);
            through(content, points);
            if opacity < 1.0 {
                content.fill_nonzero();
            } else {
                content.close_fill_nonzero_and_stroke();
            }
        }
    }
}
