//! The painters against the cells that they stand for.

use super::palette::{DOMINOES, INK, Rgb, luma};
use super::{
    Bounds, Camera, Diamond, Look, Palette, Pan, Pixmap, Place, Point, Scene, Shape, Size, View,
    Viewport,
};
use crate::aztec::{Direction, Recipe, Tiling};

const SIZE: u32 = 300;

fn paint(tiling: &Tiling, view: View, camera: Camera) -> (Pixmap, Viewport) {
    let diamond = Diamond::new(&Recipe::new(0), tiling);
    let viewport = Viewport::new(Size::square(SIZE), 1.0, camera, diamond.bounds());
    let look = Look {
        view,
        camera,
        ..Look::default()
    };
    (diamond.pixels(&look, &viewport), viewport)
}

/// Patches of pixels must have the mean colour of the cells under them, whichever painter is used.
#[test]
fn every_zoom_shows_the_mean_colour_of_the_cells() {
    let tiling = Recipe::new(3).with_bias(0.6).unwrap().sample(1500).unwrap();
    for zoom in [1.0, 2.0, 4.0, 6.0, 12.0, 30.0, 60.0, 200.0] {
        let (pixmap, viewport) = paint(
            &tiling,
            View::Colours,
            Camera {
                zoom,
                centre: Pan { x: 0.1, y: -0.6 },
                ..Camera::default()
            }
            .clamped(Bounds::diamond(1500.0)),
        );
        for (left, top) in [(120, 120), (150, 90), (100, 170)] {
            let patch = (0..900).map(|at| {
                pixmap.pixels[(top + at / 30) * SIZE as usize + left + at % 30].map(f64::from)
            });
            let weight: f64 = patch.clone().map(|pixel| pixel[3]).sum();
            let under = (0..307 * 307).map(|at| {
                let step = Point::new((at % 307) as f32 + 0.5, (at / 307) as f32 + 0.5);
                let place =
                    viewport.place(Point::new(left as f32, top as f32) + step * (30.0 / 307.0));
                tiling
                    .domino_at((place.y + 1500.0) as u32, (place.x + 1500.0) as u32)
                    .unwrap()
            });
            for channel in 0..3 {
                let painted = patch
                    .clone()
                    .map(|pixel| pixel[channel] * pixel[3])
                    .sum::<f64>()
                    / weight;
                let total: f64 = under
                    .clone()
                    .map(|it| f64::from(DOMINOES[it.direction as usize][channel]))
                    .sum();
                assert!(
                    (painted - total / (307.0 * 307.0)).abs() < 4.0,
                    "zoom {zoom}, patch at {left}, {top}"
                );
            }
        }
    }
}

#[test]
fn a_frozen_corner_is_one_flat_colour_with_no_moire() {
    for order in [41, 173, 290, 333, 700, 1301] {
        let (pixmap, _) = paint(
            &Recipe::new(1)
                .with_bias(0.0)
                .unwrap()
                .sample(order)
                .unwrap(),
            View::Colours,
            Camera::default(),
        );
        let [red, green, blue] = DOMINOES[Direction::North as usize];
        for at in 0..2500 {
            assert_eq!(
                pixmap.pixels[(80 + at / 50) * SIZE as usize + 125 + at % 50],
                [red, green, blue, 255],
                "order {order}"
            );
        }
    }
}

#[test]
fn every_view_paints_something_at_every_size_and_in_every_corner() {
    for order in [1, 2, 9, 111, 257, 700] {
        let tiling = Recipe::new(2).sample(order).unwrap();
        for view in View::ALL {
            assert!(
                paint(&tiling, view, Camera::default())
                    .0
                    .pixels
                    .iter()
                    .filter(|pixel| pixel[3] > 0)
                    .count()
                    > 3000
            );
            for (zoom, x, y) in [(1e9, 1.0, 0.0), (3.0, -1.0, -1.0), (20.0, 0.0, 1.0)] {
                let (pixmap, _) = paint(
                    &tiling,
                    view,
                    Camera {
                        zoom,
                        centre: Pan { x, y },
                        ..Camera::default()
                    }
                    .clamped(Bounds::diamond(order.into())),
                );
                assert!(
                    view == View::Surface || pixmap.pixels.iter().any(|pixel| pixel[3] > 0),
                    "{view:?} at order {order}"
                );
            }
        }
    }
}

#[test]
fn heights_at_corners_agree_with_heights_at_blocks() {
    let tiling = Recipe::new(5).sample(40).unwrap();
    let corners = tiling.heights().collect::<Vec<_>>();
    for i in 0..40 {
        assert!(
            tiling
                .block_heights(i, 0..40)
                .eq((0..40).map(|j| corners[(i + j + 1) as usize][(40 + j - i) as usize].unwrap()))
        );
    }
}

fn blank() -> (Pixmap, Viewport) {
    let viewport = Viewport::at_scale(Size::square(40), 1.0, 1.0, Place::new(20.0, 20.0));
    (Pixmap::new(&viewport), viewport)
}

