//! What can be saved, and the worker's side of saving it.

use crate::aztec::Plan;
use crate::export::{Export, Format, Report};
use crate::web::prelude::*;
use serde::de::DeserializeOwned;
use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::marker::PhantomData;

/// Above this order a file of data would be too large to build in a browser's memory.
const LARGEST_DATA_ORDER: u32 = 2000;

/// All that decides a tiling, from which the worker makes it again.
pub trait Subject: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The name of its [`Saver`].
    const SERVICE: &'static str;
    const FORMATS: &'static [Format];

    /// A sentence on why this file cannot be made, if it cannot.
    fn check(&self, export: &Export) -> Result<(), String>;

    fn file_name(&self, export: &Export) -> String;

    fn write(&self, export: &Export, out: &mut dyn Write, report: Report) -> io::Result<()>;
}

impl Subject for Plan {
    const SERVICE: &str = "save-diamond";
    const FORMATS: &[Format] = &[
        Format::Png,
        Format::Svg,
        Format::Pdf,
        Format::Tikz,
        Format::Gif,
        Format::SweepGif,
        Format::Text,
        Format::Csv,
        Format::Json,
        Format::Heights,
        Format::Boundary,
    ];

    fn check(&self, export: &Export) -> Result<(), String> {
        if export.format.is_data() && self.order > LARGEST_DATA_ORDER {
            let largest = words::grouped(LARGEST_DATA_ORDER);
            return Err(format!(
                "That file would be too large for a browser. Order {largest} or less works, and the terminal program takes any order."
            ));
        }
        export
            .check_dance(self.order)
            .map_err(|refusal| refusal.to_string())
    }

    fn file_name(&self, export: &Export) -> String {
        export.dance_file_name(self)
    }

    fn write(&self, export: &Export, out: &mut dyn Write, report: Report) -> io::Result<()> {
        export.dance(self, out, report)
    }
}

/// Makes a file, and attaches it to its reply.
pub struct Saver<T>(PhantomData<T>);

impl<T> Default for Saver<T> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<T: Subject> Service for Saver<T> {
    const NAME: &'static str = T::SERVICE;
    type Request = (T, Export);
    type Progress = f64;
    type Reply = ();

    fn run(
        &mut self,
        (subject, export): (T, Export),
        outbox: &mut Outbox<Self>,
    ) -> Result<(), Halt> {
        let done = Cell::new(0.0);
        let outbox = RefCell::new(outbox);
        let pulse = || outbox.borrow_mut().progress(|| done.get());
        let file = Buffer {
            bytes: Vec::new(),
            pulse: &pulse,
        };
        let mut out = io::BufWriter::with_capacity(1 << 16, file);
        subject.write(&export, &mut out, &mut |share| {
            done.set(share);
            pulse();
        })?;
        let file = out.into_inner()?;
        outbox.borrow_mut().attach(&file.bytes);
        Ok(())
    }
}

/// Collects a file, failing cleanly when memory runs out, and shows signs of life meanwhile.
struct Buffer<'a> {
    bytes: Vec<u8>,
    pulse: &'a dyn Fn(),
}

impl Write for Buffer<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.bytes.try_reserve(more.len())?;
        self.bytes.extend_from_slice(more);
        (self.pulse)();
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
