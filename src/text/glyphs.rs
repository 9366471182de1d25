//! Walks through a text as a person sees it: tags, entities and colour codes are resolved, and each
//! kind of character has one spelling. The text is never changed, so a message can quote it.

use logos::{Lexer, Logos};

/// Every space that is not the plain one. It may stand between thousands.
pub const THIN: char = '\u{a0}';

/// A place in the text. To look ahead, walk a clone. What is invisible comes as an error.
pub type Cursor<'a> = Lexer<'a, Glyph>;

/// A character, or a mark that bears on the layout, such as a tag of HTML or MathML.
#[derive(Logos, Clone, Copy)]
// Whether NumPy's `np.int64(` is open.
#[logos(extras = bool)]
// What follows a tag's name. A printed object, such as `<tf.Tensor: …>`, is no tag.
#[logos(subpattern rest = r"([^<>a-zA-Z0-9.][^<>]*)?>")]
pub enum Glyph {
    #[regex(r"(?s).", character, priority = 0)]
    #[regex(r"&#([0-9]{1,8}|[xX][0-9a-fA-F]{1,7});", numbered_entity)]
    #[regex("&(minus|ndash|mdash);", |_| '-')]
    #[regex("&(nbsp|thinsp|ensp|emsp|numsp);", |_| THIN)]
    #[token("&amp;", |_| '&')]
    #[token("&quot;", |_| '"')]
    // Any other is a letter or a sign, and no part of a number.
    #[regex("&[a-zA-Z][a-zA-Z0-9]+;", |_| 'w', priority = 1)]
    // The missing value of pandas and R is no tag.
    #[token("<NA>", |_| '_')]
    // A spreadsheet's error is one word.
    #[regex("#(N/A|[A-Z][A-Z/0]+[!?])", |_| 'w')]
    #[regex("(?i-u:<sup)(?&rest)", |_| '^')]
    // These change a number's meaning, so they must not vanish.
    #[regex("(?i-u:<(sub|msup|msub|mfrac|msqrt))(?&rest)", |_| '\\')]
    #[regex(r"</?[a-zA-Z?][a-zA-Z0-9]*(?&rest)", other_tag, priority = 1)]
    #[regex(r"<![a-zA-Z\[][^<>]*>|\x1b[\[;0-9]*[a-zA-Z]?", |_| None)]
    #[token("<!--", |cursor| hide_until(cursor, "-->"))]
    #[regex("(?i-u:<(script|style))(?&rest)", |cursor| hide_until(cursor, "</"))]
    #[regex(r"np\.[a-z]+[0-9]*\(", |cursor| { cursor.extras = true; None })]
    // MATLAB's "; ..." goes on with a matrix.
    #[regex(r"; *\.\.\. *\n", |_| ';')]
    Char(char),
    /// A fraction that has a sign or a command of its own. [`fraction`] spells it out.
    #[regex("[¼-¾⅐-⅞]", priority = 2)]
    #[regex(r"&frac[1-7][2-8];|\\[dt]?frac([0-9][0-9]|\{-?[0-9]+\}\{[0-9]+\})")]
    #[regex(r"(Fraction|Rational)\(-?[0-9]+, ?[0-9]+\)")]
    Fraction,
    /// R's `[2,]` or `[,2]`.
    #[regex(r"\[(,[0-9]+|[0-9]+,)\]")]
    Index,
    #[regex("(?i-u:<m?table)(?&rest)")]
    Table,
    #[regex("(?i-u:</m?table)(?&rest)")]
    EndOfTable,
    #[regex("(?i-u:</?(m?tr|row|caption))(?&rest)")]
    Row,
    #[regex("(?i-u:<(m?td|th|cell))(?&rest)")]
    Cell,
    #[regex("(?i-u:</?(br|p|div|li|pre|title|h[1-6]))(?&rest)")]
    #[regex(r"[\x0b\x0c]", priority = 2)]
    Break,
}

fn character(cursor: &mut Cursor) -> Option<char> {
    let c = cursor.slice().chars().next()?;
    let ends_cast = c == ')' && std::mem::take(&mut cursor.extras);
    respelt(c).filter(|_| !ends_cast)
}

fn numbered_entity(cursor: &mut Cursor) -> Option<char> {
    let code = cursor.slice().trim_matches(['&', '#', ';']);
    let digits = code.trim_start_matches(['x', 'X']);
    let code = u32::from_str_radix(digits, if digits == code { 10 } else { 16 });
    let meant = char::from_u32(code.ok()?).unwrap_or(char::REPLACEMENT_CHARACTER);
    respelt(if meant.is_control() { ' ' } else { meant })
}

/// Elements that touch, as in `<b>8</b><b>1</b>`, hold two numbers.
fn other_tag(cursor: &mut Cursor) -> Option<char> {
    let next = cursor.remainder().strip_prefix('<')?;
    let opens = next.starts_with(char::is_alphabetic) && !next.starts_with("sup");
    (opens && cursor.slice().starts_with("</")).then_some(' ')
}

/// Passes a comment through its `end`, or a script or a style sheet through its closing tag.
fn hide_until(cursor: &mut Cursor, end: &str) -> Option<char> {
    let mut name = cursor.slice()[1..].split(|c: char| !c.is_ascii_alphabetic());
    let end = [end, name.next()?].concat();
    let rest = cursor.remainder();
    let ending = rest.find(&end).and_then(|at| rest[at..].split_once('>'));
    cursor.bump(rest.len() - ending.map_or(0, |(_, after)| after.len()));
    None
}

/// A [`Glyph::Fraction`] with a slash. After a digit, it is the end of a mixed number.
pub fn fraction(glyph: &str, before: &str) -> String {
    const SIGNS: &str = "¼14½12¾34⅐17⅑19⅒110⅓13⅔23⅕15⅖25⅗35⅘45⅙16⅚56⅛18⅜38⅝58⅞78";
    let is_digit = |c: char| c.is_ascii_digit();
    let digits = match SIGNS.split_once(glyph) {
        Some((_, rest)) => rest.split(|c| !is_digit(c)).next().unwrap_or(""),
        None => glyph.trim_matches(|c| !is_digit(c) && c != '-'),
    };
    let (over, under) = (digits.split_once(['}', ','])).unwrap_or_else(|| digits.split_at(1));
    let joint = Some(THIN).filter(|_| before.ends_with(is_digit));
    let under = under.trim_start_matches(['{', ' ']);
    format!("{}{over}/{under}", String::from_iter(joint))
}

/// A piece of text as a person sees it.
pub fn seen(text: &str) -> String {
    let mut cursor = Cursor::new(text);
    let mut seen = String::new();
    while let Some(glyph) = cursor.next() {
        match glyph {
            Ok(Glyph::Char(c)) => seen.push(c),
            Ok(Glyph::Fraction) => seen += &fraction(cursor.slice(), &seen),
            Ok(_) => seen.push(THIN),
            Err(()) => {}
        }
    }
    seen
}

/// The one spelling of `c`, or `None` if it is invisible.
fn respelt(c: char) -> Option<char> {
    let digit = |zero: char| char::from_digit(c as u32 - zero as u32, 10);
    Some(match c {
        '\t' | '\n' | ' '..='~' => c,
        '\u{ad}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '−' | '‐'..='―' | '﹣' | '¯' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '⁄' | '∕' => '/',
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

/// The pattern that matches the whole of `text`.
pub fn matching<'a, T: Logos<'a, Source = str, Extras = ()>>(text: &'a str) -> Option<T> {
    let mut lexer = T::lexer(text);
    lexer.next()?.ok().filter(|_| lexer.remainder().is_empty())
}
