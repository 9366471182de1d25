//! Walks through a text as a person sees it, with one spelling for each kind of character. The
//! text itself is never changed, so a message can quote it.

use super::markup::html::{self, Tag};

/// Every space that is not the plain one. It may stand between thousands.
pub const THIN: char = '\u{a0}';

pub fn is_space(c: char) -> bool {
    c == ' ' || c == THIN
}

/// Whether `c` only separates or wraps other things.
pub fn is_filler(c: char) -> bool {
    is_space(c) || matches!(c, '\t' | '\n' | ',' | ';' | '|' | '&' | '"')
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Char(char),
    Tag(Tag),
}

/// A place in the text. To look ahead, walk a clone.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// What is left of this line.
    pub fn line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or("")
    }

    /// Moves on to `rest`, which is an ending of the text.
    pub fn skip_to(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }
}

/// Gives each glyph with the place where it starts.
impl Iterator for Cursor<'_> {
    type Item = (u32, Glyph);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, rest) = (self.at as u32, self.rest());
            let c = rest.chars().next()?;
            let special = match c {
                '<' => html::tag(rest),
                '&' => html::entity(rest),
                '\x1b' => Some((None, colour_code_length(rest))),
                '\x0b' | '\x0c' => Some((Some(Glyph::Tag(Tag::Break)), 1)),
                _ => None,
            };
            let plain = || (respelt(c).map(Glyph::Char), c.len_utf8());
            let (glyph, length) = special.unwrap_or_else(plain);
            self.at += length;
            if let Some(glyph) = glyph {
                return Some((start, glyph));
            }
        }
    }
}

fn colour_code_length(text: &str) -> usize {
    let rest = text[1..].trim_start_matches(|c| matches!(c, '[' | ';' | '0'..='9'));
    text.len() - rest.len() + usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// The one spelling of `c`, or `None` if it is invisible.
pub fn respelt(c: char) -> Option<char> {
    let digit = |zero: char| char::from_digit(c as u32 - zero as u32, 10);
    Some(match c {
        '\t' | '\n' | ' '..='~' => c,
        '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '−' | '‐'..='―' | '﹣' | '¯' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '⟨' | '【' | '⟦' => '[',
        '⟩' | '】' | '⟧' => ']',
        '⎛'..='⎭' => '|',
        _ if "│┃║┆┇┊┋╎¦∣".contains(c) => '|',
        '─'..='╿' => '─',
        '！'..='～' => char::from_u32(c as u32 - 0xfee0)?,
        '\u{660}'..='\u{669}' => digit('\u{660}')?,
        '\u{6f0}'..='\u{6f9}' => digit('\u{6f0}')?,
        '\u{966}'..='\u{96f}' => digit('\u{966}')?,
        '\u{3000}' => ' ',
        _ if c.is_whitespace() => THIN,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    })
}
