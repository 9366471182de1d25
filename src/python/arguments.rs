//! Numbers from Python. One that is not plainly in range goes to the terminal's parser, so that it
//! is refused in the terminal's words.

use super::errors::about;
use crate::FRESH_SEEDS;
use crate::text::field;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::ops::RangeInclusive;

pub type Given<'py> = Bound<'py, PyAny>;

pub fn whole(name: &str, given: &Given, range: RangeInclusive<u64>) -> PyResult<u64> {
    match given.extract::<u64>() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => field::whole_number(&given.to_string(), range).map_err(about(name)),
    }
}

pub fn decimal(name: &str, given: &Given, range: RangeInclusive<f64>) -> PyResult<f64> {
    match given.extract::<f64>() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => field::decimal(&given.to_string(), range).map_err(about(name)),
    }
}

#[pyfunction]
pub fn checked_order(given: &Given<'_>, largest: u32) -> PyResult<u32> {
    Ok(whole("order", given, 1..=largest.into())? as u32)
}

#[pyfunction]
pub fn checked_count(given: &Given<'_>) -> PyResult<u64> {
    whole("count", given, 1..=u32::MAX.into())
}

#[pyfunction]
pub fn seed_or_fresh(given: &Given<'_>) -> PyResult<u64> {
    if !given.is_none() {
        return whole("seed", given, 0..=u64::MAX);
    }
    let failed = |cause| PyOSError::new_err(format!("cannot draw a seed ({cause}): give one"));
    Ok(getrandom::u64().map_err(failed)? % FRESH_SEEDS)
}
