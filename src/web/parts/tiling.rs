//! What the panels that show tilings share: their settings, their controls, and links to each other.

use super::{Keyboard, Raster, Setting, choice, slider};
use crate::aztec::Domino;
use crate::aztec::plain::Step;
use crate::link::Link;
use crate::picture::close_up::Phase;
use crate::picture::{Arctic, Bounds, Camera, Palette};
use crate::regions::{Board, Shape};
use crate::text::field;
use crate::web::html::{Html, el};
use crate::words::{counted, fixed};

pub const SEED: Setting<u64> = Setting {
    key: "seed",
    label: "Seed",
    subject: "The seed",
    keyboard: Keyboard::Digits,
    read: field::seed,
};

pub const PALETTE: Setting<Palette> = Setting {
    key: "palette",
    label: "Or four colours: north, south, east, west",
    subject: "The colours",
    keyboard: Keyboard::Text,
    read: Palette::named,
};

pub fn palette_choice(chosen: Palette) -> Html<Palette> {
    let presets = Palette::PRESETS.map(|(name, palette)| (name, palette == chosen, palette));
    choice("Palette", presets).class("palettes", true)
}

/// The bias slider, with what its two ends mean.
pub fn bias_slider(bias: f64) -> Html<f64> {
    let ends = ["all flat", "chance of an upright pair", "all upright"];
    el("div.bias-slider")
        .child(slider("Bias", 0.0..=1.0, 0.01, bias))
        .child(el("div.note").children(ends.map(|text| el("div").child(text))))
}

/// To a few significant digits, so that a slider's weight stays short in a link.
pub fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// The names of a curve's regions, to stand in the `div.picture` of a diamond of this order.
pub fn region_names<A>(curve: &Arctic, order: f64, camera: Camera, raster: Raster) -> Html<A> {
    let names = curve.names(order, &raster.viewport(camera, Bounds::diamond(order)));
    let names = names.into_iter().map(|(word, at)| {
        let [x, y] = [at.x, at.y].map(|pixels| format!("{}px", (pixels / raster.pen).round()));
        el("span").style("left", x).style("top", y).child(word)
    });
    el("div.region-names")
        .attr("aria-hidden", true)
        .children(names)
}

pub fn dance_link(order: u32, seed: u64) -> Link {
    Link::to("dance").with("order", order).with(SEED.key, seed)
}

pub fn shape_link(shape: Shape, seed: u64) -> Link {
    Link::to("shapes").with("shape", shape).with(SEED.key, seed)
}

/// Opens a board to lay dominoes on, with these laid already.
pub fn board_link(board: &Board, laid: &[Domino]) -> Link {
    write_laid(Link::to("shapes").with("board", board.code()), "laid", laid)
}

pub fn write_laid(link: Link, key: &str, laid: &[Domino]) -> Link {
    link.with_some(key, (!laid.is_empty()).then(|| Board::laid_code(laid)))
}

pub fn read_laid(link: &mut Link, key: &str, board: &Board) -> Vec<Domino> {
    let refusal = || "must be dominoes that lie apart on the board".to_owned();
    let laid = link.read(key, |text| board.read_laid(text).ok_or_else(refusal));
    laid.unwrap_or_default()
}

/// What one phase of a step does. A glide has no single thing to say.
pub fn describe_phase(step: &Step, phase: Phase) -> Option<String> {
    let order = step.order;
    let holes = step.holes.len() as u64;
    Some(match phase {
        _ if order == 0 => "The floor is empty. Press play, or step forward one phase.".to_owned(),
        Phase::Grow if order == 1 => "The dance starts with four empty cells.".to_owned(),
        Phase::Grow => format!("The diamond grows a ring of {} cells.", 4 * order),
        Phase::Clash => match step.clashed.len() / 2 {
            1 => "1 pair of dominoes would collide, so it vanishes.".to_owned(),
            pairs => format!("{pairs} pairs of dominoes would collide, so they vanish."),
        },
        Phase::Slide => {
            let sliders = counted(step.sliders.len() as u64, "domino slides", "dominoes slide");
            format!("{sliders} one cell, each its own way.")
        }
        Phase::Holes(round) => {
            let found = step.holes.iter().filter(|hole| hole.round == round).count();
            let found = counted(found as u64, "hole", "holes");
            match step.rounds() {
                1 => format!("What is empty splits into {found} of 2 × 2 cells."),
                rounds => format!(
                    "Round {round} of {rounds}: {found} of 2 × 2 cells, at the corners of what is empty."
                ),
            }
        }
        Phase::Fill => match (
            holes,
            step.holes.iter().filter(|hole| hole.vertical).count() as u64,
        ) {
            (1, 1) => {
                format!("A coin fills the hole with an upright pair. That makes order {order}.")
            }
            (1, _) => format!("A coin fills the hole with a flat pair. That makes order {order}."),
            (_, upright) => format!(
                "Coins fill {holes} holes with new pairs, {upright} upright and {} flat. That makes order {order}.",
                holes - upright
            ),
        },
        Phase::Glide => return None,
    })
}

/// How likely a cell is to be paired with the neighbour on each side. No line breaks within a pair.
pub fn partner_sentence(sides: impl Iterator<Item = (Side, f64)>) -> Option<String> {
    let part = |(side, chance): (Side, f64)| {
        let share = match chance {
            1.0 => "always".to_owned(),
            0.9995.. => "over\u{a0}99.9%".to_owned(),
            ..0.0005 => "under\u{a0}0.1%".to_owned(),
            _ => fixed(100.0 * chance, 1) + "%",
        };
        let side = match side {
            Side::Above => "above",
            Side::Left => "left",
            Side::Right => "right",
            Side::Below => "below",
        };
        format!("{side}\u{a0}{share}")
    };
    let parts = Vec::from_iter(sides.map(part));
    (!parts.is_empty()).then(|| format!("This cell’s partner: {}.", parts.join(", ")))
}

/// Where a cell's neighbour is.
#[derive(Clone, Copy)]
pub enum Side {
    Above,
    Left,
    Right,
    Below,
}
