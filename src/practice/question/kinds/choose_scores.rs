//! Scores for the leaves, with which alpha-beta prunes just the marked branches.

use crate::choice::Choice;
use crate::practice::marking::Slip;
use crate::practice::question::blanks::Blanks;
use crate::practice::question::verdict::{Fault, Verdict, agreement, judge_tried};
use crate::practice::question::{About, Asking, Holds, Posed, QuestionKind, Spot, shows_pruning, suiting, written_key};
use crate::practice::{Answer, WriteError};
use crate::presenter::narrate;
use crate::replay::{Frame, NodeState};
use crate::scene::Look;
use crate::score::Score;
use crate::search::{StepId, Trace};
use crate::tree::NodeId;

pub(super) const ABOUT: About = About {
    suited_rules: suiting::in_given_order,
    hides_scores: true,
    json: &[("scores", Holds::LeafScores), ("blank", Holds::Blanks)],
    ..About::usual("Choose the scores", pose)
};

struct ChooseScores<'a> {
    trace: &'a Trace,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_plain_pruning(trace)?;
    Ok(Box::new(ChooseScores { trace }))
}

impl QuestionKind for ChooseScores<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        "Give the leaves scores, so that alpha-beta prunes the marked branches, and no others.".into()
    }

    fn how(&self) -> [&'static str; 2] {
        ["Choose a leaf to give it a score.", " Tab goes to the next."]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        for leaf in self.fields(&key) {
            key.set_numbers(leaf, Some(self.trace.tree().numbers(leaf)));
        }
        key
    }

    fn key_in_words(&self) -> String {
        format!("Many answers are right. One is {}.", written_key(self))
    }

    /// A leaf that is to be pruned has no say in whether it is, so it keeps the tree's own score.
    fn judge(&self, answer: &Answer) -> Verdict {
        let tree = self.trace.tree();
        if let Some(blank) = self.fields(answer).into_iter().find(|&leaf| answer.numbers(leaf).is_none()) {
            return Verdict::all_or_nothing(Some(Fault::left_blank(self.trace, blank)));
        }
        let mut scores =
            tree.leaves().filter_map(|leaf| answer.numbers(leaf).map(|given| given[0]).or(tree.value(leaf)));
        let rescored = tree.rescored(&mut || scores.next().unwrap_or(Score::ZERO));
        judge_tried(self.trace, Some(rescored), Slip::WrongValue.keyword(), |tried| {
            let credit = agreement(tree, |leaf| !tried.visited(leaf), |leaf| !self.trace.visited(leaf));
            Verdict::new(self.first_fault(tried).into_iter().collect(), credit)
        })
    }

    fn blanks(&self) -> Blanks {
        Blanks::default()
    }

    fn look(&self, spot: Spot) -> Look {
        let is_pruned = !self.trace.visited(spot.node);
        Look {
            state: if is_pruned { NodeState::Pruned } else { NodeState::Done },
            label: spot.typed,
            is_cut: is_pruned && self.trace.tree().parent(spot.node).is_some_and(|parent| self.trace.visited(parent)),
            is_unanswered: spot.is_unanswered,
            ..Look::default()
        }
    }

    fn is_telling(&self) -> bool {
        shows_pruning(self.trace)
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        self.trace.tree().leaves().filter(|&leaf| self.trace.visited(leaf)).collect()
    }

    fn field_label(&self, node: NodeId) -> String {
        format!("Score of {}", self.trace.tree().title(node))
    }

    fn write_field(&self, answer: &mut Answer, node: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        let score = text.map(str::parse::<Score>).transpose()?;
        answer.set_numbers(node, score.map(|score| vec![score]));
        Ok(())
    }
}

impl ChooseScores<'_> {
    /// Only the first difference is told, since what follows may rest on a leaf that the student gave no score.
    fn first_fault(&self, tried: &Trace) -> Option<Fault> {
        let tree = self.trace.tree();
        let visit = |node| tried.steps_of(node).first().copied();
        let cut = |node| tried.pruned_at(node, StepId::MAX);
        let differing = tree.nodes().filter(|&node| tried.visited(node) != self.trace.visited(node));
        let node = differing.min_by_key(|&node| visit(node).or(cut(node)))?;
        let (slip, fate, step) = match visit(node) {
            Some(visit) => (Slip::MissedCut, "is not pruned, though it should be", visit - 1),
            None => (Slip::WrongCut, "is pruned, though it should not be", cut(node).unwrap_or(StepId::MAX)),
        };
        let text =
            format!("With these scores, {} {fate}. {}", tree.title(node), narrate(Frame::new(tried, step)).plain());
        Some(Fault { node, kind: slip.keyword(), step, text })
    }
}
