//! Refuses a table inside code that would change it, such as `2 * array([[1, 2], [3, 4]]).T`.

use super::notes::Note;
use super::sheet::Row;
use crate::words::quoted;
use std::ops::Range;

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

/// Options and postfix calls that only say how the rows are stored or shown.
const HARMLESS: [&str; 5] = [
    "dtype",
    "device",
    "requires_grad",
    "//MatrixForm",
    "//TableForm",
];

/// Functions that change every entry.
const CHANGERS: [&str; 8] = [
    "sqrt", "square", "power", "exp", "log", "mod", "cumsum", "sort",
];

/// The code on the two lines where a table's brackets open and close.
struct Surroundings<'a> {
    /// What the table is assigned to, if anything.
    variable: Option<&'a str>,
    /// From any assignment up to the first bracket.
    call: &'a str,
    /// From the last bracket up to any comment, and where that starts.
    rest: &'a str,
    rest_start: usize,
}

impl<'a> Surroundings<'a> {
    /// `None` unless brackets open before these entries. LaTeX's do not count.
    fn of(entries: Range<u32>, text: &'a str) -> Option<Self> {
        let before = &text[..entries.start as usize];
        let after = &text[entries.end as usize..];
        let is_padding = |c: char| c.is_whitespace() || "\"',".contains(c);

        let start = (before.trim_end_matches(|c| is_padding(c) || "([{".contains(c))).len();
        let opener = start + before[start..].find(['(', '[', '{'])?;
        let line = last_characters(&before[..opener]).rsplit('\n').next()?;
        if line.trim_start().starts_with('\\') {
            return None;
        }
        let call = line.rsplit(['=', ':']).next()?.rsplit("<-").next()?;

        let beyond = after.trim_start_matches(|c| is_padding(c) || ")]}".contains(c));
        let closer = after[..after.len() - beyond.len()].rfind([')', ']', '}']);
        let rest = closer.map_or("", |at| &after[at + 1..]);
        let target = line.split_once('=').or(line.split_once("<-"));
        Some(Self {
            variable: target.and_then(|(target, _)| target.split_whitespace().next_back()),
            call,
            rest: first_characters(rest).split(['\n', '#', '%', ';']).next()?,
            rest_start: text.len() - rest.len(),
        })
    }

    /// Refuses a later line that changes the table's variable, such as `m += 1` or `m = m**2`.
    fn refuse_later_change(&self, text: &str) -> Result<(), Note> {
        let Some(variable) = self.variable else {
            return Ok(());
        };
        let is_name = |c: char| c.is_alphanumeric() || c == '_';
        let changes = |line: &&str| {
            let statement = line.trim_start_matches(['>', ' ']).strip_prefix(variable);
            let sides = statement.and_then(|it| it.split_once('=').or(it.split_once("<-")));
            sides.is_some_and(|(target, value)| match target.trim() {
                _ if value.starts_with('=') => false,
                "" => {
                    value.split(|c| !is_name(c)).any(|word| word == variable)
                        && (value.contains(['*', '/', '+', '-', '^', '\'']) || value.contains(".T"))
                }
                "+" | "-" | "*" | "/" | "**" => true,
                index => index.starts_with('[') && index.ends_with(']'),
            })
        };
        match text[self.rest_start..].lines().skip(1).find(changes) {
            Some(line) => Err(refusal(text.rfind(line).unwrap_or(0) as u32, line)),
            None => Ok(()),
        }
    }
}

/// Only this many bytes of code are looked at on each side, as a line may hold many tables.
const REACH: usize = 200;

fn first_characters(text: &str) -> &str {
    &text[..text.floor_char_boundary(REACH)]
}

fn last_characters(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(REACH))..]
}

/// For weights and boards, where even a turn matters: refuses all code but what is known to be
/// harmless, and takes the options that follow the table off its last row.
pub fn take(rows: &mut [Row], text: &str) -> Result<(), Note> {
    let mut entries = rows.iter().flat_map(Row::entries);
    let Some(&first) = entries.next() else {
        return Ok(());
    };
    let last = *entries.last().unwrap_or(&first);
    let Some(code) = Surroundings::of(first.start..last.end, text) else {
        return Ok(());
    };
    if !code.call.split('(').all(only_holds) {
        return Err(refusal(first.start, code.call));
    }
    if names_lists(text) {
        let clause = "lists under names may be rows or columns: write one list of rows";
        return Err(Note::new(first.start, clause));
    }
    let written = rows.iter_mut().filter(|row| row.width() > 0);
    let Some((above, last_row)) = written.enumerate().last() else {
        return Ok(());
    };
    if !are_harmless(code.rest, above + 1, last_row.width()) {
        return Err(refusal(last.start, code.rest));
    }
    code.refuse_later_change(text)?;
    let options = code.rest_start..code.rest_start + code.rest.len();
    let mut cells = last_row.cells.clone();
    cells.retain(|cell| !options.contains(&(cell.start as usize)));
    *last_row = last_row.with(&cells);
    Ok(())
}

