//! The definitions, written as plainly as possible, for the fast code to be compared with.

use squaredance::magic::Square;

/// Every series of an order, in dictionary order.
pub fn series(order: i64) -> Vec<Vec<i64>> {
    fn extend(chosen: &mut Vec<i64>, left: [i64; 3], top: i64, found: &mut Vec<Vec<i64>>) {
        let [count, sum, squares] = left;
        if count == 0 {
            found.extend((sum == 0 && squares == 0).then(|| chosen.clone()));
            return;
        }
        let low = chosen.last().map_or(1, |last| last + 1);
        // Numbers from `low` to `top` with this sum have squares within these bounds.
        if sum * sum > count * squares || squares > (low + top) * sum - count * low * top {
            return;
        }
        let low = low.max(sum - (count - 1) * top);
        for next in low..=top.min(sum / count) {
            chosen.push(next);
            extend(
                chosen,
                [count - 1, sum - next, squares - next * next],
                top,
                found,
            );
            chosen.pop();
        }
    }
    let top = order * order;
    let total = |power| (1..=top).map(|number| number.pow(power)).sum::<i64>();
    let (wanted, mut found) = ([order, total(1) / order, total(2) / order], Vec::new());
    extend(&mut Vec::new(), wanted, top, &mut found);
    found
}

/// The groups that a series is in.
pub fn groups(series: &[i64]) -> Vec<u8> {
    let shows = |a: u32, b: u32, pattern| {
        let bits = |number: i64| ((number - 1) >> a & 1, (number - 1) >> b & 1);
        series.iter().filter(|&&x| bits(x) == pattern).count()
    };
    let patterns = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let balanced = (0..6).all(|a| (0..a).all(|b| patterns.iter().all(|&p| shows(a, b, p) == 2)));
    let keeps = |mask| {
        series
            .iter()
            .all(|x| series.contains(&(((x - 1) ^ mask) + 1)))
    };
    let masks = (1..).zip([15, 14, 13, 11, 7]);
    masks
        .filter(|&(_, mask)| balanced && keeps(mask))
        .map(|(group, _)| group)
        .collect()
}

/// All that the 8 symmetries and 192 line permutations make of an order-8 square.
pub fn transformations(square: &Square) -> Vec<Square> {
    let mut all = Vec::new();
    for code in 0..8_usize.pow(4) {
        let top = [0, 3, 6, 9].map(|shift| code >> shift & 7);
        let order: Vec<_> = top
            .into_iter()
            .chain(top.map(|at| 7 - at).into_iter().rev())
            .collect();
        if !(0..8).all(|line| order.contains(&line)) {
            continue;
        }
        for (mirror, transpose) in [(0, false), (0, true), (7, false), (7, true)] {
            let cell = |at: usize| {
                let (row, column) = if transpose {
                    (at % 8, at / 8)
                } else {
                    (at / 8, at % 8)
                };
                square.get(order[row], order[column ^ mirror])
            };
            all.push(Square::new((0..64).map(cell).collect()).unwrap());
        }
    }
    all
}
