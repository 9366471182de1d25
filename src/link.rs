//! Links: a panel's settings, written out as `#/route?key=value&key=value`.

use crate::magic::Square;
use std::fmt::{self, Display, Write};

/// A route and its values. Reading a bad value records a problem, and leaves the rest usable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    route: String,
    values: Vec<(String, String)>,
    problems: Vec<String>,
}

impl Link {
    /// A link to `route` with no values.
    pub fn to(route: &str) -> Self {
        Self {
            route: route.to_owned(),
            ..Self::default()
        }
    }

    /// A link that opens `square` in the Check panel.
    pub fn to_check(square: &Square) -> Self {
        let cells: Vec<String> = square.cells().iter().map(i64::to_string).collect();
        Self::to("check").with("square", cells.join(","))
    }

    /// Reads a URL's fragment. Any text is a link, though perhaps to no known route.
    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let mut link = Self::to(&unescape(route.trim_matches('/')));
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            link.values.push((unescape(key), unescape(value)));
        }
        link
    }

    /// The panel's name, without slashes.
    pub fn route(&self) -> &str {
        &self.route
    }

    /// Whether the link names a panel and nothing more.
    pub fn is_bare(&self) -> bool {
        self.values.is_empty()
    }

    /// Adds a value.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.values.push((key.to_owned(), value.to_string()));
        self
    }

    /// Adds a value if there is one.
    #[must_use]
    pub fn with_some(self, key: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// The last value given for `key`.
    pub fn text(&self, key: &str) -> Option<&str> {
        let pair = self.values.iter().rev().find(|(name, _)| name == key);
        pair.map(|(_, value)| value.as_str())
    }

    /// Reads `key` with `parse`, whose error is a clause such as "must be odd, not 4".
    pub fn read<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let parsed = parse(self.text(key)?);
        parsed.map_err(|clause| self.complain(key, &clause)).ok()
    }

    /// Reads a switch, written as 0 or 1.
    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.read(key, |text| crate::words::whole_number(text, 0..=1))
            .map(|number| number == 1)
    }

    /// Records that the value of `key` could not be used.
    pub fn complain(&mut self, key: &str, clause: &str) {
        self.problems
            .push(format!("In the link, “{key}” {clause}."));
    }

    /// A sentence for each value that could not be used.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}

impl Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#/{}", self.route)?;
        for (index, (key, value)) in self.values.iter().enumerate() {
            write!(out, "{}{key}=", if index == 0 { '?' } else { '&' })?;
            for byte in value.bytes() {
                if byte.is_ascii_alphanumeric() || b"-_.,;:".contains(&byte) {
                    out.write_char(byte.into())?;
                } else {
                    write!(out, "%{byte:02X}")?;
                }
            }
        }
        Ok(())
    }
}

/// Undoes percent escapes. A broken escape stays as it is, so that a message can show it.
fn unescape(text: &str) -> String {
    let digit = |index: usize| char::from(*text.as_bytes().get(index)?).to_digit(16);
    let (mut bytes, mut index) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(index) {
        if let (b'%', Some(high), Some(low)) = (byte, digit(index + 1), digit(index + 2)) {
            bytes.push((high * 16 + low) as u8);
            index += 3;
        } else {
            bytes.push(byte);
            index += 1;
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words;

    #[test]
    fn any_value_survives_the_round_trip() {
        let link = Link::to("check").with("square", "1,2;−3 & 50% = ?#");
        assert_eq!(Link::parse(&link.to_string()), link);
    }

    #[test]
    fn a_bad_value_is_named_and_the_rest_applies() {
        let mut link = Link::parse("#/dance?order=many&seed=42&unknown=%zz");
        assert_eq!(
            link.read("order", |text| words::whole_number(text, 1..=9)),
            None
        );
        assert_eq!(link.read("seed", words::seed), Some(42));
        assert_eq!(link.read("bias", words::seed), None);
        assert_eq!(
            link.problems(),
            ["In the link, “order” must be a whole number from 1 to 9, not “many”."]
        );
    }
}
