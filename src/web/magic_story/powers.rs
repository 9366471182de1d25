//! The figures on squaring and cubing.

use super::service::{Counts, LINE_ORDERS};
use super::slate::{self, fair_share, slate, tiles, total};
use crate::magic::construct::Construction;
use crate::magic::{Line, Square};
use crate::picture::palette::{LOW_TO_HIGH, ramp};
use crate::web::prelude::*;
use essay::{Figure, Prediction, dial};
use std::rc::Rc;
use words::grouped;

/// Guesses at how many lines with the magic sum there are for each series, at order 8.
const ODDS: [u64; 3] = [10, 1000, 1_000_000];
const DOTS_ACROSS: u64 = 42;

#[derive(Serialize, Deserialize)]
pub struct Powers {
    stays_magic: Prediction<bool>,
    odds: Prediction<u64>,
    order: u32,
    power: u32,
}

#[derive(Clone)]
pub enum Action {
    StaysMagic(Prediction<bool>),
    Odds(Prediction<u64>),
    Order(u32),
    Power(u32),
}

impl Powers {
    pub fn open(work: &mut Link) -> Self {
        Self {
            stays_magic: Prediction::read(work, "squared", &[true, false]),
            odds: Prediction::read(work, "odds", &ODDS),
            order: *LINE_ORDERS.end() as u32,
            power: 1,
        }
    }

