//! A word or a number that no reader understands ends up as a name, or is set aside. Once the tree is known, each is
//! looked at again, and the text is refused if another meaning would change the tree's value.

mod headings;
mod kinds;
mod leading_words;
mod probabilities;

pub(super) use headings::{HEADINGS, is_reserved};

use super::aside::{Aside, Spelling};
use super::error::{Doubt, Fault, Result};
use super::place::Place;
use crate::tree::{NodeId, ROOT, Tree};

/// A tree with what its reader remembers of the text.
pub(super) struct Evidence<'e> {
    pub tree: &'e Tree,
    pub text: &'e str,
    pub notation: &'static str,
    /// Where each node is in the text.
    pub places: &'e [Place],
    /// Whether the text gave each node a probability.
    pub has_probability: &'e [bool],
    /// In the order of their nodes.
    pub asides: &'e [(NodeId, Aside)],
}

impl Evidence<'_> {
    pub fn refuse_doubts(&self, is_own_json: fn(&str) -> bool) -> Result<()> {
        // With payoffs nothing is MAX or MIN, and the text has spelled out every leaf.
        if self.tree.has_payoffs() {
            return Ok(());
        }
        // JSON as we write it says by its keys what each word and number is.
        let checks = [headings::check, probabilities::check, kinds::check_words_among_kinds];
        if let Err(fault) = checks.iter().try_for_each(|check| check(self))
            && !is_own_json(self.text)
        {
            return Err(fault);
        }
        kinds::check(self)?;
        leading_words::check(self)
    }

    fn parents(&self) -> impl Iterator<Item = NodeId> {
        self.tree.nodes().filter(|&node| !self.tree.is_leaf(node))
    }

    fn has_kind(&self, node: NodeId) -> bool {
        self.tree.spec(node).kind.is_some()
    }

    fn asides_of(&self, node: NodeId) -> impl Iterator<Item = &Aside> {
        let start = self.asides.partition_point(|&(owner, _)| owner < node);
        self.asides[start..].iter().take_while(move |&&(owner, _)| owner == node).map(|(_, aside)| aside)
    }

    fn ignored_at(&self, node: NodeId) -> impl Iterator<Item = &str> {
        self.asides_of(node).filter_map(|aside| match aside {
            Aside::Ignored(text) => Some(&*text.words),
            _ => None,
        })
    }

    fn source_of(&self, node: NodeId) -> &str {
        self.places[node as usize].range_in(self.text).map_or("", |range| &self.text[range])
    }

    /// In an outline, quotes say that a word is only a name.
    fn is_quoted(&self, node: NodeId) -> bool {
        self.notation == "Outline" && self.source_of(node).starts_with('"')
    }

    fn fault(&self, node: NodeId, doubt: Doubt) -> Fault {
        Fault::at(self.places[node as usize], doubt)
    }
}

/// Whether JSON must state this node's kind, since a reader would doubt it otherwise.
pub(super) fn needs_stated_kind(tree: &Tree, node: NodeId) -> bool {
    if tree.is_leaf(node) || tree.spec(node).kind.is_some() || tree.has_payoffs() {
        return false;
    }
    let has_misleading_name =
        tree.given_name(node).is_some_and(|name| kinds::other_kind(name, tree.kind(node)).is_some());
    has_misleading_name || (node == ROOT && kinds::may_only_hold_root(tree))
}
