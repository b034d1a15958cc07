//! In rows with no marks, `D 11` may give D its score, or a child. The other rows tell.

use std::collections::HashMap;

use crate::notation::error::{Fault, Result};
use crate::notation::text::Text;
use crate::wording::excerpt;

/// A row that starts with a node.
pub(in crate::notation) struct NodeRow {
    pub node: Text,
    /// All that follows the node, if that is one number.
    pub number: Option<Text>,
}

/// Says for each row whether it gives its node's score.
pub(in crate::notation) fn score_rows(rows: &[NodeRow]) -> Result<Vec<bool>> {
    let mut counts: HashMap<&str, (usize, usize)> = HashMap::new();
    for row in rows {
        let (all, with_number) = counts.entry(&row.node.words).or_default();
        *all += 1;
        *with_number += usize::from(row.number.is_some());
    }
    // A number that starts a row of its own is a name.
    let has_score = |row: &NodeRow| row.number.as_ref().is_some_and(|number| !counts.contains_key(&*number.words));
    let is_only_row = |row: &NodeRow| counts[&*row.node.words].0 == 1;
    let mut are_scores: Vec<bool> = rows.iter().map(|row| has_score(row) && is_only_row(row)).collect();

    // A list of scores at the end may give static scores to the parents too.
    let start = rows.len() - rows.iter().rev().take_while(|row| has_score(row)).count();
    let last_rows = &rows[start..];
    let is_list = last_rows.iter().any(is_only_row) && last_rows.iter().all(|row| counts[&*row.node.words].1 == 1);
    if let Some(parent) = last_rows.iter().find(|row| is_list && !is_only_row(row)) {
        if last_rows.len() < counts.len() {
            let message = format!(
                "{} has children, so this number may be its static score or one more child. Expected a form such as \
                 A = 3 for a score, or A -> 3 for a child.",
                excerpt(&parent.node.words)
            );
            return Err(Fault::at(parent.node.place, message));
        }
        are_scores[start..].fill(true);
    }
    Ok(are_scores)
}