    pub fn write(&self, work: Link) -> Link {
        let work = self.stays_magic.write(work, "squared", &[true, false]);
        self.odds.write(work, "odds", &ODDS)
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::StaysMagic(guess) => self.stays_magic = guess,
            Action::Odds(guess) => self.odds = guess,
            Action::Order(order) => self.order = order,
            Action::Power(power) => self.power = power,
        }
    }

    /// Behind each number is a bar of that length, which grows into a square of that area.
    pub fn squared(&self) -> Figure<Action> {
        let square = Construction::LO_SHU.square();
        let is_asking = self.stays_magic.is_open();
        let power = if is_asking { 1 } else { 2 };
        let tile = |number: i64| {
            let area = el("i").style("--side", number);
            el("span.tile.area")
                .child(area)
                .child(el("span").text(number.pow(power)))
        };
        let picture = slate(3)
            .class("strict", true)
            .class("squared", !is_asking)
            .child(tiles(&square, &tile))
            .child(slate::sums(&square, power));
        let totals = || Line::main(3).map(|line| total(&square, line, 2));
        let caption = match (totals().min(), totals().max()) {
            (Some(least), Some(most)) if !is_asking => {
                format!("The magic is gone. The sums now run from {least} to {most}.")
            }
            _ => "When each number is squared, will the lines still agree?".into(),
        };
        let control = self
            .stays_magic
            .view([("They will", true), ("They will not", false)]);
        Figure::new(picture, caption, control.map(Action::StaysMagic))
            .opens_in("Check", Link::to_check(&square).with("show", "bimagic"))
            .succeeding(self.stays_magic == Prediction::Made(false))
            .asking(is_asking)
    }

    /// A dot for each line with the magic sum, for as many as it takes to meet one series.
    pub fn rare(&self, counts: Option<&Counts>) -> Figure<Action> {
        let order = self.order;
        let is_asking = self.odds.is_open();
        let lines = counts.and_then(|it| it.lines_of(order as usize));
        let shown = lines.filter(|_| !is_asking);
        let dots = shown.map_or(0, |it| it.odds().unwrap_or(it.magic));
        let dot = |at: u64| format!("M{} {}h0", at % DOTS_ACROSS, at / DOTS_ACROSS);
        let survivor = shown
            .filter(|it| it.series > 0)
            .map(|_| el("path.survivor").attr("d", dot(dots * 5 / 9)));
        let field = el("svg.odds")
            .attr("viewBox", format_args!("-1 -1 {} 24", DOTS_ACROSS + 1))
            .attr("aria-hidden", true)
            .child(el("path").attr("d", String::from_iter((0..dots).map(dot))))
            .child(survivor);
        let row = |name: String, count: Option<u64>| {
            let count = count.map_or("?".into(), grouped);
            el("tr")
                .child(el("th").child(name))
                .child(el("td").child(count))
        };
        let [sum, squares] = [1, 2].map(|power| grouped(fair_share(order as usize, power)));
        let table = el("table.figures").child(
            el("tbody")
                .child(row(
                    format!("Sets of {order} that add to {sum}"),
                    lines.map(|it| it.magic),
                ))
                .child(row(
                    format!("…and whose squares add to {squares}"),
                    shown.map(|it| it.series),
                )),
        );
        let caption = match shown.map(|it| it.odds()) {
            None => format!(
                "At order {order}, about how many of the lines with the magic sum survive squaring?"
            ),
            Some(None) => format!("At order {order}, not one survives."),
            Some(Some(odds)) => format!(
                "At order {order}, about one line in {} survives.",
                grouped(odds)
            ),
        };
        let guesses = ODDS.map(|odds| (format!("1 in {}", grouped(odds)), odds));
        let orders = [*LINE_ORDERS.start() as u32, *LINE_ORDERS.end() as u32];
        let control = el("div.stack")
            .child(self.odds.view(guesses).map(Action::Odds))
            .child((!is_asking).then(|| dial("Order", order, orders, order).map(Action::Order)));
        let picture = el("div.rare")
            .child(table)
            .child((!is_asking).then_some(field));
        Figure::new(picture, caption, control).asking(is_asking)
    }

    /// `square` is the trimagic one that `seed` gives.
    pub fn cubes(&self, square: &Square, seed: u64) -> Figure<Action> {
        let power = self.power;
        let control = dial("Power", power, [1, 4], power).map(Action::Power);
        let order = square.order();
        let wanted = fair_share(square.order(), power);
        let pixel = |&number: &i64| {
            let share = (number as f32 / square.cells().len() as f32).powi(power as i32);
            let [red, green, blue] = ramp(&LOW_TO_HIGH, share);
            [red, green, blue, 255]
        };
        let pixels = Rc::new(square.cells().iter().flat_map(pixel).collect());
        let canvas = el("canvas.cells")
            .attr("role", "img")
            .label(format_args!(
                "A trimagic square of order {order}, as colours"
            ))
            .drawing(Drawing::of_pixels(order as u32, pixels));
        let misses =
            Vec::from_iter(Line::main(order).map(|line| total(square, line, power) - wanted));
        // The misses are tiny beside the sums, so they are drawn to a scale of their own.
        let mut sizes = Vec::from_iter(misses.iter().map(|miss| miss.abs()));
        sizes.sort_unstable();
        let typical = sizes[sizes.len() / 2].max(1);
        let bars = misses.iter().map(|&miss| {
            el("i").class("right", miss == 0).style(
                "width",
                format_args!("{}%", (60 + 14 * miss / typical).clamp(5, 100)),
            )
        });
        let raised = ["As they are", "Squared", "Cubed", "To the fourth power"][power as usize - 1];
        let all = misses.len();
        let wrong = misses.iter().filter(|&&miss| miss != 0).count();
        let caption = match wrong {
            0 => format!(
                "{raised}, the numbers add to {} in all {all} lines.",
                grouped(wanted)
            ),
            _ => format!(
                "{raised}, the magic ends: {wrong} of the {all} lines miss. The misses are magnified."
            ),
        };
        let link = Link::to("bimagic")
            .with("order", order)
            .with("seed", seed)
            .with("trimagic", 1);
        let picture = el("div.cubes")
            .child(canvas)
            .child(el("div.bars").children(bars));
        Figure::new(picture, caption, control)
            .opens_in("Bimagic", link)
            .succeeding(wrong == 0)
    }
}
