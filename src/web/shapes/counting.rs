//! The number of a region's tilings: the worker's side, and how the page words it.

use crate::regions::Region;
use crate::web::prelude::*;

/// A count with more digits than this is rounded in a caption.
const MOST_DIGITS: usize = 18;

/// Gives the number of tilings in decimal digits, so that the page needs no big integers.
#[derive(Default)]
pub struct Counting;

impl Service for Counting {
    const NAME: &str = "count-tilings";
    type Request = Region;
    type Progress = ();
    type Reply = String;

    fn run(&mut self, region: Region, outbox: &mut Outbox<Self>) -> Result<String, Halt> {
        Ok(region.count(&mut |_| outbox.progress(|| ()))?.to_string())
    }
}

/// "12,988,816 tilings", for the region that a caption is about.
pub fn tilings<A>(count: &Job<Counting>) -> Html<A> {
    let Some((_, digits)) = count.done() else {
        return el("span")
            .attr("aria-busy", count.is_running())
            .child("… tilings");
    };
    let noun = if digits == "1" { " tiling" } else { " tilings" };
    let number = match digits.get(..3).and_then(|first| first.parse::<u32>().ok()) {
        Some(first) if digits.len() > MOST_DIGITS => {
            let (rounded, power) = match (first + 5) / 10 {
                100 => (10, digits.len()),
                rounded => (rounded, digits.len() - 1),
            };
            let power = el("sup")
                .child(el("span.visually-hidden").child(" to the power "))
                .child(words::grouped(power));
            el("b")
                .text(format_args!(
                    "about {}.{}\u{a0}×\u{a0}10",
                    rounded / 10,
                    rounded % 10
                ))
                .child(power)
        }
        _ => el("b").child(words::grouped(digits)),
    };
    el("span").child(number).child(noun)
}
