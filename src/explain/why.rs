//! Why a node was pruned, and what is proved about the moves that were not chosen.

use super::sentence::{Sentence, mention, pruned_chip, toned};
use crate::replay::Frame;
use crate::search::{Cutoff, Known, StepId, Trace};
use crate::tree::{NodeId, ROOT};
use crate::wording::listed;

pub(crate) struct Why {
    pub cutoff: Cutoff,
    /// The leaf whose score became the bound, if it is one leaf's.
    pub source: Option<NodeId>,
    /// Two sentences. They speak of the ancestor and not the parent, so they hold for deep cutoffs too.
    pub text: Sentence,
}

/// `None` unless the node is pruned by this step.
pub(crate) fn why_pruned(frame: Frame, node: NodeId) -> Option<Why> {
    let (trace, tree) = (frame.trace, frame.tree());
    let cutoff = trace.cutoff_at(trace.pruned_at(node).filter(|&cut| cut <= frame.at)?);
    let step = trace.step(cutoff.step);
    let player = tree.kind(cutoff.at).player()?;
    let (rival, bound) = (player.opponent(), step.window.bound_of(player.opponent()).score);
    let (name, at) = (pruned_chip(tree, node), mention(tree, cutoff.at));
    let limit = format!("{} {}", player.pick("at least", "at most"), toned(player, &step.best.typeset()));
    let source = cutoff.because.map(|ancestor| origin(trace, ancestor, cutoff.step));
    let source = source.filter(|&leaf| tree.is_leaf(leaf) && tree.value(leaf) == Some(bound));
    let text = match cutoff.because {
        Some(ancestor) => {
            let from = source.map_or(String::new(), |leaf| format!(", thanks to leaf {}", mention(tree, leaf)));
            let verdict = if step.best == bound { "no better" } else { "worse" };
            let bound = toned(rival, &bound.typeset());
            let (ancestor, rival) = (mention(tree, ancestor), rival.title());
            let secured = format!("{rival} already has {bound} at {ancestor}{from}");
            format!(
                "{secured}, and {} can make {at} worth {limit}, which is {verdict} for {rival}. Nothing at {name} can undo that, so it cannot change the value of {ancestor}.",
                player.title()
            )
        }
        None if step.testing => format!(
            "A null-window test only had to learn that {at} is worth {limit}, and it learned that before reaching {name}. No later search needed more, so {name} was never read."
        ),
        None => format!(
            "{at} is already worth {}, the best that {} could ever get. Nothing at {name} can beat that.",
            step.best.typeset(),
            player.title()
        ),
    };
    Some(Why { cutoff, source, text: text.into() })
}

/// The end of the line of best children below a node.
fn origin(trace: &Trace, node: NodeId, moment: StepId) -> NodeId {
    std::iter::successors(Some(node), |&on| trace.best_child(on, moment)).last().unwrap_or(node)
}

/// Once the search ends: which of the root's other moves are proved worse, and which are not.
pub(crate) fn other_moves(frame: Frame) -> Option<String> {
    let (trace, tree) = (frame.trace, frame.tree());
    let (player, best) =
        tree.kind(ROOT).player().zip(trace.best_child(ROOT, frame.at)).filter(|_| frame.is_finished())?;
    let verdict = |known: Known| match player.prefers(trace.value(), player.pick(known.high, known.low)) {
        true => "Proved worse",
        false if known.is_exact() => "Proved just as good",
        false => "May be just as good, or worse",
    };
    let mut text = format!("{} moves to {}.", player.title(), tree.title(best));
    for heading in ["Proved just as good", "Proved worse", "May be just as good, or worse"] {
        let moves = tree.children(ROOT).filter(|&child| child != best && verdict(trace.known(child)) == heading);
        if let count @ 1.. = moves.clone().count() {
            text += &format!(" {heading}: {}.", listed(moves.map(|child| tree.title(child)), count, 9));
        }
    }
    Some(text)
}
