//! Why a text or a tree is no matrix game. Rows and columns are counted from 1, without the headings.

use crate::score::{Score, ScoreError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum MatrixError {
    #[error("The table is empty. Expected rows of numbers, as in [[2, -3], [-3, 4]].")]
    Empty,
    #[error("The table is too large. The limit is 20 rows and 20 columns.")]
    TooLarge,
    #[error(
        "The table is ragged: row {row} has a length of {length}, and row 1 of {first}. Give every row a score for each column."
    )]
    Ragged { row: usize, length: usize, first: usize },
    #[error(
        "The table has {headings} column headings over rows with a length of {length}. Put a heading with a space in quotes."
    )]
    Headings { headings: usize, length: usize },
    #[error("In row {row}, column {column}: {error}")]
    Score { row: usize, column: usize, error: ScoreError },
    #[error(
        "The score in row {row}, column {column} is infinite, so no average can be taken. Expected a finite number."
    )]
    Infinite { row: usize, column: usize },
    #[error(
        "This game is not zero-sum: the pair in row {row}, column {column} has another sum than the first pair's, {first}. \
         Only a table whose pairs all have one sum can be solved here."
    )]
    NotZeroSum { row: usize, column: usize, first: Score },
    #[error("In row {row}, column {column}: expected one score in every cell, or else a pair in every cell.")]
    NotAPair { row: usize, column: usize },
    #[error(
        "Each cell could be a pair or a decimal. Write a pair in brackets, as in (3, -3), and a decimal with a point."
    )]
    PairsOrDecimals,
    #[error("The brackets in line {0} do not match.")]
    Brackets(usize),
    #[error("The text goes on after the table, with “{0}”. Expected one table, of MAX's scores.")]
    SecondTable(String),
    #[error("This tree is no table. A table's tree has MAX at the root, and a MIN node with scores for each row.")]
    NotATable,
}
