//! What an edit makes of a document, and what else it changes on the way.

use crate::document::Document;
use crate::jobs::Solution;
use crate::score::Score;
use crate::tree::{Edit, Kind, NodeId, ROOT, Tree, TreeError};
use crate::wording::listed;

const MOST_PROBABILITIES_TOLD: usize = 6;

pub(crate) struct Revision {
    pub document: Document,
    pub tree: Tree,
    /// With the ids of the whole tree.
    pub edit: Option<Edit>,
    /// What changed besides what was asked for.
    pub side_effect: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum EditError {
    #[error("{name} is at the depth limit of {depth}, so a new child would be hidden.")]
    AtDepthLimit { name: String, depth: u32 },
    #[error("Monte Carlo grows this tree from the game, so it cannot be edited.")]
    Grown,
    #[error(transparent)]
    Tree(#[from] TreeError),
}

/// `edit` has the ids of the tree on the screen.
pub(crate) fn edited(solution: &Solution, edit: Edit) -> Result<Revision, EditError> {
    let (shown, before) = (solution.trace.tree(), &solution.tree);
    let node = edit.node();
    if !solution.document.has_whole_tree() {
        return Err(EditError::Grown);
    }
    if node >= shown.node_count() {
        return Err(TreeError::NoSuchNode { node }.into());
    }
    if matches!(edit, Edit::AddChild(_)) && solution.document.rules.depth == Some(shown.depth(node)) {
        return Err(EditError::AtDepthLimit { name: shown.name(node), depth: shown.depth(node) });
    }
    let edit = edit.retargeted(|node| shown.origin(node));
    let mut tree = before.edited(&edit)?;
    let mut document = solution.document.edited(edit.clone(), &tree);

    // Links hold edits, and there these make a chance node's children equally likely. So a second edit follows.
    let chance = match edit {
        Edit::AddChild(node) | Edit::Kind(node, _) => Some(node),
        Edit::AddSibling(node) | Edit::Delete(node) => before.parent(node),
        _ => None,
    };
    let chance = chance.filter(|&node| before.kind(node) == Kind::Chance);
    if let Some(kept) =
        chance.and_then(|node| Some(Edit::Probabilities(node, kept_probabilities(before, node, &edit)?)))
    {
        tree = tree.edited(&kept)?;
        document = document.edited(kept, &tree);
    }
    let side_effect = chance.and_then(|node| tell_probabilities(before, &tree, node));
    Ok(Revision { document, tree, edit: Some(edit), side_effect })
}

pub(crate) fn with_players_swapped(solution: &Solution) -> Result<Revision, EditError> {
    // In a game only the root states its player, and an edit keeps the boards.
    if solution.document.position().is_some() {
        let opponent = solution.tree.kind(ROOT).player().map(|player| player.opponent().into());
        return edited(solution, Edit::Kind(ROOT, opponent));
    }
    let tree = solution.tree.with_stated_players_swapped()?;
    Ok(Revision { document: Document::of_tree(&tree, solution.document.rules), tree, edit: None, side_effect: None })
}

fn probabilities(tree: &Tree, node: NodeId) -> Vec<Score> {
    tree.children(node).filter_map(|child| tree.probability(child)).collect()
}

/// A new child gets 0, and a deleted child's share goes to the others in proportion. `None` leaves them equal.
fn kept_probabilities(tree: &Tree, chance: NodeId, edit: &Edit) -> Option<Vec<Score>> {
    let mut all = probabilities(tree, chance);
    if all.iter().all(|&probability| probability == all[0]) {
        return None;
    }
    let place = tree.children(chance).position(|child| child == edit.node());
    match edit {
        Edit::AddChild(_) => all.push(Score::ZERO),
        Edit::AddSibling(_) => all.insert(place? + 1, Score::ZERO),
        Edit::Delete(_) => {
            let rest = Score::ONE.checked_add(-all.remove(place?))?;
            return all.into_iter().map(|probability| probability.checked_div(rest)).collect();
        }
        _ => return None,
    }
    Some(all)
}

fn tell_probabilities(before: &Tree, after: &Tree, node: NodeId) -> Option<String> {
    let (name, now) = (after.name(node), probabilities(after, node));
    let words = listed(now.iter().map(Score::to_string), now.len(), MOST_PROBABILITIES_TOLD);
    (now != probabilities(before, node)).then(|| match now[..] {
        [] => format!("{name} is no longer a chance node, so its probabilities are gone."),
        [_] => format!("The probability under {name} is now {words}."),
        _ => format!("The probabilities under {name} are now {words}."),
    })
}
