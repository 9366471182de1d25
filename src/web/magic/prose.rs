//! The panel's words: captions, each method's rules, and why it works.

use super::lesson::{Lesson, Mode};
use crate::magic::construct::{Method, Recipe, Rule, Scheme, constant};
use crate::web::prelude::*;

/// A case of a method: its rule, its name, and what to do.
type Case = (Rule, &'static str, &'static str);

const KNIGHT: [Case; 3] = [
    (Rule::Start, "Start", "Middle of the top row."),
    (Rule::Knight, "Knight’s move", "Two up, one right."),
    (Rule::NextCircuit, "Circuit full", "Go one down instead."),
];

const KNIGHT_OUT_OF_TURN: [Case; 4] = [
    KNIGHT[0],
    KNIGHT[1],
    (Rule::KnightOutOfTurn, "Out of turn", "Leap on, or back."),
    (Rule::NextCircuit, "Circuit full", "Begin the next in turn."),
];

const ZIGZAG: [Case; 7] = [
    (Rule::Start, "Start", "Top left corner."),
    (Rule::ZigRight, "Early in a run", "Jump rows, one right."),
    (Rule::HalfAcross, "Mid-run", "Jump along the row."),
    (Rule::ZigLeft, "Late in a run", "Jump rows, one left."),
    (Rule::RunBelow, "Early runs", "Begin one down."),
    (Rule::RunOpposite, "Middle run", "Jump along a diagonal."),
    (Rule::RunAbove, "Late runs", "Begin one up."),
];

const RINGS: [Case; 4] = [
    (Rule::RingSide, "Side", "Next open row or column."),
    (Rule::RingCorner, "Corner", "Top left, then top right."),
    (Rule::Core, "Core", "The middle numbers."),
    (Rule::Partner, "Partner", "Facing its small number."),
];

pub fn watching(recipe: Recipe, step: usize) -> String {
    let order = recipe.order();
    match recipe.narrate(step) {
        Some(sentence) => sentence,
        _ if step == 0 => format!(
            "Place 1 to {} so that every row, column and diagonal adds up to {}. \
             Press play, or take one step.",
            order * order,
            words::grouped(constant(order))
        ),
        _ => recipe.outcome(),
    }
}

/// Tells both placements' steps, knowing that the second mirrors the first.
pub fn comparing(siamese: Recipe, step: usize) -> String {
    let aside = "so Siamese steps down and middle-right steps left";
    let outcome = match siamese.step(step).map(|step| step.rule) {
        None if step == 0 => {
            return "Two rules, a step at a time. Watch how their moves answer each other.".into();
        }
        None => {
            return "Each square is the other’s mirror image in the rising diagonal: \
                    top swaps with right, and down with left."
                .into();
        }
        Some(Rule::Start) => {
            "one starts in the middle of the top row, the other of the last column"
        }
        Some(Rule::OffTop) => {
            "Siamese goes off the top and middle-right off the right, and both wrap"
        }
        Some(Rule::OffRight) => {
            "Siamese goes off the right and middle-right off the top, and both wrap"
        }
        Some(Rule::OffCorner) => &format!("both go off the corner, {aside}"),
        Some(Rule::Taken) => &format!("both find the cell taken, {aside}"),
        Some(_) => "both find the cell up and right free",
    };
    format!("For {step}, {outcome}.")
}

