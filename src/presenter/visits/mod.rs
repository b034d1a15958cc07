//! The searches that count visits and estimate from random play.

mod looks;
mod selection;
mod words;

use crate::tree::Kind;
pub(crate) use selection::{Ucb1Choice, selection};
pub(crate) use words::counts_legend;
use words::{counts_in_words, counts_meaning};

use super::{Card, Corner, Finding, Labels, LegendEntry, Overlay, Presenter, who_moves_first};
use crate::replay::Frame;
use crate::scene::Look;
use crate::score::Score;
use crate::search::{Event, Reward, Rules, Step, StepId, Trace};
use crate::tree::NodeId;
use crate::wording::{counted, grouped, hundredths};

pub(super) struct Visits;

impl Presenter for Visits {
    fn narrate(&self, frame: Frame, _: Step) -> String {
        frame.iteration().map_or(String::new(), |iteration| words::narrate(frame, &iteration))
    }

    fn result(&self, trace: &Trace) -> Finding {
        let title = if trace.rules().reward == Reward::Wins { "MAX's share" } else { "Mean score" };
        Finding { title: title.into(), text: format!("≈{}", hundredths(trace.value().approximate())) }
    }

    fn result_in_words(&self, trace: &Trace) -> String {
        format!("an estimated {}", hundredths(trace.value().approximate()))
    }

    fn label(&self, frame: Frame, node: NodeId, _: Labels) -> Look {
        let tree = frame.tree();
        if tree.is_leaf(node) && !tree.has_boards() {
            return Look::of_leaf(tree, node);
        }
        let has_counts = tree.has_boards() || frame.is_grown(node);
        Look { label: has_counts.then(|| frame.counts(node).typeset()), ..Look::default() }
    }

    fn worth_in_words(&self, frame: Frame, node: NodeId) -> Option<String> {
        Some(format!("with {}", counts_in_words(frame, node)))
    }

    fn spoken_label(&self, frame: Frame, node: NodeId) -> Option<String> {
        Some(format!("{}, {}", frame.counts(node).typeset(), counts_in_words(frame, node)))
    }

    fn legend(&self, trace: &Trace, _: Labels) -> Vec<LegendEntry> {
        let [numbers, whose] = counts_meaning(trace);
        let mut entries = vec![
            LegendEntry::Sample { label: "7/9", numbers, whose },
            LegendEntry::icon("visits", "More visits"),
            LegendEntry::icon("selected", "Selected"),
        ];
        if !trace.tree().has_boards() {
            entries.push(LegendEntry::icon("rollout", "Rollout"));
        }
        entries
    }

    fn card(&self, _: Frame) -> Card {
        Card::Ucb
    }

    fn compared(&self, open: Rules) -> [Rules; 2] {
        [Rules { explore: Some(Score::ZERO), ..open }, open]
    }

    fn rules_in_words(&self, trace: &Trace) -> Vec<String> {
        let rules = trace.rules();
        let exploration = rules.explore.map_or("√2".into(), |_| hundredths(rules.exploration()));
        let sides = match rules.reward {
            Reward::Wins => {
                "The root counts for the player who does not move at it. A positive score is a win for MAX, and 0 is half a win each."
            }
            Reward::Score => "MIN selects by minus the mean.",
        };
        let own = [
            format!("Counts are {}. {sides}", counts_legend(trace)),
            format!("UCB1 is the mean + {exploration} × √(ln N / n), and the first of equals wins."),
            "Ucb1Choice stops at a node that has a child with no visit, and the first such child is added.".into(),
        ];
        who_moves_first(trace).into_iter().chain(own).collect()
    }

    fn is_asked_before(&self, trace: &Trace, step: StepId) -> bool {
        trace.step(step).event == Event::Select
    }

    fn class_question(&self, _: Frame, _: Step) -> String {
        "Which path does the next iteration select, and which node does it add?".into()
    }

    fn line_title(&self) -> &'static str {
        "Most visited"
    }

    fn chosen_move(&self, trace: &Trace, child: NodeId) -> (&'static str, String) {
        ("Move played", format!(", with {}", counts_in_words(Frame::end(trace), child)))
    }

    fn caveat(&self, trace: &Trace) -> Option<String> {
        words::unused_rollouts(trace)
    }

    fn instead_of_leaf_count(&self, _: Frame) -> Option<String> {
        Some("Estimates, not proofs".into())
    }

    fn work(&self, trace: &Trace) -> (String, Option<f32>) {
        (counted(trace.rules().iterations, "iteration", "iterations"), None)
    }

    fn weighs_children(&self, frame: Frame, node: NodeId) -> bool {
        frame.is_grown(node) && frame.tree().kind(node) != Kind::Leaf
    }

    fn corner(&self, frame: Frame) -> Corner {
        let number = frame.iteration().map_or(0, |iteration| iteration.number);
        Corner::Count(format!("Iteration {} of {}", grouped(number), grouped(frame.trace.rules().iterations)))
    }

    fn step_over_label(&self) -> &'static str {
        "Next iteration"
    }

    fn has_line(&self, _: Frame) -> bool {
        true
    }

    fn decorate(&self, frame: Frame, node: NodeId, look: Look) -> Look {
        looks::with_counts(frame, node, look)
    }

    fn overlay(&self, frame: Frame) -> Overlay {
        let rollout = looks::rollout(frame);
        let rollout_path = match &rollout {
            Some(rollout) if !frame.tree().has_boards() => looks::rollout_path(frame, rollout),
            _ => Vec::new(),
        };
        Overlay { growing: looks::growing(frame), rollout, rollout_path }
    }
}
