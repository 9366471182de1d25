//! Refuses a table inside code that would change it, such as `2 * array([[1, 2], [3, 4]]).T`.

use crate::text::notes::Note;
use crate::text::sheet::Row;
use crate::words::quoted;

/// Functions that only hold the rows that they are given.
const HOLDERS: [&str; 11] = [
    "array",
    "asarray",
    "matrix",
    "mat",
    "tensor",
    "dataframe",
    "rbind",
    "c",
    "list",
    "vec!",
    "",
];

pub fn check(rows: &[Row], text: &str) -> Result<(), Note> {
    let mut entries = rows.iter().flat_map(Row::entries);
    let Some(first) = entries.next() else {
        return Ok(());
    };
    let last = entries.last().unwrap_or(first);
    let (before, after) = (&text[..first.start as usize], &text[last.end as usize..]);
    let is_padding = |c: char| c.is_whitespace() || "\"',".contains(c);

    let start = before
        .trim_end_matches(|c| is_padding(c) || "([{".contains(c))
        .len();
    let Some(opener) = before[start..].find(['(', '[', '{']) else {
        return Ok(());
    };
    let line = before[..start + opener].rsplit('\n').next().unwrap_or("");
    let call = line.rsplit(['=', ':']).next().unwrap_or("");
    let call = call.rsplit("<-").next().unwrap_or("");
    if line.trim_start().starts_with('\\') {
        return Ok(());
    } else if !call.split('(').all(only_holds) {
        return Err(refusal(first.start, call));
    }

    let end = after.len()
        - after
            .trim_start_matches(|c| is_padding(c) || ")]}".contains(c))
            .len();
    let closer = after[..end]
        .rfind([')', ']', '}'])
        .map_or(after.len(), |at| at + 1);
    let rest = after[closer..]
        .split(['\n', '#', '%', ';'])
        .next()
        .unwrap_or("");
    let is_harmless = |option: &str| option.is_empty() || option.starts_with("dtype");
    match rest.split([',', ')']).map(str::trim).all(is_harmless) {
        true => Ok(()),
        false => Err(refusal(last.start, rest)),
    }
}

/// Whether this much of a line, up to a bracket, leaves the table inside it as it is.
fn only_holds(code: &str) -> bool {
    let name = code.rsplit(['.', ' ']).next().unwrap_or("").to_lowercase();
    let has_arithmetic = code.contains(|c: char| c.is_ascii_digit() || "*/+-^~".contains(c));
    HOLDERS.contains(&name.as_str()) && !has_arithmetic
}

fn refusal(at: u32, code: &str) -> Note {
    let code = quoted(code.trim());
    let clause =
        format!("{code} may change the table, and is not run: give the rows as they end up");
    Note::new(at, clause)
}
