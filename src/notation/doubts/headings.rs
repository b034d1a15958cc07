//! Titles, headings and settings that were taken for nodes.

use super::{Doubt, Evidence, kinds};
use crate::notation::error::Result;
use crate::notation::number::is_among;
use crate::tree::{NodeId, ROOT};
use crate::wording::excerpt;

pub(in crate::notation) const HEADINGS: &str =
    "children kids successors subtrees branches leaves values scores utilities outcomes";
const SETTINGS: &str = "depth max_depth maxdepth ply height branching branching_factor seed version \
                                   expected expected_value answer prob probability odds likelihood weight chance";
/// What a search prints beside a node. These may also be names, as in `alpha`, `beta` and `gamma`.
const WORKING: &str = "alpha beta α β id visits";

/// Whether an outline must quote the word to use it as a name.
pub(in crate::notation) fn is_reserved(word: &str) -> bool {
    [HEADINGS, SETTINGS, WORKING].iter().any(|words| is_among(word, words))
}

pub(super) fn check(evidence: &Evidence) -> Result<()> {
    let tree = evidence.tree;
    let has_greek_names = tree.nodes().filter_map(|node| tree.given_name(node)).any(|name| is_among(name, "gamma γ"));
    for node in tree.nodes() {
        let Some(name) = tree.given_name(node).filter(|name| name.len() > 1) else { continue };
        if tree.is_leaf(node) {
            let is_setting = is_among(name, SETTINGS) || (is_among(name, WORKING) && !has_greek_names);
            if is_setting && node != ROOT && !evidence.is_quoted(node) {
                return Err(evidence.fault(node, Doubt::Setting(excerpt(name))));
            }
        } else if !evidence.has_kind(node) && is_heading(evidence, node, name) {
            return Err(evidence.fault(node, Doubt::Heading(excerpt(name))));
        }
    }
    Ok(())
}

/// A title above the true root would give every other node to the wrong player.
fn is_heading(evidence: &Evidence, node: NodeId, name: &str) -> bool {
    let tree = evidence.tree;
    if node != ROOT {
        return is_among(name, HEADINGS);
    }
    let has_one_subtree = tree.children(ROOT).count() == 1 && !tree.is_leaf(ROOT + 1);
    has_one_subtree && !evidence.has_kind(ROOT + 1) && kinds::is_title(name)
}
