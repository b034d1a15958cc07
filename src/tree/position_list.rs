//! A game as data: each position once, with the moves between them. A typed graph and a game in Python both become one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Kind, NodeId, Player, ROOT, Tree};
use crate::score::{Score, as_text};
use crate::sorting::Sorting;
use crate::wording::excerpt;

/// Links and storage hold this as JSON, so its fields keep their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PositionList {
    pub title: String,
    /// The game was too large to list, so the positions this many plies from the start have no moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut_at: Option<u32>,
    /// It was typed, so a cycle in it may be a slip. Whoever stores or shares it has seen that.
    #[serde(skip)]
    pub is_typed: bool,
    /// The start comes first.
    pub positions: Vec<ListedPosition>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListedPosition {
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_min: bool,
    /// Only a finished game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<ListedScore>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimate: Option<ListedScore>,
    /// Each is a move's name, and the place in the list that it leads to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListedScore(#[serde(with = "as_text")] pub Score);

/// Why a tree is no game for two players and no chance.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ListError {
    #[error(
        "Solve backward needs a game with no chance, but {0} is a chance node. Minimax and alpha-beta can search it."
    )]
    Chance(String),
    #[error("Solve backward needs one score a leaf, but this tree has payoffs. Max-n can search it.")]
    Payoffs,
    #[error("Solve backward needs the end of the game, but {0} has only an estimate.")]
    Estimate(String),
    #[error("Two nodes share the key “{0}”, but differ below, so they cannot be one position.")]
    Unlike(String),
}

impl ListedPosition {
    pub fn mover(&self) -> Player {
        if self.is_min { Player::Min } else { Player::Max }
    }

    /// Says whether the game goes on here, though the list does not.
    pub fn is_cut_off(&self) -> bool {
        self.score.is_none() && self.moves.is_empty()
    }
}

impl PositionList {
    /// Nodes that have one key and one mover are one position.
    pub fn of_tree(tree: &Tree, title: String) -> Result<Self, ListError> {
        if tree.has_payoffs() {
            return Err(ListError::Payoffs);
        }
        let mut places = vec![0; tree.node_count() as usize];
        let mut firsts: HashMap<(&str, bool), NodeId> = HashMap::new();
        let mut list = Self { title, ..Self::default() };
        let mut copies = Vec::new();
        let mut node = ROOT;
        while node < tree.node_count() {
            let key = tree.extras(node).key.as_deref().map(|key| (key, tree.mover(node) == Player::Min));
            let copied = key.filter(|_| tree.repeated(node).is_none()).map(|key| *firsts.entry(key).or_insert(node));
            let earlier = tree.repeated(node).or(copied.filter(|&first| first != node));
            places[node as usize] = earlier.map_or(list.positions.len() as u32, |first| places[first as usize]);
            if let Some(parent) = tree.parent(node) {
                let name = tree.move_label(node).map_or_else(|| tree.name(node), String::from);
                list.positions[places[parent as usize] as usize].moves.push((name, places[node as usize]));
            }
            if earlier.is_some() {
                copies.extend(copied.map(|first| (first, node)));
                node = tree.end(node);
            } else {
                list.positions.push(position_at(tree, node)?);
                node += 1;
            }
        }
        match copies.into_iter().find(|&(first, copy)| !are_alike(tree, first, copy)) {
            Some((_, copy)) => Err(ListError::Unlike(excerpt(tree.extras(copy).key.as_deref().unwrap_or_default()))),
            None => Ok(list.with_distinct_moves()),
        }
    }

    /// A move is found by its name, so a name that comes again in one position gets a number.
    pub fn with_distinct_moves(mut self) -> Self {
        for position in &mut self.positions {
            let mut taken: HashMap<String, u32> = HashMap::new();
            for (name, _) in &mut position.moves {
                let plain = super::names::one_line(name);
                let plain = if plain.is_empty() { "move".to_owned() } else { plain.into_owned() };
                *name = plain.clone();
                while taken.contains_key(name) {
                    let count = taken.entry(plain.clone()).or_default();
                    *count += 1;
                    *name = format!("{plain} ({count})");
                }
                taken.insert(name.clone(), 1);
            }
        }
        self
    }
}

fn position_at(tree: &Tree, node: NodeId) -> Result<ListedPosition, ListError> {
    let name = tree.full_title(node);
    if tree.kind(node) == Kind::Chance {
        return Err(ListError::Chance(excerpt(&name)));
    }
    if tree.is_estimate(node) {
        return Err(ListError::Estimate(excerpt(&name)));
    }
    let value = tree.value(node).map(ListedScore);
    let (score, estimate) = if tree.is_leaf(node) { (value, None) } else { (None, value) };
    Ok(ListedPosition { name, is_min: tree.mover(node) == Player::Min, score, estimate, moves: Vec::new() })
}

/// Copies of a position on a loop end their lines in different places, so only their moves can be counted.
fn are_alike(tree: &Tree, one: NodeId, other: NodeId) -> bool {
    let ends = |top: NodeId| (top..tree.end(top)).filter(|&node| tree.is_leaf(node));
    if ends(one).chain(ends(other)).any(|leaf| tree.repeated(leaf).is_some()) {
        return tree.children(one).count() == tree.children(other).count();
    }
    let scores = |top: NodeId| {
        let mut scores: Vec<_> = ends(top).map(|leaf| (tree.depth(leaf) - tree.depth(top), tree.value(leaf))).collect();
        scores.order();
        scores
    };
    scores(one) == scores(other)
}
