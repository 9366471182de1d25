//! Times the samplers and counts of hexagons, rectangles and boards. It runs natively and in wasm.
//! Each figure is the median of several runs.

mod measure;

use measure::{median_seconds, peak_bytes};
use squaredance::regions::{Board, Hexagon, Rectangle, Shape};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

/// The blocks of every order of the diamond that the hexagon is danced in.
fn blocks(hexagon: Hexagon) -> f64 {
    let orders = 1..=Shape::Hexagon(hexagon).order();
    orders.map(|order| f64::from(order * order)).sum()
}

fn hexagons() {
    let [small, large] = [100, 300].map(|side| Hexagon::new(side, side, side).unwrap());
    let before = peak_bytes();
    let [usual, long] =
        [(9, small), (3, large)].map(|(runs, it)| median_seconds(runs, || it.sample(1).unwrap()));
    let cost = usual / blocks(small);
    println!(
        "hexagon of side 100  {:7.0} ms, {:.1} ns a block (target 200 ms)",
        usual * 1e3,
        cost * 1e9
    );
    println!(
        "hexagon of side 300  {:7.0} ms, {:.2} times that cost a block (target 1.5)",
        long * 1e3,
        long / blocks(large) / cost
    );
    if let Some((before, after)) = before.zip(peak_bytes()) {
        // A block has four weights, each of 8 bytes.
        let weights = 32.0 * f64::from(Shape::Hexagon(large).order().pow(2));
        println!(
            "  it takes {:.0} MB; a bit a block and the weights of one order are {:.0} MB",
            (after - before) / 1e6,
            (blocks(large) / 8.0 + weights) / 1e6
        );
    }
}

fn rectangles() {
    let square = Rectangle::new(500, 500).unwrap();
    println!(
        "rectangle 500 x 500  {:7.0} ms to sample, {:.0} ms to count",
        median_seconds(3, || square.sample(1).unwrap()) * 1e3,
        median_seconds(1, || square.count().unwrap()) * 1e3
    );
}

fn boards() {
    for (side, target, runs) in [(32, 100, 9), (64, 3000, 3)] {
        // Two holes in each patch of 8 x 8, one of each colour.
        let has = |(row, column)| ![(2, 2), (5, 4)].contains(&(row % 8, column % 8));
        for (name, board) in [
            ("whole", Board::rectangle(side, side)),
            ("with holes", Board::from_fn(side, side, has)),
            ("a diamond", Board::diamond(side / 2)),
        ] {
            let board = board.unwrap();
            let both = median_seconds(runs, || (board.count(), board.sample(1).unwrap()));
            println!("board {side} x {side}, {name}");
            println!(
                "  counted and sampled {:6.0} ms (target {target} ms)",
                both * 1e3
            );
            println!(
                "  chances {:.0} ms; the verdict that follows each stroke {:.2} ms",
                median_seconds(runs, || board.chances().unwrap()) * 1e3,
                median_seconds(9, || board.forced(&[]).unwrap()) * 1e3
            );
        }
    }
}

fn main() {
    hexagons();
    rectangles();
    boards();
}
