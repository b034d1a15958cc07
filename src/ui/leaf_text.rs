//! A node's own numbers as the user types them: a score, a letter for an unknown, payoffs, or Monte Carlo's counts.

use crate::notation::{read_probabilities, read_scores, read_typed_unknown};
use crate::score::Score;
use crate::tree::{Counts, Edit, NodeId, Share, Tree};
use crate::ui::prelude::Refusal;

/// An inner node with no static score has an empty text.
pub(crate) fn score_text(tree: &Tree, node: NodeId) -> String {
    let numbers = tree.numbers(node).iter().map(Score::to_string).collect::<Vec<_>>().join(", ");
    tree.extras(node).unknown.map_or(numbers.clone(), |letter| format!("{letter}={numbers}"))
}

pub(crate) fn score_edit(tree: &Tree, node: NodeId, text: &str) -> Result<Edit, Refusal> {
    if text.trim().is_empty() && !tree.is_leaf(node) {
        return Ok(Edit::Score(node, None));
    }
    if tree.has_payoffs() {
        let payoffs = read_scores(text)?;
        if payoffs.len() != tree.players() {
            return Err(
                format!("Expected {} payoffs, one for each player, with commas between.", tree.players()).into()
            );
        }
        return Ok(Edit::Payoffs(node, payoffs));
    }
    match (text.parse::<Score>(), read_typed_unknown(text, tree.extras(node).unknown)) {
        (Ok(score), _) => Ok(Edit::Score(node, Some(score))),
        (_, Some((letter, tried))) if tree.is_leaf(node) => Ok(Edit::Unknown(node, letter, tried)),
        (Err(error), _) => Err(error.into()),
    }
}

/// `60/79` is a total of 60 in 79 visits.
pub(crate) fn counts_edit(node: NodeId, text: &str) -> Result<Edit, Refusal> {
    if text.trim().is_empty() {
        return Ok(Edit::Counts(node, None));
    }
    let read = |(total, visits): (&str, &str)| {
        Some(Counts {
            total: total.trim().trim_matches(['(', ')']).parse().ok().filter(|total: &Score| total.is_finite())?,
            visits: visits.trim().parse().ok()?,
        })
    };
    let counts =
        text.rsplit_once('/').and_then(read).ok_or("Expected a total and a number of visits, such as 60/79.")?;
    Ok(Edit::Counts(node, Some(counts)))
}

/// They are numbers, or else follow one letter, as in `p 1-p`.
pub(crate) fn probabilities_edit(node: NodeId, text: &str) -> Result<Edit, Refusal> {
    let joined = text.replace(" - ", "-").replace(" − ", "-");
    let shares: Option<Vec<Share>> =
        joined.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(Share::read).collect();
    match shares.filter(|shares| shares.iter().any(|share| share.varies())) {
        Some(shares) => Ok(Edit::Shares(node, shares)),
        None => Ok(Edit::Probabilities(node, read_probabilities(text)?)),
    }
}
