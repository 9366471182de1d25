//! The worker's side: runs a service on each request, and the form of the messages both ways.

use super::now;
use crate::web::service::{Halt, Post, Server, encode};
use crate::web::{BUILD, SERVICES};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const REPORT_MS: f64 = 50.0;

/// Heads each message from a worker. One to a worker is headed by the service's name.
#[derive(Serialize, Deserialize)]
pub enum Signal {
    /// With the worker's build, which must be the page's.
    Ready(String),
    Progress,
    Done,
    Paused,
    Failed(String),
}

/// A message is three arrays of bytes: a header, a body and a buffer. Returns it, with the list of
/// what it hands over without a copy.
pub fn pack(header: &impl Serialize, body: &[u8], buffer: Option<Uint8Array>) -> (Array, Array) {
    let buffer = buffer.unwrap_or_else(|| Uint8Array::new_with_length(0));
    let header = Uint8Array::from(&encode(header)[..]);
    let body = Uint8Array::from(body);
    (
        Array::of3(&header, &body, &buffer),
        Array::of1(&buffer.buffer()),
    )
}

pub fn unpack(event: &MessageEvent) -> (Vec<u8>, Vec<u8>, Uint8Array) {
    let message: Array = event.data().unchecked_into();
    let part = |index| message.get(index).unchecked_into::<Uint8Array>();
    (part(0).to_vec(), part(1).to_vec(), part(2))
}

#[derive(Default)]
struct Port {
    spare: Option<Uint8Array>,
    attachment: Option<Uint8Array>,
    last_report: f64,
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

impl Port {
    fn send(&mut self, signal: &Signal, body: &[u8]) {
        let (message, moved) = pack(signal, body, self.attachment.take());
        let _ = scope().post_message_with_transfer(&message, &moved);
        self.last_report = now();
    }
}

impl Post for Port {
    fn is_due(&self) -> bool {
        now() - self.last_report > REPORT_MS
    }

    fn attach(&mut self, bytes: &[u8]) {
        let length = bytes.len() as u32;
        let spare = self.spare.take_if(|spare| spare.length() == length);
        let buffer = spare.unwrap_or_else(|| Uint8Array::new_with_length(length));
        self.attachment.insert(buffer).copy_from(bytes);
    }

    fn report(&mut self, progress: &[u8]) {
        self.send(&Signal::Progress, progress);
    }
}

/// Serves whichever service the first request names.
pub fn start_worker() {
    console_error_panic_hook::set_once();
    let mut port = Port::default();
    let mut server = None::<Server>;
    port.send(&Signal::Ready(BUILD.to_owned()), &[]);
    let serve = move |event: &web_sys::Event| {
        let (header, request, spare) = unpack(event.unchecked_ref());
        port.spare = Some(spare);
        port.last_report = now();
        let server = server.get_or_insert_with(|| {
            let name = postcard::from_bytes::<&str>(&header).ok();
            let offer = SERVICES
                .iter()
                .copied()
                .flatten()
                .find(|it| Some(it.name) == name);
            (offer.expect_throw("no such service").start)()
        });
        match server(&request, &mut port) {
            Ok(reply) => port.send(&Signal::Done, &reply),
            Err(Halt::Paused) => port.send(&Signal::Paused, &[]),
            Err(Halt::Failed(cause)) => port.send(&Signal::Failed(cause), &[]),
        }
    };
    EventListener::new(&scope(), "message", serve).forget();
}
