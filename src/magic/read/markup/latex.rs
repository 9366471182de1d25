//! LaTeX arrays, matrices and tables.

use super::glyphs::THIN;
use super::{Builder, Cursor, first_line};
use logos::Logos;

/// What follows a backslash, with the arguments that hold no entries.
#[derive(Logos)]
#[logos(subpattern options = r"(\[[^\[\]]*\])*")]
#[logos(subpattern group = r"(?&options) *\{([^{}]|\{([^{}]|\{[^{}]*\})*\})*\}")]
enum Command {
    // Markdown often swallows one of the two backslashes.
    #[regex(r"\\(?&options)|\n|cr|tabularnewline")]
    EndOfRow,
    #[regex(r"begin\{[a-zA-Z]*matrix\*?\}(?&options)")]
    #[regex(r"begin\{([a-zA-Z]*(rray|abular)|longtable)\}(?&group)?")]
    #[regex(r"begin\{tabular[x*]\}(?&group)(?&group)")]
    Table,
    #[regex(r"(begin|end)\{[a-zA-Z*]*\}(?&options)", priority = 2)]
    Edge,
    #[token(",")]
    ThinSpace,
    #[regex(r"[;:! \[\](){}]")]
    Space,
    /// It changes only the look.
    #[regex("(top|mid|bottom)rule|(h|under)line|left|right|centering|displaystyle|small|large")]
    #[regex("(text|math)?(bf|it|rm)|text(tt)?|math(sf|tt)|emph|boldsymbol|bm|q?quad|strut")]
    #[regex("boxed|[fm]box|num|p?matrix")]
    #[regex("(cline|cmidrule|hhline|[hv]space|h?phantom|label|noalign)(?&group)")]
    #[regex("((text|cell|row)?color|colorbox)(?&group)")]
    #[regex("(multicolumn|multirow|rule)(?&group)(?&group)")]
    Look,
    /// It stays as a word, so that `\frac{1}{2}` is refused rather than read as 12.
    #[regex("[a-zA-Z]+", priority = 1)]
    Other,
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
            '\\' => cursor.bump(self.command(cursor.remainder(), out)),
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

    /// Obeys the command that `text` begins, and gives its length.
    fn command(&mut self, text: &str, out: &mut Builder) -> usize {
        let mut lexer = Command::lexer(text);
        match lexer.next() {
            Some(Ok(Command::EndOfRow)) => out.end_row(),
            Some(Ok(edge @ (Command::Table | Command::Edge))) => {
                self.is_open = matches!(edge, Command::Table);
                out.table_edge();
            }
            Some(Ok(Command::ThinSpace)) => out.push(THIN),
            Some(Ok(Command::Space)) => out.push(' '),
            Some(Ok(Command::Look)) => {}
            Some(Ok(Command::Other)) => {
                // With its arguments if they are short, so that it is quoted whole.
                let is_inside = |c: &char| c.is_ascii_alphanumeric() || "{}".contains(*c);
                let length = text.chars().take_while(is_inside).count();
                out.push('\\');
                for (at, c) in text[..length].char_indices() {
                    out.at = (out.text.len() - text.len() + at) as u32;
                    out.push(c);
                }
                return length;
            }
            // An escaped sign, such as `\%`.
            _ => lexer.slice().chars().for_each(|c| out.push(c)),
        }
        lexer.span().end
    }
}
