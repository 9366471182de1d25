//! The pictures that are not a whole square: the plan, the weaving at order 8, bits and formulas.

use super::board::sliding;
use super::story::MethodStep;
use super::worked::{Family, Listed, Worked};
use crate::bimagic::making::{Factors, Matrix};
use crate::magic::Square;
use crate::web::prelude::*;

pub fn plan<A>() -> Html<A> {
    const NAMES: [&str; 3] = ["The columns", "The rows", "The diagonals"];
    const PATHS: [&str; 3] = [
        "M1 .8v10.4m2 0V.8m2 0v10.4m2 0V.8m2 0v10.4m2 0V.8",
        "M.8 1h10.4m0 2H.8m0 2h10.4m0 2H.8m0 2h10.4m0 2H.8",
        "M1 1l10 10M1 11 11 1",
    ];
    let stage = |at: usize| {
        let lines = (0..=at).map(|it| el("path").class("new", it == at).attr("d", PATHS[it]));
        let picture = el("svg")
            .attr("viewBox", "-.3 -.3 12.6 12.6")
            .attr("aria-hidden", true);
        el("li")
            .style("--at", at)
            .child(picture.children(lines))
            .child(NAMES[at])
    };
    el("ol.plan").children((0..3).map(stage))
}

/// Generator A stands above the square and B to its left, and numbers drop in where they cross.
pub fn loom<A>(worked: &Worked, step: MethodStep) -> Html<A> {
    // How many series of A and of B are out, how many cells are filled, and the lines in play.
    let (out, filled, row, column) = match (step, worked.clash) {
        (MethodStep::Column(at), _) => ([at + 1, 0], 0, None, Some(at)),
        (MethodStep::Row(at), _) => ([8, at + 1], 0, Some(at), None),
        (MethodStep::Meet(at), _) => ([8, 8], at + 1, Some(at / 8), Some(at % 8)),
        (_, Some((row, column))) => ([8, 8], 0, Some(row), Some(column)),
        _ => ([8, 0], 0, None, None),
    };
    let numbers = (worked.woven.as_ref()).map_or(&[][..], |it| &it.semi.cells()[..filled]);
    let [a, b] = &worked.generators;
    let listed = |side: usize, line: usize, place: usize| {
        let number = worked.generators[side][..out[side]]
            .get(line)
            .map(|series| series.numbers[place]);
        let is_active = [column, row][side] == Some(line);
        square::cell().child(number.map(|number| {
            let tile = el("span.tile").class("active", is_active).text(number);
            tile.class("met", is_active && numbers.last() == Some(&number))
        }))
    };
    let woven = |down, across| {
        let at = down * 8 + across;
        let on_row = row == Some(down);
        let on_column = column == Some(across);
        let cell = square::cell()
            .class("on-row", on_row)
            .class("lit", on_column);
        match numbers.get(at) {
            Some(&number) if at + 1 == filled => {
                // One copy comes along the row from B, and another down the column from A.
                let from = |series: &Listed, line: usize| {
                    let place = series.numbers.iter().filter(|&&it| it < number).count();
                    place as isize - line as isize - 9
                };
                let tile = el("span.tile.met").text(number);
                let echo = el("span.tile.met.echo");
                let echo = echo.attr("aria-hidden", true).attr("data-number", number);
                cell.child(sliding(tile, from(&b[down], across), 0, at))
                    .child(sliding(echo, 0, from(&a[across], down), at))
            }
            Some(number) => cell.text(number),
            None if on_row && on_column => cell.class("wrong", true).child("✕"),
            None => cell,
        }
    };
    let key = el("p.key").markup(
        "<span><b>A</b> gives the columns&nbsp;→</span><span><b>B</b> gives the rows ↓</span>",
    );
    let table = |label, cell: &dyn Fn(usize, usize) -> Html<A>| square::table(label, 8, cell, None);
    let columns = table("Generator A, by columns", &|at, line| listed(0, line, at));
    let rows = table("Generator B, by rows", &|line, at| listed(1, line, at));
    let square = table("Where the series meet", &woven);
    el("div.loom").children([key, columns.class("a", true), rows.class("b", true), square])
}

