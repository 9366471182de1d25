//! The browser app: a module for each panel, and the pieces that they share.

mod bimagic;
mod check;
mod dance;
mod magic;
mod repair;

mod canvas;
mod dom;
mod gestures;
mod panel;
mod player;
mod share;
mod shell;
mod square_table;
mod transport;
mod worker;

use shell::route;
use worker::offer;

/// Starts the page.
pub fn start_page() {
    shell::start(vec![
        route::<dance::DancePanel>(),
        route::<magic::MagicPanel>(),
        route::<repair::RepairPanel>(),
        route::<bimagic::BimagicPanel>(),
        route::<check::CheckPanel>(),
    ]);
}

/// Starts a worker.
pub fn start_worker() {
    worker::serve(vec![
        offer::<dance::DanceService>(),
        offer::<dance::LabService>(),
        offer::<dance::ExportService>(),
        offer::<bimagic::BimagicService>(),
        offer::<check::CheckService>(),
    ]);
}
