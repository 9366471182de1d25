//! Gaussian elimination, in whichever arithmetic the job needs.

/// A field to calculate in.
pub trait Arithmetic: Copy {
    type Number: Copy + Default + PartialEq;

    fn one(self) -> Self::Number;
    fn negative(self, number: Self::Number) -> Self::Number;
    fn product(self, one: Self::Number, other: Self::Number) -> Self::Number;
    fn inverse(self, number: Self::Number) -> Self::Number;
    /// How good a pivot the number makes. Zero has size 0.
    fn size(self, number: Self::Number) -> f64;
    /// `target -= factor * source`, which is where nearly all the time goes.
    fn subtract(self, target: &mut [Self::Number], factor: Self::Number, source: &[Self::Number]);
}

/// Makes the first `columns` columns upper triangular. Returns the factor that they give to the
/// determinant, or `None` if they are not independent.
pub fn eliminate<A: Arithmetic>(
    field: A,
    rows: &mut [Vec<A::Number>],
    columns: usize,
) -> Option<A::Number> {
    let mut determinant = field.one();
    for column in 0..columns {
        let size = |row: usize| field.size(rows[row][column]);
        let best = (column..rows.len())
            .reduce(|best, row| if size(row) > size(best) { row } else { best })
            .filter(|&best| size(best) > 0.0)?;
        if best != column {
            rows.swap(best, column);
            determinant = field.negative(determinant);
        }
        let (pivot, below) = rows[column..].split_first_mut()?;
        determinant = field.product(determinant, pivot[column]);
        clear_column(field, below, column, pivot, column + 1);
    }
    Some(determinant)
}

/// Takes from each row the multiple of `pivot` that would make it 0 in `column`. Only the entries
/// from `start` on are worked out.
pub fn clear_column<A: Arithmetic>(
    field: A,
    rows: &mut [Vec<A::Number>],
    column: usize,
    pivot: &[A::Number],
    start: usize,
) {
    let zero = A::Number::default();
    let inverse = field.inverse(pivot[column]);
    let end = pivot.iter().rposition(|&entry| entry != zero);
    let span = start..end.map_or(start, |last| start.max(last + 1));
    for row in rows.iter_mut().filter(|row| row[column] != zero) {
        let factor = field.product(row[column], inverse);
        field.subtract(&mut row[span.clone()], factor, &pivot[span.clone()]);
    }
}
