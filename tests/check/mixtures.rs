//! Random squares, written in random mixtures of forms, are read back.

use crate::layouts::{CAPTIONS, LISTS, TABLES, laid_out};
use proptest::prelude::*;
use proptest::sample::select;
use squaredance::magic::read::read;

#[derive(Clone, Debug)]
struct Written {
    cells: Vec<i64>,
    text: String,
}

#[derive(Clone, Copy, Debug)]
enum Labels {
    None,
    Words,
    CountingFrom(usize),
}

const LABELS: [Labels; 4] = [
    Labels::None,
    Labels::Words,
    Labels::CountingFrom(0),
    Labels::CountingFrom(1),
];

fn cells() -> impl Strategy<Value = Vec<i64>> {
    let largest = 10i64.pow(18);
    let ranges = select(vec![(0, 99), (100, 999), (-500, 500), (-largest, largest)]);
    (3..10usize, ranges)
        .prop_flat_map(|(order, (low, high))| prop::collection::vec(low..=high, order * order))
}

fn grid(cells: &[i64], labels: Labels, sums: [bool; 2]) -> Vec<Vec<String>> {
    let order = cells.len().isqrt();
    let mut rows: Vec<Vec<i64>> = cells.chunks(order).map(<[i64]>::to_vec).collect();
    if sums[0] {
        rows.push(
            (0..order)
                .map(|column| rows.iter().map(|row| row[column]).sum())
                .collect(),
        );
    }
    if sums[1] {
        rows[..order]
            .iter_mut()
            .for_each(|row| row.push(row.iter().sum()));
    }
    let mut rows: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.iter().map(i64::to_string).collect())
        .collect();
    let label = |at: usize| match labels {
        Labels::None => None,
        _ if at >= order => Some("Sum".to_owned()),
        Labels::Words => Some(format!("r{at}")),
        Labels::CountingFrom(first) => Some((first + at).to_string()),
    };
    for (at, row) in rows.iter_mut().enumerate() {
        row.splice(..0, label(at));
    }
    if label(0).is_some() {
        rows.insert(
            0,
            [String::new()]
                .into_iter()
                .chain((0..order).filter_map(label))
                .collect(),
        );
    }
    rows
}

fn written() -> impl Strategy<Value = Written> {
    let table = (select(&TABLES), select(&LABELS), any::<[bool; 2]>());
    let list = (select(&LISTS), Just(Labels::None), Just([false; 2]));
    let form = prop_oneof![2 => table, 1 => list];
    (cells(), form, select(&CAPTIONS), select(&CAPTIONS)).prop_map(
        |(cells, (layout, labels, sums), title, note)| {
            let table = laid_out(&grid(&cells, labels, sums), layout);
            Written {
                text: format!("{title}\n{table}\n{note}"),
                cells,
            }
        },
    )
}

fn encoded(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(crate::seeded(10_000))]

    #[test]
    fn what_is_written_is_read_back(
        squares in prop::collection::vec(written(), 1..4),
        line_end in select(&["\n", "\r\n", "\r"]),
        encoding in 0..4u8,
    ) {
        let texts: Vec<&str> = squares.iter().map(|square| square.text.as_str()).collect();
        let text = texts.join("\n\n\n");
        let reading = read(&encoded(&text.replace('\n', line_end), encoding));
        prop_assert!(reading.is_ok(), "{reading:?}\n{text}");
        let found = reading.unwrap().squares;
        let expected = squares.iter().map(|square| &square.cells[..]);
        prop_assert!(found.iter().map(|square| square.cells()).eq(expected), "{found:?}\n{text}");
    }

    /// The worst fault would be to read some other square instead.
    #[test]
    fn a_spoilt_cell_is_refused(
        cells in cells(),
        layout in select([&TABLES[..], &LISTS[..]].concat()),
        title in select(&CAPTIONS),
        place in any::<prop::sample::Index>(),
        spoilt in select(&["", "x", "1O", "2.5", "?", "1/2"]),
    ) {
        let mut rows = grid(&cells, Labels::None, [false; 2]);
        let (at, order) = (place.index(cells.len()), rows.len());
        rows[at / order][at % order] = spoilt.into();
        let text = format!("{title}\n{}", laid_out(&rows, layout));
        let reading = read(text.as_bytes());
        prop_assert!(reading.as_ref().is_err_and(|error| error.line().is_some()), "{reading:?}\n{text}");
    }

    /// Numbering or sums could take the place of the row that is spoilt.
    #[test]
    fn a_spoilt_cell_inside_margins_is_refused(
        cells in cells(),
        layout in select(&TABLES),
        title in select(&CAPTIONS),
        (labels, sums) in (select(&LABELS), any::<[bool; 2]>()),
        place in any::<prop::sample::Index>(),
        spoilt in select(&["x", "1O", "2.5", "?", "#REF!"]),
    ) {
        let mut rows = grid(&cells, labels, sums);
        let (at, order) = (place.index(cells.len()), cells.len().isqrt());
        let margin = usize::from(!matches!(labels, Labels::None));
        rows[margin + at / order][margin + at % order] = spoilt.into();
        let text = format!("{title}\n{}", laid_out(&rows, layout));
        let reading = read(text.as_bytes());
        prop_assert!(reading.is_err(), "{reading:?}\n{text}");
    }
}
