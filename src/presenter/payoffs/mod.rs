//! The searches of a tree in which each player has a payoff of their own.

mod words;

use words::lit_payoffs;

use super::{Card, Corner, Finding, Labels, LegendEntry, Presenter, Rows, stated_rules};
use crate::explain::{Narrator, Sentence, chip, in_seat_colour, listing_form, open_question};
use crate::replay::Frame;
use crate::scene::Look;
use crate::search::{Certainty, RuleKey, Rules, Step, StepId, Ties, Trace};
use crate::tree::{NodeId, ROOT, Seat, seat_title, typeset_payoffs};

const MOST_ROWS: usize = 3;

pub(super) struct Payoffs;

impl Presenter for Payoffs {
    fn narrate(&self, frame: Frame, step: Step) -> String {
        words::narrate(&Narrator::new(frame, step))
    }

    fn result(&self, trace: &Trace) -> Finding {
        let title = match trace.final_worth(ROOT).certainty {
            Certainty::Proved => "Payoffs",
            Certainty::Expected => "Expected payoffs",
            Certainty::Estimated | Certainty::Sampled => "Estimated payoffs",
        };
        Finding { title: title.into(), text: typeset_payoffs(&trace.payoffs(ROOT)) }
    }

    fn result_in_words(&self, trace: &Trace) -> String {
        trace.final_worth(ROOT).certainty.number(&typeset_payoffs(&trace.payoffs(ROOT)))
    }

    fn label(&self, frame: Frame, node: NodeId, _: Labels) -> Look {
        let tree = frame.tree();
        if tree.is_leaf(node) {
            Look::of_leaf(tree, node)
        } else if is_settled(frame, node) {
            Look::of_payoffs(frame.trace.payoffs(node), tree.seat(node))
        } else {
            Look::default()
        }
    }

    fn worth_in_words(&self, frame: Frame, node: NodeId) -> Option<String> {
        if frame.tree().is_leaf(node) {
            return None;
        }
        if !is_settled(frame, node) {
            return Some("with nothing known yet".into());
        }
        let payoffs = lit_payoffs(&frame.trace.payoffs(node), frame.tree().seat(node));
        Some(format!("worth {}", frame.certainty(node).number(&payoffs)))
    }

    fn spoken_label(&self, frame: Frame, node: NodeId) -> Option<String> {
        let payoffs = typeset_payoffs(&frame.trace.payoffs(node));
        is_settled(frame, node).then(|| format!("payoffs {}", payoffs.trim_matches(['(', ')'])))
    }

    fn legend(&self, trace: &Trace, _: Labels) -> Vec<LegendEntry> {
        let mut entries: Vec<_> = (0..trace.tree().players() as Seat).map(LegendEntry::Seat).collect();
        if trace.tree().first_chance_node().is_some() {
            entries.push(LegendEntry::icon("chance", "Chance"));
        }
        entries.push(LegendEntry::Words("The mover's own payoff is lit"));
        entries
    }

    fn card(&self, frame: Frame) -> Card {
        if frame.is_finished() { Card::None } else { Card::Rows(choice_at(frame, frame.running())) }
    }

    fn compared(&self, open: Rules) -> [Rules; 2] {
        [Ties::First, Ties::Last].map(|ties| Rules { ties, ..open })
    }

    fn rules_in_words(&self, trace: &Trace) -> Vec<String> {
        let mut sentences = vec!["Each player takes the child with the greatest payoff of their own.".into()];
        sentences.extend(stated_rules(trace.rules(), &[RuleKey::Ties]));
        sentences
    }

    fn aims(&self, trace: &Trace) -> String {
        format!("Each of {} players wants a high payoff of their own", trace.tree().players())
    }

    fn standing(&self, frame: Frame) -> Option<Sentence> {
        let tree = frame.tree();
        let Some(child) = frame.trace.best_child(ROOT, frame.at) else { return Some(open_question(frame)) };
        let payoffs = frame.certainty(child).number(&lit_payoffs(&frame.trace.payoffs(child), tree.seat(ROOT)));
        Some(format!("The best move so far is {}, with {payoffs}.", chip(tree, child)).into())
    }

    fn ties_remark(&self, trace: &Trace) -> Option<String> {
        words::ties_remark(trace)
    }

    fn corner(&self, frame: Frame) -> Corner {
        match frame.tree().seat(frame.running()) {
            Some(seat) => Corner::Seat(seat),
            None => listing_form(frame).map_or(Corner::BothPlayers, Corner::Kind),
        }
    }

    fn row_numbers(&self, trace: &Trace, node: NodeId) -> Option<String> {
        Some(typeset_payoffs(&trace.payoffs(node)))
    }

    fn travelling(&self, trace: &Trace, step: StepId) -> Option<String> {
        Some(typeset_payoffs(&trace.payoffs(trace.result_at(step).node)))
    }
}

/// Whether the node has taken its last child's result.
fn is_settled(frame: Frame, node: NodeId) -> bool {
    frame.latest(node).is_some_and(|step| step.is_last)
}

/// The node's latest children, with the mover's own payoff lit in each result.
fn choice_at(frame: Frame, node: NodeId) -> Rows {
    let tree = frame.tree();
    let children = frame.trace.drawn_children(node);
    let has_returned = |child: &NodeId| frame.latest(*child).is_some_and(|step| step.event.ends_call());
    let best = frame.trace.best_child(node, frame.at);
    let row = |&child: &NodeId| {
        let payoffs =
            if has_returned(&child) { lit_payoffs(&frame.trace.payoffs(child), tree.seat(node)) } else { "…".into() };
        let remark = match tree.probability(child) {
            Some(weight) => format!("× {}", weight.typeset()),
            None if best == Some(child) => "best so far".into(),
            None => String::new(),
        };
        ([chip(tree, child), payoffs, remark].map(Sentence::from).into(), best == Some(child))
    };
    let before_latest = children.iter().rposition(has_returned).unwrap_or(0).saturating_sub(1);
    let first = before_latest.min(children.len().saturating_sub(MOST_ROWS));
    let who = match tree.seat(node) {
        Some(seat) => format!("{} chooses", in_seat_colour(seat, &seat_title(seat))),
        None => "Chance averages".into(),
    };
    Rows {
        name: "Choice",
        title: format!("{who} at {}", chip(tree, node)),
        headings: vec!["Move", "Payoffs", "Choice"],
        rows: children[first..].iter().take(MOST_ROWS).map(row).collect(),
    }
}
