//! The order in which the search scores leaves.

use crate::practice::Answer;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{About, Asking, Control, Holds, Posed, QuestionKind, Spot, names, shows_pruning};
use crate::scene::{Look, Ring};
use crate::score::Score;
use crate::search::{StepId, Trace};
use crate::tree::{NodeId, ROOT};

/// No search scores more than this in a tree that can be asked about.
const MOST_PICKS: usize = 2_000;

pub(super) const ABOUT: About = About {
    controls: &[Control::Picks { title: "So far: ", joiner: ", " }],
    json: &[("evaluated", Holds::Picks)],
    ..About::usual("The order of leaves", pose)
};

struct LeafOrder<'a> {
    trace: &'a Trace,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    Ok(Box::new(LeafOrder { trace }))
}

impl QuestionKind for LeafOrder<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let rules = self.trace.rules();
        let search = if *rules == rules.basic() { rules.algorithm.title().to_lowercase() } else { "the search".into() };
        if rules.deepens() {
            format!(
                "Which nodes does {search} score, and in what order, over all its passes? A pass scores each node at its depth limit by the number shown there."
            )
        } else if self.trace.revisits() {
            "Which leaves does the search score, and in what order? List each only the first time.".into()
        } else {
            format!("Which leaves does {search} score, and in what order?")
        }
    }

    fn how(&self) -> [&'static str; 2] {
        ["Choose them on the tree, one after another.", " Backspace takes the last one back."]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.picks = self.scored();
        key
    }

    fn key_in_words(&self) -> String {
        format!("{}.", names(self.trace.tree(), &self.scored(), ", "))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let given = &answer.parts.picks;
        let right = self.scored();
        let title = |node: &NodeId| self.trace.tree().title(*node);
        let same = given.iter().zip(&right).take_while(|(given, right)| given == right).count();
        let after =
            right[..same].last().map_or("First".into(), |last| format!("After {}, at place {same},", title(last)));
        let told = match (given.get(same), right.get(same)) {
            (None, None) => None,
            (Some(own), Some(next)) => {
                Some((own, format!("{after} the search scores {}, and not {}.", title(next), title(own))))
            }
            (None, Some(next)) => Some((next, format!("{after} the search goes on to score {}.", title(next)))),
            (Some(own), None) => {
                Some((own, format!("{after} the search scores nothing more, so it does not go on to {}.", title(own))))
            }
        };
        let step = self.trace.scoring_steps().get(same).copied().unwrap_or(StepId::MAX);
        let fault = told.map(|(&node, text)| Fault { node, kind: "wrong-order", step, text });
        Verdict::new(fault.into_iter().collect(), (same as u32, given.len().max(right.len()) as u32))
    }

    fn blanks(&self) -> Blanks {
        let field = Field::of_list(self.trace.tree(), &self.scored());
        Blanks { advice: "List the names with spaces between.", fields: vec![("In order".into(), field)] }
    }

    fn look(&self, spot: Spot) -> Look {
        let tree = self.trace.tree();
        let plain = spot.plain(tree);
        let own_picks = (1_u32..).zip(&spot.answer.parts.picks).filter(|&(_, &pick)| pick == spot.node);
        let places: Vec<String> = own_picks.map(|(place, _)| format!("#{place}")).collect();
        let estimate = if self.can_be_scored(spot.node) { tree.value(spot.node) } else { None };
        Look {
            edge_note: spot.is_picked.then(|| places.join(" ")),
            ring: spot.is_picked.then_some(Ring::Selected),
            label: plain.label.clone().or(estimate.map(Score::typeset)),
            ..plain
        }
    }

    fn is_telling(&self) -> bool {
        shows_pruning(self.trace)
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        if self.can_be_scored(node) && answer.parts.picks.len() < MOST_PICKS {
            answer.parts.picks.push(node);
        }
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        answer.parts.picks.is_empty().then(|| "Choose the leaves first.".into())
    }
}

impl LeafOrder<'_> {
    /// The nodes that are scored, in order, over all passes.
    fn scored(&self) -> Vec<NodeId> {
        self.trace.scoring_steps().iter().map(|&step| self.trace.step(step).node).collect()
    }

    /// Deepening scores inner nodes too.
    fn can_be_scored(&self, node: NodeId) -> bool {
        self.trace.tree().is_leaf(node) || (self.trace.rules().deepens() && node != ROOT)
    }
}
