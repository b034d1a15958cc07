//! Values that hold a tree, or several, and are not one themselves.

use super::literals::Literal;
use super::value::{Form, Value, field_of};
use crate::notation::field::{
    Field, {self},
};
use crate::notation::number::is_among;
use crate::notation::token::{Run, Token};
use crate::notation::{Reader, naming};
use crate::tree::{Kind, Player};

const TREE_KEYS: &str = "tree root game game_tree gametree graph data nodes edges links leaves scores values utilities";
/// Names for a list of whole trees.
const COLLECTIONS: &str = "trees game_trees gametrees test_trees tests test_cases testcases cases examples exercises";

pub(super) fn unwrap<'t>(literals: Vec<Literal<'t>>, reader: &mut Reader) -> Vec<Literal<'t>> {
    let mut parts = literals;
    // A collection may be in an object, and each of its trees in another.
    for _ in 0..2 {
        parts = parts.into_iter().flat_map(|part| unwrap_object(part, reader)).flat_map(split_collection).collect();
    }
    parts
}

fn name_in<'t>(key: &Token<'t>) -> &'t str {
    key.source().trim_matches(['"', '\''])
}

/// An object may hold the tree under a key, beside settings.
fn unwrap_object<'t>(literal: Literal<'t>, reader: &mut Reader) -> Vec<Literal<'t>> {
    let Form::Dict(dict) = literal.value.form else { return vec![literal] };
    let items = dict.keyed_items().unwrap_or_default();
    let holds_tree = |key: &Token, value: Value| {
        let first = value.as_list().and_then(|list| list.tokens.first());
        // In an adjacency list, `root` is a node that lists its children by name.
        let lists_names =
            is_among(&key.word(), "root game") && first.is_some_and(|first| first.is_atom() && !first.is_score());
        let is_numbered =
            items.len() > 1 && key.word().to_ascii_lowercase().strip_prefix("tree").is_some_and(|rest| rest.len() <= 3);
        let is_tree_key = is_among(&key.word(), TREE_KEYS) || is_among(&key.word(), COLLECTIONS) || is_numbered;
        is_tree_key && !lists_names && matches!(value.form, Form::List(_) | Form::Dict(_) | Form::Call(..))
    };
    let is_node = items.iter().any(|(key, _)| field_of(key) == Some(Field::Children));
    if is_node || !items.iter().any(|(key, item)| holds_tree(key, item.value)) {
        return vec![literal];
    }
    let mut parts = Vec::new();
    for &(key, item) in &items {
        if holds_tree(key, item.value) {
            parts.push(Literal { value: item.value, name: Some(name_in(key)), ..literal });
        } else if let Some(player) = first_player(&key.word(), item.value) {
            reader.first_player = Some(player);
        } else {
            reader.notes.ignore(item.source);
        }
    }
    parts
}

/// `first_player: "MIN"` or `maximizing: false`
fn first_player(key: &str, value: Value) -> Option<Player> {
    let lowered = key.to_lowercase();
    if let Form::Truth(truth) = value.form {
        let named = naming::stated_kind(key).or((field::named(key) == Some(Field::IsMax)).then_some(Kind::Max));
        named?.player().map(|player| if truth { player } else { player.opponent() })
    } else if ["root", "first", "start", "player", "turn", "move"].iter().any(|word| lowered.contains(word)) {
        field::kind_in_value(&value.tokens.text().words)?.player()
    } else {
        None
    }
}

/// `trees = [first, second]` holds several trees, and is not one.
fn split_collection(literal: Literal) -> Vec<Literal> {
    let (Form::List(list) | Form::Dict(list)) = literal.value.form else { return vec![literal] };
    if !literal.name.is_some_and(|name| is_among(name, COLLECTIONS)) {
        return vec![literal];
    }
    let items = list.items().unwrap_or_default();
    items.into_iter().map(|item| Literal { value: item.value, name: item.key.map(name_in), ..literal }).collect()
}
