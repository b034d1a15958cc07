//! The path of Monte Carlo's last iteration, and the counts that it leaves.

use crate::practice::question::blanks::{Blanks, Field, unique};
use crate::practice::question::root_moves::MOST_LISTED;
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{
    About, Asking, Control, Difficulty, Holds, Keypad, Posed, QuestionKind, Spot, names, suiting, written_key,
};
use crate::practice::{Answer, WriteError};
use crate::presenter::{Labels, Playback, selection};
use crate::replay::{Frame, NodeState};
use crate::scene::{Look, Subject};
use crate::score::Score;
use crate::search::{Algorithm, Iteration, Rules, STEPS_AN_ITERATION, StepId, Trace};
use crate::tree::{Counts, NodeId, ROOT, Tree};
use crate::value_error::ValueError;
use crate::wording::{counted, hundredths, listed, plain_character};

pub(super) const ABOUT: About = About {
    suited_rules,
    controls: &[Control::Picks { title: "Path: ", joiner: " → " }, Control::Fields],
    is_about_root: true,
    json: &[("path", Holds::Path), ("counts", Holds::Counts)],
    ..About::usual("The next iteration", pose)
};

struct NextIteration<'a> {
    trace: &'a Trace,
    /// The iteration that is asked about, and the search just before it.
    iteration: Iteration,
    before: Frame<'a>,
    /// Its nodes, from the root.
    path: Vec<NodeId>,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    let iteration = Frame::end(trace).iteration().ok_or(asking.needs("Monte Carlo tree search"))?;
    if trace.tree().has_boards() {
        return Err(asking.needs("a tree that is written out, and not a game"));
    }
    let before = Frame::new(trace, trace.last_step() - STEPS_AN_ITERATION);
    Ok(Box::new(NextIteration { trace, iteration, before, path: path_to(trace.tree(), iteration.tip) }))
}

impl QuestionKind for NextIteration<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        format!(
            "Which path does the next iteration of Monte Carlo tree search take, down to the node that it adds or to a leaf, and what are the counts on that path afterwards? If it plays a rollout, the result is {}.",
            self.iteration.result.typeset()
        )
    }

    fn how(&self) -> [&'static str; 2] {
        ["Choose the last node of the path. Then give each node on it its new counts, such as 3/5.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.picks = self.path.clone();
        for &node in &self.path {
            key.set_numbers(node, Some(as_numbers(self.after(node))));
        }
        key
    }

    fn key_in_words(&self) -> String {
        let reasons: Vec<String> = self.path.iter().map(|&node| self.choice_in_words(node)).collect();
        format!("{}. {} Afterwards {}.", self.path_in_words(), reasons.join(" "), written_key(self))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let tree = self.trace.tree();
        let mut faults = Vec::new();
        let mut credit = 2 * self.path.len();
        if answer.parts.picks != self.path {
            let shared = answer.parts.picks.iter().zip(&self.path).take_while(|(given, right)| given == right).count();
            let parting = self.path[shared.max(1) - 1];
            let text = format!("The path is {}. {}", self.path_in_words(), self.choice_in_words(parting));
            faults.push(Fault { node: parting, kind: "wrong-path", step: self.before.at + 1, text });
            credit -= self.path.len();
        }
        let off_path = answer.parts.numbers.keys().filter(|node| !self.path.contains(node));
        for &node in self.path.iter().chain(off_path) {
            if answer.numbers(node) == Some(&as_numbers(self.after(node))) {
                continue;
            }
            let after = self.after(node).typeset();
            let text = if self.path.contains(&node) {
                credit -= 1;
                format!("{} goes from {} to {after}.", tree.title(node), self.before.counts(node).typeset())
            } else {
                format!("{} is not on the path, so its counts stay at {after}.", tree.title(node))
            };
            faults.push(Fault { node, kind: "wrong-counts", step: StepId::MAX, text });
        }
        Verdict::new(faults, (credit as u32, 2 * self.path.len() as u32))
    }

    fn blanks(&self) -> Blanks {
        let mut fields = vec![("Path, from the root".into(), Field::of_list(self.trace.tree(), &self.path))];
        // A field for each node on the path would give its length away.
        let ends = [
            ("the root", self.path.first()),
            ("the path's second node", self.path.get(1)),
            ("the path's last node", self.path.last()),
        ];
        for (name, node) in ends {
            let Some(&node) = node else { continue };
            let typeset = self.after(node).typeset();
            fields.push((
                format!("New counts of {name}"),
                Field::Text(unique([typeset.replace('−', "-"), typeset].into_iter())),
            ));
        }
        Blanks { advice: "List the names with spaces between, and write counts as 3/5.", fields }
    }

    fn look(&self, spot: Spot) -> Look {
        let before = Playback::new(self.before, Labels::Known).look(spot.node);
        let renewed = |old: Option<String>| match &spot.typed {
            Some(new) => Some(format!("{}→{new}", old.unwrap_or_default())),
            None => old,
        };
        let look =
            Look { state: NodeState::Done, share: before.share, on_best_line: spot.is_picked, ..Look::default() };
        // A leaf shows its own score, so its counts are on its edge.
        if self.trace.tree().is_leaf(spot.node) {
            Look { label: before.label, edge_note: renewed(before.edge_note), ..look }
        } else {
            Look { label: renewed(before.label), ..look }
        }
    }

    fn is_telling(&self) -> bool {
        self.iteration.selected != ROOT
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty { length: self.path.len() as u32, ..Difficulty::default() }
    }

    fn fields(&self, answer: &Answer) -> Vec<NodeId> {
        answer.parts.picks.iter().rev().copied().collect()
    }

    fn field_label(&self, node: NodeId) -> String {
        format!("New counts of {}", self.trace.tree().title(node))
    }

    fn card_label(&self, node: NodeId) -> String {
        format!("{} afterwards", self.trace.tree().title(node))
    }

    fn field_text(&self, answer: &Answer, node: NodeId) -> String {
        match answer.numbers(node) {
            Some(&[total, visits]) => Counts { total, visits: visits.points() as u32 }.typeset(),
            _ => String::new(),
        }
    }

    fn write_field(&self, answer: &mut Answer, node: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        answer.set_numbers(node, text.map(read_counts).transpose()?.map(as_numbers));
        Ok(())
    }

    fn keypad(&self) -> Keypad {
        Keypad::Full
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        answer.parts.picks = path_to(self.trace.tree(), node);
    }

    fn still_to_do(&self, answer: &Answer, blank: Option<String>) -> Option<String> {
        if answer.parts.picks.is_empty() {
            return Some("Choose the last node of the path first.".into());
        }
        blank.map(|names| format!("Still blank: {names}."))
    }
}

