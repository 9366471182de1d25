//! Work away from the page's thread. A [`Client`] in the page talks to a [`Service`] in a worker.
//!
//! Each client has a worker of its own, so cancelling a job is ending its worker.

mod client;
mod host;

pub use client::{Answer, Client};
pub use host::{Outbox, offer, serve};

use super::modules::{BUILD, Module};
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};

/// A kind of work. While busy it must reply every few seconds, or the page takes it for dead.
pub trait Service: Default + 'static {
    const NAME: &'static str;
    /// The module that offers it.
    const MODULE: Module = Module::Squares;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// Takes a request, and replies any number of times.
    fn handle(&mut self, request: Self::Request, outbox: &Outbox<Self::Reply>);

    /// Does a slice of unfinished work between requests. Returns whether any is left.
    fn resume(&mut self, _outbox: &Outbox<Self::Reply>) -> bool {
        false
    }
}

/// Goes before every message to a worker.
#[derive(Serialize, Deserialize)]
struct Address<'a> {
    build: &'a str,
    service: &'a str,
}

/// Goes before every message from a worker.
#[derive(Serialize, Deserialize)]
enum Signal {
    Ready,
    /// The worker's file comes from another build than the page's.
    Stale,
    Reply,
    /// All work is done, for this many requests.
    Idle(u32),
}

/// A message is `[header, body, attachment]`, each an array of bytes.
fn pack(header: &impl Serialize, body: &[u8], attachment: &Uint8Array) -> Array {
    Array::of3(
        &Uint8Array::from(&encode(header)[..]),
        &Uint8Array::from(body),
        attachment,
    )
}

fn part(message: &JsValue, index: u32) -> Uint8Array {
    message.unchecked_ref::<Array>().get(index).unchecked_into()
}

/// What a message hands over without a copy.
fn transferred(message: &JsValue) -> Array {
    Array::of1(&part(message, 2).buffer())
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}
