//! Values as the bytes that their pickles hold.

use super::errors::{damaged_pickle, refused};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde::{Serialize, de::DeserializeOwned};

/// What `__getnewargs__` returns, and so what unpickling gives to the class's constructor.
pub type NewArgs<'py> = (Bound<'py, PyBytes>,);

pub fn pack<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<NewArgs<'py>> {
    let bytes = postcard::to_allocvec(value).map_err(refused)?;
    Ok((PyBytes::new(py, &bytes),))
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> PyResult<T> {
    postcard::from_bytes(bytes).map_err(|_| damaged_pickle())
}
