//! A question as fields to fill in, for paper and for course systems, which cannot take an answer on the tree.

use super::names;
use crate::practice::answer::{is_one_of, read_claim};
use crate::score::Score;
use crate::search::Label;
use crate::tree::{NodeId, Tree};

#[derive(Default)]
pub(crate) struct Blanks {
    /// How to write in them. It may be empty.
    pub advice: &'static str,
    /// Each has a label. There are none where many answers are right and only a search can tell.
    pub fields: Vec<(String, Field)>,
}

pub(crate) enum Field {
    /// Any other number is a text, since a course system's numbers take no fractions.
    Whole(Score),
    /// Each option, and whether it is right.
    Choice(Vec<(String, bool)>),
    /// Each way to type the right answer.
    Text(Vec<String>),
}

impl Field {
    /// Each right answer, for a system that only compares texts.
    pub fn accepted_texts(&self) -> Vec<String> {
        match self {
            Self::Whole(number) => accepted(&[Label::Exactly(*number)]),
            Self::Choice(options) => options.iter().filter(|option| option.1).map(|option| option.0.clone()).collect(),
            Self::Text(texts) => texts.clone(),
        }
    }

    pub(super) fn of_list(tree: &Tree, nodes: &[NodeId]) -> Self {
        let lists = [" ", ", ", ",", ""].into_iter().map(|joiner| names(tree, nodes, joiner));
        Self::Text(if nodes.is_empty() { vec!["none".into()] } else { unique(lists) })
    }

    pub(super) fn of_claims(right: &[Label]) -> Self {
        match right {
            [Label::Exactly(number)] if number.is_finite() && number.times_whole(1).is_some() => Self::Whole(*number),
            _ => Self::Text(accepted(right)),
        }
    }
}

/// The usual ways to type these claims. Marking itself has the last word on each, so the two cannot disagree.
fn accepted(right: &[Label]) -> Vec<String> {
    let mut texts = Vec::new();
    for &claim in right {
        let numbers = spellings(claim.score());
        let signs: &[&str] = match claim {
            Label::Exactly(_) => &[""],
            Label::AtLeast(_) => &[">=", ">= ", "≥", "≥ "],
            Label::AtMost(_) => &["<=", "<= ", "≤", "≤ "],
        };
        texts.extend(signs.iter().flat_map(|sign| numbers.iter().map(move |number| format!("{sign}{number}"))));
        if let Label::Exactly(_) = claim {
            texts.extend(numbers.iter().flat_map(|number| looser_spellings(number)));
        }
    }
    texts.retain(|text| read_claim(text).is_ok_and(|claim| is_one_of(claim, right)));
    unique(texts.into_iter())
}

fn spellings(score: Score) -> Vec<String> {
    let mut texts = vec![score.to_string()];
    if score.is_finite() {
        let decimals = score.right_decimals();
        let unpadded = decimals.iter().map(|decimal| decimal.trim_end_matches('0').trim_end_matches('.').to_owned());
        texts.extend(unpadded.chain(decimals.iter().cloned()));
        texts.push(score.as_fraction());
    } else {
        let signs: &[&str] = if score > Score::ZERO { &["", "+"] } else { &["-"] };
        texts.extend(signs.iter().flat_map(|sign| ["inf", "infinity", "∞"].map(|word| format!("{sign}{word}"))));
    }
    let with_minus_sign: Vec<String> = texts.iter().map(|text| text.replace('-', "−")).collect();
    unique(texts.into_iter().chain(with_minus_sign))
}

/// With a plus sign, with zeros at the end, with a decimal comma, or with no 0 before the point.
fn looser_spellings(number: &str) -> [String; 5] {
    let padded = if number.contains('.') { format!("{number}0") } else { format!("{number}.0") };
    let without_zero = number.strip_prefix("0.").map_or(number.into(), |places| format!(".{places}"));
    [format!("+{number}"), format!("{padded}0"), padded, number.replace('.', ","), without_zero]
}

pub(super) fn unique(texts: impl Iterator<Item = String>) -> Vec<String> {
    texts.collect::<indexmap::IndexSet<_>>().into_iter().collect()
}
