//! A step as a row of the trace table.

use super::outcome::pruned_chips;
use super::sentence::Sentence;
use crate::score::Score;
use crate::search::{Event, StepId, Trace, Window};

/// Numbers are as the listing sees them: from the mover's side in negamax.
pub(crate) struct Row {
    pub node: String,
    /// `None` when nothing is pruned.
    pub window: Option<Window>,
    pub best: Score,
    pub event: String,
}

pub(crate) fn row(trace: &Trace, id: StepId) -> Row {
    let (step, tree) = (trace.step(id), trace.tree());
    let event: String = match step.event {
        Event::Enter if step.testing => "enter, testing".into(),
        Event::Enter => "enter".into(),
        Event::Read => "read".into(),
        Event::TakeBetter | Event::TakeNoBetter => format!("result of {}", tree.title(trace.step(id - 1).node)),
        Event::Continue => "no cutoff".into(),
        Event::Cut if step.testing => "test answered".into(),
        Event::Cut => {
            format!("{} cutoff: prune {}", trace.cutoff_at(id).kind.keyword(), pruned_chips(trace, step.node).0)
        }
        Event::CutNothing => "nothing left to prune".into(),
        Event::SearchAgain => format!("search {} again", tree.title(trace.step(id - 1).node)),
        Event::Return => "return".into(),
    };
    let side = trace.side(step.node);
    let window = trace.rules().prunes().then(|| side.view(step.window));
    Row { node: tree.full_title(step.node), window, best: side.view(step.best), event: Sentence::from(event).plain() }
}
