//! LaTeX arrays, matrices and tables.

use super::glyphs::THIN;
use super::{Builder, Cursor, first_line};

/// Commands that change only the look, by how many arguments they take that hold no entries.
const LOOKS: [&str; 3] = [
    "toprule midrule bottomrule hline underline left right centering displaystyle small large \
     bf it rm textbf textit textrm mathbf mathit mathrm text texttt mathsf mathtt emph boldsymbol \
     bm quad qquad strut boxed fbox mbox num matrix pmatrix",
    "cline cmidrule hhline hspace vspace phantom hphantom label noalign color textcolor cellcolor \
     rowcolor colorbox",
    "multicolumn multirow rule",
];

/// What follows any `[…]` that `text` begins with.
fn past_options(mut text: &str) -> &str {
    while let Some(inside) = text.strip_prefix('[')
        && let Some(end) = inside
            .find(['[', ']'])
            .filter(|&at| inside[at..].starts_with(']'))
    {
        text = &inside[end + 1..];
    }
    text
}

/// What follows so many `{…}`. Giving up on deep braces keeps the reading of unclosed ones linear.
fn past_groups(text: &str, count: usize) -> Option<&str> {
    (0..count).try_fold(text, |text, _| {
        let inside = past_options(text)
            .trim_start_matches(' ')
            .strip_prefix('{')?;
        let mut depth = 1;
        let (end, _) = inside.match_indices(['{', '}']).find(|&(_, brace)| {
            depth += if brace == "{" { 1 } else { -1 };
            depth == 0 || depth > 3
        })?;
        (depth == 0).then(|| &inside[end + 1..])
    })
}

/// An environment's name, and what follows it.
fn environment(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('{')?;
    let rest = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
    Some((
        &inside[..inside.len() - rest.len()],
        rest.strip_prefix('}')?,
    ))
}

pub struct Tables {
    is_used: bool,
    is_open: bool,
}

impl Tables {
    pub fn of(text: &str) -> Self {
        let has_rows = || text.contains("\\\\") || text.contains("\\cr");
        Self {
            is_used: text.contains("\\begin{") || text.contains('&') && has_rows(),
            is_open: false,
        }
    }

    pub fn take(&mut self, c: char, cursor: &mut Cursor, out: &mut Builder) -> bool {
        match c {
            _ if !self.is_used => return false,
            '\\' => {
                let text = cursor.remainder();
                cursor.bump(text.len() - self.command(text, out).len());
            }
            '%' if self.is_open && !out.phrase.ends_with(|c: char| c.is_ascii_digit()) => {
                cursor.bump(first_line(cursor.remainder()).len());
            }
            '{' | '}' if !self.is_open => out.push(' '),
            '{' | '}' | '$' => {}
            '&' => out.end_cell(),
            '~' | '\t' | '\n' if self.is_open => out.push(' '),
            _ => return false,
        }
        true
    }

    /// Obeys the command that `text` begins, and gives what follows it.
    fn command<'a>(&mut self, text: &'a str, out: &mut Builder) -> &'a str {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let name = &text[..text.len() - rest.len()];
        let look = LOOKS
            .iter()
            .position(|it| it.split(' ').any(|it| it == name));
        if let Some(rest) = look.and_then(|groups| past_groups(rest, groups)) {
            return rest;
        }
        match (name, environment(rest)) {
            ("", _) => Self::sign(text, out),
            ("cr" | "tabularnewline", _) => {
                out.end_row();
                rest
            }
            ("begin" | "end", Some((kind, rest))) => {
                let groups = match kind {
                    "tabularx" | "tabular*" => Some(2),
                    _ if kind.trim_end_matches('*').ends_with("matrix") => Some(0),
                    _ => ["rray", "abular", "longtable"]
                        .iter()
                        .any(|it| kind.ends_with(it))
                        .then_some(1),
                };
                let groups = groups.filter(|_| name == "begin");
                self.is_open = groups.is_some();
                out.table_edge();
                let columns = groups.filter(|&groups| groups > 0);
                (columns.and_then(|groups| past_groups(rest, groups))).unwrap_or(past_options(rest))
            }
            // It stays as a word, so that `\sqrt{2}` is refused rather than read as 2.
            _ => {
                let is_inside = |c: &char| c.is_ascii_alphanumeric() || "{}".contains(*c);
                let length = text.chars().take_while(is_inside).count();
                out.push('\\');
                for (at, c) in text[..length].char_indices() {
                    out.at = (out.text.len() - text.len() + at) as u32;
                    out.push(c);
                }
                &text[length..]
            }
        }
    }

    /// The same, for a backslash before anything but a letter.
    fn sign<'a>(text: &'a str, out: &mut Builder) -> &'a str {
        let mut rest = text.chars();
        match rest.next() {
            // Markdown often swallows one of the two backslashes.
            Some('\\' | '\n') => out.end_row(),
            Some(',') => out.push(THIN),
            Some(c) if ";:! [](){}".contains(c) => out.push(' '),
            sign => sign.into_iter().for_each(|c| out.push(c)),
        }
        text.strip_prefix('\\').map_or(rest.as_str(), past_options)
    }
}
