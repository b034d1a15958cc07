//! Why a text could not be read, where, and what to do about it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::wording::excerpt;

/// Why a text is not a tree: the place, the cause and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    position: Option<(u32, u32)>,
    message: String,
    remedy: Option<Remedy>,
}

/// A way out that takes more than a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Remedy {
    /// The text holds these trees, and the user can pick one.
    Pick(Vec<String>),
    /// These lines would make a program print its tree.
    Code(String),
}

impl ReadError {
    pub(super) fn new(message: &str) -> Self {
        Self { position: None, message: message.to_owned(), remedy: None }
    }

    /// The line and the column in characters, both from 1. `None` if the fault is in the text as a whole.
    pub fn position(&self) -> Option<(u32, u32)> {
        self.position
    }

    pub(crate) fn remedy(&self) -> Option<&Remedy> {
        self.remedy.as_ref()
    }

    /// The place and the cause, for whoever shows the remedy in a way of their own.
    pub(crate) fn cause(&self) -> String {
        match self.position {
            Some((line, column)) => format!("Line {line}, column {column}: {}", self.message),
            None => self.message.clone(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause())?;
        match &self.remedy {
            Some(Remedy::Pick(trees)) => {
                (1..).zip(trees).try_for_each(|(number, tree)| write!(f, "\n  {number}. {tree}"))
            }
            Some(Remedy::Code(code)) => write!(f, "\n\n{code}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for ReadError {}

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// A [`ReadError`] whose place is not yet a line and a column.
#[derive(Debug)]
pub(super) struct Fault {
    place: Place,
    message: String,
    remedy: Option<Remedy>,
}

impl Fault {
    /// The message follows `Line 1, column 2: `.
    pub fn at(place: impl Into<Place>, message: impl ToString) -> Self {
        Self { place: place.into(), message: message.to_string(), remedy: None }
    }

    pub fn in_whole_text(message: impl ToString) -> Self {
        Self::at(Place::default(), message)
    }

    /// Quotes the start of `found`, up to the end of its line.
    pub fn unexpected(found: &str, expected: &str) -> Self {
        match found.lines().next().filter(|line| !line.trim().is_empty()) {
            Some(line) => Self::at(found, format!("“{}” does not fit here. Expected {expected}.", excerpt(line))),
            None => Self::at(found, format!("something is missing here. Expected {expected}.")),
        }
    }

    pub fn never_closed(place: &str, what: &str, closer: &str) -> Self {
        Self::at(place, format!("this {what} is never closed. Expected “{closer}”."))
    }

    pub fn adding(self, sentence: &str) -> Self {
        Self { message: format!("{} {sentence}", self.message), ..self }
    }

    pub fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub fn located_in(self, text: &str) -> ReadError {
        ReadError { position: self.place.position_in(text), message: self.message, remedy: self.remedy }
    }
}
