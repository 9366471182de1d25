//! Settles `1.125` and `1,125` by the decimal mark that the numbers round them use.

use super::number::{Form, Number};
use super::sheet::{Gap, Kind, Row, TextCell};
use super::spelling::Spelling;

pub fn settle(rows: &mut [Row]) {
    for block in rows.chunk_by_mut(|_, below| below.gap < Gap::CAPTION) {
        let has = |spelling| {
            let shows_it = |cell: &TextCell| {
                cell.kind == Kind::Number(spelling) && cell.written.denominator() > 1
            };
            block.iter().flat_map(Row::run).any(shows_it)
        };
        let has_point = has(Spelling::Plain);
        let has_comma = has(Spelling::DecimalComma);
        if has_point == has_comma {
            continue;
        }
        for cell in block.iter_mut().flat_map(|row| &mut row.cells) {
            let (spelling, denominator) = match cell.kind {
                Kind::Number(Spelling::PointAndThree) if has_point => (Spelling::Plain, 1000),
                Kind::Number(Spelling::PointAndThree) => (Spelling::Thousands, 1),
                Kind::Number(Spelling::CommaAndThree) if has_point => (Spelling::Thousands, 1),
                Kind::Number(Spelling::CommaAndThree) => (Spelling::DecimalComma, 1000),
                _ => continue,
            };
            let number = Number::new(cell.written.numerator(), denominator, Form::Decimal);
            cell.kind = Kind::Number(spelling);
            cell.written = number.unwrap_or(cell.written);
        }
    }
}
