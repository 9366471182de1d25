//! The hexagon's lozenges, shaded so that they read as cubes in the corner of a box.
//!
//! The box's axes i, j and k run down to the left, down to the right, and up. Seen along its
//! diagonal, a corner (i, j, k) falls on the point u = i − k, v = j − k of a grid of triangles.

use crate::aztec::Direction;
use crate::picture::palette::{self, INK, Palette, Rgb, Sum, WHITE};
use crate::picture::pixmap::rgba;
use crate::picture::{Bounds, Draw, Look, Pixmap, Place, Point, Scene, Shape, Viewport, overlay};
use crate::regions::{Hexagon, Stacks};

/// Half the square root of 3: the width of a column of triangles.
const COLUMN: f64 = 0.866_025_403_784_438_6;
/// Between these many pen widths to an edge, the lozenges' outlines fade in.
const OUTLINE_SCALES: [f64; 2] = [4.0, 12.0];

/// In the order of [`Hexagon::lozenges`].
#[derive(Clone, Copy)]
enum Face {
    Top,
    Left,
    Right,
}

impl Face {
    /// Its corners, as steps in u and v from the first.
    fn corners(self) -> [(i32, i32); 4] {
        match self {
            Self::Top => [(0, 0), (1, 0), (1, 1), (0, 1)],
            Self::Left => [(0, 0), (0, 1), (-1, 0), (-1, -1)],
            Self::Right => [(0, 0), (1, 0), (0, -1), (-1, -1)],
        }
    }

    /// Its two triangles: the step to a square of the (u, v) grid, and whether v leads there.
    fn triangles(self) -> [(i32, i32, bool); 2] {
        match self {
            Self::Top => [(0, 0, false), (0, 0, true)],
            Self::Left => [(-1, 0, false), (-1, -1, true)],
            Self::Right => [(0, -1, true), (-1, -1, false)],
        }
    }
}

/// For tops, left faces and right faces: light, middling and dark, as if lit from above.
pub fn face_colours(palette: &Palette) -> [Rgb; 3] {
    let [top, left, right] =
        [Direction::North, Direction::East, Direction::South].map(|it| palette.colour(it));
    if palette.is_outlined() {
        [
            top,
            palette::mix(left, INK, 0.25),
            palette::mix(right, INK, 0.55),
        ]
    } else {
        [
            palette::mix(top, WHITE, 0.2),
            left,
            palette::mix(right, INK, 0.2),
        ]
    }
}

pub(super) fn place(u: f64, v: f64) -> Place {
    Place::new((v - u) * COLUMN, (u + v) / 2.0)
}

pub fn hexagon_bounds(hexagon: Hexagon) -> Bounds {
    let [a, b, c] = hexagon.sides().map(f64::from);
    Bounds::between(
        Place::new(-a * COLUMN, -c),
        Place::new(b * COLUMN, (a + b) / 2.0),
    )
}

/// The ellipse that touches all six sides, outside which a large hexagon is frozen.
pub fn hexagon_ellipse(hexagon: Hexagon, viewport: &Viewport, draw: Draw) {
    let [a, b, c] = hexagon.sides().map(|side| f64::from(side) / 2.0);
    // Its reach along u, along v and along v − u is the hexagon's own, which fixes its slant.
    let along_u = a + c;
    let along_v = b + c;
    let across = a + b;
    let slant = (along_u * along_u + along_v * along_v - across * across) / (2.0 * along_u);
    let rest = (along_v * along_v - slant * slant).sqrt();
    let at = |cos: f64, sin: f64| place(a - c + along_u * cos, b - c + slant * cos + rest * sin);
    overlay::oval(&at, along_u.max(along_v), 1.0, viewport, draw);
}

/// Visits every lozenge, with the u and v of its first corner.
fn faces(stacks: &Stacks, mut visit: impl FnMut(Face, i32, i32)) {
    let [a, b, c] = stacks.hexagon().sides().map(|side| side as i32);
    let rows: Vec<_> = stacks.rows().collect();
    // The walls stand behind the stacks, and the floor lies in front of them.
    let height = |i: i32, j: i32| match (i, j) {
        (-1, _) | (_, -1) => c,
        _ if i == a || j == b => 0,
        _ => rows[i as usize][j as usize].into(),
    };
    for (i, j) in (0..=a).flat_map(|i| (0..=b).map(move |j| (i, j))) {
        let here = height(i, j);
        if i < a && j < b {
            visit(Face::Top, i - here, j - here);
        }
        for (face, behind, is_inside) in [
            (Face::Left, (i - 1, j), j < b),
            (Face::Right, (i, j - 1), i < a),
        ] {
            if is_inside {
                (here..height(behind.0, behind.1)).for_each(|k| visit(face, i - k, j - k));
            }
        }
    }
}

impl Scene for Stacks {
    fn bounds(&self) -> Bounds {
        hexagon_bounds(self.hexagon())
    }

