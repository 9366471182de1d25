//! Statistics over many tilings, for testing the laws by experiment.

use super::frozen::Frozen;
use super::laws::{Ellipse, FrozenEdge, Position};
use super::{Direction, Tiling};
use serde::{Deserialize, Serialize};

/// The mean of some measurements, and how well it is known.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Estimate {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Estimate {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count
    }

    pub fn variance(&self) -> f64 {
        ((self.sum_of_squares - self.sum * self.mean()) / (self.count - 1.0).max(1.0)).max(0.0)
    }

    /// One measurement says nothing of its own error.
    pub fn standard_error(&self) -> Option<f64> {
        (self.count > 1.0).then(|| (self.variance() / self.count).sqrt())
    }

    pub fn count(&self) -> u32 {
        self.count as u32
    }
}

/// The measured width and height of the unfrozen region, at one bias.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct SweepPoint {
    pub bias: f64,
    pub width: Estimate,
    pub height: Estimate,
}

impl SweepPoint {
    pub fn add(&mut self, tiling: &Tiling) {
        let measures = Frozen::of(tiling).measures();
        self.width.add(measures.width);
        self.height.add(measures.height);
    }
}

/// How many frozen regions, of any of the four, ended at each distance from the centre.
#[derive(Clone, Serialize, Deserialize)]
pub struct Edges(Vec<u32>);

/// One bar of the histogram of [`Edges`].
pub struct Bar {
    /// The least distance in it.
    pub distance: u32,
    pub count: u32,
    /// Its middle as [`FrozenEdge`] scales it, and the share of edges in each unit of that.
    pub scaled: f64,
    pub density: f64,
}

impl Edges {
    pub fn new(order: u32) -> Self {
        Self(vec![0; order as usize + 1])
    }

    pub fn add(&mut self, tiling: &Tiling) {
        let frozen = Frozen::of(tiling);
        for side in Direction::ALL {
            self.0[frozen.distance(side) as usize] += 1;
        }
    }

    pub fn law(&self) -> FrozenEdge {
        FrozenEdge {
            order: self.0.len() as u32 - 1,
        }
    }

    /// Bars of `width` distances each. Odd and even ones are not equally likely, so a width of 1 gives a comb.
    pub fn bars(&self, width: u32) -> impl Iterator<Item = Bar> {
        let law = self.law();
        let total = f64::from(self.0.iter().sum::<u32>());
        let bars = (0..)
            .zip(self.0.chunks(width as usize))
            .map(move |(bar, counts)| {
                let distance = bar * width;
                let count = counts.iter().sum();
                Bar {
                    distance,
                    count,
                    scaled: law.scaled(f64::from(distance) + f64::from(width - 1) / 2.0),
                    density: f64::from(count) / total * law.unit() / f64::from(width),
                }
            });
        bars.filter(|bar| bar.count > 0)
    }

    /// The mean and variance of the scaled distance.
    pub fn scaled(&self) -> Estimate {
        let mut estimate = Estimate::default();
        for bar in self.bars(1) {
            (0..bar.count).for_each(|_| estimate.add(bar.scaled));
        }
        estimate
    }
}

/// How often north-going dominoes occur, in a grid of bins over the diamond's blocks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Average {
    pub order: u32,
    pub bias: f64,
    pub samples: u32,
    /// Bins along each side.
    pub side: u32,
    counts: Vec<u32>,
}

/// One bin of an [`Average`].
pub struct Bin {
    pub x: f64,
    pub y: f64,
    pub measured: f64,
    /// The arctangent law, at the bin's centre.
    pub predicted: f64,
}

impl Average {
    /// `side` is cut down to the order, so that no bin is empty.
    pub fn new(order: u32, bias: f64, side: u32) -> Self {
        let side = side.min(order);
        Self {
            order,
            bias,
            samples: 0,
            side,
            counts: vec![0; (side * side) as usize],
        }
    }

    pub fn add(&mut self, tiling: &Tiling) {
        self.samples += 1;
        let bin_of: Vec<u32> = (0..self.order)
            .map(|at| at * self.side / self.order)
            .collect();
        for i in 0..self.order {
            let row = &mut self.counts[(bin_of[i as usize] * self.side) as usize..];
            for (word, bits) in (0..).zip(tiling.words(Direction::North, i)) {
                super::tiling::set_bits(bits)
                    .for_each(|bit| row[bin_of[(32 * word + bit) as usize] as usize] += 1);
            }
        }
    }

    /// Row by row, like the blocks.
    pub fn bins(&self) -> impl Iterator<Item = Bin> {
        let order = f64::from(self.order);
        // A bin's middle block, and how many blocks it spans.
        let span = |bin: u32| {
            let [start, end] =
                [bin, bin + 1].map(|edge| f64::from((edge * self.order).div_ceil(self.side)));
            ((start + end - 1.0) / 2.0, end - start)
        };
        (0..).zip(&self.counts).map(move |(at, &count)| {
            let ((i, rows), (j, columns)) = (span(at / self.side), span(at % self.side));
            // A north domino's centre is half a cell above its block's.
            let (x, y) = ((j - i) / order, (order - 0.5 - i - j) / order);
            let measured = f64::from(count) / (rows * columns * f64::from(self.samples));
            Bin {
                x,
                y,
                measured,
                predicted: Ellipse { bias: self.bias }.north_share(Position { x, y }),
            }
        })
    }
}
