//! Squares, puzzles, boards and weights in random layouts, half of them with one slip. Each must
//! come back as it was written or be refused, and a clean one must not be refused.

use crate::layouts::{CAPTIONS, LISTS, Layout, TABLES, laid_out};
use squaredance::aztec::Weights;
use squaredance::magic::construct::Construction;
use squaredance::magic::read::{read_exact, read_problems};
use squaredance::regions::Board;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

type Rows = Vec<Vec<String>>;

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn rows(
        &mut self,
        height: usize,
        width: usize,
        mut cell: impl FnMut(&mut Self, usize) -> String,
    ) -> Rows {
        let mut row = |row| (0..width).map(|at| cell(self, row * width + at)).collect();
        (0..height).map(&mut row).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Square,
    Puzzle,
    Board,
    Weights,
}

const BLANKS: [&str; 10] = ["_", "?", "x", "-", "*", ".", "None", "NaN", "null", ""];
const MARKS: [[&str; 2]; 6] = [
    ["#", "."],
    ["1", "0"],
    ["X", "-"],
    ["O", "."],
    ["■", "□"],
    ["True", "False"],
];
const WEIGHTS: [&str; 9] = [
    "1",
    "0.5",
    "12",
    "1/4",
    "0.125",
    "2.5",
    "1e-3",
    "7/2",
    "1:2:0.5:3",
];
/// Rows of a board with nothing between their marks.
const PACKED: [Layout; 4] = [
    ["", "", "", "", "\n", ""],
    ["```\n", "  ", "", "", "\n", "\n```"],
    ["[", "\"", "", "\"", ", ", "]"],
    ["rows = [\n", "    '", "", "'", ",\n", "\n]"],
];
const WORDY_TITLES: [&str; 6] = [
    "",
    "",
    "My table",
    "Table 2",
    "Made on 2024-01-05",
    "Trial 3 of 12 (final)",
];

fn square(dice: &mut Dice) -> Rows {
    let order = 3 + dice.below(6);
    let magic = Construction::of_order(order).unwrap().square();
    let (is_magic, form, shift) = (
        dice.below(2) == 0,
        dice.below(5),
        dice.pick(&[0, 0, 100, -20]),
    );
    dice.rows(order, order, |dice, at| {
        let random = 2 + dice.below(500) as i64;
        let number = shift + if is_magic { magic.cells()[at] } else { random };
        match form {
            0 => format!("{number}/1009"),
            1 => format!("{}.25", number.abs()),
            _ => number.to_string(),
        }
    })
}

fn contents(kind: Kind, dice: &mut Dice, layout: Layout) -> Rows {
    let (height, width) = (2 + dice.below(6), 2 + dice.below(6));
    match kind {
        Kind::Square => square(dice),
        Kind::Puzzle => {
            // An empty cell needs separators to show it, and no padding round the table.
            let has_fields = [",", "\t", "</td>\n<td class=\"c1\">", " | "].contains(&layout[2]);
            let takes_empty = has_fields && TABLES.contains(&layout);
            let blank = dice.pick(&BLANKS[..BLANKS.len() - usize::from(!takes_empty)]);
            let mut rows = square(dice);
            for cell in rows.iter_mut().flatten().skip(1) {
                if dice.below(2) == 0 {
                    *cell = blank.into();
                }
            }
            rows[1][1] = blank.into();
            rows
        }
        Kind::Board => {
            let marks = dice.pick(&MARKS[..MARKS.len() - usize::from(layout[2].is_empty())]);
            dice.rows(height, width, |dice, at| {
                marks[usize::from(at > 0 && dice.below(3) == 0)].into()
            })
        }
        Kind::Weights => dice.rows(height, width, |dice, _| dice.pick(&WEIGHTS).into()),
    }
}

fn slip(rows: &mut Rows, dice: &mut Dice) {
    let row = dice.below(rows.len());
    let at = dice.below(rows[row].len());
    match dice.below(6) {
        0 => drop(rows[row].remove(at)),
        1 => {
            let cell = rows[row][at].clone();
            rows[row].insert(at, cell);
        }
        2 => drop(rows.remove(row)),
        3 => rows.insert(row, rows[row].clone()),
        _ => {
            rows[row][at] = dice
                .pick(&["2O", "#REF!", "...", "5-", "abc", "3..5"])
                .into()
        }
    }
}

/// Puts a heading above the rows and a name before each, as a data frame does.
fn labelled(rows: &Rows, width: usize, dice: &mut Dice) -> Rows {
    let styles: [fn(usize) -> String; 4] = [
        |at| at.to_string(),
        |at| (at + 1).to_string(),
        |at| format!("V{}", at + 1),
        |at| char::from(b'A' + at as u8).into(),
    ];
    let (heading, name) = (dice.pick(&styles), dice.pick(&styles));
    let top = [String::new()].into_iter().chain((0..width).map(heading));
    let named = |(at, row): (usize, &Vec<String>)| [&[name(at)], &row[..]].concat();
    [top.collect()]
        .into_iter()
        .chain(rows.iter().enumerate().map(named))
        .collect()
}

