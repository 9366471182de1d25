//! Pandiagonal squares of odd order, by the knight's move: two up and one right.
//!
//! With wrapping, n knight's moves make a circuit, and n circuits fill the grid. Every row, column
//! and broken diagonal meets each circuit once and each stop along a circuit once, so filling them
//! in order gives a pandiagonal square.
//!
//! That fails when 3 divides n, since some lines then meet only every third circuit or stop, three
//! times over. So both are taken in an order that gives those three classes equal sums.

use super::{Cell, Move, Rule, Step};

const KNIGHT: Move = Move::new(-2, 1);
/// From the first stop of one circuit to the first stop of the next.
const SHIFT: Move = Move::new(3, -1);

/// When each of three neighbouring stops is filled. The first three triples balance one another,
/// and the rest balance in pairs.
fn turns(triple: usize) -> [usize; 3] {
    match triple {
        1 => [1, 2, 0],
        2 => [2, 0, 1],
        _ if triple == 0 || triple % 2 == 1 => [0, 1, 2],
        _ => [2, 1, 0],
    }
}

/// How many stops of a circuit are filled before this one. Circuits take their turns in the same way.
fn turn_of(order: usize, stop: usize) -> usize {
    match order % 3 {
        0 => stop / 3 * 3 + turns(stop / 3)[stop % 3],
        _ => stop,
    }
}

/// The inverse of [`turn_of`].
pub(crate) fn stop_at(order: usize, turn: usize) -> usize {
    let triple = turn / 3 * 3..turn / 3 * 3 + 3;
    let found = triple
        .into_iter()
        .find(|&stop| turn_of(order, stop) == turn);
    found.unwrap_or(turn)
}

fn wrapped(order: usize, place: isize) -> usize {
    place.rem_euclid(order as isize) as usize
}

fn cell_of(order: usize, number: usize) -> Cell {
    let circuit = stop_at(order, (number - 1) / order) as isize;
    let stop = stop_at(order, (number - 1) % order) as isize;
    let along = |shift: i32, knight: i32| circuit * shift as isize + stop * knight as isize;
    Cell {
        row: wrapped(order, along(SHIFT.down, KNIGHT.down)),
        column: wrapped(
            order,
            (order / 2) as isize + along(SHIFT.right, KNIGHT.right),
        ),
    }
}

pub fn number_at(order: usize, cell: Cell) -> usize {
    let down = cell.row as isize;
    let right = cell.column as isize - (order / 2) as isize;
    let circuit = wrapped(order, down + 2 * right);
    let stop = wrapped(order, down + 3 * right);
    turn_of(order, circuit) * order + turn_of(order, stop) + 1
}

/// How many knight's moves lead to `number` from the one before it, in the same circuit.
fn leaps(order: usize, number: usize) -> isize {
    let turn = (number - 1) % order;
    stop_at(order, turn) as isize - stop_at(order, turn - 1) as isize
}

pub fn step(order: usize, number: usize) -> Step {
    let rule = match number - 1 {
        0 => Rule::Start,
        last if last.is_multiple_of(order) => Rule::NextCircuit,
        _ if leaps(order, number) == 1 => Rule::Knight,
        _ => Rule::KnightOutOfTurn,
    };
    let cell = cell_of(order, number);
    Step { number, cell, rule }
}

/// The move to `step`'s cell from the number before it.
pub fn move_to(order: usize, step: Step) -> Move {
    match step.rule {
        Rule::Knight => KNIGHT,
        _ => Move::between(cell_of(order, step.number - 1), step.cell, order),
    }
}

/// Where the number goes and why, without naming its cell.
pub fn reason(order: usize, step: Step) -> String {
    let number = step.number;
    let last = step.number - 1;
    if step.rule == Rule::Start {
        return "1 goes in the middle of the top row".into();
    }
    let way = move_to(order, step);
    let wrapping = way.wrapping_words(cell_of(order, last), order);
    match step.rule {
        Rule::Knight => format!("{number} goes a knight’s move from {last}, {way}{wrapping}"),
        Rule::NextCircuit => format!(
            "The knight’s circuit is full, so {number} begins the next, {way} from {last}{wrapping}"
        ),
        _ => {
            let leaps = leaps(order, number);
            let moves = crate::words::counted(leaps.unsigned_abs() as u64, "stop", "stops");
            let direction = if leaps < 0 { "back" } else { "on" };
            format!(
                "{number} goes {moves} {direction} along the knight’s circuit, \
                 which is {way} from {last}{wrapping}"
            )
        }
    }
}
