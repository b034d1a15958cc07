//! Why a node was pruned, and what is proved about the moves that were not chosen.

use super::bounded::{limit, sum_view};
use super::sentence::{Sentence, mention, pruned_chip, toned};
use crate::replay::Frame;
use crate::search::{Certainty, Event, StepId, Trace, Worth};
use crate::tree::{Kind, NodeId, ROOT};
use crate::wording::listed;

pub(crate) struct Why {
    pub step: StepId,
    /// The node that stopped early, or that the table answered for.
    pub at: NodeId,
    pub is_hit: bool,
    /// The ancestor that set the bound.
    pub because: Option<NodeId>,
    /// The leaf whose score became the bound, if it is one leaf's. For a hit, the node that was stored.
    pub source: Option<NodeId>,
    /// Two sentences. They speak of the ancestor and not the parent, so they hold for deep cutoffs too.
    pub text: Sentence,
}

/// `None` unless the node is pruned by this step.
pub(crate) fn why_pruned(frame: Frame, node: NodeId) -> Option<Why> {
    let (trace, tree) = (frame.trace, frame.tree());
    let id = trace.pruned_at(node, frame.at).filter(|&cut| cut <= frame.at)?;
    let (step, name) = (trace.step(id), pruned_chip(tree, node));
    let (at, caveat) =
        (mention(tree, step.node), if frame.horizon().is_some() { " A deeper pass may still need it." } else { "" });
    let why = |text: String| Why {
        step: id,
        at: step.node,
        is_hit: false,
        because: None,
        source: None,
        text: (text + caveat).into(),
    };
    if step.event == Event::Hit {
        let stored = trace.result_at(id).node;
        let other = if tree.has_boards() {
            format!("the one after {}", tree.full_title(stored))
        } else {
            mention(tree, stored)
        };
        let text = format!(
            "{at} is the same position as {other}, which was searched earlier. The table answered for it, so nothing below it was needed."
        );
        return Some(Why { is_hit: true, source: Some(stored), ..why(text) });
    }
    let cutoff = trace.cutoff_at(id);
    if let Some(sum) = sum_view(Frame::new(trace, id), step.node) {
        let text = format!("{}. Nothing within the bounds at {name} can undo that.", limit(&sum, cutoff.kind, &at));
        return Some(Why { because: cutoff.because, ..why(text) });
    }
    let player = tree.kind(cutoff.at).player()?;
    let (rival, bound) = (player.opponent(), step.window.bound_of(player.opponent()).score);
    let then = Frame::new(trace, id);
    let reached = step.known.secured_by(player);
    let number = then.certainty(step.node).number(&toned(player, &reached.typeset()));
    let limit = format!("{} {number}", player.pick("at least", "at most"));
    let source = cutoff.because.map(|ancestor| origin(trace, ancestor, cutoff.step));
    let source = source.filter(|&leaf| tree.is_leaf(leaf) && tree.value(leaf) == Some(bound));
    let text = match cutoff.because {
        Some(chance) if tree.kind(chance) == Kind::Chance => format!(
            "{at} is worth {limit}, and only a value {} {} could make the sum at {} matter. Nothing at {name} can undo that.",
            player.pick("below", "above"),
            bound.typeset(),
            mention(tree, chance)
        ),
        Some(ancestor) => {
            let from = source.map_or(String::new(), |leaf| format!(", thanks to leaf {}", mention(tree, leaf)));
            let verdict = if reached == bound { "no better" } else { "worse" };
            let bound = then.certainty_of_best(ancestor).number(&toned(rival, &bound.typeset()));
            let noun = then.certainty(ancestor).noun();
            let (ancestor, rival) = (mention(tree, ancestor), rival.title());
            let secured = format!("{rival} already has {bound} at {ancestor}{from}");
            format!(
                "{secured}, and {} can make {at} worth {limit}, which is {verdict} for {rival}. Nothing at {name} can undo that, so it cannot change the {noun} of {ancestor}.",
                player.title()
            )
        }
        None if step.testing => format!(
            "A null-window test only had to learn that {at} is worth {limit}, and it learned that before reaching {name}. No later search needed more, so {name} was never read."
        ),
        None if reached != trace.rules().score_range().best_for(player) => format!(
            "{at} is worth {limit}, and the starting window ends at {}. Nothing at {name} can bring it back inside.",
            bound.typeset()
        ),
        None => format!(
            "{at} is already worth {number}, the best that {} could ever get. Nothing at {name} can beat that.",
            player.title()
        ),
    };
    Some(Why { because: cutoff.because, source, ..why(text) })
}

/// The end of the line of best children below a node.
fn origin(trace: &Trace, node: NodeId, moment: StepId) -> NodeId {
    std::iter::successors(Some(node), |&on| trace.best_child(on, moment)).last().unwrap_or(node)
}

/// Once the search ends: which of the root's other moves are shown to be worse, and which are not.
pub(crate) fn other_moves(frame: Frame) -> Option<String> {
    let (trace, tree) = (frame.trace, frame.tree());
    let has_proof = frame.is_finished() && trace.rules().algorithm.proves_scores();
    let (player, best) = has_proof.then(|| tree.kind(ROOT).player().zip(trace.best_line().get(1).copied()))??;
    let certainty_of_best = trace.worth(best, frame.at, trace.known(ROOT)).certainty;
    let verdict = |child| {
        let Worth { known, certainty } = trace.final_worth(child);
        let certainty = certainty.max(certainty_of_best);
        if player.prefers(trace.known(ROOT).low, known.secured_by(player.opponent())) {
            certainty.comparison("worse")
        } else if known.is_exact() {
            certainty.comparison("just as good")
        } else if certainty == Certainty::Proved {
            "May be just as good, or worse".into()
        } else {
            certainty.comparison("just as good or worse")
        }
    };
    let mut verdicts: Vec<(String, Vec<NodeId>)> = Vec::new();
    for child in tree.children(ROOT).filter(|&child| child != best) {
        let heading = verdict(child);
        match verdicts.iter_mut().find(|(earlier, _)| *earlier == heading) {
            Some((_, moves)) => moves.push(child),
            None => verdicts.push((heading, vec![child])),
        }
    }
    let mut text = format!("{} moves to {}.", player.title(), tree.title(best));
    for (heading, moves) in verdicts {
        text += &format!(" {heading}: {}.", listed(moves.iter().map(|&child| tree.title(child)), moves.len(), 9));
    }
    Some(text)
}
