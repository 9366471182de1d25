//! The reader's work, kept on the device as links. `docs/formats.md` describes the stored form.
//!
//! A record is never changed in place. A tab adds a record, and removes the one that it added
//! before, so no tab can overwrite another's.

use crate::link::Link;
use std::rc::Rc;

/// Every key of ours starts with this, whatever its version.
const OURS: &str = "squaredance/";
const VERSION_ONE: &str = "squaredance/work/1/";
/// Each tab that changes a piece of work adds a record of it. The oldest go beyond this many.
const MOST_OF_ONE_NAME: usize = 5;
const MOST_OF_ONE_PANEL: usize = 200;

/// One piece of a panel's work, such as a mode's state or the entries made in one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub name: String,
    /// It may have keys that Copy link leaves out.
    pub link: Link,
}

impl Work {
    pub fn new(name: impl Into<String>, link: Link) -> Self {
        let name = name.into();
        Self { name, link }
    }
}

/// Why a store did not take a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// The browser's `localStorage` or `sessionStorage`.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    fn remove(&self, key: &str);

    /// Removes all that this program has put there. Other pages of the site share the store.
    fn forget(&self) {
        for key in self.keys().iter().filter(|key| key.starts_with(OURS)) {
            self.remove(key);
        }
    }
}

/// What a record's key says.
struct Record {
    key: String,
    panel: String,
    /// It is higher for a record that was added later.
    serial: u64,
    name: String,
}

impl Record {
    fn of(key: String) -> Option<Self> {
        let (panel, rest) = key.strip_prefix(VERSION_ONE)?.split_once('/')?;
        let (serial, name) = rest.split_once('/')?;
        Some(Self {
            panel: panel.to_owned(),
            serial: serial.parse().ok()?,
            name: name.to_owned(),
            key,
        })
    }

    /// How many of `newer` are records of the same piece of work.
    fn successors(&self, newer: &[Self]) -> usize {
        let is_same = |other: &&Self| other.panel == self.panel && other.name == self.name;
        newer.iter().filter(is_same).count()
    }
}

/// One panel's records on the device.
#[derive(Clone)]
pub struct KeptWork {
    store: Rc<dyn Store>,
    panel: &'static str,
}

/// What an open panel's work was when it was last kept, so that only changes are written.
pub struct Written {
    work: Vec<Work>,
    /// The address can change while the work does not, as when a worker has read a pasted text.
    address: Link,
    /// The records that this panel added: each one's name, key and value.
    records: Vec<(String, String, String)>,
}

impl Written {
    /// Work that came from a link, or from the device, needs no record until it changes.
    pub fn as_opened(work: Vec<Work>, address: Link) -> Self {
        let records = Vec::new();
        Self {
            work,
            address,
            records,
        }
    }

    #[cfg(test)]
    pub fn has_records(&self) -> bool {
        !self.records.is_empty()
    }
}

impl KeptWork {
    pub fn new(store: Rc<dyn Store>, panel: &'static str) -> Self {
        Self { store, panel }
    }

    /// The link of the piece that was on show last.
    pub fn latest(&self) -> Option<Link> {
        self.find(|_, _| true)
    }

    /// The newest link of the piece with this name.
    pub fn named(&self, name: &str) -> Option<Link> {
        let mut records = self.own_records().into_iter();
        let value = self.store.get(&records.find(|it| it.name == name)?.key)?;
        Some(Link::parse(value.lines().next()?))
    }

    /// The work that was last on show at this address. It may hold more than the address does.
    pub fn shown_at(&self, address: &Link) -> Option<Link> {
        let address = address.to_string();
        self.find(|link, shown_at| shown_at.unwrap_or(link) == address)
    }

    /// Records the pieces that have changed. The first of `work` is on show, at `address`.
    pub fn write(
        &self,
        work: Vec<Work>,
        address: &Link,
        written: &mut Written,
    ) -> Result<(), Refusal> {
        let has_changed = work != written.work || *address != written.address;
        let Some((shown, others)) = work.split_first().filter(|_| has_changed) else {
            return Ok(());
        };
        let mut outcome = Ok(());
        for piece in others {
            if !written.work.contains(piece) {
                outcome = outcome.and(self.add(&piece.name, piece.link.to_string(), written));
            }
        }
        // The piece on show is added last, since a bare link opens the newest record.
        let mut value = shown.link.to_string();
        if *address != shown.link {
            value += &format!("\n{address}");
        }
        outcome = outcome.and(self.add(&shown.name, value, written));
        self.drop_oldest();
        outcome.map(|()| (written.work, written.address) = (work, address.clone()))
    }

    /// Adds a record in place of this panel's last of that name, which stays if there is no room.
    fn add(&self, name: &str, value: String, written: &mut Written) -> Result<(), Refusal> {
        let newest = self.all_records().first().map_or(0, |it| it.serial);
        let serial = newest.saturating_add(1);
        let key = format!("{VERSION_ONE}{}/{serial}/{name}", self.panel);
        let is_ours = |(other, key, value): &(String, String, String)| {
            other == name && self.store.get(key).as_ref() == Some(value)
        };
        let old = written.records.iter().find(|record| is_ours(record));
        if let Some((_, old_key, _)) = old {
            self.store.remove(old_key);
        }
        let mut outcome = self.store.set(&key, &value);
        while outcome == Err(Refusal::Full) && self.drop_one_superseded() {
            outcome = self.store.set(&key, &value);
        }
        if let (Err(_), Some((_, old_key, old_value))) = (outcome, old) {
            self.store.set(old_key, old_value)?;
        }
        outcome?;
        written.records.retain(|(other, ..)| other != name);
        written.records.push((name.to_owned(), key, value));
        Ok(())
    }

    /// The link of the newest record that passes `test`, which is given the record's two lines.
    fn find(&self, test: impl Fn(&str, Option<&str>) -> bool) -> Option<Link> {
        self.own_records().iter().find_map(|record| {
            let value = self.store.get(&record.key)?;
            let mut lines = value.lines();
            let link = lines.next()?;
            test(link, lines.next()).then(|| Link::parse(link))
        })
    }

    /// The newest comes first.
    fn all_records(&self) -> Vec<Record> {
        let mut records = Vec::from_iter(self.store.keys().into_iter().filter_map(Record::of));
        records.sort_unstable_by_key(|record| std::cmp::Reverse(record.serial));
        records
    }

    fn own_records(&self) -> Vec<Record> {
        let mut records = self.all_records();
        records.retain(|record| record.panel == self.panel);
        records
    }

    fn drop_oldest(&self) {
        let records = self.own_records();
        for (at, record) in records.iter().enumerate() {
            if at >= MOST_OF_ONE_PANEL || record.successors(&records[..at]) >= MOST_OF_ONE_NAME {
                self.store.remove(&record.key);
            }
        }
    }

    /// Makes room by removing the oldest record that has a successor. Returns false if none has.
    fn drop_one_superseded(&self) -> bool {
        let records = self.all_records();
        let is_superseded = |&at: &usize| records[at].successors(&records[..at]) > 0;
        let oldest = (0..records.len()).rfind(is_superseded);
        oldest
            .inspect(|&at| self.store.remove(&records[at].key))
            .is_some()
    }
}
