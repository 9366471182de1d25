//! The worker's side: runs a service, and lets new requests in between slices of its work.

use super::{Address, BUILD, Service, Signal, encode, pack, part, transferred};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use serde::Serialize;
use std::{cell::RefCell, marker::PhantomData, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

/// Sends replies to the page, at once, even in the middle of a long job.
pub struct Outbox<R>(PhantomData<R>);

impl<R: Serialize> Outbox<R> {
    pub fn send(&self, reply: &R) {
        self.send_with(reply, &[]);
    }

    /// Sends a reply with a large buffer, which the page gets without a further copy.
    pub fn send_with(&self, reply: &R, attachment: &[u8]) {
        post(&Signal::Reply, &encode(reply), attachment);
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

thread_local! {
    /// The buffer that came back with the last request.
    static SPARE: RefCell<Option<Uint8Array>> = const { RefCell::new(None) };
}

fn post(signal: &Signal, body: &[u8], attachment: &[u8]) {
    let length = attachment.len() as u32;
    let spare = SPARE.with_borrow_mut(|spare| spare.take_if(|spare| spare.length() == length));
    let buffer = spare.unwrap_or_else(|| Uint8Array::new_with_length(length));
    buffer.copy_from(attachment);
    let message = pack(signal, body, &buffer);
    let _ = scope().post_message_with_transfer(&message, &transferred(&message));
}

/// A service with its type erased.
trait Running {
    fn take(&mut self, request: &[u8]);
    fn work(&mut self) -> bool;
}

impl<S: Service> Running for S {
    fn take(&mut self, request: &[u8]) {
        let request = postcard::from_bytes(request)
            .ok()
            .expect_throw("unreadable request");
        self.handle(request, &Outbox(PhantomData));
    }

    fn work(&mut self) -> bool {
        self.resume(&Outbox(PhantomData))
    }
}

pub struct Offer {
    name: &'static str,
    start: fn() -> Box<dyn Running>,
}

pub fn offer<S: Service>() -> Offer {
    Offer {
        name: S::NAME,
        start: || Box::new(S::default()),
    }
}

#[derive(Default)]
struct Host {
    service: Option<Box<dyn Running>>,
    requests: u32,
    slice_is_due: bool,
}

/// Serves whichever of `offers` the first request names.
pub fn serve(offers: Vec<Offer>) {
    console_error_panic_hook::set_once();
    let host = Rc::new(RefCell::new(Host::default()));
    // A message to oneself yields to waiting requests, without the 4 ms floor of a timer.
    let channel = MessageChannel::new().unwrap_throw();
    let (alarm, bell) = (channel.port1(), channel.port2());
    let schedule = Rc::new(move |host: &mut Host| {
        if !std::mem::replace(&mut host.slice_is_due, true) {
            let _ = alarm.post_message(&JsValue::NULL);
        }
    });

    let (state, again) = (Rc::clone(&host), Rc::clone(&schedule));
    EventListener::new(&bell, "message", move |_| {
        let host = &mut *state.borrow_mut();
        host.slice_is_due = false;
        if host.service.as_mut().is_some_and(|service| service.work()) {
            again(host);
        } else {
            post(&Signal::Idle(host.requests), &[], &[]);
        }
    })
    .forget();
    bell.start();

    EventListener::new(&scope(), "message", move |event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        let header = part(&message, 0).to_vec();
        let address = postcard::from_bytes::<Address>(&header)
            .ok()
            .filter(|to| to.build == BUILD);
        let Some(offer) =
            address.and_then(|to| offers.iter().find(|offer| offer.name == to.service))
        else {
            return post(&Signal::Stale, &[], &[]);
        };
        let host = &mut *host.borrow_mut();
        host.requests += 1;
        SPARE.set(Some(part(&message, 2)));
        host.service
            .get_or_insert_with(offer.start)
            .take(&part(&message, 1).to_vec());
        schedule(host);
    })
    .forget();
    post(&Signal::Ready, &[], &[]);
}
