//! A table from text, with or without headings. Its cells are scores, or pairs that all have one sum.

use super::cells::{Cell, Grid, grid_of};
use super::{MOST_LINES, Matrix, MatrixError, check_shape};
use crate::fraction::of_score;
use crate::score::Score;

/// No table within the limit of lines needs more.
const MOST_BYTES: usize = 100_000;

impl Matrix {
    pub fn read(text: &str) -> Result<Self, MatrixError> {
        if text.len() > MOST_BYTES {
            return Err(MatrixError::TooLarge);
        }
        let Grid { mut rows, has_header } = grid_of(text)?;
        if rows.len() > MOST_LINES + 1 {
            return Err(MatrixError::TooLarge);
        }
        let has_empty_corner = rows.len() > 1 && rows[0].first().is_some_and(|corner| unquoted(corner).is_empty());
        let has_top = has_empty_corner || (rows.len() > 1 && (has_header || rows[0].iter().all(is_heading)));
        let mut top = if has_top { rows.remove(0) } else { Vec::new() };
        let has_side = has_empty_corner || rows.iter().all(|row| row.len() > 1 && is_heading(&row[0]));
        let side: Vec<Cell> =
            rows.iter_mut().filter(|row| has_side && !row.is_empty()).map(|row| row.remove(0)).collect();
        check_shape(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
        if has_side && top.len() == rows[0].len() + 1 {
            top.remove(0);
        }
        if has_top && top.len() != rows[0].len() {
            return Err(MatrixError::Headings { headings: top.len(), length: rows[0].len() });
        }
        Self::new(scores(&rows)?, [side, top].map(|headings| headings.iter().map(|cell| heading(cell)).collect()))
    }
}

fn unquoted(cell: &str) -> &str {
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell)
}

fn heading(cell: &str) -> String {
    let words = unquoted(cell.trim_end_matches(':')).replace("\"\"", "\"");
    words.replace(char::is_control, " ").trim().into()
}

/// A slip such as `1O` begins as a number does, and so is refused as a score. `1 finger` has a word in it.
fn is_heading(cell: &Cell) -> bool {
    let words = unquoted(cell);
    let is_number =
        words.parse::<Score>().is_ok() || pair(words).is_some_and(|[first, _]| first.parse::<Score>().is_ok());
    let begins_as_number = words.starts_with(|c: char| c.is_ascii_digit() || "-+.([".contains(c));
    let has_word = words.chars().filter(|c| c.is_alphabetic()).count() > 1;
    !is_number && (!begins_as_number || has_word || words != cell)
}

fn pair(cell: &str) -> Option<[&str; 2]> {
    let inside = cell.trim_matches(['(', ')', '[', ']', '{', '}']).trim();
    let is_bracketed = inside != cell;
    let halves = inside.split_once(',').or(inside.split_once([';', ' ']).filter(|_| is_bracketed));
    halves.map(|(first, second)| [first.trim(), second.trim()])
}

fn scores(rows: &[Vec<Cell>]) -> Result<Vec<Vec<Score>>, MatrixError> {
    let cells = || rows.iter().flatten().map(|cell| unquoted(cell));
    let has_pairs = cells().any(|cell| pair(cell).is_some() && cell.parse::<Score>().is_err());
    if !has_pairs && cells().all(|cell| pair(cell).is_some()) {
        return Err(MatrixError::PairsOrDecimals);
    }
    let mut first_sum = None;
    let mut score = |row: usize, column: usize, cell: &str| {
        let number = |text: &str| match text.parse::<Score>() {
            Ok(score) if score.is_finite() => Ok(score),
            Ok(_) => Err(MatrixError::Infinite { row, column }),
            Err(error) => Err(MatrixError::Score { row, column, error }),
        };
        if !has_pairs {
            return number(cell);
        }
        let [own, other] = pair(cell).ok_or(MatrixError::NotAPair { row, column })?;
        let (own, other) = (number(own)?, number(other)?);
        let sum = of_score(own) + of_score(other);
        let (expected, first) =
            first_sum.get_or_insert((sum.clone(), own.checked_add(other).unwrap_or(Score::INFINITY)));
        if sum == *expected { Ok(own) } else { Err(MatrixError::NotZeroSum { row, column, first: *first }) }
    };
    let line = |(row, cells): (usize, &Vec<Cell>)| {
        (1..).zip(cells).map(|(column, cell)| score(row, column, unquoted(cell))).collect()
    };
    (1..).zip(rows).map(line).collect()
}
