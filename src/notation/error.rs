//! Why a text could not be read, where, and what to do about it.

use crate::tree::{Kind, PositionList};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::wording::excerpt;

/// Ends every error about a text that was meant as a tree.
pub(crate) const SIMPLEST_FORM: &str = "The simplest way to write a tree is [[3,5],[2,9]].";

/// Why a text is not a tree: the place, the cause and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    position: Option<(u32, u32)>,
    message: String,
    remedy: Option<Remedy>,
    /// `None` for a field's text, which was never meant as a tree.
    taken_for: Option<TakenFor>,
}

/// The format by whose rules a text was read. It may be a wrong guess, so every error names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TakenFor {
    Nothing,
    /// A format that is known and not read.
    Unread(&'static str),
    Brackets,
    Objects,
    Program,
    Notebook,
    Edges,
    Table,
    Dot,
    Mermaid,
    Latex,
    PacmanTest,
    Outline,
    Flat,
    Games,
}

impl fmt::Display for TakenFor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = match self {
            Self::Nothing => return f.write_str("No format was recognised."),
            Self::Unread(format) => format,
            Self::Brackets => "nested brackets",
            Self::Objects => "nested objects",
            Self::Program => "a program",
            Self::Notebook => "a Jupyter notebook",
            Self::Edges => "a list of edges",
            Self::Table => "a table",
            Self::Dot => "Graphviz's DOT",
            Self::Mermaid => "a Mermaid flowchart",
            Self::Latex => "LaTeX",
            Self::PacmanTest => "a Pacman test",
            Self::Outline => "an outline",
            Self::Flat => "a flat list of scores",
            Self::Games => "games or their positions",
        };
        write!(f, "The text was taken for {format}.")
    }
}

/// A way out that takes more than a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Remedy {
    /// The text holds these trees, and the user can pick one.
    Pick(Vec<String>),
    /// These lines would make a program print its tree.
    Code(String),
    /// The text gives only leaves, which the user can arrange by one of these branching factors.
    Arrange(Vec<u32>),
    /// The text is a graph that is too large to unfold, and can be opened as this game.
    Positions(#[serde(skip)] Box<PositionList>),
}

impl ReadError {
    pub(super) fn new(message: &str) -> Self {
        Self { position: None, message: message.to_owned(), remedy: None, taken_for: None }
    }

    pub(super) fn taken_for(self, format: TakenFor) -> Self {
        Self { taken_for: self.taken_for.or(Some(format)), ..self }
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
        let place = self.position.map(|(line, column)| format!("Line {line}, column {column}: "));
        let format = self.taken_for.map(|format| format!(" {format} {SIMPLEST_FORM}"));
        [place, Some(self.message.clone()), format].into_iter().flatten().collect()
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
            Some(Remedy::Arrange(_) | Remedy::Positions(_)) | None => Ok(()),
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
    /// Set only where the fault knows the format better than the reader does.
    taken_for: Option<TakenFor>,
    remedy: Option<Remedy>,
}

impl Fault {
    /// The message follows `Line 1, column 2: `.
    pub fn at(place: impl Into<Place>, message: impl ToString) -> Self {
        Self { place: place.into(), message: message.to_string(), remedy: None, taken_for: None }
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

    pub fn taken_for(self, format: TakenFor) -> Self {
        Self { taken_for: Some(format), ..self }
    }

    pub fn located_in(self, text: &str) -> ReadError {
        ReadError {
            position: self.place.position_in(text),
            message: self.message,
            remedy: self.remedy,
            taken_for: self.taken_for,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Doubt {
    #[error(
        "“{word}” may mean that this is a {} node, and it would be read as {}. Expected its kind beside it: max, min \
         or chance.",
        if *.hinted == Kind::Chance { "chance" } else { .hinted.title() },
        .read.title()
    )]
    HintedKind { word: String, hinted: Kind, read: Kind },
    #[error("“{0}” may say who moves here, but it is no kind that is known. Expected max, min or chance.")]
    UnknownKind(String),
    #[error("“{0}” would be MAX in one place and MIN in another. Expected max, min or chance beside each.")]
    MoverOnBothSides(String),
    #[error(
        "“{0}” may be a heading, but it would be one more level of the tree. Expected the tree \
         without it."
    )]
    Heading(String),
    #[error(
        "“{0}” may be a setting or a probability, but it would be a leaf. Expected the tree without it, \
         or another name for the leaf."
    )]
    Setting(String),
    #[error(
        "“{0}” may be a probability, but it would not be used as one. Expected a chance node with a probability for \
         each child, as in chance((0.5, 8), (0.5, 2))."
    )]
    UnusedProbability(String),
    #[error(
        "“{0}” is not a probability. Expected a number such as 0.25, 1/4 or 25%. Unknown ones must follow one letter and add up to 1, as p and 1-p do."
    )]
    NotAProbability(String),
    #[error(
        "“{0}” may be the node's name, or a score that is unknown. Expected a number in its place, or a name for \
         every node that has children."
    )]
    NameOrScore(String),
    #[error("“{0}” is a calculation, and none is worked out here. Expected its result as a number.")]
    Calculation(String),
    #[error(
        "“{0}” may be a function that is given the tree, or one more level of it. Expected the tree \
         without this call."
    )]
    Wrapper(String),
    #[error(
        "this list holds one node, so it may only be a wrapper, or one more level. Expected the node without the list."
    )]
    ListAroundRoot,
    #[error(
        "this has several numbers, and it is not plain which is a score. Expected a leaf such as x = 3, or a \
         node with its leaves such as B: 3, 5."
    )]
    SeveralNumbers,
    #[error(
        "“{0}” leads a list, so it may be a name or an unknown. Expected it among the unknowns with a \
         value to try, or a capital for a name."
    )]
    UnlistedUnknown(String),
}
