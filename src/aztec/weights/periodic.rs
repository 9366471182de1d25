//! The descent for a table that repeats (Propp, "Generalized domino-shuffling"). The weights of
//! every order then repeat in the same way, so one period of each is all that is worked out.

use super::Weights;
use super::table::Table;
use crate::aztec::wide::Wide;

/// What one block's weights come to.
#[derive(Clone, Copy)]
pub struct Coin {
    /// The chance that a hole there is filled vertically.
    pub vertical: f64,
    /// The weight of the two ways to fill it, together.
    pub total: Wide,
}

impl Table {
    /// One period of coins for each order, from the last down, without end.
    pub(in crate::aztec) fn coins(&self, bias: f64) -> impl Iterator<Item = Vec<Coin>> + use<> {
        let columns = self.columns;
        let period = self.blocks.len();
        let blocks = self.blocks.iter().map(|block| block.map(Wide::new));
        let mut blocks: Vec<[Wide; 4]> = blocks.map(Weights::with_bias(bias)).collect();
        std::iter::repeat_with(move || {
            let mut coins = Vec::with_capacity(period);
            for block in &mut blocks {
                let [north, south, east, west] = *block;
                let total = north * south + east * west;
                let vertical = (east * west / total).in_units_of(0);
                coins.push(Coin { vertical, total });
                *block = block.map(|side| side / total);
            }
            // Each domino of the order below takes the weight of the place that it slides to.
            let from = |at: usize, down, right| {
                &blocks[(at / columns + down) * columns % period + (at + right) % columns]
            };
            blocks = (0..period)
                .map(|at| {
                    [
                        from(at, 0, 0)[0],
                        from(at, 1, 1)[1],
                        from(at, 0, 1)[2],
                        from(at, 1, 0)[3],
                    ]
                })
                .collect();
            coins
        })
    }

    /// The total weight of all tilings is the product of the totals of every block of every order.
    pub(in crate::aztec) fn log_total_weight(&self, bias: f64, last_order: u32) -> f64 {
        let (rows, columns) = self.size();
        let of_order = |(order, coins): (usize, Vec<Coin>)| -> f64 {
            let repeats = |first, period| order.saturating_sub(first).div_ceil(period) as f64;
            let of_block = |(at, coin): (usize, &Coin)| {
                repeats(at / columns, rows) * repeats(at % columns, columns) * coin.total.ln()
            };
            coins.iter().enumerate().map(of_block).sum()
        };
        let orders = (1..=last_order as usize).rev();
        orders.zip(self.coins(bias)).map(of_order).sum()
    }
}
