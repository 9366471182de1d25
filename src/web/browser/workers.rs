//! The page's side of the workers: one for each service in use, with one request out at a time.
//! The next request is always the newest, so a drag gets all the answers it can, and no backlog.

use super::host::{Signal, pack, unpack};
use super::{Shell, change, document, later, now, with_shell};
use crate::web::BUILD;
use crate::web::job::{News, ServiceCall};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

const WATCH_MS: i32 = 200;
/// A worker that is killed fires no event, so silence is the only sign. It is counted by timer and
/// not by clock, so that a sleeping computer does not look like a dead worker.
const PATIENCE_MS: i32 = 30_000;
const PATIENCE_MS_WHILE_LOADING: i32 = 120_000;
/// An unwanted job that is younger than this is cheaper to wait for than to end.
const GRACE_MS: f64 = 150.0;

#[derive(Default)]
pub struct Workers {
    slots: Vec<WorkerSlot>,
    is_watching: bool,
}

struct WorkerSlot {
    service: &'static str,
    /// None if the browser would not start one.
    worker: Option<(Worker, [EventListener; 2])>,
    is_ready: bool,
    /// The request that is out, with its panel's route.
    out: Option<(usize, ServiceCall)>,
    sent_at: f64,
    silent_ms: i32,
    /// The last answer's buffer, which goes back to be filled again. Left to the garbage collector,
    /// sixty frames a second would hold 100 MB.
    spare: Option<Uint8Array>,
}

impl Workers {
    /// Starts and ends jobs until they match what is wanted.
    pub fn serve(&mut self, wanted: Vec<(usize, ServiceCall)>) {
        self.slots.retain_mut(|slot| {
            let Some((_, out)) = &slot.out else {
                return true;
            };
            let is_same =
                |(_, it): &(_, ServiceCall)| it.service == out.service && it.request == out.request;
            if wanted.iter().any(is_same) {
                return true;
            }
            if !slot.is_ready {
                slot.out = None;
                return true;
            }
            out.pauses || now() - slot.sent_at < GRACE_MS
        });
        for (route, call) in wanted {
            let found = self
                .slots
                .iter()
                .position(|slot| slot.service == call.service);
            let at = found.unwrap_or_else(|| {
                self.slots.push(WorkerSlot::new(call.service));
                self.slots.len() - 1
            });
            let slot = &mut self.slots[at];
            if slot.out.is_none() {
                slot.out = Some((route, call));
                slot.send();
            }
        }
        let is_busy = self.slots.iter().any(|slot| slot.out.is_some());
        if is_busy && !std::mem::replace(&mut self.is_watching, true) {
            later(WATCH_MS, Box::new(watch));
        }
    }
}

impl WorkerSlot {
    fn new(service: &'static str) -> Self {
        // The single-file build supplies its own script.
        let own = document()
            .body()
            .and_then(|body| body.get_attribute("data-worker"));
        let script = own.unwrap_or_else(|| format!("start-worker.js?{BUILD}"));
        let worker = Worker::new(&script).ok().map(|worker| {
            let hear = EventListener::new(&worker, "message", move |event| {
                change(|shell| shell.hear(service, event.unchecked_ref()));
            });
            let fail = EventListener::new(&worker, "error", move |event| {
                event.prevent_default();
                change(|shell| shell.lose(service, None));
            });
            (worker, [hear, fail])
        });
        Self {
            service,
            worker,
            is_ready: false,
            out: None,
            sent_at: 0.0,
            silent_ms: 0,
            spare: None,
        }
    }

    fn send(&mut self) {
        if let (Some((worker, _)), Some((_, call)), true) = (&self.worker, &self.out, self.is_ready)
        {
            let (message, moved) = pack(&self.service, &call.request, self.spare.take());
            let _ = worker.post_message_with_transfer(&message, &moved);
            self.sent_at = now();
            self.silent_ms = 0;
        }
    }
}

impl Drop for WorkerSlot {
    fn drop(&mut self) {
        self.worker
            .iter()
            .for_each(|(worker, _)| worker.terminate());
    }
}

/// Notices workers that have died, and ends unwanted jobs once their grace is over.
fn watch() {
    let dead = with_shell(|shell| {
        shell.workers.is_watching = false;
        shell.workers.serve(shell.app.calls());
        let mut busy = shell
            .workers
            .slots
            .iter_mut()
            .filter(|slot| slot.out.is_some());
        busy.find_map(|slot| {
            slot.silent_ms += WATCH_MS;
            let patience = if slot.is_ready {
                PATIENCE_MS
            } else {
                PATIENCE_MS_WHILE_LOADING
            };
            (slot.worker.is_none() || slot.silent_ms > patience).then_some(slot.service)
        })
    });
    if let Some(Some(service)) = dead {
        change(|shell| shell.lose(service, None));
    }
}

impl Shell {
    fn hear(&mut self, service: &'static str, event: &MessageEvent) {
        let Some(slot) = self
            .workers
            .slots
            .iter_mut()
            .find(|slot| slot.service == service)
        else {
            return;
        };
        slot.silent_ms = 0;
        let (header, body, buffer) = unpack(event);
        let news = match postcard::from_bytes(&header) {
            Ok(Signal::Ready(build)) if build == BUILD => {
                slot.is_ready = true;
                return slot.send();
            }
            Ok(Signal::Paused) => return slot.out = None,
            Ok(Signal::Progress) => News::Progress(body),
            Ok(Signal::Done) => News::Done(body),
            Ok(Signal::Failed(cause)) => News::Failed(cause),
            Ok(Signal::Ready(_)) | Err(_) => {
                let cause =
                    "Square Dance has been updated since this page was loaded, so reload it";
                return self.lose(service, Some(cause));
            }
        };
        let is_last = !matches!(news, News::Progress(_));
        if let Some((route, call)) = &slot.out {
            let action = (call.deliver)(news, buffer.to_vec());
            self.app.deliver(*route, action, &mut self.effects);
        }
        slot.spare = Some(buffer);
        slot.out.take_if(|_| is_last);
    }

    /// Fails a worker's job. The next request starts a new worker.
    fn lose(&mut self, service: &'static str, cause: Option<&str>) {
        let slots = &mut self.workers.slots;
        let Some(at) = slots.iter().position(|slot| slot.service == service) else {
            return;
        };
        let mut slot = slots.remove(at);
        // The start-up script notes what the host's policy has blocked.
        let is_blocked = document()
            .body()
            .is_some_and(|body| body.has_attribute("data-blocked"));
        let cause = cause.unwrap_or(match &slot.worker {
            _ if slot.is_ready => "the background worker stopped, perhaps for lack of memory",
            _ if is_blocked => "this host's security policy blocks the background worker",
            None => "this browser or frame does not allow a background worker",
            Some(_) => "the background worker did not load. Check the connection",
        });
        if let Some((route, call)) = slot.out.take() {
            let action = (call.deliver)(News::Failed(cause.to_owned()), Vec::new());
            self.app.deliver(route, action, &mut self.effects);
        }
    }
}