fn polygon(corners: &[(f32, f32)], colour: Rgb) -> Shape {
    let points = corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
    Shape::Polygon {
        points,
        colour,
        opacity: 1.0,
    }
}

#[test]
fn a_polygon_covers_its_area_even_where_it_leaves_the_picture() {
    let area = |corners: &[(f32, f32)]| {
        let (mut pixmap, _) = blank();
        pixmap.draw(&polygon(corners, INK));
        pixmap
            .pixels
            .iter()
            .map(|pixel| f32::from(pixel[3]) / 255.0)
            .sum::<f32>()
    };
    for (corners, expected) in [
        (&[(3.3, 2.1), (30.3, 9.1), (3.3, 22.1)][..], 270.0),
        (&[(3.3, 22.1), (30.3, 9.1), (3.3, 2.1)], 270.0),
        (&[(5.2, 5.2), (5.7, 5.2), (5.7, 5.7), (5.2, 5.7)], 0.25),
        (&[(-500.0, -500.0), (540.0, 540.0), (-500.0, 540.0)], 800.0),
        (&[(-9.0, 3.0), (-2.0, 3.0), (-2.0, 30.0)], 0.0),
    ] {
        assert!(
            (area(corners) - expected).abs() < 0.002 * expected + 0.01,
            "{corners:?}"
        );
    }
}

#[test]
fn polygons_that_share_sides_leave_no_seam() {
    let (mut pixmap, _) = blank();
    for (row, column) in (0..60 * 60).map(|at| (at / 60, at % 60)) {
        let corner = |down: i32, right: i32| {
            let (y, x) = ((row + down) as f32, (column + right) as f32);
            (1.3 * x - 0.4 * y - 2.0, 0.9 * y - 1.1)
        };
        pixmap.draw(&polygon(
            &[corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)],
            INK,
        ));
    }
    assert!(pixmap.pixels.iter().all(|pixel| pixel[3] >= 253));
}

#[test]
fn a_picture_painted_in_bands_is_the_same_picture() {
    for (order, view) in [
        (9, View::Paths),
        (300, View::Paths),
        (90, View::Height),
        (90, View::Surface),
        (9, View::Surface),
        (900, View::Colours),
    ] {
        let diamond = Diamond::new(&Recipe::new(4), Recipe::new(4).sample(order).unwrap());
        let look = Look {
            view,
            ..Look::default()
        };
        let viewport = Viewport::new(Size::square(SIZE), 1.0, look.camera, diamond.bounds());
        let on_white = |viewport: &Viewport| {
            let mut pixmap = diamond.picture(&look, viewport);
            pixmap.flatten([255; 3]);
            pixmap.pixels
        };
        let bands = (0..3).flat_map(|band| on_white(&viewport.band(100 * band, 100)));
        let unlike = bands
            .zip(on_white(&viewport))
            .filter(|(one, other)| one[1].abs_diff(other[1]) > 24);
        assert!(unlike.count() < 30, "{view:?} at order {order}");
    }
}

fn paths(tiling: &Tiling, camera: Camera) -> (Vec<Vec<Point>>, Viewport) {
    let bounds = Bounds::diamond(tiling.order().into());
    let viewport = Viewport::new(Size::square(700), 1.0, camera, bounds);
    let mut lines = Vec::new();
    super::paths::draw(tiling, &viewport, &mut |shape| {
        if let Shape::Line { points, .. } = shape {
            lines.push(points);
        }
    });
    (lines, viewport)
}

#[test]
fn paths_cross_the_diamond_and_a_large_one_shows_few() {
    for (order, count) in [(20, 20), (300, 43)] {
        let (lines, viewport) = paths(&Recipe::new(2).sample(order).unwrap(), Camera::default());
        assert_eq!(lines.len(), count);
        for line in lines {
            let [start, end] = [line[0], line[line.len() - 1]].map(|point| viewport.place(point));
            assert!((start.x + end.x).abs() < 0.01 && (start.y - end.y).abs() < 0.01);
            assert!((start.y - start.x - f64::from(order) - 0.5).abs() < 0.01);
        }
    }
}

#[test]
fn panning_keeps_the_same_paths() {
    let tiling = Recipe::new(2).sample(300).unwrap();
    let ends = |x| {
        let (lines, viewport) = paths(
            &tiling,
            Camera {
                zoom: 2.0,
                centre: Pan { x, y: 0.5 },
                ..Camera::default()
            },
        );
        let ends = lines
            .iter()
            .map(|line| viewport.place(line[line.len() - 1]));
        // Those that end in both views, on the south-east side.
        ends.filter(|end| end.x < 100.0 && end.x + end.y > 300.0)
            .map(|end| end.x.round())
            .collect::<Vec<_>>()
    };
    assert!(ends(0.0).len() > 10);
    assert_eq!(ends(0.0), ends(0.41));
}

