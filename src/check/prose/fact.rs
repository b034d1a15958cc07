//! What a line of a log may be saying. Which lines are believed is settled once all have been read.

use super::clause::Item;
use crate::check::error::LineError;
use crate::check::log::{Leaf, Printed};

#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub line: u32,
    /// Lines from one print statement have the same words.
    pub pattern: String,
    pub claim: Claim,
}

#[derive(Clone, Debug)]
pub(super) enum Claim {
    /// A fault in it counts only if these turn out to be the leaves read.
    Leaves(Form, Result<Vec<Leaf>, LineError>),
    Value(Standing, Printed),
    /// These are a value and a move, in either order.
    Pair(Printed, Printed),
    Move(MoveForm, Item),
}

/// The ways to print leaves, with the clearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// `leaf 3`
    Exact,
    /// `Reached a leaf: 3`
    CalledLeaf,
    /// `Visiting D`
    Visited,
    /// `Evaluated: 3, 5, 6`
    ReadList,
    /// `Leaves: 3, 5, 6`
    List,
    /// `Leaf values: 3, 5, 6`, which is the input if it has them all.
    ValueList,
    /// `3 5 6`
    Bare,
    /// `Blatt 3`
    Unknown,
}

/// How surely a value is the root's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    /// `Result: 5`
    Stated,
    /// `MAX returns 5`, which is the root's if it comes last.
    Running,
    /// `Move 1 has value 2`, which is the root's if no other move has such a line.
    OfAMove,
    /// `Ergebnis: 5`
    Guessed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MoveForm {
    /// `move 0`
    Exact,
    /// `Best move: B`
    Chosen,
    /// `Move: B`, which is the choice if no other move has such a line.
    Mentioned,
}
