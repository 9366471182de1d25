//! Shows that reading and judging grow in step with the input, from order 100 to order 1000.

use squaredance::magic::construct::Construction;
use squaredance::magic::{Square, read::read};
use std::hint::black_box;
use web_time::Instant;

/// A name, then what goes before the table, between cells, between rows and after the table.
const FORMS: [[&str; 5]; 6] = [
    ["text", "", " ", "\n", ""],
    ["CSV with labels", "Title\nrow,", ",", "\r\nrow,", ""],
    ["JSON", "[[", ", ", "],\n[", "]]"],
    ["a number to a line", "", "\n", "\n", ""],
    [
        "LaTeX",
        "\\begin{matrix}",
        " & ",
        " \\\\\n",
        "\\end{matrix}",
    ],
    [
        "HTML",
        "<table><tr><td>",
        "</td><td>",
        "\n<tr><td>",
        "</table>",
    ],
];

fn written(square: &Square, [_, open, between, row_end, close]: [&str; 5]) -> String {
    let row = |row: &[i64]| {
        row.iter()
            .map(i64::to_string)
            .collect::<Vec<_>>()
            .join(between)
    };
    let rows: Vec<String> = square.rows().map(row).collect();
    format!("{open}{}{close}", rows.join(row_end))
}

fn best_milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..5).map(once).fold(f64::INFINITY, f64::min)
}

/// A growth of 1 means that the cost of each byte, or cell, is the same at both orders.
fn show(name: &str, unit: &str, [small, large]: [f64; 2], sizes: [usize; 2]) {
    let growth = (large / sizes[1] as f64) / (small / sizes[0] as f64);
    println!("{name:<26}{small:>9.2} {unit}{large:>10.1} {unit}{growth:>9.2}");
}

/// The most memory that this program holds when all it does is read one square. Linux only.
fn peak_megabytes(order: usize) -> Option<f64> {
    let mut child = std::process::Command::new(std::env::current_exe().ok()?);
    let output = child.args(["--peak", &order.to_string()]).output().ok()?;
    let kilobytes: f64 = String::from_utf8(output.stdout).ok()?.trim().parse().ok()?;
    Some(kilobytes / 1024.0)
}

fn print_peak(order: usize) -> Option<()> {
    let peak = || -> Option<u64> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    black_box(read(b"1 2\n3 4").ok()?.squares[0].properties());
    let before = peak()?;
    let text = magic(order).to_string();
    black_box(read(text.as_bytes()).ok()?.squares[0].properties());
    println!("{}", peak()? - before);
    Some(())
}

fn magic(order: usize) -> Square {
    Construction::of_order(order).unwrap().square()
}

fn main() {
    if let [_, flag, order] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--peak"
    {
        order.parse().ok().and_then(print_peak);
        return;
    }
    let squares = [100, 1000].map(magic);
    println!(
        "{:<26}{:>12}{:>13}{:>9}",
        "", "order 100", "order 1000", "growth"
    );
    for form in FORMS {
        let texts = squares.each_ref().map(|square| written(square, form));
        for (text, square) in texts.iter().zip(&squares) {
            assert!(read(text.as_bytes()).unwrap().squares[0] == *square);
        }
        let times = texts
            .each_ref()
            .map(|text| best_milliseconds(|| read(text.as_bytes())));
        show(
            &format!("read {}", form[0]),
            "ms",
            times,
            texts.map(|text| text.len()),
        );
    }
    let times = squares
        .each_ref()
        .map(|square| best_milliseconds(|| square.properties()));
    show("judge", "ms", times, [100 * 100, 1000 * 1000]);
    if let (Some(small), Some(large)) = (peak_megabytes(100), peak_megabytes(1000)) {
        let sizes = squares.map(|square| square.to_string().len());
        show("peak memory, text", "MB", [small, large], sizes);
    }
}