impl NextIteration<'_> {
    fn after(&self, node: NodeId) -> Counts {
        Frame::end(self.trace).counts(node)
    }

    fn path_in_words(&self) -> String {
        names(self.trace.tree(), &self.path, " → ")
    }

    /// Why the iteration does what it does at this node of its path.
    fn choice_in_words(&self, node: NodeId) -> String {
        let tree = self.trace.tree();
        let name = tree.title(node);
        let choice = selection(self.before, node);
        if node == self.iteration.tip && tree.is_leaf(node) {
            format!("{name} is a leaf, so the path ends there.")
        } else if node == self.iteration.tip {
            format!("{name} has had no visit, so it is added, and the path ends there.")
        } else if choice.untried > 0 {
            format!(
                "{name} has {} with no visit, and the first is added.",
                counted(choice.untried, "child", "children")
            )
        } else {
            let exploration = self.trace.rules().exploration();
            let scores = choice
                .tried
                .iter()
                .map(|(child, _, ucb)| format!("{} for {}", hundredths(ucb.at(exploration)), tree.title(*child)));
            format!("At {name}, UCB1 is {}.", listed(scores, choice.tried.len(), MOST_LISTED))
        }
    }
}

fn suited_rules(rules: Rules, tree: &Tree) -> Rules {
    if rules.algorithm == Algorithm::Mcts {
        return rules;
    }
    let iterations = tree.children(ROOT).count() as u32 * 2 + 2;
    Rules { iterations, ..suiting::in_given_order(rules, tree).with_algorithm(Algorithm::Mcts) }
}

fn path_to(tree: &Tree, node: NodeId) -> Vec<NodeId> {
    let mut path: Vec<NodeId> = std::iter::once(node).chain(tree.ancestors(node)).collect();
    path.reverse();
    path
}

fn as_numbers(counts: Counts) -> Vec<Score> {
    vec![counts.total, Score::of_points(counts.visits.into())]
}

/// Reads `7/9`, `3.5/9` or `(1/3)/9`.
fn read_counts(text: &str) -> Result<Counts, ValueError> {
    let plain: String = text.chars().filter_map(plain_character).collect();
    let counts = plain.rsplit_once('/').and_then(|(total, visits)| {
        Some(Counts { total: total.trim().trim_matches(['(', ')']).parse().ok()?, visits: visits.trim().parse().ok()? })
    });
    counts.ok_or_else(|| ValueError::unexpected(text, "a node's counts", "its total and then its visits, such as 3/5"))
}
