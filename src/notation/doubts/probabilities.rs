//! Probabilities that were taken for names, moves or scores.

use super::{Doubt, Evidence};
use crate::notation::error::{Fault, Result};
use crate::notation::naming;
use crate::notation::number::{is_among, is_number};
use crate::notation::text::{Number, is_distribution, is_proper_fraction};
use crate::tree::{Kind, NodeId};
use crate::wording::excerpt;

/// Probabilities with a slip in them still add up to about 1.
const NEARLY_ONE: std::ops::Range<f64> = 0.7..1.3;

pub(super) fn check(evidence: &Evidence) -> Result<()> {
    let tree = evidence.tree;
    for parent in evidence.parents() {
        let is_players = evidence.has_kind(parent) && tree.kind(parent) != Kind::Chance;
        if !is_players && !evidence.has_probability[parent as usize + 1] {
            check_labels(evidence, parent)?;
            check_values(evidence, parent)?;
            check_leaves(evidence, parent)?;
        }
    }
    Ok(())
}

/// All that was written at a child and is no part of the search.
fn labels<'e>(evidence: &'e Evidence, child: NodeId) -> impl Iterator<Item = &'e str> {
    let tree = evidence.tree;
    tree.move_label(child).into_iter().chain(tree.given_name(child)).chain(evidence.ignored_at(child))
}

fn check_labels(evidence: &Evidence, parent: NodeId) -> Result<()> {
    let tree = evidence.tree;
    let is_chance = tree.kind(parent) == Kind::Chance;
    let is_about_children = |label: &&str| naming::fraction_in(label).is_some() || naming::mentions_likelihood(label);
    let mut own_labels = tree.given_name(parent).into_iter().chain(evidence.ignored_at(parent));
    if is_chance && let Some(label) = own_labels.find(is_about_children) {
        return Err(evidence.fault(parent, Doubt::UnusedProbability(excerpt(label))));
    }
    let mut fractions = Vec::new();
    for child in tree.children(parent) {
        let is_complement = |label: &str| naming::has_complement(label) && (is_chance || label.contains(['p', 'q']));
        let is_letter = |label: &&str| is_chance && is_letter_for_probability(evidence, child, label);
        if let Some(label) = labels(evidence, child).find(|label| is_complement(label) || is_letter(label)) {
            return Err(evidence.fault(child, Doubt::NotAProbability(excerpt(label))));
        }
        if let Some(label) = labels(evidence, child).find(|label| is_chance && naming::mentions_likelihood(label)) {
            return Err(evidence.fault(child, Doubt::UnusedProbability(excerpt(label))));
        }
        fractions.extend(labels(evidence, child).find_map(|label| Some((child, label, naming::fraction_in(label)?))));
    }
    let sum: f64 = fractions.iter().map(|(_, _, fraction)| fraction.approximate()).sum();
    let are_on_all = fractions.len() > 1 && fractions.len() == tree.children(parent).count();
    match fractions.first() {
        Some(&(child, label, _)) if is_chance || (are_on_all && NEARLY_ONE.contains(&sum)) => {
            Err(evidence.fault(child, Doubt::UnusedProbability(excerpt(label))))
        }
        _ if is_chance => check_weights(evidence, parent),
        _ => Ok(()),
    }
}

/// In a graph `p` and `q` are ordinary keys, but on an edge or before a colon they are probabilities.
fn is_letter_for_probability(evidence: &Evidence, child: NodeId, label: &str) -> bool {
    let is_in_its_place = evidence.tree.move_label(child) == Some(label) || evidence.notation == "Outline";
    is_in_its_place && is_among(label.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'), "p")
}

/// Numbers below a chance node may count its children, as a die's faces do. Any others may be weights.
fn check_weights(evidence: &Evidence, parent: NodeId) -> Result<()> {
    let tree = evidence.tree;
    let has_keys = matches!(evidence.notation, "Edges" | "Table" | "DOT" | "Mermaid");
    let label = |child| tree.move_label(child).or(if has_keys { None } else { tree.given_name(child) });
    let numbers: Option<Vec<u32>> =
        tree.children(parent).map(|child| label(child)?.trim_matches(['x', '×']).parse().ok()).collect();
    match numbers {
        Some(numbers) if numbers.windows(2).any(|pair| pair[0].checked_add(1) != Some(pair[1])) => {
            Err(evidence.fault(parent + 1, Doubt::UnusedProbability(numbers[0].to_string())))
        }
        _ => Ok(()),
    }
}

/// Fractions among larger scores may be probabilities, as in `chance(8, 2, 0.6)` or in `8, 0.5, 2, 0.5`.
fn check_leaves(evidence: &Evidence, parent: NodeId) -> Result<()> {
    let tree = evidence.tree;
    let is_chance = tree.kind(parent) == Kind::Chance;
    if !is_chance && !matches!(evidence.notation, "Outline" | "Edges") {
        return Ok(());
    }
    let fraction = |child: NodeId| {
        let is_bare = tree.is_leaf(child) && tree.given_name(child).is_none();
        let score = tree.value(child).filter(|&score| is_bare && is_proper_fraction(score))?;
        Some(Number { score, place: evidence.places[child as usize] })
    };
    let is_large = |child: NodeId| tree.value(child).is_none_or(|score| score.approximate().abs() > 1.0);
    let fractions: Vec<Number> = tree.children(parent).filter_map(fraction).collect();
    let count = tree.children(parent).count();
    let is_one_for_two = is_chance && count == 3 && fractions.len() == 1;
    let is_one_for_each = count == 2 * fractions.len() && is_distribution(&fractions);
    if (is_one_for_two || is_one_for_each) && tree.children(parent).any(is_large) {
        return Err(Fault::at(fractions[0].place, Doubt::UnusedProbability(fractions[0].score.to_string())));
    }
    Ok(())
}

/// In `B (0.5)` and `8 (0.5)` the fraction is read as a score, unless the siblings' add up to 1.
fn check_values(evidence: &Evidence, parent: NodeId) -> Result<()> {
    let tree = evidence.tree;
    let spare_number = |child: NodeId| {
        let has_score_elsewhere = !tree.is_leaf(child) || tree.given_name(child).is_some_and(is_number);
        let score = tree.value(child).filter(|&score| has_score_elsewhere && is_proper_fraction(score))?;
        Some(Number { score, place: evidence.places[child as usize] })
    };
    let numbers: Vec<Number> = tree.children(parent).map(spare_number).collect::<Option<_>>().unwrap_or_default();
    // These formats call a score by its name.
    let is_keyed = matches!(evidence.notation, "Objects" | "Table");
    if is_distribution(&numbers) && !is_keyed {
        return Err(evidence.fault(parent + 1, Doubt::UnusedProbability(numbers[0].score.to_string())));
    }
    Ok(())
}
