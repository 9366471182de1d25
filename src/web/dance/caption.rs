//! The one sentence that says what is happening.

use super::feed::Frame;
use super::settings::Settings;
use crate::picture::View;
use crate::picture::close_up::{Moment, Phase};
use crate::words::{counted, grouped};

pub fn close_up(settings: &Settings, Moment { step, phase, .. }: Moment) -> String {
    let (order, holes) = (step.order, step.holes.len() as u64);
    match phase {
        _ if order == 0 => "The floor is empty. Press play, or step forward one phase.".to_owned(),
        Phase::Grow if order == 1 => "The dance starts with four empty cells.".to_owned(),
        Phase::Grow => format!("The diamond grows a ring of {} cells.", 4 * order),
        Phase::Clash => format!(
            "{} each other and {}.",
            counted(step.clashed.len() as u64 / 2, "pair faces", "pairs face"),
            if step.clashed.len() == 2 {
                "vanishes"
            } else {
                "vanish"
            }
        ),
        Phase::Slide => format!(
            "{} one cell, each its own way.",
            counted(step.sliders.len() as u64, "domino slides", "dominoes slide")
        ),
        Phase::Holes(round) => {
            let found = counted(
                step.holes.iter().filter(|hole| hole.round == round).count() as u64,
                "hole is",
                "holes are",
            );
            if step.rounds() == 1 {
                format!("{found} found: a corner of the empty space fits only one 2×2 block.")
            } else {
                format!(
                    "Round {round} of {}: {found} found at the corners of the empty space.",
                    step.rounds()
                )
            }
        }
        Phase::Fill => {
            let vertical = step.holes.iter().filter(|hole| hole.vertical).count() as u64;
            match (holes, vertical) {
                (1, 1) => {
                    format!("A coin fills the hole with a vertical pair. That makes order {order}.")
                }
                (1, _) => format!(
                    "A coin fills the hole with a horizontal pair. That makes order {order}."
                ),
                _ => format!(
                    "Coins fill {holes} holes with new pairs, {vertical} vertical and {} horizontal. That makes order {order}.",
                    holes - vertical
                ),
            }
        }
        Phase::Glide => whole(settings, order, "Clash, slide, fill, and again."),
    }
}

pub fn far(settings: &Settings, frame: Option<&Frame>, is_working: bool, playing: bool) -> String {
    let Some(frame) = frame.filter(|_| !is_working) else {
        return format!("Dancing to order {}…", grouped(settings.order));
    };
    let (recipe, order) = (&frame.wanted.recipe, frame.summary.order);
    let remark = match frame.wanted.look.view {
        _ if recipe.weights.is_some() && order < frame.wanted.target => {
            "The weights hold exactly at the target order."
        }
        View::Paths => "The paths cross all but the north-going ones, and never each other.",
        View::Height => "Lighter is higher: the frozen corners are even slopes.",
        View::Surface => "Drag to turn the surface.",
        _ if recipe.weights.is_some() => "Under weights, the ellipse does not apply.",
        _ if recipe.bias == 0.0 || recipe.bias == 1.0 => {
            "The coin always falls one way, so everything is frozen."
        }
        _ if playing => "The corners freeze as the diamond grows.",
        _ => "Drag the bias, and the same coins dance again.",
    };
    whole(settings, order, remark)
}

fn whole(settings: &Settings, order: u32, remark: &str) -> String {
    let is_steered =
        settings.recipe.weights.is_none() && settings.recipe.plain_bias(order).is_none();
    let remark = if is_steered {
        "The bias changed on the way, so no ellipse describes them."
    } else {
        remark
    };
    format!(
        "Order {}: {} dominoes. {remark}",
        grouped(order),
        grouped(u64::from(order) * u64::from(order + 1))
    )
}
