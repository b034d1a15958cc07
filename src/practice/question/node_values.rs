//! A node's value as an answer. In a tree of scores it is a number or a bound, and in a payoff tree a list.

use super::blanks::Field;
use super::verdict::{Fault, last_step_of};
use crate::notation::read_scores;
use crate::practice::{Answer, WriteError, read_claim};
use crate::presenter::narrate;
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Label, Trace};
use crate::tree::{NodeId, Tree, seat_title, typeset_payoffs};
use crate::value_error::ValueError;

pub(super) const ROUNDING: &str =
    "Give a number that is not whole as a fraction in its lowest terms, or to two or more decimal places.";
pub(super) const HOW_WITH_CHANCE: &str =
    "Choose a node to give it its value. Write a fraction such as 7/3, or at least two decimal places.";

pub(super) fn are_payoffs(trace: &Trace) -> bool {
    trace.rules().algorithm.takes_payoffs()
}

pub(super) fn label(trace: &Trace, node: NodeId) -> String {
    format!("{} of {}", if are_payoffs(trace) { "Payoffs" } else { "Value" }, trace.tree().title(node))
}

/// In a game, one move can be made on many paths, so a blank needs the whole path.
pub(super) fn blank_label(tree: &Tree, node: NodeId) -> String {
    format!("Value of {}", tree.full_title(node))
}

pub(super) fn write(trace: &Trace, answer: &mut Answer, node: NodeId, text: Option<&str>) -> Result<(), WriteError> {
    if are_payoffs(trace) {
        answer.set_numbers(node, text.map(|text| read_payoffs(text, trace.tree().players())).transpose()?);
    } else {
        let value = text.map(read_claim).transpose()?;
        answer.change_entry(node, |entry| entry.value = value);
    }
    Ok(())
}

fn read_payoffs(text: &str, players: usize) -> Result<Vec<Score>, ValueError> {
    let inside = text.trim_matches(['(', ')', '[', ']']);
    let by_commas = inside.split(',').map(str::parse).collect::<Result<Vec<Score>, _>>().ok();
    let fits = |payoffs: &Vec<Score>| payoffs.len() == players;
    by_commas.filter(fits).or_else(|| read_scores(inside).ok().filter(fits)).ok_or_else(|| {
        ValueError::unexpected(text, "a node's payoffs", format!("{players} numbers, with commas between them"))
    })
}

/// Writes what the node returned, if it was visited.
pub(super) fn write_key(trace: &Trace, key: &mut Answer, node: NodeId) {
    let Some(returned) = trace.returned(node) else { return };
    if are_payoffs(trace) {
        key.set_numbers(node, Some(trace.payoffs(node)));
    } else {
        key.change_entry(node, |entry| entry.value = Some(Label::Exactly(returned)));
    }
}

pub(super) fn payoffs_fault(trace: &Trace, answer: &Answer, node: NodeId) -> Option<Fault> {
    let right = trace.payoffs(node);
    let is_right = |given: &[Score]| {
        given.len() == right.len() && right.iter().zip(given).all(|(right, &given)| right.is_given_by(given))
    };
    if answer.numbers(node).is_some_and(is_right) {
        return None;
    }
    let reason = narrate(Frame::new(trace, last_step_of(trace, node).saturating_sub(1))).plain();
    let text = format!("{} has the payoffs {}. {reason}", trace.tree().title(node), typeset_payoffs(&right));
    Some(Fault::wrong_value(trace, node, text))
}

/// A blank for each player's payoff at the node.
pub(super) fn payoff_blanks(trace: &Trace, node: NodeId) -> Vec<(String, Field)> {
    let blank = |(seat, payoff)| {
        (format!("{}, for {}", trace.tree().title(node), seat_title(seat)), Field::of_claims(&[Label::Exactly(payoff)]))
    };
    (0..).zip(trace.payoffs(node)).map(blank).collect()
}
