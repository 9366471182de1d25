//! LaTeX arrays, matrices and tables.

use super::super::text::{CELL, FOLD, ROW, TABLE, THIN};
use super::{among, skip};

/// Commands that change only the look, by the number of arguments that go with them. Any other
/// command stays, so that `\frac{1}{2}` is refused rather than read as 12.
const LOOKS: [&str; 3] = [
    "hline toprule midrule bottomrule left right centering displaystyle bf it rm quad qquad \
     textbf textit textrm texttt text emph mathbf mathit mathrm mathsf mathtt boldsymbol bm \
     underline boxed fbox mbox num small large strut matrix pmatrix",
    "cline cmidrule hhline color textcolor cellcolor rowcolor colorbox hspace vspace phantom \
     hphantom label noalign",
    "multicolumn multirow rule",
];

pub fn is_used_in(text: &str) -> bool {
    text.contains("\\begin{")
        || text.contains('&') && (text.contains("\\\\") || text.contains("\\cr"))
}

pub fn strip(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let (mut rest, mut in_table) = (text, false);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\\' => rest = command(rest, &mut in_table, &mut out),
            '%' if in_table && !out.ends_with(|c: char| c.is_ascii_digit()) => {
                rest = &rest[rest.find(['\n', FOLD]).unwrap_or(rest.len())..];
            }
            '{' | '}' | '$' if in_table => {}
            '$' => {}
            '{' | '}' => out.push(' '),
            '&' => out.push(CELL),
            '~' | '\t' if in_table => out.push(' '),
            '\n' if in_table => out.push(FOLD),
            _ => out.push(c),
        }
    }
    out
}

/// Handles the command that `text` begins, after its backslash, and returns what follows it.
fn command<'a>(text: &'a str, in_table: &mut bool, out: &mut String) -> &'a str {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    if name.is_empty() {
        let mut after = rest.chars();
        match after.next() {
            Some('\\') => {
                out.push(ROW);
                return drop_arguments(after.as_str(), 0, out);
            }
            // Markdown often swallows one of the two backslashes.
            Some('\n') => out.extend([ROW, FOLD]),
            Some(',') => out.push(THIN),
            Some(';' | ':' | '!' | ' ' | '[' | ']' | '(' | ')' | '{' | '}') => out.push(' '),
            other => out.extend(other),
        }
        after.as_str()
    } else if name == "begin" || name == "end" {
        let environment = &rest[..group(rest, b'{', b'}')];
        let has = |part| environment.contains(part);
        let has_columns = has("rray") || has("abular") || has("table}") && has("long");
        if has_columns || has("atrix") {
            *in_table = name == "begin";
        }
        out.push(TABLE);
        let columns = usize::from(has_columns && *in_table);
        let width = usize::from(columns == 1 && (has("tabularx") || has("tabular*")));
        drop_arguments(rest, 1 + columns + width, out)
    } else if among("cr tabularnewline", name) {
        out.push(ROW);
        rest
    } else if let Some(count) = LOOKS.iter().position(|names| among(names, name)) {
        if count == 0 {
            rest
        } else {
            drop_arguments(rest, count, out)
        }
    } else {
        out.push('\\');
        out.push_str(name);
        rest
    }
}

/// Drops `count` arguments in braces, and any optional ones among or after them.
fn drop_arguments<'a>(mut text: &'a str, mut count: usize, out: &mut String) -> &'a str {
    loop {
        let mut length = group(text, b'[', b']');
        if length == 0 && count > 0 {
            let spaces = text.len() - text.trim_start_matches(' ').len();
            length = spaces + group(&text[spaces..], b'{', b'}');
            count -= 1;
        }
        if length == 0 {
            return text;
        }
        skip(&text[..length], out);
        text = &text[length..];
    }
}

/// The length of the group that `text` begins with, or 0. One that never closes takes all the rest.
fn group(text: &str, open: u8, close: u8) -> usize {
    if text.as_bytes().first() != Some(&open) {
        return 0;
    }
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    end.map_or(text.len(), |at| at + 1)
}
