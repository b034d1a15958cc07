//! What a student wrote, and what makes each part of it right.

use std::collections::BTreeMap;
use std::mem::discriminant;

use crate::score::{Score, ScoreError};
use crate::search::{Known, Label, Trace, Window};
use crate::tree::{NodeId, Tree};
use crate::value_error::ValueError;
use crate::wording::{excerpt, plain_character};

/// Why a typed text is no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum WriteError {
    #[error(transparent)]
    Score(#[from] ScoreError),
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error("“{}” leaves out its own end, which a search never proves. Expected >= or <=.", excerpt(.0))]
    OpenBound(String),
    #[error("For {name}: {error}")]
    Bound { name: &'static str, error: ScoreError },
    #[error("It is empty.")]
    Empty,
}

/// All that can be written on a tree. Each kind of question uses the parts that it needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    pub entries: BTreeMap<NodeId, Entry>,
    pub parts: Parts,
}

/// All of an answer that is not a cut, a value or a window.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Parts {
    /// The move, the leaves in order, or the path from the root.
    pub picks: Vec<NodeId>,
    /// The children of each node that has been reordered.
    pub order: BTreeMap<NodeId, Vec<NodeId>>,
    /// A node's payoffs, a leaf's score, or a node's total and visits.
    pub numbers: BTreeMap<NodeId, Numbers>,
    /// An answer in words, such as a range, as it was typed.
    pub text: String,
    /// Nodes that needed a value, and were handed in with none.
    pub blank: Vec<NodeId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Numbers(pub Vec<Score>);

/// What is written at one node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub is_cut: bool,
    pub value: Option<Label>,
    pub window: Option<Window>,
}

/// What a search, right or wrong, found at a node that it visited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Visit {
    pub returned: Score,
    pub known: Known,
    pub on_entry: Window,
    pub at_return: Window,
}

impl Answer {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// An entry with nothing in it is dropped.
    pub fn change_entry(&mut self, node: NodeId, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.entries.remove(&node).unwrap_or_default();
        change(&mut entry);
        self.entries.extend((entry != Entry::default()).then_some((node, entry)));
    }

    /// An empty text rubs out what was there. A refused one changes nothing.
    pub fn write_window(&mut self, node: NodeId, text: &str) -> Result<(), WriteError> {
        let window = if text.trim().is_empty() { None } else { Some(read_window(text)?) };
        self.change_entry(node, |entry| entry.window = window);
        Ok(())
    }

    pub fn numbers(&self, node: NodeId) -> Option<&[Score]> {
        self.parts.numbers.get(&node).map(|numbers| &numbers.0[..])
    }

    /// `None` rubs out what was there.
    pub fn set_numbers(&mut self, node: NodeId, numbers: Option<Vec<Score>>) {
        match numbers {
            Some(numbers) => self.parts.numbers.insert(node, Numbers(numbers)),
            None => self.parts.numbers.remove(&node),
        };
    }

    /// For each node, whether it is cut or lies below a node that is.
    pub fn skipped(&self, tree: &Tree) -> Vec<bool> {
        let mut skipped = vec![false; tree.node_count() as usize];
        for (&node, _) in self.entries.iter().filter(|(_, entry)| entry.is_cut) {
            if !skipped[node as usize] {
                skipped[node as usize..tree.end(node) as usize].fill(true);
            }
        }
        skipped
    }
}

impl Entry {
    pub fn claims_anything(&self) -> bool {
        self.value.is_some() || self.window.is_some()
    }
}

impl Visit {
    pub fn of(trace: &Trace, node: NodeId) -> Option<Self> {
        let (first, last) = (trace.step(*trace.steps_of(node).first()?), trace.final_step(node)?);
        Some(Self { returned: last.best, known: last.known, on_entry: first.window, at_return: last.window })
    }

    pub fn has_value(&self, claim: Label) -> bool {
        is_right_value(claim, self.returned, self.known)
    }

    pub fn has_window(&self, window: Window) -> bool {
        is_right_window(window, self.on_entry) || is_right_window(window, self.at_return)
    }

    pub fn bears_out(&self, entry: &Entry) -> bool {
        entry.value.is_none_or(|claim| self.has_value(claim))
            && entry.window.is_none_or(|window| self.has_window(window))
    }
}

/// The number that a node holds, and each end of what is known of it. "≥ −∞" proves nothing.
pub(super) fn right_claims(held: Score, known: Known) -> Vec<Label> {
    let mut claims = vec![Label::Exactly(held)];
    if known.low != Score::NEG_INFINITY || known.is_exact() {
        claims.push(Label::AtLeast(known.low));
    }
    if known.high != Score::INFINITY || known.is_exact() {
        claims.push(Label::AtMost(known.high));
    }
    claims
}

pub(super) fn is_one_of(claim: Label, right: &[Label]) -> bool {
    right.iter().any(|right| discriminant(right) == discriminant(&claim) && right.score().is_given_by(claim.score()))
}

pub(super) fn is_right_value(claim: Label, held: Score, known: Known) -> bool {
    is_one_of(claim, &right_claims(held, known))
}

pub(super) fn is_right_window(written: Window, right: Window) -> bool {
    right.alpha.score.is_given_by(written.alpha.score) && right.beta.score.is_given_by(written.beta.score)
}

/// Reads `5`, `>=6` or `≤2`.
pub(crate) fn read_claim(text: &str) -> Result<Label, WriteError> {
    let plain: String = text.chars().filter_map(plain_character).collect();
    let plain = plain.trim();
    let after = |signs: [&str; 5]| signs.into_iter().find_map(|sign| plain.strip_prefix(sign));
    let score = |text: &str| text.parse::<Score>().map_err(WriteError::from);
    if let Some(rest) = after([">=", "=>", "≥", "⩾", "≧"]) {
        score(rest).map(Label::AtLeast)
    } else if let Some(rest) = after(["<=", "=<", "≤", "⩽", "≦"]) {
        score(rest).map(Label::AtMost)
    } else if plain.starts_with(['<', '>']) {
        Err(WriteError::OpenBound(text.into()))
    } else {
        score(plain.strip_prefix('=').unwrap_or(plain)).map(Label::Exactly)
    }
}

pub(crate) fn read_bounds(alpha: &str, beta: &str) -> Result<Window, WriteError> {
    let end = |name: &'static str, text: &str| {
        let unnamed = text.trim().strip_prefix(name).map_or(text, |rest| rest.trim_start_matches([' ', '=']));
        unnamed.parse::<Score>().map(Into::into).map_err(|error| WriteError::Bound { name, error })
    };
    Ok(Window { alpha: end("α", alpha)?, beta: end("β", beta)? })
}

/// Reads `(-inf, 5)`, `-inf 5`, `α=3, β=5` or `1,5; 2`.
pub(crate) fn read_window(text: &str) -> Result<Window, WriteError> {
    let inside = text.trim().trim_matches(['(', ')', '[', ']']).trim();
    let ends = [";", ", ", " "].into_iter().find_map(|separator| inside.split_once(separator));
    let ends = ends.or(inside.split_once(',').filter(|(_, beta)| !beta.contains(',')));
    let (alpha, beta) =
        ends.ok_or_else(|| ValueError::unexpected(text, "a window", "α and then β, such as -inf, 5"))?;
    read_bounds(alpha, beta)
}
