//! Settles which of a run's lines give the root's value and the move.

use super::clause::Item;
use super::fact::{Claim, Fact, MoveForm, Standing};
use crate::check::comparing::best_moves;
use crate::check::log::{Move, Printed};
use crate::check::names::Names;
use crate::score::Score;
use crate::search::Trace;
use crate::tree::{NodeId, ROOT, Tree};

/// A value, with the line that gave it.
#[derive(Clone)]
pub(super) struct FoundValue {
    pub line: u32,
    pub standing: Standing,
    pub value: Printed,
}

/// The facts of one run, around its leaves.
pub(super) struct Run<'a> {
    pub all: &'a [Fact],
    pub before_leaves: &'a [Fact],
    pub after_leaves: &'a [Fact],
    /// Whether it states so many values that they must be those of inner nodes or of passes.
    pub has_inner_values: bool,
}

impl Run<'_> {
    /// The last value counts. Where the log states the root's value twice, a wrong one counts.
    pub fn value(&self, trace: &Trace, names: &Names) -> Option<FoundValue> {
        let mut found = self.values_in(self.after_leaves, trace);
        let is_stated = |found: &FoundValue| found.standing == Standing::Stated;
        if found.iter().all(|found| found.standing == Standing::Guessed) {
            let leading = self.values_in(self.before_leaves, trace).into_iter().filter(is_stated);
            found.extend(leading.filter(|found| found.value.score().is_none_or(Score::is_finite)));
        }
        if !self.has_inner_values && found.iter().any(is_stated) {
            found.retain(|found| {
                is_stated(found) || (found.standing == Standing::Running && could_be_value(&found.value, trace, names))
            });
            let wrong = found.iter().find(|found| is_stated(found) && !found.value.is(trace.value()));
            return wrong.or(found.last()).cloned();
        }
        // A line in unknown words may be anything, unless its number is one that a search could return.
        let is_likely =
            |found: &&FoundValue| found.standing != Standing::Guessed || could_be_value(&found.value, trace, names);
        found.iter().rfind(is_likely).or(found.last()).cloned()
    }

    fn values_in(&self, facts: &[Fact], trace: &Trace) -> Vec<FoundValue> {
        let lines_on_moves =
            self.all.iter().filter(|fact| matches!(fact.claim, Claim::Value(Standing::OfAMove, _))).count();
        let found = |fact: &Fact| {
            let (standing, value) = match &fact.claim {
                Claim::Value(Standing::OfAMove, _) if lines_on_moves > 1 => return None,
                Claim::Value(Standing::OfAMove, value) => (Standing::Running, value),
                Claim::Value(standing, value) => (*standing, value),
                Claim::Pair(first, second) if second.is(trace.value()) && is_a_move(first, trace) => {
                    (Standing::Stated, second)
                }
                Claim::Pair(first, _) => (Standing::Stated, first),
                Claim::Leaves(..) | Claim::Move(..) => return None,
            };
            Some(FoundValue { line: fact.line, standing, value: value.clone() })
        };
        facts.iter().filter_map(found).collect()
    }

    /// The move, with the line that gave it.
    pub fn choice(&self, trace: &Trace, names: &Names) -> Option<(u32, Move)> {
        trace.tree().kind(ROOT).player()?;
        let move_lines = self.all.iter().filter(|fact| matches!(fact.claim, Claim::Move(..))).count();
        let leading = if move_lines == 1 { self.before_leaves } else { &[] };
        let (line, form, item) = leading.iter().chain(self.after_leaves).rev().find_map(|fact| match &fact.claim {
            Claim::Move(MoveForm::Mentioned, _) if move_lines > 1 => None,
            Claim::Move(form, item) => Some((fact.line, *form, item)),
            _ => None,
        })?;
        let choice = match item {
            Item::Name(name) => {
                Move::Named { word: name.clone(), child: Some(names.first_move(name)?), demanded: None }
            }
            Item::Number(number) if form == MoveForm::Exact => Move::Numbered(Printed::Score(number.score()?)),
            Item::Number(number) => loosely_numbered(number, trace, names)?,
        };
        Some((line, choice))
    }
}

/// Other words may count from 1, or give the move's score. Such a number is judged only where that leaves no doubt.
fn loosely_numbered(number: &Printed, trace: &Trace, names: &Names) -> Option<Move> {
    let word = number.to_string();
    if let Some(child) = names.first_move(&word) {
        return Some(Move::Named { word, child: Some(child), demanded: None });
    }
    let best = best_moves(trace);
    let from_zero = nth_child(number, 0, trace.tree())?;
    let may_be_right =
        nth_child(number, 1, trace.tree()).is_some_and(|child| best.contains(&child)) || number.is(trace.value());
    (best.contains(&from_zero) || !may_be_right).then(|| Move::Numbered(number.clone()))
}

fn nth_child(number: &Printed, first: i64, tree: &Tree) -> Option<NodeId> {
    let place = number.score()?.times_whole(1)?.checked_sub(first)?;
    tree.children(ROOT).nth(place.try_into().ok()?)
}

fn is_a_move(number: &Printed, trace: &Trace) -> bool {
    number.score().is_none() || [0, 1].into_iter().any(|first| nth_child(number, first, trace.tree()).is_some())
}

/// Even a faulty search returns some leaf's score, perhaps negated, or the value that it started from.
pub(super) fn could_be_value(printed: &Printed, trace: &Trace, names: &Names) -> bool {
    let Some(score) = printed.score() else { return true };
    let is_starting_value = score == Score::ZERO || !score.is_finite();
    is_starting_value || printed.is(trace.value()) || names.has_score(score) || names.has_score(-score)
}
