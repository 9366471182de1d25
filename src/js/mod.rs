//! The wasm half of the JavaScript package, which `package/index.js` wraps.
//!
//! It keeps nothing between calls. Weights, recipes and tilings go to JavaScript as bytes, which the
//! garbage collector frees. Numbers come as text, so that they are refused in the terminal's words.

use crate::aztec::curve::{Curve, Phase};
use crate::aztec::{Direction, Recipe, Tiling, Weights};
use crate::figure::{Palette, View, pixels};
use crate::magic::Square;
use crate::magic::construct::{Construction, MAX_ORDER, Method};
use crate::picture::Look;
use crate::text::field;
use js_sys::{Array, Float32Array, Float64Array, RangeError};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Display;
use wasm_bindgen::prelude::*;

/// The text of a larger tiling would be longer than a string can be.
const LARGEST_ORDER: u64 = 10_000;

type Outcome<T> = Result<T, JsValue>;

fn refused(cause: impl Display) -> JsValue {
    RangeError::new(&cause.to_string()).into()
}

/// For a parser whose error is a clause that follows the name of what it reads.
fn about(name: &str) -> impl Fn(String) -> JsValue {
    move |clause| refused(format_args!("the {name} {clause}"))
}

fn pack(value: &impl Serialize) -> Outcome<Vec<u8>> {
    postcard::to_allocvec(value).map_err(refused)
}

fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Outcome<T> {
    postcard::from_bytes(bytes).map_err(refused)
}

fn unpack_tiling(bytes: &[u8]) -> Outcome<Tiling> {
    Tiling::from_packed(bytes).ok_or_else(|| refused("there is not enough memory for the tiling"))
}

#[wasm_bindgen]
pub fn domino_weights(rows: Vec<Float64Array>) -> Outcome<Vec<u8>> {
    let rows: Vec<Vec<f64>> = rows.iter().map(Float64Array::to_vec).collect();
    pack(&Weights::from_domino_table(&rows).map_err(refused)?)
}

#[wasm_bindgen]
pub fn two_periodic_weights(a: f64) -> Outcome<Vec<u8>> {
    pack(&Weights::two_periodic(a).map_err(refused)?)
}

#[wasm_bindgen]
pub fn volume_weights(q: f64) -> Outcome<Vec<u8>> {
    pack(&Weights::volume(q).map_err(refused)?)
}

#[wasm_bindgen]
pub fn random_weights(law: &str, seed: &str) -> Outcome<Vec<u8>> {
    let seed = field::seed(seed).map_err(about("seed of the weights"))?;
    pack(&Weights::random(law.parse().map_err(refused)?, seed).map_err(refused)?)
}

#[wasm_bindgen]
pub fn checked_seed(seed: &str) -> Outcome<u64> {
    field::seed(seed).map_err(about("seed"))
}

#[wasm_bindgen]
pub fn checked_bias(bias: &str) -> Outcome<f64> {
    field::decimal(bias, 0.0..=1.0).map_err(about("bias"))
}

#[wasm_bindgen]
pub fn checked_order(order: &str) -> Outcome<u32> {
    Ok(field::whole_number(order, 1..=LARGEST_ORDER).map_err(about("order"))? as u32)
}

#[wasm_bindgen]
pub fn recipe(bias: f64, seed: u64, weights: Option<Vec<u8>>) -> Outcome<Vec<u8>> {
    let recipe = Recipe::new(seed).with_bias(bias).map_err(refused)?;
    pack(&match weights {
        Some(weights) => recipe.with_weights(unpack(&weights)?),
        None => recipe,
    })
}

#[wasm_bindgen]
pub fn sample(recipe: &[u8], order: u32) -> Outcome<Vec<u8>> {
    let tiling = unpack::<Recipe>(recipe)?.sample(order).map_err(refused)?;
    Ok(tiling.packed())
}

#[wasm_bindgen]
pub fn text(tiling: &[u8]) -> Outcome<String> {
    Ok(unpack_tiling(tiling)?.to_string())
}

/// The numbers of north, south, east and west dominoes.
#[wasm_bindgen]
pub fn counts(tiling: &[u8]) -> Outcome<Vec<f64>> {
    let tiling = unpack_tiling(tiling)?;
    Ok(Direction::ALL.map(|side| tiling.count(side) as f64).into())
}

/// It is filled a row at a time, because wasm never gives back the memory that it has once taken.
#[wasm_bindgen]
pub fn fill_heights(tiling: &[u8], heights: &Float32Array) -> Outcome<()> {
    let tiling = unpack_tiling(tiling)?;
    let side = 2 * tiling.order() + 1;
    for (start, row) in (0..).step_by(side as usize).zip(tiling.heights()) {
        let float = |height: Option<i32>| height.map_or(f32::NAN, |it| it as f32);
        let row: Vec<f32> = row.into_iter().map(float).collect();
        heights.subarray(start, start + side).copy_from(&row);
    }
    Ok(())
}

#[wasm_bindgen]
pub fn look(view: &str, palette: &str, curve: bool, frozen: bool) -> Outcome<Vec<u8>> {
    pack(&Look {
        view: View::named(view).map_err(about("view"))?,
        palette: Palette::named(palette).map_err(about("palette"))?,
        ellipse: curve,
        frozen,
        ..Look::default()
    })
}

/// It does not go through `Figure`, which would bring the painters of shapes and squares with it.
#[wasm_bindgen]
pub fn paint(
    recipe: &[u8],
    tiling: &[u8],
    look: &[u8],
    width: u32,
    height: u32,
) -> Outcome<Vec<u8>> {
    let size = pixels::checked_size(width, height).map_err(refused)?;
    pixels::of_diamond(
        &unpack(recipe)?,
        &unpack_tiling(tiling)?,
        &unpack(look)?,
        size,
    )
    .map_err(refused)
}

/// Each region as its phase, its slope, and its points.
#[wasm_bindgen]
pub fn curve(recipe: &[u8]) -> Outcome<Array> {
    let pair = |x: f64, y: f64| Array::of2(&x.into(), &y.into());
    let regions = Curve::of(&unpack(recipe)?).map_err(refused)?.regions;
    let regions = regions.iter().map(|region| {
        let phase = match region.phase {
            Phase::Frozen => "frozen",
            Phase::Smooth => "smooth",
        };
        let slope = pair(region.slope[0] as f64, region.slope[1] as f64);
        let points: Array = region.points.iter().map(|it| pair(it.x, it.y)).collect();
        Array::of3(&phase.into(), &slope, &points)
    });
    Ok(regions.collect())
}

#[wasm_bindgen]
pub fn magic(order: &str, method: Option<String>) -> Outcome<Vec<u32>> {
    let order = field::whole_number(order, 1..=MAX_ORDER as u64).map_err(about("order"))? as usize;
    let construction = match method {
        Some(name) => Construction::new(Method::named(&name).map_err(about("method"))?, order),
        None => Construction::of_order(order),
    };
    Ok(cells(&construction.map_err(refused)?.square()))
}

#[wasm_bindgen]
pub fn bimagic(order: &str, seed: u64, trimagic: bool) -> Outcome<Vec<u32>> {
    let order = field::whole_number(order, 1..=u32::MAX.into())
        .map_err(|_| refused("the order must be a whole number from 8 to 128"))?;
    let square = match trimagic {
        true => crate::bimagic::trimagic(order as usize, seed),
        false => crate::bimagic::generate(order as usize, seed),
    };
    Ok(cells(&square.map_err(refused)?))
}

fn cells(square: &Square) -> Vec<u32> {
    square.cells().iter().map(|&cell| cell as u32).collect()
}
