//! The few steps that decide a search: its cutoffs, and each time that the root learns something.

use super::outcome::pruned_chips;
use super::sentence::{Sentence, chip, mention, toned};
use super::{lit_payoffs, pass_result};
use crate::replay::Frame;
use crate::search::{CutoffKind, Event, Known, StepId};
use crate::tree::{Kind, Player, ROOT};
use crate::wording::listed;

pub(crate) struct Milestone {
    pub step: StepId,
    /// The root's kind, or `None` for a cutoff.
    pub kind: Option<Kind>,
    pub text: Sentence,
}

/// The latest, up to `most` of them, oldest first.
pub(crate) fn milestones(frame: Frame, most: usize) -> Vec<Milestone> {
    let (trace, cuts) = (frame.trace, frame.trace.cutoff_steps());
    let cuts = cuts[..cuts.partition_point(|&cut| cut <= frame.at)].iter().rev().take(most);
    // A pass of deepening or a null-window test has its own story.
    let pass_start = trace.pass_at(frame.at).map_or(0, |pass| pass.first);
    // With pruning, a result that does not help the root is told by its cutoff, or is no news.
    let is_news = |&&id: &&StepId| match trace.step(id).event {
        Event::TakeNoBetter => !trace.rules().prunes(),
        event => event == Event::TakeBetter,
    };
    let results = trace.steps_until(ROOT, frame.at).iter().rev().take(100 * most).filter(is_news).take(most);
    let mut steps: Vec<StepId> = cuts.chain(results).copied().filter(|&step| step > pass_start).collect();
    steps.sort_unstable();
    steps[steps.len().saturating_sub(most)..].iter().map(|&step| milestone(frame, step)).collect()
}

fn milestone(frame: Frame, id: StepId) -> Milestone {
    let (trace, tree, step) = (frame.trace, frame.tree(), frame.trace.step(id));
    if step.event == Event::Cut {
        let kind = if trace.cutoff_at(id).kind == CutoffKind::Alpha { "Alpha" } else { "Beta" };
        let text = format!("{kind} cutoff at {} prunes {}", mention(tree, step.node), pruned_chips(trace, id).0);
        return Milestone { step: id, kind: None, text: text.into() };
    }
    let (child, root) = (trace.result_at(id), mention(tree, ROOT));
    let name = chip(tree, child.node);
    let is_sure =
        |player: Player| step.event == Event::TakeBetter && step.best == player.pick(step.known.low, step.known.high);
    let text = match tree.kind(ROOT).player() {
        _ if tree.has_payoffs() => {
            format!("{name} is worth {}", lit_payoffs(&trace.payoffs(child.node), tree.seat(ROOT)))
        }
        _ if frame.horizon().is_some() => format!("{name} returns {}, an estimate", child.best.typeset()),
        Some(player) if is_sure(player) => {
            format!("{} is sure of {} at {root} through {name}", player.title(), toned(player, &step.best.typeset()))
        }
        _ if child.known != Known::exactly(child.best) => {
            format!("{name} is worth {}", child.known.in_words().unwrap_or_default())
        }
        Some(player) => format!("{name} is worth {}, which is no better for {}", child.best.typeset(), player.title()),
        None => format!("{name} is worth {}", child.best.typeset()),
    };
    Milestone { step: id, kind: Some(tree.kind(ROOT)), text: text.into() }
}

/// Where the search stands, in one sentence, for when its own card has the detail.
pub(crate) fn standing(frame: Frame) -> Sentence {
    let (trace, tree) = (frame.trace, frame.tree());
    let root = mention(tree, ROOT);
    let said = if trace.rules().deepens() {
        let ended = trace.pass_at(frame.at).map_or(0, |pass| pass.number - u32::from(frame.at < pass.last));
        let best_move = (ended > 0).then(|| pass_result(trace, &trace.pass(ended)).1).flatten();
        best_move.map(|child| format!("If time ran out now, the move would be {}.", chip(tree, child)))
    } else if tree.has_payoffs() {
        let best = trace.best_child(ROOT, frame.at);
        best.map(|child| {
            format!(
                "The best move so far is {}, with {}.",
                chip(tree, child),
                lit_payoffs(&trace.payoffs(child), tree.seat(ROOT))
            )
        })
    } else {
        frame.known(ROOT).in_words().map(|worth| format!("So far, {root} is known to be worth {worth}."))
    };
    said.map_or_else(|| open_question(frame), Sentence::from)
}

/// What the search is for, until it has anything to tell.
pub(crate) fn open_question(frame: Frame) -> Sentence {
    let tree = frame.tree();
    if tree.kind(ROOT).player().is_none() {
        return format!("What is {} worth?", mention(tree, ROOT)).into();
    }
    let moves = listed(tree.children(ROOT).map(|child| chip(tree, child)), tree.children(ROOT).take(1000).count(), 4);
    let choice =
        if tree.children(ROOT).nth(4).is_some() { String::new() } else { format!(", and chooses among {moves}") };
    format!("{} moves first{choice}. Which move is best?", tree.kind_title(ROOT)).into()
}
