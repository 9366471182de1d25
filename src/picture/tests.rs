//! The painters against the cells that they stand for.

use super::palette::DOMINOES;
use super::{Bounds, Camera, Diamond, Look, Pan, Pixmap, Point, Scene, Size, View, Viewport};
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
