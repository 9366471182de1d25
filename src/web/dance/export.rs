//! Saving the tiling as a file, made in a worker of its own.

use super::DancePanel;
use crate::aztec::{Dance, Recipe};
use crate::picture::export::{Export, Format};
use crate::web::dom::{self, by_id};
use crate::web::modules::Module;
use crate::web::panel::Handle;
use crate::web::share;
use crate::web::worker::{Answer, Client, Outbox, Service};
use crate::words;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::io::{self, Write};

/// A download is built in memory, so the page's limits are below the terminal's.
const LARGEST_DATA_ORDER: u32 = 2000;
const LARGEST_SIZE: u32 = 8000;

#[derive(Serialize, Deserialize)]
pub struct Request {
    export: Export,
    recipe: Recipe,
    target: u32,
    order: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Progress(f64),
    /// Comes with the file.
    Done,
    Refused(String),
}

pub struct Exporter {
    client: Client<ExportService>,
    /// The file's name and format, and the share of it that is done.
    job: Option<(String, Format, f64)>,
}

fn chosen_format() -> Format {
    Format::named(&by_id("dance-format").value()).unwrap_or(Format::Png)
}

impl Exporter {
    pub fn mount(handle: &Handle<DancePanel>) -> Self {
        handle.on_click("dance-save", |panel| {
            by_id("dance-export-problem").message(panel.start_export().err().as_deref());
        });
        handle.on_click("dance-export-cancel", |panel| {
            panel.exporter.client.cancel();
            panel.exporter.job = None;
        });
        handle.on(&by_id("dance-format"), "input", |_, _| {
            by_id("dance-export-problem").message(None);
            by_id("dance-size").set_value(
                &chosen_format()
                    .sizes()
                    .map_or(String::new(), |(usual, _)| usual.to_string()),
            );
        });
        Self {
            client: Client::new(handle, |panel, answer| panel.exporter.receive(answer)),
            job: None,
        }
    }

    pub fn render(&self) {
        by_id("dance-size").flag("disabled", chosen_format().sizes().is_none());
        by_id("dance-exporting").show(self.job.is_some());
        by_id("dance-export-progress").attr(
            "value",
            &words::fixed(self.job.as_ref().map_or(0.0, |job| job.2), 3),
        );
    }

    fn receive(&mut self, answer: Answer<Reply>) {
        let Some((name, format, _)) = self.job.take() else {
            return;
        };
        match answer {
            Answer::Reply(Reply::Progress(done), _) => {
                return self.job = Some((name, format, done));
            }
            Answer::Reply(Reply::Done, file) => {
                share::download_array(&name, format.media_type(), &file)
            }
            Answer::Reply(Reply::Refused(cause), _) => drop(
                by_id("dance-export-problem")
                    .message(Some(&format!("The file was not made: {cause}."))),
            ),
            Answer::Failed(cause) => drop(by_id("dance-export-problem").message(Some(cause))),
        }
        // Ending the worker is the only way to give its memory back.
        self.client.cancel();
    }
}

impl DancePanel {
    fn start_export(&mut self) -> Result<(), String> {
        let (settings, format) = (&self.settings, chosen_format());
        let (recipe, order) = (settings.recipe.clone(), settings.order);
        let read_size = |(_, largest): (u32, u32)| {
            words::whole_number(
                &by_id("dance-size").value(),
                16..=largest.min(LARGEST_SIZE).into(),
            )
        };
        let size = format
            .sizes()
            .map_or(Ok(0), read_size)
            .map_err(|clause| format!("The size {clause}."))?;
        let export = Export {
            format,
            look: settings.look,
            size: size as u32,
        };
        export.check(order)?;
        if order == 0 {
            return Err("There is no tiling to save yet. Dance to order 1 or more.".to_owned());
        }
        if format.is_data() && order > LARGEST_DATA_ORDER {
            let largest = words::grouped(LARGEST_DATA_ORDER);
            return Err(format!(
                "That file would be too large for a browser. Order {largest} or less works, and the terminal program takes any order."
            ));
        }
        let name = format!(
            "aztec-order-{order}-bias-{}-seed-{}.{}",
            words::fixed(recipe.bias, 4)
                .trim_end_matches('0')
                .trim_end_matches('.'),
            recipe.seed,
            format.extension()
        );
        let exporter = &mut self.exporter;
        exporter.client.cancel();
        exporter.client.send(&Request {
            export,
            recipe,
            target: settings.target,
            order,
        });
        exporter.job = Some((name, format, 0.0));
        Ok(())
    }
}

#[derive(Default)]
pub struct ExportService;

impl Service for ExportService {
    const NAME: &'static str = "export";
    const MODULE: Module = Module::Worker;
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request, outbox: &Outbox<Reply>) {
        let (done, last_sent) = (Cell::new(0.0), Cell::new(0.0));
        let pulse = || {
            if dom::now() - last_sent.get() > 100.0 {
                last_sent.set(dom::now());
                outbox.send(&Reply::Progress(done.get()));
            }
        };
        let mut file = Buffer {
            bytes: Vec::new(),
            pulse: &pulse,
        };
        match make(
            &request,
            &mut io::BufWriter::with_capacity(1 << 16, &mut file),
            &mut |share| {
                done.set(share);
                pulse();
            },
        ) {
            Ok(()) => {}
            Err(cause) => return outbox.send(&Reply::Refused(cause.to_string())),
        }
        outbox.send_with(&Reply::Done, &file.bytes);
    }
}

fn make(
    Request {
        export,
        recipe,
        target,
        order,
    }: &Request,
    out: &mut dyn Write,
    report: &mut dyn FnMut(f64),
) -> io::Result<()> {
    if export.format.is_film() {
        export.film(recipe, *order, out, report)?;
    } else {
        let mut dance = Dance::new(recipe, *target).map_err(io::Error::other)?;
        while dance.order() < *order {
            dance
                .advance_slice(*order, 1 << 31)
                .map_err(io::Error::other)?;
            report(0.5 * Dance::work(dance.order()) as f64 / Dance::work(*order) as f64);
        }
        export.write(recipe, dance.tiling(), out, &mut |share| {
            report(0.5 + 0.5 * share)
        })?;
    }
    out.flush()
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
