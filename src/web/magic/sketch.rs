//! The geometry of a step: its arrows and outlines as SVG paths, and the route its number travels.
//!
//! Lengths are hundredths of a cell, from the grid's top left corner.

use crate::magic::construct::{Cell, Construction, Method, Move, Recipe, Ring, Rule, Step, Tour};
use std::fmt::{self, Write};
use std::ops::{Add, Sub};

pub const CELL: i32 = 100;
/// How far an arrow keeps from the middle of a cell, to leave its number clear.
const CLEARANCE: i32 = 33;
/// How far past the edge of the grid an arrow that wraps is drawn.
const OVERHANG: i32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(pub i32, pub i32);

impl Point {
    /// The middle of a cell, or of a block, that is `size` across.
    pub fn middle(cell: Cell, size: i32) -> Self {
        let along = |place: usize| place as i32 * size + size / 2;
        Self(along(cell.column), along(cell.row))
    }

    /// The same direction at another length.
    fn resized(self, length: i32) -> Self {
        let own = (self.0 * self.0 + self.1 * self.1).isqrt().max(1);
        Self(self.0 * length / own, self.1 * length / own)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.0, self.1)
    }
}

/// What is drawn for one step. A path that the step does not need is empty.
#[derive(Default)]
pub struct Sketch {
    /// The outline of where the number would have gone: outside the grid, or a shaded cell.
    pub ghost: String,
    /// Where the number shows faintly, in a ghost outside the grid.
    pub ghost_number: Option<Point>,
    /// The outline of what blocks the move.
    pub obstacle: String,
    /// The blocked move, turning back.
    pub bounce: String,
    /// The move that is tried first, if nothing blocks it.
    pub first: String,
    /// The move that follows from the first: round the edge, aside, or across the centre.
    pub second: String,
    /// Three places that the number passes on the way to its cell.
    pub route: [Point; 3],
}

impl Sketch {
    pub fn of(recipe: Recipe, step: Step) -> Self {
        let mut sketch = Self {
            route: [Point::middle(step.cell, CELL); 3],
            ..Self::default()
        };
        match recipe {
            Recipe::Method(construction) => sketch.method(construction, step),
            Recipe::Invented(tour) if step.number > 1 => sketch.invented(tour, step),
            Recipe::Invented(_) => {}
        }
        sketch
    }

    /// The main move at the end of a run, which meets the run's first number.
    pub fn blocked(tour: Tour, last: usize) -> Self {
        let holder = tour.cell_of(last + 1 - tour.run());
        Self {
            obstacle: outline(Point::middle(holder, CELL), CELL),
            bounce: wrapping_arrow(tour.order(), tour.cell_of(last), tour.rule.main_move),
            ..Self::default()
        }
    }

    /// Both moves from the last number of a rule that is stuck.
    pub fn dead_end(tour: Tour) -> Self {
        let from = tour.cell_of(tour.last());
        let by = tour.rule.break_move;
        let mut sketch = Self::blocked(tour, tour.last());
        sketch.obstacle += &outline(Point::middle(tour.moved(from, by, 1), CELL), CELL);
        sketch.bounce += &wrapping_arrow(tour.order(), from, by);
        sketch
    }

    fn invented(&mut self, tour: Tour, step: Step) {
        let last = tour.cell_of(step.number - 1);
        let from = Point::middle(last, CELL);
        let here = Point::middle(step.cell, CELL);
        if step.rule == Rule::Taken {
            *self = Self::blocked(tour, step.number - 1);
            self.second = wrapping_arrow(tour.order(), last, tour.rule.break_move);
            self.route = [from; 3];
        } else {
            self.first = wrapping_arrow(tour.order(), last, tour.rule.main_move);
            self.route = [from, here, here];
        }
    }

    fn method(&mut self, construction: Construction, step: Step) {
        let here = Point::middle(step.cell, CELL);
        match (step.rule, construction.step(step.number - 1)) {
            (Rule::Crosses, _) => {
                let counted = Cell::at(step.number - 1, construction.order());
                let counted = Point::middle(counted, CELL);
                self.ghost = outline(counted, CELL);
                self.second = arrow(counted, here, CLEARANCE);
                self.route = [counted; 3];
            }
            (Rule::Partner, _) => {
                if let Some(partner) = construction.step(construction.last() + 1 - step.number) {
                    let facing = Point::middle(partner.cell, CELL);
                    self.ghost = outline(facing, CELL);
                    self.first = arrow(facing, here, CLEARANCE);
                    self.route[0] = facing;
                }
            }
            (Rule::Stays | Rule::RingSide | Rule::RingCorner | Rule::Core, _) | (_, None) => {}
            (_, Some(last)) if let Some(by) = construction.move_to(step) => {
                self.first = wrapping_arrow(construction.order(), last.cell, by);
                self.route[0] = Point::middle(last.cell, CELL);
            }
            (Rule::L | Rule::U | Rule::X, Some(last)) => {
                let from = Point::middle(last.cell, CELL);
                self.first = arrow(from, here, CLEARANCE);
                self.route[0] = from;
            }
            (rule, Some(last)) if construction.method() == Method::Lux => {
                self.walk(rule, last.cell.block(), step.cell.block(), 2 * CELL);
            }
            (rule, Some(last)) => self.walk(rule, last.cell, step.cell, CELL),
        }
    }

