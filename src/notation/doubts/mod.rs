//! A word or a number that no reader understands ends up as a name, or is set aside. Once the tree is known, each is
//! looked at again, and the text is refused if another meaning would change the tree's value.

mod headings;
mod kinds;
mod leading_words;
mod probabilities;

pub(super) use headings::{HEADINGS, is_reserved};

use super::error::{Fault, Result};
use super::node::Text;
use super::place::Place;
use crate::tree::{Kind, NodeId, ROOT, Tree};

/// What a reader could not make sense of at one node.
#[derive(Clone, Debug)]
pub(super) enum Aside {
    /// A field, a class or a style that was not used.
    Ignored(Text),
    /// It stands where the kind belongs, as in `type: "foo"`.
    UnknownKind(Text),
    /// A shape or a constructor, which matters if other nodes show their kinds by theirs.
    Marker(Text),
    /// The node's name was the first item of its list, where a score could have stood.
    LeadingWord(Spelling),
}

/// How much a list's first word looks like a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spelling {
    Name,
    Variable,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Doubt {
    #[error(
        "“{word}” may mean that this is a {} node, and it would be read as {}. Expected its kind beside it: max, min \
         or chance.",
        if *.hinted == Kind::Chance { "chance" } else { .hinted.title() },
        .read.title()
    )]
    HintedKind { word: String, hinted: Kind, read: Kind },
    #[error("“{0}” may say who moves here, but it is no kind that is known. Expected max, min or chance.")]
    UnknownKind(String),
    #[error("“{0}” would be MAX in one place and MIN in another. Expected max, min or chance beside each.")]
    MoverOnBothSides(String),
    #[error(
        "“{0}” may be a heading, but it would be one more level of the tree. Expected the tree \
         without it."
    )]
    Heading(String),
    #[error(
        "“{0}” may be a setting or a probability, but it would be a leaf. Expected the tree without it, \
         or another name for the leaf."
    )]
    Setting(String),
    #[error(
        "“{0}” may be a probability, but it would not be used as one. Expected a chance node with a probability for \
         each child, as in chance((0.5, 8), (0.5, 2))."
    )]
    UnusedProbability(String),
    #[error("“{0}” is not a probability. Expected a number such as 0.25, 1/4 or 25%.")]
    NotAProbability(String),
    #[error(
        "“{0}” may be the node's name, or a score that is unknown. Expected a number in its place, or a name for \
         every node that has children."
    )]
    NameOrScore(String),
    #[error("“{0}” is a calculation, and none is worked out here. Expected its result as a number.")]
    Calculation(String),
    #[error(
        "“{0}” may be a function that is given the tree, or one more level of it. Expected the tree \
         without this call."
    )]
    Wrapper(String),
    #[error(
        "this list holds one node, so it may only be a wrapper, or one more level. Expected the node without the list."
    )]
    ListAroundRoot,
    #[error(
        "this has several numbers, and it is not plain which is a score. Expected a leaf such as x = 3, or a \
         node with its leaves such as B: 3, 5."
    )]
    SeveralNumbers,
    #[error(
        "“{0}” leads a list, so it may be a name or an unknown. Expected it among the unknowns with a \
         value to try, or a capital for a name."
    )]
    UnlistedUnknown(String),
}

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
    pub fn refuse_doubts(&self) -> Result<()> {
        // With payoffs nothing is MAX or MIN, and the text has spelled out every leaf.
        if self.tree.has_payoffs() {
            return Ok(());
        }
        // JSON as we write it says by its keys what each word and number is.
        let checks = [headings::check, probabilities::check, kinds::check_words_among_kinds];
        if let Err(fault) = checks.iter().try_for_each(|check| check(self))
            && super::read_json_tree(self.text).is_err()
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
