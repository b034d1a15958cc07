//! The labels on a drawing's edges, which are moves, or below a chance node probabilities.

use super::field::{
    Field, {self},
};
use super::node::Node;
use super::notes::Notes;
use super::text::{Number, Text, is_distribution};
use crate::score::Score;
use crate::tree::Kind;

/// What the label on an edge out of a chance node says.
pub(super) struct Outcome {
    pub probability: Number,
    pub move_label: Option<Text>,
}

/// One for each label if they are all probabilities, and otherwise none. Labels that add up to 1 make the parent a
/// chance node, unless it has a kind already.
pub(super) fn outcomes(parent: &mut Node, labels: &[Option<&Text>], notes: &mut Notes) -> Vec<Outcome> {
    let outcomes: Vec<Outcome> =
        labels.iter().map(|label| outcome((*label)?)).collect::<Option<_>>().unwrap_or_default();
    let probabilities: Vec<Number> = outcomes.iter().map(|outcome| outcome.probability).collect();
    if parent.kind.is_none() && is_distribution(&probabilities) {
        notes.add("A node whose edges' labels add up to 1 was read as a chance node.");
        parent.kind = Some(Kind::Chance);
    }
    if parent.kind != Some(Kind::Chance) {
        return Vec::new();
    }
    // A die's faces are moves, and no probabilities.
    let counts_up = probabilities.iter().zip(1..).all(|(number, face)| number.score == Score::from(face));
    if counts_up && probabilities.len() > 1 {
        return Vec::new();
    }
    outcomes
}

/// `1/3`, `p = 0.5`, `25%`, or `1/2 · heads` as our own exports have it.
fn outcome(label: &Text) -> Option<Outcome> {
    let (probability, move_label) = label.words.split_once(" · ").unwrap_or((&label.words, ""));
    let digits = probability.split_once(['=', ':']).filter(|(key, _)| field::named(key) == Some(Field::Probability));
    let probability = Text::new(digits.map_or(probability, |(_, digits)| digits), label.place).probability().ok()?;
    Some(Outcome { probability, move_label: (!move_label.is_empty()).then(|| Text::new(move_label, label.place)) })
}
