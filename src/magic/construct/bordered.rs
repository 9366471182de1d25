//! Bordered squares, from order 5: magic squares inside magic squares.
//!
//! The outer ring takes the smallest numbers and the largest, with each facing its partner, the
//! number that makes n² + 1 with it. A ring then adds the same to every line that crosses it, so
//! only its own four sides need care. The small numbers go in ring by ring towards the core, and
//! their partners come back out.
//!
//! An odd ring follows the plan that Abu al-Wafa al-Buzjani gave in the tenth century. An even ring
//! begins with a fixed pattern, and goes on in groups of four that add the same to facing sides.

use super::{Cell, Rule, Step, complement};
use Spot::{Bottom, Left, Right, Top, TopLeft, TopRight};

/// Where in its ring a small number goes. The sides do not include the corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    TopLeft,
    TopRight,
    Top,
    Bottom,
    Left,
    Right,
}

/// A spot, and how many rows or columns past the ring's corner it lies.
type Seat = (Spot, usize);

/// The openings of rings 6, 10, 14 and so on across, and of those 8, 12, 16 and so on.
#[rustfmt::skip]
const OPENINGS: [&[Seat]; 2] = [
    &[
        (TopLeft, 0), (TopRight, 0), (Bottom, 1), (Bottom, 2), (Bottom, 3),
        (Left, 1), (Right, 2), (Right, 3), (Top, 4), (Left, 4),
    ],
    &[
        (TopLeft, 0), (Bottom, 1), (Bottom, 2), (TopRight, 0), (Top, 3), (Bottom, 4), (Bottom, 5),
        (Top, 6), (Right, 1), (Left, 2), (Right, 3), (Left, 4), (Right, 5), (Left, 6),
    ],
];
/// What follows the opening, over and over.
const REFRAIN: [Spot; 8] = [Top, Bottom, Bottom, Top, Left, Right, Right, Left];

/// One ring of a square of this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ring {
    order: usize,
    /// How many rings lie outside it.
    pub depth: usize,
}

impl Ring {
    /// How many lie round the core.
    pub fn count(order: usize) -> usize {
        (order - core_order(order)) / 2
    }

    /// The ring that holds `cell`. `None` in the core, which is one cell or a square of order 4.
    pub fn at(order: usize, Cell { row, column }: Cell) -> Option<Self> {
        let depth = row.min(column).min(order - 1 - row.max(column));
        (order - 2 * depth > core_order(order)).then_some(Self { order, depth })
    }

    /// The ring that holds `number`.
    pub fn holding(order: usize, number: usize) -> Option<Self> {
        let small = number.min(partner(order, number));
        // The square inside the ring is the largest that leaves room for `small` and its partner.
        let inside = (order * order).checked_sub(2 * small)?.isqrt();
        let depth = (order - inside - 1) / 2;
        (order - 2 * depth > core_order(order)).then_some(Self { order, depth })
    }

    /// How many cells across.
    fn size(self) -> usize {
        self.order - 2 * self.depth
    }

    /// How many small numbers the rings outside it hold.
    fn used(self) -> usize {
        (self.order.pow(2) - self.size().pow(2)) / 2
    }

    fn opening(self) -> &'static [Seat] {
        OPENINGS[usize::from(self.size().is_multiple_of(4))]
    }

    /// The seat of its small number at `index`, from 0.
    fn seat(self, index: usize) -> Seat {
        let middle = self.size() / 2;
        if self.size() % 2 == 1 {
            let along = index / 2;
            return match index as isize - 2 * middle as isize {
                -2 => (Bottom, middle),
                -1 => (TopLeft, 0),
                0 => (Right, middle),
                1 => (TopRight, 0),
                ..0 => ([Left, Bottom][index % 2], along + 1),
                _ => ([Right, Top][index % 2], along),
            };
        }
        let opening = self.opening();
        match index.checked_sub(opening.len()) {
            None => opening[index],
            Some(past) => (
                REFRAIN[past % 8],
                opening.len() / 2 + past / 8 * 4 + past % 4,
            ),
        }
    }

    fn cell(self, (spot, along): Seat) -> Cell {
        let far = self.size() - 1;
        let (row, column) = match spot {
            TopLeft => (0, 0),
            TopRight => (0, far),
            Top => (0, along),
            Bottom => (far, along),
            Left => (along, 0),
            Right => (along, far),
        };
        Cell {
            row: self.depth + row,
            column: self.depth + column,
        }
    }

    /// The cell across the ring: along a diagonal from a corner, and otherwise straight over.
    fn facing(self, Cell { row, column }: Cell) -> Cell {
        let across = |place: usize| match self.order - 1 - place {
            other if place.min(other) == self.depth => other,
            _ => place,
        };
        Cell {
            row: across(row),
            column: across(column),
        }
    }

    /// The number in one of its cells.
    fn number_at(self, cell: Cell) -> usize {
        // A seat is about half its index along its side, so only a few indices need be tried.
        let count = 2 * self.size() - 2;
        let is_top_or_bottom = self.facing(cell).row != cell.row;
        let along = match (is_top_or_bottom, self.facing(cell).column != cell.column) {
            (true, true) if self.size() % 2 == 1 => self.size() / 2,
            (true, true) => 0,
            (true, false) => cell.column - self.depth,
            (false, _) => cell.row - self.depth,
        };
        let near = (2 * along).saturating_sub(REFRAIN.len())..count;
        let found = near.into_iter().find_map(|index| {
            let small = self.used() + index + 1;
            let seated = self.cell(self.seat(index));
            let large = (seated == self.facing(cell)).then(|| partner(self.order, small));
            (seated == cell).then_some(small).or(large)
        });
        found.expect("every cell of a ring holds a small number or faces one")
    }

    /// Its name in a sentence.
    fn name(self) -> String {
        match self.depth {
            0 => "the outer ring".into(),
            depth => format!("ring {}", depth + 1),
        }
    }
}

