//! Where each panel's exact state waits for a reload of this tab, with its drafts and open folds.
//!
//! The state is laid out as this build has it, so another build finds nothing here. It then opens
//! the panel from the work that is kept on the device.

use crate::web::BUILD;
use crate::web::service::encode;
use crate::web::work::Store;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Tells one opening of a panel from another. A history entry holds this and an address.
pub type Visit = u32;

#[derive(Serialize, Deserialize)]
pub struct Shelved {
    pub visit: Visit,
    pub scroll: f64,
    pub is_touched: bool,
    pub is_front_page: bool,
    pub state: Vec<u8>,
}

pub struct Shelf {
    pub store: Rc<dyn Store>,
    pub build: &'static str,
}

fn key(panel: &str) -> String {
    format!("squaredance/tab/{panel}")
}

impl Shelf {
    pub fn new(store: Rc<dyn Store>) -> Self {
        let build = BUILD;
        Self { store, build }
    }

    pub fn get(&self, panel: &str) -> Option<Shelved> {
        let text = self.store.get(&key(panel))?;
        let characters = text.strip_prefix(self.build)?.chars();
        let bytes: Option<Vec<u8>> = characters.map(|it| it.try_into().ok()).collect();
        postcard::from_bytes(&bytes?).ok()
    }

    /// Storage holds text, so each byte is kept as the character of the same number.
    pub fn put(&self, panel: &str, shelved: &Shelved) {
        let mut text = self.build.to_owned();
        text.extend(encode(shelved).into_iter().map(char::from));
        // With no room, an older state must not be taken for this one.
        if self.store.set(&key(panel), &text).is_err() {
            self.store.remove(&key(panel));
        }
    }
}
