//! Why a text could not be read, and where.

use std::fmt;

/// Why a text is not a tree: the place, the cause and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    position: Option<(u32, u32)>,
    message: String,
}

impl ReadError {
    pub(super) fn new(message: &str) -> Self {
        Self { position: None, message: message.to_owned() }
    }

    pub(super) fn at(text: &str, offset: u32, message: &str) -> Self {
        Self { position: Some(position(text, offset)), message: message.to_owned() }
    }

    /// The line and the column in characters, both from 1. `None` if the fault is in the text as a whole.
    pub fn position(&self) -> Option<(u32, u32)> {
        self.position
    }
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

pub(super) fn position(text: &str, offset: u32) -> (u32, u32) {
    let (mut line, mut column, mut previous) = (1, 1, ' ');
    for c in text[..offset as usize].chars().filter(|&c| c != '\u{feff}') {
        if !is_line_break(c) {
            column += 1;
        } else if (previous, c) != ('\r', '\n') {
            (line, column) = (line + 1, 1);
        }
        previous = c;
    }
    (line, column)
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "Line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}
