//! Graphs whose nodes are numbers. Alone, their edges and scores look like trees, so only the rest of the text tells.

use std::collections::HashSet;

use super::Part;
use crate::notation::formats::code::literals::Literal;
use crate::notation::formats::code::value::{Form, Item, Value};
use crate::notation::token::Token;

pub(super) fn recognise(literals: &mut [Literal]) {
    let is_numbered_dict = |literal: &Literal| matches!(literal.value.form, Form::Dict(dict) if dict.tokens.first().is_some_and(Token::is_score));
    let has_scores_by_number =
        literals.iter().any(|literal| literal.part == Some(Part::Facts) && is_numbered_dict(literal));
    for literal in literals.iter_mut().filter(|literal| literal.part.is_none()) {
        let is_called_edges = literal.name.is_some_and(|name| name.to_ascii_lowercase().contains("edge"));
        if (has_scores_by_number || is_called_edges) && is_pairs_of_tree(literal.value) {
            literal.part = Some(Part::Edges);
        }
    }
    let has_only_numbers =
        |literal: &Literal| !literal.value.tokens.iter().any(|token| token.inner.iter().any(has_name));
    if !has_scores_by_number
        && literals.iter().any(|literal| literal.part == Some(Part::Edges) && has_only_numbers(literal))
    {
        let is_scores = |items: Vec<Item>| {
            items.len() > 2 && items.iter().all(|item| matches!(item.value.form, Form::Score | Form::Nothing))
        };
        for literal in literals.iter_mut().filter(|literal| literal.part.is_none()) {
            literal.part = literal
                .value
                .as_list()
                .and_then(|list| list.items().ok())
                .is_some_and(is_scores)
                .then_some(Part::ScoresByIndex);
        }
    }
}

fn has_name(token: &Token) -> bool {
    (token.is_atom() && !token.is_score()) || token.inner.iter().any(has_name)
}

/// `[(0, 1), (0, 2)]`, in which all nodes but one are a child once.
fn is_pairs_of_tree(value: Value) -> bool {
    let pair = |item: &Item| match item.value.as_list()?.tokens {
        [parent, _, child] => parent.source().parse::<u32>().ok().zip(child.source().parse::<u32>().ok()),
        _ => None,
    };
    let items = value.as_list().and_then(|list| list.items().ok()).unwrap_or_default();
    let pairs: Vec<(u32, u32)> = items.iter().map(pair).collect::<Option<_>>().unwrap_or_default();
    let children: HashSet<u32> = pairs.iter().map(|&(_, child)| child).collect();
    let roots: HashSet<u32> =
        pairs.iter().map(|&(parent, _)| parent).filter(|parent| !children.contains(parent)).collect();
    children.len() == pairs.len() && roots.len() == 1
}
