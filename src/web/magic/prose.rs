//! The panel's words: captions, each method's rules, and why it works.

use super::lesson::{Lesson, Mode};
use crate::magic::construct::{Method, Recipe, Rule, constant};
use crate::web::prelude::*;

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
        _ => None,
    }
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
