//! The browser app: a module for each panel, and the pieces that they share.

mod bimagic;
mod check;
mod dance;
mod magic;
mod repair;

mod canvas;
mod dom;
mod frame;
mod gestures;
mod modules;
mod panel;
mod player;
mod share;
mod shell;
mod square_table;
mod transport;
mod worker;

use shell::route;
use worker::offer;

/// Smaller than the default allocator, of which each of the three modules would carry a copy.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Starts the page, with the dance.
pub fn start_page() {
    frame::start();
    shell::start(vec![route::<dance::DancePanel>()]);
}

/// Starts one of the dance's workers.
pub fn start_worker() {
    worker::serve(vec![
        offer::<dance::DanceService>(),
        offer::<dance::LabService>(),
        offer::<dance::ExportService>(),
    ]);
}

/// Starts the panels about squares, or, in a worker, their services.
pub fn start_squares() {
    if web_sys::window().is_none() {
        worker::serve(vec![
            offer::<bimagic::BimagicService>(),
            offer::<check::CheckService>(),
        ]);
    } else if modules::matches_page() {
        shell::start(vec![
            route::<magic::MagicPanel>(),
            route::<repair::RepairPanel>(),
            route::<bimagic::BimagicPanel>(),
            route::<check::CheckPanel>(),
        ]);
    } else {
        shell::notify(modules::STALE);
    }
}
