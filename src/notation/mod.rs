//! Text to tree and back. `docs/notations.md` shows each notation.
//!
//! Reading has three steps. [`formats`] decides which format the text is in. That format's reader applies its own
//! rules, and hands the nodes to the [`Reader`]. Then [`notes`] reports every number that did not reach the tree, so
//! no reader can drop one in silence.

mod arrangement;
mod aside;
mod cursor;
mod decimal_commas;
mod doubts;
mod edge_label;
mod encoding;
mod error;
mod field;
mod first_player;
mod formats;
mod graph;
mod label;
mod leaves;
mod lexer;
mod naming;
mod node;
mod notebook;
mod notes;
mod number;
mod place;
mod prepare;
mod quoting;
mod reader;
mod row;
mod strict;
mod text;
mod token;
mod write;

use std::str::FromStr;

use encoding::check_size;
pub(crate) use encoding::{Decoded, decode, decode_if_utf8};
pub use error::ReadError;
use error::TakenFor;
pub(crate) use error::{Remedy, SIMPLEST_FORM};
pub(crate) use formats::table_cells;
pub(crate) use leaves::{has_lone_letter, read_typed_unknown};
use reader::Reader;
pub(crate) use reader::pick_among;
pub(crate) use row::{read_probabilities, read_scores};
use serde::{Deserialize, Serialize};
pub(crate) use strict::{read_if_plain_json, read_json_tree};
pub(crate) use text::percentage;
pub(crate) use write::to_outline;

use crate::tree::{Shape, Tree};

pub(crate) const MAX_TEXT_BYTES: usize = 32 << 20;

/// The user's answers, where a text leaves a choice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReadOptions {
    /// Arranges a flat list of scores.
    pub branching: Option<u32>,
    /// One of several trees, by its number from 1 or by its name.
    pub pick: Option<String>,
    /// Reads each innermost list of this many numbers as a leaf's payoffs.
    pub players: Option<usize>,
    /// Reads a lone letter as an unknown score. The text gives values to try, as in `x=3,y=5`, and may be empty.
    pub unknowns: Option<String>,
    /// Opens a graph that is too large to unfold as a game.
    pub lists_positions: bool,
}

/// A tree, with what its reader should be told about how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub tree: Tree,
    /// A heading in `docs/notations.md`.
    pub notation: &'static str,
    pub notes: Vec<String>,
    /// Whether the text says who moves first. If not, the tree has MAX there.
    pub names_first_player: bool,
    /// For a flat list, the uniform shapes of two or more plies that hold it.
    pub arrangements: Vec<Shape>,
    /// How many players there are, if the innermost lists look like payoffs.
    pub players: Option<usize>,
    /// If the text holds several trees, what each is called.
    pub trees: Vec<String>,
}

/// Reads a tree in any notation.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    check_size(text.len()).map_err(|error| error.taken_for(TakenFor::Nothing))?;
    let code = notebook::code_in(text)?;
    let prepared = prepare::prepare(code.as_deref().unwrap_or(text));
    let mut reader = Reader::new(&prepared.text, prepared.root_lines, options);
    let notation = if code.is_some() { formats::read_notebook(&mut reader) } else { formats::read(&mut reader) };
    let taken_for = reader.taken_for;
    notation
        .and_then(|notation| reader.finish(notation))
        .and_then(|reading| arrangement::arrange(reading, options.branching, taken_for))
        .and_then(|reading| leaves::settle(reading, options))
        .map_err(|fault| fault.located_in(&prepared.text).taken_for(taken_for))
}

/// Reads any notation. Notes on how the text was read are dropped.
impl FromStr for Tree {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text, &ReadOptions::default()).map(|reading| reading.tree)
    }
}

#[cfg(test)]
mod tests;
