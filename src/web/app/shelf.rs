//! Where panels' states wait for a reload or for Back.
//!
//! A history entry names a version. Changing tabs reuses a panel's version, so Back finds the
//! panel as it was last left. Opening a link, or replacing work, starts a new one.

use crate::web::BUILD;
use crate::web::service::encode;
use std::collections::BTreeMap;

/// Browsers keep about this many history entries.
const MOST_VERSIONS: usize = 50;
const INDEX: &str = "squaredance";

pub type Version = u32;

/// Storage that outlives a reload: the tab's `sessionStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Option<Vec<u8>>;
    /// Returns whether there was room.
    fn set(&mut self, key: &str, value: &[u8]) -> bool;
    fn remove(&mut self, key: &str);
}

pub struct Shelf {
    store: Box<dyn Store>,
    /// Each version with the route that it belongs to, the most recently used last.
    index: Vec<(Version, usize)>,
    /// What the store had no room for. Back still finds it, but a reload does not.
    overflow: BTreeMap<Version, Vec<u8>>,
}

/// A state is laid out as its build has it, so no other build may find it.
fn key(version: Version) -> String {
    format!("{INDEX}-{BUILD}-{version}")
}

impl Shelf {
    pub fn new(store: Box<dyn Store>) -> Self {
        let index = store
            .get(INDEX)
            .and_then(|bytes| postcard::from_bytes(&bytes).ok());
        Self {
            index: index.unwrap_or_default(),
            store,
            overflow: BTreeMap::new(),
        }
    }

    pub fn latest(&self, route: usize) -> Option<Version> {
        let found = self.index.iter().rfind(|(_, other)| *other == route);
        found.map(|&(version, _)| version)
    }

    pub fn get(&self, version: Version, route: usize) -> Option<Vec<u8>> {
        let held = self.overflow.get(&version).cloned();
        let found = held.or_else(|| self.store.get(&key(version)));
        found.filter(|_| self.index.contains(&(version, route)))
    }

    pub fn put(&mut self, version: Version, route: usize, snapshot: Vec<u8>) {
        self.index.retain(|(other, _)| *other != version);
        self.index.push((version, route));
        if self.index.len() > MOST_VERSIONS {
            self.drop_oldest();
        }
        self.overflow.remove(&version);
        while !self.store.set(&key(version), &snapshot) {
            if !self.spill_oldest() {
                self.store.remove(&key(version));
                self.overflow.insert(version, snapshot);
                break;
            }
        }
        self.store.set(INDEX, &encode(&self.index));
    }

    /// Whether a reload would lose some panel's present state for lack of room.
    pub fn is_overflowing(&self) -> bool {
        let is_lost = |&(version, route): &(Version, usize)| {
            self.overflow.contains_key(&version) && self.latest(route) == Some(version)
        };
        self.store.get(INDEX).is_some() && self.index.iter().any(is_lost)
    }

    /// The versions that are no panel's present state, oldest first.
    fn past(&self) -> impl Iterator<Item = Version> {
        let is_past = |&&(version, route): &&(Version, usize)| self.latest(route) != Some(version);
        self.index
            .iter()
            .filter(is_past)
            .map(|&(version, _)| version)
    }

    fn drop_oldest(&mut self) {
        let oldest = self.past().next();
        if let Some(version) = oldest {
            self.index.retain(|(other, _)| *other != version);
            self.overflow.remove(&version);
            self.store.remove(&key(version));
        }
    }

    /// Makes room in the store. Returns false if there is none to make.
    fn spill_oldest(&mut self) -> bool {
        let stored = |version| Some((version, self.store.get(&key(version))?));
        let Some((version, snapshot)) = self.past().find_map(stored) else {
            return false;
        };
        self.store.remove(&key(version));
        self.overflow.insert(version, snapshot);
        true
    }
}
