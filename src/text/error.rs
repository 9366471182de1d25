//! Why a text was refused.

/// Why a text was refused. It is shown as a clause, which names the line if one is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    line: Option<usize>,
    message: String,
}

impl ReadError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(line: Option<usize>, cause: &str) -> Self {
        let message = line.map_or(cause.into(), |line| format!("line {line}: {cause}"));
        Self { line, message }
    }

    pub(super) fn not_text() -> Self {
        let advice = "copy the cells and paste them, or save the file as CSV";
        Self::new(None, &format!("this is not plain text: {advice}"))
    }
}
