//! Links: a panel's settings, written out as `#/route?key=value&key=value`.

use crate::magic::Square;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt::{self, Display};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b',')
    .remove(b';')
    .remove(b':');

/// What a sentence may put straight after a link.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', ')', '>', '"'];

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
    ///
    /// Mail and chat change the case of names, escape the marks between them, and let the
    /// sentence's punctuation run on. All of that is undone.
    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let fragment = fragment.trim_end().trim_end_matches(PUNCTUATION);
        let (route, query) = split_at_mark(fragment, '?').unwrap_or((fragment, ""));
        let name = |text: &str| unescape(text).trim_matches(['/', ' ']).to_ascii_lowercase();
        let mut link = Self::to(&name(route));
        for pair in pairs(query) {
            let (key, value) = split_at_mark(pair, '=').unwrap_or((pair, ""));
            let key = name(key);
            let mut value = unescape(value);
            // Whatever escaped the mark escaped the value's own escapes too.
            if !pair.contains('=') {
                value = unescape(&value);
            }
            link.values
                .push((key.trim_start_matches("amp;").to_owned(), value));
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

    /// Removes every value of `key`.
    #[must_use]
    pub fn without(mut self, key: &str) -> Self {
        self.values.retain(|(name, _)| name != key);
        self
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
        self.read(key, |text| crate::text::field::whole_number(text, 0..=1))
            .map(|number| number == 1)
    }

    /// Reads a switch that is not the panel's business, and removes it.
    pub fn take_flag(&mut self, key: &str) -> bool {
        let flag = self.flag(key);
        self.values.retain(|(name, _)| name != key);
        flag == Some(true)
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
            // Punctuation at the very end would be taken for the sentence's, and a word after an
            // ampersand for a key.
            let trimmed = value.trim_end_matches(PUNCTUATION);
            let (body, end) = value.split_at(trimmed.find('&').unwrap_or(trimmed.len()));
            write!(out, "{}", utf8_percent_encode(body, ESCAPED))?;
            end.bytes()
                .try_for_each(|byte| write!(out, "%{byte:02X}"))?;
        }
        Ok(())
    }
}

/// Undoes percent escapes. A broken escape stays as it is, so that a message can show it.
fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Splits at the first `mark`, whether it stands as itself or as its escape.
fn split_at_mark(text: &str, mark: char) -> Option<(&str, &str)> {
    let escape = format!("%{:02X}", mark as u8);
    text.char_indices().find_map(|(at, found)| {
        let is_escape = || {
            text.get(at..at + 3)
                .is_some_and(|it| it.eq_ignore_ascii_case(&escape))
        };
        let width = if found == mark {
            1
        } else {
            is_escape().then_some(3)?
        };
        Some((&text[..at], &text[at + width..]))
    })
}

/// Cuts a query at each `&`, and at each escaped one that a key follows.
fn pairs(query: &str) -> Vec<&str> {
    let starts_with_key = |rest: &str| {
        let rest = rest.trim_start_matches("amp%3B").trim_start_matches("amp;");
        let after = rest.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '-');
        after.len() < rest.len()
            && ["=", "%3D", "%3d"]
                .iter()
                .any(|mark| after.starts_with(mark))
    };
    let mut pairs = Vec::new();
    for part in query.split('&') {
        let mut start = 0;
        for (at, _) in part
            .match_indices("%26")
            .filter(|(at, _)| starts_with_key(&part[at + 3..]))
        {
            pairs.push(&part[start..at]);
            start = at + 3;
        }
        pairs.push(&part[start..]);
    }
    pairs.retain(|pair| !pair.is_empty());
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::aztec::coins::draw;

    #[test]
    fn any_value_survives_the_round_trip() {
        let link = Link::to("check").with("square", "1,2;−3 &a= 50% = ?#..");
        assert_eq!(Link::parse(&link.to_string()), link);
    }

    #[test]
    fn any_text_is_a_link_and_survives_as_a_value() {
        let pieces: Vec<&str> = "# ? & = % %2 %26 %3D amp; ellipse= 1 x é − . ) / \0 \n \u{a0}"
            .split(' ')
            .collect();
        for seed in 0..2000 {
            let piece = |at| pieces[(draw(seed, at) % pieces.len() as u64) as usize];
            let text: String = (0..seed % 12).map(piece).collect();
            let mut link = Link::parse(&text);
            let refused = link.text("ellipse").is_some() && link.flag("ellipse").is_none();
            assert_eq!(link.problems().len(), usize::from(refused), "{text:?}");
            let written = Link::to("check").with("square", &text).to_string();
            assert_eq!(Link::parse(&written).text("square"), Some(&*text));
        }
    }

    #[test]
    fn a_link_survives_mail_and_chat() {
        let clean = Link::to("dance")
            .with("order", 20)
            .with("bias", 0.3)
            .with("weights", "1,2");
        for mangled in [
            "#/dance?order=20&amp;bias=0.3&amp;amp;weights=1,2",
            "#/dance?order%3D20%26bias%3d0.3%26weights%3D1%252C2",
            "#%2Fdance%3Forder%3D20%26amp%3Bbias%3D0.3%26weights%3D1%2C2",
            "#/dance?order=20%26bias=0.3&weights=1,2",
            "#/Dance/?Order=20&BIAS=0.3&weights=1,2.",
            "#/dance?order=20&bias=0.3&weights=1,2). ",
        ] {
            assert_eq!(Link::parse(mangled), clean, "{mangled}");
        }
        assert_eq!(Link::parse("#/Magic."), Link::to("magic"));
    }

    #[test]
    fn a_bad_value_is_named_and_the_rest_applies() {
        let mut link = Link::parse("#/dance?order=many&seed=42&unknown=%zz");
        assert_eq!(
            link.read("order", |text| crate::text::field::whole_number(
                text,
                1..=9
            )),
            None
        );
        assert_eq!(link.read("seed", crate::text::field::seed), Some(42));
        assert_eq!(link.read("bias", crate::text::field::seed), None);
        assert_eq!(
            link.problems(),
            ["In the link, “order” must be a whole number from 1 to 9, not “many”."]
        );
    }
}
