//! A step as a row of the trace table.

use super::presenter;
use crate::explain::{Sentence, pruned_chips};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Event, StepId, Trace, Window};

/// Numbers are as the listing sees them: from the mover's side in negamax.
pub(crate) struct Row {
    pub node: String,
    /// `None` when nothing is pruned.
    pub window: Option<Window>,
    /// `None` where the search keeps no one best score. The event then gives its numbers.
    pub best: Option<Score>,
    pub event: String,
}

pub(crate) fn row(trace: &Trace, id: StepId) -> Row {
    let (step, tree) = (trace.step(id), trace.tree());
    let (frame, child) = (Frame::new(trace, id), || tree.title(trace.result_at(id).node));
    let iteration = frame.iteration().map_or(0, |iteration| iteration.number);
    let with_numbers = |verb: &str| match presenter(trace).row_numbers(trace, step.node) {
        Some(numbers) => format!("{verb} {numbers}"),
        None => verb.into(),
    };
    let event: String = match step.event {
        Event::Enter if step.testing => "enter, testing".into(),
        Event::Enter => "enter".into(),
        Event::Read => with_numbers("read"),
        Event::TakeBetter | Event::TakeNoBetter => format!("result of {}", child()),
        Event::Continue => "no cutoff".into(),
        Event::Cut if step.testing => "test answered".into(),
        Event::Cut => {
            format!("{} cutoff: prune {}", trace.cutoff_at(id).kind.keyword(), pruned_chips(trace, id).0)
        }
        Event::CutNothing => "nothing left to prune".into(),
        Event::SearchAgain => format!("search {} again", child()),
        Event::Return => with_numbers("return"),
        Event::Hit => format!("hit: stored at step {}", step.source),
        Event::BeginPass if trace.rules().deepens() => format!("begin the pass to depth {}", step.best),
        Event::BeginPass => format!("ask: {}?", crate::explain::test_text(step.window)),
        Event::EndPass => "end of the pass".into(),
        Event::Select => format!("iteration {iteration}: select"),
        Event::Expand if frame.iteration().is_some_and(|one| one.tip == one.selected) => "nothing to expand".into(),
        Event::Expand => "expand".into(),
        Event::Simulate => format!("simulate: {}", step.best.typeset()),
        Event::BackUp => format!("back up: now {}", frame.counts(step.node).typeset()),
    };
    let side = trace.side(step.node);
    let window = trace.rules().prunes().then(|| side.view(step.window));
    let has_best = trace.rules().algorithm.proves_scores() && step.event != Event::BeginPass;
    Row {
        node: tree.full_title(frame.active()),
        window,
        best: has_best.then(|| side.view(step.best)),
        event: Sentence::from(event).plain(),
    }
}
