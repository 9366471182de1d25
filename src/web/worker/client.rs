//! The page's side: starts a worker when one is needed, and notices when it fails.

use super::{Address, BUILD, Service, Signal, encode, pack, part, transferred};
use crate::web::dom;
use crate::web::modules::{Module, STALE};
use crate::web::panel::{Handle, Panel};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use std::{cell::RefCell, marker::PhantomData, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

/// A worker that is killed fires no event, so silence is the only sign. Seconds are counted by
/// timer and not by clock, so that a sleeping computer does not look like a dead worker.
const PATIENCE_SECONDS: u32 = 10;
const PATIENCE_SECONDS_WHILE_LOADING: u32 = 90;

pub enum Answer<R> {
    /// A reply, and the buffer sent with it, which is empty if there was none.
    Reply(R, Uint8Array),
    /// The worker is gone, for the reason in this sentence. The next request starts a new one.
    Failed(&'static str),
}

pub struct Client<S> {
    line: Rc<Line>,
    service: PhantomData<S>,
}

impl<S: Service> Client<S> {
    /// Answers go to `receive`, as updates of the panel.
    pub fn new<P: Panel>(handle: &Handle<P>, receive: fn(&mut P, Answer<S::Reply>)) -> Self {
        let handle = handle.clone();
        let deliver = Box::new(move |answer: Answer<Vec<u8>>| {
            let answer = match answer {
                Answer::Reply(body, attachment) => match postcard::from_bytes(&body) {
                    Ok(reply) => Answer::Reply(reply, attachment),
                    Err(_) => Answer::Failed("The background worker sent an unreadable answer."),
                },
                Answer::Failed(reason) => Answer::Failed(reason),
            };
            handle.update(move |panel| receive(panel, answer));
        });
        Self {
            line: Rc::new(Line {
                module: S::MODULE,
                deliver,
                connection: RefCell::new(None),
            }),
            service: PhantomData,
        }
    }

    /// Requests are handled in order. To drop one that is under way, `cancel` first.
    pub fn send(&self, request: &S::Request) {
        self.send_returning(request, None);
    }

    /// Also gives an earlier reply's buffer back, for the worker to fill again. Left to the garbage
    /// collector, sixty frames a second would hold 100 MB.
    pub fn send_returning(&self, request: &S::Request, spare: Option<Uint8Array>) {
        let address = Address {
            build: BUILD,
            service: S::NAME,
        };
        let spare = spare.unwrap_or_else(|| Uint8Array::new_with_length(0));
        self.line.send(pack(&address, &encode(request), &spare));
    }

    /// Whether any request is unfinished.
    pub fn is_busy(&self) -> bool {
        self.line
            .connection
            .borrow()
            .as_ref()
            .is_some_and(|connection| connection.busy)
    }

    /// Ends the worker, with its job and its state. No further answer comes from it.
    pub fn cancel(&self) {
        self.line.connection.take();
    }
}

struct Line {
    module: Module,
    deliver: Box<dyn Fn(Answer<Vec<u8>>)>,
    connection: RefCell<Option<Connection>>,
}

struct Connection {
    worker: Worker,
    /// Requests held back until the worker has loaded.
    waiting: Option<Vec<Array>>,
    requests: u32,
    busy: bool,
    silent_seconds: u32,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Line {
    fn send(self: &Rc<Self>, message: Array) {
        let mut slot = self.connection.borrow_mut();
        if slot.is_none() {
            *slot = self.connect();
        }
        let Some(connection) = slot.as_mut() else {
            drop(slot);
            return self.fail("This browser cannot start a background worker.");
        };
        connection.requests += 1;
        connection.busy = true;
        match &mut connection.waiting {
            Some(waiting) => waiting.push(message),
            None => drop(
                connection
                    .worker
                    .post_message_with_transfer(&message, &transferred(&message)),
            ),
        }
    }

    fn connect(self: &Rc<Self>) -> Option<Connection> {
        let worker = Worker::new(&self.module.script()).ok()?;
        let (hearing, failing) = (Rc::clone(self), Rc::clone(self));
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                hearing.hear(event.unchecked_ref())
            }),
            EventListener::new(&worker, "error", move |_| {
                let loading = failing
                    .connection
                    .borrow()
                    .as_ref()
                    .is_some_and(|to| to.waiting.is_some());
                failing.fail(if loading {
                    "The background worker did not load. Check the connection."
                } else {
                    "The background worker failed, perhaps for lack of memory."
                });
            }),
        ];
        Rc::clone(self).watch(worker.clone());
        Some(Connection {
            worker,
            waiting: Some(Vec::new()),
            requests: 0,
            busy: false,
            silent_seconds: 0,
            _listeners: listeners,
        })
    }

    fn hear(&self, event: &MessageEvent) {
        let message = event.data();
        let mut slot = self.connection.borrow_mut();
        let Some(connection) = slot.as_mut() else {
            return;
        };
        connection.silent_seconds = 0;
        match postcard::from_bytes(&part(&message, 0).to_vec()) {
            Ok(Signal::Ready) => {
                for request in connection.waiting.take().unwrap_or_default() {
                    let _ = connection.worker.post_message(&request);
                }
            }
            Ok(Signal::Idle(requests)) => connection.busy = requests != connection.requests,
            Ok(Signal::Reply) => {
                drop(slot);
                (self.deliver)(Answer::Reply(part(&message, 1).to_vec(), part(&message, 2)));
            }
            Ok(Signal::Stale) | Err(_) => {
                drop(slot);
                self.fail(STALE);
            }
        }
    }

    fn watch(self: Rc<Self>, worker: Worker) {
        let check = move || {
            let mut slot = self.connection.borrow_mut();
            let Some(connection) = slot.as_mut().filter(|to| to.worker == worker) else {
                return;
            };
            connection.silent_seconds = if connection.busy {
                connection.silent_seconds + 1
            } else {
                0
            };
            let patience = if connection.waiting.is_some() {
                PATIENCE_SECONDS_WHILE_LOADING
            } else {
                PATIENCE_SECONDS
            };
            let dead = connection.silent_seconds > patience;
            drop(slot);
            if dead {
                self.fail("The background worker stopped answering.")
            } else {
                self.watch(worker)
            }
        };
        dom::later(1000, Box::new(check));
    }

    fn fail(&self, reason: &'static str) {
        self.connection.take();
        (self.deliver)(Answer::Failed(reason));
    }
}
