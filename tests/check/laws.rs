//! What must be true of any input at all. The fuzzer uses these too.

use squaredance::aztec::Weights;
use squaredance::magic::read::{read, read_partial, read_problems};
use squaredance::magic::{Square, standard};
use squaredance::regions::Board;

/// A message is printable, and names a line that exists. What it quotes is in the text. A square
/// reads back as itself, has the sum that is claimed, and shares its standard form with its turns.
/// Weights and boards read back as themselves too, and every answer to a puzzle is magic.
pub fn of_the_reader(bytes: &[u8]) {
    let messages = match read(bytes) {
        Err(error) => vec![error.to_string()],
        Ok(reading) => {
            assert!(!reading.squares.is_empty());
            reading.squares.iter().for_each(of_a_square);
            reading.notes
        }
    };
    let with_blanks =
        read_partial(bytes).map_or_else(|error| vec![error.to_string()], |reading| reading.notes);
    let as_text = String::from_utf8_lossy(bytes);
    if let Ok(weights) = as_text.parse::<Weights>() {
        assert_eq!(weights.to_string().parse(), Ok(weights));
    }
    if let Ok(board) = as_text.parse::<Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    for mut problem in read_problems(bytes)
        .into_iter()
        .flat_map(|it| it.problems)
        .take(2)
    {
        problem.limit = 100;
        if problem.grid.order() < 4
            && let Ok(solution) = problem.solve()
        {
            assert!(solution.squares.iter().all(|it| it.properties().magic));
            assert!(!solution.summary().is_empty() && solution.reasons().len() < 12);
        }
    }
    // Zero bytes may mean a wider encoding, whose lines these laws do not count.
    let text = str::from_utf8(bytes)
        .ok()
        .filter(|text| !text.contains('\0'));
    for message in messages.iter().chain(&with_blanks) {
        assert!(!message.contains(char::is_control), "{message:?}");
        text.into_iter()
            .for_each(|text| of_a_message(message, text));
    }
}

fn of_a_message(message: &str, text: &str) {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text
        .split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
        .collect();
    let Some((line, clause)) = message
        .get(4..)
        .and_then(|rest| rest.trim().split_once(": "))
    else {
        return;
    };
    let Ok(line) = line.parse::<usize>() else {
        return;
    };
    assert!((1..=lines.len()).contains(&line), "{message}");
    // The digits and letters that begin the first quotation begin on that line.
    let quotation = clause
        .split_once('“')
        .map_or("", |(_, quotation)| quotation);
    let start = quotation
        .split(|c: char| !c.is_ascii_alphanumeric())
        .next()
        .unwrap();
    assert!(
        lines[line - 1]
            .replace(['\u{feff}', '\x1a'], "")
            .contains(start),
        "{message}"
    );
}

fn of_a_square(square: &Square) {
    let cells: Vec<String> = square.cells().iter().map(i64::to_string).collect();
    let again = read(cells.join(",").as_bytes()).unwrap();
    let is_named_as_rival = || {
        again.notes.concat().contains(&format!(
            "could also be a square of order {}",
            square.order()
        ))
    };
    assert!(again.squares == [square.clone()] || is_named_as_rival());

    let order = square.order();
    let sum = |cell: &dyn Fn(usize) -> i64| (0..order).map(|at| i128::from(cell(at))).sum::<i128>();
    let both = |line| {
        [
            sum(&|at| square.get(line, at)),
            sum(&|at| square.get(at, line)),
        ]
    };
    let sums: Vec<i128> = (0..order).flat_map(both).collect();
    let shared = sums.iter().all(|&sum| sum == sums[0]).then_some(sums[0]);
    assert_eq!(square.properties().sum, shared);

    let turned = standard::Symmetry::QuarterTurn.apply(square);
    assert_eq!(standard::form(&turned), standard::form(square));
}
