//! A stand-in for one of the browser's stores.

use crate::web::work::{Refusal, Store};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// About what browsers allow, in characters.
const ROOM: usize = 2_500_000;

#[derive(Default)]
pub struct Storage {
    items: RefCell<BTreeMap<String, String>>,
    pub is_blocked: Cell<bool>,
}

impl Store for Storage {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        if self.is_blocked.get() {
            return Err(Refusal::Blocked);
        }
        let mut items = self.items.borrow_mut();
        let others = items.iter().filter(|(other, _)| *other != key);
        let taken: usize = others.map(|(_, value)| value.chars().count()).sum();
        if taken + value.chars().count() > ROOM {
            return Err(Refusal::Full);
        }
        items.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