    fn pieces(&self) -> u64 {
        self.hexagon().lozenges().into_iter().map(u64::from).sum()
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let (colours, [from, to]) = (face_colours(&look.palette), viewport.in_view());
        let each = |visit: &mut dyn FnMut(Face, Vec<Point>)| {
            faces(self, |face, u, v| {
                let corner = |(du, dv): (i32, i32)| place((u + du).into(), (v + dv).into());
                let Place { x, y } = corner((0, 0));
                if (from.x - 1.0..to.x + 1.0).contains(&x)
                    && (from.y - 1.0..to.y + 1.0).contains(&y)
                {
                    visit(
                        face,
                        face.corners().map(|it| viewport.point(corner(it))).into(),
                    );
                }
            });
        };
        each(&mut |face, points| {
            draw(Shape::Polygon {
                points,
                colour: colours[face as usize],
                opacity: 1.0,
            })
        });

        let [first, full] = OUTLINE_SCALES;
        let strength = ((viewport.apparent_scale() - first) / (full - first)).min(1.0) as f32;
        let width = (0.03 * viewport.scale as f32).max(0.7 * viewport.pen);
        if strength > 0.0 {
            each(&mut |_, mut points| {
                points.push(points[0]);
                draw(Shape::Line {
                    points,
                    width,
                    colour: INK,
                    opacity: 0.3 * strength,
                });
            });
        }
    }

    fn overlay(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        if look.ellipse {
            hexagon_ellipse(self.hexagon(), viewport, draw);
        }
    }

    /// Small lozenges are looked up at a few points in each pixel, in a table of the triangles.
    fn paint(&self, look: &Look, viewport: &Viewport, pixmap: &mut Pixmap) {
        if viewport.apparent_scale() > OUTLINE_SCALES[0] {
            return self.shapes(look, viewport, &mut |shape| pixmap.draw(&shape));
        }
        let [a, b, c] = self.hexagon().sides().map(|side| side as usize);
        let index =
            |u: usize, v: usize, v_leads: bool| 2 * (u * (b + c) + v) + usize::from(v_leads);
        let mut triangles = vec![3_u8; 2 * (a + c) * (b + c)];
        faces(self, |face, u, v| {
            for (du, dv, v_leads) in face.triangles() {
                triangles[index(
                    (u + du + c as i32) as usize,
                    (v + dv + c as i32) as usize,
                    v_leads,
                )] = face as u8;
            }
        });
        let [top, left, right] = face_colours(&look.palette).map(|colour| Sum::of(colour).0);
        let sums = [top, left, right, 0];
        // No two of these share a row or a column, so upright edges get every level of cover.
        let samples = [(0.1, 0.5), (0.3, 0.1), (0.5, 0.7), (0.7, 0.3), (0.9, 0.9)];
        for (y, row) in pixmap.rows().enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let sum = Sum(samples.iter().fold(0, |sum, (right, down)| {
                    let at = viewport.place(Point::new(x as f32 + right, y as f32 + down));
                    let level = at.y + c as f64;
                    let aside = at.x * (0.5 / COLUMN);
                    let (u, v) = (level - aside, level + aside);
                    let (row, column) = (u as usize, v as usize);
                    if u < 0.0 || v < 0.0 || row >= a + c || column >= b + c {
                        return sum;
                    }
                    let v_leads = v - column as f64 > u - row as f64;
                    sum + sums[usize::from(triangles[index(row, column, v_leads)])]
                }));
                *pixel = rgba(
                    sum.mean(),
                    (sum.weight() as usize * 255 / samples.len()) as u8,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{Camera, Size};

    #[test]
    fn each_colour_covers_the_area_of_its_lozenges_by_either_painter() {
        let stacks = Hexagon::new(5, 9, 7).unwrap().sample(3).unwrap();
        let look = Look::default();
        let viewport = Viewport::new(Size::square(400), 100.0, Camera::default(), stacks.bounds());
        let mut as_shapes = Pixmap::new(&viewport);
        stacks.shapes(&look, &viewport, &mut |shape| as_shapes.draw(&shape));
        let by_table = stacks.pixels(&look, &viewport);
        for (colour, lozenges) in face_colours(&look.palette)
            .into_iter()
            .zip(stacks.hexagon().lozenges())
        {
            let pairs = as_shapes.pixels.iter().zip(&by_table.pixels);
            let agreed = pairs
                .filter(|(one, other)| one[..3] == colour && one == other)
                .count();
            let area = f64::from(lozenges) * COLUMN * viewport.scale * viewport.scale;
            // What is missing is the pixels along the edges.
            assert!(
                (0.85..=1.0).contains(&(agreed as f64 / area)),
                "{agreed} of {area}"
            );
        }
    }

    #[test]
    fn the_ellipse_touches_every_side_and_crosses_none() {
        let hexagon = Hexagon::new(20, 50, 35).unwrap();
        let viewport = Viewport::new(
            Size::square(1000),
            1.0,
            Camera::default(),
            hexagon_bounds(hexagon),
        );
        let mut curve = Vec::new();
        hexagon_ellipse(hexagon, &viewport, &mut |shape| {
            if let Shape::Line { points, .. } = shape {
                curve = points
                    .into_iter()
                    .map(|point| viewport.place(point))
                    .collect();
            }
        });
        type Measure = fn(&Place) -> f64;
        let strips: [(Measure, [f64; 2]); 3] = [
            (|at| at.y - at.x / (2.0 * COLUMN), [-35.0, 20.0]),
            (|at| at.y + at.x / (2.0 * COLUMN), [-35.0, 50.0]),
            (|at| at.x / COLUMN, [-20.0, 50.0]),
        ];
        for (along, [low, high]) in strips {
            let reach = |pick: fn(f64, f64) -> f64| curve.iter().map(along).reduce(pick).unwrap();
            assert!((reach(f64::min) - low).abs() < 0.05 && (reach(f64::max) - high).abs() < 0.05);
        }
    }
}
