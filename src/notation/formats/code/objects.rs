//! Nested objects: `{"name": "A", "children": […]}`, or keyed by name, `{"A": {"x": 3, "y": 5}}`.

use super::chance;
use super::conventions::Conventions;
use super::opened::Opened;
use super::value::{Form, Item, List, Value};
use crate::notation::error::{Fault, Result};
use crate::notation::field::{
    Entry, Field, {self},
};
use crate::notation::formats::code::value::field_of;
use crate::notation::notes::Notes;
use crate::notation::number::is_among;
use crate::notation::token::{Run, Token};
use crate::wording::excerpt;

/// Whether the keys are fields, and not the names of children.
pub(super) fn describes_node(items: &[(&Token, Item)]) -> bool {
    let has = |field| items.iter().any(|(key, _)| field_of(key) == Some(field));
    let is_outcome = has(Field::Probability) && (has(Field::Id) || has(Field::Child));
    is_outcome
        || [Field::Name, Field::Value, Field::Children, Field::Kind, Field::Payoffs, Field::Unknown]
            .into_iter()
            .any(has)
}

fn keyed_items(value: Value<'_>) -> Vec<(&Token<'_>, Item<'_>)> {
    let Form::Dict(dict) = value.form else { return Vec::new() };
    dict.keyed_items().unwrap_or_default()
}

/// Whether the value is an object with fields that has no children.
pub(super) fn is_leaf(value: Value) -> bool {
    let items = keyed_items(value);
    let holds_more =
        |(_, item): &(&Token, Item)| matches!(item.value.form, Form::List(_) | Form::Dict(_) | Form::Call(..));
    describes_node(&items) && !items.iter().any(holds_more)
}

pub(super) fn entry<'e>(key: &'e str, item: Item<'e>) -> Entry<'e> {
    Entry { field: field::named(key), key, value: item.value.tokens.text(), source: item.source }
}

pub(super) fn take<'t>(
    opened: &mut Opened<'t>,
    dict: List<'t>,
    conventions: &Conventions,
    notes: &mut Notes,
) -> Result<()> {
    let items = dict.keyed_items()?;
    let is_below_name = !opened.expects_names;
    opened.expects_names = true;
    if describes_node(&items) {
        take_fields(opened, &items, conventions, notes)?;
        // Drawing libraries have only a name in which to show a leaf's score.
        let is_unscored = opened.children.is_empty() && opened.node.value.is_none() && !opened.node.has_payoffs();
        if let Some(name) = opened.node.name.take_if(|name| is_unscored && name.is_number()) {
            notes.add("Where a leaf has a number for a name and no score, the name was read as its score.");
            opened.node.value = Some(name.number()?);
        }
    } else if let ([(key, only)], false) = (&items[..], opened.is_headed()) {
        // In `{"A": …}` the one key names this very node, unless an outer key already has.
        if is_below_name {
            notes.add(&format!("The key “{}” was read as a node's name.", excerpt(&key.word())));
        }
        opened.take_name_or_kind(key);
        opened.take(only.value, conventions, notes)?;
    } else {
        opened.children = items.into_iter().map(|(_, item)| item).collect();
    }
    Ok(())
}

/// An object's entries, or a call's keyword arguments.
pub(super) fn take_fields<'t>(
    opened: &mut Opened<'t>,
    items: &[(&Token, Item<'t>)],
    conventions: &Conventions,
    notes: &mut Notes,
) -> Result<()> {
    let has_children = items.iter().any(|(key, _)| field_of(key) == Some(Field::Children));
    for &(key, item) in items {
        let word = key.word();
        match (field::named(&word), item.value.form) {
            (_, Form::Nothing) => {}
            (Some(Field::Children), Form::List(list) | Form::Dict(list)) => {
                if !opened.children.is_empty() {
                    return Err(Fault::unexpected(key.source(), "one list of children"));
                }
                opened.children = list.items()?;
            }
            (Some(Field::Children), _) => return Err(item.value.unexpected("a list of children")),
            // `{p: 0.5, node: …}` is an edge, with the node that it leads to.
            (Some(Field::Id | Field::Child), Form::Dict(_) | Form::Call(..)) => {
                opened.take(item.value, conventions, notes)?
            }
            (None, _) if is_among(&word, "left middle right") => opened.children.push(Item { key: None, ..item }),
            (None, Form::List(list)) if is_among(&word, "probabilities probs") => {
                opened.probabilities = chance::listed(list)?
            }
            (None | Some(Field::Child), Form::List(list)) if !has_children && lists_nodes(list) => {
                notes.add(&format!("“{}” was read as a node's children.", excerpt(&word)));
                opened.children.extend(list.items()?);
            }
            _ => opened.node.set(entry(&word, item), notes)?,
        }
    }
    Ok(())
}

fn lists_nodes(list: List) -> bool {
    match list.tokens.split(Token::separates).next().map(|first| Value::of(first).form) {
        Some(Form::Dict(dict)) => dict.keyed_items().is_ok_and(|items| describes_node(&items)),
        form => matches!(form, Some(Form::Call(..))),
    }
}