/// Each case of the lesson's method, with its name and what to do.
pub fn rules(lesson: Lesson) -> Vec<(Rule, &'static str, String)> {
    let (start, aside) = match lesson.method() {
        _ if lesson.mode == Mode::Compare => ("Top or right middle.", "Go one down, or one left."),
        Method::MiddleRight => ("Middle of the last column.", "Go one left instead."),
        Method::Lux => ("Top middle block.", "Go one block down instead."),
        _ => ("Middle of the top row.", "Go one down instead."),
    };
    let walk = [
        (Rule::Start, "Start", start),
        (Rule::Plain, "Plain move", "One up, one right."),
        (Rule::OffTop, "Off the top", "Wrap to the bottom row."),
        (Rule::OffRight, "Off the right", "Wrap to the first column."),
        (Rule::OffCorner, "Off the corner", aside),
        (Rule::Taken, "Already taken", aside),
        // U+FE0E keeps a phone from drawing a slanting arrow as an emoji.
        (Rule::L, "L block", "Top right, then ↙\u{fe0e} → ↖\u{fe0e}"),
        (Rule::U, "U block", "Top left, then ↓ → ↑"),
        (Rule::X, "X block", "Top left, then ↘\u{fe0e} ← ↗\u{fe0e}"),
    ];
    let rules: &[_] = match (lesson.recipe(), lesson.method()) {
        (None, _) => &[],
        (Some(Recipe::Invented(tour)), _) => {
            let rule = tour.rule;
            return vec![
                (Rule::Start, "Start", format!("In {}.", rule.start)),
                (Rule::Plain, "Move", format!("Go {}.", rule.main_move)),
                (Rule::Wraps, "Off an edge", "Wrap to the other side.".into()),
                (
                    Rule::Taken,
                    "Already taken",
                    format!("Go {} instead.", rule.break_move),
                ),
            ];
        }
        (_, Method::Complement) => &[
            (Rule::Stays, "Plain cell", "Its number stays."),
            (
                Rule::Crosses,
                "Shaded cell",
                "Its number crosses the centre.",
            ),
        ],
        (_, Method::Lux) => &walk,
        (_, Method::Bordered) => &RINGS,
        _ if lesson.scheme() == Some(Scheme::Zigzag) => &ZIGZAG,
        (_, Method::Pandiagonal) if lesson.order.is_multiple_of(3) => &KNIGHT_OUT_OF_TURN,
        (_, Method::Pandiagonal) => &KNIGHT,
        _ => &walk[..6],
    };
    rules
        .iter()
        .map(|&(rule, name, text)| (rule, name, text.into()))
        .collect()
}

/// What a person would pencil in before starting.
pub fn preparation(lesson: Lesson) -> Option<&'static str> {
    match lesson.method() {
        _ if lesson.follows_rule() => None,
        Method::Complement => Some(
            "First count the cells in reading order, and shade both diagonals of every 4×4 block.",
        ),
        Method::Lux => Some(
            "The moves go from block to block. First letter the blocks: L down to the middle row, \
             a row of U, and X below that. Then swap the centre L with the U under it.",
        ),
        _ if lesson.scheme() == Some(Scheme::Zigzag) => Some(
            "A run is as many numbers as there are rows. A jump is half the width of the grid.",
        ),
        Method::Pandiagonal if lesson.order.is_multiple_of(3) => Some(
            "The knight’s circuit wraps round the edges. As 3 divides this order, fill its stops in \
             the order 1 2 3, 6 4 5, 8 9 7, and then in threes that rise and fall by turns. Take the \
             circuits in that order too. They start three down and one left from one another.",
        ),
        Method::Pandiagonal => Some("Every move wraps round the edges."),
        Method::Bordered if lesson.order % 2 == 1 => Some(
            "In each ring, go left and bottom by turns, up to the middle of the bottom. Then take the \
             top left corner, the middle of the right, and the top right corner. Finish right and top \
             by turns. A row or column is open while neither of its ends is filled.",
        ),
        Method::Bordered => Some(
            "A ring 6, 10 or 14 across opens: both corners, bottom three times, left, right, right, \
             top, left. A ring 8, 12 or 16 across opens: corner, bottom, bottom, corner, top, bottom, \
             bottom, top, and then right and left three times. Any more go top, bottom, bottom, top, \
             left, right, right, left. A row or column is open while neither of its ends is filled.",
        ),
        _ => None,
    }
}

/// The label of the switch that colours the grid, and what to look for when it is on.
pub fn colouring(lesson: Lesson) -> (&'static str, &'static str) {
    let why = match lesson.scheme() {
        Some(Scheme::Rings) => {
            return (
                "Colour the rings",
                "Cells that face each other across a ring always have the same sum.",
            );
        }
        Some(Scheme::Diagonal) => {
            "Every row and column has one cell of each colour, so none gets too many large numbers."
        }
        Some(Scheme::Knight) => {
            "The colours are shared fairly along every line, even the diagonals that wrap round."
        }
        Some(Scheme::Lux) => "Every row and column of blocks has one block of each colour.",
        Some(Scheme::Complement | Scheme::Zigzag) => {
            "Each row is half from one run, and half from the run that balances it."
        }
        None => "A rule is fair when every row and column has one cell of each colour.",
    };
    ("Colour the runs", why)
}

