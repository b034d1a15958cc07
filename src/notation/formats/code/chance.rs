//! The probabilities of a chance node's children, as code keeps them: in pairs, as keys, or in a list of their own.

use super::conventions::Conventions;
use super::opened::Opened;
use super::value::{Form, Item, List};
use crate::notation::error::{Doubt, Fault, Result};
use crate::notation::naming;
use crate::notation::notes::Notes;
use crate::notation::text::{Number, is_distribution, is_proper_fraction};
use crate::notation::token::{Run, Token, TokenKind};
use crate::score::Score;
use crate::tree::{Kind, Share};
use crate::wording::excerpt;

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

pub(super) fn take_probabilities(opened: &mut Opened, conventions: &Conventions, notes: &mut Notes) -> Result<()> {
    if !opened.probabilities.is_empty() && opened.probabilities.len() != opened.children.len() {
        return Err(Fault::at(opened.probabilities[0].place, "these probabilities are not one for each child."));
    }
    let key = |item: &Item| item.key?.text().probability().ok();
    let keys: Vec<Number> = opened.children.iter().map(key).collect::<Option<_>>().unwrap_or_default();
    if opened.node.kind.is_none() && (is_distribution(&keys) || !opened.probabilities.is_empty()) {
        notes.add("A node whose children have probabilities was read as a chance node.");
        opened.node.kind = Some(Kind::Chance);
    }
    if !opened.is_chance() {
        let has_pairs = opened.children.iter().all(is_tuple)
            && pairs(&opened.children).is_some_and(|(numbers, _)| is_distribution(&numbers));
        if (has_pairs && !conventions.has_payoffs) || is_distribution(&keys) {
            let first = opened.children[0].source;
            return Err(Fault::at(first, Doubt::UnusedProbability(excerpt(first))));
        }
        return Ok(());
    }
    if let Some((shares, children)) = conventions.unknowns.as_ref().and_then(|_| lettered_pairs(&opened.children)) {
        opened.shares = shares;
        opened.children = children;
        return Ok(());
    }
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
    if !keys.is_empty() {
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
    } else if opened.probabilities.is_empty() && !conventions.has_payoffs {
        refuse_faulty_pairs(&opened.children)?;
    }
    Ok(())
}

fn is_tuple(item: &Item) -> bool {
    item.value.as_list().is_some_and(|list| list.bracket == TokenKind::Round)
}

/// Below a chance node, pairs with a letter or with weights are not plain nodes.
fn refuse_faulty_pairs(children: &[Item]) -> Result<()> {
    for child in children {
        if let Some(letter) = child.key.filter(|key| key.is_word("p") || naming::has_complement(key.source())) {
            return Err(Fault::at(letter.source(), Doubt::NotAProbability(excerpt(letter.source()))));
        }
        let parts = child.value.as_list().map(|list| list.tokens.split_by(TokenKind::Comma)).unwrap_or_default();
        let [_, _] = parts[..] else { continue };
        for part in &parts {
            let text = part.source();
            let is_letter = matches!(part, [word] if word.kind == TokenKind::Word && is_variable(&word.word(), child));
            if is_letter || naming::has_complement(text) {
                return Err(Fault::at(text, Doubt::NotAProbability(excerpt(text))));
            }
        }
        let is_named = parts[0].first().is_some_and(|first| first.is_atom() && probability(parts[0]).is_none());
        if is_tuple(child) && !is_named && parts.iter().any(|part| probability(part).is_some()) {
            return Err(Fault::at(child.source, Doubt::UnusedProbability(excerpt(child.source))));
        }
    }
    Ok(())
}

/// `p`, `q` or `p1`, or in a tuple any small letter.
fn is_variable(word: &str, pair: &Item) -> bool {
    let letter = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    matches!(letter, "p" | "q")
        || (letter.chars().count() == 1 && letter.starts_with(char::is_lowercase) && is_tuple(pair))
}

fn probability(tokens: &[Token]) -> Option<Number> {
    if let [number] = tokens { number.is_atom().then(|| number.text().probability().ok())? } else { None }
}

/// Splits `(0.5, x)` or `(x, 0.5)`. Fractions that miss a sum of 1 are still taken, so that the fault is explained.
fn pairs<'t>(children: &[Item<'t>]) -> Option<(Vec<Number>, Vec<Item<'t>>)> {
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

fn pair<'t>(item: &Item<'t>) -> Option<[Item<'t>; 2]> {
    let Form::List(list) = item.value.form else { return None };
    <[Item; 2]>::try_from((list.tokens.len() <= 8 && item.key.is_none()).then(|| list.items().ok())??).ok()
}

type Lettered<'t> = (Vec<(Share, &'t str)>, Vec<Item<'t>>);

/// Splits `(p, x)` and `(1-p, y)`, in either order, if the shares add up to 1 whatever the letter is.
fn lettered_pairs<'t>(children: &[Item<'t>]) -> Option<Lettered<'t>> {
    // Only a comma parts such a pair, since `1 - p` has spaces.
    let halves = |item: &Item<'t>| match item.value.as_list()?.tokens.split_by(TokenKind::Comma)[..] {
        [first, second] if item.key.is_none() && !first.is_empty() && !second.is_empty() => {
            Some([first, second].map(Item::of))
        }
        _ => None,
    };
    let pairs: Vec<[Item; 2]> = children.iter().map(halves).collect::<Option<_>>()?;
    (0..2).find_map(|side| {
        let share = |pair: &[Item<'t>; 2]| Some((Share::read(pair[side].source)?, pair[side].source));
        let shares: Vec<(Share, &str)> = pairs.iter().map(share).collect::<Option<_>>()?;
        let sum = shares.iter().skip(1).try_fold(shares.first()?.0, |sum, share| sum.plus(share.0))?;
        let is_whole = !sum.varies() && sum.offset == Score::ONE && shares.iter().any(|share| share.0.varies());
        is_whole.then(|| (shares, pairs.iter().map(|pair| pair[1 - side]).collect()))
    })
}