/// A table that is not square may be a square with empty rows and columns round it.
fn without_padding(mut rows: Rows) -> Rows {
    let is_empty = |row: &Vec<String>| row.iter().all(String::is_empty);
    while rows.len() > rows[0].len() && rows.last().is_some_and(is_empty) {
        rows.pop();
    }
    let is_padded =
        |row: &Vec<String>| row.len() > rows.len() && row.last().is_some_and(String::is_empty);
    if rows.iter().all(is_padded) {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    rows
}

/// What the rows mean, in the form that the reader's result is shown in, if they mean anything.
fn meaning(kind: Kind, rows: &Rows) -> Option<String> {
    let is_square = matches!(kind, Kind::Square | Kind::Puzzle);
    let width = if is_square { rows.len() } else { rows[0].len() };
    let number = |cell: &str| match cell.split_once('/') {
        Some((over, under)) => Some(over.parse::<f64>().ok()? / under.parse::<f64>().ok()?),
        None => cell.parse().ok(),
    };
    let cell = |cell: &String| match kind {
        Kind::Puzzle if BLANKS.contains(&cell.as_str()) => Some("_".into()),
        Kind::Square | Kind::Puzzle => number(cell).map(|_| cell.clone()),
        Kind::Board => {
            let place = MARKS
                .iter()
                .find_map(|marks| marks.iter().position(|it| it == cell))?;
            Some(["#", "."][place].into())
        }
        Kind::Weights if cell.contains(':') => Some(cell.clone()),
        Kind::Weights => number(cell).map(|it| it.to_string()),
    };
    let (between, end) = match kind {
        Kind::Square | Kind::Puzzle => (" ", "\n"),
        Kind::Board => ("", "\n"),
        Kind::Weights => (",", ";"),
    };
    let row = |row: &Vec<String>| {
        let cells: Vec<String> = row.iter().map(cell).collect::<Option<_>>()?;
        (cells.len() == width).then(|| cells.join(between))
    };
    Some(rows.iter().map(row).collect::<Option<Vec<_>>>()?.join(end))
}

fn read(kind: Kind, text: &str) -> Result<String, String> {
    fn shown<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
        items
            .into_iter()
            .map(|it| it.to_string())
            .collect::<String>()
            .trim_end()
            .into()
    }
    match kind {
        Kind::Square => read_exact(text.as_bytes())
            .map(|it| shown(it.grids))
            .map_err(|it| it.to_string()),
        Kind::Puzzle => {
            let reading = read_problems(text.as_bytes()).map_err(|it| it.to_string())?;
            Ok(shown(reading.problems.iter().map(|it| it.given())))
        }
        Kind::Board => text
            .parse::<Board>()
            .map(|it| shown([it]))
            .map_err(|it| it.to_string()),
        Kind::Weights => text
            .parse::<Weights>()
            .map(|it| shown([it]))
            .map_err(|it| it.to_string()),
    }
}

/// What is wrong with the reading of the text that this seed gives, if anything is.
fn fault(seed: u64) -> Option<String> {
    let dice = &mut Dice(seed);
    let kind = [Kind::Square, Kind::Puzzle, Kind::Board, Kind::Weights][seed as usize % 4];
    let has_slip = seed / 4 % 2 == 1;
    // The last two lists are flat, which shows the shape of nothing but a square.
    let (layouts, titles): (Vec<Layout>, &[&str]) = match kind {
        Kind::Square | Kind::Puzzle => ([&TABLES[..], &LISTS[..]].concat(), &CAPTIONS[..7]),
        Kind::Board => (
            [&TABLES[..], &LISTS[..8], &PACKED, &PACKED].concat(),
            &WORDY_TITLES,
        ),
        Kind::Weights => ([&TABLES[..], &LISTS[..8]].concat(), &WORDY_TITLES),
    };
    let layout = dice.pick(&layouts);
    let mut rows = contents(kind, dice, layout);
    let width = rows[0].len();
    if has_slip {
        slip(&mut rows, dice);
    }
    let has_labels = TABLES.contains(&layout) && dice.below(3) == 0;
    let table = if has_labels {
        labelled(&rows, width, dice)
    } else {
        rows.clone()
    };
    let [title, note] = [(); 2].map(|()| dice.pick(titles));
    let text = format!("{title}\n{}\n{note}", laid_out(&table, layout));
    let text = text.replace('\n', dice.pick(&["\n", "\n", "\r\n"]));
    match read(kind, &text) {
        Ok(found) if Some(&found) == meaning(kind, &without_padding(rows)).as_ref() => None,
        Ok(found) => Some(format!("{kind:?} {seed} misread as {found:?}: {text:?}")),
        Err(_) if has_slip => None,
        Err(cause) => Some(format!("{kind:?} {seed} refused, {cause}: {text:?}")),
    }
}

fn none_is_misread(count: u64) {
    let mut faults: Vec<String> = (0..count).filter_map(fault).collect();
    faults.sort_by_key(String::len);
    let shortest = faults[..faults.len().min(40)].join("\n");
    assert!(
        faults.is_empty(),
        "{} of {count}:\n{shortest}",
        faults.len()
    );
}

#[test]
fn each_comes_back_as_written_or_is_refused() {
    none_is_misread(4000);
}

#[test]
#[ignore = "it takes a while: run it after changing a reader"]
fn so_do_a_hundred_thousand() {
    none_is_misread(100_000);
}
