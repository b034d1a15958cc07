//! Which literals are parts of a graph, and which parts belong together.

use super::Part;
use crate::sorting::Sorting;
use std::collections::HashSet;

use crate::notation::field::{
    Field, {self},
};
use crate::notation::formats::code::literals::Literal;
use crate::notation::formats::code::objects::describes_node;
use crate::notation::formats::code::value::{Form, Item, List, Value, field_of};
use crate::notation::token::{Run, Token};

pub(in crate::notation::formats::code) fn recognise(literals: &mut [Literal]) {
    for literal in literals.iter_mut() {
        let is_probabilities = matches!(literal.value.form, Form::Dict(_))
            && literal.name.is_some_and(|name| name.to_ascii_lowercase().starts_with("prob"));
        literal.part = if is_probabilities { Some(Part::Probabilities) } else { Part::of(literal.value) };
    }
    super::numbered::recognise(literals);
}

impl Part {
    fn of(value: Value) -> Option<Self> {
        match value.form {
            Form::Dict(dict) => of_dict(&dict.keyed_items().ok()?),
            // Most lists are plain nested scores, and may be long.
            Form::List(list) if list.tokens.first()?.inner.first().is_some_and(Token::is_group) => None,
            Form::List(list) => of_list(&list.items().ok()?),
            _ => None,
        }
    }
}

pub(super) fn is_name(value: Value) -> bool {
    matches!(value.form, Form::Name) && field::kind_in_identifier(&value.tokens[0].word()).is_none()
}

pub(super) fn is_scalar(value: Value) -> bool {
    !matches!(value.form, Form::List(_) | Form::Dict(_) | Form::Call(..))
}

fn items_of(list: List) -> Vec<Item> {
    list.items().unwrap_or_default()
}

fn of_dict(items: &[(&Token, Item)]) -> Option<Part> {
    if describes_node(items) {
        return None;
    }
    let keys: HashSet<String> = items.iter().map(|(key, _)| key.text().words).collect();
    let is_numbered = items.iter().all(|(key, _)| key.is_score());
    let is_key = |value: Value| {
        is_scalar(value) && keys.contains(&value.tokens.text().words) && (is_numbered || !value.is_score())
    };
    let lists_child = |list: List| {
        items_of(list).iter().any(|item| match item.value.form {
            Form::List(inner) => items_of(inner).iter().any(|inner| is_key(inner.value)),
            _ => is_name(item.value) || (is_numbered && item.value.is_score()),
        })
    };
    let names_children = |value: Value| match value.form {
        Form::List(list) => lists_child(list),
        Form::Dict(dict) => {
            let inner = dict.keyed_items().unwrap_or_default();
            let children = inner.iter().find(|(key, _)| field_of(key) == Some(Field::Children));
            match children.map(|(_, item)| item.value.form) {
                Some(Form::List(list) | Form::Dict(list)) => lists_child(list),
                _ => !describes_node(&inner) && inner.iter().any(|(_, item)| is_name(item.value)),
            }
        }
        _ => false,
    };
    if items.iter().any(|(_, item)| names_children(item.value)) {
        Some(Part::Edges)
    } else {
        items.iter().all(|(_, item)| is_scalar(item.value)).then_some(Part::Facts)
    }
}

fn of_list(items: &[Item]) -> Option<Part> {
    let has = |item: &Item, field| {
        let Form::Dict(record) = item.value.form else { return false };
        record.keyed_items().is_ok_and(|record| record.iter().any(|(key, _)| field_of(key) == Some(field)))
    };
    if items.iter().take(4).any(|item| has(item, Field::Parent)) || is_by_index(items) {
        return Some(Part::Edges);
    }
    if items.iter().all(|item| is_name(item.value) || (has(item, Field::Id) && !has(item, Field::Children))) {
        return Some(Part::Facts);
    }
    let mut links_names = false;
    for item in items {
        let parts = items_of(item.value.as_list()?);
        let [from, to, ..] = parts[..] else { return None };
        if !is_name(from.value) || !parts.iter().all(|part| is_scalar(part.value)) {
            return None;
        }
        links_names |= is_name(to.value);
    }
    Some(if links_names { Part::Edges } else { Part::Facts })
}

/// `[[1, 2], [], []]`, in which each index but the root's is listed once.
pub(super) fn is_by_index(items: &[Item]) -> bool {
    if !items.iter().any(|item| item.value.is_empty_list()) {
        return false;
    }
    let index = |child: &Item| child.source.parse::<usize>().ok().filter(|&index| index < items.len());
    let lists = items.iter().map(|item| items_of(item.value.as_list()?).iter().map(index).collect::<Option<Vec<_>>>());
    let Some(children) = lists.collect::<Option<Vec<_>>>().map(|lists| lists.concat()) else { return false };
    children.len() + 1 == items.len()
        && children.len() > 1
        && children.iter().collect::<HashSet<_>>().len() == children.len()
}

/// Each graph's parts, with its edges first. A new graph starts where a node is given children again.
pub(in crate::notation::formats::code) fn group<'t>(literals: &[Literal<'t>]) -> Vec<Vec<Literal<'t>>> {
    let parts: Vec<(Literal, Part)> = literals.iter().filter_map(|&literal| Some((literal, literal.part?))).collect();
    let Some(first_edges) = parts.iter().position(|&(_, part)| part == Part::Edges) else { return Vec::new() };
    let mut starts = vec![0];
    let mut first_parent = None;
    for (index, (literal, _)) in parts.iter().enumerate().filter(|(_, (_, part))| *part == Part::Edges) {
        let parent = first_word(literal.value.tokens);
        if *first_parent.get_or_insert(parent) == parent && index > first_edges {
            // As many facts come before each graph's edges as before the first's.
            let facts_before =
                parts[..index].iter().rev().take(first_edges).take_while(|(_, part)| *part != Part::Edges);
            starts.push(index - facts_before.count());
        }
    }
    starts.push(parts.len());
    let graph = |bounds: &[usize]| {
        let mut graph = parts[bounds[0]..bounds[1]].to_vec();
        graph.order_by_key(|&(_, part)| part != Part::Edges);
        graph.into_iter().map(|(literal, _)| literal).collect()
    };
    starts.windows(2).map(graph).collect()
}

fn first_word<'t>(tokens: &[Token<'t>]) -> &'t str {
    let inner = tokens.iter().take(2).find(|token| token.is_group()).map(|group| &group.inner[..]);
    match inner.unwrap_or_default() {
        [first, ..] if first.is_atom() => first.source(),
        [] => "",
        nested => first_word(nested),
    }
}
