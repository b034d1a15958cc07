//! The whole search: each cut, and a value at every other inner node.

use crate::choice::Choice;
use crate::practice::answer::right_claims;
use crate::practice::marking::Slip;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict, agreement};
use crate::practice::question::{
    About, Asking, Control, Holds, Posed, QuestionKind, Spot, check_practicable, exam_sheet, names, node_values,
    shows_pruning, task_in_words, written_key,
};
use crate::practice::{Answer, mark};
use crate::scene::Look;
use crate::search::{Rules, Trace};
use crate::sorting::Sorting;
use crate::tree::{NodeId, Opponent, ROOT};

pub(super) const ABOUT: About = About {
    controls: &[Control::CutsAndWindows],
    is_whole_search: true,
    is_shown_by_search: true,
    json: &[("pruned", Holds::Cuts), ("values", Holds::Values), ("windows", Holds::Windows), ("blank", Holds::Blanks)],
    ..About::usual("The whole search", pose)
};

struct WholeSearch<'a> {
    trace: &'a Trace,
}

fn pose<'a>(_: &Asking, trace: &'a Trace) -> Posed<'a> {
    if !node_values::are_payoffs(trace) {
        check_practicable(&Rules { bounds: None, opponent: Opponent::Perfect, ..*trace.rules() })?;
    }
    Ok(Box::new(WholeSearch { trace }))
}

impl QuestionKind for WholeSearch<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        if node_values::are_payoffs(self.trace) {
            "Give every inner node its payoffs, one for each player.".into()
        } else {
            task_in_words(self.trace.rules()).into()
        }
    }

    fn task_with_fields(&self) -> String {
        if !self.takes_cuts() {
            return self.task();
        }
        "Search this tree with alpha-beta. Give each inner node the number that it returns, or the bound that the search finds, and list the leaves that are never read.".into()
    }

    fn how(&self) -> [&'static str; 2] {
        let cut_keys = " Type >= for ≥, and press X on a node to prune it.";
        let tab = " Tab goes to the next.";
        let has_chance = self.trace.tree().first_chance_node().is_some();
        match (self.takes_cuts(), has_chance) {
            (true, true) => [
                "Choose a node to give it a value or a bound, such as 7/3, 2.33 or ≥5. Choose a branch to prune it.",
                cut_keys,
            ],
            (true, false) => ["Choose a node to give it 5, ≥5 or ≤5. Choose a branch to prune it.", cut_keys],
            (false, true) => [node_values::HOW_WITH_CHANCE, ""],
            _ if node_values::are_payoffs(self.trace) => ["Choose a node to give it payoffs, such as 3, 1, 2.", tab],
            _ => ["Choose a node to give it its value.", tab],
        }
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        for node in self.valued_nodes() {
            node_values::write_key(self.trace, &mut key, node);
        }
        for node in self.cuts() {
            key.change_entry(node, |entry| entry.is_cut = true);
        }
        key
    }

    fn key_in_words(&self) -> String {
        if !self.takes_cuts() {
            return format!("{}.", written_key(self));
        }
        let cuts = self.cuts();
        let pruned = if cuts.is_empty() { "nothing".into() } else { names(self.trace.tree(), &cuts, ", ") };
        format!("Pruned: {pruned}. The nodes return {}.", written_key(self))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let trace = self.trace;
        let mut marks = mark(trace, answer);
        // Work that was never finished shows no habit.
        if !answer.parts.blank.is_empty() {
            marks.habits.clear();
        }
        let told = marks.mistakes.iter().map(|one| Fault {
            node: one.node,
            kind: one.slip.keyword(),
            step: one.step,
            text: one.in_words(trace),
        });
        let payoffs = answer.parts.numbers.keys().filter_map(|&node| node_values::payoffs_fault(trace, answer, node));
        let blanks = answer.parts.blank.iter().map(|&node| Fault::left_blank(trace, node));
        let mut faults: Vec<Fault> = told.chain(payoffs).chain(blanks).collect();
        faults.order_by_key(|fault| fault.step);
        let credit = self.credit(answer, &faults);
        Verdict { marks: Some(marks), ..Verdict::new(faults, credit) }
    }

    fn blanks(&self) -> Blanks {
        let tree = self.trace.tree();
        if node_values::are_payoffs(self.trace) {
            let fields = self.valued_nodes().flat_map(|node| node_values::payoff_blanks(self.trace, node)).collect();
            return Blanks { advice: node_values::ROUNDING, fields };
        }
        let mut fields: Vec<_> =
            self.valued_nodes().map(|node| (node_values::blank_label(tree, node), self.value_field(node))).collect();
        if !self.takes_cuts() {
            return Blanks { advice: node_values::ROUNDING, fields };
        }
        let pruned: Vec<NodeId> = tree.leaves().filter(|&leaf| !self.trace.visited(leaf)).collect();
        fields.push(("Leaves that are never read".into(), Field::of_list(tree, &pruned)));
        let advice = "Write a bound as >=5 or <=5, a fraction in its lowest terms or to two or more decimal places, and pruned for a node that is never reached. List leaves from the left with spaces between, or write none.";
        Blanks { advice, fields }
    }

    /// On paper it is answered on the picture.
    fn paper_lines(&self) -> Vec<String> {
        Vec::new()
    }

    fn look(&self, spot: Spot) -> Look {
        if node_values::are_payoffs(self.trace) {
            spot.with_typed_value(self.trace.tree())
        } else {
            spot.exam.look(spot.node)
        }
    }

    fn is_telling(&self) -> bool {
        shows_pruning(self.trace)
    }

    fn takes_cuts(&self) -> bool {
        self.trace.rules().prunes()
    }

    fn fields(&self, answer: &Answer) -> Vec<NodeId> {
        let tree = self.trace.tree();
        let sheet = exam_sheet(self, answer);
        let mut open: Vec<NodeId> = tree.nodes().filter(|&node| sheet.needs_value(node)).collect();
        // A search from the left finishes them in this order.
        open.order_by_key(|&node| (tree.end(node), !node));
        open
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        if self.takes_cuts() && node != ROOT {
            answer.change_entry(node, |entry| entry.is_cut ^= true);
        }
    }

    fn still_to_do(&self, _: &Answer, blank: Option<String>) -> Option<String> {
        let unpruned = if self.takes_cuts() { " that you have not pruned" } else { "" };
        blank.map(|names| format!("Still blank: {names}. Every inner node{unpruned} needs a value."))
    }

    fn needed_json_key(&self) -> Option<&'static str> {
        (!self.takes_cuts()).then_some("values")
    }
}

