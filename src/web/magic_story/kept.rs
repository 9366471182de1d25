//! The reader's moves, as the lists of numbers in which they are kept on the device.

use crate::web::prelude::*;

/// Reads different numbers up to `most`, with commas between them.
pub fn read_list(link: &mut Link, key: &str, most: usize) -> Vec<usize> {
    let read = |text: &str| {
        let mut list = Vec::new();
        for part in text.split(',') {
            let number = field::whole_number(part, 0..=most as u64)? as usize;
            if list.contains(&number) {
                return Err(format!("must not repeat {number}"));
            }
            list.push(number);
        }
        Ok(list)
    };
    link.read(key, read).unwrap_or_default()
}

pub fn write_list(link: Link, key: &str, list: &[usize]) -> Link {
    let parts = Vec::from_iter(list.iter().map(usize::to_string));
    link.with_some(key, (!parts.is_empty()).then(|| parts.join(",")))
}

pub fn read_count(link: &mut Link, key: &str, most: usize) -> Option<usize> {
    link.read(key, |text| {
        Ok(field::whole_number(text, 0..=most as u64)? as usize)
    })
}
