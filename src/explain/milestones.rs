//! The few steps that decide a search: its cutoffs, and each time that the root learns something.

use super::outcome::pruned_chips;
use super::sentence::{Sentence, chip, mention, toned};
use crate::replay::Frame;
use crate::search::{CutoffKind, Event, StepId};
use crate::sorting::Sorting;
use crate::tree::{Kind, Opponent, Player, ROOT};
use crate::wording::listed;

pub(crate) struct Milestone {
    pub step: StepId,
    /// The root's kind, or `None` for a cutoff.
    pub kind: Option<Kind>,
    pub text: Sentence,
}

pub(crate) struct Milestones {
    /// Oldest first.
    pub shown: Vec<Milestone>,
    /// How many cutoffs there was no room for.
    pub earlier_cutoffs: usize,
}

/// The latest, up to `most` of them. Once the search has ended, its cutoffs come before the root's news.
pub(crate) fn milestones(frame: Frame, most: usize) -> Milestones {
    let trace = frame.trace;
    // A pass of deepening or a null-window test has its own story.
    let pass_start = trace.pass_at(frame.at).map_or(0, |pass| pass.first);
    let until = |step: StepId| trace.cutoff_steps().partition_point(|&cut| cut <= step);
    let cuts = &trace.cutoff_steps()[until(pass_start.min(frame.at))..until(frame.at)];
    // With pruning, a result that does not help the root is told by its cutoff, or is no news.
    let is_news = |&&id: &&StepId| match trace.step(id).event {
        Event::TakeNoBetter => !trace.rules().prunes(),
        event => event == Event::TakeBetter,
    };
    let room_for_news = if frame.is_finished() { most.saturating_sub(cuts.len()) } else { most };
    let news = trace.steps_until(ROOT, frame.at).iter().rev().take(100 * most).filter(is_news).take(room_for_news);
    let mut steps: Vec<StepId> = cuts.iter().rev().take(most).chain(news).copied().collect();
    steps.retain(|&step| step > pass_start);
    steps.order();
    let shown: Vec<Milestone> =
        steps[steps.len().saturating_sub(most)..].iter().map(|&step| milestone(frame, step)).collect();
    Milestones { earlier_cutoffs: cuts.len() - shown.iter().filter(|one| one.kind.is_none()).count(), shown }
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
    let worth = trace.worth(child.node, id, child.known);
    let number = |text: &str| worth.certainty.number(text);
    // What needs the other side's help is not secured.
    let is_secured = |player: Player| {
        step.event == Event::TakeBetter
            && step.best == child.known.secured_by(player)
            && step.best == step.known.secured_by(player)
            && trace.rules().opponent != Opponent::Helpful
    };
    let text = match tree.kind(ROOT).player() {
        Some(player) if is_secured(player) => {
            let secured = worth.certainty.secured(&toned(player, &step.best.typeset()));
            format!("{} {secured} at {root} through {name}", player.title())
        }
        _ if !child.known.is_exact() => match worth.in_words() {
            Some(words) => format!("{name} is worth {words}"),
            None => format!("{name} returns {}, which is only a bound", child.best.typeset()),
        },
        Some(player) if step.event == Event::TakeNoBetter => {
            format!("{name} is worth {}, which is no better for {}", number(&child.known.low.typeset()), player.title())
        }
        _ => format!("{name} is worth {}", number(&child.known.low.typeset())),
    };
    Milestone { step: id, kind: Some(tree.kind(ROOT)), text: text.into() }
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
