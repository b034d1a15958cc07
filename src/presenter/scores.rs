//! The searches that keep a best score at each node: minimax, alpha-beta and their kin.

use super::{Card, Finding, Labels, LegendEntry, Presenter, stated_rules, value_question, who_moves_first};
use crate::explain::{
    Narrator, Sentence, both_bounds, bounded, chip, deepening, mention, mtdf, open_question, pass_result, sum_view,
    transposition,
};
use crate::replay::Frame;
use crate::scene::Look;
use crate::search::{Algorithm, Deepen, Label, RuleKey, Rules, Step, StepId, Table, Trace};
use crate::tree::{Kind, NodeId, Opponent, ROOT};
use crate::wording::capitalized;

pub(super) struct Scores;

impl Presenter for Scores {
    fn narrate(&self, frame: Frame, step: Step) -> String {
        let narrator = Narrator::new(frame, step);
        if frame.trace.rules().algorithm == Algorithm::Mtdf {
            return mtdf::narrate(&narrator).unwrap_or_else(|| narrator.take());
        }
        let options = [deepening::narrate, transposition::narrate, bounded::narrate];
        options.into_iter().find_map(|tell| tell(&narrator)).unwrap_or_else(|| narrator.tell())
    }

    fn result(&self, trace: &Trace) -> Finding {
        let worth = trace.final_worth(ROOT);
        let label = worth.known.label(trace.value()).unwrap_or(Label::Exactly(trace.value()));
        Finding { title: capitalized(worth.certainty.noun()), text: worth.certainty.typeset(label) }
    }

    fn result_in_words(&self, trace: &Trace) -> String {
        let worth = trace.final_worth(ROOT);
        if worth.known.is_exact() {
            worth.certainty.number(&worth.known.low.typeset())
        } else {
            worth.in_words().unwrap_or("anything".into())
        }
    }

    fn label(&self, frame: Frame, node: NodeId, labels: Labels) -> Look {
        let label = match frame.latest(node) {
            _ if frame.tree().is_leaf(node) => return Look::of_leaf(frame.tree(), node),
            Some(step) if labels == Labels::Returned && step.event.ends_call() => {
                Some(frame.certainty(node).typeset(Label::Exactly(frame.trace.side(node).view(step.best))))
            }
            _ => frame.label_text(node),
        };
        Look { label, ..Look::default() }
    }

    fn worth_in_words(&self, frame: Frame, node: NodeId) -> Option<String> {
        if frame.tree().is_leaf(node) {
            return None;
        }
        let side = if frame.trace.rules().algorithm == Algorithm::Negamax { " to MAX" } else { "" };
        Some(
            frame
                .worth(node)
                .in_words()
                .map_or("with nothing known yet".into(), |words| format!("worth {words}{side}")),
        )
    }

    fn spoken_label(&self, frame: Frame, node: NodeId) -> Option<String> {
        frame.worth(node).in_words()
    }

    fn legend(&self, trace: &Trace, labels: Labels) -> Vec<LegendEntry> {
        let rules = trace.rules();
        let has_estimates = rules.deepens() || trace.final_worth(ROOT).certainty.is_estimate();
        let mut entries = vec![LegendEntry::Icon { icon: "max", text: "MAX", more: " to move" }];
        if rules.opponent == Opponent::Perfect {
            entries.push(LegendEntry::Icon { icon: "min", text: "MIN", more: " to move" });
        }
        if trace.tree().first_chance_node().is_some() {
            entries.push(LegendEntry::icon("chance", "Chance"));
        }
        entries.push(LegendEntry::Leaf);
        if rules.prunes() {
            entries.push(LegendEntry::icon("pruned", "Pruned"));
        }
        if rules.has_table() {
            entries.push(LegendEntry::icon("link", "Same position"));
        }
        if has_estimates {
            entries.push(LegendEntry::Sign { sign: "≈", text: "Estimate" });
        }
        if labels == Labels::Returned && rules.prunes() {
            entries.push(LegendEntry::Words("Returned numbers may be only bounds"));
        }
        if !rules.has_table() && !has_estimates {
            entries.push(LegendEntry::Icon { icon: "shades", text: "Shade shows depth", more: ": paler is deeper" });
        }
        entries
    }

