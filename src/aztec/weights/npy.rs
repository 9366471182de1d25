//! A domino table in NumPy's `.npy` format: a short header, and then the numbers as raw bytes.

use super::table::Table;
use crate::aztec::Error;
use crate::words::{grouped, quoted};

pub const MAGIC: &[u8] = b"\x93NUMPY";

pub fn read(file: &[u8]) -> Result<Table, Error> {
    let refuse = |clause: &str| Error::Weights(clause.into());
    let (header, data) = split(file).ok_or_else(|| refuse("are not in NumPy's .npy format"))?;
    let damaged = || refuse("are in a .npy file whose header is damaged");

    let lengths = value(header, "shape", '(', ')').ok_or_else(damaged)?;
    let shape = lengths
        .split(',')
        .map(str::trim)
        .filter(|it| !it.is_empty());
    // Python 2 wrote an L after each length.
    let shape = shape.map(|length| length.trim_end_matches('L').parse::<usize>());
    let shape: Vec<usize> = shape.collect::<Result<_, _>>().map_err(|_| damaged())?;
    let [rows, columns] = shape[..] else {
        let shape = quoted(&format!("({lengths})"));
        return Err(refuse(&format!(
            "must be an array with two dimensions, not one of shape {shape}"
        )));
    };

    let name = value(header, "descr", '\'', '\'');
    let element = name.and_then(Element::named).ok_or_else(|| {
        let name = name.map_or("records".into(), quoted);
        refuse(&format!(
            "must be an array of float64, float32, integers or booleans, not of {name}"
        ))
    })?;
    let needed = (rows as u128 * columns as u128).saturating_mul(element.bytes as u128);
    if needed != data.len() as u128 {
        let needed = grouped(needed);
        let found = grouped(data.len());
        return Err(refuse(&format!(
            "need {needed} bytes after the .npy header, but the file has {found}"
        )));
    }

    let order = after_key(header, "fortran_order").ok_or_else(damaged)?;
    let (row_step, column_step) = match order.starts_with("True") {
        true => (1, rows),
        false => (columns, 1),
    };
    Table::from_dominoes((rows, columns), &|row, column| {
        element.read(&data[(row * row_step + column * column_step) * element.bytes..])
    })
}

/// The header's text, and the bytes after it.
fn split(file: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match file.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, data))
}

/// The header is a Python dictionary. This is the rest of it, from the value of `key` on.
fn after_key<'a>(header: &'a str, key: &str) -> Option<&'a str> {
    let rest = header.split_once(&format!("'{key}'"))?.1;
    Some(rest.trim_start().strip_prefix(':')?.trim_start())
}

fn value<'a>(header: &'a str, key: &str, open: char, close: char) -> Option<&'a str> {
    let rest = after_key(header, key)?.strip_prefix(open)?;
    Some(rest.split_once(close)?.0)
}

/// How each number is stored.
struct Element {
    encoding: Encoding,
    bytes: usize,
    is_big_endian: bool,
}

enum Encoding {
    Double,
    Single,
    Signed,
    Unsigned,
}

impl Element {
    /// From a name such as `<f8`.
    fn named(name: &str) -> Option<Self> {
        let &[order @ (b'<' | b'>' | b'|'), kind, size] = name.as_bytes() else {
            return None;
        };
        let encoding = match (kind, size) {
            (b'f', b'8') => Encoding::Double,
            (b'f', b'4') => Encoding::Single,
            (b'i', b'1' | b'2' | b'4' | b'8') => Encoding::Signed,
            (b'u', b'1' | b'2' | b'4' | b'8') | (b'b', b'1') => Encoding::Unsigned,
            _ => return None,
        };
        Some(Self {
            encoding,
            bytes: usize::from(size - b'0'),
            is_big_endian: order == b'>',
        })
    }

    /// The number at the start of `data`.
    fn read(&self, data: &[u8]) -> f64 {
        let bytes = data[..self.bytes].iter();
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = match self.is_big_endian {
            true => bytes.fold(0, append),
            false => bytes.rfold(0, append),
        };
        let unused = 64 - 8 * self.bytes;
        match self.encoding {
            Encoding::Double => f64::from_bits(bits),
            Encoding::Single => f32::from_bits(bits as u32).into(),
            Encoding::Signed => ((bits << unused) as i64 >> unused) as f64,
            Encoding::Unsigned => bits as f64,
        }
    }
}
