//! Reading and judging squares. The modules that need no operating system run in wasm too.

mod blanks;
mod exact;
mod forms;
mod generated;
mod laws;
mod layouts;
mod prose;
mod readings;
mod refusals;
mod sameness;
mod slips;

#[cfg(not(target_arch = "wasm32"))]
mod mixtures;
#[cfg(not(target_arch = "wasm32"))]
mod noise;
mod sessions;
#[cfg(not(target_arch = "wasm32"))]
mod sheets;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;

/// The cells of each square in `text`, which must be readable.
#[track_caller]
fn cells_in(text: impl AsRef<[u8]>) -> Vec<Vec<i64>> {
    let text = text.as_ref();
    laws::of_the_reader(text);
    match squaredance::magic::read::read(text) {
        Ok(reading) => reading
            .squares
            .iter()
            .map(|square| square.cells().to_vec())
            .collect(),
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(text)),
    }
}

/// The same cases on every run.
#[cfg(not(target_arch = "wasm32"))]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1514),
        failure_persistence: None,
        // Shrunk to zeros, a square is ambiguous, and fails for another reason.
        max_shrink_iters: 0,
        ..Default::default()
    }
}