pub fn explanation<A>(lesson: Lesson) -> Html<A> {
    let why = match lesson.method() {
        _ if lesson.follows_rule() => {
            "<p>Any move, repeated, comes back to where it began, so the numbers lie in runs. The \
             break move begins each new run. If it lands on an old one, the rule is stuck.</p>\
             <p>When every row and column meets each run once, and meets one first number of a \
             run, one second, and so on, they all have one sum. The moves alone settle that. The \
             diagonals may also need the right start.</p>"
        }
        _ if lesson.scheme() == Some(Scheme::Zigzag) => {
            "<p>In a <i>most-perfect</i> square every 2×2 block has one sum, even a block that wraps \
             round the edges, and cells half a diagonal apart add up to <var>n</var>²&nbsp;+&nbsp;1. \
             Every diagonal is made of such pairs, so the square is <i>pandiagonal</i> too.</p>\
             <p>The runs turn back at their middles, and so does the order of the runs. That is what \
             puts each number half a diagonal from its complement.</p>"
        }
        Method::Pandiagonal => {
            "<p>In a <i>pandiagonal</i> square, the diagonals that wrap round the edges have the sum \
             too. The Siamese walk cannot give that, since its runs lie along diagonals. A knight’s \
             runs cut across every row, column and diagonal, so each line meets each run once, and \
             each place in a run once.</p>\
             <p>When 3 divides the order, some lines meet only every third run or place. Taking them \
             out of turn gives each of those three classes the same sum.</p>"
        }
        Method::Bordered => {
            "<p>A <i>bordered</i> square stays magic as each outer ring is taken off. Every number in \
             a ring faces its partner, which makes <var>n</var>²&nbsp;+&nbsp;1 with it. So the ring \
             adds the same to every line that crosses it, and the order of the sides sees to its own \
             rows and columns.</p>\
             <p class=note>The plan for odd orders is Abu al-Wafa al-Buzjani’s, from the tenth century.</p>"
        }
        Method::Complement => {
            "<p>Counting leaves the top rows too small and the bottom rows too large, by matching \
             amounts. Opposite cells hold complements, which add up to <var>n</var>²&nbsp;+&nbsp;1. \
             The shading swaps exactly half of each row and column with its opposite, and that \
             evens them out. The diagonals were right all along.</p>\
             <p class=note>At order 4 this is the square in Dürer’s <cite>Melencolia I</cite> of \
             1514, with its middle columns swapped.</p>"
        }
        Method::Lux => {
            "<p>The blocks form an odd square, so the Siamese walk shares the groups of four \
             fairly. Every letter gives its two rows equal shares. An L favours its left column by \
             2, and a U or an X its right column by 4 or 2. The letters are mixed so that these \
             cancel, and the swap at the centre mends the diagonals.</p>\
             <p class=note>The method is John Conway’s.</p>"
        }
        _ => {
            "<p>The walk lays the numbers in <var>n</var> diagonal runs of <var>n</var>. Every row \
             and column meets each run once, and meets one first number of a run, one second, and \
             so on. So they all have one sum. The starting cell puts the middle run on the rising \
             diagonal, and the middle of every run on the falling one.</p>\
             <p class=note>Simon de la Loubère learnt the Siamese method on his way home from \
             Siam, and published it in 1691.</p>"
        }
    };
    let order = lesson.order;
    let values = [
        ("order", order.to_string()),
        ("ends", (order * order + 1).to_string()),
        ("sum", words::grouped(constant(order))),
    ];
    let sum = "<p>The <i>order</i>, <var>n</var>, is the number of rows. Share the numbers 1 to \
               <var>n</var>² equally among them, and each row gets the <i>magic constant</i>:</p>\
               <p class=formula translate=no><var>n</var>(<var>n</var>² + 1)/2 = {order} × {ends}/2 = \
               <b class=good>{sum}</b></p>";
    el("div")
        .child(el("div").markup_with(sum, &values))
        .child(el("div").markup(why))
}

pub fn order_two<A>() -> Vec<Html<A>> {
    let cell = |row: usize, column: usize| {
        let letter = el("var").child([["a", "b"], ["c", "d"]][row][column]);
        square::cell().class("lit", row != column).child(letter)
    };
    let reason = "<span>There is no magic square of order 2. The top row and the left column need \
                  one sum, <var>a</var>&nbsp;+&nbsp;<var>b</var> = <var>a</var>&nbsp;+&nbsp;<var>c</var>, \
                  so <var>b</var> = <var>c</var>: but no number may be used twice. Every other \
                  order has one.</span>";
    let grid = square::table("Any grid of order 2", 2, &cell, None);
    vec![
        el("div.picture.two").child(grid),
        el("p.caption").markup(reason),
    ]
}
