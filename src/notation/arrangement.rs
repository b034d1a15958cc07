//! A flat list of scores as a uniform tree.

use super::Reading;
use super::error::{Fault, Remedy, Result, TakenFor};
use crate::score::Score;
use crate::tree::{ROOT, Shape};
use crate::wording::{counted, listed};

/// Offers the shapes that a flat list could take, and gives it the one asked for.
pub(super) fn arrange(mut reading: Reading, branching: Option<u32>, taken_for: TakenFor) -> Result<Reading> {
    let tree = reading.tree.clone();
    let is_bare = |node| tree.given_name(node).is_none() && tree.spec(node).kind.is_none();
    let is_list = matches!(reading.notation, "Brackets" | "Flat") && tree.levels() == 2;
    if !(is_list && tree.value(ROOT).is_none() && tree.nodes().all(is_bare)) {
        let refusal = "This is not a flat list of scores, so a branching factor cannot arrange it.";
        return if branching.is_some() { Err(Fault::in_whole_text(refusal)) } else { Ok(reading) };
    }
    let leaves = tree.leaf_count();
    reading.notation = "Flat";
    reading.arrangements = (2..=leaves.isqrt()).filter_map(|branching| Shape::holding(leaves, branching)).collect();
    let factors = reading.arrangements.iter().map(|shape| shape.branching.to_string());
    let factors = listed(factors, reading.arrangements.len(), 8);
    let scores = counted(leaves, "score", "scores");
    let Some(branching) = branching else {
        // A program with a flat list gets the tree's shape from its own arithmetic, which is not read.
        if !factors.is_empty() && matches!(taken_for, TakenFor::Program | TakenFor::Notebook) {
            let message = format!(
                "The program lists {scores}, but not the shape of their tree. Choose a branching factor ({factors}), \
                 or {leaves} for a single row."
            );
            let choices = reading.arrangements.iter().map(|shape| shape.branching).chain([leaves]);
            return Err(Fault::in_whole_text(message).with(Remedy::Arrange(choices.collect())));
        } else if !factors.is_empty() {
            reading.notes.push(format!(
                "The {scores} were read as children of the root. For a deeper tree, choose a branching factor \
                 ({factors})."
            ));
        }
        return Ok(reading);
    };
    let shape = Shape::holding(leaves, branching).ok_or_else(|| {
        Fault::in_whole_text(format!(
            "{scores} cannot fill a tree with a branching factor of {branching}. Expected a power of {branching}."
        ))
    })?;
    let mut scores = tree.leaves().filter_map(|leaf| tree.value(leaf));
    let arranged = shape.filled(&mut || scores.next().unwrap_or(Score::ZERO));
    reading.tree = arranged.map_err(Fault::in_whole_text)?.with_first_player(tree.first_player());
    Ok(reading)
}
