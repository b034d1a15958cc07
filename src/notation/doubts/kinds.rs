//! Words that may say who moves at a parent whose kind was left to the players' turns.

use std::collections::{HashMap, HashSet};

use super::{Aside, Doubt, Evidence};
use crate::notation::error::Result;
use crate::notation::naming;
use crate::tree::{Extras, Kind, NodeId, ROOT, Tree};
use crate::wording::excerpt;

pub(super) fn check(evidence: &Evidence) -> Result<()> {
    let tree = evidence.tree;
    let markers_with_kinds: HashSet<&str> =
        evidence.parents().filter(|&node| evidence.has_kind(node)).filter_map(|node| marker(evidence, node)).collect();
    if is_list_around_object(evidence) {
        return Err(evidence.fault(ROOT, Doubt::ListAroundRoot));
    }
    let mut movers: HashMap<&str, Kind> = HashMap::new();
    for node in evidence.parents().filter(|&node| !evidence.has_kind(node)) {
        let read = tree.kind(node);
        let name = tree.given_name(node);
        for word in name.into_iter().chain(evidence.ignored_at(node)) {
            if let Some(hinted) = other_kind(word, read).filter(|_| !(node == ROOT && is_title(word))) {
                return Err(evidence.fault(node, Doubt::HintedKind { word: excerpt(word), hinted, read }));
            }
        }
        if let Some(Aside::UnknownKind(word)) =
            evidence.asides_of(node).find(|aside| matches!(aside, Aside::UnknownKind(_)))
        {
            return Err(evidence.fault(node, Doubt::UnknownKind(excerpt(&word.words))));
        }
        if let Some(word) = marker(evidence, node)
            && !markers_with_kinds.is_empty()
            && !markers_with_kinds.contains(word)
        {
            return Err(evidence.fault(node, Doubt::UnknownKind(excerpt(word))));
        }
        if let Some(name) = name.filter(|name| naming::is_mover(name))
            && *movers.entry(name).or_insert(read) != read
            && evidence.notation != "Objects"
        {
            return Err(evidence.fault(node, Doubt::MoverOnBothSides(excerpt(name))));
        }
    }
    Ok(())
}

/// Where other parents are called only `MAX` or `MIN`, a word stands in a kind's place if it is beside such a parent,
/// if its sibling has it too, or if it would make one player move twice.
pub(super) fn check_words_among_kinds(evidence: &Evidence) -> Result<()> {
    let tree = evidence.tree;
    let is_only_kind = |node: NodeId| {
        !tree.is_leaf(node)
            && evidence.has_kind(node)
            && tree.given_name(node).is_none_or(|name| naming::stated_kind(name).is_some())
    };
    if !evidence.parents().any(is_only_kind) {
        return Ok(());
    }
    for parent in evidence.parents() {
        let is_beside_kind = tree.children(parent).any(is_only_kind);
        let mut seen = HashSet::new();
        for node in tree.children(parent).filter(|&node| !tree.is_leaf(node) && !evidence.has_kind(node)) {
            let Some(word) = tree.given_name(node).filter(|name| naming::is_unexplained(name)) else { continue };
            let moves_twice =
                tree.children(node).any(|child| is_only_kind(child) && tree.kind(child) == tree.kind(node));
            if is_beside_kind || moves_twice || !seen.insert(word) {
                return Err(evidence.fault(node, Doubt::UnknownKind(excerpt(word))));
            }
        }
    }
    Ok(())
}

/// A kind that the text hints at, unless it also hints at the one that the node gets.
pub(super) fn other_kind(text: &str, read: Kind) -> Option<Kind> {
    let hinted: Vec<Kind> = naming::hinted_kinds(text).collect();
    let is_confirmed = hinted.contains(&read) && !hinted.contains(&Kind::Chance);
    hinted.into_iter().find(|&kind| kind != read && !is_confirmed)
}

fn is_list_around_object(evidence: &Evidence) -> bool {
    let tree = evidence.tree;
    let has_one_subtree = tree.children(ROOT).count() == 1 && !tree.is_leaf(ROOT + 1) && !evidence.has_kind(ROOT);
    let is_list = evidence.source_of(ROOT).strip_prefix('[').is_some_and(|inside| inside.trim_start().starts_with('{'));
    // One more level above a node that states its kind changes no value.
    has_one_subtree && is_list && !evidence.has_kind(ROOT + 1)
}

/// Drawing libraries keep a tree as a list with the root's object in it, which is how JSON would write this tree.
pub(super) fn may_only_hold_root(tree: &Tree) -> bool {
    let root = tree.spec(ROOT);
    let is_bare = root.name.is_none() && root.kind.is_none() && root.value.is_none();
    if !is_bare || tree.children(ROOT).count() != 1 || tree.is_leaf(ROOT + 1) {
        return false;
    }
    let child = tree.spec(ROOT + 1);
    if child.kind.is_some() {
        return false;
    }
    child.name.or(child.move_label).is_some()
        || child.kind.is_some()
        || child.value.is_some()
        || child.extras != Extras::NONE
}

/// A root called `Dice game` or `Expectimax tree` is named after the whole problem.
pub(super) fn is_title(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "expectimax"
        || ["game", "tree", "example", "exercise", "problem", "question"].iter().any(|word| name.contains(word))
}

fn marker<'e>(evidence: &'e Evidence, node: NodeId) -> Option<&'e str> {
    evidence.asides_of(node).find_map(|aside| match aside {
        Aside::Marker(text) => Some(&*text.words),
        _ => None,
    })
}
