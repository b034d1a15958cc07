//! The parts of a result that the page, the command line and the worksheets all state.

use super::sentence::pruned_chip;
use crate::search::{Certainty, Family, Label, Reward, StepId, Trace, Worth};
use crate::tree::{ROOT, typeset_payoffs};
use crate::wording::{capitalized, hundredths, listed};

/// The result, with a name for what it is: a value, only a bound, payoffs or an estimate.
pub(crate) fn value_text(trace: &Trace) -> (String, String) {
    let value = trace.value();
    let Worth { known, certainty } = trace.final_worth(ROOT);
    match trace.family() {
        Family::Payoffs => {
            let title = match certainty {
                Certainty::Proved => "Payoffs",
                Certainty::Expected => "Expected payoffs",
                Certainty::Estimated | Certainty::Sampled => "Estimated payoffs",
            };
            (title.into(), typeset_payoffs(&trace.payoffs(ROOT)))
        }
        Family::Visits if trace.rules().reward == Reward::Wins => {
            ("MAX's share".into(), format!("≈{}", hundredths(value.approximate())))
        }
        Family::Visits => ("Mean score".into(), format!("≈{}", hundredths(value.approximate()))),
        Family::Scores | Family::Window => {
            let label = known.label(value).unwrap_or(Label::Exactly(value));
            (capitalized(certainty.noun()), certainty.typeset(label))
        }
    }
}

/// The root's result as a sentence gives it, such as `5`, `at least 6` or `an estimated 5`.
pub(crate) fn value_in_words(trace: &Trace) -> String {
    let worth = trace.final_worth(ROOT);
    if trace.tree().has_payoffs() {
        worth.certainty.number(&typeset_payoffs(&trace.payoffs(ROOT)))
    } else if worth.known.is_exact() {
        worth.certainty.number(&worth.known.low.typeset())
    } else {
        worth.in_words().unwrap_or("anything".into())
    }
}

/// What the path that a search ends with is called.
pub(crate) fn line_title(trace: &Trace) -> &'static str {
    if trace.family() == Family::Visits { "Most visited" } else { "Best path" }
}

/// Whether the result fell outside the starting window, so that no move is proved best.
pub(crate) fn is_only_bound(trace: &Trace) -> bool {
    trace.family() == Family::Window && !trace.known(ROOT).is_exact()
}

/// `A → B → C → E`
pub(crate) fn best_line_text(trace: &Trace) -> String {
    let names: Vec<String> = trace.best_line().into_iter().map(|node| trace.tree().title(node)).collect();
    names.join(" → ")
}

/// The children that a cutoff leaves unsearched, as in `M and P`, and how many they are.
pub(crate) fn pruned_chips(trace: &Trace, cut: StepId) -> (String, usize) {
    let node = trace.step(cut).node;
    let count = trace.unvisited_children(node, cut).count();
    (listed(trace.unvisited_children(node, cut).map(|child| pruned_chip(trace.tree(), child)), count, 4), count)
}
