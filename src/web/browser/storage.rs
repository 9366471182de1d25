//! The browser's two stores: the tab's, and the device's.

use super::window;
use crate::web::app::{Shelf, Stores};
use crate::web::work::{Refusal, Store};
use std::rc::Rc;
use web_sys::Storage;

/// It holds nothing if the browser's settings, or a frame's, block storage.
struct WebStore(Option<Storage>);

pub fn tab() -> Rc<dyn Store> {
    Rc::new(WebStore(window().session_storage().ok().flatten()))
}

pub fn both() -> Stores {
    Stores {
        tab: Shelf::new(tab()),
        device: Rc::new(WebStore(window().local_storage().ok().flatten())),
    }
}

impl Store for WebStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        let places = 0..storage.length().unwrap_or(0);
        places.filter_map(|at| storage.key(at).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let storage = self.0.as_ref().ok_or(Refusal::Blocked)?;
        storage.set_item(key, value).map_err(|_| Refusal::Full)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
