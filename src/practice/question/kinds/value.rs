//! The root's value.

use crate::practice::Answer;
use crate::practice::answer::{is_one_of, right_claims};
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::root_moves::moves_in_words;
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{
    About, Asking, Control, Difficulty, Holds, MOST_NODES_BELOW_ROOT, Posed, QuestionKind, Spot, node_values,
};
use crate::presenter::presenter;
use crate::scene::Look;
use crate::search::{Known, Label, Trace, true_values};
use crate::tree::{NodeId, ROOT};

pub(super) const ABOUT: About = About {
    most_nodes: MOST_NODES_BELOW_ROOT,
    controls: &[Control::Fields],
    is_about_root: true,
    is_shown_by_search: true,
    json: &[("values", Holds::Values), ("blank", Holds::Blanks)],
    ..About::usual("The root's value", pose)
};

struct RootValue<'a> {
    trace: &'a Trace,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    Ok(Box::new(RootValue { trace }))
}

impl QuestionKind for RootValue<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let root = self.trace.tree().title(ROOT);
        if node_values::are_payoffs(self.trace) {
            format!("What are the payoffs of the root, {root}?")
        } else {
            format!("What is the value of the root, {root}?")
        }
    }

    fn how(&self) -> [&'static str; 2] {
        let has_chance = self.trace.tree().first_chance_node().is_some();
        [if has_chance { node_values::HOW_WITH_CHANCE } else { "Choose the root, or use the field here." }, ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        node_values::write_key(self.trace, &mut key, ROOT);
        key
    }

    fn key_in_words(&self) -> String {
        self.worth_in_words("The root")
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        if node_values::are_payoffs(self.trace) {
            return Verdict::all_or_nothing(node_values::payoffs_fault(self.trace, answer, ROOT));
        }
        let claim = answer.entries.get(&ROOT).and_then(|entry| entry.value);
        let is_right = claim.is_some_and(|claim| is_one_of(claim, &self.right_values()));
        let fault = || Fault::wrong_value(self.trace, ROOT, self.worth_in_words(&self.trace.tree().title(ROOT)));
        Verdict::all_or_nothing((!is_right).then(fault))
    }

    fn blanks(&self) -> Blanks {
        let fields = if node_values::are_payoffs(self.trace) {
            node_values::payoff_blanks(self.trace, ROOT)
        } else {
            vec![(node_values::blank_label(self.trace.tree(), ROOT), Field::of_claims(&self.right_values()))]
        };
        Blanks { advice: node_values::ROUNDING, fields }
    }

    fn look(&self, spot: Spot) -> Look {
        spot.with_typed_value(self.trace.tree())
    }

    /// It needs no pruning, and trees with like cutoffs would give everyone the same best move.
    fn difficulty(&self) -> Difficulty {
        Difficulty::default()
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        vec![ROOT]
    }
}

impl RootValue<'_> {
    fn worth_in_words(&self, root: &str) -> String {
        format!("{root} is worth {}. {}", presenter(self.trace).result_in_words(self.trace), moves_in_words(self.trace))
    }

    /// The answers to a question about the root's value. Outside a starting window, the search may return only a
    /// bound. That is right, and so is the true value.
    fn right_values(&self) -> Vec<Label> {
        let (returned, known) = (self.trace.value(), self.trace.known(ROOT));
        if known == Known::exactly(returned) {
            return vec![Label::Exactly(returned)];
        }
        let mut right = right_claims(returned, known);
        right.extend(true_values(self.trace.tree()).ok().map(|truth| Label::Exactly(truth[ROOT as usize])));
        right
    }
}