/// For squares, which turn up inside any code: refuses only what plainly changes these entries.
pub fn refuse_arithmetic(entries: Range<u32>, text: &str) -> Result<(), Note> {
    let Some(Surroundings { call, rest, .. }) = Surroundings::of(entries.clone(), text) else {
        return Ok(());
    };
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok();
    let is_factor = |(factor, holder): (&str, &str)| is_number(factor) && only_holds(holder);
    let changes = |code: &str| {
        let negated = code.trim_start().strip_prefix('-');
        CHANGERS.contains(&function_name(code))
            || code.split_once('*').is_some_and(is_factor)
            || negated.is_some_and(|it| it.starts_with(char::is_alphabetic) && only_holds(it))
    };
    // Straight after a list, a dash may as well begin a remark.
    let after_calls = rest.trim_end_matches([' ', ')']).rsplit_once(')');
    let last = after_calls
        .map_or(rest, |(_, last)| last)
        .trim_matches([' ', ')']);
    let signs = ["**", "*", "/", "+", "^", ".*", "./", ".^"].into_iter();
    let mut signs = signs.chain(after_calls.map(|_| "-"));
    let operand = signs.find_map(|sign| last.strip_prefix(sign));
    if call.split('(').any(changes) {
        Err(refusal(entries.start, call))
    } else if operand.is_some_and(is_number) {
        Err(refusal(entries.end, rest))
    } else {
        Ok(())
    }
}

/// For the last square of a text, as looking through what follows takes a pass over it.
pub fn refuse_later_change(entries: Range<u32>, text: &str) -> Result<(), Note> {
    Surroundings::of(entries, text).map_or(Ok(()), |code| code.refuse_later_change(text))
}

/// The "array" of "2 * np.array".
fn function_name(code: &str) -> &str {
    code.rsplit(['.', ' ']).next().unwrap_or("")
}

/// Whether this much of a line, up to a bracket, leaves the table inside it as it is.
fn only_holds(code: &str) -> bool {
    let name = function_name(code).to_ascii_lowercase();
    let has_arithmetic = code.contains(|c: char| c.is_ascii_digit() || "*/+-^~".contains(c));
    HOLDERS.contains(&name.as_str()) && !has_arithmetic
}

/// Whether it is like `{"a": [1, 2], "b": [3, 4]}`, which pandas takes for columns.
fn names_lists(text: &str) -> bool {
    let is_named_list = |&(at, _): &(usize, &str)| {
        let inside = text[at + 1..].trim_start().strip_prefix('[');
        text[..at].ends_with(['"', '\''])
            && inside.is_some_and(|it| !it.trim_start().starts_with(['[', '"', '\'']))
    };
    text.match_indices(':')
        .filter(is_named_list)
        .nth(1)
        .is_some()
}

/// R fills a matrix by columns unless it is told otherwise, so its size needs `byrow` too.
fn are_harmless(options: &str, height: usize, width: usize) -> bool {
    let options = options.replace(' ', "");
    let options = Vec::from_iter(options.split([',', ')']).filter(|it| !it.is_empty()));
    let is_by_row = |option: &&str| ["byrow=TRUE", "byrow=T"].contains(option);
    let sizes = [format!("nrow={height}"), format!("ncol={width}")];
    let is_size = |option: &&str| sizes.iter().any(|size| size == option);
    let is_as_laid_out = options.iter().any(is_by_row) && options.iter().any(is_size);
    options.iter().all(|option| {
        HARMLESS.iter().any(|it| option.starts_with(it))
            || is_as_laid_out && (is_by_row(option) || is_size(option))
    })
}

fn refusal(at: u32, code: &str) -> Note {
    let code = quoted(code.trim());
    let clause =
        format!("{code} may change the table, and is not run: give the rows as they end up");
    Note::new(at, clause)
}