    fn card(&self, frame: Frame) -> Card {
        let rules = frame.trace.rules();
        let is_within_pass = frame.step().is_some_and(|step| !step.event.is_between_passes());
        let table_comes_first = rules.deepens() && rules.has_table() && is_within_pass;
        if frame.trace.pass_count() > 0 && !table_comes_first {
            return Card::Passes;
        }
        if rules.has_table() {
            return Card::Table;
        }
        // A bounded chance node's card stays up while the search is below it.
        let mut above = std::iter::once(frame.running()).chain(frame.tree().ancestors(frame.running()));
        match above.find_map(|node| sum_view(frame, node)) {
            Some(sum) if !frame.is_finished() => Card::Sum(sum),
            _ => Card::Window,
        }
    }

    /// It is the open search against itself without its own option, or else minimax against pruning.
    fn compared(&self, open: Rules) -> [Rules; 2] {
        if open.has_table() {
            [Rules { table: Table::Off, ..open }, open]
        } else if open.deepens() {
            [Deepen::Plain, Deepen::Reorder].map(|deepen| Rules { deepen, ..open })
        } else if open.window.or(open.bounds).is_some() {
            [Rules { window: None, bounds: None, ..open }, open]
        } else if open.opponent != Opponent::Perfect {
            [Rules { opponent: Opponent::Perfect, ..open }, open]
        } else {
            let pruning = if open.prunes() { open.algorithm } else { Algorithm::AlphaBeta };
            [Algorithm::Minimax, pruning].map(|algorithm| open.with_algorithm(algorithm))
        }
    }

    fn rules_in_words(&self, trace: &Trace) -> Vec<String> {
        let rules = trace.rules();
        let always =
            if rules.prunes() { &[RuleKey::Order, RuleKey::Prune, RuleKey::Fail][..] } else { &[RuleKey::Order] };
        let mut sentences = stated_rules(rules, always);
        if rules.algorithm != rules.basic().algorithm {
            let search = RuleKey::Algorithm;
            sentences.insert(always.len(), format!("{}. {}", search.stated(rules), search.sentence(rules)));
        }
        who_moves_first(trace).into_iter().chain(sentences).collect()
    }

    fn is_asked_before(&self, trace: &Trace, id: StepId) -> bool {
        let step = trace.step(id);
        if trace.rules().prunes() { trace.may_cut(id) } else { step.event.is_take() && step.is_last }
    }

    fn class_question(&self, frame: Frame, step: Step) -> String {
        let rules = frame.trace.rules();
        let name = mention(frame.tree(), step.node);
        if rules.algorithm == Algorithm::Mtdf {
            let best = step.best.typeset();
            let test = mtdf::test_in_words(step.window);
            return format!(
                "This pass asks whether the value is {test}, and {name}'s best value is now {best}. Does it need another child?"
            );
        }
        if !rules.prunes() {
            return value_question(frame);
        }
        let side = frame.trace.side(step.node);
        let noun = if frame.tree().kind(step.node) == Kind::Chance { "sum" } else { "best value" };
        let best = side.view(step.best).typeset();
        let window = both_bounds(side.view(step.window));
        format!("{name}'s {noun} is now {best}, and the window had {window}. Is there a cutoff here?")
    }

    fn standing(&self, frame: Frame) -> Option<Sentence> {
        let Frame { trace, at } = frame;
        let said = if trace.rules().deepens() {
            let ended = trace.pass_at(at).map_or(0, |pass| pass.number - u32::from(at < pass.last));
            let best_move = if ended > 0 { pass_result(trace, &trace.pass(ended)).1 } else { None };
            best_move.map(|child| format!("If time ran out now, the move would be {}.", chip(trace.tree(), child)))
        } else if trace.pass_count() > 0 || trace.rules().has_table() {
            let root = mention(trace.tree(), ROOT);
            frame.worth(ROOT).in_words().map(|worth| format!("The search so far shows that {root} is worth {worth}."))
        } else {
            return None;
        };
        Some(said.map_or_else(|| open_question(frame), Sentence::from))
    }

    fn travelling(&self, trace: &Trace, step: StepId) -> Option<String> {
        let result = trace.result_at(step);
        let side = trace.side(result.node);
        let sent = side.view(result.best).typeset();
        Some(if side == trace.side(trace.step(step).node) { sent } else { format!("−({sent})") })
    }
}