#[test]
fn zooming_keeps_what_is_under_the_pointer_in_any_bounds() {
    let size = Size {
        width: 800,
        height: 300,
    };
    let about = Point::new(430.0, 120.0);
    for bounds in [
        Bounds::diamond(90.0),
        Bounds::between(Place::new(5.0, 9.0), Place::new(305.0, 99.0)),
    ] {
        let under = |camera| Viewport::new(size, 1.0, camera, bounds).place(about);
        let camera = Camera::default()
            .zoomed(2.0, about, size, bounds)
            .zoomed(3.0, about, size, bounds);
        let drift = under(camera) - under(Camera::default());
        assert!(camera.zoom == 6.0 && drift.x.abs() + drift.y.abs() < 1e-3);
    }
}

#[test]
fn palettes_are_read_as_they_are_written_and_as_people_type_them() {
    let own = Palette::named("#F00, #00ff00 00F;123456").unwrap();
    assert_eq!(own.to_string(), "ff0000,00ff00,0000ff,123456");
    for palette in Palette::PRESETS
        .map(|preset| preset.1)
        .into_iter()
        .chain([own])
    {
        assert_eq!(
            Palette::named(&palette.to_string().to_uppercase()),
            Ok(palette)
        );
    }
    for bad in ["", "red", "f00,0f0", "f00,0f0,00f,12345", "ééé", "+12"] {
        assert!(
            Palette::named(bad).unwrap_err().contains("four colours"),
            "{bad}"
        );
    }
    let mut greys = Palette::named("print").unwrap().colours.map(luma);
    greys.sort_unstable();
    assert!(greys.windows(2).all(|pair| pair[1] - pair[0] >= 50) && greys[3] <= 225);
}

#[test]
fn one_colour_still_shows_each_domino() {
    let look = Look {
        palette: Palette::PLAIN,
        ..Look::default()
    };
    for order in [5, 40] {
        let diamond = Diamond::new(&Recipe::new(1), Recipe::new(1).sample(order).unwrap());
        let viewport = Viewport::at_scale(
            Size::square(32),
            1.0,
            200.0 / f64::from(order),
            Place::default(),
        );
        let pixels = diamond.pixels(&look, &viewport).pixels;
        let dark = pixels
            .iter()
            .filter(|pixel| pixel[3] == 255 && pixel[0] < 180)
            .count();
        assert!((30..600).contains(&dark), "{dark} at order {order}");
    }
}

/// The pixels of a square of 40 x 40 in the middle of a diamond.
fn middle(order: u32, look: &Look) -> Vec<Rgb> {
    let diamond = Diamond::new(&Recipe::new(1), Recipe::new(1).sample(order).unwrap());
    let viewport = Viewport::new(Size::square(SIZE), 1.0, look.camera, diamond.bounds());
    let pixels = diamond.pixels(look, &viewport).pixels;
    let patch = (0..1600).map(|at| pixels[(130 + at / 40) * SIZE as usize + 130 + at % 40]);
    patch
        .map(|[red, green, blue, _]| [red, green, blue])
        .collect()
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    (0..3)
        .map(|at| u32::from(one[at].abs_diff(other[at])))
        .sum()
}

#[test]
fn dominoes_smaller_than_pixels_keep_their_colours_and_hold_still() {
    let look = Look::default();
    let pixels = middle(500, &look);
    for colour in DOMINOES {
        let alike = pixels.iter().filter(|&&pixel| distance(pixel, colour) < 70);
        assert!(alike.count() > 200, "{colour:?}");
    }
    let next = middle(501, &look);
    let changed = pixels
        .iter()
        .zip(next)
        .filter(|(old, new)| distance(**old, *new) > 70);
    assert!(changed.count() < 80);
}

#[test]
fn one_colour_still_shows_a_jumble_from_afar() {
    let look = Look {
        palette: Palette::PLAIN,
        ..Look::default()
    };
    let lumas = Vec::from_iter(middle(500, &look).into_iter().map(luma));
    assert!(lumas.iter().max().unwrap() - lumas.iter().min().unwrap() > 50);
}

#[test]
fn the_print_palette_is_grey_in_the_height_map_and_the_surface() {
    for view in [View::Height, View::Surface] {
        let look = Look {
            view,
            palette: Palette::named("print").unwrap(),
            ..Look::default()
        };
        let is_grey = |[red, _, blue]: Rgb| red.abs_diff(blue) <= 2;
        assert!(middle(100, &look).into_iter().all(is_grey), "{view:?}");
    }
}

#[test]
fn a_file_keeps_every_domino_that_its_pixels_can_hold() {
    let tiling = Recipe::new(1).sample(60).unwrap();
    // One pixel to a cell, with a pen so broad that a screen would show a stipple.
    let viewport = Viewport::at_scale(Size::square(40), 3.0, 1.0, Place::default()).for_a_file();
    let pixmap = Diamond::new(&Recipe::new(1), &tiling).pixels(&Look::default(), &viewport);
    for (at, pixel) in (0..).zip(pixmap.pixels) {
        let domino = tiling.domino_at(40 + at / 40, 40 + at % 40).unwrap();
        assert_eq!(pixel[..3], DOMINOES[domino.direction as usize]);
    }
}