impl WholeSearch<'_> {
    fn valued_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.trace.tree().nodes().filter(|&node| node == ROOT || !self.trace.tree().is_leaf(node))
    }

    /// The top node of each pruned branch.
    fn cuts(&self) -> Vec<NodeId> {
        let tree = self.trace.tree();
        let is_cut = |&node: &NodeId| {
            !self.trace.visited(node) && tree.parent(node).is_some_and(|parent| self.trace.visited(parent))
        };
        tree.nodes().filter(is_cut).collect()
    }

    fn credit(&self, answer: &Answer, faults: &[Fault]) -> (u32, u32) {
        let tree = self.trace.tree();
        let skipped = answer.skipped(tree);
        let (mut agreed, pruned) = agreement(tree, |leaf| skipped[leaf as usize], |leaf| !self.trace.visited(leaf));
        // Pruning everything would otherwise earn whatever share of the tree really is pruned.
        if self.trace.leaves_in_order().next().is_some_and(|first| skipped[first as usize]) {
            agreed = 0;
        }
        let is_slip =
            |fault: &&Fault| [Slip::WrongValue, Slip::WrongWindow].iter().any(|slip| slip.keyword() == fault.kind);
        let slips: Vec<NodeId> = faults.iter().filter(is_slip).map(|fault| fault.node).collect();
        let is_right =
            |&node: &NodeId| !tree.is_leaf(node) && !self.field_text(answer, node).is_empty() && !slips.contains(&node);
        let right = tree.nodes().filter(is_right).count() as u32;
        (agreed + right, pruned + right + slips.len() as u32)
    }

    /// It takes the number that the node returns, or the bound that is proved.
    fn value_field(&self, node: NodeId) -> Field {
        let Some(returned) = self.trace.returned(node) else { return Field::Text(vec!["pruned".into()]) };
        Field::of_claims(&right_claims(returned, self.trace.known(node)))
    }
}
