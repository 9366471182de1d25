//! Samples of the Aztec diamond, and its exact laws.

use super::arguments::{self, Given};
use super::errors::{damaged_pickle, refused};
use super::output::Output;
use super::task::{Length, Task};
use super::weights::Weights;
use crate::aztec::curve::{Curve, Phase};
use crate::aztec::processor::try_with_capacity;
use crate::aztec::{self, Calculation, Chances, Dance, Direction, Frozen, Plan};
use crate::figure::Figure;
use numpy::{PyArray1, PyReadwriteArray2, PyReadwriteArray3};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// A block of a descent or of the chances, or an entry of the heights, takes about as long as this
/// many blocks of the dance.
const SLOW_BLOCK: u64 = 64;
/// And the setting up of a dance as long as this many.
const SETTING_UP: u64 = 1 << 16;
/// Blocks of the chances that are worked through between checkpoints.
const SLICE: u64 = 1 << 24;

/// A region of the curve: its phase, its slope, and the x and y of each point.
type Border = (&'static str, [usize; 2], Vec<[f64; 2]>);

#[pyclass(frozen, module = "squaredance._native")]
pub struct Recipe(aztec::Recipe);

#[pymethods]
impl Recipe {
    #[new]
    fn new(bias: &Given<'_>, seed: u64, weights: Option<PyRef<'_, Weights>>) -> PyResult<Self> {
        let bias = arguments::decimal("bias", bias, 0.0..=1.0)?;
        let recipe = aztec::Recipe::new(seed).with_bias(bias)?;
        Ok(Self(match weights {
            Some(weights) => recipe.with_weights(weights.0.clone()),
            None => recipe,
        }))
    }

    #[getter]
    fn bias(&self) -> f64 {
        self.0.bias
    }

    fn checked_order(&self, order: &Given<'_>) -> PyResult<u32> {
        let order = arguments::checked_order(order, aztec::MAX_ORDER)?;
        self.0.check_order(order)?;
        Ok(order)
    }

    fn samples(&self, py: Python<'_>, order: u32, count: usize) -> PyResult<Vec<Tiling>> {
        let mut tilings = vec![aztec::Tiling::default(); count];
        Task::run(py, self.length(order, count), |task| {
            self.sample_into(order, tilings.iter_mut(), task, |tiling, slot| {
                *slot = tiling
            })
        })?;
        Ok(tilings.into_iter().map(Tiling).collect())
    }

    /// `heights` has room for a whole number of tilings.
    fn fill_heights(
        &self,
        py: Python<'_>,
        order: u32,
        mut heights: PyReadwriteArray3<'_, f32>,
    ) -> PyResult<()> {
        let each = (2 * order as usize + 1).pow(2);
        let slots = heights.as_slice_mut().map_err(refused)?.chunks_mut(each);
        Task::run(py, self.length(order, slots.len()), |task| {
            let keep = |tiling, slot: &mut [f32]| write_heights(&tiling, slot, task);
            self.sample_into(order, slots, task, keep)
        })
    }

    /// The domino table, row after row.
    fn chances<'py>(&self, order: &Given<'py>) -> PyResult<Bound<'py, PyArray1<f64>>> {
        self.exactly(order, |chances, numbers| {
            chances.domino_table().for_each(|row| numbers.extend(row));
        })
    }

    fn mean_heights<'py>(&self, order: &Given<'py>) -> PyResult<Bound<'py, PyArray1<f64>>> {
        self.exactly(order, |chances, numbers| {
            let heights = chances.mean_heights().flatten();
            numbers.extend(heights.map(|height| height.unwrap_or(f64::NAN)));
        })
    }

    fn log_total_weight(&self, py: Python<'_>, order: u32) -> PyResult<f64> {
        Task::run(py, self.length(order, 1), |task| {
            let report = &mut |_| task.checkpoint();
            match (self.0).log_total_weight_reporting(order, task.processor, report) {
                Err(aztec::Error::NoTiling(_)) => Ok(f64::NEG_INFINITY),
                outcome => Ok(outcome?),
            }
        })
    }

    fn curve(&self, py: Python<'_>) -> PyResult<Vec<Border>> {
        let curve = Task::run(py, Length::Short, |_| Curve::of(&self.0).map_err(refused))?;
        let borders = curve.regions.into_iter().map(|region| {
            let phase = match region.phase {
                Phase::Frozen => "frozen",
                Phase::Smooth => "smooth",
            };
            let points = region.points.iter().map(|point| [point.x, point.y]);
            (phase, region.slope, points.collect())
        });
        Ok(borders.collect())
    }

    /// Writes a tiling that this recipe gave.
    fn write<'py>(
        &self,
        tiling: PyRef<'py, Tiling>,
        output: Output<'py>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let pieces = u64::from(tiling.0.order()).pow(2);
        output.write(Figure::of_diamond(&self.0, &tiling.0), pieces)
    }
}