    /// A move of the diagonal walk, between cells or blocks that are `size` across.
    fn walk(&mut self, rule: Rule, from: Cell, to: Cell, size: i32) {
        let (from, to) = (Point::middle(from, size), Point::middle(to, size));
        let tried = from + Point(size, -size);
        let corner = from + Point(size / 2, -size / 2);
        self.route[0] = from;
        if matches!(rule, Rule::OffTop | Rule::OffRight | Rule::OffCorner) {
            self.ghost = outline(tried, size);
        }
        if matches!(rule, Rule::Taken | Rule::OffCorner) {
            self.obstacle = outline(tried, size);
            self.bounce = bounce(corner);
            self.second = arrow(from, to, CLEARANCE);
            self.route = [from, corner + Point(10, -10), from];
            return;
        }
        let half = Point(CELL / 2, -CELL / 2);
        self.first = arrow(corner - half, corner + half, CLEARANCE + 4);
        if rule != Rule::Plain {
            self.ghost_number = Some(tried);
            self.second = wrap(tried, to, size);
            self.route = [from, tried, tried];
        }
    }
}

/// The lines between the rings of a bordered square.
pub fn ring_lines(order: usize) -> String {
    let ring = |depth: usize| {
        let corner = depth as i32 * CELL;
        let side = (order - 2 * depth) as i32 * CELL;
        format!("M{corner} {corner}h{side}v{side}h-{side}z")
    };
    (1..=Ring::count(order)).map(ring).collect()
}

/// The lines between blocks of `block` cells.
pub fn block_lines(order: usize, block: usize) -> String {
    let side = order as i32 * CELL;
    let mut path = String::new();
    for line in 1..order / block {
        let at = (line * block) as i32 * CELL;
        let _ = write!(path, "M{at} 0v{side}M0 {at}h{side}");
    }
    path
}

fn outline(middle: Point, size: i32) -> String {
    let side = size - 12;
    let start = middle - Point(side / 2, side / 2);
    format!("M{start}h{side}v{side}h-{side}z")
}

fn arrow(from: Point, to: Point, clearance: i32) -> String {
    let gap = (to - from).resized(clearance);
    format!("M{}L{}", from + gap, head(to - gap, to - from))
}

/// A move of any length. One that wraps is drawn twice: leaving the grid, and coming back in.
fn wrapping_arrow(order: usize, from: Cell, by: Move) -> String {
    let side = order as i32 * CELL;
    let start = Point::middle(from, CELL);
    let along = Point(by.right * CELL, by.down * CELL);
    let end = Point(
        (start + along).0.rem_euclid(side),
        (start + along).1.rem_euclid(side),
    );
    if along == Point::default() {
        return String::new();
    } else if start + along == end {
        return arrow(start, end, CLEARANCE);
    }
    let gap = along.resized(CLEARANCE);
    let shown = -OVERHANG..=side + OVERHANG;
    let farthest = |from: Point, way: i32| {
        let points = (0..=100)
            .map(|share| from + Point(along.0 * way * share / 100, along.1 * way * share / 100));
        let inside = points.take_while(|at| shown.contains(&at.0) && shown.contains(&at.1));
        inside.last().unwrap_or(from)
    };
    let leaves = head(farthest(start, 1), along);
    let enters = farthest(end, -1);
    format!(
        "M{}L{leaves}M{enters}L{}",
        start + gap,
        head(end - gap, along)
    )
}

/// Ends a path at `tip` with an arrowhead, without lifting the pen, so that it can be drawn out.
fn head(tip: Point, direction: Point) -> String {
    let back = direction.resized(11);
    let side = Point(-back.1, back.0).resized(8);
    let (left, right) = (tip - back + side, tip - back - side);
    format!("{tip}L{left}L{tip}L{right}")
}

/// A hairpin through the top right `corner` of a cell, and back.
fn bounce(corner: Point) -> String {
    let [start, out, turn_in, turn_out, back, tip] = [
        (-32, 14),
        (3, -21),
        (18, -36),
        (36, -18),
        (21, -3),
        (-14, 32),
    ]
    .map(|(across, down)| corner + Point(across, down));
    let end = head(tip, tip - back);
    format!("M{start}L{out}C{turn_in} {turn_out} {back}L{end}")
}

/// From a ghost to the far side of the grid, along a grid line so as to cross no number.
fn wrap(ghost: Point, to: Point, size: i32) -> String {
    let along = |length| (to - ghost).resized(length);
    // Right of a move down, and above a move left: the two placements stay mirror images.
    let out = |length| match ghost.0 == to.0 {
        true => Point(length, 0),
        false => Point(0, -length),
    };
    let edge = out(size / 2);
    let inside = out(size / 2 - 24);
    let start = ghost + inside + along(18);
    let tip = to + inside - along(18);
    let leave = ghost + edge + along(34);
    let join = ghost + edge + along(70);
    let part = to + edge - along(70);
    let arrive = to + edge - along(34);
    let end = head(tip, tip - arrive);
    format!("M{start}Q{leave} {join}L{part}Q{arrive} {end}")
}