/// A series in binary, and what its group's flip turns it into. It gives the family that is asked for.
pub fn bits(series: Listed, family: Family) -> Html<Family> {
    let mask = family.mask().unwrap_or(0);
    let row = |number: i64| {
        let bit = |bit: i64| {
            el("td")
                .class("lit", mask >> bit & 1 == 1)
                .text((number - 1) >> bit & 1)
        };
        let flipped = (mask > 0).then(|| el("td").child(el("b").text(((number - 1) ^ mask) + 1)));
        el("tr")
            .child(heading("row", 1, number))
            .children((0..6).rev().map(bit))
            .child(flipped)
    };
    let head = el("tr")
        .child(heading("col", 1, "Number"))
        .child(heading("col", 6, "Less 1, in bits"))
        .child((mask > 0).then(|| heading("col", 1, "Flips to")));
    let table = el("table.reckoning")
        .child(el("thead").child(head))
        .child(el("tbody").untranslated().children(series.numbers.map(row)));
    let name = |family| match family {
        Family::Balanced => "Balanced".to_owned(),
        Family::Group(1) => "Group 1".to_owned(),
        Family::Group(group) => group.to_string(),
    };
    let groups = choice(
        "Series",
        Family::all().map(|it| (name(it), it == family, it)),
    );
    el("div.worksheet")
        .style("--lines", 13)
        .child(groups)
        .child(table)
}

/// The matrix, working out one cell. One of its lines may be lit.
pub fn matrix<A>(
    matrix: &Matrix,
    square: &Square,
    (row, column): (usize, usize),
    lit: Option<usize>,
) -> Html<A> {
    let base = matrix.base;
    let length = matrix.formulas.len() / 2;
    // Digits are kept with the units first, and written with the units last.
    let digits = |tag, digits: &[usize]| {
        let digit = |(at, digit): (usize, &usize)| el(tag).class("starts", at == 0).text(digit);
        Vec::from_iter(digits.iter().rev().enumerate().map(digit))
    };
    let own = [row, column].map(|line| digits("td.own", &matrix.digits(line).collect::<Vec<_>>()));
    let titles = ["Row", "Column"].map(|title| heading("col", length, title));
    let more = ["Add", "Total", "Digit"].map(|title| heading("col", 1, title));
    let own = el("tr").children(own.into_iter().flatten());
    let head = el("thead")
        .child(el("tr").children(titles).children(more))
        .child(own.child(el("td").attr("colspan", 3)));
    let totals: Vec<_> = matrix.totals(row, column).collect();
    let lines = matrix.formulas.iter().enumerate().map(|(at, formula)| {
        el("tr")
            .class("lit", lit == Some(at))
            .children(digits("td", &formula.row))
            .children(digits("td", &formula.column))
            .child(el("td.starts").text(formula.shift))
            .child(el("td.starts").text(totals[at]))
            .child(el("td").child(el("b").text(totals[at] % base)))
    });
    let number = square.get(row, column);
    let sentence = format!(
        "Row {}, column {}: counted from 0, these give the blue digits. Multiply each line by them, add up, and \
         keep the remainder by {base}. Read down in base {base}, the digits make {}. Add 1: ",
        row + 1,
        column + 1,
        words::grouped(number - 1),
    );
    let table = el("table.reckoning")
        .label("The matrix")
        .child(head)
        .child(el("tbody").untranslated().children(lines));
    el("div.worksheet")
        .style("--lines", totals.len() + 7)
        .child(table)
        .child(answer(sentence, number))
}

/// The two factors, working out one cell.
pub fn factors<A>(factors: &Factors, square: &Square, (row, column): (usize, usize)) -> Html<A> {
    let parts = factors.parts(row, column);
    let table = |at: usize| {
        let factor = [&factors.outer, &factors.inner][at];
        let name = ["The first factor", "The second factor"][at];
        let cell = |row, column| {
            let number = factor.get(row, column);
            square::cell()
                .class("lit", number == parts[at])
                .text(number)
        };
        el("div")
            .child(square::table(name, factor.order(), &cell, None))
            .child(note(name))
    };
    let ([outer, inner], run) = (parts, factors.inner.cells().len());
    let place = format!("Row {}, column {}", row + 1, column + 1);
    let sentence = format!("{place}: {run} × ({outer} − 1) + {inner} = ");
    el("div.worksheet.factors")
        .style("--lines", 14)
        .children([0, 1].map(table))
        .child(answer(sentence, square.get(row, column)))
}

fn answer<A>(sentence: String, number: i64) -> Html<A> {
    el("p")
        .child(sentence)
        .child(el("b").child(words::grouped(number)))
        .child(".")
}

pub fn heading<A>(scope: &str, span: usize, text: impl std::fmt::Display) -> Html<A> {
    el("th")
        .attr("scope", scope)
        .attr("colspan", span)
        .text(text)
}
