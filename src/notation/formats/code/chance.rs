//! The probabilities of a chance node's children, as code keeps them: in pairs, as keys, or in a list of their own.

use super::nested::Opened;
use super::value::{Form, Item, List};
use crate::notation::error::{Fault, Result};
use crate::notation::node::{Number, is_distribution, is_proper_fraction};
use crate::notation::notes::Notes;
use crate::notation::token::{Run, Token, TokenKind};
use crate::score::Score;

pub(super) fn listed(list: List) -> Result<Vec<Number>> {
    list.items()?.iter().map(|item| item.value.tokens.text().probability()).collect()
}

/// `Chance([a, b], [0.5, 0.5])`, in either order. Gives the list of children, and the probabilities.
pub(super) fn two_lists<'t>(first: Item<'t>, second: Item<'t>) -> Option<(Item<'t>, Vec<Number>)> {
    [(first, second), (second, first)].into_iter().find_map(|(children, probabilities)| {
        let probabilities = listed(probabilities.value.as_list()?).ok()?;
        let list = children.value.as_list().filter(|list| list.bracket != TokenKind::Round)?;
        (is_distribution(&probabilities) && list.items().ok()?.len() == probabilities.len())
            .then_some((children, probabilities))
    })
}

pub(super) fn take_probabilities(opened: &mut Opened, notes: &mut Notes) -> Result<()> {
    if !opened.probabilities.is_empty() && opened.probabilities.len() != opened.children.len() {
        return Err(Fault::at(opened.probabilities[0].place, "these probabilities are not one for each child."));
    }
    if !opened.is_chance() {
        let is_tuple = |item: &Item| item.value.as_list().is_some_and(|list| list.bracket == TokenKind::Round);
        if opened.children.iter().all(is_tuple)
            && pairs(&opened.children).is_some_and(|(numbers, _)| is_distribution(&numbers))
        {
            notes.add("Pairs whose numbers add up to 1 were read as scores. If they are probabilities, write chance(…) around the pairs.");
        }
        return Ok(());
    }
    let key = |item: &Item| item.key?.text().probability().ok();
    let alternates = |first: usize| {
        let numbers = opened
            .children
            .iter()
            .skip(first)
            .step_by(2)
            .map(|item| probability(item.value.tokens.inside().unwrap_or(item.value.tokens)));
        opened.children.len().is_multiple_of(2)
            && numbers.collect::<Option<Vec<_>>>().is_some_and(|numbers| is_distribution(&numbers))
    };
    let is_ambiguous = alternates(0) || alternates(1);
    if let Some(keys) = opened.children.iter().map(key).collect::<Option<Vec<Number>>>().filter(|keys| !keys.is_empty())
    {
        opened.probabilities = keys;
        opened.children.iter_mut().for_each(|item| item.key = None);
    } else if let Some((probabilities, children)) = pairs(&opened.children).filter(|_| opened.probabilities.is_empty())
    {
        notes.add("Each pair below a chance node was read as a child with its probability.");
        opened.probabilities = probabilities;
        opened.children = children;
    } else if is_ambiguous {
        let message = "every other number here adds up to 1, so they may be probabilities. Expected pairs, as in chance((0.5, 6), (0.5, 14)).";
        return Err(Fault::at(opened.node.place, message));
    }
    Ok(())
}

fn probability(tokens: &[Token]) -> Option<Number> {
    if let [number] = tokens { number.is_atom().then(|| number.text().probability().ok())? } else { None }
}

/// Splits `(0.5, x)` or `(x, 0.5)`. Fractions that miss a sum of 1 are still taken, so that the fault is explained.
fn pairs<'t>(children: &[Item<'t>]) -> Option<(Vec<Number>, Vec<Item<'t>>)> {
    let pair = |item: &Item<'t>| {
        let Form::List(list) = item.value.form else { return None };
        <[Item; 2]>::try_from((list.tokens.len() <= 8 && item.key.is_none()).then(|| list.items().ok())??).ok()
    };
    let pairs: Vec<[Item; 2]> =
        children.iter().map(pair).collect::<Option<_>>().filter(|pairs: &Vec<_>| !pairs.is_empty())?;
    let column =
        |side: usize| pairs.iter().map(|pair| probability(pair[side].value.tokens)).collect::<Option<Vec<Number>>>();
    let adds_up = |numbers: &Vec<Number>| {
        let sum = numbers.iter().try_fold(Score::ZERO, |sum, number| sum.checked_add(number.score));
        sum == Some(Score::ONE) && numbers.iter().any(|number| is_proper_fraction(number.score) || numbers.len() == 1)
    };
    let are_fractions = |numbers: &Vec<Number>| numbers.iter().all(|number| is_proper_fraction(number.score));
    let side = (0..2).find(|&side| column(side).as_ref().is_some_and(adds_up));
    let side = side.or_else(|| (0..2).find(|&side| column(side).as_ref().is_some_and(are_fractions)))?;
    Some((column(side)?, pairs.iter().map(|pair| pair[1 - side]).collect()))
}
