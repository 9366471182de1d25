//! Work away from the page's thread, as the worker sees it.

use serde::{Serialize, de::DeserializeOwned};
use std::{fmt::Display, marker::PhantomData};

/// A kind of work. Each runs in a worker of its own, one request at a time.
pub trait Service: Default + 'static {
    const NAME: &'static str;
    /// Whether `run` always returns soon, with [`Halt::Paused`] if need be. Its worker and its
    /// caches then outlive a change of request. Any other is ended when its answer is unwanted.
    const PAUSES: bool = false;
    /// Whether a finished reply is kept through a reload. Any other is worked out again.
    const KEEPS_REPLY: bool = false;

    /// All that decides the reply.
    type Request: Clone + PartialEq + Serialize + DeserializeOwned;
    type Progress: Clone + Serialize + DeserializeOwned;
    type Reply: Clone + Serialize + DeserializeOwned;

    /// A long job must report every few seconds, or the page takes it for dead.
    fn run(
        &mut self,
        request: Self::Request,
        outbox: &mut Outbox<Self>,
    ) -> Result<Self::Reply, Halt>;
}

/// Why `run` gave no reply.
pub enum Halt {
    /// A clause or a sentence that names the cause.
    Failed(String),
    /// There is more to do. The page asks again, with its newest request.
    Paused,
}

impl<E: Display> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.to_string())
    }
}

/// The way to the page: the worker's port, or a test's list.
pub trait Post {
    /// Whether long enough has passed since the last report.
    fn is_due(&self) -> bool;
    fn attach(&mut self, bytes: &[u8]);
    fn report(&mut self, progress: &[u8]);
}

pub struct Outbox<'a, S>(&'a mut dyn Post, PhantomData<S>);

impl<S: Service> Outbox<'_, S> {
    /// Call it as often as you like: `progress` runs about twenty times a second at most.
    pub fn progress(&mut self, progress: impl FnOnce() -> S::Progress) {
        if self.0.is_due() {
            self.report(&progress());
        }
    }

    /// Sends a report that must not be skipped.
    pub fn report(&mut self, progress: &S::Progress) {
        self.0.report(&encode(progress));
    }

    /// Adds pixels or a file to the next report or reply, without encoding them.
    pub fn attach(&mut self, bytes: &[u8]) {
        self.0.attach(bytes);
    }
}

/// A started service, with its types erased: it takes and gives bytes.
pub type Server = Box<dyn FnMut(&[u8], &mut dyn Post) -> Result<Vec<u8>, Halt>>;

/// A service that the worker can start.
pub struct ServiceEntry {
    pub name: &'static str,
    pub start: fn() -> Server,
}

pub const fn offer<S: Service>() -> ServiceEntry {
    ServiceEntry {
        name: S::NAME,
        start: || {
            let mut service = S::default();
            Box::new(move |request, post| {
                let request = postcard::from_bytes(request)?;
                Ok(encode(
                    &service.run(request, &mut Outbox(post, PhantomData))?,
                ))
            })
        },
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every sequence in a state or message has a known length")
}
