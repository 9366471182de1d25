//! The native half of the Python package. The half in `squaredance/` has the names, types and
//! docstrings that users see, and turns what they give into arrays.

mod arguments;
mod diamond;
mod errors;
mod output;
mod pickling;
mod regions;
mod squares;
mod task;
mod weights;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<diamond::Recipe>()?;
    module.add_class::<diamond::Tiling>()?;
    module.add_class::<regions::Region>()?;
    module.add_class::<regions::Sample>()?;
    module.add_class::<weights::Weights>()?;
    module.add_function(wrap_pyfunction!(arguments::checked_count, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_order, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::seed_or_fresh, module)?)?;
    module.add_function(wrap_pyfunction!(squares::bimagic, module)?)?;
    module.add_function(wrap_pyfunction!(squares::check, module)?)?;
    module.add_function(wrap_pyfunction!(squares::magic, module)?)?;
    module.add_function(wrap_pyfunction!(squares::write_square, module)?)
}
