//! A canvas's size, and the wheel, drags, pinches and keys that move its camera.

use super::{icon_button, icons};
use crate::link::Link;
use crate::picture::{Angles, Bounds, Camera, Look, Pan, Place, Point, Size, Viewport};
use crate::text::field;
use crate::web::drawing::Drawing;
use crate::web::event::{Event, Extent, Kind, Pointer, Spot, Touch, Wheel};
use crate::web::html::{Html, el};
use crate::web::panel::{Shortcut, shortcut};
use crate::words;

/// Safari on iOS refuses a canvas of more than 4096 x 4096 pixels, the lowest limit in use.
const LONGEST_SIDE: f64 = 4096.0;
/// A press that travels less than this many CSS pixels is a tap.
const TAP_TRAVEL: f32 = 6.0;
/// A key pans by this many CSS pixels.
const KEY_PAN: f32 = 60.0;

/// None of it is worth keeping through a reload. The camera is, and belongs to the panel.
#[derive(Clone, Default)]
pub struct Lens {
    extent: Extent,
    fingers: Vec<(i32, Point)>,
    travelled: f32,
}

#[derive(Clone, Copy)]
pub enum LensAction {
    Resize(Extent),
    Pointer(Pointer),
    Wheel(Wheel),
    Zoom(f64),
    Pan(Point),
    Fit,
}

/// A canvas's size in its own pixels, and how many of them make a CSS pixel.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Raster {
    pub size: Size,
    pub pen: f32,
}

impl Raster {
    pub fn viewport(self, camera: Camera, bounds: Bounds) -> Viewport {
        Viewport::new(self.size, self.pen, camera, bounds)
    }

    /// An empty drawing of this size.
    pub fn blank(self) -> Drawing {
        let Size { width, height } = self.size;
        Drawing {
            width,
            height,
            ..Drawing::default()
        }
    }
}

impl Lens {
    /// A pixel for each of the screen's. None until the canvas has been laid out.
    pub fn sharp(&self) -> Option<Raster> {
        self.raster(self.extent.ratio)
    }

    /// Fewer pixels, for while the picture moves: then a large or dense screen costs no more than a
    /// small laptop's. A phone's picture is small enough to keep some of its sharpness.
    pub fn quick(&self) -> Option<Raster> {
        let ratio_for = |pixels: f64| (pixels / (self.extent.width * self.extent.height)).sqrt();
        let ratio = ratio_for(520_000.0).min(1.0).max(ratio_for(250_000.0));
        self.raster(ratio.min(self.extent.ratio))
    }

    fn raster(&self, ratio: f64) -> Option<Raster> {
        let Extent { width, height, .. } = self.extent;
        let ratio = ratio.min(LONGEST_SIDE / width.max(height));
        let [width, height] = [width, height].map(|side| (side * ratio).round() as u32);
        let size = Size { width, height };
        let pen = ratio as f32;
        (width > 0 && height > 0).then_some(Raster { size, pen })
    }

    pub fn resize(&mut self, extent: Extent) {
        self.extent = extent;
    }

    /// Moves the look's camera. Returns the place in the scene that was tapped, if one was.
    pub fn update(&mut self, action: LensAction, look: &mut Look, bounds: Bounds) -> Option<Place> {
        if let LensAction::Resize(extent) = action {
            self.resize(extent);
            return None;
        }
        let raster = self.raster(1.0)?;
        let middle = raster.size.middle();
        let still = Point::default();
        let (about, zoom, by) = match action {
            LensAction::Resize(_) => return None,
            LensAction::Fit => {
                look.camera = Camera::default();
                return None;
            }
            LensAction::Zoom(zoom) => (middle, zoom, still),
            LensAction::Pan(by) => (middle, 1.0, by),
            LensAction::Wheel(Wheel { at, zoom }) => (point(at), zoom, still),
            LensAction::Pointer(pointer) if pointer.touch == Touch::Move => self.drag(pointer)?,
            LensAction::Pointer(pointer) => {
                let place = raster
                    .viewport(look.camera, bounds)
                    .place(point(pointer.at));
                return self.is_tap(pointer).then_some(place);
            }
        };
        look.camera = rounded(if look.view.is_flat() {
            let zoomed = look.camera.zoomed(zoom, about, raster.size, bounds);
            zoomed.dragged(by, raster.size, bounds)
        } else {
            let zoomed = look.camera.zoomed(zoom, middle, raster.size, bounds);
            zoomed.turned(by, raster.size)
        });
        None
    }

    /// Notes a finger that lands or lifts.
    fn is_tap(&mut self, Pointer { touch, id, at, .. }: Pointer) -> bool {
        let was_down = self.fingers.iter().any(|(other, _)| *other == id);
        self.fingers.retain(|(other, _)| *other != id);
        if touch == Touch::Down {
            self.travelled = if self.fingers.is_empty() {
                0.0
            } else {
                TAP_TRAVEL
            };
            self.fingers.push((id, point(at)));
        }
        was_down && touch == Touch::Up && self.travelled < TAP_TRAVEL
    }

    /// The point to zoom about, the zoom, and the shift.
    fn drag(&mut self, pointer: Pointer) -> Option<(Point, f64, Point)> {
        let (about, span) = self.grip()?;
        self.fingers.iter_mut().find(|(id, _)| *id == pointer.id)?.1 = point(pointer.at);
        let (middle, new_span) = self.grip()?;
        self.travelled += (middle - about).length();
        Some((about, (new_span / span).into(), middle - about))
    }