fn core_order(order: usize) -> usize {
    if order % 2 == 1 { 1 } else { 4 }
}

fn partner(order: usize, number: usize) -> usize {
    order * order + 1 - number
}

/// How many rings there are, and how many small numbers they hold.
fn around_core(order: usize) -> (usize, usize) {
    let core = core_order(order);
    (Ring::count(order), (order * order - core * core) / 2)
}

pub fn number_at(order: usize, cell: Cell) -> usize {
    if let Some(ring) = Ring::at(order, cell) {
        return ring.number_at(cell);
    }
    let (rings, used) = around_core(order);
    let (row, column) = (cell.row - rings, cell.column - rings);
    used + complement::number_at(core_order(order), Cell { row, column })
}

pub fn step(order: usize, number: usize) -> Step {
    let small = number.min(partner(order, number));
    let (cell, rule) = match Ring::holding(order, number) {
        Some(ring) => {
            let seat = ring.seat(small - ring.used() - 1);
            match seat.0 {
                _ if small != number => (ring.facing(ring.cell(seat)), Rule::Partner),
                TopLeft | TopRight => (ring.cell(seat), Rule::RingCorner),
                _ => (ring.cell(seat), Rule::RingSide),
            }
        }
        None => {
            let (rings, used) = around_core(order);
            let inner = complement::step(core_order(order), number - used).cell;
            let (row, column) = (inner.row + rings, inner.column + rings);
            (Cell { row, column }, Rule::Core)
        }
    };
    Step { number, cell, rule }
}

/// Where the number goes and why, without naming its cell.
pub fn reason(order: usize, Step { number, rule, .. }: Step) -> String {
    let Some(ring) = Ring::holding(order, number) else {
        return core_reason(order, number);
    };
    if rule == Rule::Partner {
        let small = partner(order, number);
        let sum = order * order + 1;
        return format!(
            "{number} makes {sum} with {small}, so it faces {small} across {}",
            ring.name()
        );
    }
    let index = number - ring.used() - 1;
    let place = match ring.seat(index).0 {
        TopLeft => "in the top left corner",
        TopRight => "in the top right corner",
        Top => "in the next open column, on the top side",
        Bottom => "in the next open column, on the bottom side",
        Left => "in the next open row, on the left side",
        Right => "in the next open row, on the right side",
    };
    match index {
        0 => format!("{number} begins {}, {place}", ring.name()),
        _ => format!("{number} goes {place} of {}", ring.name()),
    }
}

fn core_reason(order: usize, number: usize) -> String {
    if core_order(order) == 1 {
        return format!("{number} is the middle number, so it goes in the centre");
    }
    let count = number - around_core(order).1;
    let outcome = match complement::step(4, count).rule {
        Rule::Stays => format!("is off its diagonals, so {number} stays there"),
        _ => format!("is on a diagonal, so {number} crosses to the opposite cell"),
    };
    format!("Cell {count} of the 4×4 core, in reading order, {outcome}")
}

/// What is wrong with an empty cell that is not `step`'s.
pub fn fault(order: usize, step: Step, chosen: Cell) -> &'static str {
    let ring = Ring::at(order, step.cell);
    match ring {
        _ if Ring::at(order, chosen) != ring => "That is in another ring.",
        None => "That is the wrong cell of the core.",
        Some(_) if step.rule == Rule::Partner => "That does not face its partner.",
        Some(ring) if number_at(order, ring.facing(chosen)) < step.number => {
            "That cell faces a number, and is kept for its partner."
        }
        Some(_) => "That is the right ring, but the wrong place.",
    }
}
