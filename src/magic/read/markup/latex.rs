//! LaTeX arrays, matrices and tables.

use super::super::glyphs::{Cursor, THIN};
use super::{Builder, among};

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

pub struct Tables {
    is_open: bool,
}

impl Tables {
    pub fn used_in(text: &str) -> Option<Self> {
        let has_rows = || text.contains("\\\\") || text.contains("\\cr");
        let is_used = text.contains("\\begin{") || text.contains('&') && has_rows();
        is_used.then_some(Self { is_open: false })
    }

    pub fn take(&mut self, c: char, at: u32, cursor: &mut Cursor, out: &mut Builder) -> bool {
        match c {
            '\\' => {
                let rest = self.command(at, cursor.rest(), out);
                cursor.skip_to(rest);
            }
            '%' if self.is_open && !out.phrase().ends_with(|c: char| c.is_ascii_digit()) => {
                cursor.at += cursor.line().len();
            }
            '{' | '}' if !self.is_open => out.push(' ', at),
            '{' | '}' | '$' => {}
            '&' => out.end_cell(),
            '~' | '\t' | '\n' if self.is_open => out.push(' ', at),
            _ => return false,
        }
        true
    }

    /// Handles the command that `text` begins, after its backslash, and returns what follows it.
    fn command<'a>(&mut self, at: u32, text: &'a str, out: &mut Builder) -> &'a str {
        let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        if name.is_empty() {
            let mut after = rest.chars();
            match after.next() {
                // Markdown often swallows one of the two backslashes.
                Some('\\' | '\n') => out.end_row(),
                Some(',') => out.push(THIN, at),
                Some(c) if !";:! [](){}".contains(c) => out.push(c, at + 1),
                _ => out.push(' ', at),
            }
            after_arguments(after.as_str(), rest.starts_with('\\').then_some(0))
        } else if name == "begin" || name == "end" {
            let environment = &rest[..group(rest, b'{', b'}')];
            let has = |part| environment.contains(part);
            let has_columns = has("rray") || has("abular") || has("longtable}");
            if has_columns || has("atrix") {
                self.is_open = name == "begin";
            }
            out.table_edge();
            let columns = usize::from(has_columns && self.is_open);
            let width = usize::from(columns == 1 && (has("tabularx") || has("tabular*")));
            after_arguments(rest, Some(1 + columns + width))
        } else if among("cr tabularnewline", name) {
            out.end_row();
            rest
        } else if let Some(count) = LOOKS.iter().position(|names| among(names, name)) {
            after_arguments(rest, Some(count).filter(|&count| count > 0))
        } else {
            // It is one word, and with its arguments if they are short, so that it is quoted whole.
            let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"{}".contains(byte);
            let length = text.bytes().take_while(is_inside).count();
            out.push('\\', at);
            (text.chars().take(length).zip(at + 1..)).for_each(|(c, at)| out.push(c, at));
            &text[length..]
        }
    }
}

/// Passes `count` arguments in braces, and any optional ones among or after them.
fn after_arguments(mut text: &str, count: Option<usize>) -> &str {
    let Some(mut count) = count else { return text };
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
