//! Text to tree and back. `docs/notations.md` shows each notation.
//!
//! The text is cut into tokens once. Each notation in [`NOTATIONS`] then looks at them, and the first to
//! recognise them hands its nodes to the [`Reader`].

mod adjacency;
mod brackets;
mod commas;
mod dot;
mod edge_lines;
mod encoding;
mod error;
mod field;
mod flat;
mod forest;
mod graph;
mod index;
mod label;
mod literal;
mod number;
mod objects;
mod outline;
mod quoting;
mod reader;
mod root_line;
mod row;
mod strict;
mod table;
mod token;
mod tokenizer;
mod write;

use std::str::FromStr;

use encoding::check_size;
pub(crate) use encoding::decode;
pub use error::ReadError;
use reader::Reader;
pub(crate) use row::read_scores;
pub(crate) use strict::{read_if_plain_json, read_json_tree};
use token::Token;
pub(crate) use write::to_outline;

use crate::tree::{Shape, Tree};

pub(crate) const MAX_TEXT_BYTES: usize = 32 << 20;

type Result<T> = std::result::Result<T, ReadError>;

/// A tree, with what its reader should be told about how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub tree: Tree,
    /// "Brackets", "Objects", "Edges", "Outline" or "Flat".
    pub notation: &'static str,
    pub notes: Vec<String>,
    /// Whether the text says who moves first. If not, the tree has MAX there.
    pub names_first_player: bool,
    /// For a flat list, the uniform shapes of two or more plies that hold it.
    pub arrangements: Vec<Shape>,
}

/// The text as each notation may want it.
struct Body<'t> {
    /// A line runs on while a bracket is open.
    lines: Vec<&'t [Token]>,
    /// The bracketed values that stand alone or are assigned, and the lines that hold none.
    literals: literal::Literals<'t>,
}

/// Returns false, having changed nothing, if the text is in another notation.
type Read = fn(&mut Reader<'_>, &Body<'_>) -> Result<bool>;

/// Those with the most telling marks come first.
const NOTATIONS: &[(&str, Read)] = &[
    ("Edges", dot::read),
    ("Edges", table::read),
    ("Flat", table::read_scores),
    ("Outline", outline::read),
    ("Edges", edge_lines::read),
    ("Brackets", forest::read),
    ("Edges", adjacency::read),
    ("Objects", objects::read),
    ("Brackets", brackets::read),
    ("Flat", flat::read),
];

/// Reads a tree in any notation. `branching` arranges a flat list of scores.
pub(crate) fn read(text: &str, branching: Option<u32>) -> Result<Reading> {
    check_size(text.len())?;
    let mut reader = Reader::new(text);
    let mut tokens = tokenizer::tokenize(&reader)?;
    commas::join_decimals(&mut reader, &mut tokens)?;
    let mut lines = token::lines(&tokens);
    lines.retain(|line| !root_line::take(&mut reader, line));
    let body = Body { literals: literal::find(&reader, &lines), lines };
    for &(notation, read) in NOTATIONS {
        if read(&mut reader, &body)? {
            return flat::arrange(reader.finish(notation)?, branching);
        }
    }
    Err(match body.lines.first() {
        Some(line) => reader.error(line[0].start, "there is no tree here. Expected one such as [[3, 5], [2, 9]]."),
        None => ReadError::new("The text is empty. Expected a tree such as [[3, 5], [2, 9]]."),
    })
}

/// Reads any notation. Notes on how the text was read are dropped.
impl FromStr for Tree {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self> {
        read(text, None).map(|reading| reading.tree)
    }
}

#[cfg(test)]
mod tests;