impl Recipe {
    fn length(&self, order: u32, count: usize) -> Length {
        let pace = if self.0.needs_descent() {
            SLOW_BLOCK
        } else {
            1
        };
        let heights = SLOW_BLOCK * (2 * u64::from(order) + 1).pow(2);
        let each = SETTING_UP + pace * Dance::work(order) + heights;
        Length::of_blocks(each.saturating_mul(count as u64))
    }

    /// Samples a seed for each slot, from the recipe's own on, and has `keep` put the tiling there.
    fn sample_into<Slot: Send>(
        &self,
        order: u32,
        mut slots: impl ExactSizeIterator<Item = Slot>,
        task: &Task,
        keep: impl Fn(aztec::Tiling, Slot) + Sync,
    ) -> PyResult<()> {
        let first = Plan {
            recipe: self.0.clone(),
            order,
            target: order,
        };
        for (plan, size) in first.groups(slots.len() as u64) {
            let dances = plan.begin_many(size, task.processor, &mut |_| task.checkpoint())?;
            let has_idle_threads = size < task.processor.threads();
            let jobs = dances.into_iter().zip(slots.by_ref()).collect();
            task.try_for_each(jobs, |(mut dance, slot): (Dance, Slot)| {
                task.checkpoint();
                if has_idle_threads {
                    dance = dance.in_parallel();
                }
                dance.advance_reporting(order, &mut |_| task.checkpoint())?;
                keep(dance.into_tiling(), slot);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Works out the chances, and gives the numbers that `lay_out` takes from them.
    fn exactly<'py>(
        &self,
        order: &Given<'py>,
        lay_out: impl FnOnce(&Chances, &mut Vec<f64>) + Send,
    ) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let py = order.py();
        let order = arguments::checked_order(order, Chances::MAX_ORDER)?;
        let length = Length::of_blocks(SLOW_BLOCK * Dance::work(order));
        let numbers = Task::run(py, length, |task| {
            let mut calculation = Calculation::toward(&self.0, order, order, task.processor)?;
            let room = try_with_capacity((2 * order as usize + 1).pow(2));
            let mut numbers = room.ok_or(aztec::Error::Memory(order))?;
            while !calculation.is_done() {
                calculation.advance(SLICE);
                task.checkpoint();
            }
            lay_out(&calculation.finish()?, &mut numbers);
            Ok(numbers)
        })?;
        Ok(PyArray1::from_vec(py, numbers))
    }
}

#[pyclass(frozen, eq, module = "squaredance._native")]
#[derive(PartialEq)]
pub struct Tiling(aztec::Tiling);

#[pymethods]
impl Tiling {
    #[new]
    fn unpickle(bytes: &[u8]) -> PyResult<Self> {
        let tiling = aztec::Tiling::from_packed(bytes);
        tiling.map(Self).ok_or_else(damaged_pickle)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyBytes>,) {
        (PyBytes::new(py, &self.0.packed()),)
    }

    fn fill_heights(
        &self,
        py: Python<'_>,
        mut heights: PyReadwriteArray2<'_, f32>,
    ) -> PyResult<()> {
        let heights = heights.as_slice_mut().map_err(refused)?;
        let length = Length::of_blocks(SLOW_BLOCK * heights.len() as u64);
        Task::run(py, length, |task| {
            write_heights(&self.0, heights, task);
            Ok(())
        })
    }

    fn counts(&self, py: Python<'_>) -> PyResult<[(&'static str, u64); 4]> {
        Task::run(py, Length::Short, |_| {
            Ok(Direction::ALL.map(|side| (side.name(), self.0.count(side))))
        })
    }

    fn frozen_distances(&self, py: Python<'_>) -> PyResult<[(&'static str, u32); 4]> {
        Task::run(py, Length::Short, |_| {
            let frozen = Frozen::of(&self.0);
            Ok(Direction::ALL.map(|side| (side.name(), frozen.distance(side))))
        })
    }
}

fn write_heights(tiling: &aztec::Tiling, out: &mut [f32], task: &Task) {
    let lines = out.chunks_mut(2 * tiling.order() as usize + 1);
    for (line, row) in lines.zip(tiling.heights()) {
        task.checkpoint();
        for (entry, height) in line.iter_mut().zip(row) {
            *entry = height.map_or(f32::NAN, |it| it as f32);
        }
    }
}