    /// The middle of the first two fingers, and the distance between them.
    fn grip(&self) -> Option<(Point, f32)> {
        let one = self.fingers.first()?.1;
        let other = self.fingers.get(1).map_or(one, |finger| finger.1);
        Some(((one + other) * 0.5, (one - other).length().max(1.0)))
    }

    /// A canvas that fills a `div.picture`. With no drawing, it keeps what it last showed.
    pub fn still(label: &str, drawing: Option<Drawing>) -> Html<LensAction> {
        let canvas = el("canvas.viewer").attr("role", "img").label(label);
        drawing
            .into_iter()
            .fold(canvas, Html::drawing)
            .on_resize(LensAction::Resize)
    }

    /// The same, with zoom and pan.
    pub fn canvas(label: &str, look: &Look, drawing: Option<Drawing>) -> Html<LensAction> {
        let is_zoomed = look.camera.zoom > 1.0;
        Self::still(label, drawing)
            .class("grabs", is_zoomed || !look.view.is_flat())
            .on_pointer(LensAction::Pointer)
            // A wheel that cannot zoom out any further scrolls the page.
            .on(Kind::Wheel, move |event| match *event {
                Event::Wheel(wheel) if is_zoomed || wheel.zoom > 1.0 => {
                    Some(LensAction::Wheel(wheel))
                }
                _ => None,
            })
    }

    /// They stand in a corner of the picture.
    pub fn buttons(camera: Camera) -> Html<LensAction> {
        let is_moved = camera != Camera::default();
        el("div.corner.zoom")
            .child(is_moved.then(|| icon_button(icons::FIT, "Fit the picture", LensAction::Fit)))
            .child(is_moved.then(|| icon_button(icons::MINUS, "Zoom out", LensAction::Zoom(0.5))))
            .child(icon_button(icons::PLUS, "Zoom in", LensAction::Zoom(2.0)))
    }

    pub fn shortcuts<A>(wrap: impl Fn(LensAction) -> A) -> Vec<Shortcut<A>> {
        let zoom = "Zoom in, out, fit";
        let pan = "Pan, or turn the surface";
        let by = |x, y| LensAction::Pan(Point::new(x, y) * KEY_PAN);
        let keys = [
            ("+", zoom, LensAction::Zoom(2.0)),
            ("=", zoom, LensAction::Zoom(2.0)),
            ("-", zoom, LensAction::Zoom(0.5)),
            ("0", zoom, LensAction::Fit),
            ("w", pan, by(0.0, 1.0)),
            ("a", pan, by(1.0, 0.0)),
            ("s", pan, by(0.0, -1.0)),
            ("d", pan, by(-1.0, 0.0)),
        ];
        keys.map(|(key, meaning, action)| shortcut(key, meaning, wrap(action)))
            .into()
    }

    /// The camera that a link's `zoom`, `centre` and `angles` describe.
    pub fn read_camera(link: &mut Link, bounds: Bounds) -> Camera {
        let usual = Camera::default();
        let zoom = link.read("zoom", |text| field::decimal(text, 1.0..=10_000.0));
        let centre = link.read("centre", |text| read_pair(text, 1.0));
        let angles = link.read("angles", |text| read_pair(text, 7.0));
        let camera = Camera {
            zoom: zoom.unwrap_or(usual.zoom),
            centre: centre.map_or(usual.centre, |(x, y)| Pan { x, y }),
            angles: angles.map_or(usual.angles, |(turn, tilt)| Angles { turn, tilt }),
        };
        Self::fitted(camera, bounds)
    }

    /// The camera for a scene that has changed size.
    pub fn fitted(camera: Camera, bounds: Bounds) -> Camera {
        rounded(camera.clamped(bounds))
    }

    pub fn write_camera(link: Link, camera: Camera) -> Link {
        let (
            Camera {
                zoom,
                centre,
                angles,
            },
            usual,
        ) = (camera, Camera::default());
        link.with_some("zoom", (zoom != usual.zoom).then_some(zoom))
            .with_some(
                "centre",
                (centre != usual.centre).then(|| format!("{},{}", centre.x, centre.y)),
            )
            .with_some(
                "angles",
                (angles != usual.angles).then(|| format!("{},{}", angles.turn, angles.tilt)),
            )
    }
}

fn point(Spot { x, y }: Spot) -> Point {
    Point::new(x as f32, y as f32)
}

/// Short enough to write, and rounded so that it stays inside whatever it was clamped to.
fn rounded(
    Camera {
        zoom,
        centre,
        angles,
    }: Camera,
) -> Camera {
    let down =
        |value: f64, unit: f64| (value * unit + 1e-6_f64.copysign(value)).trunc() / unit + 0.0;
    let short_zoom = down(zoom, 1e4);
    let reach = |zoom: f64| 1.0 - 1.0 / zoom;
    let inward = if zoom > 1.0 {
        reach(short_zoom) / reach(zoom)
    } else {
        0.0
    };
    Camera {
        zoom: short_zoom,
        centre: Pan {
            x: down(centre.x * inward, 1e7),
            y: down(centre.y * inward, 1e7),
        },
        angles: Angles {
            turn: down(angles.turn, 1e3),
            tilt: down(angles.tilt, 1e3),
        },
    }
}

fn read_pair(text: &str, limit: f64) -> Result<(f64, f64), String> {
    let not_two = || format!("must be two numbers, not {}", words::quoted(text));
    let (first, second) = text.split_once(',').ok_or_else(not_two)?;
    Ok((
        field::decimal(first, -limit..=limit)?,
        field::decimal(second, -limit..=limit)?,
    ))
}
