//! The range of one leaf's scores for which a branch is pruned.

use super::value_set::ValueSet;
use crate::explain::NoBranch;

use crate::explain::WhatIf;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{About, Asking, Branches, Control, Holds, Keypad, Posed, QuestionKind, Spot, suiting};
use crate::practice::{Answer, WriteError};
use crate::scene::{Look, Ring};
use crate::search::{StepId, Trace};
use crate::tree::NodeId;

/// It takes a search for each score that the tree holds.
const MOST_NODES: u32 = 100;

pub(super) const ABOUT: About = About {
    suited_rules: suiting::in_given_order,
    controls: &[Control::Fields, Control::Branches],
    hides_scores: true,
    is_slow: true,
    json: &[("range", Holds::Text)],
    ..About::usual("A range of scores", pose)
};

struct Range<'a> {
    trace: &'a Trace,
    leaf: NodeId,
    branch: NodeId,
    what_if: WhatIf,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_plain_pruning(trace)?;
    let tree = trace.tree();
    if tree.node_count() > MOST_NODES {
        return Err(asking.needs("a tree of at most 100 nodes"));
    }
    let named = |name: &str| tree.nodes().find(|&node| tree.name(node) == name).ok_or_else(|| NoBranch(name.into()));
    let wanted = asking.branch.as_deref().map(named).transpose()?;
    // The leaf is the tree's own unknown, or else the leaf before the first cutoff, or else the first that decides a branch.
    let own = tree.leaves().find(|&leaf| tree.extras(leaf).unknown.is_some());
    let before = |&step: &StepId| trace.leaves_in_order().take(trace.leaves_read_until(step) as usize).last();
    let candidates: Vec<NodeId> = match own {
        Some(leaf) => vec![leaf],
        None => trace.cutoff_steps().first().and_then(before).into_iter().chain(tree.leaves()).collect(),
    };
    for leaf in candidates {
        let what_if = WhatIf::new(trace, leaf)?;
        let branch = match wanted {
            Some(branch) => (own.is_some() || what_if.decides(branch)).then_some(branch),
            None => what_if.telling_branch(),
        };
        if let Some(branch) = branch {
            return Ok(Box::new(Range { trace, leaf, branch, what_if }));
        }
    }
    Err(asking.needs("a leaf whose score decides whether a branch is pruned"))
}

impl QuestionKind for Range<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let letter = self.what_if.letter;
        let branch = self.trace.tree().title(self.branch);
        format!(
            "For which values of {letter} does alpha-beta prune the branch to {branch}? {letter} may be any number, and need not be whole."
        )
    }

    fn how(&self) -> [&'static str; 2] {
        ["Give a range such as x <= 5 or 3 < x < 6, or any, or none.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.text = self.right().typeset(self.what_if.letter);
        key
    }

    fn key_in_words(&self) -> String {
        self.what_if.when_pruned(self.branch)
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let tree = self.trace.tree();
        let letter = self.what_if.letter;
        let example = match ValueSet::read(&answer.parts.text, letter) {
            Ok(given) if given.equals(&self.right()) => return Verdict::all_or_nothing(None),
            Ok(given) => given.counterexample(&self.right()),
            Err(_) => None,
        };
        let shown = example.map_or(String::new(), |(x, is_claimed)| {
            let (verb, fate) = if is_claimed { ("holds", "is not pruned") } else { ("leaves out", "is pruned") };
            format!("Your range {verb} {letter} = {}, and there {} {fate}. ", x.typeset(), tree.title(self.branch))
        });
        let fault =
            Fault { node: self.leaf, kind: "wrong-range", step: StepId::MAX, text: shown + &self.key_in_words() };
        let tried = example.and_then(|(x, _)| tree.edited(&self.what_if.trying(x)).ok());
        Verdict { tried, ..Verdict::all_or_nothing(Some(fault)) }
    }

    fn blanks(&self) -> Blanks {
        let tree = self.trace.tree();
        let right = self.right();
        let scores = tree.leaves().filter(|&leaf| leaf != self.leaf).filter_map(|leaf| tree.value(leaf));
        let option = |set: ValueSet| (set.typeset(self.what_if.letter), set.equals(&right));
        let options = right.with_distractors(scores).into_iter().map(option).collect();
        Blanks { advice: "", fields: vec![("Pruned for".into(), Field::Choice(options))] }
    }

    fn look(&self, spot: Spot) -> Look {
        let tree = self.trace.tree();
        let letter = self.what_if.letter;
        let label = if spot.node == self.leaf || tree.extras(spot.node).unknown == Some(letter) {
            Some(letter.into())
        } else if tree.is_leaf(spot.node) {
            Look::of_leaf(tree, spot.node).label
        } else {
            None
        };
        Look { label, ring: (spot.node == self.branch).then_some(Ring::Tagged("pruned?")), ..spot.plain(tree) }
    }

    fn branches(&self) -> Option<Branches> {
        let offered = self.trace.tree().nodes().filter(|&node| self.what_if.decides(node)).collect();
        Some(Branches::OneOf(self.branch, offered))
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        vec![self.leaf]
    }

    fn field_label(&self, _: NodeId) -> String {
        format!("Range of {}", self.what_if.letter)
    }

    fn field_text(&self, answer: &Answer, _: NodeId) -> String {
        answer.parts.text.clone()
    }

    fn write_field(&self, answer: &mut Answer, _: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        text.map(|text| ValueSet::read(text, self.what_if.letter)).transpose()?;
        answer.parts.text = text.unwrap_or_default().into();
        Ok(())
    }

    fn keypad(&self) -> Keypad {
        Keypad::None
    }

    fn still_to_do(&self, _: &Answer, blank: Option<String>) -> Option<String> {
        blank.map(|_| format!("Give the range of {} first.", self.what_if.letter))
    }
}

impl Range<'_> {
    fn right(&self) -> ValueSet {
        ValueSet::pruning(&self.what_if, self.branch)
    }
}
